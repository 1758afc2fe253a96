import { expect, test } from "vitest";
import { PHONE, PROJECTOR, useBrowser } from "./browser.js";
import { linkIn, startPagesClub } from "./pages.js";

const open = useBrowser();

test("a phone follows results, keeps its search, and learns that the page was turned off", async () => {
  const { event, direct } = await startPagesClub();
  const url = await event();
  await direct("pair");
  const { page, see, keep } = await open(url, PHONE);
  await page.getByRole("searchbox").fill("emile");
  await direct("result", { board: 1, result: "0-1" });
  await see("1 of 2 games finished");
  expect(await page.locator("tbody tr:visible").allTextContents()).toEqual([expect.stringContaining("Émile")]);
  await page.getByRole("searchbox").fill("");
  await see("0–1");
  await keep("pairings");

  await page.getByRole("link", { name: "Anna Berg" }).tap();
  await page.getByText("Why this pairing?").tap();
  await see("players with close ratings");
  expect(await page.getByText("closest pairing").isVisible()).toBe(false);
  await page.getByText("Show the figures").tap();
  await direct("result", { board: 2, result: "1-0" });
  await page.getByText("unfinished").waitFor({ state: "detached" });
  await see("closest pairing");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);

  await direct("page", { action: "off" });
  await see("Page not found");
});

test("a projector turns the pages of a long list, and follows results", async () => {
  const { event, direct, ada, settle } = await startPagesClub();
  const url = await event([]);
  const list = Array.from({ length: 150 }, (_, index) => `Player ${index + 1},${1000 + index}`);
  await ada.click(
    await direct("import", { file: { name: "list.csv", data: `Name,Rating\n${list.join("\n")}` } }),
    "Save",
  );
  await settle();
  await direct("pair");
  const { page, see, keep } = await open(`${url}/projector`, PROJECTOR);
  await see("Page 1 of 3");
  for (const number of [2, 3]) {
    await page.keyboard.press("Space");
    await see(`Page ${number} of 3`);
  }
  const box = (await page.locator("li").last().boundingBox())!;
  expect([box.x >= 0, box.x + box.width <= 1920, box.y + box.height <= 1080]).toEqual([true, true, true]);
  await keep("projector");
  await direct("result", { board: 75, result: "1-0" });
  await see("1 of 75 games finished");
});

test("an event's game is played to mate by dragging, and can be stepped through", async () => {
  const { event, direct, ada, ben, guild, settle } = await startPagesClub();
  const url = await event([], { venue: "discord", rounds: 1 });
  for (const member of [ada, ben]) await member.command("event join");
  await direct("pair");
  const links = [];
  for (const member of [ada, ben]) links.push(linkIn(await member.command("game web"), "Open the board"));
  const [white, black] = [
    await open(links.find((link) => link.includes(".white."))!),
    await open(links.find((link) => link.includes(".black."))!),
  ];
  const watcher = await open(url);
  await watcher.page.getByRole("link", { name: "Watch" }).click();

  await white.drag("e2e5");
  for (const [ply, move] of ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"].entries()) {
    const mover = ply % 2 === 0 ? white : black;
    await mover.see("Your move");
    await mover.drag(move);
  }
  await white.see("You won by checkmate");
  await black.see("You lost by checkmate");
  await black.square("e8", ".check").waitFor();
  await black.keep("mate");
  await settle();
  expect(guild.threads.flatMap(({ messages }) => messages.map(({ text }) => text)).join()).toContain(
    "wins by checkmate",
  );

  await watcher.see("1–0");
  await watcher.page.keyboard.press("ArrowLeft");
  expect(await watcher.square("h5").getAttribute("aria-label")).toBe("h5, white queen");
  await watcher.page.getByRole("button", { name: "e4", exact: true }).click();
  expect(await watcher.square("e7").getAttribute("aria-label")).toBe("e7, black pawn");
  await watcher.keep("game");
});

test("a phone taps, drags, promotes and resigns, and finds the server again after a restart", async () => {
  const club = await startPagesClub();
  const game = await club.memberGame();
  await game.play([club.ada, club.ben], "e4 d5 exd5 c6 dxc6 Nf6");
  const url = await club.boardLink(club.ada, game);
  const { page, square, see, tap, keep } = await open(url, { ...PHONE, colorScheme: "dark" });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  await square("c6", ".movable").press("Enter");
  await keep("selected");
  await square("b7", ".target").press("Enter");
  await see("Waiting for your opponent");

  await club.restart(0, () => see("Reconnecting"));
  await game.play([club.ben], "e6");
  await see("Your move");
  await tap("b7a8");
  await keep("promotion");
  await press("Cancel");
  const finger = await page.context().newCDPSession(page);
  const [from, to] = [await square("b7", ".movable").boundingBox(), await square("c8").boundingBox()];
  // Timed as a flick, however busy the machine is.
  const begunAt = Date.now() / 1000;
  for (const [type, box, seconds] of [
    ["touchStart", from, 0],
    ["touchMove", to, 0.02],
    ["touchEnd", null, 0.025],
  ] as const) {
    const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: begunAt + seconds });
  }
  await press("Knight");
  await see("bxc8=N");
  await see("Waiting for your opponent");
  await press("Resign");
  await press("Yes, resign");
  await see("You lost by resignation");
  await club.settle();
  expect(game.board().text).toContain("bxc8=N");
});
