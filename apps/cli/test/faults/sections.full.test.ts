import { expect, test } from "vitest";
import { MINUTE } from "../events.js";
import { direct } from "./driving.js";
import { openRecords, type Records } from "./records.js";
import { seeded, setStage, until } from "./stage.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 5);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);

/** The director's next step in an open of two rounds. Undefined once it is finished. */
async function nextStep(rows: Records["rows"]): Promise<[string, object] | undefined> {
  const live = await rows("select * from events where state != 'finished'");
  if (live.length === 0) return undefined;
  // A kill may have come between one section's pairing and the next's.
  const rounds = live.map(({ details }) => details.round);
  const [board] = await rows("select * from event_boards where white_result = 'pending' order by number");
  if (board && new Set(rounds).size === 1) return ["director result", { board: board.details.number, result: "1-0" }];
  return [Math.min(...rounds) < 2 ? "director pair" : "director finish", {}];
}

test(
  `an open in sections keeps its tables apart, and posts each prize list once, through ${KILLS} kills (seed ${SEED})`,
  async () => {
    const stage = await setStage();
    const fate = seeded(SEED);
    const { guild } = stage.sandbox;
    const ada = guild.member(0);
    const first = await stage.launch("start").ready();
    await ada.command("director create", { name: "Spring", rounds: 2 });
    await ada.command("sections set", { list: "Open; U1800; U1400" });
    const players = [..."abcdefghijkl"].map((letter, index) => `Kim M${letter}son,${2150 - 100 * index}`);
    const file = { name: "list.csv", data: ["Name,Rating", ...players].join("\n") };
    await ada.click(await ada.command("director import", { file }), "Save");
    const sections = ["Open", "U1800", "U1400"];
    for (const section of sections)
      await ada.command("director settings", { event: `Spring · ${section}`, setting: "prizes", value: "60, 30" });
    await first.end();

    const { rows, close } = openRecords(stage);
    for (let kills = 1; kills < KILLS; kills++) {
      await stage.pass(MINUTE);
      const bot = await stage.launch("start").ready();
      stage.atRequest(1 + fate.below(16), 5000, () => setTimeout(bot.end, fate.below(60)));
      await direct(stage, () => nextStep(rows), bot.ended);
    }
    await stage.launch("start").ready();
    for (let step = await nextStep(rows); step; step = await nextStep(rows))
      await ada.command(step[0], step[1] as never);
    // The final posts fill the channel's rate limit, so some wait their turn.
    const due = () => rows(`select 1 from outbox where run_at <= ${stage.now() + MINUTE}`);
    await until("the outbox drained", async () => (await due()).length === 0);
    const boards = await rows("select round, details from event_boards");
    const rated = await rows("select 1 from rating_facts where value is not null");
    await close();

    expect(
      boards
        .map(({ round, details }) => `${round}.${details.number}`)
        .sort()
        .join(" "),
    ).toBe("1.1 1.2 1.3 1.4 1.5 1.6 2.1 2.2 2.3 2.4 2.5 2.6");
    expect(rated).toHaveLength(12);
    const posts = guild.messages.filter((message) => !message.private && !message.deleted);
    const count = (words: string) => posts.filter(({ text }) => text.includes(words)).length;
    expect([...sections.map((section) => count(`${section} · Prizes`)), count("**Finished** after")]).toEqual([
      1, 1, 1, 1,
    ]);
  },
  120_000 + KILLS * 30_000,
);
