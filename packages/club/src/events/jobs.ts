import type { JobHandlers } from "../outbox/kinds.js";
import type { EventJobs } from "./contract.js";
import { openCheckinOnTime } from "./entry/checkin.js";
import { enforceDeadline, warnOfDeadline } from "./league/deadline.js";
import { chaseContact, remindOfGame } from "./league/schedule.js";
import { advanceMatches } from "./matches/advance.js";
import { recordGameResult } from "./results/from-venues.js";
import { settleDueClaim } from "./results/reports.js";
import { callRoll } from "./results/roll-call.js";
import { takeNextStep } from "./rounds/automatic.js";
import { workOutReasons } from "./rounds/reasons.js";
import { takeClubZone } from "./setup/configure.js";
import { callOffIfShort } from "./setup/minimum.js";
import { forgetPrizeLabels } from "./setup/prizes.js";
import { venueJobs } from "./venues/index.js";

export const eventJobs: JobHandlers<EventJobs> = {
  "event-checkin": openCheckinOnTime,
  "event-next": takeNextStep,
  "event-advance": advanceMatches,
  "event-zone-known": takeClubZone,
  "event-minimum": callOffIfShort,
  "event-forget-labels": forgetPrizeLabels,
  "event-reasons": workOutReasons,
  "event-deadline": enforceDeadline,
  "event-deadline-near": warnOfDeadline,
  "event-claim-due": settleDueClaim,
  "event-roll-call": callRoll,
  "event-contact": chaseContact,
  "event-game-soon": remindOfGame,
  ...venueJobs(recordGameResult),
};
