import { LiveBoard } from "./board/live-board.js";
import type { KnownGame } from "./board/shown-game.js";
import { Connection } from "./connection.js";
import { runCountdown } from "./countdown.js";
import { eventTarget, find, onRender, phrase, setText } from "./dom.js";
import { followServer } from "./live.js";
import { stayAwake } from "./stay-awake.js";
import { watchWall } from "./wall.js";

/** A game that has just ended stays this long, so that its player sees how, even if the next one is ready. */
const LAST_LOOK_MILLISECONDS = 3000;
/** Join takes the place of Pause, so a second tap this soon would undo the first. */
const DOUBLE_TAP_MILLISECONDS = 1000;

/** For the style sheet: whether the board has no game, the player's own while it is on, or any other. */
function showMode(mode: "waiting" | "playing" | "looking"): void {
  document.documentElement.dataset.lobby = mode;
}

function isPlaying(): boolean {
  return document.documentElement.dataset.lobby === "playing";
}

let actedAt = Number.NEGATIVE_INFINITY;

async function act(action: string): Promise<void> {
  if (performance.now() - actedAt < DOUBLE_TAP_MILLISECONDS) return;
  actedAt = performance.now();
  const refusal = await fetch(`${location.pathname}/${action}`, { method: "POST" })
    .then(async (response) => (response.ok ? "" : (await response.json()).error.message))
    .catch(() => phrase("notSent"));
  setText(find("#refusal"), refusal);
}

/** The page is not followed during the player's own game, which leaves the phone and the server to the moves. */
async function whenNotPlaying(): Promise<void> {
  while (isPlaying())
    await new Promise((resolve) => document.addEventListener("own-game-over", resolve, { once: true }));
}

/** A player's page of a live competition. The server's markup names their game, and the board opens it. */
export function openLobby(): void {
  const connection = new Connection(() => location.pathname);
  let parts = find("main")?.dataset.parts;
  let ownGame = "";
  let endedAt = Number.NEGATIVE_INFINITY;
  let opening: number | undefined;

  const board = new LiveBoard(connection, ({ state, details }: KnownGame) => {
    const wasPlaying = isPlaying();
    showMode(state === "live" && details.side !== null ? "playing" : "looking");
    setText(find("#terms"), details.terms);
    if (isPlaying()) document.title = `${find(".bulletin h1")?.textContent} · ${details.title}`;
    if (isPlaying() && !wasPlaying) scrollTo(0, 0);
    if (isPlaying() || !wasPlaying) return;
    endedAt = performance.now();
    document.dispatchEvent(new Event("own-game-over"));
  });

  function openOwnGame(): void {
    const { game = "", parts: partsNow } = find("main")?.dataset ?? {};
    // A socket covers the sections that there were when it was opened.
    if (partsNow !== parts) connection.reopen();
    parts = partsNow;
    if (game === ownGame) return;
    ownGame = game;
    clearTimeout(opening);
    if (game)
      opening = window.setTimeout(
        () => board.show(game),
        Math.max(0, endedAt + LAST_LOOK_MILLISECONDS - performance.now()),
      );
  }

  document.addEventListener("click", (event) => {
    const action = eventTarget(event, "[data-do]")?.dataset.do;
    const other = eventTarget(event, "[data-glance]")?.dataset.glance;
    if (action) void act(action);
    if (!other || ownGame) return;
    event.preventDefault();
    board.show(other);
    scrollTo(0, 0);
  });
  showMode("waiting");
  onRender(openOwnGame);
  runCountdown(connection);
  watchWall(connection);
  stayAwake();
  void followServer(whenNotPlaying);
}
