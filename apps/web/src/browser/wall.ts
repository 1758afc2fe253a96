import { clockText, LOW_TIME, timeLeft } from "./clock-face.js";
import type { Connection } from "./connection.js";
import { findAll, onRender, setText } from "./dom.js";
import type { Glance, Side } from "./protocol.js";
import { markSquares } from "./squares.js";

const TICK_MILLISECONDS = 100;
/** How often at most the server is told of other boards, as while scrolling. */
const SETTLING_MILLISECONDS = 300;
/** Boards are watched in whole blocks, so that the server can send many spectators the same bytes. */
const BLOCK = 24;
const MOST_BLOCKS = 4;

const SCORES: Readonly<Record<string, Readonly<Record<Side, string>>>> = {
  "1-0": { white: "1", black: "0" },
  "0-1": { white: "0", black: "1" },
  "1/2-1/2": { white: "½", black: "½" },
};
/** For a game that nobody came to, or that was called off. */
const NO_SCORE = "–";

function drawPosition(mini: Element, glance: Glance): void {
  if (mini.children.length === 0) mini.append(...Array.from({ length: 64 }, () => document.createElement("i")));
  markSquares([...mini.querySelectorAll("i")], glance);
}

/** Each side's clock, and after the game its score. */
function drawClocks(card: HTMLElement, { state, clock, result }: Glance, now: number): void {
  for (const face of card.querySelectorAll("time")) {
    const side = face.dataset.side as Side;
    const time = state === "live" ? timeLeft(clock, side, now) : null;
    setText(face, time === null ? (SCORES[result ?? ""]?.[side] ?? NO_SCORE) : clockText(time));
    face.className = side !== clock.running ? "" : (time ?? 0) < LOW_TIME ? "running low" : "running";
  }
}

/** Keeps the small boards of `boardWall` current, as far as they are in view. */
export function watchWall(connection: Connection): void {
  let glances = new Map<string, Glance>();
  const drawn = new WeakMap<Element, Glance>();
  const inView = new Set<Element>();
  /** The ids that this socket has asked for. */
  let watched = "";

  function draw(): void {
    for (const card of findAll("[data-glance]")) {
      const [glance, mini] = [glances.get(card.dataset.glance ?? ""), card.querySelector(".mini")];
      if (!glance || !mini) continue;
      if (drawn.get(mini) !== glance) drawPosition(mini, glance);
      drawn.set(mini, glance);
      if (inView.has(card)) drawClocks(card, glance, connection.now());
    }
  }

  function watch(): void {
    const cards = findAll("[data-glance]");
    const blocks = new Set(cards.flatMap((card, index) => (inView.has(card) ? Math.floor(index / BLOCK) : [])));
    const games = [...blocks]
      .slice(0, MOST_BLOCKS)
      .flatMap((block) => cards.slice(block * BLOCK, (block + 1) * BLOCK))
      .map(({ dataset }) => dataset.glance ?? "");
    if (games.join() === watched || !connection.send({ type: "watch", games })) return;
    watched = games.join();
    glances = new Map([...glances].filter(([id]) => games.includes(id)));
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    },
    { rootMargin: "100%" },
  );
  onRender(() => {
    observer.disconnect();
    for (const card of inView) if (!card.isConnected) inView.delete(card);
    for (const card of findAll("[data-glance]")) observer.observe(card);
    draw();
  });
  connection.onOpen(() => {
    watched = "";
    watch();
  });
  connection.onMessage((message) => {
    for (const glance of message.type === "glances" ? message.games : []) glances.set(glance.id, glance);
  });
  setInterval(watch, SETTLING_MILLISECONDS);
  setInterval(draw, TICK_MILLISECONDS);
}
