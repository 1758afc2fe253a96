import { expect, test } from "vitest";
import { countPosts, DAY, HOUR, posted, roundOf, whiteWinsAll } from "./events.js";
import { startClub } from "./harness.js";

async function event(options: object, members: number, names: string[] = []) {
  const club = await startClub({ links: true });
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Cup", ...options });
  for (const member of club.guild.members.slice(1, 1 + members)) await member.command("event join");
  for (const [index, name] of names.entries()) await ada.command("director add", { name, rating: 2000 - 100 * index });
  const pairs = async () => (await roundOf(club)).boards.map(({ names }) => names.toSorted().join());
  return { club, ada, pairs };
}

test.each([
  ["paused", "pause", "resume"],
  ["canceled", "cancel", "reopen"],
])("the time for which a league is %s does not count", async (_, stop, goOn) => {
  const { club, ada } = await event({ days: 7 }, 2);
  const result = async () => (await roundOf(club)).boards[0].result;
  await ada.command("director pair");
  await club.pass(HOUR);
  const stopped = await ada.command(`director ${stop}`);
  if (stop === "cancel") await ada.click(stopped, /^Cancel/);
  await club.pass(10 * DAY);
  expect([await result(), countPosts(club, /forfeits|no result yet/)]).toEqual(["pending pending", 0]);

  await ada.command(`director ${goOn}`);
  await posted(club, /Round 1 of .*: the deadline is now/);
  await club.pass(7 * DAY - HOUR - 1000);
  expect(await result()).toBe("pending pending");
  await club.pass(1000);
  expect(await result()).toBe("forfeit-loss forfeit-loss");
});

test("a board has its table's number on every sheet, and keeps it when others are seated again", async () => {
  const { ada } = await event({}, 0, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]);
  await ada.command("director add", { name: "Hal", table: 1 });
  await ada.command("director add", { name: "Bo", table: 40 });
  const numbered = (text: string) => [...text.matchAll(/`(\d+)` (\w+) – (\w+)/g)].map((match) => match.slice(1));
  const draft = numbered((await ada.command("director pair", { draft: true })).text);
  await ada.command("director publish");
  const boards = numbered((await ada.command("event pairings")).text);
  const numberOf = (name: string) => Number(boards.find((board) => board.includes(name))![0]);
  expect([boards, numberOf("Hal"), numberOf("Bo")]).toEqual([draft, 1, 40]);

  const print = (await ada.click(await ada.command("event pairings"), "As a file")).files[0].text;
  const address = (await ada.command("event page")).buttons[0].url;
  const page = (await (await fetch(`${address}/pairings`)).text()).replace(/<small.*?<\/small>|<[^>]*>/g, " ");
  for (const [number, white, black] of boards) {
    expect(print).toContain(`board ${number}: ${white} - ${black}`);
    expect(page).toMatch(new RegExp(`\\b${number}\\s+${white}\\s+${black}`));
  }

  const [one, two] = boards.filter((board) => !/Hal|Bo/.test(board.join()));
  await ada.command("director board", { white: one[1], black: two[2] });
  for (const name of ["Hal", "Bo"]) {
    const ruled = await ada.command("director result", { board: numberOf(name), result: "1/2" });
    expect(ruled.message.content).toContain(name);
  }
});

test("seating a rematch or a pair that is kept apart asks first, and the channel is not told of the group", async () => {
  const { club, ada, pairs } = await event({}, 0, ["Ann", "Bo", "Cy"]);
  await ada.command("director pair");
  await ada.command("director add", { name: "Twin" });
  await ada.command("director apart", { player: "Twin", other: "Cy" });
  await ada.command("director remove", { player: "Twin" });
  const asked = await ada.click(await ada.command("director add", { name: "Twin" }), /^Pair now with Cy/);
  expect([asked.text, await pairs()]).toEqual([expect.stringContaining("are to be kept apart"), ["Ann,Bo"]]);
  expect((await ada.click(asked, "Seat them anyway")).text).toContain("were to be kept apart");
  expect(await pairs()).toEqual(["Ann,Bo", "Cy,Twin"]);
  await club.settle();
  expect(countPosts(club, /apart/)).toBe(0);
  expect((await club.guild.member(1).command("event pairings")).text).not.toContain("apart");

  await whiteWinsAll(club);
  await ada.command("director pair");
  const before = await pairs();
  const both = await ada.command("director board", { white: "Ann", black: "Bo" });
  expect(both.text).toMatch(/Ann.*Bo.* would meet again.*Twin.*kept apart/s);
  expect(await pairs()).toEqual(before);
});

test("Pair the opponent with asks before a rematch", async () => {
  const { club, ada, pairs } = await event({}, 0, ["Ann", "Bo", "Cy"]);
  await ada.command("director pair");
  await whiteWinsAll(club);
  await ada.command("director pair");
  const before = await pairs();
  const asked = await ada.click(await ada.command("director remove", { player: "Cy" }), /^Pair the opponent/);
  expect([asked.text, await pairs()]).toEqual([expect.stringContaining("would meet again"), before]);
});

test("a latecomer is not offered to somebody that they are kept apart from", async () => {
  const { club, ada } = await event({}, 1, ["Ann", "Bo", "Cy"]);
  const ben = club.guild.member(1);
  await ada.command("director apart", { player: ben.name, other: "Cy" });
  await ben.command("event leave");
  await ada.command("director pair");
  expect((await roundOf(club)).bye).toBe("Cy");
  expect((await ben.command("event join")).text).toMatch(/^You are in (?!.*has the bye)/s);
});

test("both players hear that a contested result was upheld", async () => {
  const { club, ada } = await event({}, 2);
  const [, ben, cy] = club.guild.members;
  await ada.command("director pair");
  await whiteWinsAll(club);
  await ben.click(await ben.command("event result"), "That result is wrong");
  const call = await posted(club, "says that this result is wrong");
  for (const _ of [1, 2]) await ada.click(call, "It stands");
  expect((await posted(club, "the result stands")).pinged.toSorted()).toEqual([ben.id, cy.id].toSorted());
  expect(countPosts(club, /the result stands/)).toBe(1);
});

test("a claim against a player without Discord waits for a director, who is called", async () => {
  const { club, ada } = await event({}, 1, ["Guest"]);
  await ada.command("director pair");
  const member = club.guild.member(1);
  expect((await member.click(await member.command("event result"), "Draw")).text).toMatch(/Guest.* is not on Discord/);
  await club.pass(DAY);
  expect((await roundOf(club)).boards[0].result).toBe("pending pending");
  await ada.click(await posted(club, "needs a director"), "½–½");
  expect((await roundOf(club)).boards[0].result).toBe("draw draw");
});

test("nobody forfeits during a pause, and the whole wait begins again after it", async () => {
  const { club, ada } = await event({}, 2);
  const result = async () => (await roundOf(club)).boards[0].result;
  await ada.command("director pair");
  await club.pass(HOUR);
  const member = club.guild.member(1);
  await member.click(await member.command("event result"), "Opponent absent");
  await ada.command("director pause");
  await posted(club, "Nobody forfeits while the event is paused");
  await club.pass(DAY);
  await ada.command("director resume");
  await club.pass(119_000);
  expect(await result()).toBe("pending pending");
  await club.pass(1000);
  expect(await result()).toContain("forfeit-win");
});
