const HOW_TO_REPORT =
  "Dime «gané», «perdí» o «hicimos tablas» y confírmalo con el botón, o pulsa **Mi partida** en el anuncio de la ronda. Una derrota vale al momento; lo demás, tu rival puede confirmarlo o impugnarlo.";

export const instructions = {
  "how.play":
    "Dime «juega conmigo», con nivel, color o ritmo si quieres: «juega nivel 3 con blancas». `/play` hace lo mismo.",
  "how.challenge":
    "Dime «reta a» y @menciona a tu rival. Si quieres, añade «con Elo» o un ritmo como 3+2. También puedes usar `/challenge`.",
  "how.rematch": "Dime «revancha» después de una partida, o pulsa **Revancha** bajo su tablero.",
  "how.move": "Mencióname con la jugada, como `e4` o «caballo a f3». O usa el menú bajo el tablero, o `/move`.",
  "how.take-back":
    "Dime «deshacer», o usa `/game takeback`. Yo siempre acepto; a un miembro se le pregunta. En las partidas de torneo o válidas para Elo no se deshacen jugadas.",
  "how.draw":
    "Dime «ofrezco tablas», o pulsa **Tablas** bajo el tablero. La oferta sigue en pie hasta que tu rival responda o mueva.",
  "how.resign": "Dime «abandono», o pulsa **Abandonar** bajo el tablero. En ambos casos te pido que lo confirmes.",
  "how.accept": "Dime «acepto», pulsa **Aceptar** en la oferta, o usa `/game accept`.",
  "how.decline": "Dime «rechazo», o usa `/game decline`. Así también retiras un reto tuyo.",
  "how.join": "Dime «inscríbeme», o pulsa **Inscribirme** en el anuncio del torneo. `/event list` muestra los torneos.",
  "how.check-in":
    "Si un torneo tiene control de asistencia, se abre antes del inicio, y sin confirmar no se te empareja. Dime «confirmo asistencia», o pulsa **Confirmar asistencia** en su anuncio.",
  "how.leave":
    "Dime «retírame» y confírmalo, o usa `/event leave`. No se te vuelve a emparejar, salvo que te reincorpores.",
  "how.bye":
    "Un descanso (bye) es una ronda sin jugar, normalmente por medio punto. Dime «descanso en la ronda 3» antes de que se empareje esa ronda, o usa `/event bye`.",
  "how.cancel-bye": "Dime «anula mi descanso de la ronda 3» antes de que se empareje esa ronda, o usa `/event bye`.",
  "how.report": HOW_TO_REPORT,
  "how.report-win": HOW_TO_REPORT,
  "how.report-loss": HOW_TO_REPORT,
  "how.report-draw": HOW_TO_REPORT,
  "how.report-absent":
    "Dime «mi rival no se ha presentado», o pulsa **Rival ausente** en **Mi partida**. Le aviso y, si no responde a tiempo, pierde por incomparecencia.",
} as const;

export const replies = {
  "reply.how-ratings":
    "Cuentan los torneos y los retos entre miembros que sean válidos para Elo; las partidas contra mí, nunca. Subes más si ganas a alguien más fuerte, y un `?` indica un Elo basado en pocas partidas. `/rating` muestra el tuyo.",
  "reply.how-tiebreaks":
    "A igualdad de puntos deciden los desempates del torneo. El Buchholz suma los puntos de tus rivales; el Sonneborn-Berger, los de aquellos a quienes ganaste, y la mitad si hubo tablas. `/event why` calcula tu puesto.",
  "reply.how-pairings":
    "En un suizo no se elimina a nadie: cada ronda juegas con un rival nuevo de puntuación parecida, y los colores se alternan si se puede. En un todos contra todos juegas con todo el mundo, y en una copa quien pierde queda fuera. `/event why` explica tu emparejamiento.",
  "reply.how-levels":
    "Tengo trece niveles, desde el 1, para una primera partida, hasta el 13, a toda potencia; `/play` los muestra con su Elo. Dime «juega nivel 4», o déjalo en mis manos: si ganas subes un nivel, y si pierdes bajas uno.",
  "reply.how-clocks":
    "Las partidas son sin reloj, salvo que lo pidas. «3+2» da 3 minutos a cada bando y 2 segundos más por jugada, en el tablero web; «1 día por jugada» se juega aquí. Pierde quien agota su tiempo. Si tu rival lleva 7 días sin mover en una partida sin reloj, `/game claim` le pone uno en marcha.",
  "reply.how-organize":
    "Eso es cosa de la dirección, y se hace con comandos: `/director create` crea un torneo, y desde `/director desk` se llevan sus jugadores, rondas y resultados. En el chat solo actúo en nombre de quien escribe.",
  "reply.how-schedule":
    "Pulsa **Mi partida** en el anuncio de la ronda: verás la fecha límite, y con **Proponer hora** le pregunto a tu rival. `/event schedule` hace lo mismo.",
  "reply.how-link": "`/link` vincula tu cuenta de lichess o chess.com, y puede tomar de ahí tu Elo inicial del club.",
  "reply.how-privacy":
    "Solo veo los mensajes que me mencionan o me responden, y no guardo ninguno. `/privacy export` te da lo que el club guarda sobre ti, y `/privacy erase` borra tu nombre y tus cuentas.",
  "reply.how-castling":
    "El rey va dos casillas hacia una torre, y la torre salta por encima de él. Ninguno de los dos puede haberse movido, no puede haber nada entre ellos, y el rey no puede estar en jaque, cruzar una casilla atacada ni acabar en una. Escribe `O-O` para el enroque corto y `O-O-O` para el largo.",
  "reply.how-en-passant":
    "Cuando un peón avanza dos casillas y queda junto al tuyo, puedes capturarlo al paso, como si solo hubiera avanzado una, pero únicamente en la jugada siguiente. Se escribe como cualquier captura: `exd6`.",
  "reply.how-endings":
    "Gana quien da jaque mate: el rey está atacado y no tiene salida. Son tablas por rey ahogado (sin jugadas legales y sin jaque), por triple repetición, tras 50 jugadas sin capturas ni movimientos de peón, por material insuficiente o de común acuerdo.",
  "reply.how-pieces":
    "El objetivo es dar mate al rey, que mueve de casilla en casilla. La torre (vale 5 peones) mueve en línea recta; el alfil (3), en diagonal; la dama (9), de las dos formas, y el caballo (3) salta en L. El peón avanza de frente, captura en diagonal y corona en la última fila. Dime «juega nivel 1»: los menús solo ofrecen jugadas legales.",
  "reply.how-improve":
    "Casi todas las partidas se deciden por táctica: un ataque doble amenaza dos piezas a la vez, y una clavada o una enfilada atacan una a través de otra. Pídeme «un problema» cada día, juega partidas lentas y después dime «revisa mi partida». En la apertura, ocupa el centro, desarrolla y enroca.",

  "reply.greeting": "¡Hola! Prueba con «juega conmigo», «dame un problema» o «¿cuándo es el próximo torneo?».",
  "reply.how-are-you": "Muy bien, gracias: con cada pieza en su casilla. ¿Jugamos una?",
  "reply.thanks": "De nada.",
  "reply.goodbye": "Nos vemos en el tablero. Si querías pedir un bye, dime «descanso en la ronda 3».",
  "reply.good-game": "¡Buena partida! Cuando termine, puedes decir «revisar» o «revancha».",
  "reply.good-luck": "¡Suerte, y que lo disfrutes!",
  "reply.praise": "Gracias, muy amable.",
  "reply.taunt": "A eso te respondo en el tablero.",
  "reply.about":
    "Soy el bot de ajedrez de este club. Llevo sus torneos y su Elo, y juego con quien me lo pida, con un motor propio.",
  "reply.joke": "Invité al rey a la playa y no quiso venir. Le da miedo acabar ahogado.",
  "reply.none": "No he cambiado nada. Si querías algo, dilo con otras palabras o pídeme «ayuda».",
} as const;
