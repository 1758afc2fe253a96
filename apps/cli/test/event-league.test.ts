import { expect, test } from "vitest";
import { configure, DAY, exported, HOUR, type Member, MINUTE, posted, roundOf, tap, whiteWinsAll } from "./events.js";
import { startClub } from "./harness.js";

const stamp = (time: string) => `<t:${Date.parse(time) / 1000}:F>`;

test("a weekly league runs across time zones, clock changes and an outage", async () => {
  const club = await startClub({ members: ["Ada", ..."BCDEFGHIJKLMNO"].map((name) => name.padEnd(3, "o")) });
  const { guild } = club;
  const [ada, ...others] = guild.members;
  const players = others.slice(0, 14);
  const staff = guild.channel("staff");
  const deputy = guild.addMember("Deputy");
  const arbiters = guild.addRole("Arbiters");
  guild.setRoles(deputy, [arbiters]);
  await ada.command("club settings", { role: arbiters, staff });
  const threadOf = async ({ names }: { names: string[] }) => {
    await club.settle();
    return guild.threads.findLast(({ name }) => name.endsWith(names.join(" – ")))!;
  };
  const until = (time: string) => club.pass(Date.parse(time) - club.clock.now());
  const resultOf = async (round: number, { number }: { number: number }) =>
    (await roundOf(club, round)).boards[number - 1].result;
  const propose = (member: Member, time: string, zone?: string) =>
    member.command("event schedule", { time, ...(zone && { zone }) });

  // Entry: each is asked once for a zone, and seeding ratings are fixed at the start.
  await ada.command("director create", {
    name: "League",
    rounds: 7,
    days: 7,
    clock: "45+45",
    start: "2 March 20:00",
    zone: "New York",
  });
  for (const [index, member] of players.entries()) {
    const joined = await member.command("event join");
    if (index > 0) continue;
    await member.submit(await member.click(joined, "Set my time zone"), { "Your time zone": "tokyo" });
    expect((await member.command("event join")).labels).not.toContain("Set my time zone");
    await member.submit(await member.click(joined, "Estimate my rating"), { Rating: "1700" });
  }

  // One will miss week 4, and another the last week.
  const [traveler, latecomer] = players;
  expect((await traveler.select(await traveler.command("event bye"), "Round 4")).text).toContain("You sit out round 4");
  expect((await traveler.command("event bye", { round: 5 })).text).toContain("allows 1 half-point bye each");
  expect((await latecomer.command("event bye", { round: 7 })).text).toContain("only up to round 6");

  // Pairing day: a private draft, and then a thread for each board.
  await until("2027-03-03T01:00:00Z");
  const draft = await ada.command("director pair", { draft: true });
  expect([draft.private, draft.text]).toEqual([true, expect.stringContaining("Draft of round 1")]);
  expect((await traveler.command("event pairings")).text).toContain("No round is paired yet");
  await ada.click(draft, "Publish");
  const week1 = (await roundOf(club)).boards;
  const [top, silent, tried, slow, idle, ...quick] = week1;
  const thread = await threadOf(top);
  const card = await posted(club, "Agree on a time", thread);
  expect([guild.threads.length, card.pinged.toSorted()]).toEqual([7, [top.white.id, top.black.id].toSorted()]);
  expect(card.text).toContain(`Play by ${stamp("2027-03-10T01:00:00Z")}`);
  expect(card.text).toMatch(/Wed,? 10:00 GMT\+9, Asia\/Tokyo/);
  for (const { black } of quick) await tap(black, "I lost");

  // Day 1: "Saturday at 8" is read on each one's own clock, and said back.
  const rival = top.white.id === traveler.id ? top.black : top.white;
  expect((await propose(traveler.in(thread), "Saturday at 8pm")).text).toContain(stamp("2027-03-06T11:00:00Z"));
  const offer = await posted(club, "proposes **", thread);
  expect(offer.pinged).toEqual([rival.id]);
  expect((await propose(rival, "Saturday at 8pm")).text).toContain("I need your time zone");
  const form = await rival.click(offer, "Propose another time");
  expect((await rival.submit(form, { Time: "Saturday at 8pm", "Your time zone": "Europe/Oslo" })).text).toContain(
    stamp("2027-03-06T19:00:00Z"),
  );
  expect((await rival.click(offer, "Accept")).text).toContain("no longer stands");
  await traveler.click(await posted(club, "proposes **", thread), "Accept");
  await posted(club, `Agreed: **${stamp("2027-03-06T19:00:00Z")}**.`, thread);

  // A time too near the deadline is refused, by the same value that the message shows.
  const tooLate = await propose(tried.white, "9 March 22:01 UTC");
  expect(tooLate.text).toContain(
    `the deadline, ${stamp("2027-03-10T01:00:00Z")}. Start by ${stamp("2027-03-09T22:00:00Z")}`,
  );
  await propose(tried.white, "9 March 22:00 UTC");
  await propose(tried.black, "8 March 10:00 GMT");

  // Day 2: one player does not answer, and is nudged and then flagged.
  await propose(silent.white, "Sunday 18:00", "Lagos");
  await club.pass(DAY);
  expect((await posted(club, "waiting for an answer", await threadOf(silent))).pinged).toEqual([silent.black.id]);
  await club.pass(DAY);
  await posted(
    club,
    new RegExp(`No word from \\*\\*${silent.black.name}\\*\\* in .*${silent.white.name} offered`, "s"),
    staff,
  );

  // Game time: the thread has been archived, and one player waits alone.
  thread.archive();
  expect((await tap(traveler, "Opponent absent")).text).toContain("Your game starts");
  await until("2027-03-06T19:05:00Z");
  await posted(club, "your game starts", thread);
  expect(thread.archived).toBe(false);
  await tap(traveler, "Opponent absent");
  await club.pass(15 * MINUTE);
  expect(await resultOf(1, top)).toMatch(top.white.id === traveler.id ? /^forfeit-win/ : /forfeit-win$/);
  await tap(rival, "That result is wrong");
  await posted(club, "says that this result is wrong", staff);

  // The deadline: a forfeit, a scheduling draw, a game that needs two more days, and two who never tried.
  await deputy.command("director result", { board: slow.number, result: "postponed" });
  await until("2027-03-09T01:00:00Z");
  expect((await posted(club, "has no result yet")).pinged).toHaveLength(6);
  await until("2027-03-10T01:00:00Z");
  expect(await Promise.all([silent, tried, idle].map((board) => resultOf(1, board)))).toEqual([
    "forfeit-win forfeit-loss",
    "unplayed-draw unplayed-draw",
    "forfeit-loss forfeit-loss",
  ]);
  expect((await exported(ada)).players.filter(({ withdrawn }) => withdrawn)).toEqual([]);

  // Week 2: clocks change in New York only. The deadline stays at 20:00 there.
  await deputy.command("director pair");
  const week2 = (await roundOf(club)).boards;
  expect((await posted(club, "Agree on a time", await threadOf(week2[0]))).text).toContain(
    stamp("2027-03-17T00:00:00Z"),
  );
  expect((await propose(traveler, "Monday 20:00")).text).toContain("Clocks change in America/New\\_York");
  await club.pass(2 * DAY);
  expect((await slow.white.command("event result", { result: "lost" })).text).toContain("more than one game open");
  await slow.white.in(await threadOf(slow)).command("event result", { result: "lost" });
  expect(await resultOf(1, slow)).toBe("loss win");

  // A second missed game pauses the player.
  const missed = week2.find(({ names }) => names.includes(silent.black.name))!;
  await propose(missed.white.id === silent.black.id ? missed.black : missed.white, "Sunday 12:00 UTC");
  for (const { number } of week2)
    if (number !== missed.number) await ada.command("director result", { board: number, result: "1-0" });
  await until("2027-03-17T00:00:00Z");
  expect((await posted(club, "will not be paired again")).text).toContain(`**${silent.black.name}** will not`);
  await silent.black.command("event join");

  for (const week of [3, 4]) {
    await ada.command("director pair");
    expect((await roundOf(club)).byes[traveler.name]).toBe(week === 4 ? "half-bye" : undefined);
    await whiteWinsAll(club);
    await club.pass(7 * DAY);
  }

  // Week 5 is published when week 4's result turns out to be backwards. Only boards not begun are offered again.
  await ada.command("director pair");
  const week5 = await roundOf(club);
  const [backwards] = (await roundOf(club, 4)).boards;
  await tap(week5.boards[0].black, "I lost");
  const fixed = await deputy.command("director result", {
    board: 1,
    result: "0-1",
    round: 4,
    reason: "entered backwards",
  });
  expect((await roundOf(club)).boards.map(({ names }) => names)).toEqual(week5.boards.map(({ names }) => names));
  expect((await posted(club, "was corrected")).pinged.toSorted()).toEqual(
    [backwards.white.id, backwards.black.id].toSorted(),
  );
  expect((await ada.command("director log")).text).toMatch(
    new RegExp(`${deputy.id}> set round 4, board 1 .* to \\*\\*0–1\\*\\*, which was 1–0: “entered backwards”`),
  );
  await deputy.click(fixed, "Pair the 6 boards not begun again");
  expect((await roundOf(club)).boards[0]).toMatchObject({ names: week5.boards[0].names, result: "win loss" });
  await whiteWinsAll(club);
  await club.pass(7 * DAY);

  // Week 6: an error from week 2 brings a stronger warning, and the club's policy decides what it changes.
  const gone = players.at(-1)!;
  guild.removeMember(gone);
  await ada.command("director pair");
  const [old, older] = week2.filter(({ number }) => number !== missed.number);
  expect((await ada.command("director result", { board: old.number, result: "1/2", round: 2 })).text).toContain(
    "⚠️ 4 later rounds",
  );
  await configure(ada, { "old-corrections": "rating-only", automatic: "5" });
  const ratingBefore = (await ada.command("leaderboard")).text;
  expect((await ada.command("director result", { board: older.number, result: "0-1", round: 2 })).text).toContain(
    "for the ratings only",
  );
  expect([await resultOf(2, old), await resultOf(2, older)]).toEqual(["draw draw", "win loss"]);
  expect((await ada.command("leaderboard")).text).not.toBe(ratingBefore);

  // The member who left the server keeps their games, and is paired no more.
  expect((await roundOf(club, 6)).boards.flatMap(({ names }) => names)).not.toContain(gone.name);
  expect((await roundOf(club, 5)).boards.flatMap(({ names }) => names)).toContain(gone.name);
  await whiteWinsAll(club);
  await until("2027-04-14T00:05:00Z");

  // Week 7 is paired without anyone. The bot is down over its deadline, and nobody is forfeited for that.
  const [pending, ...played] = (await roundOf(club, 7)).boards;
  for (const { black } of played) await tap(black, "I lost");
  await until("2027-04-20T22:00:00Z");
  await club.restart(10 * HOUR);
  await posted(club, `Round 7 of **League**: the deadline is now ${stamp("2027-04-21T10:00:00Z")}`);
  expect(await resultOf(7, pending)).toBe("pending pending");
  await tap(pending.white, "Draw");
  await tap(pending.black, "Confirm");
  await club.pass(5 * MINUTE);
  await posted(club, "Final standings");
  expect((await exported(ada)).players[0]).toMatchObject({ name: traveler.name, rating: 1700 });
});

test("a league that is paired early goes by the day on which it began", async () => {
  const club = await startClub({ start: "2027-03-01T12:00:00Z" });
  const [ada, ben] = club.guild.members;
  await ada.command("director create", { name: "League", days: 7, start: "2027-03-18 20:00 UTC" });
  for (const member of [ada, ben]) await member.command("event join");
  const listed = async () => [
    /<t:(\d+):D>/.exec((await ben.command("event list")).text)![1],
    (await ben.complete("event standings", "event", ""))[0].name,
  ];
  const planned = [String(Date.parse("2027-03-18T20:00Z") / 1000), expect.stringContaining("Mar 18, 2027")];
  expect(await listed()).toEqual(planned);
  await club.pass(DAY);
  await ada.command("director pair");
  expect(await listed()).toEqual([String(club.clock.now() / 1000), expect.stringContaining("Mar 2, 2027")]);
  expect((await posted(club, "is paired")).text).toContain(`Play by ${stamp("2027-03-09T12:00:00Z")}`);
  await ada.command("director unpair");
  expect(await listed()).toEqual(planned);
});
