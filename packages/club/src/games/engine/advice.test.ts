import { expect, test } from "vitest";
import { ada, ben, cy, gamesClub, refusal } from "../../../test/games.js";
import { resign } from "../offers.js";
import { nameOpening } from "../opening.js";
import { considerMove, explainLastMove, hint } from "./advice.js";

test("a member asks about a move, the opponent's last one and the best one, and nothing is played", async () => {
  const { services, memberGame, play, get } = await gamesClub();
  const gameId = await memberGame({ rated: false });
  await expect(explainLastMove(services, ben, {})).rejects.toMatchObject(refusal("no-move-to-explain"));
  await play(gameId, "e4 e5 Bc4 Nc6 Qh5");
  expect(await considerMove(services, ben, { move: "nf6" })).toMatchObject({
    fault: "blunder",
    reasons: [{ kind: "mate", angle: "allowed", move: "Qxf7#" }],
  });
  expect((await hint(services, ben, {})).reasons).toMatchObject([{ kind: "stopsMate", threat: "Qxf7#" }]);
  await expect(considerMove(services, ben, { move: "Nd5" })).rejects.toMatchObject(refusal("bad-move"));
  expect((await get(gameId)).plies).toBe(5);
  await play(gameId, "Nf6 Qxf7");
  expect(await explainLastMove(services, ada, {})).toMatchObject({ move: { san: "Nf6" }, fault: "blunder" });
  expect(await explainLastMove(services, ben, {})).toMatchObject({
    fault: null,
    reasons: [{ kind: "mate", moves: 1 }],
  });
});

test("a rated game gets no advice or opening name while it is on, nor through a casual copy", async () => {
  const { services, memberGame, play } = await gamesClub();
  const gameId = await memberGame({ rated: true });
  await play(gameId, "e4 c5");
  await expect(considerMove(services, ada, { move: "Nf3" })).rejects.toMatchObject(refusal("serious-game"));
  for (const ask of [explainLastMove, nameOpening]) {
    await expect(ask(services, cy, { gameId })).rejects.toMatchObject(refusal("serious-game"));
  }
  const copy = await memberGame({ rated: false });
  await play(copy, "e4 c5");
  await expect(explainLastMove(services, ada, { gameId: copy })).rejects.toMatchObject(refusal("position-in-play"));
  await resign(services, ada, { gameId });
  expect((await nameOpening(services, cy, { gameId })).opening).toEqual({ eco: "B20", name: "Sicilian Defense" });
});
