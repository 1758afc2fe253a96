import { checkDirector } from "@rookery/club/clubs";
import {
  addToSeries,
  configureSeries,
  createSeries,
  deleteSeries,
  getSeries,
  getSeriesEvents,
  removeFromSeries,
  type Series,
  type SeriesEvent,
  searchCompetitions,
} from "@rookery/club/series";
import { describeSeriesRules } from "@rookery/render/series-table";
import { parseCategory } from "@rookery/tiebreak";
import { categoryName, type Say } from "@rookery/words";
import { type ActionId, actionId, type Handlers, updating } from "../discord/actions.js";
import { channel, choice, command, type Option, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, footer, type Message, menu } from "../discord/message.js";
import { bold, channelLink, dotted, fitted, lines, plain } from "../discord/text.js";
import { someNames } from "../events/words/names.js";
import { unheldLabels } from "../labels/labels.js";
import { PAGE_CHOICES } from "../pages/links.js";
import { competitionChoice, competitionOption, seriesOption } from "./options.js";
import { SERIES_TABLE, seriesPageButtons } from "./table.js";

const ADD_EVENTS: ActionId<"series"> = actionId("series-add", "series");
const DELETE: ActionId<"series"> = actionId("series-delete", "series");

type Typed = Option<string | undefined>;

const RULE_OPTIONS: Record<"points" | "best" | "categories" | "attendance" | "sections", Typed> & {
  ties: Option<Series["rules"]["ties"]>;
} = {
  points: optional(text("series.pointsOption", { kind: "places", maxLength: 400 })),
  best: optional(text("series.bestOption", { kind: "word" })),
  categories: optional(text("series.categoriesOption", { kind: "categories", maxLength: 300 })),
  ties: optional(
    choice("series.tiesOption", [
      { name: "series.sharedChoice", value: "shared" },
      { name: "series.fullChoice", value: "full" },
      { name: "series.tiebreakChoice", value: "tiebreak" },
    ]),
  ),
  attendance: optional(text("series.attendanceOption", { kind: "numbers" })),
  sections: optional(text("series.sectionsOption", { kind: "numbers" })),
};

const WHICH: Typed = seriesOption("series.seriesOption", true);

function eventLine(say: Say, { name, state, weight }: SeriesEvent): string {
  const stage = state !== "finished" && say("series.state", { state });
  return dotted(plain(name), stage, weight !== 1 && say("series.weighted", { weight }));
}

async function seriesPanel(context: Context, series: Series, feedback: string = ""): Promise<Message> {
  const { services, actor, say } = context;
  const events = await getSeriesEvents(services, actor, series.id);
  const candidates = (await searchCompetitions(services, actor, ""))
    .filter(({ id, state }) => state !== "canceled" && !events.some((each) => each.id === id))
    .map((each) => competitionChoice(say, each))
    .map(({ name, value }) => ({ label: name, value }));
  const description = lines(
    ...describeSeriesRules(say, series.rules),
    series.categories.length > 0 &&
      say("series.categoriesLine", {
        categories: plain(series.categories.map((name) => categoryName(say, name)).join(", ")),
      }),
    say("series.postedIn", { channel: channelLink(series.channelId) }),
    series.address === null && say("series.pageOff"),
  );
  const listed = events.toReversed().map((each) => eventLine(say, each));
  const fields = [{ name: say("series.eventsTitle"), value: fitted(say, listed, 600) || say("series.noEvents") }];
  const ids = { series: series.id };
  const labels = series.categories.flatMap((name) => parseCategory(name)?.labels ?? []);
  return {
    content: lines(feedback, await unheldLabels(context, labels)),
    embeds: [{ title: plain(series.name), description, fields, ...footer(say("series.howToChange")) }],
    rows: [
      [{ ...menu(ADD_EVENTS(ids), say("series.pickEvents"), candidates), max_values: candidates.length }],
      [
        button(SERIES_TABLE({ ...ids, category: "", page: 0 }), say("series.tableButton")),
        ...seriesPageButtons(context, series),
      ],
    ],
  };
}

async function add(
  context: Context,
  which: string | undefined,
  typed: readonly string[],
  weight?: string,
): Promise<Message> {
  const { services, actor, say } = context;
  const { series, events } = await addToSeries(services, actor, which, { events: typed, weight });
  const values = { events: someNames(say, events), count: events.length, series: bold(series.name) };
  return seriesPanel(context, series, say("series.added", values));
}

async function directedSeries({ services, actor }: Context, which: string | undefined): Promise<Series> {
  await checkDirector(services, actor);
  return getSeries(services, actor, which);
}

export const seriesDirectingHandlers: Handlers = [
  command({
    name: "series create",
    description: "series.createCommand",
    options: { name: text("series.nameOption", { maxLength: 64 }), ...RULE_OPTIONS },
    async run(context, typed): Promise<Message> {
      const series = await createSeries(context.services, context.actor, {
        ...typed,
        channelId: context.place.channelId,
      });
      return seriesPanel(context, series, context.say("series.created", { series: bold(series.name) }));
    },
  }),
  command({
    name: "series add",
    description: "series.addCommand",
    options: {
      event: competitionOption("series.eventOption"),
      series: WHICH,
      weight: optional(text("series.weightOption", { kind: "numbers" })),
    },
    run: (context, { event, series, weight }) => add(context, series, [event], weight),
  }),
  command({
    name: "series remove",
    description: "series.removeCommand",
    options: { event: competitionOption("series.eventOption"), series: WHICH },
    async run(context, { event, series: which }): Promise<Message> {
      const { services, actor, say } = context;
      const { series, events } = await removeFromSeries(services, actor, which, event);
      return seriesPanel(
        context,
        series,
        say("series.removed", { event: someNames(say, events), series: bold(series.name) }),
      );
    },
  }),
  command({
    name: "series settings",
    description: "series.settingsCommand",
    options: {
      series: WHICH,
      name: optional(text("series.nameOption", { maxLength: 64 })),
      ...RULE_OPTIONS,
      channel: optional(channel("series.channelOption")),
      page: optional(choice("series.pageOption", PAGE_CHOICES)),
    },
    async run(context, { series: which, channel: channelId, ...typed }): Promise<Message> {
      const changes = { ...typed, channelId };
      if (Object.values(changes).every((value) => value === undefined)) {
        return seriesPanel(context, await directedSeries(context, which));
      }
      const series = await configureSeries(context.services, context.actor, which, changes);
      return seriesPanel(context, series, context.say("eventSetup.saved"));
    },
  }),
  command({
    name: "series delete",
    description: "series.deleteCommand",
    options: { series: WHICH },
    async run(context, { series: which }): Promise<Message> {
      const { id, name } = await directedSeries(context, which);
      return {
        content: context.say("series.confirmDelete", { series: bold(name) }),
        buttons: [button(DELETE({ series: id }), context.say("series.deleteButton"), "danger")],
      };
    },
  }),
  updating(ADD_EVENTS, (context, { series }, { picked }) => add(context, series, picked)),
  updating(DELETE, async ({ services, actor, say }, { series }) =>
    say("series.deleted", { series: bold((await deleteSeries(services, actor, series)).name) }),
  ),
];
