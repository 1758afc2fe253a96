import { DAY, SECOND } from "../clock.js";
import { findOwnPlayer, playersById } from "../members/players.js";
import { isSameSignature, signatureOf } from "../pages/signing.js";
import type { Actor, Scope, Services } from "../services.js";
import { read } from "../transaction.js";

const LINK_LIFE: number = DAY;

/** The version, club, player, expiry in seconds, and the signature over those. */
const TOKEN = /^(1\.(\d{1,20})\.([0-9a-z]{1,32})\.(\d{1,12}))\.([\w-]{22})$/;

/** Whoever holds a puzzle link solves as this player. */
export interface Solver extends Scope {
  readonly playerId: string;
}

/** The purpose keeps other links from passing for this one. The account ends it when its player changes hands. */
function signedText(claims: string, accountId: string): string {
  return `puzzle ${claims}.${accountId}`;
}

/** The member's key to the puzzle board in a browser. Undefined until they have been given a puzzle. */
export function puzzleToken(services: Services, actor: Actor): Promise<string | undefined> {
  return read(services, actor, async (view) => {
    const player = await findOwnPlayer(view, actor.accountId);
    const claims = [1, view.clubId, player?.id, Math.floor((view.now + LINK_LIFE) / SECOND)].join(".");
    const signature = player && (await signatureOf(view, signedText(claims, actor.accountId)));
    return signature && `${claims}.${signature}`;
  });
}

/** Undefined for a link that was altered, has expired, or is no longer its holder's. */
export async function solverOfToken(services: Services, token: string): Promise<Solver | undefined> {
  const [, claims = "", clubId = "", playerId = "", expiry, signature] = TOKEN.exec(token) ?? [];
  if (!signature || Number(expiry) * SECOND <= services.clock.now()) return undefined;
  const expected = await read(services, { clubId }, async (view) => {
    const accountId = (await playersById(view, [playerId])).get(playerId)?.accountId;
    return accountId ? signatureOf(view, signedText(claims, accountId)) : undefined;
  });
  return isSameSignature(expected, signature) ? { clubId, playerId } : undefined;
}
