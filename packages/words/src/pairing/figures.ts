import type { BracketReason, CostParts, CostReason, Criterion, Rule } from "@rookery/pairing";
import type { System } from "@rookery/tournament";
import { type NameOf, shortList } from "../phrases.js";
import type { Say } from "../say.js";
import type { ShownExplanation, StoryOptions } from "./story.js";

/** Where each cause stands in FIDE's Dutch rules and in the US Chess rules. */
const ARTICLES: Readonly<Record<Rule | Criterion, { readonly fide?: string; readonly usChess?: string }>> = {
  rematch: { fide: "C1", usChess: "27A1" },
  "keep-apart": {},
  colors: { fide: "C3" },
  "second-bye": { fide: "C2", usChess: "28L" },
  "no-opponent": {},
  completion: { fide: "C4" },
  "bye-score": { fide: "C5", usChess: "28L" },
  "fewest-floaters": { fide: "C6", usChess: "27A2" },
  "floater-scores": { fide: "C7", usChess: "27A2" },
  "next-bracket": { fide: "C8", usChess: "29D" },
  "bye-unplayed-games": { fide: "C9" },
  "topscorer-imbalance": { fide: "C10" },
  "topscorer-streak": { fide: "C11" },
  "color-preferences": { fide: "C12" },
  "strong-color-preferences": { fide: "C13" },
  "downfloat-last-round": { fide: "C14" },
  "upfloat-last-round": { fide: "C15" },
  "downfloat-two-rounds-ago": { fide: "C16" },
  "upfloat-two-rounds-ago": { fide: "C17" },
  "downfloat-gap-last-round": { fide: "C18" },
  "upfloat-gap-last-round": { fide: "C19" },
  "downfloat-gap-two-rounds-ago": { fide: "C20" },
  "upfloat-gap-two-rounds-ago": { fide: "C21" },
  "bye-after-half-bye": { usChess: "28L" },
  "lowest-rated": { usChess: "29D" },
  "highest-opponent": { usChess: "29D" },
  "fewest-interchanges": { usChess: "27A3" },
  "smallest-switch": { usChess: "29E5" },
  "color-switch": { usChess: "29E5" },
  order: { fide: "4", usChess: "27A3" },
};

function describeCause(say: Say, code: Rule | Criterion, system: System): string {
  const cause = say(`pairingCause.${code}`);
  const article = ARTICLES[code][system === "dutch" ? "fide" : "usChess"];
  if (!article) return cause;
  if (system !== "dutch") return say("pairingFigures.usChessArticle", { cause, article });
  return say(code === "order" ? "pairingFigures.fideOrderArticle" : "pairingFigures.fideArticle", { cause, article });
}

function figure(say: Say, cost: number): string {
  return say.number(Number(Math.abs(cost) < 0.1 ? cost.toPrecision(2) : cost.toFixed(2)));
}

/** The parts that have this sign, largest first. Empty if there are none. */
function costList(say: Say, parts: CostParts, sign: 1 | -1): string {
  const costs = Object.entries(parts)
    .filter(([, cost]) => sign * cost > 0)
    .sort((a, b) => sign * (b[1] - a[1]))
    .map(([part, cost]) => say(`pairingCost.${part as keyof CostParts}`, { cost: figure(say, sign * cost) }));
  return shortList(say, costs);
}

function alternativeLine(say: Say, { alternative }: CostReason, nameOf: NameOf): string {
  if (!alternative) return say("pairingFigures.noAlternative");
  const { opponent, extraParts, extraCost, boardsChanged: boards } = alternative;
  const choice = { bye: opponent === null, other: opponent === null ? "" : nameOf(opponent) };
  const [added, saved] = [costList(say, extraParts, 1), costList(say, extraParts, -1)];
  if (!added && !saved) return say("pairingFigures.equalAlternative", choice);
  const detail = added && (saved ? "addsAndSaves" : "adds");
  return say("pairingFigures.alternative", { ...choice, boards, extra: figure(say, extraCost), detail, added, saved });
}

function costLines(say: Say, explanation: ShownExplanation, reason: CostReason, nameOf: NameOf): string[] {
  const { opponent, score, opponentScore } = explanation;
  const costs = costList(say, reason.cost, 1);
  const share = { bye: opponent === null, costs, total: figure(say, reason.roundCost) };
  const measure =
    reason.roundCost === 0
      ? say("pairingFigures.balanced")
      : say(costs ? "pairingFigures.cost" : "pairingFigures.noCost", share);
  const lines = [`${say("pairingFigures.closest", { rounds: reason.roundsProtected })} ${measure}`];
  const gap = Math.round(Math.abs(score - (opponentScore ?? 0)) * 10) / 10;
  if (opponent === null) lines.push(say("pairingFigures.byeCost"));
  else if (score !== opponentScore) lines.push(say("pairingFigures.scoreGap", { gap }));
  return [...lines, alternativeLine(say, reason, nameOf)];
}

function bracketLines(say: Say, name: string, reason: BracketReason, system: System, nameOf: NameOf): string[] {
  const { role, floats, passedOver, colorSwitch } = reason;
  const lines = floats.map(({ bracket, cause, spared }) => {
    const left = { name, group: bracket, cause: describeCause(say, spared?.cause ?? cause, system) };
    if (cause === "no-opponent") return say("pairingFigures.leftWithoutOpponent", left);
    if (spared) return say("pairingFigures.leftInstead", { ...left, other: nameOf(spared.player) });
    const isLowest = cause === "order" || cause === "lowest-rated";
    return say(isLowest ? "pairingFigures.leftAsLowest" : "pairingFigures.leftForCause", left);
  });
  lines.push(say(`pairingFigures.role-${role}`, { name, group: reason.bracket }));
  if (passedOver) {
    const cause = describeCause(say, passedOver.cause, system);
    lines.push(say("pairingFigures.passedOver", { other: nameOf(passedOver.opponent), cause }));
  }
  if (colorSwitch) lines.push(say("pairingFigures.colorSwitch", colorSwitch));
  return lines;
}

function reasonLines(say: Say, explanation: ShownExplanation, system: System, nameOf: NameOf): string[] {
  const { reason } = explanation;
  const name = nameOf(explanation.player);
  switch (reason?.kind) {
    case undefined:
    case "fixed":
      return [];
    case "relaxed": {
      const breaches = reason.rules.map((rule) => say(`pairingBreach.${rule}`));
      return [say("pairingFigures.relaxed", { breaches: shortList(say, breaches) })];
    }
    case "table":
      if (reason.tableRound === null) return [say("pairingFigures.leftBergerTable")];
      return [say("pairingFigures.bergerTable", { name, number: reason.number, round: reason.tableRound })];
    case "keizer":
      return [say("pairingFigures.keizerScore", { name, score: explanation.score })];
    case "cost":
      return costLines(say, explanation, reason, nameOf);
    case "bracket":
      return bracketLines(say, name, reason, system, nameOf);
  }
}

/** The costs and articles behind a pairing, for whoever wants to check it. None for a board that was set by hand. */
export function pairingFigures(say: Say, explanation: ShownExplanation, { system, nameOf }: StoryOptions): string[] {
  const { player, score, virtualPoints, facts } = explanation;
  const lines = reasonLines(say, explanation, facts?.system ?? system, nameOf);
  if (virtualPoints === 0 || lines.length === 0) return lines;
  return [say("pairingFigures.accelerated", { name: nameOf(player), score, virtualPoints }), ...lines];
}
