import {
  answerClaim,
  type BoardCard,
  boardVenue,
  type ClubEvent,
  contestResult,
  type Entry,
  eventVenue,
  gameIdOf,
  getOwnSectionEvents,
  isLive,
  type OwnRound,
  openOwnGames,
  reportResult,
} from "@rookery/club/events";
import { ratingMoves } from "@rookery/club/ratings";
import { isUnfinished } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import type { APIButtonComponent, APIEmbed } from "discord.js";
import { boardClockText, playOffText } from "../../cups/words.js";
import { type Handlers, oneOf, updating } from "../../discord/actions.js";
import { choice, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { layOut } from "../../discord/fit.js";
import { button, footer, type Message, type Row } from "../../discord/message.js";
import { bold, channelLink, clip, lines, mention } from "../../discord/text.js";
import { REVIEW } from "../../games/buttons.js";
import { PLAY_NOW } from "../../games/early-board.js";
import { movesLine } from "../../members/rating-words.js";
import { playerPageButtons } from "../../pages/buttons.js";
import { ANSWER, CONTEST, JOIN, joinButton, MY_GAME, REPORT, standingsButton, WHY } from "../buttons.js";
import { lichessButtons, lichessLine } from "../lichess/words.js";
import { eventCommand, ownPlayerOption, roundOption } from "../options.js";
import { ownScreens } from "../own-screens.js";
import { sectionName } from "../sections/buttons.js";
import {
  boardHeading,
  cardGame,
  claimButtons,
  claimText,
  otherSide,
  scheduleButtons,
  scheduleLines,
} from "../words/cards.js";
import { titleOf } from "../words/names.js";
import { byeText } from "../words/results.js";
import { nameOfRound } from "../words/rounds.js";

interface Part {
  readonly embed: APIEmbed;
  readonly rows: readonly Row[];
}

function reportButtons(say: Say, { board }: BoardCard, me: Entry, named: boolean): APIButtonComponent[] {
  const name = clip(me.name, 24);
  const report = (value: string): string => REPORT({ board: board.id, entry: me.id, report: value });
  return [
    button(report("won"), named ? say("myGame.playerWon", { name }) : say("myGame.won"), "success"),
    button(report("draw"), say("myGame.draw"), "primary"),
    button(report("lost"), named ? say("myGame.playerLost", { name }) : say("myGame.lost"), "danger"),
    button(report("absent"), say("myGame.absent")),
  ];
}

/** What the board's game did to its players' ratings, if it counts. */
async function ratingsLine(
  { services, actor, say }: Context,
  { event, board, white, black }: BoardCard,
): Promise<string> {
  if (!event.settings.rated || board.ratedScore === null) return "";
  const moves = await ratingMoves(services, actor, board.id, [white.playerId, black.playerId]);
  return movesLine(say, [white.name, black.name], moves);
}

async function gamePart(context: Context, card: BoardCard, me: Entry, named: boolean): Promise<Part> {
  const { say } = context;
  const { event, board, game, deadline } = card;
  const opponent = otherSide(card, me.id);
  const isOpen = isUnfinished(board.whiteResult) && isLive(event);
  const isScheduled = isOpen && !game && (deadline !== null || board.whiteResult === "postponed");
  const account = opponent.accountId && opponent.own ? ` ${mention(opponent.accountId)}` : "";
  const thread = game?.threadId ?? board.threadId;
  const description = lines(
    say("myGame.pairing", {
      own: me.own,
      name: bold(me.name),
      isWhite: board.white === me.id,
      opponent: bold(opponent.name),
      rating: opponent.rating ?? say("common.unrated"),
      account,
    }),
    playOffText(say, card),
    board.whiteResult !== "pending" && say("myGame.result", { game: cardGame(say, card) }),
    (await ratingsLine(context, card)) || false,
    ...(isScheduled ? scheduleLines(say, card) : []),
    isOpen && thread !== null && say(game ? "myGame.playIn" : "myGame.talkIn", { thread: channelLink(thread) }),
    lichessLine(say, card, me),
    claimText(say, card),
  );
  const answers = board.claim?.by === opponent.id ? claimButtons(say, card) : [];
  const gameId = gameIdOf(board);
  const playNow =
    gameId !== null &&
    !game?.threadId &&
    !boardVenue(board).isRealTime &&
    button(PLAY_NOW({ game: gameId }), say("myGame.playNow"), "success");
  // A live game has no post of its own to offer this.
  const wasPlayedLive = boardVenue(board).isRealTime && board.ratedScore !== null;
  const review = gameId !== null && wasPlayedLive && button(REVIEW({ game: gameId }), say("game.reviewButton"));
  const rows = isOpen
    ? [
        [...lichessButtons(say, card, me), ...answers, ...(isScheduled ? scheduleButtons(say, card) : [])],
        game ? [playNow] : reportButtons(say, card, me, named || !me.own),
      ]
    : [
        [
          !isUnfinished(board.whiteResult) &&
            button(
              CONTEST({ board: board.id }),
              named ? say("myGame.contestBoard", { board: board.number }) : say("eventButtons.contest"),
            ),
          review,
        ],
      ];
  const title = titleOf(event, boardHeading(say, card));
  return { embed: { title, description, ...footer(boardClockText(say, card)) }, rows };
}

function whyNoGame(say: Say, event: ClubEvent, { entry, bye }: OwnRound): string {
  const who = { own: entry.own, name: bold(entry.name) };
  if (entry.status !== "active") return say(`myGame.${entry.status}`, who);
  if (event.round === 0) return say("myGame.signedUp", who);
  return bye ? say("myGame.hasBye", { ...who, bye: byeText(say, event, bye) }) : say("myGame.noGame", who);
}

function idlePart(say: Say, event: ClubEvent, own: OwnRound): Part {
  const title = titleOf(event, event.round > 0 ? nameOfRound(say, event, event.round) : undefined);
  return { embed: { title, description: whyNoGame(say, event, own) }, rows: [] };
}

function myGameMessage(
  say: Say,
  event: ClubEvent,
  parts: readonly Part[],
  entries: readonly Entry[],
  elsewhere: readonly ClubEvent[],
  toBoard: readonly APIButtonComponent[],
): Message {
  // A message has five rows of buttons, and the last is for the event as a whole.
  let room = 4 - Number(elsewhere.length > 0) - Number(toBoard.length > 0);
  const others = elsewhere
    .slice(0, 5)
    .map((each) => button(MY_GAME({ event: each.id }), say("sections.myGameIn", { section: sectionName(each) })));
  const shown = parts
    .map(({ embed, rows }) => ({ embed, rows: layOut(rows) }))
    .toSorted((one, other) => other.rows.length - one.rows.length)
    .slice(0, 6)
    .filter(({ rows }) => {
      room -= rows.length;
      return room >= 0;
    });
  const [only] = entries.length === 1 ? entries : [];
  const away = entries.filter(({ status }) => status !== "active");
  const last = [
    isLive(event) &&
      away.length > 0 &&
      button(JOIN({ event: event.id, player: only?.playerId ?? "" }), say("eventButtons.comeBack"), "success"),
    button(MY_GAME({ event: event.id }), say("eventButtons.refresh")),
    event.round > 0 &&
      only &&
      button(WHY({ event: event.id, player: only.id, about: "pairing" }), say("eventButtons.whyPairing")),
    event.round > 0 && standingsButton(say, event.id, "me"),
  ];
  return {
    content: lines(toBoard.length > 0 && say("liveEvent.link"), shown.length < parts.length && say("myGame.moreGames")),
    embeds: shown.map(({ embed }) => embed),
    rows: [toBoard, ...shown.flatMap(({ rows }) => rows), others, last],
  };
}

/** Where a player stands who is without a game. In a match that is whoever has none open, whatever the round. */
async function idleParts(context: Context, event: ClubEvent, own: OwnRound): Promise<Part[]> {
  const isCurrent = ({ board }: BoardCard): boolean =>
    board.matchId ? isUnfinished(board.whiteResult) : board.round === event.round;
  if (own.cards.some(isCurrent)) return [];
  const description = await ownScreens(event.settings)?.idle(context, event.id, own.entry);
  if (description) return [{ embed: { description }, rows: [] }];
  return own.cards.some(({ board }) => board.round === event.round) ? [] : [idlePart(context.say, event, own)];
}

/** The link to the member's own page, where their games are live. A game stays live if the event's venue changes. */
async function boardLinks(
  context: Context,
  event: ClubEvent,
  players: readonly OwnRound[],
): Promise<APIButtonComponent[]> {
  const own = players.find(({ entry }) => entry.own);
  const venues = [eventVenue(event.settings), ...(own?.cards ?? []).map(({ board }) => boardVenue(board))];
  if (!own || !isLive(event) || !venues.some(({ isRealTime }) => isRealTime)) return [];
  return playerPageButtons(context, { kind: "event", id: event.section?.parentId ?? event.id });
}

export async function myGame(context: Context, eventId: string): Promise<Message> {
  const { services, actor, say } = context;
  const { event, players } = await openOwnGames(services, actor, eventId);
  // The sign-up post's button names no section, and a guardian may have children in several.
  const sections = event.section ? await getOwnSectionEvents(services, actor, eventId) : [];
  const elsewhere = sections.filter(({ id }) => id !== eventId);
  if (players.length === 0 && elsewhere[0]) return myGame(context, elsewhere[0].id);
  if (players.length === 0) {
    const rows = [[isLive(event) && joinButton(say, eventId)]];
    return { content: say("myGame.notEntered", { event: bold(event.name) }), rows };
  }
  const named = players.length > 1;
  const parts: Part[] = [];
  for (const own of players) {
    // An account that acts for both sides of a board sees it once.
    const cards = own.cards.filter(({ white }) => white.id === own.entry.id || white.accountId !== actor.accountId);
    for (const card of cards) parts.push(await gamePart(context, card, own.entry, named));
    parts.push(...(await idleParts(context, event, own)));
  }
  const entries = players.map(({ entry }) => entry);
  return myGameMessage(say, event, parts, entries, elsewhere, await boardLinks(context, event, players));
}

async function afterReport(context: Context, card: BoardCard): Promise<Message> {
  const message = await myGame(context, card.event.id);
  if (isUnfinished(card.board.whiteResult)) return message;
  return {
    ...message,
    content: lines(context.say("myGame.recorded", { game: cardGame(context.say, card) }), message.content),
  };
}

export const myGameHandlers: Handlers = [
  eventCommand({
    name: "event result",
    started: true,
    description: "myGame.command",
    whole: "any",
    options: {
      result: optional(
        choice("myGame.resultOption", [
          { name: "myGame.won", value: "won" },
          { name: "myGame.draw", value: "draw" },
          { name: "myGame.lost", value: "lost" },
          { name: "myGame.absent", value: "absent" },
        ]),
      ),
      round: roundOption("myGame.roundOption"),
      player: ownPlayerOption,
    },
    async run(context, { id: eventId }, { result: report, round, player }): Promise<Message> {
      if (!report) return myGame(context, eventId);
      const request = { eventId, round, player, threadId: context.place.threadId, report };
      return afterReport(context, await reportResult(context.services, context.actor, request));
    },
  }),
  updating(MY_GAME, (context, { event }) => myGame(context, event)),
  updating(REPORT, async (context, { board, entry, report }) => {
    const request = { boardId: board, entryId: entry, report: oneOf(report, ["won", "draw", "lost", "absent"]) };
    return afterReport(context, await reportResult(context.services, context.actor, request));
  }),
  updating(ANSWER, async (context, { board, claim, answer }) => {
    const request = { boardId: board, claimId: claim, answer: oneOf(answer, ["confirm", "dispute", "here"]) };
    return afterReport(context, await answerClaim(context.services, context.actor, request));
  }),
  updating(CONTEST, async ({ services, actor, say }, { board }) => {
    await contestResult(services, actor, board);
    return say("myGame.contested");
  }),
];
