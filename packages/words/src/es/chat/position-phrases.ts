/** Questions about a game or a position, and puzzles. */
export const positionPhrases = {
  hint: `
    (pista|hint|ayudita); pista?
    (dame|necesito|quiero|me das|tienes|tírame|me vendría bien) (una|alguna|otra) (pista|ayudita|sugerencia)
    (algún consejo|alguna idea|alguna pista) [aquí|para esta jugada]?
    qué (juego|muevo|hago) [aquí|ahora|en esta posición]?
    qué (debería|puedo|debo|tengo que|me conviene) (jugar|mover|hacer) [aquí|ahora]
    cuál es la mejor (jugada|opción|continuación) [aquí]; mejor jugada?
    qué (jugarías|harías|moverías) [tú] [aquí|en mi lugar]; qué me (recomiendas|sugieres|aconsejas) [jugar]
    (ayúdame|échame una mano|dame una mano|ayuda|necesito ayuda|échame un cable) (con esta jugada|aquí|con esta posición|a mover)
    (estoy atascado|estoy trabado|estoy bloqueado|me quedé sin ideas|no veo nada|estoy en blanco) [, ayuda|, qué hago]
    (no sé|ni idea de|no tengo idea de|no se me ocurre) qué (jugar|hacer|mover)
    (sugiéreme|recomiéndame|sóplame|chívame) (una jugada|algo); qué pieza (muevo|debería mover)
    (dime|muéstrame) (qué jugar|la mejor jugada|una buena jugada); y ahora qué?
    cómo (sigo|continúo|salgo de esta|defiendo esto); hay (alguna táctica|algo bueno|mate) aquí?
    qué plan (sigo|tengo); qué (jugada recomienda|jugaría) el motor; (oriéntame|guíame|ilumíname|échame una mano)
    cómo pido una pista`,
  board: `
    tablero
    (muéstrame|enséñame|pon|manda|pásame|quiero ver|déjame ver|puedo ver) (el tablero|la posición) [otra vez|de nuevo|actual]
    dónde (está|quedó) el tablero; no (veo|me carga|me sale|encuentro) (el tablero|la imagen); posición actual
    (vuelve a|puedes) (poner|mandar|mostrar|enviar) (el tablero|la posición|la imagen)
    (actualiza|reenvía|refresca) el tablero; cómo (está|quedó) el tablero; dónde están las piezas
    (foto|imagen) de la posición; a ver el tablero; por dónde íbamos`,
  turn: `
    a quién le toca [mover|jugar]; me toca [a mí|mover]?; (es mi turno|te toca a ti|muevo yo|voy yo)?
    quién (mueve|juega ahora|sigue); de quién es el turno; cuál fue (la|tu|su) última jugada
    qué (jugaste|moviste|movió|jugó|has jugado|acaba de jugar) [mi rival]
    ya (movió|jugó|ha movido|moviste) [mi rival]?; cuánto [tiempo] (me|le) queda [en el reloj]; cuánto tiempo tengo
    me toca a mí o a (él|ti); cómo (va|está) (el|mi) reloj; (entró|se registró) mi jugada?; me estás esperando?`,
  games: `
    mis partidas; (muéstrame|lista|ver|dime) [todas] mis partidas [activas|en curso|pendientes|recientes|abiertas]
    (qué|cuántas) partidas (tengo|estoy jugando) [abiertas|en marcha|pendientes|sin terminar]; partidas en curso
    tengo (alguna partida|algún reto|partidas) (pendiente|en juego|abierta)?; mi historial de partidas
    lista de mis partidas`,
  pgn: `
    pgn; (dame|pásame|quiero|me mandas|necesito) el pgn [de esta partida|de mi última partida]; lista de jugadas
    (exporta|descarga|guarda|quiero descargar|exportar) (la|esta|mi) partida; cómo (descargo|exporto) una partida
    (dame|pásame|muéstrame) (las jugadas|la notación|la planilla|los movimientos) [de la partida|hasta ahora]`,
  "web-board": `
    tablero web; (dame|pásame|quiero) (el|un) (enlace|link) (al|del|de la) (tablero|partida)
    hay tablero (web|interactivo)?
    (puedo|quiero|prefiero) (jugar|abrirla|mover) (en el navegador|en la web|con el ratón|con el dedo|desde el navegador)
    (abre|ábreme) (la partida|el tablero) en el navegador; quiero (arrastrar|tocar) las piezas
    un tablero donde pueda hacer clic; (escribir|la notación) es un (rollo|lío), puedo (hacer clic|arrastrar)?`,
  review: `
    (análisis|revisión|review|analiza)
    (analiza|revisa|repasa|comenta|analízame) (mi|la|esta|esa|nuestra) [última] partida
    (quiero|puedes|me gustaría|podemos|vamos a) (analizar|revisar|repasar) (mi|la) [última] partida [de ayer|que jugué]
    (dónde|en qué) (me equivoqué|fallé|la regué|la cagué|metí la pata|perdí la partida|me he equivocado) [en la partida]
    qué (hice|he hecho|salió) mal; por qué (perdí|he perdido); (cómo|qué tal) (jugué|he jugado); jugué bien?
    (cuál fue|dime|qué tal) mi precisión; (cuáles fueron|dime) mis errores [en esa partida]
    qué (pude|podría haber) (hacer|hecho) mejor; (analiza|revisa|mira) [esta|esto] https://lichess.org/x
    (dame|hazme|quiero) (un análisis|un informe|un resumen) de (mi|la) partida
    (muéstrame|quiero ver) (los errores|los momentos clave|mis fallos) de (esta|la última) partida
    cómo analizo una partida`,
  evaluate: `
    quién (va ganando|gana|está mejor|está ganando|tiene ventaja|lleva ventaja|va mejor|lleva la ventaja) [aquí|ahora|esta partida]
    (voy|estoy) (ganando|perdiendo|mejor|peor|bien|mal|perdido|frito)?; cómo voy [en la partida]?; (eval|evaluación)
    cómo (va|está|ves|pinta|anda) (la partida|la posición|mi posición|la cosa|esto)
    qué tal (voy|estoy|mi posición|va la partida); (evalúa|valora|analiza) (la|esta|mi) posición
    (cuál es|dame|dime) la (evaluación|valoración); qué dice el (motor|módulo)
    (está igualado|está parejo|esto es tablas|está perdido|esto se gana|está ganada)?; (tengo|llevo) ventaja?
    vas ganando?; (tengo|me quedan) [alguna] (opciones|posibilidades|chances|salvación) [de ganar]?
    (todavía|aún) puedo (ganar|salvarla)?; (están mejor|van ganando|ganan) las (blancas|negras)?
    qué (opinas de|te parece|piensas de) (mi|la|esta) posición; debería (rendirme|abandonar)?
    qué tan (mal|bien) (estoy|voy); cuánta ventaja (tengo|tienes|hay); cómo lo ves; cómo vamos`,
  "why-move": `
    por qué (jugaste|has jugado|moviste|hiciste|has movido|has hecho|jugó|juegas) (eso|ahí|Cf3|e5|esa jugada|el caballo)
    por qué (Cf3|e5|eso|esa jugada|la torre)?; por qué?; y eso?
    (para qué|a qué viene) (esa jugada|h6|eso|moviste la torre)
    (cuál es|cuál era|qué) [la] (idea|intención|razón|lógica) (de|detrás de|tiene) (esa jugada|Ab4|tu jugada|h6)
    (explícame|explica) (esa|tu|tu última|la última) jugada; explícame por qué (jugaste|hiciste) (eso|Cf6)
    no entiendo (esa|tu) jugada
    por qué (sacrificaste|cambiaste|te comiste|entregaste|regalaste|no comiste|capturaste) (el|la|mi) (caballo|dama|peón)
    qué (pretendes|buscas|tramas|amenazas|planeas|quieres hacer|estás tramando) [con eso|con Ab4|con esa jugada]
    cuál es (tu plan|la amenaza); qué (hace|sentido tiene|amenaza) (esa jugada|h6|tu torre en a7); por qué enrocaste
    (en qué estabas pensando|para qué sirve esa jugada); esa jugada fue un error?
    por qué es (buena|mejor) [esa jugada]`,
  consider: `
    (qué tal|y|qué hay de|qué te parece|qué opinas de|cómo ves|qué piensas de) (Cf3|e4|enrocar|caballo a f3|comer en d5)?
    (Cf3|e4)?; (y si|qué pasa si|qué tal si|qué pasaría si) (juego|muevo|hago|jugara|pongo) (Cf3|e5|el alfil a c4)
    (y si|qué pasa si) (como|capturo|tomo|me como) (en e5|el peón|el caballo); y si (enroco|me enroco)
    por qué no Cf3
    (es|sería|está|estaría) (buena|mala|bien|mal|buena idea|un error|seguro|mejor|legal) [jugar] (Cf3|e4|enrocar) [aquí]?
    (Cf3|e4) (es buena|está bien|funciona|sirve|pierde algo|es un error|es jugable|tiene sentido|o no|qué tal) [aquí]?
    (puedo|debería|me conviene|conviene|vale la pena|me recomiendas) (jugar Cf3|jugar d4|enrocar|comer en d5|tomar el caballo)?
    (estoy pensando en|estaba pensando en|se me ocurre|estoy mirando|me tienta) [jugar] (Cf3|c4) [, qué opinas|, cómo lo ves]
    (funciona|sirve|va bien) (Axf7|e5)?; (evalúa|analiza|mira) (Cd5|g4); qué tiene de malo (Dh5|f3)
    (Cf3 o Cc3|e4 o d4)?`,
  opening: `
    (qué|cuál) (apertura|defensa|variante) (es esta|es|estamos jugando|jugué|fue esa|has jugado|es esa); apertura?
    cómo se llama (esta apertura|esta defensa|la apertura|esta línea|esto|lo que estamos jugando|este gambito)
    (esto es|es|estamos en) (la|una) (siciliana|francesa|española|italiana|caro kann)?
    (dime el|cuál es el) nombre de la apertura; (esto|esta apertura|esta línea) tiene nombre?
    (seguimos|estamos) en (teoría|el libro)?; código eco; nombre de la apertura`,
  puzzle: `
    (problema|puzzle|táctica|ejercicio)
    (dame|ponme|mándame|quiero|tírame|me das|tienes) (un|otro|algún) (problema|puzzle|ejercicio) [fácil|difícil|de táctica|de ajedrez]
    (otro|siguiente|nuevo) (problema|puzzle); más (problemas|puzzles)
    (quiero|me apetece|vamos a|me gustaría) (resolver|hacer|practicar|entrenar) (problemas|táctica|un puzzle|unos ejercicios)
    (dame|ponme) un mate en (2|tres); ponme a prueba; (algo|una posición) para resolver; entrenamiento táctico
    hora de puzzles; cuál es mi (racha|elo de problemas); mi racha; cómo funcionan los problemas
    un (problemita|puzzle) [porfa|para calentar]; (hagamos|va|sale) un (problema|puzzle)
    tengo ganas de (táctica|puzzles)
    (muéstrame|dime|cuál es) la solución`,
  "daily-puzzle": `
    (problema|puzzle|ejercicio|táctica) (del día|de hoy|diario)
    (dame|muéstrame|ponme|quiero) el (problema|puzzle) (del día|de hoy|diario)
    (cuál es|dónde está|ya salió|hay) [el] (problema|puzzle) (del día|de hoy)?; el reto (diario|del día)`,
  "my-mistakes": `
    mis errores
    (quiero|déjame|vamos a) (practicar|entrenar|repasar|reintentar|corregir|trabajar) mis [propios] (errores|fallos|colgadas)
    (problemas|puzzles|ejercicios) (de|con|sacados de) mis [propias] (partidas|errores)
    quiero aprender de mis errores
    (ponme|dame) (las posiciones|las tácticas|los problemas) (que fallé|que no vi|donde me equivoqué) [en mis partidas]
    (practicar|entrenar con|repetir) (mis errores|lo que fallé)`,
} as const;
