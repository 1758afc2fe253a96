import {
  createKnockout,
  type Knockout,
  type KnockoutRules,
  type Tie,
  type TieGame,
  type TieStage,
} from "@rookery/pairing";
import { createTournament, drawLots } from "@rookery/tournament";
import type { Board } from "./board.js";
import type { ClubEvent } from "./event.js";
import { boardsOfMatch, type Match } from "./match.js";
import { resultOf } from "./results.js";
import { inStartOrder } from "./seeding.js";
import type { EventSettings, TimeControl } from "./settings.js";
import type { Snapshot } from "./tournament.js";

export const MOST_TIE_GAMES = 12;
export const MOST_PLAY_OFFS = 6;

/** Black's share of White's time in Armageddon, as in the usual five minutes against four. */
const ARMAGEDDON_ODDS = 0.8;

export function cupRules({ tieGames = 1, playOffs, thirdPlace = false }: EventSettings): KnockoutRules {
  return { games: tieGames, playOffs: playOffs ?? ["replay", "faster", "armageddon"], thirdPlace };
}

function blitz(minutes: number, incrementSeconds: number): TimeControl {
  return { kind: "clock", minutes, incrementSeconds };
}

/** The clock of faster games and of Armageddon: the director's choice, or a quicker one that the venue can run. */
export function playOffClock({ playOffClock, clock, venue }: EventSettings): TimeControl {
  if (playOffClock) return playOffClock;
  if (clock?.kind === "clock") {
    if (clock.minutes > 3) return clock.minutes > 10 ? blitz(5, 3) : blitz(3, 2);
    return blitz(Math.min(1, clock.minutes), Math.min(1, clock.incrementSeconds));
  }
  if (venue === "discord") return { kind: "per-move", hours: clock ? Math.ceil(clock.hours / 2) : 24 };
  return clock && clock.hours > 24 ? { kind: "per-move", hours: 24 } : blitz(5, 3);
}

/** Black's time in Armageddon. Undefined where both sides get the same: on lichess, and with a time for each move. */
function armageddonMinutes(settings: EventSettings): number | undefined {
  const clock = playOffClock(settings);
  if (clock.kind !== "clock" || settings.venue === "lichess") return undefined;
  return Math.round(clock.minutes * ARMAGEDDON_ODDS * 60) / 60;
}

/**
 * With equal times Black has the draw for nothing, so neither the seeding nor an earlier game may decide who that is.
 * The lot is the tie's own, so taking a result back and entering it again gives the same colors.
 */
export function colorsOf(settings: EventSettings, match: Match, game: TieGame): Pick<Board, "white" | "black"> {
  const { white, black, stage } = game;
  if (stage !== "armageddon" || armageddonMinutes(settings) !== undefined) return { white, black };
  const { lots } = drawLots(createTournament({ players: [{ id: white }, { id: black }] }), match.id);
  return lots?.[0] === white ? { white, black } : { white: black, black: white };
}

/** What a board of this stage has in place of the event's clock. */
export function clockOfStage(settings: EventSettings, stage: TieStage): Pick<Board, "clock" | "blackMinutes"> {
  if (stage === "match" || stage === "replay") return {};
  const clock = playOffClock(settings);
  const blackMinutes = stage === "armageddon" ? armageddonMinutes(settings) : undefined;
  return blackMinutes === undefined ? { clock } : { clock, blackMinutes };
}

function toTie(match: Match, boards: readonly Board[]): Tie {
  const { round, number, home, away, winner, decidedBy } = match;
  const games = boardsOfMatch(match, boards).map((board) => {
    const { white, black, stage = "match" } = board;
    return { white, black, stage, ...resultOf(board) };
  });
  return { round, number, sides: [home, away], games, winner, decidedBy };
}

/**
 * The cup as the library reads it. Before the start that is the bracket of those who have joined, seeded even if it is to
 * be drawn, and undefined for fewer than two.
 */
export function toKnockout({ event, entries, boards, matches }: Omit<Snapshot, "byes">): Knockout | undefined {
  const field = inStartOrder(entries);
  const [rules, seeds] = [cupRules(event.settings), field.map(({ id }) => id)];
  if (seeds.length < 2) return undefined;
  if (matches.length === 0) return createKnockout({ ...rules, players: seeds });
  const withdrawn = field.filter(({ status }) => status !== "active").map(({ id }) => id);
  return { rules, seeds, withdrawn, ties: matches.map((match) => toTie(match, boards)) };
}

/** The round to name beside a board's number. It is 0 in a cup, whose boards are numbered through all its stages. */
export function roundToName({ settings }: Pick<ClubEvent, "settings">, round: number): number {
  return settings.system === "knockout" ? 0 : round;
}
