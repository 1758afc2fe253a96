export const systems = {
  "min-cost": "Suizo de club",
  dutch: "Suizo holandés FIDE",
  uscf: "Suizo US Chess",
  "round-robin": "Todos contra todos",
  "double-round-robin": "Todos contra todos a doble vuelta",
  knockout: "Copa por eliminatorias",
  keizer: "Keizer",
  "team-match": "Encuentro entre dos clubes",
  "team-round-robin": "Liga por equipos",
  "team-double-round-robin": "Liga por equipos a doble vuelta",
  "team-swiss": "Suizo por equipos",
  scheveningen: "Scheveningen",
  "double-scheveningen": "Scheveningen a doble vuelta",
} as const;

export const venues = {
  board: "Presencial o donde sea: los jugadores comunican el resultado",
  live: "En vivo en el tablero web del club, con reloj",
  discord: "Aquí en Discord, cada partida en su hilo",
  lichess: "En lichess",
} as const;

// On a phone these stand in a narrow column, where «incomparecencia» does not fit.
export const results = {
  played: "{score}",
  unrated: "{score} (sin Elo)",
  forfeit: "{score} (inc.)",
  unplayed: "{score} (no jugada)",
  postponed: "aplazada",
  pending: "sin resultado",
} as const;

export const byeKinds = {
  "pairing-bye": "descanso por emparejamiento",
  "full-bye": "descanso de un punto",
  "half-bye": "descanso de medio punto",
  "zero-bye": "descanso de cero puntos",
  none: "sin descanso",
} as const;
