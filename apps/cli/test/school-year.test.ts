import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { DAY, roundOf, whiteWinsAll } from "./events.js";
import { linkIn, startPagesClub, visit } from "./pages.js";

const totals = ({ text }: { text: string }) =>
  Object.fromEntries([...text.matchAll(/`\d+` (.+?) · \*\*(.+?)\*\*/g)].map(([, name, total]) => [name, total]));

test("a series adds up the game points of a Keizer and a cup, and gives places by their own tables", async () => {
  const club = await startPagesClub();
  const { ada, direct } = club;
  await ada.command("series create", { name: "Term" });
  await club.event(["Ann", "Bo", "Cy", "Di"], { name: "Keizer", system: "keizer", rounds: 1 });
  await direct("pair");
  await whiteWinsAll(club);
  await direct("finish");
  await ada.command("series add", { event: "Keizer" });
  // Ann beat Bo and Di beat Cy, so the Keizer scores are Ann 4 + 3, Bo 3, Di 2 + 1 and Cy 1.
  expect(totals(await ada.command("series table"))).toEqual({ Ann: "1", Di: "1", Bo: "0", Cy: "0" });
  await ada.command("series settings", { points: "10, 6, 3, 1" });
  expect(totals(await ada.command("series table"))).toEqual({ Ann: "10", Di: "4.5", Bo: "4.5", Cy: "1" });

  // The top seed of three has a bye into the final, and loses it. That is a round survived, and no game point.
  await direct("create", { name: "Cup", system: "knockout" });
  for (const [name, rating] of Object.entries({ Ed: 2000, Flo: 1500, Gil: 1400 }))
    await direct("add", { name, rating });
  await direct("pair");
  for (const _round of [1, 2]) {
    const { text } = await ada.command("event export", { format: "pgn" }).then(({ files }) => files[0]!);
    const white = [...text.matchAll(/\[White "(\w+)"/g)].at(-1)![1];
    const board = Number([...text.matchAll(/\[Round "\d+\.(\d+)"/g)].at(-1)![1]);
    await direct("result", { board, result: white === "Flo" ? "1-0" : "0-1" });
  }
  await direct("finish");
  await ada.command("series create", { name: "Cups" });
  await ada.command("series add", { series: "Cups", event: "Cup" });
  expect(totals(await ada.command("series table", { series: "Cups" }))).toEqual({ Flo: "2", Ed: "0", Gil: "0" });
});

test("a school's own lists fill its leaderboard, and visitors stay off it unless the coach says otherwise", async () => {
  const { ada, direct } = await startPagesClub();
  const preview = (...rows: string[]) =>
    direct("import", { file: { name: "list.csv", data: ["Name,Rating,School", ...rows].join("\n") } });
  const ranked = async () => (await ada.command("leaderboard")).text.match(/\w+ Lee/g);
  await direct("create", { name: "Tuesday" });
  await ada.click(await preview("Ann Lee,900,", "Bo Lee,800,"), "Save");
  await ada.click(await preview("Ann Lee,900,", "Bo Lee,800,", "Cy Lee,700,"), "Save");
  expect(await ranked()).toEqual(["Ann Lee", "Bo Lee", "Cy Lee"]);

  const visitors = await preview("Ann Lee,900,Oak", "Bo Lee,800,Oak", "Vic Lee,1000,Elm");
  expect(visitors.text).toContain("comes in as a guest");
  await ada.click(visitors, "Save");
  await ada.click(await ada.click(await preview("Di Lee,600,", "Ed Lee,500,"), "The new ones are ours"), "Save");
  await ada.click(await ada.click(await preview("Ed Lee,500,", "Wil Lee,400,"), "The new ones are guests"), "Save");
  expect(await ranked()).toEqual(["Ann Lee", "Bo Lee", "Cy Lee", "Di Lee", "Ed Lee"]);
});

test("a night's page has its description, calendar file and QR code, and stays off in later weeks once it is off", async () => {
  const club = await startPagesClub({ start: "2027-03-01T12:00:00Z" });
  const { ada, direct } = club;
  const night = { name: "Night", when: "Friday 20:00", zone: "Oslo", description: "Room <b>4</b>; bring a clock" };
  const panel = await ada.command("recurring create", { ...night, role: club.guild.addRole("Regulars") });
  const asked = new URL(linkIn(panel, "Let me give roles")).searchParams;
  expect([(BigInt(asked.get("permissions")!) >> 28n) & 1n, asked.get("guild_id")]).toEqual([1n, club.guild.id]);

  const url = linkIn(await ada.command("event page"), "Live page");
  const page = await visit(url);
  expect(page.html).toContain("Room &lt;b&gt;4&lt;/b&gt;; bring a clock");
  expect(page.hrefs).toContain(`${url}/qr.svg`);
  const { renderSVG } = createRequire(new URL("../../web/package.json", import.meta.url))("uqr");
  expect((await visit(`${url}/qr.svg`)).html).toBe(renderSVG(url, { ecc: "M", border: 4 }));
  expect((await visit(`${url}/event.ics`)).html.split("\r\n")).toEqual(
    expect.arrayContaining([
      "DTSTART:20270305T190000Z",
      "SUMMARY:Night #1",
      "DESCRIPTION:Room <b>4</b>\\; bring a clock",
    ]),
  );

  await direct("page", { action: "off" });
  await club.pass(6 * DAY);
  expect((await ada.command("event list")).text).toContain("Night \\#2");
  const home = await visit(linkIn(await ada.click(await ada.command("club page"), "Turn on"), "Club page"));
  expect(home.text).toContain("No event is announced");
});

test("week 2 of a recurring night takes its register from week 1's names", async () => {
  const club = await startPagesClub({ start: "2027-03-01T12:00:00Z" });
  const { ada, direct } = club;
  await ada.command("recurring create", { name: "Club", when: "Tuesday 15:30", zone: "Oslo", rounds: 1 });
  for (const name of ["Ann", "Bo", "Cy", "Di"]) await direct("add", { name });
  await direct("remove", { player: "Di" });
  await direct("pair");
  await whiteWinsAll(club);
  await direct("finish");
  await club.pass(8 * DAY);
  const register = await ada.click(await direct("checkin"), "Add last time’s 3 players");
  expect(register.text).toContain("0 of 3 here");
  await ada.select(register, ["Ann", "Cy"]);
  await direct("pair");
  expect((await roundOf(club)).boards.map(({ names }) => names.toSorted())).toEqual([["Ann", "Cy"]]);
});
