export const differences = {
  noAdjustment: "sin bonificación ni penalización",
  penalty: "una penalización de {score}",
  bonus: "una bonificación de {score}",
  board: "Ronda {round}, {white} – {black}",
  playerInRound: "Ronda {round}, {name}",
  withdrawn: "se retiró",
  playing: "juega",
  rating: "Elo de {name}",
  mayMeet: "pueden enfrentarse",
  keptApart: "separados",
  notPaired: "sin emparejar",
  boards: "{count, plural, one {# mesa} other {# mesas}}",
  ratedElsewhere: "Estas partidas ya cuentan en {event}, así que este torneo cambia",
  taken: "{about}: {inEvent} → {inFile}",
  kept: "{about}: {inEvent} (en el archivo, {inFile})",
} as const;

export const eventImport = {
  taken: "Se toma del archivo",
  kept: "Se mantiene lo del torneo, que puede ser más reciente",
  differences: "{count, plural, one {# diferencia} other {# diferencias}} entre el archivo y el torneo",
  question: "¿Los inscribo en {event}?",
  updateQuestion: "¿Actualizo {event} con este archivo?",
  bringsRounds:
    "El archivo trae {rounds, plural, one {# ronda} other {# rondas}} ({system}), con sus números iniciales y sus reglas.",
  ratedElsewhere: "Para que sus partidas cuenten aquí, cancela antes el otro torneo.",
  willBeRated: "Sus partidas valdrán para el Elo del club.",
  save: "Guardar",
  pickOverwrites: "Tomar del archivo de todos modos",
  command: "Inscribe a los jugadores de una lista, o importa un torneo de un TRF",
  entered:
    "He inscrito a {added, plural, one {# jugador} other {# jugadores}}{known, plural, =0 {} one { y actualizado a # que ya estaba} other { y actualizado a # que ya estaban}}.",
  roundsEntered:
    "{rounds, plural, one {Se importó también # ronda} other {Se importaron también # rondas}}. Desempates: {tiebreaks}.",
  changesTaken: "He tomado {count, plural, one {# cambio} other {# cambios}} del archivo.",
  changesKept: "He mantenido lo del torneo en {count, plural, one {# caso} other {# casos}}.",
} as const;
