import { checkDirector } from "@rookery/club/clubs";
import { MOST_ENTRIES, MOST_ROUNDS } from "@rookery/club/events";
import {
  configureRecurrence,
  createRecurrence,
  listRecurrences,
  skipDay,
  stopRecurrence,
} from "@rookery/club/recurring";
import { minutesOption } from "../arenas/options.js";
import { type ActionId, actionId, type Handlers, oneOf, opening, updating } from "../discord/actions.js";
import { type Choice, choice, command, flag, integer, type Option, optional, role, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { type Message, modal } from "../discord/message.js";
import { bold } from "../discord/text.js";
import { inEnglish, typistFor } from "../discord/typed.js";
import { clubZoneField } from "../events/director/zone.js";
import { descriptionOption, zoneOption } from "../events/options.js";
import { SETTING_WORDS } from "../events/words/settings.js";
import { competitionOption, namedChoices, seriesOption } from "../series/options.js";
import {
  ASK_ZONE,
  CLEAR,
  CONFIRM_SKIP,
  dayChoices,
  directedRecurrence,
  PICK_DAY,
  recurrencePanel,
  STOP,
} from "./panel.js";
import { checkPlainRole } from "./role.js";

const SAVE_ZONE: ActionId<"recurring"> = actionId("recur-zone-save", "recurring");

type Typed = Option<string | undefined>;

const WHICH: Typed = optional(
  text("recurring.recurringOption", {
    async complete({ services, actor }, typed): Promise<Choice[]> {
      await checkDirector(services, actor);
      return namedChoices(await listRecurrences(services, actor), typed);
    },
  }),
);

const SHARED_OPTIONS: Record<"series" | "role" | "description" | "zone", Typed> & {
  minimum: Option<number | undefined>;
} = {
  series: seriesOption("recurring.seriesOption", true),
  role: optional(role("recurring.roleOption")),
  minimum: optional(integer("recurring.minimumOption", { min: 0, max: MOST_ENTRIES })),
  description: descriptionOption,
  zone: zoneOption("recurring.zoneOption"),
};

async function checkRoleOption(context: Context, roleId: string | undefined): Promise<void> {
  await checkDirector(context.services, context.actor);
  if (roleId) await checkPlainRole(context, roleId);
}

async function skip(
  context: Context,
  which: string | undefined,
  day: string,
  isSkipped: boolean,
  confirmed = false,
): Promise<Message> {
  const { id } = await skipDay(context.services, context.actor, which, { day, isSkipped, confirmed });
  return recurrencePanel(context, id, context.say(isSkipped ? "recurring.daySkipped" : "recurring.dayBack"));
}

async function stop(context: Context, which: string | undefined, stopped: boolean): Promise<Message> {
  return recurrencePanel(context, (await stopRecurrence(context.services, context.actor, which, stopped)).id);
}

async function configure(
  context: Context,
  which: string | undefined,
  changes: Parameters<typeof configureRecurrence>[3],
): Promise<Message> {
  const { id } = await configureRecurrence(context.services, context.actor, which, changes);
  return recurrencePanel(context, id, context.say("eventSetup.saved"));
}

export const recurringDirectingHandlers: Handlers = [
  command({
    name: "recurring create",
    description: "recurring.createCommand",
    options: {
      name: text("recurring.nameOption", { maxLength: 64 }),
      when: text("recurring.whenOption", { kind: "time" }),
      like: optional(competitionOption("eventSetup.likeOption")),
      ...SHARED_OPTIONS,
      rounds: optional(integer("eventSetup.roundsOption", { min: 1, max: MOST_ROUNDS })),
      system: optional(choice("eventSetup.systemOption", SETTING_WORDS.system.choices)),
      venue: optional(choice("eventSetup.venueOption", SETTING_WORDS.venue.choices)),
      clock: optional(text("eventSetup.clockOption", { kind: "clock" })),
      arena: minutesOption("arenaDesk.recurringOption"),
    },
    async run(
      context,
      { name, when, like, series, role: roleId, zone, minimum, rounds, arena, ...typed },
    ): Promise<Message> {
      await checkRoleOption(context, roleId);
      const settings = {
        ...typed,
        minimum: minimum?.toString(),
        rounds: rounds?.toString(),
        minutes: arena?.toString(),
      };
      const kind = arena === undefined ? undefined : ("arena" as const);
      const input = { name, when, like, kind, series, roleId, zone, settings, channelId: context.place.channelId };
      const recurrence = await createRecurrence(context.services, context.actor, input);
      return recurrencePanel(context, recurrence.id, context.say("recurring.created", { name: bold(recurrence.name) }));
    },
  }),
  command({
    name: "recurring settings",
    description: "recurring.settingsCommand",
    options: {
      recurring: WHICH,
      name: optional(text("recurring.nameOption", { maxLength: 64 })),
      when: optional(text("recurring.whenOption", { kind: "time" })),
      ...SHARED_OPTIONS,
    },
    async run(context, { recurring, ...given }): Promise<Message> {
      if (Object.values(given).every((value) => value === undefined)) return recurrencePanel(context, recurring);
      const { role: roleId, minimum, description, ...changes } = given;
      await checkRoleOption(context, roleId);
      return configure(context, recurring, {
        ...changes,
        roleId,
        settings: { description, minimum: minimum?.toString() },
      });
    },
  }),
  command({
    name: "recurring skip",
    description: "recurring.skipCommand",
    options: {
      date: text("recurring.dateOption", {
        kind: "time",
        complete: async (context, typed, { recurring }) =>
          dayChoices(context.say, await directedRecurrence(context, recurring)).filter(({ name, value }) =>
            `${name} ${value}`.toLowerCase().includes(typed.toLowerCase()),
          ),
      }),
      undo: optional(flag("recurring.undoOption")),
      recurring: WHICH,
    },
    run: (context, { date, undo, recurring }) => skip(context, recurring, date, !undo),
  }),
  command({
    name: "recurring stop",
    description: "recurring.stopCommand",
    options: { recurring: WHICH },
    run: (context, { recurring }) => stop(context, recurring, true),
  }),
  updating(PICK_DAY, (context, { recurring }, { picked: [value = ""] }) =>
    skip(context, recurring, value.slice(1), oneOf(value[0], ["+", "-"]) === "+"),
  ),
  updating(CONFIRM_SKIP, (context, { recurring, day }) => skip(context, recurring, day, true, true)),
  updating(STOP, (context, { recurring, stopped }) => stop(context, recurring, stopped === "1")),
  updating(CLEAR, (context, { recurring, setting }) =>
    configure(context, recurring, oneOf(setting, ["role", "series"]) === "role" ? { roleId: null } : { series: null }),
  ),
  opening(ASK_ZONE, async (context, { recurring }) => {
    const { say } = context;
    const { id, name, when } = (await directedRecurrence(context, recurring)).recurrence;
    const fields = [
      clubZoneField(say),
      { id: "when", label: say("recurring.whenLabel"), value: (await typistFor(context)).ownTime(when) },
    ];
    return modal(SAVE_ZONE({ recurring: id }), name, fields);
  }),
  updating(SAVE_ZONE, (context, { recurring }, { fields: { zone, when } }) =>
    inEnglish(context, { zone, when }, { zone: "zone", when: "time" }, (typed) => configure(context, recurring, typed)),
  ),
];
