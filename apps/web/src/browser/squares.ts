import { find, phrase } from "./dom.js";

const FILES = "abcdefgh";
const SLIDE_MILLISECONDS = 130;

export interface Picture {
  readonly fen: string;
  /** In UCI. */
  readonly lastMove: string;
  readonly check: boolean;
  readonly flipped: boolean;
}

export function squareAt(name: string): HTMLElement | null {
  return find(`#board [data-square="${name}"]`);
}

/** Has the piece that a move has just put down glide there. */
export function slidePiece(move: string): void {
  const [from, to] = [squareAt(move.slice(0, 2)), squareAt(move.slice(2, 4))];
  if (!from || !to || matchMedia("(prefers-reduced-motion)").matches) return;
  const translate = [`${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`, "0 0"];
  to.animate(
    { translate, zIndex: [2, 2] },
    { pseudoElement: "::after", duration: SLIDE_MILLISECONDS, easing: "ease-out" },
  );
}

function newSquare(): HTMLElement {
  return Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
}

/** The squares are plain buttons that the style sheet draws on, so a keyboard and a screen reader can use them too. */
export function drawSquares(board: HTMLElement, { fen, lastMove, check, flipped }: Picture): void {
  if (board.children.length !== 64) board.replaceChildren(...Array.from({ length: 64 }, newSquare));
  const [placement = "", turn] = fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (count) => " ".repeat(Number(count)));
  for (const [place, square] of [...board.querySelectorAll("button")].entries()) {
    const index = flipped ? 63 - place : place;
    const [file, rank] = [index % 8, 8 - Math.floor(index / 8)];
    const name = `${FILES[file]}${rank}`;
    const letter = letters.charAt(index).trim();
    Object.assign(square.dataset, {
      square: name,
      piece: letter,
      rank: place % 8 === 0 ? rank : "",
      file: place >= 56 ? FILES[file] : "",
    });
    square.setAttribute("aria-label", letter ? phrase(letter, { square: name }) : name);
    square.classList.toggle("dark", (file + rank) % 2 === 1);
    square.classList.toggle("moved", lastMove.startsWith(name) || lastMove.startsWith(name, 2));
    square.classList.toggle("check", check && letter === (turn === "w" ? "K" : "k"));
  }
}
