import type { HttpBindings } from "@hono/node-server";
import type { Actor, Logger, Scope, Services } from "@rookery/club";
import { clubLanguage } from "@rookery/club/clubs";
import { type Say, speaker } from "@rookery/words";
import type { Context } from "hono";

/** What every route can reach. */
export interface Web {
  readonly services: Services;
  readonly log: Logger;
  readonly stopping: AbortSignal;
  /** A member with the roles that they have now. Undefined for somebody who is not in the server. */
  findActor(clubId: string, accountId: string): Promise<Actor | undefined>;
  /** The app's address as members reach it, without a final slash. */
  rootUrl(): string;
}

export interface Env {
  readonly Bindings: HttpBindings;
  /** `say` is set once the club is known. */
  readonly Variables: { say?: Say };
}

/** One request. */
export type Visit = Context<Env>;

/** Pages are in the club's language, whoever visits. So are the refusals that the `visit` meets from here on. */
export async function clubSpeaker({ services }: Web, scope: Scope, visit?: Visit): Promise<Say> {
  const say = speaker(await clubLanguage(services, scope));
  visit?.set("say", say);
  return say;
}

/** Where no club is known, as behind a link that has expired, the browser's first language will do. */
export function visitorSpeaker(visit: Visit): Say {
  return visit.get("say") ?? speaker(visit.req.header("Accept-Language")?.split(/[,;]/)[0]);
}

type RequestErrorCode =
  "not-found" | "bad-link" | "bad-director-link" | "bad-puzzle-link" | "no-discord" | "bad-request" | "too-many";

/** A request that is turned down. `answerFailure` gives it a status and words. */
export class RequestError extends Error {
  override readonly name: string = "RequestError";

  constructor(readonly code: RequestErrorCode) {
    super(code);
  }
}
