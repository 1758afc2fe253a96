import { z } from "zod";
import type { Scope, Services } from "../services.js";
import { readJson, writeJson } from "../storage/json.js";
import { change, type View } from "../transaction.js";
import type { RatingList } from "./model.js";

// A long ledger's checkpoint is stored, so that a restart does not replay years of games. It can be thrown away.

const accountSchema = z.object({
  state: z.object({
    id: z.string(),
    rating: z.number(),
    deviation: z.number(),
    volatility: z.number(),
    games: z.number(),
    peak: z.number(),
    lastPlayed: z.number().nullable(),
    provisional: z.boolean(),
  }),
  /** How many are in `history`. */
  steps: z.number(),
  /** For `stepsOf` and `stepFrom`. */
  history: z.string(),
});

/** A history only grows, so its length says what it was. */
const pastAccountsSchema = z.array(accountSchema.omit({ history: true }).extend({ length: z.number() }));

const markSchema = z.object({
  sequence: z.number(),
  facts: z.number(),
  standard: pastAccountsSchema,
  blitz: pastAccountsSchema,
});

export const storedAccountsSchema = z.object({
  standard: z.array(accountSchema),
  blitz: z.array(accountSchema),
  marks: z.array(markSchema),
});

/** What it takes to wind a checkpoint back to an earlier place, from which a correction is replayed. */
export type Mark = Readonly<z.infer<typeof markSchema>>;

export type Account = Readonly<z.infer<typeof accountSchema>>;

/** Each list has an account for every player with a game or an adjustment on it, by id. */
export type Accounts = Readonly<Record<RatingList, ReadonlyMap<string, Account>>>;

/** The replay of a club's rating facts up to a place in their order. */
export interface Checkpoint {
  readonly sequence: number;
  readonly facts: number;
  readonly accounts: Accounts;
  /** Oldest first. */
  readonly marks: readonly Mark[];
}

export const BEGINNING: Checkpoint = {
  sequence: 0,
  facts: 0,
  accounts: { standard: new Map(), blitz: new Map() },
  marks: [],
};

/** In facts. The latest marks are this far apart, and older ones further. */
export const CLOSEST_MARKS = 200;

export interface StoredCheckpoint {
  /** A ledger under other settings, or of an earlier club in the same server, cannot be carried on. */
  readonly basis: string;
  /** It knows every fact and correction up to this one. */
  readonly revision: number;
  readonly checkpoint: Checkpoint;
}

function byPlayer(accounts: readonly Account[]): Map<string, Account> {
  return new Map(accounts.map((account) => [account.state.id, account]));
}

/** The latest state that is known from before this place in the order. */
export function rewind(present: Checkpoint, before: number): Checkpoint {
  if (present.sequence < before) return present;
  const marks = present.marks.filter(({ sequence }) => sequence < before);
  const mark = marks.at(-1);
  if (!mark) return BEGINNING;
  const cutBack = (list: RatingList): Map<string, Account> =>
    byPlayer(
      mark[list].map(({ state, steps, length }) => {
        return { state, steps, history: present.accounts[list].get(state.id)?.history.slice(0, length) ?? "" };
      }),
    );
  const accounts = { standard: cutBack("standard"), blitz: cutBack("blitz") };
  return { sequence: mark.sequence, facts: mark.facts, accounts, marks };
}

/**
 * The marks of the checkpoint that follows this one. A mark is dropped once the gap that it leaves is no longer than
 * its age, so ten years keep about a dozen, and a correction replays about twice the games since its own, at most.
 */
export function marksAfter({ sequence, facts, accounts, marks }: Checkpoint): readonly Mark[] {
  if (facts - (marks.at(-1)?.facts ?? 0) < CLOSEST_MARKS) return marks;
  const kept: Mark[] = [];
  for (const [index, mark] of marks.entries()) {
    const [previous, next] = [kept.at(-1)?.facts ?? 0, marks[index + 1]?.facts ?? facts];
    if (next - previous > facts - next) kept.push(mark);
  }
  const past = (list: RatingList): Mark["standard"] =>
    [...accounts[list].values()].map(({ state, steps, history }) => ({ state, steps, length: history.length }));
  return [...kept, { sequence, facts, standard: past("standard"), blitz: past("blitz") }];
}

export async function loadCheckpoint({ db, clubId }: View, basis: string): Promise<StoredCheckpoint | undefined> {
  const rows = db.selectFrom("rating_checkpoints").selectAll().where("club_id", "=", clubId);
  const row = await rows.where("basis", "=", basis).executeTakeFirst();
  if (!row) return undefined;
  const { standard, blitz, marks } = readJson(storedAccountsSchema, row.accounts);
  const accounts = { standard: byPlayer(standard), blitz: byPlayer(blitz) };
  return { basis, revision: row.revision, checkpoint: { sequence: row.sequence, facts: row.facts, accounts, marks } };
}

export async function storeCheckpoint(
  services: Services,
  { clubId }: Scope,
  { basis, revision, checkpoint: { sequence, facts, accounts, marks } }: StoredCheckpoint,
): Promise<void> {
  const lists = { standard: [...accounts.standard.values()], blitz: [...accounts.blitz.values()], marks: [...marks] };
  const row = { club_id: clubId, basis, revision, sequence, facts, accounts: writeJson(storedAccountsSchema, lists) };
  await change(services, { clubId }, async ({ db }) => {
    await db.deleteFrom("rating_checkpoints").where("club_id", "=", clubId).execute();
    await db.insertInto("rating_checkpoints").values(row).execute();
  });
}
