import { eventTarget, find, findAll } from "./dom.js";
import { drawSquares } from "./squares.js";

const KEYS: Readonly<Record<string, string>> = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/** How many moves are shown. Undefined follows the game. */
let shown: number | undefined;
let turnedAround = false;
/** The position to whose move the list was last scrolled. */
let revealed: string | undefined;

export function isAtLatest(): boolean {
  return shown === undefined;
}

/** Scrolls the list no further than it must, so that a move that was tapped stays under the finger. */
function reveal(move: HTMLElement | undefined): void {
  revealed = move?.dataset.fen;
  const list = find(".moves");
  const top = move?.offsetTop ?? 0;
  const bottom = top + (move?.offsetHeight ?? 0);
  list?.scrollTo({ top: Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight)) });
}

export function showLatest(): void {
  shown = undefined;
  showGame();
}

/** For another game on the same board. */
export function resetViewer(): void {
  [shown, turnedAround] = [undefined, false];
}

export function showGame(): void {
  const [game, board] = [find("#game"), find("#board")];
  if (!game || !board) return;
  const moves = findAll(".moves button");
  if (shown !== undefined && shown >= moves.length) shown = undefined;
  const last = moves[(shown ?? moves.length) - 1];
  const flipped = (game.dataset.orientation === "black") !== turnedAround;
  game.classList.toggle("flipped", flipped);
  game.classList.toggle("looking-back", !isAtLatest());
  drawSquares(board, {
    fen: last?.dataset.fen ?? game.dataset.start ?? "",
    lastMove: last?.dataset.move ?? "",
    check: /[+#]/.test(last?.textContent ?? ""),
    flipped,
  });
  for (const move of moves) move.setAttribute("aria-current", String(move === last));
  if (last?.dataset.fen !== revealed) reveal(last);
  document.dispatchEvent(new Event("position"));
}

function step(direction: string): void {
  const now = shown ?? findAll(".moves button").length;
  if (direction === "flip") turnedAround = !turnedAround;
  else shown = { first: 0, back: Math.max(0, now - 1), forward: now + 1 }[direction];
  showGame();
}

document.addEventListener("click", (event) => {
  const direction = eventTarget(event, "[data-step]")?.dataset.step;
  const move = eventTarget(event, ".moves button");
  if (direction) step(direction);
  if (!move) return;
  shown = findAll(".moves button").indexOf(move) + 1;
  showGame();
});

document.addEventListener("keydown", (event) => {
  const direction = KEYS[event.key];
  if (!direction || event.altKey || event.metaKey || !find("#game") || find("dialog[open]")) return;
  event.preventDefault();
  step(direction);
});
