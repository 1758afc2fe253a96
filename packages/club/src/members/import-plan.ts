import { couldBeSame, matchPlayers, type Person, type RosterPlayer } from "@rookery/roster";
import { ClubError } from "../errors.js";
import { mainRating, type OfficialRatings, type Ratings } from "../ratings/model.js";
import { writeJson } from "../storage/json.js";
import type { View } from "../transaction.js";
import { type ClubPlayer, type ListDetails, listDetailsSchema, readListDetails } from "./model.js";
import { cleanName, LONGEST_NAME } from "./names.js";
import { RATING_RANGE } from "./players.js";

const MOST_CANDIDATES = 5;

/** In `Clues.same`: every row that could be only one record is that record. */
export const EVERY_SOLE_CANDIDATE = "all";

/**
 * `changed`: the starting rating is replaced. `kept`: the list differs, but rated games have given the player a club
 * rating. `namesake`: new, though it could be somebody whom the club has.
 */
export type ImportStatus = "new" | "namesake" | "known" | "changed" | "kept";

/** What helps a director to tell whether a row and a record are one person. */
export type Particulars = Pick<
  Person,
  "name" | "rating" | "club" | "federation" | "memberId" | "fideId" | "nationalId" | "lichess"
>;

/** A record that a row could be, where the evidence conflicts or falls short. */
export interface Candidate extends Particulars {
  /** Names the row and the record, for `Clues.same`. */
  readonly key: string;
  readonly chosen: boolean;
}

/** What is known beside the list. */
export interface Clues {
  readonly ratings: Ratings;
  /** The candidates that a director says are the row's player. */
  readonly same: readonly string[];
  /** For a file that began as an event's: the player of each row that is known for sure, by index. */
  readonly sure?: ReadonlyMap<number, Pick<ClubPlayer, "id" | "name">>;
}

export interface PlannedEntry {
  readonly name: string;
  readonly rating: number | null;
  /** Those that the list gives. */
  readonly official: OfficialRatings;
  readonly status: ImportStatus;
  /** The club's record of this player, if it has one. */
  readonly playerId: string | null;
  /** That record as it is before the import. */
  readonly record: Particulars | null;
  readonly listed: Particulars;
  readonly candidates: readonly Candidate[];
  /** JSON of what will tell this player from a namesake next time. Null leaves the record as it is. */
  readonly listDetails: string | null;
}

interface Known extends Person {
  readonly id: string;
  readonly listDetails: ListDetails;
  readonly hasGames: boolean;
}

async function knownPlayers({ db, clubId }: View, ratings: Clues["ratings"]): Promise<Known[]> {
  const rows = await db
    .selectFrom("players")
    .select(["id", "name", "start_rating", "list_details", "account_id", "lichess_name"])
    .select(({ selectFrom }) =>
      selectFrom("rating_facts")
        .select("source")
        .where((fact) =>
          fact.or([fact("player_id", "=", fact.ref("players.id")), fact("opponent_id", "=", fact.ref("players.id"))]),
        )
        .where("value", "is not", null)
        .limit(1)
        .as("rated"),
    )
    .where("club_id", "=", clubId)
    .where("erased", "=", 0)
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  return rows.map(({ id, name, start_rating, list_details, account_id, lichess_name, rated }) => {
    const listDetails = readListDetails(list_details);
    const record = {
      id,
      name,
      rating: start_rating,
      currentRating: mainRating(ratings.get(id)),
      hasGames: rated !== null,
    };
    return { discordId: account_id, lichess: lichess_name, ...listDetails, ...record, listDetails };
  });
}

function statusOf(rating: number | null, known: Known | undefined, hasNamesakes: boolean): ImportStatus {
  if (!known) return hasNamesakes ? "namesake" : "new";
  if (rating === null || rating === known.rating) return "known";
  return known.hasGames ? "kept" : "changed";
}

function particularsOf(person: Person): Particulars {
  const { name, club, federation, memberId, fideId, nationalId, lichess } = person;
  return {
    name,
    rating: person.currentRating ?? person.rating,
    club,
    federation,
    memberId,
    fideId,
    nationalId,
    lichess,
  };
}

function withinLimits(entry: RosterPlayer): RosterPlayer {
  if ([...entry.name].length > LONGEST_NAME)
    throw new ClubError("long-name-in-list", { name: entry.name, longest: LONGEST_NAME });
  const { lowest, highest } = RATING_RANGE;
  return {
    ...entry,
    name: cleanName(entry.name),
    rating: entry.rating === null ? null : Math.min(highest, Math.max(lowest, Math.round(entry.rating))),
  };
}

/** What saving a list would do with each of its entries. Where the evidence conflicts, the row is a new player. */
export async function planImport(
  view: View,
  listed: readonly RosterPlayer[],
  { ratings, same, sure = new Map() }: Clues,
): Promise<PlannedEntry[]> {
  const entries = listed.map(withinLimits);
  const sureIds = new Set([...sure.values()].map(({ id }) => id));
  const everyone = await knownPlayers(view, ratings);
  const detailsOf = new Map(everyone.map(({ id, listDetails }) => [id, listDetails]));
  const records = everyone.filter(({ id }) => !sureIds.has(id));
  const open = entries.filter((_, index) => !sure.has(index));
  const matches = new Map(matchPlayers(open, records).map((found) => [found.player, found]));
  const chosenKeys = new Set(same);
  const taken = new Set<Known>();

  /** Namesakes whom nothing tells apart are taken in order if the list has them all, so that it does not double them. */
  function inOrder(player: RosterPlayer, candidates: readonly Known[]): Known | undefined {
    const isAlike = ({ name, rating }: Person): boolean => name === player.name && rating === player.rating;
    const alike = candidates.filter((each) => isAlike(each) && couldBeSame(player, each));
    return alike.length > 0 && open.filter(isAlike).length >= alike.length
      ? alike.find((each) => !taken.has(each))
      : undefined;
  }

  return entries.map((player, index): PlannedEntry => {
    const { name, rating, official = {}, row: _row, ...details } = player;
    const row = { name, rating, official, listed: particularsOf(player) };
    const own = sure.get(index);
    if (own) {
      // The file may come back with ids that were filled in elsewhere. An erased player gets none again.
      const had = detailsOf.get(own.id);
      return {
        ...row,
        // Its ratings are those that the club wrote into it.
        official: {},
        status: "known",
        playerId: own.id,
        record: { name: own.name },
        candidates: [],
        listDetails: had ? writeJson(listDetailsSchema, { ...had, ...details }) : null,
      };
    }
    const { match, candidates: possible = [] } = matches.get(player) ?? {};
    const keyOf = ({ id }: Known): string => `${index}.${id}`;
    const found = match ?? inOrder(player, possible);
    const isChosen = possible.length === 1 && chosenKeys.has(EVERY_SOLE_CANDIDATE);
    const known = found ?? possible.find((each) => (isChosen || chosenKeys.has(keyOf(each))) && !taken.has(each));
    if (known) taken.add(known);
    const candidates = found ? [] : possible.slice(0, MOST_CANDIDATES);
    return {
      status: statusOf(rating, known, candidates.length > 0),
      ...row,
      playerId: known?.id ?? null,
      record: known ? particularsOf(known) : null,
      candidates: candidates.map((each) => ({ ...particularsOf(each), key: keyOf(each), chosen: each === known })),
      listDetails: writeJson(listDetailsSchema, Object.assign({}, known?.listDetails, details)),
    };
  });
}
