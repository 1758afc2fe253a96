import type { Board, Bye, Round, Tournament } from "../model.js";
import { isUnfinished } from "../scoring.js";
import type { TeamRound, TeamTournament } from "./model.js";
import { sheetReader } from "./sheet.js";

/** The players and the settings that a team event shares with an individual one. */
export function withoutRounds(event: TeamTournament): Tournament {
  const { name, plannedRounds, initialColor, pointSystem, tiebreaks, edition, players, info } = event;
  return {
    version: 1,
    name,
    system: "min-cost",
    plannedRounds,
    initialColor,
    pointSystem,
    acceleration: null,
    keepApart: [],
    tiebreaks,
    edition,
    lots: null,
    players,
    rounds: [],
    requestedByes: [],
    adjustments: [],
    info,
  };
}

/** A win against an empty board has no opponent, and so is a full-point bye. A team's bye gives its players nothing. */
export function gamesAsTournament(event: TeamTournament): Tournament {
  const sheetOf = sheetReader(event);
  function gamesOf({ matches }: TeamRound): Round {
    const boards: Board[] = [];
    const byes: Bye[] = [];
    for (const { white, black, whiteResult, blackResult } of matches.flatMap((match) => sheetOf(match).boards)) {
      const [player, result] = white === null ? [black, blackResult] : [white, whiteResult];
      if (white !== null && black !== null) boards.push({ white, black, whiteResult, blackResult });
      else if (player !== null && !isUnfinished(result)) {
        const kind = result === "forfeit-win" ? "full-bye" : result === "unplayed-draw" ? "half-bye" : "zero-bye";
        byes.push({ player, kind });
      }
    }
    return { boards, byes };
  }
  return { ...withoutRounds(event), tiebreaks: null, rounds: event.rounds.map(gamesOf) };
}
