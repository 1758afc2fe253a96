// The error is what the server charged over the game, less a stopwatch in the page. It should be within 0.3 seconds.

import { connect, createServer, type Server, type Socket } from "node:net";
import { type Member, type Sandbox, startSandbox } from "@rookery/sandbox";
import { launchChromium } from "@rookery/testing/chromium";
import { freePort, listenOnLoopback } from "@rookery/testing/loopback";
import { Chess } from "chess.js";
import { program } from "commander";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { type Rookery, startRookery } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";

const [BASE, INCREMENT] = [60_000, 1000];
const SIDES = ["white", "black"] as const;

const { delay, moves }: Record<"delay" | "moves", number> = program
  .description(
    "Plays a 1+1 game in two browsers whose clocks are wrong, and compares what each was charged with a stopwatch",
  )
  .option("--delay <milliseconds>", "each way", whole, 150)
  .option("--moves <count>", "for each side", whole, 40)
  .parse()
  .opts();

/** The device is 37 minutes fast, and gains another every minute. */
const WRONG_CLOCK = `{
  const [Real, begun] = [Date, Date.now()];
  const wrong = () => 2 * Real.now() - begun + 37 * 60000;
  Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [wrong()])); }
    static now() { return wrong(); }
  };
}`;

/** Runs in the page. It plays its moves, and gives the time from each turn's showing on the board to its move. */
const PLAYER = `async (moves) => {
  const isDue = () => document.querySelector(".bulletin.due");
  const square = (name) => document.querySelector('[data-square="' + name + '"]');
  const thoughts = [];
  for (const [index, move] of moves.entries()) {
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => isDue() && resolve(watcher.disconnect()));
      if (isDue()) resolve();
      else watcher.observe(document.querySelector(".bulletin"), { attributes: true });
    });
    const shownAt = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 100 + ((index * 373) % 900)));
    square(move.slice(0, 2)).click();
    const target = square(move.slice(2, 4));
    thoughts.push(performance.now() - shownAt);
    target.click();
  }
  return thoughts;
}`;

/** Moves that neither promote nor end the game. */
function longGame(): string[] {
  const chess = new Chess();
  return Array.from({ length: 2 * moves }, (_, ply) => {
    const open = chess
      .moves({ verbose: true })
      .filter(({ promotion, after }) => !promotion && !new Chess(after).isGameOver());
    return chess.move(open[(ply * 7919 + 13) % open.length] ?? "").lan;
  });
}

function relay(from: Socket, to: Socket): void {
  from.setNoDelay().on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
  from.on("error", () => {}).on("close", () => setTimeout(() => to.destroy(), delay));
}

async function play(white: Member, black: Member): Promise<void> {
  const browser = await launchChromium();
  const line = longGame();
  let left = { white: BASE, black: BASE };
  let version = 0;
  /** By ply: the time that the board said was taken. */
  const counted = new Map<number, number>();
  try {
    const pages = await Promise.all(SIDES.map(() => browser.newPage({ viewport: { width: 390, height: 844 } })));
    const answers = [
      await white.command("challenge", { member: black, time: "1+1", color: "white" }),
      await black.command("game accept"),
    ];
    const thoughts = await Promise.all(
      pages.map(async (page, index): Promise<number[]> => {
        page.on("websocket", (socket) =>
          socket.on("framereceived", ({ payload }) => {
            const message = JSON.parse(String(payload));
            if (message.version > version) [left, version] = [message.clock.left, message.version];
          }),
        );
        page.on("websocket", (socket) =>
          socket.on("framesent", ({ payload }) => {
            const message = JSON.parse(String(payload));
            // A move that is sent again counts once.
            if (message.type === "move" && message.version >= 2) counted.set(message.version, message.thought);
          }),
        );
        await page.addInitScript(WRONG_CLOCK);
        await page.goto(answers[index]?.buttons[0]?.url ?? "");
        await page.locator(".presence.here:visible").waitFor();
        return page.evaluate(`(${PLAYER})(${JSON.stringify(line.filter((_, ply) => ply % 2 === index))})`);
      }),
    );
    await pages[0]?.locator(".bulletin.due").waitFor();
    console.log(`${describeMachine()}\n${version} plies, ${delay} ms of delay each way. Milliseconds.\n`);
    console.log("| Side | Thought | Counted by the board | Charged | Error |\n| --- | --- | --- | --- | --- |");
    for (const [index, side] of SIDES.entries()) {
      // A first move is free.
      const thought = Math.round((thoughts[index] ?? []).slice(1).reduce((sum, each) => sum + each, 0));
      const byBoard = [...counted].reduce((sum, [ply, time]) => sum + (ply % 2 === index ? time : 0), 0);
      const charged = BASE + (moves - 1) * INCREMENT - left[side];
      console.log(`| ${side} | ${thought} | ${byBoard} | ${charged} | ${charged - thought} |`);
    }
  } finally {
    await browser.close();
  }
}

const port: number = await freePort();
const slowNetwork: Server = createServer((near) => {
  const far = connect(port, "127.0.0.1");
  relay(near, far);
  relay(far, near);
});
const PUBLIC_URL: string = `http://127.0.0.1:${await listenOnLoopback(slowNetwork)}`;
const sandbox: Sandbox = await startSandbox();
const rookery: Rookery = await startRookery(sandbox, scratchFolder(), { PORT: String(port), PUBLIC_URL });
try {
  await sandbox.ready();
  await play(sandbox.guild.member(0), sandbox.guild.member(1));
} finally {
  await rookery.stop();
  await sandbox.close();
  slowNetwork.close();
}
