import { ClubError } from "@rookery/club";
import {
  type BestOf,
  getBestOf,
  getEntryList,
  getStandings,
  getTeamEvent,
  getTeamRanking,
  isLive,
  isTeamEvent,
  type RankedEvent,
  reasonOfMatch,
  requireTeams,
  resolveTeam,
  type TeamRanking,
  type WholeEvent,
  withoutTeam,
} from "@rookery/club/events";
import type { BoardPrizeRow, TeamStandingsRow } from "@rookery/tiebreak";
import { type Say, withHalves } from "@rookery/words";
import { tellTeamPairing } from "@rookery/words/pairing";
import { teamTiebreakName } from "@rookery/words/teams";
import type { InClub } from "../discord/context.js";
import { button, footer, type Message } from "../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../discord/paging.js";
import { clip, dotted, fitted, lines, plain } from "../discord/text.js";
import { CROSSTABLE } from "../events/buttons.js";
import { namesOf, someNames, titleOf } from "../events/words/names.js";
import { livePageButtons } from "../pages/buttons.js";
import { runTask } from "../run-task.js";
import {
  BOARD_PRIZES,
  lineupButton,
  MATCHES,
  SQUADS,
  squadsButton,
  TEAM_TABLE,
  TEAM_WHY,
  teamMenu,
} from "./buttons.js";
import { signedPoints, squadText, teamNames } from "./words.js";

const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];
const TEAMS_PER_PAGE = 20;
const SQUADS_PER_PAGE = 8;

function placeOf({ event }: WholeEvent, rank: number): string {
  return (event.state === "finished" && MEDALS[rank - 1]) || `\`${rank}\``;
}

/** A team's place, both its scores, and the tie-break that settled the place. */
export function tableLine(say: Say, whole: WholeEvent, { standings }: TeamRanking, row: TeamStandingsRow): string {
  const { team, rank, decidedBy, won, drawn, lost } = row;
  const scores = [
    say("team.tableRow", { matchPoints: withHalves(say, row.matchPoints) }),
    say("team.gameRow", { gamePoints: withHalves(say, row.gamePoints) }),
  ];
  const [first, second] = standings.primary === "matchPoints" ? scores : scores.reverse();
  const adjustment = whole.event.teams?.find(({ id }) => id === team.id)?.adjustment;
  const notes = dotted(
    say("team.record", { won, drawn, lost }),
    decidedBy && say("team.decidedBy", { tiebreak: teamTiebreakName(say, decidedBy, standings.primary) }),
    adjustment &&
      say("team.adjustment", {
        matchPoints: signedPoints(say, adjustment.matchPoints),
        gamePoints: signedPoints(say, adjustment.gamePoints),
      }),
    team.withdrawn && say("team.withdrawn"),
  );
  return `${dotted(`${placeOf(whole, rank)} ${teamNames(whole.event)(team.id)}`, `**${first}**`, second)}\n-# ${notes}`;
}

export async function squadsMessage(
  { services, scope, say }: InClub,
  eventId: string,
  wanted: string,
): Promise<Message> {
  const list = await getEntryList(services, scope, eventId);
  const { event, entries } = list;
  const page = pageOf(requireTeams(event), SQUADS_PER_PAGE, wanted);
  const room = Math.floor(3400 / Math.max(1, page.items.length)) - 120;
  const free = withoutTeam(event, entries);
  const description = lines(
    page.items.map((team) => squadText(say, list, team, room)).join("\n\n") || say("team.noTeams"),
    free.length > 0 && `\n${say("team.withoutTeam", { names: someNames(say, free) })}`,
  );
  return {
    embeds: [{ title: titleOf(event, say("team.teams")), description, ...footer(pageNote(say, page)) }],
    rows: [pageButtons(say, page, (number) => SQUADS({ event: eventId, page: number }))],
    buttons: [isLive(event) && page.items.length > 0 && lineupButton(say, eventId)],
  };
}

function bestOfMessage(say: Say, ranked: RankedEvent, { count, rows }: BestOf, wanted: string): Message {
  const nameOf = namesOf(say, ranked.entries);
  const page = pageOf(rows, TEAMS_PER_PAGE / 2, wanted);
  const shown = page.items.map(({ rank, group, points, counted }) => {
    const players = counted.map(({ player, points: own }) => `${nameOf(player.id)} ${withHalves(say, own)}`);
    const line = dotted(`${placeOf(ranked, rank)} ${plain(clip(group.name, 40))}`, `**${withHalves(say, points)}**`);
    return `${line}\n-# ${fitted(say, players, 280, players.length, ", ")}`;
  });
  const title = titleOf(ranked.event, say("teamTable.bestOf", { best: count }));
  // While check-in is open, only those who have checked in are in the table.
  const whyEmpty = ranked.standings.rows.length === 0 ? say("eventStandings.empty") : say("team.noGroups");
  return {
    embeds: [{ title, description: fitted(say, shown, 4000) || whyEmpty, ...footer(pageNote(say, page)) }],
    rows: [pageButtons(say, page, (number) => TEAM_TABLE({ event: ranked.event.id, page: number }))],
  };
}

/** Of a team event, or over an event between single players. */
export async function tableMessage(bot: InClub, eventId: string, wanted: string = "0"): Promise<Message> {
  const { services, scope, say } = bot;
  const ranked = await getStandings(services, scope, eventId);
  const { event } = ranked;
  if (!isTeamEvent(event.settings)) {
    const bestOf = await getBestOf(services, scope, ranked);
    if (!bestOf) throw new ClubError("no-team-table", { name: event.name });
    return bestOfMessage(say, ranked, bestOf, wanted);
  }
  if (event.round === 0) return squadsMessage(bot, eventId, "0");
  const ranking = await getTeamRanking(services, scope, ranked);
  const { rows, unfinishedMatches: matches } = ranking.standings;
  const page = pageOf(rows, TEAMS_PER_PAGE, wanted);
  const shown = page.items.map((row) => tableLine(say, ranked, ranking, row));
  const picture = await runTask(bot, "drawTeamTable", ranking);
  const ids = { event: eventId };
  const embed = {
    title: titleOf(event, say("team.table")),
    description: fitted(say, shown, 4000),
    image: { url: `attachment://${picture.name}` },
    ...footer(
      lines(say("teamTable.legend"), matches > 0 && say("teamOrder.mayChange", { matches }), pageNote(say, page)),
    ),
  };
  return {
    embeds: [embed],
    files: [picture],
    rows: [
      pageButtons(say, page, (number) => TEAM_TABLE({ ...ids, page: number })),
      teamMenu(
        TEAM_WHY(ids),
        say("team.whyMenu"),
        page.items.map(({ team }) => team),
      ),
      [
        button(MATCHES({ ...ids, round: event.round }), say("team.matches")),
        button(CROSSTABLE(ids), say("eventButtons.crosstable")),
        button(BOARD_PRIZES(ids), say("team.boardPrizes")),
        squadsButton(say, eventId),
        ...(await livePageButtons(bot, eventId)),
      ],
    ],
  };
}

export async function crosstableMessage(bot: InClub, eventId: string): Promise<Message> {
  const teamEvent = await getTeamEvent(bot.services, bot.scope, eventId);
  const files = await runTask(bot, "drawTeamCrosstable", await getTeamRanking(bot.services, bot.scope, teamEvent));
  const title = titleOf(teamEvent.event, bot.say("eventButtons.crosstable"));
  return { embeds: [{ title, image: { url: `attachment://${files[0].name}` } }], files };
}

/** The first `places` of each board, under its number. */
export function boardPrizeLines(say: Say, whole: WholeEvent, ranking: TeamRanking, places: number): string[] {
  const nameOf = namesOf(say, whole.entries);
  function line({ rank, player, team, points, games, performance }: BoardPrizeRow): string {
    const values = {
      name: nameOf(player.id),
      team: teamNames(whole.event)(team),
      points: withHalves(say, points),
      games,
    };
    return dotted(
      `${placeOf(whole, rank)} ${say("team.boardRow", values)}`,
      performance !== null && say("team.performance", { rating: String(Math.round(performance)) }),
    );
  }
  return ranking.boardPrizes
    .filter(({ rows }) => rows.length > 0)
    .map(({ board, rows }) =>
      lines(`**${say("team.board", { board })}**`, ...rows.filter(({ rank }) => rank <= places).map(line)),
    );
}

export async function boardPrizesMessage({ services, scope, say }: InClub, eventId: string): Promise<Message> {
  const teamEvent = await getTeamEvent(services, scope, eventId);
  const ranking = await getTeamRanking(services, scope, teamEvent);
  const boards = boardPrizeLines(say, teamEvent, ranking, ranking.boardPrizes.length > 10 ? 1 : 3);
  const title = titleOf(teamEvent.event, say("teamTable.boardPrizes", { by: ranking.prizesBy }));
  return { embeds: [{ title, description: fitted(say, boards, 4000) || say("team.noGames") }] };
}

/** Why a team has its opponent in a round, by default the latest, and why it has its place. */
export async function whyMessage(bot: InClub, eventId: string, typed: string, wanted?: number): Promise<Message> {
  const { services, scope, say } = bot;
  const { event, matches, teamTournament: tournament } = await getTeamEvent(services, scope, eventId);
  const [team, round] = [resolveTeam(event, typed), wanted ?? event.round];
  if (round < 1 || round > event.round) throw new ClubError("no-such-round", { round, latest: event.round });
  if (team.number === null) throw new ClubError("no-match", { team: team.name, round });
  const match = matches.find((each) => each.round === round && [each.home, each.away].includes(team.id));
  const reason = match && reasonOfMatch(match);
  const pairing = reason
    ? tellTeamPairing(say, reason, { primary: tournament.primary, nameOf: teamNames(event) })
    : [say("teamRefusals.no-match", { team: plain(team.name), round })];
  const place = await runTask(bot, "explainPlaceOfTeam", { tournament, team: team.id });
  const escaped = place.map((line) => plain(line.trim()));
  return {
    embeds: [
      { title: titleOf(event, say("why.pairingTitle", { round })), description: fitted(say, pairing, 1600) },
      { title: say("why.placeTitle"), description: fitted(say, escaped, 3900) },
    ],
  };
}
