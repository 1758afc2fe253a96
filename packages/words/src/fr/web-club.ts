export const clubPage = {
  kind: "Club d’échecs",
  tabs: "Le club",
  later: "← Plus récents",
  earlier: "Plus anciens →",

  events: "Tournois",
  coming: "En cours et à venir",
  comingEmpty: "Aucun tournoi n’est annoncé pour le moment.",
  past: "Tournois passés",
  pastEmpty: "Aucun tournoi terminé ici.",

  series: "Circuits",
  noSeries: "Le club n’a pas de circuit pour le moment.",

  ratings: "Elo",
  standard: "Standard",
  blitz: "Blitz",
  rating: "{rating}{provisional, select, true {?} other {}}",
  provisional: "? signale un Elo qui repose sur peu de parties.",
  noRatings: "Personne ne figure encore sur cette liste.",

  games: "Victoires : {won}, nulles : {drawn}, défaites : {lost}",
  range: "Entre {low} et {high}",
  score: "{score} {count, plural, one {point} other {points}}",
  noEvents: "Aucun tournoi ici.",
} as const;

export const clubPageLinks = {
  command: "La page web du club : tournois, circuits et Elo",
  titleOption: "Pour les arbitres : le nom du club sur la page, si ce n’est pas celui du serveur",
  none: "Ce club n’a pas de page web. Un arbitre peut l’activer avec `/club page`.",
  link: "Le club sur le web : <{url}>",
  isOff:
    "La page du club est désactivée. Une fois activée, quiconque a son adresse voit les circuits du club, les Elo et les résultats de chaque joueur, et peut ouvrir toute page de tournoi qui n’est pas désactivée.",
  isOn: "{title} a sa page ici : <{url}>\nQuiconque a cette adresse voit les circuits du club, les Elo et les résultats de chaque joueur, et peut ouvrir toute page de tournoi qui n’est pas désactivée.",
  names:
    "{shortNames, select, true {Les noms sont abrégés, comme Anna B., sur toutes les pages publiques.} other {Les noms sont affichés en entier. Pour des enfants, abrège-les.}}",
  namesButton: "{shortNames, select, true {Noms en entier} other {Abréger les noms}}",
  openButton: "Page du club",
  confirm: "L’adresse actuelle cessera alors de fonctionner pour de bon. Les pages des tournois gardent la leur.",
  keepButton: "La garder",
} as const;
