export const ownByes = {
  cancelChoice: "Runde {round} doch spielen",
  heldBye: "Runde {round} ({bye})",
  sitsOut: "{own, select, true {Du setzt} other {{name} setzt}} bei {event} in {rounds} aus.",
  cancelled:
    "{own, select, true {Dein Freilos} other {Das Freilos von {name}}} in Runde {round} von {event} ist gestrichen.",
  noneToCancel: "{own, select, true {Du hast} other {{name} hat}} in Runde {round} von {event} kein Freilos.",
  offer:
    "Mit einem Freilos setzt du eine Runde aus und bekommst {count, plural, one {{score} Punkt} other {{score} Punkte}}. Du kannst noch {left, plural, one {# Freilos} other {# Freilose}} nehmen, jeweils bis die Runde ausgelost ist.",
  noneLeft: "Hier kannst du kein weiteres Freilos nehmen. Die Turnierleitung kann dir noch eines geben.",
  pick: "Runde wählen",
  who: "Wer braucht ein Freilos?",
  command: "Eine Runde aussetzen, für einen halben Punkt",
  roundOption: "Welche Runde",
  cancelOption: "Diese Runde doch spielen",
} as const;
