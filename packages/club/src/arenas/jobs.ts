import type { JobHandlers } from "../outbox/kinds.js";
import type { ArenaJobs } from "./contract.js";
import { stepArena } from "./course.js";

export const arenaJobs: JobHandlers<ArenaJobs> = { "arena-step": stepArena };
