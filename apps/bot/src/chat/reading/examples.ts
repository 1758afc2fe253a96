import type { ChatLanguage, Intent } from "@rookery/words/chat";
import { ACTIONS, type Action } from "../intents.js";

export interface Example {
  readonly intent: Intent;
  readonly text: string;
}

/** Gives a whole number below `count`. */
type Draw = (count: number) => number;

/** The same numbers on every run, so that every machine trains the same model. This is Park and Miller's generator. */
function seededDraw(): Draw {
  let state = 1;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}

function pick(items: readonly string[], draw: Draw): string {
  return items[draw(items.length)] ?? "";
}

export function patternsOf(phrases: string): string[] {
  return phrases.split(/[;\n]/).flatMap((pattern) => pattern.trim() || []);
}

/** One of the sentences that a pattern stands for. */
function sentenceOf(pattern: string, draw: Draw): string {
  return pattern.replace(/\((.*?)\)|\[(.*?)\]/g, (_, choices?: string, optional?: string) =>
    choices === undefined && draw(2) === 0 ? "" : pick((choices ?? optional ?? "").split("|"), draw),
  );
}

const CHOICES_PER_EXAMPLE = 6;
const LEAST_EXAMPLES = 20;

/** A pattern with many choices has more to teach, and an intent with few patterns must not be drowned by the others. */
function patternsPerPass(phrases: string): string[] {
  const patterns = patternsOf(phrases).flatMap((pattern) =>
    Array<string>(Math.ceil(pattern.split("|").length / CHOICES_PER_EXAMPLE)).fill(pattern),
  );
  return Array.from({ length: Math.ceil(LEAST_EXAMPLES / patterns.length) }, () => patterns).flat();
}

/** As members write it: with a name for a mention, a word that no phrase has, or no question mark. */
function roughened(sentence: string, draw: Draw): string {
  const words = (draw(4) === 0 ? sentence.replace("@member", "@unknown") : sentence).split(" ");
  if (words.length > 2 && draw(6) === 0) words.splice(draw(words.length + 1), 0, "@unknown");
  const text = words.join(" ");
  // Of "e4?" and "e4", the mark is all the difference.
  return words.length > 1 && draw(3) === 0 ? text.replace(/[¿?]/g, "") : text;
}

/** Where a negation is the request itself, as in "I can't come", the idle frames would teach the opposite. */
function fitsIdleFrames(intent: Intent): boolean {
  return intent in ACTIONS && !ACTIONS[intent as Action].mayNegate;
}

/** For each pass of the training, fresh sentences from every pattern, shuffled. */
export function* passesOver(language: ChatLanguage, passes: number): Generator<Example[]> {
  const draw = seededDraw();
  const [idleFrames, politeFrames] = [patternsOf(language.idleFrames), patternsOf(language.politeFrames)];
  const framed = (frames: readonly string[], sentence: string): string =>
    sentenceOf(pick(frames, draw), draw).replace("*", sentence);
  const asides = patternsOf(language.asides).flatMap((aside) => [`${aside}, *`, `*, ${aside}`]);
  function dressed(sentence: string): string {
    const polite = draw(5) === 0 ? framed(politeFrames, sentence) : sentence;
    return roughened(draw(6) === 0 ? framed(asides, polite) : polite, draw);
  }
  for (let pass = 0; pass < passes; pass++) {
    const examples: Example[] = [];
    for (const [intent, phrases] of Object.entries(language.phrases) as [Intent, string][]) {
      for (const pattern of patternsPerPass(phrases)) {
        const sentence = sentenceOf(pattern, draw);
        examples.push({ intent, text: dressed(sentence) });
        if (fitsIdleFrames(intent) && draw(5) === 0)
          examples.push({ intent: "none", text: framed(idleFrames, sentence) });
      }
    }
    const shuffled = examples.map((example) => ({ example, place: draw(1_000_000) }));
    yield shuffled.sort((one, other) => one.place - other.place).map(({ example }) => example);
  }
}
