import { loadChatLanguage } from "@rookery/words/chat";
import type { InClub } from "../discord/context.js";
import { runTask } from "../run-task.js";
import type { Model } from "./reading/classifier.js";
import { Reader } from "./reading/reader.js";

const readers: Map<string, Promise<Reader>> = new Map();
const models: Map<string, Promise<Model>> = new Map();

/** A failure is not kept, so the next message tries again. */
function once<Value>(kept: Map<string, Promise<Value>>, locale: string, make: () => Promise<Value>): Promise<Value> {
  const made =
    kept.get(locale) ??
    make().catch((error) => {
      kept.delete(locale);
      throw error;
    });
  kept.set(locale, made);
  return made;
}

export function readerFor({ say }: InClub): Promise<Reader> {
  return once(readers, say.locale, async () => new Reader(await loadChatLanguage(say.locale)));
}

/** A language's model is trained in the pool when somebody first writes in it, so the bot's start never waits. */
export function modelFor(bot: InClub): Promise<Model> {
  return once(models, bot.say.locale, () => runTask(bot, "trainChatModel", {}));
}
