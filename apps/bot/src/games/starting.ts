import { awaitRoom, challenge, type GameSummary, LEVELS, playEngine, rematch } from "@rookery/club/games";
import { issueBoardLink } from "@rookery/club/pages";
import { type Color, opposite } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { type Handlers, replying } from "../discord/actions.js";
import { choice, command, flag, member, type Option, optional } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { BotRefusal } from "../discord/errors.js";
import type { Message } from "../discord/message.js";
import { FOR_POSTS, missingPermissions } from "../discord/permissions.js";
import { channelLink, lines } from "../discord/text.js";
import { boardLinkButton } from "../pages/buttons.js";
import { homeSide } from "./board.js";
import { REMATCH } from "./buttons.js";
import { homeOf } from "./room.js";
import { chosenTime, timeOption } from "./time-option.js";
import { levelLabel, nameOf } from "./words.js";

const ROOM_WAIT_MILLISECONDS = 5000;

const colorOption: Option<"white" | "black" | "random" | undefined> = optional(
  choice("gameStart.colorOption", [
    { name: "color.white", value: "white" },
    { name: "color.black", value: "black" },
    { name: "gameStart.randomChoice", value: "random" },
  ]),
);

/** Without threads, the board goes in the channel. */
function requirePermissions(context: Context): void {
  const missing = missingPermissions(context, context.place.homeChannelId, FOR_POSTS);
  if (missing.length === 0) return;
  const permissions = context.say.list(missing.map((name) => `**${name}**`));
  throw new BotRefusal("discord.cannotShowBoard", { permissions });
}

export async function linkToRoom({ services, actor }: Context, game: GameSummary): Promise<string> {
  return channelLink((await awaitRoom(services, actor, game.id, ROOM_WAIT_MILLISECONDS)) ?? game.channelId);
}

function sentWords({ say }: Context, game: GameSummary, side: Color): string {
  const values = { name: nameOf(game, opposite(side)), channel: channelLink(game.channelId), side };
  return say(game[opposite(side)] ? "gameStart.challengeSent" : "gameStart.seekSent", values);
}

/** No time is lost on the way to a running clock: the answer itself has the link to the board. */
async function withBoardLink(context: Context, game: GameSummary): Promise<Message> {
  const { services, actor, say } = context;
  const { token, side } = await issueBoardLink(services, actor, { gameId: game.id });
  const news =
    game.state === "offered"
      ? [sentWords(context, game, side), say("gameStart.waitAtBoard")]
      : [say("gameStart.begunInRealTime", { side })];
  return { content: lines(...news, say("pageLinks.keepLink")), buttons: [boardLinkButton(context, token)] };
}

/** The answer to a member who has started a game, or asked for one. */
export async function startedAnswer(context: Context, game: GameSummary): Promise<Message | string> {
  const { say } = context;
  if (game.realTime && context.publicUrl) return withBoardLink(context, game);
  if (game.offer?.kind === "challenge") return sentWords(context, game, game.offer.by);
  const thread = await linkToRoom(context, game);
  if (game.level === null) return say("gameStart.begun", { thread });
  return say("gameStart.begunAgainstEngine", { side: homeSide(game), level: levelLabel(say, game.level), thread });
}

export const startingHandlers: Handlers = [
  command({
    name: "play",
    description: "gameStart.playCommand",
    options: {
      level: optional(
        choice(
          "gameStart.levelOption",
          LEVELS.map(({ level }) => ({ name: (say: Say) => levelLabel(say, level), value: level })),
        ),
      ),
      color: colorOption,
      time: timeOption,
    },
    async run(context, { level, color, time }) {
      requirePermissions(context);
      const input = {
        channelId: homeOf(context, context.place.channelId),
        level,
        color,
        control: chosenTime(context, time),
      };
      return startedAnswer(context, await playEngine(context.services, context.actor, input));
    },
  }),
  command({
    name: "challenge",
    description: "gameStart.challengeCommand",
    options: {
      member: optional(member("gameStart.opponentOption")),
      rated: optional(flag("gameStart.ratedOption")),
      time: timeOption,
      color: colorOption,
    },
    async run(context, { member: opponent, rated, time, color }) {
      if (opponent?.isBot) return context.say("gameStart.noBots");
      requirePermissions(context);
      const channelId = homeOf(context, context.place.channelId);
      const terms = { opponent, rated, color, channelId, control: chosenTime(context, time) };
      return startedAnswer(context, await challenge(context.services, context.actor, terms));
    },
  }),
  replying(REMATCH, async (context, { game, level }) => {
    const input = { gameId: game, level: level === "" ? undefined : Number(level) };
    return startedAnswer(context, await rematch(context.services, context.actor, input));
  }),
];
