import type { HttpBindings } from "@hono/node-server";
import type { Actor, Logger, Services } from "@rookery/club";
import type { Say } from "@rookery/words";
import type { Context } from "hono";

/** What every route can reach. */
export interface Web {
  readonly services: Services;
  readonly log: Logger;
  /** The clubs' language, which pages follow whoever visits. */
  readonly say: Say;
  readonly stopping: AbortSignal;
  /** A member with the roles that they have now. Undefined for somebody who is not in the server. */
  findActor(clubId: string, accountId: string): Promise<Actor | undefined>;
  /** The app's address as members reach it, without a final slash. */
  rootUrl(): string;
}

export interface Env {
  readonly Bindings: HttpBindings;
}

/** One request. */
export type Visit = Context<Env>;

type RequestErrorCode =
  "not-found" | "bad-link" | "bad-director-link" | "bad-puzzle-link" | "no-discord" | "bad-request" | "too-many";

/** A request that is turned down. `answerFailure` gives it a status and words. */
export class RequestError extends Error {
  override readonly name: string = "RequestError";

  constructor(readonly code: RequestErrorCode) {
    super(code);
  }
}
