import { expect, test } from "vitest";
import { PHONE, SIDEWAYS, useBrowser } from "./browser.js";
import { MINUTE } from "./games.js";
import { startPagesClub } from "./pages.js";

const open = useBrowser();

type Tab = Awaited<ReturnType<typeof open>>;

const button = ({ page }: Tab, name: string) => page.getByRole("button", { name, exact: true });

/** Stamped 400 ms apart, however busy the machine is. `between` waits for what the first tap brings. */
async function doubleTap({ page }: Tab, x: number, y: number, between: () => Promise<unknown>) {
  const finger = await page.context().newCDPSession(page);
  const begunAt = Date.now() / 1000;
  for (const timestamp of [begunAt, begunAt + 0.4]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    if (timestamp === begunAt) await between();
  }
}

test.each([
  ["upright", PHONE],
  ["sideways", SIDEWAYS],
])("on a phone held %s, Black's board is in sight and nothing moves, whatever happens", async (held, device) => {
  const club = await startPagesClub();
  const { ada, ben } = club;
  const game = await club.memberGame();
  await game.play([ada, ben], "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3");
  const tab = await open(await club.boardLink(ben, game), device);
  const { page, see, keep } = tab;
  const places = () =>
    page
      .locator("#board, .steps button, .controls button:visible, .moves")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await tab.square("e8", ".movable").waitFor();
  const before = await places();
  await keep(`${held}-start`);

  await game.command(ada, "game draw");
  await see("offered a draw");
  await keep(`${held}-offer`);
  expect(await places()).toEqual(before);
  for (const { top, bottom } of before.slice(0, -1)) {
    expect([top >= 0, bottom <= device.viewport.height]).toEqual([true, true]);
  }

  await button(tab, "Answer").tap();
  await keep(`${held}-answer`);
  await button(tab, "Decline").press("Enter");
  await button(tab, "Answer").waitFor({ state: "detached" });
  expect(await places()).toEqual(before);

  await game.play([ben], "O-O");
  await see("Waiting for your opponent");
  expect(await places()).toEqual(before);
  await club.restart(0, async () => {
    await see("Reconnecting");
    await button(tab, "Take back").tap();
    await see("There is no connection");
    await keep(`${held}-message`);
    expect(await places()).toEqual(before);
  });
  await game.play([ada, ben], "d4 Nh5 dxe5 Kh8 Bc2 Bd7 e6 Rg8 Ng5 Qe8 Qxh5 a5 Qxh7#");
  await see("You lost by checkmate");
  await keep(`${held}-over`);
  // Rematch has taken the place of Take back, Offer a draw and Resign.
  expect((await places()).toSpliced(1, 1)).toEqual(before.toSpliced(1, 3));
});

test("neither one tap nor a double tap draws, resigns or promotes", async () => {
  const club = await startPagesClub();
  const game = await club.memberGame();
  await game.play([club.ada, club.ben], "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6");
  const tab = await open(await club.boardLink(club.ada, game), PHONE);
  const { page, see } = tab;
  const sent: unknown[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)).type)),
  );
  await page.reload();
  const actions = () => sent.filter((type) => type !== "ping" && type !== "follow");

  /** The worst case: on this screen, the dialog's last button comes to lie right under the finger. */
  async function tapTwice(target: ReturnType<typeof button>) {
    const box = (await target.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await doubleTap(tab, x, y, () =>
      page.locator("dialog[open] div button:last-child").evaluate(
        (last, [x, y]) => {
          const { left, top } = last.getBoundingClientRect();
          last.closest("dialog")!.style.translate = `${x! - left - 20}px ${y! - top - 20}px`;
        },
        [x, y],
      ),
    );
    expect(await page.locator("dialog[open]").count()).toBe(1);
    await page.keyboard.press("Escape");
  }

  await tab.square("b7", ".movable").tap();
  await tapTwice(tab.square("a8"));
  await tapTwice(button(tab, "Offer a draw"));
  await tapTwice(button(tab, "Resign"));
  await game.command(club.ben, "game draw");
  await tapTwice(button(tab, "Answer"));
  expect(actions()).toEqual([]);

  await button(tab, "Answer").press("Enter");
  await button(tab, "Accept").press("Enter");
  await see("Draw by agreement");
  expect(actions()).toEqual(["accept"]);
});

test("the countdown goes by the server's time, whatever the phone's clock says", async () => {
  const club = await startPagesClub();
  const game = await club.memberGame({ time: "15m" });
  await game.play([club.ada, club.ben], "e4 e5");
  await club.pass(8 * MINUTE);
  const { page } = await open(await club.boardLink(club.ada, game), PHONE);
  const shown = () => page.locator(".white time").textContent();
  await expect.poll(shown, { timeout: 20_000 }).toMatch(/^(7:00|6:[345]\d)$/);

  await page.clock.setSystemTime(0);
  await club.pass(2 * MINUTE);
  // As when a phone wakes, whose timers stood still.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(shown, { timeout: 20_000 }).toMatch(/^(5:00|4:[345]\d)$/);
});
