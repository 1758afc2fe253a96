// The costliest things that one club can ask for, within the limits.
import { setTimeout as sleep } from "node:timers/promises";
import { writePgn } from "@rookery/notation";
import type { Guild, Member, Reply } from "@rookery/sandbox";
import { makeMove, unreviewed } from "../games/members.js";
import { middlegames } from "../games/set-up.js";

/** Something that one member does over and over. */
export interface Habit {
  readonly name: string;
  act(turn: number): Promise<unknown>;
}

export const LARGE_EVENTS = 3;
const REVIEWERS = 12;
/** Discord allows a server about 50 new threads in five minutes. */
const ENGINE_GAMES = 40;
/** A channel takes about one message a second, and each game's thread hangs on one. */
const BETWEEN_GAMES_MILLISECONDS = 1100;
const LONGEST_LIST = 9999;
const PATIENCE = { timeoutMs: 300_000 } as const;

function expecting(wanted: RegExp, reply: Reply): Reply {
  if (!wanted.test(reply.text)) throw new Error(`Expected ${wanted} in: ${reply.text}`);
  return reply;
}

function drafts(guild: Guild): Habit[] {
  return guild.channels.slice(0, LARGE_EVENTS).map((channel) => ({
    name: "Drafts",
    act: async () => expecting(/draft/i, await guild.member(0).in(channel).command("director pair", { draft: true })),
  }));
}

function reviews(guild: Guild): Habit[] {
  const games = middlegames().toSorted((one, other) => other.length - one.length);
  return games.slice(0, REVIEWERS).map((moves, index) => {
    const member = guild.addMember(`Reviewer ${index}`);
    const pgn = writePgn({ moves });
    return {
      name: "Reviews",
      act: async () => (await member.command("game review", { file: unreviewed(pgn) })).waitFor("accuracy", PATIENCE),
    };
  });
}

function engineGame(guild: Guild, index: number): Habit {
  const member = guild.addMember(`Opponent ${index}`);
  let threadId: string | undefined;
  return {
    name: "Engine moves",
    async act(turn: number): Promise<void> {
      if (turn === 0) await sleep(index * BETWEEN_GAMES_MILLISECONDS);
      threadId ??= /<#(\d+)>/.exec((await member.command("play", { level: 10, color: "white" })).text)?.[1];
      if (!threadId) throw new Error("A game got no thread.");
      if (!(await makeMove(member, guild.channel(threadId), { acknowledged: [], engineMoves: [] })))
        threadId = undefined;
    },
  };
}

/** The same people each time, with other ratings. */
function imports(director: Member): Habit {
  return {
    name: "Imports",
    async act(turn: number): Promise<void> {
      const rows = Array.from(
        { length: LONGEST_LIST },
        (_, index) => `Guest ${index},${1000 + ((index + turn) % 1500)}`,
      );
      const file = { name: "members.csv", data: ["Name,Rating", ...rows].join("\n") };
      const preview = await director.command("club import", { file });
      expecting(/^Saved/, await director.click(preview, "Save", PATIENCE));
    },
  };
}

function files(member: Member, command: string, values: Record<string, string | boolean>): Habit {
  return {
    name: "Exports and crosstables",
    async act(): Promise<void> {
      const reply = await member.command(command, values);
      if (reply.files.length === 0) throw new Error(`No file in: ${reply.text}`);
    },
  };
}

export function loudHabits(guild: Guild): Habit[] {
  const director = guild.member(0);
  return [
    ...drafts(guild),
    ...reviews(guild),
    ...Array.from({ length: ENGINE_GAMES }, (_, index) => engineGame(guild, index)),
    imports(director),
    ...["trf", "csv", "pgn"].map((format) => files(director, "event export", { format })),
    files(director, "event standings", { crosstable: true }),
  ];
}
