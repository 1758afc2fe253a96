import { ClubError } from "@rookery/club";
import {
  type Difference,
  type EntriesPreview,
  getParent,
  importEntries,
  isTeamEvent,
  previewEntries,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../../discord/actions.js";
import { button, type Message, menu, type Row } from "../../discord/message.js";
import { bold, fitted, lines, plain } from "../../discord/text.js";
import { describeImport, importFiles, listOptions, previewList, sameRow, tickRow } from "../../members/import.js";
import { listedSquadsText } from "../../teams/words.js";
import { IMPORT } from "../buttons.js";
import { eventCommand } from "../options.js";
import { parentDesk } from "../sections/desk.js";
import { splitText } from "../sections/words.js";
import { differenceWords } from "../words/differences.js";
import { labelsOf } from "../words/names.js";
import { settingValue } from "../words/settings.js";
import { deskMessage } from "./desk.js";

const CHOOSE: ActionId<"event" | "list" | "about"> = actionId("ev-import-choose", "event", "list", "about");

/** For each of the two lists of differences. With the players' embed they stay within a message's 6,000. */
const LONGEST_LIST = 900;

/** The differences in words, and whether the message has room for them all. */
function describeDifferences(say: Say, preview: EntriesPreview): { embed: APIEmbed; whole: string[] | undefined } {
  const { event, entries, differences } = preview;
  const labelOf = labelsOf(say, entries);
  function line(difference: Difference): string {
    const { about, inEvent, inFile } = differenceWords(say, difference, event, labelOf);
    return say(difference.applies ? "differences.taken" : "differences.kept", { about, inEvent, inFile });
  }
  const asked = differences.toSorted((one, other) => Number(other.key !== undefined) - Number(one.key !== undefined));
  const groups = [
    { name: say("eventImport.taken"), items: differences.filter(({ applies }) => applies).map(line) },
    { name: say("eventImport.kept"), items: asked.filter(({ applies }) => !applies).map(line) },
  ].filter(({ items }) => items.length > 0);
  const fields = groups.map(({ name, items }) => ({ name, value: fitted(say, items.map(plain), LONGEST_LIST) }));
  const isCut = groups.some(({ items }, index) => fields[index]?.value !== items.map(plain).join("\n"));
  return {
    embed: { title: say("eventImport.differences", { count: differences.length }), fields },
    whole: isCut
      ? groups.flatMap(({ name, items }) => [
          say("common.withColon", { before: name, after: "" }).trimEnd(),
          ...items,
          "",
        ])
      : undefined,
  };
}

/** Only where the list itself would make the sections. */
function splitRow(say: Say, { event, list, split }: EntriesPreview): Row {
  if (!split?.isNew) return [];
  const options = [
    { label: say("sections.splitChoice"), value: "yes", default: list.split !== false },
    { label: say("sections.wholeChoice"), value: "no", default: list.split === false },
  ];
  return [menu(CHOOSE({ event: event.id, list: list.id, about: "split" }), say("sections.splitQuestion"), options)];
}

function previewMessage(say: Say, preview: EntriesPreview): Message {
  const { event, list, entries, differences, guests } = preview;
  const newcomers = list.entries.filter(({ playerId }) => playerId === null).length;
  const ids = { event: event.id, list: list.id };
  const file = list.tournament;
  const labelOf = labelsOf(say, entries);
  const { embed, whole } = describeDifferences(say, preview);
  const questions = differences.flatMap((difference) => {
    const { about, inEvent, inFile } = differenceWords(say, difference, event, labelOf);
    const { key: value, applies } = difference;
    return value ? { label: about, description: `${inEvent} → ${inFile}`, value, default: applies } : [];
  });
  const has = (kind: Difference["kind"]): boolean => differences.some((each) => each.kind === kind && each.applies);
  const isBack = file !== null && event.round > 0;
  // A list of players whom the event has already would only push the differences off a phone's screen.
  const isSameField = isBack && list.warnings.length === 0 && list.entries.every(({ status }) => status === "known");
  const unsaved = { ...embed, footer: { text: say("importPreview.unsaved") } };
  const embeds = [describeImport(say, list), ...(differences.length > 0 || isBack ? [embed] : [])];
  return {
    content: lines(
      say(isBack ? "eventImport.updateQuestion" : "eventImport.question", {
        event: bold((preview.split && event.section?.eventName) ?? event.name),
      }),
      splitText(say, preview),
      preview.squads && listedSquadsText(say, preview.squads),
      guests && newcomers > 0 && say("ratings.newGuests", { count: newcomers }),
      file &&
        has("round") &&
        event.round === 0 &&
        say("eventImport.bringsRounds", { rounds: file.rounds.length, system: say(`systems.${file.system}`) }),
      has("rated-elsewhere")
        ? say("eventImport.ratedElsewhere")
        : has("round") && event.settings.rated && say("eventImport.willBeRated"),
    ),
    embeds: isSameField ? [unsaved] : embeds,
    files: [
      ...(isSameField ? [] : importFiles(say, list)),
      ...(whole ? [{ name: "differences.txt", data: whole.join("\n") }] : []),
    ],
    rows: [
      sameRow(say, CHOOSE({ ...ids, about: "same" }), list),
      tickRow(CHOOSE({ ...ids, about: "overwrite" }), say("eventImport.pickOverwrites"), questions),
      splitRow(say, preview),
      [
        button(IMPORT(ids), say("eventImport.save"), "success"),
        newcomers > 0 &&
          button(CHOOSE({ ...ids, about: guests ? "own" : "guests" }), say("ratings.guestsButton", { guests })),
      ],
    ],
  };
}

export const importHandlers: Handlers = [
  eventCommand({
    name: "director import",
    description: "eventImport.command",
    options: listOptions,
    whole: "any",
    async run(context, event, options, isWhole): Promise<Message> {
      const { services, actor } = context;
      const { id, warnings, tournament } = await previewList(context, options, isTeamEvent(event.settings));
      if (isWhole && tournament) {
        // A TRF is one section's.
        const events = (await getParent(services, actor, event.id)).sections.map((each) => each.event);
        throw new ClubError("which-event", { events });
      }
      const preview = await previewEntries(services, actor, event.id, id, event.section && { split: isWhole });
      return previewMessage(context.say, { ...preview, list: { ...preview.list, warnings } });
    },
  }),
  updating(CHOOSE, async ({ services, actor, say }, { event, list, about }, { picked }) => {
    const choices = {
      same: { same: picked },
      overwrite: { overwrite: picked },
      split: { split: picked[0] !== "no" },
      guests: { guests: true },
      own: { guests: false },
    }[oneOf(about, ["same", "overwrite", "split", "guests", "own"])];
    return previewMessage(say, await previewEntries(services, actor, event, list, choices));
  }),
  updating(IMPORT, async (context, { event: eventId, list }) => {
    const { services, actor, say } = context;
    const { event, added, known, rounds, differences } = await importEntries(services, actor, eventId, list);
    const taken = differences.filter(({ applies, kind }) => applies && kind !== "round").length;
    const kept = differences.filter(({ applies }) => !applies).length;
    const feedback = [
      (added > 0 || differences.length === 0) && say("eventImport.entered", { added, known }),
      rounds > 0 &&
        say("eventImport.roundsEntered", { rounds, tiebreaks: settingValue(say, "tiebreaks", event.settings) }),
      taken > 0 && say("eventImport.changesTaken", { count: taken }),
      kept > 0 && say("eventImport.changesKept", { count: kept }),
    ];
    return (event.section ? parentDesk : deskMessage)(
      context,
      event.section?.parentId ?? eventId,
      feedback.filter(Boolean).join(" "),
    );
  }),
];
