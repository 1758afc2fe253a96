import { getParent } from "../events/queries/sections.js";
import type { Services } from "../services.js";
import { type PageKey, sectionAddress } from "./addresses.js";
import { getPublicEvent, type PublicEvent } from "./public-event.js";

/** As `getPublicEvent`, with the names of the event's sections. At the address of the whole event it has them all. */
export async function getPublicPages(services: Services, key: PageKey): ReturnType<typeof getPublicEvent> {
  const found = await getPublicEvent(services, key);
  if (!found?.isSection) return found;
  const { name, sections: all } = await getParent(services, key, key.eventId);
  const events = all.map(({ event }) => event);
  const sections = events.map((event, order) => ({
    name: event.section?.name ?? name,
    address: sectionAddress(key.address, order),
  }));
  const whole = { name, address: sectionAddress(key.address, null), sections };
  const subjectIds = [...found.subjectIds, ...events.map(({ id }) => id)];
  if (key.address !== whole.address) return { ...found, event: { ...found.event, whole }, subjectIds };
  const parts: PublicEvent[] = [];
  for (const { id } of events) {
    const part = id === key.eventId ? found : await getPublicEvent(services, { ...key, eventId: id });
    if (!part) return undefined;
    parts.push(part.event);
    subjectIds.push(...part.subjectIds);
  }
  return { ...found, event: { ...found.event, whole, parts }, subjectIds };
}
