import { gameScore, isUnfinished, type PlayerId, type Result } from "@rookery/tournament";
import type { KnockoutRules, TieGame, TieStage } from "./types.js";

/** What a tie's games come to. `counted` is how many of them were needed to say so. */
export type Verdict = { readonly counted: number } & (
  | { readonly kind: "won"; readonly winner: PlayerId; readonly stage: TieStage }
  | { readonly kind: "game-due"; readonly stage: TieStage }
  | { readonly kind: "playing" | "director" | "level" }
);

const PLAY_OFF_GAMES = { replay: 1, faster: 2, armageddon: 1 } as const;

/** The games of one stage, and how many it has when it goes the distance. */
interface Series {
  readonly stage: TieStage;
  readonly length: number;
  readonly games: TieGame[];
}

export function seriesOf(rules: KnockoutRules, games: readonly TieGame[]): Series[] {
  const all: Series[] = [];
  for (const game of games) {
    const { stage } = game;
    const last = all.at(-1);
    if (last?.stage === stage && last.games.length < last.length) last.games.push(game);
    else all.push({ stage, length: stage === "match" ? rules.games : PLAY_OFF_GAMES[stage], games: [game] });
  }
  return all;
}

function pointsOf(result: Result): number {
  return gameScore(result) ?? (result === "forfeit-win" ? 1 : result === "unplayed-draw" ? 0.5 : 0);
}

export function scoreIn(games: readonly TieGame[], player: PlayerId | null): number {
  return games.reduce((sum, game) => sum + pointsOf(game.white === player ? game.whiteResult : game.blackResult), 0);
}

/** Who has won a series with these games, which are finished, if anyone has. */
function winnerOf({ stage, length }: Series, games: readonly TieGame[], { white, black }: TieGame): PlayerId | null {
  const lead = scoreIn(games, white) - scoreIn(games, black);
  if (stage === "armageddon" && lead === 0) return scoreIn(games, black) > 0 ? black : null;
  return Math.abs(lead) > length - games.length ? (lead > 0 ? white : black) : null;
}

export function verdictOf(rules: KnockoutRules, games: readonly TieGame[]): Verdict {
  if (games.length === 0) return { kind: "game-due", stage: "match", counted: 0 };
  // Struck off as they are played, so that rules which change during a tie still apply to it.
  const playOffs = [...rules.playOffs];
  let counted = 0;
  for (const series of seriesOf(rules, games)) {
    const { stage } = series;
    for (const [index, game] of series.games.entries()) {
      counted++;
      if (isUnfinished(game.whiteResult)) return { kind: "playing", counted };
      const winner = winnerOf(series, series.games.slice(0, index + 1), game);
      if (winner !== null) return { kind: "won", winner, stage, counted };
    }
    if (series.games.length < series.length) return { kind: "game-due", stage, counted };
    if (stage !== "match" && playOffs.includes(stage)) playOffs.splice(playOffs.indexOf(stage), 1);
    // Another game is no use to two players who have not come.
    const nobodyCame = series.games.every((game) => [game.whiteResult, game.blackResult].every(isForfeitLoss));
    if (nobodyCame) return { kind: "director", counted };
  }
  const [next] = playOffs;
  if (next === undefined) return { kind: "level", counted };
  return next === "director" ? { kind: next, counted } : { kind: "game-due", stage: next, counted };
}

function isForfeitLoss(result: Result): boolean {
  return result === "forfeit-loss";
}
