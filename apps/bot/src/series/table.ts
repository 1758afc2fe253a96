import { ClubError } from "@rookery/club";
import {
  findSeriesStandings,
  getSeries,
  getSeriesStandings,
  ownPlayerIds,
  type Series,
  type SeriesLine,
  type SeriesStandings,
} from "@rookery/club/series";
import { fileStem } from "@rookery/render/file-name";
import { describeSeriesRules, type SeriesSheet, seriesTableOf, wholeSeriesTable } from "@rookery/render/series-table";
import { categoryName, markedName, type Say, withHalves } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { clubSpeaker } from "../club-language.js";
import { type ActionId, actionId, type Handlers, replying, updating } from "../discord/actions.js";
import { command, optional, text } from "../discord/commands.js";
import type { Bot, Context, InClub } from "../discord/context.js";
import { button, footer, linkButton, type Message, menu } from "../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../discord/paging.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { bold, clip, dotted, fitted, lines, plain } from "../discord/text.js";
import { runTask } from "../run-task.js";
import { seriesOption } from "./options.js";

/** `category` is its key, or empty for everybody. */
export const SERIES_TABLE: ActionId<"series" | "category" | "page"> = actionId(
  "series-table",
  "series",
  "category",
  "page",
);
const PICK_CATEGORY: ActionId<"series"> = actionId("series-category", "series");
const OWN_RESULTS: ActionId<"series"> = actionId("series-mine", "series");
const SERIES_CSV: ActionId<"series"> = actionId("series-csv", "series");

const ROWS_PER_PAGE = 20;
const ROWS_POSTED = 10;
const ROWS_OF_CATEGORY = 3;
/** What a picture holds, and can still be read on a phone. */
const PICTURE = { rows: 20, events: 6 } as const;

function nameOf(say: Say, { name, mark }: SeriesLine): string {
  return markedName(say, clip(name, 32), mark);
}

/** Shared places give any fraction, and 85½ would look odd above 81.2. */
function pointsText(say: Say, { rules }: Series, points: number): string {
  return rules.places ? say.number(points) : withHalves(say, points);
}

function lineOf(say: Say, series: Series, row: SeriesLine): string {
  const played = say("series.eventCount", { count: row.scores.length });
  return dotted(`\`${row.rank}\` ${plain(nameOf(say, row))}`, `**${pointsText(say, series, row.total)}**`, played);
}

function sheetOf({ series, counted }: SeriesStandings, rows: readonly SeriesLine[]): SeriesSheet {
  return { title: series.name, rules: series.rules, events: counted, rows };
}

export function seriesPageButtons({ publicUrl, say }: Bot, { address }: Series): APIButtonComponent[] {
  return publicUrl && address ? [linkButton(`${publicUrl}/s/${address}`, say("pageLinks.liveButton"))] : [];
}

async function showTable(context: Context, which: string | undefined, typed: string, wanted: string): Promise<Message> {
  const { services, actor, say } = context;
  const { series, counted, categories, rows } = await getSeriesStandings(services, actor, which);
  const category = categories.find(({ key, name }) =>
    [key, name, categoryName(say, name)].some((each) => each.toLowerCase() === typed.toLowerCase()),
  );
  if (typed && !category) throw new ClubError("unknown-category", { typed });
  const own = await ownPlayerIds(services, actor);
  const isMine = ({ player }: SeriesLine): boolean => own.includes(player);
  const page = pageOf(category?.rows ?? rows, ROWS_PER_PAGE, wanted, isMine);
  const shown = page.items.map((row) => `${lineOf(say, series, row)}${isMine(row) ? " ◀" : ""}`);
  const ids = { series: series.id };
  const choices = categories.map(({ key, name }) => ({ label: categoryName(say, name), value: key }));
  const everybody = choices.length > 0 ? [{ label: say("series.overall"), value: "all" }] : [];
  return {
    embeds: [
      {
        title: dotted(plain(series.name), category && plain(categoryName(say, category.name))),
        description: lines(
          say("series.after", { count: counted.length }),
          fitted(say, shown, 3500) || say("series.empty"),
        ),
        ...footer(describeSeriesRules(say, series.rules).join(" "), pageNote(say, page)),
      },
    ],
    rows: [
      [menu(PICK_CATEGORY(ids), say("series.pickCategory"), [...everybody, ...choices])],
      pageButtons(
        say,
        page,
        (to) => SERIES_TABLE({ ...ids, category: category?.key ?? "", page: to }),
        rows.some(isMine),
      ),
      [
        button(OWN_RESULTS(ids), say("series.mineButton")),
        button(SERIES_CSV(ids), "CSV"),
        ...seriesPageButtons(context, series),
      ],
    ],
  };
}

/** What each event earned the member, and those that they act for. The latest come first. */
async function ownResults({ services, actor, say }: Context, seriesId: string): Promise<Message | string> {
  const { series, counted, rows } = await getSeriesStandings(services, actor, seriesId);
  const own = await ownPlayerIds(services, actor);
  const fields = rows
    .filter(({ player }) => own.includes(player))
    .slice(0, 5)
    .map((row) => {
      const earned = row.scores.toReversed().map(({ event, points, counted: counts }) => {
        const figure = pointsText(say, series, points);
        return dotted(
          plain(counted[event]?.name ?? ""),
          counts ? `**${figure}**` : say("series.droppedScore", { points: figure }),
        );
      });
      const name = say("series.ownPlace", {
        name: plain(nameOf(say, row)),
        rank: row.rank,
        total: pointsText(say, series, row.total),
      });
      return { name, value: fitted(say, earned, 1000) };
    });
  if (fields.length === 0) return say("series.notPlayed", { series: bold(series.name) });
  return {
    embeds: [{ title: plain(series.name), fields, ...footer(describeSeriesRules(say, series.rules).join(" ")) }],
  };
}

async function seriesPost(bot: InClub, standings: SeriesStandings): Promise<Message> {
  const { say } = bot;
  const { series, counted, rows, categories } = standings;
  const drawn = rows.slice(0, PICTURE.rows).map((row) => ({ ...row, name: nameOf(say, row) }));
  const data = await runTask(bot, "drawTable", {
    table: seriesTableOf(say, sheetOf(standings, drawn), PICTURE.events),
  });
  const top = (all: readonly SeriesLine[], count: number, limit: number): string =>
    fitted(
      say,
      all.slice(0, count).map((row) => lineOf(say, series, row)),
      limit,
      all.length,
    ) || say("series.empty");
  const ids = { series: series.id };
  return {
    embeds: [
      {
        title: dotted(plain(series.name), say("series.after", { count: counted.length })),
        description: top(rows, ROWS_POSTED, 1500),
        fields: categories.map(({ name, rows: own }) => ({
          name: plain(categoryName(say, name)),
          value: top(own, ROWS_OF_CATEGORY, 350),
        })),
        image: { url: "attachment://series.png" },
      },
    ],
    files: [{ name: "series.png", data, description: say("series.picture") }],
    buttons: [
      button(SERIES_TABLE({ ...ids, category: "", page: "me" }), say("series.tableButton"), "primary"),
      button(OWN_RESULTS(ids), say("series.mineButton")),
      ...seriesPageButtons(bot, series),
    ],
  };
}

export const seriesNotices: NoticeHandlers<"series-post"> = {
  async "series-post"(bot, { seriesId, isNew }): Promise<void> {
    const { services, scope, posts } = bot;
    const key = `series-post:${seriesId}`;
    const standings = await findSeriesStandings(services, scope, seriesId);
    // There is one post at a time, so that none stays behind with totals that a correction has changed.
    if (!standings || isNew) await posts.remove(key);
    if (!standings || !(isNew || (await posts.find(key)))) return;
    await posts.show(key, standings.series.channelId, await seriesPost(bot, standings));
  },
};

export const seriesTableHandlers: Handlers = [
  command({
    name: "series table",
    description: "series.tableCommand",
    options: {
      series: seriesOption("series.seriesOption", false),
      category: optional(
        text("series.categoryOption", {
          complete: async ({ services, actor, say }, typed, { series }) =>
            (await getSeries(services, actor, series)).categories
              .map((value) => ({ name: categoryName(say, value), value }))
              .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase())),
        }),
      ),
    },
    run: (context, { series, category = "" }) => showTable(context, series, category, "0"),
  }),
  updating(SERIES_TABLE, (context, { series, category, page }) => showTable(context, series, category, page)),
  updating(PICK_CATEGORY, (context, { series }, { picked: [key = ""] }) =>
    showTable(context, series, key === "all" ? "" : key, "0"),
  ),
  replying(OWN_RESULTS, (context, { series }) => ownResults(context, series)),
  replying(SERIES_CSV, async (context, { series }) => {
    const { services, actor, say } = context;
    const standings = await getSeriesStandings(services, actor, series);
    const { name } = standings.series;
    const data = await runTask(context, "writeTableCsv", {
      table: wholeSeriesTable(await clubSpeaker(context, actor), sheetOf(standings, standings.rows)),
    });
    return { content: say("series.csv", { series: bold(name) }), files: [{ name: `${fileStem(name)}.csv`, data }] };
  }),
];
