export const ending = {
  checkmate: "{winner} gewinnt durch Matt.",
  resignation: "{loser} hat aufgegeben. {winner} gewinnt.",
  time: "{loser} hat die Zeit überschritten. {winner} gewinnt.",
  "no-show": "{loser} hat nicht gezogen. {winner} gewinnt kampflos.",
  aborted: "Abgebrochen: {name} hat nicht gezogen.",
  "time-without-mate": "Remis: Die Zeit ist abgelaufen, aber die andere Seite konnte nicht mehr mattsetzen.",
  stalemate: "Remis durch Patt.",
  "insufficient-material": "Remis: Keine Seite hat genug Material zum Mattsetzen.",
  "threefold-repetition": "Remis durch dreimalige Stellungswiederholung.",
  "fifty-moves": "Remis nach der 50-Züge-Regel.",
  agreement: "Remis vereinbart.",
  "called-off": "Die Partie wurde abgebrochen.",
  declined: "Die Herausforderung wurde abgelehnt.",
  withdrawn: "Die Herausforderung wurde zurückgezogen.",
  expired: "Die Herausforderung ist abgelaufen.",
} as const;

export const ownEnding = {
  checkmate: "Du hast durch Matt {won, select, true {gewonnen} other {verloren}}.",
  resignation: "Du hast durch Aufgabe {won, select, true {gewonnen} other {verloren}}.",
  time: "Du hast auf Zeit {won, select, true {gewonnen} other {verloren}}.",
  ruling:
    "Entscheidung im Turnier: {outcome, select, win {Du hast gewonnen} draw {Remis} half {ein halber Punkt} other {Du hast verloren}}.",
} as const;
