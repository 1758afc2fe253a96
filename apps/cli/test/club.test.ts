import { expect, test, vi } from "vitest";
import { posted } from "./events.js";
import { startClub } from "./harness.js";

test("settings need Manage Server, survive a restart, and give a role the director's authority", async () => {
  const club = await startClub();
  const [ada, ben] = club.guild.members;
  const role = club.guild.addRole("Arbiters");
  club.guild.setRoles(ben, [role]);
  expect((await ben.command("club settings", { role })).text).toContain("Only members with Manage Server");
  expect((await ben.command("club link", { player: "Nobody" })).text).toContain("Only directors");
  expect((await ada.command("club settings", { zone: "Mars" })).text).toContain("time zone “Mars”");

  await ada.command("club settings", { role, zone: "new york" });
  await club.restart();
  const panel = await ada.command("club settings");
  expect(panel.text).toContain("America/New\\_York");
  expect((await ben.command("club link", { player: "Nobody" })).text).toContain("No player is named");
  expect((await ben.command("club settings")).text).toContain("Only members with Manage Server");

  await ada.click(panel, "Clear the director role");
  expect((await ben.command("club link", { player: "Nobody" })).text).toContain("Only directors");
});

test("an empty SHARD_COUNT, as a container may pass it, is no count", async () => {
  vi.stubEnv("SHARD_COUNT", "");
  const club = await startClub().finally(vi.unstubAllEnvs);
  await club.guild.member(0).command("director create", { name: "Cup" });
  await posted(club, "Sign-up is open");
});

test("help, mentions and outdated buttons are answered", async () => {
  const { guild } = await startClub();
  const ben = guild.member(1);
  const help = await ben.command("help");
  expect((await ben.click(help, "The club")).text).toContain("/club merge");
  expect((await ben.say("@Rookery what is my rating?")).text).toContain("You have no club rating yet");
  for (const button of ["0:help:club", "1:nothing", "1:help:%", "1:help:nothing"]) {
    const reply = await ben.raw({ button });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining("out of date")]);
  }
});

const list = (data: string) => ({ file: { name: "members.csv", data } });

test("a members' list is previewed, saved after a restart, and updated by a second import", async () => {
  const club = await startClub();
  const [ada, ben] = club.guild.members;
  const first = list("Name;Rating;E-mail\nAnn Lee;1700;ann@example.org\n@everyone **x**;1500;\nCy Oh;;\n");
  expect((await ben.command("club import", first)).text).toContain("Only directors");

  const preview = await ada.command("club import", first);
  expect(preview.text).toContain("3 players: 3 new, 0 known");
  expect(preview.text).not.toContain("example.org");
  expect((await ben.command("leaderboard")).text).toContain("Nobody has a club rating");
  const save = preview.buttons[0].custom_id;
  await club.restart();
  expect((await ada.click(preview, "Save")).text).toContain("Saved 3 players");
  expect((await ada.raw({ button: save })).text).toContain("saved already");

  const second = await ada.command("club import", list("Name,Rating\nann lee,1750\nDee Fox,1400\n"));
  expect(second.text).toContain("2 players: 1 new, 1 known");
  await ada.click(second, "Save");
  const board = await ben.command("leaderboard");
  expect(board.text).toContain("Ann Lee · 1750\n` 2` @\u200beveryone \\*\\*x\\*\\* · 1500\n` 3` Dee Fox · 1400\n");
  expect(board.pinged).toEqual([]);

  await ada.command("club link", { player: "Ann Lee", member: ben });
  expect((await ben.command("rating")).text).toContain("Ann Lee: **1750**");
  await ada.command("club rating", { player: "Ann Lee", rating: 1800 });
  expect((await ada.command("rating", { member: ben })).text).toContain("**1800**");
});

test("a long list with namesakes is paged, and importing it again adds nobody", async () => {
  const { guild } = await startClub();
  const ada = guild.member(0);
  const rows = Array.from(
    { length: 300 },
    (_, index) => `Player ${String.fromCharCode(65 + (index % 26))},${1000 + index},${9000 + index}`,
  );
  const file = list(`Name,Rating,FIDE ID\n${rows.join("\n")}`);
  await ada.click(await ada.command("club import", file), "Save");
  const again = await ada.command("club import", file);
  expect(again.text).toContain("300 players: 0 new, 300 known");
  expect(again.files[0].name).toBe("preview.txt");
  expect((await ada.click(await ada.command("leaderboard"), "Next")).text).toContain("Page 2 of 15");
});

test("a newcomer claims their imported record, and a director confirms it", async () => {
  const club = await startClub();
  const [ada, ben, cleo] = club.guild.members;
  await ada.click(await ada.command("club import", list('Name,Rating\n"Okafor, Ben",1900\n')), "Save");
  await ada.command("director create", { name: "Cup" });

  const form = await cleo.click(await cleo.command("event join"), "Estimate my rating");
  expect((await cleo.submit(form, { Rating: "about 1,250" })).text).toContain("starts at **1250**");
  expect((await cleo.command("rating")).text).toContain("**1250**? (provisional, until more games are played)");
  const offer = await ben.command("event join");
  expect((await cleo.raw({ button: offer.buttons.find(({ label }) => /^I am/.test(label)).custom_id })).text).toContain(
    "no longer free",
  );
  const role = club.guild.addRole("Arbiters", { mentionable: false });
  await ada.command("club settings", { role });
  club.guild.setRoles(cleo, [role]);
  await ben.click(offer, /^I am .*\(1900\)/);
  await ada.command("director pair");
  await ada.command("director result", { board: 1, result: "1/2" });

  const question = await posted(club, "says that they are");
  expect(question.pinged).toEqual([cleo.id]);
  expect((await ben.click(question, "Confirm")).text).toContain("Only directors");
  await ada.click(question, "Confirm");
  expect((await posted(club, "is now linked")).id).toBe(question.id);
  expect((await ada.click(question, "Confirm")).text).toContain("answered this claim already");
  const rating = await ben.command("rating");
  expect(rating.text).toMatch(/Okafor, Ben: \*\*1890\*\*.*1 of 2.*0 won, 1 drawn, 0 lost/s);
  expect(rating.text).not.toContain("provisional");
  expect((await ben.command("leaderboard")).text).toMatch(/1890\*\* \(you\)\n.* · 12\d\d\?\n.*\? means provisional/s);
  expect(rating.files.map(({ name }) => name)).toEqual(["rating.png"]);
  expect((await ben.command("event standings")).text).toContain("Okafor, Ben");
});
