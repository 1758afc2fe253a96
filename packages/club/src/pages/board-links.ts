import { type Color, opposite } from "@rookery/notation";
import { DAY, SECOND } from "../clock.js";
import { type GameChoice, namedGame, requireOwnGame, requireSide, type Seat } from "../games/find.js";
import type { Game } from "../games/game.js";
import { rematchOf } from "../games/progress.js";
import { findGame, requireGame } from "../games/store.js";
import { summarize } from "../games/view.js";
import type { Actor, Services } from "../services.js";
import { change, read, type View } from "../transaction.js";
import { ensureSecret, isSameSignature, signatureOf } from "./signing.js";

const LINK_LIFE: number = DAY;

/** The version, club, game, side, expiry in seconds, and 132 bits of signature over those. */
const TOKEN = /^(1\.(\d{1,20})\.([0-9a-z]{1,32})\.(white|black)\.(\d{1,12}))\.([\w-]{22})$/;

export interface BoardLink {
  readonly token: string;
  readonly side: Color;
  readonly expiresAt: number;
}

/** The account is signed though not shown, so a link dies when its player is given to another account. */
async function sign(view: View, claims: string, game: Game, side: Color): Promise<string | undefined> {
  const accountId = (await summarize(view, game))[side]?.accountId;
  return accountId ? signatureOf(view, `${claims}.${accountId}`) : undefined;
}

async function tokenFor(view: View, game: Game, side: Color, expiresAt: number): Promise<string> {
  const claims = [1, view.clubId, game.id, side, expiresAt / SECOND].join(".");
  return `${claims}.${await sign(view, claims, game, side)}`;
}

/** One who has sent a challenge may wait for the answer at the board. */
async function ownOpenGame(view: View, actor: Actor, choice: GameChoice): Promise<{ game: Game; side: Color }> {
  const game = await namedGame(view, actor, choice);
  if (game?.phase !== "offered") return requireOwnGame(view, actor, choice);
  const side = await requireSide(view, actor, game);
  return side === game.challenger ? { game, side } : requireOwnGame(view, actor, choice);
}

/** A link for the member's own side of a game. */
export function issueBoardLink(services: Services, actor: Actor, choice: GameChoice): Promise<BoardLink> {
  return change(services, actor, async (tx) => {
    const { game, side } = await ownOpenGame(tx, actor, choice);
    await ensureSecret(tx);
    const expiresAt = Math.floor((tx.now + LINK_LIFE) / SECOND) * SECOND;
    return { token: await tokenFor(tx, game, side, expiresAt), side, expiresAt };
  });
}

/** In a link that `seatOfLink` has accepted. */
export function expiryOfLink(token: string): number {
  return Number(TOKEN.exec(token)?.[5]) * SECOND;
}

/** The holder's link to the rematch of a link's game. It expires when that link does. */
export async function linkToRematch(
  services: Services,
  token: string,
): Promise<{ token: string; gameId: string } | undefined> {
  const seat = await seatOfLink(services, token);
  if (!seat) return undefined;
  return read(services, seat, async (view) => {
    const game = await rematchOf(view, await requireGame(view, seat.gameId));
    return game && { token: await tokenFor(view, game, opposite(seat.side), expiryOfLink(token)), gameId: game.id };
  });
}

/** Undefined for a link that was altered, has expired, or is no longer its holder's. */
export async function seatOfLink(services: Services, token: string): Promise<Seat | undefined> {
  const [, claims = "", clubId = "", gameId = "", sideName, expiry, signature] = TOKEN.exec(token) ?? [];
  if (!signature || Number(expiry) * SECOND <= services.clock.now()) return undefined;
  const seat: Seat = { clubId, gameId, side: sideName === "white" ? "white" : "black" };
  const expected = await read(services, seat, async (view) => {
    const game = await findGame(view, gameId);
    return game && sign(view, claims, game, seat.side);
  });
  return isSameSignature(expected, signature) ? seat : undefined;
}
