export const teamPairing = {
  points:
    "{score} {count, plural, one {point} other {points}} {primary, select, matchPoints {de match} other {de partie}}",
  match: "L’équipe {white} a les Blancs contre {black}.",
  schedule: "Le calendrier dit qui rencontre qui et avec quelle couleur : les points ne comptent pas ici.",
  free: "L’équipe {team} est au repos à cette ronde. Avec un nombre impair d’équipes, chacune y passe à son tour.",

  firstRound:
    "Les équipes à égalité de points sont rangées par numéro, et la première moitié rencontre en général la seconde.",
  sameScore: "Les deux équipes ont {points}, et ne se sont pas encore rencontrées.",
  scores: "L’équipe {team} a {points}, et l’équipe {rival} en a {rivalScore}.",
  "need-odd": "Il restait un nombre impair d’équipes à {points} : une équipe est donc montée du groupe inférieur.",
  "need-rematches":
    "Les équipes à {points} ne pouvaient pas toutes trouver un nouvel adversaire entre elles : d’autres sont donc montées.",
  "need-rest": "Des équipes sont montées, sans quoi certaines, plus bas, n’auraient pas eu de nouvel adversaire.",
  firstBelow: "L’équipe {team} était la suivante, aux points puis au numéro.",
  "stayed-no-pairing":
    "L’équipe {other} passait avant {team}, mais une équipe serait alors restée sans nouvel adversaire.",
  "stayed-next-group":
    "L’équipe {other} passait avant {team}, mais il aurait alors fallu faire monter plus d’équipes dans le groupe suivant.",
  "stayed-floated":
    "L’équipe {other} passait avant {team}, mais elle a déjà rencontré une équipe d’un autre score à la ronde précédente.",

  "usual-rematch":
    "Première moitié contre seconde, cela aurait donné {team} contre {other}, mais ces équipes se sont déjà rencontrées.",
  "usual-kept-apart":
    "Première moitié contre seconde, cela aurait donné {team} contre {other}, mais ces équipes ne doivent pas se rencontrer.",
  "usual-no-pairing":
    "Première moitié contre seconde, cela aurait donné {team} contre {other}, mais une équipe serait alors restée sans nouvel adversaire.",
  "usual-colors":
    "Première moitié contre seconde, cela aurait donné {team} contre {other}, mais les couleurs auraient été moins équitables.",
  "usual-floaters":
    "Première moitié contre seconde, cela aurait donné {team} contre {other}, mais une équipe aurait alors rencontré un autre score deux fois de suite.",
  "usual-order":
    "Première moitié contre seconde, cela ne marchait pas pour toutes les équipes, et cet ordre est le plus proche qui convienne.",

  "color-lot":
    "Aucune des deux n’a encore joué : les couleurs suivent le tirage au sort et le numéro de l’équipe {team}.",
  "color-only-wish": "L’équipe {team} attend {color}, et l’équipe {rival} n’a pas de préférence.",
  "color-both-wishes": "Chacune reçoit la couleur qu’elle attend.",
  "color-stronger-wish": "Les deux attendent {color}, et l’équipe {team} en a davantage besoin.",
  "color-fewer-whites":
    "L’équipe {team} reçoit les Blancs, car ses matchs penchent plus du côté des Noirs que ceux de l’équipe {rival}.",
  "color-history":
    "L’équipe {team} reçoit les Blancs, car elle avait les Noirs la dernière fois que leurs couleurs différaient.",
  "color-first-team-wish": "Les deux attendent {color}, et l’équipe {team}, mieux placée, les obtient.",
  "color-alternation": "L’équipe {team} reçoit {color}, à l’inverse de son dernier match.",

  bye: "L’équipe {team} est exempte, car le nombre d’équipes est impair.",
  byeOrder:
    "Elle a {points}. L’exemption va au score le plus bas, puis à l’équipe qui a joué le plus de matchs, puis à la dernière de la liste.",
  byeBarred:
    "Une exemption ou une victoire sans jouer déjà obtenue écarte ces équipes, pourtant prioritaires : {teams}.",
  byeNeeded: "Le tour revenait d’abord à {teams}, mais une équipe serait alors restée sans nouvel adversaire.",
} as const;
