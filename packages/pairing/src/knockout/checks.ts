import { PairingError } from "../error.js";
import { check } from "../options.js";
import { type Knockout, type KnockoutRules, PLAY_OFFS, type Tie, type TiePlace } from "./types.js";

const MOST_GAMES = 12;

function checkRules({ games, playOffs, thirdPlace }: KnockoutRules): void {
  check.integer("games", games, 1, MOST_GAMES);
  check.list("playOffs", playOffs);
  for (const playOff of playOffs) check.choice("playOffs", playOff, PLAY_OFFS);
  const isDirectorLast = !playOffs.slice(0, -1).includes("director");
  check.that(isDirectorLast, "playOffs", playOffs.join(", "), 'a list with nothing after "director"');
  check.choice("thirdPlace", thirdPlace, [true, false]);
}

export function checkKnockout(knockout: Knockout): void {
  check.object("knockout", knockout);
  check.object("rules", knockout.rules);
  checkRules(knockout.rules);
  for (const list of ["seeds", "withdrawn", "ties"] as const) check.list(list, knockout[list]);
}

export function findTie({ ties }: Knockout, place: TiePlace): Tie {
  check.object("tie", place);
  const { round, number } = place;
  const tie = ties.find((each) => each.round === round && each.number === number);
  if (tie) return tie;
  const message = `Round ${round} has no tie ${number}, or its sides are not known yet.`;
  throw new PairingError("unknown-tie", message, { round, number });
}
