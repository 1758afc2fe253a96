import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Scope, Services } from "../../services.js";
import { change, read, type View } from "../../transaction.js";
import { fixSeeding } from "../entry/admit.js";
import { findTwins } from "../entry/twins.js";
import type { MatchRules } from "../formats/format.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, type Entry, isAvailable, LIVE } from "../model/event.js";
import { inStartOrder, seedForGood } from "../model/seeding.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { blockedBy } from "../rounds/obstacles.js";
import { retryIfEventChanged } from "../rounds/retry.js";
import { setPaused } from "../rounds/start-boards.js";
import { settleSections } from "../sections/settle.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { carryOut } from "./advance.js";
import { requireNoneLevel } from "./rulings.js";

/** Refuses a round that is not the next, or that the field is not ready for. */
async function requirePairable(view: View, event: ClubEvent, rules: MatchRules, round: number): Promise<void> {
  if (round <= event.round) throw new ClubError("round-exists", { round });
  if (round !== event.round + 1) throw new ClubError("pairing-gone", {});
  if (round > 1) return requireNoneLevel(view, event);
  const entries = await entriesOf(view, event.id);
  const players = entries.filter((entry) => isAvailable(event, entry)).length;
  const unchecked = entries.filter(({ status }) => status === "active").length - players;
  const attempt = { eventId: event.id, round, draft: false, again: null };
  if (players < 2 && !rules.start) throw blockedBy({ kind: "too-few", players, unchecked }, entries, attempt);
  const twins = await findTwins(view, event);
  if (twins.length > 0) throw blockedBy({ kind: "twins", twins }, entries, attempt);
}

/** Settles in the event what round 1 fixes. */
function fixStart(event: ClubEvent, rules: MatchRules, entries: readonly Entry[]): void {
  if (event.round > 0) return;
  const field = inStartOrder(entries);
  rules.start?.(event, field);
  const rounds = eventFormat(event.settings).roundsFor?.(field.length, event);
  if (rounds) event.settings = { ...event.settings, rounds };
}

/** `pairNextRound` for a format with matches, which has no drafts. Null if the countdown is no longer due. */
export async function pairMatches(
  services: Services,
  by: Actor | Scope,
  request: { readonly eventId: string; readonly round?: number | undefined; readonly draft?: boolean | undefined },
  isDue: (event: ClubEvent) => boolean,
): Promise<{ readonly event: ClubEvent; readonly round: number } | null> {
  const { eventId } = request;
  await settleSections(services, by, eventId);
  let wanted = request.round;
  return retryIfEventChanged(async () => {
    const found = await read(services, by, async (view) => {
      const event = await loadEvent(view, eventId, LIVE);
      const rules = eventFormat(event.settings).matches;
      if (!isDue(event)) return null;
      if (!rules) throw new ClubError("pairing-gone", {});
      if (request.draft) throw new ClubError("not-by-hand", {});
      wanted ??= event.round + 1;
      await requirePairable(view, event, rules, wanted);
      return { rules, round: wanted, snapshot: await takeSnapshot(view, event) };
    });
    if (!found) return null;
    const { rules, round, snapshot } = found;
    const ratings = await currentRatings(services, by);
    seedForGood(snapshot.event, snapshot.entries, ratings);
    fixStart(snapshot.event, rules, snapshot.entries);
    const paired = await rules.pair?.(services, by, snapshot);
    return change(services, by, async (tx) => {
      const event = await loadEvent(tx, eventId);
      if (event.version !== snapshot.event.version) return undefined;
      fixStart(event, rules, await fixSeeding(tx, event, ratings));
      await setPaused(tx, event, false);
      await carryOut(tx, event, paired ?? (await rules.plan(tx, event, { kind: "pair" })));
      return { event, round };
    });
  });
}
