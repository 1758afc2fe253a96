export const questions = {
  whichEvent: "¿Qué torneo?",
  whichGame: "¿Qué partida?",
  whichRound: "Tienes más de una partida pendiente. ¿Cuál es?",
  somebodyNew: "Alguien nuevo",
  guardian: "Padre, madre o tutor",
  samePerson: "La misma persona",
  roundChoice: "Ronda {round}",
  whichOwnPlayer: "Representas a {names}. ¿Para quién es?",
  whichNamesake: "Hay {count} jugadores que se llaman «{name}». ¿Cuál es?",
  whichRecord: "El club tiene {count} jugadores que se llaman «{name}». ¿Cuál es?",
  notEntered: "En este torneo no juega nadie que se llame «{name}». Quizá buscas a:",
  unknownPlayer: "Ningún jugador se llama «{name}». Quizá buscas a:",
} as const;
