/** `/director log`. */
export const eventLog = {
  withReason: "{line}: “{reason}”",
  // Reasons that nobody typed: a reported result went unanswered, or a player's games were annulled.
  unopposed: "unopposed",
  annulled: "annulled",
  /** One of the `settings` in "{author} set {settings}". The next two are names that no other setting has. */
  setting: "{name}: {value}",
  sections: "Sections",
  teamBest: "Best players of a team",
  // In the place of a setting's value, when an import changed it.
  fromFile: "as in a file",
  formerMember: "A former member",
  title: "Log",
  empty: "Nothing more.",
  order: "Newest first",
  command: "Who did what, and when",
} as const;

/** A line of the log, by what was done. `author` did it, `name` is a player, and `first` and `second` are a board's. */
export const logActions = {
  "event-created": "{author} created the event",
  // `settings` is what was typed, such as "rounds 5, clock 3+2".
  "event-configured": "{author} set {settings}",
  "event-moved": "{author} moved the event to {channel}",
  "event-paused": "{author} paused automatic rounds",
  "time-added":
    "{author} gave {isOneSide, select, true {{name}} other {both players}} {seconds} s more on board {board}",
  "event-resumed": "{author} resumed automatic rounds",
  "event-finished": "{author} finished the event after round {round}",
  "event-canceled": "{author} canceled the event",
  "event-reopened": "{author} reopened the event",
  "report-set": "{author} changed the details for the report",
  "page-opened": "{author} gave the web page a new address",
  "page-closed": "{author} turned the web page off",
  "checkin-opened": "{author} opened check-in",
  "entries-imported":
    "{author} imported {players, plural, one {# player} other {# players}}{round, plural, =0 {} one { and # round} other { and # rounds}}",
  "entry-entered": "{author} entered {name}",
  "entry-late": "{author} entered {name} late, with {count, plural, one {{score} point} other {{score} points}}",
  "entry-returned": "{author} brought {name} back",
  "entry-withdrawn": "{author} withdrew {name}",
  "entry-departed": "{author} withdrew {name}, who has left the server",
  "entry-paused": "{author} had {name} paused as a no-show",
  "entry-changed": "{author} changed the entry of {name}",
  "entry-checked-in": "{author} checked {name} in",
  "entry-checked-out": "{author} took back the check-in of {name}",
  "bye-set":
    "{author} {bye, select, full {gave {name} a full-point bye} half {gave {name} a half-point bye} zero {gave {name} a zero-point bye} pairing {gave {name} a pairing bye} other {took back the bye of {name}}} in round {round}",
  "points-adjusted": "{author} set the bonus or penalty of {name} in round {round} to {points}",
  "group-set": "{author} kept apart {first}, {second}{others, plural, =0 {} other { and # more}}",
  "group-dissolved": "{author} stopped keeping apart {first}, {second}{others, plural, =0 {} other { and # more}}",
  "round-drafted": "{author} drafted round {round}",
  "draft-discarded": "{author} discarded the draft of round {round}",
  "round-published": "{author} published round {round}",
  "round-unpaired": "{author} unpaired round {round}",
  // `remedy` is a list from `pairingRemedy`.
  "rules-relaxed": "{author} chose to {remedy} in round {round}",
  "board-set": "{author} seated {first} – {second} in round {round}, board {board}",
  "result-set":
    "{author} set round {round}, board {board} ({first} – {second}) to **{result}**{isCorrection, select, true {, which was {before}} other {}}",
  "result-rated":
    "{author} set, for ratings only, round {round}, board {board} ({first} – {second}) to **{result}**{isCorrection, select, true {, which was {before}} other {}}",
  "result-reported":
    "{author} reported {report, select, won {a win} draw {a draw} lost {a loss} absent {the opponent absent} here {being present} other {a dispute}} for {name} in round {round}, board {board}",
  "tie-picked": "{author} sent {name} through in round {round}",
  "team-changed": "{author} changed the team {team}",
  "team-withdrawn": "{author} withdrew {team}",
  "team-adjusted": "{author} set the deduction or bonus of {team} to {matchPoints} MP and {gamePoints} GP",
  "lineup-set": "{author} set the line-up of {team} in round {round}",
  "match-postponed": "{author} postponed the match of {team} in round {round}",
  "match-forfeited": "{author} had {team} forfeit its match in round {round}",
  "match-restored": "{author} put the match of {team} in round {round} back on",
  "time-offered": "{author} offered {time} for round {round}, board {board}",
  "time-agreed": "{author} agreed on {time} for round {round}, board {board}",
  "deadline-put-off": "{author} put off the deadline of round {round} for my own downtime",
  undeliverable: "{author} gave up on a message that Discord would not take",
} as const;

/** The same in a cup, where each follows the name of its stage and a colon. */
export const cupLog = {
  "event-finished": "{author} finished the cup",
  "round-published": "the first pairings were posted",
  "round-unpaired": "{author} took the pairings back",
  "board-set": "{first} – {second} got board {board}",
  "result-set":
    "{author} set board {board} ({first} – {second}) to **{result}**{isCorrection, select, true {, which was {before}} other {}}",
  "result-reported":
    "{author} reported {report, select, won {a win} draw {a draw} lost {a loss} absent {the opponent absent} here {being present} other {a dispute}} for {name} on board {board}",
  "tie-picked": "{author} sent {name} through",
  "time-offered": "{author} offered {time} for board {board}",
  "time-agreed": "{author} agreed on {time} for board {board}",
  "deadline-put-off": "{author} put off the deadline for my own downtime",
} as const;
