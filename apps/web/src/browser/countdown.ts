import { clockText, LOW_TIME, minutesAndSeconds } from "./clock-face.js";
import type { Connection } from "./connection.js";
import { find, onRender, phrase, setText } from "./dom.js";

const TICK_MILLISECONDS = 250;

/** Keeps the page's countdown going, whenever it has one. */
export function runCountdown(connection: Connection): void {
  function show(): void {
    const countdown = find("#countdown");
    if (!countdown || !connection.knowsTime()) return;
    const left = Number(countdown.dataset.at) - connection.now();
    const time = left < LOW_TIME ? minutesAndSeconds(left + 999) : clockText(left + 999);
    setText(countdown, left > 0 ? phrase(countdown.dataset.to ?? "", { time }) : phrase("due"));
  }
  onRender(show);
  setInterval(show, TICK_MILLISECONDS);
}
