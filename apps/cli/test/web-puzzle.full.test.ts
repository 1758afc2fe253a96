import { expect, test } from "vitest";
import { PHONE, useBrowser } from "./browser.js";
import { clubWithMissedMate } from "./puzzles.js";

const open = useBrowser();

test("a puzzle is solved on a phone's web board, which goes on to the next", async () => {
  const { ada } = await clubWithMissedMate();
  const { buttons } = await ada.command("puzzle", { kind: "mistake" });
  const { page, see, tap, drag, square, keep } = await open(buttons.find(({ url }) => url)!.url!, PHONE);
  await see("After Bxd1, find the best move.");
  await keep("puzzle-start");
  await tap("c3d1");
  await see("Nxd1 is not it");
  await page.getByRole("button", { name: "Hint" }).tap();
  await square("c4", ".hinted").waitFor();
  await keep("puzzle-wrong");
  await drag("c4f7");
  await see("The reply is Ke7.");
  await page.reload();
  await tap("c3d5");
  await see("Bxf7+ forces mate in 2.");
  await keep("puzzle-over");
  const solvedUrl = page.url();
  await page.getByRole("button", { name: "Next puzzle" }).tap();
  await see(/^(White|Black) to move$/);
  expect(page.url()).not.toBe(solvedUrl);
  await keep("puzzle-next");
});
