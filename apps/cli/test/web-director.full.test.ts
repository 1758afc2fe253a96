import { expect, test } from "vitest";
import { PHONE, useBrowser } from "./browser.js";
import { roundOf } from "./events.js";
import { linkIn, startPagesClub } from "./pages.js";

const open = useBrowser();

const GIVEN = ["Anna", "Boris", "Chen", "Maximiliane", "Émile", "Oluwaseun"];
const FAMILY = [
  "Berg",
  "Cole",
  "Dai",
  "Eze",
  "Faure",
  "Gupta",
  "Hernández-Villanueva",
  "Ito",
  "Jónsdóttir",
  "Kowalczyk",
];

test("30 boards take 30 taps, and nothing moves under a finger", { timeout: 120_000 }, async () => {
  const club = await startPagesClub();
  const { ada, direct } = club;
  await direct("create", { name: "County Junior Championship" });
  const names = FAMILY.flatMap((family) => GIVEN.map((given) => `${given} ${family}`));
  const data = ["Name,Rating", ...names.map((name, index) => `${name},${2100 - 10 * index}`)].join("\n");
  await ada.click(await direct("import", { file: { name: "list.csv", data } }), "Save");
  await direct("pair");
  const link = linkIn(await ada.click(await direct("page"), "Director’s page"), "Open the page");
  const { page, see, keep } = await open(link, PHONE);
  await see("Live");
  const rows = page.locator("[data-row]");
  const places = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("main button")].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round).join();
      }),
    );
  const before = await places();

  for (let board = 0; board < 30; board++)
    await rows
      .nth(board)
      .locator("button")
      .nth(board % 3)
      .tap();
  await see("30 of 30 results in");
  const expected = Array.from({ length: 30 }, (_, board) => ["win loss", "draw draw", "loss win"][board % 3]);
  expect((await roundOf(club)).boards.map(({ result }) => result)).toEqual(expected);

  await rows.nth(1).locator("select").selectOption("-+");
  await rows.nth(2).locator("select").selectOption("*");
  await see("29 of 30 results in");
  await keep("director-results");
  await page.context().setOffline(true);
  await rows.nth(2).locator("button").first().tap();
  await see("That may not have arrived");
  expect(await rows.nth(2).locator('[aria-pressed="true"]').count()).toBe(0);
  await keep("director-offline");
  await page.context().setOffline(false);
  await rows.nth(2).locator("button").first().dblclick();
  await see("30 of 30 results in");
  expect((await roundOf(club)).boards.slice(1, 3).map(({ result }) => result)).toEqual([
    "forfeit-loss forfeit-win",
    "win loss",
  ]);

  // The next round waits to be asked for.
  await direct("pair");
  await see("Show what’s new");
  expect(await places()).toEqual(before);
  await keep("director-next-round");
  await page.getByText("Show what’s new").tap();
  await see("0 of 30 results in");

  await page.getByRole("link", { name: "Register" }).tap();
  await see("60 of 60 here");
  await page.getByRole("button", { name: "Anna Cole is away" }).tap();
  await see("59 of 60 here");
  await keep("director-register");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByText("Mark everybody away").tap();
  await page.getByText("0 of 60 here", { exact: true }).waitFor();
});

test("an open page gains each section's boards as it is paired, and keeps those that it shows in place", async () => {
  const club = await startPagesClub();
  const { ada, direct } = club;
  await direct("create", { name: "County" });
  const players = GIVEN.map((given, index) => `${given} Berg,${2000 - 200 * index},${index < 4 ? "Open" : "U1400"}`);
  const data = ["Name,Rating,Section", ...players].join("\n");
  await ada.click(await direct("import", { file: { name: "list.csv", data } }), "Save");
  const link = linkIn(await ada.click(await direct("page"), "Director’s page"), "Open the page");
  const { page, see, keep } = await open(`${link}/results`, PHONE);
  await see("Live");
  const rows = page.locator("[data-row]");

  await direct("pair", { event: "County · U1400" });
  await see("0 of 1 result");
  const place = await rows.first().boundingBox();
  await direct("pair", { event: "County · Open" });
  await see("0 of 3 results in");
  expect([await rows.count(), await rows.first().boundingBox()]).toEqual([3, place]);
  expect(await page.getByText("Show what’s new").isVisible()).toBe(false);
  await rows.last().locator("button").first().tap();
  await see("1 of 3 results in");
  expect(await page.getByText(/JavaScript/).isVisible()).toBe(false);
  await keep("director-sections");
});
