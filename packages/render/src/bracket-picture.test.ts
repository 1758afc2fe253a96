import { createKnockout, knockoutBracket } from "@rookery/pairing";
import { speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { bracketSvg } from "./bracket-picture.js";

function draw(players: string[]) {
  const ties = knockoutBracket(createKnockout({ players, thirdPlace: true }));
  return bracketSvg(speaker(), { title: "Cup", ties, names: new Map(players.map((name) => [name, name])) });
}

test("32 players fit one screen of a phone, each named in 12 pixels", () => {
  const players = Array.from({ length: 32 }, (_, index) => `Player ${index + 1}`);
  const svg = draw(players);
  const [width, height] = /width="(\d+)" height="(\d+)"/.exec(svg)!.slice(1).map(Number);
  expect(width).toBe(390);
  expect(height).toBeLessThan(844);
  expect([...svg.matchAll(/font-size="12"[^>]*>([^<]+)</g)].map(([, name]) => name).sort()).toEqual(players.toSorted());
});

test("long names are shortened so that they still differ, and markup in one stays text", () => {
  const svg = draw(["Alexandria Robertson", "Annabella Robertson", "<b>&", "Dee", "Eve", "Fay", "Gus", "Hal"]);
  for (const shown of [">Alexandria R.<", ">Annabella R.<", ">&#60;b&#62;&#38;<"]) expect(svg).toContain(shown);
});
