export const finalPost = {
  headline:
    "🏆 {event} : {names} {isShared, select, true {se partagent la première place} other {l’emporte}} avec {count, plural, one {{score} point} other {{score} points}}{isOnTiebreak, select, true {, au départage} other {}}.",
  ratingChange: "Elo {change}",
  picture: "Le classement final. Le texte au-dessus donne les mêmes places.",
  empty: "Personne n’est classé.",
  firstPlace: "Ce qui a décidé de la première place",
} as const;
