import { looksLikeMove } from "../parse-move.js";
import type { GameResult } from "../types.js";

export interface Word {
  readonly text: string;
  readonly line: number;
  /** Whether a move number stands right before it. */
  readonly numbered: boolean;
}

/** A game's text, taken apart but not yet played. Comments and variations are gone. */
export interface ScannedGame {
  readonly line: number;
  readonly tags: Map<string, string>;
  readonly words: Word[];
  result?: GameResult;
  /** What keeps the main line from being known. */
  fault?: { readonly reason: "open-comment" | "open-variation"; readonly line: number };
}

const RESULT = String.raw`1 ?[-:] ?0|0 ?[-:] ?1|(?:1/2|½|0[.,]5) ?[-:] ?(?:1/2|½|0[.,]5)|1/2|\*|[Rr]emis|[Tt]ablas|[Nn]ulle|[Dd]raw`;
const TOKEN: RegExp = new RegExp(
  [
    // A proper tag, or else one with bare or curly quotes that runs to its line's last bracket.
    String.raw`\[ *(?<name>\w{1,60}) *(?:"(?:[^"\\\n]|\\.){0,999}" *\]|["“”„'][^[\n]{0,200}["“”'] *\])`,
    String.raw`(?<skip>(?:;|^%|^\x60{3}).*|\[[^\][\n]{0,200}\]|\$\d+)`,
    String.raw`(?<result>${RESULT})(?![\w/-])`,
    String.raw`(?<number>[1-9]\d*(?: ?\.+|(?=[\sA-Za-z]|$)))`,
    String.raw`(?<word>[^\s{}()[\];$.*]+(?:\.p\.?|\([QRBN]\))?)`,
    "[{()]",
  ].join("|"),
  "gm",
);
/** Assessments, the marks for novelty, diagram and en passant, and other signs that stand between moves. */
const ANNOTATION = /^(?:[^\p{L}\p{N}]+|T?N|D|RR|e\.?p\.?[+#]?|mate|ch)$/u;
export const NULL_MOVE = /^(--|Z0|0000|@@@@|null|pass)[+!?]*$/;
const NEXT_HEADER = /\n *\[\w+ +"[^\n]*"\] *\n *\[\w+ +"/;

export function readResult(text: string | undefined): GameResult | undefined {
  const plain = text?.replace(/\p{Pd}/gu, "-").trim() ?? "";
  if (!new RegExp(`^(${RESULT})$`).test(plain)) return undefined;
  if (plain === "*") return "*";
  if (/[/½5a-z]/.test(plain)) return "1/2-1/2";
  return plain.startsWith("1") ? "1-0" : "0-1";
}

class Scanner {
  readonly #text: string;
  readonly #done: ScannedGame[] = [];
  #game: ScannedGame | undefined;
  #inMoves = false;
  #afterNumber = false;
  /** The line of each variation that is open. */
  #variations: number[] = [];
  #line = 1;
  #counted = 0;
  #nextBrace = 0;

  constructor(text: string) {
    this.#text = text;
  }

  *games(): Generator<ScannedGame> {
    // Dashes are replaced one for one, so that a place in this text is the same place in the original.
    const text = this.#text.replace(/[\p{Pd}−]/gu, (dash) => "-".repeat(dash.length)).replaceAll("…", ".");
    const token = new RegExp(TOKEN);
    for (let match = token.exec(text); match; match = token.exec(text)) {
      for (; this.#counted < match.index; this.#counted++) if (text[this.#counted] === "\n") this.#line++;
      if (match[0] === "{") token.lastIndex = this.#skipComment(match.index);
      else this.#take(match);
      if (this.#done.length > 0) yield* this.#done.splice(0);
    }
    this.#finish();
    yield* this.#done;
  }

  #finish(): void {
    const [line] = this.#variations;
    if (this.#game) {
      if (line) this.#game.fault ??= { reason: "open-variation", line };
      this.#done.push(this.#game);
    }
    [this.#game, this.#inMoves, this.#variations] = [undefined, false, []];
  }

  #current(): ScannedGame {
    this.#game ??= { line: this.#line, tags: new Map(), words: [] };
    return this.#game;
  }

  /** A comment that is never closed ends at the next game's tags, so that it costs one game only. */
  #skipComment(start: number): number {
    if (this.#nextBrace <= start) this.#nextBrace = (this.#text.indexOf("}", start) + 1 || Infinity) - 1;
    const body = this.#text.slice(start, this.#nextBrace);
    const header = body.search(NEXT_HEADER);
    if (header < 0 && this.#nextBrace < Infinity) return this.#nextBrace + 1;
    if (this.#game) this.#game.fault ??= { reason: "open-comment", line: this.#line };
    this.#finish();
    return start + (header < 0 ? body.length : header);
  }

  #take(match: RegExpExecArray): void {
    const { name, result, number, word } = match.groups ?? {};
    if (name) this.#tag(name, match);
    else if (match[0] === "(" && this.#game) this.#variations.push(this.#line);
    else if (match[0] === ")") this.#variations.pop();
    else if (this.#variations.length > 0) return;
    else if (result && this.#game) {
      this.#game.result = readResult(result) ?? "*";
      this.#finish();
    } else if (number) this.#number(number, match.index);
    else if (word) this.#word(word, match.index);
  }

  #tag(name: string, match: RegExpExecArray): void {
    if (this.#inMoves || (/^event$/i.test(name) && this.#game?.tags.has(name))) this.#finish();
    const original = this.#text.slice(match.index, match.index + match[0].length);
    const value = original.replace(/^[^"“”„']*.|. *\]$/g, "").replace(/\\(["\\])/g, "$1");
    this.#current().tags.set(name, value.trim());
  }

  #number(number: string, at: number): void {
    this.#afterNumber = true;
    // Games with neither tags nor results are parted by an empty line and a new first move.
    const restarts = /^1 ?\.$/.test(number) && /\n *\n *$/.test(this.#text.slice(Math.max(0, at - 20), at));
    if (restarts && this.#game?.words.length) this.#finish();
  }

  #word(text: string, at: number): void {
    if (ANNOTATION.test(text) && !NULL_MOVE.test(text)) return;
    if (!this.#game) {
      // Outside a game, a title or a signature is passed over until moves start, at a line's head or after a number.
      const mayStart = /(^|\n|\d ?\.+) *$/.test(this.#text.slice(Math.max(0, at - 20), at));
      if (!mayStart || !looksLikeMove(text)) return;
    }
    this.#inMoves = true;
    this.#current().words.push({ text, line: this.#line, numbered: this.#afterNumber });
    this.#afterNumber = false;
  }
}

export function scanPgn(text: string): Generator<ScannedGame> {
  const plain = text
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uFEFF\u200B\u00AD]/g, "")
    .replace(/(?!\n)[\s\p{Cc}]/gu, " ");
  return new Scanner(plain).games();
}
