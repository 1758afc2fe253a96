import type { Intent } from "../../chat.js";

/** Whole messages, with the reasons, the slang and the courtesies that members add. */
export const sentences: Readonly<Partial<Record<Intent, string>>> = {
  play: `
    te (reto|desafío|juego) [a] (un 3+2|un blitz|una rápida|una partida a 5 minutos)
    quiero (ganarte|darte una paliza|medirme contigo), nivel 2; no hay nadie conectado, así que juguemos tú y yo
    tengo un hueco antes de cenar, una partidita; me echo una contigo
    ponme (contra|con) (la máquina|el bot|el motor) [en fácil|a nivel 3]; bájale al nivel 1 y dame blancas
    súbele al nivel 9 y jugamos; acabo de aprender y quiero probar una partida
    hace mucho que no juego, ponme algo fácil; me siento con suerte, nivel 10
    (dale|venga|va|órale), (una partida|juguemos una|una rápida) (contra ti|tú y yo)
    abre un tablero para nosotros dos; quiero que juegues conmigo; (me|te) (prendo|animo) a una partida contigo
    empieza tú, que yo llevo negras; juegas tú con blancas; necesito un (sparring|compañero de práctica), juegas?
    te parece si jugamos una; que sea de nivel 4 y a 10 minutos; desearía jugar una partida tranquila con usted
    quisiera enfrentarme (a ti|a la máquina|al bot) con las negras; (una|partida) contra el (nivel 3|cuervo|gorrión)
    a ver qué tan bueno eres, juguemos; le (entras|das) a una partida?; nos echamos un (ajedrecito|ajedrez)?
    (un|una) (ajedrecito|partidita) [rápido|contigo]?; [una de|un] (bullet|blitz|rápidas) (va|dale|porfa|ya)
    (quiero|dame) (jugar|juego) [ya|ahora]; (jugar|partida) nivel 3 (blancas|negras)
    empezamos una? (llevo|voy con) (negras|blancas)`,
  challenge: `
    @member (te espero|nos vemos) en el tablero, (blitz|5+0); quiero (medirme|verme las caras) con @member
    @member, tú y yo, 3+2; (proponle|ofrécele|pídele) una partida a @member
    (quiero|ponme) una (puntuable|amistosa|rápida) (con|contra) @member [, 10+5]
    le (lanzo|mando|tiro) (un reto|el guante) a @member; (rétame|desafíame) a @member; ármame una con @member
    quiero ganarle a @member, rétalo
    alguien (libre|despierto|disponible|con ganas) (para|de) (jugar|una partida|unas rápidas)?
    (quién|alguno) (me juega|se mide conmigo|le entra a) una?; (busco|necesito) (a alguien|con quien) [para] jugar
    deja un reto para el que quiera; a ver quién se atreve conmigo`,
  rematch: `
    (esa no cuenta|casi te gano|estuvo cerca|me distraje), (otra|va de nuevo|dame la revancha)
    (volvamos a|quiero volver a) jugar; ahora (yo con blancas|cambiamos de color), otra
    (échame|juégame|dame|ponme) otra [partida]; (vamos|va) por otra; la (buena|bella), otra más
    revancha con (colores invertidos|las blancas|el mismo reloj); dame otra (chance|oportunidad|ocasión)
    otra [partida], (porfa|anda|venga|va); (echamos|jugamos) la revancha?`,
  move: `
    (pues|yo|ahora) (tiro|meto|juego|saco) (Ac4|e4); (le|te) (meto|tiro|planto|doy jaque con) (Dh5|e5)
    (adelante|vamos) con (e4|Cf3); (mi|el) (caballo|alfil) (va|se va|salta|vuelve) a f3
    (retrocedo|regreso|coloco|planto) (el|mi|la) (alfil|dama) (a|en) e2; (haz|juega) (por mí|la jugada) (e4|Cf3)
    (deseo|quisiera) (jugar|mover) (e4|el alfil a c4); (sacrifico|entrego) el alfil en h7
    (peón|caballo) a (e4|f3) (y jaque|porfa|y te toca); (muevo|juego) (peón|torre) (a|hasta) la casilla e4
    (cambio|cambiamos) damas, Dxd8; (e4|Cf3) porfa; (Cf3|Ac4|d4), por favor; (va|ya|listo), (d4|Cf3)
    mi jugada, (Td1|e4)`,
  hint: `
    (tírame un centro|dame una manito|hazme el paro|dame una idea|échame la mano), (no sé qué hacer|estoy perdido)
    (una|alguna) (ayuda|manito) [aquí]; tú qué (harías|jugarías|moverías); qué (se juega|toca jugar|conviene) aquí
    no (encuentro|veo) (ninguna jugada buena|cómo seguir|el plan)
    (podría|puedes) (sugerirme|recomendarme|decirme) (una jugada|qué mover|por dónde ir)
    (por dónde|para dónde) (sigo|tiro|voy); me (echas|das|puedes echar) (una mano|un cable|una manito) [aquí]?
    (una mano|un cable) con esta (jugada|posición); ayúdame; qué hago; qué hago?; qué juego; qué muevo
    y ahora qué hago; ayúdame porfa`,
  "take-back": `
    (la regué|la cagué|metí la pata|la lié|qué burro|qué tonto), (regresa|deshaz|devuelve|echa atrás) (mi jugada|eso|esa)
    (esa no era|no era ahí|no era esa|toqué mal|le di sin querer|apreté mal|escribí mal la jugada) [, deshaz|, vuelve atrás|, déjame cambiarla]
    (me perdonas|perdóname|me devuelves|me regresas) (esa|la jugada)
    (retiro|quita|saca) (esa|mi última|la última) jugada; (échala|vuélvela|dale) para atrás
    (podría|sería posible) (deshacer|retirar|rectificar) mi última jugada?
    déjame (volver|tirar|ir) [una] [para] atrás
    (puedo|podemos|quiero) (volver|regresar|retroceder) (una jugada|un movimiento)?`,
  draw: `
    (yo creo que son tablas|esto es tablas muertas|ya no queda nada|alfiles de distinto color), (las ofrezco|firmamos?|lo dejamos?|te ofrezco tablas)
    (te|le) (doy|tiro|mando) [las] tablas; (tablas|empate) y (listo|a dormir|amigos)?; unas tablas?
    (va|sale|pinta) un empate?`,
  resign: `
    (no hay caso|ya valí|ya valió|estoy muerto|esto no lo levanto|sin dama no sigo|me tienes), (abandono|me rindo|gg)
    me doy [, ganaste]; (lo dejo|la dejo|hasta aquí), (ganaste|tú ganas|bien jugado)
    (te felicito|felicidades|enhorabuena), (abandono|me rindo); (doy|dar) por perdida la partida`,
  accept: `
    (sí|dale|vale|claro|va) [,] (que la cambie|que la repita|que la corrija|que mueva otra|cámbiala|devuélvela|que la regrese|que se la devuelvan)
    (dale|sí|va|claro|tranqui) [,] (no hay drama|no hay lío|sin drama|no te preocupes|tranquilo|faltaría más|le puede pasar a cualquiera)
    (venga|dale|va|sí|órale) (dale|vamos|va|pues|de una|a por ello|a darle|que sí); (ya|listo) (dale|va|vamos)
    (le entro|me animo|voy); (okey|bueno) acepto
    (acepto|sí), (prepárate|que se prepare|que gane el mejor|con gusto|ahí voy)
    (las firmo|firmo|firmamos|me valen las tablas|tablas pues|tablas entonces)
    (estoy|quedo) conforme [con las tablas]; (se la|te la) (dejo|perdono|concedo) [cambiar]
    que (vuelva|tire|eche) [para] atrás; por mí (sí|vale|dale|adelante)
    (sale|va|dale|vale|bueno|listo), (juguemos|jugamos|a jugar|echémosla); dale; dale!; vale; va; venga; ok; listo
    órale; sale; claro; ándale; hágale; me apunto; a darle; cuando quieras; permitido; que la repita; perfecto
    ya, dale`,
  decline: `
    (ni de coña|ni loco|ni hablar|de eso nada|ni en sueños|ni de broma|nada), (sigo|seguimos|a jugar|esto lo gano|juego hasta el final)
    (paso|ahora no|hoy no puedo), (estoy currando|ando ocupado|estoy en clase|voy manejando|estoy liado|no tengo tiempo)
    (hoy|esta vez|por ahora) paso
    (le agradezco|te agradezco|gracias), pero (prefiero continuar|no puedo|debo declinar|ahora no|quiero seguir)
    (tablas|deshacer) no [, sigo]
    no, (que se aguante|que apechugue|así se queda|ya movió|lo hecho hecho está|que hubiera mirado|aquí no se deshace)
    (que siga|se sigue) [la partida|jugando]
    (hoy|ahora|esta noche) no, (estoy muerto|estoy cansado|ando a mil|gracias|mañana quizás|otro día|perdona)
    (todavía|aún) (hay|queda) [mucho] (juego|partida) [, no|, sigo]
    no (se la|se lo|te la|te lo) (dejo|permito|doy|acepto); no (le dejo|dejo) (deshacer|cambiarla|volver)
    [uf] (ahora|hoy) (imposible|me pillas mal|me viene mal|no me va bien|no me da tiempo) [, otro día|, lo siento]
    (será|lo dejamos para|dejémoslo para) (otro día|otra ocasión|después); ni loco; ni hablar; de eso nada; aún no
    todavía no; ahora no; paso; no quiero; no quiero jugar; no, a jugar; no, haber mirado
    no que (voy mejor|voy ganando|me gusta mi posición); rechazo; que no`,
  evaluate: `
    (quién|qué bando) (la tiene|lo tiene|anda|está) (mejor|peor); estoy muy mal?
    (tiene|hay) (arreglo|salvación) (esto|mi posición)?; (cómo|qué tal) (lo llevo|la llevo|me ves|van las blancas)
    quién (lleva las de ganar|domina|manda) [aquí]; cuánto (da|marca) el (módulo|motor); quién gana [aquí|esto|esta]?
    quién (crees que gana|va a ganar|ganará) [esta partida]`,
  join: `
    (cuenta|contá|cuenten|cuente) conmigo para (el viernes|el torneo|el del sábado|esta noche)
    (yo|también) (quiero entrar|entro|participo|me apunto) [al torneo]
    (apúntame|anótame|inscríbeme) [al torneo], que (esta vez sí voy|tengo ganas|al final puedo|me animé)
    me (animo|lanzo) (al|con el) torneo, apúntame
    (quiero|quisiera) (estar en|formar parte de|un lugar en|tomar parte en) (el torneo|la liga)
    (meteme|sumame|agregame) (al|en el) (de mañana|del domingo)
    (favor de|ruego) (inscribirme|anotarme|que me inscriban) (en|para) el (torneo|campeonato social)
    (estoy|voy) (para|en) el torneo del viernes, anótame; yo (juego|voy|entro|participo)!
    yo sí (juego|voy|me apunto) [el viernes]; (ponme|méteme|apúntame|cuéntame|súmame) a mí [también]
    yo también quiero (jugar el torneo|entrar|participar); me apunto; apúntame; inscríbeme; anótame`,
  leave: `
    (bórrame|sácame|quítame|bájame) [del torneo|de la lista] que (al final no puedo|me salió trabajo|no llego|estoy malo)
    no sigo en el torneo; (lamento|siento) (tener que retirarme|no poder asistir al torneo)
    (solicito|tramita|pido) (mi|la) baja [del torneo]; (me abro|me rajo|me caigo) del torneo; me retiro; me borro
    me bajo; retírame; bórrame; quiero retirarme; me quiero retirar`,
  "check-in": `
    (acabo de|recién) (llegar|llegué|entrar) [, presente]
    ya (ando|estoy|me encuentro) (por aquí|en el local|en el salón|en la sede); aquí (ando|ya|presente|andamos)
    (pasa|pásame|ponme en la) lista, (estoy aquí|presente)
    (ya estoy aquí|ya vine|aquí estoy), (confirmo|confírmame|confirmo asistencia|listo para jugar)
    [ya] (llegué|he llegado|estoy) (al|en el) (club|local|torneo); ya llegué`,
  bye: `
    la (ronda 3|próxima ronda|siguiente|tercera) (descanso|me la salto|la descanso|falto|la paso|me la pierdo) [, estoy de viaje|, tengo trabajo]
    (para|en) la (ronda 2|próxima) (ponme|quiero|necesito|dame|pido) (bye|descanso)
    la 3 no la puedo jugar, ponme bye; (paso de|me bajo de) la ronda 3 [solamente]
    (no cuentes conmigo|no me pongas) (para|en) la ronda 4; me (ausento|ausentaré|tomo libre) [en] la ronda 2
    (sácame|quítame) solo de la ronda 3`,
  "cancel-bye": `
    (quítame|sácame|cancela|anula) el (bye|descanso) [,] (que al final sí llego|sí que voy|que sí puedo|que ya puedo jugar|sí voy a jugar|se canceló mi viaje)
    (sí que|al final sí) (puedo|juego|voy a) [jugar] la (ronda 3|próxima), (fuera el bye|quita el descanso|sin bye)
    (olvídate del|deja sin efecto el|deshaz el) bye
    ya no (quiero|necesito|voy a|tengo que) (descansar|faltar|saltarme) [en] la (ronda 3|próxima ronda)
    (olvida|deja|cancela) lo del (bye|descanso) [, puedo jugar|, sí voy]`,
  "report-win": `
    (la mía|mi partida|la de hoy) la gané; gané la mía; (me lo|me la) (cargué|llevé|comí) [en 20 jugadas]
    le di (una paliza|mate), (anótame|apúntame) el punto; (punto|uno) para (el menda|mí|la casa)
    (se rindió|abandonó) mi rival; (sumé|saqué) el punto [entero]; gané (fácil|sufriendo|de milagro|al final)
    1-0 (para mí|a mi favor|gané yo); 0-1 (para mí|a mi favor|gané yo); ganada`,
  "report-loss": `
    perdí (la mía|feo|por poco|en el final|de nuevo); perdí, (me colgué la dama|me dio mate|jugué fatal|anótalo)
    me (dio|metió|pegó) (una paliza|un baile|un repaso)
    (el punto es|ganó la partida|se la llevó) (de|para) (@member|mi rival); me (fue mal|tocó perder), perdí
    me (fundieron|reventaron|liquidaron|pasaron por encima); perdida; (1-0|0-1) (para mi rival|en contra|perdí)`,
  "report-draw": `
    (la mía|la nuestra|lo nuestro) (fue|quedó|acabó en) (tablas|empate); (pactamos|dimos|salieron) tablas
    (medio y medio|mitad y mitad|nadie ganó, tablas)`,
  opponent: `
    (voy|juego) (de|con) (blancas|negras) o (de|con) (negras|blancas)?; quién (me ha caído|me salió|es mi víctima)
    (con|contra) quién me (emparejaron|pusieron|mido|cruzo); (me llegaste a|me pudiste) (apuntar|inscribir)?
    (quedé|aparezco|figuro) (inscrito|en la lista)?`,
  standings: `
    quién va (de primero|de primeras|punteando|liderando|al frente|segundo)
    cómo (vamos|andamos|van todos) en (la tabla|el torneo); cómo van los puntos`,
  help: `
    (no entiendo|no sé|explícame) cómo (se usa|funciona|va) (esto|el bot)
    (qué|cuáles) (cosas|funciones|opciones) (haces|tienes|sabes hacer); (en qué|cómo) me puedes ayudar`,
  report: `
    (quiero|vengo a|puedo|te voy a) (pasar|pasarte|meter|cargar|entregar|decirte|mandar) [el|mi] resultado
    (ya tengo|tengo el|te paso el|ahí va el) resultado
    quiero (anotar|decir|reportar) cómo (quedó|terminó) mi partida`,
  events: `
    (qué|cuáles) (torneos|eventos|campeonatos) (hay|están|tenemos) (abiertos|disponibles|en marcha|activos|ahora)
    (enséñame|dime|dame) los (torneos|eventos) [que hay]`,
  games: `
    (enséñame|dame|pásame|cuáles son|quiero ver|dónde están) mis [últimas] partidas
    (qué|cuáles) partidas (he jugado|llevo|me quedan)`,
  series: `
    cómo va la (general|clasificación general|acumulada) [del circuito|de la temporada]
    cuántos puntos (llevo|tengo) en (el circuito|la temporada); quién va primero en (el circuito|la temporada)`,
  prizes: `
    qué (dan|regalan|hay) de premio; (cuánto|qué) (gana|cobra|pagan a) el (primero|segundo|campeón)
    cómo se reparten los premios; (el torneo tiene|habrá) (premios|trofeos)?`,
  turn: `
    (le toca|toca|juegan|mueven) [a] (las blancas|las negras|mi rival)?
    (a quién|quién) (le toca|tiene que) (mover|tirar|jugar); (es tu|de quién es el|es su) turno?
    (tiro|muevo|juego) yo?`,
  board: `
    (vuelve a enseñarme|mándame otra vez|pon de nuevo|sube|saca|dibuja) el tablero; (cómo están|enséñame) las piezas
    (muestra|ver) (tablero|posición)`,
  "web-board": `
    (dame|pásame|mándame|necesito) el (enlace|link) [para jugar|para mover] [en el navegador|en la web]
    (abrir|abre|quiero) el tablero (web|interactivo|en la web|online)`,
  "my-mistakes": `
    (repasemos|practiquemos|quiero volver a intentar|quiero rehacer|hazme practicar) (mis errores|mis fallos|las jugadas que fallé|mis metidas de pata)
    (ponme|dame|hazme) (ejercicios|problemas) (con|de) mis (fallos|errores)
    (ponme|dame|quiero) [las] (posiciones|jugadas) (donde|en las que) (la lié|fallé|la regué|metí la pata|me colgué algo)`,
  "why-pairing": `
    por qué (otra vez|de nuevo|siempre) (me tocan negras|llevo negras|contra @member|descanso yo)
    por qué (descanso|me quedé sin rival|me han emparejado así|este emparejamiento|me ha tocado @member)`,
  pairings: `
    (cómo quedaron|cuáles son|pásame|enséñame|a ver) (los emparejamientos|las mesas|los cruces|las parejas)
    (está|salió|hay) [ya] (el pareo|el sorteo|la ronda nueva)?`,
  review: `
    (échale un vistazo a|mírame|qué te pareció|qué opinas de|qué tal estuvo) mi [última] partida
    (dime|quiero saber) (dónde fallé|qué hice mal|en qué me equivoqué)`,
  "how-ratings": `
    si (me retiro|me rindo|pido bye|hago tablas|abandono) (pierdo|me baja el|me quitan) (elo|rating)?`,
};
