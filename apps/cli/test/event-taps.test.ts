import { expect, test } from "vitest";
import { configure, exported, type Member, MINUTE, posted, roundOf, whiteWinsAll } from "./events.js";
import { startClub, type TestClub } from "./harness.js";

type Shown = TestClub["guild"]["messages"][number];
type Night = Awaited<ReturnType<typeof clubNight>>["club"];

const NAMES = [
  "Alexander Petrov",
  "Alexandra Ivanova",
  "Alexandrina",
  "Alexandrino",
  "Bo",
  "Cy",
  "Di",
  "Ed",
  "Flo",
  "Gus",
];

async function clubNight(names: string[], options: object = {}) {
  const layouts: Shown["buttons"][][] = [];
  const onRequest = ({ body }) => void layouts.push((body?.components ?? []).map(({ components }) => components));
  const club = Object.assign(await startClub({ links: true, onRequest }), { layouts });
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Night", ...options });
  for (const [index, name] of names.entries()) await ada.command("director add", { name, rating: 2000 - 10 * index });
  return { club, ada };
}

/** Taps a button, and then whatever has come to be in its place, counting rows from the bottom as a chat does. */
async function doubleTap(club: Night, member: Member, message: Shown, label: string | RegExp) {
  const idsOf = (buttons: Shown["buttons"]) =>
    buttons.flatMap(({ label, custom_id }) => (label ? custom_id : [])).join();
  const rowsOf = (shown: Shown) =>
    club.layouts.findLast((rows) => idsOf(rows.flat()) === idsOf(shown.current().buttons))!;
  const before = rowsOf(message);
  const isIt = (each) => (typeof label === "string" ? each.label === label : label.test(each.label ?? ""));
  const at = before.findIndex((each) => each.some(isIt));
  const column = before[at].findIndex(isIt);
  await member.click(message.current(), before[at][column].custom_id);
  await club.settle();
  const under = rowsOf(message).at(at - before.length)?.[column];
  if (under?.label && under.custom_id && !under.disabled) await member.click(message.current(), under.custom_id);
  await club.settle();
  return message.current();
}

const results = async (club: TestClub) => (await roundOf(club)).boards.map(({ result }) => result.split(" ")[0]);

test("Enter results keeps its rows, so a double tap enters one result", async () => {
  const { club, ada } = await clubNight(NAMES);
  const panel = await doubleTap(club, ada, (await ada.command("director pair")).message, "Enter results");
  expect(await results(club)).toEqual(Array(5).fill("pending"));
  const { labels } = panel;
  expect(labels.map((each) => each.replace(/^\d · /, ""))).toEqual(
    expect.arrayContaining(["A. Petrov", "Ivanova", "Cy"]),
  );
  expect(labels.join()).not.toContain("Alex");

  const after = await doubleTap(club, ada, panel, /^1 · /);
  expect([after.labels, after.embeds[0].description]).toEqual([labels, panel.embeds[0].description]);
  expect(await results(club)).toEqual(["win", ...Array(4).fill("pending")]);
  await doubleTap(club, ada, panel, "Undo");
  expect(await results(club)).toEqual(Array(5).fill("pending"));

  const menu = await ada.click(await ada.click(panel.current(), "More"), /^2 · /);
  const forfeit = await ada.select(menu, "+-");
  expect(await results(club)).toEqual(["pending", "forfeit-win", ...Array(3).fill("pending")]);
  expect((await ada.click(forfeit, "Undo")).labels).toEqual(labels);

  for (const label of [/^1 · /, /^2 · /, /^3 · /, /^4 · /, "Next", /^5 · /]) await doubleTap(club, ada, panel, label);
  expect([(await roundOf(club)).number, await results(club)]).toEqual([1, Array(5).fill("win")]);
  await ada.click(panel.current(), "Pair round 2");
  expect((await roundOf(club)).number).toBe(2);
});

test("a double tap does not publish a draft, resume a pause, join again or confirm what it disputed", async () => {
  const { club, ada } = await clubNight([]);
  const [, ben, cy] = club.guild.members;
  await doubleTap(club, ben, (await ben.command("event join")).message, "Leave");
  expect((await ada.command("director desk")).text).toContain("0 players");
  for (const member of [ben, cy]) await member.command("event join");

  await configure(ada, { automatic: "5" });
  expect((await doubleTap(club, ada, (await ada.command("director desk")).message, "Pause")).labels).toContain(
    "Resume",
  );
  const desk = (await ada.command("director desk")).message;
  for (const label of ["Draft it first", "Discard", "Draft it first"]) await doubleTap(club, ada, desk, label);
  expect((await exported(ada)).rounds).toEqual([]);

  await ada.command("director publish");
  await ben.command("event result", { result: "won" });
  const claim = await doubleTap(club, cy, await posted(club, "reports a win"), "Dispute");
  expect([await results(club), claim.labels.at(-1)]).toEqual([["pending"], "Confirm after all"]);

  await whiteWinsAll(club);
  expect((await doubleTap(club, ada, await posted(club, "is complete"), "Pause")).text).toContain(
    "countdown is paused",
  );
});

test("every director's screen fits, whatever settings add to it", async () => {
  // The harness fails on any message that Discord would refuse, or that had to be cut.
  const { club, ada } = await clubNight(
    NAMES.slice(0, 5).map((name) => name.padEnd(60, "*")),
    { start: "Friday 20:00 UTC" },
  );
  async function visitAll() {
    const desk = await ada.command("director desk");
    expect(desk.labels).toEqual(expect.arrayContaining(["Web page", "Log", "Refresh"]));
    for (const label of desk.labels.filter((each) =>
      /Settings|Log|Web page|Attendance|Enter results|the draft/.test(each),
    ))
      expect((await ada.click(await ada.command("director desk"), label)).text).not.toContain("went wrong");
    await club.settle();
  }
  const additions = { automatic: "5", checkin: "30", days: "7", clock: "1 day", venue: "discord", system: "dutch" };
  for (const [setting, value] of Object.entries(additions)) {
    await configure(ada, { [setting]: value });
    await visitAll();
  }
  const steps: [string, object?][] = [
    ["checkin"],
    ...NAMES.slice(0, 5).map((name): [string, object] => ["checkin", { player: name.padEnd(60, "*") }]),
    ["pause"],
    ["pair", { draft: true }],
    ["publish"],
    ["result", { board: 1, result: "--" }],
    ["result", { board: 2, result: "postponed" }],
    ["pair", { draft: true }],
    ["publish"],
    ["result", { board: 1, result: "+-", round: 1 }],
    ["pause"],
  ];
  for (const [name, options] of steps) {
    await ada.command(`director ${name}`, options);
    await visitAll();
  }
});

test("a create that is tried again leaves no copy", async () => {
  const { ada } = await clubNight([], { start: "Friday 20:00 UTC" });
  await configure(ada, { automatic: "5" });
  const [model] = await ada.complete("director create", "like", "");
  for (const _ of [1, 2])
    expect((await ada.command("director create", { like: model.value })).text).toContain("is open");
  expect(await ada.complete("director desk", "event", "")).toHaveLength(2);
});

test("a result typed where an event has finished asks which event, and the answer carries it on, once", async () => {
  const { club, ada } = await clubNight(["Ann", "Bo"], { rounds: 1 });
  await ada.command("director pair");
  await whiteWinsAll(club);
  await ada.command("director finish");
  const elsewhere = ada.in(club.guild.channel("events"));
  await elsewhere.command("director create", { name: "Cup" });
  for (const name of ["Cy", "Di"]) await elsewhere.command("director add", { name });
  await elsewhere.command("director pair");
  const firstResult = async (event: string) => (await exported(ada, { event })).rounds[0].boards[0].whiteResult;

  const question = await ada.command("director result", { board: 1, result: "0-1" });
  expect(question.labels).toEqual([expect.stringMatching(/^Cup.*round 1/), expect.stringMatching(/^Night.*finished/)]);
  const other = club.guild.addMember("Other");
  expect((await other.raw({ button: question.buttons[1].custom_id })).text).toContain("for the member whom I answered");
  await ada.click(question.message, /^Cup/);
  expect((await ada.click(question.message, /^Night/)).text).toContain("answered that already");
  expect([await firstResult("Night"), await firstResult("Cup")]).toEqual(["win", "loss"]);
});

test("which event, which child and which namesake are each asked with buttons", async () => {
  const { club, ada } = await clubNight(["Tom"]);
  const parent = club.guild.member(1);
  await ada.command("director add", { name: "Tom", rating: 900, namesake: true });
  for (const name of ["Mia", "Leo"]) await ada.command("director add", { name, member: parent, guardian: true });
  await ada.command("director create", { name: "Cup" });

  const who = await parent.click(await parent.command("event bye", { round: 2 }), /^Night/);
  expect((await parent.click(who, "Leo")).text).toContain("**Leo** sits out round 2");
  const which = await ada.command("director remove", { player: "Tom", event: "Night" });
  expect((await ada.click(which, /900/)).text).toContain("is out of");
  expect((await exported(ada, { event: "Night" })).players.filter(({ name }) => name === "Tom")).toMatchObject([
    { rating: 2000 },
  ]);
});

test("a namesake's result button shows a name beside what tells the two apart", async () => {
  const { ada } = await clubNight([]);
  for (const rating of [1850, 1200]) await ada.command("director add", { name: "Sam Lee", rating, namesake: true });
  for (const _ of [1, 2]) await ada.command("director add", { name: "Kim Ray", namesake: true });
  const { labels } = await ada.click(await ada.command("director pair"), "Enter results");
  expect(labels.map((each) => each.replace(/^\d · /, ""))).toEqual(
    expect.arrayContaining(["Sam 1850", "Sam 1200", "Kim R. #1", "Kim R. #2"]),
  );
});

test.each(["none", "half-once"])("the desk pairs two latecomers, whose late points are %s", async (late) => {
  const { club, ada } = await clubNight(["Ann", "Bo", "Cy", "Di"]);
  await configure(ada, { "late-points": late });
  await ada.command("director pair");
  const before = await roundOf(club);
  const one = await ada.click(await ada.command("director add", { name: "Eve" }), /desk/i);
  expect(one.text).toContain("Came after the pairing: **Eve**");
  expect(one.labels).not.toContain("Pair those without a board");

  const two = await ada.click(await ada.command("director add", { name: "Flo" }), /desk/i);
  const desk = await doubleTap(club, ada, two.message, "Pair those without a board");
  const { boards, byes } = await roundOf(club);
  expect([boards.slice(0, 2), boards[2].names.toSorted(), byes]).toEqual([before.boards, ["Eve", "Flo"], {}]);
  expect(desk.labels).not.toContain("Pair those without a board");
});

test("the desk pairs a lone latecomer with whoever has the bye", async () => {
  const { club, ada } = await clubNight(["Ann", "Bo", "Cy"]);
  expect((await ada.command("director pair")).labels).not.toContain("Pair those without a board");
  const { bye } = await roundOf(club);
  await ada.command("director add", { name: "Eve" });
  await ada.click(await ada.command("director desk"), "Pair those without a board");
  const { boards, byes } = await roundOf(club);
  expect([boards[1].names.toSorted(), byes]).toEqual([[bye, "Eve"], {}]);
});

test("a question is forgotten before a later round could be meant by its answer", async () => {
  const { club, ada } = await clubNight([]);
  await ada.command("director create", { name: "Cup" });
  const question = await ada.command("director add", { name: "Ann" });
  await club.pass(16 * MINUTE);
  expect((await ada.click(question.message, /^Cup/)).text).toContain("no longer have");
});

test("on a private board, neither a second tap on a square nor a tap on Refresh draws the game", async () => {
  const { club, ada } = await clubNight([], { venue: "discord" });
  club.sandbox.fail({ status: 429, match: /^POST .*\/threads$/, retryAfterSeconds: 280 });
  for (const member of club.guild.members.slice(0, 2)) await member.command("event join");
  await ada.command("director pair");
  const [{ white, black }] = (await roundOf(club)).boards;
  const playNow = async (member: Member) => member.click(await member.command("event result"), "Play now");
  await white.command("move", { move: "e4" });
  await black.command("move", { move: "e5" });
  const blacks = (await playNow(black)).message;
  await doubleTap(club, white, (await white.select(await playNow(white), "Knight g1")).message, "f3");
  expect(blacks.current().text).toContain("**Nf3**");
  expect(blacks.current().labels).not.toContain("Accept");

  const { labels } = blacks.current();
  await white.command("game draw");
  await club.settle();
  expect(blacks.current().labels).toEqual(["Accept", "Decline", ...labels]);
});

test("the second half of a double tap changes nothing when it lands on the answer to the first", async () => {
  const { club, ada } = await clubNight(["Bo"], { system: "round-robin" });
  const ben = club.guild.member(1);
  async function tapAfter(milliseconds: number, on: Parameters<Member["click"]>[0], label: string) {
    club.clock.advance(milliseconds);
    await ben.click(on, label, { until: "acknowledged" });
    await club.settle();
  }
  const joined = await ben.click(await posted(club, "Sign-up is open"), "Join");
  await tapAfter(400, joined, "Leave");
  expect((await ada.command("director pair")).text).toContain("is paired");

  const mine = await ben.click(await posted(club, "is paired"), "My game");
  await tapAfter(400, mine, "I lost");
  expect(await results(club)).toEqual(["pending"]);
  await tapAfter(1000, mine, "I lost");
  await expect.poll(() => results(club)).not.toEqual(["pending"]);
});

/** Both taps leave the phone before the answer to the first is drawn. */
async function tapTwice(member: Member, message: Shown, label: string | RegExp) {
  await member.click(message, label);
  return member.click(message, label);
}

test.each(["*", "postponed"])("Undo takes a result that was tapped twice back to %s", async (result) => {
  const { club, ada } = await clubNight(NAMES);
  await ada.command("director pair");
  const before = await ada.command("director result", { board: 1, result });
  const after = await tapTwice(ada, before.message, /^1 · /);
  expect((await results(club))[0]).toBe("win");
  const undone = await ada.click(after, "Undo");
  expect([(await results(club))[0], undone.text.includes("postponed")]).toEqual([
    expect.stringMatching(/pending|postponed/),
    result === "postponed",
  ]);
});

test("Undo outlasts a double tap on a dispute, and is not offered for what the players agreed or was upheld", async () => {
  const { club, ada } = await clubNight([]);
  for (const member of club.guild.members.slice(1, 3)) await member.command("event join");
  await ada.command("director pair");
  const [{ white, black }] = (await roundOf(club)).boards;
  for (const member of [white, black]) await member.command("event result", { result: "won" });
  const dispute = await posted(club, /^(?=.*Round 1, board 1)(?=.*director)/is);
  const panel = await ada.click(await ada.command("director desk"), "Enter results");
  await ada.click(await tapTwice(ada, dispute, "1–0"), "Undo");
  expect(await results(club)).toEqual(["pending"]);

  const canUndo = ({ buttons }) => buttons.some(({ label, disabled }) => label === "Undo" && !disabled);
  const card = await tapTwice(black, (await black.command("event result")).message, "I lost");
  expect([await results(club), card.text]).toEqual([["win"], expect.stringContaining("Recorded")]);
  expect(canUndo(await ada.click(panel, /^1 · /))).toBe(false);

  await black.click(card, /wrong/);
  await club.settle();
  const contested = club.guild.messages.findLast(({ labels }) => labels.some((each) => /stands/.test(each)))!;
  expect(canUndo(await tapTwice(ada, contested, /stands/))).toBe(false);
});
