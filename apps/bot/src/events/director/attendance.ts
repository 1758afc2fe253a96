import { ClubError } from "@rookery/club";
import {
  type Attendance,
  countRegulars,
  type Entry,
  enterRegulars,
  getDesk,
  takeAttendance,
} from "@rookery/club/events";
import { type ActionId, actionId, type Handlers, smallNumber, updating } from "../../discord/actions.js";
import { flag, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, footer, type Message, MOST_OPTIONS, menu, type Row } from "../../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../../discord/paging.js";
import { fitted } from "../../discord/text.js";
import { ATTENDANCE, deskButton, OPEN_CHECKIN, TICK, UNTICK_ALL } from "../buttons.js";
import { entryOption, eventCommand } from "../options.js";
import { parentDesk } from "../sections/desk.js";
import { byName, labelsOf, namesOf, someNames, titleOf } from "../words/names.js";

const REGULARS: ActionId<"event"> = actionId("ev-regulars", "event");

async function attendancePanel(
  { services, actor, say }: Context,
  eventId: string,
  wanted: string,
  feedback: string = "",
): Promise<Message> {
  const { event, entries, away } = await getDesk(services, actor, eventId);
  const [isOpen, round] = [event.state === "open", event.round + 1];
  const isHere = ({ id, checkedIn, status }: Entry): boolean =>
    isOpen ? checkedIn : status === "active" && !away.includes(id);
  const listed = entries.filter(({ status }) => status !== "withdrawn").sort(byName);
  const page = pageOf(listed, MOST_OPTIONS, wanted);
  const [nameOf, labelOf] = [namesOf(say, entries), labelsOf(say, entries)];
  function tickMenu(present: boolean, placeholder: string): Row[] {
    const options = page.items
      .filter((entry) => isHere(entry) !== present)
      .map(({ id }) => ({ label: labelOf(id), value: id }));
    const id = TICK({ event: eventId, page: page.number, present: present ? "yes" : "", round });
    // An empty menu stays, so that the other one does not take its place.
    if (options.length === 0)
      return [[{ ...menu(id, placeholder, [{ label: say("attendance.nobody"), value: "none" }]), disabled: true }]];
    return [[{ ...menu(id, placeholder, options), max_values: options.length }]];
  }
  const names = page.items.map((entry) => `${isHere(entry) ? "✅" : "⬜"} ${nameOf(entry.id)}`);
  const description = fitted(say, names, 4000) || say("attendance.empty");
  const here = listed.filter(isHere).length;
  const title = titleOf(event, say("attendance.title", { here, total: listed.length, round }));
  const clear = button(UNTICK_ALL({ event: eventId, round }), say("attendance.untickAll"), "secondary", here === 0);
  const count = isOpen ? await countRegulars(services, actor, eventId) : 0;
  return {
    content: feedback,
    embeds: [{ title, description, ...footer(say("attendance.searchHint"), pageNote(say, page)) }],
    rows: [
      ...tickMenu(true, say("attendance.tick")),
      ...tickMenu(false, say("attendance.untick")),
      [!isOpen && clear, count > 0 && button(REGULARS({ event: eventId }), say("attendance.regulars", { count }))],
      [...pageButtons(say, page, (number) => ATTENDANCE({ event: eventId, page: number })), deskButton(say, eventId)],
    ],
  };
}

async function tick(context: Context, attendance: Attendance, page: string = "0"): Promise<Message> {
  const { services, actor, say } = context;
  const entries = await takeAttendance(services, actor, attendance);
  const { eventId, players, present } = attendance;
  const named = say(present ? "attendance.ticked" : "attendance.unticked", { names: someNames(say, entries) });
  const forAll = say(players === "everybody" ? "attendance.cleared" : "attendance.opened");
  return attendancePanel(context, eventId, page, players !== "everybody" && entries.length > 0 ? named : forAll);
}

export const attendanceHandlers: Handlers = [
  eventCommand({
    name: "director checkin",
    description: "attendance.command",
    async whole(context, sections, { player }): Promise<Message> {
      const closed = sections.find(({ state, checkinOpen }) => state === "open" && !checkinOpen);
      // Each section has its own list to tick.
      if (player || !closed) throw new ClubError("which-event", { events: sections });
      await takeAttendance(context.services, context.actor, { eventId: closed.id, players: [], present: true });
      return parentDesk(context, sections[0].id, context.say("sections.checkinOpened"));
    },
    options: {
      player: optional(entryOption("attendance.playerOption")),
      absent: optional(flag("attendance.absentOption")),
    },
    run: (context, event, { player, absent }) =>
      player || event.state !== "running"
        ? tick(context, { eventId: event.id, players: player ? [player] : [], present: !absent })
        : attendancePanel(context, event.id, "0"),
  }),
  updating(ATTENDANCE, (context, { event, page }) => attendancePanel(context, event, page)),
  updating(REGULARS, async (context, { event }) => {
    const count = await enterRegulars(context.services, context.actor, event);
    return attendancePanel(context, event, "0", context.say("attendance.regularsAdded", { count }));
  }),
  updating(OPEN_CHECKIN, (context, { event }) =>
    tick(context, { eventId: event, players: [], present: true, round: 1 }),
  ),
  updating(TICK, (context, { event: eventId, page, present, round }, { picked }) => {
    const meant = round === "" ? undefined : smallNumber(round);
    return tick(
      context,
      { eventId, players: picked, present: present !== "", round: meant },
      String(smallNumber(page)),
    );
  }),
  updating(UNTICK_ALL, (context, { event, round }) =>
    tick(context, { eventId: event, players: "everybody", present: false, round: smallNumber(round) }),
  ),
];
