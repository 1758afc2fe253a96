import { expect } from "vitest";
import { type Member, posted } from "./events.js";
import { startClub } from "./harness.js";
import { FOOLS_MATE, nextGameAt, playOut } from "./live-events.js";
import { linkIn } from "./pages.js";

export const SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"];
/** A rest after a game, and the wait for the next wave. */
export const BETWEEN_GAMES = 15_000;

/** A club on a Monday at noon, whose members are rated 2000, 1900 and so on. */
export async function startArenaClub(names = ["Anna Berg", "Boris Cole", "Chen Dai", "Dina Eze"]) {
  const club = await startClub({ members: ["Director", ...names], links: true, start: "2027-03-01T12:00:00Z" });
  const director = club.guild.member(0);
  const players = names.map((name) => club.guild.member(name));
  async function run(member: Member, name: string, values = {}) {
    const reply = await member.command(name, values);
    await club.settle();
    return reply;
  }
  const rows = names.map((name, index) => `${name},${2000 - 100 * index}`);
  const file = { name: "list.csv", data: ["Name,Rating", ...rows].join("\n") };
  await director.click(await run(director, "club import", { file }), "Save");
  for (const member of players) await run(director, "club link", { player: member.name, member });

  const links = new Map<Member, string>();
  const lastGames = new Map<Member, string>();
  const post = () => posted(club, /\b\d+ players?\b/);

  /** By the button on the arena's post. Gives the member's own page. */
  async function join(member: Member) {
    links.set(member, linkIn(await member.click(await post(), /^(Join|Play)$/), "Open the board"));
    await club.settle();
    return links.get(member)!;
  }

  /** The sockets of two members, who must have been paired with each other. */
  async function meet(...pair: [Member, Member]) {
    const tabs = [];
    for (const member of pair) {
      tabs.push(await nextGameAt(links.get(member)!, lastGames.get(member)));
      lastGames.set(member, tabs.at(-1).game);
    }
    expect(tabs[0].game).toBe(tabs[1].game);
    return tabs;
  }

  /** The first mates the second. */
  async function win(...pair: [Member, Member]) {
    const tabs = await meet(...pair);
    await playOut(tabs, tabs[0].first.details.side === "white" ? SCHOLARS_MATE : FOOLS_MATE);
    await club.settle();
  }

  return Object.assign(club, { director, players, run, post, join, meet, win });
}
