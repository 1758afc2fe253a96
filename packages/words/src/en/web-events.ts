/** What frames every page of an event, and what several of them say. */
export const eventPage = {
  teams: "Teams",
  open: "Sign-up is open",
  // `planned` is the event's number of rounds, or 0 if that is open.
  running: "Round {round}{planned, plural, =0 {} other { of #}}",
  finished: "Finished",
  canceled: "Canceled",
  playerCount: "{count, plural, one {# player} other {# players}}",
  hoursPerMove: "{hours} h per move",
  starts: "starts {time}",

  tabs: "The event",
  players: "Players",
  pairings: "Pairings",
  standings: "Standings",
  crosstable: "Crosstable",
  prizes: "Prizes",
  downloads: "More",
  // Under a QR code.
  scan: "Follow live",
  footer: "Run with Rookery",

  /** A phone has room for 11 letters. */
  search: "Find a name",
  noMatch: "Nobody here has that name.",
  missingTitle: "Not found",
  missing: "This event has no such round, game or player at present.",
  formerEntrant: "a former entrant",
  unrated: "unrated",
  markedValues: "A marked value settled a tie. The player's card shows how.",
  housePlayer: "{name} fills in, and takes no place.",
  inPlay: "In play",
  roundAndBoard: "{roundName}, board {board}",
} as const;

export const pairingsPage = {
  beforeRoundOne: "Round 1 appears here when it is paired.",
  noEntries: "Nobody has entered yet. Tap Join on the event's post in Discord.",
  round: "Round {round}",
  progress: "{finished, number} of {games, plural, one {# game} other {# games}} finished",
  order: "Order",
  byBoard: "By board",
  byName: "By name",
  rounds: "Rounds",
  boardAbbreviation: "Bd",
  result: "Result",
  opponent: "Opponent",
  // `score` is written out, as in "1½", and `count` only picks the plural.
  points: "{score} {count, plural, one {pt} other {pts}}",
  // In place of a result: a link to a game under way, and what stands between the names of a game with no link.
  watch: "Watch",
  versus: "vs",
} as const;

/** A round beside one player's name, where "1–0" would be read as that player's win. */
export const ownOutcome = {
  win: "Won",
  draw: "Drew",
  loss: "Lost",
  "unrated-win": "Won",
  "unrated-draw": "Drew",
  "unrated-loss": "Lost",
  "forfeit-win": "Won by forfeit",
  "forfeit-loss": "Lost by forfeit",
  "unplayed-draw": "Half a point",
  "pairing-bye": "Bye",
  "full-bye": "Full-point bye",
  "half-bye": "Half-point bye",
  "zero-bye": "Not playing",
  absent: "Absent",
} as const;

export const playerPage = {
  startNumber: "Start number {number}",
  place: "Place",
  points: "Points",
  ordinal: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  rounds: "Rounds",
  noRounds: "No round has been paired yet.",
  playing: "playing {opponent}",
  board: "board {board}",
  seeGame: "see the game",
  whyPairing: "Why this pairing?",
  showFigures: "Show the figures",
  whyBye: "Why the bye?",
  pairedByDirector: "A director set this by hand, or brought it in from a file.",
  whyPlace: "Why {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}?",
  tiebreaks: "Tie-breaks",
} as const;

export const projectorPage = {
  automatic: "Automatic",
  leave: "Leave",
  namesCaption: "Round {round} · your board and color",
  bye: "bye",
} as const;

export const downloadsPage = {
  title: "Projector and downloads",
  projector: "On a projector",
  automatic: "Follow the event",
  automaticPurpose: "Pairings while a round is on, and standings between rounds",
  pairings: "Pairings by board",
  pairingsPurpose: "With results as they come",
  names: "Pairings by name",
  namesPurpose: "For finding one's seat in a large field",
  standings: "Standings",
  standingsPurpose: "Places and points",
  boards: "Boards",
  boardsPurpose: "Every live game, with its clocks",
  files: "Downloads",
  standingsFile: "The table with its tie-breaks, for a spreadsheet",
  crosstableFile: "The table with every round, for a spreadsheet",
  gamesFile: "The games, for a chess program",
  reportFile: "FIDE's report format, for rating offices and pairing programs",
  printing: "Every page prints as a clean sheet, and pairings leave room to write the results in.",
} as const;
