import { DAY, SECOND } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { readLog } from "../../log.js";
import { hasRatingFacts } from "../../ratings/facts.js";
import type { Actor, Services } from "../../services.js";
import { readJson, writeJson } from "../../storage/json.js";
import { type Change, change, read, type View } from "../../transaction.js";
import { type LichessProof as Proof, lichessProofSchema as proofSchema } from "../model.js";
import { ensureOwnPlayer, findOwnPlayer, playersById, RATING_RANGE, setStartRating, updatePlayer } from "../players.js";
import { CHESS_COM } from "./chess-com.js";
import { LICHESS } from "./lichess.js";
import type { Site, SiteAccount, SiteKey } from "./site.js";

const SITES: Readonly<Record<SiteKey, Site>> = { lichess: LICHESS, chesscom: CHESS_COM };

/** All clubs share one line to each site, and its rate limit. */
const BETWEEN_CHECKS: number = 5 * SECOND;

async function openProof({ db, now }: View, site: SiteKey, playerId: string): Promise<Proof | undefined> {
  const row = await db.selectFrom("players").selectAll().where("id", "=", playerId).executeTakeFirst();
  const stored = row?.[`${site}_proof`];
  const proof = stored && readJson(proofSchema, stored);
  return proof && now < proof.madeAt + DAY ? proof : undefined;
}

async function saveProof(tx: Change, site: SiteKey, playerId: string, proof: Proof): Promise<Proof> {
  await updatePlayer(tx, playerId, { [`${site}_proof`]: writeJson(proofSchema, proof) });
  return proof;
}

async function setName(tx: Change, site: SiteKey, playerId: string, name: string | null): Promise<void> {
  await updatePlayer(tx, playerId, { [`${site}_name`]: name, [`${site}_proof`]: null });
  await tx.log(`${site}-${name ? "linked" : "unlinked"}`, playerId);
  await SITES[site].linkChanged?.(tx, playerId);
}

/** The member's name on each site, or null. */
export function linkedNames(services: Services, actor: Actor): Promise<Record<SiteKey, string | null>> {
  return read(services, actor, async ({ db, clubId }) => {
    const own = { club_id: clubId, account_id: actor.accountId, own: 1 } as const;
    const names = db.selectFrom("players").select(["lichess_name as lichess", "chesscom_name as chesscom"]);
    return (await names.where((row) => row.and(own)).executeTakeFirst()) ?? { lichess: null, chesscom: null };
  });
}

/** Gives the code that the member must put in that account's profile. It asks the site nothing. */
export async function beginLink(services: Services, actor: Actor, site: SiteKey, typed: string): Promise<Proof> {
  const name = await SITES[site].parseName(services, typed);
  return change(services, actor, async (tx) => {
    const { id } = await ensureOwnPlayer(tx, actor);
    const earlier = await openProof(tx, site, id);
    if (earlier?.name === name) return earlier;
    const code = `rookery-${newId().slice(0, 10)}`;
    return saveProof(tx, site, id, { name, code, madeAt: tx.now, checkedAt: earlier?.checkedAt ?? 0 });
  });
}

/** Starts a newcomer from their rating on a site. It replaces a guess, but never a director's word or a rated game. */
async function estimateFrom(tx: Change, site: SiteKey, playerId: string, account: SiteAccount): Promise<number | null> {
  await tx.log("site-ratings-read", playerId);
  const player = (await playersById(tx, [playerId])).get(playerId);
  const best = account.ratings.find(({ provisional }) => !provisional) ?? account.ratings[0];
  const isOpen = player && !player.erased && (player.startRating === null || player.estimated);
  if (!best || !isOpen || (await hasRatingFacts(tx, playerId))) return null;
  const guess = Math.round(best.rating) + SITES[site].ratingOffset;
  const rating = Math.min(RATING_RANGE.highest, Math.max(RATING_RANGE.lowest, guess));
  await setStartRating(tx, playerId, rating, true);
  return rating;
}

export interface Linked {
  readonly name: string;
  /** The starting rating that the account gave a newcomer. */
  readonly estimate: number | null;
}

/** Links the account if its profile shows the code, taking it from any other player who had it. */
export async function confirmLink(services: Services, actor: Actor, site: SiteKey): Promise<Linked> {
  const { playerId, proof } = await change(services, actor, async (tx) => {
    const player = await findOwnPlayer(tx, actor.accountId);
    const proof = player && (await openProof(tx, site, player.id));
    if (!proof) throw new ClubError("link-expired", {});
    if (tx.now < proof.checkedAt + BETWEEN_CHECKS) throw new ClubError("link-checked-just-now", {});
    return { playerId: player.id, proof: await saveProof(tx, site, player.id, { ...proof, checkedAt: tx.now }) };
  });
  const account = await SITES[site].account(services, proof.name);
  const { name } = account;
  if (!account.profile.toLowerCase().includes(proof.code))
    throw new ClubError("code-not-found", { site, name, code: proof.code });

  return change(services, actor, async (tx) => {
    if ((await openProof(tx, site, playerId))?.code !== proof.code) throw new ClubError("link-expired", {});
    const players = tx.db.selectFrom("players").select("id").where("club_id", "=", tx.clubId);
    const holders = players.where(({ eb, fn }) => eb(fn("lower", [`${site}_name`]), "=", proof.name));
    for (const { id } of await holders.where("id", "!=", playerId).execute()) await setName(tx, site, id, null);
    await setName(tx, site, playerId, name);
    return { name, estimate: await estimateFrom(tx, site, playerId, account) };
  });
}

export function unlink(services: Services, actor: Actor, site: SiteKey): Promise<void> {
  return change(services, actor, async (tx) => {
    const player = await findOwnPlayer(tx, actor.accountId);
    const players = tx.db.selectFrom("players").select("id").where(`${site}_name`, "is not", null);
    if (player && (await players.where("id", "=", player.id).executeTakeFirst()))
      await setName(tx, site, player.id, null);
  });
}

/** For an unrated member whose lichess link has not been read for its ratings. If lichess fails, it is left for next time. */
export async function estimateFromOldLink(services: Services, actor: Actor): Promise<number | null> {
  const player = await read(services, actor, async (view) => {
    const own = await findOwnPlayer(view, actor.accountId);
    if (!own?.lichessName || own.startRating !== null || (await hasRatingFacts(view, own.id))) return undefined;
    return (await readLog(view, own.id, ["site-ratings-read"], { limit: 1 })).length === 0 ? own : undefined;
  });
  if (!player?.lichessName) return null;
  try {
    const account = await LICHESS.account(services, player.lichessName);
    return await change(services, actor, (tx) => estimateFrom(tx, "lichess", player.id, account));
  } catch (error) {
    if (error instanceof ClubError) return null;
    throw error;
  }
}
