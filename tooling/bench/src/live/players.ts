import { setTimeout as sleep } from "node:timers/promises";
import { Board } from "@rookery/core/board";
import type { RawData } from "ws";
import type { Page } from "./pages.js";

/** The games of a round begin, and so end, within this long. */
const SPREAD_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 30_000;

/** What is read of the server's messages. */
interface Heard {
  readonly type: string;
  readonly id?: string;
  readonly code?: string;
  readonly version?: number;
  readonly state?: string;
  readonly details?: { readonly side: string };
}

export interface Table {
  readonly gameId: string;
  readonly white: Page;
  readonly black: Page;
}

/** Random moves that do not end the game. */
export function randomGame(plies: number): string[] {
  for (;;) {
    const moves: string[] = [];
    let board = new Board();
    while (moves.length < plies && !board.ending) {
      const legal = board.legalMoves();
      const move = legal[Math.floor(Math.random() * legal.length)] ?? "";
      moves.push(move);
      board = board.play(move);
    }
    if (!board.ending) return moves;
  }
}

/** The first message about the game that passes the check, from now on. A refusal fails it. */
function hear({ socket }: Page, gameId: string, check: (message: Heard) => boolean): Promise<Heard> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Nothing more came of game ${gameId}.`)), PATIENCE_MILLISECONDS);
    socket.on("message", function listen(data: RawData): void {
      const message: Heard = JSON.parse(String(data));
      if (message.type === "refused") reject(new Error(`A player of game ${gameId} was refused with ${message.code}.`));
      else if (message.id === gameId && check(message)) resolve(message);
      else return;
      clearTimeout(timer);
      socket.off("message", listen);
    });
  });
}

/** Waits until the player's page names another game than those in `played`, and follows that. */
async function openGame(page: Page, played: ReadonlySet<string>): Promise<Heard> {
  for (;;) {
    const [, game] = /<main data-game="(\w+)"/.exec((await page.changed())()) ?? [];
    if (!game || played.has(game)) continue;
    page.send({ type: "follow", game });
    return hear(page, game, ({ details }) => details !== undefined);
  }
}

/** Has every player open their game of a new round. */
export async function sitDown(players: readonly Page[], played: ReadonlySet<string>): Promise<Table[]> {
  const games = await Promise.all(players.map((page) => openGame(page, played)));
  return games.flatMap(({ id = "", details }, index) => {
    const [white, black] = [players[index], players[games.findIndex((game, at) => game.id === id && at !== index)]];
    return details?.side === "white" && white && black ? { gameId: id, white, black } : [];
  });
}

/** Plays a move every `pace` milliseconds, adds the time of each to `samples`, and ends with a resignation. */
export async function play(table: Table, moves: readonly string[], pace: number, samples: number[]): Promise<void> {
  const { gameId: game, white, black } = table;
  const begin = performance.now() + Math.random() * SPREAD_MILLISECONDS;
  let shownAt = performance.now();
  for (const [version, move] of moves.entries()) {
    // By the timetable, so that a slow server is not given fewer moves.
    await sleep(Math.max(0, begin + version * pace - performance.now()));
    const [mover, opponent] = version % 2 === 0 ? [white, black] : [black, white];
    const sentAt = performance.now();
    mover.send({ type: "move", game, version, move, thought: Math.round(sentAt - shownAt) });
    const isNews = (message: Heard): boolean => message.version === version + 1;
    await Promise.all([
      hear(opponent, game, isNews).then(() => samples.push(performance.now() - sentAt)),
      hear(mover, game, isNews),
    ]);
    shownAt = performance.now();
  }
  const loser = Math.random() < 0.5 ? white : black;
  loser.send({ type: "resign", game });
  await hear(loser, game, ({ state }) => state === "over");
}
