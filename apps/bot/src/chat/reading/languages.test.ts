import { readdirSync } from "node:fs";
import { type ChatLanguage, loadChatLanguage } from "@rookery/words/chat";
import { expect, test } from "vitest";
import { train } from "./classifier.js";
import { Reader } from "./reader.js";

const english = await loadChatLanguage("en");

/** A sketch of a language with no English in it, which knows only how to resign. */
function sketch({ grammar, lists, ...rest }: Record<string, object | string>, resign: string, none: string) {
  const language = {
    ...{
      idleFrames: "*",
      politeFrames: "*",
      asides: "",
      synonyms: [],
      spellings: "",
      numbers: "",
      levels: "",
      speeds: "",
      openings: "",
    },
    ...rest,
    grammar: { ...english.grammar, endings: "", ordinalEndings: "", ...(grammar as object) },
    lists: { ...Object.fromEntries(Object.keys(english.lists).map((name) => [name, ""])), ...(lists as object) },
    phrases: { resign, none },
  } as ChatLanguage;
  // Strays are collected for every action.
  const all = { ...Object.fromEntries(Object.keys(english.phrases).map((intent) => [intent, ""])), resign, none };
  const [reader, model] = [
    new Reader({ ...language, phrases: all as never }),
    train({ ...language, idleFrames: none }),
  ];
  return (text: string) => {
    const reading = reader.read(model, text, { author: "1", named: new Map([["anna", "2"]]) });
    return {
      ...reading.mood,
      ...reading.details,
      best: reading.guesses.toSorted((a, b) => b.chance - a.chance)[0]!.intent,
    };
  };
}

test("German: the verb last, separable verbs, capital nouns, compounds and ordinals", () => {
  const read = sketch(
    {
      grammar: { putsVerbLast: true, capitalizesNouns: true, joinsWords: true, ordinalEndings: ".", endings: "n, s" },
      lists: {
        ...{
          negation: "nicht",
          questionTag: "oder $",
          takeBackOffer: "nimm … zurück",
          round: "Runde",
          filler: "die, den, dem",
        },
        ...{ queen: "Dame", knight: "Springer", pawn: "Bauer", captures: "schlagen, schlägt", with: "mit", to: "nach" },
        ...{ white: "Weiß", yourColor: "* für dich", place: "Tabelle", anyEvent: "Turnier", filePawn: "*-Bauer" },
      },
    },
    "ich gebe auf; ich gebe die Partie auf",
    "ich gebe nicht auf; ich gebe die Partie nicht auf; hallo",
  );
  expect([read("Ich gebe auf").best, read("Ich gebe nicht auf").best]).toEqual(["resign", "none"]);
  expect([read("ich gebe auf, oder").isQuestion, read("Dame oder Springer").isQuestion]).toEqual([true, false]);
  expect([read("nimm den Zug zuruck").offer, read("nimm ihn, zurück").offer]).toEqual(["takeback", undefined]);
  expect(read("die Dame schlagen").move).toMatchObject({ capture: { victim: "queen" } });
  expect(read("den Bauern mit dem Springer schlagen").move?.text).toBe("♘x♙");
  expect(read("Dame schlägt Springer").move?.text).toBe("♕x♘");
  expect(read("nach f3 den Springer")).toMatchObject({ move: { text: "♘f3" }, possibleNames: [] });
  expect(read("e-Bauer 2 vor").move?.advance).toEqual({ file: "e", squares: 2 });
  expect(read("die 3. Runde").round).toBe(3);
  expect(read("die Turniertabelle").isAboutPlace).toBe(true);
  expect(read("weiss für dich").color).toBe("black");
});

test("French: elisions, hyphens, a negation in two parts, and a number that is an article", () => {
  const read = sketch(
    {
      grammar: { ordinalEndings: "e, ème" },
      spellings: "j'=je, n'=ne, d'=de, l'=le, niveau un=niveau 1",
      lists: {
        ...{
          negation: "pas, ne … plus",
          questionStart: "est-ce que, dois-je",
          filler: "s'il te plaît, les",
          self: "je",
        },
        ...{ level: "niveau", round: "ronde", from: "de", to: "à", white: "blancs", yourColor: "tu prends *" },
      },
    },
    "j'abandonne",
    "j'abandonne pas; salut; une partie",
  );
  expect([read("J’abandonne s'il te plait").best, read("j'abandonne pas").best]).toEqual(["resign", "none"]);
  expect([read("je n'abandonne plus").isNegated, read("un de plus").isNegated]).toEqual([true, false]);
  expect([read("est ce que j'abandonne").isQuestion, read("dois-je").isQuestion]).toEqual([true, true]);
  expect(read("le classement d'Anna").members).toEqual(["2"]);
  expect([read("d'e2 à e4").move?.text, read("à e4 d'e2").move?.text]).toEqual(["e2e4", "e2e4"]);
  expect([read("niveau un").level, read("un niveau").level, read("la 3ème ronde").round]).toEqual([1, undefined, 3]);
  expect(read("tu prends les blancs").color).toBe("black");
});

test("Spanish: an inverted question mark, an accent that matters, and a “no” that does not refuse", () => {
  const read = sketch(
    {
      grammar: { endings: "me" },
      spellings: "sí=vale, si $=vale",
      lists: { yes: "sí", doubt: "si", negation: "no", refusal: "no $, no quiero", challengeOffer: "reta" },
    },
    "me rindo",
    "no me rindo; hola",
  );
  expect([read("¿me rindo").isQuestion, read("¡me rindo!").isQuestion]).toEqual([true, false]);
  expect([read("Sí").answer, read("sí").isDoubtful, read("si pierdo").isDoubtful]).toEqual(["yes", false, true]);
  expect([read("si").answer, read("si, me rindo").isDoubtful]).toEqual(["yes", false]);
  expect([read("no quiero").isRefusal, read("no rechaces").isRefusal]).toEqual([true, false]);
  expect(read("rétame").offer).toBe("challenge");
});

test("every language has every part, list and intent", async () => {
  const source = new URL("../../../../../packages/words/src/", import.meta.url);
  const folders = readdirSync(source, { recursive: true, encoding: "utf8" });
  const locales = folders.flatMap((path) => /^(\w+)[/\\]chat$/.exec(path)?.[1] ?? []);
  const shapeOf = (language: ChatLanguage) =>
    [language, language.grammar, language.lists, language.phrases].map((part) => Object.keys(part).sort());
  expect(locales).toContain("en");
  for (const locale of locales) expect(shapeOf(await loadChatLanguage(locale)), locale).toEqual(shapeOf(english));
});
