import { expect } from "vitest";
import type { Member } from "./events.js";
import type { TestClub } from "./harness.js";

/** What only directors may know. */
export const SECRETS = { group: "Quarrelers", reason: "sworn statement", listed: "Unsaved Person" };

/**
 * Fills a server with some of everything, through Discord. Ben is in all of it, and Cy is always his opponent. Every
 * player's and event's name holds `surname`, by which two clubs can be told apart.
 */
export async function populate(club: TestClub, guild = club.guild, surname = "Oakes") {
  const director = guild.member(0);
  const [ben, cy, dee, eve, fay] = ["Benedikt", "Cyrus", "Dee", "Ève", "Fay"].map((name) =>
    guild.addMember(`${name} ${surname}`),
  ) as [Member, Member, Member, Member, Member];
  const child = `Kit ${surname}`;

  async function run(member: Member, name: string, values = {}) {
    const reply = await member.command(name, values);
    await club.settle();
    return reply;
  }
  const direct = (name: string, title: string, values = {}) =>
    run(director, `director ${name}`, { event: `${surname} ${title}`, ...values });
  async function event(title: string, values = {}, members = [ben, dee, cy, eve]) {
    await run(director, "director create", { name: `${surname} ${title}`, rounds: 3, ...values });
    for (const member of members) await direct("add", title, { name: member.name, member });
  }
  const list = (...rows: string[]) =>
    run(director, "club import", {
      file: { name: "list.csv", data: ["Name,Rating,Discord ID,Lichess", ...rows].join("\n") },
    });

  await run(director, "club settings", { role: guild.addRole("Arbiters"), staff: guild.channel("staff") });
  const members = await list(
    `${ben.name},2300,${ben.id},ben${surname}64`,
    `${dee.name},1700,,`,
    `${cy.name},2100,,`,
    `${eve.name},1400,,`,
    `${fay.name},1200,,`,
    `${child},900,${ben.id},`,
  );
  await director.click(members, "Save");
  for (const member of [ben, cy, dee, eve]) await run(director, "club link", { player: member.name, member });
  await run(director, "club link", { player: child, member: ben, guardian: true });
  await list(`${SECRETS.listed},1500,,`, `${ben.name},2310,,`);

  await run(director, "club label", { player: ben.name, label: "veteran" });

  await event("Winter");
  await direct("pair", "Winter");
  await direct("result", "Winter", {
    board: 1,
    result: "1/2",
    reason: `${SECRETS.reason} by ${ben.name} (${ben.mention})`,
  });
  await direct("result", "Winter", { board: 2, result: "1-0" });
  await direct("finish", "Winter");
  await run(director, "club rating", { player: dee.name, rating: 1650 });

  await run(director, "series create", { name: `${surname} Prix`, points: "10, 6", categories: "U1800" });
  await run(director, "series add", { event: `${surname} Winter` });
  await run(director, "recurring create", { name: `${surname} Blitz`, when: "Friday 20:00 UTC", series: "Prix" });

  await run(director, "arena create", { name: `${surname} Arena`, rated: false });
  for (const member of [ben, cy]) await run(member, "arena join");
  await run(director, "arena start");
  await run(cy, "arena pause");
  await run(cy, "game resign");
  await run(director, "arena create", { name: `${surname} Sprint` });
  await run(dee, "arena join", { arena: "Sprint" });

  await event("League", { days: 7, clock: "45+45" });
  await direct("add", "League", { name: child });
  await direct("apart", "League", { player: ben.name, other: dee.name, group: SECRETS.group });
  await direct("pair", "League");
  await direct("add", "League", { name: `Lou ${surname}`, rating: 1000 });
  const league = { event: `${surname} League` };
  await run(ben, "event bye", { ...league, player: ben.name, round: 2 });
  await run(ben, "event schedule", { ...league, player: ben.name, zone: "Tokyo" });
  await run(cy, "event schedule", { ...league, time: "tomorrow 19:00", zone: "Oslo" });
  await run(cy, "event result", { ...league, result: "won" });

  await event("Cup", { system: "knockout" }, [dee, eve]);
  await direct("pair", "Cup");
  await direct("result", "Cup", { board: 1, result: "--" });

  const teams = { event: `${surname} Teams` };
  await run(director, "team create", { format: "team-double-round-robin", name: teams.event, boards: 1 });
  await run(director, "team add", { ...teams, team: `${surname} A`, players: `${ben.name}, ${child}`, captain: ben });
  await run(director, "team add", { ...teams, team: `${surname} B`, players: `${eve.name}, ${dee.name}` });
  await direct("pair", "Teams");

  await event("Online", { venue: "discord" });
  await direct("pair", "Online");
  await event("Summer");
  await direct("pair", "Summer", { draft: true });
  await event("Autumn", {}, [ben, cy]);
  await run(director, "director create", { name: `${surname} Spring` });
  await direct("checkin", "Autumn");
  await fay.click(await run(fay, "event join", { event: `${surname} Autumn` }), /^I am/);

  await run(director, "club puzzle", { hour: 9 });
  await ben.click(await run(ben, "puzzle", { kind: "daily" }), "Solution");
  await run(ben, "puzzle");

  async function game(values: object, moves: string) {
    await run(ben, "challenge", { member: cy, color: "white", ...values });
    const room = guild.channel(/<#(\d+)>/.exec((await run(cy, "game accept")).text)![1]);
    for (const [index, move] of moves.split(" ").entries()) {
      expect((await run((index % 2 ? cy : ben).in(room), "move", { move })).text).toMatch(/^You played/);
    }
    return room;
  }
  const finished = await game({ rated: true }, "f3 e5 g4 Qh4");
  await (await ben.in(finished).command("game review")).waitFor("accuracy");
  const room = await game({ rated: false, time: "1d" }, "e4 c5");
  await run(cy.in(room), "game draw");
  const boardOffer = await run(ben.in(room), "game web");
  await run(cy, "challenge", { member: ben });
  const practice = await run(ben, "play", { level: 1, color: "white" });
  await run(ben.in(guild.channel(/<#(\d+)>/.exec(practice.text)![1])), "move", { move: "d4" });
  return { guild, surname, director, ben, cy, dee, eve, fay, child, run, boardOffer };
}

export type Populated = Awaited<ReturnType<typeof populate>>;
