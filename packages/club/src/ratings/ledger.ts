import type { PlayerRating, RatingEvent, StartingRating } from "@rookery/rating";
import { LRUCache } from "lru-cache";
import type { ClubSettings } from "../clubs/settings.js";
import type { ClubPlayer } from "../members/model.js";
import { playersById } from "../members/players.js";
import type { Scope, Services } from "../services.js";
import type { Store } from "../storage/store.js";
import { read, type View } from "../transaction.js";
import { compute } from "../work/compute.js";
import {
  type Account,
  type Accounts,
  BEGINNING,
  CLOSEST_MARKS,
  loadCheckpoint,
  marksAfter,
  rewind,
  type StoredCheckpoint,
  storeCheckpoint,
} from "./checkpoints.js";
import { type Step, stepsOf, toHistory } from "./history.js";
import { RATING_LISTS, type RatingList } from "./model.js";
import type { RatingTables } from "./tables.js";

type Fact = Omit<RatingTables["rating_facts"], "club_id">;

interface Ledger extends StoredCheckpoint {
  /** How many facts were replayed since it was stored. */
  readonly unstored: number;
}

const FACTS_BETWEEN_STORING = 500;
/** Raise it when the same facts come to give other ratings, so that stored checkpoints are dropped. */
const RULES_VERSION = 2;

/** A rating that a director vouches for counts as this many games: K is 20, and it is not provisional. */
const ESTABLISHED_GAMES = 30;

/** Some 400 clubs of 32 in their first season. One that has dropped out replays its history once. */
const MOST_CACHED_BYTES = 16_000_000;
/** Roughly. In a young club the accounts outweigh the steps. */
const STEP_BYTES = 125;
const ACCOUNT_BYTES = 700;
const MARK_BYTES = 200;

const caches: WeakMap<Store, LRUCache<string, Ledger>> = new WeakMap();

/** A club too large for the cache is counted as half of it, since it is the one that most needs to be kept. */
function bytesOf({ checkpoint: { facts, accounts, marks } }: Ledger): number {
  const players = 1 + accounts.standard.size + accounts.blitz.size;
  const bytes = 2 * facts * STEP_BYTES + players * (ACCOUNT_BYTES + marks.length * MARK_BYTES);
  return Math.min(bytes, MOST_CACHED_BYTES / 2);
}

function cacheOf(store: Store): LRUCache<string, Ledger> {
  const cache = caches.get(store) ?? new LRUCache({ maxSize: MOST_CACHED_BYTES, sizeCalculation: bytesOf });
  caches.set(store, cache);
  return cache;
}

export function isEstablished({ startRating, estimated }: ClubPlayer): boolean {
  return startRating !== null && !estimated;
}

function factsAfter({ db, clubId }: View, revision: number): Promise<Fact[]> {
  return db
    .selectFrom("rating_facts")
    .select(["source", "sequence", "revision", "at", "list", "player_id", "opponent_id", "value"])
    .where("club_id", "=", clubId)
    .where("revision", ">", revision)
    .execute();
}

async function storedLedger(view: View, basis: string): Promise<Ledger> {
  return { basis, revision: 0, checkpoint: BEGINNING, unstored: 0, ...(await loadCheckpoint(view, basis)) };
}

/** What still holds of the cached ledger, and the facts that come after it, in order. */
async function catchUp(view: View, cached: Ledger | undefined): Promise<{ ledger: Ledger; facts: Fact[] }> {
  const club = await view.db.selectFrom("clubs").select("created_at").where("id", "=", view.clubId).executeTakeFirst();
  const basis = `${RULES_VERSION} ${view.settings.ratingSystem} ${view.settings.startingRating} ${club?.created_at}`;
  const known = cached?.basis === basis ? cached : await storedLedger(view, basis);
  const changed = await factsAfter(view, known.revision);
  const revision = changed.reduce((latest, fact) => Math.max(latest, fact.revision), known.revision);
  const earliest = changed.reduce((least, fact) => Math.min(least, fact.sequence), Number.POSITIVE_INFINITY);
  const checkpoint = rewind(known.checkpoint, earliest);
  const from = checkpoint.sequence;
  // No fact's revision is below its sequence, so this misses none.
  const later = checkpoint === known.checkpoint ? changed : await factsAfter(view, from);
  const facts = later.filter(({ sequence, value }) => sequence > from && value !== null);
  return {
    ledger: { ...known, revision, checkpoint },
    facts: facts.sort((one, other) => one.sequence - other.sequence),
  };
}

function playerIdsIn(facts: readonly Fact[]): string[] {
  return [...new Set(facts.flatMap(({ player_id, opponent_id }) => [player_id, opponent_id ?? player_id]))];
}

/** Where a player begins a list with this fact. Blitz begins from the standard rating of that moment, if they have one. */
function startOf(player: ClubPlayer, first: Fact, { standard }: Accounts, usual: number): StartingRating {
  const { id, startRating } = player;
  const steps = first.list === "blitz" ? stepsOf(standard.get(id)?.history) : [];
  const step = steps.findLast(({ sequence }) => sequence < first.sequence);
  if (step) return { id, rating: step.after, games: step.provisional ? 0 : ESTABLISHED_GAMES };
  return { id, rating: startRating ?? usual, games: isEstablished(player) ? ESTABLISHED_GAMES : 0 };
}

function toRatingEvent({ player_id, opponent_id, value, at }: Fact): RatingEvent {
  if (opponent_id === null) return { player: player_id, setRating: Number(value) };
  return { white: player_id, black: opponent_id, score: Number(value), at };
}

function toSteps({ id, history }: PlayerRating, facts: readonly Fact[]): Step[] {
  return history.map(({ index, before, after, provisional }) => {
    const { source, sequence, at, player_id, opponent_id, value } = facts[index] as Fact;
    const score = player_id === id ? Number(value) : 1 - Number(value);
    return { source, sequence, at, before, after, provisional, score: opponent_id === null ? null : score };
  });
}

/** A long replay is made in parts, each as long as all that follow it, so that it leaves marks for later corrections. */
function inParts(facts: readonly Fact[]): Fact[][] {
  const parts: Fact[][] = [];
  for (let end = facts.length, size = CLOSEST_MARKS; end > 0; end -= size, size = facts.length - end)
    parts.unshift(facts.slice(Math.max(0, end - size), end));
  return parts;
}

/** What a replay needs beside the facts. */
interface Club extends Scope {
  readonly settings: ClubSettings;
  readonly players: ReadonlyMap<string, ClubPlayer>;
}

/** The accounts of one list after these facts, which are all on it. */
async function replayList(
  { pool }: Services,
  club: Club,
  before: Accounts,
  list: RatingList,
  facts: readonly Fact[],
): Promise<ReadonlyMap<string, Account>> {
  if (facts.length === 0) return before[list];
  const { ratingSystem: system, startingRating } = club.settings;
  const starts = new Map<string, StartingRating>();
  for (const fact of facts) {
    for (const id of [fact.player_id, fact.opponent_id ?? fact.player_id]) {
      if (starts.has(id)) continue;
      const player = club.players.get(id) as ClubPlayer;
      starts.set(id, before[list].get(id)?.state ?? startOf(player, fact, before, startingRating));
    }
  }
  const accounts = new Map(before[list]);
  const replay = { system, players: [...starts.values()], events: facts.map(toRatingEvent) };
  for (const rating of await compute(pool, club, "replayClubRatings", replay)) {
    const { history: _history, ...state } = rating;
    const { steps = 0, history = "" } = accounts.get(state.id) ?? {};
    const added = toSteps(rating, facts);
    accounts.set(state.id, { state, steps: steps + added.length, history: history + toHistory(added) });
  }
  return accounts;
}

/** Every rated player's accounts. Call it outside a transaction, since it may wait for the pool. */
export async function ratingAccounts(services: Services, scope: Scope): Promise<Accounts> {
  const cache = cacheOf(services.store);
  const cached = cache.get(scope.clubId);
  const { ledger, facts, club } = await read(services, scope, async (view) => {
    const caught = await catchUp(view, cached);
    const players = await playersById(view, playerIdsIn(caught.facts));
    return { ...caught, club: { clubId: view.clubId, settings: view.settings, players } };
  });

  let { checkpoint } = ledger;
  for (const part of inParts(facts)) {
    const accounts = { ...checkpoint.accounts };
    // Standard comes first, since blitz ratings begin from it.
    for (const list of RATING_LISTS) {
      const onList = part.filter((fact) => fact.list === list);
      accounts[list] = await replayList(services, club, accounts, list, onList);
    }
    const { sequence } = part.at(-1) as Fact;
    checkpoint = { sequence, facts: checkpoint.facts + part.length, accounts, marks: marksAfter(checkpoint) };
  }
  const unstored = ledger.unstored + facts.length;
  const isDue = unstored >= FACTS_BETWEEN_STORING;
  cache.set(scope.clubId, { ...ledger, checkpoint, unstored: isDue ? 0 : unstored });
  if (isDue) await storeCheckpoint(services, scope, { ...ledger, checkpoint });
  return checkpoint.accounts;
}
