import {
  type Entry,
  type EntryList,
  type EventNews,
  type EventNotices,
  getEntryList,
  getRoundSheet,
  isLive,
  type RoundSheet,
  sidesOf,
} from "@rookery/club/events";
import { button, buttonRows } from "../../discord/components.js";
import type { NoticeHandlers } from "../../discord/feature.js";
import type { Message, Row } from "../../discord/message.js";
import { Posts } from "../../discord/posts.js";
import { bold, clip, lines, mention, timestamp } from "../../discord/text.js";
import { livePageButtons } from "../../pages/buttons.js";
import { withdrawDeparted } from "../departures.js";
import { CHECK_IN, MY_GAME, PAUSE, PLAY_LATECOMER } from "../ids.js";
import { accountsOf, namesOf } from "../words/names.js";
import { obstacleMessage } from "../words/obstacles.js";
import { byeText } from "../words/results.js";
import { restAfterEdit } from "./pace.js";
import { inBatches } from "./round.js";
import { signUpPost } from "./sign-up.js";
import { callDirectors } from "./staff.js";

interface Announcement {
  readonly words: string;
  readonly to: readonly Entry[];
  readonly rows?: readonly Row[];
}

/** Undefined for news that has been overtaken, as when it could not be posted for a while. */
function aboutEvent({ event, entries }: EntryList, news: EventNews): Announcement | undefined {
  const name = bold(event.name);
  const active = entries.filter(({ status }) => status === "active");
  const { start } = event.settings;
  if (event.state === "canceled")
    return news.kind === "canceled" ? { words: `${name} is canceled.`, to: active } : undefined;
  if (news.kind === "reopened") return { words: `${name} has been reopened.`, to: [] };
  if (news.kind === "unpaired" && event.round <= news.round) {
    const advice = event.round < news.round ? "Do not play it: new pairings follow." : "Play its new pairings instead.";
    return { words: `Round ${news.round} of ${name} was taken back. ${advice}`, to: active };
  }
  if (news.kind !== "checkin" || event.state !== "open") return undefined;
  return {
    words: `Check-in for ${name} is open${start === null ? "" : `, and round 1 starts ${timestamp(start, "R")}`}. Only those checked in are paired.`,
    to: active.filter(({ checkedIn }) => !checkedIn),
    rows: buttonRows([button(CHECK_IN({ event: event.id, player: "" }), "Check in", "primary")]),
  };
}

function aboutRound({ event, entries, round, boards, byes }: RoundSheet, news: EventNews): Announcement | undefined {
  const name = bold(event.name);
  const among = (ids: readonly string[]): Entry[] => entries.filter(({ id }) => ids.includes(id));
  if (news.kind === "latecomer") {
    const holder = among(byes.filter(({ kind }) => kind === "pairing-bye").map(({ entryId }) => entryId));
    const [late] = among([news.entryId]);
    if (!late || holder.length === 0) return undefined;
    const play = button(
      PLAY_LATECOMER({ event: event.id, round: round.number, entry: late.id }),
      `Play ${clip(late.name, 40)}`,
      "success",
    );
    const words = `${bold(late.name)} has just arrived. ${bold(holder[0]?.name ?? "")}, would you like a game in round ${round.number} in place of your bye?`;
    return { words, to: holder, rows: buttonRows([play]) };
  }
  if (news.kind === "unseated") {
    const [entry] = among(news.entryIds);
    const bye = byes.find(({ entryId }) => entryId === entry?.id);
    if (!entry?.accountId || boards.flatMap(sidesOf).includes(entry.id)) return undefined;
    return {
      words: `Changed pairing. ${bold(entry.name)} has no game in round ${round.number}${bye ? `: ${byeText(event, bye)}` : ""}.`,
      to: [entry],
    };
  }
  const to = among(boards.filter(({ whiteResult }) => whiteResult === "pending").flatMap(sidesOf));
  if (round.deadline === null || to.length === 0) return undefined;
  const due = `${timestamp(round.deadline, "F")} (${timestamp(round.deadline, "R")})`;
  const words =
    news.kind === "deadline-moved"
      ? `The deadline for round ${round.number} of ${name} is now ${due}.`
      : `Round ${round.number} of ${name} ends ${due}, and your game has no result yet.`;
  return { words, to, rows: buttonRows([button(MY_GAME({ event: event.id }), "My game", "primary")]) };
}

function forDirectors({ event, entries }: EntryList, news: EventNews): Message | undefined {
  if (!event.paused || !isLive(event)) return undefined;
  const paused = `Automatic rounds of ${bold(event.name)} are paused.`;
  if (news.kind === "held-after-outage") {
    return {
      content: `${paused} I was away when the next round was due, and the players may have gone.`,
      rows: buttonRows([button(PAUSE({ event: event.id, paused: "" }), "Resume", "primary")]),
    };
  }
  if (news.kind !== "blocked" || news.round <= event.round) return undefined;
  const message = obstacleMessage(
    { eventId: event.id, round: news.round, draft: false, again: null, obstacle: news.obstacle },
    namesOf(entries),
  );
  return { ...message, content: lines(paused, message.content) };
}

export const newsNotices: NoticeHandlers<Pick<EventNotices, "event-post" | "event-news" | "event-departures">> = {
  async "event-post"(bot, delivery, { eventId }): Promise<void> {
    const list = await getEntryList(bot.services, delivery, eventId);
    const post = signUpPost(list, await livePageButtons(bot, delivery, eventId));
    await new Posts(bot, delivery).show(`event-post:${eventId}`, list.event.channelId, post);
    await restAfterEdit(list.entries.length);
  },

  async "event-news"(bot, delivery, { eventId, news }): Promise<void> {
    const list = await getEntryList(bot.services, delivery, eventId);
    const { event } = list;
    const staff = forDirectors(list, news);
    if (staff) return callDirectors(bot, delivery, event, delivery.id, staff);
    const isOfRound = "round" in news && news.kind !== "unpaired" && news.kind !== "blocked";
    const said =
      isOfRound && news.round === event.round && event.state === "running"
        ? aboutRound(await getRoundSheet(bot.services, delivery, eventId), news)
        : aboutEvent(list, news);
    if (!said) return;
    const [first = [], ...others] = inBatches(accountsOf(said.to));
    for (const [index, ping] of [first, ...others].entries()) {
      const message = { content: lines(said.words, ping.map(mention).join(" ")), ping, rows: said.rows ?? [] };
      await new Posts(bot, delivery).send(`${delivery.id}:${index}`, event.channelId, message);
    }
  },

  "event-departures": (bot, delivery, { eventId }) => withdrawDeparted(bot, delivery, eventId),
};
