import { patch } from "./patch.js";

/** Longer than the server holds a request, after which the connection is taken for dead. */
const TIMEOUT_MILLISECONDS = 40_000;
const LONGEST_RETRY_MILLISECONDS = 8000;
/** An event's page can wait, and a hall full of them should. */
const EVENT_REST_MILLISECONDS = 1000;

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function showConnection(state: "online" | "offline"): void {
  document.documentElement.dataset.connection = state;
}

async function askForChange(signal: AbortSignal): Promise<void> {
  const isLost = document.documentElement.dataset.connection === "offline";
  // With no tag to wait on, the answer comes at once. It shows that the server is back.
  const query = isLost ? "" : `?after=${document.body.dataset.tag}`;
  const response = await fetch(location.pathname + query, { signal, cache: "no-store" });
  if (response.status === 204) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A proxy's own error page has no tag at all, and ours, after which nothing more comes, has an empty one.
  if (response.status === 429 || response.status >= 500 || page.body.dataset.tag === undefined) {
    throw new Error(`The server answered ${response.status}.`);
  }
  document.title = page.title;
  if (page.body.dataset.tag === "") document.body.replaceWith(page.body);
  else patch(document.body, page.body);
  document.dispatchEvent(new CustomEvent("render", { detail: page }));
}

async function whenVisible(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** Keeps the page as the server would send it now, until the server says that it is gone. Each request waits for `wanted`. */
export async function followServer(wanted: () => Promise<void> = whenVisible): Promise<void> {
  let request = new AbortController();
  let failures = 0;
  // A phone that slept may hold a dead connection. A hidden tab gives up its own, since a browser allows only six.
  document.addEventListener("visibilitychange", () => request.abort("visibility"));
  showConnection("online");
  while (document.body.dataset.tag) {
    await wanted();
    request = new AbortController();
    const timer = setTimeout(() => request.abort("timeout"), TIMEOUT_MILLISECONDS);
    try {
      await askForChange(request.signal);
      failures = 0;
      showConnection("online");
      await sleep(EVENT_REST_MILLISECONDS);
    } catch {
      if (request.signal.reason === "visibility") continue;
      showConnection("offline");
      await sleep(Math.min(LONGEST_RETRY_MILLISECONDS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2));
    } finally {
      clearTimeout(timer);
    }
  }
}
