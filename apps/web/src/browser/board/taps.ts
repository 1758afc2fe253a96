/** A second tap this soon and this near is the first one over again. */
const REPEAT_MILLISECONDS = 800;
const REPEAT_PIXELS = 40;

let lastTouch: PointerEvent | undefined;
/** The tap whose repeat is to do nothing. */
let spent: PointerEvent | undefined;
let isIgnoring = false;

/** Call when a tap has done something that is not to be done twice, or has changed what lies under the finger. */
export function ignoreRepeat(): void {
  spent = lastTouch;
  // A piece moves when the finger comes down, and that tap has yet to end in a click on whatever is there by then.
  isIgnoring = true;
}

function isRepeat({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!spent || timeStamp - spent.timeStamp > REPEAT_MILLISECONDS) return false;
  return Math.hypot(clientX - spent.clientX, clientY - spent.clientY) < REPEAT_PIXELS;
}

export function watchTaps(): void {
  const first = { capture: true };
  const note = (event: PointerEvent): void => {
    lastTouch = event;
    if (event.type === "pointerdown") isIgnoring = isRepeat(event);
    if (event.type === "pointerdown" && isIgnoring) event.stopPropagation();
  };
  addEventListener("pointerdown", note, first);
  addEventListener("pointerup", note, first);
  // A click without a count comes from a key or a screen reader.
  addEventListener("click", (event) => isIgnoring && event.detail > 0 && event.stopPropagation(), first);
}
