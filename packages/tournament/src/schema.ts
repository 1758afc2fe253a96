import { isRecord, shown } from "@rookery/arguments";
import { checkConsistency } from "./check.js";
import { TournamentError } from "./error.js";
import { BYES, EDITIONS, MAX_ROUNDS, REQUESTED_BYES, RESULTS, SYSTEMS, type Tournament } from "./model.js";
import { tenths, whole } from "./number-schemas.js";
import * as z from "./zod.js";

/** `zod/mini` has no messages of its own. These are passed with each call, to leave the global settings alone. */
const { localeError } = z.en();

const id = z.string().check(z.minLength(1, "Expected an id that is not empty"));
const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));
const round = whole(1, MAX_ROUNDS);
const worth = tenths(0);

const playerSchema = z.object({
  id,
  // The upper bound is checked with the number of players, which has its own error.
  startNumber: whole(1, Number.MAX_SAFE_INTEGER),
  name: z.string(),
  rating: z.nullable(whole(1, 9999)),
  withdrawn: z.optional(z.boolean()),
  title: text,
  sex: text,
  federation: text,
  fideId: text,
  birthDate: text,
});

const roundSchema = z.object({
  boards: z.array(z.object({ white: id, black: id, whiteResult: z.enum(RESULTS), blackResult: z.enum(RESULTS) })),
  byes: z.array(z.object({ player: id, kind: z.enum(BYES) })),
});

const tournamentSchema = z.object({
  version: z.literal(1),
  name: z.string(),
  system: z.enum(SYSTEMS),
  plannedRounds: z.nullable(round),
  initialColor: z.enum(["white", "black"]),
  pointSystem: z.object({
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
  acceleration: z.nullable(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("baku"), lastPlayer: z.optional(id) }),
      z.object({ kind: z.literal("explicit"), points: z.array(z.object({ player: id, round, points: worth })) }),
    ]),
  ),
  keepApart: z.array(
    z.object({
      players: z.array(id),
      strength: z.enum(["hard", "soft"]),
      name: text,
      firstRound: z.optional(round),
      lastRound: z.optional(round),
    }),
  ),
  tiebreaks: z.nullable(z.array(z.string())),
  edition: z.literal(EDITIONS),
  lots: z.nullable(z.array(id)),
  players: z.array(playerSchema),
  rounds: z.array(roundSchema).check(z.maxLength(MAX_ROUNDS)),
  requestedByes: z.array(z.object({ player: id, round, kind: z.enum(REQUESTED_BYES) })),
  adjustments: z.array(z.object({ player: id, round: whole(0, MAX_ROUNDS), points: tenths(-99.9), reason: text })),
  info: z.object({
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
  if (typeof value.version === "number" && value.version > 1) {
    const message = `This event is stored as version ${value.version}. Upgrade @rookery/tournament to open it.`;
    throw new TournamentError("unsupported-version", message, { version: value.version });
  }
  const [issue] = tournamentSchema.safeParse(value, { error: localeError }).error?.issues ?? [];
  if (issue) {
    const path = issue.path.join(".");
    const player = path.startsWith("players.") ? (value.players as unknown[])[Number(issue.path[1])] : undefined;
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
