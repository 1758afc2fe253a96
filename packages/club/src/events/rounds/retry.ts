import { ClubError } from "../../errors.js";

const MOST_ATTEMPTS = 8;

/** Repeats work that gives undefined because the event changed while the pool was busy with it. */
export async function retryIfEventChanged<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new ClubError("event-busy", {});
}
