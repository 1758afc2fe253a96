export const teamPairing = {
  points:
    "{score} {count, plural, one {punto} other {puntos}} de {primary, select, matchPoints {encuentro} other {partida}}",
  match: "{white} es el equipo con blancas contra {black}.",
  schedule: "El calendario dice quién juega con quién y con qué color, así que aquí los puntos no importan.",
  free: "{team} tiene ronda libre. Con un número impar de equipos, a cada uno le llega su turno.",

  firstRound:
    "Los equipos con los mismos puntos se ordenan por número, y la mitad de arriba suele jugar contra la de abajo.",
  sameScore: "Ambos tienen {points}, y aún no se han enfrentado.",
  scores: "{team} tiene {points} y {rival} tiene {rivalScore}.",
  "need-odd": "Quedaba un número impar de equipos con {points}, así que subió uno desde abajo.",
  "need-rematches":
    "Los equipos con {points} no podían encontrar todos un rival nuevo entre sí, así que subieron otros desde abajo.",
  "need-rest":
    "Subieron equipos desde abajo, porque si no algunos de los siguientes se habrían quedado sin rival nuevo.",
  firstBelow: "Le tocaba a {team}, por puntos y después por número.",
  "stayed-no-pairing": "{other} iba antes que {team}, pero entonces algún equipo se habría quedado sin rival nuevo.",
  "stayed-next-group":
    "{other} iba antes que {team}, pero entonces más equipos habrían tenido que subir al grupo siguiente.",
  "stayed-floated": "{other} iba antes que {team}, pero ya jugó en la ronda anterior con un equipo de otra puntuación.",

  "usual-rematch":
    "Con la mitad de arriba contra la de abajo, a {team} le habría tocado {other}, pero ya se han enfrentado.",
  "usual-kept-apart":
    "Con la mitad de arriba contra la de abajo, a {team} le habría tocado {other}, pero no deben enfrentarse.",
  "usual-no-pairing":
    "Con la mitad de arriba contra la de abajo, a {team} le habría tocado {other}, pero entonces algún equipo se habría quedado sin rival nuevo.",
  "usual-colors":
    "Con la mitad de arriba contra la de abajo, a {team} le habría tocado {other}, pero entonces los colores habrían sido menos justos.",
  "usual-floaters":
    "Con la mitad de arriba contra la de abajo, a {team} le habría tocado {other}, pero entonces un equipo habría jugado dos veces seguidas contra otra puntuación.",
  "usual-order":
    "La mitad de arriba contra la de abajo no funcionaba aquí para todos los equipos, y este es el orden más parecido que sí funciona.",

  "color-lot": "Ninguno ha jugado todavía, así que los colores dependen del sorteo y del número de {team}.",
  "color-only-wish": "A {team} le tocan {color}, y a {rival} no le toca ningún color en particular.",
  "color-both-wishes": "Cada uno lleva el color que le toca.",
  "color-stronger-wish": "A ambos les tocan {color}, y {team} las necesita más.",
  "color-fewer-whites":
    "{team} lleva blancas, porque hasta ahora su balance se inclina más a las negras que el de {rival}.",
  "color-history": "{team} lleva blancas, porque tuvo negras la última vez que sus colores fueron distintos.",
  "color-first-team-wish": "A ambos les tocan {color}, y las lleva {team} por ir delante.",
  "color-alternation": "{team} lleva {color}, al revés que en su último encuentro.",

  bye: "{team} descansa, porque el número de equipos es impar.",
  byeOrder:
    "Tiene {points}. Descansa el equipo con menos puntos; después, el que más encuentros ha jugado, y después, el último de la lista.",
  byeBarred: "Antes le habría tocado a {teams}, pero no descansa quien ya descansó o ganó sin jugar.",
  byeNeeded: "Antes le habría tocado a {teams}, pero entonces algún equipo se habría quedado sin rival nuevo.",
} as const;
