import { expect, test } from "vitest";
import { roundOf } from "./events.js";
import { linkIn, startPagesClub, visit } from "./pages.js";
import { connect, follow, gameIdIn } from "./sockets.js";

test("two members play by link and by command, and each side sees the other's", async () => {
  const { ada, ben, cy, memberGame, boardLink, settle, pass } = await startPagesClub();
  const game = await memberGame();
  expect(game.board().labels).toEqual(["Type move", "Hint", "Take back", "Web board", "Flip", "Draw", "Resign"]);
  const url = await boardLink(ada, game);
  const [white, black] = [
    await follow(url),
    await follow(linkIn(await game.command(ben, "game web"), "Open the board")),
  ];
  expect((await cy.in(game.room).click(game.board(), "Web board")).text).toContain("not yours");
  const refused = (tab: typeof white, action: object) => tab.refusalOf({ game: tab.game, ...action });
  async function bothSee(tab: typeof white, action: object) {
    tab.send({ game: tab.game, ...action });
    return (await Promise.all([white.next("game"), black.next("game")]))[0];
  }

  expect(await black.refusalOf(black.move("e2e4", 0))).toBe("not-your-turn");
  expect(await white.refusalOf(white.move("e2e5", 0))).toBe("bad-move");
  expect(await bothSee(white, white.move("e2e4", 0))).toMatchObject({ version: 1, kept: 0, moves: [{ san: "e4" }] });
  await settle();
  expect(game.board().text).toContain("**e4**");

  await game.play([ben], "e5");
  for (const tab of [white, black]) expect(await tab.next("game")).toMatchObject({ kept: 1, moves: [{ san: "e5" }] });
  expect(await white.refusalOf(white.move("g1f3", 0))).toBe("stale-position");

  expect((await bothSee(white, { type: "draw", version: 2 })).offer).toEqual({
    kind: "draw",
    by: "white",
    version: 2,
    declined: false,
  });
  expect(await refused(white, { type: "accept", offer: "draw", version: 2 })).toBe("own-offer");
  expect(await refused(black, { type: "accept", offer: "draw", version: 0 })).toBe("no-offer");
  expect((await bothSee(black, { type: "decline", offer: "draw", version: 2 })).offer.declined).toBe(true);
  await bothSee(black, { type: "takeback", version: 2 });
  expect(await bothSee(white, { type: "accept", offer: "takeback", version: 2 })).toMatchObject({ kept: 1, moves: [] });
  expect((await bothSee(black, { type: "resign" })).details.outcome).toBe("You won by resignation.");

  await pass(24 * 3_600_000);
  expect(await visit(url)).toMatchObject({ status: 403, text: expect.stringContaining("/game web") });
  white.send({ type: "rematch", game: white.game });
  expect([await white.closed, await (await connect(url)).closed]).toEqual([4403, 4403]);
});

test("a director's result, and each correction, shows on the web board, in Discord and in the PGN", async () => {
  const club = await startPagesClub();
  await club.direct("create", { rounds: 2, venue: "discord" });
  for (const member of club.guild.members.slice(1, 5)) await member.command("event join");
  await club.direct("pair");
  const [{ white, black, names }] = (await roundOf(club)).boards;
  const thread = club.guild.threads.find(({ name }) => name.endsWith(names.join(" vs ")));
  const game = await club.table({ text: `<#${thread.id}>` });
  const url = await club.boardLink(white, game);
  await game.play([white, black], "e4 e5");
  for (const [result, page, board, pgn] of [
    ["1-0", "You won", `**1–0** · The event's ruling: ${names[0]} wins.`, "1-0"],
    ["-+", "You lost", `**0–1** · The event's ruling: ${names[1]} wins by forfeit.`, "0-1"],
    ["0-0", "You lost", "**0–0** · The event's ruling: both lose.", "*"],
    ["1/2", "Draw", "**½–½** · The event's ruling: a draw.", "1/2-1/2"],
  ]) {
    await club.direct("result", { board: 1, result });
    expect((await follow(url)).first.details.outcome).toContain(`${page} by the event`);
    expect(game.board().text).toContain(board);
    const [file] = (await game.command(white, "game pgn")).files;
    expect(file.text).toContain(`[Result "${pgn}"]`);
    expect(file.text).toContain('[Termination "adjudication"]');
  }
});

test("a link outlives a restart, and nothing that is sent to it disturbs the game", async () => {
  const club = await startPagesClub();
  const { pathname } = new URL(await club.boardLink(club.ada, await club.engineGame()));
  const otherGame = gameIdIn(await club.boardLink(club.ben, await club.engineGame(club.ben)));
  await club.restart();
  const url = club.application.webUrl + pathname;
  const tab = await follow(url);
  const { game } = tab;
  expect(await visit(url)).toMatchObject({ status: 200, text: expect.stringContaining("Against the engine") });
  expect(await tab.refusalOf({ type: "draw", game, version: 0 })).toBe("declined");
  for (const message of [
    "",
    "{",
    "null",
    { type: "win", game },
    { type: "move", game, move: "e2e4" },
    tab.move("e2e4", 0, { thought: -1 }),
  ]) {
    expect(await tab.refusalOf(message)).toBe("bad-request");
  }
  expect(await tab.refusalOf({ type: "resign", game: otherGame })).toBe("not-your-game");
  expect(await (await connect(url)).refusalOf({ type: "follow", game: otherGame })).toBe("unknown-game");
  expect(await (await connect(url.replace("white", "black"))).closed).toBe(4403);
  await expect(connect(url, { origin: "https://elsewhere.example" })).rejects.toThrow("403");
  await connect(url, { origin: club.application.webUrl });

  const [oversized, flooding] = [await follow(url), await follow(url)];
  oversized.send({ type: "resign", game, padding: "x".repeat(2048) });
  for (let count = 0; count < 1000; count++) flooding.send({ type: "ping", sentAt: count });
  expect([await oversized.closed, await flooding.closed]).toEqual([1009, 1008]);

  tab.send(tab.move("e2e4", 0));
  expect(await tab.refusalOf(tab.move("e2e4", 0))).toBe("stale-position");
  await club.settle();
  expect((await follow(url)).first).toMatchObject({ state: "live", moves: [{ san: "e4" }, {}] });
});

test("spectators follow and watch an event's games and no others, cannot move, and go with its page", async () => {
  const club = await startPagesClub();
  const url = await club.event([], { venue: "discord" });
  for (const member of club.guild.members.slice(1, 5)) await member.command("event join");
  await club.direct("pair");
  const whites = (await roundOf(club)).boards.map(({ white }) => white);
  const links = await Promise.all(
    whites.map(async (white) => linkIn(await white.command("game web"), "Open the board")),
  );
  const [first, second] = links.map(gameIdIn);
  const casual = gameIdIn(await club.boardLink(club.ada, await club.engineGame()));

  const spectator = await follow(url, first);
  expect(spectator.first.details.side).toBe(null);
  expect(await spectator.refusalOf(spectator.move("e2e4", 0))).toBe("not-your-game");
  spectator.send({ type: "watch", games: [first, second, casual] });
  expect((await spectator.next("glances")).games.map(({ id }) => id)).toEqual([first, second].sort());

  for (const white of whites) await white.command("move", { move: "d4" });
  expect((await spectator.next("game")).moves).toMatchObject([{ san: "d4" }]);
  const moved = new Set();
  while (moved.size < 2)
    for (const { id, lastMove } of (await spectator.next("glances")).games) if (lastMove === "d2d4") moved.add(id);
  expect(await spectator.refusalOf({ type: "follow", game: casual })).toBe("unknown-game");
  await club.direct("page", { action: "new" });
  expect(await spectator.closed).toBe(4403);
});
