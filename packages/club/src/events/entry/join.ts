import { ClubError } from "../../errors.js";
import type { ClubPlayer } from "../../members/model.js";
import { searchName } from "../../members/names.js";
import { ensureOwnPlayer, playersOfAccount } from "../../members/players.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change, read } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { moveMatchesOn } from "../matches/advance.js";
import type { Board } from "../model/board.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { isLeague } from "../model/settings.js";
import { rulesBrokenBy } from "../rounds/by-hand.js";
import { arrange } from "../sections/arrange.js";
import { findPlaced, ratingsForSections, sectionFor } from "../sections/place.js";
import { boardsOfEntry } from "../store/boards.js";
import { entriesOf, entriesOfAccount, type OwnRequest, resolveOwnEntry, saveEntries } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { announce } from "../store/notices.js";
import { loadAnySection, loadOwnEvent } from "../store/sections.js";
import { type Admission, admit, byeHolder, entryFor, isRoundYoung } from "./admit.js";
import { findTwins } from "./twins.js";

export interface Joined extends Admission {
  readonly event: ClubEvent;
  /** The player with the bye, who has been asked to play the latecomer now. */
  readonly asked: Entry | undefined;
}

async function ownPlayer(tx: Change, actor: Actor, typed: string | undefined): Promise<ClubPlayer> {
  const players = await playersOfAccount(tx, actor.accountId);
  const named = players.filter(({ id, name }) => typed && (id === typed || searchName(name) === searchName(typed)));
  if (named.length > 1) throw new ClubError("which-player", { names: named.map(({ name }) => name) });
  if (named[0]) return named[0];
  if (typed && typed !== actor.accountId) throw new ClubError("not-your-player", {});
  return ensureOwnPlayer(tx, actor);
}

/** Signs up, enters late or comes back, whichever applies. */
export async function joinEvent(services: Services, actor: Actor, { eventId, player }: OwnRequest): Promise<Joined> {
  const ratings = await ratingsForSections(services, actor, eventId);
  return change(services, actor, async (tx) => {
    const [given, joining] = [await loadAnySection(tx, eventId, LIVE), await ownPlayer(tx, actor, player)];
    const event = await sectionFor(tx, given, joining, ratings);
    const entry = await entryFor(tx, event, joining);
    entry.checkedIn ||= event.checkinOpen;
    const joined = await enter(tx, event, entry);
    if (!event.section?.isQuad) return joined;
    const { sections } = await arrange(tx, event, ratings);
    return { ...joined, ...(await findPlaced(tx, sections, joining.id)) };
  });
}

export async function enter(tx: Change, event: ClubEvent, entry: Entry): Promise<Joined> {
  const admission = await admit(tx, event, entry, "member");
  const idle = admission.outcome === "late" && (await isRoundYoung(tx, event)) && (await byeHolder(tx, event));
  const clashes = idle ? await rulesBrokenBy(tx, event, { round: event.round, white: idle.id, black: entry.id }) : [];
  const isTwin = idle && (await findTwins(tx, event)).some(({ member }) => member.id === entry.id);
  const holder = clashes.length === 0 && !isTwin && idle;
  if (holder) await announce(tx, event, { kind: "latecomer", round: event.round, entryId: entry.id });
  await commitEvent(tx, event);
  // At once, so that the answer can say whether they are back in a cup.
  if (admission.outcome === "returned") await moveMatchesOn(tx, event);
  return { ...admission, event, asked: holder || undefined };
}

export interface Withdrawal {
  readonly event: ClubEvent;
  readonly entry: Entry;
  /** The player's game in the current round, which still needs a result. */
  readonly openBoard: Board | undefined;
}

export async function withdraw(
  tx: Change,
  event: ClubEvent,
  entry: Entry,
  action: "entry-withdrawn" | "entry-departed",
): Promise<Withdrawal> {
  if (entry.status !== "withdrawn") {
    entry.status = "withdrawn";
    entry.checkedIn = false;
    await saveEntries(tx, event.id, [entry]);
    await tx.log(action, event.id, { entryId: entry.id });
    await commitEvent(tx, event);
  }
  const boards = await boardsOfEntry(tx, entry.id);
  const openBoard = boards.find(({ round, whiteResult }) => round === event.round && whiteResult === "pending");
  return { event, entry, openBoard };
}

export function leaveEvent(services: Services, actor: Actor, { eventId, player }: OwnRequest): Promise<Withdrawal> {
  return change(services, actor, async (tx) => {
    const event = await loadOwnEvent(tx, actor, { eventId, player }, LIVE);
    return withdraw(tx, event, await resolveOwnEntry(tx, event, actor, player), "entry-withdrawn");
  });
}

/** The accounts to look for in the server before a round. Only a league lasts long enough for members to drift away. */
export function accountsToVerify(services: Services, scope: Scope, eventId: string): Promise<string[]> {
  return read(services, scope, async (view) => {
    if (!isLeague((await loadEvent(view, eventId)).settings)) return [];
    const playing = (await entriesOf(view, eventId)).filter(({ status, own }) => status === "active" && own);
    return playing.flatMap(({ accountId }) => accountId ?? []);
  });
}

/** Leaves the players of an account that has left the server out of the coming rounds. */
export function noteDeparture(services: Services, scope: Scope, eventId: string, accountId: string): Promise<void> {
  return change(services, { clubId: scope.clubId }, async (tx) => {
    const event = await loadEvent(tx, eventId);
    if (!LIVE.includes(event.state)) return;
    for (const entry of await entriesOfAccount(tx, eventId, accountId))
      await withdraw(tx, event, entry, "entry-departed");
  });
}
