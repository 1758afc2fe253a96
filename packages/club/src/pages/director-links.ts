import { DAY, SECOND } from "../clock.js";
import { requireDirector } from "../clubs/authority.js";
import { loadEvent } from "../events/store/events.js";
import type { Actor, Scope, Services } from "../services.js";
import { change, read } from "../transaction.js";
import { ensureSecret, isSameSignature, signatureOf } from "./signing.js";

const LINK_LIFE: number = DAY;

/** The version, club, event, holder's account, expiry in seconds, and the signature over those. */
const TOKEN = /^(1\.(\d{1,20})\.([0-9a-z]{1,32})\.(\d{1,20})\.(\d{1,12}))\.([\w-]{22})$/;

/** Signed too, so that no other kind of link can pass for this one. */
const PURPOSE = "director";

/** A link says who holds it, and grants nothing: every use case checks that the holder is a director now. */
export interface LinkHolder extends Scope {
  readonly eventId: string;
  readonly accountId: string;
}

export function issueDirectorLink(
  services: Services,
  actor: Actor,
  eventId: string,
): Promise<{ readonly token: string; readonly expiresAt: number }> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    await loadEvent(tx, eventId);
    await ensureSecret(tx);
    const expiry = Math.floor((tx.now + LINK_LIFE) / SECOND);
    const claims = [1, tx.clubId, eventId, actor.accountId, expiry].join(".");
    return { token: `${claims}.${await signatureOf(tx, `${PURPOSE} ${claims}`)}`, expiresAt: expiry * SECOND };
  });
}

/** Undefined for a link that was altered or has expired. */
export async function holderOfLink(services: Services, token: string): Promise<LinkHolder | undefined> {
  const [, claims, clubId = "", eventId = "", accountId = "", expiry, signature] = TOKEN.exec(token) ?? [];
  if (!signature || Number(expiry) * SECOND <= services.clock.now()) return undefined;
  const expected = await read(services, { clubId }, (view) => signatureOf(view, `${PURPOSE} ${claims}`));
  return isSameSignature(expected, signature) ? { clubId, eventId, accountId } : undefined;
}
