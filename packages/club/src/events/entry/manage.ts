import { couldBeSame } from "@rookery/roster";
import { isUnfinished } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { markDistinct, setAccount } from "../../members/accounts.js";
import type { ClubPlayer } from "../../members/model.js";
import { searchName } from "../../members/names.js";
import {
  checkRating,
  createPlayer,
  findOwnPlayer,
  playersById,
  playersNamed,
  setStartRating,
} from "../../members/players.js";
import { currentRatings } from "../../ratings/current.js";
import { hasRatingFacts } from "../../ratings/facts.js";
import { mainRating } from "../../ratings/model.js";
import type { Actor, Services } from "../../services.js";
import type { Change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { moveMatchesOn } from "../matches/advance.js";
import { opponentOf, resultFor } from "../model/board.js";
import { type ClubEvent, type Entry, LIVE, STARTED } from "../model/event.js";
import { giveRating, seedingOf } from "../model/ratings.js";
import { RESULT_BY_CODE } from "../model/results.js";
import type { Ratings } from "../model/seeding.js";
import { recordResult } from "../results/record.js";
import { bringHere, ratingsForSections, sectionFor } from "../sections/place.js";
import { boardsOfEntry } from "../store/boards.js";
import { entryOfPlayer, resolveEntry } from "../store/entries.js";
import { sectionsOf } from "../store/events.js";
import { entriesOfAll } from "../store/sections.js";
import { type Admission, admit, byeHolder, entryFor } from "./admit.js";
import { type Withdrawal, withdraw } from "./join.js";

/** Whom a director means to enter. */
export interface Newcomer {
  /** A club player's id, or a name. */
  readonly name: string;
  readonly rating?: number | undefined;
  /** The player's own account, or with `guardian` one that acts for them. */
  readonly accountId?: string | undefined;
  /** What that member is called in the server. */
  readonly accountName?: string | undefined;
  /** Left out, the account is the player's own if the two have one name. Otherwise the director is asked. */
  readonly guardian?: boolean | undefined;
  /** Makes a new record although the club has one with that name. */
  readonly namesake?: boolean | undefined;
  /** Whether a player who is new to the club stays off its leaderboards. */
  readonly guest?: boolean | undefined;
}

async function namedPlayer(
  tx: Change,
  eventId: string,
  { name, accountId, namesake }: Newcomer,
): Promise<ClubPlayer | undefined> {
  const byId = (await playersById(tx, [name])).get(name);
  if (byId?.erased) throw new ClubError("unknown-player", { typed: name });
  if (byId || namesake) return byId;
  const named = await playersNamed(tx, name);
  const linked = named.filter((each) => each.accountId === accountId);
  const free = named.filter((each) => !accountId || each.accountId === null);
  const [player, ...others] = linked.length > 0 ? linked : free;
  if (others.length > 0) throw new ClubError("name-in-use", { eventId, name, count: others.length + 1 });
  return player;
}

/** Asks the director if a member is given under another name: they may be that player, or a guardian. */
async function knownPlayer(tx: Change, eventId: string, input: Newcomer): Promise<ClubPlayer | undefined> {
  const { name, accountId, accountName, guardian, namesake } = input;
  const player = await namedPlayer(tx, eventId, input);
  const own = accountId ? await findOwnPlayer(tx, accountId) : undefined;
  // A child may have the name of the parent who acts for them.
  if (guardian) return player?.id === own?.id && name !== own?.id ? undefined : player;
  const ownName = own?.name ?? accountName;
  if (!accountId || ownName === undefined || player?.accountId === accountId) return player;
  const isOtherName = (own && namesake) || searchName(player?.name ?? name) !== searchName(ownName);
  if (isOtherName && guardian === undefined)
    throw new ClubError("whose-account", { accountId, ownName, name: player?.name ?? name });
  return player ?? own;
}

async function link(
  tx: Change,
  player: ClubPlayer,
  accountId: string,
  guardian: boolean | undefined,
): Promise<ClubPlayer> {
  const own = guardian === undefined && player.accountId === accountId ? player.own : !guardian;
  if (player.accountId === accountId && player.own === own) return player;
  if (player.accountId !== null && player.accountId !== accountId) throw new ClubError("record-taken", {});
  const existing = own && (await findOwnPlayer(tx, accountId));
  if (existing) throw new ClubError("account-has-record", { keptId: player.id, duplicateId: existing.id });
  await setAccount(tx, player.id, { accountId, own });
  return { ...player, accountId, own };
}

/** A typed name with a rating far from that record's is more likely somebody else. */
async function checkStrength(
  tx: Change,
  event: ClubEvent,
  known: ClubPlayer,
  input: Newcomer,
  ratings: Ratings,
): Promise<void> {
  const isSure = input.name === known.id || known.accountId === input.accountId;
  const currentRating = mainRating(ratings.get(known.id)) ?? known.startRating;
  if (isSure || currentRating === null || (await entryOfPlayer(tx, event.id, known.id))) return;
  const { name, startRating } = known;
  if (!couldBeSame({ name, rating: input.rating }, { name, rating: startRating, currentRating }))
    throw new ClubError("other-strength", { name, rating: currentRating });
}

/** Finds or makes the record of the player whom a director names, and links the account. `known`: it was found. */
export async function findOrCreatePlayer(
  tx: Change,
  event: ClubEvent,
  input: Newcomer,
  ratings: Ratings,
): Promise<{ readonly player: ClubPlayer; readonly known: ClubPlayer | undefined }> {
  const { name, rating = null, accountId, guardian, namesake, guest = false } = input;
  const known = await knownPlayer(tx, event.id, input);
  if (known) await checkStrength(tx, event, known, input, ratings);
  const found = known ?? (await createPlayer(tx, { name, rating, guest }));
  const player = accountId ? await link(tx, found, accountId, guardian) : found;
  for (const other of namesake && !known ? await playersNamed(tx, name) : []) {
    if (other.own !== player.own) await markDistinct(tx, [player, other], event.channelId);
  }
  return { player, known };
}

export interface Addition extends Newcomer {
  readonly eventId: string;
  /** The player goes to the section that they belong to, and not to this very one. */
  readonly anySection?: boolean | undefined;
  /** 0 takes a fixed table away. */
  readonly table?: number | undefined;
  readonly house?: boolean | undefined;
}

export interface Added extends Admission {
  readonly event: ClubEvent;
  /** Whether the club had a record of the player. */
  readonly known: boolean;
  /** Who could give up the bye to play them now. */
  readonly byeHolder: Entry | undefined;
}

async function checkTable(tx: Change, entry: Entry, event: ClubEvent, table: number): Promise<number | null> {
  const entries = (await entriesOfAll(tx, await sectionsOf(tx, event))).map((each) => each.entry);
  const holder = entries.find((other) => other.table === table && other.id !== entry.id && other.status === "active");
  if (holder) throw new ClubError("table-taken", { table, name: holder.name });
  return table || null;
}

/** Enters a club player or a newcomer, brings one back, or changes their rating, table or house status. */
export async function addEntry(services: Services, actor: Actor, input: Addition): Promise<Added> {
  const { eventId, rating, table, house } = input;
  const ratings: Ratings = await (rating === undefined
    ? ratingsForSections(services, actor, eventId)
    : currentRatings(services, actor));
  return asDirector(services, actor, eventId, LIVE, async (tx, given) => {
    const { player, known } = await findOrCreatePlayer(tx, given, input, ratings);
    const event = input.anySection ? await sectionFor(tx, given, player, ratings, rating) : given;
    await bringHere(tx, event, player.id);
    const entry = await entryFor(tx, event, player);
    if (event.section && !input.anySection) entry.placedBy = "director";
    // A newcomer's rating is their starting one in the club, which an event by official ratings would not report.
    if (rating !== undefined && (known || seedingOf(event.settings) !== "club"))
      giveRating(event, entry, checkRating(rating));
    if (known?.startRating === null && rating !== undefined && !(await hasRatingFacts(tx, known.id))) {
      await setStartRating(tx, known.id, rating, false);
    }
    if (table !== undefined) entry.table = await checkTable(tx, entry, event, table);
    entry.house = house ?? entry.house;
    entry.checkedIn ||= event.checkinOpen;
    const admission = await admit(tx, event, entry, "director");
    if ([known && rating, table, house].some((value) => value !== undefined)) {
      await tx.log("entry-changed", event.id, { entryId: entry.id, rating, table, house });
    }
    await commitEvent(tx, event);
    if (admission.outcome === "returned") await moveMatchesOn(tx, event);
    const isFree = !(await boardsOfEntry(tx, entry.id)).some(({ round }) => round === event.round);
    const holder = isFree ? await byeHolder(tx, event) : undefined;
    return { ...admission, event, known: known !== undefined, byeHolder: holder?.id === entry.id ? undefined : holder };
  });
}

export interface Removal {
  readonly eventId: string;
  readonly player: string;
  /** Also turns all the player's games into unrated forfeits, as after cheating. */
  readonly annul?: boolean | undefined;
}

export function removeEntry(
  services: Services,
  actor: Actor,
  { eventId, player, annul }: Removal,
): Promise<Withdrawal & { readonly annulled: number; readonly byeHolder: Entry | undefined }> {
  return asDirector(services, actor, eventId, annul ? STARTED : LIVE, async (tx, event) => {
    const entry = await resolveEntry(tx, event, player);
    let annulled = 0;
    for (const board of annul ? await boardsOfEntry(tx, entry.id) : []) {
      const own = resultFor(board, entry.id);
      if (board.round > event.round || own === "forfeit-loss") continue;
      const other = resultFor(board, opponentOf(board, entry.id));
      const score = other === "forfeit-loss" ? "--" : board.white === entry.id ? "-+" : "+-";
      await recordResult(tx, event, board, RESULT_BY_CODE[score], { by: "director", reason: "annulled" });
      if (!isUnfinished(own)) annulled++;
    }
    const withdrawal = await withdraw(tx, event, entry, "entry-withdrawn");
    return { ...withdrawal, annulled, byeHolder: await byeHolder(tx, event) };
  });
}
