import { expect, test } from "vitest";
import { configure, DAY, MINUTE, posted } from "./events.js";
import { startClub } from "./harness.js";
import { FOOLS_MATE, nextGameAt, playOut, startLiveEvent } from "./live-events.js";
import { visit } from "./pages.js";
import { connect, follow } from "./sockets.js";

async function pageWith(link: string, words: string) {
  let page = await visit(link);
  while (!page.html.includes(words)) page = await page.next();
  return page;
}

test("a live Swiss: one link for all rounds, a pause, added time, a no-show and the way back", async () => {
  const club = await startLiveEvent({ values: { rounds: 3 }, settings: { automatic: "1" } });
  const { players, direct, play, pass, settle } = club;
  const links = [];
  for (const player of players) links.push(await play(player));
  expect((await visit(links[0])).text).toMatch(/Your first game opens here.*1 Anna Berg.*4 Dina Eze/);
  await direct("pair");
  expect(await play(players[0], "first move within 2 minutes")).toBe(links[0]);

  const [top, second] = await club.boards();
  const linkOf = (member) => links[players.indexOf(member)];
  const [white, black] = [await nextGameAt(linkOf(top.white)), await nextGameAt(linkOf(top.black))];
  expect([white.first.details.side, black.first.details.side]).toEqual(["white", "black"]);
  await playOut([white, black], FOOLS_MATE.slice(0, 2));
  expect((await top.white.command("event result", { result: "won" })).text).toContain("comes by itself");

  await pass(10_000);
  expect((await direct("pause")).text).toContain("All clocks stand still");
  expect(await white.refusalOf(white.move("g2g4", 2))).toBe("clock-stopped");
  for (const path of ["boards", "projector"]) await pageWith(`${club.page}/${path}`, "Round 1 of 3 · paused");
  await pass(30 * MINUTE);
  expect((await direct("time", { seconds: 30, board: 1, side: "black" })).text).toBe(
    "Added 30 seconds for Black on board 1.",
  );
  expect((await direct("time", { seconds: 5 })).text).toContain("in 2 games");
  expect((await direct("time", { seconds: 5, board: 9 })).text).toContain("no game with a running clock");
  expect((await direct("log")).text).toContain(`gave ${top.black.name} 30 s more on board 1`);
  await direct("resume");
  const resumed = await white.until(({ clock }) => clock.running && clock.left.black > 180_000);
  expect(resumed.clock.left).toEqual({ white: 175_000, black: 215_000 });
  await white.act(white.move("g2g4", 2));
  black.send(black.move("d8h4", 3));
  await black.until(({ state }) => state === "over");
  await settle();
  await pageWith(linkOf(top.black), "1 game is still being played");
  expect((await top.black.command("event result")).labels).toEqual(
    expect.arrayContaining(["Open the board", "Review"]),
  );

  await nextGameAt(linkOf(second.black));
  // 20 seconds to return from the pause, and then the two minutes.
  await pass(139_000);
  expect((await club.boards()).map(({ result }) => result)).toEqual(["loss win", "pending pending"]);
  await pass(2000);
  expect((await club.boards())[1].result).toBe("forfeit-loss forfeit-win");
  const missed = await pageWith(linkOf(second.white), "You missed a game");
  expect(missed.html).toContain('data-to="next"');
  expect((await fetch(`${linkOf(second.white)}/join`, { method: "POST" })).status).toBe(204);
  expect((await fetch(`${linkOf(second.white)}/win`, { method: "POST" })).status).toBe(400);

  await club.restart(0, async () => {});
  await pass(MINUTE);
  expect(await club.boards()).toHaveLength(2);
  const next = await nextGameAt(linkOf(top.black), black.game);
  expect(Object.values(next.first.details.names).toSorted()).toEqual([top.black.name, second.black.name].toSorted());

  // A postponed game waits, and a cleared result gives a new one.
  await direct("result", { board: 1, result: "postponed" });
  await direct("result", { board: 2, result: "postponed" });
  await direct("pause");
  await pass(10 * MINUTE);
  await direct("result", { board: 1, result: "*" });
  await direct("resume");
  next.send({ type: "resign", game: next.game });
  await next.until(({ details }) => /resignation/.test(details?.outcome));
  await settle();
  await direct("result", { board: 1, result: "*" });
  expect((await nextGameAt(linkOf(top.black), next.game)).first).toMatchObject({ state: "live", moves: [] });

  await club.director.click(await direct("cancel"), "Cancel the event");
  await pageWith(links[0], "was canceled");
  await pass(DAY);
  expect((await visit(links[0])).status).toBe(403);
});

test("a cup's tie goes on at the same link, to an Armageddon with less time for Black", async () => {
  const settings = { "play-offs": "armageddon", "play-off-clock": "5+0" };
  const club = await startLiveEvent({ command: "cup create", names: ["Ann", "Bob"], settings });
  await club.direct("pair");
  const links = [await club.play(club.players[0], "**Final**"), await club.play(club.players[1], "**Final**")];
  const { game } = await nextGameAt(links[0]);
  await club.direct("result", { board: 1, result: "1/2" });
  const tabs = [await nextGameAt(links[0], game), await nextGameAt(links[1], game)];
  expect(tabs[0].first.clock.left).toEqual({ white: 300_000, black: 240_000 });
  expect(JSON.stringify(tabs[0].first.details)).toContain("Final, board 2");
  await playOut(tabs, FOOLS_MATE);
  await club.settle();
  await pageWith(links[tabs.findIndex(({ first }) => first.details.side === "white")], "out of the cup");
});

test("a team match is played live, under the table of the teams", async () => {
  const club = await startLiveEvent({
    command: "team create",
    values: { format: "team-match" },
    names: ["Ann", "Bob"],
  });
  const [ann, bob] = club.players;
  await club.director.command("team add", { team: "Rooks", players: `${ann.mention} 1900, Cy Dunn` });
  await club.director.command("team add", { team: "Pawns", players: `${bob.mention} 1500, Di Fox` });
  await club.direct("pair");
  const links = [await club.play(ann, "first move within"), await club.play(bob, "first move within")];
  const tabs = [await nextGameAt(links[0]), await nextGameAt(links[1])];
  expect((await visit(club.page)).html.match(/data-glance/g)).toHaveLength(1);
  tabs[0].send({ type: "resign", game: tabs[0].game });
  await tabs[1].until(({ state }) => state === "over");
  await club.direct("result", { board: 2, result: "1/2" });
  await club.direct("finish");
  expect((await pageWith(links[0], "Thanks for playing")).text).toMatch(/no\. 2 of 2.* 1 Pawns .* 2 Rooks /);
});

test("spectators see every section's boards under the club's short names, and only players move", async () => {
  const club = await startLiveEvent({ values: { system: "round-robin" } });
  const { players, direct, play, page, director } = club;
  const early = await play(players[3]);
  await director.command("sections set", { list: "Open; U1850" });
  await director.click(await director.command("club page"), "Shorten names");
  await direct("pair");
  const wall = await pageWith(page, "data-glance");
  const games = [...wall.html.matchAll(/data-glance="(\w+)"/g)].map(([, id]) => id);
  expect(wall.text).toMatch(/Open .*Anna B\..*U1850 .*Dina E\./);
  const spectator = await connect(page);
  spectator.send({ type: "watch", games });
  expect((await spectator.next("glances")).games).toHaveLength(2);

  const tabs = [await nextGameAt(early), await nextGameAt(await play(players[2]))];
  await playOut(tabs, ["e2e4"]);
  let moved: object | undefined;
  while (!moved) moved = (await spectator.next("glances")).games.find(({ lastMove }) => lastMove);
  expect(moved).toMatchObject({ id: games[1], lastMove: "e2e4" });
  for (const link of [page, await play(players[0])]) {
    const watcher = await follow(link, games[1]);
    expect(Object.values(watcher.first.details.names).toSorted()).toEqual(["Chen D.", "Dina E."]);
    expect(await watcher.refusalOf(watcher.move("e7e5", 1))).toBe("not-your-game");
  }
  expect((await visit(early.replace(players[3].id, players[2].id))).status).toBe(403);
  const section = await connect(`${page}-2`);
  await direct("page", { action: "off" });
  expect([await spectator.closed, await section.closed]).toEqual([4403, 4403]);
});

test("the venue is refused without web pages, and for what a running clock cannot do", async () => {
  const bare = await startClub();
  const host = bare.guild.member(0);
  expect((await host.command("director create", { venue: "live" })).text).toContain("PUBLIC_URL");
  await host.command("director create");
  expect((await host.command("director settings", { setting: "venue", value: "live" })).text).toContain("PUBLIC_URL");

  const club = await startClub({ links: true });
  const director = club.guild.member(0);
  const create = async (values) => (await director.command("director create", { venue: "live", ...values })).text;
  for (const clock of ["1 day", "none", "40/90+30", "G/25 d5", "200+0"])
    expect(await create({ clock })).toContain("Live games need a base");
  expect(await create({ days: 7 })).toContain("cannot last days");
  expect(await create({})).toContain("5+3");
  await configure(director, { clock: "1+0" });
  await posted(club, "1+0");
});

test("an event goes straight from live to discord and back, with a clock that can run there", async () => {
  const { director, direct } = await startLiveEvent({ values: { system: "knockout" } });
  await configure(director, { "play-off-clock": "1+0" });
  const set = async (setting: string, value: string) => (await direct("settings", { setting, value })).text;
  expect(await set("venue", "discord")).toMatch(/^Saved(?!.*(3\+2|1\+0))/s);
  expect(await set("clock", "3+2")).toContain("Discord has no running clock");
  await configure(director, { clock: "1 day", "play-off-clock": "2 hours" });
  expect(await set("venue", "live")).toMatch(/^Saved.*5\+3/s);
});

test("games that began live stay blitz games when their event moves to Discord", async () => {
  const { direct, application } = await startLiveEvent({ values: { rounds: 3 } });
  await direct("pair");
  await direct("result", { board: 1, result: "1-0" });
  expect((await direct("settings", { setting: "venue", value: "discord" })).text).toMatch(/^Saved/);
  await direct("result", { board: 2, result: "1-0" });
  await direct("pair");
  await direct("result", { board: 1, result: "1-0" });
  const games = application.services.store.db.selectFrom("rating_facts").where("opponent_id", "is not", null);
  const rated = await games.where("value", "is not", null).select("list").orderBy("sequence").execute();
  expect(rated.map(({ list }) => list)).toEqual(["blitz", "blitz", "standard"]);
});

test("Black wins by forfeit only after coming to the board, or else both lose", async () => {
  const club = await startLiveEvent({ values: { rounds: 3 } });
  await club.direct("pair");
  await nextGameAt(await club.play((await club.boards())[0].black, "first move within"));
  await club.pass(2 * MINUTE + 2000);
  expect((await club.boards()).map(({ result }) => result)).toEqual([
    "forfeit-loss forfeit-win",
    "forfeit-loss forfeit-loss",
  ]);
});

test("a game that had no clock stays on the standard list when its event goes live", async () => {
  const values = { venue: "discord", clock: "none", rounds: 3 };
  const { direct, application } = await startLiveEvent({ values });
  await direct("pair");
  await direct("result", { board: 1, result: "1-0" });
  expect((await direct("settings", { setting: "venue", value: "live" })).text).toMatch(/^Saved.*5\+3/s);
  await direct("settings", { setting: "clock", value: "3+0" });
  await direct("result", { board: 2, result: "1-0" });
  await direct("pair");
  await direct("result", { board: 1, result: "1-0" });
  const games = application.services.store.db.selectFrom("rating_facts").where("opponent_id", "is not", null);
  const rated = await games.where("value", "is not", null).select("list").orderBy("sequence").execute();
  expect(rated.map(({ list }) => list)).toEqual(["standard", "standard", "blitz"]);
});
