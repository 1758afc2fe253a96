import { getGame } from "@rookery/club/games";
import { Engine } from "@rookery/core/search";
import { expect, test, vi } from "vitest";
import { startGamesClub } from "./games.js";

test("a member mates the engine across a restart, reviews the game, and goes a level up", async () => {
  const club = await startGamesClub();
  const { ada, guild } = club;
  const { room, board, command } = await club.engineGame();
  expect(board().pinged).toEqual([ada.id]);
  const gameId = board().selects[0]!.custom_id.split(":")[2]!;
  const game = async () => (await getGame(club.application.services, { clubId: guild.id }, gameId))!;

  const engine = new Engine();
  const pictures = new Set<string>();
  for (let now = await game(); now.state === "live"; now = await game()) {
    const { bestMove } = engine.search({ moves: now.position.history.map(({ uci }) => uci), nodes: 30_000 });
    if (now.plies === 4) {
      await ada.in(room).command("move", { move: bestMove! });
      await club.restart();
      await club.settle();
    } else await command(ada, "move", { move: bestMove! });
    expect([1, 2]).toContain((await game()).plies - now.plies);
    pictures.add(board().files[0]!.data.toString("base64"));
  }
  expect(pictures.size).toBe(((await game()).plies + 1) / 2);
  expect(board().text).toMatch(/1–0.*wins by checkmate/);
  expect(board().files[0]!.description).toMatch(/Black to move, in check/);
  expect(board().labels).toEqual(["Rematch", "Easier", "Harder", "Review", "PGN"]);
  expect(guild.channel().messages.at(-1)!.text).toMatch(/wins by checkmate/);

  const pgn = (await command(ada, "game pgn")).files[0]!;
  expect(pgn.text).toMatch(
    /^\[Event .*\n\[Site .*\n\[Date "\d{4}\.\d\d\.\d\d"\]\n\[Round .*\n\[White .*\n\[Black "Rookery level 1"\]\n\[Result "1-0"\]/,
  );
  const progress = await ada.in(room).click(board(), "Review");
  expect(progress.text).toMatch(/^Reviewing/);
  const review = await progress.waitFor("accuracy");
  expect(review.text).toMatch(/Better was/);
  expect(review.files.slice(0, 2).map(({ description }) => description)).toEqual([
    expect.stringMatching(/^Evaluation graph, ending with White winning/),
    expect.stringMatching(/Red arrow .* Green arrow/),
  ]);

  const harder = await club.table(await ada.in(room).click(board(), "Harder"));
  expect(harder.room.id).not.toBe(room.id);
  expect(harder.board().text).toMatch(/Rookery \(level 2\) vs [\s\S]*1\\\. \*\*/);
}, 120_000);

test("a member moves by menus, a box, a mention and a hint, and never twice", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, tap, command } = await club.engineGame();
  const here = ada.in(room);
  const first = board();

  const pawn = await here.select(first, "Pawn e2");
  expect(pawn).toMatchObject({ private: true, labels: ["e3", "e4"] });
  const knight = await here.select(pawn, "Knight g1");
  expect(knight).toMatchObject({ kind: "update", labels: ["f3", "h3"] });
  const spare = await here.select(first, "Pawn a2");
  await tap(ada, knight, "f3");
  expect(knight.message.deleted).toBe(true);
  expect(board().text).toMatch(/1\\\. Nf3 \*\*/);
  // The picker that was left open shows the old position, so the board has come below it.
  expect(BigInt(board().id)).toBeGreaterThan(BigInt(spare.message.id));
  expect((await here.click(spare, "a3")).text).toMatch(/position has changed/);
  expect((await ben.in(room).select(board(), "Pawn a2")).text).toMatch(/not yours/);

  expect((await here.submit(await here.click(board(), "Type move"), { Move: "Ke3" })).text).toMatch(/king/);
  await here.submit(await here.click(board(), "Type move"), { Move: "g2-g3" }, { until: "acknowledged" });
  await club.settle();
  expect(board().text).toMatch(/2\\\. g3 \*\*/);

  const beforeTakeBack = board();
  await tap(ada, beforeTakeBack, "Take back");
  expect((await here.click(beforeTakeBack, "Take back")).text).toMatch(/position has changed/);
  expect(board().text).toMatch(/1\\\. Nf3 \*\*/);

  expect(await here.complete("move", "move", "nc")).toEqual([{ name: "Nc3", value: "b1c3" }]);
  await here.say("@Rookery nc3");
  await club.settle();
  expect(board().text).toMatch(/2\\\. Nc3 \*\*/);
  expect((await here.say("@Rookery Nf9")).text).toMatch(/not a move/);

  const hint = await command(ada, "game hint");
  expect(hint.files[0]!.description).toMatch(/Green arrow/);
  await tap(ada, hint, /^Play/);
  expect(board().text).toMatch(/3\\\. /);

  await tap(ada, await here.click(board(), "Resign"), "Keep playing");
  expect(board().labels).toContain("Hint");
  await tap(ada, await here.click(board(), "Resign"), "Yes, resign");
  expect(board().text).toMatch(/0–1.*resigned/);
});

test("the board comes back when it is buried or deleted, and its thread when that is archived or gone", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, tap, play } = await club.engineGame();
  const buried = board();
  for (const words of ["Go", "on", "Ada"]) ben.in(room).post(words);
  await tap(ada, await ada.in(room).select(buried, "Knight g1"), "f3");
  expect(buried.deleted).toBe(true);
  expect(room.messages.at(-1)!.id).toBe(board().id);

  board().delete();
  await play([ada], "g3");
  room.archive();
  const list = await ada.command("game list");
  expect(list.text).toContain(`<#${room.id}>`);
  await ada.select(list, list.selects[0]!.options![0]!.value);
  await club.settle();
  expect(room.archived).toBe(false);
  expect(board().text).toMatch(/2\\\. g3/);

  room.delete();
  const reopened = await club.table(await ada.command("game board"));
  expect(reopened.board().text).toMatch(/2\\\. g3/);
});

test("a game outlives a locked thread, a thread closed to the bot, and its channel", async () => {
  const club = await startGamesClub();
  const { ada, guild } = club;
  const { room } = await club.engineGame();
  room.archive({ locked: true });
  const second = await club.table(await ada.command("game board"));
  expect(second.room.id).not.toBe(room.id);
  expect(second.board().labels).toContain("Resign");

  guild.channel().deny("SendMessagesInThreads");
  const third = await club.table(await ada.command("game board"));
  expect(third.room.id).toBe(guild.channel().id);
  expect(third.board().labels).toContain("Resign");

  guild.channel().delete();
  const fourth = await club.table(await ada.in(guild.channel("events")).command("game board"));
  await fourth.play([ada], "e4");
  expect(fourth.board().text).toMatch(/1\\\. e4/);
});

test("without threads the board is in the channel, and without pictures no game starts", async () => {
  const club = await startGamesClub();
  const channel = club.guild.channel();
  const wild = club.guild.members.at(-1)!;
  channel.deny("CreatePublicThreads");
  const { room, board, play } = await club.engineGame(wild);
  expect(room.id).toBe(channel.id);
  await play([wild], "e4");
  expect(board().text).toMatch(/1\\\. e4/);
  expect(channel.messages[0]).toMatchObject({ content: expect.stringContaining("\\*\\*x\\*\\*"), pinged: [] });
  channel.deny("AttachFiles");
  await expect.poll(async () => (await club.ben.command("play")).text).toMatch(/I need \*\*Attach Files\*\*/);
});

test("/analyze gives lines and solved endings, and /game review reads an upload", async () => {
  const { ada, application, errors } = await startGamesClub();
  const fen = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2";
  expect((await ada.command("analyze", { fen })).text).toMatch(/Black mates in 1\*\* · 2\.\.\. Qh4#/);
  // A tree's depth is the mean of its playouts, and most of these end in the mate.
  const byTree = await ada.command("analyze", { fen, search: "mcts" });
  expect(byTree.text).toMatch(/Black mates in 1\*\* · 2\.\.\. Qh4#[\s\S]*Depth 1 /);
  expect((await ada.command("analyze", { fen: "1.f3 e5 2. g4 2...qh4" })).text).toMatch(/Black has won/);
  expect((await ada.command("analyze", { fen: "e4 e4" })).text).toMatch(/^Give me a FEN.*\n.*e4/);
  expect((await ada.command("analyze", { fen: "8/8/8/8/8/8/8/8 w" })).text).toMatch(/king/);
  const ending = await ada.command("analyze", { fen: "8/8/8/8/8/2k5/1R6/K7 w - - 0 1" });
  await ending.waitFor(/solved: White has \*\*mate in 1\d/);

  const data = '[White "@everyone **x**"]\n\n1. f3 { [%eval -0.6] } { Dubious. } 1... e5 2. g4?? (2. e4) Qh4# 0-1';
  const review = await (await ada.command("game review", { file: { name: "lichess.pgn", data } })).waitFor("accuracy");
  expect(review.text).toMatch(/\\\*\\\*x[\s\S]*Blunder: 2\. g4\?\?/);
  const variant = { name: "960.pgn", data: '[Variant "Chess960"]\n\n1. e4 *' };
  expect((await ada.command("game review", { file: variant })).text).toMatch(/Chess960/);

  const death = new Error("The worker died.");
  vi.spyOn(application.services.pool, "run").mockRejectedValueOnce(death);
  expect((await ada.command("game review", { file: { name: "a.pgn", data } })).text).toMatch(/cut short/);
  expect(errors.splice(0)).toEqual([death]);
});
