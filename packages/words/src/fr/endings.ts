export const ending = {
  checkmate: "{winner} gagne par échec et mat.",
  resignation: "{loser} a abandonné. {winner} gagne.",
  time: "{loser} a perdu au temps. {winner} gagne.",
  "no-show": "{loser} n’a joué aucun coup. {winner} gagne par forfait.",
  aborted: "Partie annulée : {name} n’a joué aucun coup.",
  "time-without-mate": "Nulle : le temps est écoulé, mais l’autre camp ne pouvait pas mater.",
  stalemate: "Nulle par pat.",
  "insufficient-material": "Nulle : aucun camp n’a plus de quoi mater.",
  "threefold-repetition": "Nulle par triple répétition.",
  "fifty-moves": "Nulle par la règle des cinquante coups.",
  agreement: "Nulle par accord mutuel.",
  "called-off": "La partie a été annulée.",
  declined: "Le défi a été refusé.",
  withdrawn: "Le défi a été retiré.",
  expired: "Le défi a expiré.",
} as const;

export const ownEnding = {
  checkmate: "{won, select, true {Tu as gagné} other {Tu as perdu}} par échec et mat.",
  resignation: "{won, select, true {Tu as gagné} other {Tu as perdu}} par abandon.",
  time: "{won, select, true {Tu as gagné} other {Tu as perdu}} au temps.",
  ruling:
    "{outcome, select, win {Tu as gagné} draw {Nulle} half {Un demi-point} other {Tu as perdu}} sur décision d’arbitrage.",
} as const;
