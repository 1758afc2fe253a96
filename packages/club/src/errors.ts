import type { ArenaRefusals } from "./arenas/contract.js";
import type { ClubRefusals } from "./clubs/contract.js";
import type { EventRefusals } from "./events/contract.js";
import type { GameRefusals } from "./games/contract.js";
import type { LabelRefusals } from "./labels/contract.js";
import type { MemberRefusals } from "./members/contract.js";
import type { PrivacyRefusals } from "./privacy/contract.js";
import type { PuzzleRefusals } from "./puzzles/contract.js";
import type { RecurrenceRefusals } from "./recurring/contract.js";
import type { SeriesRefusals } from "./series/contract.js";

/** Every way in which the club says no: a code, and the details that an app needs to word it. */
export interface Refusals
  extends ClubRefusals,
    MemberRefusals,
    LabelRefusals,
    EventRefusals,
    GameRefusals,
    ArenaRefusals,
    SeriesRefusals,
    RecurrenceRefusals,
    PuzzleRefusals,
    PrivacyRefusals {}

export type RefusalCode = keyof Refusals;

export class ClubError<Code extends RefusalCode = RefusalCode> extends Error {
  override readonly name: string = "ClubError";

  constructor(
    readonly code: Code,
    readonly details: Refusals[Code],
  ) {
    super(code);
  }
}

export function isRefusal<Code extends RefusalCode>(error: unknown, code: Code): error is ClubError<Code> {
  return error instanceof ClubError && error.code === code;
}
