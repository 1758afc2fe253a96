export const liveEvent = {
  playButton: "Jugar",
  startPlaying: "Pulsa **Jugar**: tienes {duration} para hacer tu primera jugada.",
  link: "Abre el tablero y déjalo abierto: cada partida tuya empieza allí sola.\n-# No compartas el enlace: quien lo tenga puede mover por ti.",
  paused: "En pausa. Todos los relojes están parados y nadie puede mover.",
  resumed: "Se reanuda el juego. Los relojes seguirán donde estaban, tras un momento para que vuelvan los jugadores.",

  timeCommand: "Añade tiempo a los relojes en marcha",
  secondsOption: "Cuántos segundos añadir",
  boardOption: "El número de mesa; omítelo para todas",
  sideOption: "Para quién; omítelo para ambos jugadores",
  white: "Blancas",
  black: "Negras",
  timeAdded:
    "He añadido {seconds, plural, one {# segundo} other {# segundos}} a {side, select, white {las blancas} black {las negras} other {ambos jugadores}} {board, plural, =0 {en {games, plural, one {# partida} other {# partidas}}} other {en la mesa #}}.",
} as const;

export const lobby = {
  open: "Ya estás dentro. Tu primera partida se abrirá aquí.",
  paused: "El juego está en pausa.",
  finished: "¡Gracias por jugar!",
  canceled: "Este torneo se canceló.",
  gamesLeft: "{count, plural, one {Queda # partida} other {Quedan # partidas}} en juego.",
  place: "Puesto {rank} de {of}, con {score} {count, plural, one {punto} other {puntos}}.",
  table: "Clasificación",
  players: "Jugadores",
  rank: "Pos.",
  name: "Nombre",
  points: "Puntos",
  gamesOn: "En juego",
  publicPage: "Todas las partidas y la clasificación completa",
} as const;

export const lobbyStatus = {
  waiting: "Tu próxima partida se abrirá aquí.",
  done: "No te quedan partidas por jugar.",
  bye: "En esta ronda descansas.",
  elsewhere: "Tu partida no se juega aquí. Pulsa «Mi partida» en Discord.",
  unchecked: "Confirma tu asistencia para que se te empareje.",
  "no-show": "Faltaste a una partida y estás en pausa.",
  away: "No se te está emparejando.",
  out: "Has quedado fuera de la copa.",
} as const;

export const lobbyAction = {
  join: "Inscribirme",
  "check-in": "Confirmar asistencia",
  pause: "Pausa",
  refused: "Aquí no es posible. Inténtalo en Discord, donde verás el motivo.",
} as const;

export const lobbyScript = {
  start: "Empieza en {time}",
  next: "Próxima ronda en {time}",
  end: "El torneo termina en {time}",
  due: "De un momento a otro",
} as const;

export const wall = {
  title: "Tableros",
  hint: "Pulsa un tablero para seguir su partida.",
  paused: "{stage} · en pausa",
  game: "{white} contra {black}",
} as const;
