import { expect, test } from "vitest";
import { DAY, roundOf } from "./events.js";
import { linkIn, startPagesClub, visit } from "./pages.js";

const rowsOf = (html: string) => [...html.matchAll(/data-row="([^"]*)"/g)].map(([, id]) => id!);

async function tap(url: string, row: string, value: string, from = "*") {
  const response = await fetch(url, { method: "POST", body: JSON.stringify({ row, value, from }) });
  return { status: response.status, ...(await response.json()) };
}

async function startHall() {
  const club = await startPagesClub();
  const { ada, ben, guild } = club;
  const role = guild.addRole("Arbiters");
  await ada.command("club settings", { role });
  guild.setRoles(ben, [role]);
  await club.event();
  const linkOf = async (member = ben, values = {}) =>
    linkIn(await member.click(await member.command("director page", values), "Director’s page"), "Open the page");
  return Object.assign(club, { role, linkOf });
}

test("the register and a round's results are entered on the director's page", async () => {
  const club = await startHall();
  const link = await club.linkOf();
  const register = await visit(link);
  expect(register.text).toContain("0 of 5 here");
  for (const row of rowsOf(register.html).slice(0, 4)) await tap(`${link}/register`, row, "here");
  await club.direct("pair");
  const url = `${link}/results`;
  const page = await visit(url);
  const [top, second] = rowsOf(page.html) as [string, string];
  expect((await roundOf(club)).boards.flatMap(({ names }) => names)).not.toContain("Émile Faure");

  const waiting = page.next();
  expect((await tap(url, top, "0-1")).state.progress).toBe("1 of 2 results in");
  expect((await waiting).html).toContain("1 of 2 results in");
  expect((await tap(url, top, "0-1")).status).toBe(200);
  // A result that came in from elsewhere is not overwritten by a tap that did not see it.
  await club.direct("result", { board: 2, result: "1/2" });
  expect(await tap(url, second, "1-0")).toMatchObject({ status: 409, error: { code: "result-changed" } });
  expect((await tap(url, second, "2-0")).status).toBe(400);
  expect((await tap(url, second.replace(/-.*/, "-other"), "1-0", "1/2")).status).toBe(409);
  expect((await roundOf(club)).boards.map(({ result }) => result)).toEqual(["loss win", "draw draw"]);
  await tap(url, top, "*", "0-1");
  expect((await roundOf(club)).boards[0]!.result).toBe("pending pending");
  expect((await club.direct("log")).text).toContain(club.ben.mention);

  await club.direct("create", { name: "Other" });
  const other = await club.linkOf(club.ben, { event: "Other" });
  expect((await tap(`${other}/results`, top, "1-0")).status).toBe(409);
});

test("the link works only whole, for a day, and while its holder is a director", async () => {
  const club = await startHall();
  const { ada, ben, guild, role } = club;
  await club.direct("pair");
  const [link, owners] = [await club.linkOf(), await club.linkOf(ada)];
  const url = `${link}/results`;
  const page = await visit(url);
  const row = rowsOf(page.html)[0]!;
  const statuses = async (at: string) => [(await visit(at)).status, (await tap(at, row, "1-0")).status];
  expect(await statuses(url.replace(ben.id, ada.id))).toEqual([403, 403]);

  guild.setRoles(ben, []);
  expect(await statuses(url)).toEqual([403, 403]);
  expect((await page.next()).text).toContain("no longer a director");
  guild.setRoles(ben, [role]);
  expect((await visit(url)).status).toBe(200);
  guild.removeMember(ben);
  expect(await statuses(url)).toEqual([403, 403]);
  expect((await visit(owners)).status).toBe(200);
  await club.pass(DAY);
  expect(await statuses(`${owners}/results`)).toEqual([403, 403]);
  expect((await roundOf(club)).boards[0]!.result).toBe("pending pending");
});

test("one page has all the sections, and the club's page and the report's details treat them as one event", async () => {
  const club = await startPagesClub();
  const { ada, direct } = club;
  await direct("create", { name: "County Open", rounds: 1 });
  const players = [2000, 1900, 1800, 1700, 1300, 1200].map(
    (rating) => `P${"abcdefghijklmnopqrstu"[rating / 100]} Berg,${rating},${rating < 1400 ? "U1400" : "Open"}`,
  );
  const data = ["Name,Rating,Section", ...players].join("\n");
  await ada.click(await direct("import", { file: { name: "list.csv", data } }), "Save");
  const link = linkIn(await ada.click(await direct("page"), "Director’s page"), "Open the page");
  const entries = rowsOf((await visit(`${link}/register`)).html);
  const { state } = await tap(`${link}/register`, entries[0]!, "here");
  expect(Object.values(state.values)).toEqual(["here", ...Array(5).fill("away")]);
  for (const row of entries) await tap(`${link}/register`, row, "here");
  await direct("pair");
  const page = await visit(`${link}/results`);
  expect(page.text).toMatch(/County Open .*Open · Round 1 1 .* 2 .*U1400 · Round 1 3 /);
  const waiting = page.next();
  await tap(`${link}/results`, rowsOf(page.html)[2]!, "1/2");
  expect((await waiting).html).toContain("1 of 3 results in");

  const home = await visit(linkIn(await ada.click(await ada.command("club page"), "Turn on"), "Club page"));
  expect(home.text.match(/County Open|U1400/g)).toEqual(["County Open"]);
  const form = await ada.click(await ada.command("club report", { event: "County Open · Open" }), /^Place/);
  await ada.submit(form, { city: "Bath" });
  expect((await ada.command("club report", { event: "County Open · U1400" })).text).toContain("Bath");
});
