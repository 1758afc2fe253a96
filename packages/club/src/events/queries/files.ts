import type { GameResult } from "@rookery/notation";
import { gameScore, isUnfinished, writeTrf } from "@rookery/tournament";
import { isDirector } from "../../clubs/authority.js";
import { movesOfGames } from "../../games/store.js";
import type { Actor, Scope, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { eventFormat } from "../formats/index.js";
import { type Board, gameIdOf } from "../model/board.js";
import { isTeamEvent } from "../model/team-rules.js";
import { toTeamTournament } from "../model/team-tournament.js";
import { stamped, withoutDirectorsFacts } from "../model/tournament.js";
import { boardVenue } from "../venues/index.js";
import { fullReport, openReport } from "./report.js";
import type { WholeEvent } from "./snapshot.js";

/**
 * Only a director's copy is the full report. It also says who is kept apart, why a penalty was given, and how far the log
 * has come.
 */
export async function eventTrf(services: Services, by: Scope | Actor, whole: WholeEvent): Promise<string> {
  const shown = await read(services, by, async (view) =>
    "accountId" in by && isDirector(view, by)
      ? stamped(await fullReport(view, whole), whole.logged)
      : withoutDirectorsFacts(await openReport(view, whole)),
  );
  if (isTeamEvent(whole.event.settings))
    return compute(services.pool, by, "writeTeamEventTrf", toTeamTournament(whole, shown));
  const format = eventFormat(whole.event.settings);
  // A cup's places cannot be read from its games.
  if (format.bracket) return writeTrf(shown, { ranking: (await format.rank(services, by, shown, whole)).rows });
  return compute(services.pool, by, "writeEventTrf", shown);
}

function pgnResult({ whiteResult, blackResult }: Board): GameResult {
  const [white, black] = [gameScore(whiteResult), gameScore(blackResult)];
  if (white === 0.5 && black === 0.5) return "1/2-1/2";
  return white === 1 ? "1-0" : black === 1 ? "0-1" : "*";
}

/** Every game that was or is being played. One from over the board has its result, and no moves. */
export async function eventPgn(
  services: Services,
  scope: Scope,
  { event, entries, boards }: WholeEvent,
): Promise<string> {
  const gameIds = boards.flatMap((board) => gameIdOf(board) ?? []);
  const games = await read(services, scope, (view) => movesOfGames(view, gameIds));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const records = boards
    .filter(({ whiteResult }) => isUnfinished(whiteResult) || gameScore(whiteResult) !== null)
    .map((board) => {
      const [white, black] = [byId.get(board.white), byId.get(board.black)];
      const copy = boardVenue(board).copyOfGame(board);
      const tags = {
        Event: event.name,
        Site: copy?.url,
        Date: board.startedAt === null ? null : new Date(board.agreedTime ?? board.startedAt),
        Round: `${board.round}.${board.number}`,
        White: white?.name,
        Black: black?.name,
        WhiteElo: white?.rating,
        BlackElo: black?.rating,
      };
      return { moves: copy?.moves ?? games.get(gameIdOf(board) ?? "") ?? [], result: pgnResult(board), tags };
    });
  return compute(services.pool, scope, "writeEventPgn", records);
}
