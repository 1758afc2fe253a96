export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found | null {
  return document.querySelector<Found>(selector);
}

export function findAll(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

/** The element of this kind in which an event happened. */
export function eventTarget({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

/** Runs now, and again whenever the server's markup has replaced the page's. `sent` still has the parts that were kept out. */
export function onRender(callback: (sent?: Document) => void): void {
  document.addEventListener("render", (event) => callback((event as CustomEvent<Document>).detail));
  callback();
}

/** Leaves an equal text alone, which a screen reader would announce again. */
export function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

let words: Record<string, string> = {};

/** One of the few sentences that the script shows. The page brings them in its language, so no catalog is loaded. */
export function phrase(key: string, values: Readonly<Record<string, string | number>> = {}): string {
  if (!(key in words))
    words = Object.assign({}, ...findAll("[data-words]").map(({ dataset }) => JSON.parse(dataset.words ?? "{}")));
  return (words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
