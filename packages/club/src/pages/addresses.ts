import { requireDirector } from "../clubs/authority.js";
import { findEventById, loadEvent, sectionsOf } from "../events/store/events.js";
import { newId } from "../ids.js";
import type { Actor, Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";

/** What an address stands for. */
export interface PageKey extends Scope {
  readonly eventId: string;
  readonly address: string;
}

/** 140 random bits. */
export function newAddress(): string {
  return newId() + newId();
}

/** The sections of an event share its page, and each is found at that address with its number: `ADDRESS-2`. */
export function sectionAddress(address: string, order: number | null): string {
  return address.replace(/-\d+$/, "") + (order === null ? "" : `-${order + 1}`);
}

async function ownerOf(view: View, eventId: string): Promise<string> {
  return (await findEventById(view, eventId))?.section?.parentId ?? eventId;
}

async function storedAddress(view: View, sectionId: string): Promise<string | null | undefined> {
  const { db, clubId } = view;
  const eventId = await ownerOf(view, sectionId);
  const pages = db.selectFrom("event_pages").select("address").where("club_id", "=", clubId);
  return (await pages.where("event_id", "=", eventId).executeTakeFirst())?.address;
}

async function storeAddress(tx: Change, eventId: string, address: string | null): Promise<string | null> {
  await loadEvent(tx, eventId);
  await tx.db
    .insertInto("event_pages")
    .values({ club_id: tx.clubId, event_id: await ownerOf(tx, eventId), address })
    .onConflict((conflict) => conflict.column("event_id").doUpdateSet({ address }))
    .execute();
  return address;
}

/** An event that is made like one whose page is turned off has its own off too, and so stays off the club's page. */
export async function inheritPrivacy(tx: Change, modelId: string, eventId: string): Promise<void> {
  if ((await storedAddress(tx, modelId)) === null) await storeAddress(tx, eventId, null);
}

/** Null while the page is turned off. An event gets its address when it is first asked for. */
export async function pageAddress(services: Services, scope: Scope, eventId: string): Promise<string | null> {
  const known = await read(services, scope, (view) => storedAddress(view, eventId));
  if (known !== undefined) return known;
  return change(services, scope, async (tx) => {
    const meanwhile = await storedAddress(tx, eventId);
    return meanwhile === undefined ? storeAddress(tx, eventId, newAddress()) : meanwhile;
  });
}

/** An address that was turned off or replaced never works again. */
export function setPage(
  services: Services,
  actor: Actor,
  eventId: string,
  wanted: "on" | "off" | "new",
): Promise<string | null> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const before = await storedAddress(tx, eventId);
    if (wanted === "on" && before) return before;
    if (wanted === "off" && before === null) return null;
    const address = await storeAddress(tx, eventId, wanted === "off" ? null : newAddress());
    await tx.log(address === null ? "page-closed" : "page-opened", await ownerOf(tx, eventId));
    await tx.refresh(eventId, "event-post", { eventId });
    return address;
  });
}

/** The one query that starts with no club. */
export async function findPage(services: Services, address: string): Promise<PageKey | undefined> {
  const [, stored, number] = /^([0-9a-z]{1,64})(?:-([1-9]\d?))?$/.exec(address) ?? [];
  if (!stored) return undefined;
  const pages = services.store.db.selectFrom("event_pages").select(["club_id as clubId", "event_id as eventId"]);
  const found = await pages.where("address", "=", stored).executeTakeFirst();
  if (!found || !number) return found && { ...found, address };
  const sections = await read(services, found, async (view) => sectionsOf(view, await loadEvent(view, found.eventId)));
  const section = sections.find((event) => event.section?.order === Number(number) - 1);
  return section && { ...found, eventId: section.id, address };
}
