import { TEAM_MESSAGES } from "./teams/problems.js";

/** What can be wrong or doubtful in a file, by its reason. A name in braces is one of the problem's fields. */
const MESSAGES = {
  notTrf: 'This is not a TRF with players: no line begins with "001".',
  notUtf8: "The file is not UTF-8, so it was read as Windows-1252. Check the accents in names.",
  furtherWarnings: "Further warnings are left out.",
  badStartNumber: 'Expected a start number from {least} to {most} in record {record}, not "{text}".',
  badRound: 'Expected a round from {least} to {most} in record {record}, not "{text}".',
  badRoundCount: 'Expected a number of rounds from {least} to {most} in record {record}, not "{text}".',
  badFirstPlayer: 'Expected a first player from {least} to {most} in record {record}, not "{text}".',
  badLastPlayer: 'Expected a last player from {least} to {most} in record {record}, not "{text}".',
  badPoints: 'Expected points in steps of 0.1 in record {record}, not "{text}".',
  tabs: "A TRF has fixed columns. Replace the tabs with spaces.",
  longLine: "The line is too long.",
  misplacedStartNumber: 'The start number belongs in columns 5 to 8, but the line begins "{text}".',
  startNumberTaken: "Start number {player} is already taken on line {otherLine}.",
  otherPlayerCount: "The file announces {announced} players and lists {listed}.",
  noName: "Player {player} has no name.",
  byeAsPlayer: '"{text}" may stand for the bye, but is kept as a player.',
  badRating: 'Expected a rating or blanks in columns 49 to 52, and found "{text}".',
  misplacedRating: "The {rating} after player {player}'s name is read as a rating. It belongs in columns 49 to 52.",
  unreadablePoints: 'The points column reads "{text}", and is ignored.',
  otherPoints: "The points column says {written}, but the results give {earned}, which is used.",
  tooManyRounds: "An event can have at most {most} rounds.",
  badCell:
    'Round {round}, in columns {first} to {last}, reads "{text}". Expected opponent, color and result, such as "  12 w 1".',
  badGameResult: 'Round {round} has an opponent, so its result cannot be "{result}".',
  badByeResult: 'Round {round} has no opponent, so its result cannot be "{result}".',
  resultAsBye: 'Round {round} has the result "{result}" but no opponent, and is read as a bye.',
  blankAsHalfBye: "A bye has no result. To match the points column, this is read as a half-point bye in round {round}.",
  blankAsFullBye: "A bye has no result. To match the points column, this is read as a full-point bye in round {round}.",
  resultsDisagree: 'Round {round} has the result "{here}" here and "{there}" on line {otherLine}. Correct one.',
  readAsForfeit:
    'Round {round} has the result "{here}" here and "{there}" on line {otherLine}, and is read as a forfeit.',
  unevenResults:
    'Round {round} has the result "{here}" here and "{there}" on line {otherLine}. They do not add up to one game, and both are kept.',
  sameColor: "Round {round} gives {color} both here and on line {otherLine}. One must be w, one b.",
  noColor: "Round {round} gives no color both here and on line {otherLine}. One must be w, one b.",
  sameColorUnplayed:
    "Round {round} gives {color} both here and on line {otherLine}. The game was not played, so this changes nothing.",
  unknownOpponent: "In round {round} player {player} meets {opponent}, who is not in the file.",
  ownOpponent: "In round {round} player {player} meets the same number, {opponent}.",
  otherOpponent:
    "In round {round} player {player} meets {opponent}, but line {otherLine} has {opponent} meeting {answer}.",
  noOpponent: "In round {round} player {player} meets {opponent}, but line {otherLine} has {opponent} meeting nobody.",
  unknownPlayer: "Record {record} names player {player}, who is not in the file.",
  listsTooLong: "The {record} records cover too many players and rounds.",
  backwardRounds: "Rounds {first} to {last} run backward.",
  tooFewKeptApart: "Record {record} needs two or more players who may not meet.",
  badAcceleration: "Record 250 needs points, a first and a last round, and a first and a last player.",
  badBaku: "Baku acceleration needs the number of rounds (142), and a win worth two draws.",
  otherBye: "Record 240 gives player {player} a {kind} in round {round}, but line {otherLine} says otherwise.",
  badByeLetter: 'Expected F, H or Z in record 240, not "{text}".',
  badAdjustment: "Record 299 needs its points in columns 14 to 17, and its round in 20 to 22.",
  badAdjustmentLetter: 'Expected W, D, L, F, H, Z, + or - in column 5 of record 299, not "{text}".',
  badScoringLetter: 'Expected one of W, D, L, A, P and X in record 162, not "{text}".',
  badScoringName: '"{text}" is not a value of XXS.',
  pointsForUnknown: "The points for an unknown result are ignored: such a game scores nothing and pairs as a draw.",
  pointsByColor: "{one} and {other} differ. Points that depend on color are not supported.",
  teams: "Team records are kept but not used: the event is read as one of individual players.",
  unknownRecord: '"{text}" is not a known record, and has no effect.',
  recordsDisagree: "This says {here}, but line {otherLine} says {there}.",
  moreRounds: "{planned} rounds are planned but {recorded} are recorded, which is taken as the number.",
  badColor: 'Expected W or B, not "{text}".',
  badColorWord: 'Expected white1, black1 or rank, not "{text}".',
  unknownEventType: '"{text}" is not an event type. Use one such as FIDE_DUTCH or CUSTOM_SWISS.',
  foreignSystem: '"{text}" is not a system of Rookery\'s. The event is read as {system}.',
  pointsNotFirst: "The order does not begin with PTS, but points rank first.",
  damagedNote: "This Rookery note is damaged or from a later version, and is ignored.",
  repeatedId: "The Rookery notes give two players one id, so start numbers are used as ids.",
  outdatedNote: "This Rookery note no longer agrees with the records, which are used instead.",
  ...TEAM_MESSAGES,
} as const;

/** Names one kind of problem. */
type Reason = keyof typeof MESSAGES;

/** The names in braces. */
type FieldsOf<Message> = Message extends `${string}{${infer Name}}${infer Rest}` ? Name | FieldsOf<Rest> : never;

/** Why a TRF was refused or doubted, with the values that its message names. A later release may add reasons. */
export type TrfProblem = {
  [Each in Reason]: { readonly reason: Each } & {
    readonly [Name in FieldsOf<(typeof MESSAGES)[Each]>]: string | number;
  };
}[Reason];

export function describeProblem(problem: TrfProblem): string {
  return MESSAGES[problem.reason].replace(/\{(\w+)\}/g, (_, name: keyof TrfProblem) => problem[name]);
}
