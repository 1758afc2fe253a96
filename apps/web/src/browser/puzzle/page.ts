import { askPromotion, showMessage } from "../board/dialogs.js";
import { watchGestures } from "../board/gestures.js";
import { moveButton } from "../board/panel.js";
import { playOn } from "../board/rules.js";
import { enableSounds, playSound } from "../board/sounds.js";
import { ignoreRepeat, watchTaps } from "../board/taps.js";
import { eventTarget, find, findAll, phrase, setText } from "../dom.js";
import { slidePiece, squareAt } from "../squares.js";
import { isAtLatest, resetViewer, showGame, showLatest } from "../viewer.js";
import type { PuzzleAction, PuzzleState } from "./protocol.js";

/** The member's move stays on the board for this long, before it is answered or taken back. */
const PAUSE_MILLISECONDS = 450;

let state: PuzzleState;
let isWaiting = false;

/** A list that begins with Black's move leaves White's column empty. */
function cellsOf(move: PuzzleState["moves"][number], index: number): HTMLElement[] {
  const texts = move.color === "white" ? [`${move.moveNumber}.`] : index === 0 ? [`${move.moveNumber}…`, ""] : [];
  const cells = texts.map((textContent) => Object.assign(document.createElement("span"), { textContent }));
  return [...cells, moveButton(move)];
}

function draw(): void {
  const [game, list] = [find("#game"), find("#game .moves")];
  if (!game || !list) return;
  Object.assign(game.dataset, { start: state.startFen, orientation: state.side, mood: state.mood });
  list.replaceChildren(...state.moves.flatMap(cellsOf));
  for (const [id, text] of Object.entries(state.texts)) setText(find(`#${id}`), text);
  for (const button of findAll("#game [data-action]")) {
    const label = state.controls[button.dataset.action as PuzzleAction];
    Object.assign(button, { hidden: label === undefined, textContent: label ?? "" });
  }
  showLatest();
}

function markHint(): void {
  find("#board .hinted")?.classList.remove("hinted");
  if (state.hintSquare && isAtLatest() && !isWaiting) squareAt(state.hintSquare)?.classList.add("hinted");
}

/** Undefined if it was refused or lost, which the member is told. */
async function request(action: PuzzleAction, move: string): Promise<PuzzleState | undefined> {
  try {
    const body = JSON.stringify({ action, plies: state.plies, move });
    const answer = await (await fetch(location.pathname, { method: "POST", body })).json();
    showMessage(answer.error?.message ?? "");
    return answer.error ? undefined : answer;
  } catch {
    showMessage(phrase("notSent"));
    return undefined;
  }
}

async function send(action: PuzzleAction, move: string = ""): Promise<void> {
  const before = state;
  isWaiting = true;
  showGame();
  const pause = new Promise((resolve) => setTimeout(resolve, move ? PAUSE_MILLISECONDS : 0));
  state = (await request(action, move)) ?? before;
  await pause;
  isWaiting = false;
  if (state.id !== before.id) {
    history.replaceState(null, "", state.id);
    resetViewer();
  }
  draw();
  const isAnswered = state.id !== before.id || (state.mood === "due" && state.plies > before.plies);
  if (isAnswered) slidePiece(findAll(".moves button").at(-1)?.dataset.move ?? "");
  if (move && state !== before) playSound(state.mood === "wrong" ? "capture" : isAnswered ? "move" : "start");
}

async function play(squares: string, isDragged: boolean): Promise<void> {
  const move = state.allowed.includes(squares) ? squares : squares + (await askPromotion(state.side));
  if (!state.allowed.includes(move)) return;
  find("#game .moves")?.append(moveButton(playOn(state.moves.at(-1)?.fen ?? state.startFen, move)));
  const sent = send("move", move);
  if (!isDragged) slidePiece(move);
  playSound("move");
  await sent;
}

/** The page of a puzzle link. It goes on from one puzzle to the next, whose id takes the last one's place in its address. */
export function openPuzzle(): void {
  state = JSON.parse(find("main")?.dataset.puzzle ?? "");
  watchTaps();
  enableSounds();
  const markSquares = watchGestures({
    allowed: () => (isAtLatest() && !isWaiting ? state.allowed : []),
    play: (from, to, isDragged) => void play(from + to, isDragged),
    touched: () => {},
  });
  document.addEventListener("position", () => {
    markSquares();
    markHint();
  });
  document.addEventListener("click", (event) => {
    const action = eventTarget(event, "#game [data-action]")?.dataset.action;
    if (!action || isWaiting) return;
    ignoreRepeat();
    void send(action as PuzzleAction);
  });
  draw();
}
