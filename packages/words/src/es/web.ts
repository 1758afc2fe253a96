export const web = {
  welcome: "Este es el Rookery de un club de ajedrez. Los enlaces a sus torneos y partidas se dan en Discord.",
  online: "En vivo",
  offline: "Reconectando…",
  white: "blancas",
  black: "negras",
  whiteLetter: "B",
  blackLetter: "N",
  versus: "{white} – {black}",
} as const;

export const webErrorTitle = {
  "bad-request": "Solicitud incorrecta",
  "bad-link": "Este enlace ya no funciona",
  "bad-director-link": "Este enlace ya no funciona",
  "bad-puzzle-link": "Este enlace ya no funciona",
  "no-discord": "Discord no responde",
  "not-found": "Página no encontrada",
  "too-many": "Un momento",
  refused: "No es posible",
  internal: "Algo ha fallado",
} as const;

export const webError = {
  "bad-request": "Esta página no puede hacer eso. Vuelve a cargarla.",
  "bad-link":
    "Ha caducado o está incompleto. Para obtener otro, pulsa «Jugar» o «Tablero web» bajo tu partida o torneo en Discord, o usa /game web.",
  "bad-director-link":
    "Ha caducado, o su titular ya no está en la dirección. Para obtener otro, usa /director page en Discord.",
  "bad-puzzle-link": "Ha caducado o está incompleto. Para obtener otro, usa /puzzle en Discord.",
  "no-discord":
    "Solo Discord puede confirmar que sigues en la dirección, y no responde. Vuelve a intentarlo en un momento.",
  "not-found":
    "Aquí no hay ninguna página. Puede que la dirección la haya desactivado o le haya dado otro enlace. Pídelo en Discord con /event page.",
  "too-many": "Son demasiadas solicitudes a la vez. Espera un momento y vuelve a intentarlo.",
  refused: "Ahora mismo no es posible. Vuelve a cargar la página para ver cómo está todo.",
  internal: "El fallo ha sido nuestro. Vuelve a intentarlo en un momento.",
} as const;

export const webScript = {
  square:
    "{square}, {piece, select, k {rey} q {dama} r {torre} b {alfil} n {caballo} other {peón}} de las {side, select, white {blancas} other {negras}}",
  daysLeft: "{days} días",
  hoursLeft: "{hours} h {minutes} min",
  pageNumber: "Página {page} de {pages}",

  yourMove: "Te toca",
  yourMoveInCheck: "Te toca: estás en jaque",
  engineThinking: "Rookery está pensando…",
  waiting: "Esperando a tu rival",
  toMove: "Juega {name}",
  awaitingAnswer: "La partida empieza cuando se acepte",
  clocksStopped: "Los relojes están parados",
  firstMoveWithin: "Tiempo para la primera jugada: {time}",
  clocksGoOn: "Los relojes se reanudan en {time}",

  ownDraw: "Has ofrecido tablas.",
  theirDraw: "Tu rival ofrece tablas.",
  drawDeclined: "Tu rival rechazó las tablas.",
  ownTakeback: "Has pedido deshacer una jugada.",
  theirTakeback: "Tu rival pide deshacer una jugada.",
  takebackDeclined: "Tu rival no aceptó deshacer la jugada.",
  rematchSent: "Has ofrecido la revancha.",
  rematchReceived: "Tu rival ofrece la revancha.",
  cutOff: "Sin conexión",
  moveUnsent: "Tu jugada se enviará en cuanto vuelva.",
  notSent: "No hay conexión. Vuelve a intentarlo en un momento.",

  played: "{name} jugó {move}.",
  premoveSet: "{move} se jugará cuando te toque.",
  materialLead: "Ventaja material de {points}",
  here: "ante el tablero",
  away: "ausente",
} as const;
