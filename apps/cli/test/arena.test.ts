import { getArenaTable, joinArena } from "@rookery/club/arenas";
import { expect, test } from "vitest";
import { BETWEEN_GAMES, SCHOLARS_MATE, startArenaClub } from "./arenas.js";
import { countPosts, DAY, HOUR, MINUTE, posted } from "./events.js";
import { startClub } from "./harness.js";
import { FOOLS_MATE, playOut } from "./live-events.js";
import { linkIn, visit } from "./pages.js";
import { follow } from "./sockets.js";

const NOON = Date.parse("2027-03-01T12:00:00Z");

/** Each line of a table in Discord, as in "Anna 8 🔥". */
function linesOf({ text }: { text: string }) {
  return Array.from(
    text.matchAll(/(\w+) \w+ · \*\*(\d+)\*\*(.*)/g),
    ([, name, points, rest]) => `${name} ${points}${rest}`,
  );
}

test("an arena with a late joiner, a pause, a restart and a streak", async () => {
  const club = await startArenaClub();
  const { director, players, run, post, join, meet, win, pass, clock } = club;
  const [anna, boris, , dina] = players;
  await run(director, "series create", { name: "Prix" });
  await run(director, "arena create", { name: "Friday Arena", minutes: 20, start: "in 10 minutes" });
  await run(director, "series add", { event: "Friday Arena" });
  const page = linkIn(await post(), "Live page");
  const links = [await join(anna), await join(boris)];
  await join(anna);
  expect((await post()).text).toMatch(/3\+2 for 20 minutes · rated.*Anna Berg · 2000\nBoris Cole · 1900.*2 players/s);

  await pass(10 * MINUTE);
  expect((await posted(club, "has started")).text).toContain(`${anna.mention} ${boris.mention}`);
  await win(anna, boris);
  // With nobody else there, the two meet again.
  await pass(BETWEEN_GAMES);
  await win(anna, boris);
  expect((await fetch(`${links[1]}/pause`, { method: "POST" })).status).toBe(204);
  links.push(await join(dina));
  await pass(BETWEEN_GAMES);
  expect(linesOf(await post())).toEqual(["Anna 4 🔥", "Boris 0 · paused", "Dina 0"]);

  // Seven minutes without the bot, in the middle of a game of three minutes each.
  let tabs = await meet(anna, dina);
  const moves = tabs[0].first.details.side === "white" ? SCHOLARS_MATE : FOOLS_MATE;
  await playOut(tabs, moves.slice(0, 3));
  await club.restart(7 * MINUTE, async () => {});
  await pass(BETWEEN_GAMES);
  tabs = [await follow(links[0], tabs[0].game), await follow(links[2], tabs[0].game)];
  expect(tabs[0].first).toMatchObject({ state: "live", version: 3 });
  expect((await post()).text).toContain(`<t:${(NOON + 37 * MINUTE) / 1000}:R>`);
  await playOut(tabs, moves, 3);

  await join(boris);
  await pass(BETWEEN_GAMES);
  // Anna has just played Dina, and is the last whom Boris played.
  await run(anna, "arena pause");
  await win(dina, boris);
  for (const member of [boris, dina]) await member.click(await post(), "Pause");
  expect((await run(dina, "arena table")).text).toMatch(
    /Anna Berg · \*\*8\*\* 🔥.*\n-# 2 2 \*\*4\*\* · performance 2233/,
  );

  // A game that the end overtakes is rated, and earns no points.
  await pass(NOON + 36.5 * MINUTE - clock.now());
  for (const member of [anna, boris]) await join(member);
  await pass(MINUTE / 2);
  await win(boris, anna);
  expect(linesOf(await posted(club, "🥇"))).toEqual(["Anna 8", "Dina 2", "Boris 0"]);
  expect(countPosts(club, /3\+2 for 20 minutes/)).toBe(1);
  expect((await run(anna, "rating")).text).toMatch(/blitz/i);
  const { data } = (await run(anna, "privacy export")).files[0];
  const held = JSON.parse(Buffer.from(data).toString());
  expect([held.blitzRatingHistory.map(({ score }) => score), held.ratingHistory]).toEqual([[1, 1, 1, 0], []]);
  expect(held.arenas).toMatchObject([{ arena: "Friday Arena", points: 8 }]);
  expect(linesOf(await run(anna, "series table"))[0]).toMatch(/^Anna 8/);
  expect((await run(players[2], "arena join")).text).toContain("has finished");

  // Without her second win, Anna had no streak.
  const [suggested] = await director.complete("arena result", "game", "2");
  expect(suggested.name).toMatch(/^2 · .*Anna/);
  await run(director, "arena result", { game: suggested.value, result: "1/2" });
  expect(linesOf(await posted(club, "🥇"))).toEqual(["Anna 5", "Dina 2", "Boris 1"]);
  expect(linesOf(await run(anna, "series table"))[0]).toMatch(/^Anna 5/);
  const corrected = JSON.parse((await run(anna, "privacy export")).files[0].text);
  expect(corrected.blitzRatingHistory.map(({ score }) => score)).toEqual([1, 0.5, 1, 0]);
  expect(corrected.games.filter(({ result }) => result === "1/2-1/2")).toHaveLength(1);
  expect((await visit(page)).text).toMatch(/Finished.*1 Anna Berg 2000 · performance \d+ 2 1 2 5 2 Dina Eze/);
  expect([(await visit(`${page}/5`)).status, (await visit(`${page}/6`)).status]).toEqual([200, 404]);
});

test("partners change, a no-show is paused, and a director removes a player and cancels", async () => {
  const club = await startArenaClub();
  const { director, players, run, post, join, meet, win, pass } = club;
  const [anna, boris, chen, dina] = players;
  await run(director, "arena create", { name: "Bullet", clock: "2+1", rated: false });
  for (const member of players) await join(member);
  await run(director, "arena start");
  await playOut(await meet(chen, dina), ["e2e4", "e7e5"]);
  await win(anna, boris);
  // They wait for the other two, whose game White loses on time.
  await pass(MINUTE);
  expect((await run(director, "arena result", { game: "3", result: "1-0" })).text).toContain("no game “3”");
  expect((await run(director, "arena result", { game: "2", result: "1-0" })).text).toContain("still being played");
  await run(boris, "arena pause");
  await pass(MINUTE + BETWEEN_GAMES);
  // Chen is White, and Anna never answers.
  await playOut(await meet(anna, chen), ["e2e4"]);
  await pass(MINUTE + 1000);
  await run(dina, "arena pause");
  expect(linesOf(await post())).toEqual(["Chen 4", "Anna 2 · paused", "Boris 0 · paused", "Dina 0 · paused"]);

  await run(director, "arena remove", { player: chen.name });
  expect((await run(chen, "arena join")).text).toContain("A director has taken you out");
  expect((await post()).text).toMatch(/`1` Anna Berg.*3 players/s);
  expect((await run(director, "arena settings", { clock: "5+0" })).text).toContain("has started");

  for (const member of [anna, dina]) await join(member);
  await pass(BETWEEN_GAMES);
  const [tab] = await meet(anna, dina);
  await director.click(await run(director, "arena cancel"), "Cancel it");
  await tab.until(({ state }) => state === "over");
  expect((await posted(club, "Bullet")).text).toBe("**Bullet** is called off.");
  expect(JSON.parse((await run(anna, "privacy export")).files[0].text).blitzRatingHistory).toEqual([]);
});

test("an arena recurs, is called off when few come, and does not go on after a night's outage", async () => {
  const club = await startArenaClub();
  const { director, players, run, post, join, meet, win, pass } = club;
  const [anna, boris] = players;
  await run(director, "series create", { name: "Prix", points: "10, 6" });
  const weekly = { name: "Rapid", when: "Monday 13:00 UTC", arena: 30, clock: "15+10", minimum: 2, series: "Prix" };
  expect((await run(director, "recurring create", { ...weekly, rounds: 5 })).text).toContain("no `rounds`");
  await run(director, "recurring create", weekly);
  await join(anna);
  await pass(HOUR);
  expect((await posted(club, anna.mention)).text).toContain("**Rapid \\#1** is called off: too few had joined");
  expect((await post()).text).toMatch(/Rapid \\#2.*15\+10 for 30 minutes/s);

  for (const member of [anna, boris]) await join(member);
  await pass(7 * DAY);
  await win(boris, anna);
  await pass(BETWEEN_GAMES);
  await playOut(await meet(anna, boris), ["e2e4", "e7e5"]);
  await club.restart(9 * HOUR);
  await pass(HOUR);
  expect(linesOf(await posted(club, "🥇"))).toEqual(["Boris 2", "Anna 0"]);
  expect(linesOf(await run(anna, "series table")).join()).toMatch(/^Boris 10.*Anna 6/);
  const held = JSON.parse((await run(anna, "privacy export")).files[0].text);
  expect([held.ratingHistory.map(({ score }) => score), held.blitzRatingHistory]).toEqual([[0], []]);
  await posted(club, /Rapid \\#3.*15\+10 for 30 minutes.*0 players/s);
  // Results are those of the one that has ended, and joining is for the next.
  expect(linesOf(await run(anna, "arena table"))[0]).toBe("Boris 2");
  expect((await run(anna, "arena join")).text).toContain("Rapid \\#3");
  expect((await run(anna, "event list")).text).toContain("**Rapid \\#3**, an arena");
});

test("an erased player's game is lost and their name is gone, and a merged record keeps its points", async () => {
  const club = await startArenaClub();
  const { director, players, run, post, join, meet, win, pass } = club;
  const [anna, boris] = players;
  await run(director, "arena create", { name: "Arena" });
  for (const member of [anna, boris]) await join(member);
  await run(director, "arena start");
  await win(anna, boris);
  await pass(BETWEEN_GAMES);
  await playOut(await meet(anna, boris), ["e2e4", "e7e5"]);
  await boris.click(await run(boris, "privacy erase"), /^Erase/);
  await pass(MINUTE);
  expect(linesOf(await post())).toEqual(["Anna 4 🔥", "Former 0 · paused"]);

  const file = { name: "list.csv", data: "Name\nAnnika Old" };
  await director.click(await run(director, "club import", { file }), "Save");
  await director.click(await run(director, "club merge", { keep: "Annika Old", duplicate: anna.name }), /^Merge/);
  expect(linesOf(await post())[0]).toBe("Annika 4 🔥");
});

test("a crowd is paired within a second, and its page follows the club's wishes", async () => {
  const club = await startArenaClub(["Anna Berg"]);
  const { director, run, post, pass, guild } = club;
  const { services } = club.application;
  await run(director, "arena create", { name: "Big" });
  const member = { clubId: guild.id, roleIds: [], managesServer: false, managesEvents: false };
  for (let index = 0; index < 45; index++)
    await joinArena(services, { ...member, accountId: String(1000 + index), name: `Pat${index} Smith` }, undefined);
  await run(director, "arena start");
  await pass(1000);
  const { games } = await getArenaTable(services, member, undefined);
  expect([games.length, new Set(games.flatMap(({ white, black }) => [white, black])).size]).toEqual([22, 44]);

  await director.click(await run(director, "club page"), "Turn on");
  await director.click(await run(director, "club page"), "Shorten names");
  const [home, page] = [linkIn(await run(director, "club page"), "Club page"), linkIn(await post(), "Live page")];
  expect((await visit(home)).hrefs).toContain(page);
  const { html } = await visit(page);
  expect([html.includes("Pat7 S."), html.includes("Smith")]).toEqual([true, false]);
  await run(director, "arena settings", { page: false });
  expect([(await visit(page)).status, (await visit(home)).text.includes("Big")]).toEqual([404, false]);
});

test("namesakes are told apart wherever an arena lists them, also where only their short names are alike", async () => {
  const club = await startArenaClub(["Anna Berg", "Anna Bell"]);
  const { director, players, run, post, join, guild, settle } = club;
  await run(director, "arena create", { name: "Friday" });
  const link = await join(players[0]);
  const namesake = guild.addMember("Anna Berg");
  const actor = { clubId: guild.id, roleIds: [], managesServer: false, managesEvents: false };
  await joinArena(club.application.services, { ...actor, accountId: namesake.id, name: "Anna Berg" }, undefined);
  await run(director, "arena start");
  await run(namesake, "game resign");
  await join(players[1]);
  await settle();
  const page = linkIn(await post(), "Live page");
  const corrected = await run(director, "arena result", { game: "1", result: "1/2" });
  for (const { text } of [await post(), await run(director, "arena table"), await visit(link), corrected])
    for (const name of ["Anna Berg (2000)", "Anna Berg (unrated)"]) expect(text.replaceAll("\\", "")).toContain(name);
  await director.click(await run(director, "club page"), "Turn on");
  await director.click(await run(director, "club page"), "Shorten names");
  const { text } = await visit(page);
  for (const mark of ["2000", "1900", "unrated"]) expect(text).toContain(`Anna B. (${mark})`);
});

test("what cannot be an arena is refused with the reason", async () => {
  const { guild } = await startClub({ members: ["Director"], links: true });
  const create = async (values = {}) => (await guild.member(0).command("arena create", { name: "A", ...values })).text;
  expect((await guild.member(0).command("arena join")).text).toContain("no arena yet");
  for (const clock of ["1d", "0+1", "fast"]) expect(await create({ clock })).toContain("such as `3+2`");
  expect(await create({ start: "Friday 20:00" })).toContain("In which time zone");
  expect(await create({ start: "Friday 20:00", zone: "Oslo" })).toContain("is open");
  expect(await create()).toContain("already");
  await create({ name: "B" });
  expect((await guild.member(0).command("arena join")).text).toContain("Which arena?");

  const withoutWeb = await startClub({ members: ["Director"] });
  expect((await withoutWeb.guild.member(0).command("arena create", { name: "A" })).text).toContain("PUBLIC_URL");
});
