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

/** Counted from a8, as a FEN does. */
function squareName(index: number): string {
  return `${FILES[index % 8]}${8 - Math.floor(index / 8)}`;
}

function newSquare(): HTMLElement {
  return Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
}

/** A square's own two pseudo-elements draw its rank and its piece, so its file needs an element. */
function fileLabel(file: string): HTMLElement {
  const label = document.createElement("span");
  label.dataset.file = file;
  return label;
}

/** Puts a position on 64 elements, from a8 to h1, as the marks that the style sheet draws. */
export function markSquares(squares: readonly HTMLElement[], { fen, lastMove, check }: Omit<Picture, "flipped">): void {
  const [placement = "", turn] = fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (count) => " ".repeat(Number(count)));
  for (const [index, square] of squares.entries()) {
    const [name, letter] = [squareName(index), letters.charAt(index).trim()];
    square.dataset.piece = letter;
    square.classList.toggle("dark", (index + Math.floor(index / 8)) % 2 === 1);
    square.classList.toggle("moved", lastMove.startsWith(name) || lastMove.startsWith(name, 2));
    square.classList.toggle("check", check && letter === (turn === "w" ? "K" : "k"));
  }
}

/** The squares are plain buttons that the style sheet draws on, so a keyboard and a screen reader can use them too. */
export function drawSquares(board: HTMLElement, picture: Picture): void {
  if (board.children.length !== 64) board.replaceChildren(...Array.from({ length: 64 }, newSquare));
  const squares = [...board.querySelectorAll("button")];
  if (picture.flipped) squares.reverse();
  markSquares(squares, picture);
  for (const [index, square] of squares.entries()) {
    const [name, letter] = [squareName(index), square.dataset.piece];
    const place = picture.flipped ? 63 - index : index;
    if (place >= 56 && square.dataset.square !== name) square.replaceChildren(fileLabel(name.charAt(0)));
    Object.assign(square.dataset, { square: name, rank: place % 8 === 0 ? name[1] : "" });
    square.setAttribute("aria-label", letter ? phrase(letter, { square: name }) : name);
  }
}
