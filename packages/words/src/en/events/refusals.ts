/** Why a request about an event is refused, and what to do instead. */
export const eventRefusals = {
  whichEvent: "Which event: {events}? Send the command again with the `event` option.",
  whichSection: "Which section: {events}? Send the command again with the `event` option.",
  // `hint` is one of `settingHints`.
  badSettingValue: "“{typed}” does not work for **{setting}**. {hint}.",
  badSettingChoice: "“{typed}” does not work for **{setting}**. Use {choices}.",
  settingLocked: "**{setting}** is fixed once round 1 is paired. To change it, `/director unpair` back to the start.",
  notEntered: "You are not playing in this event. Join it first.",
  nobodyNamed: "Nobody named “{name}” is playing in this event. Start typing the name, and pick a suggestion.",
  whichPlayer: "You act for {names}. Send the command again, and pick one in the `player` option.",
  nameInUse:
    "The club has {count, plural, one {# player} other {# players}} named “{name}”. Pick one of the suggestions, or set `namesake` to add yet another.",
  checkinClosed: "Check-in is not open. Joining is enough, and I will call you if it opens.",
  // `due` reads like "in 5 minutes".
  checkinLater: "Check-in opens {due}. I will call you then.",
  allRoundsPaired:
    "{rounds, plural, one {The only round is} other {All # rounds are}} played. Finish the event, or add a round in the settings.",
  resultsMissing:
    "{count, plural, one {Board {boards} has} other {Boards {boards} have}} no result in round {round}. Enter or postpone what is missing, then pair again.",
  draftExists:
    "Round {round} has a draft{edited, select, true { that was changed by hand} other {}}. Publish it, or discard it to pair afresh.",
  showDraft: "Show it",
  draftOutdated: "The draft of round {round} is out of date, and was not published.",
  draftPlayersGone: "On a board, but not playing: {names}.",
  draftPlayersLeftOut: "Without a board: {names}.",
  draftBasisChanged: "A result or a rule has changed since it was made.",
  pairAllAgain: "Pair all again",
  pairAffected: "Pair only those affected",
  publishAnyway: "Publish as it is",
  nothingChanged: "Nothing has been changed.",
  seatAnyway: "Seat them anyway",
  wouldDiscard:
    "{boards, plural, one {# board of round {round} has} other {# boards of round {round} have}} begun or finished. Unpairing discards those games and results. To fix one result, use `/director result` instead.",
  unpairAnyway: "Unpair round {round}",
  boardsOpen:
    "{count, plural, one {Board {boards} has} other {Boards {boards} have}} no result yet. Wait, enter the results, or say how to score what is open.",
  finishWithDraws: "Score as draws and finish",
  finishWithForfeits: "Forfeit both and finish",
  confirmCancel:
    "Cancel {event}, with {players, plural, one {# player} other {# players}}?{rounds, plural, =0 {} other { Its games leave the ratings. To keep them, use `/director finish` instead.}}",
  cancelAnyway: "Cancel the event",
  noOpenGame: "You have no game in that round.",
  whichBoard: "You have more than one game open. Pick it under **My game**, or give its `round`.",
  resultStands: "That game is already recorded as **{result}**. Only a director can change it.",
  noAgreedTime:
    "You have no agreed time, so nobody is late. Propose one with `/event schedule`: an opponent who offers none by the deadline forfeits.",
  tooEarlyToClaim: "Your game starts {due}. Try again after that.",
  zoneNeeded: "I need your time zone to read that. Give it once, here or in the `zone` option.",
  cannotFinishInTime:
    "That game could not finish by the deadline, {deadline}. Start by {latestStart}, or ask a director to postpone it.",
  "time-unreadable":
    "“{typed}” is not a time that I can read. Try `Saturday 20:00`, `6 March 8pm` or `2027-03-06 20:00 UTC`.",
  "time-no-hour": "“{typed}” has no time of day. Add one, as in `Saturday 20:00`.",
  "time-am-or-pm": "“{typed}” could be morning or evening. Write `8pm`, `20:00` or `08:00`.",
  "time-past": "“{typed}” has passed. Give a time that is still to come.",
  "entry-knockout": "A cup takes nobody in once it has started. `/event list` shows what else is on.",
  "entry-not-qualified": "This cup is for those who qualified. Only a director can add somebody else.",
  "entry-round-robin": "A round robin takes nobody in once it has started. `/event list` shows what else is on.",
  "entry-too-late": "Late entry has closed. Ask a director, who can still add you.",
  "entry-full": "An event holds at most {most} players. A director can create a second one.",
  "bye-quota":
    "This event allows {count, plural, one {# half-point bye} other {# half-point byes}} each. Ask a director, or leave and join again to skip a round for no points.",
  "bye-cut-off":
    "Half-point byes can be taken only up to round {round}. Ask a director, or leave and join again to skip a round for no points.",
  "bye-paired": "Round {round} is already paired. Pick a later round, or ask a director.",
  "bye-knockout": "A cup has no byes to ask for. A director can postpone the game.",
  "bye-teams": "A team event has no byes for players. Your captain can leave you out of the line-up.",
  "bye-round-robin": "A round robin has no byes, since everyone meets everyone. A director can postpone the game.",
  "bye-director": "A director set the bye in round {round}. Ask one to change it.",
  "clash-rematch": "⚠️ {names} would meet again.",
  "clash-keep-apart": "⚠️ {names} are to be kept apart.",
} as const;
