// Renews data/openings.tsv from lichess's chess-openings collection: node dist/build/write-openings.js a.tsv b.tsv ...

import { readFileSync, writeFileSync } from "node:fs";
import { readPgn, replay } from "@rookery/notation";
import { openingKey } from "../openings.js";

function positionRow(row: string): string {
  const [eco, name, pgn = ""] = row.split("\t");
  const [game] = readPgn(pgn).games;
  if (!game) throw new Error(`The moves of ${name} cannot be read.`);
  const { fen, history } = replay(game.moves);
  return [eco, name, openingKey(fen), history.map(({ uci }) => uci).join(" ")].join("\t");
}

const files: string[] = process.argv.slice(2);
if (files.length === 0) throw new Error("Name the collection's files, a.tsv to e.tsv.");
const rows: string[] = files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n").slice(1));
writeFileSync(new URL("../../data/openings.tsv", import.meta.url), `${rows.map(positionRow).join("\n")}\n`);
