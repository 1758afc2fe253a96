import { START_FEN } from "@rookery/core/board";
import { STYLES } from "@rookery/core/internal";
import { acceptsDraw, LEVELS, playLevel } from "@rookery/core/levels";
import { type Command, InvalidArgumentError } from "commander";
import { positiveInteger } from "../arguments.js";
import { labPath } from "../files.js";
import { Journal } from "../journal.js";
import { type Duelist, describePairs, openingsFor, pairPoints, playPair } from "../ladder/duel.js";
import { fitRatings, type Meeting } from "../ladder/ratings.js";
import { UciEngine } from "../match/uci-engine.js";

const STEP = { least: 0.65, most: 0.92 };
/** Below this level a dead-looking position is often still lost, so games are played out. */
const FIRST_TO_AGREE_DRAWS = 8;
/** The `UCI_Elo` that each level plays against. Above these, Stockfish's share of the work outgrows the ladder's. */
const ANCHORS: Readonly<Record<number, number>> = { 4: 1320, 5: 1320, 6: 1500, 7: 1700, 8: 2000 };

interface Options {
  readonly games: number;
  readonly levels: readonly number[];
  readonly stockfish?: string;
  readonly anchorGames: number;
}

function parseLevels(text: string): number[] {
  const [, from, to = from] = text.match(/^(\d+)(?:-(\d+))?$/) ?? [];
  const levels = LEVELS.map(({ level }) => level).filter((level) => level >= Number(from) && level <= Number(to));
  if (levels.length === 0)
    throw new InvalidArgumentError(`Give a level or a range from 1 to ${LEVELS.length}, such as 2-8.`);
  return levels;
}

function levelDuelist(level: number): Duelist {
  return {
    move(moves: readonly string[], seed: number): string | undefined {
      const { move, resign } = playLevel({ level, moves, seed: seed * LEVELS.length + level, book: false });
      return resign ? undefined : move;
    },
    acceptsDraw: (moves, color) => level >= FIRST_TO_AGREE_DRAWS && acceptsDraw({ level, moves, color }),
  };
}

/** A weakened Stockfish picks its move at a depth that its rating sets, and this is beyond that depth. */
function stockfishDuelist(engine: UciEngine, elo: number): Duelist {
  const depth = Math.ceil(3 + (elo - 1320) / 170);
  return {
    newGame: () => engine.newGame(),
    move: async (moves) => (await engine.search(START_FEN, moves, `depth ${depth}`)).move,
  };
}

async function ladder(name: string, { games, levels, stockfish, anchorGames }: Options): Promise<void> {
  const journal = new Journal<number[][]>(labPath("ladders", `${name}.json`));
  const meetings: Meeting[] = [];
  const anchors = new Map<string, number>();
  const meet = async (level: number, opponent: string, duelist: Duelist, count: number): Promise<number> => {
    // A level whose style has been changed plays again.
    const key = JSON.stringify([level, STYLES[level - 1], opponent, opponent.startsWith("level") && STYLES[level - 2]]);
    const pairs = journal.get(key) ?? [];
    for (const opening of openingsFor(count).slice(pairs.length)) {
      pairs.push(await playPair(levelDuelist(level), duelist, opening, pairs.length));
      journal.set(key, pairs);
      if (process.stderr.isTTY) process.stderr.write(`${2 * pairs.length} of ${count} games\r`);
    }
    const points = pairPoints(pairs).reduce((sum, each) => sum + each, 0);
    meetings.push({ player: `level ${level}`, opponent, games: 2 * pairs.length, points });
    console.log(`level ${level} against ${opponent}: ${describePairs(pairs)}`);
    return points / (2 * pairs.length);
  };

  const outside: number[] = [];
  for (const level of levels) {
    const score = level > 1 ? await meet(level, `level ${level - 1}`, levelDuelist(level - 1), games) : undefined;
    // The top level is the full engine, however far ahead that is.
    const most = level === LEVELS.length ? 1 : STEP.most;
    if (score !== undefined && (score < STEP.least || score > most)) outside.push(level);
    const elo = ANCHORS[level];
    if (!stockfish || !elo) continue;
    const engine = await UciEngine.start(stockfish, ["UCI_LimitStrength=true", `UCI_Elo=${elo}`]);
    anchors.set(`UCI_Elo ${elo}`, elo);
    await meet(level, `UCI_Elo ${elo}`, stockfishDuelist(engine, elo), anchorGames).finally(() => engine.close());
  }

  const ratings = anchors.size > 0 ? fitRatings(meetings, anchors) : new Map<string, number>();
  for (const { level, name: title } of LEVELS) {
    const rating = ratings.get(`level ${level}`);
    const isAnchored = level in ANCHORS && levels.includes(level);
    if (rating !== undefined)
      console.log(`${level} ${title}: ${Math.round(rating)}${isAnchored ? "" : " (extrapolated)"}`);
  }
  if (outside.length === 0) return;
  console.log(`Not within 65% to 92% of the level below: ${outside.join(", ")}`);
  process.exitCode = 1;
}

export function register(program: Command): void {
  program
    .command("ladder")
    .description("play each level against the one below, and rate them; the same command resumes it")
    .argument("<name>", "the run's name; use a new one for a new engine")
    .option("--games <count>", "for each step", positiveInteger, 100)
    .option("--levels <from-to>", "only these", parseLevels, parseLevels(`1-${LEVELS.length}`))
    .option("--stockfish <command>", "anchor the ratings by matches against its UCI_Elo")
    .option("--anchor-games <count>", "for each of those matches", positiveInteger, 40)
    .action(ladder);
}
