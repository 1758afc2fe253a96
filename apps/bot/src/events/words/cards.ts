import { zoneLabel } from "@rookery/club/clubs";
import { type BoardCard, claimedResult, type Entry, openOffer } from "@rookery/club/events";
import type { NameOf, Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { button, type Row } from "../../discord/message.js";
import { bold, lines, plain, timestamp } from "../../discord/text.js";
import { ACCEPT_TIME, ANSWER, ASK_TIME } from "../buttons.js";
import { namesOf } from "./names.js";
import { gameText, resultText } from "./results.js";
import { roundOfBoard } from "./rounds.js";

export function cardNames(say: Say, { white, black }: BoardCard): NameOf {
  return namesOf(say, [white, black]);
}

export function cardGame(say: Say, card: BoardCard): string {
  return gameText(say, card.board, cardNames(say, card));
}

/** What a message about one board can name. */
export function boardValues(
  say: Say,
  card: BoardCard,
): { event: string; roundName: string; board: number; game: string } {
  const { event, board } = card;
  return {
    event: bold(event.name),
    roundName: roundOfBoard(say, event, board),
    board: board.number,
    game: cardGame(say, card),
  };
}

export function boardHeading(say: Say, { event, board }: BoardCard): string {
  return say("boardWords.heading", { roundName: roundOfBoard(say, event, board), board: board.number });
}

/** "Round 2, board 5: Ada **1–0** Ben". */
export function boardSummary(say: Say, card: BoardCard): string {
  return say("boardWords.summary", boardValues(say, card));
}

export function otherSide({ white, black }: BoardCard, entryId: string): Entry {
  return white.id === entryId ? black : white;
}

/** Whether the board has a claim that is disputed, or is against a player who has no account to answer with. */
export function needsDirector(card: BoardCard): boolean {
  const { claim } = card.board;
  return claim !== null && (claim.objection !== null || otherSide(card, claim.by).accountId === null);
}

/** What has been said about the result, and what happens next. */
export function claimText(say: Say, card: BoardCard): string | undefined {
  const { board } = card;
  const { claim } = board;
  if (!claim) return undefined;
  const nameOf = cardNames(say, card);
  const { report, objection } = claim;
  const values = { claimant: nameOf(claim.by), other: nameOf(otherSide(card, claim.by).id), report };
  if (objection) return say("claims.disputed", { ...values, objection });
  if (needsDirector(card)) return say("claims.forDirector", values);
  if (claim.dueAt === null) return say("claims.held", values);
  const due = timestamp(claim.dueAt, "R");
  if (report === "absent") return say("claims.waiting", { ...values, due });
  const result = resultText(say, claimedResult(board, claim.by, report));
  return say("claims.reported", { ...values, due, result });
}

/** For the opponent of whoever made the claim. */
export function claimButtons(say: Say, { board: { id, claim } }: BoardCard): APIButtonComponent[] {
  if (!claim) return [];
  const answer = (value: string): string => ANSWER({ board: id, claim: claim.id, answer: value });
  const pair =
    claim.report === "absent"
      ? [
          button(answer("here"), say("eventButtons.here"), "success"),
          button(answer("confirm"), say("claims.cannotPlay")),
        ]
      : [
          button(answer("confirm"), say("claims.confirm"), "success"),
          button(answer("dispute"), say("claims.dispute"), "danger"),
        ];
  if (!claim.objection) return pair;
  // The first two buttons stay in place, disabled, or a double tap on Dispute would land on Confirm after all.
  const disabled = pair.map((each, index) => ({ ...each, custom_id: answer(`spent-${index}`), disabled: true }));
  return [...disabled, button(answer("confirm"), say("claims.confirmAfterAll"))];
}

function localTime(say: Say, time: number, zone: string): string {
  const options = { weekday: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "shortOffset" } as const;
  return new Date(time).toLocaleString(say("schedule.clockLocale"), { ...options, timeZone: zone });
}

/** One instant on both players' own clocks. */
export function localTimes(say: Say, card: BoardCard, time: number): string {
  const nameOf = cardNames(say, card);
  return [card.white, card.black]
    .map(({ id, timeZone }) =>
      timeZone
        ? say("schedule.localTime", {
            name: nameOf(id),
            time: localTime(say, time, timeZone),
            zone: plain(zoneLabel(timeZone)),
          })
        : say("schedule.noZone", { name: nameOf(id) }),
    )
    .join("\n");
}

export function clockWarning(say: Say, { clockChanges }: BoardCard): string | undefined {
  return clockChanges.length > 0
    ? say("schedule.clocksChange", { zones: say.list(clockChanges.map(plain)) })
    : undefined;
}

/** The time that is proposed or agreed, on both players' clocks too, so that a misreading shows at once. */
export function timeWords(say: Say, card: BoardCard, about: "latest" | "agreed" = "latest"): string {
  const offer = about === "latest" ? openOffer(card.board) : undefined;
  const time = offer?.time ?? card.board.agreedTime ?? 0;
  const words = say(offer ? "schedule.proposed" : "schedule.agreed", { time: timestamp(time, "F") });
  return lines(words, localTimes(say, card, time), clockWarning(say, card));
}

export function scheduleLines(say: Say, card: BoardCard): (string | false | undefined)[] {
  const { event, board, deadline } = card;
  const offer = openOffer(board);
  return [
    board.agreedTime !== null && say("schedule.agreedLine", { time: timestamp(board.agreedTime, "F") }),
    offer && say("schedule.offerLine", { name: cardNames(say, card)(offer.by), time: timestamp(offer.time, "F") }),
    deadline !== null &&
      board.whiteResult === "pending" &&
      say(event.paused ? "schedule.deadlinePaused" : "schedule.deadlineLine", {
        deadline: timestamp(deadline, "F"),
        due: timestamp(deadline, "R"),
      }),
  ];
}

export function scheduleButtons(say: Say, { board, me }: BoardCard): Row {
  const offer = openOffer(board);
  const isFirst = board.offers.length === 0;
  const propose = say(isFirst ? "eventButtons.proposeTime" : "schedule.proposeAnother");
  return [
    offer &&
      offer.by !== me?.id &&
      button(ACCEPT_TIME({ board: board.id, time: offer.time }), say("schedule.accept"), "success"),
    button(ASK_TIME({ board: board.id }), propose, isFirst ? "primary" : "secondary"),
  ];
}
