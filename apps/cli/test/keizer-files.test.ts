import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

const TUESDAYS = `012 Tuesdays
192 CUSTOM_KEIZER
001    1      Ann                               2000                             0.0    3     2 w 0
001    2      Bo                                1900                             1.0    1     1 b 1
001    3      Cy                                1800                             0.5    2     4 w =
001    4      Di                                1700                             0.5    2     3 b =
001    5      Ed                                1600                             0.0    5  0000 - Z
`;

test.each([
  [TUESDAYS, []],
  [TUESDAYS.replace("CUSTOM_KEIZER", "CUSTOM_SWISS"), ["--system", "keizer"]],
])("the file tools rank and pair a Keizer, named by the file or by a flag (%#)", async (file, flags) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "event.trf"), file);
  const run = async (tool: string) =>
    JSON.parse((await spawnRookery([tool, "event.trf", "--json", ...flags], folder).ended).stdout);
  const [{ standings }, { boards, bye }] = await Promise.all([run("standings"), run("pair")]);
  // Bo 5 + 4, Ann 4, Cy 3 + 2 ÷ 2, Di 2 + 3 ÷ 2, and Ed 1 + 35% of 1, to the nearest tenth.
  expect(standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`)).toEqual([
    "1 Bo 9",
    "2 Ann 4",
    "2 Cy 4",
    "4 Di 3.5",
    "5 Ed 1.4",
  ]);
  expect([boards, bye]).toEqual([
    [
      { white: 2, black: 3 },
      { white: 4, black: 1 },
    ],
    5,
  ]);
});
