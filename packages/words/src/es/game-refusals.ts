export const gameRefusals = {
  whichGame: "¿Qué partida? Hazlo en su hilo, o añade la opción `game`.",
  candidateButton:
    "{move} ({piece, select, pawn {peón} knight {caballo} bishop {alfil} rook {torre} queen {dama} other {rey}} de {from})",
  whichMove: "Eso puede ser más de una jugada. ¿Cuál es?",
  confirmMove: "No he movido nada. Si quieres hacer esta jugada, púlsala.",
  whichPromotion: "¿Qué pieza quieres al coronar?",
  tooManyEngineGames: "Tienes {most} partidas en curso contra mí, que es el límite. Termina o abandona una antes.",
  theirChallengeWaiting: "Esa persona ya te ha retado. Responde primero a su reto.",
  withdrawButton: "Retirarlo",
  ownChallengeWaiting: "Tu reto anterior sigue pendiente.",
  ownOfferWaiting:
    "{kind, select, challenge {Has enviado un reto.} draw {Has ofrecido tablas.} other {Has pedido deshacer una jugada.}} Espera la respuesta o la jugada de tu rival.",
  theirOfferWaiting:
    "{kind, select, challenge {Tu rival te ha enviado un reto.} draw {Tu rival ha ofrecido tablas.} other {Tu rival ha pedido deshacer una jugada.}} Responde primero a eso.",
  gameOnHold: "Esa partida se canceló, pero la dirección aún puede reanudarla. Podré revisarla {when}.",
  claimTooSoon: "Tu rival aún puede tomarse su tiempo. Si sigue sin mover, podrás poner en marcha su reloj {when}.",
  engineAllowanceUsed: "Llevas {most} revisiones y análisis en una hora, que es el límite. Vuelve a pedirlo {when}.",
} as const;
