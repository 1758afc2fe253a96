import { expect, test } from "vitest";
import { whiteWinsAll } from "./events.js";
import { FIELD, linkIn, startPagesClub, visit } from "./pages.js";

test("the club's page is off until it is turned on, and then leads to events, ratings and histories", async () => {
  const club = await startPagesClub({ start: "2026-03-01T18:00:00Z" });
  const { ada, ben, direct } = club;
  const eventUrl = await club.event([...FIELD.slice(0, 3), "<b>Dina</b> Eze"], { rounds: 1 });
  await direct("pair");
  await whiteWinsAll(club);
  await direct("finish");
  await ada.command("series create", { name: "Grand Prix" });
  await ada.command("series add", { event: "Spring Open" });
  await direct("create", { name: "Summer Rapid", start: "6 June 19:00 UTC", clock: "G/25;d5" });
  await direct("add", { name: "Anna Berg" });
  await direct("create", { name: "Secret Training" });
  await direct("page", { event: "Secret Training", action: "off" });
  expect((await ben.command("club page")).text).toContain("has no page");

  const panel = await ada.click(await ada.command("club page"), "Turn on");
  const url = linkIn(await ben.command("club page"), "Club page");
  const home = await visit(url);
  expect(home.text).toMatch(
    /Now and next Summer Rapid Sat, Jun 6, 7:00\sPM UTC.*G\/25;d5 Past events Spring Open Mar 1, 2026/,
  );
  expect(home.text).not.toContain("Secret");
  expect((await fetch(home.hrefs.findLast((href) => href.includes("/events/"))!)).url).toBe(eventUrl);

  const ratings = await visit(`${url}/ratings`);
  expect(ratings.text).toMatch(/1 Anna Berg 20\d\d/);
  expect(ratings.html).not.toContain("<b>Dina");
  const anna = ratings.hrefs.find((href) => href.includes("/players/"))!;
  const history = await visit(anna);
  expect(history.text).toMatch(/1 won, 0 drawn, 0 lost.*Spring Open.*1 point/);
  expect(history.text).not.toContain("Summer");
  for (const page of [home, ratings, history])
    for (const href of page.hrefs) expect([href, (await fetch(href)).status]).toEqual([href, 200]);
  for (const path of ["players/nobody", "past/0", "ratings/bullet", "events/nothing"])
    expect((await visit(`${url}/${path}`)).status).toBe(404);

  const series = (await visit(`${url}/series`)).hrefs.find((href) => href.includes("/s/"))!;
  expect((await visit(series)).text).toMatch(/Grand Prix.*Anna Berg/);
  const card = (await visit(eventUrl)).hrefs.find((href) => href.includes("/players/"))!;
  await ada.click(panel, "Shorten names");
  const ofEvent = ["", "/names", "/projector", "/event.trf", "/games.pgn", "/crosstable.csv"].map(
    (path) => eventUrl + path,
  );
  for (const page of [`${url}/ratings`, anna, card, series, `${series}/table.csv`, ...ofEvent]) {
    const { html } = await visit(page);
    expect([page, html.includes("Anna B."), /\b(Berg|Cole)\b/.test(html)]).toEqual([page, true, false]);
  }

  const open = await visit(url);
  const question = await ada.click(await ada.command("club page"), "Turn off");
  expect((await visit(url)).status).toBe(200);
  await ada.click(question, "Turn off");
  expect([(await open.next()).status, (await visit(anna)).status]).toEqual([404, 404]);
  await ada.click(await ada.command("club page"), "Turn on");
  expect((await visit(url)).status).toBe(404);
});
