export const directorPage = {
  title: "Página de arbitraje",
  needsScript: "Esta página necesita JavaScript. Todo lo que ofrece se puede hacer también en Discord.",
  changed: "Ver novedades",

  register: "Asistencia",
  registerHeading: "{hasSections, select, true {{section} · } other {}}Para la ronda {round}",
  registerHowTo:
    "{isFirst, select, true {En cuanto marques a alguien, en la ronda 1 solo se empareja a los presentes.} other {Quien esté ausente se pierde solo esta ronda.}}",
  registerEmpty: "No hay lista que pasar: nadie se ha inscrito, o no quedan rondas.",
  clear: "Marcar a todos como ausentes",
  clearQuestion: "¿Marcar a todos como ausentes? Después pulsa en los presentes.",
  hereCount: "Presentes: {here} de {total}",
  here: "Presente",
  away: "Ausente",
  hereSpoken: "{name} está presente",
  awaySpoken: "{name} está ausente",

  results: "Resultados",
  resultsHeading: "{hasSections, select, true {{section} · } other {}}{roundName}",
  resultsHowTo:
    "Pulsa en quien ganó, o en ½. Las blancas están a la izquierda. Con ⋯ anotas incomparecencias o borras un resultado.",
  resultsEmpty: "Esta ronda aún no está emparejada.",
  resultCount: "Resultados: {finished} de {total}",
  wins: "Mesa {table}: gana {name}",
  draw: "Mesa {table}: tablas",
  otherResult: "Mesa {table}: otro resultado",
  ratingOnly: "Corregido solo para el Elo, como hace este torneo con un resultado tan antiguo.",

  notSent: "Puede que no haya llegado. Comprueba tu conexión y vuelve a intentarlo.",
  "result-changed":
    "No se guardó: la mesa en rojo recibió otro resultado mientras tanto. Pulsa otra vez para sustituirlo.",
  "touches-later-games":
    "No se guardó: eso cambia partidas posteriores de la copa. Usa /director result en Discord, que pregunta antes.",
  "pairing-gone": "No se guardó: eso cambió en Discord mientras tanto.",
  "wrong-event-state": "No se guardó: el torneo ha terminado. Reábrelo antes en Discord.",
  "bye-refused": "No se guardó: en este tipo de torneo nadie puede saltarse una ronda.",
  "entry-closed": "No se guardó: este torneo no admite más jugadores.",
} as const;
