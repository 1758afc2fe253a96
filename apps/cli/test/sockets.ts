import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** The socket of the page at `url`, as its script uses it. */
export async function connect(url: string, options: WebSocket.ClientOptions = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket`, options);
  onTestFinished(() => socket.terminate());
  const inbox = [];
  socket.on("message", (data) => inbox.push(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (message: object | string) =>
    socket.send(typeof message === "string" ? message : JSON.stringify(message));

  /** Takes the oldest message of that type, once there is one. */
  async function next(type: string) {
    while (!inbox.some((each) => each.type === type)) await once(socket, "message");
    return inbox.splice(
      inbox.findIndex((each) => each.type === type),
      1,
    )[0];
  }

  /** The code with which the message is refused. */
  async function refusalOf(message: object | string) {
    send(message);
    return (await next("refused")).code;
  }

  return { socket, inbox, closed, send, next, refusalOf };
}

export const gameIdIn = (boardLink: string) => new URL(boardLink).pathname.split(".")[2]!;

/** A socket that follows a game, by default that of its board link. `first` is the game as it then stood. */
export async function follow(url: string, game = gameIdIn(url)) {
  const tab = await connect(url);
  tab.send({ type: "follow", game });
  const first = await tab.next("game");
  const move = (move: string, version: number, more = {}) => ({ type: "move", game, move, version, ...more });

  /** Sends an action, and gives the game after it. */
  function act(action: object) {
    tab.send({ game, ...action });
    return tab.next("game");
  }

  /** The first update that passes the check. */
  async function until(check: (update) => unknown) {
    for (;;) {
      const update = await tab.next("game");
      if (check(update)) return update;
    }
  }

  return { ...tab, game, first, move, act, until };
}
