import { readPgn, replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { openingNamedIn, openingOf } from "./openings.js";

const named = (moves: string) => openingOf(replay(readPgn(`1. ${moves}`).games[0]!.moves));

test("an opening is known by its position, and keeps its name once the game leaves the list", () => {
  const italian = { eco: "C50", name: "Italian Game" };
  expect(named("e4 e5 Nf3 Nc6 Bc4")).toEqual(italian);
  expect(named("Nf3 Nc6 e4 e5 Bc4")).toEqual(italian);
  expect(named("e4 e5 Nf3 Nc6 Bc4 a5 a4 Ra6")).toEqual(italian);
  expect(openingOf(replay([]))).toBeNull();
});

test.each([
  ["What is the Sicilian?", "Sicilian Defense"],
  ["the sicilian najdorf", "Sicilian Defense: Najdorf Variation"],
  ["kings indian defence", "King's Indian Defense"],
  ["the King’s Indian Attack", "King's Indian Attack"],
  ["grunfeld", "Grünfeld Defense"],
  ["queen's gambit", "Queen's Gambit"],
  ["the flibber gambit", undefined],
  ["which opening is the main line", undefined],
])("“%s” names %s", (text, name) => {
  const line = openingNamedIn(text);
  expect(line?.name).toBe(name);
  if (line) expect(openingOf(replay(line.moves))?.name).toBe(name);
});
