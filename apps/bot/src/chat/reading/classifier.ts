import type { ChatLanguage, Intent } from "@rookery/words/chat";
import { passesOver } from "./examples.js";
import { featuresOf } from "./features.js";
import { tokenize, wordsOf } from "./tokens.js";
import { Vocabulary } from "./vocabulary.js";

/** A multinomial logistic regression, as data that can pass between threads. */
export interface Model {
  readonly intents: readonly Intent[];
  /** Each feature's row of `weights`, which has a column for each intent. */
  readonly rows: ReadonlyMap<string, number>;
  readonly weights: Float32Array;
  /** By row: how much the feature counts, from 0 to 1. */
  readonly strengths: Float32Array;
}

export interface Guess {
  readonly intent: Intent;
  /** From 0 to 1. */
  readonly chance: number;
}

const PASSES = 12;
const FIRST_STEP = 7;
/** Most intents are far off for a sentence, and leaving their weights alone makes training several times faster. */
const LEAST_ERROR = 0.008;
/** In training, one feature in so many is hidden, so that no intent rests on a single one. */
const HIDDEN_ONE_IN = 5;

/** A feature that one example in e to this power has, or fewer, counts in full. */
const FULL_RARITY = 7;

/** Pairs of words count for less than single ones, and so does what is common: "I want to" says little. */
function strengthOf(feature: string, share: number): number {
  const ofKind = feature.includes("…") ? 0.5 : feature.includes(" ") ? 0.7 : 1;
  return ofKind * Math.min(1, -Math.log(share) / FULL_RARITY);
}

/** The length of a sentence's vector. It is divided by this, since a long sentence is no surer than a short one. */
function lengthOf({ strengths }: Model, rows: readonly number[]): number {
  return Math.sqrt(rows.reduce((sum, row) => sum + (strengths[row] ?? 0) ** 2, 0)) || 1;
}

function chancesOf({ intents, weights, strengths }: Model, rows: readonly number[], length: number): Float64Array {
  const columns = intents.length;
  const scores = new Float64Array(columns);
  for (const row of rows) {
    const value = (strengths[row] ?? 0) / length;
    for (let column = 0; column < columns; column++)
      scores[column] = (scores[column] ?? 0) + value * (weights[row * columns + column] ?? 0);
  }
  // Plain loops, since training spends its time here.
  let total = 0;
  for (let column = 0; column < columns; column++) {
    const odds = Math.exp(scores[column] ?? 0);
    scores[column] = odds;
    total += odds;
  }
  for (let column = 0; column < columns; column++) scores[column] = (scores[column] ?? 0) / total;
  return scores;
}

/** One step of stochastic gradient descent. */
function learn(model: Model, rows: readonly number[], right: number, step: number): void {
  const { intents, weights, strengths } = model;
  const length = lengthOf(model, rows);
  const chances = chancesOf(model, rows, length);
  for (let column = 0; column < chances.length; column++) {
    const error = Number(column === right) - (chances[column] ?? 0);
    if (Math.abs(error) < LEAST_ERROR) continue;
    for (const row of rows) {
      const at = row * intents.length + column;
      weights[at] = (weights[at] ?? 0) + (step * error * (strengths[row] ?? 0)) / length;
    }
  }
}

/** The same phrases give the same model. */
export function train(language: ChatLanguage): Model {
  const vocabulary = new Vocabulary(language);
  const intents = Object.keys(language.phrases) as Intent[];
  const rows = new Map<string, number>();
  function rowOf(feature: string): number {
    const row = rows.get(feature) ?? rows.size;
    if (row === rows.size) rows.set(feature, row);
    return row;
  }
  const rowsByText = new Map<string, number[]>();
  const examples = [...passesOver(language, PASSES)].flat().map(({ intent, text }) => {
    const all = rowsByText.get(text) ?? featuresOf(vocabulary, wordsOf(tokenize(vocabulary, text))).map(rowOf);
    rowsByText.set(text, all);
    return { right: intents.indexOf(intent), all };
  });
  const counts = new Uint32Array(rows.size);
  for (const { all } of examples) for (const row of all) counts[row] = (counts[row] ?? 0) + 1;

  const strengths = Float32Array.from(rows, ([feature, row]) =>
    strengthOf(feature, (counts[row] ?? 1) / examples.length),
  );
  const model = { intents, rows, strengths, weights: new Float32Array(rows.size * intents.length) };
  for (const [index, { right, all }] of examples.entries()) {
    const shown = all.filter((row) => (row + index) % HIDDEN_ONE_IN !== 0);
    learn(model, shown, right, FIRST_STEP * (1 - index / examples.length));
  }
  return model;
}

/** Every intent, with the chance that it is meant. */
export function classify(model: Model, features: readonly string[]): Guess[] {
  const seen = features.flatMap((feature) => model.rows.get(feature) ?? []);
  const chances = chancesOf(model, seen, lengthOf(model, seen));
  return model.intents.map((intent, column) => ({ intent, chance: chances[column] ?? 0 }));
}
