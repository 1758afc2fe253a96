import { type Arena, type ArenaTable, getArenaTable, hasPlayed, isLive } from "@rookery/club/arenas";
import type { Bot } from "../discord/context.js";
import { button, chunks, footer, type Message, pinging } from "../discord/message.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { bold, fitted, lines, plain } from "../discord/text.js";
import { arenaPageButtons, joinButton, pauseButton, TABLE } from "./buttons.js";
import { canceledText, countsText, rowText, termsText, timeText } from "./words.js";

const ROWS_POSTED = 10;
/** So many mentions fit in a message, with its words. */
const CALLED_AT_ONCE = 70;
const STATES: readonly Arena["state"][] = ["open", "running", "finished", "canceled"];

function arenaPost(bot: Bot, table: ArenaTable): Message {
  const { say } = bot;
  const { arena } = table;
  const { id, name, state, settings } = arena;
  if (state === "canceled") return { content: canceledText(say, arena) };
  const rows = state === "finished" ? table.rows.filter(hasPlayed) : table.rows;
  const top = rows.slice(0, ROWS_POSTED).map((row) => rowText(say, arena, row));
  const description = lines(
    termsText(say, arena),
    timeText(say, arena),
    settings.description !== "" && plain(settings.description),
    "",
    fitted(say, top, 1500, rows.length) || say(isLive(arena) ? "arena.nobody" : "arena.noGames"),
    "",
    isLive(arena) && `-# ${say("arena.howItGoes")} ${say("arena.scoring", settings)}`,
  );
  return {
    embeds: [{ title: plain(name), description, ...footer(countsText(say, table)) }],
    rows: [
      isLive(arena) ? [joinButton(say, arena), pauseButton(say, arena)] : [],
      [
        state !== "open" && button(TABLE({ arena: id, page: "me" }), say("arena.tableButton")),
        ...arenaPageButtons(bot, arena),
      ],
    ],
  };
}

export const arenaNotices: NoticeHandlers<"arena-post" | "arena-call"> = {
  // There is one post at a time. At the start and at the end it moves to the foot of its channel, where it is seen.
  async "arena-post"(bot, { arenaId, editOnly }): Promise<void> {
    const { services, scope, posts } = bot;
    const table = await getArenaTable(services, scope, arenaId);
    const { state, channelId } = table.arena;
    const key = `arena-post:${arenaId}:${state}`;
    if (editOnly && !(await posts.find(key))) return;
    await posts.show(key, channelId, arenaPost(bot, table));
    for (const earlier of STATES.slice(0, STATES.indexOf(state)))
      await posts.remove(`arena-post:${arenaId}:${earlier}`);
  },

  async "arena-call"({ services, scope, posts, say }, { arenaId }): Promise<void> {
    const { arena, rows } = await getArenaTable(services, scope, arenaId);
    const { name, state, channelId, startedAt } = arena;
    // Once it has begun, its players see a cancellation on their own pages.
    const isNews = state === "running" || (state === "canceled" && startedAt === null);
    const accounts = rows.flatMap(({ status, accountId }) => (isNews && status === "active" && accountId) || []);
    const words = state === "running" ? say("arena.started", { name: bold(name) }) : canceledText(say, arena);
    for (const [part, called] of chunks(accounts, CALLED_AT_ONCE).entries()) {
      const message = { ...pinging(called, words), buttons: [state === "running" && joinButton(say, arena)] };
      await posts.send(`arena-call:${arenaId}:${part}`, channelId, message);
    }
  },
};
