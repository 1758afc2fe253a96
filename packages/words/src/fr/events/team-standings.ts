export const teamOrder = {
  place:
    "L’équipe {name} est à la {place, selectordinal, one {#re} other {#e}} place sur {teams, number}, avec {matchPoints, plural, one {# point de match} other {# points de match}} et {gamePoints, plural, one {# point de partie} other {# points de partie}}.",
  mayChange: "Avec {matches, plural, one {# match} other {# matchs}} à finir, cela peut encore changer.",
  "dropped-no-divisor": "{code} n’est pas utilisé, car son diviseur vaut 0. Précises-en un, comme dans SSSC/K1.",
  matchPoints: "points de match",
  gamePoints: "points de partie",
  inPoints: "{name}, en points {score, select, matchPoints {de match} other {de partie}}",
  aboveOn: "{higher} devance {lower} sur ce critère : {tiebreak}.",
  levelOn: "{tiebreak} (qui ne les sépare pas)",

  allHaveMet:
    "Aux points {score, select, matchPoints {de match} other {de partie}} entre les {teams} équipes ex æquo, qui se sont toutes rencontrées :",
  notAllHaveMet:
    "Aux points {score, select, matchPoints {de match} other {de partie}} entre les {teams} équipes ex æquo, qui ne se sont pas toutes rencontrées (l’une ne passe devant que si aucune ne pouvait la rattraper) :",
  onBoards: "Points {same, select, true {à l’échiquier {first}} other {aux échiquiers {first} à {last}}} : {values}.",
  boardCount: "Décompte par échiquier, où le plus bas l’emporte : {values}.",
  value: "{name} {value}",
} as const;

export const teamTiebreakName = {
  BC: "Décompte par échiquier",
  TBR: "Résultats aux premiers échiquiers",
  BBE: "Élimination du dernier échiquier",
  MPvGP: "Score secondaire",
  EMMSB: "Sonneborn-Berger (points de match adverses × points de match marqués)",
  EMGSB: "Sonneborn-Berger (points de match adverses × points de partie marqués)",
  EGMSB: "Sonneborn-Berger (points de partie adverses × points de match marqués)",
  EGGSB: "Sonneborn-Berger (points de partie adverses × points de partie marqués)",
  EDE: "Confrontation directe étendue",
  EDEBT: "Confrontation directe étendue, puis décompte par échiquier et premiers échiquiers",
  EDEBB: "Confrontation directe étendue, puis décompte par échiquier et derniers échiquiers",
  EDET: "Confrontation directe étendue, puis premiers échiquiers",
  EDEB: "Confrontation directe étendue, puis derniers échiquiers",
  SSSC: "Scores et force du parcours",
} as const;

export const teamTiebreakMeaning = {
  BC: "On additionne le numéro de chaque échiquier multiplié par les points qui y sont marqués. Le total le plus bas l’emporte : les premiers échiquiers comptent donc le plus.",
  TBR: "On compare les points de l’échiquier 1 sur tout le tournoi, puis ceux de l’échiquier 2, et ainsi de suite.",
  BBE: "On compare les points sans le dernier échiquier, puis sans les deux derniers, et ainsi de suite.",
  SSSC: "On ajoute une part des scores des adversaires au score secondaire de l’équipe.",
} as const;

export const teamTable = {
  team: "Équipe",
  match: "Match",
  won: "G",
  drawn: "N",
  lost: "P",
  matchPoints: "PM",
  gamePoints: "PP",
  games: "Parties",
  performance: "Perf",
  counted: "Joueurs retenus",
  places: "Places",
  free: "Repos",
  round: "Ronde {round}",
  duringRound:
    "Pendant la ronde {round}{planned, plural, =0 {} other { sur #}}, avec {matches, plural, one {# match} other {# matchs}} à finir",
  legend: "PM : points de match ; PP : points de partie.",
  crosstableLegend:
    "À chaque ronde : le numéro de l’adversaire, B ou N pour la couleur, et les points de partie. + et - sont des forfaits, ? un match à finir, et U, F, H et Z des exemptions ou des byes.",
  adjusted: "{team} : {matchPoints} PM et {gamePoints} PP{hasReason, select, true { (motif : {reason})} other {}}.",
  boardPrizes: "Les meilleurs à chaque échiquier, {by, select, score {aux points} other {à la performance}}",
  bestOf: "Les équipes, d’après {best, plural, one {leur meilleur joueur} other {leurs # meilleurs joueurs}}",
  placesLegend: "Places : la somme de celles des joueurs retenus. À égalité, la plus petite somme l’emporte.",
} as const;
