import type {
  BracketReason,
  ColorExplanation,
  CostReason,
  Criterion,
  Explanation,
  PairingFacts,
  PlayerFacts,
  Reason,
  Rule,
} from "@rookery/pairing";
import { type Color, isRoundRobin, type System } from "@rookery/tournament";
import type { PlainKey } from "../keys.js";
import { type NameOf, scoreValues, withHalves } from "../phrases.js";
import type { Say } from "../say.js";

// "Why this pairing?" for a child. Each sentence is true of the round, and none speaks of keep-apart groups.

/** An explanation as a reader may get it: an old stored one has no `facts`, and a private `reason` is left out. */
export interface ShownExplanation extends Omit<Explanation, "facts" | "reason"> {
  readonly facts?: PairingFacts;
  readonly reason: Reason | null;
}

export interface StoryOptions {
  /** For an explanation without `facts`, which name their own. */
  readonly system: System;
  readonly nameOf: NameOf;
  /** Whether the reader is the player, and is called "you". */
  readonly isReader?: boolean;
}

/** The values by which a message refers to a player, who may be its reader. */
interface Person {
  readonly you: boolean;
  readonly name: string;
}

interface Story extends ShownExplanation {
  readonly say: Say;
  readonly system: System;
  readonly nameOf: NameOf;
  /** The player, with the opponent's name. */
  readonly me: Person & { readonly rival: string };
}

/** What another choice would have led to, for the causes that are easy to say. */
const OUTCOMES: Readonly<Partial<Record<Rule | Criterion, PlainKey>>> = {
  completion: "pairingStory.outcomeNoOpponent",
  "bye-score": "pairingStory.outcomeHigherBye",
  "fewest-floaters": "pairingStory.outcomeMoreMoveDown",
  "color-preferences": "pairingStory.outcomeMissedColors",
  "strong-color-preferences": "pairingStory.outcomeOneColorTooOften",
  "color-switch": "pairingStory.outcomeUnfairColors",
  "downfloat-last-round": "pairingStory.outcomeDownTwice",
  "upfloat-last-round": "pairingStory.outcomeUpTwice",
};

const COST_OUTCOMES: Readonly<Record<string, PlainKey>> = {
  score: "pairingStory.outcomeUnevenPoints",
  rematch: "pairingStory.outcomeRematch",
  rating: "pairingStory.outcomeUnevenRatings",
  color: "pairingStory.outcomeUnfairColors",
  bye: "pairingStory.outcomeUnfairBye",
};

function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

function rivalOf({ me }: Story): Person {
  return { you: false, name: me.rival };
}

function colorName(say: Say, color: Color): string {
  return say(`pairingStory.${color}`);
}

function colorCounts(
  say: Say,
  { whites, blacks }: PlayerFacts,
): { more: string; most: number; fewer: string; least: number } {
  const more = whites > blacks ? "white" : "black";
  const [most, least] = [Math.max(whites, blacks), Math.min(whites, blacks)];
  return { more: colorName(say, more), most, fewer: colorName(say, opposite(more)), least };
}

function turnLine({ say, me, facts }: Story, due: Color): string {
  const turn = { ...me, color: colorName(say, due) };
  const last = facts?.own.lastGame;
  if (!last) return say("pairingStory.turn", turn);
  if (last.color === due) return say("pairingStory.turnByCount", { ...turn, ...colorCounts(say, facts.own) });
  const key = last.round < facts.round - 1 ? "pairingStory.turnAfterBreak" : "pairingStory.turnByLastGame";
  return say(key, { ...turn, last: colorName(say, last.color), round: last.round });
}

/** Why one of two who were due the same color gets it. */
function clashLine(story: Story, { given, rule }: ColorExplanation, due: Color): string {
  const { say, me, facts, system, score, opponentScore } = story;
  const [person, record] = given === due ? [me, facts?.own] : [rivalOf(story), facts?.theirs];
  const winner = { ...person, withReader: me.you, color: colorName(say, opposite(due)) };
  if (rule === "rank")
    return say(score === opponentScore ? "pairingStory.clashByList" : "pairingStory.clashByPoints", winner);
  // US Chess also counts a round in which only one of the two had a game.
  if (rule === "history")
    return say(system === "uscf" ? "pairingStory.clashByRound" : "pairingStory.clashByHistory", winner);
  if (!record) return say("pairingStory.clashByNeed", winner);
  const isStreak = rule === "stronger" && record.repeatedColor && Math.abs(record.whites - record.blacks) < 2;
  const lead = (record.whites - record.blacks) * (due === "black" ? 1 : -1);
  if (isStreak) return say("pairingStory.clashByStreak", winner);
  if (lead > 0) return say("pairingStory.clashByCount", { ...winner, ...colorCounts(say, record) });
  return say("pairingStory.clashByNeed", winner);
}

function colorLines(story: Story, color: ColorExplanation): string[] {
  const { say, me, facts } = story;
  const { given, due, rule } = color;
  const withOtherColor = { ...me, color: colorName(say, opposite(given)) };
  if (rule === "fixed") return [];
  if (rule === "table") {
    const before = facts?.lastMeeting;
    if (before?.color !== opposite(given)) return [say("pairingStory.colorBySchedule")];
    return [say("pairingStory.colorsSwap", { ...withOtherColor, round: before.round })];
  }
  if (rule === "lot") return [say("pairingStory.colorByLot", me)];
  if (due === null) return [say("pairingStory.rivalsTurn", withOtherColor)];
  if (rule === "agree") return [turnLine(story, due)];
  return [
    turnLine(story, due),
    say("pairingStory.clash", { ...me, color: colorName(say, due) }),
    clashLine(story, color, due),
  ];
}

function sameScoreLine({ say, me, facts, score }: Story): string {
  const both = { ...me, ...scoreValues(score) };
  // Without facts, nothing tells whether a score has pretend points in it.
  if (!facts) return say("pairingStory.pairedOnSameScore", both);
  const others = facts.own.peers - 1;
  const played = facts.own.peersPlayed - (facts.lastMeeting ? 1 : 0);
  if (others === 0) return say("pairingStory.sameScoreAlone", both);
  if (played < others) return say(facts.lastMeeting ? "pairingStory.sameScore" : "pairingStory.sameScoreNotMet", both);
  return say("pairingStory.sameScoreOthersPlayed", { ...both, others });
}

/** What, if anything, plainly kept a player from an opponent on the same score. */
function shortage(say: Say, person: Person, score: number, { peers, peersPlayed }: PlayerFacts): string | undefined {
  if (peers === 0) return say("pairingStory.aloneOnScore", scoreValues(score));
  if (peersPlayed < peers) return undefined;
  return say("pairingStory.playedAllOnScore", { ...person, ...scoreValues(score), others: peers });
}

function oddGroup(say: Say, score: number, { peers }: PlayerFacts): string | undefined {
  return peers % 2 === 1 ? undefined : say("pairingStory.oddGroup", { ...scoreValues(score), players: peers + 1 });
}

function scoreLines(story: Story): string[] {
  const { say, me, facts, score } = story;
  const theirScore = story.opponentScore ?? 0;
  if (facts?.round === 1 && score === 0 && theirScore === 0) return [];
  if (score === theirScore) return [sameScoreLine(story)];
  const scores = { ...me, ...scoreValues(score), rivalScore: withHalves(say, theirScore) };
  if (!facts) return [say("pairingStory.pairedOnScores", scores)];
  const why =
    facts.theirs &&
    (shortage(say, me, score, facts.own) ??
      shortage(say, rivalOf(story), theirScore, facts.theirs) ??
      oddGroup(say, score, facts.own) ??
      oddGroup(say, theirScore, facts.theirs));
  return [say("pairingStory.scores", scores), why ?? say("pairingStory.scoresDiffer")];
}

/** Whether there was anybody else on the player's score to choose from. */
function hadChoice({ facts }: Story): boolean {
  return !facts || facts.round === 1 || facts.own.peers - facts.own.peersPlayed > 1;
}

function floatLines({ say, me, nameOf }: Story, { floats: [first] }: BracketReason): string[] {
  const outcome = first?.spared && OUTCOMES[first.spared.cause];
  if (first?.spared && outcome)
    return [say("pairingStory.leftOverInstead", { other: nameOf(first.spared.player), outcome: say(outcome) })];
  const isLowest = first?.cause === "order" || first?.cause === "lowest-rated";
  return isLowest ? [say("pairingStory.leftOverAsLowest", me)] : [];
}

function bracketLines(story: Story, reason: BracketReason | null): string[] {
  const { say, me, nameOf, facts, score, opponentScore } = story;
  if (score < (opponentScore ?? 0)) return [say("pairingStory.rivalMovedDown")];
  if (score !== opponentScore) return reason ? floatLines(story, reason) : [];
  if (!hadChoice(story)) return [];
  const isOneGroup = facts?.round === 1 && !facts.hasVirtualPoints;
  const method = say(isOneGroup ? "pairingStory.halvesOfField" : "pairingStory.halvesOfGroup");
  const passed = reason?.passedOver;
  if (!passed) return [method];
  const pair = { ...me, other: nameOf(passed.opponent) };
  if (passed.cause === "rematch") return [method, say("pairingStory.passedOverAsRematch", pair)];
  if (passed.cause === "colors") return [method, say("pairingStory.passedOverForColors", pair)];
  const outcome = OUTCOMES[passed.cause];
  return outcome ? [method, say("pairingStory.passedOver", { ...pair, outcome: say(outcome) })] : [method];
}

function costLines(story: Story, reason: CostReason | null): string[] {
  const { say, me, nameOf, facts, score, opponentScore } = story;
  if (score === opponentScore && !hadChoice(story)) return [];
  const method = say(facts?.round === 1 ? "pairingStory.closeRatings" : "pairingStory.closestRound");
  const alternative = reason?.alternative;
  if (!alternative?.opponent) return [method];
  const other = nameOf(alternative.opponent);
  if (alternative.extraCost === 0) return [method, say("pairingStory.equalChoice", { other })];
  const [[largestPart = ""] = []] = Object.entries(alternative.extraParts).sort((a, b) => b[1] - a[1]);
  const outcome = COST_OUTCOMES[largestPart];
  return outcome ? [method, say("pairingStory.nextBestChoice", { ...me, other, outcome: say(outcome) })] : [method];
}

function choiceLines(story: Story): string[] {
  const { reason, system } = story;
  if (reason?.kind === "cost") return costLines(story, reason);
  if (reason?.kind === "bracket") return bracketLines(story, reason);
  return system === "min-cost" ? costLines(story, null) : bracketLines(story, null);
}

function keizerLines({ say, me, reason }: Story): string[] {
  const method = say("pairingStory.keizerMethod");
  if (reason?.kind !== "keizer" || reason.opponentPlace === null) return [method, say("pairingStory.keizerShift")];
  const { place, opponentPlace } = reason;
  const places = say("pairingStory.keizerPlaces", { ...me, place, opponentPlace });
  return Math.abs(place - opponentPlace) === 1 ? [method, places] : [method, places, say("pairingStory.keizerShift")];
}

function opponentLines(story: Story): string[] {
  const { say, me, reason, facts, system } = story;
  if (reason?.kind === "fixed") return [say("pairingStory.gameByDirector")];
  if (reason?.kind === "table") {
    const key = reason.tableRound === null ? "pairingStory.gameFromThoseLeft" : "pairingStory.gameBySchedule";
    return [say(key, { twice: system === "double-round-robin" })];
  }
  if (system === "keizer") return keizerLines(story);
  const scores = scoreLines(story);
  if (facts?.lastMeeting) return [...scores, say("pairingStory.rematch", { ...me, round: facts.lastMeeting.round })];
  if (reason?.kind === "relaxed") return [...scores, say("pairingStory.ruleBent")];
  return [...scores, ...choiceLines(story)];
}

function byeLines({ say, me, reason, facts, score, system }: Story): string[] {
  if (reason?.kind === "fixed") return [say("pairingStory.byeByDirector", me)];
  if (reason?.kind === "table") return [say("pairingStory.byeInTurn", me)];
  if (system === "keizer") return [say("pairingStory.keizerBye")];
  const lines = [say("pairingStory.usualBye")];
  if (!facts?.bye) return lines;
  const { hadOne, below, belowWhoHadOne } = facts.bye;
  if (facts.round === 1 && facts.own.peers > 0) lines[0] = say("pairingStory.usualFirstBye");
  else if (below === 0) lines.push(say("pairingStory.byeAsLowest", { ...me, ...scoreValues(score) }));
  else if (belowWhoHadOne === below) lines.push(say("pairingStory.byeAfterLowerOnes"));
  else lines.push(say("pairingStory.byeForOtherGames", me));
  return hadOne ? [...lines, say("pairingStory.secondBye", me)] : lines;
}

function pointNotes({ say, facts, virtualPoints, reason }: Story): string[] {
  if (reason?.kind === "fixed" || reason?.kind === "table") return [];
  return [
    ...((facts?.hasVirtualPoints ?? virtualPoints > 0) ? [say("pairingStory.pretendPoints")] : []),
    ...(facts?.hasUnfinishedGames ? [say("pairingStory.unfinishedGames")] : []),
  ];
}

/** What the player got. */
function headline({ say, me, facts, system, color }: Story): string {
  const got = color ? "game" : isRoundRobin(system) ? "free" : "bye";
  const values = { ...me, color: color ? colorName(say, color.given) : "" };
  if (!facts) return say(`pairingStory.${got}`, values);
  return say(`pairingStory.${got}InRound`, { ...values, round: facts.round });
}

/** Why a player got this color and opponent, or the bye, in a few short paragraphs. The first says what they got. */
export function tellPairing(say: Say, explanation: ShownExplanation, options: StoryOptions): string[] {
  const { player, opponent, color, facts } = explanation;
  const { system, nameOf, isReader = false } = options;
  const rival = opponent === null ? "" : nameOf(opponent);
  const me = { you: isReader, name: nameOf(player), rival };
  const story: Story = { ...explanation, say, system: facts?.system ?? system, nameOf, me };
  const reasons = color
    ? [colorLines(story, color), opponentLines(story)]
    : [[say("pairingStory.oddField"), ...byeLines(story)]];
  return [[headline(story)], ...reasons, pointNotes(story)].map((sentences) => sentences.join(" ")).filter(Boolean);
}
