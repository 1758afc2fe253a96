import { labelKey } from "@rookery/tiebreak";
import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import type { ClubPlayer } from "../members/model.js";
import { resolvePlayer } from "../members/players.js";
import { refreshSeriesOf } from "../series/outdating.js";
import type { Actor, Services } from "../services.js";
import { type Change, change, read } from "../transaction.js";
import {
  addLabels,
  cleanLabel,
  forgetSlips,
  heldLabels,
  type LabelInUse,
  LONGEST_LABEL,
  labelsInUse,
  labelsOfPlayers,
} from "./store.js";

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
  /** It puts a mistake right, and so holds for past events too. */
  readonly past?: boolean | undefined;
}

async function relabel(tx: Change, playerId: string, labels: string[], { remove, past }: Labeling): Promise<void> {
  const keys = labels.map(labelKey);
  if (past) {
    await tx.db
      .deleteFrom("player_labels")
      .where("player_id", "=", playerId)
      .where("search_label", "in", keys)
      .execute();
  }
  if (remove) {
    const own = tx.db.updateTable("player_labels").where("player_id", "=", playerId).where("search_label", "in", keys);
    await own.where("taken_at", "is", null).set({ taken_at: tx.now }).execute();
    await forgetSlips(tx);
  } else {
    const added = labels.map((label) => ({ playerId, label, subject: null }));
    await addLabels(tx, added, past ? 0 : tx.now);
  }
}

/** Gives a player labels or takes them away, and returns all that they now have. */
export function labelPlayer(services: Services, actor: Actor, input: Labeling): Promise<Labeled> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, input.player);
    const labels = input.labels?.split(",").map(checkLabel) ?? [];
    if (labels.length > 0) {
      await relabel(tx, player.id, labels, input);
      await refreshSeriesOf(tx, player.id);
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
    const rows = await heldLabels(view.db)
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
