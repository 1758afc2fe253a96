import { type EventSettings, isTeamEvent } from "@rookery/club/events";
import { CUP_SCREENS } from "../cups/screens.js";
import { TEAM_SCREENS } from "../teams/screens.js";
import type { Screens } from "./screens.js";

const OWN_SCREENS: Readonly<Partial<Record<EventSettings["system"], Screens>>> = { knockout: CUP_SCREENS };

export function ownScreens({ system }: EventSettings): Screens | undefined {
  return isTeamEvent({ system }) ? TEAM_SCREENS : OWN_SCREENS[system];
}
