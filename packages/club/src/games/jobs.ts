import type { JobHandlers } from "../outbox/kinds.js";
import { expireChallenge } from "./challenges.js";
import type { GameJobs } from "./contract.js";
import { makeEngineMove, makeEngineReply } from "./engine/opponent.js";
import { enforceClock, enforceFlag, remind } from "./timeouts.js";

export const gameJobs: JobHandlers<GameJobs> = {
  "engine-move": makeEngineMove,
  "engine-reply": makeEngineReply,
  "game-flag": enforceFlag,
  "game-reminder": remind,
  "game-deadline": enforceClock,
  "challenge-expiry": expireChallenge,
};
