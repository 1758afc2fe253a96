import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Scope, Services } from "../../services.js";
import { change } from "../../transaction.js";
import { fixSeeding } from "../entry/admit.js";
import { findTwins } from "../entry/twins.js";
import type { MatchRules } from "../formats/format.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, isAvailable, LIVE } from "../model/event.js";
import { inStartOrder } from "../model/seeding.js";
import { blockedBy } from "../rounds/obstacles.js";
import { setPaused } from "../rounds/start-boards.js";
import { settleSections } from "../sections/settle.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { carryOut } from "./advance.js";
import { requireNoneLevel } from "./rulings.js";

/** `pairNextRound` for a format with matches, which has no drafts. Null if the countdown is no longer due. */
export async function pairMatches(
  services: Services,
  by: Actor | Scope,
  rules: MatchRules,
  request: { readonly eventId: string; readonly round?: number | undefined; readonly draft?: boolean | undefined },
  isDue: (event: ClubEvent) => boolean,
): Promise<{ readonly event: ClubEvent; readonly round: number } | null> {
  await settleSections(services, by, request.eventId);
  const ratings = await currentRatings(services, by);
  return change(services, by, async (tx) => {
    if ("accountId" in by) requireDirector(tx, by);
    const event = await loadEvent(tx, request.eventId, LIVE);
    if (!isDue(event)) return null;
    if (request.draft) throw new ClubError("not-by-hand", {});
    const { round = event.round + 1 } = request;
    if (round <= event.round) throw new ClubError("round-exists", { round });
    if (round !== event.round + 1) throw new ClubError("pairing-gone", {});
    if (round === 1) {
      const entries = await entriesOf(tx, event.id);
      const players = entries.filter((entry) => isAvailable(event, entry)).length;
      const unchecked = entries.filter(({ status }) => status === "active").length - players;
      const attempt = { eventId: event.id, round, draft: false, again: null };
      if (players < 2 && !rules.start) throw blockedBy({ kind: "too-few", players, unchecked }, entries, attempt);
      const twins = await findTwins(tx, event);
      if (twins.length > 0) throw blockedBy({ kind: "twins", twins }, entries, attempt);
      const field = inStartOrder(await fixSeeding(tx, event, ratings));
      rules.start?.(event, field);
      const rounds = eventFormat(event.settings).roundsFor?.(field.length, event);
      if (rounds) event.settings = { ...event.settings, rounds };
    } else await fixSeeding(tx, event, ratings);
    await requireNoneLevel(tx, event);
    await setPaused(tx, event, false);
    await carryOut(tx, event, await rules.plan(tx, event, { kind: "pair" }));
    return { event, round };
  });
}
