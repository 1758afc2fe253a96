import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { backUp } from "@rookery/club/backup";
import { LATEST_FORMAT } from "@rookery/club/formats";
import { expect, test } from "vitest";
import { MINUTE } from "../games.js";
import { startClub, temporaryFolder } from "../harness.js";
import { populate } from "../populated.js";
import { MISSED_MATE } from "../puzzles.js";
import { factsOf } from "./facts.js";
import { vocabulary } from "./vocabulary.js";

// Run by `npm run fixture`, and by no suite. The folder of a released format is never made again.
test("store a populated club in the latest format", async () => {
  const ROOKERY_DATA = temporaryFolder();
  const club = await startClub({ links: true, env: { ROOKERY_DATA } });
  const { dee, eve, fay, director, run, boardOffer } = await populate(club);
  await run(fay, "link", { username: "FayOakes" });
  await run(director, "club page", { title: "Our club" });
  await run(director, "director add", { name: "Gone Away", rating: 1500, event: "Oakes Spring" });
  await director.click(await run(director, "privacy erase", { player: "Gone Away" }), "Erase for good");
  await run(dee, "challenge", { member: eve, color: "white", rated: false });
  const room = club.guild.channel(/<#(\d+)>/.exec((await run(eve, "game accept")).text)![1]);
  for (const [ply, move] of MISSED_MATE.split(" ").entries())
    await run((ply % 2 ? eve : dee).in(room), "move", { move });
  await run(dee.in(room), "game resign");
  await club.pass(MINUTE);
  const playerOffer = await run(dee, "arena join", { arena: "Sprint" });
  const facts = await factsOf(club.application.services);
  // A pairing's record lasts only until its reasons are worked out, and a checkpoint takes hundreds of games.
  const empty = Object.entries(facts.counts).flatMap(([table, count]) => (count === 0 ? table : []));
  expect(empty.sort()).toEqual(["event_pairings", "rating_checkpoints"]);

  const links = [...club.guild.messages, boardOffer, playerOffer]
    .flatMap(({ buttons }) => buttons.map(({ url }) => url))
    .join(" ");
  const [boardLink, playerLink, pageAddress] = [/\/b\/(\S+)/, /\/p\/(\S+)/, /\/e\/(\w+)/].map(
    (path) => path.exec(links)![1],
  );
  const held = { at: club.clock.now(), boardLink, playerLink, pageAddress, ...vocabulary() };

  const folder = join(import.meta.dirname, "../fixtures/formats", LATEST_FORMAT);
  const file = join(ROOKERY_DATA, "rookery.sqlite");
  mkdirSync(folder, { recursive: true });
  await club.restart(0, async () => {
    writeFileSync(join(folder, "rookery.sqlite.gz"), gzipSync(readFileSync(file), { level: 9 }));
    await backUp({ file }, join(folder, "backup.jsonl.gz"));
  });
  for (const [name, content] of Object.entries({ facts, held }))
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content, null, 2)}\n`);
});
