import { everything } from "@rookery/bot/features";
import { expect, test } from "vitest";
import { ACTIONS, COMMANDS } from "./authority-table.js";
import type { Member } from "./events.js";
import { startClub } from "./harness.js";

// authority.full.test.ts holds the bot to each rule.
test("every command and action has a rule", () => {
  expect(Object.keys(COMMANDS).sort()).toEqual(everything.commands.map(({ name }) => name).sort());
  expect(Object.keys(ACTIONS).sort()).toEqual(everything.actions.map(({ id }) => id.action).sort());
});

test("a pairing's reason tells only the directors who is kept apart", async () => {
  const { guild } = await startClub();
  const [ada, ben, cy] = guild.members;
  await ada.command("director create");
  await ada.command("director add", { name: ben.name, member: ben, rating: 2000 });
  for (const [index, name] of ["Twin", "Third", "Fourth"].entries())
    await ada.command("director add", { name, rating: 1990 - 500 * index });
  for (const other of ["Twin", "Third", "Fourth"])
    await ada.command("director apart", { player: ben.name, other, strength: "soft" });
  await ada.command("director pair");
  const why = (member: Member) => member.command("event why", { player: ben.name });
  const directors = await why(ada);
  expect((await ada.click(directors, "Show the figures")).text).toMatch(/keep.*apart/);
  expect((await why(ben)).text).toContain("You have White against Twin in round 1.");
  for (const member of [ben, cy]) {
    expect((await why(member)).text).not.toMatch(/apart|director/);
    await expect(async () => member.click(await why(member), "Show the figures")).rejects.toThrow();
  }
});
