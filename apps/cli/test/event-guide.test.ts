import { expect, test } from "vitest";
import { configure, DAY, exported, MINUTE, posted, roundOf, tap, whiteWinsAll } from "./events.js";
import { startClub } from "./harness.js";

// What docs/organizers.md tells a director to do, and the three stories leave out.

test("settings change through the panel's menus and forms, and are repeated in the next event", async () => {
  const club = await startClub();
  const [ada, ben] = club.guild.members;
  const panel = await ada.click(await ada.command("director create"), "Settings");
  const form = await ada.click(panel, "Name, time and rounds");
  const named = await ada.submit(form, {
    Name: "Autumn Cup",
    Start: "Friday 19:30",
    "Time zone": "Oslo",
    "Time control": "10+5",
  });
  expect(named.text).toContain(`Start: **<t:${Date.parse("2027-03-05T18:30Z") / 1000}:F>**`);
  const unchanged = await ada.submit(await ada.click(named, "Name, time and rounds"), {});
  expect(unchanged.text).toBe(named.text);

  const scored = await ada.select(await ada.select(unchanged, "Scoring"), "3, 1, 0");
  const typing = await ada.click(await ada.select(scored, "Tie-breaks"), "Type a value");
  const listed = await ada.submit(typing, { "Tie-breaks": "de, bh-c1" });
  await ada.select(await ada.select(listed, "Tie-break rules"), "FIDE, August 2024");
  await ben.click(await posted(club, "Autumn Cup"), "Join");
  const question = await ada.command("director cancel");
  await ada.click(question, "Cancel the event");
  expect((await posted(club, "is canceled")).pinged).toEqual([ben.id]);
  expect((await ben.command("event join")).text).toContain("was canceled");

  await ada.command("director create", { like: "autumn" });
  await ben.click(
    await ben.select(await ben.command("event list"), (await ben.complete("event join", "event", ""))[0].value),
    "Join",
  );
  expect(await exported(ben)).toMatchObject({
    name: "Autumn Cup",
    pointSystem: { win: 3 },
    tiebreaks: ["DE", "BH/C1"],
    edition: 2024,
    players: { length: 1 },
  });
});

test("a director gives byes, pairs those without a board, reopens, and reads it all in the log", async () => {
  const club = await startClub();
  const [ada, ben, cleo, ...late] = club.guild.members;
  await ada.command("director create", { name: "Cup", rounds: 3 });
  for (const name of ["Ann", "Bo", "Cy"]) await ada.command("director add", { name });
  for (const member of [ben, cleo]) await member.command("event join");
  expect((await ada.command("director bye", { player: "Cy", kind: "full" })).text).toContain("round 1: bye, 1 point");
  await ada.command("director pair");
  const { boards } = await roundOf(club);
  expect((await ada.command("director bye", { player: "Ann", round: 1 })).text).toContain("has a board in round 1");

  for (const member of late.slice(0, 2)) await member.command("event join");
  await ada.command("director board", { again: "none" });
  const widened = await roundOf(club);
  expect([widened.boards.slice(0, 2), widened.boards.length, widened.byes]).toEqual([boards, 3, { Cy: "full-bye" }]);
  await tap(late[0], "I won");
  expect((await ada.command("director board", { again: "1, 3" })).text).toContain("Board 3 has begun");
  await ada.command("director board", { again: "1, 2" });
  const again = (await roundOf(club)).boards;
  expect([again.length, again[2]]).toEqual([3, widened.boards[2]]);

  const panel = await ada.click(await ada.command("director desk"), "Enter results");
  const other = await ada.click(await ada.click(panel, "More"), /^1 · /);
  const forfeited = await ada.select(other, "+-");
  await ada.click(forfeited, /^Withdraw/);
  expect((await exported(ada)).players.filter(({ withdrawn }) => withdrawn).map(({ name }) => name)).toEqual([
    again[0].names[1],
  ]);
  await ada.click(await ada.command("director finish"), "Forfeit both and finish");
  const final = await posted(club, "Final standings");
  await ada.command("director reopen");
  await club.settle();
  expect(final.deleted).toBe(true);

  const newest = await ada.command("director log");
  const log = `${newest.text}\n${(await ada.click(newest, "Next")).text}`;
  for (const words of [
    "reopened the event",
    "to **0–0 (forfeit)**",
    "reported a win",
    "late, with ½ point",
    "gave Cy a full-point bye",
  ]) {
    expect(log).toContain(words);
  }
});

test("the desk and Join say what would spoil the start, and results go to the running event of two", async () => {
  const club = await startClub();
  const [ada, ben, cleo] = club.guild.members;
  const created = await ada.command("director create", { name: "Blitz", venue: "lichess", start: "Friday 20:00 UTC" });
  expect(created.text).toMatch(/Round 1 waits for you.*\n.*no clock/);
  expect((await ben.command("event join")).labels).toContain("Link lichess");
  await ada.command("director add", { name: ben.name, namesake: true });
  const desk = (await ada.command("director desk")).text;
  expect(desk).toContain(`reporting their own results: **${ben.name}**`);

  await ada.command("director checkin");
  for (const member of [ada, cleo]) await member.command("event join");
  expect((await ada.command("director pair")).text).toContain(`Left out for not checking in: **${ben.name}**`);
  await ada.command("club rename", { player: cleo.name, name: "Cleo M" });
  expect((await posted(club, "Round 1 of 5\n")).text).toContain("Cleo M");

  await ada.command("director create", { name: "Next week" });
  expect((await cleo.command("event result", { result: "lost" })).text).toContain("Recorded");
  expect((await ben.command("event join")).text).toContain("Which event");
});

test("calls fall back to the event's channel, and automatic rounds leave out who has left the server", async () => {
  const club = await startClub();
  const { guild } = club;
  const [ada, ...others] = guild.members;
  const staff = guild.channel("staff");
  await ada.command("club settings", { staff });
  await ada.command("director create", { days: 1, rounds: 2 });
  await configure(ada, { automatic: "1" });
  for (const member of others.slice(0, 4)) await member.command("event join");
  await ada.command("director pair");
  await club.settle();
  const [{ white, black }] = (await roundOf(club)).boards;
  for (const thread of guild.threads) thread.archive({ locked: true });
  staff.delete();

  await white.command("event result", { result: "won" });
  const claim = await posted(club, "reports a win", guild.channel());
  expect(claim.pinged).toEqual([black.id]);
  await black.click(claim, "Dispute");
  const call = await posted(club, "is disputed", guild.channel());
  expect(call.pinged).toEqual([ada.id]);
  await ada.click(call, "1–0");

  guild.removeMember(black);
  await club.pass(DAY + 2 * MINUTE);
  const next = await roundOf(club);
  expect([next.number, next.boards.length, next.bye === undefined]).toEqual([2, 1, false]);
  expect([...next.boards[0].names, next.bye]).not.toContain(black.name);
});

test("a round that colors forbid is paired by the button that relaxes them", async () => {
  const club = await startClub();
  const ada = club.guild.member(0);
  await ada.command("director create", { system: "dutch", rounds: 4 });
  for (const name of "ABCD") await ada.command("director add", { name });
  // A and B have White twice, and have only each other left to meet.
  for (const [white, black] of ["AC", "AD"]) {
    await ada.command("director pair");
    await ada.command("director board", { white, black });
    await ada.command("director board", { white: "B", black: black === "C" ? "D" : "C" });
    await whiteWinsAll(club);
  }
  const blocked = await ada.command("director pair");
  expect((await ada.click(blocked, /color/i)).text).toContain("Round 3 is paired");
  expect((await roundOf(club)).boards.map(({ names }) => names.toSorted().join(""))).toEqual(["AB", "CD"]);
});

test("Baku acceleration needs the Dutch system, pairs each half within itself, and is fixed by round 1", async () => {
  const club = await startClub();
  const ada = club.guild.member(0);
  const accelerate = async (value: string) =>
    (await ada.command("director settings", { setting: "accelerated", value })).text;
  await ada.command("director create", { rounds: 4 });
  expect(await accelerate("yes")).toContain("needs the FIDE Dutch system");
  await configure(ada, { system: "dutch", accelerated: "yes" });
  for (const [index, name] of [..."ABCDEFGH"].entries())
    await ada.command("director add", { name, rating: 2000 - 100 * index });
  await ada.command("director pair");
  expect((await roundOf(club)).boards.map(({ names }) => names.sort().join(""))).toEqual(["AC", "BD", "EG", "FH"]);
  expect((await ada.command("event why", { player: "A" })).text).toMatch(/both have 1 point.*pretend points/s);
  expect(await accelerate("no")).toContain("fixed once round 1 is paired");
});

test("unpairing round 1 checks nobody in", async () => {
  const ada = (await startClub()).guild.member(0);
  await ada.command("director create");
  for (const name of ["Ann", "Bob"]) await ada.command("director add", { name });
  for (const step of ["pair", "unpair"]) await ada.command(`director ${step}`);
  expect((await ada.command("director checkin")).text).toContain("0 of 2 here");
});
