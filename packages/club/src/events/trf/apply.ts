import { newId } from "../../ids.js";
import type { Change } from "../../transaction.js";
import { admit } from "../entry/admit.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { giveReportedRating } from "../model/ratings.js";
import { recordResult } from "../results/record.js";
import { setBye } from "../store/byes.js";
import { saveEntries } from "../store/entries.js";
import { refreshRound } from "../store/notices.js";
import { deleteReasons } from "../store/reasons.js";
import type { Divergence } from "./divergences.js";

async function applyToEntry(
  tx: Change,
  event: ClubEvent,
  entries: readonly Entry[],
  entry: Entry,
  difference: Extract<Divergence, { entryId: string }>,
): Promise<void> {
  const entryId = entry.id;
  switch (difference.kind) {
    case "withdrawal":
      if (!difference.inFile) return void (await admit(tx, event, entry, "director"));
      Object.assign(entry, { status: "withdrawn", checkedIn: false });
      await saveEntries(tx, event.id, [entry]);
      return tx.log("entry-withdrawn", event.id, { entryId });
    case "rating":
      giveReportedRating(event, entries, entry, difference.inFile);
      await saveEntries(tx, event.id, [entry]);
      return tx.log("entry-changed", event.id, { entryId, rating: difference.inFile });
    case "bye": {
      const { round, inFile: kind } = difference;
      const source = kind === "pairing-bye" ? "pairing" : "director";
      await setBye(tx, event.id, { entryId, round, source }, kind);
      await deleteReasons(tx, round, [entryId]);
      return refreshRound(tx, event, round);
    }
    case "points": {
      const { round, inFile: points } = difference;
      const others = event.adjustments.filter((each) => each.player !== entryId || each.round !== round);
      // Without the file's reason: that is free text, which may name people.
      event.adjustments = points === 0 ? others : [...others, { player: entryId, round, points }];
      return tx.log("points-adjusted", event.id, { entryId, round, points });
    }
  }
}

/** Gives the event the file's values, logged as if a director had set each. Whole rounds are left to `carryOver`. */
export async function applyDifferences(
  tx: Change,
  event: ClubEvent,
  entries: readonly Entry[],
  differences: readonly Divergence[],
): Promise<void> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const difference of differences) {
    const entry = "entryId" in difference && byId.get(difference.entryId);
    if (entry) await applyToEntry(tx, event, entries, entry, difference);
    if (difference.kind === "result")
      await recordResult(tx, event, difference.board, difference.inFile, { by: "director" });
    if (difference.kind === "apart") event.groups = [...event.groups, { ...difference.group, id: newId() }];
    if (difference.kind === "rated-elsewhere") event.settings = { ...event.settings, rated: false };
    if (difference.kind === "setting") {
      event.settings = { ...event.settings, ...difference.inFile };
      await tx.log("event-configured", event.id, { settings: { [difference.setting]: "from-file" } });
    }
    event.draft &&= "outdated";
  }
}
