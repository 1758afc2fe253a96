import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Board, type Ending, EngineError, START_FEN } from "@rookery/core/board";
import { readPgn } from "@rookery/notation";
import { Chess } from "chess.js";
import { program } from "commander";
import { median, printFailures } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { pick, type Random, seeded } from "./shared/random.js";

const ROUNDS = 7;
/** Of processor time, for each library in each round. */
const ROUND_MICROSECONDS = 250_000;

/** Plays a game's moves in SAN from the start, and gives the last FEN. */
type Replay = (moves: readonly string[]) => string;

async function chessops(folder: string): Promise<Replay> {
  const built = resolve(folder, "node_modules", "chessops", "dist", "esm");
  const [rules, { parseSan }, { makeFen }] = await Promise.all(
    ["chess", "san", "fen"].map((name) => import(pathToFileURL(resolve(built, `${name}.js`)).href)),
  );
  return (moves) => {
    const position = rules.Chess.default();
    for (const move of moves) position.play(parseSan(position, move));
    return makeFen(position.toSetup());
  };
}

const REPLAYS: Record<string, Replay> = {
  "Board, a game in one call": (moves) => new Board().play(...moves).fen,
  "Board, a call for each move": (moves) => moves.reduce((board, move) => board.play(move), new Board()).fen,
  "chess.js": (moves) => {
    const chess = new Chess();
    for (const move of moves) chess.move(move);
    return chess.fen();
  },
};

function gamesOf(file: string): string[][] {
  return readPgn(readFileSync(file))
    .games.filter(({ startFen, moves }) => startFen === START_FEN && moves.length > 0)
    .map(({ moves }) => new Board().sanLine(moves));
}

/** Moves in a second of processor time, which other programs on the machine do not add to. */
function speedOf(replay: Replay, games: readonly string[][]): number {
  const start = process.cpuUsage();
  for (let moves = 0; ; ) {
    for (const game of games) {
      replay(game);
      moves += game.length;
    }
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_MICROSECONDS) return (moves / (user + system)) * 1e6;
  }
}

function compareSpeed(games: readonly string[][], replays: Record<string, Replay>): void {
  const entrants = Object.entries(replays).map(([name, replay]) => ({ name, replay, speeds: [] as number[] }));
  const disputed = games.find((game) => new Set(entrants.map(({ replay }) => replay(game))).size > 1);
  if (disputed) throw new Error(`The libraries disagree after ${disputed.join(" ")}.`);
  for (let round = 0; round < ROUNDS; round++)
    for (const each of entrants) each.speeds.push(speedOf(each.replay, games));
  console.log(`${games.length} games, ${games.flat().length} moves; the median of ${ROUNDS} rounds`);
  const peers = entrants.filter(({ name }) => !name.startsWith("Board"));
  for (const entrant of entrants) {
    const speed = median(entrant.speeds);
    const ratios = peers.map((peer) => `, ${(speed / median(peer.speeds)).toFixed(1)} times ${peer.name}`);
    console.log(
      `${entrant.name}: ${Math.round(speed / 1000)}k moves/s${peers.includes(entrant) ? "" : ratios.join("")}`,
    );
  }
}

function endingOf(chess: Chess): Ending["reason"] | undefined {
  if (chess.isCheckmate()) return "checkmate";
  if (chess.isStalemate()) return "stalemate";
  if (chess.isInsufficientMaterial()) return "insufficient-material";
  if (chess.isThreefoldRepetition()) return "threefold-repetition";
  return chess.isDrawByFiftyMoves() ? "fifty-moves" : undefined;
}

const SQUARES: readonly string[] = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** Whether the board finds one move or several in a text. */
function finds(board: Board, text: string): boolean {
  try {
    return board.uci(text) !== "";
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return error.details.reason === "ambiguous";
  }
}

/** Whether a kind of piece can be sent to just those squares that chess.js's list has for it. */
function refusesTheRest(board: Board, written: readonly string[], letter: string): boolean {
  const targets = written.filter((move) => move.startsWith(letter)).map((move) => move.replace(/[+#]/, "").slice(-2));
  return SQUARES.every((square) => finds(board, letter + square) === targets.includes(square));
}

/** The names of the things in which the two differ. `written` is chess.js's list of moves. */
function differences(board: Board, chess: Chess, written: readonly string[], random: Random): string[] {
  const legal = board.legalMoves();
  const ours = SQUARES.map((square) => board.pieceAt(square)).map(
    (piece) => piece && piece.color.charAt(0) + (piece.role === "knight" ? "n" : piece.role.charAt(0)),
  );
  const theirs = chess.board().flatMap((rank) => rank.map((piece) => piece && piece.color + piece.type));
  const agreements = {
    fen: board.fen === chess.fen(),
    pieces: ours.join() === theirs.join(),
    ending: board.ending?.reason === endingOf(chess),
    writing: String(legal.map((move) => board.san(move)).sort()) === String(written.toSorted()),
    reading: written.every((move) => board.san(board.uci(move)) === move),
    refusing: refusesTheRest(board, written, pick(random, [..."NBRQK"])),
  };
  return Object.entries(agreements).flatMap(([name, agrees]) => (agrees ? [] : name));
}

/** Random games, each played to its end. */
function compareRules(positions: number, random: Random): void {
  const failures: string[] = [];
  const endings = new Map<string, number>();
  let [board, chess, moves] = [new Board(), new Chess(), 0];
  for (let seen = 0; seen < positions; seen++) {
    const written = chess.moves();
    moves += written.length;
    failures.push(...differences(board, chess, written, random).map((name) => `${name} in ${chess.fen()}`));
    const ending = endingOf(chess);
    if (ending) {
      endings.set(ending, (endings.get(ending) ?? 0) + 1);
      [board, chess] = [new Board(), new Chess()];
    } else board = board.play(chess.move(pick(random, written)).san);
  }
  console.log(
    `${positions} positions with ${moves} moves. Endings: ${[...endings].map((each) => each.join(" ")).join(", ")}`,
  );
  printFailures(failures);
}

await program
  .description("Times core's Board at replaying games beside chess.js and chessops, and checks it against chess.js")
  .argument("[files...]", "PGN files, whose games from the standard start are timed")
  .option("--chessops <folder>", "a folder in which chessops is installed")
  .option("--positions <count>", "random positions to compare with chess.js", whole, 100_000)
  .action(async (files: string[], flags: { chessops?: string; positions: number }) => {
    console.log(describeMachine());
    const replays = { ...REPLAYS, ...(flags.chessops && { chessops: await chessops(flags.chessops) }) };
    const games = files.flatMap(gamesOf);
    if (games.length > 0) compareSpeed(games, replays);
    else if (files.length > 0) program.error("These files hold no game from the standard start.");
    if (flags.positions > 0) compareRules(flags.positions, seeded(1));
  })
  .parseAsync();
