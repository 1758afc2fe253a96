/** What went wrong. A code keeps its meaning for good, and a later release may add others. */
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

/** In quotes if it is text, which would otherwise look like the number that was asked for. */
function shown(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : String(value);
}

/** Passes a missing value, and throws `bad-option` for one that is not a whole number in the range. */
export function checkInteger(option: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = most >= Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new EngineError("bad-option", `${option} must be a whole number ${range}, not ${shown(value)}.`, {
    option,
    value,
  });
}

/** The same for a number that need not be whole. */
export function checkNumber(option: string, value: number | undefined, least: number): void {
  if (value === undefined || (Number.isFinite(value) && value >= least)) return;
  throw new EngineError("bad-option", `${option} must be a number of at least ${least}, not ${shown(value)}.`, {
    option,
    value,
  });
}
