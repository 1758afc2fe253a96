export const prizes = {
  title: "Premios",
  soFar: "Si terminara ahora",
  offered: "Dotación",
  overall: "General",
  noneHere: "No hay premios.",
  prize: "Premio",
  trophy: "Trofeo",
  working: "Cálculo",
  place: "{place}.º",
  placeInCategory: "{place}.º {category}",
  cash: "{place} ({amount})",
  trophyWon:
    "{trophy} al {place}{isUndecided, select, true {, pero el puesto es compartido: decídelo por sorteo o con un desempate} other {}}",
  pool: "{count, plural, one {{prizes}} other {{prizes} = {sum}}}, a repartir entre {players}: {isExact, select, true {} other {aprox. }}{share} por persona",
  hort: "la mitad de {byTiebreak} por desempate + la mitad de {share} = {amount}",
  unawarded: "Quedan desiertos: {prizes}.",
  unknownLabels: "Ningún jugador tiene la etiqueta {labels}.",
  "rule-equal":
    "Un premio en metálico por jugador. Los empatados a puntos juntan los suyos y los reparten por igual, salvo que a alguno le convenga más un premio exclusivo de su categoría. Los céntimos sobrantes van por orden de clasificación.",
  "rule-hort":
    "Un premio en metálico por jugador. Los empatados a puntos reciben la mitad de lo que les da el desempate y la mitad de un reparto por igual (sistema Hort).",
  "rule-none":
    "Un premio en metálico por jugador. Deciden los desempates, y solo reparten el dinero quienes comparten puesto.",

  command: "Los premios, y quién gana qué",
  hint: "Por ejemplo, 300, 200, 100; U1600: 50, 25; junior: trofeo",
  "share-equal": "Reparto por igual",
  "share-hort": "Mitad por igual, mitad por desempate (Hort)",
  "share-none": "Por desempate",
  onOffer: "🏆 {prizes}",
  none: "{event} no tiene premios. La dirección los fija en `/director settings`.",
  nobody: "Aún nadie ha ganado nada.",
} as const;

export const prizeProblems = {
  empty: "Falta un premio en «{text}». Escribe una lista como `300, 200, 100; U1600: 50, 25`.",
  prize:
    '«{text}» no es un premio. Escribe un importe como 1500 o 12,50, trofeo o medalla, o cualquier otra cosa entre "comillas".',
  rising:
    "En «{text}», un puesto inferior ganaría más que uno superior. Separa los premios con coma y espacio, y escribe los importes como 1500 o 12,50.",
  category:
    "«{text}» no es una categoría. Tras un punto y coma, escribe una como `U1600:`, `1400-1599:`, `1800+:`, `sin Elo:` o `junior:`.",
  repeated: "La categoría de «{text}» aparece dos veces.",
  currency: "Los premios están en más de una moneda: {text}.",
  "too-many": "La lista que empieza por «{text}» es demasiado larga. Puede tener 12 categorías y 100 premios.",
} as const;
