import { expect } from "vitest";
import { configure, type Member, posted, roundOf } from "./events.js";
import { startClub } from "./harness.js";
import { linkIn, visit } from "./pages.js";
import { follow } from "./sockets.js";

const PLAYERS = ["Anna Berg", "Boris Cole", "Chen Dai", "Dina Eze"];
export const FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"];

/** An event at the venue `live`, with its players entered strongest first. */
export async function startLiveEvent({
  command = "director create",
  values = {},
  settings = {},
  names = PLAYERS,
} = {}) {
  const club = await startClub({ members: ["Director", ...names, "Visitor"], links: true });
  const director = club.guild.member(0);
  const players = names.map((name) => club.guild.member(name));
  async function direct(name: string, options = {}) {
    const reply = await director.command(`director ${name}`, options);
    await club.settle();
    return reply;
  }
  await director.command(command, { name: "Friday Blitz", venue: "live", clock: "3+2", ...values });
  await configure(director, settings);
  for (const [index, member] of players.entries())
    await direct("add", { name: member.name, member, rating: 2000 - 100 * index });

  /** The member's own page, by Play on the newest post that has these words. */
  async function play(member: Member, post: string | RegExp = "📍 Live") {
    const reply = await member.click(await posted(club, post), "Play");
    expect(reply.private).toBe(true);
    return linkIn(reply, "Open the board");
  }

  /** The latest round's boards. Their members are those of `players`. */
  async function boards() {
    const called = (name: string) => players.find((player) => player.name === name)!;
    const round = await roundOf(club);
    return round.boards.map((board) => ({ ...board, white: called(board.names[0]), black: called(board.names[1]) }));
  }
  const page = linkIn(await director.command("event page"), "Live page");
  return Object.assign(club, { director, players, direct, play, boards, page });
}

/** The game that a player's page opens, once it is another than `last`, followed as its script would. */
export async function nextGameAt(link: string, last = "") {
  for (let page = await visit(link); ; page = await page.next()) {
    const [, id] = /<main data-game="(\w+)"/.exec(page.html) ?? [];
    if (id && id !== last) return follow(link, id);
  }
}

export type Tab = Awaited<ReturnType<typeof follow>>;

/** Plays from the first move, or from a later ply, between two tabs in either order. */
export async function playOut(tabs: readonly Tab[], moves: readonly string[], from = 0) {
  for (const [ply, move] of [...moves.entries()].slice(from)) {
    const tab = tabs.find(({ first }) => first.details.side === (ply % 2 ? "black" : "white"))!;
    tab.send(tab.move(move, ply));
    await tab.until(({ version }) => version > ply);
  }
}
