import { readPgn, replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { openingOf } from "./openings.js";

const named = (moves: string) => openingOf(replay(readPgn(`1. ${moves}`).games[0]!.moves));

test("an opening is known by its position, and keeps its name once the game leaves the list", () => {
  const italian = { eco: "C50", name: "Italian Game" };
  expect(named("e4 e5 Nf3 Nc6 Bc4")).toEqual(italian);
  expect(named("Nf3 Nc6 e4 e5 Bc4")).toEqual(italian);
  expect(named("e4 e5 Nf3 Nc6 Bc4 a5 a4 Ra6")).toEqual(italian);
  expect(openingOf(replay([]))).toBeNull();
});
