import { type KeepApart, playerHistories, type Round, type Tournament } from "@rookery/tournament";
import type { Board } from "./board.js";
import type { Bye, ClubEvent, Entry, Group } from "./event.js";
import { type Match, sittingsOf } from "./match.js";
import { clockInfo } from "./report.js";
import { inStartOrder } from "./seeding.js";
import { tournamentSystem } from "./settings.js";
import { isNonPlayingCaptain } from "./team-rules.js";

/** All that is public about an event, at one moment. */
export interface Snapshot {
  readonly event: ClubEvent;
  readonly entries: readonly Entry[];
  readonly boards: readonly Board[];
  readonly byes: readonly Bye[];
  /** None in a format that pairs single games. */
  readonly matches: readonly Match[];
}

/** The event after `played` rounds, as the chess packages read it. */
export function toTournament({ event, entries, boards, byes }: Snapshot, played: number = event.round): Tournament {
  const { settings } = event;
  const field = inStartOrder(entries).filter((entry) => !isNonPlayingCaptain(event, entry));
  const entered = new Set(field.map(({ id }) => id));
  const knownByes = byes.filter(({ entryId }) => entered.has(entryId));
  const sittings = sittingsOf(boards, played);
  const rounds = sittings.map((sitting, index): Round => {
    const isNow = ({ round }: Bye): boolean => round === sitting.round && sittings[index - 1]?.round !== round;
    return {
      boards: sitting.boards.map(({ white, black, whiteResult, blackResult }) => ({
        white,
        black,
        whiteResult,
        blackResult,
      })),
      // Whoever was not there is simply absent, so that a night's pairings do not list the whole club.
      byes: knownByes
        .filter((bye) => isNow(bye) && bye.source !== "register")
        .map(({ entryId, kind }) => ({ player: entryId, kind })),
    };
  });
  const keepApart = event.groups.map(
    ({ id: _id, liftAt: _liftAt, players, ...group }): KeepApart => ({
      ...group,
      players: players.filter((player) => entered.has(player)),
    }),
  );
  const isCup = settings.system === "knockout";
  return {
    version: 1,
    name: event.name,
    system: tournamentSystem(settings),
    plannedRounds: (event.state === "finished" ? event.round : settings.rounds) + sittings.length - played,
    initialColor: event.initialColor,
    pointSystem: settings.points,
    acceleration: event.acceleration ?? (settings.accelerated ? { kind: "baku" } : null),
    keepApart,
    tiebreaks: isCup ? [] : settings.tiebreaks,
    edition: settings.edition,
    lots: settings.lots && !isCup ? field.toSorted((one, other) => one.lot - other.lot).map(({ id }) => id) : null,
    players: field.map(({ id, name, rating, status }, index) => ({
      id,
      startNumber: index + 1,
      name,
      rating,
      ...(status !== "active" && { withdrawn: true }),
    })),
    rounds,
    requestedByes: knownByes.flatMap(({ entryId, round, kind, source }) =>
      round > played && kind !== "pairing-bye" && source !== "pairing" ? { player: entryId, round, kind } : [],
    ),
    adjustments: event.adjustments.filter(({ player }) => entered.has(player)),
    info: {
      ...clockInfo(settings),
      ...(isCup && { foreignType: "CUSTOM_KNOCKOUT" }),
    },
  };
}

/** Lets the leaders of a group meet each other, while each stays apart from the rest of it. */
export function liftForLeaders(tournament: Tournament, groups: readonly Group[]): Tournament {
  if (groups.every(({ liftAt }) => liftAt === undefined)) return tournament;
  const points = new Map(playerHistories(tournament).map((history) => [history.player.id, history.points]));
  const keepApart = tournament.keepApart.flatMap((group, index) => {
    const liftAt = groups[index]?.liftAt ?? Number.POSITIVE_INFINITY;
    const leaders = group.players.filter((id) => (points.get(id) ?? 0) >= liftAt);
    const rest = group.players.filter((id) => !leaders.includes(id));
    return leaders.length < 2 ? group : leaders.map((leader) => ({ ...group, players: [leader, ...rest] }));
  });
  return { ...tournament, keepApart };
}

/** Without who is kept from whom, and why a director gave a penalty. */
export function withoutDirectorsFacts(tournament: Tournament): Tournament {
  const adjustments = tournament.adjustments.map(({ player, round, points }) => ({ player, round, points }));
  return { ...tournament, keepApart: [], adjustments };
}

// An exported TRF says in a comment how far the event's log had come. When the file comes back, whatever was logged
// after that is newer than the file.

const STAMP = "### Exported after change ";

export function stamped(tournament: Tournament, logged: number): Tournament {
  const { info } = tournament;
  return { ...tournament, info: { ...info, otherRecords: [...(info.otherRecords ?? []), `${STAMP}${logged}`] } };
}

export function stampOf({ info }: Tournament): number | undefined {
  const line = info.otherRecords?.find((each) => each.startsWith(STAMP));
  return Number(line?.slice(STAMP.length)) || undefined;
}
