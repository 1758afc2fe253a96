import { federationCode } from "@rookery/roster";
import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import type { Actor, Services } from "../services.js";
import { writeJson } from "../storage/json.js";
import { change, type View } from "../transaction.js";
import { type ListDetails, listDetailsSchema, readListDetails } from "./model.js";
import { listDetailsOf, resolvePlayer, updatePlayer } from "./players.js";

/** What a TRF's columns can hold. A list may have given something else, such as a region for a federation. */
const FORMS = {
  fideId: /^(?!0+$)\d{1,11}$/,
  federation: /^[A-Z]{3}$/,
  title: /^(W?[GIFCN]M|A[GIFC]M|W?[GMFC])$/,
  nationalId: /^[\dA-Z][\dA-Z/.-]{0,10}$/,
} as const;

export type IdField = keyof typeof FORMS;

/** By what a federation knows a player. Only directors, and the player's own data export, see these. */
export type FederationIds = Pick<ListDetails, IdField>;

const FIELDS = Object.keys(FORMS) as IdField[];

/** Those of the details that are fit for a report. */
export function federationIds(details: ListDetails = {}): FederationIds {
  const coded = { ...details, federation: details.federation && federationCode(details.federation) };
  const given = FIELDS.map((field) => [field, coded[field]?.replace(/\s/g, "").toUpperCase() ?? ""] as const);
  return Object.fromEntries(given.filter(([field, value]) => FORMS[field].test(value)));
}

/** What a list gave, and a TRF cannot hold. */
export interface UnfitId {
  readonly field: IdField;
  readonly value: string;
}

export function unfitIds(details: ListDetails = {}): UnfitId[] {
  const fit = federationIds(details);
  return FIELDS.flatMap((field) => {
    const value = details[field];
    // In a TRF, zeros stand for no id.
    return value && /[^0]/.test(value) && !fit[field] ? { field, value } : [];
  });
}

/** Two players of one FIDE id would have their games rated as one person's. */
async function refuseTakenId({ db, clubId }: View, playerId: string, fideId: string): Promise<void> {
  const others = db.selectFrom("players").where("club_id", "=", clubId).where("id", "!=", playerId);
  const alike = await others.select(["name", "list_details"]).where("list_details", "like", `%"${fideId}"%`).execute();
  const holder = alike.find(({ list_details }) => readListDetails(list_details).fideId === fideId);
  if (holder) throw new ClubError("fide-id-taken", { name: holder.name });
}

/** Changes those that are given; `none` removes one. With none given, it only shows them. */
export function setFederationIds(
  services: Services,
  actor: Actor,
  typedPlayer: string,
  typed: Readonly<Record<IdField, string | undefined>>,
): Promise<{ readonly name: string; readonly ids: FederationIds; readonly unfit: readonly UnfitId[] }> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const { id, name } = await resolvePlayer(tx, typedPlayer);
    const details = { ...(await listDetailsOf(tx, [id])).get(id) };
    const given = FIELDS.filter((field) => typed[field] !== undefined);
    for (const field of given) {
      const value = typed[field]?.replace(/\s/g, "").toUpperCase() ?? "";
      if (value === "NONE") delete details[field];
      else if (FORMS[field].test(value)) details[field] = value;
      else throw new ClubError("bad-federation-id", { field, typed: typed[field] ?? "" });
    }
    if (typed.fideId && details.fideId) await refuseTakenId(tx, id, details.fideId);
    if (given.length > 0) {
      await updatePlayer(tx, id, { list_details: writeJson(listDetailsSchema, details) });
      await tx.log("ids-set", id);
    }
    return { name, ids: federationIds(details), unfit: unfitIds(details) };
  });
}
