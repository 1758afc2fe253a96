export const lichessBoards = {
  down: "⚠️ Ahora mismo no puedo conectar con lichess, y sigo intentándolo. Las partidas en juego siguen contando, y los botones de resultado funcionan.",
  play: "Jugar en lichess",
  unlinked:
    "{isLinked, select, true {Tu rival no tiene} other {No tienes}} cuenta de lichess vinculada. Reta a tu rival en lichess y comunica aquí el resultado.",
  wanted: "Tu enlace a lichess está en camino: pulsa **Actualizar**.",
  refused: "lichess no quiso crear esta partida. Reta a tu rival en lichess y comunica aquí el resultado.",
  open: "Abre el enlace{hasGame, select, true { y haz una jugada} other {}}; tu rival debe hacer lo mismo. El resultado llega solo.",
  expired: "Pulsa **Actualizar** para obtener tu enlace a lichess.",
  playing: "Tu partida está en juego. El resultado llega solo.",
  held: "He pedido a la dirección que revise esta partida.",
  roundTitle: "{roundName} en lichess",
  onlyPlayers: "En cada partida solo pueden entrar sus dos jugadores",
  aborted: "{roundName}, mesa {board}: tu partida se anuló, así que no cuenta. En **Mi partida** hay un enlace nuevo.",
  "list-unlinked": "sin vincular: comunica el resultado",
  "list-wanted": "enlace en camino",
  "list-refused": "sin enlace: comunica el resultado",
  "list-open": "jugar",
  "list-expired": "pulsa **Mi partida** para el enlace",
  "list-playing": "ver",
  "list-over": "terminada",
  "list-held": "en manos de la dirección",
} as const;

export const lichessRulings = {
  noClock: "⚠️ Las partidas no tendrán reloj. Fija un **Ritmo de juego** en los ajustes.",
  unlinked: "Sin cuenta de lichess vinculada, así que comunican sus resultados: {names}",
  accepted:
    "Esa partida ya cuenta. {roundName}, mesa {board}: {game}{isPlaying, select, true { El resultado llegará cuando termine.} other {}}",
  command: "Da por válida una partida de lichess que crearon los propios jugadores de una mesa",
  gameOption: "El enlace de la partida",
  held: "{roundName}, mesa {board}: no anoté el resultado de esta partida, porque {oddity}. Con **Aún sin resultado** se vuelve a jugar.",
  seeGame: "Ver la partida",
  marked:
    "lichess ha marcado la cuenta de {name} por incumplir sus condiciones. No he cambiado nada. `/director remove` con `annul` da todas sus partidas a los rivales, y `/director result` corrige una.",
  gameDiffers:
    "Esa no es la partida que se emparejó: {oddities}. Si la aceptas, la mesa toma los colores con los que se jugó, hasta donde lo muestren las cuentas vinculadas.",
  acceptAnyway: "Aceptarla de todos modos",
  needsDirector: "La dirección debe revisar una partida de {event} en lichess.",
  why: "¿Por qué?",
  strayGame:
    "{white} y {black} han empezado una partida con un enlace antiguo{round, plural, =0 {} other { de la ronda #}} de {event}. Ninguna mesa espera esa partida.",
  strayAdvice: "Para que cuente, siéntalos con `/director board` y pasa su enlace a `/director accept`.",
  privateNote: "Hay una nota privada para la dirección sobre {event}.",
  readNote: "Leerla",
} as const;

export const lichessOddities = {
  cheat: "lichess la terminó por trampas",
  "unknown-status": "terminó de una forma que no conozco",
  unreadable: "no entiendo lo que lichess dice de ella",
  contradiction: "su final y su ganador se contradicen",
  "aborted-often": "se anuló una y otra vez",
  differs: "no terminó con el resultado anotado",
  players: "las cuentas no son las que vincularon estos jugadores",
  colors: "los colores están invertidos",
  clock: "el ritmo no es el del torneo",
  rated: "puntúa para el Elo de lichess",
  variant: "no es ajedrez estándar",
  "too-early": "empezó antes que la ronda",
} as const;
