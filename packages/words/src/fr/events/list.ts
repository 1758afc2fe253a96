export const eventList = {
  score: "{count, plural, one {{score} point} other {{score} points}} sur {rounds}",
  playerTitle: "{name} : ses tournois",
  title: "Tournois",
  noneForPlayer: "Aucun pour l’instant.",
  none: "Aucun pour l’instant. Un arbitre peut en créer un avec `/director create`.",
  pick: "Ouvrir un tournoi",
  all: "Tous les tournois",
  mine: "Mes tournois",
  command: "Les tournois du club, en cours et passés",
  playerOption: "Seulement ceux de ce joueur, avec ses scores",
} as const;
