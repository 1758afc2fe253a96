import type { Services } from "@rookery/club";
import type { DailyBackups } from "@rookery/club/backup";
import { outboxBacklog } from "@rookery/club/outbox";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { WorkerPool } from "./pool.js";

/** Discord allows an acknowledgement three seconds. */
const SECONDS: number[] = [0.05, 0.1, 0.3, 1, 2, 3, 10, 60];

export type Checks = Readonly<Record<string, boolean>>;

/** The figures of one process. No label names a club or a member. */
export class Metrics {
  readonly #registry: Registry = new Registry();
  readonly #registers: Registry[] = [this.#registry];
  readonly #readers: (() => Promise<void>)[] = [];
  readonly #acknowledged: Histogram = this.#histogram("acknowledgement", "From arrival to the first response");
  readonly #answered: Histogram = this.#histogram("answer", "From arrival to the end of an interaction", "outcome");
  readonly #served: Counter = new Counter({
    name: "rookery_engine_jobs_total",
    help: "Jobs taken from the engine queue and done",
    labelNames: ["priority"],
    registers: this.#registers,
  });
  readonly #healthy: Gauge = this.#gauge("healthy", "1 if this part of the health check passes", "check");
  #watchesProcess: boolean = false;

  answered(interaction: { outcome: string; acknowledgedSeconds: number | undefined; seconds: number }): void {
    if (interaction.acknowledgedSeconds !== undefined) this.#acknowledged.observe(interaction.acknowledgedSeconds);
    this.#answered.observe({ outcome: interaction.outcome }, interaction.seconds);
  }

  served(priority: string): void {
    this.#served.inc({ priority });
  }

  watchPool(pool: WorkerPool): void {
    const waiting = this.#gauge("tasks_waiting", "Tasks that are waiting for a thread", "priority");
    this.#readers.push(async () => {
      for (const [priority, count] of Object.entries(pool.waiting())) waiting.set({ priority }, count);
    });
  }

  watchOutbox(services: Services): void {
    const rows = this.#gauge("outbox_rows", "Posts and jobs of the whole database", "state");
    const wait = this.#gauge("outbox_wait_seconds", "How long the oldest due row has waited");
    const delay = this.#gauge("outbox_delay_seconds", "How long until Discord's limits let the last delayed row go");
    this.#readers.push(async () => {
      const { due, delayed, failing, givenUp, longestWait, longestDelay } = await outboxBacklog(services);
      for (const [state, count] of Object.entries({ due, delayed, failing, given_up: givenUp }))
        rows.set({ state }, count);
      wait.set(longestWait / 1000);
      delay.set(longestDelay / 1000);
    });
  }

  watchBackups(backups: DailyBackups): void {
    const newest = this.#gauge("backup_timestamp_seconds", "When the newest daily backup was taken, or 0");
    const failing = this.#gauge("backup_failing", "1 if the latest attempt at a daily backup failed");
    this.#readers.push(async () => {
      const { newestAt = 0, isFailing } = backups.status();
      newest.set(newestAt / 1000);
      failing.set(Number(isFailing));
    });
  }

  /** In Prometheus's text format. While the database is down, its figures stay as they were. */
  async text(checks: Checks): Promise<string> {
    // Watching the event loop and the collector costs a little, so it begins when somebody first asks.
    if (!this.#watchesProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchesProcess = true;
    for (const [check, passes] of Object.entries(checks)) this.#healthy.set({ check }, Number(passes));
    await Promise.allSettled(this.#readers.map((read) => read()));
    return this.#registry.metrics();
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `rookery_${name}`, help, labelNames, registers: this.#registers });
  }

  #histogram(name: string, help: string, ...labelNames: string[]): Histogram {
    const registers = this.#registers;
    return new Histogram({ name: `rookery_${name}_seconds`, help, labelNames, buckets: SECONDS, registers });
  }
}
