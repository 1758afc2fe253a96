import {
  allowsOwnByes,
  type ClubEvent,
  type Entry,
  type EntryList,
  eventVenue,
  isLive,
  isTeamEvent,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { isCup } from "../../cups/settings.js";
import { button, footer, type Message, type Row } from "../../discord/message.js";
import { fitted, lines, plain, timestamp } from "../../discord/text.js";
import { teamsField } from "../../teams/words.js";
import { CALENDAR, CHECK_IN, DESK, joinButton, LEAVE, STANDINGS } from "../buttons.js";
import { ownGameButton } from "../live/play.js";
import { prizeLine } from "../prizes/list.js";
import { PARENT_DESK, SECTIONS } from "../sections/buttons.js";
import { namesOf, titleOf } from "../words/names.js";
import { nameOfRound } from "../words/rounds.js";
import { formatLine, lateRule } from "../words/settings.js";

function stateLine(say: Say, { state, round, settings, checkinOpen, paused }: ClubEvent): string {
  if (state === "canceled") return say("signUp.canceled");
  if (state === "finished") return say("signUp.finished", { rounds: round });
  if (state === "running" && isCup(settings))
    return say("cup.running", { roundName: nameOfRound(say, { settings }, round) });
  if (state === "running") return say("signUp.running", { round, rounds: settings.rounds });
  return say("signUp.open", { checkinOpen, paused });
}

function rowsOf(say: Say, event: ClubEvent, links: readonly APIButtonComponent[]): Row[] {
  const ids = { event: event.id, player: "" };
  const isOpen = event.state === "open";
  return [
    // In a row of its own, so that Join and Leave stay put when it comes and goes.
    [isOpen && event.checkinOpen && button(CHECK_IN(ids), say("eventButtons.checkIn"), "primary")],
    [
      isLive(event) && joinButton(say, event.id),
      isLive(event) && button(LEAVE(ids), say("eventButtons.leave")),
      // At a live event, players wait for round 1 at their boards.
      (event.state === "running" || (isOpen && eventVenue(event.settings).isRealTime)) && ownGameButton(say, event),
      event.section && button(SECTIONS(ids), say("sections.title")),
      !event.section &&
        event.state !== "canceled" &&
        button(
          STANDINGS({ event: event.id, page: 0 }),
          say(
            isOpen ? (isTeamEvent(event.settings) ? "team.teams" : "eventStandings.players") : "eventButtons.standings",
          ),
        ),
      button((event.section ? PARENT_DESK : DESK)(ids), say("eventButtons.director")),
    ],
    [...links, isOpen && event.settings.start !== null && button(CALENDAR(ids), say("eventExport.calendarButton"))],
  ];
}

function fieldOf({ event, entries }: EntryList): Entry[] {
  return entries.filter(({ status, startNumber }) => (isLive(event) ? status === "active" : startNumber !== null));
}

/** The players' names, ticked while check-in is open. */
export function entrantsOf(say: Say, list: EntryList): string[] {
  const nameOf = namesOf(say, list.entries);
  const isCheckin = list.event.state === "open" && list.event.checkinOpen;
  return fieldOf(list).map(({ id, checkedIn }) => `${isCheckin && checkedIn ? "✅ " : ""}${nameOf(id)}`);
}

/** The event's own post, which stays current. */
export function signUpPost(say: Say, { event, entries }: EntryList, links: readonly APIButtonComponent[]): Message {
  const { settings, state } = event;

  const isCheckin = state === "open" && event.checkinOpen;
  const field = fieldOf({ event, entries });
  const here = field.filter(({ checkedIn }) => checkedIn).length;
  const names = entrantsOf(say, { event, entries });
  const description = lines(
    settings.description && `${plain(settings.description)}\n`,
    stateLine(say, event),
    formatLine(say, settings, event.round > 0),
    !event.section && prizeLine(say, settings, 300),
    `📍 ${say(`venues.${settings.venue}`)}`,
    settings.start !== null &&
      state === "open" &&
      `🕒 ${timestamp(settings.start, "F")} (${timestamp(settings.start, "R")})`,
    settings.minimum !== undefined && state === "open" && say("signUp.minimum", { count: settings.minimum }),
  );
  const heading = say("signUp.playerCount", { count: field.length, isCheckin, here });
  const byes = allowsOwnByes(settings, event.round) ? say("signUp.byeQuota", { count: settings.byeQuota }) : "";
  return {
    embeds: [
      {
        title: titleOf(event),
        description,
        fields: isTeamEvent(settings)
          ? [teamsField(say, { event, entries })]
          : field.length > 0 || state === "open"
            ? [{ name: heading, value: fitted(say, names, 1000, names.length, " · ") || say("signUp.empty") }]
            : [],
        ...(isLive(event) && footer(lateRule(say, settings), byes)),
      },
    ],
    rows: rowsOf(say, event, links),
  };
}
