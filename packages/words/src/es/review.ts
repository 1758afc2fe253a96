export const review = {
  command: "Revisa una partida jugada aquí, en lichess o de un archivo PGN",
  movesOption: "Jugadas pegadas, como e4 e5 Cf3, o el enlace a una partida de lichess",
  oneSource: "Dame una sola partida para revisar: `file`, `moves` o `game`.",
  fileOption: "Un archivo PGN, por ejemplo exportado de lichess",
  numberOption: "Qué partida del archivo; por defecto, la primera",
  progress: "Revisando… {bar} {percent} %\n-# Si deja de avanzar, pídemelo otra vez.",
  cutShort: "La revisión se interrumpió, quizá por un reinicio. Pídela otra vez en un minuto.",

  title: "Revisión de la partida",
  stillLive: "La partida hasta ahora.",
  doubleForfeit: "0–0, doble incomparecencia",
  kingSignal: "Se omite una última jugada de rey: así señala el resultado un tablero electrónico.",
  oneOfSeveral:
    "Partida {number} de {more, select, true {más de {count}} other {{count}}} del archivo. Elige otra con la opción number.",

  noMoves: "{name} no hizo ninguna jugada",
  accuracy: "{name}: **{percent} %** de precisión",
  noFaults: "No encontré errores",
  blunderCount: "{count, plural, one {# error grave} other {# errores graves}}",
  mistakeCount: "{count, plural, one {# error} other {# errores}}",
  inaccuracyCount: "{count, plural, one {# imprecisión} other {# imprecisiones}}",

  fault: "{kind, select, blunder {Error grave} mistake {Error} other {Imprecisión}}: {move}",
  better: "Era mejor **{move}**.",
  scores: "Antes: {before} · después: {after}",
  othersTitle: "También merecen un vistazo",
  otherFault: "{move} Mejor: **{better}**",
} as const;
