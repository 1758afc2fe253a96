import type { Services } from "@rookery/club";
import { getStandings } from "@rookery/club/events";
import { getGame } from "@rookery/club/games";
import { leaderboard } from "@rookery/club/ratings";
import { dump } from "../database.js";

/** A backup leaves these tables out. */
export const CACHES = ["rating_checkpoints"];

/** What members of the stored club would see. It holds no wording, which may change. */
export async function factsOf(services: Services) {
  const rows = await dump(services.store, CACHES);
  const scope = { clubId: String(rows.clubs![0]!.id) };
  const [events, games]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
  for (const { id } of rows.events!) {
    const { event, entries, boards, byes, matches, standings } = await getStandings(services, scope, String(id));
    const nameOf = (entryId: string) => entries.find((entry) => entry.id === entryId)!.name;
    events[event.name] = {
      stage: `${event.state} ${event.settings.venue} ${event.round}/${event.settings.rounds} draft:${event.draft}`,
      entries: entries.map(({ name, status, accountId }) => `${name} ${status} ${accountId}`),
      boards: boards.map(
        (board) => `${nameOf(board.white)} ${board.whiteResult} ${nameOf(board.black)} ${board.blackResult}`,
      ),
      byes: byes.map(({ entryId, round, kind }) => `${round} ${nameOf(entryId)} ${kind}`).sort(),
      standings: standings.rows.map(({ rank, player, points }) => `${rank} ${player.name} ${points}`),
      teams: event.teams?.map(
        ({ name, captain, squad }) => `${name} (${captain && nameOf(captain)}): ${squad.map(nameOf)}`,
      ),
      lineups:
        event.teams &&
        matches.map(({ lineups }) =>
          Object.values(lineups!)
            .flat()
            .map((id) => id && nameOf(id)),
        ),
    };
  }
  for (const { id } of rows.games!) {
    const { state, white, black, result, position } = (await getGame(services, scope, String(id)))!;
    games[String(id)] = `${state} ${white?.name ?? "engine"} ${black?.name ?? "engine"} ${result} ${position.fen}`;
  }
  const ratings = (await leaderboard(services, scope)).map(({ player, rating }) => `${player.name} ${rating}`);
  const counts = Object.fromEntries(Object.entries(rows).map(([table, { length }]) => [table, length]));
  return { ...scope, events, games, ratings, counts };
}
