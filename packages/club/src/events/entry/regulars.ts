import { requireDirector } from "../../clubs/authority.js";
import { isRefusal } from "../../errors.js";
import type { ClubPlayer } from "../../members/model.js";
import { playersById } from "../../members/players.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { type ClubEvent, STARTED } from "../model/event.js";
import { isNonPlayingCaptain } from "../model/team-rules.js";
import { arrange } from "../sections/arrange.js";
import { sectionFor } from "../sections/place.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { entriesOfAll } from "../store/sections.js";
import { admit, entryFor } from "./admit.js";

// Children and others without an account cannot sign up each week, so the register takes over last time's names.

/** Whoever was on the register of the channel's last event, came or not, and is not on this one's. */
async function regularsOf(view: View, event: ClubEvent): Promise<ClubPlayer[]> {
  if (event.state !== "open" || !event.checkinOpen) return [];
  const last = await view.db
    .selectFrom("events")
    .select("id")
    .where((row) => row.and({ club_id: view.clubId, channel_id: event.channelId }))
    .where("state", "in", STARTED)
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!last) return [];
  const entered = new Set((await entriesOfAll(view, await sectionsOf(view, event))).map(({ entry }) => entry.playerId));
  const ids = (await entriesOfAll(view, await sectionsOf(view, await loadEvent(view, last.id))))
    .filter(({ entry }) => entry.status !== "withdrawn" && !entry.house && !entered.has(entry.playerId))
    .filter((each) => !isNonPlayingCaptain(each.event, each.entry))
    .map(({ entry }) => entry.playerId);
  return [...(await playersById(view, ids)).values()].filter(({ erased }) => !erased);
}

export function countRegulars(services: Services, actor: Actor, eventId: string): Promise<number> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    return (await regularsOf(view, await loadEvent(view, eventId))).length;
  });
}

/** They are not checked in, so only those who are then ticked get paired. Returns how many were entered. */
export async function enterRegulars(services: Services, actor: Actor, eventId: string): Promise<number> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, ["open"], async (tx, event) => {
    let entered = 0;
    for (const player of await regularsOf(tx, event)) {
      const section = await sectionFor(tx, event, player, ratings).catch((error) => {
        if (!isRefusal(error, "no-section-fits")) throw error;
      });
      if (!section) continue;
      await admit(tx, section, await entryFor(tx, section, player), "director");
      entered++;
    }
    for (const section of entered > 0 ? await sectionsOf(tx, event) : []) await commitEvent(tx, section);
    if (entered > 0 && event.section) await arrange(tx, event, ratings);
    return entered;
  });
}
