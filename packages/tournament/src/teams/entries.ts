import { isRecord, shown } from "@rookery/arguments";
import { type Entry, wholeRating } from "../entries.js";
import { checkField, checkOption, TournamentError } from "../error.js";
import { type Color, MAX_ROUNDS, type PointSystem, REQUESTED_BYES, type RequestedByeKind } from "../model.js";
import { pointSystem, toTenths } from "../scoring.js";
import { unknownTeam } from "./check.js";
import { MAX_BOARDS, type Team, type TeamAdjustment, type TeamId, type TeamTournament } from "./model.js";
import { checkIsTeamEvent, parseTeamTournament } from "./schema.js";

/** A team that has no number yet. The name defaults to the id. */
export interface TeamEntry {
  readonly id: TeamId;
  readonly name?: string;
  readonly shortName?: string;
  /** The squad in board order. */
  readonly players?: readonly Entry[];
}

/**
 * Whatever is left out has a default: a Swiss with colors of type A, on 2-1-0 match points and a bye worth a draw, over
 * four boards of alternating colors. Events of two teams go by game points.
 */
export interface TeamTournamentOptions
  extends Partial<
    Omit<TeamTournament, "teamsVersion" | "teams" | "players" | "rounds" | "pointSystem" | "matchPoints">
  > {
  /** They are numbered in this order. */
  readonly teams?: readonly TeamEntry[];
  /** The number of boards, unless `boardColors` gives it. */
  readonly boards?: number;
  readonly pointSystem?: Partial<PointSystem>;
  readonly matchPoints?: Partial<TeamTournament["matchPoints"]>;
}

const OPTIONS: readonly (keyof TeamTournamentOptions)[] = [
  "teams",
  "name",
  "system",
  "plannedRounds",
  "initialColor",
  "boards",
  "boardColors",
  "pointSystem",
  "matchPoints",
  "pairingBye",
  "primary",
  "colorType",
  "secondaryForColors",
  "tiebreaks",
  "edition",
  "requestedByes",
  "adjustments",
  "keepApart",
  "virtualPoints",
  "info",
];

export function findTeam(event: TeamTournament, id: TeamId): Team {
  checkIsTeamEvent(event);
  const team = event.teams.find((candidate) => candidate.id === id);
  if (team) return team;
  throw unknownTeam(id);
}

/** In a Scheveningen a whole team has one color, so that every player's colors alternate from round to round. */
function boardColorsOf({ system, boardColors, boards = boardColors?.length ?? 4 }: TeamTournamentOptions): Color[] {
  checkField.integer("boards", boards, 1, MAX_BOARDS);
  if (boardColors) {
    checkField.list("boardColors", boardColors);
    checkField.that(boardColors.length === boards, "boards", boards, "the length of boardColors");
    return [...boardColors];
  }
  const alternates = system !== "scheveningen" && system !== "double-scheveningen";
  return Array.from({ length: boards }, (_, index) => (alternates && index % 2 === 1 ? "black" : "white"));
}

/** Newcomers get the next start numbers. Whoever is known keeps theirs, and any detail that the entry leaves out. */
function withSquad(event: TeamTournament, team: Team, squad: readonly Entry[]): TeamTournament {
  checkField.list("players", squad);
  const players = new Map(event.players.map((player) => [player.id, player]));
  let last = event.players.at(-1)?.startNumber ?? 0;
  for (const entry of squad) {
    checkField.that(isRecord(entry), "players", entry, 'objects such as { id: "ada", rating: 1900 }');
    const known = players.get(entry.id);
    players.set(entry.id, {
      ...known,
      ...entry,
      startNumber: known?.startNumber ?? ++last,
      name: String(entry.name ?? known?.name ?? entry.id),
      rating: entry.rating === undefined ? (known?.rating ?? null) : wholeRating(entry.rating),
    });
  }
  const ids = squad.map(({ id }) => id);
  for (const id of team.players) if (!ids.includes(id)) players.delete(id);
  const teams = event.teams.map((each) => (each === team ? { ...team, players: ids } : each));
  return { ...event, teams, players: [...players.values()] };
}

function withTeam(event: TeamTournament, entry: TeamEntry): TeamTournament {
  checkField.keys("teams", entry, ["id", "name", "shortName", "players"]);
  const number = (event.teams.at(-1)?.number ?? 0) + 1;
  const team = { ...entry, number, name: String(entry.name ?? entry.id), players: [] };
  return withSquad({ ...event, teams: [...event.teams, team] }, team, entry.players ?? []);
}

/**
 * Makes a team event with no rounds yet.
 * @throws TournamentError `bad-tournament`, `duplicate-team`, `duplicate-player`, `player-in-two-teams`
 */
export function createTeamTournament(options: TeamTournamentOptions = {}): TeamTournament {
  checkField.keys("options", options, OPTIONS);
  const { system = "swiss", teams = [] } = options;
  checkField.list("teams", teams);
  checkField.keys("matchPoints", options.matchPoints ?? {}, ["win", "draw", "loss"]);
  const { win = 2, draw = 1, loss = 0 } = options.matchPoints ?? {};
  const boardColors = boardColorsOf(options);
  const gamePoints = pointSystem(options.pointSystem ?? {});
  const drawnMatch = { matchPoints: draw, gamePoints: (toTenths(gamePoints.draw) * boardColors.length) / 10 };
  const isLeague = system === "swiss" || system === "round-robin" || system === "double-round-robin";
  const empty: TeamTournament = {
    teamsVersion: 1,
    name: options.name ?? "",
    system,
    plannedRounds: options.plannedRounds ?? null,
    initialColor: options.initialColor ?? "white",
    boardColors,
    pointSystem: gamePoints,
    matchPoints: { win, draw, loss },
    pairingBye: options.pairingBye ?? drawnMatch,
    primary: options.primary ?? (isLeague ? "matchPoints" : "gamePoints"),
    colorType: options.colorType ?? "A",
    secondaryForColors: options.secondaryForColors ?? true,
    tiebreaks: options.tiebreaks ?? null,
    edition: options.edition ?? 2026,
    teams: [],
    players: [],
    rounds: [],
    requestedByes: options.requestedByes ?? [],
    adjustments: options.adjustments ?? [],
    keepApart: options.keepApart ?? [],
    virtualPoints: options.virtualPoints ?? [],
    info: options.info ?? {},
  };
  return parseTeamTournament(teams.reduce(withTeam, empty));
}

/**
 * Enters a team under the next number. In a Swiss it may come late, and is absent from the rounds already paired.
 * @throws TournamentError `entry-closed`, and as `createTeamTournament` does
 */
export function addTeam(event: TeamTournament, entry: TeamEntry): TeamTournament {
  checkIsTeamEvent(event);
  if (event.system !== "swiss" && event.rounds.length > 0) {
    throw new TournamentError("entry-closed", "Only a Swiss takes new teams after its first round is paired.");
  }
  return parseTeamTournament(withTeam(event, entry));
}

/**
 * Adds, drops and reorders a team's players. `{ id }` is enough for one who is already there. Line-ups that are fixed
 * stay as they are, so nobody in one can be dropped.
 * @throws TournamentError `unknown-team`, `player-in-two-teams`, `duplicate-player`, `not-in-squad`
 */
export function setSquad(event: TeamTournament, team: TeamId, players: readonly Entry[]): TeamTournament {
  return parseTeamTournament(withSquad(event, findTeam(event, team), players));
}

/**
 * Leaves a team out of the coming rounds of a Swiss. Its results stay. A fixed schedule keeps its matches: forfeit them.
 * @throws TournamentError `unknown-team`
 */
export function withdrawTeam(event: TeamTournament, id: TeamId): TeamTournament {
  const leaver = findTeam(event, id);
  return { ...event, teams: event.teams.map((team) => (team === leaver ? { ...team, withdrawn: true } : team)) };
}

/**
 * Brings a withdrawn team back from the next round.
 * @throws TournamentError `unknown-team`
 */
export function reinstateTeam(event: TeamTournament, id: TeamId): TeamTournament {
  const { withdrawn: _, ...returner } = findTeam(event, id);
  return { ...event, teams: event.teams.map((team) => (team.id === id ? returner : team)) };
}

/**
 * Sets a team's bye for a round of a Swiss that is not paired yet. Null takes the request back.
 * @throws TournamentError `unknown-team`, `unknown-round`, `round-already-paired`, `bad-option`
 */
export function requestTeamBye(
  event: TeamTournament,
  team: TeamId,
  round: number,
  kind: RequestedByeKind | null,
): TeamTournament {
  findTeam(event, team);
  checkOption.choice("kind", kind, [...REQUESTED_BYES, null]);
  checkOption.that(event.system === "swiss", "system", event.system, '"swiss" for a team to ask for a bye');
  const last = event.plannedRounds ?? MAX_ROUNDS;
  if (!Number.isInteger(round) || round < 1 || round > last) {
    const message = `A round of this event is a number from 1 to ${last}, not ${shown(round)}.`;
    throw new TournamentError("unknown-round", message, { round });
  }
  const others = event.requestedByes.filter((bye) => bye.team !== team || bye.round !== round);
  return parseTeamTournament({ ...event, requestedByes: kind ? [...others, { team, round, kind }] : others });
}

/**
 * Gives a team points, or deducts them when negative. They count at once, unless `round` is a later one.
 * @throws TournamentError `unknown-team`, `bad-option`, `bad-tournament`
 */
export function adjustTeamPoints(
  event: TeamTournament,
  team: TeamId,
  change: Partial<Omit<TeamAdjustment, "team">>,
): TeamTournament {
  findTeam(event, team);
  checkOption.keys("change", change, ["matchPoints", "gamePoints", "round", "reason"]);
  const { round = event.rounds.length, matchPoints = 0, gamePoints = 0, reason } = change;
  const adjustment = { team, round, matchPoints, gamePoints, ...(reason !== undefined && { reason }) };
  return parseTeamTournament({ ...event, adjustments: [...event.adjustments, adjustment] });
}
