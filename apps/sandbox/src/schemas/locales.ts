/** The languages that Discord's client comes in. */
export const LOCALES = [
  ...["en-US", "en-GB", "de", "es-ES", "es-419", "fr", "id", "da", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR"],
  ...["ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko"],
] as const;

export type Translations = Readonly<Record<string, string>> | null | undefined;

const FALLBACKS: Readonly<Record<string, string>> = { "en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES" };

/** What a client in this language shows. */
export function localized(text: string, translations: Translations, locale: string): string {
  return translations?.[locale] ?? translations?.[FALLBACKS[locale] ?? ""] ?? text;
}
