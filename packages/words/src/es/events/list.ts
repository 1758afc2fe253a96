export const eventList = {
  score: "{count, plural, one {{score} punto} other {{score} puntos}} de {rounds}",
  playerTitle: "Torneos de {name}",
  title: "Torneos",
  noneForPlayer: "Aún ninguno.",
  none: "Aún ninguno. La dirección crea uno con `/director create`.",
  pick: "Abrir un torneo",
  all: "Todos los torneos",
  mine: "Mis torneos",
  command: "Los torneos del club, actuales y pasados",
  playerOption: "Solo los de este jugador, con sus puntos",
} as const;
