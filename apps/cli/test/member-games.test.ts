import { expect, test } from "vitest";
import { MINUTE, startGamesClub } from "./games.js";

test("a rated challenge is accepted, played with nudges and no help, and rated", async () => {
  const club = await startGamesClub();
  const { ada, ben, cy, guild } = club;
  await ada.command("challenge", { member: ben, rated: true, color: "white" });
  const offer = await guild.channel().waitFor("challenges you");
  expect(offer.pinged).toEqual([ben.id]);
  expect((await cy.click(offer, "Accept")).text).toMatch(/not yours/);
  const { room, board, tap, play, command, nudges } = await club.table(await ben.click(offer, "Accept"));
  expect(offer.current().labels).toEqual([]);
  expect(board().labels).toEqual(["Type move", "Flip", "Draw", "Resign"]);

  await play([ada], "f3");
  expect(nudges()).toMatchObject([{ pinged: [ben.id], text: expect.stringContaining("**f3**") }]);
  const shared = board();
  const picker = await ben.in(room).select(shared, "Pawn e7");
  expect(picker.private).toBe(true);
  expect(picker.files[0]!.data.equals(shared.files[0]!.data)).toBe(false);
  expect(board().selects).toEqual(shared.selects);
  expect((await ada.in(room).select(shared, "Pawn e7")).text).toMatch(/not your turn/);
  await tap(ben, picker, "e5");
  expect(nudges()).toMatchObject([{ pinged: [ada.id] }]);

  for (const name of ["game hint", "game takeback", "game review"]) {
    expect((await command(ada, name)).text).toMatch(/rated or event game/);
  }
  const fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq e6 0 2";
  expect((await cy.command("analyze", { fen })).text).toMatch(/rated or event game/);

  await tap(ada, board(), "Draw");
  expect(nudges()).toMatchObject([{ pinged: [ben.id], text: expect.stringContaining("offers a draw") }]);
  await tap(ben, nudges()[0]!, "Decline");
  expect(nudges()).toMatchObject([{ pinged: [ada.id], text: expect.stringContaining("declined the draw") }]);
  await play([ada, ben], "g4 Qh4");
  expect(nudges()).toMatchObject([{ pinged: [ada.id], text: expect.stringContaining("checkmate") }]);
  expect((await ben.command("leaderboard")).text).toMatch(new RegExp(`${ben.name}[^]*${ada.name}`));
});

test("a declined challenge calls its sender", async () => {
  const { ada, ben, guild } = await startGamesClub();
  await ada.command("challenge", { member: ben });
  await ben.click(await guild.channel().waitFor("challenges you"), "Decline");
  expect((await guild.channel().waitFor("declined your challenge")).pinged).toEqual([ada.id]);
});

test("a question or chatter is never a move, and loose words are asked about", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, play, tap } = await club.memberGame({ rated: true });
  await play([ada, ben], "d4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7");
  const before = board().text;
  for (const words of ["castle?", "O-O-O?", "is e4 good", "e4？", "¿e4"]) {
    expect((await ada.in(room).say(`@Rookery ${words}`)).labels, words).toEqual([]);
  }
  for (const words of ["ooo!", "ooo", "castle", "0-0-0", "e4?", "e4!", "the queen on e3"]) {
    expect((await ada.say(`@Rookery ${words}`)).labels, words).toEqual([]);
  }
  expect((await ada.in(room).say("@Rookery Pf3")).labels).toEqual(["f3 (pawn on f2)", "Nf3 (knight on g1)"]);
  const asked = await ada.in(room).say("@Rookery ooo!");
  await club.settle();
  expect(board().text).toBe(before);
  await tap(ada, asked, /^O-O-O/);
  const elsewhere = await ben.say("@Rookery O-O-O");
  expect((await ben.click(elsewhere, "I meant my game")).text).toMatch(/^You played \*\*O-O-O/);
  const pasted = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(20)}f3 e5 g4 Qh4# 0-1`;
  expect((await club.cy.command("analyze", { fen: pasted })).text).toContain("Checkmate");
});

test("a casual game has take-backs by consent, asks about unclear moves, outlasts a silence and a locked thread, and ends in a draw", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, tap, play, command, nudges } = await club.memberGame();
  await play([ada, ben], "d4 e6 Nc3 Bb4 Bd2 Bxc3");
  const which = await command(ada, "move", { move: "bxc3" });
  expect(which.labels.toSorted()).toEqual(["Bxc3 (bishop on d2)", "bxc3 (pawn on b2)"]);
  await tap(ada, which, /pawn/);
  await tap(ada, board(), "Take back");
  await tap(ben, nudges()[0]!, "Accept");
  expect(board().text).toMatch(/Bd2 \*\*Bxc3\*\*/);

  await play([ada, ben], "d5 a6 dxe6 a5 exf7 Ke7");
  expect((await command(ada, "move", { move: "fxg8" })).labels).toEqual(["Queen", "Rook", "Bishop", "Knight"]);
  await tap(ada, await ada.in(room).select(board(), "Pawn f7"), "×g8 Knight");
  expect(board().text).toContain("fxg8=N+");

  expect((await command(ada, "game claim")).text).toMatch(/you can start their clock <t:/);
  await club.pass(7 * 1440 * MINUTE);
  const resigning = await ada.in(room).click(board(), "Resign");
  await tap(ada, resigning, /Start their clock/);
  expect(nudges()).toMatchObject([{ pinged: [ben.id], text: expect.stringMatching(/a clock\. Time runs out/) }]);

  room.archive({ locked: true });
  await ben.command("game draw");
  await club.settle();
  const moved = await club.table({ text: `<#${club.guild.threads.at(-1)!.id}>` });
  expect(moved.room.messages.map(({ labels }) => labels.at(-1))).toEqual(["Resign", "Decline"]);
  expect((await moved.command(ada, "game accept")).text).toMatch(/Draw by agreement/);
  expect(moved.board().labels).toEqual(["Rematch", "Review", "PGN"]);
});

test("a timed game reminds its player, and does not count the bot's downtime", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, play, nudges } = await club.memberGame({ time: "1h" });
  await play([ada, ben], "e4 d5 exd5 Qxd5 a3");
  // The queen has too many squares for buttons, and Black picks them on a flipped board.
  const flipped = await ben.in(room).click(board(), "Flip");
  await ben.in(room).select(await ben.in(room).select(flipped, "Queen d5"), "a5");
  expect(flipped.message.deleted).toBe(true);
  for (const words of ["Nice", "queen", "move"]) ada.in(room).post(words);
  await club.pass(46 * MINUTE);
  expect(room.messages.at(-2)!.id).toBe(board().id);
  expect(nudges()).toMatchObject([{ pinged: [ada.id], text: expect.stringContaining("Reminder") }]);
  await club.restart(300 * MINUTE);
  await club.pass(13 * MINUTE);
  expect(board().text).toMatch(/to move/);
  await club.pass(2 * MINUTE);
  expect(board().text).toMatch(/0–1.*ran out of time/);
  expect((await ada.command("game pgn")).files[0]!.text).toMatch(
    /\[TimeControl "1\/3600"\]\n\[Termination "time forfeit"\]\n\n1\. e4 .* Qa5 \{White ran out of time\. Black wins\.\} 0-1/,
  );
});
