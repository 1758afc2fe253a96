export const eventEnding = {
  finished:
    "{event} ha terminado tras {rounds, plural, one {# ronda} other {# rondas}}. La clasificación final está en {channel}. Aún se pueden corregir resultados.",
  canceled: "Se ha cancelado {event}. `/director reopen` recupera el torneo.",
  noChampion: "Una copa que se termina antes de decidirse la final se queda sin campeón.",
  reopened: "Se ha reabierto {event}.",
  finishCommand: "Termina el torneo y publica la clasificación final",
  reopenCommand: "Continúa un torneo terminado o cancelado",
  cancelCommand: "Cancela el torneo; sus partidas no valen para el Elo",
} as const;
