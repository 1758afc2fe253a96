export const ending = {
  checkmate: "{winner} gana por jaque mate.",
  resignation: "{loser} abandona. Gana {winner}.",
  time: "{loser} se quedó sin tiempo. Gana {winner}.",
  "no-show": "{loser} no llegó a mover. {winner} gana por incomparecencia.",
  aborted: "Partida anulada: {name} no llegó a mover.",
  "time-without-mate": "Tablas: se agotó el tiempo, pero el otro bando no podía dar mate.",
  stalemate: "Tablas por rey ahogado.",
  "insufficient-material": "Tablas: ningún bando tiene material para dar mate.",
  "threefold-repetition": "Tablas por triple repetición.",
  "fifty-moves": "Tablas por la regla de las 50 jugadas.",
  agreement: "Tablas de común acuerdo.",
  "called-off": "La partida se canceló.",
  declined: "Reto rechazado.",
  withdrawn: "Reto retirado.",
  expired: "El reto caducó.",
} as const;

export const ownEnding = {
  checkmate: "{won, select, true {Ganaste} other {Perdiste}} por jaque mate.",
  resignation: "{won, select, true {Ganaste} other {Perdiste}} por abandono.",
  time: "{won, select, true {Ganaste} other {Perdiste}} por tiempo.",
  ruling: "{outcome, select, win {Ganaste} draw {Tablas} half {Medio punto} other {Perdiste}} por decisión arbitral.",
} as const;
