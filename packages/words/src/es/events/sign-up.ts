export const signUp = {
  noLateEntry: "No se admite a nadie tras el inicio",
  "late-none":
    "Quien se incorpore tarde{until, plural, =0 {} other { (hasta la ronda #)}} no recibe puntos por las rondas no jugadas",
  "late-half-once":
    "Quien se incorpore tarde{until, plural, =0 {} other { (hasta la ronda #)}} recibe un descanso de medio punto",
  "late-half-each":
    "Quien se incorpore tarde{until, plural, =0 {} other { (hasta la ronda #)}} recibe medio punto por cada ronda no jugada",
  minimum: "Se juega si hay al menos {count, plural, one {# jugador} other {# jugadores}}.",
  canceled: "**Cancelado.**",
  finished: "**Terminado** tras {rounds, plural, one {# ronda} other {# rondas}}.",
  running: "Se juega la **ronda {round} de {rounds}**.",
  open: "{checkinOpen, select, true {**Confirma tu asistencia.** Solo se empareja a quienes confirmen.} other {**Inscripción abierta.**}}{paused, select, true { El inicio está en espera.} other {}}",
  playerCount:
    "{count, plural, one {# jugador} other {# jugadores}}{isCheckin, select, true {, {here} con asistencia confirmada} other {}}",
  byeQuota: "Cada jugador puede pedir {count, plural, one {# descanso} other {# descansos}}",
  empty: "Estrena tú la lista.",
} as const;
