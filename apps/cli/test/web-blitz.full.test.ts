import { expect, test } from "vitest";
import { PHONE, SIDEWAYS, useBrowser } from "./browser.js";
import { linkIn, startPagesClub } from "./pages.js";

const open = useBrowser();

test("two phones play blitz with taps, drags, premoves, a promotion and a reconnect, and then a rematch", async () => {
  const club = await startPagesClub();
  const { ada, ben } = club;
  const asked = await ada.command("challenge", { member: ben, time: "1+0", color: "white", rated: true });
  const white = await open(linkIn(asked, "Open the board"), PHONE);
  await white.see("once it is accepted");
  await white.keep("blitz-offered");
  const accepted = await ben.command("game accept");
  await white.see("Time for the first move");
  await white.page.getByRole("img", { name: "not at the board" }).waitFor();
  await white.keep("blitz-start");
  const black = await open(linkIn(accepted, "Open the board"), { ...SIDEWAYS, colorScheme: "dark" });
  await white.page.getByRole("img", { name: "at the board", exact: true }).waitFor();
  // The corner square shows its rank at the top, and its file at the foot.
  const [corner, file] = [white.square("a1"), white.square("a1", ' [data-file="a"]')];
  expect(await corner.evaluate((square) => getComputedStyle(square, "::before").content)).toBe('"1"');
  expect(await file.evaluate((label) => getComputedStyle(label, "::before").content)).toBe('"a"');
  const moves = (tab: typeof white) => tab.page.locator("[data-move]").allTextContents();
  const agreeOn = async (line: string) => {
    for (const tab of [white, black]) await expect.poll(() => moves(tab), { timeout: 20_000 }).toEqual(line.split(" "));
  };

  await black.tap("d7d5");
  await white.tap("e2e4");
  await agreeOn("e4 d5");
  // The first premove cannot be played once White has taken. The second, a recapture, is called off by a tap.
  await black.drag("d5d4");
  await black.square("d4", ".premove").waitFor();
  await white.drag("e4d5");
  await black.see("Your move");
  expect(await black.page.locator(".premove").count()).toBe(0);
  await black.tap("c7c6");
  await black.tap("b8c6");
  await black.keep("blitz-premove");
  await agreeOn("e4 d5 exd5 c6");
  await black.square("h4").tap();
  await white.tap("d5c6");
  await black.see("Your move");
  await black.tap("g8f6");
  await agreeOn("e4 d5 exd5 c6 dxc6 Nf6");

  await club.pass(52_000);
  await club.restart(90_000, async () => {
    await white.see("Reconnecting");
    await white.tap("c6b7");
    expect(await white.square("b7").getAttribute("aria-label")).toBe("b7, white pawn");
    await white.see("Your move is sent as soon as it is back");
    await white.keep("blitz-offline");
  });
  await agreeOn("e4 d5 exd5 c6 dxc6 Nf6 cxb7");
  await black.see("The clocks go on in");
  expect(await white.page.locator(".bulletin h1").textContent()).not.toBe("No connection");
  await black.keep("blitz-back");
  for (const tab of [white, black]) expect(await tab.page.locator(".white time").textContent()).toBe("0:08.0");

  await white.tap("b7a8");
  await white.keep("blitz-promotion");
  await white.page.getByRole("button", { name: "Knight", exact: true }).press("Enter");
  await black.tap("e7e6");
  await agreeOn("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N");
  expect(await black.page.locator("#spoken").textContent()).toContain("played bxa8=N.");
  // Three pawns and a rook taken, and a pawn that has become a knight.
  expect(await white.page.locator(".white .material").textContent()).toBe("+10");
  await black.page.getByRole("button", { name: "Sound" }).tap();
  await black.page.reload();
  await black.page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  await black.tap("f8c5");
  await white.see("Your move");
  await white.square("g1").tap();
  await white.keep("blitz-low");

  // Eight seconds, and all of the allowance for lag.
  await club.pass(9500);
  await white.see("You lost on time");
  await white.page.getByRole("button", { name: "Rematch" }).press("Enter");
  await black.see("offers a rematch");
  await white.keep("blitz-over");
  await black.keep("blitz-rematch");
  await black.page.getByRole("button", { name: "Rematch" }).press("Enter");
  await black.see("Your move");
  await black.tap("c2c4");
  await white.page.waitForURL(/\.black\./);
  await white.page.reload();
  await agreeOn("c4");
  await club.settle();
});
