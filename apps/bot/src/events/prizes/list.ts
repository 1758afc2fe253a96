import { type EventSettings, getPrizes, getStandings, type RankedEvent } from "@rookery/club/events";
import { type Say, typistOf, withHalves } from "@rookery/words";
import { describeWinnings, explainAward, prizeNotes } from "@rookery/words/prizes";
import { type Handlers, updating } from "../../discord/actions.js";
import type { Context, InClub } from "../../discord/context.js";
import type { Message } from "../../discord/message.js";
import { bold, clip, dotted, fitted, lines, plain } from "../../discord/text.js";
import { runTask } from "../../run-task.js";
import { eventCommand } from "../options.js";
import { PRIZES } from "../sections/buttons.js";
import { namesOf, titleOf } from "../words/names.js";

/** The prizes on offer, as the director wrote them. */
export function prizeLine(say: Say, { prizes }: EventSettings, longest: number = 120): string | false {
  return (
    prizes !== undefined &&
    say("prizes.onOffer", { prizes: plain(clip(typistOf(say.locale).ownPrizes(prizes), longest)) })
  );
}

/** Who wins what, with the arithmetic. Undefined without a prize list, and before round 1. */
export async function prizeMessage(bot: InClub, ranked: RankedEvent): Promise<Message | undefined> {
  const { services, scope, say } = bot;
  const { event, entries, tournament } = ranked;
  const prizes = await getPrizes(services, scope, ranked);
  if (!prizes) return undefined;
  const nameOf = namesOf(say, entries);
  const steps = prizes.awards.map((award) => explainAward(say, prizes, award));
  const rows = prizes.awards.map((award, index) => {
    const won = bold(describeWinnings(say, prizes, award));
    // A pool's sum stands once, below the last of the neighbors who shared it.
    const own = steps[index]?.filter((step) => !steps[index + 1]?.includes(step)) ?? [];
    const working = own.map((step) => `↳ ${plain(clip(step, 300))}`);
    return lines(
      dotted(`\`${award.rank}\` ${nameOf(award.player.id)}`, withHalves(say, award.points), won),
      ...working,
    );
  });
  const isFinal = event.state === "finished";
  return {
    embeds: [
      {
        title: titleOf(event, dotted(say("prizes.title"), !isFinal && say("prizes.soFar"))),
        description: fitted(say, rows, 4000) || say("prizes.nobody"),
        footer: { text: clip(prizeNotes(say, prizes).join(" ") || say("prizes.title"), 1000) },
      },
    ],
    files: isFinal ? [await runTask(bot, "writeEventPrizes", { name: tournament.name, prizes })] : [],
  };
}

async function showPrizes(context: Context, eventId: string): Promise<Message | string> {
  const { services, actor, say } = context;
  const ranked = await getStandings(services, actor, eventId);
  const { name, settings } = ranked.event;
  const offered = prizeLine(say, settings, 900);
  if (!offered) return say("prizes.none", { event: bold(name) });
  return (
    (await prizeMessage(context, ranked)) ?? lines(bold(name), offered, say(`prizes.rule-${settings.share ?? "equal"}`))
  );
}

export const prizeHandlers: Handlers = [
  eventCommand({
    name: "event prizes",
    started: true,
    description: "prizes.command",
    run: (context, { id }) => showPrizes(context, id),
  }),
  updating(PRIZES, (context, { event }) => showPrizes(context, event)),
];
