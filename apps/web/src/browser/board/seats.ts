import { clockText, LOW_TIME, timeLeft } from "../clock-face.js";
import { find, findAll, phrase, setText } from "../dom.js";
import type { ClockReading, Side } from "../protocol.js";
import { type KnownGame, otherSide } from "./shown-game.js";

const SIDES: readonly Side[] = ["white", "black"];
const PIECE_VALUES: Readonly<Record<string, number>> = { q: 9, r: 5, b: 3, n: 3, p: 1 };

function inSeat(side: Side, selector: string = ""): HTMLElement | null {
  return find(`#game .seat.${side} ${selector}`);
}

/** `isOpponentHere` is undefined where that is not known. */
export function showPlayers({ details }: KnownGame, turn: Side | null, isOpponentHere: boolean | undefined): void {
  for (const side of SIDES) {
    setText(inSeat(side, "bdi"), details.names[side]);
    inSeat(side)?.classList.toggle("to-move", side === turn);
    const dot = inSeat(side, ".presence");
    if (!dot) continue;
    dot.hidden = details.side !== otherSide(side) || details.isEngine || isOpponentHere === undefined;
    dot.classList.toggle("here", isOpponentHere === true);
    dot.setAttribute("aria-label", phrase(isOpponentHere ? "here" : "away"));
  }
}

export function showClocks(clock: ClockReading, now: number): void {
  for (const side of SIDES) {
    const [face, time] = [inSeat(side, "time"), timeLeft(clock, side, now)];
    setText(face, time === null ? "" : clockText(time));
    face?.classList.toggle("running", side === clock.running);
    face?.classList.toggle("low", time !== null && time < LOW_TIME);
  }
}

/** Beside each player, the kinds of piece that they have more of in the position on the board, and their lead. */
export function showMaterial(): void {
  const letters = findAll("#board [data-square]").map(({ dataset }) => dataset.piece);
  const count = (letter: string): number => letters.filter((each) => each === letter).length;
  for (const side of SIDES) {
    const [taken, sign] = [[] as HTMLElement[], side === "white" ? 1 : -1];
    let points = 0;
    for (const [kind, value] of Object.entries(PIECE_VALUES)) {
      const surplus = sign * (count(kind.toUpperCase()) - count(kind));
      points += surplus * value;
      for (let index = 0; index < surplus; index++) {
        const piece = document.createElement("i");
        piece.dataset.piece = side === "white" ? kind : kind.toUpperCase();
        taken.push(piece);
      }
    }
    const material = inSeat(side, ".material");
    material?.replaceChildren(...taken, points > 0 ? `+${points}` : "");
    material?.setAttribute("aria-label", phrase("materialLead", { points }));
    material?.setAttribute("aria-hidden", String(points <= 0));
  }
}
