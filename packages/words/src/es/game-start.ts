export const gameStart = {
  playCommand: "Juega una partida contra mí",
  levelOption: "Mi nivel de juego; por defecto se adapta a tus resultados",
  colorOption: "Tu color; por defecto, al azar",
  randomChoice: "Al azar",
  challengeCommand: "Reta a una partida a un miembro, o a cualquiera",
  opponentOption: "Tu rival; si lo omites, puede aceptar cualquiera",
  ratedOption: "Si vale para el Elo del club; por defecto es amistosa",
  timeOption: "Un ritmo como 3+2, o un tiempo por jugada; por defecto, sin reloj",
  untimedChoice: "Sin reloj",
  clockChoice: "{clock} ({minutes, number} min por jugador{increment, plural, =0 {} other { y # s más por jugada}})",
  clockNeedsWeb:
    "Para jugar con reloj hace falta un tablero en el navegador, y este club no tiene páginas web. Quien administra el bot puede activarlas con `PUBLIC_URL`: docs/web.md explica cómo. Mientras tanto, elige un tiempo por jugada, como `5m`.",

  noBots: "Los bots no aceptan retos. Para jugar contra mí, usa `/play`.",
  challengeSent:
    "Reto enviado a **{name}** en {channel}. Llevas {side, select, white {blancas} other {negras}}.\n-# Puedes retirarlo con `/game decline`.",
  seekSent:
    "Cualquiera puede aceptar ya tu reto en {channel}. Llevas {side, select, white {blancas} other {negras}}.\n-# Puedes retirarlo con `/game decline`.",
  waitAtBoard: "Puedes esperar en el tablero: la partida empieza allí.",
  begunInRealTime:
    "Empieza la partida, y llevas **{side, select, white {blancas} other {negras}}**. Cada bando tiene un minuto para su primera jugada.",
  begun: "Empieza la partida: {thread}",
  begunAgainstEngine: "Llevas **{side, select, white {blancas} other {negras}}**. {level}.\nTu tablero: {thread}",
  challenge:
    "{invited}, **{challenger}** te reta a una partida.\n-# {terms} · llevas {side, select, white {blancas} other {negras}} · caduca {when}",
  seek: "**{challenger}** busca rival.\n-# {terms} · llevarías {side, select, white {blancas} other {negras}} · caduca {when}",
  takeSeekButton: "Aceptar",
  withdrawSeekButton: "Retirar",
} as const;
