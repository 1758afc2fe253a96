import { searchName } from "../../members/names.js";
import { listDetailsOf } from "../../members/players.js";
import type { View } from "../../transaction.js";
import { type ClubEvent, type Entry, isAvailable, type Twins } from "../model/event.js";
import { sectionsOf } from "../store/events.js";
import { entriesOfAll } from "../store/sections.js";

/** A name as lists shorten it: "Ann Lee" gives "A. Lee" and "Ann L.", in the form of `searchName`. */
function withOneInitial(name: string): string[] {
  const words = searchName(name).split(" ");
  return words.length < 2 ? [] : words.map((word, at) => searchName(words.with(at, word.charAt(0)).join(" ")));
}

/**
 * Finds people who may be entered twice, once as a member and once from a list: the two entries have one name, perhaps
 * with an initial in the list, or the list names the member's account, or the member has claimed the record. It leaves
 * out those whom a director has called two people, and those whose entries have both been paired already.
 */
export async function findTwins(view: View, event: ClubEvent): Promise<Twins[]> {
  // A member who joins without a rating lands in another section than their entry from a list.
  const placed = await entriesOfAll(view, await sectionsOf(view, event));
  const field = placed.flatMap((each) => (each.entry.seeded || isAvailable(each.event, each.entry) ? each.entry : []));
  const here = new Set(placed.filter((each) => each.event === event).map(({ entry }) => entry.id));
  const [members, others] = [field.filter(({ own }) => own), field.filter(({ own }) => !own)];
  if (members.length === 0 || others.length === 0 || field.every(({ seeded }) => seeded)) return [];
  const playerIds = others.map(({ playerId }) => playerId);
  const details = await listDetailsOf(view, playerIds);
  const claims = await view.db.selectFrom("record_claims").selectAll().where("club_id", "=", view.clubId).execute();
  const byMark = new Map<string, Entry[]>();
  for (const member of members) {
    const { name, accountId, lichessName } = member;
    for (const mark of [searchName(name), ...withOneInitial(name), accountId, lichessName?.toLowerCase()]) {
      if (mark) byMark.set(mark, [...(byMark.get(mark) ?? []), member]);
    }
  }
  return others.flatMap((listed) => {
    const { discordId, discordName, lichess } = details.get(listed.playerId) ?? {};
    const own = claims.filter(({ player_id }) => player_id === listed.playerId);
    const claimants = (state: string): string[] =>
      own.filter((each) => each.state === state).map(({ account_id }) => account_id);
    const marks = [
      searchName(listed.name),
      discordId,
      discordName && searchName(discordName),
      lichess?.toLowerCase(),
      ...claimants("open"),
    ];
    const distinct = [listed.accountId, ...claimants("refused")];
    return [...new Set(marks.flatMap((mark) => byMark.get(mark ?? "") ?? []))]
      .filter(({ accountId, seeded }) => !distinct.includes(accountId) && !(seeded && listed.seeded))
      .filter(({ id }) => here.has(id) || here.has(listed.id))
      .map(({ id, playerId }) => ({ member: { id, playerId }, listed: { id: listed.id, playerId: listed.playerId } }));
  });
}
