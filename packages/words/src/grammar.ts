/** What sets a language's sentences apart, beyond its words. Lists are separated by commas, and may be empty. */
export interface Grammar {
  /** So many of a word's first letters stand for all its forms. */
  readonly stemLetters: number;
  /**
   * A word that no phrase has is read without one of these, if that makes it known: plurals, cases, and the pronoun of
   * "apúntame". Leave out endings of the past, since a remark would become a request.
   */
  readonly endings: string;
  /** What makes an ordinal of a number: `rd` for "3rd", `ème` for "3ème", `.` for "3. Runde". */
  readonly ordinalEndings: string;
  /** The letters that long misspellings mostly differ in, without commas. */
  readonly vowels: string;
  /** As in German, where a capital is no sign of a name. */
  readonly capitalizesNouns: boolean;
  /** A word that no phrase has may be two known ones, as "Turniertabelle" is. */
  readonly joinsWords: boolean;
  /** A verb may follow its object, so that "die Dame schlagen" captures the queen. */
  readonly putsVerbLast: boolean;
}
