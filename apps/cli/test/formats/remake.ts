import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { backUp } from "@rookery/club/backup";
import { pairRound } from "@rookery/club/events";
import { LATEST_FORMAT } from "@rookery/club/formats";
import { expect, test } from "vitest";
import { dump } from "../database.js";
import { MINUTE } from "../games.js";
import { startClub, temporaryFolder } from "../harness.js";
import { populate } from "../populated.js";
import { MISSED_MATE } from "../puzzles.js";
import { factsOf } from "./facts.js";
import { openClub } from "./stored.js";
import { vocabulary } from "./vocabulary.js";

/** The first part of each address. */
const LINKS = {
  boardLink: "b",
  playerLink: "p",
  directorLink: "d",
  puzzleLink: "puzzle",
  pageAddress: "e",
  clubAddress: "c",
};

/** A shorter ledger of ratings is replayed whole, and has no stored checkpoint. */
const GAMES_FOR_CHECKPOINT = 500;

// Run by `npm run fixture`, and by no suite. The folder of a released format is never made again.
test("store a populated club in the latest format", async () => {
  const ROOKERY_DATA = temporaryFolder();
  const club = await startClub({ links: true, env: { ROOKERY_DATA } });
  const { ben, cy, dee, eve, fay, director, run, boardOffer } = await populate(club);
  await run(fay, "link", { username: "FayOakes" });
  await run(director, "director add", { name: "Gone Away", rating: 1500, event: "Oakes Spring" });
  await director.click(await run(director, "privacy erase", { player: "Gone Away" }), "Erase for good");
  await run(dee, "challenge", { member: eve, color: "white", rated: false });
  const room = club.guild.channel(/<#(\d+)>/.exec((await run(eve, "game accept")).text)![1]);
  for (const [ply, move] of MISSED_MATE.split(" ").entries())
    await run((ply % 2 ? eve : dee).in(room), "move", { move });
  await run(dee.in(room), "game resign");
  await run(director, "director create", { name: "Oakes Open", rounds: 2 });
  await run(director, "sections set", { event: "Oakes Open", list: "A; U1800" });
  for (const member of [ben, cy, dee, eve])
    await run(director, "director add", { event: "Oakes Open", name: member.name });
  for (let game = 0; game < GAMES_FOR_CHECKPOINT; game++) {
    const played = { white: eve.name, black: dee.name, result: game % 3 ? "1-0" : "0-1" };
    expect((await run(director, "club game", played)).text).toMatch(/^Recorded/);
  }
  await club.pass(MINUTE);
  const offers = [
    boardOffer,
    await run(dee, "arena join", { arena: "Sprint" }),
    await run(ben, "puzzle"),
    await director.click(await run(director, "club page", { title: "Our club" }), /^Turn .*on/),
    await director.click(await run(director, "director page", { event: "Oakes League" }), "Director’s page"),
  ];
  const links = [...club.guild.messages, ...offers].flatMap(({ buttons }) => buttons.map(({ url }) => url)).join(" ");
  const keys = Object.entries(LINKS).map(([name, path]) => [name, new RegExp(`/${path}/([\\w.-]+)`).exec(links)![1]]);
  const held = { at: club.clock.now(), ...Object.fromEntries(keys), ...vocabulary() };

  const folder = join(import.meta.dirname, "../fixtures/formats", LATEST_FORMAT);
  const file = join(ROOKERY_DATA, "rookery.sqlite");
  const store = (name: string, content: object) =>
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content, null, 2)}\n`);
  mkdirSync(folder, { recursive: true });
  await club.restart(0, async () => {
    // With no bot, the round's posts and the record from which its reasons are worked out stay waiting.
    const services = await openClub({ file }, held.at);
    const eventId = String((await dump(services.store)).events!.find(({ name }) => name === "Oakes Open · A")!.id);
    const actor = { clubId: club.guild.id, accountId: director.id, name: director.name, roleIds: [] };
    await pairRound(services, { ...actor, managesServer: true, managesEvents: true }, { eventId });
    store("facts", await factsOf(services));
    const empty = Object.entries(await dump(services.store)).filter(([, rows]) => rows.length === 0);
    await services.close();
    expect(empty).toEqual([]);
    writeFileSync(join(folder, "rookery.sqlite.gz"), gzipSync(readFileSync(file), { level: 9 }));
    await backUp({ file }, join(folder, "backup.jsonl.gz"));
  });
  store("held", held);
});
