import { expect, test } from "vitest";
import { DAY, MINUTE } from "../events.js";
import { direct } from "./driving.js";
import { openRecords, type Records } from "./records.js";
import { seeded, setStage, until } from "./stage.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 6);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);

/** The director's next step in the latest event, in which Ann beats Bob. Undefined while there is none to play. */
async function nextStep(rows: Records["rows"]): Promise<[string, object] | undefined> {
  const [event] = await rows("select * from events where state in ('open', 'running') order by sequence limit 1");
  if (!event) return undefined;
  const entries = await rows(`select e.id, name from event_entries e join players p on p.id = player_id
    where event_id = '${event.id}'`);
  const name = ["Ann", "Bob"].find((each) => !entries.some((entry) => entry.name === each));
  if (name) return ["director add", { event: event.id, name }];
  const [board] = await rows(`select * from event_boards where event_id = '${event.id}'`);
  if (!board) return ["director pair", { event: event.id }];
  if (board.white_result !== "pending") return ["director finish", { event: event.id }];
  const result = entries.find(({ id }) => id === board.white_id).name === "Ann" ? "1-0" : "0-1";
  return ["director result", { event: event.id, board: 1, result }];
}

test(
  `a recurring event is opened and announced once for a day through ${KILLS} kills, and its series is whole (seed ${SEED})`,
  async () => {
    const stage = await setStage();
    const fate = seeded(SEED);
    const { guild } = stage.sandbox;
    const first = await stage.launch("start").ready();
    await guild.member(0).command("series create", { name: "Prix" });
    const role = guild.addRole("Regulars", { mentionable: true });
    const night = { name: "Night", when: "Friday 20:00", zone: "Oslo", rounds: 1, series: "Prix", role, minimum: 2 };
    await guild.member(0).command("recurring create", night);
    await first.end();

    const { rows, close } = openRecords(stage);
    for (let kills = 1; kills < KILLS; kills++) {
      // The long ones cross changes of the clocks.
      await stage.pass(fate.of([0, 3 * MINUTE, DAY, 8 * DAY, 100 * DAY]));
      const bot = await stage.launch("start").ready();
      stage.atRequest(1 + fate.below(50), 5000, () => setTimeout(bot.end, fate.below(20)));
      await direct(stage, () => nextStep(rows), bot.ended);
    }
    await stage.launch("start").ready();
    // A post that waits for a rate limit is due a few seconds from now.
    const due = () => rows(`select 1 from outbox where run_at <= ${stage.now() + MINUTE}`);
    await until("the outbox drained", async () => (await due()).length === 0);
    const events = await rows("select * from events order by sequence");
    const timers = await rows("select kind from outbox where kind = 'recurrence-due'");
    await close();

    expect(events.map(({ name }) => name)).toEqual(events.map((_, index) => `Night #${index + 1}`));
    const starts = events.map(({ details }) => details.settings.start);
    const wall = { timeZone: "Europe/Oslo", weekday: "long", hour: "numeric", minute: "numeric" } as const;
    for (const [index, start] of starts.entries()) {
      expect(new Date(start).toLocaleString("en-GB", wall)).toMatch(/^Friday,? 20:00$/);
      expect(start).toBeGreaterThan(starts[index - 1] ?? 0);
    }
    expect([events.at(-1).state, timers.length]).toEqual([expect.stringMatching(/open|running/), 1]);

    const messages = guild.messages.filter(({ deleted }) => !deleted);
    for (const { name, state } of events) {
      const shown = name.replace("#", "\\#");
      expect(
        messages.filter(({ embeds }) => embeds[0]?.title === shown),
        name,
      ).toHaveLength(1);
      // An event that has begun or was called off before its announcement could be posted gets none.
      const calls = messages.filter(({ text }) => text.includes(`Sign-up for **${shown}**`)).length;
      expect(state === "open" ? [1] : [0, 1], name).toContain(calls);
    }
    const played = events.filter(({ state }) => state === "finished").length;
    const tables = messages.filter(({ text }) => text.includes("Prix · After"));
    expect(tables.map(({ text }) => /Ann · \*\*(\d+)\*\*/.exec(text)?.[1])).toEqual([String(played)]);
    console.log(JSON.stringify({ kills: KILLS, seed: SEED, events: events.length, played }));
  },
  120_000 + KILLS * 30_000,
);
