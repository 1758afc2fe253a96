export const pairingFigures = {
  accelerated:
    "Pour l’appariement, {name} comptait {score, plural, one {# point} other {# points}}, dont {virtualPoints} au titre de l’accélération.",
  relaxed:
    "Aucun appariement de la ronde ne respecte toutes les règles, et voici l’une des exceptions, aussi rares que possible : {breaches}.",
  keizerScore: "Pour l’appariement, {name} avait un score Keizer de {score}.",
  bergerTable: "{name} a le numéro {number} dans la table de Berger, dont c’est la ronde {round}.",
  leftBergerTable:
    "Le tournoi ne suit plus la table de Berger : les appariements sont pris parmi les parties qui restent à jouer.",

  closest:
    "C’est l’appariement le plus équilibré {rounds, plural, =0 {pour l’ensemble des joueurs} =1 {qui évite toute rencontre répétée à la prochaine ronde} other {qui évite toute rencontre répétée aux # prochaines rondes}}.",
  balanced: "Il ne contient aucun déséquilibre.",
  cost: "{bye, select, true {L’exemption} other {Cet échiquier}} coûte {costs}, sur un total de {total} pour la ronde.",
  noCost:
    "{bye, select, true {L’exemption} other {Cet échiquier}} ne coûte rien, sur un total de {total} pour la ronde.",
  byeCost: "L’exemption va de préférence à un score bas, et personne ne l’a deux fois tant qu’un autre peut l’avoir.",
  scoreGap:
    "L’écart entre les scores est de {gap, plural, one {# point} other {# points}} : aucun appariement permis qui évite cette partie ne coûte moins au total.",
  noAlternative: "Rien d’autre n’était permis pour ce joueur à cette ronde.",
  equalAlternative:
    "L’autre choix le plus proche, {bye, select, true {l’exemption} other {une partie contre {other}}}, aurait été tout aussi équilibré.",
  alternative:
    "L’autre choix le plus proche, {bye, select, true {l’exemption} other {une partie contre {other}}}, changerait {boards, plural, one {# échiquier} other {# échiquiers}} et coûterait {extra, select, 0 {autant} other {{extra} de plus}} à la ronde{detail, select, adds { : il ajoute {added}} addsAndSaves { : il ajoute {added}, et économise {saved}} other {}}.",

  leftWithoutOpponent:
    "{name} a flotté depuis le groupe à {group, plural, one {# point} other {# points}}, faute d’y avoir un adversaire permis.",
  leftInstead:
    "{name} a flotté depuis le groupe à {group, plural, one {# point} other {# points}}. Cela revenait au joueur le moins bien placé, {other}, mais {cause}.",
  leftAsLowest:
    "{name} a flotté depuis le groupe à {group, plural, one {# point} other {# points}}, qui ne pouvait se passer de personne de moins bien placé.",
  leftForCause:
    "{name} a flotté depuis le groupe à {group, plural, one {# point} other {# points}}. Une partie dans ce groupe était exclue, car {cause}.",
  "role-moved-down":
    "{name} descend dans le groupe à {group, plural, one {# point} other {# points}}, pour y rencontrer le premier joueur qui convient.",
  "role-meets-moved-down":
    "Dans le groupe à {group, plural, one {# point} other {# points}}, {name} vient en tête de ceux qui conviennent à un flotteur descendant.",
  "role-upper-half":
    "Dans le groupe à {group, plural, one {# point} other {# points}}, {name} est dans la première moitié, qui rencontre la seconde dans l’ordre.",
  "role-lower-half":
    "Dans le groupe à {group, plural, one {# point} other {# points}}, {name} est dans la seconde moitié, qui rencontre la première dans l’ordre.",
  "role-bye":
    "L’exemption va au score le plus bas possible, parmi ceux qui n’ont eu ni exemption ni victoire sans jouer.",
  passedOver: "L’ordre normal donnait {other}, mais {cause}.",
  colorSwitch:
    "{kind, select, transposition {La permutation} interchange {L’échange} other {Le changement de flotteur}} pour les couleurs porte sur {points, plural, one {# point Elo} other {# points Elo}}, pour un maximum de {limit}.",
  fideArticle: "{cause} (FIDE {article})",
  fideOrderArticle: "{cause} (FIDE, article {article})",
  usChessArticle: "{cause} (US Chess {article})",
} as const;

export const pairingCost = {
  score: "{cost} en écarts de points",
  rematch: "{cost} en rencontres répétées",
  rating: "{cost} en écarts Elo",
  color: "{cost} en couleurs",
  keepApart: "{cost} en joueurs à séparer",
  bye: "{cost} pour l’exemption",
} as const;

export const pairingBreach = {
  rematch: "une rencontre répétée",
  colors: "une mauvaise couleur",
  "second-bye": "une deuxième exemption",
  "keep-apart": "une partie entre joueurs à séparer",
} as const;

export const pairingCause = {
  rematch: "les deux ont déjà joué ensemble",
  "keep-apart": "les deux ne doivent pas se rencontrer",
  colors: "les deux doivent avoir la même couleur",
  "second-bye": "ce serait un deuxième point sans jouer",
  "no-opponent": "personne dans ce groupe n’était un adversaire permis",
  completion: "les autres joueurs ne pourraient alors plus être appariés",
  "bye-score": "l’exemption irait alors à un score plus élevé",
  "fewest-floaters": "il y aurait alors plus de flotteurs descendants",
  "floater-scores": "un joueur au score plus élevé devrait alors descendre",
  "next-bracket": "le groupe de points suivant s’apparierait alors moins bien",
  "bye-unplayed-games": "l’exemption irait alors à quelqu’un qui a manqué plus de parties",
  "topscorer-imbalance": "un joueur de tête ou son adversaire aurait alors trois parties de plus avec une couleur",
  "topscorer-streak": "un joueur de tête ou son adversaire aurait alors la même couleur trois fois de suite",
  "color-preferences": "plus de joueurs seraient alors privés de la couleur qu’ils attendent",
  "strong-color-preferences": "plus de joueurs seraient alors privés d’une couleur dont ils ont grand besoin",
  "downfloat-last-round": "un flotteur descendant de la ronde précédente descendrait alors de nouveau",
  "upfloat-last-round": "un flotteur montant de la ronde précédente monterait alors de nouveau",
  "downfloat-two-rounds-ago": "un flotteur descendant d’il y a deux rondes descendrait alors de nouveau",
  "upfloat-two-rounds-ago": "un flotteur montant d’il y a deux rondes monterait alors de nouveau",
  "downfloat-gap-last-round":
    "un flotteur descendant de la ronde précédente aurait alors un plus grand écart de points",
  "upfloat-gap-last-round": "un flotteur montant de la ronde précédente aurait alors un plus grand écart de points",
  "downfloat-gap-two-rounds-ago":
    "un flotteur descendant d’il y a deux rondes aurait alors un plus grand écart de points",
  "upfloat-gap-two-rounds-ago": "un flotteur montant d’il y a deux rondes aurait alors un plus grand écart de points",
  "bye-after-half-bye": "l’exemption irait alors à quelqu’un qui a eu un bye à un demi-point",
  "lowest-rated": "c’est le plus petit Elo dont le groupe peut se passer qui flotte",
  "highest-opponent": "un flotteur descendant rencontre le plus gros Elo possible",
  "fewest-interchanges": "plus de joueurs devraient alors changer de moitié",
  "smallest-switch": "les autres échiquiers demanderaient alors une plus grande permutation",
  "color-switch": "une permutation dans les limites Elo améliorait les couleurs",
  order: "cela dérangerait davantage l’ordre ailleurs dans le groupe, sans rien apporter",
} as const;
