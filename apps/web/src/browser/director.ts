import { eventTarget, find, findAll, onRender, phrase } from "./dom.js";

/** As `SheetState` in director/sheets.ts explains it. */
interface State {
  readonly version: number;
  readonly layout: string;
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly disputed: readonly string[];
  readonly progress: string;
}

const TIMEOUT_MILLISECONDS = 20_000;

let state: State | undefined;
/** By row: the tap that the server has not answered yet. */
const unanswered = new Map<string, { readonly value: string }>();
/** By row: why its last tap was not saved. It stays until the row is tapped again. */
const failures = new Map<string, string>();
let note = "";
/** Taps go one at a time, so that they arrive in the order in which they were made. */
let sending: Promise<void> = Promise.resolve();

function shownValue(id: string): string | undefined {
  return unanswered.get(id)?.value ?? state?.values[id];
}

function showRow(row: HTMLElement, signs: Readonly<Record<string, string | undefined>>): void {
  const id = row.dataset.row ?? "";
  const value = shownValue(id);
  row.classList.toggle("sending", unanswered.has(id));
  row.classList.toggle("failed", failures.has(id));
  row.classList.toggle("disputed", state?.disputed.includes(id) ?? false);
  // A row that the server no longer has keeps its place, and its last look.
  row.inert = value === undefined;
  if (value === undefined) return;
  const buttons = [...row.querySelectorAll("button")];
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === value));
  const menu = row.querySelector("select");
  if (!menu) return;
  const isRare = value !== "*" && buttons.every((button) => button.value !== value);
  menu.value = value;
  menu.parentElement?.classList.toggle("chosen", isRare);
  menu.previousElementSibling?.replaceChildren((isRare ? signs[value] : signs["*"]) ?? value);
}

function show(fresh?: State): void {
  // A section that is dropped takes its share of the version with it.
  if (fresh && (fresh.version >= (state?.version ?? 0) || fresh.layout !== state?.layout)) state = fresh;
  const { layout, signs = "{}" } = find("main")?.dataset ?? {};
  const parsedSigns = JSON.parse(signs);
  for (const row of findAll("[data-row]")) showRow(row, parsedSigns);
  const failure = [...failures.values()].at(-1);
  // Once the rows have changed, the count is of others than those on the screen.
  const progress = state?.layout === layout ? state?.progress : "";
  find("#status")?.replaceChildren(failure || note || (progress ?? ""));
  find("#status")?.classList.toggle("failed", failure !== undefined);
  find("#changed")?.classList.toggle("due", state?.layout !== layout);
}

/** Takes in the rows that can come without moving any: all on an empty page, or else further sections, at its foot. */
function addNewGroups(sent: Document | undefined): void {
  const [main, fresh] = [find("main"), sent?.querySelector("main")];
  if (!main || !fresh || main.dataset.layout === fresh.dataset.layout) return;
  const parts = [...fresh.querySelectorAll<HTMLElement>("[data-group]")];
  const shown = findAll("[data-group]").map(({ dataset }) => dataset.group);
  if (!shown.every((group) => parts.some(({ dataset }) => dataset.group === group))) return;
  // Parsed where no script runs, its note for such browsers has become elements.
  fresh.querySelector("noscript")?.remove();
  if (shown.length === 0) main.replaceChildren(...fresh.children);
  else main.append(...parts.filter(({ dataset }) => !shown.includes(dataset.group)));
  main.dataset.layout = fresh.dataset.layout;
}

async function post(row: string, value: string, from: string): Promise<State | undefined> {
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ row, value, from }),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    const answer = await response.json();
    if (response.ok) note = answer.message;
    else failures.set(row, answer.error.message);
    return answer.state;
  } catch {
    failures.set(row, phrase("notSent"));
    return undefined;
  }
}

function choose(control: HTMLElement | null): void {
  const id = control?.closest<HTMLElement>("[data-row]")?.dataset.row;
  if (!id || !(control instanceof HTMLButtonElement || control instanceof HTMLSelectElement)) return;
  const [tap, from = ""] = [{ value: control.value }, shownValue(id)];
  failures.delete(id);
  // The result that stands can still be given to a disputed board, which upholds it.
  const upholds = !unanswered.has(id) && state?.disputed.includes(id);
  if (tap.value !== from || upholds) {
    unanswered.set(id, tap);
    sending = sending.then(async () => {
      const fresh = await post(id, tap.value, from);
      if (unanswered.get(id) === tap) unanswered.delete(id);
      show(fresh);
    });
  }
  show();
}

function clearRegister(button: HTMLElement | null): void {
  if (!(button instanceof HTMLButtonElement) || !confirm(button.dataset.question)) return;
  const id = button.value;
  sending = sending.then(async () => {
    const fresh = await post(id, "away", "");
    // It has no row that could be tapped again, so the next answer clears its failure.
    note = failures.get(id) ?? note;
    failures.delete(id);
    show(fresh);
  });
}

export function enableRows(): void {
  onRender((sent) => {
    addNewGroups(sent);
    show(JSON.parse(find("#state")?.textContent ?? "null"));
  });
  document.addEventListener("click", (event) => clearRegister(eventTarget(event, "#clear")));
  document.addEventListener("click", (event) => choose(eventTarget(event, "button")));
  document.addEventListener("change", (event) => choose(eventTarget(event, "select")));
  addEventListener("beforeunload", (event) => unanswered.size > 0 && event.preventDefault());
}
