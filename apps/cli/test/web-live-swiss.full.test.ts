import { expect, test } from "vitest";
import { PHONE, PROJECTOR, useBrowser } from "./browser.js";
import { MINUTE, posted } from "./events.js";
import { FOOLS_MATE, startLiveEvent } from "./live-events.js";

const open = useBrowser();
const SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"];

test("four phones play a three-round blitz Swiss on one page each, with a reconnect, while others watch", {
  timeout: 400_000,
}, async () => {
  const club = await startLiveEvent({ values: { rounds: 3 }, settings: { automatic: "1" } });
  const { players, direct, play, pass, settle } = club;
  const phones = new Map();
  for (const player of players.slice(0, 3)) phones.set(player, await open(await play(player), PHONE));
  const anna = phones.get(players[0]);
  await anna.see("Your first game opens here");
  await anna.keep("swiss-before");
  await direct("pair");
  phones.set(players[3], await open(await play(players[3], "**Round 1**"), { ...PHONE, colorScheme: "dark" }));
  const [spectator, projector] = [await open(club.page, PHONE), await open(`${club.page}/projector`, PROJECTOR)];

  /** The stronger player mates. `midway` runs after the first three plies. */
  async function playBoard({ white, black, number }, round: number, midway = async () => {}) {
    const tabs = [phones.get(white), phones.get(black)];
    for (const tab of tabs) await tab.see(`round ${round}, board ${number}`);
    const isWhiteStronger = players.indexOf(white) < players.indexOf(black);
    for (const [ply, move] of (isWhiteStronger ? SCHOLARS_MATE : FOOLS_MATE).entries()) {
      await tabs[ply % 2].see("Your move");
      if (ply === 3) await midway();
      await tabs[ply % 2].tap(move);
    }
    await tabs[Number(!isWhiteStronger)].see("You won by checkmate");
    await settle();
  }

  const [first, second] = await club.boards();
  await playBoard(first, 1, async () => {
    await anna.keep("swiss-playing");
    await spectator.page.locator(".glance .moved").first().waitFor();
    await spectator.keep("swiss-wall");
    await projector.page.locator(".glance .running").waitFor();
    await projector.keep("swiss-projector");
    await spectator.page.locator(".glance").first().tap();
    await spectator.see(`${first.black.name} to move`);
    await spectator.keep("swiss-watching");
  });
  await spectator.see("by checkmate");
  await anna.see("1 game is still being played");
  await anna.keep("swiss-won");
  await anna.page.getByRole("link", { name: "Table", exact: true }).tap();
  await anna.keep("swiss-table");
  await anna.page.locator(".glance").tap();
  await anna.see(`${second.white.name} to move`);
  await playBoard(second, 1);
  await anna.see(/Next round in (1:00|0:\d\d)/);
  await anna.keep("swiss-countdown");
  for (const [name, screen] of Object.entries({ spectator, projector })) {
    await screen.see(/Next round in (1:00|0:\d\d)/);
    await screen.keep(`swiss-countdown-${name}`);
  }

  await pass(MINUTE);
  const [top, bottom] = await club.boards();
  await playBoard(top, 2, async () => {
    // A phone that loses its network: the move is made meanwhile, and arrives once it is back.
    const { page, see, keep } = phones.get(top.black);
    await page.context().setOffline(true);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await see("Reconnecting");
    await keep("swiss-offline");
    page
      .locator("[data-move]")
      .nth(3)
      .waitFor()
      .then(() => page.context().setOffline(false));
  });
  await playBoard(bottom, 2);

  await pass(MINUTE);
  for (const board of await club.boards()) await playBoard(board, 3);
  await anna.see("no more games to play");
  await pass(MINUTE);
  for (const [index, player] of players.entries())
    await phones.get(player).see(`no. ${index + 1} of 4, with ${3 - index} point`);
  await phones.get(players[3]).keep("swiss-finished");
  await projector.page.locator("#screen .gold").waitFor();
  expect((await posted(club, "🥇")).text).toMatch(/🥇.*Anna Berg.*🥈.*Boris Cole.*🥉.*Chen Dai/s);
});
