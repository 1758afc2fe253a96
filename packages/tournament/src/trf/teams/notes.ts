import { TournamentError } from "../../error.js";
import { gameScore } from "../../scoring.js";
import type { Match, MatchSide, TeamId, TeamRound, TeamTournament } from "../../teams/model.js";
import { parseTeamTournament } from "../../teams/schema.js";
import * as z from "../../zod.js";
import type { Line, Warn } from "../lines.js";
import { asciiJson, type Placed } from "../notes.js";
import { isSame } from "../write.js";

// What the team records cannot hold travels in comments. A note says what it replaces, so that it gives way where
// someone has edited the records.

export const TEAM_NOTE = "### Rookery-teams ";

/** Those that `writeTrf` does not already keep. */
const SETTINGS = [
  "system",
  "primary",
  "colorType",
  "secondaryForColors",
  "pointSystem",
  "pairingBye",
  "tiebreaks",
  "requestedByes",
  "adjustments",
  "keepApart",
  "virtualPoints",
] as const;

const numbers = z.array(z.number());
const noteSchema = z.union([
  z.object({ team: z.number(), id: z.string().check(z.minLength(1)), was: z.unknown(), value: z.unknown() }),
  /** `matches` lists the White teams in order. The line-ups of the teams in `open` are not handed in yet. */
  z.object({ round: z.number(), matches: numbers, open: numbers }),
  z.object({ setting: z.enum(SETTINGS), was: z.unknown(), value: z.unknown() }),
]);
type TeamNote = z.infer<typeof noteSchema>;

export function teamNoteLine(note: TeamNote): string {
  return TEAM_NOTE + asciiJson(note);
}

export function readTeamNotes(lines: readonly Line[], warn: Warn): Placed<TeamNote>[] {
  return lines.flatMap(({ text, number }) => {
    if (!text.startsWith(TEAM_NOTE)) return [];
    try {
      return { ...noteSchema.parse(JSON.parse(text.slice(TEAM_NOTE.length))), number };
    } catch {
      warn({ number }, { reason: "damagedNote" });
      return [];
    }
  });
}

/** The ids by team number; none if the notes would give two teams one id. */
export function notedTeamIds(notes: readonly TeamNote[]): Map<number, TeamId> {
  const ids = new Map(notes.flatMap((note) => ("team" in note ? [[note.team, note.id] as const] : [])));
  return new Set(ids.values()).size === ids.size ? ids : new Map();
}

function details({ teams }: TeamTournament, index: number): object {
  const { name, shortName, withdrawn } = teams[index] ?? {};
  return { name, shortName, withdrawn };
}

/** What `asRead`, which came from the records of `event` and has its ids, has lost. */
export function notesFor(event: TeamTournament, asRead: TeamTournament): TeamNote[] {
  const numberOf = new Map(event.teams.map(({ id, number }) => [id, number]));
  const numbered = (sides: readonly MatchSide[]): number[] => sides.map(({ team }) => numberOf.get(team) ?? 0);
  return [
    ...SETTINGS.flatMap((setting) =>
      isSame(event[setting], asRead[setting]) ? [] : { setting, was: asRead[setting], value: event[setting] },
    ),
    ...event.teams.flatMap(({ id, number }, index) => {
      const [was, value] = [details(asRead, index), details(event, index)];
      if (!isSame(was, value)) return { team: number, id, was, value };
      return id === String(number) ? [] : { team: number, id, was: null, value: null };
    }),
    ...event.rounds.flatMap(({ matches }, past) => {
      if (isSame(matches, asRead.rounds[past]?.matches)) return [];
      const open = matches.flatMap(({ white, black }) => [white, black]).filter((side) => side.lineup === null);
      return { round: past + 1, matches: numbered(matches.map((match) => match.white)), open: numbered(open) };
    }),
  ];
}

function refineRound(event: TeamTournament, round: TeamRound, order: number[], open: number[]): TeamRound {
  const teams = new Map(event.teams.map((team) => [team.id, team]));
  const numberOf = (side: MatchSide): number => teams.get(side.team)?.number ?? 0;
  function reopened(side: MatchSide): MatchSide {
    const squad = teams.get(side.team)?.players;
    const isDefault = side.lineup?.every((player, board) => player === (squad?.[board] ?? null));
    const isUnplayed = side.results.every((result) => gameScore(result) === null);
    return isDefault && isUnplayed && open.includes(numberOf(side)) ? { ...side, lineup: null } : side;
  }
  const matches = round.matches.map((match): Match => {
    // A match without a game shows no colors in the records.
    const isBare = !match.white.lineup?.some((player, board) => player && match.black.lineup?.[board]);
    const isTurned = isBare && order.includes(numberOf(match.black));
    const [white, black] = isTurned ? [match.black, match.white] : [match.white, match.black];
    return { ...match, white: reopened(white), black: reopened(black) };
  });
  const placeOf = (match: Match): number => order.indexOf(numberOf(match.white));
  return { ...round, matches: matches.sort((a, b) => placeOf(a) - placeOf(b)) };
}

/** Null if the note no longer agrees with the records. */
function refine(event: TeamTournament, note: TeamNote): TeamTournament | null {
  if ("setting" in note) return isSame(event[note.setting], note.was) ? { ...event, [note.setting]: note.value } : null;
  if ("round" in note) {
    const round = event.rounds[note.round - 1];
    if (!round) return null;
    return { ...event, rounds: event.rounds.with(note.round - 1, refineRound(event, round, note.matches, note.open)) };
  }
  if (note.value === null) return event;
  const index = event.teams.findIndex(({ number }) => number === note.team);
  const team = event.teams[index];
  if (!team || !isSame(details(event, index), note.was)) return null;
  const { id, number, players } = team;
  return { ...event, teams: event.teams.with(index, { name: "", ...(note.value as object), id, number, players }) };
}

export function applyTeamNotes(event: TeamTournament, notes: readonly Placed<TeamNote>[], warn: Warn): TeamTournament {
  let refined = event;
  for (const note of notes) {
    const next = refine(refined, note);
    if (!next) warn(note, { reason: "outdatedNote" });
    refined = next ?? refined;
  }
  try {
    return parseTeamTournament(refined);
  } catch (error) {
    if (!(error instanceof TournamentError) || !notes[0]) throw error;
    warn(notes[0], { reason: "damagedNote" });
    return parseTeamTournament(event);
  }
}
