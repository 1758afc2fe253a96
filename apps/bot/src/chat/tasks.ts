import { loadChatLanguage } from "@rookery/words/chat";
import { type Model, train } from "./reading/classifier.js";

export async function trainChatModel({ locale }: { readonly locale: string }): Promise<Model> {
  return train(await loadChatLanguage(locale));
}
