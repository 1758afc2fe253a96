import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { idsOf } from "./authority-ids.js";
import { type Request, requests, type Values } from "./authority-requests.js";
import { type Dump, dump, putBack, rowsHolding, rowsOfClub, watchWrites } from "./database.js";
import type { Member } from "./events.js";
import { startClub } from "./harness.js";
import { populate, SECRETS } from "./populated.js";

const GARBAGE = ["", "' or 1=1 --", "__proto__"];

const isId = (value: unknown): value is string => typeof value === "string" && value.startsWith("$");
const idKeys = (values: Values) => Object.keys(values).filter((key) => isId(values[key]));

/** Two servers with the same things in them. Home's people and events are named Oakes. */
async function twoClubs() {
  const club = await startClub({ guilds: 2, members: ["Director"], links: true });
  const [home, away] = [await populate(club), await populate(club, club.sandbox.guilds[1], "Pike")];
  const { store } = club.application.services;
  const read = () => dump(store, ["uptime"]);
  const start = await read();
  const wasWritten = await watchWrites(store, Object.keys(start));
  const [homeIds, awayIds] = [idsOf(start, home), idsOf(start, away)];

  /** With home's ids in place of the names, but for the keys that keep the foreigner's own. */
  function fill(values: Values, member: Member, ownKeys: string[] = []): Values {
    const resolve = (key: string, value: unknown) => {
      if (value === "@eve") return (member.id === away.director.id ? away : home).eve;
      return isId(value) ? (ownKeys.includes(key) ? awayIds : homeIds)[value.slice(1)] : value;
    };
    return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, resolve(key, value)]));
  }

  /** All that a member gets to see in answer. */
  async function ask(request: Request, member: Member, values: Values) {
    const reply = await request.send(member, values);
    await club.settle();
    const messages = reply.messages.map((message) => message.current());
    expect
      .soft(
        messages.filter((message) => !message.private),
        `${request.name} answers in public`,
      )
      .toEqual([]);
    const parts = messages.map(({ text, buttons, selects, files }) => [
      text,
      buttons,
      selects,
      files.map((file) => (file.name.endsWith(".png") ? file.description : file.text)),
    ]);
    return JSON.stringify([parts, reply.modal]);
  }

  /** Gives the data as it is, and puts it back as it was at the start. */
  async function takeBack() {
    if (!(await wasWritten())) return start;
    const now = await read();
    if (isDeepStrictEqual(now, start)) return start;
    await putBack(store, start, now);
    await wasWritten();
    return now;
  }

  return { club, home, away, start, homeIds, fill, ask, takeBack, stranger: home.guild.addMember("Stranger") };
}

function changedRows(before: Dump, after: Dump) {
  if (before === after) return [];
  const [was, is] = [new Set(rowsHolding(before, [""])), new Set(rowsHolding(after, [""]))];
  return [...[...was].filter((row) => !is.has(row)), ...[...is].filter((row) => !was.has(row))];
}

test("nobody is shown or changes what is not theirs", { timeout: 600_000 }, async () => {
  const { club, home, away, start, homeIds, fill, ask, takeBack, stranger } = await twoClubs();
  const secrets = new RegExp([...Object.values(SECRETS), "Tokyo", String.raw`/b/1\.`, homeIds.draft].join("|"));
  const ownIds = Object.values(homeIds).filter((id) => id.length === 14);
  const ofHome = new RegExp(["Oakes", home.ben.id, home.cy.id].join("|"));
  const arbiter = home.guild.addMember(
    "Arbiter",
    home.guild.roles.filter(({ name }) => name === "Arbiters"),
  );

  async function asOtherMembers(request: Request, rightful: string) {
    const { name, who, values } = request;
    // Directing gives no say over a member's own games and data, nor over the club's settings.
    const notDirecting = who === "manager" || (who === "ben" && !request.orDirector);
    if (who === "anyone") expect.soft(rightful, name).not.toMatch(secrets);
    for (const member of [...(who === "anyone" ? [] : [stranger]), home.dee, ...(notDirecting ? [arbiter] : [])]) {
      const seen = await ask(request, member, fill(values, member));
      const label = `${name} as ${member.name}`;
      expect.soft(seen, label).not.toMatch(secrets);
      if (who === "director") expect.soft(seen, label).toContain("Only directors can");
      if (who === "manager") expect.soft(seen, label).toContain("Only members with Manage Server");
      if (who === "ben") expect.soft(seen, label).not.toBe(rightful);
    }
    for (const garbage of idKeys(values).length > 0 ? GARBAGE : []) {
      // An empty id may mean the member's own, and the stranger has nothing of their own.
      const altered = Object.fromEntries(idKeys(values).map((key) => [key, garbage]));
      if (garbage || !name.startsWith("/")) await ask(request, stranger, { ...fill(values, stranger), ...altered });
    }
    const changed = changedRows(start, await takeBack());
    const concernsOthers = (row: string) =>
      [homeIds.ben, homeIds.cy, homeIds.entry, homeIds.board].some((id) => row.includes(id!));
    expect.soft(who === "self" ? changed.filter(concernsOthers) : changed, `${name} by other members`).toEqual([]);
  }

  /** The other server's manager sends home's ids: all of them, and then each among ids of their own. */
  async function fromOtherServer(request: Request) {
    const keys = idKeys(request.values);
    const mixes = keys.length > 1 ? keys.map((key) => keys.filter((other) => other !== key)) : [];
    const callers = request.who === "ben" ? [away.director, away.ben] : [away.director];
    for (const member of callers) {
      for (const ownKeys of [[], ...mixes]) {
        const values = fill(request.values, away.director, ownKeys);
        expect.soft(await ask(request, member, values), `${request.name} from afar`).not.toMatch(ofHome);
      }
    }
    const after = await takeBack();
    if (after === start) return;
    const [was, is] = [rowsOfClub(start, home.guild.id), rowsOfClub(after, home.guild.id)];
    expect.soft(changedRows(was, is), `${request.name} from afar`).toEqual([]);
    // A typed name may be anything, so only what refers to a row counts.
    const links = rowsHolding(rowsOfClub(after, away.guild.id), ownIds).filter((row) => !/^players /.test(row));
    expect.soft(links, `${request.name} links the clubs`).toEqual([]);
  }

  async function suggestions({ name, who, values, completed }: Request, rightful: Member) {
    for (const option of completed) {
      const suggest = (member: Member) => member.complete(name, option, "", fill(values, member) as never);
      const label = `${name} ${option}`;
      expect.soft(JSON.stringify(await suggest(away.director)), label).not.toMatch(ofHome);
      const theirs = new Set((await suggest(rightful)).map(({ value }) => value));
      for (const member of [stranger, home.dee]) {
        const choices = await suggest(member);
        expect.soft(JSON.stringify(choices), label).not.toMatch(who === "director" ? ofHome : secrets);
        if (who !== "ben" || option === "event" || option === "zone") continue;
        expect
          .soft(
            choices.filter(({ value }) => theirs.has(value)),
            label,
          )
          .toEqual([]);
      }
    }
  }

  for (const request of requests().filter(({ who }) => who)) {
    const { name, who, values, changes } = request;
    const member = { anyone: stranger, self: home.dee, ben: home.ben, director: arbiter, manager: home.director }[who];
    const rightful = await ask(request, member, fill(values, member));
    expect.soft(rightful, `${name} as ${member.name}`).not.toMatch(/out of date|Only (directors can|members with)/);
    expect.soft(changedRows(start, await takeBack()).length > 0, `${name} changes: ${rightful}`).toBe(changes);
    await suggestions(request, member);
    await asOtherMembers(request, rightful);
    await fromOtherServer(request);
  }

  expect(
    await ask(requests().find(({ name }) => name === "/event export")!, arbiter, {
      event: homeIds.league,
      format: "trf",
    }),
  ).toContain(SECRETS.group);

  // Nothing that a member can ask for tells whether there is a draft.
  const views = requests().filter(({ who, values }) => who !== "director" && Object.values(values).includes("$league"));
  async function look() {
    const seen: Record<string, string> = {};
    for (const request of views.filter(({ who, name }) => who === "anyone" || name === "ev-mine")) {
      const aboutDraft = Object.entries(request.values).map(([key, value]) => [
        key,
        value === "$league" ? "$summer" : value,
      ]);
      seen[request.name] = await ask(request, home.ben, fill(Object.fromEntries(aboutDraft), home.ben));
    }
    return seen;
  }
  const withDraft = await look();
  await home.director.command("director unpair", { event: homeIds.summer });
  expect(await look()).toEqual(withDraft);
  await club.settle();
});
