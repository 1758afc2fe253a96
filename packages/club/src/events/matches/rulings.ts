import { ClubError, type Refusals } from "../../errors.js";
import type { Change, View } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import type { ClubEvent } from "../model/event.js";
import { isEmptyPlan, type MatchCause } from "../model/match-plan.js";
import { entriesOf } from "../store/entries.js";
import { requireState } from "../store/events.js";
import { matchesOf } from "../store/matches.js";
import { hasBegun } from "../venues/index.js";
import { carryOut } from "./advance.js";

type Question = Refusals["touches-later-games"];

/** Refuses to go on past a match that only a director can decide. */
export async function requireNoneLevel(view: View, event: ClubEvent): Promise<void> {
  const match = (await matchesOf(view, event.id)).find(({ needsRuling }) => needsRuling);
  if (!match) return;
  const sides = (await entriesOf(view, event.id)).filter(({ id }) => id === match.home || id === match.away);
  throw new ClubError("tie-level", { matchId: match.id, sides: sides.map(({ id, name }) => ({ id, name })) });
}

/**
 * Has the matches follow a director's ruling. If that takes back later matches, or games that have begun, it is refused
 * with the question, which rolls the ruling back too. `confirmed` is the `token` of the question that was answered.
 */
export async function followRuling(
  tx: Change,
  event: ClubEvent,
  cause: MatchCause,
  { ruling, confirmed }: { readonly ruling: Question["ruling"]; readonly confirmed: string | undefined },
): Promise<void> {
  const plan = await eventFormat(event.settings).matches?.plan(tx, event, cause);
  if (!plan || isEmptyPlan(plan)) return;
  const { removed, added, discarded } = plan;
  if (removed.length + added.length > 0) requireState(event, ["running"]);
  const begun = discarded.filter(hasBegun).length;
  // An answer holds only for as many games as it was asked about.
  const token = `${discarded.length}.${begun}`;
  if ((removed.length > 0 || begun > 0) && confirmed !== token) {
    const names = new Map((await entriesOf(tx, event.id)).map(({ id, name }) => [id, name]));
    const games = discarded.map((board) => ({
      board,
      white: names.get(board.white) ?? "",
      black: names.get(board.black) ?? "",
    }));
    throw new ClubError("touches-later-games", {
      eventId: event.id,
      ruling,
      token,
      rounds: event.settings.rounds,
      games,
    });
  }
  await carryOut(tx, event, plan);
}
