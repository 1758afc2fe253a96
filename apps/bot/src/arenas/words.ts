import { type Arena, type ArenaLine, type ArenaTable, controlOf, endOf, resultOf } from "@rookery/club/arenas";
import { clockLabel, markedName, type Say } from "@rookery/words";
import { bold, clip, dotted, duration, lines, plain, timestamp } from "../discord/text.js";

const MINUTE = 60_000;
const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];

export function termsText(say: Say, { settings }: Arena): string {
  const { minutes, rated } = settings;
  return say("arena.terms", {
    clock: clockLabel(say, controlOf(settings)),
    duration: duration(say, minutes * MINUTE),
    rated,
  });
}

/** When it starts or ends, or that it is over. */
export function timeText(say: Say, arena: Arena): string {
  const { state, settings, downtime } = arena;
  if (state === "running") {
    return lines(
      say("arena.ends", { relative: timestamp(endOf(arena), "R"), time: timestamp(endOf(arena), "t") }),
      downtime >= MINUTE && say("arena.madeUp", { duration: duration(say, downtime) }),
    );
  }
  if (state !== "open") return say("arena.state", { state });
  const { start, minimum } = settings;
  if (start === null) return say("arena.startsByHand");
  return lines(
    say("arena.starts", { time: timestamp(start, "F"), relative: timestamp(start, "R") }),
    minimum > 0 && say("arena.minimum", { count: minimum }),
  );
}

export function canceledText(say: Say, { name, canceledFor }: Arena): string {
  return say("arena.canceled", {
    name: bold(name),
    reason: canceledFor === "too-few" ? "tooFew" : (canceledFor ?? ""),
  });
}

export function countsText(say: Say, { arena, rows, games }: ArenaTable): string {
  const ended = games.filter((game) => (resultOf(game) ?? "void") !== "void");
  return dotted(
    say("arena.players", { count: rows.length }),
    arena.startedAt !== null && say("arena.games", { count: ended.length }),
  );
}

/** A player's name, told apart from a namesake's. Not escaped. */
export function labelOf(say: Say, { name, mark }: Pick<ArenaLine, "name" | "mark">): string {
  return markedName(say, clip(name, 32), mark);
}

export function rowText(say: Say, { state }: Arena, row: ArenaLine): string {
  const { mark, rating } = row;
  const name = plain(labelOf(say, row));
  if (state === "open") return dotted(name, rating !== null && !(mark && "rating" in mark) && String(rating));
  const medal = state === "finished" && row.points > 0 && MEDALS[row.rank - 1];
  const isOn = state === "running";
  return dotted(
    `${medal || `\`${row.rank}\``} ${name}`,
    `**${row.points}**${isOn && row.onStreak ? " 🔥" : ""}`,
    isOn && row.status !== "active" && say("arena.paused"),
  );
}
