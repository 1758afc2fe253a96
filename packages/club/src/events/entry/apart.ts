import type { KeepApart } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { cleanName, searchName } from "../../members/names.js";
import type { Actor, Services } from "../../services.js";
import type { Change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { type ClubEvent, type Group, LIVE } from "../model/event.js";
import { resolveEntry } from "../store/entries.js";

export interface GroupChange {
  readonly eventId: string;
  readonly players: readonly string[];
  /** A name that is in use adds to that group. */
  readonly name?: string | undefined;
  readonly strength?: KeepApart["strength"] | undefined;
  readonly liftAt?: number | undefined;
}

/** The caller commits the event. */
export async function setGroup(tx: Change, event: ClubEvent, input: Omit<GroupChange, "eventId">): Promise<Group> {
  const { name, strength, liftAt } = input;
  const known = event.groups.find((group) => name && group.name && searchName(group.name) === searchName(name));
  const players = new Set(known?.players);
  for (const typed of input.players) players.add((await resolveEntry(tx, event, typed)).id);
  if (players.size < 2) throw new ClubError("group-too-small", {});
  const group: Group = {
    ...(known ?? { id: newId(), strength: "hard", ...(name && { name: cleanName(name) }) }),
    ...(strength && { strength }),
    ...(liftAt !== undefined && { liftAt }),
    players: [...players],
  };
  event.groups = [...event.groups.filter((other) => other !== known), group];
  event.draft &&= "outdated";
  await tx.log("group-set", event.id, { entryIds: group.players, strength: group.strength });
  return group;
}

export function keepApart(services: Services, actor: Actor, input: GroupChange): Promise<Group> {
  return asDirector(services, actor, input.eventId, LIVE, async (tx, event) => {
    const group = await setGroup(tx, event, input);
    await commitEvent(tx, event, { signUp: false });
    return group;
  });
}

export function dissolveGroup(services: Services, actor: Actor, eventId: string, groupId: string): Promise<void> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const group = event.groups.find(({ id }) => id === groupId);
    if (!group) return;
    event.groups = event.groups.filter((other) => other !== group);
    await tx.log("group-dissolved", eventId, { entryIds: group.players });
    await commitEvent(tx, event, { signUp: false });
  });
}
