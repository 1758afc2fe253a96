import {
  type Entry,
  type EntryList,
  type EventNews,
  eventFormat,
  getEntryList,
  getParent,
  getRoundSheet,
  isLive,
  type RoundSheet,
  sidesOf,
} from "@rookery/club/events";
import { isUnfinished } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { isCup } from "../../cups/settings.js";
import { button, type Message, type Row } from "../../discord/message.js";
import type { NoticeHandlers } from "../../discord/posts.js";
import { bold, clip, lines, mention, timestamp } from "../../discord/text.js";
import { livePageButtons } from "../../pages/buttons.js";
import { CHECK_IN, myGameButton, PLAY_LATECOMER, pauseButton } from "../buttons.js";
import { wholePost } from "../sections/post.js";
import { callDirectors, withdrawDeparted } from "../server-members.js";
import { accountsOf, namesOf } from "../words/names.js";
import { obstacleMessage } from "../words/obstacles.js";
import { byeText } from "../words/results.js";
import { nameOfRound } from "../words/rounds.js";
import { inBatches, restAfterEdit } from "./round.js";

interface Announcement {
  readonly words: string;
  readonly to: readonly Entry[];
  readonly buttons?: Row;
}

/** Undefined for news that is out of date, as when it could not be posted for a while. */
function aboutEvent(say: Say, { event, entries }: EntryList, news: EventNews): Announcement | undefined {
  const name = bold(event.name);
  const active = entries.filter(({ status }) => status === "active");
  const { start } = event.settings;
  if (event.state === "canceled" && news.kind === "too-few")
    return { words: say("eventNews.tooFew", { event: name, ...news }), to: active };
  if (event.state === "canceled")
    return news.kind === "canceled" ? { words: say("eventNews.canceled", { event: name }), to: active } : undefined;
  if (news.kind === "reopened") return { words: say("eventNews.reopened", { event: name }), to: [] };
  if (news.kind === "unpaired" && event.round <= news.round) {
    const values = { round: news.round, event: name, isPairedAgain: event.round === news.round };
    const roundName = nameOfRound(say, event, news.round);
    const words = isCup(event.settings)
      ? say("cup.takenBack", { roundName, event: name })
      : say("eventNews.unpaired", values);
    return { words, to: active };
  }
  if (news.kind !== "checkin" || event.state !== "open") return undefined;
  return {
    words:
      start === null
        ? say("eventNews.checkinOpen", { event: name })
        : say("eventNews.checkinOpenUntil", { event: name, due: timestamp(start, "R") }),
    to: active.filter(({ checkedIn }) => !checkedIn),
    buttons: [button(CHECK_IN({ event: event.id, player: "" }), say("eventButtons.checkIn"), "primary")],
  };
}

function aboutRound(
  say: Say,
  { event, entries, round, boards, byes }: RoundSheet,
  news: EventNews,
): Announcement | undefined {
  const name = bold(event.name);
  const among = (ids: readonly string[]): Entry[] => entries.filter(({ id }) => ids.includes(id));
  if (news.kind === "latecomer") {
    const holder = among(byes.filter(({ kind }) => kind === "pairing-bye").map(({ entryId }) => entryId));
    const [late] = among([news.entryId]);
    if (!late || holder.length === 0) return undefined;
    const play = button(
      PLAY_LATECOMER({ event: event.id, round: round.number, entry: late.id }),
      say("eventNews.playLatecomer", { name: clip(late.name, 40) }),
      "success",
    );
    const words = say("eventNews.latecomer", {
      latecomer: bold(late.name),
      name: bold(holder[0]?.name ?? ""),
      round: round.number,
    });
    return { words, to: holder, buttons: [play] };
  }
  if (news.kind === "unseated") {
    const [entry] = among(news.entryIds);
    const bye = byes.find(({ entryId }) => entryId === entry?.id);
    // In a match, a player may have finished other games of the round.
    const seats = boards.filter(({ matchId, whiteResult }) => !matchId || isUnfinished(whiteResult));
    if (!entry?.accountId || seats.flatMap(sidesOf).includes(entry.id)) return undefined;
    const values = { name: bold(entry.name), round: round.number };
    if (isCup(event.settings)) {
      const roundName = nameOfRound(say, event, round.number);
      return { words: say("cup.calledOff", { ...values, roundName, event: name }), to: [entry] };
    }
    return {
      words: bye
        ? say("eventNews.unseatedWithBye", { ...values, bye: byeText(say, event, bye) })
        : say("eventNews.unseated", values),
      to: [entry],
    };
  }
  const to = among(boards.filter(({ whiteResult }) => whiteResult === "pending").flatMap(sidesOf));
  if (round.deadline === null || to.length === 0) return undefined;
  const words = say(news.kind === "deadline-moved" ? "eventNews.deadlineMoved" : "eventNews.deadlineNear", {
    roundName: nameOfRound(say, event, round.number),
    event: name,
    deadline: timestamp(round.deadline, "F"),
    due: timestamp(round.deadline, "R"),
  });
  return { words, to, buttons: [myGameButton(say, event.id)] };
}

/** Matches may still be played in an earlier round than the latest. */
function isInPlay({ settings, round: latest }: EntryList["event"], round: number): boolean {
  return eventFormat(settings).matches ? round <= latest : round === latest;
}

function forDirectors(say: Say, { event, entries }: EntryList, news: EventNews): Message | undefined {
  if (!event.paused || !isLive(event)) return undefined;
  const paused = say("eventNews.automaticPaused", { event: bold(event.name) });
  if (news.kind === "held-after-outage") {
    return {
      content: `${paused} ${say("eventNews.afterOutage")}`,
      rows: [[pauseButton(say, event.id, false, "primary")]],
    };
  }
  if (news.kind !== "blocked" || news.round <= event.round) return undefined;
  const message = obstacleMessage(
    say,
    { eventId: event.id, round: news.round, draft: false, again: null, obstacle: news.obstacle },
    namesOf(say, entries),
  );
  return { ...message, content: lines(paused, message.content) };
}

export const newsNotices: NoticeHandlers<"event-post" | "event-news" | "event-departures"> = {
  async "event-post"(bot, { eventId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const parent = await getParent(services, scope, eventId);
    const post = wholePost(say, parent, await livePageButtons(bot, eventId));
    await posts.show(`event-post:${parent.parentId}`, parent.channelId, post);
    await restAfterEdit(parent.sections.flatMap(({ entries }) => entries).length);
  },

  async "event-news"(bot, { eventId, news }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const list = await getEntryList(services, scope, eventId);
    const { event } = list;
    const staff = forDirectors(say, list, news);
    if (staff) return callDirectors(bot, event, scope.id, staff);
    const isOfRound = "round" in news && news.kind !== "unpaired" && news.kind !== "blocked";
    const announcement =
      isOfRound && isInPlay(event, news.round) && event.state === "running"
        ? aboutRound(say, await getRoundSheet(services, scope, eventId, news.round), news)
        : aboutEvent(say, list, news);
    if (!announcement) return;
    const { words, to, buttons = [] } = announcement;
    const [first = [], ...others] = inBatches(accountsOf(to));
    for (const [index, ping] of [first, ...others].entries()) {
      const message = { content: lines(words, ping.map(mention).join(" ")), ping, buttons };
      await posts.send(`${scope.id}:${index}`, event.channelId, message);
    }
  },

  "event-departures": (bot, { eventId }) => withdrawDeparted(bot, eventId),
};
