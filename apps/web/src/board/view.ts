import { type Color, START_FEN } from "@rookery/notation";
import type { PlainKey, Say } from "@rookery/words";
import { html } from "hono/html";
import type { Markup } from "../markup/document.js";
import { gameMarkup } from "../markup/game.js";

/** By the action that each button stands for. The first does nothing, and has the keyboard's focus. */
type Answers = Readonly<Record<string, PlainKey>>;

const OFFER_ANSWERS: Answers = { "": "webBoard.notNow", decline: "webBoard.decline", accept: "webBoard.accept" };

const PLAIN_WORDS = [
  ...["yourMove", "yourMoveInCheck", "engineThinking", "waiting", "awaitingAnswer", "clocksStopped"],
  ...["ownDraw", "theirDraw", "drawDeclined", "ownTakeback", "theirTakeback", "takebackDeclined"],
  ...["rematchSent", "rematchReceived", "here", "away", "cutOff", "moveUnsent", "notSent"],
] as const;

/** For `phrase` in the script, which fills in the braces. */
function boardWords(say: Say): Record<string, string> {
  const blanks = { name: "{name}", move: "{move}", time: "{time}", points: "{points}" };
  const withBlanks = ["toMove", "played", "premoveSet", "firstMoveWithin", "clocksGoOn", "materialLead"] as const;
  return {
    ...Object.fromEntries(PLAIN_WORDS.map((key) => [key, say(`webScript.${key}` as PlainKey)])),
    ...Object.fromEntries(withBlanks.map((key) => [key, say(`webScript.${key}` as PlainKey, blanks as never)])),
    daysLeft: say("webScript.daysLeft", { days: "{days}" }),
    hoursLeft: say("webScript.hoursLeft", { hours: "{hours}", minutes: "{minutes}" }),
  };
}

function question(say: Say, id: string, title: PlainKey, answers: Answers): Markup {
  const buttons = Object.entries(answers).map(
    ([action, label]) => html`<button type="button" value="${action}">${say(label)}</button>`,
  );
  return html`<dialog id="${id}"><h2>${say(title)}</h2><div>${buttons}</div></dialog>`;
}

export function promotionDialog(say: Say): Markup {
  const pieces = [..."qrbn"].map(
    (piece) =>
      html`<button type="button" value="${piece}" data-piece="${piece}" aria-label="${say("webBoard.promotion", { piece })}"></button>`,
  );
  return html`<dialog id="promotion"><h2>${say("webBoard.askPromotion")}</h2><div>${pieces}</div><button type="button" value="">${say("webBoard.cancel")}</button></dialog>`;
}

function dialogs(say: Say): Markup {
  return html`${promotionDialog(say)}
${question(say, "resignation", "webBoard.askResign", { "": "webBoard.keepPlaying", resign: "webBoard.confirmResign" })}
${question(say, "draw", "webBoard.askOfferDraw", { "": "webBoard.keepPlaying", draw: "webBoard.confirmOfferDraw" })}
${question(say, "answer-draw", "webBoard.askAcceptDraw", OFFER_ANSWERS)}
${question(say, "answer-takeback", "webBoard.askAcceptTakeback", OFFER_ANSWERS)}`;
}

/**
 * An empty board, which any page may hold once. Its script makes a `LiveBoard` of it, and points that at one game after
 * another. The page's own updates leave it alone.
 */
export function liveBoard(say: Say, orientation: Color = "white"): Markup {
  const seat = html`<div class="player"><strong><bdi></bdi><span class="presence" role="img" hidden></span></strong><span class="material" role="img"></span></div><time role="timer"></time>`;
  const control = (action: string, label: PlainKey): Markup =>
    html`<button type="button" data-action="${action}" hidden>${say(label)}</button>`;
  // An offer's button comes up beside the status, where there was nothing else to tap.
  const panel = html`<div class="bulletin"><div><div aria-live="polite"><span id="spoken"></span><h1></h1><p id="news"></p></div><p id="wait"></p></div>${control("answer", "webBoard.answer")}</div>
<p id="message" role="alert"></p>
<div class="controls">${control("takeback", "webBoard.takeBack")}${control("draw", "webBoard.offerDraw")}${control("resign", "webBoard.resign")}${control("rematch", "webBoard.rematch")}${control("withdraw", "webBoard.withdraw")}${control("refuse", "webBoard.decline")}</div>
${dialogs(say)}`;
  return gameMarkup(say, {
    position: { startFen: START_FEN, history: [] },
    orientation,
    players: { white: seat, black: seat },
    turn: null,
    panel,
    tools: html`<button type="button" id="sound" aria-pressed="true">${say("webBoard.sound")}</button>`,
    liveWords: boardWords(say),
  });
}
