export const systems = {
  "min-cost": "Schweizer System (Verein)",
  dutch: "Schweizer System (FIDE)",
  uscf: "Schweizer System (US Chess)",
  "round-robin": "Rundenturnier",
  "double-round-robin": "Doppelrundenturnier",
  knockout: "K.-o.-Pokal",
  keizer: "Keizer-System",
  "team-match": "Vergleichskampf",
  "team-round-robin": "Mannschaftsrundenturnier",
  "team-double-round-robin": "Mannschaftsturnier mit Rückrunde",
  "team-swiss": "Schweizer System (Mannschaften)",
  scheveningen: "Scheveninger System",
  "double-scheveningen": "Scheveninger System, doppelrundig",
} as const;

export const venues = {
  board: "Am Brett oder anderswo: Die Spieler melden ihre Ergebnisse",
  live: "Live auf dem Web-Brett des Vereins, mit laufender Uhr",
  discord: "Hier in Discord, jede Partie in ihrem eigenen Thread",
  lichess: "Auf lichess",
} as const;

export const results = {
  played: "{score}",
  unrated: "{score} (ungewertet)",
  forfeit: "{score} (kampflos)",
  unplayed: "{score} (nicht gespielt)",
  postponed: "verlegt",
  pending: "kein Ergebnis",
} as const;

export const byeKinds = {
  "pairing-bye": "zugelostes Freilos",
  "full-bye": "Freilos mit ganzem Punkt",
  "half-bye": "Freilos mit halbem Punkt",
  "zero-bye": "Freilos ohne Punkt",
  none: "kein Freilos",
} as const;
