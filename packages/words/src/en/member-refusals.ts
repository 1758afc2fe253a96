export const memberRefusals = {
  notADirectorNorRole:
    "Only directors can do that: members with Manage Server or Manage Events, or the {role} role. Ask one of them.",
  notADirector: "Only directors can do that: members with Manage Server or Manage Events. Ask one of them.",

  unknownTimeZone:
    "I don't know the time zone “{typed}”. Use a large city near you, a name such as `Europe/Oslo`, or `UTC+2`.",
  unclearTimeZone: "“{typed}” could mean more than one time zone. Type your city, or one of these: {zones}.",
  "time-midnight":
    "“{typed}” could be the start of that day or its end. Write `00:00` for the start, or `23:59` for the end.",
  "time-weekday":
    "“{typed}” names a weekday on which that date does not fall. Give only the date, or only the weekday.",
  "time-next-weekday": "“{typed}” could be the first such day or the one after. Leave out “next”, or give the date.",
  "time-clock-change":
    "“{typed}” is skipped or repeated when the clocks change that night. Pick another hour, or give it in UTC.",

  accountHasRecord:
    "That member has a record already. If both records are theirs, merge them, which cannot be undone. If they only act for this player, use `/club link` with `guardian`.",
  whoseAccount: "{ownName} is not the name that you gave, so I have entered nobody yet. Who is {member} to {name}?",
  /** `boards` is such as "3 or 7". */
  spareBoard:
    "Both records were paired in {event}. If nobody plays on board {boards} of round {round}, enter a forfeit there with `/director result`, and then try again.",

  longNameInList:
    "“{name}” is longer than the {longest} characters that a name may have. Shorten it in the list, and import that again. Nothing was saved.",

  /** Discord shows `when` as "in 30 seconds". */
  lichessDown: "I cannot reach lichess just now. Try again {when}.",
  unknownLichessAccount: "lichess has no open account “{name}”. Check the spelling, and use `/link` again.",
  chessComDown: "I cannot reach chess.com just now. Try again {when}.",
  badChessComName: "A chess.com name has 3 to 25 letters, digits, dashes or underscores, and no spaces.",
  unknownChessComAccount: "chess.com has no open account “{name}”. Check the spelling, and use `/link` again.",
  "codeNotFound-chesscom":
    "The location of {name} does not show `{code}`. Save it there, then tap **Check** again. chess.com can take some hours to show a change.",
  "codeNotFound-lichess": "The biography of {name} does not show `{code}`. Save it there, then tap **Check** again.",
} as const;
