import { z } from "zod";
import type { Scope, Services } from "../services.js";
import { readJson, writeJson } from "../storage/json.js";
import { change, type View } from "../transaction.js";

// One checkpoint of a long ledger is stored, so that a restart does not replay years of games. It can be thrown away.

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

export const storedAccountsSchema = z.object({ standard: z.array(accountSchema), blitz: z.array(accountSchema) });

export type Account = Readonly<z.infer<typeof accountSchema>>;

/** Each list has an account for every player with a game or an adjustment on it, by id. */
export type Accounts = Readonly<Record<keyof z.infer<typeof storedAccountsSchema>, ReadonlyMap<string, Account>>>;

/** The replay of a club's rating facts up to a place in their order. */
export interface Checkpoint {
  readonly sequence: number;
  readonly facts: number;
  readonly accounts: Accounts;
}

export interface StoredCheckpoint {
  readonly basis: string;
  /** It knows every correction up to this one. */
  readonly revision: number;
  readonly checkpoint: Checkpoint;
}

function byPlayer(accounts: readonly Account[]): Map<string, Account> {
  return new Map(accounts.map((account) => [account.state.id, account]));
}

export async function loadCheckpoint({ db, clubId }: View, basis: string): Promise<StoredCheckpoint | undefined> {
  const rows = db.selectFrom("rating_checkpoints").selectAll().where("club_id", "=", clubId);
  const row = await rows.where("basis", "=", basis).executeTakeFirst();
  if (!row) return undefined;
  const { standard, blitz } = readJson(storedAccountsSchema, row.accounts);
  const accounts = { standard: byPlayer(standard), blitz: byPlayer(blitz) };
  return { basis, revision: row.revision, checkpoint: { sequence: row.sequence, facts: row.facts, accounts } };
}

export async function storeCheckpoint(
  services: Services,
  { clubId }: Scope,
  { basis, revision, checkpoint: { sequence, facts, accounts } }: StoredCheckpoint,
): Promise<void> {
  const lists = { standard: [...accounts.standard.values()], blitz: [...accounts.blitz.values()] };
  const row = { club_id: clubId, basis, revision, sequence, facts, accounts: writeJson(storedAccountsSchema, lists) };
  await change(services, { clubId }, async ({ db }) => {
    await db.deleteFrom("rating_checkpoints").where("club_id", "=", clubId).execute();
    await db.insertInto("rating_checkpoints").values(row).execute();
  });
}
