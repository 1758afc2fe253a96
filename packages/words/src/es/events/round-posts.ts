export const roundPosts = {
  firstBoards: "Mesas 1–{shown} de {boards}",
  paired: "Ya está emparejada la **ronda {round}** de {event}.",
  deadline: "Fecha límite: {deadline}.",
  rollCall: "Tienes {duration} para pulsar **Mi partida** y confirmar que estás aquí.",
  startPlaying: "Pulsa **Mi partida** para empezar a jugar.",
  resultsIn: "{done} de {boards, plural, one {# resultado} other {# resultados}}",
  allBoards: "Todas las mesas",
  countdown: "{isLast, select, true {La clasificación final sale} other {La ronda {next} se empareja}} {due}.",
  countdownPaused: "La cuenta regresiva está en pausa.",
  waitsForDirector:
    "{isLast, select, true {La dirección ya puede terminar el torneo.} other {La ronda {next} espera a la dirección.}}",
  complete: "Ha terminado la **ronda {round}** de {event}.",
  waitingFor: "La **ronda {round}** de {event} espera a:",
  moreMentions: "{roundName}: ya hay emparejamientos. {mentions}",
  takenBack: "Estos emparejamientos se anularon.",
} as const;
