import { readFileSync } from "node:fs";

export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, such as C50. */
  readonly eco: string;
  readonly name: string;
}

let byPosition: ReadonlyMap<string, Opening> | undefined;

/** The pieces, the turn and the rights to castle: what two orders of the same moves have in common. */
export function openingKey(fen: string): string {
  return fen.split(" ", 3).join(" ");
}

/** The names are those of lichess's chess-openings collection, which is in the public domain. */
function readOpenings(): Map<string, Opening> {
  const rows = readFileSync(new URL("../data/openings.tsv", import.meta.url), "utf8").split(/\r?\n/);
  return new Map(
    rows.map((row) => {
      const [eco = "", name = "", key = ""] = row.split("\t");
      return [key, { eco, name }];
    }),
  );
}

/** The name of the last of a game's positions that has one, by whatever order of moves it was reached. */
export function openingOf({
  startFen,
  history,
}: {
  readonly startFen: string;
  readonly history: readonly { readonly fen: string }[];
}): Opening | null {
  byPosition ??= readOpenings();
  const names = byPosition;
  const keys = [startFen, ...history.map(({ fen }) => fen)].map(openingKey);
  return keys.map((key) => names.get(key)).findLast((opening) => opening !== undefined) ?? null;
}
