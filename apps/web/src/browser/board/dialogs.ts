import { eventTarget, find, findAll } from "../dom.js";
import type { Side } from "../protocol.js";
import { ignoreRepeat } from "./taps.js";

/** A message lies over the top of the page, so it does not stay. */
const MESSAGE_MILLISECONDS = 6000;

let messageTimer: number | undefined;

export function showMessage(message: string): void {
  find("#message")?.replaceChildren(message);
  clearTimeout(messageTimer);
  if (message) messageTimer = window.setTimeout(showMessage, MESSAGE_MILLISECONDS, "");
}

/** Gives the value of the button that was pressed, or nothing for Escape. */
export function ask(selector: string): Promise<string> {
  const dialog = find<HTMLDialogElement>(selector);
  if (!dialog) return Promise.resolve("");
  dialog.returnValue = "";
  dialog.onclick = (event): void => {
    const button = eventTarget(event, "button");
    if (!button) return;
    ignoreRepeat();
    dialog.close(button.getAttribute("value") ?? "");
  };
  ignoreRepeat();
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** Gives the piece's letter in UCI, or nothing. */
export function askPromotion(side: Side): Promise<string> {
  for (const button of findAll("#promotion [data-piece]")) {
    const kind = button.getAttribute("value") ?? "";
    button.dataset.piece = side === "white" ? kind.toUpperCase() : kind;
  }
  return ask("#promotion");
}

/** For when the game that was asked about is over. */
export function closeDialogs(): void {
  find<HTMLDialogElement>("#game dialog[open]")?.close("");
}
