/** An arena, as its players see it. */
export const arena = {
  group: "Arenas: as many fast games as fit in a set time",
  joinCommand: "Enter an arena, or come back from a pause",
  pauseCommand: "Get no more games for now, and keep your points",
  tableCommand: "The table of an arena",
  arenaOption: "Which arena; by default the current one",

  state: "{state, select, open {Sign-up is open} running {Under way} finished {Finished} other {Canceled}}",
  terms: "{clock} for {duration} · {rated, select, true {rated} other {not rated}}",
  starts: "Starts {time}, {relative}.",
  startsByHand: "It starts when a director says so.",
  ends: "Ends {relative}, at {time}.",
  madeUp: "That makes up for {duration} in which I was out of reach.",
  minimum: "It needs {count, plural, one {# player} other {# players}}.",
  howItGoes: "Join or pause at any time. When your game ends, you get the next.",
  scoring:
    "A win earns 2 points and a draw 1{streaks, select, true {. After two wins in a row they double, until a game is not won} other {}}.",
  players: "{count, plural, one {# player} other {# players}}",
  games: "{count, plural, one {# game} other {# games}}",
  listed: "{name}, an arena in {channel}: `/arena join`",
  nobody: "Nobody has joined yet.",
  noGames: "No game was played.",
  paused: "paused",
  performance: "performance {rating, number, ::group-off}",
  canceled:
    "{name} is called off{reason, select, tooFew {: too few had joined} missed {: I could not start it in time} other {}}.",
  started: "{name} has started. Tap **Play**: a first move is due within a minute.",

  joinButton: "Join",
  playButton: "Play",
  leaveButton: "Leave",
  pauseButton: "Pause",
  tableButton: "Table",
  signedUp: "You are in {name}.",
  joined: "You are in {name}. Your game is on its way, and its first move is due within a minute.",
  left: "You are not in {name}.",
  nowPaused: "You get no more games in {name} until you tap **Play**. Your points stay, and a game that is on goes on.",
} as const;

/** For directors. */
export const arenaDesk = {
  createCommand: "Open an arena in this channel",
  settingsCommand: "See, change, start or end an arena",
  startCommand: "Start an arena now",
  finishCommand: "End an arena early, with the table as it stands",
  cancelCommand: "Call an arena off",
  resultCommand: "Correct or annul a game",
  removeCommand: "Take a player out of an arena and its table",
  nameOption: "Such as Friday Arena",
  clockOption: "Minutes each, and seconds added per move; by default 3+2",
  minutesOption: "How long it lasts; by default 60",
  startOption: "Such as Friday 20:00, or in 10 minutes; without it, you start it",
  ratedOption: "Whether the games count for club ratings; by default they do",
  streaksOption: "Whether two wins in a row double the points; by default they do",
  pageOption: "Whether it has a public page",
  channelOption: "Move its post to another channel",
  gameOption: "Its number; type a player’s name to find it",
  resultOption: "The result that counts",
  playerOption: "Who",
  undoOption: "Put them back, with their points",
  recurringOption: "Make each one an arena of this many minutes",

  created: "{name} is open. Members tap **Join** on its post.",
  started: "{name} is under way.",
  finished: "{name} has finished.",
  hint: "Change it with the options of /arena settings.",
  startButton: "Start now",
  finishButton: "Finish…",
  cancelButton: "Cancel…",
  backButton: "Back",
  confirmFinish:
    "Finish {name} now? The table freezes. Games that are on are played out, and earn no points. This cannot be undone.",
  confirmFinishButton: "Finish it",
  confirmCancel:
    "Cancel {name}? It has no winner and counts in no series. Games that are on are called off, and finished ones stay in the ratings. This cannot be undone.",
  confirmCancelButton: "Cancel it",

  game: "{number} · {white} – {black}",
  whiteWon: "1–0",
  draw: "½–½",
  blackWon: "0–1",
  whiteByForfeit: "1–0 by forfeit",
  blackByForfeit: "0–1 by forfeit",
  annulled: "Annulled",
  corrected: "Game {game} is now: **{result}**. The table and the ratings follow.",
  removed: "{player} is out of {name}. Their opponents keep what they earned; `/arena result` annuls a game.",
  putBack: "{player} is back in the table of {name}.",
} as const;

/** An arena's public page. */
export const arenaPage = {
  starts: "Starts {time}",
  onStreak: "On a streak: the next game counts double",
  score:
    "Game {number} against {opponent}: {outcome, select, win {won} draw {drawn} loss {lost} forfeitWin {won by forfeit} other {missed}}, {points, plural, one {# point} other {# points}}",
  notes: "Performance breaks ties. Tap a score to see its game.",
  back: "Back to the table",
  listTitle: "Arenas",
} as const;
