import { expect, test } from "vitest";
import { playerLine } from "../../test/trf-text.js";
import { readTrf, virtualPoints } from "../index.js";

function accelerated(cells: string[]) {
  const lines = cells.map((cell, index) => playerLine(index + 1, `P${index}`, 2000 - index, "", cell));
  const { tournament } = readTrf(["142 9", "192 FIDE_DUTCH_BAKU", ...lines].join("\n"));
  return [...virtualPoints(tournament, 2).keys()].join(" ");
}

test.each(["0000 - Z", "0000 - H"])("late entries with %s do not move the last of Baku's group", (late) => {
  const eight = ["3 w =", "4 b =", "1 b =", "2 w =", "7 w =", "8 b =", "5 b =", "6 w ="];
  expect(accelerated([...eight, late, late])).toBe("1 2 3 4");
  // One who enters above the last member joins the group.
  const below = ["4 w =", "5 b =", "2 b =", "3 w =", "8 w =", "9 b =", "6 b =", "7 w ="];
  expect(accelerated([late, ...below])).toBe("1 2 3 4 5");
});

test("a player on the start list who took a bye in round 1 still counts", () => {
  const six = ["4 w =", "5 b =", "6 w =", "1 b =", "2 w =", "3 b ="];
  expect(accelerated([...six, "8 w =", "7 b =", "0000 - H"])).toBe("1 2 3 4 5 6");
});
