import { setTimeout as sleep } from "node:timers/promises";
import { START_FEN } from "@rookery/notation";
import type { Channel, Member, Message, Reply } from "@rookery/sandbox";

/** Milliseconds, and what went wrong. */
export interface Samples {
  readonly acknowledged: number[];
  readonly engineMoves: number[];
  readonly reviews: number[];
  readonly failures: string[];
}

const PATIENCE = { timeoutMs: 60_000 } as const;

function anyOf<Item>(items: readonly Item[]): Item {
  const item = items[Math.floor(Math.random() * items.length)];
  if (item === undefined) throw new Error("There was nothing to choose from.");
  return item;
}

function anyOption({ selects: [menu] }: Message | Reply): string {
  return anyOf(menu && "options" in menu ? menu.options : []).value;
}

export function isBoard(message: Message): boolean {
  return !message.private && message.files.length > 0;
}

/** The game's version, from the piece menu's id; a finished game has no menu. */
function versionOf(board: Message): number {
  return Number(board.selects[0]?.custom_id.split(":")[3] ?? Number.POSITIVE_INFINITY);
}

/** Makes any legal move, by menus or, one time in four, by completion and `/move`. Gives false if the game is over. */
export async function makeMove(
  member: Member,
  thread: Channel,
  samples: Pick<Samples, "acknowledged" | "engineMoves">,
): Promise<boolean> {
  const board = await thread.waitFor(isBoard, PATIENCE);
  if (board.selects.length === 0) return false;
  const here = member.in(thread);
  const noted = (reply: Reply): Reply => {
    samples.acknowledged.push(reply.acknowledgedMs);
    return reply;
  };

  let movedAt = performance.now();
  if (Math.random() < 0.25) {
    const choices = await here.complete("move", "move", "");
    samples.acknowledged.push(performance.now() - movedAt);
    movedAt = performance.now();
    noted(await here.command("move", { move: anyOf(choices).value }));
  } else {
    const picker = noted(await here.select(board, anyOption(board), PATIENCE));
    const square = picker.buttons.length > 0 ? anyOf(picker.labels) : anyOption(picker);
    movedAt = performance.now();
    noted(await (picker.buttons.length > 0 ? here.click(picker, square) : here.select(picker, square)));
  }
  await thread.waitFor((message) => isBoard(message) && versionOf(message) >= versionOf(board) + 2, PATIENCE);
  samples.engineMoves.push(performance.now() - movedAt);
  return true;
}

/** One move a minute until `endAt`, starting after `delay`. */
export async function keepPlaying(
  member: Member,
  thread: Channel,
  { delay, endAt }: { delay: number; endAt: number },
  samples: Samples,
): Promise<void> {
  for (let next = performance.now() + delay; next < endAt; next += 60_000) {
    await sleep(Math.max(0, next - performance.now()));
    if (!(await makeMove(member, thread, samples))) return;
  }
}

let reviewsAsked = 0;

/** The game from another move number each time, since a stored review would take no work. */
export function unreviewed(pgn: string): { readonly name: string; readonly data: string } {
  return { name: "game.pgn", data: `[FEN "${START_FEN.replace(/1$/, String(++reviewsAsked))}"]\n${pgn}` };
}

/** Asks for one review after another, so that the pool is never without one. */
export async function keepReviewing(member: Member, pgn: string, endAt: number, samples: Samples): Promise<void> {
  while (performance.now() < endAt) {
    const askedAt = performance.now();
    const reply = await member.command("game review", { file: unreviewed(pgn) });
    samples.acknowledged.push(reply.acknowledgedMs);
    await reply.waitFor("accuracy", PATIENCE);
    samples.reviews.push(performance.now() - askedAt);
  }
}
