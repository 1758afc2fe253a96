import { withoutFillers } from "./tokens.js";
import { isPause, type Vocabulary } from "./vocabulary.js";

/** How many of the following words each word is paired with. */
const PAIRED_WORDS = 4;

/** The stretches of a sentence over which a negation or a verb reaches. */
function stretchesOf(vocabulary: Vocabulary, words: readonly string[]): string[][] {
  const stretches: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    if (isPause(word) || vocabulary.isAt("conjunction", words, index)) stretches.push([]);
    if (!isPause(word)) stretches.at(-1)?.push(word);
  }
  return stretches;
}

/** A negation stands before its verb in some languages and after it in others, so both sides are marked. */
function negatedIn(vocabulary: Vocabulary, stretch: readonly string[]): string[] {
  const at = vocabulary.find("negation", stretch);
  if (at < 0) return [];
  const concepts = stretch.map((word) => vocabulary.conceptOf(word));
  const before = concepts.slice(0, at).map((concept) => `${concept} … ¬`);
  return ["¬", ...before, ...concepts.slice(at + 1).map((concept) => `¬ ${concept}`)];
}

/** What the classifier sees of a sentence: its words, those that are negated, and which comes before which. */
export function featuresOf(vocabulary: Vocabulary, allWords: readonly string[]): string[] {
  const { stemLetters, putsVerbLast } = vocabulary.grammar;
  const kept = withoutFillers(vocabulary, allWords);
  const features = new Set<string>();
  const concepts: string[] = [];
  for (const stretch of stretchesOf(vocabulary, kept)) {
    const last = vocabulary.conceptOf(stretch.at(-1) ?? "");
    for (const word of stretch) {
      const concept = vocabulary.conceptOf(word);
      features.add(word).add(`=${concept}`);
      if (word.length >= stemLetters) features.add(`${word.slice(0, stemLetters)}-`);
      // However far off, the verb or its particle belongs to every word before it.
      if (putsVerbLast && concept !== last) features.add(`${concept} … ${last}`);
      concepts.push(concept);
    }
    for (const feature of negatedIn(vocabulary, stretch)) features.add(feature);
  }
  for (const [index, concept] of concepts.entries()) {
    features.add(`${concepts[index - 1] ?? "^"} ${concept}`);
    for (const later of concepts.slice(index + 1, index + 1 + PAIRED_WORDS)) features.add(`${concept} … ${later}`);
  }
  features.add(`${concepts.at(-1)} $`);
  if (concepts.length <= 2) features.add(`^ ${kept.join(" ")} $`);
  if (allWords.includes("?")) features.add("?");
  if (vocabulary.has("hedge", vocabulary.without("harmless", kept))) features.add("~");
  return [...features];
}
