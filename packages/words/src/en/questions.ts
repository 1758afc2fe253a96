export const questions = {
  whichEvent: "Which event?",
  whichSection: "Which section?",
  whichGame: "Which game?",
  whichRound: "You have more than one game open. Which is it?",
  somebodyNew: "Somebody new",
  guardian: "A parent or guardian",
  samePerson: "The same person",
  roundChoice: "Round {round}",
  whichOwnPlayer: "You act for {names}. Who is this for?",
  /** `count` is 2 or more. */
  whichNamesake: "{count} players are named “{name}”. Which one?",
  whichRecord: "The club has {count} players named “{name}”. Which one?",
  /** Buttons with names follow. */
  notEntered: "Nobody named “{name}” is playing in this event. Did you mean:",
  unknownPlayer: "No player is named “{name}”. Did you mean:",
} as const;
