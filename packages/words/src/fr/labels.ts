export const labels = {
  command: "Donner une étiquette à un joueur (jeune, féminine, CM2…), ou voir les étiquettes",
  playerOption: "À qui ; sans nom, pour voir qui a une étiquette",
  labelOption: "Par exemple junior ; s’il y en a plusieurs, sépare-les par des virgules",
  removeOption: "Retirer l’étiquette à ce joueur",
  pastOption: "Corrige une erreur, et vaut aussi pour les tournois passés",
  junior: "jeunes",
  senior: "seniors",
  women: "féminines",
  unheld: "⚠️ Personne n’a encore l’étiquette {labels}. `/club label` permet de voir les étiquettes et d’en donner.",
  title: "Étiquettes",
  empty:
    "Personne n’a encore d’étiquette. Indique `player` et `label`, ou importe une liste avec une colonne comme Catégorie ou Classe.",
  count: "{label} : {players, plural, one {{players} joueur} other {{players} joueurs}}",
  ofPlayer:
    "{count, plural, =0 {{name} n’a pas d’étiquette.} one {{name} a l’étiquette {labels}.} other {{name} a les étiquettes {labels}.}}",
  pastKept:
    "-# Les tournois et circuits passés gardent les étiquettes de l’époque. Pour les corriger aussi, ajoute `past:True`.",
  imported: "Étiquettes",
} as const;
