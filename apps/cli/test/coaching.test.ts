import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { startGamesClub } from "./games.js";

test("a review takes pasted moves or a finished lichess game, and says why a move was bad", async () => {
  const site = await startLichess();
  onTestFinished(() => site.close());
  const { ada } = await startGamesClub({ env: { LICHESS_URL: site.url } });
  const review = async (moves: string, awaited: string) =>
    (await (await ada.command("game review", { moves })).waitFor(awaited)).text;
  expect(await review("f3, e5, g4, Qh4", "accuracy")).toMatch(/Fool's Mate.*This allows mate in 1: Qh4#/s);

  const players = { white: "Tal", black: "Keres", moves: "f3 e5 g4 Qh4#" };
  const over = site.addGame({ ...players, status: "mate", winner: "black" });
  expect(await review(`https://lichess.org/${over}/black`, "accuracy")).toMatch(/Tal.*Keres.*Blunder: 2\. g4/s);
  await review(`lichess.org/${site.addGame(players)}`, "still being played");
  await review("https://lichess.org/abcdefgh", "no such game");
  await review("https://www.chess.com/game/live/1", "not a lichess game");
  await review("e4 e4", "e4");
});

test("a casual game shows its opening, and answers about a move without playing it", async () => {
  const { ada, ben, memberGame } = await startGamesClub();
  const { play, board, command } = await memberGame({ rated: false });
  await play([ada, ben], "e4 e5 Nf3 Nc6 Bc4");
  expect(board().text).toContain("Italian Game");
  expect((await command(ben, "game pgn")).files[0]!.text).toContain('[ECO "C50"]\n[Opening "Italian Game"]');
  const answer = await command(ben, "game hint", { move: "Qg5" });
  expect(answer.text).toMatch(/Qg5\*\* is a blunder.*\nThis leaves the queen on g5 undefended: Nxg5 takes it\./);
  expect(answer.labels).toEqual([]);
  expect((await command(ben, "game why")).text).toContain("**Bc4** is a sound move");
});
