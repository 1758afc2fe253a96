import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import type { Actor, Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { mergeRecords } from "./merge.js";
import type { ClubPlayer } from "./model.js";
import { findOwnPlayer, playersNamed, resolvePlayer, updatePlayer } from "./players.js";
import type { MemberTables } from "./tables.js";

export interface AccountLink {
  readonly accountId: string;
  /** False when the account only acts for the player, as a parent's does. */
  readonly own: boolean;
}

/** A guest who gets an account in the server has joined the club. */
export async function setAccount(tx: Change, playerId: string, link: AccountLink | null): Promise<void> {
  const account = { account_id: link?.accountId ?? null, own: link?.own ? 1 : 0 } as const;
  await updatePlayer(tx, playerId, { ...account, welcomed: 1, ...(link && { guest: 0 }) });
  await tx.log(link ? "account-linked" : "account-unlinked", playerId);
}

/** Lets an account act for a player, or with null lets none. */
export function linkAccount(
  services: Services,
  actor: Actor,
  typed: string,
  link: AccountLink | null,
): Promise<ClubPlayer> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, typed);
    const existing = link?.own ? await findOwnPlayer(tx, link.accountId) : undefined;
    if (existing && existing.id !== player.id) {
      if (player.own) throw new ClubError("both-linked", {});
      throw new ClubError("account-has-record", { keptId: player.id, duplicateId: existing.id });
    }
    await setAccount(tx, player.id, link);
    return player;
  });
}

export interface RecordClaim {
  readonly accountId: string;
  readonly player: ClubPlayer;
  /** Where the directors are asked: the staff channel, or else where the member was. */
  readonly channelId: string;
  readonly state: MemberTables["record_claims"]["state"];
}

async function loadClaim(view: View, claimId: string): Promise<RecordClaim | undefined> {
  const claims = view.db.selectFrom("record_claims").selectAll().where("club_id", "=", view.clubId);
  const row = await claims.where("id", "=", claimId).executeTakeFirst();
  if (!row) return undefined;
  const player = await resolvePlayer(view, row.player_id);
  return { accountId: row.account_id, player, channelId: row.channel_id, state: row.state };
}

async function insertClaim({ db }: Change, claim: Omit<MemberTables["record_claims"], "id">): Promise<string> {
  const row = { ...claim, id: newId() };
  await db.insertInto("record_claims").values(row).execute();
  return row.id;
}

export function findClaim(services: Services, scope: Scope, claimId: string): Promise<RecordClaim | undefined> {
  return read(services, scope, (view) => loadClaim(view, claimId));
}

/** A member says that a record of their name is theirs. A repeated claim does not notify the directors again. */
export function requestClaim(services: Services, actor: Actor, playerId: string, channelId: string): Promise<void> {
  return change(services, actor, async (tx) => {
    const player = (await playersNamed(tx, actor.name)).find(({ id }) => id === playerId);
    if (player?.accountId !== null) throw new ClubError("record-taken", {});
    const claim = { club_id: tx.clubId, account_id: actor.accountId, player_id: playerId };
    const claims = tx.db.selectFrom("record_claims").where((row) => row.and(claim));
    const earlier = await claims.select("state").executeTakeFirst();
    if (earlier?.state === "open") return;
    if (earlier) throw new ClubError("claim-settled", {});
    const id = await insertClaim(tx, { ...claim, channel_id: tx.settings.staffChannelId ?? channelId, state: "open" });
    await tx.log("record-claimed", playerId);
    await tx.notify(playerId, "record-claim", { claimId: id });
  });
}

/** Confirming may merge two records, for which `spareName` is as in `mergePlayers`. */
export function settleClaim(
  services: Services,
  actor: Actor,
  claimId: string,
  confirmed: boolean,
  spareName: string,
): Promise<RecordClaim> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const claim = await loadClaim(tx, claimId);
    if (claim?.state !== "open") throw new ClubError("claim-settled", {});
    const { player, accountId } = claim;
    if (confirmed && player.accountId !== accountId) {
      if (player.accountId !== null) throw new ClubError("record-taken", {});
      const duplicate = await findOwnPlayer(tx, accountId);
      await (duplicate
        ? mergeRecords(tx, { kept: player, duplicate }, spareName)
        : setAccount(tx, player.id, { accountId, own: true }));
    }
    const state = confirmed ? "confirmed" : "refused";
    await tx.db.updateTable("record_claims").set({ state }).where("id", "=", claimId).execute();
    await tx.log(`claim-${state}`, player.id);
    await tx.notify(player.id, "record-claim", { claimId });
    return { ...claim, state };
  });
}

/** Notes that a member is not the player of another record, as a refused claim does, so that nobody is asked again. */
export async function markDistinct(tx: Change, pair: readonly ClubPlayer[], channelId: string): Promise<void> {
  const [member, other] = [pair.find(({ own }) => own), pair.find(({ own }) => !own)];
  if (!member?.accountId || !other) throw new ClubError("record-taken", {});
  const claim = { club_id: tx.clubId, account_id: member.accountId, player_id: other.id };
  const claims = tx.db.updateTable("record_claims").where((row) => row.and(claim));
  const earlier = await claims.set({ state: "refused" }).returning("id").executeTakeFirst();
  if (earlier) await tx.notify(other.id, "record-claim", { claimId: earlier.id });
  else await insertClaim(tx, { ...claim, channel_id: channelId, state: "refused" });
  await tx.log("claim-refused", other.id);
}

/** A director says that a member and a listed player are two people. */
export function declareDistinct(
  services: Services,
  actor: Actor,
  playerIds: readonly [string, string],
  channelId: string,
): Promise<void> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    await markDistinct(tx, [await resolvePlayer(tx, playerIds[0]), await resolvePlayer(tx, playerIds[1])], channelId);
  });
}
