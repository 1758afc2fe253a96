import type { NoDetails } from "../no-details.js";

export interface ClubRefusals {
  "not-a-director": { readonly directorRoleId: string | null };
  "not-a-manager": NoDetails;
  /** A deadline was typed in an event whose zone nobody has chosen. */
  "event-zone-needed": { readonly eventId: string };
  "unknown-time-zone": { readonly zone: string };
  "unclear-time-zone": { readonly zone: string; readonly choices: readonly string[] };
  /** The text could mean two instants, or says two things that cannot both hold. */
  "unclear-time": {
    readonly typed: string;
    readonly problem: "midnight" | "weekday" | "next-weekday" | "clock-change";
  };
  /** A library refused what a task gave it, for a reason that has no refusal of its own. `code` is the library's. */
  "input-refused": { readonly code: string };
}

export type UndeliverableReason =
  | "channel-deleted"
  | "channel-hidden"
  | "missing-permission"
  | "thread-locked"
  | "history-hidden"
  | "no-channel"
  /** By the chat service, for any other reason. */
  | "refused";

export interface ClubNotices {
  /** The daily backup of the whole database was not made. */
  "backup-failed": NoDetails;
  /** An outbox row keeps failing, and the directors should know. */
  undeliverable: {
    readonly kind: string;
    readonly subjectId: string;
    /** Missing for a fault of the program or the network, which only the host's log explains. */
    readonly reason?: UndeliverableReason;
    /** In English, in a row that 1.0.0 wrote. */
    readonly failure?: string;
    /** The row, if it is still being tried. Otherwise it was given up. */
    readonly retryingId?: string;
  };
}
