import { everything } from "@rookery/bot/features";
import { JOB_KINDS } from "@rookery/club/outbox";

/** What old messages and outbox rows name: each action with its arguments in order, and each kind of notice and job. */
export function vocabulary() {
  return {
    actions: everything.actions.map(({ id }) => [id.action, ...id.parameters].join(":")).sort(),
    notices: Object.keys(everything.notices).sort(),
    jobs: JOB_KINDS.toSorted(),
  };
}
