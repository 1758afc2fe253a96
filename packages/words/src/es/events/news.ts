export const eventNews = {
  tooFew: "Se cancela {event}: necesitaba {minimum} jugadores al inicio, y tenía {players}.",
  canceled: "Se ha cancelado {event}.",
  reopened: "Se ha reabierto {event}.",
  unpaired:
    "Se anuló la ronda {round} de {event}. {isPairedAgain, select, true {Valen los nuevos emparejamientos.} other {No la juegues: habrá nuevos emparejamientos.}}",
  checkinOpen: "Ya puedes confirmar tu asistencia a {event}. Solo se empareja a quienes confirmen.",
  checkinOpenUntil:
    "Ya puedes confirmar tu asistencia a {event}, y la ronda 1 empieza {due}. Solo se empareja a quienes confirmen.",
  playLatecomer: "Jugar con {name}",
  latecomer: "{latecomer} acaba de llegar. {name}, ¿quieres jugar la ronda {round} en vez de descansar?",
  unseatedWithBye: "Cambio de emparejamiento. {name} no tiene partida en la ronda {round}: {bye}.",
  unseated: "Cambio de emparejamiento. {name} no tiene partida en la ronda {round}.",
  deadlineMoved: "{event}, {roundName}: la nueva fecha límite es {deadline} ({due}).",
  deadlineNear: "{event}, {roundName}: el plazo termina {due} ({deadline}), y tu partida aún no tiene resultado.",
  automaticPaused: "Las rondas automáticas de {event} están en pausa.",
  afterOutage: "Estaba sin conexión cuando tocaba la siguiente ronda, y puede que los jugadores se hayan ido.",
} as const;
