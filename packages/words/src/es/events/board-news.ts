export const boardNews = {
  postponed:
    "Ha pasado la fecha límite. Comunica el resultado cuando lo tengas: hasta entonces cuenta como tablas para emparejar.",
  schedulingDraw: "Ambas partes propusieron horas y ninguna encajó, así que son tablas por falta de acuerdo.",
  pausedPlayers:
    "{count, plural, one {{names} no volverá a jugar hasta que pulse **He vuelto**.} other {{names} no volverán a jugar hasta que pulsen **He vuelto**.}}",
  corrected:
    "Se corrigió un resultado en {event}. {roundName}, mesa {board}: {game}; antes, {before}. {ratingOnly, select, true {Solo cambia el Elo: para la clasificación ya es tarde.} other {La clasificación y el Elo se actualizan.}}",
  seated: "Cambio de emparejamiento. {roundName}, mesa {board}: ⚪ {game} ⚫",
  rollCall: "{roundName}, mesa {board}: ¿hay alguien? Si nadie pulsa en {duration}, será doble incomparecencia.",
  offer: "**{name}** propone: **{time}**.",
  nudgeToAnswer:
    "{roundName}, mesa {board}: tu rival espera respuesta a su propuesta ({time}). Quien no proponga ninguna hora antes de la fecha límite pierde por incomparecencia.",
  nudgeToPropose:
    "{roundName}, mesa {board}: nadie ha propuesto hora todavía. Quien no proponga ninguna antes de la fecha límite pierde por incomparecencia.",
  startsSoon: "{roundName}, mesa {board}: tu partida empieza {due}.",
  gameInThread: "{roundName}, mesa {board}: {game} en {thread}",
  uphold: "Se mantiene",
  contested: "En {event}, un jugador dice que este resultado está mal.",
  silent: "Sin noticias de {names} en {event}, ni tras un recordatorio.",
  ruled: "La dirección ha decidido. {roundName}, mesa {board}: {game}",
  upheld: "La dirección lo ha revisado, y el resultado se mantiene. {roundName}, mesa {board}: {game}",
} as const;
