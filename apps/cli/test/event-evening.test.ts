import { standings } from "@rookery/tiebreak";
import { expect, test } from "vitest";
import { countPosts, exported, posted, roundOf, tap, whiteWinsAll } from "./events.js";
import { startClub } from "./harness.js";

test("a five-round Swiss of nine runs from sign-up to the final table, with a restart in the middle", async () => {
  const club = await startClub();
  const ada = club.guild.member(0);
  const players = [...club.guild.members.slice(0, 8), club.guild.member(11)];
  const created = await ada.command("director create", { name: "Spring Swiss", rounds: 5 });
  expect([created.private, created.text]).toEqual([true, expect.stringContaining("players report their results")]);
  const post = await posted(club, "Sign-up is open");
  for (const member of players)
    expect((await member.click(post, "Join")).text).toContain("You are in **Spring Swiss**");
  expect((await posted(club, "9 players")).id).toBe(post.id);

  for (let round = 1; round <= 5; round++) {
    expect((await ada.command("director pair")).text).toContain(`Round ${round} is paired`);
    const pairings = await posted(club, `Round ${round} of 5\n`);
    expect(pairings.pinged.toSorted()).toEqual(players.map(({ id }) => id).toSorted());
    if (round === 3) await club.restart();
    const [first, second] = (await roundOf(club)).boards;
    expect((await first.black.click(await first.black.click(pairings, "My game"), "I lost")).text).toContain(
      "Recorded",
    );
    await second.white.command("event result", { result: "draw" });
    await second.black.click(await posted(club, "reports a draw"), "Confirm");
    expect((await ada.command("director pair")).text).toContain(`Boards 3 and 4 have no result in round ${round}`);
    await whiteWinsAll(club);
    await posted(club, `**Round ${round}** of **Spring Swiss** is complete`);
  }

  await ada.click(await posted(club, "is complete"), "Finish");
  const final = await posted(club, "Final standings");
  const tournament = await exported(ada);
  const [winner] = standings(tournament).rows;
  expect(tournament.rounds.map(({ boards, byes }) => [boards.length, byes.length])).toEqual(Array(5).fill([4, 1]));
  expect(final.text.replace(/[\\\u200b]/g, "")).toContain(`🥇 ${winner.player.name}`);
  expect(final.text).toMatch(/rating \+\d+/);
  expect(final.files.map(({ name }) => name)).toEqual(["standings.png", "spring-swiss.trf"]);
  expect(countPosts(club, /is paired/)).toBe(5);
  expect((await ada.command("event standings")).text).toContain("Buchholz Cut 1");
  expect((await ada.command("event list")).text).toMatch(/Spring Swiss.*\n.*finished/);
  expect((await ada.command("rating")).text).toMatch(/\d{4}/);
  expect(club.guild.messages.some(({ text }) => text.includes("@everyone **x**"))).toBe(false);
});

test("a button that has been overtaken does nothing", async () => {
  const club = await startClub();
  const [ada] = club.guild.members;
  await ada.command("director create", { rounds: 1 });
  for (const name of ["Ann", "Bo", "Cy", "Di"]) await ada.command("director add", { name });
  const draft = await ada.command("director pair", { draft: true });
  await ada.command("director publish");
  const first = await ada.command("director result", { board: 1, result: "1-0" });
  await ada.command("director result", { board: 1, result: "1/2" });
  const done = await ada.command("director result", { board: 2, result: "1-0" });
  await ada.command("director settings", { setting: "rounds", value: "2" });
  await ada.command("director pair");
  const before = await exported(ada);
  expect((await ada.click(draft, "Discard")).text).toContain("no longer there");
  expect((await ada.click(first, "Undo")).text).toContain("changed meanwhile");
  expect((await ada.click(first, "½")).text).toContain("changed meanwhile");
  expect((await ada.click(done, "Finish")).text).toContain("has changed since");
  expect(await exported(ada)).toEqual(before);
});

test("what cannot be done is refused in private, says what to do, and changes nothing", async () => {
  const club = await startClub();
  const [ada, ben, cleo, dev, eli] = club.guild.members;
  async function refused(request: Promise<{ private: boolean; text: string }>, words: string) {
    expect(await request).toMatchObject({ private: true, text: expect.stringContaining(words) });
  }
  await refused(ben.command("event join"), "no event yet");
  await refused(ben.command("director create"), "Only directors");
  await refused(ada.command("director create", { venue: "discord", clock: "3+2" }), "`lichess`");
  await refused(ada.command("director create", { start: "Saturday at 8" }), "morning or evening");
  await ada.command("director create", { name: "Cup" });
  await refused(ada.command("director pair"), "needs two players");
  await refused(ada.command("director finish"), "has not started");
  for (const member of [ada, ben, cleo, dev]) await member.command("event join");
  const desk = await ada.command("director desk");
  expect(desk.text).toContain("4 players allow at most 3 rounds");
  await ada.click(desk, "Pair round 1");
  const before = await exported(ada);

  await refused(ada.click(desk, "Pair round 1"), "Round 1 is already paired");
  await refused(ada.command("director result", { board: 9, result: "1-0" }), "no board 9");
  await refused(ada.command("director result", { board: 1, result: "1-0", round: 2 }), "no round 2");
  await refused(ada.command("director settings", { setting: "system", value: "dutch" }), "fixed once round 1");
  await refused(ada.command("director settings", { setting: "tiebreaks", value: "luck" }), "is not a tie-break");
  await refused(ada.command("event standings", { event: "Open" }), "no event “Open”");
  await refused(eli.command("event result", { result: "won" }), "Join it first");
  await refused(ben.click(await posted(club, "is paired"), "Director"), "Only directors");
  const { buttons } = await ben.command("event result");
  await refused(eli.raw({ button: buttons[2].custom_id }), "for the players of that board");
  expect(await exported(ada)).toEqual(before);

  await tap(ben, "I lost");
  await refused(ben.raw({ button: buttons[0].custom_id }), "already recorded");
  await ada.command("director create", { name: "Other" });
  await refused(eli.command("event join"), "Which event");
  const [choice] = await eli.complete("event join", "event", "oth");
  expect((await eli.command("event join", { event: choice.value })).text).toContain("You are in **Other**");
});

test("a bye is offered only while there is a round to take it in", async () => {
  const club = await startClub();
  const [ada, ben] = club.guild.members;
  await ada.command("director create", { rounds: 2 });
  await ada.command("event join");
  const offers = async () => [
    (await ben.command("event join")).labels.includes("Take a bye"),
    (await posted(club, "Latecomers")).text.includes("may ask for"),
  ];
  expect(await offers()).toEqual([true, true]);
  await ada.command("director pair");
  expect(await offers()).toEqual([false, false]);
});
