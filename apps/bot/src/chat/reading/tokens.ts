import { looksLikeMove } from "@rookery/notation";
import { correctTypo } from "./typos.js";
import { plainWord, type Vocabulary } from "./vocabulary.js";

export interface Token {
  /**
   * A known word, a `,` or `?` that ends a clause, or a kind: `@move`, `@square`, `@number`, `@clock`, `@score`,
   * `@member`, `@link` or `@unknown`.
   */
  readonly word: string;
  /** As it was written. For a number its digits, and for a mention the account's id. */
  readonly value: string;
  /** The language has no such word, so it may be a name. */
  readonly isStrange?: boolean;
}

/** The first that fits is taken. These are notation, which is the same in every language. */
const SHAPES = {
  mention: String.raw`<@!?\d+>`,
  kind: "@(?:member|unknown)",
  link: String.raw`https?://[^\s>]+`,
  markup: String.raw`<[^\s>]+>`,
  castling: String.raw`\b(?:[oO](?:\p{Pd}[oO]){1,2}|0(?:\p{Pd}0){1,2})\b`,
  score: String.raw`\b(?:1 ?[\p{Pd}:] ?0|0 ?[\p{Pd}:] ?1)\b|(?:1/2|1⁄2|0?\.5)(?: ?\p{Pd} ?(?:1/2|1⁄2|0?\.5))?`,
  clock: String.raw`\b\d+ ?[+|] ?\d+`,
  squares: String.raw`\b\p{L}?[a-h][1-8]\p{Pd}[a-h][1-8]\b`,
  word: String.raw`[\p{L}\d♔-♟]+(?:['=][\p{L}\d]+)*`,
  question: "[?¿؟❓❔‽]+",
  pause: String.raw`[,.;:!\n]+|\s\p{Pd}\s|\p{Emoji_Presentation}(?=\s*\p{L})`,
  emoji: String.raw`\p{Extended_Pictographic}`,
} as const;
const PIECE_OF_TEXT: RegExp = new RegExp(
  Object.entries(SHAPES)
    .map(([name, shape]) => `(?<${name}>${shape})`)
    .join("|"),
  "gu",
);

export function isCapitalized(typed: string): boolean {
  return /^\p{Lu}\p{Ll}/u.test(typed);
}

function readWord(vocabulary: Vocabulary, typed: string, isFirst: boolean): Token[] {
  const plain = plainWord(typed);
  const spelled = vocabulary.spellings.get(plain) ?? vocabulary.spellings.get(plain.replaceAll("'", ""));
  if (spelled) return spelled.split(" ").map((word) => ({ word, value: typed }));
  const number = /^\d+$/.test(plain) ? plain : vocabulary.numbers.get(plain);
  if (number) return [{ word: "@number", value: number }];
  if (/^[a-h][1-8]$/.test(plain)) return [{ word: "@square", value: plain }];
  if (vocabulary.known.has(plain)) return [{ word: plain, value: typed }];
  if (/[a-h][1-8]|^.x.$/.test(plain) && looksLikeMove(typed)) return [{ word: "@move", value: typed }];
  // As in `lvl3`, `10min` and `Ben's`.
  const parts = typed.match(/\p{L}+|\d+/gu) ?? [];
  if (parts.length > 1) return parts.flatMap((part, index) => readWord(vocabulary, part, isFirst && index === 0));
  // A phone gives the first word a capital anyway, but a short one is more often `Ben` than a slip for `been`.
  const isName = isCapitalized(typed) && (!isFirst || typed.length <= 3);
  const meant = isName ? undefined : correctTypo(plain, vocabulary.known);
  if (!meant) return [{ word: "@unknown", value: typed, isStrange: true }];
  return readWord(vocabulary, meant, isFirst).map(({ word, value }) => ({
    word,
    value: word === "@number" ? value : typed,
    isStrange: true,
  }));
}

/** `members` gives the account of each name that the text is known to hold, by its plain spelling. */
export function tokenize(vocabulary: Vocabulary, text: string, members?: ReadonlyMap<string, string>): Token[] {
  const tokens: Token[] = [];
  const normal = text.normalize("NFKC").replace(/[’‘´]/g, "'");
  for (const { 0: value, groups = {} } of normal.matchAll(PIECE_OF_TEXT)) {
    const account = groups.word && members?.get(plainWord(value).split("'")[0] ?? "");
    // A first and a last name are one member.
    if (account && tokens.at(-1)?.value === account) continue;
    if (account) tokens.push({ word: "@member", value: account });
    // In "5 second increment" it is no ordinal.
    else if (tokens.at(-1)?.word === "@number" && vocabulary.isAt("seconds", [plainWord(value)], 0))
      tokens.push({ word: plainWord(value), value });
    else if (groups.word) tokens.push(...readWord(vocabulary, value, tokens.length === 0));
    else if (groups.mention) tokens.push({ word: "@member", value: value.replace(/\D/g, "") });
    else if (groups.kind) tokens.push({ word: value, value });
    else if (groups.link) tokens.push({ word: "@link", value });
    else if (groups.castling || groups.squares) tokens.push({ word: "@move", value });
    else if (groups.score) tokens.push({ word: "@score", value });
    else if (groups.clock) tokens.push({ word: "@clock", value: value.replace(/ ?[+|] ?/, "+") });
    else if (groups.question) tokens.push({ word: "?", value });
    else if (groups.pause) tokens.push({ word: ",", value });
    // Beside words an emoji only colors them. By itself it may be an answer.
    else if (groups.emoji && vocabulary.spellings.has(value) && !/[\p{L}\d]/u.test(normal))
      tokens.push(...readWord(vocabulary, value, true));
  }
  return tokens;
}

export function isPause(word: string): boolean {
  return word === "," || word === "?";
}

export function clausesOf(vocabulary: Vocabulary, tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (isPause(token.word) || vocabulary.isAt("reason", [token.word], 0)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

export function wordsOf(tokens: readonly Token[]): string[] {
  return tokens.map(({ word }) => word);
}

/** Without the words that add nothing, unless nothing else is said, and without pauses at the ends. */
export function withoutFillers(vocabulary: Vocabulary, words: readonly string[]): string[] {
  const meaningful = words.filter((_, index) => !vocabulary.isAt("filler", words, index));
  const kept = meaningful.every(isPause) ? words : meaningful;
  return kept.slice(
    kept.findIndex((word) => !isPause(word)),
    kept.findLastIndex((word) => !isPause(word)) + 1,
  );
}

export function hasQuestionMark(text: string): boolean {
  return new RegExp(SHAPES.question, "u").test(text.normalize("NFKC"));
}
