import { test } from "vitest";
import { PHONE, useBrowser } from "./browser.js";
import { type Member, posted } from "./events.js";
import { startClub, type TestClub } from "./harness.js";
import { startLiveEvent } from "./live-events.js";
import { linkIn } from "./pages.js";

// The pictures of the README and the manual. To take them again, run this file with SCREENSHOTS=docs/pictures, on a
// computer with a color emoji font. Each test fails if its screen lacks what the picture is meant to show.

const open = useBrowser();

const SCREEN = { ...PHONE, viewport: { width: 390, height: 680 }, colorScheme: "dark" };

/** The end of a channel on a member's phone, without the sandbox's own bars. */
async function keepChat(club: TestClub, member: Member, name: string, words: string, channel = club.guild.channel()) {
  await club.settle();
  const { page, see, keep } = await open(`${club.sandbox.url}#member=${member.id}&channel=${channel.id}`, SCREEN);
  await see(words);
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  await page.evaluate(() => {
    for (const bar of document.querySelectorAll("header, #dock, #intro")) bar.style.display = "none";
    document.querySelector("article:last-child").scrollIntoView(false);
  });
  await keep(name);
}

/** An event that the first eight members have entered. */
async function startEvent(command: string, options: object) {
  const club = await startClub({ links: true });
  const players = club.guild.members.slice(0, 8);
  const [director] = players;
  await director.dismiss((await director.command(command, options)).message);
  for (const [index, member] of players.entries()) {
    await director.command("director add", { name: member.name, member, rating: 1900 - 85 * index });
  }
  return { club, director, member: players[1] };
}

test("a Swiss, as a member and its director see it", async () => {
  const { club, director, member } = await startEvent("director create", { name: "Spring Swiss" });
  await director.command("director pair");
  await member.click(await posted(club, "Round 1 of 5"), "My game");
  await keepChat(club, member, "my-game", "I won");

  await director.command("director result", { board: 1, result: "1-0" });
  await director.command("director result", { board: 3, result: "1/2" });
  const link = linkIn(
    await director.click(await director.command("director page"), "Director’s page"),
    "Open the page",
  );
  const results = await open(link, SCREEN);
  await results.see("2 of 4 results in");
  await results.keep("director-page");

  const channel = club.guild.channel("staff");
  await director.in(channel).command("director desk");
  await director.click(await director.in(channel).command("director desk"), "Enter results");
  await keepChat(club, director, "desk", "Tap the winner", channel);
});

test("a game against the bot", async () => {
  const club = await startClub({ links: true });
  const member = club.guild.member(1);
  await member.command("play", { level: 3, color: "white" });
  const thread = await club.guild.waitForThread();
  for (const move of ["e4", "Nf3"]) {
    await club.settle();
    await member.dismiss((await member.in(thread).command("move", { move })).message);
  }
  await keepChat(club, member, "game", "2. Nf3", thread);
});

test("a live board", async () => {
  const club = await startLiveEvent();
  await club.direct("pair");
  const [{ white, black }] = await club.boards();
  const phones = [];
  for (const player of [white, black]) phones.push(await open(await club.play(player, "**Round 1**"), SCREEN));
  for (const [ply, move] of ["e2e4", "e7e5", "g1f3", "b8c6"].entries()) {
    await phones[ply % 2].see("Your move");
    await phones[ply % 2].tap(move);
  }
  await phones[0].see("Your move");
  await phones[0].square("f1", ".movable").tap();
  await phones[0].square("b5", ".target").waitFor();
  await phones[0].keep("live-board");
});

test("a cup's bracket", async () => {
  const { club, director } = await startEvent("cup create", { name: "Winter Cup" });
  await director.command("director pair");
  for (const board of [1, 2, 3, 4, 5]) await director.command("director result", { board, result: "1-0" });
  await club.settle();
  const { see, keep } = await open(`${linkIn(await director.command("event page"), "Live page")}/bracket`, SCREEN);
  await see("Semi-finals");
  await keep("bracket");
});
