export const finalPost = {
  headline:
    "🏆 {names} {isShared, select, true {comparten el primer puesto en} other {gana}} {event} con {count, plural, one {{score} punto} other {{score} puntos}}{isOnTiebreak, select, true {, por desempate} other {}}.",
  ratingChange: "Elo {change}",
  picture: "La clasificación final. El texto de arriba da los mismos puestos.",
  empty: "Nadie figura en la clasificación.",
  firstPlace: "Qué decidió el primer puesto",
} as const;
