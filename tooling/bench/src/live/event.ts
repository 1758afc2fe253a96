import { setTimeout as sleep } from "node:timers/promises";
import type { Guild, Reply } from "@rookery/sandbox";

const PATIENCE = { timeoutMs: 120_000 } as const;
const QUESTIONS: readonly string[] = ["event result", "event standings", "event result", "leaderboard"];
const QUESTION_GAP_MILLISECONDS = 200;

function linkIn({ buttons, text }: Reply): string {
  const url = buttons.find((button) => button.url)?.url;
  if (!url) throw new Error(`There is no link in: ${text}`);
  return url;
}

/** A live Swiss of all members but the first, who directs it. Gives its page's address, and each player's. */
export async function createEvent(guild: Guild, rounds: number): Promise<{ page: string; links: string[] }> {
  const [director, players] = [guild.member(0), guild.members.slice(1)];
  await director.command("director create", { name: "Benchmark Blitz", venue: "live", clock: "3+2", rounds });
  await director.command("director settings", { setting: "automatic", value: "off" });
  for (const [index, member] of players.entries())
    await director.command("director add", { name: member.name, member, rating: 2400 - ((index * 37) % 1500) });
  const post = await guild
    .channel()
    .waitFor((message) => !message.private && message.labels.includes("Play"), PATIENCE);
  const links: string[] = [];
  for (const member of players) links.push(linkIn(await member.click(post, "Play")));
  return { page: linkIn(await director.command("event page")), links };
}

/** Pairs the next round, once the last one's results have entered themselves. */
export async function pairRound(guild: Guild): Promise<void> {
  for (const giveUpAt = performance.now() + PATIENCE.timeoutMs; ; await sleep(1000)) {
    const { text } = await guild.member(0).command("director pair", {}, PATIENCE);
    if (/is paired/.test(text)) return;
    if (performance.now() > giveUpAt) throw new Error(`The round was not paired: ${text}`);
  }
}

/** Has players ask the bot five things a second until `over`, and gives the times of its acknowledgments. */
export async function askMeanwhile(guild: Guild, over: Promise<unknown>, failures: string[]): Promise<number[]> {
  const acknowledged: number[] = [];
  const asked: Promise<unknown>[] = [];
  const asker = setInterval(() => {
    const member = guild.member(1 + (asked.length % (guild.members.length - 1)));
    asked.push(
      member.command(QUESTIONS[asked.length % QUESTIONS.length] ?? "").then(
        ({ acknowledgedMs }) => acknowledged.push(acknowledgedMs),
        (error: Error) => failures.push(error.message),
      ),
    );
  }, QUESTION_GAP_MILLISECONDS);
  await over.finally(() => clearInterval(asker));
  await Promise.all(asked);
  return acknowledged;
}
