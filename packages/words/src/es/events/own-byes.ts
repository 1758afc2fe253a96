export const ownByes = {
  cancelChoice: "Anular el descanso de la ronda {round}",
  heldBye: "la ronda {round} ({bye})",
  sitsOut: "{own, select, true {No juegas} other {{name} no juega}} {rounds} de {event}.",
  cancelled:
    "{own, select, true {Tu descanso} other {El descanso de {name}}} en la ronda {round} de {event} queda anulado.",
  noneToCancel: "{own, select, true {No tienes} other {{name} no tiene}} descanso en la ronda {round} de {event}.",
  offer:
    "Un descanso (bye) es una ronda sin jugar que vale {count, plural, one {{score} punto} other {{score} puntos}}. Puedes pedir {left, plural, one {# descanso más} other {# descansos más}}, siempre antes de que se empareje su ronda.",
  noneLeft: "Aquí no se pueden pedir más descansos. La dirección aún puede conceder uno.",
  pick: "Elige una ronda",
  who: "¿Quién necesita descansar?",
  command: "Pide descanso (bye) en una ronda, por medio punto",
  roundOption: "Qué ronda",
  cancelOption: "Anula tu descanso y juega esa ronda",
} as const;
