import { getStandings, movesIdOf, type RankedEvent } from "@rookery/club/events";
import { type Say, scoreValues, withHalves } from "@rookery/words";
import type { InClub } from "../../discord/context.js";
import { button, footer, type Message } from "../../discord/message.js";
import type { NoticeHandlers } from "../../discord/posts.js";
import { bold, dotted, fitted, signed } from "../../discord/text.js";
import { runTask } from "../../run-task.js";
import { teamTableButton } from "../../teams/buttons.js";
import { CROSSTABLE, EXPORT, standingsButton, WHY } from "../buttons.js";
import { eventFile, tableInput } from "../member/files.js";
import { deciderNote, deciderOf, leaverNote } from "../member/standings.js";
import { ownScreens } from "../own-screens.js";
import { prizeMessage } from "../prizes/list.js";
import { namesOf, someNames, titleOf } from "../words/names.js";

const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];
const ROWS_SHOWN = 20;

function headline(say: Say, { event, standings: { rows } }: RankedEvent): string {
  const winners = rows.filter(({ rank }) => rank === 1).map(({ player }) => player);
  return say("finalPost.headline", {
    names: someNames(say, winners),
    isShared: winners.length > 1,
    event: bold(event.name),
    ...scoreValues(rows[0]?.points ?? 0),
    isOnTiebreak: winners.length === 1 && rows[1]?.points === rows[0]?.points,
  });
}

/** The arithmetic behind a first place that a tie-break decided. */
async function firstPlaceWorking(
  bot: InClub,
  { tournament, entries, standings }: RankedEvent,
): Promise<string | undefined> {
  const [first, second] = standings.rows;
  if (!first || second?.points !== first.points || second.rank === first.rank) return undefined;
  const nameOf = namesOf(bot.say, entries);
  const names = new Map(entries.map(({ id }) => [id, nameOf(id)]));
  const players = { player: first.player.id, other: second.player.id };
  const words = await runTask(bot, "explainEventPlace", { tournament, names, ...players });
  const trimmed = words.map((line) => line.trim());
  return fitted(bot.say, trimmed, 1024);
}

async function finalPost(bot: InClub, ranked: RankedEvent): Promise<Message> {
  const { say } = bot;
  const { event, standings, entries, boards } = ranked;
  const input = await tableInput(bot, ranked);
  const nameOf = namesOf(say, entries);
  const rows = standings.rows.slice(0, ROWS_SHOWN).map((row) => {
    const change = input.ratingChanges?.get(row.player.id);
    const place = MEDALS[row.rank - 1] ?? `\`${row.rank}\``;
    const rating = change !== undefined && say("finalPost.ratingChange", { change: signed(change) });
    return dotted(
      `${place} ${nameOf(row.player.id)}`,
      `**${withHalves(say, row.points)}**`,
      deciderOf(say, row),
      rating,
    );
  });
  const working = await firstPlaceWorking(bot, ranked);
  const data = await runTask(bot, "drawEventStandings", input);
  const picture = { name: "standings.png", data, description: say("finalPost.picture") };
  const ids = { event: event.id };
  const hasMoves = boards.some(movesIdOf);
  return {
    content: headline(say, ranked),
    embeds: [
      {
        title: titleOf(event, say("eventStandings.final")),
        description: fitted(say, rows, 3500, standings.rows.length) || say("finalPost.empty"),
        fields: working ? [{ name: say("finalPost.firstPlace"), value: working }] : [],
        image: { url: `attachment://${picture.name}` },
        ...footer(deciderNote(say, standings.rows), leaverNote(say, standings.rows)),
      },
    ],
    files: [picture, await eventFile(bot, ranked, "trf"), ...(hasMoves ? [await eventFile(bot, ranked, "pgn")] : [])],
    buttons: [
      standingsButton(say, event.id, "me", "primary"),
      button(WHY({ ...ids, player: "", about: "place" }), say("eventButtons.whyPlace")),
      button(CROSSTABLE(ids), say("eventButtons.crosstable")),
      button(EXPORT({ ...ids, format: "csv" }), "CSV"),
      button(EXPORT({ ...ids, format: "pgn" }), "PGN"),
      event.settings.bestOf && teamTableButton(say, event.id),
    ],
  };
}

export const finalNotices: NoticeHandlers<"event-final"> = {
  async "event-final"(bot, { eventId }): Promise<void> {
    const { services, scope, posts } = bot;
    const ranked = await getStandings(services, scope, eventId);
    const [key, prizesKey] = [`event-final:${eventId}`, `event-prizes:${eventId}`];
    if (ranked.event.state !== "finished") {
      await posts.remove(key);
      return posts.remove(prizesKey);
    }
    const post = await (ownScreens(ranked.event.settings)?.final ?? finalPost)(bot, ranked);
    await posts.show(key, ranked.event.channelId, post);
    const prizes = await prizeMessage(bot, ranked);
    await (prizes ? posts.show(prizesKey, ranked.event.channelId, prizes) : posts.remove(prizesKey));
  },
};
