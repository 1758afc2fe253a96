import { ClubError } from "../../errors.js";
import type { View } from "../../transaction.js";
import { type ClubEvent, type Entry, isLive } from "../model/event.js";
import { teamOfEntry } from "../model/team-rules.js";
import { isFielded } from "../store/matches.js";

/**
 * One person has two entries, and the one that stays takes the other's place in a squad and as a captain. Returns
 * whether the other has been in a line-up, and so must stay on record.
 */
export async function passOnTeamPlace(view: View, event: ClubEvent, dropped: Entry, kept: Entry): Promise<boolean> {
  for (const team of event.teams ?? []) if (team.captain === dropped.id) team.captain = kept.id;
  const [from, to] = [teamOfEntry(event, dropped.id), teamOfEntry(event, kept.id)];
  if (!from) return false;
  const hasPlayed = await isFielded(view, event.id, dropped.id);
  if (to && to !== from && !hasPlayed && isLive(event))
    throw new ClubError("in-two-teams", { name: dropped.name, team: from.name, hasPlayed });
  const replacing = [...(to ? [] : [kept.id]), ...(hasPlayed ? [dropped.id] : [])];
  from.squad = from.squad.flatMap((id) => (id === dropped.id ? replacing : id));
  if (from.handedIn && !to) {
    const lineup = from.handedIn.lineup.map((id) => (id === dropped.id ? kept.id : id));
    from.handedIn = { ...from.handedIn, lineup };
  }
  return hasPlayed;
}
