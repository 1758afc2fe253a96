import type { LiveBoard } from "./board/live-board.js";
import { Connection } from "./connection.js";
import { runCountdown } from "./countdown.js";
import { find } from "./dom.js";
import { watchWall } from "./wall.js";

let connection: Connection | undefined;
let board: Promise<LiveBoard> | undefined;

function connect(): Connection {
  const path = new URL(find("[data-socket]")?.dataset.socket || ".", location.href).pathname.replace(/\/$/, "");
  const opened = new Connection(() => path);
  watchWall(opened);
  runCountdown(opened);
  return opened;
}

/** For a public page that has a wall of boards, or one live game. It is called again whenever the page changes. */
export async function spectate(): Promise<void> {
  connection ??= connect();
  const [socket, gameId] = [connection, find("[data-game]")?.dataset.game];
  if (!gameId) return;
  board ??= import("./board/live-board.js").then(({ LiveBoard }) => new LiveBoard(socket, () => {}));
  (await board).show(gameId);
}
