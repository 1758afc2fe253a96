import { type Board, type Bye, type ClubEvent, eventFormat, type ResultCode } from "@rookery/club/events";
import { type BoardResult, pointsFor, type Result } from "@rookery/tournament";
import { type NameOf, type Say, scoreValues } from "@rookery/words";

/** In the order in which a director is offered them. */
export const ALL_SCORES: readonly ResultCode[] = [
  "1-0",
  "0-1",
  "1/2",
  "+-",
  "-+",
  "--",
  "==",
  "postponed",
  "*",
  "1-0u",
  "0-1u",
  "1/2u",
  "0-0",
  "1/2-0",
  "0-1/2",
];

type ResultKind = "played" | "unrated" | "forfeit" | "unplayed" | "pending" | "postponed";

const SIDES: Readonly<Record<Result, { readonly sign: string; readonly kind: ResultKind }>> = {
  win: { sign: "1", kind: "played" },
  draw: { sign: "½", kind: "played" },
  loss: { sign: "0", kind: "played" },
  "unrated-win": { sign: "1", kind: "unrated" },
  "unrated-draw": { sign: "½", kind: "unrated" },
  "unrated-loss": { sign: "0", kind: "unrated" },
  "forfeit-win": { sign: "1", kind: "forfeit" },
  "forfeit-loss": { sign: "0", kind: "forfeit" },
  "unplayed-draw": { sign: "½", kind: "unplayed" },
  pending: { sign: "", kind: "pending" },
  postponed: { sign: "", kind: "postponed" },
};

export function pointsText(say: Say, points: number): string {
  return say("eventTerms.points", scoreValues(points));
}

function scoreOf({ whiteResult, blackResult }: BoardResult): string {
  return `${SIDES[whiteResult].sign}–${SIDES[blackResult].sign}`;
}

/** "1–0", "0–1 (forfeit)", "postponed" or "no result". */
export function resultText(say: Say, result: BoardResult): string {
  return say(`results.${SIDES[result.whiteResult].kind}`, { score: scoreOf(result) });
}

/** "Ada **1–0** Ben", White first. */
export function gameText(
  say: Say,
  board: Pick<Board, "white" | "black"> & BoardResult,
  nameOf: NameOf,
  result: BoardResult = board,
): string {
  const values = { white: nameOf(board.white), black: nameOf(board.black), score: scoreOf(result) };
  return say(`boardWords.${SIDES[result.whiteResult].kind}`, values);
}

/** Only directors are told who was to be kept apart. */
export function boardLine(say: Say, board: Board, nameOf: NameOf, forDirectors: boolean = false): string {
  const notes = [
    ...board.brokenRules
      .filter((flag) => forDirectors || flag !== "keep-apart")
      .map((flag) => say(`boardWords.${flag}`)),
    ...(board.claim?.objection ? [say("boardWords.disputed")] : []),
  ];
  return [`\`${board.number}\` ${gameText(say, board, nameOf)}`, ...notes].join(" · ");
}

export function byeText(say: Say, { settings }: ClubEvent, { kind, source }: Pick<Bye, "kind" | "source">): string {
  if (source === "register") return say("boardWords.absent");
  // What it is worth there moves with the table.
  if (settings.system === "keizer") return say("boardWords.keizerBye");
  if (eventFormat(settings).oddPlayerBye === "zero-bye") return say("boardWords.freeRound");
  return say(
    source === "late" ? "boardWords.lateEntry" : "boardWords.bye",
    scoreValues(pointsFor(kind, settings.points)),
  );
}
