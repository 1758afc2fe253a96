import { Checks } from "@rookery/arguments";

/** What went wrong. A later release may add codes. */
export type EngineErrorCode =
  | "bad-fen"
  | "illegal-move"
  | "bad-option"
  | "bad-network"
  | "bad-book"
  | "game-over"
  | "tablebase-failed"
  | "engine-closed"
  | "worker-failed";

/** Every expected failure of this package. Tell them apart by `code`. */
export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly code: EngineErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

export const check: Checks = new Checks(
  (message, { name }) => new EngineError("bad-option", message, { option: name }),
);
const checkLimit: Checks = new Checks(
  (message, { name, value }) => new EngineError("bad-option", message, { option: name, value }),
);

/** Passes a missing value, and throws `bad-option` for one that is not a whole number in the range. */
export function checkInteger(option: string, value: number | undefined, least: number, most: number): void {
  if (value !== undefined) checkLimit.integer(option, value, least, most);
}

/** The same for a finite number that need not be whole. */
export function checkNumber(option: string, value: number | undefined, least: number): void {
  if (value !== undefined) checkLimit.number(option, value, least, Number.MAX_VALUE);
}
