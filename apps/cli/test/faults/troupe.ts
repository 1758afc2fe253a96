import { setTimeout as sleep } from "node:timers/promises";
import { type Fault, type Guild, SandboxError } from "@rookery/sandbox";
import { SWISS_ROLES } from "./event-roles.js";
import { type Deed, GAME_ROLES, type Role } from "./members.js";
import { openRecords, type Records } from "./records.js";
import { type Random, type Stage, until } from "./stage.js";

const POSTS = /^(POST|PATCH|DELETE) \/channels\//;
const ANSWERS = /^\w+ \/(interactions|webhooks)\//;

/** Waits a little, since a post comes later than the change that it tells of. */
async function findButton(guild: Guild, pattern: RegExp) {
  for (let looks = 0; looks < 5; looks++) {
    for (const message of guild.messages.toReversed()) {
      const found = message.buttons.find(({ custom_id, label }) => pattern.test(`${custom_id} ${label}`));
      if (found && !found.disabled) return { message, id: found.custom_id! };
    }
    await sleep(200);
  }
  return undefined;
}

/** The members of every server, who go on playing whatever happens to the bot, and remember what it told them. */
export class Troupe {
  /** A query for each thing that was answered as done. */
  readonly proofs: string[] = [];
  readonly counts = { asked: 0, done: 0, tapped: 0, unanswered: 0, repeated: 0, faults: 0 };
  #numbers = 0;
  #finishing = false;

  constructor(
    private readonly stage: Stage,
    private readonly random: Random,
    private readonly moreRoles: readonly Role[] = [],
  ) {}

  /** Plays, in bad weather, until `over` resolves. What is under way then is left to itself. */
  async playUntil(over: Promise<unknown>) {
    const records = openRecords(this.stage);
    const faults = this.#weather();
    let playing = true;
    const loops = this.#everyRole(async (guild, role) => {
      while (playing) {
        // The database may be down too.
        const deed = await role(this.#scene(guild, records)).catch(() => undefined);
        await (deed && playing ? this.#perform(guild, deed) : sleep(100));
      }
    });
    await Promise.race([over, loops]);
    playing = false;
    await records.close();
    for (const fault of faults) {
      this.counts.faults += fault.hits;
      fault.cancel();
    }
  }

  /** Plays out what has been begun. Nobody helps a timer along, so this ends only if they all still run. */
  async finish() {
    this.#finishing = true;
    const records = openRecords(this.stage);
    const any = async (sql: string) => (await records.rows(sql)).length > 0;
    const pending = () => `select * from outbox where due_at <= ${this.stage.now()} and run_at <= ${this.stage.now()}`;
    try {
      for (let turns = 0; turns < 40; turns++) {
        const before = this.counts.asked;
        await this.#everyRole(async (guild, role) => {
          for (let deeds = 0; deeds < 50; deeds++) {
            const deed = await role(this.#scene(guild, records));
            if (!deed) return;
            await this.#perform(guild, deed);
          }
        });
        await until("the outbox drained", async () => !(await any(pending())));
        if (this.counts.asked > before) continue;
        const isOpen = await any(
          "select 1 from events where state <> 'finished' union select 1 from games where state in ('offered', 'live') union select 1 from outbox where run_at is not null",
        );
        if (!isOpen) return;
        await this.stage.pass(3 * 60_000);
      }
      const stuck = ["events where state <> 'finished'", "games where state = 'live'", "outbox"].map((rows) =>
        records.rows(`select * from ${rows}`),
      );
      throw new Error(`Something never ended: ${JSON.stringify(await Promise.all(stuck))}`);
    } finally {
      await records.close();
    }
  }

  #everyRole(play: (guild: Guild, role: Role) => Promise<void>) {
    const roles = [...SWISS_ROLES, ...GAME_ROLES, ...this.moreRoles];
    return Promise.all(this.stage.sandbox.guilds.flatMap((guild) => roles.map((role) => play(guild, role))));
  }

  #scene(guild: Guild, { rows }: Records) {
    const { random, stage } = this;
    return { guild, rows, random, stage, fresh: () => (this.#finishing ? undefined : ++this.#numbers) };
  }

  async #perform(guild: Guild, { by, command, values, button, followUp, done, proof }: Deed) {
    const twice = this.random.below(5) === 0;
    this.counts.asked++;
    this.counts.repeated += Number(twice);
    try {
      const options = { twice, timeoutMs: 15_000 };
      const shown = button && this.random.below(3) > 0 && (await findButton(guild, button));
      const reply = await (shown ? by.click(shown.message, shown.id, options) : by.command(command, values, options));
      const text = (await followUp?.(reply)) ?? reply.text;
      if (!done.test(text)) return await sleep(100);
      this.counts.done++;
      if (shown) this.counts.tapped++;
      if (proof) this.proofs.push(proof(reply));
    } catch (error) {
      if (!(error instanceof SandboxError && ["no-response", "timeout"].includes(error.code))) throw error;
      this.counts.unanswered++;
    }
  }

  /** discord.js tries a request four times, so only four failures in a row reach the bot. */
  #weather(): Fault[] {
    const { random } = this;
    const { sandbox } = this.stage;
    if (random.below(10) === 0) this.stage.atRequest(1 + random.below(20), 1000, () => sandbox.dropGateway());
    return Array.from({ length: random.below(4) }, () => {
      const status = random.of([429, 500, 502, "reset"] as const);
      const match = random.of([POSTS, POSTS, ANSWERS]);
      return sandbox.fail({
        status,
        match,
        times: random.of([1, 4, 12]),
        afterEffect: status !== 429 && random.below(2) === 0,
      });
    });
  }
}
