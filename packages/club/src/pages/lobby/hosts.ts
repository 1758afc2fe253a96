import { EVENT_LOBBY } from "./event-lobby.js";
import type { LobbyHost } from "./lobby.js";

/** A kind's name stands in its players' links, so it never changes. */
export type LobbyKind = "event";

export const LOBBY_HOSTS: Readonly<Record<LobbyKind, LobbyHost>> = { event: EVENT_LOBBY };
