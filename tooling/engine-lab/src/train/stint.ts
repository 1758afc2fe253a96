import { bootPrivate, type Instance, type NetworkSize } from "@rookery/core/internal";
import { type GamePlace, readGameAt } from "../data/games.js";
import { type Outlook, visitSamples } from "../data/samples.js";
import { visitSidelines } from "../data/sidelines.js";
import { type Random, seededRandom } from "../random.js";
import { Trainer } from "./trainer.js";

// What a thread of the trainer does: it replays some games into samples, and learns from them or is tested on them.

const BATCH = 8192;
const WARM_UP_BATCHES = 100;

export interface Material {
  readonly size: NetworkSize;
  readonly state: Float32Array;
  readonly games: readonly GamePlace[];
  readonly outlook: Outlook;
}

export interface Lesson extends Material {
  /** If set, about this many positions near the games are learned instead, labelled by the classical evaluation. */
  readonly sidelines: number | undefined;
  readonly seed: number;
  /** The learning rate at the stint's start and end. */
  readonly rates: readonly [number, number];
  readonly decay: number;
  readonly batchesBefore: number;
}

/** Sums of squared errors. */
export interface Marks {
  readonly samples: number;
  readonly loss: number;
  readonly lossAgainstResults: number;
}

export interface Learned extends Pick<Marks, "samples" | "loss"> {
  readonly state: Float32Array;
  readonly batches: number;
}

const instance: Instance = bootPrivate(0);
let ownTrainer: Trainer | undefined;

function trainerFor({ size, state }: Material): Trainer {
  ownTrainer ??= new Trainer(size);
  ownTrainer.setState(state);
  ownTrainer.forgetSamples();
  return ownTrainer;
}

function addGames(trainer: Trainer, { games, outlook }: Material): void {
  for (const place of games) {
    visitSamples(instance, readGameAt(place), outlook, (turn, target, result) =>
      trainer.addSample(instance, turn ? 1 - target : target, turn ? 1 - result : result),
    );
  }
}

function addSidelines(trainer: Trainer, games: readonly GamePlace[], count: number, random: Random): void {
  for (let before = -1; trainer.sampleCount > before; ) {
    before = trainer.sampleCount;
    for (const place of games) {
      visitSidelines(instance, readGameAt(place), random, (_turn, target) => trainer.addSample(instance, target, 0));
      if (trainer.sampleCount >= count) return;
    }
  }
}

export function learn(lesson: Lesson): Learned {
  const { rates, decay, batchesBefore } = lesson;
  const trainer = trainerFor(lesson);
  const random = seededRandom(lesson.seed);
  if (lesson.sidelines) addSidelines(trainer, lesson.games, lesson.sidelines, random);
  else addGames(trainer, lesson);
  trainer.shuffleSamples(random);

  const samples = trainer.sampleCount;
  const batches = Math.ceil(samples / BATCH);
  const boundary = (batch: number): number => Math.floor((samples * batch) / batches);
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    const warmth = Math.min((batchesBefore + batch + 1) / WARM_UP_BATCHES, 1);
    const rate = warmth * (rates[0] + ((rates[1] - rates[0]) * batch) / batches);
    loss += trainer.wasm.trainBatch(boundary(batch), boundary(batch + 1), rate, decay);
  }
  return { state: trainer.state.slice(), samples, loss, batches };
}

export function examine(material: Material): Marks {
  const trainer = trainerFor(material);
  addGames(trainer, material);
  const { sampleCount: samples, wasm } = trainer;
  return { samples, loss: wasm.sumLoss(0, samples, false), lossAgainstResults: wasm.sumLoss(0, samples, true) };
}
