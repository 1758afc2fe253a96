import { isPause, withoutFillers } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

/** A word's first letters stand for its other forms, in any language. */
const STEM_LETTERS = 5;
/** How many of the following words each word is paired with. */
const PAIRED_WORDS = 4;

/** What the classifier sees of a sentence: its words, those that are negated, and which comes before which. */
export function featuresOf(vocabulary: Vocabulary, allWords: readonly string[]): string[] {
  const kept = withoutFillers(vocabulary, allWords);
  const features = new Set<string>();
  const concepts: string[] = [];
  let isNegated = false;
  for (const [index, word] of kept.entries()) {
    if (isPause(word) || vocabulary.isAt("conjunction", kept, index)) isNegated = false;
    if (isPause(word)) continue;
    const concept = vocabulary.conceptOf(word);
    features.add(word).add(`=${concept}`);
    if (word.length >= STEM_LETTERS) features.add(`${word.slice(0, STEM_LETTERS)}-`);
    if (isNegated) features.add(`not ${concept}`).add("negated");
    isNegated ||= vocabulary.isAt("negation", kept, index);
    concepts.push(concept);
  }
  for (const [index, concept] of concepts.entries()) {
    features.add(`${concepts[index - 1] ?? "^"} ${concept}`);
    for (const later of concepts.slice(index + 1, index + 1 + PAIRED_WORDS)) features.add(`${concept} … ${later}`);
  }
  features.add(`${concepts.at(-1)} $`);
  if (concepts.length <= 2) features.add(`only ${kept.join(" ")}`);
  if (allWords.includes("?")) features.add("?");
  if (vocabulary.has("hedge", vocabulary.without("harmless", kept))) features.add("hedged");
  return [...features];
}
