import type { Relaxation } from "@rookery/pairing";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId, oneOf } from "../discord/actions.js";
import { button } from "../discord/message.js";

export const JOIN: ActionId<"event" | "player"> = actionId("ev-join", "event", "player");
export const LEAVE: ActionId<"event" | "player"> = actionId("ev-leave", "event", "player");
export const CHECK_IN: ActionId<"event" | "player"> = actionId("ev-checkin", "event", "player");
export const BYES: ActionId<"event" | "player"> = actionId("ev-byes", "event", "player");
export const PICK_BYE: ActionId<"event" | "player"> = actionId("ev-bye", "event", "player");
export const PLAY_LATECOMER: ActionId<"event" | "round" | "entry"> = actionId("ev-late", "event", "round", "entry");
export const MY_GAME: ActionId<"event"> = actionId("ev-mine", "event");
export const REPORT: ActionId<"board" | "entry" | "report"> = actionId("ev-report", "board", "entry", "report");
export const ANSWER: ActionId<"board" | "claim" | "answer"> = actionId("ev-answer", "board", "claim", "answer");
export const CONTEST: ActionId<"board"> = actionId("ev-contest", "board");
export const ASK_TIME: ActionId<"board"> = actionId("ev-time", "board");
export const PROPOSE_TIME: ActionId<"board"> = actionId("ev-propose", "board");
export const ACCEPT_TIME: ActionId<"board" | "time"> = actionId("ev-accept", "board", "time");
export const ASK_ZONE: ActionId<never> = actionId("ev-zone");
export const SAVE_ZONE: ActionId<never> = actionId("ev-zone-save");
/** A page is a number from 0, or `me`. */
export const PAIRINGS: ActionId<"event" | "round" | "order" | "page"> = actionId(
  "ev-pairings",
  "event",
  "round",
  "order",
  "page",
);
export const STANDINGS: ActionId<"event" | "page"> = actionId("ev-standings", "event", "page");
export const CALENDAR: ActionId<"event"> = actionId("ev-calendar", "event");
export const CROSSTABLE: ActionId<"event"> = actionId("ev-crosstable", "event");
export const PRINT: ActionId<"event" | "round"> = actionId("ev-print", "event", "round");
export const EXPORT: ActionId<"event" | "format"> = actionId("ev-export", "event", "format");
export const WHY: ActionId<"event" | "player" | "about"> = actionId("ev-why", "event", "player", "about");
export const LIST: ActionId<"player" | "page"> = actionId("ev-list", "player", "page");
export const OPEN_EVENT: ActionId<never> = actionId("ev-open");

export const DESK: ActionId<"event"> = actionId("ev-desk", "event");
export const PAIR: ActionId<"event" | "round" | "draft" | "relax"> = actionId(
  "ev-pair",
  "event",
  "round",
  "draft",
  "relax",
);
export const DRAFT: ActionId<"event" | "page"> = actionId("ev-draft", "event", "page");
export const PUBLISH: ActionId<"event" | "id" | "force"> = actionId("ev-publish", "event", "id", "force");
export const DISCARD: ActionId<"event" | "id"> = actionId("ev-discard", "event", "id");
export const UNPAIR: ActionId<"event" | "id"> = actionId("ev-unpair", "event", "id");
/** `boards` is `not-begun`, or numbers joined by dots. */
export const REPAIR: ActionId<"event" | "round" | "boards" | "relax"> = actionId(
  "ev-repair",
  "event",
  "round",
  "boards",
  "relax",
);
export const SEAT: ActionId<"event" | "round" | "white" | "black" | "others"> = actionId(
  "ev-seat",
  "event",
  "round",
  "white",
  "black",
  "others",
);
export const PAUSE: ActionId<"event" | "paused"> = actionId("ev-pause", "event", "paused");
export const FINISH: ActionId<"event" | "round"> = actionId("ev-finish", "event", "round");
export const FINISH_OPEN: ActionId<"event" | "open" | "version"> = actionId(
  "ev-finish-open",
  "event",
  "open",
  "version",
);
export const CANCEL: ActionId<"event"> = actionId("ev-cancel", "event");
export const REOPEN: ActionId<"event"> = actionId("ev-reopen", "event");
export const RESULTS: ActionId<"event" | "page"> = actionId("ev-results", "event", "page");
export const RULE: ActionId<"board" | "score" | "page"> = actionId("ev-rule", "board", "score", "page");
export const UNDO: ActionId<"board" | "from" | "to" | "page"> = actionId("ev-undo", "board", "from", "to", "page");
export const OTHER_RESULT: ActionId<"board"> = actionId("ev-other", "board");
/** Opens the same menu as `OTHER_RESULT`, from a page of the results panel. Without a board it asks for one. */
export const PANEL_RESULT: ActionId<"event" | "page" | "board"> = actionId("ev-more", "event", "page", "board");
export const PICK_RESULT: ActionId<"board" | "page"> = actionId("ev-result", "board", "page");
export const REMOVE: ActionId<"event" | "player" | "annul"> = actionId("ev-remove", "event", "player", "annul");
export const ATTENDANCE: ActionId<"event" | "page"> = actionId("ev-attendance", "event", "page");
export const OPEN_CHECKIN: ActionId<"event"> = actionId("ev-open-checkin", "event");
export const TICK: ActionId<"event" | "page" | "present" | "round"> = actionId(
  "ev-tick",
  "event",
  "page",
  "present",
  "round",
);
export const UNTICK_ALL: ActionId<"event" | "round"> = actionId("ev-untick-all", "event", "round");
export const DISSOLVE: ActionId<"event"> = actionId("ev-dissolve", "event");
export const IMPORT: ActionId<"event" | "list"> = actionId("ev-import", "event", "list");
export const LOG: ActionId<"event" | "page"> = actionId("ev-log", "event", "page");
export const SETTINGS: ActionId<"event"> = actionId("ev-settings", "event");
export const PICK_SETTING: ActionId<"event"> = actionId("ev-setting", "event");
export const PICK_VALUE: ActionId<"event" | "setting"> = actionId("ev-value", "event", "setting");
/** An empty `setting` is the form for the name, the time and the rounds. */
export const ASK_SETTING: ActionId<"event" | "setting"> = actionId("ev-ask", "event", "setting");
export const SAVE_SETTINGS: ActionId<"event"> = actionId("ev-save", "event");

export function relaxations(text: string): Relaxation[] {
  const rules = new Set(text.split(".").filter(Boolean));
  return [...rules].map((rule) => oneOf(rule, ["colors", "second-bye", "rematch"]));
}

// The buttons that many of an event's screens and posts share.

type Style = Parameters<typeof button>[2];

export function joinButton(say: Say, event: string): APIButtonComponent {
  return button(JOIN({ event, player: "" }), say("eventButtons.join"), "success");
}

export function myGameButton(say: Say, event: string): APIButtonComponent {
  return button(MY_GAME({ event }), say("eventButtons.myGame"), "primary");
}

export function deskButton(say: Say, event: string): APIButtonComponent {
  return button(DESK({ event }), say("eventButtons.desk"));
}

export function enterResultsButton(say: Say, event: string): APIButtonComponent {
  return button(RESULTS({ event, page: 0 }), say("eventButtons.enterResults"), "primary");
}

export function pairButton(say: Say, event: string, round: number, style?: Style): APIButtonComponent {
  return button(PAIR({ event, round, draft: "", relax: "" }), say("eventButtons.pairRound", { round }), style);
}

export function pairUnseatedButton(say: Say, event: string, round: number): APIButtonComponent {
  return button(REPAIR({ event, round, boards: "", relax: "" }), say("eventButtons.pairUnseated"));
}

export function finishButton(say: Say, event: string, round: number, style?: Style): APIButtonComponent {
  return button(FINISH({ event, round }), say("eventButtons.finish"), style);
}

export function standingsButton(say: Say, event: string, page: 0 | "me", style?: Style): APIButtonComponent {
  return button(STANDINGS({ event, page }), say("eventButtons.standings"), style);
}

export function setResultButton(say: Say, board: string): APIButtonComponent {
  return button(OTHER_RESULT({ board }), say("eventButtons.setResult"));
}

/** Pauses, or with `pauses` false resumes. */
export function pauseButton(say: Say, event: string, pauses: boolean, style?: Style): APIButtonComponent {
  return button(
    PAUSE({ event, paused: pauses ? "yes" : "" }),
    say(pauses ? "eventButtons.pause" : "eventButtons.resume"),
    style,
  );
}
