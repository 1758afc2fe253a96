import { labelKey } from "@rookery/tiebreak";
import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { labelsOfPlayers } from "../../labels/store.js";
import { LONGEST_NAME } from "../../members/names.js";
import { listDetailsOf } from "../../members/players.js";
import type { Actor, Services } from "../../services.js";
import { change, read, type View } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { type ClubEvent, isLive, LIVE } from "../model/event.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { entriesOfAll, loadAnySection, type Placed } from "../store/sections.js";
import { type GroupChange, setGroup } from "./apart.js";

/** As a club's name: each club by itself. */
export const EVERY_CLUB = "all";

type Kind = "label" | "club";

/** The event's players under each of their labels, or under the club that a list gave them. */
async function playersBy(view: View, event: ClubEvent, kind: Kind): Promise<{ name: string; players: Placed[] }[]> {
  const placed = await entriesOfAll(view, (await sectionsOf(view, event)).filter(isLive));
  const ids = placed.map(({ entry }) => entry.playerId);
  const [labels, details] = [await labelsOfPlayers(view, ids), await listDetailsOf(view, ids)];
  const groups = new Map<string, { name: string; players: Placed[] }>();
  for (const each of placed) {
    const { playerId } = each.entry;
    for (const name of (kind === "label" ? labels.get(playerId) : [details.get(playerId)?.club ?? []].flat()) ?? []) {
      const group = groups.get(labelKey(name)) ?? { name, players: [] };
      groups.set(labelKey(name), group);
      group.players.push(each);
    }
  }
  return [...groups.values()];
}

export function listEventClubs(services: Services, actor: Actor, eventId: string): Promise<string[]> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    return (await playersBy(view, await loadEvent(view, eventId), "club")).map(({ name }) => name).sort();
  });
}

export interface WholeGroup extends Pick<GroupChange, "eventId" | "strength" | "liftAt"> {
  readonly kind: Kind;
  readonly typed: string;
}

/** Keeps apart everybody now entered who has a label or a club, in every section. Returns how many they are. */
export function keepAllApart(services: Services, actor: Actor, { kind, typed, ...rules }: WholeGroup): Promise<number> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const isEvery = kind === "club" && labelKey(typed) === EVERY_CLUB;
    const all = await playersBy(tx, await loadAnySection(tx, rules.eventId, LIVE), kind);
    const groups = all.filter(({ name }) => isEvery || labelKey(name) === labelKey(typed));
    if (groups.length === 0) throw new ClubError(kind === "club" ? "unknown-club" : "unknown-label", { typed });
    const [changed, kept] = [new Set<ClubEvent>(), new Set<string>()];
    for (const { name, players } of groups) {
      for (const event of new Set(players.map((each) => each.event))) {
        const ids = players.filter((each) => each.event === event).map(({ entry }) => entry.id);
        if (ids.length < 2) continue;
        await setGroup(tx, event, { ...rules, name: [...name].slice(0, LONGEST_NAME).join(""), players: ids });
        changed.add(event);
        for (const id of ids) kept.add(id);
      }
    }
    if (changed.size === 0) throw new ClubError("group-too-small", {});
    for (const event of changed) await commitEvent(tx, event, { signUp: false });
    return kept.size;
  });
}
