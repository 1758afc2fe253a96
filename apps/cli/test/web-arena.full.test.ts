import { test } from "vitest";
import { BETWEEN_GAMES, SCHOLARS_MATE, startArenaClub } from "./arenas.js";
import { PHONE, useBrowser } from "./browser.js";
import { MINUTE } from "./events.js";
import { FOOLS_MATE } from "./live-events.js";
import { linkIn } from "./pages.js";

const open = useBrowser();

test("two phones play an arena on one page each, with a streak and a pause, while a third watches", {
  timeout: 300_000,
}, async () => {
  const club = await startArenaClub(["Anna Berg", "Boris Cole", "Maximiliane Wolfeschlegelsteinhausen-Bergerdorff"]);
  const { director, players, run, post, join, pass, settle } = club;
  await run(director, "arena create", { name: "Friday Arena", minutes: 10, start: "in 5 minutes" });
  const anna = await open(await join(players[0]), PHONE);
  const boris = await open(await join(players[1]), { ...PHONE, colorScheme: "dark" });
  const spectator = await open(linkIn(await post(), "Live page"), PHONE);
  await anna.see(/It starts in [45]:\d\d/);
  await anna.keep("arena-before");
  await spectator.keep("arena-page-before");
  await pass(5 * MINUTE);

  /** Anna mates. She has Black first, as the higher placed. */
  async function play(number: number, midway = async () => {}) {
    const isWhite = number % 2 === 0;
    const phones = isWhite ? [anna, boris] : [boris, anna];
    for (const phone of phones) await phone.see(`game ${number}`);
    for (const [ply, move] of (isWhite ? SCHOLARS_MATE : FOOLS_MATE).entries()) {
      await phones[ply % 2].see("Your move");
      if (ply === 3) await midway();
      await phones[ply % 2].tap(move);
    }
    await anna.see("You won by checkmate");
    await settle();
  }

  await play(1);
  await pass(BETWEEN_GAMES);
  await play(2);
  await anna.see("×2 You are no. 1 of 2, with 4 points");
  await anna.keep("arena-won");
  await pass(BETWEEN_GAMES);
  await play(3, async () => {
    await join(players[2]);
    await anna.keep("arena-playing");
    await spectator.page.locator(".glance .moved").first().waitFor();
    await spectator.see(/ends in \d+:\d\d/);
    await spectator.see("Maximiliane");
    await spectator.keep("arena-page");
    await run(players[2], "arena pause");
  });
  await boris.page.getByRole("button", { name: "Pause" }).tap();
  await boris.see("You are not being paired");
  await boris.keep("arena-paused");
  await boris.page.getByText("All games and the full table").scrollIntoViewIfNeeded();
  await boris.keep("arena-table");

  await pass(10 * MINUTE);
  await anna.see("no. 1 of 3, with 8 points");
  await spectator.see("Finished");
  await spectator.keep("arena-page-finished");
  await spectator.page.getByRole("link", { name: "Game 3 against Boris Cole: won, 4 points" }).tap();
  await spectator.see("by checkmate");
  await spectator.keep("arena-game");
});
