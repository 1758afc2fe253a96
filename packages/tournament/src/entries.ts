import { isRecord, shown } from "@rookery/arguments";
import { checkField, checkOption, TournamentError, unknownPlayer } from "./error.js";
import {
  isRoundRobin,
  MAX_ROUNDS,
  type Player,
  type PlayerId,
  type PointSystem,
  REQUESTED_BYES,
  type RequestedByeKind,
  type Tournament,
} from "./model.js";
import { checkIsEvent, parseTournament } from "./schema.js";
import { pointSystem } from "./scoring.js";
import { withStartNumbers } from "./trf/carried.js";

/** A player who has no start number yet. The name defaults to the id, no rating means unrated, and decimals are rounded. */
export interface Entry extends Partial<Omit<Player, "id" | "startNumber">> {
  readonly id: PlayerId;
}

/** Whatever is left out has a default: `min-cost`, White first, 1-½-0, the 2026 tie-break rules. */
export interface TournamentOptions extends Partial<Omit<Tournament, "version" | "players" | "rounds" | "pointSystem">> {
  readonly players?: readonly Entry[];
  readonly pointSystem?: Partial<PointSystem>;
  /** `rating` (the default) numbers players by rating, title and name; `given` keeps their order. */
  readonly seeding?: "rating" | "given";
}

const OPTIONS: readonly (keyof TournamentOptions)[] = [
  "players",
  "name",
  "system",
  "plannedRounds",
  "initialColor",
  "pointSystem",
  "acceleration",
  "keepApart",
  "tiebreaks",
  "edition",
  "lots",
  "requestedByes",
  "adjustments",
  "info",
  "seeding",
];

const TITLES_RISING = ["WCM", "WFM", "CM", "WIM", "FM", "WGM", "IM", "GM"];

/** C.04.2, article 2. Names are compared without a locale, so that every machine agrees. */
function compareSeeds(a: Player, b: Player): number {
  const [first, second] = [a.name.toLowerCase(), b.name.toLowerCase()];
  return (
    (b.rating ?? 0) - (a.rating ?? 0) ||
    TITLES_RISING.indexOf(b.title ?? "") - TITLES_RISING.indexOf(a.title ?? "") ||
    Number(first > second) - Number(first < second)
  );
}

/** A rating system keeps decimals, for which an event and its report have no room. */
export function wholeRating(rating: number | null): number | null {
  return typeof rating === "number" ? Math.round(rating) : rating;
}

function toPlayer(entry: Entry): Player {
  checkField.that(isRecord(entry), "players", entry, 'objects such as { id: "ada", rating: 1900 }');
  return { ...entry, startNumber: 0, name: String(entry.name ?? entry.id), rating: wholeRating(entry.rating ?? null) };
}

function numbered(players: readonly Player[]): Player[] {
  return players.map((player, index) => ({ ...player, startNumber: index + 1 }));
}

function findPlayer(tournament: Tournament, id: PlayerId): Player {
  checkIsEvent(tournament);
  const player = tournament.players.find((candidate) => candidate.id === id);
  if (player) return player;
  throw unknownPlayer(id);
}

/**
 * Makes an event with no rounds yet.
 * @throws TournamentError `bad-tournament`, `bad-option`, `duplicate-player`, `unknown-player`, `too-many-players`
 */
export function createTournament(options: TournamentOptions = {}): Tournament {
  if (isRecord(options) && typeof options.rounds === "number") {
    throw new TournamentError("bad-tournament", "Give the number of rounds as plannedRounds.", { path: "rounds" });
  }
  checkField.keys("options", options, OPTIONS);
  checkOption.choice("seeding", options.seeding, [undefined, "rating", "given"]);
  const entries = options.players ?? [];
  checkField.list("players", entries);
  // Checked before they are sorted, so that an error's path is the caller's own.
  const tournament = parseTournament({
    version: 1,
    name: options.name ?? "",
    system: options.system ?? "min-cost",
    plannedRounds: options.plannedRounds ?? null,
    initialColor: options.initialColor ?? "white",
    pointSystem: pointSystem(options.pointSystem ?? {}),
    acceleration: options.acceleration ?? null,
    keepApart: options.keepApart ?? [],
    tiebreaks: options.tiebreaks ?? null,
    edition: options.edition ?? 2026,
    lots: options.lots ?? null,
    players: numbered(entries.map(toPlayer)),
    rounds: [],
    requestedByes: options.requestedByes ?? [],
    adjustments: options.adjustments ?? [],
    info: options.info ?? {},
  });
  if (options.seeding === "given") return tournament;
  return { ...tournament, players: numbered(tournament.players.toSorted(compareSeeds)) };
}

/**
 * Slots a player in by rating, which moves the start numbers below. A latecomer is absent from the rounds already
 * paired, or has the bye `missedRounds` in each.
 * @throws TournamentError `duplicate-player`, `entry-closed`, `too-many-players`, `bad-tournament`, `bad-option`
 */
export function addPlayer(
  tournament: Tournament,
  entry: Entry,
  options: { readonly missedRounds?: RequestedByeKind | undefined } = {},
): Tournament {
  checkIsEvent(tournament);
  checkOption.keys("options", options, ["missedRounds"]);
  const { missedRounds } = options;
  checkOption.choice("missedRounds", missedRounds, [undefined, ...REQUESTED_BYES]);
  if (isRoundRobin(tournament.system) && tournament.rounds.length > 0) {
    throw new TournamentError("entry-closed", "Nobody can join a round robin after its first round is paired.");
  }
  const player = toPlayer(entry);
  const players = [...tournament.players];
  const below = players.findIndex((other) => compareSeeds(player, other) < 0);
  players.splice(below < 0 ? players.length : below, 0, player);
  const rounds = tournament.rounds.map((round) =>
    missedRounds ? { ...round, byes: [...round.byes, { player: player.id, kind: missedRounds }] } : round,
  );
  return parseTournament({ ...withStartNumbers(tournament, numbered(players)), rounds });
}

/**
 * Leaves a player out of all coming rounds. Their results stay.
 * @throws TournamentError `unknown-player`
 */
export function withdrawPlayer(tournament: Tournament, id: PlayerId): Tournament {
  const leaver = findPlayer(tournament, id);
  const players = tournament.players.map((player) => (player === leaver ? { ...player, withdrawn: true } : player));
  return { ...tournament, players };
}

/**
 * Brings a withdrawn player back from the next round.
 * @throws TournamentError `unknown-player`
 */
export function reinstatePlayer(tournament: Tournament, id: PlayerId): Tournament {
  const { withdrawn: _, ...returner } = findPlayer(tournament, id);
  return { ...tournament, players: tournament.players.map((player) => (player.id === id ? returner : player)) };
}

/**
 * Sets a player's bye for a round that is not paired yet. Null takes the request back.
 * @throws TournamentError `unknown-player`, `unknown-round`, `round-already-paired`, `bad-option`
 */
export function requestBye(
  tournament: Tournament,
  player: PlayerId,
  round: number,
  kind: RequestedByeKind | null,
): Tournament {
  findPlayer(tournament, player);
  checkOption.choice("kind", kind, [...REQUESTED_BYES, null]);
  const last = tournament.plannedRounds ?? MAX_ROUNDS;
  if (!Number.isInteger(round) || round < 1 || round > last) {
    const message = `A round of this event is a number from 1 to ${last}, not ${shown(round)}.`;
    throw new TournamentError("unknown-round", message, { round });
  }
  const others = tournament.requestedByes.filter((bye) => bye.player !== player || bye.round !== round);
  return parseTournament({ ...tournament, requestedByes: kind ? [...others, { player, round, kind }] : others });
}
