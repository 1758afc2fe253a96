import { Checks } from "@rookery/arguments";
import type { Explanation, TeamExplanation } from "@rookery/pairing";
import type { OrderExplanation, StandingsOptions, TeamOrderExplanation, TeamStandingsOptions } from "@rookery/tiebreak";
import type { PlayerId, TeamId, TeamTournament, Tournament } from "@rookery/tournament";
import { pairingFigures, tellPairing, tellTeamPairing } from "@rookery/words/pairing";
import { type Messages, makeSpeaker, type Say } from "@rookery/words/say";
import * as teamWords from "@rookery/words/teams";
import * as playerWords from "@rookery/words/tiebreaks";

/** By language. `build/bundle.ts` fills it in. */
declare const CATALOGS: Readonly<Record<string, Messages>>;

/** The languages that the sentences come in, such as `en` and `es`. */
export const LANGUAGES: readonly string[] = Object.freeze(Object.keys(CATALOGS));

/** A faulty argument. `details.option` names it. */
export class ExplainError extends Error {
  override readonly name = "ExplainError";

  constructor(
    readonly code: "bad-option",
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

/** What every description takes. */
export interface TextOptions {
  /** A tag such as `es` or `de-AT`. English by default, and for a language that is not among `LANGUAGES`. */
  readonly language?: string | undefined;
  /** Gives a player's or team's name in place of the event's, such as one that is escaped for HTML. */
  readonly nameOf?: ((id: string) => string) | undefined;
}

/** What the description of a player's pairing takes. */
export interface PairingTextOptions extends TextOptions {
  /** Calls the player "you". */
  readonly you?: boolean | undefined;
  /** Adds the articles and costs behind the pairing, for an arbiter. They may name keep-apart groups as a cause. */
  readonly figures?: boolean | undefined;
}

const check: Checks = new Checks(
  (message, { name, key }) => new ExplainError("bad-option", message, { option: key ?? name }),
);

const speakers: Map<string, Say> = new Map();

function speaker(language: string): Say {
  const fallback = language === "en" ? undefined : speaker("en");
  const say = speakers.get(language) ?? makeSpeaker(language, CATALOGS[language] ?? {}, fallback);
  speakers.set(language, say);
  return say;
}

/** Checks the options, which may also hold the `others`, and gives what they ask for. */
function voice(
  named: readonly { readonly id: string; readonly name: string }[],
  options: TextOptions,
  others: readonly string[] = [],
): { say: Say; nameOf: (id: string) => string } {
  check.that(Array.isArray(named), "event", named, "the event that the explanation is of");
  check.keys("options", options, ["language", "nameOf", ...others]);
  const names = new Map(named.map(({ id, name }) => [id, name]));
  const { language: tag = "en", nameOf = (id: string): string => names.get(id) ?? id } = options;
  const [, primary] = /^([a-z]{2,3})(?:[-_]|$)/i.exec(tag) ?? [];
  check.that(primary !== undefined, "language", tag, `a tag such as ${LANGUAGES.join(", ")}`);
  check.that(typeof nameOf === "function", "nameOf", nameOf, "a function");
  const language = [tag, primary?.toLowerCase()].find((each) => each && LANGUAGES.includes(each));
  return { say: speaker(language ?? "en"), nameOf };
}

function checkExplanation(explanation: object, field: string, source: string): void {
  check.that(Object(explanation)[field] !== undefined, "explanation", explanation, `one that ${source} gives`);
}

/** Why a player got this color and opponent, or the bye. The first line says what they got. */
export function describePairing(event: Tournament, explanation: Explanation, options: PairingTextOptions = {}): string {
  const { say, nameOf } = voice(event?.players, options, ["you", "figures"]);
  checkExplanation(explanation, "player", "pairRound(event, { explain: true })");
  const story = { system: event.system, nameOf, isReader: options.you ?? false };
  const figures = options.figures ? pairingFigures(say, explanation, story) : [];
  return [...tellPairing(say, explanation, story), ...figures].join("\n");
}

/** Why one player is above another. The first line is the verdict, and the others are the arithmetic. */
export function describeOrder(event: Tournament, explanation: OrderExplanation, options: TextOptions = {}): string {
  const { say, nameOf } = voice(event?.players, options);
  checkExplanation(explanation, "players", "explainOrder");
  return playerWords.describeOrder(say, explanation, nameOf).join("\n");
}

/**
 * Answers "why am I third?": the place, and then the comparison with each neighbor.
 * @throws TiebreakError `unknown-player`, and as `standings` does
 */
export function describePlace(
  event: Tournament,
  player: PlayerId,
  options: TextOptions & StandingsOptions = {},
): string {
  const { say, nameOf } = voice(event?.players, options, ["tiebreaks", "edition"]);
  const { tiebreaks, edition } = options;
  return playerWords.explainPlace(say, event, player, nameOf, { tiebreaks, edition }).join("\n");
}

/** Why a match or a team's bye came about. */
export function describeTeamPairing(
  event: TeamTournament,
  explanation: TeamExplanation,
  options: TextOptions = {},
): string {
  const { say, nameOf } = voice(event?.teams, options);
  checkExplanation(explanation, "kind", "pairTeamRound(event, { explain: true })");
  return tellTeamPairing(say, explanation, { primary: event.primary, nameOf }).join("\n");
}

/** As `describeOrder`, for teams. */
export function describeTeamOrder(
  event: TeamTournament,
  explanation: TeamOrderExplanation,
  options: TextOptions = {},
): string {
  const { say, nameOf } = voice(event?.teams, options);
  checkExplanation(explanation, "teams", "explainTeamOrder");
  return teamWords.describeTeamOrder(say, explanation, event.primary, nameOf).join("\n");
}

/**
 * As `describePlace`, for a team.
 * @throws TiebreakError `unknown-team`, and as `teamStandings` does
 */
export function describeTeamPlace(
  event: TeamTournament,
  team: TeamId,
  options: TextOptions & TeamStandingsOptions = {},
): string {
  const { say, nameOf } = voice(event?.teams, options, ["tiebreaks", "edition"]);
  const { tiebreaks, edition } = options;
  return teamWords.explainTeamPlace(say, event, team, nameOf, { tiebreaks, edition }).join("\n");
}
