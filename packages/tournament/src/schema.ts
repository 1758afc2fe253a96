import * as v from "valibot";
import { isRecord, shown } from "./arguments.js";
import { checkConsistency } from "./check.js";
import { TournamentError } from "./error.js";
import { BYES, EDITIONS, MAX_ROUNDS, REQUESTED_BYES, RESULTS, SYSTEMS, type Tournament } from "./model.js";
import { toTenths } from "./scoring.js";

function whole(least: number, most: number): v.GenericSchema<number> {
  const message = `Expected a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, message),
  );
}

/** The bounds are what four columns of a TRF can hold. */
function tenths(least: number): v.GenericSchema<number> {
  const message = `Expected points from ${least} to 99.9, in steps of 0.1`;
  return v.pipe(
    v.number(message),
    v.check((value) => toTenths(value) / 10 === value && value >= least && value < 100, message),
  );
}

const id = v.pipe(v.string(), v.nonEmpty("Expected an id that is not empty"));
const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));
const round = whole(1, MAX_ROUNDS);
const worth = tenths(0);

const playerSchema = v.object({
  id,
  // The upper bound is checked with the number of players, which has its own error.
  startNumber: whole(1, Number.MAX_SAFE_INTEGER),
  name: v.string(),
  rating: v.nullable(whole(1, 9999)),
  withdrawn: v.optional(v.boolean()),
  title: text,
  sex: text,
  federation: text,
  fideId: text,
  birthDate: text,
});

const roundSchema = v.object({
  boards: v.array(
    v.object({ white: id, black: id, whiteResult: v.picklist(RESULTS), blackResult: v.picklist(RESULTS) }),
  ),
  byes: v.array(v.object({ player: id, kind: v.picklist(BYES) })),
});

const tournamentSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  system: v.picklist(SYSTEMS),
  plannedRounds: v.nullable(round),
  initialColor: v.picklist(["white", "black"]),
  pointSystem: v.object({
    win: worth,
    draw: worth,
    loss: worth,
    forfeitWin: worth,
    forfeitLoss: worth,
    pairingBye: worth,
    fullBye: worth,
    halfBye: worth,
    zeroBye: worth,
  }),
  acceleration: v.nullable(
    v.variant("kind", [
      v.object({ kind: v.literal("baku"), lastPlayer: v.optional(id) }),
      v.object({ kind: v.literal("explicit"), points: v.array(v.object({ player: id, round, points: worth })) }),
    ]),
  ),
  keepApart: v.array(
    v.object({
      players: v.array(id),
      strength: v.picklist(["hard", "soft"]),
      name: text,
      firstRound: v.optional(round),
      lastRound: v.optional(round),
    }),
  ),
  tiebreaks: v.nullable(v.array(v.string())),
  edition: v.picklist(EDITIONS),
  lots: v.nullable(v.array(id)),
  players: v.array(playerSchema),
  rounds: v.pipe(v.array(roundSchema), v.maxLength(MAX_ROUNDS)),
  requestedByes: v.array(v.object({ player: id, round, kind: v.picklist(REQUESTED_BYES) })),
  adjustments: v.array(v.object({ player: id, round: whole(0, MAX_ROUNDS), points: tenths(-99.9), reason: text })),
  info: v.object({
    city: text,
    federation: text,
    startDate: text,
    endDate: text,
    chiefArbiter: text,
    deputyArbiters: texts,
    timeControl: text,
    roundDates: texts,
    foreignType: text,
    otherRecords: texts,
  }),
});

/**
 * Checks a value, such as parsed JSON from storage, and returns it as a `Tournament`.
 * @throws TournamentError `unsupported-version` if a later release wrote it, `bad-tournament` with `details.path` if its
 * shape is wrong, or the code of what it contradicts, such as `unknown-player`
 */
export function parseTournament(value: unknown): Tournament {
  if (!isRecord(value) || !("version" in value)) {
    const advice = "Pass what createTournament gives, that stored as JSON and parsed, or the tournament of readTrf";
    const message = `This is not an event, but ${shown(value)}${isRecord(value) ? " with no version" : ""}. ${advice}.`;
    throw new TournamentError("bad-tournament", message, { path: "" });
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(1)) }), value)) {
    const message = `This event is stored as version ${value.version}. Upgrade @rookery/tournament to open it.`;
    throw new TournamentError("unsupported-version", message, { version: value.version });
  }
  const parsed = v.safeParse(tournamentSchema, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const path = v.getDotPath(issue) ?? "";
    const player = path.startsWith("players.") ? issue.path?.[1]?.value : undefined;
    const whose = isRecord(player) && typeof player.id === "string" ? ` (player ${shown(player.id)})` : "";
    const message = `The event is not valid at ${path}${whose}. ${issue.message}.`;
    throw new TournamentError("bad-tournament", message, { path });
  }
  const tournament = value as unknown as Tournament;
  checkConsistency(tournament);
  return tournament;
}

/** For busy paths, which the full check would slow: refuses what is plainly no event. */
export function checkIsEvent(tournament: Tournament): void {
  if (tournament?.version !== 1) parseTournament(tournament);
}
