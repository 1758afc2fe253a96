import { expect, test } from "vitest";
import { DAY } from "./events.js";
import { startGamesClub } from "./games.js";
import { clubWithMissedMate } from "./puzzles.js";

test("a member mends their own mistake by menu, by typing and through the web board's link", async () => {
  const { ada, ben } = await clubWithMissedMate();
  const asked = await ada.command("puzzle", { kind: "mistake" });
  expect(asked).toMatchObject({ private: true, labels: ["Type move", "Hint", "Solution", "Web board"] });
  expect(asked.text).toMatch(
    /White to move\*\*\nAfter Bxd1, find the best move.\nFrom Ada.* – Ben.*, move 6. You missed it/,
  );
  const wrong = await ada.click(await ada.select(asked, "Knight c3"), "×d1");
  expect(wrong.text).toMatch(/Nxd1 is not it.*Puzzle rating \d+ \(-\d+\)/s);
  expect((await ada.click(wrong, "Hint")).text).toContain("Hint: move the bishop on c4.");
  const right = await ada.submit(await ada.click(wrong.message!.current(), "Type move"), { Move: "bxf7" });
  expect(right.text).toContain("**Bxf7+ is right**\nThe reply is Ke7.");
  const shown = await ada.click(right, "Solution");
  expect(shown.text).toMatch(/6\\\. Bxf7\+ Ke7 7\. Nd5\\#\nBxf7\+ forces mate in 2\.\nDifficulty \d+: mate in 2/);

  const url = (await ada.click(shown, "My mistakes (1)")).buttons.find(({ url }) => url)!.url!;
  const page = await (await fetch(url)).text();
  expect(page).toContain("White to move");
  expect(page).not.toContain("Bxf7");
  const tap = (body: object) => fetch(url, { method: "POST", body: JSON.stringify({ action: "move", ...body }) });
  expect((await tap({ plies: 0, move: "c4c8" })).status).toBe(409);
  expect((await tap({ plies: "first" })).status).toBe(400);
  for (const _twice of [1, 2]) expect(await (await tap({ plies: 0, move: "c4f7" })).json()).toMatchObject({ plies: 2 });
  expect(await (await tap({ plies: 2, move: "c3d5" })).json()).toMatchObject({ mood: "solved", allowed: [] });
  expect((await ada.command("puzzle", { kind: "mistake" })).text).toContain("You have solved all");

  const bens = (await ben.command("puzzle")).buttons.find(({ url }) => url)!.url!;
  expect((await fetch(new URL(url.split("/").at(-1)!, bens))).status, "another member's attempt").toBe(403);
});

test("the daily puzzle is posted once a day across restarts, with yesterday's solvers as text", async () => {
  const club = await startGamesClub({ start: "2030-03-04T12:00:00Z" });
  const { ada, guild } = club;
  const [channel, odd] = [guild.channel("events"), guild.members.at(-1)!];
  const posts = () => channel.messages.filter(({ text }) => text.includes("Daily puzzle"));
  channel.deny("AttachFiles");
  await expect.poll(async () => (await ada.command("club puzzle", { channel })).text).toContain("Attach Files");
  channel.allow("AttachFiles");
  await expect.poll(async () => (await ada.command("club puzzle", { channel })).text).toContain("every day at 9:00");
  await club.settle();

  const { db } = club.application.services.store;
  const daily = db.selectFrom("daily_puzzles").innerJoin("puzzles", "puzzles.id", "puzzle_id");
  const { solution } = await daily.select("solution").executeTakeFirstOrThrow();
  let shown = await odd.click(posts()[0]!, "Solve it");
  for (const move of solution.split(" ").filter((_move, ply) => ply % 2 === 0))
    shown = await odd.submit(await odd.click(shown, "Type move"), { Move: move });
  expect(shown).toMatchObject({ private: true, text: expect.stringMatching(/Solved!.*\(\+\d+\) · Streak 1/s) });

  for (const downtime of [0, DAY, 0]) {
    await club.restart(downtime);
    await club.settle();
  }
  const publicPosts = posts().filter((post) => !post.private);
  expect(publicPosts.map(({ pinged }) => pinged)).toEqual([[], []]);
  expect(publicPosts[1]!.text).toContain("Yesterday's puzzle was solved by @\u200beveryone \\*\\*x\\*\\*.");
});
