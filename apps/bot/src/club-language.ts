import type { Scope } from "@rookery/club";
import { type ClubLanguage, clubLanguage, startClubIn } from "@rookery/club/clubs";
import { type Say, speaker } from "@rookery/words";
import type { Guild } from "discord.js";
import type { Bot, Context } from "./discord/context.js";

/** For whatever others see too, and for pictures and files, which are passed on. */
export async function clubSpeaker({ services }: Pick<Bot, "services">, scope: Scope): Promise<Say> {
  return speaker(await clubLanguage(services, scope));
}

export function languageSettings(say: Say): ClubLanguage {
  return { language: say.locale, erasedName: say("privacy.erasedName") };
}

/** For a manager who has just made the bot post in English, and may not know that it speaks their own language. */
export async function languageHint(context: Context): Promise<string | undefined> {
  const { say, actor } = context;
  const english = speaker();
  if (say === english || !actor.managesServer || (await clubSpeaker(context, actor)) !== english) return undefined;
  return say("clubSettings.otherLanguage", { language: english("clubSettings.ownLanguage") });
}

/** A new club starts in its server's language. Only community servers have one; Discord says English of all others. */
export async function adoptServerLanguages({ services }: Bot, guilds: Iterable<Guild>): Promise<void> {
  for (const { id, preferredLocale } of guilds) {
    const say = speaker(preferredLocale);
    if (say !== speaker()) await startClubIn(services, { clubId: id }, languageSettings(say));
  }
}

/** A merge may leave an entry under this name, which everybody then sees. */
export async function spareEntryName(bot: Pick<Bot, "services">, scope: Scope): Promise<string> {
  return (await clubSpeaker(bot, scope))("records.spareEntry");
}
