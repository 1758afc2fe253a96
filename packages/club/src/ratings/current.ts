import type { RatingSystem } from "../clubs/settings.js";
import { ClubError } from "../errors.js";
import type { ClubPlayer } from "../members/model.js";
import { findOwnPlayer, resolvePlayer, toPlayer } from "../members/players.js";
import type { Actor, Scope, Services } from "../services.js";
import { read } from "../transaction.js";
import type { Account, Accounts } from "./checkpoints.js";
import { factsFrom } from "./facts.js";
import { type Step, stepFrom, stepsOf } from "./history.js";
import { isEstablished, ratingAccounts } from "./ledger.js";
import { RATING_LISTS, type RatingList, type Ratings } from "./model.js";

export interface RatedPlayer {
  readonly player: ClubPlayer;
  /** Null with neither a starting rating nor a rated game. */
  readonly rating: number | null;
  readonly provisional: boolean;
}

export function rate(player: ClubPlayer, account: Account | undefined): RatedPlayer {
  if (!account) return { player, rating: player.startRating, provisional: !isEstablished(player) };
  return { player, rating: Math.round(account.state.rating), provisional: account.state.provisional };
}

interface Records {
  /** Everybody in the club's records, but for those who were erased. */
  readonly players: readonly ClubPlayer[];
  readonly accounts: Accounts;
}

async function recordsOf(services: Services, scope: Scope): Promise<Records> {
  const accounts = await ratingAccounts(services, scope);
  const rows = await read(services, scope, ({ db, clubId }) =>
    db.selectFrom("players").selectAll().where("club_id", "=", clubId).where("erased", "=", 0).execute(),
  );
  return { players: rows.map(toPlayer), accounts };
}

/** `seedingRating` picks from these the one for an event. Call it outside a transaction. */
export async function currentRatings(services: Services, scope: Scope): Promise<Ratings> {
  const { players, accounts } = await recordsOf(services, scope);
  return new Map(
    players.map((player) => {
      const standard = rate(player, accounts.standard.get(player.id)).rating;
      const inBlitz = accounts.blitz.get(player.id);
      const blitz = inBlitz ? rate(player, inBlitz).rating : standard;
      return [player.id, { standard, blitz, official: player.official }];
    }),
  );
}

/** What the games with these sources did to each of their players' ratings, by id. Call it outside a transaction. */
export async function ratingChanges(
  services: Services,
  scope: Scope,
  sources: readonly string[],
): Promise<Map<string, number>> {
  const changes = new Map<string, number>();
  const accounts = await ratingAccounts(services, scope);
  for (const fact of await read(services, scope, (view) => factsFrom(view, sources))) {
    for (const id of [fact.player_id, fact.opponent_id ?? ""]) {
      const step = stepFrom(fact.source, accounts[fact.list].get(id)?.history);
      // Rounded as shown, so that the changes add up to the difference that a member sees.
      if (step) changes.set(id, (changes.get(id) ?? 0) + Math.round(step.after) - step.before);
    }
  }
  return changes;
}

/** What one game did to a player's rating, rounded as it is shown. */
export interface RatingMove {
  readonly list: RatingList;
  readonly rating: number;
  readonly change: number;
  readonly provisional: boolean;
}

/** For each of these players; undefined while the game is not rated. Call it outside a transaction. */
export async function ratingMoves(
  services: Services,
  scope: Scope,
  source: string,
  playerIds: readonly string[],
): Promise<(RatingMove | undefined)[]> {
  const accounts = await ratingAccounts(services, scope);
  return playerIds.map((id) => {
    for (const list of RATING_LISTS) {
      const step = stepFrom(source, accounts[list].get(id)?.history);
      if (!step) continue;
      const rating = Math.round(step.after);
      return { list, rating, change: rating - step.before, provisional: step.provisional };
    }
    return undefined;
  });
}

export interface Ranked extends RatedPlayer {
  readonly rating: number;
  /** Equal ratings share a rank. */
  readonly rank: number;
}

/** A starting rating puts a player on the standard list, and only a game on the blitz list. */
function onList({ players, accounts }: Records, list: RatingList): Omit<Ranked, "rank">[] {
  return players.flatMap((player) => {
    const account = accounts[list].get(player.id);
    const { rating, provisional } = rate(player, account);
    return rating === null || (list === "blitz" && !account) ? [] : { player, rating, provisional };
  });
}

function rank(records: Records, list: RatingList): Ranked[] {
  const rated = onList(records, list)
    .filter(({ player }) => !player.guest)
    .sort((one, other) => other.rating - one.rating || one.player.name.localeCompare(other.player.name, "en"));
  let place = 1;
  return rated.map((each, index) => {
    if (each.rating !== rated[index - 1]?.rating) place = index + 1;
    return { ...each, rank: place };
  });
}

/** The club's own players on one list. */
export async function leaderboard(services: Services, scope: Scope, list: RatingList = "standard"): Promise<Ranked[]> {
  return rank(await recordsOf(services, scope), list);
}

/** The list on which more of these accounts' games were played. */
function busierList(accounts: (list: RatingList) => Iterable<Account | undefined>): RatingList {
  const games = (list: RatingList): number =>
    [...accounts(list)].reduce((sum, account) => sum + (account?.steps ?? 0), 0);
  return games("blitz") > games("standard") ? "blitz" : "standard";
}

export interface Leaderboards {
  readonly rankings: Readonly<Record<RatingList, readonly Ranked[]>>;
  /** How many each list leaves out. */
  readonly guests: Readonly<Record<RatingList, number>>;
  /** The list that the club plays most. */
  readonly usual: RatingList;
}

export async function leaderboards(services: Services, scope: Scope): Promise<Leaderboards> {
  const records = await recordsOf(services, scope);
  const guests = (list: RatingList): number => onList(records, list).filter(({ player }) => player.guest).length;
  return {
    rankings: { standard: rank(records, "standard"), blitz: rank(records, "blitz") },
    guests: { standard: guests("standard"), blitz: guests("blitz") },
    usual: busierList((list) => records.accounts[list].values()),
  };
}

export interface RatingProfile extends RatedPlayer {
  readonly list: RatingList;
  readonly rank: number | null;
  readonly ranked: number;
  readonly system: RatingSystem;
  readonly timeZone: string;
  readonly steps: readonly Step[];
  /** The player's rating on the other list, if they are on it. */
  readonly other: (RatedPlayer & { readonly list: RatingList }) | undefined;
}

/** `who` is an account, or a player's id or name. The list is by default the one that they play most. */
export async function ratingProfile(
  services: Services,
  actor: Actor,
  who: { readonly accountId: string } | { readonly player: string },
  wanted?: RatingList,
): Promise<RatingProfile> {
  const { player, settings } = await read(services, actor, async (view) => ({
    player: await ("player" in who ? resolvePlayer(view, who.player) : findOwnPlayer(view, who.accountId)),
    settings: view.settings,
  }));
  if (!player) throw new ClubError("no-record", { own: "accountId" in who && who.accountId === actor.accountId });
  const records = await recordsOf(services, actor);
  const { accounts } = records;
  const list = wanted ?? busierList((each) => [accounts[each].get(player.id)]);
  const otherList = list === "blitz" ? "standard" : "blitz";
  const [own] = onList({ players: [player], accounts }, list);
  const [other] = onList({ players: [player], accounts }, otherList);
  const ranking = rank(records, list);
  return {
    ...(own ?? { player, rating: null, provisional: true }),
    list,
    rank: ranking.find((each) => each.player.id === player.id)?.rank ?? null,
    ranked: ranking.length,
    system: settings.ratingSystem,
    timeZone: settings.timeZone,
    steps: stepsOf(accounts[list].get(player.id)?.history),
    other: other && { ...other, list: otherList },
  };
}
