import { type Shards, shardKey } from "../../outbox/shards.js";
import { lastReachableAt } from "../../outbox/uptime.js";
import type { Db } from "../../storage/schema.js";
import type { View } from "../../transaction.js";
import { TURN_TIMER } from "./timers.js";

// A pulse says that a process could take moves. The spans of `outbox/uptime.ts` do not: they are stored seldom, and end
// when Discord is out of reach, while real-time games go on. A pulse is a row among them that belongs to no shard.
const NO_SHARD = -1;

function pulseId(shard: number, count: number): string {
  return `pulse ${shard}/${count}`;
}

/** Writes nothing unless a clock runs. */
export async function storePulse(db: Db, { count, ids }: Shards, now: number): Promise<void> {
  const timer = await db
    .selectFrom("outbox")
    .select("id")
    .where("lane", "=", TURN_TIMER.lane)
    .limit(1)
    .executeTakeFirst();
  if (!timer) return;
  const pulse = { shard: NO_SHARD, shard_count: count, started_at: now, ended_at: now };
  await db
    .insertInto("uptime")
    .values(ids.map((shard) => ({ ...pulse, id: pulseId(shard, count) })))
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ ended_at: now }))
    .execute();
}

/** The last time at which the club's process is known to have run; 0 if none is. */
export async function lastAliveAt(view: View, { count }: Shards): Promise<number> {
  const id = pulseId(shardKey(view.clubId) % count, count);
  const pulse = await view.db.selectFrom("uptime").select("ended_at").where("id", "=", id).executeTakeFirst();
  return Math.max(pulse?.ended_at ?? 0, await lastReachableAt(view, 0));
}
