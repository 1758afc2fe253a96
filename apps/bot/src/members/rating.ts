import {
  leaderboards,
  RATING_LISTS,
  type Ranked,
  type RatingList,
  type RatingProfile,
  ratingProfile,
} from "@rookery/club/ratings";
import type { Say } from "@rookery/words";
import type { APIEmbedField } from "discord.js";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import { command, member, optional } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, footer, type Message, type Upload } from "../discord/message.js";
import { pageButtons, pageNote, pageOf } from "../discord/paging.js";
import { bold, plain, signed } from "../discord/text.js";
import { runTask } from "../run-task.js";
import { listOption, officialText } from "./rating-words.js";
import { playerOption } from "./records.js";

const RECENT_GAMES = 5;

function fields(say: Say, { player, steps, rank, ranked, other }: RatingProfile): APIEmbedField[] {
  const official = officialText(say, player.official);
  const games = steps.filter(({ score }) => score !== null);
  const scored = (points: number): number => games.filter(({ score }) => score === points).length;
  const recent = games.slice(-RECENT_GAMES).map(({ before, after }) => signed(Math.round(after) - Math.round(before)));
  const played = [
    {
      name: say("ratings.gamesHeading", { count: games.length }),
      value: say("ratings.games", { won: scored(1), drawn: scored(0.5), lost: scored(0) }),
      inline: true,
    },
    { name: say("ratings.changesHeading"), value: recent.join(" "), inline: true },
  ];
  return [
    ...(rank === null
      ? []
      : [{ name: say("ratings.rankHeading"), value: say("ratings.rank", { rank, ranked }), inline: true }]),
    ...(games.length > 0 ? played : []),
    ...(other
      ? [
          {
            name: say(`ratingLists.${other.list}`),
            value: `${other.rating}${other.provisional ? "?" : ""}`,
            inline: true,
          },
        ]
      : []),
    ...(official ? [{ name: say("ratings.officialHeading"), value: official }] : []),
  ];
}

async function chart(context: Context, { steps, timeZone }: RatingProfile): Promise<Upload | undefined> {
  const [first] = steps;
  if (!first) return undefined;
  const points = [{ ...first, after: first.before }, ...steps].map(({ at, after, provisional }) => ({
    time: at,
    rating: after,
    provisional,
  }));
  return runTask(context, "drawRatingChart", { points, timeZone });
}

function headline(say: Say, { player, rating, provisional, list }: RatingProfile): string {
  if (rating === null) return say("ratings.none", { name: bold(player.name), list });
  return say(provisional ? "ratings.provisional" : "ratings.established", { name: plain(player.name), rating });
}

const PAGE: ActionId<"page" | "list"> = actionId("leaderboard", "page", "list");
const PAGE_SIZE = 20;

function rankingLine(say: Say, { rank, player, rating, provisional }: Ranked, own: boolean): string {
  const line = `${plain(player.name)} · ${rating}${provisional ? "?" : ""}`;
  return `\`${String(rank).padStart(2)}\` ${own ? say("ratings.ownLine", { line }) : line}`;
}

/** `wanted` is a page from 0, or `me`. */
async function leaderboardPage(context: Context, wanted: string, asked: RatingList | undefined): Promise<Message> {
  const { services, actor, say } = context;
  const { rankings, guests, usual } = await leaderboards(services, actor);
  const list = asked ?? usual;
  const ranking = rankings[list];
  const others = RATING_LISTS.filter((each) => each !== list && rankings[each].length > 0);
  const switches = others.map((each) => button(PAGE({ page: 0, list: each }), say(`ratingLists.${each}`)));
  if (ranking.length === 0) {
    const empty =
      guests[list] > 0 ? say("ratings.onlyGuests", { count: guests[list] }) : say("ratings.leaderboardEmpty", { list });
    return { content: empty, rows: [switches] };
  }
  const isMine = ({ player }: Ranked): boolean => player.own && player.accountId === actor.accountId;
  const page = pageOf(ranking, PAGE_SIZE, wanted, isMine);
  const description = page.items.map((each) => rankingLine(say, each, isMine(each))).join("\n");
  const legend = page.items.some(({ provisional }) => provisional) ? say("ratings.provisionalLegend") : "";
  const count = say("ratings.ratedPlayers", { count: ranking.length, guests: guests[list] });
  const title = say("ratings.leaderboardTitle", { list: rankings.blitz.length > 0 ? list : "only" });
  return {
    embeds: [{ title, description, ...footer(count, pageNote(say, page), legend) }],
    rows: [[...pageButtons(say, page, (number) => PAGE({ page: number, list }), ranking.some(isMine)), ...switches]],
  };
}

export const ratingHandlers: Handlers = [
  command({
    name: "rating",
    description: "ratings.command",
    options: {
      member: optional(member("ratings.memberOption")),
      player: optional(playerOption("ratings.playerOption", "members")),
      list: listOption("ratings.listOption"),
    },
    async run(context, { member, player, list }): Promise<Message> {
      const { services, actor, say } = context;
      const whose = player ? { player } : { accountId: (member ?? actor).accountId };
      const profile = await ratingProfile(services, actor, whose, list);
      const picture = await chart(context, profile);
      const embed = {
        title: say("ratings.title", { system: say(`ratings.${profile.system}`), list: profile.list }),
        description: headline(say, profile),
        fields: fields(say, profile),
        ...footer(profile.player.guest ? say("ratings.guestNote") : ""),
        ...(picture && { image: { url: `attachment://${picture.name}` } }),
      };
      return { embeds: [embed], files: picture ? [picture] : [] };
    },
  }),
  command({
    name: "leaderboard",
    description: "ratings.leaderboardCommand",
    options: { list: listOption("ratings.leaderboardListOption") },
    run: (context, { list }) => leaderboardPage(context, "0", list),
  }),
  // A button from before there were two lists names none, and was made for the standard one.
  updating(PAGE, (context, { page, list }) => leaderboardPage(context, page, oneOf(list || "standard", RATING_LISTS))),
];
