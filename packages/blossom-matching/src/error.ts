import { Checks } from "@rookery/arguments";

/** What went wrong. A later release may add codes. */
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

export const check: Checks = new Checks(
  (message, { name, key }) => new MatchingError("bad-option", message, { option: key ?? name }),
);
const checkCount: Checks = new Checks(
  (message, { value }) => new MatchingError("bad-vertex", message, { count: value }),
);

const MOST_VERTICES: number = 2 ** 22;

export function checkVertexCount(count: number): void {
  checkCount.integer("The number of vertices", count, 0, MOST_VERTICES);
}
