import { DAY } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { ensureOwnPlayer, findOwnPlayer } from "../../members/players.js";
import type { Actor, Scope, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { ensureSecret, isSameSignature, signatureOf } from "../signing.js";
import { LOBBY_HOSTS, type LobbyKind } from "./hosts.js";
import type { Lobby, LobbyAction, LobbyOutline } from "./lobby.js";

/** A link serves a whole competition, however long that takes, and then shows the final table for this long. */
const LIFE_AFTER_END: number = DAY;

/** The version, club, kind, competition, holder's account, and the signature over those. */
const TOKEN = /^(1\.(\d{1,20})\.([a-z]{1,16})\.([0-9a-z]{1,32})\.(\d{1,20}))\.([\w-]{22})$/;

/** Signed too, so that no other kind of link can pass for this one. */
const PURPOSE = "player";

export interface LobbyKey {
  readonly kind: LobbyKind;
  readonly id: string;
}

/** Who has opened a player's link, and for what. */
export interface LobbyGuest extends Scope, LobbyKey, Pick<LobbyOutline, "subjectIds"> {
  readonly accountId: string;
  readonly playerId: string;
}

function isKind(name: string): name is LobbyKind {
  return Object.hasOwn(LOBBY_HOSTS, name);
}

/** The token of the member's own page, at `/p/TOKEN`. It is the same each time. */
export function issuePlayerLink(services: Services, actor: Actor, { kind, id }: LobbyKey): Promise<string> {
  return change(services, actor, async (tx) => {
    if (!(await LOBBY_HOSTS[kind].outline(tx, id))) throw new ClubError("unknown-event", { typed: id });
    if (!(await findOwnPlayer(tx, actor.accountId))) await ensureOwnPlayer(tx, actor);
    await ensureSecret(tx);
    const claims = [1, tx.clubId, kind, id, actor.accountId].join(".");
    return `${claims}.${await signatureOf(tx, `${PURPOSE} ${claims}`)}`;
  });
}

/** Undefined for a link that was altered, whose competition is long over, or whose holder has no record any more. */
export async function guestOfLink(services: Services, token: string): Promise<LobbyGuest | undefined> {
  const [, claims, clubId = "", kind = "", id = "", accountId = "", signature] = TOKEN.exec(token) ?? [];
  if (!signature || !isKind(kind)) return undefined;
  return read(services, { clubId }, async (view) => {
    if (!isSameSignature(await signatureOf(view, `${PURPOSE} ${claims}`), signature)) return undefined;
    const [outline, player] = [await LOBBY_HOSTS[kind].outline(view, id), await findOwnPlayer(view, accountId)];
    if (!outline || !player || view.now >= (outline.endedAt ?? view.now) + LIFE_AFTER_END) return undefined;
    return { clubId, kind, id, accountId, playerId: player.id, subjectIds: outline.subjectIds };
  });
}

export function getLobby(services: Services, key: Scope & LobbyKey): Promise<Lobby> {
  return LOBBY_HOSTS[key.kind].read(services, { clubId: key.clubId }, key.id);
}

/** An action that this kind of competition lacks does nothing. */
export async function actInLobby(
  services: Services,
  actor: Actor,
  { kind, id }: LobbyKey,
  action: LobbyAction,
): Promise<void> {
  await LOBBY_HOSTS[kind].actions[action]?.(services, actor, id);
}
