import type { Actor, Scope, Services } from "../services.js";
import type { Change, View } from "../transaction.js";
import type { CompetitionKindName } from "./kind-names.js";

// All that a series or a recurrence knows of an event. Whatever else has a `CompetitionKind`, and calls
// `competitionChanged`, can feed a series and recur too.

export interface CompetitionKey {
  readonly kind: CompetitionKindName;
  readonly id: string;
}

export interface Competition extends CompetitionKey {
  readonly name: string;
  /** `open` lasts until play begins. */
  readonly state: "open" | "running" | "finished" | "canceled";
  /** When it is or was played. */
  readonly date: number;
  /** The planned start, if it has one. */
  readonly start: number | null;
  readonly channelId: string;
}

/** How a club player finished. */
export interface Placing {
  readonly playerId: string;
  /** What the table is ranked by, so those with the same are level. */
  readonly points: number;
  /** The score from the games, where `points` is something else, such as a Keizer's score or a cup's rounds survived. */
  readonly gamePoints?: number;
  /** Within the section. */
  readonly rank: number;
  /** From 0, the top one. */
  readonly section: number;
  /** The rating with which they entered. */
  readonly rating: number | null;
}

/** Settings as a director types them, which only the kind reads. Every kind takes `description` and `minimum`. */
export type TypedCompetitionSettings = Readonly<Record<string, string | undefined>>;

export interface Timing {
  readonly start: number;
  readonly zone: string;
}

/** A timing as the settings that a director would type for it. */
export function typedTiming(timing: Timing | undefined): { readonly zone?: string; readonly start?: string } {
  return timing ? { zone: timing.zone, start: `<t:${timing.start / 1000}>` } : {};
}

export interface Opening {
  readonly name: string;
  readonly channelId: string;
  /** Undefined while no time zone is known. */
  readonly timing: Timing | undefined;
  /** An earlier one of this kind, whose settings are the defaults. */
  readonly modelId: string | undefined;
  readonly settings: TypedCompetitionSettings;
}

export interface CompetitionKind {
  /** By id or name. */
  find(view: View, typed: string): Promise<Competition | undefined>;
  /** Newest first. */
  search(services: Services, actor: Actor, typed: string): Promise<Competition[]>;
  describe(view: View, id: string): Promise<Competition>;
  /** Of those who played in one that is finished. Call it outside a transaction. */
  placings(services: Services, scope: Scope, id: string): Promise<Placing[]>;
  /** Opens sign-up, and gives the id. */
  open(tx: Change, opening: Opening): Promise<string>;
  /** Refuses settings with which no other could be opened on the model of this one. */
  checkSettings(view: View, id: string, settings: TypedCompetitionSettings): Promise<void>;
  /** The rest are for one that is open. */
  configure(tx: Change, id: string, settings: TypedCompetitionSettings, timing?: Timing): Promise<void>;
  signedUp(view: View, id: string): Promise<number>;
  callOff(tx: Change, id: string): Promise<void>;
}
