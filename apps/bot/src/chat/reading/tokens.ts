import { looksLikeMove } from "@rookery/notation";
import { normalText, plainWord } from "./spelling.js";
import { isPause, placesOf, type Vocabulary } from "./vocabulary.js";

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
  link: String.raw`(?:https?://|(?:www\.)?lichess\.org/(?=\w{8})|(?:www\.)?chess\.com/(?=game/))[^\s>]*[^\s>.,;:!?)]`,
  // In angle brackets, a link only goes without its preview.
  markup: String.raw`<(?!https?:)[^\s>]+>`,
  castling: String.raw`\b(?:[oO](?:\p{Pd}[oO]){1,2}|0(?:\p{Pd}0){1,2})\b`,
  score: String.raw`\b(?:1 ?[\p{Pd}:] ?0|0 ?[\p{Pd}:] ?1)\b|(?:1/2|1⁄2|0?\.5)(?: ?\p{Pd} ?(?:1/2|1⁄2|0?\.5))?`,
  clock: String.raw`\b\d+ ?[+|] ?\d+`,
  squares: String.raw`\b\p{L}?[a-h][1-8]\p{Pd}[a-h][1-8]\b`,
  word: String.raw`[\p{L}\d♔-♟]+(?:['=][\p{L}\d]+)*`,
  question: "[?¿؟❓❔‽]+",
  pause: String.raw`[,.;:!¡\n]+|\s\p{Pd}\s|\p{Emoji_Presentation}(?=\s*\p{L})`,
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

/** Whether a word's capital shows it to be a name. A phone gives the first word one anyway. */
export function hasCapitalOfName({ grammar }: Vocabulary, typed: string, index: number): boolean {
  return index > 0 && !grammar.capitalizesNouns && isCapitalized(typed);
}

function plainToken({ numbers }: Vocabulary, word: string, typed: string): Token {
  const number = /^\d+$/.test(word) ? word : numbers.get(word);
  return number ? { word: "@number", value: number } : { word, value: typed };
}

/** Up to this length, a word with a capital is more often a name than a slip: `Ben`, and not `been`. */
const SHORT_NAME = 3;

function readWord(vocabulary: Vocabulary, typed: string, index: number): Token[] {
  const { spelling } = vocabulary;
  const plain = plainWord(typed);
  const spelled = spelling.writtenOut(typed);
  if (spelled) return spelled.map((word) => plainToken(vocabulary, word, typed));
  const [, digits, ending = ""] = /^(\d+)(\D*)$/.exec(plain) ?? [];
  if (digits && (!ending || spelling.isOrdinalEnding(ending))) return [{ word: "@number", value: digits }];
  if (/^[a-h][1-8]$/.test(plain)) return [{ word: "@square", value: plain }];
  if (spelling.known.has(plain) || /^[a-h]$/.test(plain)) return [plainToken(vocabulary, plain, typed)];
  if (/[a-h][1-8]|^.x.$/.test(plain) && looksLikeMove(typed)) return [{ word: "@move", value: typed }];
  // As in `lvl3` and `10min`.
  const parts = typed.match(/\p{L}+|\d+/gu) ?? [];
  if (parts.length > 1) return parts.flatMap((part, at) => readWord(vocabulary, part, index + at));
  const isName = hasCapitalOfName(vocabulary, typed, index) || (isCapitalized(typed) && typed.length <= SHORT_NAME);
  const meant = isName ? undefined : spelling.guess(plain);
  if (!meant) return [{ word: "@unknown", value: typed, isStrange: true }];
  return meant
    .flatMap((word) => readWord(vocabulary, word, index))
    .map(({ word, value }) => ({ word, value: word === "@number" ? value : typed, isStrange: true }));
}

/** The account of each name that a text is known to hold, by its plain spelling. */
type Members = ReadonlyMap<string, string>;

function wordAfter(vocabulary: Vocabulary, before: readonly Token[], typed: string, members?: Members): Token[] {
  const [plain, last] = [plainWord(typed), before.at(-1)];
  const account = members?.get(plain);
  // A first and a last name are one member.
  if (account) return last?.value === account ? [] : [{ word: "@member", value: account }];
  // After a number, "second" is no ordinal.
  if (last?.word === "@number" && vocabulary.isAt("seconds", [plain], 0)) return [{ word: plain, value: typed }];
  return readWord(vocabulary, typed, before.length);
}

function withIdioms(vocabulary: Vocabulary, tokens: Token[]): Token[] {
  let words = wordsOf(tokens);
  for (const { said, meant } of vocabulary.spelling.idioms) {
    const start = words.findIndex((_, index) => placesOf(said, words, index));
    if (start < 0) continue;
    const length = placesOf(said, words, start)?.length ?? 0;
    tokens.splice(start, length, ...meant.map((word) => plainToken(vocabulary, word, word)));
    words = wordsOf(tokens);
  }
  return tokens;
}

export function tokenize(vocabulary: Vocabulary, text: string, members?: Members): Token[] {
  const { spelling } = vocabulary;
  const tokens: Token[] = [];
  const normal = normalText(text);
  for (const { 0: value, groups = {} } of normal.matchAll(PIECE_OF_TEXT)) {
    if (groups.word)
      for (const part of spelling.partsOf(value)) tokens.push(...wordAfter(vocabulary, tokens, part, members));
    else if (groups.mention) tokens.push({ word: "@member", value: value.replace(/\D/g, "") });
    else if (groups.kind) tokens.push({ word: value, value });
    else if (groups.link) tokens.push({ word: "@link", value });
    else if (groups.castling || groups.squares) tokens.push({ word: "@move", value });
    else if (groups.score) tokens.push({ word: "@score", value });
    else if (groups.clock) tokens.push({ word: "@clock", value: value.replace(/ ?[+|] ?/, "+") });
    else if (groups.question) tokens.push({ word: "?", value });
    else if (groups.pause && !(tokens.at(-1)?.word === "@number" && spelling.isOrdinalEnding(value)))
      tokens.push({ word: ",", value });
    // Beside words an emoji only colors them. By itself it may be an answer.
    else if (groups.emoji && spelling.writtenOut(value) && !/[\p{L}\d]/u.test(normal))
      tokens.push(...readWord(vocabulary, value, 0));
  }
  return withIdioms(vocabulary, tokens);
}

export function clausesOf(vocabulary: Vocabulary, tokens: readonly Token[]): Token[][] {
  const words = wordsOf(tokens);
  const clauses: Token[][] = [[]];
  let start = 0;
  for (const [index, token] of tokens.entries()) {
    const parting = isPause(token.word) ? 1 : vocabulary.lengthAt("reason", words, index);
    if (parting > 0) {
      clauses.push([]);
      start = index + parting;
    } else if (index >= start) clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

export function wordsOf(tokens: readonly Token[]): string[] {
  return tokens.map(({ word }) => word);
}

/** Without the words that add nothing, unless nothing else is said, and without pauses at the ends. */
export function withoutFillers(vocabulary: Vocabulary, words: readonly string[]): string[] {
  const meaningful = vocabulary.without("filler", words);
  const kept = meaningful.every(isPause) ? words : meaningful;
  return kept.slice(
    kept.findIndex((word) => !isPause(word)),
    kept.findLastIndex((word) => !isPause(word)) + 1,
  );
}

/** Quotation marks, Discord's quotes, words as code or struck out, the sarcasm tag, and faces that doubt or mock. */
const DISTANCING =
  /["“„«].+["”“»]|(?<!\S)['‘‚].+['’‘](?!\p{L})|`[^`]* [^`]*`|^>|~~|(?<!\S)\/[sj]\b|[🤔🤨🧐🙄😏🙃😒🤡🤥🤷😬😜🤪💭]/mu;

/** Whether its marks show that the writer does not simply mean the words. */
export function isDistanced(text: string): boolean {
  return DISTANCING.test(text);
}

export function hasQuestionMark(text: string): boolean {
  return new RegExp(SHAPES.question, "u").test(text.normalize("NFKC"));
}
