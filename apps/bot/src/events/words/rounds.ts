import type { Board, ClubEvent } from "@rookery/club/events";
import { roundName, tieName } from "@rookery/render/bracket";
import type { Say } from "@rookery/words";
import { isCup } from "../../cups/settings.js";

type Named = Pick<ClubEvent, "settings">;

/** "Round 2", or in a cup "Semi-finals". */
export function nameOfRound(say: Say, { settings }: Named, round: number): string {
  return isCup(settings) ? roundName(say, round, settings.rounds) : say("eventTerms.round", { round });
}

/** The same for one game: "Semi-final", or "Third place". */
export function roundOfBoard(say: Say, event: Named, { round, isThirdPlace }: Board): string {
  const { settings } = event;
  return isCup(settings)
    ? tieName(say, { round, isThirdPlace: isThirdPlace === true }, settings.rounds)
    : nameOfRound(say, event, round);
}
