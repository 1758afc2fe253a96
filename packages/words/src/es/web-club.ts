export const clubPage = {
  kind: "Club de ajedrez",
  tabs: "El club",
  later: "← Posteriores",
  earlier: "Anteriores →",

  events: "Torneos",
  coming: "En juego y próximos",
  comingEmpty: "Ahora no hay ningún torneo anunciado.",
  past: "Torneos pasados",
  pastEmpty: "Aquí no hay torneos terminados.",

  series: "Circuitos",
  noSeries: "El club no tiene ahora ningún circuito.",

  ratings: "Elo",
  standard: "Estándar",
  blitz: "Blitz",
  rating: "{rating}{provisional, select, true {?} other {}}",
  provisional: "? indica un Elo basado en pocas partidas.",
  noRatings: "Aún no hay nadie en esta lista.",

  games: "Victorias: {won}, tablas: {drawn}, derrotas: {lost}",
  range: "Entre {low} y {high}",
  score: "{score} {count, plural, one {punto} other {puntos}}",
  noEvents: "Aquí no hay torneos.",
} as const;

export const clubPageLinks = {
  command: "La página web del club: torneos, circuitos y Elo",
  titleOption: "Para la dirección: el nombre del club en la página, si no es el del servidor",
  none: "Este club no tiene página web. La dirección puede activarla con `/club page`.",
  link: "El club en la web: <{url}>",
  isOff:
    "La página del club está desactivada. Al activarla, cualquiera que tenga su enlace verá los circuitos, el Elo y los resultados de cada jugador, y podrá abrir todas las páginas de torneo que no estén desactivadas.",
  isOn: "La página de {title} está en <{url}>\nCualquiera que tenga este enlace ve los circuitos, el Elo y los resultados de cada jugador, y puede abrir todas las páginas de torneo que no estén desactivadas.",
  names:
    "{shortNames, select, true {Los nombres se abrevian, como Ana B., en todas las páginas públicas.} other {Los nombres se muestran completos. Si hay menores, abrévialos.}}",
  namesButton: "{shortNames, select, true {Mostrar nombres completos} other {Abreviar nombres}}",
  openButton: "Página del club",
  confirm: "El enlace actual dejará de funcionar para siempre. Las páginas de los torneos conservan el suyo.",
  keepButton: "Conservarlo",
} as const;
