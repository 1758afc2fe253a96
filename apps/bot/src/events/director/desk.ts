import {
  type ClubEvent,
  type Desk,
  eventVenue,
  getDesk,
  getFieldWarning,
  isLeague,
  isLive,
  isNonPlayingCaptain,
  isTeamEvent,
  latecomers,
  unpaired,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { apartNote } from "../../cups/apart.js";
import { bracketButton } from "../../cups/buttons.js";
import { isCup } from "../../cups/settings.js";
import { type Handlers, updating } from "../../discord/actions.js";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { missingPermissions } from "../../discord/permissions.js";
import { channelLink, dotted, lines, timestamp } from "../../discord/text.js";
import { pagePanelButtons } from "../../pages/buttons.js";
import { lineupButton, squadsButton } from "../../teams/buttons.js";
import { teamNotes } from "../../teams/words.js";
import {
  ATTENDANCE,
  DESK,
  DRAFT,
  enterResultsButton,
  finishButton,
  LOG,
  OPEN_CHECKIN,
  PAIR,
  pairButton,
  pairUnseatedButton,
  pauseButton,
  REOPEN,
  SETTINGS,
} from "../buttons.js";
import { lichessWarnings } from "../lichess/words.js";
import { eventCommand, stageOf } from "../options.js";
import { PARENT_DESK } from "../sections/buttons.js";
import { parentDesk } from "../sections/desk.js";
import { someNames, titleOf } from "../words/names.js";
import { formatLine } from "../words/settings.js";
import { zoneButtons, zoneQuestion } from "./zone.js";

/** What could spoil the event: a start that is not set, a permission that the bot lacks, or too few players for the rounds. */
export async function warningsFor(context: Context, event: ClubEvent): Promise<string[]> {
  const { services, actor, say } = context;
  const missing = missingPermissions(context, event.channelId);
  const field = await getFieldWarning(services, actor, event.id);
  const channel = channelLink(event.channelId);
  return [
    zoneQuestion(say, event),
    missing.length > 0 && say("desk.lacksPermissions", { permissions: say.list(missing), channel }),
    field && say(field.most < field.rounds ? "desk.tooFewPlayers" : "desk.rematchRisk", field),
  ].filter((warning) => typeof warning === "string");
}

function activePlayers({ event, entries }: Desk): Desk["entries"] {
  return entries.filter((entry) => entry.status === "active" && !isNonPlayingCaptain(event, entry));
}

/** What is easily overlooked before round 1, and hard to mend after it. */
function beforeTheStart(say: Say, desk: Desk): (string | false)[] {
  const { state, settings } = desk.event;
  if (state !== "open") return [];
  return [
    settings.start !== null && settings.countdownMinutes === null && say("desk.startsByHand"),
    ...lichessWarnings(say, settings, activePlayers(desk)),
  ];
}

/** Pairs the next round, or after the last one finishes. */
export function nextRoundButton(say: Say, { event, entries, step }: Desk): APIButtonComponent {
  if (!("round" in step)) return finishButton(say, event.id, event.round, "success");
  return pairButton(say, event.id, step.round, entries.length < 2 ? "secondary" : "success");
}

function nextStepButtons(say: Say, desk: Desk): (APIButtonComponent | false)[] {
  const { event, step } = desk;
  const ids = { event: event.id };
  if (step.kind === "none") return [button(REOPEN(ids), say("desk.reopen"))];
  if (step.kind === "publish-draft") return [button(DRAFT({ ...ids, page: 0 }), say("desk.openDraft"), "primary")];
  if (isCup(event.settings)) return [!step.waitsFor && nextRoundButton(say, desk), bracketButton(say, event.id)];
  if (isTeamEvent(event.settings))
    return [
      step.waitsFor !== "results" && nextRoundButton(say, desk),
      squadsButton(say, event.id),
      (event.teams?.length ?? 0) > 0 && lineupButton(say, event.id),
    ];
  if (step.waitsFor === "results") return [];
  return [
    nextRoundButton(say, desk),
    step.kind === "pair" &&
      button(PAIR({ ...ids, round: step.round, draft: "yes", relax: "" }), say("desk.draftFirst")),
  ];
}

/** Where the event stands, with a button for what comes next. `feedback` is what has just happened. */
export async function deskMessage(context: Context, eventId: string, feedback: string = ""): Promise<Message> {
  const { services, actor, say } = context;
  const desk = await getDesk(services, actor, eventId);
  const { event, entries, sheet, open, isOverdue } = desk;
  const ids = { event: eventId };
  const active = activePlayers(desk);
  const paused = entries.filter(({ status }) => status === "paused");
  const waiting = entries.filter(({ status }) => status === "waiting");
  const inPlay = open.length > 0 ? sheet : undefined;
  const late = inPlay ? latecomers(inPlay) : [];
  const left = inPlay ? unpaired(inPlay).filter(({ activeFrom }) => activeFrom <= inPlay.round.number) : [];
  const hasBye = inPlay?.byes.some(
    ({ source, entryId }) => source === "pairing" && active.some(({ id }) => id === entryId),
  );
  const pairRest =
    inPlay && left.length + late.length + (hasBye ? 1 : 0) > 1 && pairUnseatedButton(say, eventId, inPlay.round.number);
  const disputed = open.filter(({ claim }) => claim?.objection).length;
  const isOpen = event.state === "open";
  const description = lines(
    formatLine(say, event.settings, event.round > 0),
    dotted(
      say("signUp.playerCount", {
        count: active.length,
        isCheckin: isOpen && event.checkinOpen,
        here: active.filter(({ checkedIn }) => checkedIn).length,
      }),
      stageOf(say, event),
    ),
    ...teamNotes(say, desk),
    open.length > 0 && say("desk.openBoards", { count: open.length, disputed }),
    left.length > 0 && say("desk.unseated", { names: someNames(say, left) }),
    late.length > 0 && say("desk.latecomers", { names: someNames(say, late) }),
    isLive(event) && paused.length > 0 && say("desk.noShows", { names: someNames(say, paused) }),
    event.state === "running" && waiting.length > 0 && say("desk.notCheckedIn", { names: someNames(say, waiting) }),
    event.state === "running" && desk.levelTies > 0 && say("cup.levelTies", { count: desk.levelTies }),
    apartNote(say, desk),
    isOverdue && say("desk.overdue"),
    event.paused && say("desk.paused", { isLeague: isLeague(event.settings) }),
    event.nextAt !== null && say("desk.countdown", { due: timestamp(event.nextAt, "R") }),
    ...beforeTheStart(say, desk),
    ...(await warningsFor(context, event)),
  );
  // An event that has had no use for a register is not offered one.
  const hasRegister = event.checkinOpen || desk.away.length > 0 || event.settings.system === "keizer";
  const takesRegister = hasRegister && !isOpen && desk.step.kind === "pair" && !desk.step.waitsFor;
  const hasClocks = eventVenue(event.settings).isRealTime && open.length > 0;
  const hasTimers = hasClocks || event.settings.countdownMinutes !== null || isLeague(event.settings) || event.paused;
  return {
    content: feedback,
    embeds: [{ title: titleOf(event, say("desk.title")), description }],
    rows: [
      [...nextStepButtons(say, desk), pairRest],
      [
        ...zoneButtons(say, event),
        isOpen &&
          (event.checkinOpen
            ? button(ATTENDANCE({ ...ids, page: 0 }), say("eventButtons.attendance"))
            : button(OPEN_CHECKIN(ids), say("desk.openCheckin"))),
        takesRegister && button(ATTENDANCE({ ...ids, page: 0 }), say("eventButtons.attendance")),
        isLive(event) && hasTimers && pauseButton(say, eventId, !event.paused),
      ],
      [
        isLive(event) && button(SETTINGS(ids), say("eventButtons.settings")),
        ...pagePanelButtons(context, eventId),
        button(LOG({ ...ids, page: 0 }), say("desk.log")),
        event.section && button(PARENT_DESK(ids), say("sections.all")),
      ],
      // Too short to wrap on a phone, so a second tap on Enter results lands below that screen's boards.
      [
        isLive(event) && open.length > 0 && enterResultsButton(say, event.id),
        button(DESK(ids), say("eventButtons.refresh")),
      ],
    ],
  };
}

export const deskHandlers: Handlers = [
  eventCommand({
    name: "director desk",
    description: "desk.command",
    whole: (context, [{ id }]) => parentDesk(context, id),
    run: (context, event) => deskMessage(context, event.id),
  }),
  updating(DESK, (context, { event }) => deskMessage(context, event)),
];
