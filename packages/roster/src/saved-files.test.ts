import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRoster } from "./index.js";

test.each([
  [
    "vega-table.txt",
    [
      { name: "Orlo, Vesna", rating: 1922, federation: "AUT" },
      { name: "Pellam, Idris", rating: 2201, federation: "SUI", title: "FM" },
      { name: "Quist, Runa", rating: 1650, federation: "SUI" },
      { name: "Ravel, Tomek", rating: 1702, federation: "ITA" },
    ].map((player) => ({ ...player, official: { fide: player.rating } })),
  ],
  [
    "namesakes.csv",
    [
      { name: "VESNA ORLO", rating: 1641, club: "NTH" },
      { name: "IDRIS PELLAM", rating: 1836, club: "HRB" },
      { name: "IDRIS PELLAM", rating: 744, club: "VLY" },
      { name: "RUNA QUIST", rating: 1500, club: "NTH" },
    ],
  ],
  [
    "rating-from-other-list.xlsx",
    [
      { name: "V. ORLO", rating: 2044 },
      { name: "I. PELLAM", rating: 2010 },
      { name: "R. QUIST", rating: 1932 },
      { name: "T. RAVEL", rating: 1815 },
    ],
  ],
  [
    "fide-id-heading.txt",
    [
      { name: "Orlo Vesna", rating: 2047, title: "WFM", club: "SK Nordhang", fideId: "1699001", nationalId: "101234" },
      { name: "Pellam Idris", rating: 1850, club: "SV Talblick", fideId: "1699002", nationalId: "101235" },
      { name: "Quist Runa", rating: 1700, club: "SV Talblick", fideId: "1699003", nationalId: "101236" },
    ].map((player, index) => ({
      ...player,
      federation: "AUT",
      official: [{ fide: 2047, national: 2010 }, { national: 1850 }, { fide: 1700, national: 1750 }][index],
    })),
  ],
  [
    "old-title-letters.csv",
    [
      { name: "Orlo, Vesna", rating: 2540, title: "GM" },
      { name: "Pellam, Idris", rating: 2431, title: "IM" },
      { name: "Quist, Runa", rating: 2120, title: "WFM" },
    ],
  ],
])("%s gives its players", async (name, expected) => {
  const { players } = await readRoster(readFileSync(new URL(`../test/fixtures/${name}`, import.meta.url)));
  expect(players.map(({ row: _row, ...player }) => player)).toEqual(expected);
});
