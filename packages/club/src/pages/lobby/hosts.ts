import { ARENA_LOBBY } from "../../arenas/lobby.js";
import { EVENT_LOBBY } from "./event-lobby.js";
import type { LobbyHost } from "./lobby.js";

/** A kind's name stands in its players' links, so it never changes. */
export type LobbyKind = "event" | "arena";

export const LOBBY_HOSTS: Readonly<Record<LobbyKind, LobbyHost>> = { event: EVENT_LOBBY, arena: ARENA_LOBBY };
