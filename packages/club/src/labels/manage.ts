import { labelKey } from "@rookery/tiebreak";
import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import type { ClubPlayer } from "../members/model.js";
import { resolvePlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { change, read } from "../transaction.js";
import { addLabels, cleanLabel, type LabelInUse, LONGEST_LABEL, labelsInUse, labelsOfPlayers } from "./store.js";

// Labels tell who is a child, so only directors see them.

export interface Labeled {
  readonly player: ClubPlayer;
  readonly labels: readonly string[];
}

function checkLabel(typed: string): string {
  const label = cleanLabel(typed);
  if (!label) throw new ClubError("bad-label", { typed, longest: LONGEST_LABEL });
  return label;
}

export interface Labeling {
  readonly player: string;
  /** With commas between them. None changes nothing. */
  readonly labels: string | undefined;
  readonly remove: boolean;
}

/** Gives a player labels or takes them away, and returns all that they now have. */
export function labelPlayer(services: Services, actor: Actor, input: Labeling): Promise<Labeled> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, input.player);
    const labels = input.labels?.split(",").map(checkLabel) ?? [];
    if (labels.length > 0) {
      const own = tx.db.deleteFrom("player_labels").where("player_id", "=", player.id);
      const added = labels.map((label) => ({ playerId: player.id, label, subject: null }));
      await (input.remove ? own.where("search_label", "in", labels.map(labelKey)).execute() : addLabels(tx, added));
      await tx.log("labels-changed", player.id);
    }
    return { player, labels: (await labelsOfPlayers(tx, [player.id])).get(player.id) ?? [] };
  });
}

export function listLabels(services: Services, actor: Actor): Promise<LabelInUse[]> {
  return read(services, actor, (view) => {
    requireDirector(view, actor);
    return labelsInUse(view);
  });
}

/** The names of the players who have a label, in order. */
export function listLabeled(services: Services, actor: Actor, typed: string): Promise<string[]> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const rows = await view.db
      .selectFrom("player_labels")
      .innerJoin("players", "players.id", "player_labels.player_id")
      .select("name")
      .where("player_labels.club_id", "=", view.clubId)
      .where("search_label", "=", labelKey(typed))
      .orderBy("name")
      .execute();
    if (rows.length === 0) throw new ClubError("unknown-label", { typed });
    return rows.map(({ name }) => name);
  });
}
