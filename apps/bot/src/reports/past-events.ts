import { checkDirector } from "@rookery/club/clubs";
import {
  importPastEvents,
  type PastBatch,
  type PastEvents,
  previewPastEvents,
  type StagedBatch,
  stagePastEvents,
} from "@rookery/club/events";
import { describeListProblem, type Say, shortList } from "@rookery/words";
import { type ActionId, actionId, type Handlers, smallNumber, updating } from "../discord/actions.js";
import { download } from "../discord/attachments.js";
import { type Attached, command, file, flag, type Option, optional } from "../discord/commands.js";
import { button, type Message } from "../discord/message.js";
import { bold, clip, fitted, lines, plain, timestamp } from "../discord/text.js";

type Argument = "batch" | "files" | "rated" | "same";

const PREVIEW: ActionId<Argument> = actionId("past-preview", "batch", "files", "rated", "same");
const SAVE: ActionId<Argument> = actionId("past-save", "batch", "files", "rated", "same");

const MOST_FILES = 20;
const MOST_MEGABYTES = 2;

/** Discord takes one file for each option. */
const FURTHER_FILES: Readonly<Record<`file${number}`, Option<Attached | undefined>>> = Object.fromEntries(
  Array.from({ length: MOST_FILES - 1 }, (_, index) => [
    `file${index + 2}`,
    optional(file("pastEvents.furtherOption")),
  ]),
);

function argumentsOf({ id, files, rated, sameNames }: PastBatch): Record<Argument, string | number> {
  return { batch: id, files, rated: Number(rated), same: Number(sameNames) };
}

function batchOf({ batch, files, rated, same }: Readonly<Record<Argument, string>>): PastBatch {
  return { id: batch, files: smallNumber(files), rated: rated !== "0", sameNames: same === "1" };
}

function eventLines(say: Say, { events }: PastEvents): string {
  const described = events.map(({ name, date, ...event }) =>
    say("pastEvents.event", {
      ...event,
      name: bold(name),
      date: timestamp(date, "D"),
      isRated: event.status === "rated",
      isHeld: event.status === "held-already",
    }),
  );
  return fitted(say, described, 3800);
}

function savedCount({ events }: PastEvents): number {
  return events.filter(({ status }) => status !== "held-already").length;
}

function previewMessage(say: Say, preview: PastEvents, warnings: StagedBatch["warnings"] = []): Message {
  const { batch, newPlayers, doubts } = preview;
  const count = savedCount(preview);
  const warned = warnings.map(({ file, problem, row }) =>
    say("pastEvents.inFile", { file, problem: describeListProblem(say, problem, row) }),
  );
  const names = shortList(say, doubts.map(plain), 10);
  const fields = [
    {
      name: say("importPreview.doubtsHeading"),
      value: doubts.length > 0 ? say("pastEvents.doubts", { names, same: batch.sameNames }) : "",
    },
    {
      name: say("importPreview.warningsHeading"),
      value: fitted(
        say,
        warned.map((line) => plain(clip(line, 200))),
        700,
      ),
    },
  ];
  const toggled = { ...batch, sameNames: !batch.sameNames };
  return {
    content: lines(
      say("pastEvents.question", { count, newPlayers }),
      batch.rated && count > 0 && say("pastEvents.ratedInOrder"),
    ),
    embeds: [
      {
        description: eventLines(say, preview),
        fields: fields.filter(({ value }) => value),
        footer: { text: say("importPreview.unsaved") },
      },
    ],
    rows: [
      [
        doubts.length > 0 &&
          button(PREVIEW(argumentsOf(toggled)), say("pastEvents.sameButton", { same: batch.sameNames })),
      ],
      [count > 0 && button(SAVE(argumentsOf(batch)), say("importPreview.saveButton"), "success")],
    ],
  };
}

export const pastEventsHandlers: Handlers = [
  command({
    name: "club history",
    description: "pastEvents.command",
    options: { file: file("pastEvents.fileOption"), ...FURTHER_FILES, rated: optional(flag("pastEvents.ratedOption")) },
    async run(context, { rated = true, ...attached }): Promise<Message> {
      const { services, actor, say, language } = context;
      await checkDirector(services, actor);
      const given = Object.values<Attached | undefined>(attached).filter((each) => each !== undefined);
      const files = await Promise.all(
        given.map(async (each) => ({ name: each.name, bytes: await download(context, each, MOST_MEGABYTES) })),
      );
      const { batch, warnings } = await stagePastEvents(services, actor, files, { rated, language });
      return previewMessage(say, await previewPastEvents(services, actor, batch), warnings);
    },
  }),
  updating(PREVIEW, async ({ services, actor, say }, values) =>
    previewMessage(say, await previewPastEvents(services, actor, batchOf(values))),
  ),
  updating(SAVE, async ({ services, actor, say }, values) => {
    const saved = await importPastEvents(services, actor, batchOf(values));
    return {
      content: say("pastEvents.saved", { count: savedCount(saved) }),
      embeds: [{ description: eventLines(say, saved) }],
    };
  }),
];
