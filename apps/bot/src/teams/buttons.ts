import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../discord/actions.js";
import { button, MOST_OPTIONS, menu, type Row } from "../discord/message.js";

/** An empty `team` is the one picked in its menu, or else the member's own. An empty `round` is the usual one. */
export const LINEUP: ActionId<"event" | "team" | "round"> = actionId("team-lineup", "event", "team", "round");
export const PICK_PLAYERS: ActionId<"event" | "team" | "round"> = actionId("team-players", "event", "team", "round");

// A long list takes several menus, and `part` gives each an id of its own.
export const PICK_BOARD: ActionId<"event" | "team" | "round" | "part"> = actionId(
  "team-board",
  "event",
  "team",
  "round",
  "part",
);
export const PICK_SEAT: ActionId<"event" | "team" | "round" | "board" | "part"> = actionId(
  "team-seat",
  "event",
  "team",
  "round",
  "board",
  "part",
);

export const SQUADS: ActionId<"event" | "page"> = actionId("team-list", "event", "page");
/** As a menu, it opens the match of the team picked. */
export const MATCHES: ActionId<"event" | "round"> = actionId("team-matches", "event", "round");
export const TEAM_TABLE: ActionId<"event" | "page"> = actionId("team-table", "event", "page");
export const BOARD_PRIZES: ActionId<"event"> = actionId("team-boards", "event");
export const TEAM_WHY: ActionId<"event"> = actionId("team-why", "event");

export function lineupButton(say: Say, event: string, team: string = "", round: number | "" = ""): APIButtonComponent {
  return button(LINEUP({ event, team, round }), say("team.lineup"));
}

export function squadsButton(say: Say, event: string): APIButtonComponent {
  return button(SQUADS({ event, page: 0 }), say("team.teams"));
}

export function teamTableButton(say: Say, event: string): APIButtonComponent {
  return button(TEAM_TABLE({ event, page: 0 }), say("team.table"));
}

/** The commands reach the teams that a menu has no room for. */
export function teamMenu(id: string, placeholder: string, teams: readonly { id: string; name: string }[]): Row {
  const options = teams.slice(0, MOST_OPTIONS).map((team) => ({ label: team.name, value: team.id }));
  return [menu(id, placeholder, options)];
}
