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
import { eventFormat } from "../formats/index.js";
import { type Board, sidesOf } from "../model/board.js";
import { reportedRatingOf } from "../model/ratings.js";
import { isSameResult, resultOf } from "../model/results.js";
import { type EventSettings, MOST_ROUNDS, tournamentSystem } from "../model/settings.js";
import type { Snapshot } from "../model/tournament.js";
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

export interface Found {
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
export function newGroups({ event }: Snapshot, { tournament }: EventFile): Found[] {
  return tournament.keepApart
    .filter((group) => !event.groups.some(({ players }) => group.players.every((id) => players.includes(id))))
    .map((group) => ({ divergence: { kind: "apart", group }, topic: "apart" }));
}

/** Compares an event with a file, whose rounds up to `played` will be the event's. */
export function findDivergences(snapshot: Snapshot, file: EventFile, played: number): Found[] {
  return [
    ...rules(snapshot, file),
    ...players(file),
    ...byes(snapshot, file, played),
    ...adjustments(snapshot, file),
    ...results(snapshot, file),
  ];
}
