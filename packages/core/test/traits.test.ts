import fc from "fast-check";
import { expect, it } from "vitest";
import * as TRAIT from "../assembly/eval/traits/numbers.js";
import { bootPrivate, loadGame, NETWORK_SHAPE } from "../src/internal.js";
import { flipColors, KIWIPETE, picks, wander } from "./positions.js";

const instance = bootPrivate(0);
const [PAWN, KNIGHT, BISHOP] = [0, 1, 2];

function inputsOf(fen: string) {
  loadGame(instance, { fen });
  const [pieces, traits, ...listed] = new Uint16Array(instance.view.buffer, instance.wasm.listInputs(), 400);
  return listed.slice(2 * pieces!, 2 * pieces! + traits!).sort((a, b) => a - b);
}

const saidOfSideToMove = (fen: string) => inputsOf(fen).flatMap((input) => (input % 4 === 0 ? [input / 4] : []));
const attacked = (role: number, attack: number, defense: number) =>
  TRAIT.ATTACKED + (role * 12 + attack - 1) * 13 + defense;

// In each pair of positions, one piece has been moved so that the trait no longer holds.
it.each([
  ["a pinned knight", TRAIT.SHIELDS_KING + 2 * KNIGHT, "4k3/8/8/b7/8/2N5/8/4K3", "4k3/8/8/b7/8/2N5/3P4/4K3"],
  ["a pawn pinned to the queen", TRAIT.SHIELDS_QUEEN + 2 * PAWN, "3rk3/8/8/8/3P4/8/8/3QK3", "2r1k3/8/8/8/3P4/8/8/3QK3"],
  ["a knight's fork to come", TRAIT.KNIGHT_FORK, "4k3/8/8/8/1n6/8/8/R3K3", "4k3/8/8/8/1n6/8/8/R2K4"],
  ["a pawn's fork to come", TRAIT.PAWN_PUSH_THREAT + 1, "3rk3/8/8/3p4/8/2N1N3/8/4K3", "3rk3/8/3p4/8/8/2N1N3/8/4K3"],
  ["a bishop that hangs to a rook", attacked(BISHOP, 5, 0), "3rk3/8/8/8/3B4/8/8/4K3", "3rk3/8/8/8/3B4/4P3/8/4K3"],
  ["a pawn that a pawn defends", attacked(PAWN, 5, 11), "3rk3/8/8/8/3P4/4P3/8/4K3", "3rk3/8/8/8/3P4/8/4P3/4K3"],
  ["a trapped knight", TRAIT.ESCAPES + 2, "4k3/8/8/8/2p5/3p4/1b6/N3K3", "4k3/8/8/2p5/8/3p4/1b6/N3K3"],
  ["a pawn that outruns the king", TRAIT.RUNAWAY_PAWN + 3, "8/8/4k3/P7/8/8/8/4K3", "8/8/3k4/P7/8/8/8/4K3"],
  ["a queen's check beside the king", TRAIT.CONTACT_CHECK + 2, "4k3/8/8/8/6nq/8/8/6K1", "4k3/8/8/6n1/7q/8/8/6K1"],
])("sees %s", (_name, trait, holds, fails) => {
  expect(saidOfSideToMove(`${holds} w - - 0 1`)).toContain(trait);
  expect(saidOfSideToMove(`${fails} w - - 0 1`)).not.toContain(trait);
});

it("lists the same traits with the colors exchanged, and all within the net's file", () => {
  fc.assert(
    fc.property(picks(120), (moves) =>
      wander(KIWIPETE, moves, (referee) => {
        const inputs = inputsOf(referee.fen());
        expect(inputsOf(flipColors(referee.fen()))).toEqual(inputs);
        expect(inputs.at(-1)! + 1).toBeLessThan(NETWORK_SHAPE.TRAIT_INPUTS);
      }),
    ),
    { seed: 1, numRuns: 5 },
  );
  expect(4 * (TRAIT.ROOK_HARASSED + 1)).toBeLessThanOrEqual(NETWORK_SHAPE.TRAIT_INPUTS);
});
