import { eventTarget, find, findAll } from "../dom.js";
import { squareAt } from "../squares.js";

const SQUARES = "#board [data-square]";
/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 5;

interface Grip {
  readonly square: HTMLElement;
  readonly x: number;
  readonly y: number;
  /** A second tap on a piece puts it down. */
  readonly wasSelected: boolean;
  dragged: boolean;
}

export interface Mover {
  /** In UCI. */
  allowed(): readonly string[];
  play(from: string, to: string, isDragged: boolean): void;
  /** A square has been touched, which calls off a premove. */
  touched(): void;
}

/** Turns taps, drags and keys into moves. Returns the function that marks the squares anew. */
export function watchGestures({ allowed, play, touched }: Mover): () => void {
  let selected = "";
  let grip: Grip | undefined;
  const allows = (start: string): boolean => start !== "" && allowed().some((move) => move.startsWith(start));

  function mark(): void {
    if (!allows(selected)) selected = "";
    // The piece in the hand may just have been taken.
    if (selected === "") release();
    for (const square of findAll(SQUARES)) {
      const name = square.dataset.square ?? "";
      const isTarget = selected !== "" && allows(selected + name);
      square.classList.toggle("movable", allows(name));
      square.classList.toggle("selected", name === selected);
      square.classList.toggle("target", isTarget);
      square.tabIndex = isTarget || allows(name) ? 0 : -1;
    }
  }

  function choose(name: string, isDragged: boolean = false): void {
    if (!isDragged) touched();
    const from = selected;
    const isMove = from !== "" && name !== "" && name !== from && allows(from + name);
    selected = isMove ? "" : name;
    if (isMove) play(from, name, isDragged);
    mark();
  }

  function release(): void {
    grip?.square.classList.remove("dragged");
    grip = undefined;
  }

  document.addEventListener("pointerdown", (event) => {
    release();
    const name = eventTarget(event, SQUARES)?.dataset.square;
    if (!name || event.button !== 0) return;
    const wasSelected = name === selected;
    choose(name);
    const square = squareAt(selected);
    if (square) grip = { square, x: event.clientX, y: event.clientY, wasSelected, dragged: false };
  });

  document.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!grip || (!grip.dragged && Math.hypot(clientX - grip.x, clientY - grip.y) < DRAG_PIXELS)) return;
    const { left, top, width, height } = grip.square.getBoundingClientRect();
    grip.dragged = true;
    grip.square.classList.add("dragged");
    grip.square.style.setProperty("--drag", `${clientX - left - width / 2}px ${clientY - top - height / 2}px`);
  });

  document.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!grip) return;
    const { wasSelected, dragged } = grip;
    release();
    const name = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(SQUARES)?.dataset.square ?? "";
    if (dragged && name !== selected) choose(name !== "" && allows(selected + name) ? name : "", true);
    else if (wasSelected) choose("", true);
  });

  document.addEventListener("pointercancel", release);

  // Or a quick drag counts as a fling, and Chrome spends the next tap, as on a promotion, on stopping it.
  find("#board")?.addEventListener("touchmove", (event) => grip?.dragged && event.preventDefault(), { passive: false });

  // Enter, Space and screen readers click without a pointer.
  document.addEventListener("click", (event) => {
    const name = eventTarget(event, SQUARES)?.dataset.square;
    if (name && event.detail === 0) choose(name === selected ? "" : name);
  });

  return mark;
}
