const GROUP = "el grupo de {group, plural, one {# punto} other {# puntos}}";

export const pairingFigures = {
  accelerated:
    "A {name} se le emparejó con {score, plural, one {# punto} other {# puntos}}, de los que la aceleración aporta {virtualPoints}.",
  relaxed:
    "Ningún emparejamiento cumple todas las reglas, y esta es una de las excepciones imprescindibles: {breaches}.",
  keizerScore: "A {name} se le emparejó con una puntuación Keizer de {score}.",
  bergerTable: "{name} tiene el número {number} en la tabla Berger, y esta es la ronda {round} de la tabla.",
  leftBergerTable: "El torneo se ha apartado de la tabla Berger, así que se combinaron las partidas que faltan.",

  closest:
    "Es el emparejamiento más ajustado {rounds, plural, =0 {para el conjunto de jugadores} =1 {que permite no repetir rival en la próxima ronda} other {que permite no repetir rival en las próximas # rondas}}.",
  balanced: "No tiene ningún desequilibrio.",
  cost: "{bye, select, true {El descanso} other {Esta mesa}} cuesta {costs}, de un total de {total} en la ronda.",
  noCost: "{bye, select, true {El descanso} other {Esta mesa}} no cuesta nada, de un total de {total} en la ronda.",
  byeCost: "El descanso tiende a ir a una puntuación baja, y nadie lo repite mientras pueda tenerlo otro.",
  scoreGap:
    "Hay {gap, plural, one {# punto} other {# puntos}} de diferencia: ninguna ronda permitida que evite esta partida cuesta menos en total.",
  noAlternative: "No había otra opción permitida para este jugador en esta ronda.",
  equalAlternative:
    "La alternativa más cercana, {bye, select, true {el descanso} other {una partida con {other}}}, habría sido igual de ajustada.",
  alternative:
    "La alternativa más cercana, {bye, select, true {el descanso} other {una partida con {other}}}, cambiaría {boards, plural, one {# mesa} other {# mesas}}, y la ronda costaría {extra, select, 0 {lo mismo} other {{extra} más}}{detail, select, adds {: añade {added}} addsAndSaves {: añade {added}, y ahorra {saved}} other {}}.",

  leftWithoutOpponent: `{name} quedó sin emparejar en ${GROUP}, donde no tenía ningún rival permitido.`,
  leftInstead: `{name} quedó sin emparejar en ${GROUP}. Le habría tocado a {other}, que cierra el grupo, pero {cause}.`,
  leftAsLowest: `{name} quedó sin emparejar en ${GROUP}, por ser quien está más abajo entre los que podían salir de él.`,
  leftForCause: `{name} quedó sin emparejar en ${GROUP}. Se descartó que jugara allí porque {cause}.`,
  "role-moved-down":
    "{name} bajó como flotante al grupo de {group, plural, one {# punto} other {# puntos}}, para jugar con su primer rival compatible.",
  "role-meets-moved-down": `En ${GROUP}, {name} es la primera persona compatible con un flotante que baja.`,
  "role-upper-half": `En ${GROUP}, {name} está en la mitad superior, que juega por orden contra la inferior.`,
  "role-lower-half": `En ${GROUP}, {name} está en la mitad inferior, que juega por orden contra la superior.`,
  "role-bye": "El descanso va a la puntuación más baja posible, entre quienes no han descansado ni ganado sin jugar.",
  passedOver: "Por orden le tocaba {other}, pero {cause}.",
  colorSwitch:
    "{kind, select, transposition {La transposición} interchange {El intercambio} other {El cambio del jugador impar}} por colores abarca {points, plural, one {# punto de Elo} other {# puntos de Elo}}, de los {limit} permitidos.",
  fideArticle: "{cause} (FIDE {article})",
  fideOrderArticle: "{cause} (FIDE, artículo {article})",
  usChessArticle: "{cause} (US Chess {article})",
} as const;

export const pairingCost = {
  score: "{cost} por diferencias de puntos",
  rematch: "{cost} por repetir rival",
  rating: "{cost} por diferencias de Elo",
  color: "{cost} por colores",
  keepApart: "{cost} por separar jugadores",
  bye: "{cost} por el descanso",
} as const;

export const pairingBreach = {
  rematch: "un rival repetido",
  colors: "un color indebido",
  "second-bye": "un segundo descanso",
  "keep-apart": "una partida entre jugadores separados",
} as const;

export const pairingCause = {
  rematch: "ya se han enfrentado",
  "keep-apart": "se les mantiene separados",
  colors: "ambos deben llevar el mismo color",
  "second-bye": "sería su segundo punto sin jugar",
  "no-opponent": "en ese grupo no había ningún rival permitido",
  completion: "entonces no se podría emparejar al resto",
  "bye-score": "entonces descansaría alguien con más puntos",
  "fewest-floaters": "entonces tendrían que bajar de grupo más jugadores",
  "floater-scores": "entonces tendría que bajar de grupo alguien con más puntos",
  "next-bracket": "entonces el siguiente grupo se emparejaría peor",
  "bye-unplayed-games": "entonces descansaría alguien con más partidas sin jugar",
  "topscorer-imbalance": "entonces un líder o su rival tendría tres partidas más con un color que con el otro",
  "topscorer-streak": "entonces un líder o su rival llevaría el mismo color tres veces seguidas",
  "color-preferences": "entonces más jugadores se quedarían sin el color que les toca",
  "strong-color-preferences": "entonces más jugadores se quedarían sin un color por el que tienen preferencia fuerte",
  "downfloat-last-round": "entonces volvería a bajar de grupo alguien que bajó en la ronda anterior",
  "upfloat-last-round": "entonces volvería a subir de grupo alguien que subió en la ronda anterior",
  "downfloat-two-rounds-ago": "entonces volvería a bajar de grupo alguien que bajó hace dos rondas",
  "upfloat-two-rounds-ago": "entonces volvería a subir de grupo alguien que subió hace dos rondas",
  "downfloat-gap-last-round":
    "entonces alguien que bajó de grupo en la ronda anterior tendría más diferencia de puntos con su rival",
  "upfloat-gap-last-round":
    "entonces alguien que subió de grupo en la ronda anterior tendría más diferencia de puntos con su rival",
  "downfloat-gap-two-rounds-ago":
    "entonces alguien que bajó de grupo hace dos rondas tendría más diferencia de puntos con su rival",
  "upfloat-gap-two-rounds-ago":
    "entonces alguien que subió de grupo hace dos rondas tendría más diferencia de puntos con su rival",
  "bye-after-half-bye": "entonces descansaría alguien que ya tuvo un descanso de medio punto",
  "lowest-rated": "queda sin emparejar quien menos Elo tiene entre los que pueden salir del grupo",
  "highest-opponent": "quien baja de grupo juega con el rival de más Elo posible",
  "fewest-interchanges": "entonces más jugadores tendrían que cambiar de mitad",
  "smallest-switch": "entonces las demás mesas necesitarían un cambio mayor",
  "color-switch": "un cambio dentro de los límites de Elo mejoró los colores",
  order: "eso alteraría más el orden en el resto del grupo, sin ganar nada",
} as const;
