import { expect, test } from "vitest";
import { countPosts, DAY, HOUR, type Member, MINUTE, posted, roundOf } from "./events.js";
import { startClub, type TestClub } from "./harness.js";

/** A Monday. Oslo's clocks go forward on 28 March. */
const start = "2027-03-01T12:00:00Z";
const stamp = (iso: string) => `<t:${Date.parse(iso) / 1000}:`;
const until = (club: TestClub, iso: string) => club.pass(Date.parse(iso) - club.clock.now());
const titles = (club: TestClub) =>
  club.guild.messages
    .filter(({ deleted }) => !deleted)
    .flatMap(({ embeds }) => /^Blitz \\#(\d+)$/.exec(embeds[0]?.title ?? "")?.[1] ?? []);
const totals = ({ text }: { text: string }) =>
  [...text.matchAll(/`(\d+)` (.+?) · \*\*(.+?)\*\*/g)].map(([, rank, name, total]) => `${rank} ${name} ${total}`);

/** Plays a round robin in which each player beats those after them in `order`, and finishes it. */
async function play(club: TestClub, director: Member, order: string[]) {
  for (let round = 1; round <= 3; round++) {
    await director.command("director pair");
    for (const { number, names } of (await roundOf(club)).boards) {
      const result = order.indexOf(names[0]!) < order.indexOf(names[1]!) ? "1-0" : "0-1";
      await director.command("director result", { board: number, result });
    }
  }
  await director.command("director finish");
  await club.settle();
}

test("twelve weeks of a recurring night with its series, and a correction in week 3", {
  timeout: 120_000,
}, async () => {
  const club = await startClub({
    start,
    links: true,
    members: ["Dora", "Ann", "Bob", "Cat", "Dan"],
    botPermissions: ["EmbedLinks", "AttachFiles", "CreatePublicThreads", "ManageRoles"],
  });
  const [dora, ann, bob, cat, dan] = club.guild.members as [Member, Member, Member, Member, Member];
  const role = club.guild.addRole("Blitzers", { mentionable: true });
  await dora.command("club settings", { zone: "Oslo" });
  await dora.command("series create", { name: "Spring Prix", points: "10, 6, 3, 1", best: "8", categories: "junior" });
  const terms = {
    series: "Spring Prix",
    role,
    minimum: 4,
    system: "round-robin",
    description: "Upstairs, *bring* a clock",
  };
  await dora.command("recurring create", { name: "Blitz", when: "Every Friday at 20:00", ...terms });
  expect((await ann.click(await posted(club, "Sign-up for **Blitz \\#1**"), "Notify me")).text).toContain("are told");
  await dora.command("recurring skip", { date: "26 March" });

  // Week 4 is skipped, and in week 7 too few come. Ann wins the odd weeks and Bob the even ones.
  const fridays = [
    "03-05",
    "03-12",
    "03-19",
    "03-26",
    "04-02",
    "04-09",
    "04-16",
    "04-23",
    "04-30",
    "05-07",
    "05-14",
    "05-21",
  ];
  for (const [index, day] of fridays.entries()) {
    const week = index + 1;
    const hour = `2027-${day}T${week <= 4 ? 19 : 18}:00:00Z`;
    if (week === 4) {
      await until(club, hour);
      continue;
    }
    const number = week < 4 ? week : week - 1;
    const post = await posted(club, new RegExp(`^Blitz \\\\#${number}\\n`));
    expect(post.text).toContain(stamp(hour));
    expect(post.text).toContain("Upstairs, \\*bring\\* a clock");
    if (week > 1) expect((await posted(club, `Sign-up for **Blitz \\#${number}**`)).pinged).toEqual([ann.id]);
    for (const member of week === 7 ? [ann, bob, cat] : [ann, bob, cat, dan]) await member.click(post, "Join");
    if (week === 1) for (const player of ["Cat", "Dan"]) await dora.command("club label", { player, label: "junior" });
    if (week === 6) await club.restart(2 * DAY);
    await until(club, hour);
    if (week === 7) {
      await posted(club, "is called off: it needed 4 players at its start, and had 3");
      continue;
    }
    await play(club, dora, week % 2 ? ["Ann", "Bob", "Cat", "Dan"] : ["Bob", "Ann", "Cat", "Dan"]);
  }
  expect(titles(club).join(" ")).toBe("1 2 3 4 5 6 7 8 9 10 11 12");

  // Ten nights, of which each won five: the best eight are five wins and three second places.
  const before = await posted(club, "Spring Prix · After 10 events");
  expect(totals(before)).toEqual(["1 Ann 68", "1 Bob 68", "3 Cat 24", "4 Dan 8", "1 Cat 24", "2 Dan 8"]);
  expect(before.files[0]!.name).toBe("series.png");

  // Dan had in fact beaten Ann in week 3: Ann and Bob share 10 and 6, Cat and Dan 3 and 1.
  const event = "Blitz #3";
  for (let round = 1; round <= 3; round++) {
    const { text } = await dora.command("event pairings", { event, round });
    const [, board, white] = /`(\d)`[^\n]*?(Ann|Dan)[^\n]*?(?:Ann|Dan)/.exec(text) ?? [];
    if (board)
      await dora.command("director result", {
        event,
        round,
        board: Number(board),
        result: white === "Dan" ? "1-0" : "0-1",
      });
  }
  const after = await posted(club, "Spring Prix · After 10 events");
  expect(after.id).toBe(before.id);
  expect(totals(after).slice(0, 4)).toEqual(["1 Bob 70", "2 Ann 66", "3 Cat 24", "4 Dan 9"]);
  expect(countPosts(club, /Spring Prix · After/)).toBe(1);
  expect((await ann.click(after, "My results")).text).toMatch(/place 2 with 66.*#11 · 6, dropped.*#3 · \*\*8\*\*/s);
  expect(totals(await cat.command("series table", { category: "junior" }))).toEqual(["1 Cat 24", "2 Dan 9"]);
  expect((await dora.command("series settings")).text).toContain("Blitz \\#6 · canceled, and not counted");

  const url = after.buttons.find((each) => each.url)!.url!;
  const page = async () => (await (await fetch(url)).text()).replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");
  expect(await page()).toContain("1 Bob 70 10 6 10 8 6 10 10 (6) 10 (6) 10");
  expect(await (await fetch(`${url}/table.csv`)).text()).toContain("2,Ann,66,10,10,6,8,10,6,6,10,6,10,6");

  await bob.click(await bob.command("privacy erase"), /Erase/);
  expect(totals(await posted(club, "Spring Prix · After"))[0]).toBe("1 Former member 70");
  expect(await page()).not.toContain("Bob");
  await dora.command("series settings", { page: "off" });
  expect((await fetch(url)).status).toBe(404);
});

test("a recurrence waits for a zone, makes nothing for the weeks of an outage, and stops", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  const asking = await ada.command("recurring create", { name: "Blitz #41", when: "Friday 20:00" });
  expect(asking.text).toContain("In which time zone is “Friday 20:00”?");
  await club.pass(7 * DAY);
  expect((await posted(club, "Blitz")).text).not.toContain("<t:");
  await ada.submit(await ada.click(asking, "Set time zone"), { zone: "Oslo" });
  expect((await posted(club, "Blitz")).text).toContain(stamp("2027-03-12T19:00:00Z"));
  expect((await ada.command("club settings")).text).toContain("Europe/Oslo");

  await club.restart(24 * DAY);
  await club.restart(MINUTE);
  expect((await posted(club, "#42")).text).toContain(stamp("2027-04-02T18:00:00Z"));
  expect((await posted(club, "#41")).text).toContain("Canceled");

  await ada.command("event join");
  const question = await ada.command("recurring skip", { date: "2 April" });
  await ada.click(question, "Cancel it and skip");
  await posted(club, "**Blitz \\#42** is canceled");
  await ada.command("recurring skip", { date: "2 April", undo: true });
  expect((await posted(club, "#43")).text).toContain(stamp("2027-04-02T18:00:00Z"));
  await ada.command("recurring settings", { when: "Saturday 15:00", description: "Hall B; room 2" });
  const moved = await posted(club, "#43");
  expect(moved.text).toContain(stamp("2027-04-03T13:00:00Z"));
  const { text } = (await ada.click(moved, "Add to calendar")).files[0]!;
  expect(text).toMatch(/DTSTART:20270403T130000Z\r\n.*SUMMARY:Blitz #43\r\nDESCRIPTION:Hall B\\; room 2\r\n/s);

  const stopped = await ada.command("recurring stop");
  await club.pass(15 * DAY);
  expect(titles(club)).toEqual(["41", "42", "43"]);
  await ada.click(stopped, "Resume");
  expect((await posted(club, "#44")).text).toContain(stamp("2027-04-17T13:00:00Z"));
});

test("too small a field is called off before an automatic round 1, and not again once reopened", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Model", start: "Friday 20:00", zone: "UTC" });
  await ada.command("director settings", { setting: "automatic", value: "1" });
  await ada.command("recurring create", { name: "Blitz", when: "Friday 20:00 UTC", like: "Model", minimum: 4 });
  for (const name of ["Ann", "Bob"]) await ada.command("director add", { name });
  await until(club, "2027-03-05T20:00:00Z");
  await posted(club, "**Model** is called off");
  expect([countPosts(club, /Round 1/), titles(club)]).toEqual([0, ["2"]]);
  await ada.command("director reopen", { event: "Model" });
  await ada.command("director resume", { event: "Model" });
  await club.pass(HOUR);
  await posted(club, "**Round 1** of **Model**");
});

test("bad input gets a clear answer and changes nothing", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  const says = async (command: string, values: object, words: string) =>
    expect((await ada.command(command, values as never)).text).toContain(words);
  const weekly = { name: "Blitz", when: "Friday 20:00", zone: "Oslo" };
  await says(
    "recurring create",
    { ...weekly, when: "Sunday 02:30" },
    "On Mar 28, 2027 the clocks change in Europe/Oslo, and that hour does not exist",
  );
  await says("recurring create", { ...weekly, when: "daily" }, "Name one weekday");
  await says("recurring create", { ...weekly, series: "Prix" }, "no series yet");
  await says("recurring create", { ...weekly, clock: "soon" }, "soon");
  await says("recurring create", { ...weekly, role: club.guild.roles[2] }, "must grant nothing");
  await says("series create", { name: "Prix", points: "6, 8, 10" }, "from the first down");
  await says("series create", { name: "Prix", best: "0" }, "whole number");
  await says("series create", { name: "Prix", categories: "junior, 1800-1400" }, "“1800-1400” is no category");
  await says("series table", {}, "no series yet");
  await says("recurring list", {}, "Nothing recurs");
  await club.settle();
  expect(club.guild.messages).toEqual([]);

  await ada.command("series create", { name: "Prix" });
  await says("series create", { name: "prix" }, "already");
  await ada.command("director create", { name: "Washout" });
  await ada.command("director cancel");
  await says("series add", { event: "Washout" }, "is canceled, so it has no results");
  await says("series remove", { event: "Washout" }, "is not in **Prix**");

  const role = club.guild.addRole("Blitzers");
  await says("recurring create", { ...weekly, role }, "give me **Manage Roles**");
  await says("recurring create", weekly, "already");
  await says("recurring skip", { date: "6 March" }, "not one of its coming dates");
  await ada.command("club settings", { role });
  expect((await club.guild.member(1).click(await posted(club, "Sign-up for"), "Notify me")).text).toContain(
    "must grant nothing",
  );
});

test("past events are added, a reopened one waits, and merged records add up", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  for (const [name, winner] of [
    ["One", "Ann Lee"],
    ["Two", "Annie"],
  ] as const) {
    await ada.command("director create", { name, rounds: 1 });
    await ada.command("director add", { name: winner, rating: 1500 });
    await ada.command("director add", { name: "Bob", ...(name === "One" && { rating: 1700 }) });
    await ada.command("director pair");
    const result = (await roundOf(club)).boards[0]!.names[0] === winner ? "1-0" : "0-1";
    await ada.command("director result", { board: 1, result });
    await ada.command("director finish");
    await club.pass(DAY);
  }
  const panel = await ada.command("series create", { name: "Prix", attendance: "½", categories: "1700+" });
  await ada.select(panel, "One (finished)");
  await ada.command("series add", { event: "Two", weight: "2" });
  expect(totals(await posted(club, "Prix · After 2"))).toEqual(["1 Annie 2½", "2 Ann Lee 1½", "3 Bob 1", "1 Bob 1"]);
  await ada.click(await ada.command("club merge", { keep: "Ann Lee", duplicate: "Annie" }), /Merge/);
  expect(totals(await posted(club, "Prix · After 2"))).toEqual(["1 Ann Lee 4", "2 Bob 1", "1 Bob 1"]);
  await ada.command("director reopen", { event: "Two" });
  expect(totals(await ada.command("series table"))).toEqual(["1 Ann Lee 1½", "2 Bob ½"]);
  await ada.click(await ada.command("series delete"), "Delete the series");
  await club.settle();
  expect(countPosts(club, /Prix/)).toBe(0);
});

test("a night in sections recurs with them, and counts once all are finished", async () => {
  const club = await startClub({ start, links: true });
  const ada = club.guild.member(0);
  await ada.command("series create", { name: "Prix", points: "10, 8", sections: "100, 50" });
  await ada.command("recurring create", { name: "Blitz", when: "Friday 20:00 UTC", series: "Prix", rounds: 1 });
  await ada.command("sections set", { list: "Open; U1600" });
  for (const [index, name] of ["Ann", "Bob", "Cat", "Dan"].entries()) {
    await ada.command("director add", { name, rating: 1900 - 200 * index });
  }
  await ada.command("director pair");
  for (const board of [1, 2]) await ada.command("director result", { board, result: "1/2" });
  await ada.command("director finish", { event: "Blitz #1 · Open" });
  expect((await ada.command("series table")).text).toContain("No event has finished yet");
  await ada.command("director finish", { event: "Blitz #1 · U1600" });
  const post = await posted(club, "Prix · After 1 event");
  expect(
    totals(post)
      .map((line) => line.slice(2))
      .sort(),
  ).toEqual(["Ann 9", "Bob 9", "Cat 4.5", "Dan 4.5"]);
  expect((await posted(club, "Blitz \\#2")).text).toContain("U1600");
  // The page's search hides every row in which it finds no name.
  const page = await (await fetch(post.buttons.find(({ url }) => url)!.url!)).text();
  expect(page.match(/<td class="who"><span class="name">/g)).toHaveLength(4);
});

test("an old event is found by its very name, however many later ones are like it", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Blitz #1" });
  const { db } = club.application.services.store;
  const first = await db.selectFrom("events").selectAll().executeTakeFirstOrThrow();
  const later = Array.from({ length: 100 }, (_, index) => {
    const number = 100 + index;
    return { ...first, id: `later${number}`, name: `Blitz #${number}`, state: "finished", sequence: 1000 + number };
  });
  await db.insertInto("events").values(later).execute();
  await ada.command("series create", { name: "Prix" });
  expect((await ada.command("series add", { event: "Blitz #1" })).text).toMatch(/Blitz \\#1\W* is in/);
});

test("a series' table waits for the event's final standings, even when Discord holds those back", async () => {
  const club = await startClub({ start });
  const dora = club.guild.member(0);
  const elsewhere = dora.in(club.guild.channel("events"));
  await elsewhere.command("series create", { name: "Prix" });
  await dora.command("director create", { name: "Night", rounds: 1 });
  await dora.command("series add", { series: "Prix", event: "Night" });
  for (const name of ["Ann", "Bob"]) await dora.command("director add", { name });
  await dora.command("director pair");
  await dora.command("director result", { board: 1, result: "1-0" });
  const { channelId } = await posted(club, "Night");
  club.sandbox.fail({
    status: 429,
    match: new RegExp(`^POST /channels/${channelId}/messages$`),
    retryAfterSeconds: 280,
  });
  await dora.command("director finish");
  await club.settle();
  const order = () => club.guild.messages.flatMap(({ text }) => /Final standings|Prix · /.exec(text) ?? []);
  expect(order()).toEqual([]);
  await club.pass(5 * MINUTE);
  expect(order()).toEqual(["Final standings", "Prix · "]);
});
