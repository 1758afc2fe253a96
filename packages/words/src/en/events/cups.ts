/** A cup's bracket, wherever it is shown. A tie is two players' meeting, of one game or several. */
export const bracket = {
  title: "Bracket",
  // `players` is how many the round has room for.
  round: "{players, plural, =2 {Final} =4 {Semi-finals} =8 {Quarter-finals} other {Round of #}}",
  tie: "{players, plural, =2 {Final} =4 {Semi-final} =8 {Quarter-final} other {Round of #}}",
  finished: "Finished",
  thirdPlace: "Third place",
  unknown: "To be decided",
  bye: "Bye",
  board: "Board {board}",
  provisional: "As it would be if the cup began now.",
  undrawn: "The bracket comes when the cup starts.",
  playOffNote: "Play-off points are in parentheses.",
  picture: "The cup's bracket",
  byes: "With a bye: {names}",
  game: "Game {number}",
  "by-match": "{name} wins",
  "by-replay": "{name} wins the replay",
  "by-faster": "{name} wins the faster games",
  "by-armageddon": "{name} wins in Armageddon",
  "by-director": "{name} wins by the director's decision",
  "by-walkover": "{name} wins by walkover",
  "by-bye": "{name} has a bye",
  awaitsDirector: "Level: a director decides",
} as const;

/** The parts of a tie, and the ways to settle a level one. */
export const playOffs = {
  replay: "Replay",
  faster: "Faster games",
  armageddon: "Armageddon",
  director: "The director's pick",
} as const;

export const cup = {
  group: "Knockout cups",
  createCommand: "Start a knockout cup, or a top cut from a finished Swiss (directors)",
  gamesOption: "Games in each tie (1)",
  playOffsOption: "What settles a level tie (a replay, then faster games, then Armageddon)",
  thirdPlaceOption: "Hold a match for third place (no)",
  drawOption: "Who meets whom (seeded by rating)",
  fromOption: "A finished event, whose best players make up the cup",
  topOption: "How many qualify from that event (8)",
  topNeedsFrom: "Say with `from` which finished event the top {top} come from.",
  bracketCommand: "A cup's bracket",
  advanceCommand: "Send a player through a tie, whatever its games say (directors)",
  playerOption: "Who goes through",
  roundOption: "The tie's round (the player's latest)",
  defaultName: "Cup of {day}",
  cutName: "{event}: top {count}",
  created: "Tap **Pair round 1** when everyone has joined. After that each tie starts by itself.",
  qualified:
    "{names} qualify{extra, plural, =0 {} other {, which is # more than you asked for, since the last place is shared}}. Tap **Pair round 1** to start.",

  seeded: "Seeded",
  drawn: "Drawn by lot",
  gameCount: "{count, plural, one {# game} other {# games}} a tie",
  rules: "If a tie is level: {playOffs}.",

  heading: "**{round}** of {event}",
  asReady: "Each tie starts as soon as both its players are known.",
  versus: "{one} – {other}",
  champion: "🏆 {name} wins {event}!",
  unfinished: "{event} has ended before its final was decided.",

  // `game` reads like "Ada – Ben", White first.
  nextGame: "{heading}, board {board}: ⚪ {game} ⚫",
  "stage-replay": "The tie is level, so this is a replay with colors changed.",
  "stage-faster": "The tie is level, so this is one of two faster games, at {clock}.",
  "stage-armageddon": "The tie is level, so this is Armageddon, at {clock}. **A draw puts Black through.**",
  colorsByLot: "Black cannot be given less time here, so the colors were drawn by lot.",
  oddsClock: "{clock}, with {time} for Black",
  stillIn: "{own, select, true {You are} other {{name} is}} still in. I will call you when the next game is ready.",
  out: "{own, select, true {You are} other {{name} is}} out of the cup.",
  left: "The next opponent goes through by walkover. **Join again** before that game is due to stay in.",
  staysOut: "{own, select, true {You are} other {{name} is}} out of the cup, and entering again does not change that.",
  won: "{own, select, true {You have} other {{name} has}} won the cup.",
  third: "{own, select, true {You have} other {{name} has}} taken third place.",
  why: "{drawn, select, true {The top seeds got any byes, and the opponents were drawn by lot.} other {The top seeds got any byes, and the bracket keeps the highest seeds apart for as long as it can.}} Since then winners meet winners, and a place is the round that a player reached. {name} is seed {seed}:",

  "apart-seeded": "⚠️ A seeded cup keeps nobody apart. With **Draw** set to **Drawn by lot**, round 1 does.",
  "apart-drawn": "The draw keeps the groups apart in round 1, as far as it can. After that, winners meet winners.",
  "apart-fixed": "⚠️ The bracket is fixed, so from here on it keeps nobody apart.",
  apartMeet: "⚠️ Were to be kept apart, but meet: {ties}",

  level:
    "The tie of {one} and {other} is level, and no play-off is left to play. Its games stand. Pick who goes through, or name a play-off with `/director settings`.",
  needsPick: "In {event}, the tie of {one} and {other} is yours to decide. Who goes through?",
  inEvent: "{event}: {words}",
  levelTies: "{count, plural, one {# level tie waits} other {# level ties wait}} for a director: `/cup advance`.",
  wouldDiscard:
    "Unpairing takes back the whole cup, with {boards, plural, one {# game that has} other {# games that have}} begun or finished. To fix one result, use `/director result` instead.",
  unpairAnyway: "Take back the whole cup",
  sendThrough: "{name} goes through",
  settled: "This tie no longer needs a director.",
  picked: "{name} wins that tie. Its games keep their results.",
  touchesLater:
    "That changes what came after it. {count, plural, =0 {A later tie would be taken back.} one {This game would be taken back, and leave the ratings:} other {These # games would be taken back, and leave the ratings:}}",
  laterGame: "{roundName}, board {board}: {game}",
  calledOff: "{roundName} of {event}: the game that {name} was to play is called off.",
  takenBack: "{roundName} of {event}: these pairings were taken back. The bracket shows who plays next.",
  complete: "**{roundName}** of {event}: all games are over.",
  waitingFor: "**{roundName}** of {event}, still to finish:",
  begun: "The cup has begun, and is posted in {channel}.",
  running: "The cup is on: **{roundName}**.",
  goAhead: "Change it, and take those back",
  notByHand:
    "In a cup or a team event the matches say who meets whom, so it has no drafts, boards set by hand or imported rounds.",
  noTrf:
    "Nothing was imported. A cup or a team event takes players and squads from a TRF only while neither has any rounds. Send the players as a list, and enter the results here.",
  noTeamRounds:
    "Nothing was imported. This TRF has a team event’s rounds, and I cannot take over its matches. `rookery standings --teams` reads the file.",
  noQuads: "Quads are round robins, so a cup cannot have them. Split it by rating, as in `Open; U1800`.",
  notACup: "{event} is not a cup. `/cup create` starts one.",
  startsByItself:
    "A cup is paired once. Each tie then starts as soon as both its players are known, and `/director finish` ends the cup.",
  noTie: "{name} has no tie{round, plural, =0 { yet} other { in round #}}.",
  cutNeedsFinish: "{event} is not finished, so its top players are not known yet. `/director finish` ends it.",
} as const;
