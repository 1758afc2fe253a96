import { checkDirector, zoneLabel } from "@rookery/club/clubs";
import {
  type DailyPlan,
  getDailyPlan,
  getDailyPost,
  type PuzzleNotices,
  planDailyPuzzle,
  stopDailyPuzzle,
} from "@rookery/club/puzzles";
import type { Say } from "@rookery/words";
import { type Handlers, oneOf, updating } from "../discord/actions.js";
import { channel, command, integer, optional } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, type Message } from "../discord/message.js";
import { FOR_POSTS, missingPermissions } from "../discord/permissions.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { channelLink, lines, plain } from "../discord/text.js";
import { calendarDayText } from "../recurring/words.js";
import { SET_DAILY, SOLVE_DAILY } from "./buttons.js";
import { drawPuzzle } from "./screen.js";

const MOST_NAMED_SOLVERS = 20;

function solversLine(say: Say, solvers: readonly string[]): string {
  const named = solvers.slice(0, MOST_NAMED_SOLVERS).map(plain);
  const others =
    solvers.length > named.length ? [say("dailyPuzzle.others", { count: solvers.length - named.length })] : [];
  const names = new Intl.ListFormat(say.locale).format([...named, ...others]);
  return say("dailyPuzzle.solvers", { count: solvers.length, names });
}

export const puzzleNotices: NoticeHandlers<keyof PuzzleNotices> = {
  async "daily-puzzle"(bot, { day }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const post = await getDailyPost(services, scope, day);
    if (!post) return;
    const { channelId, side, position, solvers } = post;
    await posts.send(`daily-puzzle:${day}`, channelId, {
      embeds: [
        {
          title: say("dailyPuzzle.title", { day: calendarDayText(say, day) }),
          description: lines(say("dailyPuzzle.task", { side }), solvers && solversLine(say, solvers)),
          image: { url: "attachment://puzzle.png" },
        },
      ],
      files: [await drawPuzzle(bot, position, side)],
      buttons: [button(SOLVE_DAILY({ day }), say("dailyPuzzle.solveButton"), "primary")],
    });
  },
};

function planPanel(say: Say, plan: DailyPlan | undefined): Message {
  if (!plan) {
    const start = button(SET_DAILY({ wanted: "on" }), say("dailyPuzzle.startButton"), "primary");
    return { content: say("dailyPuzzle.isOff"), buttons: [start] };
  }
  const { channelId, hour, zone } = plan;
  return {
    content: say("dailyPuzzle.isOn", { channel: channelLink(channelId), hour, zone: plain(zoneLabel(zone)) }),
    buttons: [button(SET_DAILY({ wanted: "off" }), say("dailyPuzzle.stopButton"))],
  };
}

async function plan(
  context: Context,
  wanted: { channel?: string | undefined; hour?: number | undefined },
): Promise<Message | string> {
  const { services, actor, say, place } = context;
  const channelId = wanted.channel ?? (await getDailyPlan(services, actor))?.channelId ?? place.homeChannelId;
  await checkDirector(services, actor);
  const missing = missingPermissions(context, channelId, FOR_POSTS);
  if (missing.length > 0)
    return say("dailyPuzzle.lacking", { channel: channelLink(channelId), permissions: missing.join(", ") });
  return planPanel(say, await planDailyPuzzle(services, actor, { channelId, hour: wanted.hour }));
}

export const dailyPuzzleHandlers: Handlers = [
  command({
    name: "club puzzle",
    description: "dailyPuzzle.command",
    options: {
      channel: optional(channel("dailyPuzzle.channelOption")),
      hour: optional(integer("dailyPuzzle.hourOption", { min: 0, max: 23 })),
    },
    async run(context, wanted) {
      if (wanted.channel !== undefined || wanted.hour !== undefined) return plan(context, wanted);
      return planPanel(context.say, await getDailyPlan(context.services, context.actor));
    },
  }),
  updating(SET_DAILY, async (context, { wanted }) => {
    if (oneOf(wanted, ["on", "off"]) === "on") return plan(context, { channel: context.place.homeChannelId });
    await stopDailyPuzzle(context.services, context.actor);
    return planPanel(context.say, undefined);
  }),
];
