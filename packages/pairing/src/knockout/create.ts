import type { KeepApart, Player, PlayerId } from "@rookery/tournament";
import { PairingError } from "../error.js";
import { check } from "../options.js";
import { advanceKnockout } from "./advance.js";
import { drawnOrder } from "./draw.js";
import { knockoutRounds, seedLines } from "./layout.js";
import type { Knockout, KnockoutRules, Tie } from "./types.js";

/** A rule that is left out is the default: one game, then a replay, faster games and Armageddon, and no third place. */
export interface KnockoutOptions extends Partial<KnockoutRules> {
  /** The top seed first. */
  readonly players: readonly PlayerId[];
  /** Draws the opponents by lot, the same way for the same value. The byes still go to the top seeds. */
  readonly draw?: string | number;
  /** Groups within which a `draw` makes as few ties of round 1 as it can, the hard ones first. Later rounds ignore them. */
  readonly keepApart?: readonly Pick<KeepApart, "players" | "strength">[];
}

/**
 * Makes the bracket, filled to a power of two with byes for the top seeds, with the first games pending.
 * @throws PairingError `too-few-players`, `bad-option`
 */
export function createKnockout(options: KnockoutOptions): Knockout {
  check.keys("options", options, ["players", "draw", "keepApart", "games", "playOffs", "thirdPlace"]);
  const { players, draw, games = 1, playOffs = ["replay", "faster", "armageddon"], thirdPlace = false } = options;
  check.list("players", players);
  const seen = new Set<PlayerId>();
  for (const id of players) {
    check.that(typeof id === "string" && id !== "" && !seen.has(id), "players", id, "ids that differ");
    seen.add(id);
  }
  const isSeed = draw === undefined || typeof draw === "string" || Number.isFinite(draw);
  check.that(isSeed, "draw", draw, "a string or a number");
  const { keepApart = [] } = options;
  check.list("keepApart", keepApart);
  check.that(draw !== undefined || keepApart.length === 0, "draw", draw, "a string or a number, for keepApart");
  for (const group of keepApart) {
    check.object("keepApart", group);
    check.list("players", group.players);
    check.choice("strength", group.strength, ["hard", "soft"]);
  }
  if (players.length < 2) {
    throw new PairingError("too-few-players", "A knockout needs at least two players.", { players: players.length });
  }
  const rounds = knockoutRounds(players.length);
  const order = draw === undefined ? players : drawnOrder(players, 2 ** rounds - players.length, draw, keepApart);
  const lines = seedLines(rounds).map((seed) => order[seed - 1] ?? null);
  const ties = Array.from({ length: lines.length / 2 }, (_, index): Tie => {
    const sides = [lines[2 * index] as PlayerId, lines[2 * index + 1] ?? null] as const;
    return { round: 1, number: index + 1, sides, games: [], winner: null, decidedBy: null };
  });
  return advanceKnockout({ rules: { games, playOffs, thirdPlace }, seeds: players, withdrawn: [], ties });
}

/**
 * The best `size` of a table's rows, as `players` for `createKnockout`. Those who have withdrawn are passed over. Whoever
 * shares the last place that qualifies is in too, so that play decides between them.
 * @throws PairingError `bad-option`
 */
export function topCut(rows: readonly { readonly player: Player; readonly rank: number }[], size: number): PlayerId[] {
  check.list("rows", rows);
  check.integer("size", size, 2, Number.MAX_SAFE_INTEGER);
  const staying = rows.filter(({ player }) => !player.withdrawn).sort((one, other) => one.rank - other.rank);
  const lastRank = staying[size - 1]?.rank ?? Infinity;
  return staying.filter(({ rank }) => rank <= lastRank).map(({ player }) => player.id);
}
