export const puzzle = {
  title: "{kind, select, mistake {Ton occasion manquée} daily {Problème du jour} other {Problème}}",
  toMove: "Trait aux {side, select, white {Blancs} other {Noirs}}",
  findBest: "Après {move}, trouve le meilleur coup.",
  right: "{move}, c’est juste",
  goOn: "L’adversaire répond {move}. Continue.",
  wrong: "{move}, ce n’est pas ça",
  tryAgain: "Réessaie, ou regarde la solution.",
  hint: "Indice : joue {piece, select, pawn {le pion} knight {le cavalier} bishop {le fou} rook {la tour} queen {la dame} other {le roi}} {from}.",
  shown: "La solution",
  found: "{result, select, solved {Résolu !} helped {Résolu avec un indice} other {Résolu après un faux pas}}",
  rated: "Difficulté {rating, number, ::group-off}",
  themes: "Difficulté {rating, number, ::group-off} : {themes}",

  engine: "Rookery, niveau {level}",
  fromGame: "Tiré de la partie {white} – {black}, coup {move}.",
  fromEvent: "Tiré de la partie {white} – {black} ({event}), coup {move}.",
  ownMiss: "Ce jour-là, ça t’avait échappé.",

  rating: "Elo problèmes {rating, number, ::group-off}",
  ratingChanged: "Elo problèmes {rating, number, ::group-off} ({change, number, ::sign-always})",
  streak: "Série {streak}",
  streakAndBest: "Série {streak}, record {best}",

  typeButton: "Saisir",
  hintButton: "Indice",
  solutionButton: "Solution",
  webButton: "Échiquier web",
  nextButton: "Problème suivant",
  anotherButton: "Autre problème",
  mistakesButton: "Mes erreurs ({count})",
  notSent: "L’envoi a échoué. Vérifie ta connexion, et réessaie.",

  command: "Résoudre un problème à ton niveau",
  kindOption: "Un autre type de problème",
  mistakeChoice: "Mes erreurs",
  dailyChoice: "Le problème du jour",

  unknown: "Ce problème n’est pas le tien, ou n’existe plus. `/puzzle` t’en donne un.",
  none: "Je n’ai pas de problème à te donner pour le moment. Réessaie plus tard.",
  inPlay:
    "Cette position est en ce moment sur l’échiquier d’une partie classée ou de tournoi : le problème devra attendre.",
  noMistakes:
    "{hadAny, select, true {Tu as résolu toutes tes occasions manquées.} other {Je n’ai pas encore trouvé d’occasion manquée chez toi.}} Je les cherche dans les parties que tu termines ici, ce qui prend quelques minutes.",
  noDaily: "Ce club n’a pas encore de problème du jour. Un arbitre peut le mettre en place avec `/club puzzle`.",
  whichMove: "De quel coup parles-tu ?",
} as const;

export const dailyPuzzle = {
  title: "Problème du jour, {day}",
  task: "**Trait aux {side, select, white {Blancs} other {Noirs}}.** Personne d’autre ne voit ta réponse.",
  solveButton: "Résoudre",
  solvers:
    "{count, plural, =0 {Personne n’a résolu le problème d’hier.} other {Le problème d’hier a été résolu par {names}.}}",
  others: "{count, plural, one {# autre} other {# autres}}",

  command: "Publier chaque jour un problème dans un salon",
  channelOption: "Où le publier",
  hourOption: "À quelle heure, de 0 à 23, dans le fuseau du club ; 9 par défaut",
  isOn: "Un problème est publié dans {channel} chaque jour à {hour} h, {zone}.",
  isOff: "Il n’y a pas de problème du jour.",
  lacking: "Je ne peux pas publier dans {channel}. Donne-moi d’abord ces permissions dans ce salon : {permissions}.",
  startButton: "Le publier dans ce salon",
  stopButton: "Désactiver",
} as const;
