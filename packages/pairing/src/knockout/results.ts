import {
  addRound,
  type BoardResult,
  createTournament,
  isUnfinished,
  type PlayerId,
  recordResult,
  type ShortResult,
} from "@rookery/tournament";
import { PairingError } from "../error.js";
import { check } from "../options.js";
import { advanceKnockout } from "./advance.js";
import { checkKnockout, findTie } from "./checks.js";
import { arrivalsAt, keyOf, loserOf } from "./layout.js";
import type { Knockout, Tie, TieGame, TiePlace } from "./types.js";
import { verdictOf } from "./verdict.js";

/** For a change that may reach beyond its own game. */
export interface TieChangeOptions {
  /** Lets it take back the later ties and finished games that followed from the old outcome. */
  readonly discardLater?: boolean;
}

/** The ties once one has changed, and the later ones whose sides then no longer follow. */
function followingTies(knockout: Knockout, before: Tie, after: Tie): { kept: Tie[]; dropped: Tie[] } {
  const kept = new Map<string, Tie>();
  const dropped: Tie[] = [];
  for (const tie of knockout.ties) {
    const follows = tie.round === 1 || arrivalsAt(knockout, tie, kept).every((side, line) => side === tie.sides[line]);
    if (follows) kept.set(keyOf(tie), tie === before ? after : tie);
    else dropped.push(tie);
  }
  return { kept: [...kept.values()], dropped };
}

function replaceTie(knockout: Knockout, before: Tie, after: Tie, options: TieChangeOptions): Knockout {
  check.keys("options", options, ["discardLater"]);
  check.choice("discardLater", options.discardLater, [undefined, true, false]);
  const { kept, dropped } = followingTies(knockout, before, after);
  const ties = dropped.map(({ round, number }) => ({ round, number }));
  const games = before.games.slice(after.games.length).filter(({ whiteResult }) => !isUnfinished(whiteResult)).length;
  if (ties.length + games > 0 && !options.discardLater) {
    const message = `This takes back ${ties.length} later ties, and ${games} finished games of this one. Pass { discardLater: true } to go ahead.`;
    throw new PairingError("touches-later-ties", message, { ties, games });
  }
  return advanceKnockout({ ...knockout, ties: kept });
}

/** Reads the result as a tournament's board does, so that the same ones are accepted. */
function withResult(game: TieGame, result: ShortResult | BoardResult): TieGame {
  const event = addRound(createTournament({ players: [{ id: game.white }, { id: game.black }] }), { boards: [game] });
  return { ...game, ...recordResult(event, 1, 1, result).rounds[0]?.boards[0] };
}

/**
 * Sets or corrects the result of a tie's game, by default its latest, and moves the bracket on. Games count from 1.
 * @throws PairingError `unknown-tie`, `bad-option`, or `touches-later-ties` with the `ties` and the number of `games`
 * @throws TournamentError `bad-result`
 */
export function recordTieGame(
  knockout: Knockout,
  place: TiePlace & { readonly game?: number },
  result: ShortResult | BoardResult,
  options: TieChangeOptions = {},
): Knockout {
  checkKnockout(knockout);
  const tie = findTie(knockout, place);
  const { game = tie.games.length } = place;
  const old = tie.games[game - 1];
  if (!old || !Number.isInteger(game)) {
    const { round, number } = tie;
    throw new PairingError("unknown-tie", `Tie ${number} of round ${round} has no such game.`, { round, number, game });
  }
  const changed = tie.games.with(game - 1, withResult(old, result));
  const verdict = verdictOf(knockout.rules, changed);
  const games = changed.slice(0, verdict.counted);
  if (verdict.kind === "won") {
    return replaceTie(knockout, tie, { ...tie, games, winner: verdict.winner, decidedBy: verdict.stage }, options);
  }
  // A ruling or a walkover stands for as long as the games say nothing else.
  const stands = verdict.kind !== "playing" && (tie.decidedBy === "director" || tie.decidedBy === "walkover");
  return replaceTie(knockout, tie, { ...tie, games, ...(!stands && { winner: null, decidedBy: null }) }, options);
}

/**
 * Sends a player through by the director's word, whatever the games say. Finished games keep their results, and one that
 * is not is dropped.
 * @throws PairingError `unknown-tie`, `bad-option`, `touches-later-ties`
 */
export function pickTieWinner(
  knockout: Knockout,
  place: TiePlace,
  winner: PlayerId,
  options: TieChangeOptions = {},
): Knockout {
  checkKnockout(knockout);
  const tie = findTie(knockout, place);
  check.that(winner !== null && tie.sides.includes(winner), "winner", winner, "one of the tie's sides");
  if (tie.winner === winner) return knockout;
  const games = tie.games.filter(({ whiteResult }) => !isUnfinished(whiteResult));
  return replaceTie(knockout, tie, { ...tie, games, winner, decidedBy: "director" }, options);
}

/**
 * Takes back each walkover whose loser is no longer `withdrawn`, unless it has led to a game in a later tie, and moves
 * the bracket on.
 * @throws PairingError `bad-option`
 */
export function takeBackWalkovers(knockout: Knockout): Knockout {
  checkKnockout(knockout);
  const walkovers = knockout.ties.filter(
    (tie) => tie.decidedBy === "walkover" && !knockout.withdrawn.includes(loserOf(tie) ?? ""),
  );
  for (const tie of walkovers) {
    const { kept, dropped } = followingTies(knockout, tie, { ...tie, winner: null, decidedBy: null });
    if (dropped.every(({ games }) => games.length === 0)) return takeBackWalkovers({ ...knockout, ties: kept });
  }
  return advanceKnockout(knockout);
}
