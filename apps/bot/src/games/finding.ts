import { getClubSettings } from "@rookery/club/clubs";
import { type GameChoice, type GameSummary, gamePgn, listGames, reopenGame, watchGame } from "@rookery/club/games";
import { opposite } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { type Handlers, replying } from "../discord/actions.js";
import { command } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { type Message, MOST_OPTIONS, menu } from "../discord/message.js";
import { clip, plain } from "../discord/text.js";
import { boardMessage, homeSide } from "./board.js";
import { FLIP, OPEN_GAME, PGN } from "./buttons.js";
import { gameCommand, gameStatus, isInRoom } from "./choosing.js";
import { homeOf } from "./room.js";
import { linkToRoom } from "./starting.js";
import { endingWords, gameTitle, roomLink } from "./words.js";

const MOST_LINES = 12;

/** Games with links to their threads, and a menu that reopens one. */
export function gameList(say: Say, lead: string, games: readonly GameSummary[]): Message {
  const lines = games
    .slice(0, MOST_LINES)
    .map(
      (game) =>
        `**${plain(clip(gameTitle(say, game), 70))}**\n${plain(clip(gameStatus(say, game), 60))} · ${roomLink(game)}`,
    );
  const more = games.length > MOST_LINES ? [say("game.listMore", { count: games.length - MOST_LINES })] : [];
  const options = games
    .filter(({ state }) => state !== "offered")
    .slice(0, MOST_OPTIONS)
    .map((game) => ({ label: gameTitle(say, game), description: gameStatus(say, game), value: game.id }));
  return {
    content: lead,
    embeds: [{ description: [...lines, ...more].join("\n\n") }],
    rows: [[menu(OPEN_GAME({}), say("game.listMenu"), options)]],
  };
}

/** Shows the board privately, and for a player also posts it anew in its thread, which reopens that. */
async function openBoard(context: Context, choice: GameChoice): Promise<Message | string> {
  const { services, actor, client, place, say } = context;
  const { game, side } = await watchGame(services, actor, choice);
  if (!side || game.realTime) return boardMessage(context, game, side ?? homeSide(game));
  const channelId = client.channels.cache.has(game.channelId) ? undefined : homeOf(context, place.channelId);
  await reopenGame(services, actor, { gameId: game.id, channelId });
  if (isInRoom(context, game) && side === homeSide(game)) return say("game.boardShown");
  const content = isInRoom(context, game)
    ? ""
    : say("game.boardElsewhere", { thread: await linkToRoom(context, game) });
  return { ...(await boardMessage(context, game, side)), content };
}

async function pgnMessage({ services, actor, client, say }: Context, choice: GameChoice): Promise<Message> {
  const { game } = await watchGame(services, actor, choice);
  const { timeZone } = await getClubSettings(services, actor);
  // Sweden writes dates as ISO 8601 does.
  const date = new Date(game.startedAt).toLocaleDateString("sv-SE", { timeZone });
  const site = client.guilds.cache.get(actor.clubId)?.name ?? "Discord";
  const data = gamePgn(game, { site, date, comment: endingWords(say, game, (side) => say(`color.${side}`)) });
  return {
    content: `**${plain(gameTitle(say, game))}**`,
    files: [{ name: `game-${date}-${game.id.slice(0, 4)}.pgn`, data }],
  };
}

export const findingHandlers: Handlers = [
  command({
    name: "game list",
    description: "game.listCommand",
    async run({ services, actor, say }) {
      const games = await listGames(services, actor);
      if (games.length === 0) return say("game.listEmpty");
      const isDue = (game: GameSummary): boolean =>
        game.state === "live" && game[game.turn]?.accountId === actor.accountId;
      const due = games.filter(isDue);
      const lead = due.length > 0 ? say("game.listDue", { count: due.length }) : say("game.listHeading");
      return gameList(say, lead, [...due, ...games.filter((game) => !isDue(game))]);
    },
  }),
  gameCommand("game board", "game.boardCommand", openBoard),
  gameCommand("game pgn", "game.pgnCommand", pgnMessage),
  replying(OPEN_GAME, (context, _values, { picked }) => openBoard(context, { gameId: picked[0] ?? "" })),
  replying(FLIP, async (context, at) => {
    const { game } = await watchGame(context.services, context.actor, { gameId: at.game });
    return boardMessage(context, game, opposite(homeSide(game)));
  }),
  replying(PGN, (context, { game }) => pgnMessage(context, { gameId: game })),
];
