import { ClubError, isRefusal } from "@rookery/club";
import { checkDirector } from "@rookery/club/clubs";
import {
  type ClubEvent,
  finishSections,
  getParent,
  getParentDesk,
  isLive,
  pairSections,
  type SectionDesk,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { describeFlag } from "@rookery/words/pairing";
import type { Context } from "../../discord/context.js";
import { button, type Message, type Row } from "../../discord/message.js";
import { retryingShortly } from "../../discord/posting.js";
import { channelLink, dotted, fitted, lines, plain, timestamp } from "../../discord/text.js";
import { pagePanelButtons } from "../../pages/buttons.js";
import { DESK, PAIR } from "../buttons.js";
import { stageOf } from "../options.js";
import { withdrawDeparted } from "../server-members.js";
import { listWithRest, namesOf } from "../words/names.js";
import {
  FINISH_ALL,
  PARENT_DESK,
  PICK_DESK,
  PUBLISH_ALL,
  pairAllButton,
  sectionName,
  sectionPicker,
} from "./buttons.js";
import { boundsLine, sectionHeading, sectionNames } from "./words.js";

const TABLES_SHOWN = 6;

function sectionLines(say: Say, { event, entries, players, open }: SectionDesk): string {
  const { firstTable: first = 1, tables: count = 0 } = event.section ?? {};
  const tables = listWithRest(say, open.slice(0, TABLES_SHOWN).map(String), open.length);
  const here = entries.filter(({ status, checkedIn }) => status === "active" && checkedIn).length;
  return lines(
    `**${sectionHeading(say, event, players)}**`,
    dotted(
      boundsLine(say, event),
      stageOf(say, event),
      event.state === "open" && event.checkinOpen && say("sections.checkedIn", { here }),
      event.state === "running" && count > 0 && say("sections.tables", { count, first, last: first + count - 1 }),
    ),
    isLive(event) && open.length > 0 && say("sections.openTables", { count: open.length, tables }),
    event.draft !== null && say("sections.drafted"),
  );
}

/** Where each section stands, with one button for what comes next in all. `remedies` are for the sections that need one. */
export async function parentDesk(
  context: Context,
  eventId: string,
  feedback: string = "",
  remedies: Row = [],
): Promise<Message> {
  const { services, actor, say } = context;
  const { parentId: event, name, sections, nextRound } = await getParentDesk(services, actor, eventId);
  const ready = sections.map(({ step }) => step).filter(({ waitsFor }) => !waitsFor);
  const canPair = ready.some((step) => step.kind === "pair" && step.round === nextRound);
  const nextAt = sections.find((each) => each.event.nextAt !== null)?.event.nextAt;
  const description = lines(
    fitted(
      say,
      sections.map((each) => sectionLines(say, each)),
      3800,
      sections.length,
      "\n\n",
    ),
    typeof nextAt === "number" && `\n${say("desk.countdown", { due: timestamp(nextAt, "R") })}`,
  );
  const asMenu = { id: PICK_DESK({}), placeholder: say("sections.pickToDirect") };
  return {
    content: feedback,
    embeds: [{ title: `${plain(name)} · ${say("desk.title")}`, description }],
    rows: [
      [
        canPair && nextRound !== undefined && pairAllButton(say, event, nextRound, "success"),
        nextRound !== undefined &&
          ready.some((step) => step.kind === "publish-draft" && step.round === nextRound) &&
          button(PUBLISH_ALL({ event, round: nextRound }), say("sections.publishAll", { round: nextRound }), "success"),
        nextRound === undefined &&
          ready.some(({ kind }) => kind === "finish") &&
          button(FINISH_ALL({ event }), say("sections.finishAll"), "success"),
        ...remedies,
      ],
      sectionPicker(
        sections.map((each) => each.event),
        (id) => DESK({ event: id }),
        asMenu,
      ),
      [...pagePanelButtons(context, event), button(PARENT_DESK({ event }), say("eventButtons.refresh"))],
    ],
  };
}

function reasonOf(refusal: ClubError): "results" | "few" | "unchecked" | "twins" | "other" {
  if (isRefusal(refusal, "results-missing")) return "results";
  const obstacle = isRefusal(refusal, "pairing-blocked") ? refusal.details.obstacle : undefined;
  if (obstacle?.kind === "too-few") return obstacle.unchecked > 0 ? "unchecked" : "few";
  return obstacle?.kind === "twins" ? "twins" : "other";
}

const MOST_REMEDIES = 3;

export async function pairAll(context: Context, request: Parameters<typeof pairSections>[2]): Promise<Message> {
  const { services, actor, say } = context;
  await checkDirector(services, actor);
  const { parentId, sections } = await getParent(services, actor, request.eventId);
  for (const { event } of sections) await retryingShortly(() => withdrawDeparted(context, event.id));
  const { round, paired, refused, moved } = await pairSections(services, actor, request);
  const nameOf = namesOf(
    say,
    sections.flatMap(({ entries }) => entries),
  );
  const moves = moved.map(({ event, entry }) =>
    say("sections.move", { name: plain(entry.name), section: plain(sectionName(event)) }),
  );
  const draft = request.draft === true;
  const notes = [
    ...refused.map(({ event, refusal }) =>
      say("sections.notPaired", { section: plain(sectionName(event)), reason: reasonOf(refusal) }),
    ),
    ...paired.flatMap(({ flags }) => flags.map((flag) => `⚠️ ${describeFlag(say, flag, nameOf)}`)),
  ];
  const feedback = lines(
    paired.length > 0 &&
      say("sections.paired", {
        round,
        draft,
        sections: sectionNames(
          say,
          paired.map(({ event }) => event),
        ),
      }),
    moves.length > 0 && say("sections.resorted", { moves: fitted(say, moves, 400, moves.length, ", ") }),
    fitted(say, notes, 1000),
  );
  // Pairing the one section again brings up its own question, with the ways out.
  const remedies = refused
    .filter(({ refusal }) => reasonOf(refusal) !== "results")
    .slice(0, MOST_REMEDIES)
    .map(({ event }) =>
      button(
        PAIR({ event: event.id, round, draft: draft ? "yes" : "", relax: "" }),
        say("sections.pairOne", { section: sectionName(event) }),
        "primary",
      ),
    );
  return parentDesk(context, parentId, feedback, remedies);
}

/** With none to finish, a command asks which section is to end early. */
export async function finishAll(
  context: Context,
  eventId: string,
  choices: readonly ClubEvent[] = [],
): Promise<Message> {
  const { services, actor, say } = context;
  const finished = await finishSections(services, actor, eventId);
  const [first] = finished;
  if (!first && choices.length > 0) throw new ClubError("which-event", { events: choices });
  const feedback =
    first &&
    say("sections.finishedAll", { sections: sectionNames(say, finished), channel: channelLink(first.channelId) });
  return parentDesk(context, eventId, feedback);
}
