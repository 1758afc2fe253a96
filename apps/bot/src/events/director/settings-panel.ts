import { zoneLabel } from "@rookery/club/clubs";
import { type ClubEvent, LONGEST_DESCRIPTION, type SettingKey } from "@rookery/club/events";
import type { PlainKey, Say } from "@rookery/words";
import type { Choice } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message, MOST_OPTIONS, menu, type TextField } from "../../discord/message.js";
import { lines, worded } from "../../discord/text.js";
import { ASK_SETTING, DESK, PICK_SETTING, PICK_VALUE, SETTINGS } from "../buttons.js";
import { titleOf } from "../words/names.js";
import { clockText, SETTING_KEYS, SETTING_WORDS, settingLabel, settingValue } from "../words/settings.js";
import { warningsFor } from "./desk.js";
import { waitingStart, zoneButtons } from "./zone.js";

const SECTIONS: readonly { readonly title: PlainKey; readonly keys: readonly SettingKey[] }[] = [
  {
    title: "eventSetup.formatSection",
    keys: ["system", "rounds", "venue", "clock", "rated", "seeding", "accelerated", "colors"],
  },
  {
    title: "team.teams",
    keys: ["format", "boards", "match-points", "rank-by", "team-tiebreaks", "team-colors", "board-prizes"],
  },
  { title: "systems.knockout", keys: ["draw", "games", "play-offs", "play-off-clock", "third-place"] },
  {
    title: "eventSetup.scheduleSection",
    keys: ["start", "zone", "days", "checkin", "minimum", "automatic", "confirm", "grace"],
  },
  { title: "eventSetup.byesSection", keys: ["pairing-bye", "bye-quota", "bye-until", "late-points", "late-until"] },
  {
    title: "eventSetup.standingsSection",
    keys: ["scoring", "tiebreaks", "edition", "lots", "old-corrections", "prizes", "share"],
  },
];

export function choicesOf(say: Say, setting: SettingKey): Choice[] {
  return SETTING_WORDS[setting].choices.map(({ value, name }) => ({ name: worded(say, name), value }));
}

function applicableSettings({ settings }: ClubEvent, keys: readonly SettingKey[]): SettingKey[] {
  return keys.filter((key) => SETTING_WORDS[key].applies?.(settings) ?? true);
}

/** Where the menu would overflow, it leaves out some that the form of the basics has too. */
function menuSettings(event: ClubEvent): SettingKey[] {
  const keys = applicableSettings(event, SETTING_KEYS.slice(1));
  const inForm = (["zone", "start", "rounds", "clock"] as const).filter((key) => keys.includes(key));
  const leftOut: readonly SettingKey[] = inForm.slice(0, Math.max(0, keys.length - MOST_OPTIONS));
  return keys.filter((key) => !leftOut.includes(key));
}

export async function settingsPanel(context: Context, event: ClubEvent, feedback: string = ""): Promise<Message> {
  const { say } = context;
  function shown(key: SettingKey): string {
    if (key === "checkin" && event.checkinOpen && event.state === "open") return say("eventSetup.checkinOpenNow");
    if (key === "zone" && event.zoneUnknown) return say("eventSetup.noZone");
    return settingValue(say, key, event.settings);
  }
  const line = (key: SettingKey): string =>
    say("common.withColon", { before: settingLabel(say, key), after: `**${shown(key)}**` });
  const fields = SECTIONS.map(({ title, keys }) => ({
    name: say(title),
    value: applicableSettings(event, keys).map(line).join("\n"),
  }));
  const options = menuSettings(event).map((key) => ({
    label: settingLabel(say, key),
    value: key,
  }));
  return {
    content: lines(feedback, event.section && say("sections.sharedSettings"), ...(await warningsFor(context, event))),
    embeds: [{ title: titleOf(event, say("eventButtons.settings")), fields: fields.filter(({ value }) => value) }],
    rows: [
      zoneButtons(say, event),
      [menu(PICK_SETTING({ event: event.id }), say("eventSetup.pickSetting"), options)],
      [
        button(ASK_SETTING({ event: event.id, setting: "" }), say("eventSetup.basics"), "primary"),
        button(DESK({ event: event.id }), say("eventSetup.done")),
      ],
    ],
  };
}

export function valuePanel(say: Say, { id: event, settings }: ClubEvent, setting: SettingKey): Message {
  const { hint, show } = SETTING_WORDS[setting];
  const options = choicesOf(say, setting).map(({ name, value }) => ({ label: name, value }));
  const heading = `**${settingLabel(say, setting)}**`;
  return {
    content: show ? say("common.withColon", { before: heading, after: show(say, settings) }) : heading,
    rows: [
      [menu(PICK_VALUE({ event, setting }), say("eventSetup.pickValue"), options)],
      [
        hint !== undefined && button(ASK_SETTING({ event, setting }), say("eventSetup.typeValue"), "primary"),
        button(SETTINGS({ event }), say("eventButtons.back")),
      ],
    ],
  };
}

export function settingField(say: Say, setting: SettingKey, value?: string, isOptional: boolean = false): TextField {
  const { hint, longest } = SETTING_WORDS[setting];
  return {
    id: setting,
    label: settingLabel(say, setting),
    optional: isOptional,
    ...(setting === "description" && { maxLength: LONGEST_DESCRIPTION }),
    ...(hint && { description: worded(say, hint) }),
    ...(value && { value }),
    ...(longest && { maxLength: longest }),
  };
}

export function basicFields(say: Say, event: ClubEvent, now: number): TextField[] {
  const { name, section, round, settings, zoneUnknown } = event;
  const { start, zone, rounds } = settings;
  const typedStart =
    start !== null && start > now
      ? new Date(start).toLocaleString("sv", { timeZone: zone }).slice(0, 16) + (zoneUnknown ? " UTC" : "")
      : undefined;
  return [
    settingField(say, "name", section?.eventName ?? name),
    ...(round === 0 ? [settingField(say, "start", waitingStart(say, event) ?? typedStart, true)] : []),
    zoneUnknown ? settingField(say, "zone", undefined, true) : settingField(say, "zone", zoneLabel(zone)),
    settingField(say, "rounds", String(rounds)),
    settingField(say, "clock", clockText(say, settings), true),
  ];
}
