export const web = {
  welcome: "Voici le Rookery d’un club d’échecs. Les liens vers ses tournois et ses parties sont donnés sur Discord.",
  online: "En direct",
  offline: "Reconnexion…",
  white: "blancs",
  black: "noirs",
  whiteLetter: "B",
  blackLetter: "N",
  versus: "{white} – {black}",
} as const;

export const webErrorTitle = {
  "bad-request": "Requête incorrecte",
  "bad-link": "Ce lien ne fonctionne plus",
  "bad-director-link": "Ce lien ne fonctionne plus",
  "bad-puzzle-link": "Ce lien ne fonctionne plus",
  "no-discord": "Discord ne répond pas",
  "not-found": "Page introuvable",
  "too-many": "Un instant",
  refused: "Impossible",
  internal: "Un problème est survenu",
} as const;

export const webError = {
  "bad-request": "Cette page ne sait pas faire ça. Recharge-la.",
  "bad-link":
    "Il a expiré, ou il est incomplet. Pour en avoir un autre, appuie sur « Jouer » ou « Échiquier web » sous ta partie ou ton tournoi sur Discord, ou utilise /game web.",
  "bad-director-link":
    "Il a expiré, ou son titulaire n’est plus arbitre. Pour en avoir un autre, utilise /director page sur Discord.",
  "bad-puzzle-link": "Il a expiré, ou il est incomplet. Pour en avoir un autre, utilise /puzzle sur Discord.",
  "no-discord": "Seul Discord peut confirmer que tu es toujours arbitre, et il ne répond pas. Réessaie dans un moment.",
  "not-found":
    "Il n’y a pas de page ici. L’arbitre l’a peut-être désactivée, ou en a changé l’adresse. Demande-la sur Discord avec /event page.",
  "too-many": "Cela fait trop de requêtes à la fois. Attends un instant, et réessaie.",
  refused: "Ce n’est pas possible pour le moment. Recharge la page pour voir où on en est.",
  internal: "Cela a échoué de notre côté. Réessaie dans un instant.",
} as const;

export const webScript = {
  square:
    "{square}, {piece, select, k {roi} q {dame} r {tour} b {fou} n {cavalier} other {pion}} des {side, select, white {Blancs} other {Noirs}}",
  daysLeft: "{days} jours",
  hoursLeft: "{hours} h {minutes} min",
  pageNumber: "Page {page} sur {pages}",

  yourMove: "À toi de jouer",
  yourMoveInCheck: "À toi de jouer : tu es en échec",
  engineThinking: "Rookery réfléchit…",
  waiting: "En attente de ton adversaire",
  toMove: "Trait à {name}",
  awaitingAnswer: "La partie commence dès qu’elle est acceptée",
  clocksStopped: "Les pendules sont arrêtées",
  firstMoveWithin: "Temps pour le premier coup : {time}",
  clocksGoOn: "Les pendules repartent dans {time}",

  ownDraw: "Tu as proposé la nulle.",
  theirDraw: "Ton adversaire propose la nulle.",
  drawDeclined: "Ton adversaire a refusé la nulle.",
  ownTakeback: "Tu as demandé à reprendre ton coup.",
  theirTakeback: "Ton adversaire demande à reprendre son coup.",
  takebackDeclined: "Ton adversaire a refusé la reprise du coup.",
  rematchSent: "Tu as proposé une revanche.",
  rematchReceived: "Ton adversaire propose une revanche.",
  cutOff: "Pas de connexion",
  moveUnsent: "Ton coup partira dès qu’elle reviendra.",
  notSent: "Il n’y a pas de connexion. Réessaie dans un instant.",

  played: "{name} a joué {move}.",
  premoveSet: "{move} sera joué quand ce sera ton tour.",
  materialLead: "Avantage matériel de {points}",
  here: "devant l’échiquier",
  away: "pas devant l’échiquier",
} as const;
