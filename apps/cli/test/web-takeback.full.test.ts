import { expect, test } from "vitest";
import { PHONE, useBrowser } from "./browser.js";
import { startPagesClub } from "./pages.js";

const open = useBrowser();

test("a double tap on Take back undoes one move, though the page has changed between the taps", async () => {
  const club = await startPagesClub();
  const game = await club.engineGame();
  await game.play([club.ada], "Nf3 Ng1");
  const { page, see, keep } = await open(await club.boardLink(club.ada, game), PHONE);
  const takeBack = page.getByRole("button", { name: "Take back" });
  await takeBack.tap();
  await page.getByRole("button", { name: "Ng1" }).waitFor({ state: "detached" });
  await club.pass(400);
  // The page drops a repeated tap itself. A fresh one knows of none, which leaves it to the club.
  await page.reload();
  await takeBack.tap();
  await see("One move was taken back");
  await see("Zukertort Opening");
  await keep("taken-back");
  expect(await page.locator("[data-move]").count()).toBe(2);
});
