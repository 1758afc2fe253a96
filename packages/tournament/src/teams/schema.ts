import { isRecord, shown } from "@rookery/arguments";
import { TournamentError } from "../error.js";
import { BYES, MAX_ROUNDS, REQUESTED_BYES, RESULTS } from "../model.js";
import { tenths, whole } from "../number-schemas.js";
import { parseTournament } from "../schema.js";
import * as z from "../zod.js";
import { checkTeams } from "./check.js";
import { withoutRounds } from "./individual.js";
import { COLOR_TYPES, MAX_BOARDS, MAX_TEAMS, SCORE_KINDS, TEAM_SYSTEMS, type TeamTournament } from "./model.js";

const { localeError } = z.en();

const id = z.string().check(z.minLength(1, "Expected an id that is not empty"));
const round = whole(1, MAX_ROUNDS);
const worth = tenths(0);
const side = z.object({ team: id, lineup: z.nullable(z.array(z.nullable(id))), results: z.array(z.enum(RESULTS)) });
const match = z.object({ white: side, black: side, reversedBoards: z.optional(z.array(whole(1, MAX_BOARDS))) });

/** What a `Tournament` has too, such as the players, is left to `parseTournament`. */
const teamSchema = z.object({
  teamsVersion: z.literal(1),
  system: z.enum(TEAM_SYSTEMS),
  boardColors: z.array(z.enum(["white", "black"])).check(z.minLength(1), z.maxLength(MAX_BOARDS)),
  matchPoints: z.object({ win: worth, draw: worth, loss: worth }),
  pairingBye: z.object({ matchPoints: worth, gamePoints: worth }),
  primary: z.enum(SCORE_KINDS),
  colorType: z.enum(COLOR_TYPES),
  secondaryForColors: z.boolean(),
  teams: z.array(
    z.object({
      id,
      number: whole(1, MAX_TEAMS),
      name: z.string(),
      players: z.array(id),
      shortName: z.optional(z.string()),
      withdrawn: z.optional(z.boolean()),
    }),
  ),
  rounds: z
    .array(z.object({ matches: z.array(match), byes: z.array(z.object({ team: id, kind: z.enum(BYES) })) }))
    .check(z.maxLength(MAX_ROUNDS)),
  requestedByes: z.array(z.object({ team: id, round, kind: z.enum(REQUESTED_BYES) })),
  adjustments: z.array(
    z.object({
      team: id,
      round: whole(0, MAX_ROUNDS),
      matchPoints: tenths(-99.9),
      gamePoints: tenths(-99.9),
      reason: z.optional(z.string()),
    }),
  ),
  keepApart: z.array(z.object({ teams: z.array(id), firstRound: z.optional(round), lastRound: z.optional(round) })),
  virtualPoints: z.array(z.object({ team: id, round, points: worth })),
});

/**
 * Checks a value, such as parsed JSON from storage, and returns it as a `TeamTournament`.
 * @throws TournamentError `unsupported-version` if a later release wrote it, `bad-tournament` with `details.path` if its
 * shape is wrong, or the code of what it contradicts, such as `player-in-two-teams` or `not-in-squad`
 */
export function parseTeamTournament(value: unknown): TeamTournament {
  if (!isRecord(value) || !("teamsVersion" in value)) {
    const advice = "Pass what createTeamTournament gives, or the tournament of readTeamTrf";
    throw new TournamentError("bad-tournament", `This is not a team event, but ${shown(value)}. ${advice}.`, {
      path: "",
    });
  }
  const version = value.teamsVersion;
  if (typeof version === "number" && version > 1) {
    const message = `This team event is stored as version ${version}. Upgrade @rookery/tournament to open it.`;
    throw new TournamentError("unsupported-version", message, { version });
  }
  const [issue] = teamSchema.safeParse(value, { error: localeError }).error?.issues ?? [];
  if (issue) {
    const path = issue.path.join(".");
    throw new TournamentError("bad-tournament", `The event is not valid at ${path}. ${issue.message}.`, { path });
  }
  const event = value as unknown as TeamTournament;
  parseTournament(withoutRounds(event));
  checkTeams(event);
  return event;
}

/** For busy paths, which the full check would slow: refuses what is plainly no team event. */
export function checkIsTeamEvent(event: TeamTournament): void {
  if (event?.teamsVersion !== 1) parseTeamTournament(event);
}
