export const keepApart = {
  group:
    "{players} ({strength, select, hard {ne se rencontrent jamais} other {à séparer si possible}}{count, plural, =0 {} one {, tant que les deux n’ont pas {score} point} other {, tant que les deux n’ont pas {score} points}})",
  empty: "Personne. Nomme deux joueurs à séparer, et un `group` pour en ajouter d’autres plus tard.",
  title: "Joueurs à séparer",
  dissolve: "Dissoudre un groupe",
  command: "Éviter que des frères et sœurs ou des camarades d’école se rencontrent",
  playerOption: "Un joueur ; sans nom, pour voir les groupes",
  otherOption: "Un autre",
  groupOption: "Un nom, sous lequel tu pourras ajouter d’autres joueurs",
  strengthOption: "Jamais ensemble, par défaut",
  hardChoice: "Jamais ensemble",
  softChoice: "À séparer si possible",
  liftOption: "Deux d’entre eux peuvent se rencontrer dès qu’ils ont chacun ce nombre de points",
} as const;
