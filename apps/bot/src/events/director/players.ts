import { addEntry, getEntry, grantBye, removeEntry } from "@rookery/club/events";
import { RATING_RANGE } from "@rookery/club/members";
import { scoreValues } from "@rookery/words";
import { isCup } from "../../cups/settings.js";
import { staysOutText } from "../../cups/withdrawal.js";
import { type Handlers, updating } from "../../discord/actions.js";
import { choice, flag, integer, member, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { bold, clip, lines, mention } from "../../discord/text.js";
import { playerOption } from "../../members/records.js";
import { deskButton, PLAY_LATECOMER, REMOVE, RULE } from "../buttons.js";
import { entryOption, eventCommand, HIGHEST_TABLE, roundOption } from "../options.js";
import { byeText } from "../words/results.js";

async function remove(
  { services, actor, say }: Context,
  eventId: string,
  player: string,
  annul: boolean,
): Promise<Message> {
  const removed = await removeEntry(services, actor, { eventId, player, annul });
  const { event, entry, openBoard: board, byeHolder, annulled } = removed;
  const isWhite = board?.white === entry.id;
  const stranded = isWhite ? board?.black : board?.white;
  return {
    content: lines(
      say(annul ? "eventPlayers.annulled" : "eventPlayers.removed", {
        name: bold(entry.name),
        event: bold(event.name),
        games: annulled,
      }),
      board && say("eventPlayers.gameStillOpen", { board: board.number }),
    ),
    buttons: [
      stranded !== undefined &&
        byeHolder &&
        button(
          PLAY_LATECOMER({ event: eventId, round: event.round, entry: stranded }),
          say("eventPlayers.pairOpponent", { name: clip(byeHolder.name, 40) }),
          "primary",
        ),
      board &&
        button(RULE({ board: board.id, score: isWhite ? "-+" : "+-", page: "" }), say("eventPlayers.giveForfeit")),
      deskButton(say, eventId),
    ],
  };
}

export const playersHandlers: Handlers = [
  eventCommand({
    name: "director add",
    description: "eventPlayers.addCommand",
    whole: "any",
    options: {
      name: playerOption("eventPlayers.nameOption", "directors"),
      rating: optional(integer("eventPlayers.ratingOption", { min: RATING_RANGE.lowest, max: RATING_RANGE.highest })),
      member: optional(member("eventPlayers.memberOption")),
      guardian: optional(flag("eventPlayers.guardianOption")),
      table: optional(integer("eventPlayers.tableOption", { min: 0, max: HIGHEST_TABLE })),
      house: optional(flag("eventPlayers.houseOption")),
      namesake: optional(flag("eventPlayers.namesakeOption")),
      guest: optional(flag("eventPlayers.guestOption")),
    },
    async run(context, { id }, { member, ...typed }, isWhole): Promise<Message | string> {
      const { services, actor, say } = context;
      if (member?.isBot) return say("eventPlayers.notABot");
      const { event, entry, outcome, known, latePoints, byeHolder } = await addEntry(services, actor, {
        ...typed,
        eventId: id,
        anySection: isWhole,
        accountId: member?.accountId,
        accountName: member?.name,
      });
      const eventId = event.id;
      const isNext = outcome !== "unchanged" && event.round > 0 && event.round < event.settings.rounds;
      const content = lines(
        (await staysOutText(context, event, entry, false)) ??
          say("eventPlayers.added", {
            name: bold(entry.name),
            outcome,
            event: bold(event.name),
            from: isNext && !isCup(event.settings) ? event.round + 1 : 0,
            ...scoreValues(latePoints),
          }),
        typed.rating !== undefined && say("eventPlayers.seeded", { rating: typed.rating }),
        entry.table !== null && say("eventPlayers.fixedTable", { table: entry.table }),
        entry.house && say("eventPlayers.housePlayer"),
        entry.accountId !== null && !entry.own && say("eventPlayers.guardian", { member: mention(entry.accountId) }),
        known && !(member && entry.own) && typed.name !== entry.playerId && say("eventPlayers.knownName"),
      );
      const play =
        byeHolder &&
        button(
          PLAY_LATECOMER({ event: eventId, round: event.round, entry: entry.id }),
          say("eventPlayers.pairWithByeHolder", { name: clip(byeHolder.name, 40) }),
          "primary",
        );
      return { content, buttons: [play, deskButton(say, eventId)] };
    },
  }),
  eventCommand({
    name: "director remove",
    rewrites: true,
    description: "eventPlayers.removeCommand",
    options: { player: entryOption("eventPlayers.playerOption"), annul: optional(flag("eventPlayers.annulOption")) },
    async run(context, event, { player, annul }): Promise<Message> {
      if (!annul) return remove(context, event.id, player, false);
      const { id, name } = await getEntry(context.services, context.actor, event.id, player);
      return {
        content: context.say("eventPlayers.confirmAnnul", { name: bold(name), event: bold(event.name) }),
        buttons: [
          button(REMOVE({ event: event.id, player: id, annul: "yes" }), context.say("eventPlayers.annul"), "danger"),
        ],
      };
    },
  }),
  eventCommand({
    name: "director bye",
    description: "eventPlayers.byeCommand",
    options: {
      player: entryOption("eventPlayers.playerOption"),
      round: roundOption("eventPlayers.byeRoundOption"),
      kind: optional(
        choice("eventPlayers.byeKindOption", [
          { name: "eventPlayers.halfChoice", value: "half" },
          { name: "eventPlayers.fullChoice", value: "full" },
          { name: "eventPlayers.zeroChoice", value: "zero" },
          { name: "eventPlayers.noneChoice", value: "none" },
        ]),
      ),
    },
    async run({ services, actor, say }, event, { player, round: asked, kind: typed = "half" }): Promise<string> {
      const kind = typed === "none" ? null : (`${typed}-bye` as const);
      const { entry, round } = await grantBye(services, actor, { eventId: event.id, player, round: asked, kind });
      const bye = kind ? byeText(say, event, { kind, source: "director" }) : say("byeKinds.none");
      return say("eventPlayers.byeSet", { name: bold(entry.name), round, bye });
    },
  }),
  updating(REMOVE, (context, { event, player, annul }) => remove(context, event, player, annul !== "")),
];
