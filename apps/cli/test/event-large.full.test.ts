import { expect, test } from "vitest";
import { exported, posted } from "./events.js";
import { startClub } from "./harness.js";

const PLAYERS = 500;
/** As long as a nickname can be, and twice that once escaped. */
const nameOf = (index: number) => `${"*_".repeat(14)}${String(index).padStart(4, "0")}`;

test("an event of 500 stays within Discord's limits", { timeout: 300_000 }, async () => {
  const edits: string[] = [];
  const club = await startClub({
    members: Array.from({ length: PLAYERS }, (_, index) => nameOf(index)),
    onRequest: ({ method, path }) => void (method === "PATCH" && path.startsWith("/channels") && edits.push(path)),
  });
  const { members } = club.guild;
  const [ada] = members;
  const last = members.at(-1)!;
  await ada.command("director create", { name: "Big Open", rounds: 3 });
  const post = await posted(club, "Sign-up is open");
  for (let first = 0; first < PLAYERS; first += 25) {
    await Promise.all(members.slice(first, first + 25).map((member) => member.click(post, "Join")));
  }
  expect((await posted(club, "500 players")).text).toMatch(/…and \d+ more/);
  expect(edits.length).toBeLessThan(PLAYERS / 5);

  await ada.command("director pair");
  const round = await posted(club, "Boards 1–20 of 250");
  const pinged = club.guild.messages
    .filter(({ text }) => /is paired|the pairings are out/.test(text))
    .flatMap((message) => message.pinged);
  expect(pinged.toSorted()).toEqual(members.map(({ id }) => id).toSorted());
  const found = await last.click(round, "All boards");
  const [, board] = /`(\d+)` .*0499.* ◀/.exec(found.text)!;
  expect(found.text).toContain(`Page ${Math.ceil(Number(board) / 20)} of 13`);
  expect((await last.click(await last.command("event pairings"), "Next")).text).toMatch(
    /\n`21` .*\n`40` .*Page 2 of 13/s,
  );
  expect((await last.click(found, "As a file")).files[0].text.match(/against/g)).toHaveLength(PLAYERS);
  expect((await last.click(await last.command("event pairings", { order: "name" }), "Find me")).text).toContain(
    `0499: board ${board},`,
  );

  const question = await ada.command("director finish");
  expect(question.text).toContain("and 245 more have no result");
  await ada.click(question, "Score as draws and finish");
  const final = await posted(club, "Final standings");
  expect(final.text).toContain("…and 480 more");
  const standings = await last.click(await last.command("event standings"), "Find me");
  expect(standings.text).toMatch(/0499 .* ◀.*Page 25 of 25/s);
  expect((await last.click(standings, "As a file")).files[0].text.trim().split("\n")).toHaveLength(PLAYERS + 1);
  expect((await exported(ada)).players).toHaveLength(PLAYERS);
  for (const name of ["director log", "director desk", "event list"]) await ada.command(name);
});
