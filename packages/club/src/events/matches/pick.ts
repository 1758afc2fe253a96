import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, type Entry, STARTED } from "../model/event.js";
import type { Match } from "../model/match.js";
import { resolveEntry } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { loadMatch, matchesOf } from "../store/matches.js";
import { followRuling } from "./rulings.js";

/** A button names the tie. A command names the event, and means the player's latest tie unless it names a round. */
export type TiePick = { readonly player: string } & (
  | {
      readonly matchId: string;
      /** The `token` of a `touches-later-games`. Without one, the tie must still be undecided. */
      readonly confirmed?: string | undefined;
    }
  | { readonly eventId: string; readonly round?: number | undefined }
);

export interface Picked {
  readonly event: ClubEvent;
  readonly entry: Entry;
  readonly match: Match;
}

async function locate(tx: Change, pick: TiePick): Promise<Picked> {
  const named = "matchId" in pick ? await loadMatch(tx, pick.matchId) : pick;
  const event = await loadEvent(tx, named.eventId, STARTED);
  if (!eventFormat(event.settings).bracket) throw new ClubError("not-a-cup", { name: event.name });
  const entry = await resolveEntry(tx, event, pick.player);
  const match = ("id" in named ? [named] : await matchesOf(tx, event.id)).findLast(
    ({ round, home, away }) => away !== null && [home, away].includes(entry.id) && round === (named.round ?? round),
  );
  if (!match) throw new ClubError("no-tie", { name: entry.name, round: named.round ?? 0 });
  return { event, entry, match };
}

/** Sends a player through a cup's tie, whatever its games say. Those that were played keep their results and ratings. */
export function pickWinner(services: Services, actor: Actor, pick: TiePick): Promise<Picked> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const picked = await locate(tx, pick);
    const { event, entry, match } = picked;
    if (match.winner === entry.id) return picked;
    const confirmed = "matchId" in pick ? pick.confirmed : undefined;
    if ("matchId" in pick && !confirmed && !match.needsRuling) throw new ClubError("result-changed", {});
    await tx.log("tie-picked", event.id, { round: match.round, entryId: entry.id });
    const ruling = { matchId: match.id, winner: entry.id };
    await followRuling(tx, event, { kind: "pick", match, winner: entry.id }, { ruling, confirmed });
    return picked;
  });
}
