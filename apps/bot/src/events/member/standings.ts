import { getStandings, type RankedEvent } from "@rookery/club/events";
import type { StandingsRow } from "@rookery/tiebreak";
import { type Say, withHalves } from "@rookery/words";
import { tiebreakName } from "@rookery/words/tiebreaks";
import { type Handlers, replying, updating } from "../../discord/actions.js";
import { flag, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, footer, type Message } from "../../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../../discord/paging.js";
import { dotted, fitted } from "../../discord/text.js";
import { runTask } from "../../run-task.js";
import { teamTableButton } from "../../teams/buttons.js";
import { CROSSTABLE, EXPORT, PAIRINGS, STANDINGS, WHY } from "../buttons.js";
import { eventCommand } from "../options.js";
import { ownScreens } from "../own-screens.js";
import { PRIZES, SECTIONS } from "../sections/buttons.js";
import { namesOf, titleOf } from "../words/names.js";
import { eventFile, tableInput } from "./files.js";

const ROWS_PER_PAGE = 20;

function tiebreakValue(say: Say, value: number | null | undefined): string {
  return value === null || value === undefined ? "–" : say.number(Math.round(value * 100) / 100);
}

/** The tie-break that settled a place, by name. */
export function deciderOf(say: Say, { decidedBy, tiebreaks }: StandingsRow): string | undefined {
  if (decidedBy === null) return undefined;
  if (decidedBy === "LOTS") return say("eventStandings.byLot");
  const name = tiebreakName(say, decidedBy);
  return decidedBy in tiebreaks
    ? say("common.withColon", { before: name, after: tiebreakValue(say, tiebreaks[decidedBy]) })
    : name;
}

export function deciderNote(say: Say, rows: readonly StandingsRow[]): string {
  return rows.some(({ decidedBy }) => decidedBy) ? say("eventStandings.deciderNote") : "";
}

export function leaverNote(say: Say, rows: readonly StandingsRow[]): string {
  return rows.some(({ leftEarly }) => leftEarly) ? say("eventStandings.leaverNote") : "";
}

function standingsTitle(say: Say, { event, standings }: RankedEvent): string {
  if (event.round === 0) return say("eventStandings.players");
  if (event.state === "finished") return say("eventStandings.final");
  return say("eventStandings.title", { isPlaying: standings.unfinishedGames > 0, round: event.round });
}

async function showStandings(context: Context, event: string, wanted: string): Promise<Message> {
  const { services, actor, say } = context;
  const ranked = await getStandings(services, actor, event, { withUnchecked: true });
  const screens = ownScreens(ranked.event.settings);
  if (screens) return screens.standings(context, event);
  const { standings, entries, house } = ranked;
  const hasStarted = ranked.event.round > 0;
  const nameOf = namesOf(say, entries);
  const own = entries.filter(({ accountId }) => accountId === actor.accountId).map(({ id }) => id);
  const isMine = ({ player }: StandingsRow): boolean => own.includes(player.id);
  const page = pageOf([...standings.rows, ...house], ROWS_PER_PAGE, wanted, isMine);
  const rows = page.items.map((row) => {
    const { id, startNumber, rating, withdrawn } = row.player;
    const place = house.includes(row) ? say("eventStandings.house") : hasStarted ? row.rank : startNumber;
    const name = withdrawn && hasStarted ? say("eventStandings.withdrawn", { name: nameOf(id) }) : nameOf(id);
    const score = hasStarted
      ? dotted(`**${withHalves(say, row.points)}**`, deciderOf(say, row))
      : (rating ?? say("common.unrated"));
    return `\`${place}\` ${name} · ${score}${isMine(row) ? " ◀" : ""}`;
  });
  const legend = deciderNote(say, page.items);
  const unfinished =
    standings.unfinishedGames > 0 ? say("eventStandings.gamesToCome", { count: standings.unfinishedGames }) : "";
  const me = standings.rows.find(isMine)?.player.id;
  return {
    embeds: [
      {
        title: titleOf(ranked.event, standingsTitle(say, ranked)),
        description: fitted(say, rows, 4000) || say("eventStandings.empty"),
        ...footer(legend, leaverNote(say, standings.rows), unfinished, pageNote(say, page)),
      },
    ],
    rows: [
      pageButtons(say, page, (number) => STANDINGS({ event, page: number }), true),
      [
        hasStarted &&
          me !== undefined &&
          button(WHY({ event, player: me, about: "place" }), say("eventButtons.whyPlace")),
        hasStarted && button(CROSSTABLE({ event }), say("eventButtons.crosstable")),
        hasStarted &&
          button(
            PAIRINGS({ event, round: ranked.event.round, order: "board", page: "me" }),
            say("eventStandings.pairings"),
          ),
        rows.length > 0 && button(EXPORT({ event, format: "csv" }), say("eventButtons.asFile")),
      ],
      [
        ranked.event.settings.prizes !== undefined && button(PRIZES({ event }), say("prizes.title")),
        ranked.event.settings.bestOf && teamTableButton(say, event),
        ranked.event.section && button(SECTIONS({ event }), say("sections.all")),
      ],
    ],
  };
}

async function showCrosstable(context: Context, eventId: string): Promise<Message> {
  const { services, actor, say } = context;
  const ranked = await getStandings(services, actor, eventId);
  const own = ownScreens(ranked.event.settings)?.crosstable;
  if (own) return own(context, eventId);
  const data = await runTask(context, "drawEventCrosstable", await tableInput(context, ranked));
  const picture = { name: "crosstable.png", data, description: say("eventStandings.crosstablePicture") };
  return {
    embeds: [
      { title: titleOf(ranked.event, say("eventButtons.crosstable")), image: { url: `attachment://${picture.name}` } },
    ],
    files: [picture, await eventFile(context, ranked, "csv")],
  };
}

export const standingsHandlers: Handlers = [
  eventCommand({
    name: "event standings",
    started: true,
    description: "eventStandings.command",
    options: { crosstable: optional(flag("eventStandings.crosstableOption")) },
    run: (context, event, { crosstable }) =>
      crosstable ? showCrosstable(context, event.id) : showStandings(context, event.id, "0"),
  }),
  updating(STANDINGS, (context, { event, page }, { picked }) => showStandings(context, picked[0] ?? event, page)),
  replying(CROSSTABLE, (context, { event }) => showCrosstable(context, event)),
];
