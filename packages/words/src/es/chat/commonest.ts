import type { Intent } from "../../chat.js";

/** What members say most. Each stands by itself, since training seldom draws any one choice of a wide pattern. */
export const commonest: Readonly<Partial<Record<Intent, string>>> = {
  play: `
    una partida a 3+0; dale una partida; partida a 5+3; una de 10+0; juguemos un 3+2; te reto a un 5+0
    quiero un 10+5; juega nivel 3; juega conmigo; quiero jugar; quiero jugar contigo; echamos una partida
    ponme una partida (sencillita|facilita); juguemos con negras`,
  challenge: `
    reta a @member; reto a @member; desafía a @member; quiero jugar con @member; quiero jugarle a @member
    alguien juega?`,
  "take-back": "deshaz la jugada; deshaz; vuelve atrás; me equivoqué; quiero deshacer; devuelve la jugada; atrás",
  draw: "ofrezco tablas; te ofrezco tablas; propongo tablas; pido tablas; quieres tablas?; hacemos tablas?",
  accept: `
    claro; claro!; ya; me parece justo; me parece bien; sí, no pasa nada; sí, sin problema; acepto el reto
    acepto las tablas; vale, tablas; venga, dale; (vale|sí|ok|dale), que la (retire|quite|cambie)
    (vale|sí|claro), que (lo deshaga|repita|corrija); (vale|sí|dale), (retírala|deshaz|repítela)
    (sí|vale|venga), vamos a ello; (vale|sí|claro), (le dejo|se lo permito|puede cambiarla)`,
  decline: `
    no, quiero (intentar ganar|ganar|jugarla|pelearla); no, quiero seguir; no se vale; no gracias, sigo [jugando]
    no, prefiero (jugar|seguir|intentarlo); no, (movida está|jugada está|ya está jugada|ya movió); ahora no puedo
    no puedo, lo siento; no quiero tablas; no acepto; no, lo siento`,
  join: `
    me apunto; me apunto!; yo me apunto; me anoto; me anoto!; me sumo; me inscribo; me uno; apúntame al torneo
    cuenta conmigo; quiero participar; quiero inscribirme; quiero jugar el torneo; ponme a mí también
    ponme en la lista; méteme en el torneo`,
  leave: `
    no iré al torneo; no puedo ir al torneo; bórrame del torneo; sácame del torneo; me retiro del torneo
    dame de baja; dejo el torneo`,
  "check-in": "ya estoy aquí; ya llegué; he llegado; confirmo asistencia; hago check in; márcame presente",
  bye: `
    pido bye para la ronda 3; descanso en la ronda 2; quiero un bye; no puedo jugar la ronda 4
    me salto la próxima ronda`,
  "cancel-bye": `
    quítame el bye; cancela mi bye; anula mi descanso; ya no necesito el bye; retira mi (petición|solicitud) de bye`,
  "report-win": `
    gané con (blancas|negras); gané mi partida; he ganado; le gané a @member; le he ganado; gané yo; gané, anótalo
    gané por (tiempo|abandono|mate)`,
  "report-loss": `
    perdí con (blancas|negras); perdí mi partida; he perdido; me ganó @member; me ha ganado; perdí contra @member
    ganó mi rival`,
  "report-draw": `
    tablas; tablas!; unas tablas; empate; hicimos tablas; hemos hecho tablas; quedamos en tablas; fue empate
    fueron tablas; empaté`,
  "report-absent": `
    mi rival no se ha presentado; mi rival no vino; mi rival no aparece; mi rival no da señales [de vida]
    mi rival no responde; no ha venido nadie`,
  opponent: `
    contra quién juego; contra quién me toca; con quién juego; quién es mi rival; qué color llevo; en qué mesa juego`,
  standings: `
    cómo va la clasificación; cómo va la tabla; cómo (va|quedó|terminó) el torneo; quién va primero; quién lidera
    cuántos puntos llevo`,
  "next-event": `
    cuándo es el próximo torneo; cuándo hay torneo; a qué hora empieza; hay torneo hoy?; cuándo es la próxima ronda`,
  rating: `
    cuál es mi elo; cuál es mi puntuación; cuánto elo tengo; qué elo tengo; qué rating tengo; qué elo tiene @member`,
  evaluate: `
    quién va ganando; quién va ganando?; quién está ganando; quién está mejor; quién gana; cómo voy; voy ganando?
    tengo alguna (chance|opción)?`,
  hint: `
    dame una pista; necesito una pista; necesito una ayudita; estoy atascada, qué puedo hacer; una pista
    no sé qué (jugar|mover); cuál es la mejor jugada; qué me recomiendas`,
  "why-move": `
    por qué jugaste eso; por qué has movido eso; por qué esa jugada; por qué hiciste eso; explícame esa jugada`,
  consider: `
    y si juego Cf3; y si (pongo|muevo|llevo) la dama (en|a) h5; qué tal e4; qué tal Cf3 aquí; es buena Cf3?
    qué te parece e4; qué opinas de Cf3`,
  move: `
    juego Cf3; juego e4; muevo el alfil a c4; caballo a f3; enroque corto; enroque largo; me enroco
    cómo se escriben las jugadas; cómo muevo`,
  review: "analiza mi partida; revisa mi partida; analiza mi última partida; revisar; qué hice mal",
  board: "muéstrame el tablero; enséñame el tablero; pon el tablero; ver tablero",
  puzzle: "dame un problema; ponme un problema; un problema; dame un puzzle; quiero un ejercicio de táctica",
  thanks: "perfecto, muchas gracias; vale, gracias; listo, gracias; genial, gracias",
  none: `
    hoy no tengo ganas de jugar; hoy no quiero jugar; qué (difícil|fácil); mi partida sigue; como gane lo celebro
    no me apuntes; no quiero retirarme; no me retiro; no me borres del torneo; no me saques del torneo
    no quiero (dejar|abandonar) el torneo; (el mes pasado|el año pasado|ayer) (hicimos tablas|empatamos|le gané)
    no me rindo; no pienso rendirme; no voy a abandonar; no quiero pistas; (Ag5|e5) fue un error [mío]
    tenía que haber jugado Cf3; qué nivel (tienen|tiene|hay) [estos dos|aquí hoy]
    qué buen (torneo|problema|ambiente); todavía no hemos terminado; no sé si aceptar; déjame pensarlo
    mañana la revancha; este torneo es (un reto|duro|una locura)`,
};
