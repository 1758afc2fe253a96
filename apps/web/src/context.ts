import type { HttpBindings } from "@hono/node-server";
import type { Logger, Services } from "@rookery/club";
import type { Say } from "@rookery/words";
import type { Context } from "hono";

/** What every route can reach. */
export interface Web {
  readonly services: Services;
  readonly log: Logger;
  /** The clubs' language, which pages follow whoever visits. */
  readonly say: Say;
  readonly stopping: AbortSignal;
}

export interface Env {
  readonly Bindings: HttpBindings;
}

/** One request. */
export type Visit = Context<Env>;

/** A request that is turned down. `answerFailure` gives it a status and words. */
export class RequestError extends Error {
  override readonly name: string = "RequestError";

  constructor(readonly code: "not-found" | "bad-link" | "bad-request" | "too-many") {
    super(code);
  }
}
