export const eventList = {
  score: "{count, plural, one {{score} Punkt} other {{score} Punkte}} aus {rounds}",
  playerTitle: "Turniere von {name}",
  title: "Turniere",
  noneForPlayer: "Noch keine.",
  none: "Noch keine. Die Turnierleitung legt eines mit `/director create` an.",
  pick: "Turnier öffnen",
  all: "Alle Turniere",
  mine: "Meine Turniere",
  command: "Die aktuellen und früheren Turniere des Vereins",
  playerOption: "Nur die dieser Person, mit ihren Punkten",
} as const;
