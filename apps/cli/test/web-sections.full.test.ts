import { expect, test } from "vitest";
import { PHONE, PROJECTOR, useBrowser } from "./browser.js";
import { startClub } from "./harness.js";

const open = useBrowser();

test("one page shows all the sections: on a phone, on paper and on the projector", async () => {
  const club = await startClub({ links: true });
  const ada = club.guild.member(0);
  const names = ["Ann", "Bo", "Cyril", "Dagny", "Emil", "Flora"].flatMap((first) =>
    ["Lee", "Okafor", "Lindqvist"].map((last) => `${first} ${last}`),
  );
  const rows = names.map((name, index) => `${name},${2100 - 50 * index},${index % 4 === 1 ? 12 : 30}`);
  await ada.command("director create", { name: "Spring Open", rounds: 1 });
  await ada.command("sections set", { list: "Open; Major: U1850; U1550" });
  const file = { name: "list.csv", data: ["Name,Rating,Age", ...rows].join("\n") };
  await ada.click(await ada.command("director import", { file }), "Save");
  const value = "€300 + trophy, €200; junior: €150";
  await ada.command("director settings", { event: "Spring Open · Open", setting: "prizes", value });
  await ada.command("director pair");
  const [url] = /http\S+\/e\/\w+/.exec((await ada.command("event page")).text)!;

  const { page, see, keep, print } = await open(url, PHONE);
  const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
  expect(await page.locator("td.rank").allTextContents()).toEqual([..."123456789"]);
  await keep("sections-pairings");
  await page.locator("#search").fill("flora lee");
  expect(await page.locator(".part:visible h3 a").allTextContents()).toEqual(["U1550"]);
  await page.locator("#search").fill("");

  // A result in the last section reaches the open page.
  await ada.command("director result", { board: 9, result: "1/2" });
  await page.locator(".part").last().getByText("½–½").waitFor();
  const projector = await open(`${url}/projector`, PROJECTOR);
  expect(await projector.page.locator("li.part").count()).toBe(3);
  await projector.keep("sections-projector");
  for (let board = 1; board <= 8; board++) await ada.command("director result", { board, result: "1-0" });

  await page.getByRole("link", { name: "Prizes" }).click();
  await see("shared by 3");
  expect(await fits()).toBe(true);
  await keep("sections-prizes");
  await page.getByRole("navigation", { name: "Sections" }).getByText("Major").click();
  await see("Spring Open · Major");
  await page.goto(`${url}/names`);
  await keep("sections-names");
  await page.getByRole("link", { name: "Flora Lee" }).first().click();
  await see("Spring Open · U1550");
  await page.goto(`${url}/pairings`);
  await print("sections");
  await see("· Spring Open · Round 1");
}, 240_000);
