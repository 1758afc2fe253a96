import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { dump, rowsHolding } from "./database.js";
import { configure, countPosts, DAY, type Member, MINUTE, posted, roundOf } from "./events.js";
import { startClub } from "./harness.js";

const POLL = 10_000;
const accountOf = (member: Member) => member.name.split(" ")[1]!;

/** Round 1 of a blitz event for the first `players` members, of whom the first `linked` have linked an account. */
async function blitz(players: number, linked = players, settings: Record<string, string> = {}) {
  const site = await startLichess({ now: () => club.clock.now() });
  onTestFinished(() => site.close());
  const club = await startClub({ links: true, env: { LICHESS_URL: site.url, LICHESS_TOKEN: site.token } });
  const ada = club.guild.member(0);
  async function link(member: Member) {
    const asked = await member.command("link", { username: accountOf(member) });
    site.addUser(accountOf(member), { bio: `Hello ${/rookery-\w+/.exec(asked.text)![0]}` });
    expect((await member.click(asked, "Check")).text).toContain(`you are **${accountOf(member)}**`);
  }
  await ada.command("director create", { name: "Blitz", rounds: 3, venue: "lichess", clock: "3+2" });
  await configure(ada, settings);
  for (const [index, member] of club.guild.members.slice(0, players).entries()) {
    if (index < linked) await link(member);
    await member.command("event join");
  }
  await ada.command("director pair");
  await club.settle();
  const results = async () => (await roundOf(club, 1)).boards.map(({ result }) => result);
  const waiting = () => site.challenges.filter(({ state }) => state === "open");
  return Object.assign(club, { site, ada, link, results, waiting, boards: (await roundOf(club)).boards });
}

test("an account is linked only by its code", async () => {
  const club = await blitz(2, 0);
  const { site, ada } = club;
  async function check(asked: Parameters<Member["click"]>[0]) {
    await club.pass(5000);
    return (await ada.click(asked, "Check")).text;
  }
  expect((await ada.command("link", { username: "no such name" })).text).toContain("2 to 30 letters");
  const asked = await ada.command("link", { username: "Magnus" });
  expect(await check(asked)).toContain("no open account");
  expect((await ada.click(asked, "Check")).text).toContain("a moment ago");
  site.addUser("Magnus", { bio: "rookery-0000000000" });
  expect(await check(asked)).toContain("does not show");
  site.fail("rate-limit");
  expect(await check(asked)).toContain("cannot reach lichess");
  site.setBio("Magnus", /rookery-\w+/.exec(asked.text)![0]);
  await club.pass(DAY);
  expect(await check(asked)).toContain("over a day old");
  expect((await ada.command("link")).text).toContain("not linked");

  // Until both are linked the board is reported; then it gets its challenge.
  expect((await ada.command("event result")).text).toContain("You have no linked lichess account");
  for (const member of club.guild.members.slice(0, 2)) await club.link(member);
  await club.settle();
  expect(club.waiting()).toHaveLength(1);
  await ada.click(await ada.command("link"), "Unlink lichess");
  await club.settle();
  expect(club.waiting()).toEqual([]);
  expect((await ada.command("director create", { venue: "lichess", clock: "5+90" })).text).toContain("lichess offers");
});

test("each board gets its challenge, and its result and moves come back through a restart and an outage", async () => {
  const club = await blitz(6, 6, { grace: "1" });
  const { site, boards, results } = club;
  expect(site.challenges).toMatchObject(
    boards.map(({ white, black }) => ({
      white: accountOf(white).toLowerCase(),
      black: accountOf(black).toLowerCase(),
      clock: { limit: 180, increment: 2 },
    })),
  );
  expect(site.requests[0].userAgent).toMatch(/^Rookery\/\d/);
  const [first, second, third] = site.challenges.map(({ id }) => id);
  expect((await posted(club, "Round 1 on lichess")).text).toContain(`[play](${site.url}/${first})`);
  expect((await boards[0].black.command("event result")).buttons.map(({ url }) => url)).toContain(
    `${site.url}/${first}`,
  );

  await boards[0].white.command("event result", { result: "absent" });
  site.startGame(first);
  await club.pass(3 * MINUTE);
  expect((await boards[0].white.command("event result", { result: "won" })).text).toContain("still going on lichess");
  site.finishGame(first, { status: "mate", winner: "black", moves: "f3 e5 g4 Qh4#" });
  site.addGame({
    white: accountOf(boards[1].white),
    black: accountOf(boards[1].black),
    status: "resign",
    winner: "white",
  });
  await club.restart(5 * MINUTE);
  await club.pass(POLL);
  expect(await results()).toEqual(["loss win", "pending pending", "pending pending"]);
  const pgn = (await club.ada.command("event export", { format: "pgn" })).files[0].text;
  expect(pgn).toContain("1. f3 e5 2. g4 Qh4# 0-1");
  const page = (await club.ada.command("event page")).buttons.find(({ url }) => url)!.url;
  expect(await (await fetch(`${page}/games/1/1`)).text()).toContain("Qh4#");

  site.goDown();
  site.finishGame(second, { status: "outoftime" });
  await club.pass(POLL);
  expect((await posted(club, "Round 1 on lichess")).text).toContain("cannot reach lichess");
  expect((await boards[2].white.command("event result", { result: "lost" })).text).toContain("Recorded");
  site.comeBack();
  for (const fault of ["garbage", "cut", "rate-limit"] as const) site.fail(fault);
  await club.pass(5 * MINUTE);
  expect(await results()).toEqual(["loss win", "draw draw", "loss win"]);
  expect(site.challenges.find(({ id }) => id === third)!.state).toBe("canceled");
  expect((await posted(club, "Round 1 on lichess")).text).not.toContain("cannot reach");
  expect(countPosts(club, /Round 1 on lichess/)).toBe(1);

  const asked = site.requests.length;
  await club.pass(10 * MINUTE);
  expect(site.requests).toHaveLength(asked);
});

test("an abort gets a new link, and anything odd waits for the director", async () => {
  const club = await blitz(6);
  const { site, ada, boards, results } = club;
  const [, second, third] = site.challenges.map(({ id }) => id);
  site.finishGame(second, { status: "cheat", winner: "white" });
  site.startGame(third);
  await club.pass(POLL);
  const call = await posted(club, "needs a director");
  expect(call.text).not.toContain("cheat");
  expect((await boards[1].black.click(call, "Why?")).text).toContain("Only directors");
  expect((await ada.click(call, "Why?")).text).toContain("for cheating");
  expect((await boards[1].white.command("event result", { result: "won" })).text).toContain(
    "A director has been asked",
  );

  await ada.command("director result", { board: 3, result: "1/2" });
  site.finishGame(third, { status: "resign", winner: "white" });
  for (const status of ["aborted", "noStart", "aborted"]) {
    expect(club.waiting()).toHaveLength(1);
    site.finishGame(club.waiting()[0].id, { status });
    await club.pass(POLL);
  }
  expect([countPosts(club, /was aborted/), countPosts(club, /needs a director/), club.waiting()]).toEqual([2, 3, []]);
  expect(await results()).toEqual(["pending pending", "pending pending", "draw draw"]);
});

test("a director accepts a game with reversed colors, and hears next day of a marked account", async () => {
  const club = await blitz(4);
  const { site, ada, boards } = club;
  const [{ white, black }] = boards;
  const game = site.addGame({
    white: accountOf(black),
    black: accountOf(white),
    status: "resign",
    winner: "white",
    clock: { limit: 180, increment: 2 },
  });
  expect((await club.guild.member(1).command("director accept", { board: 1, game })).text).toContain("Only directors");
  expect((await ada.command("director accept", { board: 1, game: "AAAAAAAA" })).text).toContain("no such game");
  const question = await ada.command("director accept", { board: 1, game: `${site.url}/${game}` });
  expect(question.text).toContain("the colors are reversed");
  expect(await club.results()).toEqual(["pending pending", "pending pending"]);
  await ada.click(question, "Accept it anyway");
  await club.settle();
  expect((await roundOf(club)).boards[0]).toMatchObject({ names: [black.name, white.name], result: "win loss" });
  expect((await ada.command("director accept", { board: 2, game })).text).toContain("already counts for board 1");

  await ada.command("director board", { white: boards[1].black.name, black: boards[1].white.name });
  await club.settle();
  expect(club.waiting()).toMatchObject([{ white: accountOf(boards[1].black).toLowerCase() }]);
  site.finishGame(club.waiting()[0].id, { status: "draw" });
  await club.pass(POLL);
  await ada.command("director finish");
  site.addUser(accountOf(black), { flagged: true });
  await club.pass(DAY + MINUTE);
  const note = await posted(club, "private note");
  expect(note.text).not.toContain(black.name);
  expect((await club.guild.member(1).click(note, "Read it")).text).toContain("Only directors");
  expect((await ada.click(note, "Read it")).text).toContain(`marked the account of **${black.name}**`);
});

test("an evening runs by itself, and nobody who is playing is forfeited", async () => {
  const club = await blitz(4, 4, { automatic: "1", grace: "1", confirm: "1" });
  for (const { id } of club.waiting()) club.site.startGame(id);
  await club.pass(3 * MINUTE);
  for (const { id } of club.site.challenges) club.site.finishGame(id, { status: "resign", winner: "white" });
  await club.pass(POLL + MINUTE);
  expect([await club.results(), (await roundOf(club)).number, club.waiting().length]).toEqual([
    ["win loss", "win loss"],
    2,
    2,
  ]);
  await club.ada
    .command("director unpair")
    .then((asked) => asked.labels.includes("Unpair") && club.ada.click(asked, "Unpair"));
  await club.settle();
  expect([club.waiting(), countPosts(club, /Round 2 on lichess/)]).toEqual([[], 0]);
});

test("erasing a member removes their account and the addresses of their games", async () => {
  const club = await blitz(4);
  const { site, boards, results } = club;
  const ids = site.challenges.map(({ id }) => id);
  site.finishGame(ids[0], { status: "mate", winner: "black", moves: "f3 e5 g4 Qh4#" });
  site.joinAndLeave(ids[1]);
  await configure(club.ada, { clock: "5+3" });
  await club.pass(POLL);
  ids.push(site.challenges.at(-1)!.id);
  site.startGame(ids.at(-1)!);
  await club.pass(POLL);
  const leaving = boards.map(({ white }) => white);
  for (const member of leaving) await member.click(await member.command("privacy erase"), "Erase for good");
  await club.pass(POLL);
  expect(rowsHolding(await dump(club.application.services.store), [...ids, ...leaving.map(accountOf)])).toEqual([]);

  await boards[1].black.command("event result", { result: "won" });
  await club.ada.click(await posted(club, "needs a director"), "0–1");
  expect(await results()).toEqual(["loss win", "loss win"]);
  expect((await club.ada.command("event export", { format: "pgn" })).files[0].text).toContain("2. g4 Qh4# 0-1");
});
