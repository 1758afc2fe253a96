/** An event's games on lichess, as their players see them. */
export const lichessBoards = {
  down: "⚠️ I cannot reach lichess just now, and keep trying. Games under way still count, and the result buttons work.",
  play: "Play on lichess",
  // What My game says, by the state of the board's link.
  unlinked:
    "{isLinked, select, true {Your opponent has} other {You have}} no linked lichess account. Challenge each other on lichess, and report the result here.",
  wanted: "Your link to lichess is on its way: tap **Refresh**.",
  refused: "lichess would not set this game up. Challenge each other on lichess, and report the result here.",
  open: "Both of you open the link{hasGame, select, true { and make a move} other {}}. The result comes in by itself.",
  expired: "Tap **Refresh** for your link to lichess.",
  playing: "Your game is under way. The result comes in by itself.",
  held: "A director has been asked to look at this game.",
  roundTitle: "{roundName} on lichess",
  onlyPlayers: "Only a board's two players can join its game",
  aborted: "{roundName}, board {board}: your game was aborted, so it does not count. **My game** has a new link.",
  // What follows a board in the round's list of links.
  "list-unlinked": "not linked: report the result",
  "list-wanted": "link on its way",
  "list-refused": "no link: report the result",
  "list-open": "play",
  "list-expired": "tap **My game** for a link",
  "list-playing": "watch",
  "list-over": "finished",
  "list-held": "with the directors",
} as const;

/** What directors see and decide about an event's games on lichess. */
export const lichessRulings = {
  noClock: "⚠️ The games will have no clock. Set a **Time control** in the settings.",
  unlinked: "Not linked to lichess, and so reporting their own results: {names}",
  accepted:
    "That game now counts. {roundName}, board {board}: {game}{isPlaying, select, true { The result comes in when it ends.} other {}}",
  command: "Count a lichess game that a board's players made themselves",
  gameOption: "The game's link",
  held: "{roundName}, board {board}: I took no result from this game, because {oddity}. **No result yet** has it played again.",
  seeGame: "See the game",
  marked:
    "lichess has marked the account of {name} for breaking its terms. I have changed nothing. `/director remove` with `annul` gives all their games to the opponents, and `/director result` corrects one.",
  gameDiffers:
    "That is not the game that was paired: {oddities}. If you accept it, the board takes the colors that were really played, as far as linked accounts show them.",
  acceptAnyway: "Accept it anyway",
  needsDirector: "A lichess game in {event} needs a director.",
  why: "Why?",
  strayGame:
    "{white} and {black} have begun a game on an old link{round, plural, =0 {} other { from round #}} of {event}. No board is waiting for that game.",
  strayAdvice: "To count it, seat the two with `/director board`, and give its link to `/director accept`.",
  privateNote: "There is a private note for the directors about {event}.",
  readNote: "Read it",
} as const;

/** Why a lichess game is not simply counted. Each follows "because" or a colon, and may be one of a list. */
export const lichessOddities = {
  cheat: "lichess ended it for cheating",
  "unknown-status": "it ended in a way that I do not know",
  unreadable: "I cannot read what lichess says about it",
  contradiction: "its ending and its winner contradict each other",
  "aborted-often": "it was aborted again and again",
  differs: "it ended otherwise than the recorded result",
  players: "the accounts are not the ones that these players linked",
  colors: "the colors are reversed",
  clock: "the clock is not the event's",
  rated: "it is rated on lichess",
  variant: "it is not standard chess",
  "too-early": "it began before the round",
} as const;
