import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import { type Attendance, takeAttendance } from "../events/entry/checkin.js";
import { eventFormat } from "../events/formats/index.js";
import type { Board } from "../events/model/board.js";
import type { ClubEvent, Entry } from "../events/model/event.js";
import { codeOf, type ResultCode } from "../events/model/results.js";
import { type Ruled, setResult } from "../events/results/rulings.js";
import { boardsOfRound, findBoard, openBoards } from "../events/store/boards.js";
import { byesOf } from "../events/store/byes.js";
import { entriesOf, findEntry } from "../events/store/entries.js";
import { loadEvent, sectionsOf } from "../events/store/events.js";
import type { Actor, Scope, Services } from "../services.js";
import { read, type View } from "../transaction.js";

// What the director's page shows and does. Its link is for one event, so each change is held to that event's hall.

export interface HallBoard extends Board {
  /** Undefined for a result that only a file can bring. */
  readonly score: ResultCode | undefined;
}

/** One of the events that are played together: a section, or all of an event that has none. */
export interface HallPart {
  readonly event: ClubEvent;
  readonly entries: readonly Entry[];
  /** The entries that will sit out the next round. */
  readonly away: readonly string[];
  readonly hasNextRound: boolean;
  readonly round: number;
  readonly roundInPlay: number;
  readonly boards: readonly HallBoard[];
}

export interface Hall {
  readonly event: ClubEvent;
  readonly parts: readonly HallPart[];
}

async function eventsInHall(view: View, eventId: string): Promise<ClubEvent[]> {
  return sectionsOf(view, await loadEvent(view, eventId));
}

/** Whether there is a round to take a register for. */
function hasNextRound({ state, round, settings }: ClubEvent): boolean {
  return state === "open" || (state === "running" && round < settings.rounds);
}

/** The latest, but in a cup, whose later rounds begin early, the first that has a game going on. */
async function roundInPlay(view: View, event: ClubEvent): Promise<number> {
  const open = eventFormat(event.settings).bracket ? await openBoards(view, event) : [];
  return Math.min(event.round, ...open.map(({ round }) => round));
}

/** Without `round`, each part shows its latest. */
export function getHall(services: Services, actor: Actor, eventId: string, round?: number): Promise<Hall> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const parts: HallPart[] = [];
    for (const event of await eventsInHall(view, eventId)) {
      const shown = round ?? event.round;
      const published =
        shown <= event.round && event.state !== "canceled" ? await boardsOfRound(view, event.id, shown) : [];
      const boards = published.map((board) => ({ ...board, score: codeOf(board) }));
      const byes = await byesOf(view, { event_id: event.id, round: event.round + 1 });
      const away = byes.filter(({ source }) => source !== "pairing").map(({ entryId }) => entryId);
      parts.push({
        event,
        entries: await entriesOf(view, event.id),
        away,
        hasNextRound: hasNextRound(event),
        round: shown,
        roundInPlay: await roundInPlay(view, event),
        boards,
      });
    }
    return { event: await loadEvent(view, eventId), parts };
  });
}

export interface HallResult {
  readonly boardId: string;
  /** The entry that the page showed with White, and the result that it showed. */
  readonly white: string;
  readonly from: ResultCode | undefined;
  readonly score: ResultCode;
}

export async function setHallResult(
  services: Services,
  actor: Actor,
  eventId: string,
  { boardId, white, from, score }: HallResult,
): Promise<Ruled> {
  await read(services, actor, async (view) => {
    requireDirector(view, actor);
    const board = (await findBoard(view, boardId))?.board;
    const isInHall = (await eventsInHall(view, eventId)).some(({ id }) => id === board?.eventId);
    if (!isInHall || board?.white !== white) throw new ClubError("pairing-gone", {});
  });
  return setResult(services, actor, { boardId, score, ...(from && { from }) });
}

export interface HallAttendance {
  /** An entry, or `everybody`. */
  readonly who: string;
  /** The round that the page's register was for. */
  readonly round: number;
  readonly present: boolean;
}

/** The ids whose commits change what the page shows. */
export function hallSubjects(services: Services, scope: Scope, eventId: string): Promise<string[]> {
  return read(services, scope, async (view) => (await eventsInHall(view, eventId)).map(({ id }) => id));
}

export async function setHallAttendance(
  services: Services,
  actor: Actor,
  eventId: string,
  { who, round, present }: HallAttendance,
): Promise<void> {
  const calls = await read(services, actor, async (view) => {
    requireDirector(view, actor);
    const events = (await eventsInHall(view, eventId)).filter((each) => each.round + 1 === round && hasNextRound(each));
    if (who === "everybody") return events.map(({ id }): Attendance => ({ eventId: id, players: who, present, round }));
    for (const { id } of events) {
      if (!(await findEntry(view, id, who))) continue;
      // The first tap opens check-in for the whole hall, so that an unticked name means the same in every section.
      const unopened = events.filter((other) => other.id !== id && other.state === "open" && !other.checkinOpen);
      return [id, ...unopened.map((other) => other.id)].map(
        (each): Attendance => ({ eventId: each, players: each === id ? [who] : [], present, round }),
      );
    }
    return [];
  });
  if (calls.length === 0) throw new ClubError("pairing-gone", {});
  for (const attendance of calls) await takeAttendance(services, actor, attendance);
}
