const TO_MOVE = "Juegan {side, select, white {blancas} other {negras}}";

export const puzzle = {
  title: "{kind, select, mistake {Tu ocasión perdida} daily {Problema del día} other {Problema}}",
  toMove: TO_MOVE,
  findBest: "Tras {move}, encuentra la mejor jugada.",
  right: "{move} es correcta",
  goOn: "El rival responde {move}. Sigue.",
  wrong: "No es {move}",
  tryAgain: "Inténtalo otra vez, o mira la solución.",
  hint: "Pista: mueve {piece, select, pawn {el peón} knight {el caballo} bishop {el alfil} rook {la torre} queen {la dama} other {el rey}} de {from}.",
  shown: "La solución",
  found: "{result, select, solved {¡Resuelto!} helped {Resuelto con pista} other {Resuelto tras un fallo}}",
  rated: "Dificultad {rating, number, ::group-off}",
  themes: "Dificultad {rating, number, ::group-off}: {themes}",

  engine: "Rookery, nivel {level}",
  fromGame: "De {white} – {black}, jugada {move}.",
  fromEvent: "De {white} – {black} en {event}, jugada {move}.",
  ownMiss: "En su momento se te escapó.",

  rating: "Elo de problemas {rating, number, ::group-off}",
  ratingChanged: "Elo de problemas {rating, number, ::group-off} ({change, number, ::sign-always})",
  streak: "Racha {streak}",
  streakAndBest: "Racha {streak}, récord {best}",

  typeButton: "Escribir",
  hintButton: "Pista",
  solutionButton: "Solución",
  webButton: "Tablero web",
  nextButton: "Siguiente",
  anotherButton: "Otro problema",
  mistakesButton: "Mis errores ({count})",
  notSent: "No se ha enviado. Comprueba tu conexión y vuelve a intentarlo.",

  command: "Resuelve un problema de tu nivel",
  kindOption: "Otro tipo de problema",
  mistakeChoice: "Mis errores",
  dailyChoice: "El problema del día",

  unknown: "Ese problema no es tuyo o ya no existe. `/puzzle` te da uno.",
  none: "Ahora mismo no tengo ningún problema que darte. Inténtalo más tarde.",
  inPlay:
    "Esta posición está ahora en el tablero de una partida de torneo o válida para Elo, así que el problema tendrá que esperar.",
  noMistakes:
    "{hadAny, select, true {Has resuelto todas tus ocasiones perdidas.} other {Aún no he encontrado ocasiones perdidas tuyas.}} Las busco en las partidas que terminas aquí, y tardo unos minutos.",
  noDaily: "Este club aún no tiene problema del día. La dirección puede activarlo con `/club puzzle`.",
  whichMove: "¿A qué jugada te refieres?",
} as const;

export const dailyPuzzle = {
  title: "Problema del día, {day}",
  task: `**${TO_MOVE}.** Solo tú ves tu respuesta.`,
  solveButton: "Resolver",
  solvers:
    "{count, plural, =0 {Nadie resolvió el problema de ayer.} one {El problema de ayer lo resolvió {names}.} other {El problema de ayer lo resolvieron {names}.}}",
  others: "{count, plural, one {# persona más} other {# personas más}}",

  command: "Publica cada día un problema en un canal",
  channelOption: "Dónde publicarlo",
  hourOption: "A qué hora, de 0 a 23, en la zona horaria del club; por defecto, a las 9",
  isOn: "Cada día se publica un problema en {channel}. Hora: {hour}:00, {zone}.",
  isOff: "No hay problema del día.",
  lacking: "No puedo publicar en {channel}. Dame antes allí estos permisos: {permissions}.",
  startButton: "Publicarlo en este canal",
  stopButton: "Desactivarlo",
} as const;
