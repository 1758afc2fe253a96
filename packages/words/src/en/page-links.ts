export const pageLinks = {
  noWeb:
    "This club has no web pages. Whoever hosts me can turn them on by setting `PUBLIC_URL`. Everything works here without them.",

  boardCommand: "Play your game on a board in the browser",
  /** Discord shows `expires` as "in 7 days". */
  boardLink:
    "Here is a board on which you tap or drag your moves as {side, select, white {White} other {Black}}.\n-# Keep the link to yourself: whoever has it can move for you. It expires {expires}.",
  keepLink: "-# Keep the link to yourself: whoever has it can move for you.",
  openBoardButton: "Open the board",
  boardButton: "Web board",

  eventCommand: "The event's live page: pairings, standings and games",
  eventLink: "{event}, live: <{url}>",
  turnedOff: "A director has turned off the page of {event}. Try `/event standings`.",
  liveButton: "Live page",
  projectorButton: "Projector",

  directorCommand: "The director's page for results, and the event's public page",
  actionOption: "What to do with the page",
  onChoice: "Turn it on",
  offChoice: "Turn it off",
  newChoice: "Give it a new address",
  panelButton: "Web page",
  isOff: "The page of {event} is off, and its old address shows nothing. Turned on, it gets a new one.",
  isOn: "The page of {event} is at <{url}>\nAnybody with this address sees names, ratings and results.{isNew, select, true { The old address no longer works.} other {}}",
  directorButton: "Director’s page",
  directorLink:
    "The register of {event}, and all of a round’s results on one screen.\n-# Keep the link to yourself: whoever has it can enter results in your name. It expires {expires}, or when you stop being a director.",
  openDirectorButton: "Open the page",
  onButton: "Turn on",
  offButton: "Turn off",
  newButton: "New address",
} as const;
