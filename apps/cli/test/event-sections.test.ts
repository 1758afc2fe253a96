import { expect, test } from "vitest";
import { countPosts, exported, MINUTE, posted } from "./events.js";
import { startClub } from "./harness.js";
import { startPagesClub, visit } from "./pages.js";

const letters = (index: number) => String.fromCharCode(65 + Math.floor(index / 26), 97 + (index % 26));

async function open(list: string | undefined, players: Record<string, number>, options = {}) {
  const club = await startClub();
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Spring", rounds: 2, ...options });
  for (const [name, rating] of Object.entries(players)) await ada.command("director add", { name, rating });
  if (list) expect((await ada.command("sections set", { list })).text).toContain("Saved");
  const field = async (section: string) =>
    (await exported(ada, { event: `Spring · ${section}` })).players.map(({ name }) => name);
  return { club, ada, field };
}

test("Join picks the section by label or rating; a member may play up, never down, and is in only one", async () => {
  const { club, ada, field } = await open("Open; U1600; Youth: junior", { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400 });
  const [ben, cara, dev] = club.guild.members.slice(1, 4);
  const post = await posted(club, "U1600 · 2 players");
  const joined = await ben!.click(post, "Join");
  expect(joined.text).toContain("Spring · U1600");
  const choices = await ben!.click(joined, "Change section");
  expect(choices.labels).toEqual(["Open"]);
  await ben!.click(choices, "Open");
  expect((await ben!.click(post, "Join")).text).toContain("Spring · Open");

  // Both land among the lowest, and only then does the club learn more of them.
  const stale = await cara!.click(await cara!.click(post, "Join"), "Change section");
  await cara!.click(await cara!.click(await cara!.click(stale, "Open"), "Change section"), "U1600");
  await dev!.click(post, "Join");
  await ada.command("club rating", { player: cara!.name, rating: 1700 });
  await ada.command("club label", { player: dev!.name, label: "junior" });
  const desk = await ada.command("director pair");
  expect(desk.text).toMatch(
    /paired in \*\*Open\*\* and \*\*U1600\*\*[\s\S]*\*\*Youth\*\* is not paired: it has too few/,
  );
  expect([await field("Open"), await field("U1600"), await field("Youth")]).toEqual([
    ["Ann", "Bo", cara!.name, ben!.name],
    ["Cy", "Di"],
    [dev!.name],
  ]);
  expect((await ben!.click(await posted(club, "Youth · 1 player"), "My game")).text).toContain("Open · Round 1");
  expect((await dev!.click(post.current(), "Leave")).text).toContain("Spring · Youth");
  expect((await ada.command("sections move", { player: "Cy", section: "Open" })).text).toContain("only one section");
  expect((await ada.command("director add", { name: "Cy", event: "Spring · Open" })).text).toContain(
    "only one section",
  );
  expect((await ada.command("sections set", { list: "none" })).text).toContain("has begun");
});

test("a section that grows takes a free table, and automatic rounds wait for the slowest section", async () => {
  const { club, ada } = await open("Open; U1600", { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400, Ed: 1300, Flo: 1200 });
  await ada.command("director settings", { setting: "automatic", value: "2" });
  await ada.command("director pair");
  for (const name of ["Gil", "Hal"]) await ada.command("director add", { name, rating: 1800 });
  for (const board of [1, 2]) await ada.command("director result", { board, result: "1-0" });
  await club.pass(5 * MINUTE);
  expect(countPosts(club, /Round 2\*\* of/)).toBe(0);
  await ada.command("director result", { board: 3, result: "1-0" });
  await club.pass(2 * MINUTE);
  expect((await ada.command("director desk")).text).toMatch(/round 2 of 2.*\n.*tables 1 and 4[\s\S]*tables 2 and 3/i);
});

test("check-in opens in all the sections, and a guardian finds each child's game from the one post", async () => {
  const { club, ada } = await open("Open; U1600", { Ann: 2000, Cy: 1500, Di: 1400 });
  const ben = club.guild.member(1);
  for (const [name, rating] of Object.entries({ Kit: 1900, Lou: 900 }))
    await ada.command("director add", { name, rating, member: ben, guardian: true });
  await ada.command("director checkin", { player: "Ann" });
  await ada.command("director checkin", { player: "Cy" });
  const post = await posted(club, "U1600 · 3 players");
  for (const child of ["Kit", "Lou"]) await ben.click(await ben.click(post, "Check in"), child);
  await ada.command("director pair");
  const first = await ben.click(await posted(club, "U1600 · 2 players"), "My game");
  expect(first.text).toContain("Ann");
  expect((await ben.click(first, "My game in U1600")).text).toContain("Cy");
  await ben.command("event result", { player: "Lou", result: "lost" });
  const desk = (await ada.command("director desk")).text;
  expect(desk.match(/No result yet.*/g)).toEqual(["No result yet at table 1"]);

  await ada.command("director create", { like: "Spring", name: "Summer" });
  await posted(club, /Summer[\s\S]*Open · 0 players[\s\S]*U1600 · 0 players/);
});

test("during check-in the lists keep everybody, and the desk says that it is what holds a section up", async () => {
  const { ada, field } = await open("Open; U1600", { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400 });
  await ada.command("director checkin");
  await ada.command("director checkin", { player: "Bo" });
  expect((await ada.command("event standings", { event: "Spring · Open" })).text).toMatch(/Ann.*Bo/s);
  // A TRF is for pairing elsewhere, so it has only those who are to be paired.
  expect(await field("Open")).toEqual(["Bo"]);
  const { text } = await ada.command("director pair");
  expect(text).toContain("**Open** is not paired: too few of its players have checked in");
  expect(text).toMatch(/Open · 2 players.*1 checked in.*U1600 · 2 players.*0 checked in/s);
});

test("a list is entered in its own order, and an event that is made like one in sections opens as a whole", async () => {
  const { club, ada } = await open("Open; U1600", {});
  const names = Array.from({ length: 12 }, (_, index) => `Kim ${letters(index)}`);
  const file = { name: "list.txt", data: Buffer.from(names.join("\n")) };
  await ada.click(await ada.command("director import", { file }), "Save");
  await posted(club, names.join(" · "));
  const again = await ada.command("director create", { like: "Spring", name: "Summer" });
  expect(again.text).toContain("Sign-up for **Summer** is open");
  expect(again.labels).toContain("Pair round 1 in all");
});

test("during check-in the page lists those who have yet to check in", async () => {
  const { direct, event } = await startPagesClub();
  const url = await event(["Anna Berg", "Boris Cole"]);
  await direct("checkin");
  expect((await visit(url)).text).toMatch(/2 players.*Anna Berg.*Boris Cole/);
});

test("quads are drawn by rating from an import, and again for those who are left", async () => {
  const { club, ada, field } = await open("quads", {});
  const names = Array.from({ length: 13 }, (_, index) => `Kim ${letters(index)}son`);
  const data = names.map((name, index) => `${name},${2000 - 50 * index}`).reverse();
  const file = { name: "list.csv", data: ["Name,Rating", ...data].join("\n") };
  const desk = await ada.click(await ada.command("director import", { file }), "Save");
  expect(desk.text).toMatch(/Quad 1 · 4[\s\S]*Quad 2 · 4[\s\S]*Quad 3 · 5/);
  for (const player of names.slice(0, 2)) await ada.command("director remove", { player });
  await ada.command("director pair");
  expect([await field("Quad 1"), await field("Quad 2")]).toEqual([names.slice(2, 6), names.slice(6)]);
  expect((await posted(club, "Quad 2 · 7 players")).text).not.toContain("Quad 3");
  expect((await exported(ada, { event: "Quad 1" })).system).toBe("round-robin");
  expect(await exported(ada, { event: "Quad 2" })).toMatchObject({ system: "min-cost", plannedRounds: 3 });
});

test("an event that gives up its quads has its own system and rounds again", async () => {
  const { ada } = await open("quads", { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400 }, { system: "dutch" });
  await ada.command("sections set", { list: "quads" });
  await ada.command("sections set", { list: "none" });
  expect(await exported(ada)).toMatchObject({ system: "dutch", plannedRounds: 2 });
});

test("a Section column makes the sections, unless the director keeps one field", async () => {
  const { ada, field } = await open(undefined, {});
  const file = {
    name: "list.csv",
    data: "Name,Rating,Section\nAnn Lee,1200,U1400\nBo Ek,1300,Open\nCy Fox,1500,Under 1400",
  };
  const preview = await ada.command("director import", { file });
  expect(preview.text).toMatch(/2 sections: \*\*Open\*\* \(1\), \*\*U1400\*\* \(2\)[\s\S]*not for them: \*\*Cy Fox/);
  await ada.click(await ada.select(preview, "Keep one field"), "Save");
  expect((await ada.command("sections show")).text).toContain("has no sections");
  await ada.click(await ada.command("director import", { file }), "Save");
  expect([await field("Open"), await field("U1400")]).toEqual([["Bo Ek"], ["Cy Fox", "Ann Lee"]]);
  await ada.command("sections set", { list: "none" });
  expect(await exported(ada)).toMatchObject({ name: "Spring", players: { length: 3 } });
});

test("a member who is also on the list, in another section, is found and merged into the listed one", async () => {
  const { club, ada, field } = await open("Open; U1600", { Ann: 2000, Cy: 1500, Di: 1400 });
  const ben = club.guild.member(1);
  await ada.command("director add", { name: ben.name, rating: 1900 });
  await ada.command("club label", { player: ben.name, label: "senior" });
  await ben.command("event join");
  const desk = await ada.command("director pair");
  expect(desk.text).toContain("somebody may be entered twice");
  await ada.click(await ada.click(desk, "Pair Open"), /One person|Same person/i);
  await ada.command("director pair");
  expect([await field("Open"), await field("U1600")]).toEqual([
    ["Ann", ben.name],
    ["Cy", "Di"],
  ]);
  expect(JSON.parse((await ben.command("privacy export")).files[0]!.text).labels).toEqual(["senior"]);
  await ben.click(await ben.command("privacy erase"), /Erase/);
  expect((await ada.command("club label")).text).toContain("Nobody has a label");
});

test("bad sections, prizes and labels get a clear answer, and change nothing", async () => {
  const { ada, field } = await open("Open; U1600", { Ann: 2000, Cy: 1500 });
  const file = { name: "list.csv", data: "Name,Section\nEd Ng,Major\nFlo Oh,Open" };
  const event = "Spring · Open";
  for (const [name, options, answer] of [
    ["sections set", { list: "1400-1799; 1700-1999" }, "overlap"],
    ["sections set", { list: "U1600; Minor: under 1600" }, "overlap"],
    ["sections set", { list: "1800+; U1400" }, "from 1400 to 1799"],
    ["sections set", { list: "Open; 1800-1400" }, "can't read the section"],
    ["sections set", { list: "Open" }, "from 2 to 25"],
    ["sections set", { list: "U1800; U1400" }, "No section is for **Ann**"],
    ["sections move", { player: "Cy", section: "Major" }, "The sections are: Open, U1600"],
    ["director import", { file }, "no section “Major”"],
    ["director settings", { event, setting: "prizes", value: "1,000, 500" }, "Commas part the prizes"],
    ["director settings", { event, setting: "prizes", value: "300, **lots**" }, "“\\*\\*lots\\*\\*” is no prize"],
    ["director apart", { label: "junior" }, "Nobody here has the label"],
    ["club label", { player: "Cy", label: "U1400" }, "cannot be a label"],
  ] as const) {
    expect((await ada.command(name, options)).text).toContain(answer);
  }
  expect([await field("Open"), await field("U1600")]).toEqual([["Ann"], ["Cy"]]);
  expect((await ada.command("event prizes", { event })).text).toContain("has no prizes");
});

test("a command that names no section is for them all", async () => {
  const { club, ada } = await open(
    "Open; U1600",
    { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400 },
    { start: "1 June 10:00 UTC" },
  );
  const stages = async () =>
    (await ada.command("director desk")).text.match(/sign-up|round \d of|canceled|draft is w/gi);
  await ada.click(await ada.command("director pair", { draft: true }), "Publish round 1 in all");
  await ada.command("director unpair");
  await ada.command("director pair", { draft: true });
  expect((await ada.command("director publish")).text).toContain("**Open** and **U1600** are published");
  expect((await ada.command("event list")).text.match(/Spring.*/g)).toEqual(["Spring**"]);
  const { files } = await ada.command("event export", { format: "trf" });
  expect(files.map(({ text }) => /^012 (.*)/m.exec(text)![1])).toEqual(["Spring · Open", "Spring · U1600"]);
  expect((await ada.command("event export", { format: "ics" })).files[0]!.text).toContain("SUMMARY:Spring\r");

  // A result is never discarded on the way.
  await ada.command("director result", { board: 2, result: "1-0" });
  expect((await ada.command("director unpair")).text).toContain("Which");
  expect(await stages()).toHaveLength(2);
  const question = await ada.command("director cancel");
  expect(question.text).toContain("Cancel **Spring**, with 4 players?");
  await ada.click(question, "Cancel all sections");
  expect((await stages())!.join().toLowerCase()).toBe("canceled,canceled");
  await ada.command("director reopen");
  expect((await stages())!.join().toLowerCase()).toBe("round 1 of,round 1 of");
  await ada.command("director result", { board: 2, result: "*" });
  expect((await ada.command("director unpair")).text).toContain("Round 1 is unpaired in **Open** and **U1600**");

  for (const _try of [1, 2]) await ada.command("director create", { like: "Spring", name: "Summer" });
  await club.settle();
  expect(countPosts(club, /^Summer/m)).toBe(1);
});

test("a label is kept apart in one step", async () => {
  const { ada } = await open(undefined, { Ann: 2000, Bo: 1900, Cy: 1500, Di: 1400 });
  // Left alone, the top half would meet the bottom half: Ann plays Cy.
  for (const player of ["Ann", "Cy"]) await ada.command("club label", { player, label: "Oak" });
  expect((await ada.command("director apart", { label: "oak" })).text).toContain("2 players are kept apart");
  await ada.command("director pair");
  const { players, rounds } = await exported(ada);
  const names = (ids: string[]) =>
    ids
      .map((id) => players.find((each) => each.id === id)!.name)
      .sort()
      .join("-");
  const games = rounds[0]!.boards.map(({ white, black }) => names([white, black]));
  expect([games.length, games.includes("Ann-Cy")]).toEqual([2, false]);
});

test("a command that needs one section asks which section, and asks which event only among events", async () => {
  const { ada } = await open("Open; U1600", { Ann: 2000, Cy: 1500 });
  const question = await ada.command("director settings", { setting: "prizes", value: "100" });
  expect([question.text, question.labels]).toEqual(["Which section?", ["Open", "U1600"]]);
  expect((await ada.click(question, "U1600")).text).toMatch(/Saved[\s\S]*Spring · U1600/);

  await ada.command("director create", { name: "Cup" });
  expect((await ada.command("director settings")).text).toBe("Which event?");
});
