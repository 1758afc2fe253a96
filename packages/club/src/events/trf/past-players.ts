import type { RosterPlayer } from "@rookery/roster";
import { EVERY_SOLE_CANDIDATE, type PlannedEntry, planImport } from "../../members/import-plan.js";
import { type ClubPlayer, listDetailsSchema, readListDetails } from "../../members/model.js";
import { createPlayers, listDetailsOf, playersById, updatePlayer } from "../../members/players.js";
import type { Ratings } from "../../ratings/model.js";
import { writeJson } from "../../storage/json.js";
import type { Change } from "../../transaction.js";

/**
 * Finds the records for the players of past events, oldest event first. An old file never overrules what the club knows
 * today: it only fills gaps. A record that an earlier file of the same step made follows the later ones.
 */
export class PastPlayers {
  readonly created: Set<string> = new Set();
  readonly doubts: Set<string> = new Set();

  constructor(
    private readonly tx: Change,
    private readonly ratings: Ratings,
    private readonly sameNames: boolean,
  ) {}

  /** In the list's order. */
  async recordsFor(listed: readonly RosterPlayer[]): Promise<ClubPlayer[]> {
    const { tx, ratings } = this;
    const rows = await planImport(tx, listed, { ratings, same: this.sameNames ? [EVERY_SOLE_CANDIDATE] : [] });
    for (const { name, candidates } of rows) if (candidates.length > 0) this.doubts.add(name);
    const knownIds = rows.flatMap(({ playerId }) => playerId ?? []);
    await this.#update(rows, knownIds);
    const known = await playersById(tx, knownIds);
    const newcomers = rows.filter(({ playerId }) => playerId === null);
    const made = await createPlayers(
      tx,
      newcomers.map(({ name, rating, listDetails }) => ({ name, rating, listDetails, guest: true })),
    );
    for (const { id } of made) this.created.add(id);
    const next = made.values();
    return rows.map(({ playerId }) => known.get(playerId ?? "") ?? (next.next().value as ClubPlayer));
  }

  async #update(rows: readonly PlannedEntry[], knownIds: readonly string[]): Promise<void> {
    const today = await listDetailsOf(this.tx, knownIds);
    for (const { playerId: id, status, rating, listDetails } of rows) {
      if (id === null) continue;
      const isOurs = this.created.has(id);
      const details = { ...readListDetails(listDetails), ...(!isOurs && today.get(id)) };
      const start = isOurs && status === "changed" && { start_rating: rating };
      await updatePlayer(this.tx, id, { list_details: writeJson(listDetailsSchema, details), ...start });
    }
  }
}
