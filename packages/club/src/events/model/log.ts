import { z } from "zod";
import { REPORTS } from "./board.js";

const none = z.object({});
const ofEntry = z.object({ entryId: z.string() });
const ofEntries = z.object({ entryIds: z.array(z.string()).readonly() });
const ofRound = z.object({ round: z.number() });
const ofTeam = z.object({ teamId: z.string() });
const ofTeamRound = ofRound.extend(ofTeam.shape);
const ofBoard = ofRound.extend({ number: z.number() });
const ofTime = ofBoard.extend({ ...ofEntry.shape, time: z.number() });
const outcome = z.enum([
  "win",
  "draw",
  "loss",
  "unrated-win",
  "unrated-draw",
  "unrated-loss",
  "forfeit-win",
  "forfeit-loss",
  "unplayed-draw",
  "pending",
  "postponed",
]);
const result = z.object({ whiteResult: outcome, blackResult: outcome });
/** `reason` is the code `unopposed` or `annulled`, or else what a director typed, which may name people. */
const ofResult = ofBoard.extend({ ...ofEntries.shape, before: result, result, reason: z.string().optional() });

/** What an event's log can say, and the details that are stored with each action. */
export const EVENT_LOG = {
  "event-created": none,
  /** Each value is as it was typed, or the code `from-file`. */
  "event-configured": z.object({ settings: z.record(z.string(), z.string().optional()) }),
  "event-moved": z.object({ channelId: z.string() }),
  "event-paused": none,
  "event-resumed": none,
  /** Without `entryId` it was for both players. */
  "time-added": z.object({ seconds: z.number(), number: z.number(), entryId: z.string().optional() }),
  "event-finished": ofRound,
  "event-canceled": none,
  "event-reopened": none,
  "report-set": none,
  "page-opened": none,
  "page-closed": none,
  "checkin-opened": none,
  "entries-imported": ofRound.extend({ players: z.number() }),
  "entry-entered": ofEntry,
  "entry-late": ofEntry.extend({ points: z.number() }),
  "entry-returned": ofEntry,
  "entry-withdrawn": ofEntry,
  "entry-departed": ofEntry,
  "entry-paused": ofEntry,
  "entry-changed": ofEntry.extend({
    rating: z.number().nullish(),
    table: z.number().optional(),
    house: z.boolean().optional(),
  }),
  "entry-checked-in": ofEntry,
  "entry-checked-out": ofEntry,
  "bye-set": ofEntry.extend({
    round: z.number(),
    kind: z.enum(["pairing-bye", "full-bye", "half-bye", "zero-bye"]).nullable(),
  }),
  "points-adjusted": ofEntry.extend({ round: z.number(), points: z.number() }),
  "group-set": ofEntries.extend({ strength: z.enum(["hard", "soft"]) }),
  "group-dissolved": ofEntries,
  "round-drafted": ofRound,
  "draft-discarded": ofRound,
  "round-published": ofRound,
  "round-unpaired": ofRound,
  "rules-relaxed": ofRound.extend({ relax: z.array(z.enum(["colors", "second-bye", "rematch"])).readonly() }),
  "board-set": ofBoard.extend(ofEntries.shape),
  "result-set": ofResult.extend({ by: z.enum(["director", "players", "timer", "game"]) }),
  "result-rated": ofResult,
  "result-reported": ofBoard.extend({ ...ofEntry.shape, report: z.enum([...REPORTS, "dispute", "here"]) }),
  "tie-picked": ofRound.extend(ofEntry.shape),
  "team-changed": ofTeam,
  "team-withdrawn": ofTeam,
  "team-adjusted": ofTeam.extend({ matchPoints: z.number(), gamePoints: z.number() }),
  "lineup-set": ofTeamRound,
  "match-postponed": ofTeamRound,
  "match-forfeited": ofTeamRound,
  "match-restored": ofTeamRound,
  "time-offered": ofTime,
  "time-agreed": ofTime,
  "deadline-put-off": ofRound,
  /** A notice was given up. Other subjects than events have this line too. */
  undeliverable: z.object({ kind: z.string(), failure: z.string() }),
};

export type EventAction = keyof typeof EVENT_LOG;

export const EVENT_ACTIONS = Object.keys(EVENT_LOG) as readonly EventAction[];
