export const systems = {
  "min-cost": "Suisse de club",
  dutch: "Suisse FIDE (hollandais)",
  uscf: "Suisse US Chess",
  "round-robin": "Toutes rondes",
  "double-round-robin": "Toutes rondes aller-retour",
  knockout: "Coupe à élimination directe",
  keizer: "Keizer",
  "team-match": "Match entre deux clubs",
  "team-round-robin": "Toutes rondes par équipes",
  "team-double-round-robin": "Aller-retour par équipes",
  "team-swiss": "Suisse par équipes",
  scheveningen: "Scheveningen",
  "double-scheveningen": "Scheveningen aller-retour",
} as const;

export const venues = {
  board: "Sur l’échiquier ou ailleurs : les joueurs annoncent leurs résultats",
  live: "En direct sur l’échiquier web du club, à la pendule",
  discord: "Ici sur Discord, chaque partie dans son fil",
  lichess: "Sur lichess",
} as const;

export const results = {
  played: "{score}",
  unrated: "{score} (non classée)",
  forfeit: "{score} (forfait)",
  unplayed: "{score} (non jouée)",
  postponed: "reportée",
  pending: "sans résultat",
} as const;

export const byeKinds = {
  "pairing-bye": "exemption",
  "full-bye": "bye à un point",
  "half-bye": "bye à un demi-point",
  "zero-bye": "bye à zéro point",
  none: "pas de bye",
} as const;
