import { ClubError } from "@rookery/club";
import {
  ARENA_LIMITS,
  type ArenaTable,
  cancelArena,
  configureArena,
  createArena,
  finishArena,
  getArenaTable,
  startArena,
} from "@rookery/club/arenas";
import { checkDirector } from "@rookery/club/clubs";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import { channel, command, flag, integer, type Option, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, footer, type Message } from "../discord/message.js";
import { bold, lines, plain } from "../discord/text.js";
import { descriptionOption, zoneOption } from "../events/options.js";
import { ARENA_DESK, arenaPageButtons } from "./buttons.js";
import { arenaOption, minutesOption } from "./options.js";
import { canceledText, countsText, termsText, timeText } from "./words.js";

const START: ActionId<"arena"> = actionId("arena-start", "arena");
const ASK: ActionId<"arena" | "ending"> = actionId("arena-ask", "arena", "ending");
const FINISH: ActionId<"arena"> = actionId("arena-finish", "arena");
const CANCEL: ActionId<"arena"> = actionId("arena-cancel", "arena");

const SETTINGS: Record<"clock" | "start" | "description" | "zone", Option<string | undefined>> &
  Record<"minutes" | "minimum", Option<number | undefined>> &
  Record<"rated" | "streaks", Option<boolean | undefined>> = {
  clock: optional(text("arenaDesk.clockOption", { kind: "clock" })),
  minutes: minutesOption("arenaDesk.minutesOption"),
  start: optional(text("arenaDesk.startOption", { kind: "time" })),
  rated: optional(flag("arenaDesk.ratedOption")),
  streaks: optional(flag("arenaDesk.streaksOption")),
  minimum: optional(integer("recurring.minimumOption", { min: 0, max: ARENA_LIMITS.players })),
  description: descriptionOption,
  zone: zoneOption("recurring.zoneOption"),
};

export async function directedTable(
  { services, actor }: Context,
  which: string | undefined,
  purpose?: "results",
): Promise<ArenaTable> {
  await checkDirector(services, actor);
  return getArenaTable(services, actor, which, purpose);
}

/** `feedback` is what has just happened. */
async function desk(context: Context, which: string | undefined, feedback: string = ""): Promise<Message> {
  const { say } = context;
  const table = await directedTable(context, which);
  const { arena } = table;
  const { state, settings } = arena;
  const ids = { arena: arena.id };
  const description = lines(
    termsText(say, arena),
    timeText(say, arena),
    settings.description !== "" && plain(settings.description),
    say("arena.scoring", settings),
    countsText(say, table),
  );
  return {
    content: feedback,
    embeds: [{ title: plain(arena.name), description, ...footer(say("arenaDesk.hint")) }],
    buttons: [
      state === "open" && button(START(ids), say("arenaDesk.startButton"), "primary"),
      state === "running" && button(ASK({ ...ids, ending: "finish" }), say("arenaDesk.finishButton")),
      state !== "canceled" && button(ASK({ ...ids, ending: "cancel" }), say("arenaDesk.cancelButton")),
      ...arenaPageButtons(context, arena),
    ],
  };
}

async function start(context: Context, which: string | undefined): Promise<Message> {
  const { id, name } = await startArena(context.services, context.actor, which);
  return desk(context, id, context.say("arenaDesk.started", { name: bold(name) }));
}

async function ask(context: Context, which: string | undefined, ending: "finish" | "cancel"): Promise<Message> {
  const { say } = context;
  const { id, name, state } = (await directedTable(context, which)).arena;
  if (ending === "finish" ? state !== "running" : state === "canceled")
    throw new ClubError("wrong-arena-state", { name, state });
  const [action, question] =
    ending === "finish" ? ([FINISH, "confirmFinish"] as const) : ([CANCEL, "confirmCancel"] as const);
  return {
    content: say(`arenaDesk.${question}`, { name: bold(name) }),
    buttons: [
      button(action({ arena: id }), say(`arenaDesk.${question}Button`), "danger"),
      button(ARENA_DESK({ arena: id }), say("arenaDesk.backButton")),
    ],
  };
}

export const arenaDirectingHandlers: Handlers = [
  command({
    name: "arena create",
    description: "arenaDesk.createCommand",
    options: { name: text("arenaDesk.nameOption", { maxLength: 64 }), ...SETTINGS },
    async run(context, given): Promise<Message> {
      const { services, actor, place, say } = context;
      const { id, name } = await createArena(services, actor, { ...given, channelId: place.channelId });
      return desk(context, id, say("arenaDesk.created", { name: bold(name) }));
    },
  }),
  command({
    name: "arena settings",
    description: "arenaDesk.settingsCommand",
    options: {
      arena: arenaOption(true),
      name: optional(text("arenaDesk.nameOption", { maxLength: 64 })),
      ...SETTINGS,
      page: optional(flag("arenaDesk.pageOption")),
      channel: optional(channel("arenaDesk.channelOption")),
    },
    async run(context, { arena, channel: channelId, ...given }): Promise<Message> {
      const changes = { ...given, channelId };
      if (Object.values(changes).every((value) => value === undefined)) return desk(context, arena);
      const { id } = await configureArena(context.services, context.actor, arena, changes);
      return desk(context, id, context.say("eventSetup.saved"));
    },
  }),
  command({
    name: "arena start",
    description: "arenaDesk.startCommand",
    options: { arena: arenaOption(true) },
    run: (context, { arena }) => start(context, arena),
  }),
  command({
    name: "arena finish",
    description: "arenaDesk.finishCommand",
    options: { arena: arenaOption(true) },
    run: (context, { arena }) => ask(context, arena, "finish"),
  }),
  command({
    name: "arena cancel",
    description: "arenaDesk.cancelCommand",
    options: { arena: arenaOption(true) },
    run: (context, { arena }) => ask(context, arena, "cancel"),
  }),
  updating(ARENA_DESK, (context, { arena }) => desk(context, arena)),
  updating(START, (context, { arena }) => start(context, arena)),
  updating(ASK, (context, { arena, ending }) => ask(context, arena, oneOf(ending, ["finish", "cancel"]))),
  updating(FINISH, async ({ services, actor, say }, { arena }) =>
    say("arenaDesk.finished", { name: bold((await finishArena(services, actor, arena)).name) }),
  ),
  updating(CANCEL, async ({ services, actor, say }, { arena }) =>
    canceledText(say, await cancelArena(services, actor, arena)),
  ),
];
