import {
  type Comparison,
  type DroppedTiebreak,
  type EncounterTable,
  explainOrder,
  type OrderExplanation,
  type Standings,
  type StandingsOptions,
  type StandingsRow,
  standings,
  type Term,
  TiebreakError,
  tiebreakInfo,
  type Working,
} from "@rookery/tiebreak";
import type { Player, PlayerId, RoundRecord, Tournament } from "@rookery/tournament";
import type { Catalog } from "./keys.js";
import { type NameOf, shortList } from "./phrases.js";
import type { Say } from "./say.js";

type Pair = OrderExplanation["players"];

/** Keeps a large tied group within a chat message. */
const MOST_ENCOUNTER_ROWS = 8;
/** Sets a line of detail off from the line that it belongs to. */
export const INDENT = "  ";

/** A tie-break's plain name, with words for each modifier in its code. */
export function withModifierNames(say: Say, plain: string, code: string): string {
  let name = plain;
  for (const modifier of code.split("/").slice(1)) {
    const letter = modifier.charAt(0) as keyof Catalog["tiebreakModifier"];
    name = say(`tiebreakModifier.${letter}`, { name, amount: modifier.slice(1) });
  }
  return name;
}

/** "Buchholz Cut 1" for `BH/C1`. */
export function tiebreakName(say: Say, text: string): string {
  const { code, kind } = tiebreakInfo(text);
  return withModifierNames(say, say(`tiebreakName.${kind}`), code);
}

export function describeDropped(say: Say, dropped: readonly DroppedTiebreak[]): string[] {
  return [...new Set(dropped.map(({ code, reason }) => say(`tiebreak.dropped-${reason}`, { code })))];
}

/** A sentence on those who left a round robin early, if any did. */
export function describeLeavers(say: Say, rows: readonly StandingsRow[], nameOf: (player: Player) => string): string[] {
  const names = rows.flatMap(({ player, leftEarly }) => (leftEarly ? nameOf(player) : []));
  return names.length === 0 ? [] : [say("tiebreak.leavers", { names: shortList(say, names) })];
}

export function figure(say: Say, value: number | null): string {
  return value === null ? say("tiebreak.noValue") : say.number(Math.round(value * 100) / 100);
}

function roundOutcome(say: Say, record: Pick<RoundRecord, "outcome" | "opponent">, nameOf: NameOf): string {
  return say(`roundOutcome.${record.outcome}`, { opponent: record.opponent === null ? "" : nameOf(record.opponent) });
}

function cutRemark(say: Say, { cut, factor }: Term): string | null {
  // Sonneborn-Berger cuts by the opponent's score, which is often not the smallest product.
  return cut && say(cut === "low" && factor !== null ? "tiebreak.cutByOpponent" : `tiebreak.cut-${cut}`);
}

export function termLine(say: Say, term: Term, nameOf: NameOf): string {
  const product = term.factor === null ? "" : `${figure(say, term.figure)} × ${figure(say, term.factor)} = `;
  const remarks = [term.basis && say(`tiebreak.basis-${term.basis}`), cutRemark(say, term)].filter(Boolean).join("; ");
  const arithmetic = product + figure(say, term.value) + (remarks && ` (${remarks})`);
  return INDENT + say("tiebreak.term", { round: term.round, event: roundOutcome(say, term, nameOf), arithmetic });
}

export function totalLine(say: Say, name: string, { value, method, terms }: Working): string {
  const values = terms.flatMap((term) => (term.cut ? [] : figure(say, term.value)));
  if (value === null) return say("tiebreak.noGamesToCount", { name });
  if (method === "performance") return say("tiebreak.performance", { name, rating: value, games: values.length });
  const sum = values.join(" + ").replaceAll("+ -", "− ");
  const steps = values.length < 2 ? "" : `${method === "mean" ? `(${sum}) ÷ ${values.length}` : sum} = `;
  return say("tiebreak.total", { name, arithmetic: steps + figure(say, value) });
}

export function encounterLine(say: Say, row: EncounterTable["rows"][number], nameOf: NameOf): string {
  const results = row.games
    .map((game) => say("tiebreak.encounterGame", { event: roundOutcome(say, game, nameOf), round: game.round }))
    .join(", ");
  const hasRepeats = new Set(row.games.map((game) => game.opponent)).size < row.games.length;
  return say(row.bestCase > row.score ? "tiebreak.encounterScoreAtBest" : "tiebreak.encounterScore", {
    name: nameOf(row.player),
    score: figure(say, row.score),
    best: figure(say, row.bestCase),
    games: hasRepeats ? say("tiebreak.repeatsAveraged", { games: results }) : results || say("tiebreak.noEncounters"),
  });
}

function encounterLines(say: Say, { complete, rows }: EncounterTable, players: Pair, nameOf: NameOf): string[] {
  const shown = rows.filter((row, index) => index < MOST_ENCOUNTER_ROWS - 2 || players.includes(row.player));
  return [
    say(complete ? "tiebreak.allHaveMet" : "tiebreak.notAllHaveMet", { players: rows.length }),
    ...shown.map((row) => INDENT + encounterLine(say, row, nameOf)),
    ...(shown.length < rows.length ? [INDENT + say("tiebreak.moreTied", { count: rows.length - shown.length })] : []),
  ];
}

function levelMeasure(say: Say, step: Comparison): string {
  if (step.kind !== "value") return say("tiebreak.levelEncounter");
  const value = figure(say, step.workings[0].value);
  if (step.code === "PTS") return say("tiebreak.levelPoints", { value });
  return say("tiebreak.levelTiebreak", { tiebreak: tiebreakName(say, step.code), value });
}

/** `told` holds what earlier paragraphs have explained, so that nothing is said twice. */
function deciderLines(say: Say, decider: Comparison, players: Pair, nameOf: NameOf, told: Set<string>): string[] {
  if (decider.kind === "lots" || decider.kind === "left-early") return [];
  const { code, kind } = tiebreakInfo(decider.code);
  if (kind === "PTS") return [];
  function once(subject: string, lines: string[]): string[] {
    if (told.has(`${code} ${subject}`)) return [];
    told.add(`${code} ${subject}`);
    return lines;
  }
  const details =
    decider.kind === "encounter"
      ? decider.tables.flatMap((table) => encounterLines(say, table, players, nameOf))
      : decider.workings.flatMap((working, index) => {
          if (working.method === "given") return [];
          const player = players[index] ?? "";
          const rounds = working.terms.map((term) => termLine(say, term, nameOf));
          return once(player, [totalLine(say, nameOf(player), working), ...rounds]);
        });
  return [...once("", [say(`tiebreakMeaning.${kind}`, { subject: tiebreakName(say, code) })]), ...details];
}

function verdict(say: Say, { players, decider }: OrderExplanation, nameOf: NameOf): string {
  const pair = { higher: nameOf(players[0]), lower: nameOf(players[1]) };
  if (!decider) return say("tiebreak.shared", pair);
  if (decider.kind === "lots") return say("tiebreak.aboveByLot", pair);
  if (decider.kind === "left-early") return say("tiebreak.aboveLeaver", pair);
  if (decider.kind === "encounter")
    return say("tiebreak.aboveOnEncounter", { ...pair, forfeits: decider.code.endsWith("/P") });
  const [high = "", low = ""] = decider.workings.map(({ value }) => figure(say, value));
  if (decider.code === "PTS") return say("tiebreak.aboveOnPoints", { ...pair, high, low });
  return say("tiebreak.aboveOnTiebreak", { ...pair, high, low, tiebreak: tiebreakName(say, decider.code) });
}

function orderLines(say: Say, explanation: OrderExplanation, nameOf: NameOf, told = new Set<string>()): string[] {
  const { players, level, decider } = explanation;
  const measures = say.list([...new Set(level.map((step) => levelMeasure(say, step)))]);
  return [
    verdict(say, explanation, nameOf),
    ...(measures ? [say("tiebreak.level", { measures })] : []),
    ...(decider ? deciderLines(say, decider, players, nameOf, told) : []),
  ];
}

/** Why one player is above another, as lines: the verdict first, then the arithmetic round by round. */
export function describeOrder(say: Say, explanation: OrderExplanation, nameOf: NameOf): string[] {
  const dropped = explanation.level.length > 0 ? describeDropped(say, explanation.dropped) : [];
  return [...orderLines(say, explanation, nameOf), ...dropped];
}

/** How a Keizer's score comes about, as a paragraph. Nothing in any other event. */
function keizerLines(say: Say, { keizer }: StandingsRow, nameOf: NameOf): string[] {
  if (!keizer) return [];
  const rounds = keizer.rounds.map(({ value, share, points, ...round }) =>
    termLine(say, { ...round, figure: value, factor: share, value: points, basis: null, cut: null }, nameOf),
  );
  return [
    "",
    say("tiebreak.keizerHeading"),
    say("tiebreak.keizerRule"),
    INDENT + say("tiebreak.keizerOwnValue", { value: keizer.value }),
    ...rounds,
  ];
}

/**
 * Answers "why am I third?": the place, then the comparison with each neighbor. Empty lines part the paragraphs. To
 * explain many players, pass the standings that the same options gave.
 */
export function explainPlace(
  say: Say,
  tournament: Tournament,
  player: PlayerId,
  nameOf: NameOf,
  options: StandingsOptions = {},
  { rows, dropped, unfinishedGames }: Standings = standings(tournament, options),
): string[] {
  const own = rows.find((row) => row.player.id === player);
  if (!own) throw new TiebreakError("unknown-player", `No player in the event has the id "${player}".`, { player });
  const name = nameOf(player);
  const leavers = describeLeavers(say, rows, ({ id }) => nameOf(id));
  if (own.leftEarly) return [say("tiebreak.listedLast", { name }), "", ...leavers];
  const sharer = rows.find((row) => row.rank === own.rank && row !== own);
  const above = rows.findLast((row) => row.rank < own.rank);
  const below = rows.find((row) => row.rank > own.rank);
  const neighbors = [above, sharer, below?.points === own.points || !above ? below : undefined].flatMap(
    (row) => row ?? [],
  );
  const notes = [
    ...leavers,
    ...(neighbors.some((row) => row.points === own.points) ? describeDropped(say, dropped) : []),
    ...(unfinishedGames > 0 ? [say("tiebreak.mayChange", { games: unfinishedGames })] : []),
  ];
  const told = new Set<string>();
  const place = { name, place: own.rank, players: rows.length, points: own.points };
  return [
    say(sharer ? "tiebreak.sharedPlace" : "tiebreak.place", place),
    ...keizerLines(say, own, nameOf),
    ...neighbors.flatMap((row) => [
      "",
      ...orderLines(say, explainOrder(tournament, player, row.player.id, options), nameOf, told),
    ]),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}
