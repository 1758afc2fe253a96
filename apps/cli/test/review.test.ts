import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

const BACK_RANK = '[FEN "3r2k1/5ppp/8/8/7q/8/5PPP/4R1K1 b - - 0 1"]\n\n1... Rd2 *';
const GAMES = [
  '[White "Ada"]\n\n1. e4 e5 2. Nf3 Qe7 3. Bc4 g5 4. d4 d6 5. Nxg5 Qxg5 6. Bxg5 exd4 7. Qxd4 Bh3 8. Qxh8 Bd7 9. Qxg8 d5 10. Bxd5 Bc6 11. Qxf8+ Kxf8 0-1',
  '[White "Ben"]\n\n1. e4 e4 *',
  BACK_RANK,
];

async function run(command: string, files: Record<string, string>) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { stdout, ...rest } = await spawnRookery([command, ...Object.keys(files), "--json"], folder).ended;
  return {
    ...rest,
    lines: stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

test("review names a missed mate in a won game, and goes on past a game or a file that it cannot read", async () => {
  const { lines, stderr, status } = await run("review", { "a.pdf": "%PDF-1.7", "games.pgn": GAMES.join("\n\n") });
  expect([status, lines[0].error.code]).toEqual([1, "no-games"]);
  expect(stderr).toContain("Game 3 of 3");
  const [won, broken, setUp] = lines[1].games;
  expect(won).toMatchObject({ white: "Ada", black: "?", result: "0-1", opening: { eco: "C40" } });
  expect(won.moves[0]).toEqual({ san: "e4", judgment: null, better: null, themes: [], reason: null });
  expect(won.moves[20]).toMatchObject({ san: "Qxf8+", judgment: "blunder", better: "Qxf7#" });
  expect(won.moves[20].reason).toMatch(/^This misses mate in 1: Qxf7#\. .*queen/);
  expect(broken).toEqual({ error: { code: "illegal-move", message: expect.stringContaining("e4") } });
  expect(setUp).toMatchObject({
    opening: null,
    moves: [{ themes: ["mateIn1", "backRankMate"], reason: "This allows a back-rank mate in 1: Re8#." }],
  });
});

test("a game without moves is not praised as free of mistakes", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "forfeit.pgn"), '[White "Ada"]\n[Black "Ben"]\n\n1-0');
  const { stdout } = await spawnRookery(["review", "forfeit.pgn"], folder).ended;
  expect(stdout.trim()).toMatch(/1\. Ada – Ben, 1-0\nThere are no moves to review\.$/);
});

test("puzzles gives the position after the mistake, with the solver to move", async () => {
  const { lines } = await run("puzzles", { "games.pgn": BACK_RANK });
  expect(lines[0].puzzles).toEqual([
    {
      fen: "6k1/5ppp/8/8/7q/8/3r1PPP/4R1K1 w - - 1 2",
      solution: ["e1e8"],
      themes: ["mateIn1", "backRankMate"],
      game: 1,
    },
  ]);
});
