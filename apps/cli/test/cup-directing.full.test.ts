import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { countPosts, posted } from "./events.js";
import { startClub } from "./harness.js";
import { FOOLS_MATE, nextGameAt, playOut, startLiveEvent } from "./live-events.js";
import { linkIn, visit } from "./pages.js";

const SEEDS = ["Ann", "Bob", "Cat", "Dan", "Eva", "Fox", "Gil", "Hal"];

/** A cup with its first `players` seeds entered. */
async function startCup(players: number, values = {}, env = {}) {
  const names = SEEDS.slice(0, players);
  const club = await startClub({ members: ["Director", ...names], env, links: true });
  const director = club.guild.member(0);
  const member = (name: string) => club.guild.member(name);
  async function direct(name: string, options = {}) {
    const reply = await director.command(`director ${name}`, options);
    await club.settle();
    return reply;
  }
  await director.command("cup create", { name: "Winter Cup", ...values });
  for (const [index, name] of names.entries())
    await director.command("director add", { name, member: member(name), rating: 2100 - 100 * index });
  const rule = (board: number, result: string, more = {}) => direct("result", { board, result, ...more });
  const inPlay = async () => (await director.command("cup bracket")).text.match(/`\d+` \w+ – \w+/g);
  return Object.assign(club, { director, member, direct, rule, inPlay });
}

test("a director who finishes a cup early is told that it will have no champion", async () => {
  const { direct } = await startCup(4);
  await direct("pair");
  expect((await direct("finish")).text).toContain("has no champion");
});

test("a confirmed correction keeps its reason over a restart, and when the question has to be asked again", async () => {
  const { director, direct, rule, inPlay, restart } = await startCup(3);
  await direct("pair");
  await rule(1, "1-0");
  const question = await rule(1, "0-1", { reason: "The slip was misread" });
  await rule(2, "1-0");
  await restart();
  const again = await director.click(question, /^Change it/);
  expect(again.text).toContain("Ann **1–0** Bob");
  await director.click(again, /^Change it/);
  expect(await inPlay()).toEqual(["`3` Cat – Ann"]);
  expect((await direct("log")).text).toContain("The slip was misread");
});

test("the log, a refusal and the club's page name a cup's stages, and no rounds", async () => {
  const { director, direct, rule } = await startCup(4, { third: true });
  await direct("pair");
  const home = linkIn(await director.click(await director.command("club page"), "Turn on"), "Club page");
  expect((await visit(home)).text).toContain("Semi-finals · Knockout cup");
  expect((await rule(44, "1-0")).text).toContain("This cup has no board 44");
  for (const board of [1, 2, 3]) await rule(board, "1-0");
  await director.command("cup advance", { player: "Cat" });
  const { text } = await direct("log");
  expect(text).toContain(`Semi-final: ${director.mention} set board 1 (Ann – Dan) to **1–0**`);
  expect(text).toContain("Final: the first pairings were posted");
  expect(text).toContain(`Third place: ${director.mention} sent Cat through`);
  expect(text).not.toMatch(/round/i);
});

test("the commands of cups and teams pass over the other events in their channel", async () => {
  const { director, direct, inPlay } = await startCup(4);
  await director.command("director create", { name: "Club Night" });
  await director.command("team create", { format: "Two-club match", name: "Friendly" });
  expect((await director.command("cup bracket")).text).toContain("Winter Cup");
  await direct("pair", { event: "Winter Cup" });
  await director.command("team add", { team: "Riverside", players: "Ann" });
  await director.command("team add", { team: "Oxford", players: "Dee Fox", visitors: true });
  expect((await director.command("team list")).text).toMatch(/Riverside.*Oxford/s);
  expect(await director.complete("team match", "team", "Ox")).toMatchObject([{ name: "Oxford" }]);
  await direct("pair", { event: "Friendly" });
  expect(await inPlay()).toEqual(["`1` Ann – Dan", "`2` Bob – Cat"]);
});

test("a player whose replay is overtaken by the director's decision is told not to play it", async () => {
  const club = await startCup(3);
  await club.direct("pair");
  await club.rule(1, "1/2");
  await club.director.command("cup advance", { player: "Bob" });
  const { pinged } = await posted(
    club,
    "Semi-finals of **Winter Cup**: the game that **Cat** was to play is called off",
  );
  expect(pinged).toEqual([club.member("Cat").id]);
  expect(countPosts(club, /is called off/)).toBe(1);
});

test("a confirmed Undo still leaves a result that has changed meanwhile", async () => {
  const { director, direct, rule } = await startCup(3);
  await direct("pair");
  const question = await director.click(await rule(1, "1-0"), "Undo");
  await rule(1, "+-");
  expect((await director.click(question, /^Change it/)).text).toContain("has changed meanwhile");
});

test("on lichess, Armageddon says how its colors came about, and a confirmed game is accepted whole", async () => {
  const site = await startLichess({ now: () => club.clock.now() });
  onTestFinished(() => site.close());
  const env = { LICHESS_URL: site.url, LICHESS_TOKEN: site.token };
  const club = await startCup(3, { venue: "lichess", clock: "3+2", level: "armageddon" }, env);
  const { director, direct, rule, inPlay } = club;
  for (const name of ["Bob", "Cat"]) {
    const asked = await club.member(name).command("link", { username: name });
    site.addUser(name, { bio: /rookery-\w+/.exec(asked.text)![0] });
    await club.member(name).click(asked, "Check");
  }
  await direct("pair");
  await rule(1, "1-0");
  // Bob was to have White. In the real game Cat had it, and won.
  const clock = { limit: 180, increment: 2 };
  const game = site.addGame({ white: "Cat", black: "Bob", status: "resign", winner: "white", clock });
  const question = await director.click(await direct("accept", { board: 1, game }), "Accept it anyway");
  await director.click(question, /^Change it/);
  expect(await inPlay()).toEqual(["`3` Ann – Cat"]);
  expect((await direct("accept", { board: 3, game })).text).toContain("already counts for board 1");
  await rule(3, "1/2");
  await posted(club, /Armageddon, at 1\+1\..*colors were drawn by lot/s);
});

test("the results panel shows the games that a result leads to, and moves no open row", async () => {
  const { director, direct } = await startCup(8);
  let panel = await director.click(await direct("pair"), "Enter results");
  const rows = () => panel.labels.filter((label) => label.includes("·"));
  async function tap(label: string) {
    panel = await director.click(panel, label);
  }
  await tap("1 · Ann");
  await tap("2 · Dan");
  expect(rows()).toEqual(["5 · Ann", "2 · Dan", "3 · Bob", "4 · Cat"]);
  await tap("½");
  expect(rows()).toEqual(["5 · Ann", "6 · Dan", "3 · Bob", "4 · Cat"]);
  expect(panel.text).toContain("`6` Dan – Ann · Replay");
});

test("cups in sections: no quads, and a number names one board of the hall to the end", async () => {
  const { director, direct, rule } = await startCup(7);
  expect((await director.command("sections set", { list: "quads" })).text).toContain("a cup cannot have them");
  await director.command("sections set", { list: "Open; U1800" });
  await direct("pair");
  expect((await direct("pair")).text).toContain("A cup is paired once");
  expect((await rule(3, "1-0")).text).toContain("`4` Eva – Fox");
  await rule(1, "1-0");
  expect((await rule(2, "1-0")).text).toContain("`5` Ann – Bob");
  expect((await rule(3, "0-1")).text).toContain("board 4: Eva – Fox");
  expect((await rule(1, "0-1")).text).toContain("board 5: Ann – Bob");
});

test("leaving a cup says what follows, keep-apart says what it can do, and nobody returns from a defeat", async () => {
  const { member, direct, rule, inPlay } = await startCup(5);
  expect((await direct("apart", { player: "Dan", other: "Eva" })).text).toContain("A seeded cup keeps nobody apart");
  expect((await direct("pair")).text).toContain("kept apart, but meet: Dan – Eva");
  expect((await direct("settings", { setting: "rounds", value: "2" })).text).not.toContain("Saved");
  expect((await member("Ann").command("event leave")).text).toContain("goes through by walkover");
  expect((await member("Ann").command("event join")).text).toContain("You are back in **Winter Cup**.");
  await rule(1, "1-0");
  expect(await inPlay()).toEqual(["`3` Ann – Dan", "`2` Bob – Cat"]);
  expect((await member("Eva").command("event leave")).labels).toEqual([]);
  expect((await member("Eva").command("event join")).text).toContain("You are out of the cup");
  expect((await direct("add", { name: "Eva" })).text).toContain("**Eva** is out of the cup");
  // A withdrawal leaves the open game to be decided, and gives up the replay.
  await direct("remove", { player: "Bob" });
  await rule(2, "1/2");
  await rule(3, "1-0");
  expect(await inPlay()).toEqual(["`4` Cat – Ann"]);
});

test("a player who returns gets their tie back, even a final, unless the walkover has led to another game", async () => {
  const club = await startCup(5);
  const { member, direct, rule, inPlay } = club;
  await direct("pair");
  await member("Ann").command("event leave");
  await rule(1, "1-0");
  await posted(club, /Dan.*walkover/);
  expect((await member("Ann").command("event join")).text).toContain("You are back in **Winter Cup**.");
  expect(await inPlay()).toEqual(["`3` Ann – Dan", "`2` Bob – Cat"]);
  await rule(2, "1-0");
  await member("Bob").command("event leave");
  await rule(3, "1-0");
  const offer = await posted(club, "A director can finish");
  expect((await direct("add", { name: "Bob" })).text).not.toContain("out of the cup");
  expect(await inPlay()).toEqual([expect.stringMatching(/`4` (Ann – Bob|Bob – Ann)/)]);
  expect(offer.deleted).toBe(true);

  const late = await startCup(5);
  await late.direct("pair");
  await late.member("Ann").command("event leave");
  for (const board of [1, 2]) await late.rule(board, "1-0");
  expect((await late.member("Ann").command("event join")).text).toContain("You are out of the cup");
});

test("a cup's games are called by their ties' names", async () => {
  const club = await startCup(4, { third: true });
  const { member, direct, rule } = club;
  await direct("pair");
  expect((await member("Ann").command("event result")).text).toContain("Semi-final, board 1");
  for (const board of [1, 2]) await rule(board, "1-0");
  const cards = [await member("Ann").command("event result"), await member("Dan").command("event result")];
  expect(cards.map(({ text }) => /(Final|Third place), board/.exec(text)?.[1])).toEqual(["Final", "Third place"]);
  const screens = [
    ...cards,
    await direct("desk"),
    await rule(1, "0-1"),
    await rule(3, "1-0"),
    await rule(4, "1-0"),
    await direct("unpair"),
  ];
  for (const name of ["pairings", "standings", "list", "why"])
    screens.push(await member("Ann").command(`event ${name}`));
  const lines = [...screens, ...club.guild.messages].flatMap(({ text, labels }) => [...text.split("\n"), ...labels]);
  const page = await visit(linkIn(await member("Ann").command("event page"), "Live page"));
  for (const href of page.hrefs.filter((each) => /\/e\/\w+\/(pairings|projector|players\/\w+)$/.test(each)))
    lines.push((await visit(href)).text);
  expect(lines.filter((line) => /round 2/i.test(line))).toEqual([]);
});

test("a live cup plays every play-off at one link, through a restart, a withdrawal and a no-show", async () => {
  const club = await startLiveEvent({ command: "cup create", values: { clock: "15+10" }, names: SEEDS.slice(0, 4) });
  const { direct, players, settle } = club;
  await direct("pair");
  const links = [await club.play(players[0], "**Semi-finals**"), await club.play(players[3], "**Semi-finals**")];
  await players[2].command("event leave");
  const seen: string[] = [];
  let last = "";
  async function nextGame() {
    const tabs = [await nextGameAt(links[0], last), await nextGameAt(links[1], last)];
    const { details, clock } = tabs[0].first;
    seen.push(`${details.side} ${clock.left.white / 60_000} ${clock.left.black / 60_000}`);
    last = tabs[0].game;
    return tabs;
  }
  for (const board of [1, 3]) {
    await nextGame();
    await direct("result", { board, result: "1/2" });
  }
  await club.restart(0, async () => {});
  for (let game = 0; game < 3; game++) {
    await playOut(await nextGame(), FOOLS_MATE);
    await settle();
  }
  expect(seen).toEqual(["white 15 15", "black 15 15", "white 5 5", "black 5 5", "white 5 4"]);
  expect((await visit(links[0])).text).toContain("out of the cup");
  // Neither comes to the other semi-final, but Cat has left, so Bob goes through.
  await club.pass(3 * 60_000);
  expect(Object.values((await nextGameAt(links[1], last)).first.details.names).toSorted()).toEqual(["Bob", "Dan"]);
});

test("the director's page opens at the first round in play, and says why it cannot take back a later tie", async () => {
  const { director, direct, rule } = await startCup(5);
  await direct("pair");
  const link = linkIn(await director.click(await direct("page"), "Director’s page"), "Open the page");
  const url = `${link}/results`;
  // The byes have opened round 2 already.
  const page = await visit(link);
  expect(page.text).toContain("Quarter-finals 1 Dan ½ Eva");
  expect((await visit(url)).text).toContain("Semi-finals 2 Bob ½ Cat");
  await rule(1, "1-0");
  const [, row] = /data-row="([^"]*)"/.exec(page.html)!;
  const response = await fetch(url, { method: "POST", body: JSON.stringify({ row, value: "0-1", from: "1-0" }) });
  expect((await response.json()).error.message).toContain("changes later games of the cup");
});
