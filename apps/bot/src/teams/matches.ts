import { ClubError } from "@rookery/club";
import { getTeamEvent, resolveTeam, type TeamEvent } from "@rookery/club/events";
import { scheduleTeamRounds, teamRoundCount } from "@rookery/pairing";
import { isUnfinished, type MatchBoard, type MatchSheet, matchSheet } from "@rookery/tournament";
import { type NameOf, type Say, withHalves } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import type { InClub } from "../discord/context.js";
import { button, footer, type Message, MOST_OPTIONS, menu } from "../discord/message.js";
import { bold, dotted, fitted, lines } from "../discord/text.js";
import { namesOf, titleOf } from "../events/words/names.js";
import { gameText } from "../events/words/results.js";
import { MATCHES, teamTableButton } from "./buttons.js";
import { teamNames } from "./words.js";

// A message holds ten embeds and 6,000 characters in them. One embed and some room are kept for the notes.
const MOST_MATCHES_IN_FULL = 9;
const ROOM_FOR_BOARDS = 4800;

export function sheetsOf({ teamTournament }: TeamEvent, round: number): MatchSheet[] {
  return (
    teamTournament.rounds[round - 1]?.matches.map((_, index) => matchSheet(teamTournament, round, index + 1)) ?? []
  );
}

export function sheetOfTeam(teamEvent: TeamEvent, round: number, team: string): MatchSheet | undefined {
  return sheetsOf(teamEvent, round).find(({ white, black }) => white.team === team || black.team === team);
}

/** "Rooks 2½–1½ Knights", or before any result "Rooks – Knights". */
export function scoreLine(say: Say, { event }: TeamEvent, { white, black }: MatchSheet): string {
  const [home, away] = [teamNames(event)(white.team), teamNames(event)(black.team)];
  if (white.results.every(isUnfinished)) return say("team.versus", { home, away });
  return say("team.score", {
    home,
    away,
    homeScore: withHalves(say, white.gamePoints),
    awayScore: withHalves(say, black.gamePoints),
  });
}

function stageOf(say: Say, { white, isFinished }: MatchSheet): string {
  if (isFinished) return say(white.outcome.startsWith("forfeit") ? "team.forfeited" : "team.final");
  if (!white.results.includes("pending")) return say("team.postponed");
  return say("team.inPlay", { count: white.results.filter(isUnfinished).length });
}

/** With the home team's player first, so that each team's results line up. */
function boardLine(
  say: Say,
  { boards }: TeamEvent,
  round: number,
  sheet: MatchSheet,
  game: MatchBoard,
  nameOf: NameOf,
): string {
  const { white: home, black: away } = sheet;
  const index = game.board - 1;
  const stored = boards.find(
    (board) => board.round === round && board.white === game.white && board.black === game.black,
  );
  const sides = { white: home.lineup[index] ?? "", black: away.lineup[index] ?? "" };
  const [whiteResult = "pending", blackResult = "pending"] = [home.results[index], away.results[index]];
  const text = gameText(say, { ...sides, whiteResult, blackResult }, (id) =>
    id ? nameOf(id) : say("team.emptyBoard"),
  );
  return dotted(
    `\`${stored?.number ?? "–"}\` ${game.whiteTeam === home.team ? "⚪" : "⚫"} ${text}`,
    stored?.claim?.objection && say("boardWords.disputed"),
  );
}

function matchEmbed(say: Say, teamEvent: TeamEvent, round: number, sheet: MatchSheet): APIEmbed {
  const nameOf = namesOf(say, teamEvent.entries);
  const boards = sheet.boards.map((game) => boardLine(say, teamEvent, round, sheet, game, nameOf));
  return {
    title: scoreLine(say, teamEvent, sheet),
    description: fitted(say, boards, 4000),
    ...footer(stageOf(say, sheet)),
  };
}

function byeLines(say: Say, { event, teamTournament }: TeamEvent, round: number): string[] {
  return (teamTournament.rounds[round - 1]?.byes ?? []).map(({ team, kind }) =>
    say(kind === "pairing-bye" ? "team.bye" : "team.free", { team: `**${teamNames(event)(team)}**` }),
  );
}

/** Every match with its boards and running score. Where that is too much, the scores, and a menu for the boards. */
export function roundBody(say: Say, teamEvent: TeamEvent, round: number): Pick<Message, "embeds" | "rows"> {
  const sheets = sheetsOf(teamEvent, round);
  const byes = byeLines(say, teamEvent, round);
  const embeds =
    sheets.length > MOST_MATCHES_IN_FULL ? [] : sheets.map((each) => matchEmbed(say, teamEvent, round, each));
  const size = embeds.reduce((sum, { title = "", description = "" }) => sum + title.length + description.length, 0);
  const last = embeds.pop();
  if (last && size <= ROOM_FOR_BOARDS) {
    const noted = { ...last, ...footer(last.footer?.text, say("team.colorNote")) };
    return { embeds: [...embeds, noted, ...byes.map((description) => ({ description }))] };
  }
  const scores = sheets.map((sheet) => dotted(scoreLine(say, teamEvent, sheet), stageOf(say, sheet)));
  const nameOf = (id: string): string => teamEvent.teams.find((team) => team.id === id)?.name ?? "";
  const options = sheets.slice(0, MOST_OPTIONS).map(({ white, black }) => ({
    label: say("team.versus", { home: nameOf(white.team), away: nameOf(black.team) }),
    value: white.team,
  }));
  return {
    embeds: [{ description: lines(fitted(say, scores, 3800), ...byes) }],
    rows: [[menu(MATCHES({ event: teamEvent.event.id, round }), say("team.openMatch"), options)]],
  };
}

function earlierMatches(say: Say, teamEvent: TeamEvent): string[] {
  return teamEvent.teamTournament.rounds.slice(0, -1).flatMap((_, index) =>
    sheetsOf(teamEvent, index + 1)
      .filter(({ isFinished }) => !isFinished)
      .map((sheet) => say("team.earlierMatch", { round: index + 1, match: scoreLine(say, teamEvent, sheet) })),
  );
}

/** The last round that can be shown. A fixed schedule is known to its end, and a league's from its second team on. */
function lastKnownRound({ event, teamTournament }: TeamEvent): number {
  const { system, teams } = teamTournament;
  const isLeague = (system === "round-robin" || system === "double-round-robin") && teams.length >= 2;
  const isFixed = event.round > 0 ? system !== "swiss" : isLeague;
  return (isFixed && teamRoundCount(teamTournament)) || event.round;
}

function fixturesEmbed(say: Say, teamEvent: TeamEvent, round: number): APIEmbed {
  const scheduled = {
    ...teamEvent,
    teamTournament: scheduleTeamRounds({ ...teamEvent.teamTournament, plannedRounds: round }),
  };
  const fixtures = sheetsOf(scheduled, round).map((sheet) => scoreLine(say, scheduled, sheet));
  return {
    title: titleOf(teamEvent.event, say("team.fixtures", { round })),
    description: lines(fitted(say, fixtures, 3800), ...byeLines(say, scheduled, round)),
    ...footer(teamEvent.event.round === 0 && say("team.provisionalFixtures")),
  };
}

/** A round's matches, by default the latest round's, or only one team's. */
export async function matchesMessage(
  { services, scope, say }: InClub,
  eventId: string,
  wanted?: number,
  typedTeam?: string,
): Promise<Message> {
  const teamEvent = await getTeamEvent(services, scope, eventId);
  const { event } = teamEvent;
  const [round, latest] = [wanted ?? Math.max(1, event.round), lastKnownRound(teamEvent)];
  if (round < 1 || round > latest) throw new ClubError("no-such-round", { round, latest });
  const team = typedTeam ? resolveTeam(event, typedTeam) : undefined;
  const own = team && sheetOfTeam(teamEvent, round, team.id);
  if (team && !own && round <= event.round) throw new ClubError("no-match", { team: team.name, round });
  const turn = (to: number): ReturnType<typeof button> | false =>
    to >= 1 && to <= latest && button(MATCHES({ event: eventId, round: to }), say("eventTerms.round", { round: to }));
  const buttons = [turn(round - 1), turn(round + 1), teamTableButton(say, eventId)];
  if (round > event.round) return { embeds: [fixturesEmbed(say, teamEvent, round)], buttons };
  const earlier = round === event.round && !team ? earlierMatches(say, teamEvent) : [];
  const content = lines(
    say("team.roundHeading", { round, event: bold(event.name) }),
    earlier.length > 0 && `-# ${say("team.stillOpen")}\n${fitted(say, earlier, 1200)}`,
  );
  return {
    ...(own ? { embeds: [matchEmbed(say, teamEvent, round, own)] } : roundBody(say, teamEvent, round)),
    content,
    buttons,
  };
}
