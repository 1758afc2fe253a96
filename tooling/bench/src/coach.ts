import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { judge, minePuzzles, surveyGame, THEMES } from "@rookery/coach";
import { Engine } from "@rookery/core/search";
import { type PgnGame, readPgn, replay } from "@rookery/notation";
import { program } from "commander";
import { median } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";

/** The rules were tuned on every fourth row of the sample, from the first. */
const TUNED_EVERY = 4;
const FORTY_MOVES = 80;
/** In the peer's centipawns: the solution must reach `winning`, and the next move stay below it and `gap` behind. */
const ONLY_GOOD = { winning: 200, gap: 150 } as const;
const MATE = 10_000;

const engine: Engine = new Engine();

function share(part: number, total: number): string {
  return `${part} of ${total} (${((100 * part) / total).toFixed(1)}%)`;
}

function gamesIn(file: string): readonly PgnGame[] {
  return readPgn(readFileSync(file)).games;
}

/** Each row is reviewed as a game of one move, the error, so that the review cannot learn from the solution. */
function measureThemes(file: string, { every }: { every: number }): void {
  const rows = readFileSync(file, "utf8").trim().split("\n").slice(1);
  const heldOut = rows.filter((_, index) => index % TUNED_EVERY !== 0).filter((_, index) => index % every === 0);
  const results = heldOut.map((row) => {
    const [, startFen = "", moves = "", , , , , tags = ""] = row.split(",");
    const game = { startFen, moves: moves.split(" ", 1) };
    const evaluations = surveyGame(engine, game);
    const [before, after] = evaluations.map(({ score }) => score);
    const isLostAlike = before?.type === "mate" && after?.type === "mate" && before.value === -after.value;
    const hasChoice = !isLostAlike && replay([], startFen).legalMoves.length > 1;
    const [point] = judge(game, evaluations).turningPoints;
    const theirs = THEMES.filter((theme) => tags.split(" ").includes(theme));
    return { hasChoice, point, theirs, ours: point?.themes ?? [] };
  });
  const named = (some: typeof results): string => share(some.filter(({ point }) => point).length, some.length);
  console.log(`Errors named: ${named(results)}`);
  console.log(`  where a better move exists: ${named(results.filter(({ hasChoice }) => hasChoice))}`);
  for (const themes of [THEMES, ...THEMES.map((theme) => [theme])]) {
    const count = (has: (result: (typeof results)[number], theme: (typeof THEMES)[number]) => boolean): number =>
      results.flatMap((result) => themes.filter((theme) => has(result, theme))).length;
    const both = count(({ ours, theirs }, theme) => ours.includes(theme) && theirs.includes(theme));
    const found = share(
      both,
      count(({ theirs }, theme) => theirs.includes(theme)),
    );
    const right = share(
      both,
      count(({ ours }, theme) => ours.includes(theme)),
    );
    console.log(`${themes.length > 1 ? "All motifs" : `  ${themes[0]}`}: found ${found}, lichess's too ${right}`);
  }
}

interface PeerLine {
  readonly move: string;
  readonly score: number;
}

/** A UCI engine that gives its two best moves. */
function startPeer(command: string): { twoBest(fen: string, nodes: number): Promise<PeerLine[]>; quit(): void } {
  const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.write("uci\nsetoption name MultiPV value 2\n");
  return {
    async twoBest(fen: string, nodes: number): Promise<PeerLine[]> {
      child.stdin.write(`position fen ${fen}\ngo nodes ${nodes}\n`);
      const lines: PeerLine[] = [];
      for (let next = await output.next(); !next.done; next = await output.next()) {
        if (next.value.startsWith("bestmove")) return lines;
        const [, rank, type, value, move] =
          /multipv (\d) score (cp|mate) (-?\d+) nodes.* pv (\w+)/.exec(next.value) ?? [];
        const score = type === "mate" ? Math.sign(Number(value)) * MATE : Number(value);
        if (move) lines[Number(rank) - 1] = { move, score };
      }
      throw new Error("The peer ended before its answer.");
    },
    quit: () => void child.stdin.end("quit\n"),
  };
}

async function measurePuzzles(file: string, command: string, { nodes }: { nodes: number }): Promise<void> {
  const [peer, games] = [startPeer(command), gamesIn(file)];
  const puzzles = games.flatMap((game) => minePuzzles(engine, game));
  let agreed = 0;
  for (const { fen, solution } of puzzles) {
    const [best, second] = await peer.twoBest(fen, nodes);
    const isOnlyGood =
      best &&
      second &&
      best.score >= ONLY_GOOD.winning &&
      second.score < Math.min(ONLY_GOOD.winning, best.score - ONLY_GOOD.gap);
    if (isOnlyGood && best.move === solution[0]) agreed++;
    else console.log(`${fen}: ${solution[0]}, but the peer has ${JSON.stringify([best, second])}`);
  }
  peer.quit();
  console.log(`${games.length} games. The first move is the peer's only good one in ${share(agreed, puzzles.length)}`);
}

function measureSpeed(file: string): void {
  const seconds = gamesIn(file)
    .filter(({ moves }) => moves.length >= FORTY_MOVES)
    .map(({ startFen, moves }) => {
      const [game, start] = [{ startFen, moves: moves.slice(0, FORTY_MOVES) }, process.cpuUsage()];
      judge(game, surveyGame(engine, game));
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1e6;
    });
  const [middle, most] = [median(seconds), Math.max(...seconds)].map((each) => each.toFixed(1));
  console.log(
    `${describeMachine()}\n${seconds.length} reviews of 40 moves: median ${middle} s of CPU, at most ${most} s`,
  );
}

program.description("Measures reviews against lichess's puzzles, and mined puzzles against a peer");
program
  .command("themes")
  .argument("<csv>", "rows of lichess's puzzle database")
  .option("--every <n>", "take only every nth row", whole, 1)
  .action(measureThemes);
program
  .command("puzzles")
  .argument("<pgn>", "games to mine")
  .argument("<peer>", "the command of a UCI engine")
  .option("--nodes <n>", "the peer's nodes for each puzzle", whole, 500_000)
  .action(measurePuzzles);
program.command("speed").argument("<pgn>", "games, of which the first 40 moves are reviewed").action(measureSpeed);
await program.parseAsync();
