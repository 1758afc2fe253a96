import { type ArenaLine, getArenaTable, isLive, joinArena, pauseInArena } from "@rookery/club/arenas";
import { type Handlers, updating } from "../discord/actions.js";
import { command } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { footer, type Message } from "../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../discord/paging.js";
import { bold, dotted, fitted, lines, plain } from "../discord/text.js";
import { playerPageButtons } from "../pages/buttons.js";
import { arenaPageButtons, JOIN, joinButton, PAUSE, pauseButton, TABLE } from "./buttons.js";
import { arenaOption } from "./options.js";
import { countsText, rowText, timeText } from "./words.js";

const ROWS_PER_PAGE = 15;
/** A player's latest games, which fit one line of a phone. */
const SCORES_SHOWN = 14;

async function join(context: Context, which: string | undefined): Promise<Message> {
  const { services, actor, say } = context;
  const arena = await joinArena(services, actor, which);
  return {
    content: lines(
      say(arena.state === "open" ? "arena.signedUp" : "arena.joined", { name: bold(arena.name) }),
      timeText(say, arena),
      say("liveEvent.link"),
    ),
    buttons: [...(await playerPageButtons(context, { kind: "arena", id: arena.id })), pauseButton(say, arena)],
  };
}

async function pause({ services, actor, say }: Context, which: string | undefined): Promise<Message> {
  const arena = await pauseInArena(services, actor, which);
  return {
    content: say(arena.state === "open" ? "arena.left" : "arena.nowPaused", { name: bold(arena.name) }),
    buttons: [joinButton(say, arena)],
  };
}

async function showTable(context: Context, which: string | undefined, wanted: string): Promise<Message> {
  const { services, actor, say } = context;
  const table = await getArenaTable(services, actor, which, "results");
  const { arena, rows } = table;
  const isMine = ({ accountId }: ArenaLine): boolean => accountId === actor.accountId;
  function entryText(row: ArenaLine): string {
    const { scores, performance: rating } = row;
    const sheet = scores.slice(-SCORES_SHOWN).map(({ points, doubled }) => (doubled ? `**${points}**` : points));
    const details = dotted(
      `${scores.length > SCORES_SHOWN ? "… " : ""}${sheet.join(" ")}`,
      rating !== null && say("arena.performance", { rating }),
    );
    return lines(`${rowText(say, arena, row)}${isMine(row) ? " ◀" : ""}`, details !== "" && `-# ${details}`);
  }
  const page = pageOf(rows, ROWS_PER_PAGE, wanted, isMine);
  const description = lines(timeText(say, arena), fitted(say, page.items.map(entryText), 3500) || say("arena.nobody"));
  const notes = footer(countsText(say, table), pageNote(say, page), say("arena.scoring", arena.settings));
  return {
    embeds: [{ title: plain(arena.name), description, ...notes }],
    rows: [
      [isLive(arena) && joinButton(say, arena), ...arenaPageButtons(context, arena)],
      pageButtons(say, page, (to) => TABLE({ arena: arena.id, page: to }), rows.some(isMine)),
    ],
  };
}

export const arenaPlayingHandlers: Handlers = [
  command({
    name: "arena join",
    description: "arena.joinCommand",
    options: { arena: arenaOption(false) },
    run: (context, { arena }) => join(context, arena),
  }),
  command({
    name: "arena pause",
    description: "arena.pauseCommand",
    options: { arena: arenaOption(false) },
    run: (context, { arena }) => pause(context, arena),
  }),
  command({
    name: "arena table",
    description: "arena.tableCommand",
    options: { arena: arenaOption(false) },
    run: (context, { arena }) => showTable(context, arena, "0"),
  }),
  updating(JOIN, (context, { arena }) => join(context, arena)),
  updating(PAUSE, (context, { arena }) => pause(context, arena)),
  updating(TABLE, (context, { arena, page }) => showTable(context, arena, page)),
];
