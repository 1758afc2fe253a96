import { setTimeout as sleep } from "node:timers/promises";
import { Board } from "@rookery/core/board";
import type { Member } from "@rookery/sandbox";
import { expect } from "vitest";
import { linkIn } from "../pages.js";
import { follow } from "../sockets.js";
import type { Random } from "./stage.js";

/** Milliseconds of the turn that a kill cut short. */
export interface Charge {
  readonly used: number;
  readonly charged: number;
}

function chargeAt(killedAt: number, { running, since, left, increment }, after, hasMoved: boolean): Charge {
  if (!running) return { used: 0, charged: 0 };
  const waiting = running === "white" ? "black" : "white";
  if (!hasMoved) expect(after.left[waiting]).toBe(left[waiting]);
  const charged = left[running] + (hasMoved ? increment : 0) - after.left[running];
  return { used: Math.max(0, killedAt - since), charged };
}

/** Two members who play one 3+2 game after another on the web board, and remember all that it showed them. */
export class LiveTable {
  /** By game: the moves that either player has been sent. */
  readonly confirmed = new Map<string, string[]>();
  #base = "";
  #paths: string[] = [];
  #tabs: Awaited<ReturnType<typeof follow>>[] = [];
  /** The latest message about the game. */
  #game;
  /** The last move that was sent, whatever became of it. */
  #sent: { version: number; move: string } | undefined;

  constructor(
    private readonly members: readonly [Member, Member],
    private readonly random: Random,
  ) {}

  isOver() {
    return this.#game.state === "over";
  }

  /** Begins a game. */
  async sitDown(base: string) {
    const [white, black] = this.members;
    const asked = await white.command("challenge", { member: black, time: "3+2", color: "white" });
    const answers = [asked, await black.command("game accept")];
    this.#paths = answers.map((answer) => new URL(linkIn(answer, "Open the board")).pathname);
    [this.#base, this.#game, this.#sent] = [base, undefined, undefined];
    await this.#connect();
  }

  async startAnew() {
    const [tab] = this.#tabs;
    tab.send({ type: "resign", game: tab.game });
    await tab.until(({ state }) => state === "over");
    await this.sitDown(this.#base);
  }

  /** Makes so many moves, or as many as it can before the game ends or the bot is killed. */
  async playOn(count: number) {
    const cutOff = Promise.race(this.#tabs.map(({ closed }) => closed)).then(() => "cut off");
    for (let made = 0; made < count && !this.isOver(); made++) {
      const moves = this.confirmed.get(this.#game.id)!;
      const board = moves.reduce((before, move) => before.play(move), new Board());
      const [version, tab] = [moves.length, this.#tabs[moves.length % 2]];
      this.#sent = { version, move: this.random.of(board.legalMoves()) };
      tab.send(tab.move(this.#sent.move, version));
      if ((await Promise.race([cutOff, tab.until((game) => game.version > version)])) === "cut off") break;
      await sleep(this.random.below(30));
    }
    if (count === Number.POSITIVE_INFINITY) await Promise.all(this.#tabs.map(({ closed }) => closed));
  }

  /** Connects after a kill, checks the game against what was shown before, and sends the last move again as a page does. */
  async comeBack(base: string, killedAt: number): Promise<Charge> {
    const [before, moves, sent] = [this.#game, this.confirmed.get(this.#game.id)!, this.#sent];
    this.#base = base;
    await this.#connect();
    const [after, stored] = [this.#game, this.confirmed.get(before.id)!];
    const wasStoredUnheard = stored.length > moves.length;
    expect(stored).toEqual(wasStoredUnheard ? [...moves, sent?.move] : moves);
    if (!wasStoredUnheard) expect(after.state).toBe(before.state);
    const charge = chargeAt(killedAt, before.clock, after.clock, wasStoredUnheard);
    expect(charge.charged, "nobody is charged past the kill").toBeLessThanOrEqual(charge.used);
    if (sent && !this.isOver()) {
      const tab = this.#tabs[sent.version % 2];
      const again = tab.move(sent.move, sent.version);
      if (stored.length > sent.version) expect(await tab.refusalOf(again)).toBe("stale-position");
      else await tab.act(again);
    }
    if (this.isOver()) await this.sitDown(base);
    return charge;
  }

  async #connect() {
    this.#tabs = await Promise.all(this.#paths.map((path) => follow(this.#base + path)));
    this.#game = undefined;
    for (const { first, socket, game: id } of this.#tabs) {
      this.#note(first);
      socket.on("error", () => {});
      socket.on("message", (data) => {
        const message = JSON.parse(String(data));
        if (message.type === "game" && this.#game?.id === id) this.#note(message);
      });
    }
  }

  /** Each message comes to both tabs, and one may be behind. */
  #note(game) {
    if (game.version < (this.#game?.version ?? 0)) return;
    const kept = this.confirmed.get(game.id)?.slice(0, game.kept) ?? [];
    this.confirmed.set(game.id, [...kept, ...game.moves.map(({ uci }) => uci)]);
    this.#game = game;
  }
}
