/** `/link`. Wherever there is a `site`, it is one of the first two. */
export const siteLink = {
  lichess: "lichess",
  chesscom: "chess.com",

  command: "Link your lichess or chess.com account",
  nameOption: "Your name there, or a link to your profile",
  siteOption: "Which site; lichess by default",
  name: "Your name on {site}",
  "notLinked-lichess":
    "You have not linked a lichess account. With one, your games in lichess events are set up and scored for you.",
  "notLinked-chesscom": "You have not linked a chess.com account. Either site gives a newcomer a first rating.",
  /** A button, and the title of its form. */
  link: "Link {site}",
  "proveIt-lichess":
    "To show that {name} is yours, put this code in its biography on lichess (in kid mode, in its location), save, and tap **Check**. It is good for a day.\n`{code}`",
  "proveIt-chesscom":
    "To show that {name} is yours, put this code in the Location of its profile on chess.com, save, and tap **Check**. It is good for a day.\n`{code}`",
  profileButton: "Edit my profile",
  checkButton: "Check",
  justLinked: "Linked: you are {name} on {site}. You can take the code out of your profile now.",
  estimate: "Going by your rating on {site}, your club rating starts at **{rating}**. Your games will correct it.",
  linked: "You are {name} on {site}.",
  unlinkButton: "Unlink {site}",
} as const;
