import { expect, test } from "vitest";
import { type Member, posted, roundOf, tap } from "./events.js";
import { startClub } from "./harness.js";
import { linkIn, startPagesClub } from "./pages.js";
import { follow } from "./sockets.js";

const BY_TWENTY = /Ratings: .+ \*\*1480\*\*\? \(−20\) · .+ \*\*1520\*\*\? \(\+20\)/;

async function foolsMate(club: Awaited<ReturnType<typeof startClub>>, white: Member, black: Member) {
  await club.settle();
  for (const [index, move] of ["f3", "e5", "g4", "Qh4"].entries())
    await (index % 2 ? black : white).command("move", { move });
  return (await posted(club, /Qh4#.*0–1/s)).text;
}

test.each([true, false])("the end of a challenge shows the change only if it is rated: %s", async (rated) => {
  const club = await startClub();
  const [white, black] = club.guild.members;
  await white.command("challenge", { member: black, color: "white", rated });
  await black.command("game accept");
  expect(BY_TWENTY.test(await foolsMate(club, white, black))).toBe(rated);
});

test.each(["discord", "board"])("so does an event's game at the venue %s", async (venue) => {
  const club = await startClub();
  await club.guild.member(0).command("director create", { name: "Match", rounds: 1, venue });
  for (const member of club.guild.members.slice(0, 2)) await member.command("event join");
  await club.guild.member(0).command("director pair");
  const [{ white, black }] = (await roundOf(club)).boards;
  expect(venue === "board" ? (await tap(white, "I lost")).text : await foolsMate(club, white, black)).toMatch(
    BY_TWENTY,
  );
});

test("the web board tells each player their own change, on the list of the game's clock", async () => {
  const { ada, ben, settle } = await startPagesClub();
  await ada.command("challenge", { member: ben, time: "3+2", color: "white", rated: true });
  const link = linkIn(await ben.command("game accept"), "Open the board");
  await settle();
  for (const [index, move] of ["f3", "e5", "g4", "Qh4"].entries())
    await (index % 2 ? ben : ada).command("move", { move });
  expect((await follow(link)).first.details.rating).toBe("Your blitz rating is now 1520? (+20).");
});
