import { readFileSync } from "node:fs";

export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, such as C50. */
  readonly eco: string;
  readonly name: string;
}

export interface OpeningLine extends Opening {
  /** The shortest way to it, in UCI. */
  readonly moves: readonly string[];
}

interface Named {
  readonly line: OpeningLine;
  /** The words of the name's last part that tell it from others: "najdorf". */
  readonly needed: readonly string[];
  /** Those, the rest of that part, and the telling words of the earlier parts. */
  readonly words: readonly string[];
  /** How many lines of the collection go by the name, which shows how well known it is. */
  readonly lines: number;
}

let byPosition: ReadonlyMap<string, Opening> | undefined;
let byName: readonly Named[] | undefined;

/** The pieces, the turn and the rights to castle: what two orders of the same moves have in common. */
export function openingKey(fen: string): string {
  return fen.split(" ", 3).join(" ");
}

/** The names are those of lichess's chess-openings collection, which is in the public domain. */
function readRows(): { eco: string; name: string; key: string; moves: string }[] {
  const text = readFileSync(new URL("../data/openings.tsv", import.meta.url), "utf8");
  return text
    .trim()
    .split(/\r?\n/)
    .map((row) => {
      const [eco = "", name = "", key = "", moves = ""] = row.split("\t");
      return { eco, name, key, moves };
    });
}

/** The name of the last of a game's positions that has one, by whatever order of moves it was reached. */
export function openingOf({
  startFen,
  history,
}: {
  readonly startFen: string;
  readonly history: readonly { readonly fen: string }[];
}): Opening | null {
  byPosition ??= new Map(readRows().map(({ eco, name, key }) => [key, { eco, name }]));
  const names = byPosition;
  const keys = [startFen, ...history.map(({ fen }) => fen)].map(openingKey);
  return keys.map((key) => names.get(key)).findLast((opening) => opening !== undefined) ?? null;
}

/** Members leave these out of a name, and by themselves they name nothing. */
const GENERIC: ReadonlySet<string> = new Set(
  "opening defense game variation system attack line main normal the with".split(" "),
);

/** So that "kings indian defence" has the words of "King's Indian Defense". */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("defence", "defense");
  return plain.replace(/['’]?s\b/g, "").match(/[\p{L}\d]+/gu) ?? [];
}

function readNames(): Named[] {
  const shortest = new Map<string, OpeningLine>();
  const lines = new Map<string, number>();
  for (const { eco, name, moves } of readRows()) {
    const line = { eco, name, moves: moves.split(" ") };
    if (line.moves.length < (shortest.get(name)?.moves.length ?? Number.POSITIVE_INFINITY)) shortest.set(name, line);
    for (const { index } of name.matchAll(/[:,]|$/g)) {
      const parent = name.slice(0, index);
      lines.set(parent, (lines.get(parent) ?? 0) + 1);
    }
  }
  const isTelling = (word: string): boolean => !GENERIC.has(word);
  const names = [...shortest.values()].map((line) => {
    const last = wordsOf(line.name.split(/[:,]/).at(-1) ?? "");
    const words = [...new Set([...last, ...wordsOf(line.name).filter(isTelling)])];
    return { line, needed: last.filter(isTelling), words, lines: lines.get(line.name) ?? 0 };
  });
  // "Main Line" and "Gambit Line" could be of any opening.
  return names.filter(({ needed }) => needed.some((word) => word !== "gambit"));
}

/** The opening whose English name is in the text. Of several, the one with most words in it, and then the best known. */
export function openingNamedIn(text: string): OpeningLine | null {
  byName ??= readNames();
  const said = new Set(wordsOf(text));
  const wordsSaid = ({ words }: Named): number => words.filter((word) => said.has(word)).length;
  const named = byName.filter(({ needed }) => needed.every((word) => said.has(word)));
  return named.sort((one, other) => wordsSaid(other) - wordsSaid(one) || other.lines - one.lines)[0]?.line ?? null;
}
