import { languageOf, speaker } from "@rookery/words";
import { loadChatLanguage } from "@rookery/words/chat";
import type { InClub } from "../discord/context.js";
import { runTask } from "../run-task.js";
import type { Model } from "./reading/classifier.js";
import { Reader, type Reading } from "./reading/reader.js";
import { type Choice, whichLanguage } from "./reading/which-language.js";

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

function readerOf(locale: string): Promise<Reader> {
  return once(readers, locale, () =>
    loadChatLanguage(locale).then(
      (language) => new Reader(language),
      // A language's chat may be written after its messages.
      (error) => (error.code === "ERR_MODULE_NOT_FOUND" && locale !== "en" ? readerOf("en") : Promise.reject(error)),
    ),
  );
}

/** The reader of the club's language or of English, whichever the message is in. The answer is in the club's. */
export async function readerFor({ say }: InClub, text: string): Promise<Choice & { readonly reader: Reader }> {
  const [own, english] = await Promise.all([readerOf(languageOf(say.locale)), readerOf("en")]);
  const choice = whichLanguage(text, own, english);
  return { ...choice, reader: choice.isEnglish ? english : own };
}

/** A language's model is trained in the pool when somebody first writes in it, so the bot's start never waits. */
export function modelFor(bot: InClub, { isEnglish }: Pick<Choice, "isEnglish">): Promise<Model> {
  const say = speaker(isEnglish ? "en" : languageOf(bot.say.locale));
  return once(models, say.locale, () => runTask({ ...bot, say }, "trainChatModel", {}));
}

export async function readInEnglish(bot: InClub, text: string): Promise<Reading> {
  return (await readerOf("en")).read(await modelFor(bot, { isEnglish: true }), text);
}
