import { type Cup, getCup, getRatingChanges, gracePeriod, hasRollCall, movesIdOf } from "@rookery/club/events";
import type { BracketTie } from "@rookery/pairing";
import { roundCount, roundName, tieName, tieOutcome } from "@rookery/render/bracket";
import type { NameOf, Say } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import type { InClub } from "../discord/context.js";
import { button, footer, type Message } from "../discord/message.js";
import { bold, dotted, duration, fitted, lines, signed, timestamp } from "../discord/text.js";
import { DESK, EXPORT, STANDINGS } from "../events/buttons.js";
import { howToStart, ownGameButton } from "../events/live/play.js";
import { eventFile } from "../events/member/files.js";
import type { Screens } from "../events/screens.js";
import { labelsOf, namesOf, titleOf } from "../events/words/names.js";
import { boardLine } from "../events/words/results.js";
import { livePageButtons } from "../pages/buttons.js";
import { runTask } from "../run-task.js";
import { bracketButton } from "./buttons.js";

const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];
/** The final post names the quarter-finalists and better. */
const LAST_PLACE_SHOWN = 8;

/** A tie's games, and who has won it unless its one game says so. */
function tieLines(say: Say, { matches, boards, bracket }: Cup, tie: BracketTie, nameOf: NameOf): string {
  const match = matches.find(({ round, number }) => round === tie.round && number === tie.number);
  const games = boards.filter(({ matchId }) => match && matchId === match.id);
  const isPlain = tie.decidedBy === "match" && games.length === 1;
  const outcome = !isPlain && tieOutcome(say, tie, nameOf);
  const [one = "", other = ""] = tie.sides.map((side) => (side ? nameOf(side) : say("bracket.unknown")));
  return lines(
    tie.isThirdPlace && `**${tieName(say, tie, roundCount(bracket))}**`,
    games.length === 0 && tie.decidedBy !== "bye" && say("cup.versus", { one, other }),
    ...games.map((board) => boardLine(say, board, nameOf)),
    outcome && `↳ ${outcome}`,
  );
}

async function withPicture(bot: InClub, { event, entries, bracket }: Cup, embed: APIEmbed): Promise<Message> {
  if (bracket.length === 0) return { embeds: [embed] };
  const labelOf = labelsOf(bot.say, entries);
  const names = new Map(entries.map(({ id }) => [id, labelOf(id)]));
  const picture = await runTask(bot, "drawBracket", { title: event.name, ties: bracket, names });
  return { embeds: [{ ...embed, image: { url: `attachment://${picture.name}` } }], files: [picture] };
}

function finalOf({ bracket }: Cup): BracketTie | undefined {
  return bracket.findLast(({ isThirdPlace }) => !isThirdPlace);
}

function championLine(say: Say, cup: Cup): string | undefined {
  const champion = cup.entries.find(({ id }) => id === finalOf(cup)?.winner);
  return champion && say("cup.champion", { name: bold(champion.name), event: bold(cup.event.name) });
}

const round: Screens["round"] = async (bot, { event, round }) => {
  const { say } = bot;
  const { settings } = event;
  const cup = await getCup(bot.services, bot.scope, event.id);
  const nameOf = namesOf(say, cup.entries);
  const ties = cup.bracket.filter((tie) => tie.round === round.number && tie.sides.some(Boolean));
  const byes = ties.flatMap(({ decidedBy, winner }) => (decidedBy === "bye" && winner ? nameOf(winner) : []));
  const shown = ties.filter(({ decidedBy }) => decidedBy !== "bye").map((tie) => tieLines(say, cup, tie, nameOf));
  const isOpen = event.state === "running" && ties.some(({ state }) => state !== "decided");
  const isLatest = event.state === "running" && round.number === event.round;
  const embed = {
    description: lines(
      fitted(say, shown, 3300),
      byes.length > 0 && say("bracket.byes", { names: fitted(say, byes, 600, byes.length, ", ") }),
    ),
    ...footer(say("roundSheet.whiteFirst"), isOpen && round.number < roundCount(cup.bracket) && say("cup.asReady")),
  };
  const content = lines(
    say("cup.heading", { round: roundName(say, round.number, roundCount(cup.bracket)), event: bold(event.name) }),
    isOpen &&
      round.deadline !== null &&
      (event.paused
        ? say("schedule.deadlinePaused")
        : say("roundPosts.deadline", { deadline: timestamp(round.deadline, "F") })),
    isOpen && hasRollCall(settings) && say("roundPosts.rollCall", { duration: duration(say, gracePeriod(settings)) }),
    isOpen && howToStart(say, settings),
  );
  const buttons = [
    isOpen && ownGameButton(say, event),
    bracketButton(say, event.id),
    (isOpen || isLatest) && button(DESK({ event: event.id }), say("eventButtons.director")),
  ];
  const body = isLatest ? await withPicture(bot, cup, embed) : { embeds: [embed] };
  return { post: { ...body, content, buttons }, isComplete: cup.bracket.every(({ state }) => state === "decided") };
};

/** The picture, and in words the games that are being played. */
export async function bracketMessage(bot: InClub, eventId: string): Promise<Message> {
  const { say } = bot;
  const cup = await getCup(bot.services, bot.scope, eventId);
  const { event, bracket } = cup;
  const nameOf = namesOf(say, cup.entries);
  const open = bracket.filter(({ state }) => state !== "waiting" && state !== "decided");
  const inPlay = open.map((tie) => tieLines(say, cup, tie, nameOf));
  const description =
    event.round === 0
      ? say(bracket.length > 0 ? "bracket.provisional" : "bracket.undrawn")
      : lines(championLine(say, cup), fitted(say, inPlay, 3500));
  const embed = { title: titleOf(event, say("bracket.title")), ...(description && { description }) };
  return {
    ...(await withPicture(bot, cup, embed)),
    buttons: [
      event.round > 0 && button(STANDINGS({ event: eventId, page: 0 }), say("eventButtons.refresh")),
      ...(await livePageButtons(bot, eventId)),
    ],
  };
}

const final: Screens["final"] = async (bot, ranked) => {
  const { services, scope, say } = bot;
  const { event, entries, standings, boards } = ranked;
  const cup = await getCup(services, scope, event.id);
  const champion = championLine(say, cup);
  const nameOf = namesOf(say, entries);
  const changes = await getRatingChanges(services, scope, ranked);
  const rows = standings.rows
    .filter(({ rank }) => rank <= LAST_PLACE_SHOWN)
    .map(({ rank, player }) => {
      const change = changes.get(player.id);
      return dotted(
        `${(champion && MEDALS[rank - 1]) || `\`${rank}\``} ${nameOf(player.id)}`,
        change !== undefined && say("finalPost.ratingChange", { change: signed(change) }),
      );
    });
  const embed = { title: titleOf(event, say("eventStandings.final")), description: fitted(say, rows, 3500) };
  const { embeds = [], files = [] } = await withPicture(bot, cup, embed);
  return {
    content: champion ?? say("cup.unfinished", { event: bold(event.name) }),
    embeds,
    files: [...files, ...(boards.some(movesIdOf) ? [await eventFile(bot, ranked, "pgn")] : [])],
    buttons: (["trf", "csv", "pgn"] as const).map((format) =>
      button(EXPORT({ event: event.id, format }), format.toUpperCase()),
    ),
  };
};

const why: Screens["why"] = async ({ services, scope, say }, eventId, entry) => {
  const cup = await getCup(services, scope, eventId);
  const { event, bracket } = cup;
  const nameOf = namesOf(say, cup.entries);
  const name = nameOf(entry.id);
  const way = bracket
    .filter(({ sides }) => sides.includes(entry.id))
    .map((tie) =>
      lines(!tie.isThirdPlace && `**${tieName(say, tie, roundCount(bracket))}**`, tieLines(say, cup, tie, nameOf)),
    );
  const description =
    entry.startNumber === null
      ? say("why.notRanked", { name })
      : lines(
          say("cup.why", { drawn: event.settings.drawn ?? false, name, seed: entry.startNumber }),
          fitted(say, way, 3500),
        );
  return { embeds: [{ title: titleOf(event), description }] };
};

const idle: Screens["idle"] = async ({ services, scope, say }, eventId, { id, own, name, status }) => {
  const cup = await getCup(services, scope, eventId);
  const latest = cup.bracket.findLast(({ sides }) => sides.includes(id));
  if (!latest || status !== "active" || cup.event.round === 0) return undefined;
  const who = { own, name: bold(name) };
  if (latest.winner === null) return cup.event.state === "running" ? say("cup.stillIn", who) : undefined;
  if (latest.winner !== id) return say("cup.out", who);
  return say(latest.isThirdPlace ? "cup.third" : "cup.won", who);
};

export const CUP_SCREENS: Screens = { round, standings: bracketMessage, inPlay: bracketMessage, final, why, idle };
