import type { NetworkSize } from "@rookery/core/internal";
import { Piscina } from "piscina";
import { type GamePlace, listGames } from "../data/games.js";
import { isHeldOut, type Outlook } from "../data/samples.js";
import { LabError } from "../error.js";
import { seededRandom, shuffle } from "../random.js";
import type { Learned, Lesson, Marks, Material } from "./stint.js";

/** So many that few of a batch's samples come from one game. Only these are in memory. */
const GAMES_PER_STINT = 6000;
const SIDELINES_PER_STINT = 150_000;

export interface Recipe extends NetworkSize, Outlook {
  readonly epochs: number;
  readonly rate: number;
  readonly decay: number;
  readonly sidelines?: number;
}

function total<Key extends string>(parts: readonly Record<Key, number>[], key: Key): number {
  return parts.reduce((sum, part) => sum + part[key], 0);
}

function average(learned: readonly Learned[]): Float32Array {
  const mean = new Float32Array(learned[0]?.state.length ?? 0);
  for (const { state } of learned) {
    for (let index = 0; index < mean.length; index++)
      mean[index] = (mean[index] ?? 0) + (state[index] ?? 0) / learned.length;
  }
  return mean;
}

/** Streams games through the threads. Each learns from its own for a stint, and then their nets are averaged (local SGD). */
export class Training {
  readonly #pool: Piscina;
  readonly #games: readonly GamePlace[];
  readonly #heldOut: readonly GamePlace[];
  #batches = 0;

  constructor(
    public state: Float32Array,
    sets: readonly string[],
    private readonly recipe: Recipe,
    private readonly threads: number,
  ) {
    const games = listGames(sets);
    this.#games = games.filter((_game, number) => !isHeldOut(number));
    this.#heldOut = games.filter((_game, number) => isHeldOut(number));
    if (this.#games.length === 0) throw new LabError("no-data", "There are too few games to train on.");
    this.#pool = new Piscina({
      filename: new URL("stint.js", import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
    });
  }

  /** One pass over the games. The rate falls to zero over the whole run. */
  async runEpoch(epoch: number): Promise<Pick<Marks, "samples" | "loss">> {
    const { epochs, rate, decay, sidelines } = this.recipe;
    const order = Uint32Array.from(this.#games.keys());
    shuffle(order, seededRandom(epoch));
    const stints = sidelines ? sidelines / SIDELINES_PER_STINT : order.length / GAMES_PER_STINT;
    const threads = Math.min(this.threads, Math.ceil(stints));
    const rounds = Math.ceil(stints / threads);
    const rateAt = (round: number): number => rate * (1 - (epoch + round / rounds) / epochs);
    const done: Pick<Marks, "samples" | "loss">[] = [];
    for (let round = 0; round < rounds; round++) {
      const lessons = Array.from({ length: threads }, (_, thread): Lesson => {
        const [stint, share] = [round * threads + thread, order.length / (rounds * threads)];
        const numbers = [...order.subarray(Math.floor(stint * share), Math.ceil((stint + 1) * share))];
        return {
          ...this.#material(numbers.flatMap((number) => this.#games[number] ?? [])),
          sidelines: sidelines && sidelines / (rounds * threads),
          seed: epoch * rounds * threads + stint,
          rates: [rateAt(round), rateAt(round + 1)],
          decay,
          batchesBefore: this.#batches,
        };
      });
      const learned: Learned[] = await Promise.all(lessons.map((lesson) => this.#pool.run(lesson, { name: "learn" })));
      this.state = average(learned);
      this.#batches += total(learned, "batches") / threads;
      done.push(...learned.map(({ samples, loss }) => ({ samples, loss })));
    }
    return { samples: total(done, "samples"), loss: total(done, "loss") };
  }

  /** On the games that are held out. */
  async examine(): Promise<Marks> {
    const stints = Math.ceil(this.#heldOut.length / GAMES_PER_STINT);
    const marks: Marks[] = await Promise.all(
      Array.from({ length: stints }, (_, stint) => {
        const games = this.#heldOut.slice(stint * GAMES_PER_STINT, (stint + 1) * GAMES_PER_STINT);
        return this.#pool.run(this.#material(games), { name: "examine" });
      }),
    );
    return {
      samples: total(marks, "samples"),
      loss: total(marks, "loss"),
      lossAgainstResults: total(marks, "lossAgainstResults"),
    };
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #material(games: readonly GamePlace[]): Material {
    const { width, traitWidth, lambda, swing } = this.recipe;
    return { size: { width, traitWidth }, state: this.state, games, outlook: { lambda, swing } };
  }
}
