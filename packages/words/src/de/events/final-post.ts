export const finalPost = {
  headline:
    "🏆 {names} {isShared, select, true {teilen sich den ersten Platz bei} other {gewinnt}} {event} mit {count, plural, one {{score} Punkt} other {{score} Punkten}}{isOnTiebreak, select, true {, nach Feinwertung} other {}}.",
  ratingChange: "Wertung {change}",
  picture: "Der Endstand. Der Text darüber nennt dieselben Plätze.",
  empty: "Niemand hat sich platziert.",
  firstPlace: "Was über Platz 1 entschieden hat",
} as const;
