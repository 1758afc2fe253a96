import { type ClubEvent, type Entry, getCup } from "@rookery/club/events";
import type { InClub } from "../discord/context.js";
import { bold } from "../discord/text.js";
import { isCup } from "./settings.js";

/** Whether a player has lost their last tie in a cup. False in any other event. */
export async function isKnockedOut({ services, scope }: InClub, event: ClubEvent, { id }: Entry): Promise<boolean> {
  if (!isCup(event.settings) || event.round === 0) return false;
  const { bracket } = await getCup(services, scope, event.id);
  const winner = bracket.findLast(({ sides }) => sides.includes(id))?.winner ?? id;
  return winner !== id;
}

/** The answer to entering a player who is knocked out. `own`: it is the player who reads it. */
export async function staysOutText(
  bot: InClub,
  event: ClubEvent,
  entry: Entry,
  own: boolean,
): Promise<string | undefined> {
  const isOut = await isKnockedOut(bot, event, entry);
  return isOut ? bot.say("cup.staysOut", { own, name: bold(entry.name) }) : undefined;
}
