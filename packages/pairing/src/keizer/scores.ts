import { isUnfinished, keizerScores, type PlayerId, type Tournament } from "@rookery/tournament";

const DRAWN = { whiteResult: "draw", blackResult: "draw" } as const;

/** The scores that a Keizer's next round is paired on. As in a Swiss, unfinished games count as draws. */
export function keizerPairingScores(tournament: Tournament): Map<PlayerId, number> {
  const rounds = tournament.rounds.map((round) => ({
    ...round,
    boards: round.boards.map((board) => (isUnfinished(board.whiteResult) ? { ...board, ...DRAWN } : board)),
  }));
  return new Map(keizerScores({ ...tournament, rounds }).map(({ player, score }) => [player.id, score]));
}
