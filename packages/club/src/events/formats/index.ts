import { ClubError } from "../../errors.js";
import type { View } from "../../transaction.js";
import { type ClubEvent, isLive } from "../model/event.js";
import { type EventSettings, lastByeRound } from "../model/settings.js";
import type { Format, NextStep } from "./format.js";
import { KEIZER } from "./keizer.js";
import { KNOCKOUT } from "./knockout.js";
import { roundRobin } from "./round-robin.js";
import { CLUB_SWISS, SWISS, US_CHESS_SWISS } from "./swiss.js";
import { scheveningen, TEAMS, teamRoundRobin } from "./teams.js";

const EVENT_FORMATS: Readonly<Record<EventSettings["system"], Format>> = {
  "min-cost": CLUB_SWISS,
  dutch: SWISS,
  uscf: US_CHESS_SWISS,
  "round-robin": roundRobin(1),
  "double-round-robin": roundRobin(2),
  knockout: KNOCKOUT,
  keizer: KEIZER,
  "team-match": TEAMS,
  "team-round-robin": teamRoundRobin(1),
  "team-double-round-robin": teamRoundRobin(2),
  "team-swiss": TEAMS,
  scheveningen: scheveningen(1),
  "double-scheveningen": scheveningen(2),
};

export function eventFormat({ system }: Pick<EventSettings, "system">): Format {
  return EVENT_FORMATS[system];
}

/** The one answer to what comes next: for the countdown, for pairing, and for the director's desk. */
export async function nextStep(view: View, event: ClubEvent): Promise<NextStep> {
  return isLive(event) ? eventFormat(event.settings).nextStep(view, event) : { kind: "none", waitsFor: null };
}

/** Whether a member can still take a bye once this many rounds are paired. */
export function allowsOwnByes(settings: EventSettings, paired: number): boolean {
  return settings.byeQuota > 0 && !eventFormat(settings).refusesByes && paired < lastByeRound(settings);
}

export function leastField(settings: EventSettings): number | undefined {
  return eventFormat(settings).leastField(settings.rounds);
}

/** Refuses to seat players otherwise than the matches say. */
export function requireSingleGames({ settings }: ClubEvent): void {
  if (eventFormat(settings).matches) throw new ClubError("not-by-hand", {});
}
