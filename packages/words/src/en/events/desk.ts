/** The director's desk: where an event stands, and what could spoil it. */
export const desk = {
  lacksPermissions: "⚠️ I lack {permissions} in {channel}. Allow that in the channel's settings.",
  tooFewPlayers:
    "⚠️ {players} players allow at most {most, plural, one {# round} other {# rounds}} without a rematch, and {rounds} are planned. Find more players, lower the rounds, or choose a round robin.",
  rematchRisk:
    "⚠️ {players} players are sure of only {safe, plural, one {# round} other {# rounds}} without a rematch, and {rounds} are planned. Find more players, lower the rounds, or choose a round robin.",
  startsByHand: "Round 1 waits for you, even at the start time, unless you set **Automatic rounds**.",
  reopen: "Reopen",
  openDraft: "Open the draft",
  draftFirst: "Draft it first",
  openBoards:
    "{count, plural, one {# board} other {# boards}} without a result{disputed, plural, =0 {} other {, **# disputed**}}",
  unseated: "Without a board: {names}",
  latecomers: "Came after the pairing: {names}",
  noShows: "Paused as no-shows: {names}",
  notCheckedIn: "Left out for not checking in: {names}",
  overdue:
    "⚠️ The round's deadline has passed, so players can agree on no more times. Set a new one with `/director settings`, or enter the results.",
  paused: "Paused: nothing starts by itself{isLeague, select, true {, and the deadline waits} other {}}.",
  // `due` reads like "in 5 minutes".
  countdown: "The next step comes by itself {due}.",
  title: "Director's desk",
  openCheckin: "Open check-in",
  log: "Log",
  command: "Where the event stands, with a button for the next step",
} as const;
