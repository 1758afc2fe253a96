import { setTimeout } from "node:timers/promises";
import { findRoundSheet, gracePeriod, hasRollCall, type RoundSheet, sidesOf } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { cupNotices } from "../../cups/notices.js";
import { isCup } from "../../cups/settings.js";
import type { InClub } from "../../discord/context.js";
import { button, chunks, footer, type Message } from "../../discord/message.js";
import { pageOf } from "../../discord/paging.js";
import type { NoticeHandlers } from "../../discord/posts.js";
import { bold, duration, lines, mention, timestamp } from "../../discord/text.js";
import { DESK, finishButton, PAIRINGS, pairButton, pauseButton, RESULTS, standingsButton } from "../buttons.js";
import { howToStart, ownGameButton } from "../live/play.js";
import { ownScreens } from "../own-screens.js";
import { pairAllButton } from "../sections/buttons.js";
import { accountsOf, namesOf } from "../words/names.js";
import { boardLine } from "../words/results.js";
import { nameOfRound } from "../words/rounds.js";
import { BOARDS_PER_PAGE, sheetEmbed } from "../words/sheet.js";

/** As many as fit in a message's 2,000 characters beside a line of text. */
const MENTIONS_PER_MESSAGE = 70;
/** With this many boards left, the status post names them. */
const FEW_BOARDS = 3;
const SMALL_FIELD = 50;
const LONGEST_REST_MILLISECONDS = 1000;

/** Rests after editing a large event's post. The changes that come in meanwhile wait together, and become one edit. */
export async function restAfterEdit(players: number): Promise<void> {
  if (players > SMALL_FIELD) await setTimeout(Math.min(2 * players, LONGEST_REST_MILLISECONDS));
}

export function inBatches(accounts: readonly string[]): string[][] {
  return chunks(accounts, MENTIONS_PER_MESSAGE);
}

function isCurrent({ event, round }: RoundSheet): boolean {
  return event.state === "running" && round.number === event.round;
}

/** In a league each board's thread calls its own players. */
function accountsToCall({ entries, boards, byes, round }: RoundSheet): string[][] {
  const seated = round.deadline === null ? boards.flatMap(sidesOf) : [];
  const called = new Set([
    ...seated,
    ...byes.filter(({ source }) => source === "pairing").map(({ entryId }) => entryId),
  ]);
  return inBatches(accountsOf(entries.filter(({ id }) => called.has(id))));
}

function roundPost(say: Say, sheet: RoundSheet): Message {
  const { event, round, boards } = sheet;
  const ids = { event: event.id };
  const current = isCurrent(sheet);
  const embed = sheetEmbed(say, sheet, pageOf(boards, BOARDS_PER_PAGE, "0"));
  const done = boards.filter(({ whiteResult }) => whiteResult !== "pending").length;
  const more =
    boards.length > BOARDS_PER_PAGE && say("roundPosts.firstBoards", { shown: BOARDS_PER_PAGE, boards: boards.length });
  const results = say("roundPosts.resultsIn", { done, boards: boards.length });
  const [ping = []] = accountsToCall(sheet);
  const content = lines(
    say("roundPosts.paired", { round: round.number, event: bold(event.name) }),
    current &&
      round.deadline !== null &&
      (event.paused
        ? say("schedule.deadlinePaused")
        : say("roundPosts.deadline", { deadline: timestamp(round.deadline, "F") })),
    current &&
      hasRollCall(event.settings) &&
      say("roundPosts.rollCall", { duration: duration(say, gracePeriod(event.settings)) }),
    current && howToStart(say, event.settings),
    ping.map(mention).join(" "),
  );
  return {
    content,
    ping,
    embeds: [{ ...embed, ...footer(say("roundSheet.whiteFirst"), more, results) }],
    buttons: [
      current && ownGameButton(say, event),
      button(
        PAIRINGS({ ...ids, round: round.number, order: more ? "board" : "name", page: "me" }),
        say(more ? "roundPosts.allBoards" : "roundSheet.byName"),
      ),
      current && standingsButton(say, event.id, 0),
      current && button(DESK(ids), say("eventButtons.director")),
    ],
  };
}

/** Of the round in play. */
function statusLine(say: Say, event: RoundSheet["event"], status: "complete" | "waitingFor"): string {
  const values = { round: event.round, roundName: nameOfRound(say, event, event.round), event: bold(event.name) };
  return say(isCup(event.settings) ? `cup.${status}` : `roundPosts.${status}`, values);
}

function breakPost(say: Say, { event, round }: RoundSheet): Message {
  const isLast = round.number >= event.settings.rounds;
  const values = { isLast, next: round.number + 1 };
  const outlook =
    event.nextAt !== null
      ? say("roundPosts.countdown", { ...values, due: timestamp(event.nextAt, "R") })
      : say(event.paused ? "roundPosts.countdownPaused" : "roundPosts.waitsForDirector", values);
  const isAutomatic = event.settings.countdownMinutes !== null;
  return {
    content: `${statusLine(say, event, "complete")} ${outlook}`,
    // Pause and Resume are both always shown, so that an edit never puts another button under a director's finger.
    rows: [
      [
        isLast
          ? finishButton(say, event.id, round.number)
          : (event.section ? pairAllButton : pairButton)(say, event.id, round.number + 1),
        isAutomatic && { ...pauseButton(say, event.id, true), disabled: event.paused },
        isAutomatic && { ...pauseButton(say, event.id, false), disabled: !event.paused },
      ],
      [standingsButton(say, event.id, 0, "primary")],
    ],
  };
}

/** Which boards everyone is waiting for, and then the countdown. */
function statusPost(say: Say, sheet: RoundSheet): Message | undefined {
  const { event, boards, entries } = sheet;
  const open = boards.filter(({ whiteResult }) => whiteResult === "pending");
  if (!isCurrent(sheet) || open.length > Math.min(FEW_BOARDS, boards.length / 2)) return undefined;
  if (open.length === 0) return breakPost(say, sheet);
  const nameOf = namesOf(say, entries);
  return {
    content: lines(statusLine(say, event, "waitingFor"), ...open.map((board) => boardLine(say, board, nameOf))),
    buttons: [
      ownGameButton(say, event),
      button(RESULTS({ event: event.id, page: 0 }), say("eventButtons.enterResults")),
    ],
  };
}

/** A round's post, and the one below it that says what the round waits for. */
async function postsOf(bot: InClub, sheet: RoundSheet): Promise<{ post: Message; status: Message | undefined }> {
  const { say } = bot;
  const own = await ownScreens(sheet.event.settings)?.round(bot, sheet);
  if (!own) return { post: roundPost(say, sheet), status: statusPost(say, sheet) };
  const [ping = []] = accountsToCall(sheet);
  return {
    post: { ...own.post, content: lines(own.post.content, ping.map(mention).join(" ")), ping },
    status: own.isComplete && isCurrent(sheet) ? breakPost(say, sheet) : undefined,
  };
}

export const roundNotices: NoticeHandlers<"event-pairings" | "event-round" | "event-match-ruling"> = {
  ...cupNotices,

  async "event-pairings"(bot, { eventId, roundId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const sheet = await findRoundSheet(services, scope, eventId, roundId);
    if (!sheet || sheet.event.state === "canceled") return;
    const { event, round } = sheet;
    // Posted even when a later round has begun, since a bye or a postponed game may still be news.
    const [, ...others] = accountsToCall(sheet);
    await posts.send(`event-round:${roundId}`, event.channelId, (await postsOf(bot, sheet)).post);
    for (const [index, ping] of others.entries()) {
      await posts.send(`event-round:${roundId}:${index}`, event.channelId, {
        content: say("roundPosts.moreMentions", {
          roundName: nameOfRound(say, event, round.number),
          mentions: ping.map(mention).join(" "),
        }),
        ping,
        buttons: [ownGameButton(say, event)],
      });
    }
  },

  async "event-round"(bot, { eventId, roundId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const sheet = await findRoundSheet(services, scope, eventId, roundId);
    const [key, statusKey] = [`event-round:${roundId}`, `event-status:${roundId}`];
    const { post = say("roundPosts.takenBack"), status } = sheet ? await postsOf(bot, sheet) : {};
    if (sheet && isCurrent(sheet)) {
      // If the round's own notice is failing, this is its first post, and calls the players in its place.
      await posts.show(key, sheet.event.channelId, post);
    } else await posts.rewrite(key, post);
    await (sheet && status ? posts.show(statusKey, sheet.event.channelId, status) : posts.remove(statusKey));
    await restAfterEdit(sheet?.entries.length ?? 0);
  },
};
