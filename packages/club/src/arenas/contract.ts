import type { NoDetails } from "../no-details.js";
import type { ArenaState } from "./model.js";

interface Named {
  readonly name: string;
}

export interface ArenaRefusals {
  "arena-needs-web": NoDetails;
  "bad-arena-clock": { readonly typed: string };
  "bad-arena-length": { readonly least: number; readonly most: number };
  "arena-zone-needed": { readonly typed: string };
  /** An event's setting, such as `rounds`. */
  "not-an-arena-setting": { readonly setting: string };
  "arena-setting-locked": { readonly setting: string };
  /** It has lasted this long already. */
  "arena-too-short": { readonly minutes: number };
  "wrong-arena-state": Named & { readonly state: ArenaState };
  "arena-full": { readonly most: number };
  "not-in-arena": Named;
  "removed-from-arena": Named;
  "unknown-arena-game": { readonly typed: string };
  "arena-game-on": { readonly number: number };
}

interface OfArena {
  readonly arenaId: string;
}

export interface ArenaNotices {
  /** With `editOnly`, a post that is gone stays gone. */
  "arena-post": OfArena & { readonly editOnly?: boolean };
  /** Calls its players, when it has started or been canceled. */
  "arena-call": OfArena;
}

export interface ArenaJobs {
  /** Does whatever is due: the start, a wave of games, or the end. */
  "arena-step": OfArena;
}
