import {
  getEvent,
  getTeamEvent,
  getTeamRanking,
  gracePeriod,
  hasRollCall,
  isForTwoTeams,
  movesIdOf,
  type RankedEvent,
  type TeamRanking,
  teamOfEntry,
} from "@rookery/club/events";
import { type Say, withHalves } from "@rookery/words";
import { button, type Message } from "../discord/message.js";
import { bold, duration, fitted, lines, timestamp } from "../discord/text.js";
import { CROSSTABLE, DESK, EXPORT } from "../events/buttons.js";
import { howToStart, ownGameButton } from "../events/live/play.js";
import { eventFile } from "../events/member/files.js";
import type { Screens } from "../events/screens.js";
import { someNames, titleOf } from "../events/words/names.js";
import { runTask } from "../run-task.js";
import { BOARD_PRIZES, lineupButton, teamTableButton } from "./buttons.js";
import { matchesMessage, roundBody, scoreLine, sheetOfTeam, sheetsOf } from "./matches.js";
import { boardPrizeLines, crosstableMessage, tableLine, tableMessage, whyMessage } from "./tables.js";
import { teamNames } from "./words.js";

const round: Screens["round"] = async ({ services, scope, say }, { event, round, boards }) => {
  const { settings } = event;
  const teamEvent = await getTeamEvent(services, scope, event.id);
  const isRunning = event.state === "running";
  const isOpen = isRunning && sheetsOf(teamEvent, round.number).some(({ isFinished }) => !isFinished);
  const isDue = isRunning && boards.some(({ whiteResult }) => whiteResult === "pending");
  const content = lines(
    say("team.roundHeading", { round: round.number, event: bold(event.name) }),
    isDue &&
      round.deadline !== null &&
      (event.paused
        ? say("schedule.deadlinePaused")
        : say("roundPosts.deadline", { deadline: timestamp(round.deadline, "F") })),
    isDue && hasRollCall(settings) && say("roundPosts.rollCall", { duration: duration(say, gracePeriod(settings)) }),
    isDue && howToStart(say, settings),
  );
  const isCurrent = isOpen || (isRunning && round.number === event.round);
  const buttons = [
    isCurrent && ownGameButton(say, event),
    isCurrent && lineupButton(say, event.id, "", isOpen ? round.number : ""),
    teamTableButton(say, event.id),
    isCurrent && button(DESK({ event: event.id }), say("eventButtons.director")),
  ];
  return { post: { ...roundBody(say, teamEvent, round.number), content, buttons }, isComplete: !isDue };
};

function headline(say: Say, { event }: RankedEvent, { standings: { rows } }: TeamRanking): string {
  const winners = rows.filter(({ rank }) => rank === 1).map(({ team }) => team);
  const values = { event: bold(event.name), team: someNames(say, winners), teams: someNames(say, winners) };
  if (!isForTwoTeams(event.settings)) return say(winners.length > 1 ? "team.shared" : "team.wins", values);
  const [home = "", away = ""] = rows.map(({ team }) => teamNames(event)(team.id));
  const [homeScore = "", awayScore = ""] = rows.map(({ gamePoints }) => withHalves(say, gamePoints));
  return lines(
    say(winners.length > 1 ? "team.drawn" : "team.wins", values),
    say("team.score", { home, away, homeScore, awayScore }),
  );
}

const final: Screens["final"] = async (bot, ranked): Promise<Message> => {
  const { services, scope, say } = bot;
  const { event, boards } = ranked;
  const ranking = await getTeamRanking(services, scope, ranked);
  const rows = ranking.standings.rows.map((row) => tableLine(say, ranked, ranking, row));
  const picture = await runTask(bot, "drawTeamTable", ranking);
  // After one round a board prize would only repeat the results.
  const prizes = event.round > 1 ? boardPrizeLines(say, ranked, ranking, 1) : [];
  const ids = { event: event.id };
  const embed = {
    title: titleOf(event, say("eventStandings.final")),
    description: fitted(say, rows, 3500),
    fields: prizes.length > 0 ? [{ name: say("team.boardPrizes"), value: fitted(say, prizes, 1024) }] : [],
    image: { url: `attachment://${picture.name}` },
  };
  const formats = boards.some(movesIdOf) ? (["trf", "pgn"] as const) : (["trf"] as const);
  return {
    content: headline(say, ranked, ranking),
    embeds: [embed],
    files: [picture, ...(await Promise.all(formats.map((format) => eventFile(bot, ranked, format))))],
    buttons: [
      teamTableButton(say, event.id),
      button(CROSSTABLE(ids), say("eventButtons.crosstable")),
      button(BOARD_PRIZES(ids), say("team.boardPrizes")),
      button(EXPORT({ ...ids, format: "pgn" }), "PGN"),
    ],
  };
};

const why: Screens["why"] = async (bot, eventId, { id, own, name }, round) => {
  const event = await getEvent(bot.services, bot.scope, eventId);
  const team = teamOfEntry(event, id) ?? event.teams?.find(({ captain }) => captain === id);
  return team
    ? whyMessage(bot, eventId, team.id, round)
    : { content: bot.say("team.teamless", { own, name: bold(name) }) };
};

const idle: Screens["idle"] = async ({ services, scope, say }, eventId, { id, own, name, status }) => {
  const teamEvent = await getTeamEvent(services, scope, eventId);
  const { event } = teamEvent;
  const team = teamOfEntry(event, id) ?? event.teams?.find(({ captain }) => captain === id);
  const who = { own, name: bold(name) };
  if (status !== "active") return undefined;
  if (!team) return say("team.teamless", who);
  const sheet = sheetOfTeam(teamEvent, event.round, team.id);
  return lines(say("team.resting", { ...who, team: bold(team.name) }), sheet && scoreLine(say, teamEvent, sheet));
};

export const TEAM_SCREENS: Screens = {
  round,
  standings: (bot, eventId) => tableMessage(bot, eventId),
  crosstable: (bot, eventId) => crosstableMessage(bot, eventId),
  inPlay: (bot, eventId) => matchesMessage(bot, eventId),
  final,
  why,
  idle,
};
