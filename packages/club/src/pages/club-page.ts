import { requireDirector } from "../clubs/authority.js";
import { cleanName, LONGEST_NAME, visibleName } from "../members/names.js";
import type { Actor, Scope, Services } from "../services.js";
import { change, read, type View } from "../transaction.js";
import { newAddress } from "./addresses.js";

export interface ClubPage {
  /** Null while it is off, as it is at first. */
  readonly address: string | null;
  readonly title: string;
  readonly shortNames: boolean;
}

/** What the address of a club's page stands for. */
export interface ClubPageKey extends Scope {
  readonly address: string;
  readonly title: string;
}

async function storedPage({ db, clubId }: View): Promise<ClubPage> {
  const row = await db.selectFrom("club_pages").selectAll().where("club_id", "=", clubId).executeTakeFirst();
  return { address: row?.address ?? null, title: row?.title ?? "", shortNames: row?.short_names === 1 };
}

export function getClubPage(services: Services, scope: Scope): Promise<ClubPage> {
  return read(services, scope, storedPage);
}

export interface ClubPageChange {
  readonly wanted?: "on" | "off" | "new" | undefined;
  readonly shortNames?: boolean | undefined;
  readonly title?: string | undefined;
  /** The title of a page that has none yet. */
  readonly serverName: string;
}

/** An address that was turned off or replaced never works again. */
export function setClubPage(services: Services, actor: Actor, given: ClubPageChange): Promise<ClubPage> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const before = await storedPage(tx);
    const { wanted, shortNames = before.shortNames, serverName } = given;
    const address = wanted
      ? { on: before.address ?? newAddress(), new: newAddress(), off: null }[wanted]
      : before.address;
    const usualTitle = before.title || (visibleName(serverName.slice(0, LONGEST_NAME)) ?? "");
    const title = given.title === undefined ? usualTitle : cleanName(given.title);
    const row = { address, title, short_names: shortNames ? 1 : 0 } as const;
    await tx.db
      .insertInto("club_pages")
      .values({ club_id: tx.clubId, ...row })
      .onConflict((conflict) => conflict.column("club_id").doUpdateSet(row))
      .execute();
    await tx.log("club-page-set", tx.clubId, { isOn: address !== null, shortNames });
    return { address, title, shortNames };
  });
}

/** Like `findPage`, it starts with no club. A club that has removed the bot could not turn its page off, so it is off. */
export async function findClubPage({ store }: Services, address: string): Promise<ClubPageKey | undefined> {
  if (!/^[0-9a-z]{1,64}$/.test(address)) return undefined;
  const pages = store.db.selectFrom("club_pages").innerJoin("clubs", "clubs.id", "club_pages.club_id");
  const open = pages.where("address", "=", address).where("removed_at", "is", null);
  const found = await open.select(["club_id as clubId", "title"]).executeTakeFirst();
  return found && { ...found, address };
}
