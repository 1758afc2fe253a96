import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getStandings } from "@rookery/club/events";
import { leaderboard } from "@rookery/club/ratings";
import { expect, test } from "vitest";
import { dump, rowsHolding, rowsOfClub } from "./database.js";
import { configure, DAY, exported, HOUR, roundOf } from "./events.js";
import { startGamesClub } from "./games.js";
import { startClub, type TestClub, temporaryFolder } from "./harness.js";
import { populate, SECRETS } from "./populated.js";

/** The bot hears of a removal over the gateway, which `settle` does not wait for. */
const eventually = (read: () => Promise<unknown>) => expect.poll(read, { timeout: 60_000 });

const everything = (club: TestClub) => dump(club.application.services.store, ["uptime"]);

/** By player or entry id, since a name may go. */
async function figures(club: TestClub) {
  const { services } = club.application;
  const scope = { clubId: club.guild.id };
  const tables: Record<string, unknown> = {};
  for (const { id, name } of (await everything(club)).events!) {
    if (!/Winter|League/.test(String(name))) continue;
    const { standings } = await getStandings(services, scope, String(id));
    tables[String(name)] = standings.rows.map(({ player, rank, points, tiebreaks }) => [
      player.id,
      rank,
      points,
      tiebreaks,
    ]);
  }
  return { tables, ratings: (await leaderboard(services, scope)).map(({ player, rating }) => [player.name, rating]) };
}

test("a member exports their data and erases it, and everybody else's figures stay", async () => {
  const ROOKERY_DATA = temporaryFolder();
  const club = await startClub({ links: true, env: { ROOKERY_DATA } });
  const { ben, cy, director, child, run } = await populate(club);
  const players = club.application.services.store.db.updateTable("players");
  await players.set({ lichess_name: "BenOakes64" }).where("name", "=", ben.name).execute();

  const answer = await ben.command("privacy export");
  const data = JSON.parse(answer.files[0]!.text);
  expect(answer.private).toBe(true);
  expect(data).toMatchObject({
    accountId: ben.id,
    record: { name: ben.name, startingRating: 2300, timeZone: "Asia/Tokyo", lichessName: "BenOakes64" },
    actsFor: [child],
    ratingHistory: [{ score: 0.5 }, { score: 0, rating: data.rating }],
  });
  expect(data.games).toContainEqual(
    expect.objectContaining({ black: cy.name, moves: "f2f3 e7e5 g2g4 d8h4", result: "0-1" }),
  );
  expect(data.events.map(({ event, boards }) => [event, boards.length])).toEqual([
    ["Oakes Winter", 1],
    ["Oakes League", 1],
    ["Oakes Teams", 1],
    ["Oakes Online", 1],
    ["Oakes Summer", 0],
    ["Oakes Autumn", 0],
  ]);
  expect(data.actions).toContainEqual({ at: "2027-03-01T18:00:00.000Z", action: "game-move" });
  for (const secret of [cy.id, "Oslo", ...Object.values(SECRETS)]) expect(answer.files[0]!.text).not.toContain(secret);

  const [stored, before] = [await everything(club), await figures(club)];
  const traces = ["Benedikt", ben.id, "BenOakes64", "Asia/Tokyo"];
  expect(new Set(rowsHolding(stored, traces).map((row) => row.split(" ")[0]))).toEqual(
    new Set(["players", "log", "imports"]),
  );
  const question = await ben.command("privacy erase");
  expect((await ben.click(question, "Keep")).text).toBe("Nothing was erased.");
  expect(await everything(club)).toEqual(stored);

  expect((await ben.click(question, "Erase for good")).text).toContain("I have erased you");
  await club.settle();
  const erased = await everything(club);
  expect(rowsHolding(erased, traces)).toEqual([]);
  expect(erased.games!.filter(({ state }) => state === "live" || state === "offered")).toHaveLength(1);
  expect(erased.players).toContainEqual(expect.objectContaining({ name: child, account_id: null, erased: 0 }));
  // A restart empties the cache, so the ratings are replayed from what is left.
  await club.restart(0, async () => {
    for (const file of readdirSync(ROOKERY_DATA).filter((name) => name.includes("sqlite")))
      expect(readFileSync(join(ROOKERY_DATA, file), "latin1")).not.toMatch(/benedikt|benoakes64/i);
  });
  expect(await figures(club)).toEqual({ ...before, ratings: before.ratings.filter(([name]) => name !== ben.name) });

  const online = await exported(cy, { event: "Oakes Online" });
  const { whiteResult, blackResult } = online.rounds[0]!.boards[0]!;
  expect([whiteResult, blackResult].sort()).toEqual(["forfeit-loss", "forfeit-win"]);
  await run(director, "director result", { event: "Oakes Online", board: 2, result: "1-0" });
  await run(director, "director pair", { event: "Oakes Online" });
  const { players: field, rounds } = await exported(cy, { event: "Oakes Online" });
  const gone = field.find(({ name }) => name === "Former member")!.id;
  expect(rounds[1]!.boards.flatMap(({ white, black }) => [white, black])).toEqual([
    expect.not.stringMatching(`^${gone}$`),
    expect.not.stringMatching(`^${gone}$`),
  ]);
  expect((await director.command("director log", { event: "Oakes Winter" })).text).toContain(
    `${SECRETS.reason} by Former member`,
  );
  expect((await director.command("director log", { event: "Oakes League" })).text).toContain("A former member");
  expect((await cy.command("event export", { event: "Oakes Winter", format: "pgn" })).files[0]!.text).toContain(
    '"Former member"',
  );

  const record = String(erased.players!.find((player) => player.erased)!.id);
  const lost = erased.games!.find(({ kind, result }) => kind === "challenge" && result === "0-1")!;
  expect((await cy.raw({ button: `1:game-rematch:${lost.id}:` })).text).toContain("has left the club's records");
  expect((await director.command("club link", { player: record, member: ben })).text).toContain("No player is named");
  expect((await director.command("director add", { event: "Oakes Spring", name: record })).text).toContain(
    "No player is named",
  );
  expect(JSON.parse((await ben.command("privacy export")).files[0]!.text)).toMatchObject({
    record: null,
    games: [],
    actions: [],
  });

  await club.pass(8 * DAY);
  expect(rowsHolding(await everything(club), traces)).toEqual([]);
});

test("a guardian erases a child, a manager erases somebody who has left, and a claim goes with its member", async () => {
  const club = await startClub();
  const [ada, ben, cy] = club.guild.members;
  await ada.command("director create");
  await ada.command("director add", { name: "Kit Young", member: ben, guardian: true });
  await ada.command("director add", { name: cy.name, rating: 1500 });
  await ada.command("director add", { name: ben.name, member: ben });
  await cy.click(await cy.command("event join"), /^I am/);
  await club.settle();
  expect((await cy.command("privacy erase", { player: "Kit Young" })).text).toContain("You act for no such player");

  await ben.click(await ben.command("privacy erase", { player: "kit young" }), "Erase for good");
  club.guild.removeMember(cy);
  const own = (await ada.complete("privacy erase", "player", cy.name)).find(({ name }) => name.includes("linked"))!;
  await ada.click(await ada.command("privacy erase", { player: own.value }), "Erase for good");
  await club.settle();

  const left = await everything(club);
  expect(rowsHolding(left, ["Kit Young", cy.id])).toEqual([]);
  expect(left.players).toContainEqual(expect.objectContaining({ name: ben.name, account_id: ben.id }));
  expect(left.event_entries!.map(({ status }) => status).sort()).toEqual([
    "active",
    "active",
    "withdrawn",
    "withdrawn",
  ]);
});

test("erasing oneself resigns a rated game and an event's game, which are rated", async () => {
  const club = await startGamesClub();
  const { ada, ben, cy, guild } = club;
  const rated = await club.memberGame({ rated: true });
  await rated.play([ada, ben], "e4 f6 d4 g5");
  await ada.command("director create", { rounds: 1, venue: "discord" });
  for (const member of [ben, cy]) await member.command("event join");
  await ada.command("director pair");
  await club.settle();
  const [{ white, black }] = (await roundOf(club)).boards;
  const ofEvent = await club.table({ text: `<#${guild.threads.at(-1).id}>` });
  await ofEvent.play([white, black], "e4 e5");

  await ben.click(await ben.command("privacy erase"), "Erase for good");
  await club.settle();
  expect(rated.board().text).toContain(`Former member resigned. ${ada.name} wins.`);
  expect(ofEvent.board().text).toContain(`Former member resigned. ${cy.name} wins.`);
  const board = await leaderboard(club.application.services, { clubId: guild.id });
  expect(board.map(({ player, rating }) => [player.name, rating > 1500]).sort()).toEqual([
    [ada.name, true],
    [cy.name, true],
  ]);
});

test("while a server has removed the bot, neither a game's clock nor a league's deadline runs", async () => {
  const club = await startGamesClub();
  const { ada, ben, cy, guild } = club;
  const { board, play } = await club.memberGame({ rated: true, time: "1d" });
  await play([ada, ben], "e4 e5");
  await ada.command("director create", { rounds: 1, days: 1 });
  for (const member of [ben, cy]) await member.command("event join");
  await ada.command("director pair");
  await club.pass(4 * HOUR);
  const removedAt = async () => (await everything(club)).clubs[0].removed_at;
  const result = async () => (await roundOf(club, 1)).boards[0].result;

  guild.removeBot();
  await eventually(removedAt).toBe(club.clock.now());
  await club.pass(DAY);
  // Being down as well does not count twice.
  await club.restart(DAY);
  guild.addBot();
  await eventually(removedAt).toBe(null);
  await club.pass(19 * HOUR);
  expect([board().text, await result()]).toEqual([expect.stringContaining("to move"), "pending pending"]);
  await club.pass(2 * HOUR);
  expect([board().text, await result()]).toEqual([
    expect.stringContaining("ran out of time"),
    "forfeit-loss forfeit-loss",
  ]);
});

test("a server that removes the bot is purged after 30 days, unless it adds the bot again", async () => {
  const club = await startClub({ guilds: 4 });
  const [stays, leaves, leavesUnseen, returns] = club.sandbox.guilds;
  for (const guild of club.sandbox.guilds) {
    await guild.member(0).command("director create");
    await guild.member(1).command("event join");
  }
  await club.settle();
  const before = await everything(club);
  const clubs = async () => (await everything(club)).clubs!;
  const removedAt = async ({ id }: { id: string }) => (await clubs()).find((row) => row.id === id)?.removed_at;

  leaves.removeBot();
  returns.removeBot();
  await eventually(() => removedAt(returns)).toBe(club.clock.now());
  await club.restart(10 * DAY, async () => leavesUnseen.removeBot());
  await eventually(() => removedAt(leavesUnseen)).toBe(club.clock.now());
  await club.restart(20 * DAY - 1);
  returns.addBot();
  await eventually(() => removedAt(returns)).toBe(null);
  await club.settle();
  expect(await clubs()).toHaveLength(4);

  await club.restart(1);
  await eventually(clubs).toHaveLength(3);
  await club.restart(10 * DAY);
  await eventually(clubs).toHaveLength(2);
  const after = await everything(club);
  expect(rowsHolding(after, [leaves.id, leavesUnseen.id])).toEqual([]);
  expect(rowsOfClub(after, stays.id)).toEqual(rowsOfClub(before, stays.id));
  // Its return has added one line to its log.
  const log = after.log.filter(({ action }) => action !== "bot-returned");
  const unlogged = after.clubs.map((row) => ({ ...row, sequence: row.sequence - 1 }));
  expect(rowsOfClub({ ...after, log, clubs: unlogged }, returns.id)).toEqual(rowsOfClub(before, returns.id));
});

test("an outage of a server is no removal, but one between two sessions is noticed", async () => {
  const club = await startClub({ guilds: 2 });
  const [down, leaves] = club.sandbox.guilds;
  for (const guild of [down, leaves]) await guild.member(0).command("director create");
  await club.settle();
  const removed = async () => (await everything(club)).clubs!.filter((row) => row.removed_at).map(({ id }) => id);
  down.goDown();
  leaves.removeBot();
  await eventually(removed).toEqual([leaves.id]);
  leaves.addBot();
  await eventually(removed).toEqual([]);

  club.sandbox.dropGateway({ resumable: false });
  leaves.removeBot();
  await eventually(removed).toEqual([leaves.id]);
});

test("erasing takes a player's labels out of a finished event, but for one on which a prize rests", async () => {
  const club = await startClub();
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Spring", rounds: 1 });
  const field = { Ann: "", Bo: "junior, women", Cy: "junior, women, Oakwood", Di: "women, Oakwood" };
  for (const [index, [name, label]] of Object.entries(field).entries()) {
    await ada.command("director add", { name, rating: 2000 - 100 * index });
    if (label) await ada.command("club label", { player: name, label });
  }
  await configure(ada, { prizes: "100; junior: 50; women: 20" });
  await ada.command("director apart", { label: "Oakwood" });
  await ada.command("director pair");
  // Ann beats Cy, and Bo draws with Di.
  for (const { number, names } of (await roundOf(club)).boards) {
    const result = names.includes("Ann") ? (names[0] === "Ann" ? "1-0" : "0-1") : "1/2";
    await ada.command("director result", { board: number, result });
  }
  await configure(ada, { share: "none" });
  await ada.command("director finish");
  const prizes = async () => (await ada.command("event prizes", { event: "Spring" })).text;
  const published = await prizes();
  expect(published).toMatch(/Ann.*100[\s\S]*Bo.*50[\s\S]*Di.*20|Ann.*100[\s\S]*Di.*20[\s\S]*Bo.*50/);

  await ada.command("club label", { player: "Di", label: "Oakwood", remove: true });
  for (const player of ["Bo", "Cy"]) await ada.click(await ada.command("privacy erase", { player }), "Erase for good");
  await club.settle();
  expect((await prizes()).replace(/Former member( \(.*?\))?/, "Bo")).toBe(published);
  const stored = await everything(club);
  const labels = stored.event_entries!.flatMap(({ details }) => JSON.parse(String(details)).prizeLabels ?? []);
  // Bo's, and Di's.
  expect(labels.sort()).toEqual(["junior", "women"]);
  expect(rowsHolding(stored, ["Oakwood"])).toEqual([]);
});
