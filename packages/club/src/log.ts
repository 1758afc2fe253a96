import { z } from "zod";
import { ARENA_LOG } from "./arenas/model.js";
import { clubSettingsSchema } from "./clubs/settings.js";
import { EVENT_LOG } from "./events/model/log.js";
import { RECURRENCE_LOG } from "./recurring/model.js";
import { SERIES_LOG } from "./series/model.js";
import { readJson } from "./storage/json.js";
import type { Db, Schema } from "./storage/schema.js";

const none = z.object({});
const ofRating = z.object({ rating: z.number().nullable() });
const ofSide = z.object({ side: z.enum(["white", "black"]) });

/** Every action that the log knows, with the details that are stored beside it. They hold ids, never names. */
export const LOG = {
  ...EVENT_LOG,
  ...ARENA_LOG,
  ...SERIES_LOG,
  ...RECURRENCE_LOG,

  "club-configured": clubSettingsSchema.partial(),
  "club-page-set": z.object({ isOn: z.boolean(), shortNames: z.boolean() }),
  "daily-puzzle-set": z.object({ isOn: z.boolean() }),
  "list-imported": z.object({ entries: z.number() }),
  "bot-returned": z.object({ removedAt: z.number() }),

  "player-created": ofRating,
  "player-renamed": none,
  "labels-changed": none,
  "ids-set": none,
  "player-erased": none,
  "players-merged": z.object({ duplicateId: z.string() }),
  "start-rating-set": ofRating,
  "rating-adjusted": ofRating,
  "official-rating-set": none,
  "guest-set": z.object({ guest: z.boolean() }),
  "game-recorded": z.object({ white: z.string(), black: z.string(), score: z.number().nullable() }),
  "chesscom-linked": none,
  "chesscom-unlinked": none,
  "site-ratings-read": none,
  "account-linked": none,
  "account-unlinked": none,
  "lichess-linked": none,
  "lichess-unlinked": none,
  "record-claimed": none,
  "claim-confirmed": none,
  "claim-refused": none,

  "challenge-sent": z.object({ from: z.string(), to: z.string() }),
  "game-started": z.object({ kind: z.string(), white: z.string().nullable(), black: z.string().nullable() }),
  "game-placed": z.object({ roomId: z.string().nullable() }),
  "game-move": z.object({ move: z.string(), ply: z.number() }),
  "game-takeback": z.object({ ply: z.number() }),
  "game-offer": ofSide.extend({ offer: z.string() }),
  "game-offer-declined": z.object({ offer: z.string().optional() }),
  "game-claimed": ofSide,
  "game-resumed": none,
  "game-ended": z.object({ result: z.string().nullable(), ending: z.string() }),
};

export type LogAction = keyof typeof LOG;
export type LogDetails<Action extends LogAction> = z.infer<(typeof LOG)[Action]>;

export type LogRecord<Action extends LogAction> = {
  [Each in Action]: Pick<Schema["log"], "sequence" | "at"> & {
    readonly action: Each;
    readonly details: LogDetails<Each>;
    /** Null when a timer or a job made the change, and empty once the member is erased. */
    readonly accountId: string | null;
  };
}[Action];

/** The lines with these actions about one event, game, player or club, newest first. */
export async function readLog<Action extends LogAction>(
  { db, clubId }: { readonly db: Db; readonly clubId: string },
  subjectId: string,
  actions: readonly Action[],
  page?: { readonly limit: number; readonly offset?: number },
): Promise<LogRecord<Action>[]> {
  const lines = db
    .selectFrom("log")
    .select(["sequence", "at", "action", "details", "account_id as accountId"])
    .where((line) => line.and({ club_id: clubId, subject_id: subjectId }))
    .where("action", "in", actions)
    .orderBy("sequence", "desc");
  const rows = await (page ? lines.limit(page.limit).offset(page.offset ?? 0) : lines).execute();
  return rows.map(
    (row) => ({ ...row, details: readJson<object>(LOG[row.action as Action], row.details) }) as LogRecord<Action>,
  );
}
