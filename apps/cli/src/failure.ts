export type CliErrorCode =
  | "file-not-found"
  | "file-unreadable"
  | "file-too-large"
  | "file-exists"
  | "file-unwritable"
  | "bad-phrases"
  | "bad-setting"
  | "cannot-start";

export class CliError extends Error {
  override readonly name: string = "CliError";

  constructor(
    readonly code: CliErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

export interface Failure {
  readonly code: string;
  readonly message: string;
}

/** The code and message of any package's expected failure. Anything else is a bug, and is thrown again. */
export function describeFailure(error: unknown): Failure {
  if (error instanceof Error && "details" in error && "code" in error && typeof error.code === "string") {
    return { code: error.code, message: error.message };
  }
  throw error;
}
