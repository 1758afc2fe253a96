import { isDeepStrictEqual } from "node:util";
import { defaultTiebreaks } from "@rookery/tiebreak";
import {
  type Adjustment,
  type BoardResult,
  type ByeKind,
  isUnfinished,
  type KeepApart,
  toTenths,
} from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { type LogRecord, readLog } from "../../log.js";
import type { View } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import { type Board, sidesOf } from "../model/board.js";
import { type ClubEvent, STARTED } from "../model/event.js";
import { EVENT_ACTIONS, type EventAction } from "../model/log.js";
import { reportedRatingOf } from "../model/ratings.js";
import { isSameResult, ratedScoreOf, resultOf } from "../model/results.js";
import { type EventSettings, MOST_ROUNDS, tournamentSystem } from "../model/settings.js";
import type { Snapshot } from "../model/tournament.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { eventsOfPlayer } from "../store/events.js";
import { type EventFile, knownTiebreaks } from "./file.js";

interface Values<Value> {
  readonly inEvent: Value;
  readonly inFile: Value;
}

/** One thing in which a file and its event differ. */
export type Divergence =
  | ({ readonly kind: "result"; readonly board: Board } & Values<BoardResult>)
  | ({ readonly kind: "bye"; readonly entryId: string; readonly round: number } & Values<ByeKind | null>)
  | ({ readonly kind: "points"; readonly entryId: string; readonly round: number } & Values<number>)
  | ({ readonly kind: "withdrawal"; readonly entryId: string } & Values<boolean>)
  | ({ readonly kind: "rating"; readonly entryId: string } & Values<number | null>)
  | {
      readonly kind: "setting";
      readonly setting: "rounds" | "scoring" | "tiebreaks";
      readonly inFile: Partial<EventSettings>;
    }
  | { readonly kind: "apart"; readonly group: KeepApart }
  | { readonly kind: "round"; readonly round: number; readonly boards: number }
  | { readonly kind: "rated-elsewhere"; readonly eventName: string };

export type Difference = Divergence & {
  /** Whether saving takes the file's value. */
  readonly applies: boolean;
  /** Set where the event's value may be the newer. It then stays, unless a director chooses this key. */
  readonly key: string | undefined;
};

interface Found {
  readonly divergence: Divergence;
  /** What the log calls a change of it. */
  readonly topic: string;
  /** Another program may simply have left this out. */
  readonly isMissing?: boolean;
  /** There is nothing to ask: the file's value is taken, or is not. */
  readonly settled?: boolean | undefined;
}

/** A round that both have must have the same boards. A result is never taken away. */
function results({ event, boards }: Snapshot, { tournament }: EventFile): Found[] {
  return tournament.rounds.slice(0, event.round).flatMap((played, index) => {
    const round = index + 1;
    const given = new Map(played.boards.map((board) => [board.white, board]));
    const halves = new Set(played.byes.filter(({ kind }) => kind === "half-bye").map(({ player }) => player));
    // Without its notes, a file has a draw without a game as two half-point byes.
    const own = boards.filter(
      (board) =>
        board.round === round &&
        !(board.whiteResult === "unplayed-draw" && sidesOf(board).every((id) => halves.has(id))),
    );
    if (own.length !== given.size) throw new ClubError("import-conflict", { round });
    return own.flatMap((board): Found[] => {
      const inFile = given.get(board.white);
      if (inFile?.black !== board.black) throw new ClubError("import-conflict", { round });
      if (isSameResult(board, inFile) || (inFile.whiteResult === "pending" && isUnfinished(board.whiteResult)))
        return [];
      return [
        {
          divergence: { kind: "result", board, inEvent: resultOf(board), inFile: resultOf(inFile) },
          topic: `result.${round}.${board.white}`,
          settled: isUnfinished(inFile.whiteResult) && !isUnfinished(board.whiteResult) ? false : undefined,
        },
      ];
    });
  });
}

/** The file's rounds up to `played` will be the event's. */
function byes(snapshot: Snapshot, { tournament, entries }: EventFile, played: number): Found[] {
  const { event, boards } = snapshot;
  if (eventFormat(event.round > 0 ? event.settings : tournament).refusesByes) return [];
  const rounds = tournament.rounds.map((round, index) => ({ ...round, number: index + 1 }));
  const given = [
    ...rounds.flatMap(({ byes, number }) => byes.map((bye) => ({ ...bye, round: number }))),
    ...tournament.requestedByes.filter(({ round }) => round > event.round),
  ];
  const ours = new Map(snapshot.byes.map((bye) => [`${bye.round}.${bye.entryId}`, bye.kind]));
  const theirs = new Map(given.map((bye) => [`${bye.round}.${bye.player}`, bye.kind]));
  const seats = [
    ...boards,
    ...rounds.slice(0, played).flatMap(({ boards, number }) => boards.map((board) => ({ ...board, round: number }))),
  ];
  const seated = new Set(seats.flatMap((board) => sidesOf(board).map((id) => `${board.round}.${id}`)));
  const listed = new Map(entries.map((entry) => [entry.id, entry]));
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((place): Found[] => {
    const [number, entryId = ""] = place.split(".");
    const [round, entry] = [Number(number), listed.get(entryId)];
    const [inEvent, inFile] = [ours.get(place) ?? null, theirs.get(place) ?? null];
    const isPlayed = round <= Math.max(event.round, played);
    const comesWithRound = round > event.round && round <= rounds.length && (inEvent === null || round > played);
    const isBeyondFile = round > rounds.length && round <= event.round;
    // A TRF writes an absence, and a withdrawn player's next round, as a zero-point bye.
    const isAbsence = (isPlayed || entry?.status !== "active") && (inEvent ?? "zero-bye") === (inFile ?? "zero-bye");
    if (!entry || inEvent === inFile || comesWithRound || isBeyondFile || isAbsence) return [];
    if (seated.has(place) && inEvent === null) return [];
    const divergence: Divergence = { kind: "bye", entryId, round, inEvent, inFile };
    return [{ divergence, topic: `bye.${place}`, isMissing: inFile === null, settled: seated.has(place) || undefined }];
  });
}

function adjustments({ event }: Snapshot, { tournament, entries }: EventFile): Found[] {
  const listed = new Set(entries.map(({ id }) => id));
  const all = [...event.adjustments, ...tournament.adjustments].filter(({ player }) => listed.has(player));
  return [...new Map(all.map((each) => [`points.${each.round}.${each.player}`, each]))].flatMap(
    ([topic, { player, round }]): Found[] => {
      const total = (list: readonly Adjustment[]): number =>
        list.reduce(
          (sum, each) => sum + (each.player === player && each.round === round ? toTenths(each.points) : 0),
          0,
        ) / 10;
      const [inEvent, inFile] = [total(event.adjustments), total(tournament.adjustments)];
      if (inEvent === inFile) return [];
      return [
        { divergence: { kind: "points", entryId: player, round, inEvent, inFile }, topic, isMissing: inFile === 0 },
      ];
    },
  );
}

function players({ tournament, entries }: EventFile): Found[] {
  const next = tournament.rounds.length + 1;
  const absent = new Set(
    tournament.requestedByes
      .filter(({ round, kind }) => round === next && kind === "zero-bye")
      .map(({ player }) => player),
  );
  return entries.flatMap((entry, index) => {
    const { id: entryId, status, seeded, givenRating } = entry;
    const { withdrawn = false, rating: inFile = null } = tournament.players[index] ?? {};
    const found: Found[] = [];
    const isOut = status !== "active";
    if (isOut !== withdrawn && !(isOut && absent.has(entryId))) {
      const divergence: Divergence = { kind: "withdrawal", entryId, inEvent: isOut, inFile: withdrawn };
      found.push({ divergence, topic: `withdrawal.${entryId}`, isMissing: isOut });
    }
    const inEvent = seeded ? reportedRatingOf(entry) : givenRating;
    const isNational = inEvent === null && inFile === entry.nationalRating;
    if (inEvent !== inFile && !isNational && (seeded || inEvent !== null)) {
      const divergence: Divergence = { kind: "rating", entryId, inEvent, inFile };
      found.push({ divergence, topic: `rating.${entryId}`, isMissing: inFile === null });
    }
    return found;
  });
}

/** Compares settings. Not for a foreign file before round 1, whose rules are all adopted, nor for one without rounds. */
function rules({ event }: Snapshot, { tournament, isOwn }: EventFile): Found[] {
  if (!isOwn && (event.round === 0 || tournament.rounds.length === 0)) return [];
  const { rounds, points, tiebreaks, system } = event.settings;
  const planned = Math.max(
    event.round,
    tournament.rounds.length,
    Math.min(tournament.plannedRounds ?? rounds, MOST_ROUNDS),
  );
  const [usual, given] = [defaultTiebreaks(tournamentSystem({ system })), knownTiebreaks(tournament)];
  const compared = [
    ["rounds", rounds, planned, { rounds: planned }],
    ["scoring", points, tournament.pointSystem, { points: tournament.pointSystem }],
    ["tiebreaks", tiebreaks ?? usual, given ?? usual, { tiebreaks: given }],
  ] as const;
  return compared
    .filter(([, inEvent, inFile]) => !isDeepStrictEqual(inEvent, inFile))
    .map(([setting, , , inFile]) => ({
      divergence: { kind: "setting", setting, inFile },
      topic: `setting.${setting}`,
      isMissing: setting !== "rounds",
    }));
}

/** Finds new keep-apart groups. One that the file lacks stays, since only a director's export has them. */
function groups({ event }: Snapshot, { tournament }: EventFile): Found[] {
  return tournament.keepApart
    .filter((group) => !event.groups.some(({ players }) => group.players.every((id) => players.includes(id))))
    .map((group) => ({ divergence: { kind: "apart", group }, topic: "apart" }));
}

/** The name of another event all of whose rated games are in the file, and would be rated twice if they came in here. */
async function ratedElsewhere(view: View, event: ClubEvent, file: EventFile): Promise<string | undefined> {
  const { rounds } = file.tournament;
  const playerOf = new Map(file.entries.map(({ id, playerId }) => [id, playerId]));
  const someone = playerOf.get(rounds[0]?.boards[0]?.white ?? "");
  if (event.round > 0 || !event.settings.rated || !someone) return undefined;
  const games = new Set(
    rounds.flatMap(({ boards }, index) =>
      boards.map((board) =>
        [index + 1, playerOf.get(board.white), playerOf.get(board.black), ratedScoreOf(board)].join(),
      ),
    ),
  );
  for (const other of await eventsOfPlayer(view, someone, STARTED)) {
    if (!other.settings.rated || other.round > rounds.length) continue;
    const { entries, boards } = await takeSnapshot(view, other);
    const players = new Map(entries.map(({ id, playerId }) => [id, playerId]));
    const rated = boards
      .filter(({ ratedScore }) => ratedScore !== null)
      .map(({ round, white, black, ratedScore }) => [round, players.get(white), players.get(black), ratedScore].join());
    if (rated.length > 0 && rated.every((game) => games.has(game))) return other.name;
  }
  return undefined;
}

/** All that importing the file would change, and all that it leaves because the event has moved on. */
export async function differencesOf(
  view: View,
  event: ClubEvent,
  file: EventFile,
  overwrite: readonly string[],
): Promise<Difference[]> {
  const { rounds } = file.tournament;
  const snapshot = await takeSnapshot(view, event);
  const changes = await changesSince(view, event.id, {
    stamp: file.stamp,
    rounds: file.isOwn ? rounds.length : Math.min(rounds.length, event.round),
  });
  function decide({ divergence, topic, isMissing, settled }: Found, index: number): Difference {
    const changed = changes.get(topic);
    const isAsked = settled === undefined && (changed !== undefined || (isMissing && !file.isOwn));
    // The key holds the last change's number, so that a director's choice cannot overwrite a still later change.
    const key = isAsked ? `${topic === "apart" ? `apart.${index}` : topic}.${changed ?? 0}` : undefined;
    return { ...divergence, key, applies: settled ?? (key === undefined || overwrite.includes(key)) };
  }
  const added: Difference[] = [];
  for (const { boards } of rounds.slice(event.round)) {
    const round = event.round + added.length + 1;
    const settled = added.at(-1)?.applies === false ? false : undefined;
    added.push(
      decide({ divergence: { kind: "round", round, boards: boards.length }, topic: `round.${round}`, settled }, 0),
    );
  }
  const played = Math.min(rounds.length, event.round) + added.filter(({ applies }) => applies).length;
  const eventName = await ratedElsewhere(view, event, file);
  const found: Found[] = [
    ...groups(snapshot, file),
    ...(eventName ? [{ divergence: { kind: "rated-elsewhere", eventName }, topic: "", settled: true } as const] : []),
    ...rules(snapshot, file),
    ...players(file),
    ...byes(snapshot, file, played),
    ...adjustments(snapshot, file),
    ...results(snapshot, file),
  ];
  return [...found.map(decide), ...added];
}

/** What a line of the log changed, in the words that `topic` of a difference uses. */
function topicsOf({ action, details }: LogRecord<EventAction>): string[] {
  switch (action) {
    case "result-set":
    case "result-rated":
      return details.entryIds.map((id) => `result.${details.round}.${id}`);
    case "bye-set":
      return [`bye.${details.round}.${details.entryId}`];
    case "points-adjusted":
      return [`points.${details.round}.${details.entryId}`];
    case "entry-changed":
      return details.rating === undefined ? [] : [`rating.${details.entryId}`];
    case "entry-withdrawn":
    case "entry-departed":
    case "entry-paused":
    case "entry-returned":
    case "entry-late":
    case "entry-entered":
      return [`withdrawal.${details.entryId}`];
    case "group-set":
    case "group-dissolved":
      return ["apart"];
    case "round-unpaired":
      return [`round.${details.round}`];
    case "event-configured":
      return Object.keys(details.settings).map((key) => `setting.${key === "pairing-bye" ? "scoring" : key}`);
    default:
      return [];
  }
}

/**
 * What may have changed in the event since the file left it, each with the number of its last change. Without a stamp,
 * all that is sure is that the file left after its last round was published.
 */
async function changesSince(
  view: View,
  eventId: string,
  { stamp, rounds }: { readonly stamp: number | undefined; readonly rounds: number },
): Promise<Map<string, number>> {
  const lines = (await readLog(view, eventId, EVENT_ACTIONS)).reverse();
  const published = lines
    .filter((line) => line.action === "round-published")
    .filter(({ details }) => details.round <= rounds);
  const since = stamp ?? published.at(-1)?.sequence ?? 0;
  // A round that was paired and taken back since is not the one that the file has.
  const exported = new Set(published.filter(({ sequence }) => sequence <= since).map(({ details }) => details.round));
  const later = lines.filter(
    ({ sequence, action, details }) => sequence > since && (action !== "round-unpaired" || exported.has(details.round)),
  );
  return new Map(later.flatMap((line) => topicsOf(line).map((topic) => [topic, line.sequence])));
}
