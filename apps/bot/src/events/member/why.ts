import { getPairingReason, getWholeEvent, tournamentSystem } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { pairingFigures, tellPairing } from "@rookery/words/pairing";
import { type Handlers, oneOf, replying } from "../../discord/actions.js";
import { choice, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { fitted, lines, plain } from "../../discord/text.js";
import { runTask } from "../../run-task.js";
import { WHY } from "../buttons.js";
import { entryOption, eventCommand, roundOption } from "../options.js";
import { ownScreens } from "../own-screens.js";
import { labelsOf, namesOf, titleOf } from "../words/names.js";
import { byeText, gameText } from "../words/results.js";

type Reason = Awaited<ReturnType<typeof getPairingReason>>;

function pairingLines(
  say: Say,
  { event, entries, entry, round, explanation, board, bye }: Reason,
  isReader: boolean,
): string[] {
  const nameOf = namesOf(say, entries);
  if (explanation) return tellPairing(say, explanation, { system: tournamentSystem(event.settings), nameOf, isReader });
  if (board) return [gameText(say, board, nameOf), say("why.setByHand")];
  if (!bye) return [say("why.notPaired", { name: nameOf(entry.id), round })];
  return [
    say("common.withColon", { before: nameOf(entry.id), after: `${byeText(say, event, bye)}.` }),
    say(`why.bye-${bye.source}`),
  ];
}

function figureLines(say: Say, { event, entries, explanation }: Reason): string[] {
  return explanation
    ? pairingFigures(say, explanation, { system: tournamentSystem(event.settings), nameOf: namesOf(say, entries) })
    : [];
}

/** The `about` of a Show the figures button, such as `figures-3`. It holds the round, which need not be the latest. */
const FIGURES = /^figures-(\d+)$/;

async function showFigures(
  { services, actor, say }: Context,
  eventId: string,
  player: string,
  round: number,
): Promise<Message> {
  const reason = await getPairingReason(services, actor, { eventId, player, round });
  const description = fitted(say, figureLines(say, reason), 4000) || say("why.noFigures");
  return { embeds: [{ title: titleOf(reason.event, say("why.figuresTitle", { round })), description }] };
}

async function placeMessage(context: Context, { event, entry }: Reason): Promise<Pick<Message, "embeds" | "files">> {
  const { services, actor, say } = context;
  const { tournament, entries } = await getWholeEvent(services, actor, event.id);
  const title = titleOf(event, say("why.placeTitle"));
  const labelOf = labelsOf(say, entries);
  if (entry.house || !tournament.players.some(({ id }) => id === entry.id)) {
    const description = say(entry.house ? "why.housePlayer" : "why.notRanked", { name: plain(labelOf(entry.id)) });
    return { embeds: [{ title, description }] };
  }
  const names = new Map(entries.map(({ id }) => [id, labelOf(id)]));
  const words = await runTask(context, "explainEventPlace", { tournament, names, player: entry.id });
  const escaped = words.map((line) => plain(line.trim()));
  const hasHouse = entries.some(({ house }) => house);
  return {
    embeds: [{ title, description: lines(fitted(say, escaped, 3900), hasHouse && `\n${say("why.houseNote")}`) }],
    files: escaped.join("\n").length > 3880 ? [{ name: "why.txt", data: `${words.join("\n")}\n` }] : [],
  };
}

async function why(
  context: Context,
  eventId: string,
  player: string | undefined,
  about: "pairing" | "place" | undefined,
  round?: number,
): Promise<Message> {
  const { services, actor, say } = context;
  const reason = await getPairingReason(services, actor, { eventId, player, round });
  const { event, entry } = reason;
  const screens = ownScreens(event.settings);
  if (screens) return screens.why(context, eventId, entry, round);
  const topic = about ?? (event.state === "finished" && round === undefined ? "place" : "pairing");
  const other = topic === "place" ? "pairing" : "place";
  const ids = { event: eventId, player: entry.id };
  const hasFigures = topic === "pairing" && figureLines(context.say, reason).length > 0;
  const buttons = [
    hasFigures && button(WHY({ ...ids, about: `figures-${reason.round}` }), say("why.showFigures")),
    button(WHY({ ...ids, about: other }), say(other === "place" ? "why.placeTitle" : "eventButtons.whyPairing")),
  ];
  if (topic === "place") return { ...(await placeMessage(context, reason)), buttons };
  // A parent who asks about a child's pairing is not the "you" of it.
  const isReader = entry.own && entry.accountId === actor.accountId;
  const title = titleOf(event, say("why.pairingTitle", { round: reason.round }));
  return { embeds: [{ title, description: pairingLines(say, reason, isReader).join("\n\n") }], buttons };
}

export const whyHandlers: Handlers = [
  eventCommand({
    name: "event why",
    started: true,
    description: "why.command",
    options: {
      about: optional(
        choice("why.aboutOption", [
          { name: "why.pairingChoice", value: "pairing" },
          { name: "why.placeChoice", value: "place" },
        ]),
      ),
      round: roundOption("why.roundOption"),
      player: optional(entryOption("why.playerOption", false)),
    },
    run: (context, event, { about, round, player }) => why(context, event.id, player, about, round),
  }),
  replying(WHY, (context, { event, player, about }) => {
    const [, round] = FIGURES.exec(about) ?? [];
    if (round) return showFigures(context, event, player, Number(round));
    return why(context, event, player, oneOf(about, ["pairing", "place"]));
  }),
];
