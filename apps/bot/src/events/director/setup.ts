import { ClubError } from "@rookery/club";
import { checkDirector, zoneLabel } from "@rookery/club/clubs";
import {
  type ClubEvent,
  configureEvent,
  createEvent,
  getEvent,
  leastField,
  MOST_ROUNDS,
  moveEvent,
  type SettingKey,
  settleEventZone,
  type TypedSettings,
} from "@rookery/club/events";
import { parsePrizes } from "@rookery/tiebreak";
import type { Say } from "@rookery/words";
import { clubSpeaker, languageHint } from "../../club-language.js";
import { type Handlers, oneOf, opening, updating } from "../../discord/actions.js";
import { choice, command, integer, optional, text } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { type Message, modal } from "../../discord/message.js";
import { bold, channelLink, excerpt, lines, timestamp } from "../../discord/text.js";
import { inEnglish, type Kinds, typistFor } from "../../discord/typed.js";
import { unheldLabels } from "../../labels/labels.js";
import { ASK_SETTING, PICK_SETTING, PICK_VALUE, SAVE_SETTINGS, SETTINGS } from "../buttons.js";
import { dayText, descriptionOption, eventCommand, eventOption, zoneOption } from "../options.js";
import { parentDesk } from "../sections/desk.js";
import { SETTING_KEYS, SETTING_WORDS, settingLabel } from "../words/settings.js";
import { deskMessage } from "./desk.js";
import { basicFields, choicesOf, settingField, settingsPanel, valuePanel } from "./settings-panel.js";
import { ASK_EVENT_ZONE, clubZoneField, SAVE_EVENT_ZONE, waitingStart } from "./zone.js";

/** Any other setting but the name may be a reserved word, such as `off`. */
const SETTING_KINDS: Kinds<TypedSettings> = {
  ...Object.fromEntries(SETTING_KEYS.map((key) => [key, "word"])),
  name: undefined,
  description: "text",
  start: "time",
  deadline: "time",
  zone: "zone",
  clock: "clock",
  "play-off-clock": "clock",
  "play-offs": "playOffs",
  scoring: "numbers",
  "match-points": "numbers",
  prizes: "prizes",
};

async function directedEvent({ services, actor }: Context, eventId: string): Promise<ClubEvent> {
  await checkDirector(services, actor);
  return getEvent(services, actor, eventId);
}

function settingNamed(say: Say, typed: string): SettingKey | undefined {
  return SETTING_KEYS.find((each) => [each, settingLabel(say, each).toLowerCase()].includes(typed.toLowerCase()));
}

async function configure(context: Context, eventId: string, typed: TypedSettings): Promise<Message> {
  const event = await inEnglish(context, typed, SETTING_KINDS, (english) =>
    configureEvent(context.services, context.actor, eventId, english),
  );
  const prizes = typed.prizes && event.settings.prizes;
  const labels = prizes ? parsePrizes(prizes).categories.flatMap((category) => category.labels) : [];
  return settingsPanel(context, event, lines(context.say("eventSetup.saved"), await unheldLabels(context, labels)));
}

export const setupHandlers: Handlers = [
  command({
    name: "director create",
    description: "eventSetup.createCommand",
    options: {
      name: optional(text("eventSetup.nameOption", { maxLength: 64 })),
      rounds: optional(integer("eventSetup.roundsOption", { min: 1, max: MOST_ROUNDS })),
      system: optional(choice("eventSetup.systemOption", SETTING_WORDS.system.choices)),
      venue: optional(choice("eventSetup.venueOption", SETTING_WORDS.venue.choices)),
      start: optional(text("eventSetup.startOption", { kind: "time" })),
      like: eventOption("eventSetup.likeOption", true),
      clock: optional(text("eventSetup.clockOption", { kind: "clock" })),
      days: optional(integer("eventSetup.daysOption", { min: 1, max: 60 })),
      zone: zoneOption("eventSetup.zoneOption"),
      description: descriptionOption,
    },
    async run(context, { rounds, days, ...typed }): Promise<Message> {
      const { services, actor, say } = context;
      const sayToClub = await clubSpeaker(context, actor);
      const input = {
        ...typed,
        rounds: rounds?.toString(),
        days: days?.toString(),
        channelId: context.place.channelId,
        nameFor: (date: number, zone: string) =>
          sayToClub("eventSetup.defaultName", { day: dayText(sayToClub, date, zone) }),
      };
      const event = await createEvent(services, actor, input);
      const { venue, start } = event.settings;
      const least = leastField(event.settings);
      const feedback = lines(
        say("eventSetup.created", {
          event: bold(event.section?.eventName ?? event.name),
          channel: channelLink(event.channelId),
        }),
        await languageHint(context),
        `📍 ${say(`venues.${venue}`)}.`,
        start !== null && `🕒 ${timestamp(start, "F")}`,
        least !== undefined && say("eventSetup.fieldAdvice", { rounds: event.settings.rounds, least }),
      );
      return (event.section ? parentDesk : deskMessage)(context, event.id, feedback);
    },
  }),
  eventCommand({
    name: "director settings",
    description: "eventSetup.settingsCommand",
    options: {
      setting: optional(
        text("eventSetup.settingOption", {
          complete: ({ say }, typed) =>
            SETTING_KEYS.map((key) => ({ name: settingLabel(say, key), value: key })).filter(({ name, value }) =>
              `${name} ${value}`.toLowerCase().includes(typed.toLowerCase()),
            ),
        }),
      ),
      value: optional(
        text("eventSetup.valueOption", {
          maxLength: 1000,
          complete: ({ say }, typed, { setting }) =>
            SETTING_KEYS.filter((key) => key === setting)
              .flatMap((each) => choicesOf(say, each))
              .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase())),
        }),
      ),
    },
    async whole(context, sections, { setting = "", value }): Promise<Message> {
      const [{ id, section }] = sections;
      const key = settingNamed(context.say, setting);
      // Money is not promised several times over by a slip.
      if (!key || value === undefined || (key === "prizes" && !section?.isQuad))
        throw new ClubError("which-event", { events: sections });
      await inEnglish<TypedSettings, unknown>(context, { [key]: value }, SETTING_KINDS, (english) =>
        configureEvent(context.services, context.actor, id, english, "all"),
      );
      return parentDesk(context, id, context.say("sections.savedForAll"));
    },
    async run(context, event, { setting, value }): Promise<Message> {
      const { say } = context;
      if (setting === undefined)
        return settingsPanel(context, event, value === undefined ? "" : say("eventSetup.valueWithoutSetting"));
      const key = settingNamed(say, setting);
      if (!key) return settingsPanel(context, event, say("eventSetup.unknownSetting", { typed: excerpt(setting) }));
      return value === undefined ? valuePanel(say, event, key) : configure(context, event.id, { [key]: value });
    },
  }),
  eventCommand({
    name: "director move",
    elsewhere: true,
    whole: "any",
    description: "eventSetup.moveCommand",
    async run(context, { id }) {
      const { name, channelId } = await moveEvent(context.services, context.actor, id, context.place.channelId);
      const feedback = context.say("eventSetup.moved", { event: bold(name), channel: channelLink(channelId) });
      return deskMessage(context, id, feedback);
    },
  }),
  updating(SETTINGS, async (context, { event }) => settingsPanel(context, await directedEvent(context, event))),
  updating(PICK_SETTING, async (context, { event }, { picked }) =>
    valuePanel(context.say, await directedEvent(context, event), oneOf(picked[0], SETTING_KEYS)),
  ),
  updating(PICK_VALUE, (context, { event, setting }, { picked: [value = ""] }) =>
    configure(context, event, { [oneOf(setting, SETTING_KEYS)]: value }),
  ),
  opening(ASK_SETTING, async (context, { event: eventId, setting }) => {
    const event = await directedEvent(context, eventId);
    const fields = setting
      ? [
          settingField(
            context.say,
            oneOf(setting, SETTING_KEYS),
            setting === "prizes" ? (await typistFor(context)).ownPrizes(event.settings.prizes ?? "") : undefined,
          ),
        ]
      : basicFields(context.say, event, context.services.clock.now());
    return modal(SAVE_SETTINGS({ event: event.id }), event.name, fields);
  }),
  opening(ASK_EVENT_ZONE, async (context, { event: eventId }) => {
    const { say } = context;
    const event = await directedEvent(context, eventId);
    const start = waitingStart(say, event);
    const fields = [clubZoneField(say), ...(start ? [settingField(say, "start", start)] : [])];
    return modal(SAVE_EVENT_ZONE({ event: event.id }), event.name, fields);
  }),
  updating(SAVE_EVENT_ZONE, async (context, { event }, { fields: { zone = "", start } }) => {
    const { id, settings } = await inEnglish(context, { zone, start }, SETTING_KINDS, (english) =>
      settleEventZone(context.services, context.actor, event, english),
    );
    const feedback = lines(
      context.say("eventSetup.zoneSet", { zone: bold(zoneLabel(settings.zone)) }),
      settings.start !== null && `🕒 ${timestamp(settings.start, "F")}`,
    );
    return deskMessage(context, id, feedback);
  }),
  updating(SAVE_SETTINGS, (context, { event }, { fields }) =>
    configure(context, event, Object.fromEntries(SETTING_KEYS.map((key) => [key, fields[key]]))),
  ),
];
