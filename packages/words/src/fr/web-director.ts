export const directorPage = {
  title: "Page d’arbitrage",
  needsScript: "Cette page a besoin de JavaScript. Tout ce qu’elle permet peut aussi se faire sur Discord.",
  changed: "Voir les nouveautés",

  register: "Pointage",
  registerHeading: "{hasSections, select, true {{section} · } other {}}Pour la ronde {round}",
  registerHowTo:
    "{isFirst, select, true {Dès ton premier appui, seuls les présents seront appariés à la ronde 1.} other {Les absents ne manquent que cette ronde.}}",
  registerEmpty: "Il n’y a pas de pointage à faire : personne n’est inscrit, ou il ne reste aucune ronde.",
  clear: "Noter tout le monde absent",
  clearQuestion: "Noter tout le monde absent ? Appuie ensuite sur les présents.",
  hereCount: "Présents : {here} sur {total}",
  here: "Là",
  away: "Pas là",
  hereSpoken: "{name} est là",
  awaySpoken: "{name} n’est pas là",

  results: "Résultats",
  resultsHeading: "{hasSections, select, true {{section} · } other {}}{roundName}",
  resultsHowTo:
    "Appuie sur le gagnant, ou sur ½. Les Blancs sont à gauche. ⋯ sert aux forfaits, et à effacer un résultat.",
  resultsEmpty: "Cette ronde n’est pas encore appariée.",
  resultCount: "Résultats : {finished} sur {total}",
  wins: "Échiquier {table} : {name} gagne",
  draw: "Échiquier {table} : nulle",
  otherResult: "Échiquier {table} : autre résultat",
  ratingOnly: "Corrigé pour l’Elo seulement, comme le prévoit ce tournoi pour un résultat aussi ancien.",

  notSent: "L’envoi a peut-être échoué. Vérifie ta connexion, et réessaie.",
  "result-changed":
    "Non enregistré : l’échiquier en rouge a reçu un autre résultat entre-temps. Appuie de nouveau pour le remplacer.",
  "touches-later-games":
    "Non enregistré : cela change la suite de la coupe. Utilise /director result sur Discord, qui demande confirmation.",
  "pairing-gone": "Non enregistré : cela a changé sur Discord entre-temps.",
  "wrong-event-state": "Non enregistré : le tournoi est terminé. Rouvre-le d’abord sur Discord.",
  "bye-refused": "Non enregistré : dans ce type de tournoi, personne ne peut sauter une ronde.",
  "entry-closed": "Non enregistré : ce tournoi n’accepte plus de joueurs.",
} as const;
