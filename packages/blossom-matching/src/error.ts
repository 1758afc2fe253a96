/** What went wrong. A code keeps its meaning for good, and a later release may add others. */
export type MatchingErrorCode =
  "bad-edge" | "bad-vertex" | "self-loop" | "bad-weight" | "bad-option" | "no-perfect-matching";

/** Every expected failure of this package. Tell them apart by `code`; the message is for people. */
export class MatchingError extends Error {
  override readonly name = "MatchingError";

  constructor(
    readonly code: MatchingErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

/** A value for a message, so that 1, 1n and "1" can be told apart. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

const MOST_VERTICES: number = 2 ** 22;

export function checkVertexCount(count: number): void {
  if (Number.isInteger(count) && count >= 0 && count <= MOST_VERTICES) return;
  throw new MatchingError("bad-vertex", `A graph has from 0 to ${MOST_VERTICES} vertices, not ${shown(count)}.`, {
    count,
  });
}
