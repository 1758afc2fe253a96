import { minutesAndSeconds } from "../clock-face.js";
import { find, findAll, phrase, setText } from "../dom.js";
import type { MoveRecord, Side } from "../protocol.js";
import type { KnownGame } from "./shown-game.js";

/** Buttons that take the place of others stay dead for this long, so that a tap meant for Resign asks for no rematch. */
const SETTLING_MILLISECONDS = 800;

let settlingUntil = 0;

function status({ state, details, clock, moves }: KnownGame, turn: Side | null): string {
  if (state === "offered") return phrase("awaitingAnswer");
  if (turn === null) return details.outcome;
  if (clock.stopped) return phrase("clocksStopped");
  if (details.side === null) return phrase("toMove", { name: details.names[turn] });
  if (turn === details.side) return phrase(moves.at(-1)?.san.endsWith("+") ? "yourMoveInCheck" : "yourMove");
  return phrase(details.isEngine ? "engineThinking" : "waiting");
}

function news({ offer, details: { side, rematch, rating } }: KnownGame): string {
  if (rematch === "sent" || rematch === "received")
    return phrase(rematch === "sent" ? "rematchSent" : "rematchReceived");
  if (!offer || side === null) return rating;
  if (offer.declined) return offer.by === side ? phrase(`${offer.kind}Declined`) : "";
  return phrase(`${offer.by === side ? "own" : "their"}${offer.kind === "draw" ? "Draw" : "Takeback"}`);
}

/** The buttons to show, and whether each can be used. One that cannot be used for now keeps its place. */
function controls({ state, offer, details }: KnownGame): Readonly<Record<string, boolean>> {
  const { side, hasTakebacks, rematch } = details;
  if (side === null) return {};
  if (state === "offered") return { withdraw: true };
  if (rematch === "sent") return { rematch: false, withdraw: true };
  if (rematch === "received") return { rematch: true, refuse: true };
  if (state !== "live") return rematch === "possible" ? { rematch: true, withdraw: false } : {};
  const isOpen = offer !== undefined && !offer.declined;
  return {
    ...(hasTakebacks && { takeback: !isOpen }),
    draw: !isOpen,
    resign: true,
    ...(isOpen && offer.by !== side && { answer: true }),
  };
}

export function isSettling(): boolean {
  return performance.now() < settlingUntil;
}

/** `turn` is null unless the game is under way. */
export function showPanel(game: KnownGame, turn: Side | null): void {
  const usable = controls(game);
  const bulletin = find(".bulletin");
  if (bulletin?.dataset.state && bulletin.dataset.state !== game.state)
    settlingUntil = performance.now() + SETTLING_MILLISECONDS;
  bulletin?.setAttribute("data-state", game.state);
  bulletin?.classList.toggle("due", turn !== null && turn === game.details.side && !game.clock.stopped);
  bulletin?.classList.toggle("asked", "answer" in usable || "refuse" in usable);
  setText(find(".bulletin h1"), status(game, turn));
  setText(find("#news"), news(game));
  setText(find("#opening"), game.opening ?? "");
  for (const button of findAll("#game [data-action]")) {
    const action = button.dataset.action ?? "";
    Object.assign(button, { hidden: !(action in usable), disabled: !usable[action] });
  }
}

/** In place of "Waiting for your opponent", while the player's own clock may well be running. */
export function showCutOff(hasUnsentMove: boolean): void {
  find(".bulletin")?.classList.remove("due");
  find(".bulletin")?.classList.add("asked");
  setText(find(".bulletin h1"), phrase("cutOff"));
  setText(find("#news"), hasUnsentMove ? phrase("moveUnsent") : "");
}

/** A countdown that is neither side's clock. It is not read aloud, as it changes every second. */
export function showWait({ clock: { firstMoveBy, running, since } }: KnownGame, now: number): void {
  const time = minutesAndSeconds((firstMoveBy ?? since + 999) - now);
  const isWaiting = running !== null && since - now > 0 && (since - now > 1000 || find("#wait")?.textContent !== "");
  setText(
    find("#wait"),
    firstMoveBy ? phrase("firstMoveWithin", { time }) : isWaiting ? phrase("clocksGoOn", { time }) : "",
  );
}

/** For a screen reader. */
export function speak(sentence: string): void {
  setText(find("#spoken"), sentence);
}

/** In the page's piece letters. */
export function shownMove(san: string): string {
  return san.replace(/[KQRBN]/, (letter) => phrase(`letter${letter}`));
}

export function moveButton({ uci, san, fen }: MoveRecord): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: shownMove(san) });
  Object.assign(button.dataset, { move: uci, fen });
  return button;
}

/** Brings the list of moves up to date, from which the viewer draws the board. */
export function showMoves(moves: readonly MoveRecord[]): void {
  const list = find("#game .moves");
  const firstOther = findAll(".moves button").findIndex(({ dataset }, ply) => dataset.move !== moves[ply]?.uci);
  // Each full move is its number and two buttons.
  while (list && firstOther >= 0 && list.children.length > firstOther + Math.ceil(firstOther / 2))
    list.lastChild?.remove();
  for (let ply = findAll(".moves button").length; ply < moves.length; ply++) {
    if (ply % 2 === 0) list?.append(Object.assign(document.createElement("span"), { textContent: `${ply / 2 + 1}.` }));
    list?.append(moveButton(moves[ply] as MoveRecord));
  }
}
