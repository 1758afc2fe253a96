export const eventPhrases = {
  join: `
    (apúntame|inscríbeme|anótame|agrégame|súmame|méteme); [yo] me (apunto|anoto|inscribo|sumo|uno)
    (cuenta|cuenten|contad) conmigo
    (apúntame|inscríbeme|anotame|méteme|añádeme|ponme|regístrame|inclúyeme) (al|en el|para el) [próximo] (torneo|suizo|abierto) [del viernes|de esta noche|de primavera|de blitz]
    (apúntame|anótame|inscríbeme|cuenta conmigo|me apunto) (para|a lo de|a lo del|al del) (hoy|el viernes|esta noche|mañana|sábado)
    me (apunto|anoto|inscribo|sumo|uno|meto|prendo) (al torneo|a la liga|en el torneo|al de blitz|al de rápidas|al siguiente)
    (quiero|me gustaría|quisiera|deseo|voy a) (apuntarme|inscribirme|participar|entrar|unirme|anotarme) [al torneo|en el torneo|en la liga|en el abierto de @unknown]
    me (quiero|gustaría|voy a) (apuntar|inscribir|anotar|unir|sumar|registrar|meter) [al torneo|en el campeonato] [del sábado]
    (quiero|voy a|me gustaría) jugar (el|en el|la) (torneo|suizo|liga) [del viernes|de hoy|que viene]
    yo juego el torneo
    me (apuntas|inscribes|anotas|agregas|metes|puedes apuntar|podrías inscribir) [al torneo|en la lista|para el viernes]?
    (ponme|agrégame|pon mi nombre|añade mi nombre|apunta mi nombre) (en|a) la lista [del torneo]
    dame de alta en el torneo
    (guárdame|resérvame|quiero|apártame) (una plaza|un lugar|un cupo|un sitio) [en el torneo]
    [yo] (entro|le entro|voy) al torneo
    (puedo|todavía puedo|aún puedo|estoy a tiempo de) (apuntarme|inscribirme|entrar|participar) [al torneo|tarde]?
    (queda|hay) (sitio|lugar|cupo|hueco) para uno más?; estoy dentro; yo también [juego|voy], apúntame
    a mí también apúntame; (voy a ir|puedo ir|estaré|estoy libre|al final voy) el viernes, (apúntame|anótame)
    (vuelve a apuntarme|méteme de nuevo) [al torneo]; (solicito|confirmo|haz) mi inscripción [al torneo]
    (le agradecería|quiero) que me (inscriba|apuntes) en el torneo
    (cómo|dónde) me (apunto|inscribo|anoto|uno) [a un torneo|al torneo]
    cómo (puedo|hago para) (participar|inscribirme|entrar) en un torneo
    qué hay que hacer para (apuntarse|inscribirse|participar)`,
  leave: `
    me (retiro|borro|bajo|salgo|desapunto|doy de baja) [del torneo|de la liga]
    (retírame|bórrame|desapúntame|sácame|dame de baja)
    (retírame|bórrame|sácame|quítame|elimíname|bájame|dame de baja|táchame) (del torneo|de la lista|de la liga|del abierto) [del viernes]
    (quiero|necesito|tengo que|voy a|debo|quisiera) (retirarme|salirme|darme de baja|borrarme|bajarme|irme) (del torneo|de la liga)
    me (quiero|tengo que|voy a) (retirar|borrar|bajar|salir|dar de baja) [del torneo]
    (dejo|abandono|quiero dejar|quiero abandonar) el torneo
    (cancela|anula|borra|quita|quiero cancelar) mi (inscripción|participación|plaza|registro)
    no (cuentes|cuenten) conmigo
    (al final|ya) no (puedo|voy a poder|podré|voy a) (ir|jugar|asistir|seguir) [el torneo|al torneo|el viernes|esta noche] [, bórrame]
    (me surgió algo|estoy enfermo|me tengo que ir|tengo un imprevisto|lo siento), (me retiro|sácame del torneo|bórrame|dame de baja)
    no (puedo|voy a) (jugar|terminar) (el resto del torneo|las rondas que quedan|más rondas); no me emparejes más
    ya no quiero (jugar|estar en|seguir en) el torneo
    no (voy a poder|podré|puedo) (ir|asistir) (al torneo|el viernes|hoy)
    cómo me (retiro|borro|doy de baja|salgo) [de un torneo]; qué pasa si me retiro [del torneo]
    puedo retirarme a mitad de torneo?; si me retiro, puedo volver [a entrar]?`,
  "check-in": `
    (check in|checkin|presente); (hazme|haz|hago|quiero hacer) [el|mi] check in [para el torneo|de hoy]
    [ya] estoy aquí; aquí estoy; [ya] (llegué|he llegado) [al club|a la sala|al torneo]; acabo de llegar [al club]
    ya estoy (en el club|en la sala|por aquí); (márcame|ponme|anótame|apúntame) [como] presente
    (confirmo|confirma|registra|marca|quiero confirmar) [mi] (asistencia|presencia|llegada)
    (presente|aquí|llegué) y (listo|lista) para (jugar|el torneo)
    (ya llegué|estoy aquí), (márcame|hazme el check in|fíchame); presente para (el torneo|esta noche|hoy)
    cómo (hago|se hace) el check in; (hace falta|es obligatorio) (hacer check in|confirmar asistencia)?`,
  bye: `
    (quiero|necesito|pido|dame|ponme|solicito|me das|apúntame|anótame) [un] (bye|descanso) (en|para) la (ronda 3|tercera ronda|próxima ronda|2)
    (quiero|quisiera|me gustaría|voy a|puedo) (pedir|solicitar|tomar|coger) [un] (bye|descanso) [en la ronda 2|para la siguiente|de medio punto]
    (bye|descanso) [en la|para la] (ronda 2|próxima ronda|cuarta|última ronda); (necesito|quiero|pido|dame) [un] bye
    bye porfa; ronda 3 bye
    (me salto|sáltame|me pierdo|me salteo|descanso en|falto a|faltaré a|libro) la (ronda 3|próxima ronda|segunda ronda)
    (voy a|tengo que|quiero|necesito|puedo) (faltar a|saltarme|descansar en|perderme|ausentarme en) la (ronda 4|siguiente ronda|primera ronda)
    no (puedo|podré|voy a poder|voy a) (jugar|ir a|venir a|estar en|asistir a) la (ronda 3|próxima ronda|segunda) [, ponme bye|, tengo médico]
    (no llego a|no estaré en|no estoy para|no juego|no me emparejes en) la (ronda 1|próxima ronda|tercera ronda)
    la (ronda 3|próxima ronda) no (puedo|estoy|la juego|voy a poder) [, dame bye]
    (estaré|estoy) (de viaje|fuera|ausente|trabajando) (en|para) la ronda 5
    (tengo trabajo|tengo una boda|llego tarde|estoy de viaje), (bye|ponme descanso|necesito bye) en la ronda 2
    (déjame|dame|quiero) (libre|fuera de) la ronda 3; quiero descansar (una|esta) ronda
    bye de medio punto [en la ronda 2]; cómo (pido|se pide|solicito|puedo pedir) un (bye|descanso); qué es un bye
    cómo funcionan los byes; cuántos byes puedo pedir; qué pasa si (falto a|no puedo jugar|me pierdo) una ronda
    (cuánto vale|cuántos puntos da) un bye`,
  "cancel-bye": `
    (cancela|quita|anula|borra|quítame|retira|olvida|elimina|sácame) (mi|el|ese) (bye|descanso) [de la ronda 3|que pedí|de la próxima]
    (quiero|necesito|puedes) (cancelar|quitar|anular|retirar) (mi|el) (bye|descanso) [de la ronda 2]
    ya no (necesito|quiero|me hace falta) (el|mi) (bye|descanso) [de la ronda 3]; cómo (cancelo|quito) (un|mi) bye
    (al final|cambio de planes,|buenas noticias,) (sí|si) (puedo|voy a|podré) (jugar|ir a|estar en) la (ronda 3|próxima ronda) [, quita el bye]
    al final (sí juego|puedo jugar|llego a) la ronda 2; (vuelve a emparejarme|emparéjame) en la ronda 4`,
  report: `
    (quiero|necesito|vengo a|tengo que|voy a) (reportar|registrar|anotar|informar|dar|poner|subir|comunicar) (el|mi|un) resultado [de mi partida]
    (reportar|anota|registra|apunta|reporto) [el|mi] resultado [1-0]; 1-0; 0-1; resultado [de la ronda 2] (1-0|0-1)
    (pon|anota) 1-0; (quedó|terminó|quedamos|acabó|fue|terminamos) (1-0|0-1) [en la mesa 3|mi partida]
    1-0 en (la mesa 3|mi partida|el tablero 2); (ganaron|ganan|victoria de) [las] (blancas|negras) [en mi mesa]
    ya terminamos, (dónde va|a quién le digo|te paso) el resultado
    (cómo|dónde) (reporto|pongo|se reporta|se anota|registro|subo|informo) (el|mi|un) resultado`,
  "report-win": `
    gané; he ganado
    [ya|yo] (gané|he ganado) (mi partida|la partida|la ronda 2|en la mesa 3|esta ronda|por tiempo|con blancas|por mate|1-0|yo)
    le (gané|he ganado|di mate|pude ganar) [a @member|a mi rival] [en la ronda 2|en 30 jugadas]
    (vencí|derroté|aplasté) a (@member|mi rival); (gané|victoria) contra @member
    (anota|apunta|registra|reporta|pon|ponme|apúntame|anótame) (mi victoria|una victoria|que gané|el punto|un punto para mí)
    (victoria|punto|1-0|el punto es) (mía|para mí|a mi favor|mío); victoria [en la ronda 2]
    me (llevé|quedé con|llevo) (el punto|la victoria|la partida)
    (mi rival|@member) (abandonó|se rindió|perdió por tiempo|se quedó sin tiempo) [, gané|, punto para mí]
    @member perdió (conmigo|contra mí)
    (ronda 2|mesa 3|resultado|terminamos|ya acabé|listo), (gané|gané yo|victoria mía)
    (acabo de|logré|conseguí|pude) (ganar|ganarle a @member)
    (quiero reportar|informo|reporto|le comunico|aviso) (que gané|que he ganado|mi victoria) [la partida]
    (soy el ganador|salí ganando|la gané)`,
  "report-loss": `
    perdí; he perdido
    [yo] (perdí|he perdido|palmé|caí) (mi partida|la partida|la ronda 2|en la mesa 3|esta ronda|por tiempo|con negras|0-1|otra vez)
    (perdí|he perdido|derrota|caí) (con|contra|ante) (@member|mi rival) [en la ronda 2]
    [@member|mi rival] me (ganó|ha ganado|dio mate|aplastó|destrozó) [en la ronda 2]
    me (ganó|venció|ha ganado) (@member|mi rival|él)
    me (ganaron|aplastaron|dieron mate|dieron una paliza|han ganado|hicieron pedazos)
    (anota|apunta|registra|reporta|pon|ponme|apúntame|anótame) (mi derrota|una derrota|que perdí|un cero)
    derrota [mía|para mí|en la ronda 2]; (cero|0|un rosco) para mí
    (ganó|punto para|victoria de|dale el punto a) mi rival; @member ganó nuestra partida; dale el punto a @member
    (me rendí|abandoné|tuve que abandonar|se me cayó la bandera|me quedé sin tiempo) [contra @member|en la ronda 2] [, perdí]
    (ronda 2|mesa 3|resultado|terminamos|lamentablemente|nada), (perdí|perdí yo|derrota|me ganó)
    (acabo de|me tocó|volví a) perder
    (quiero reportar|informo|reporto|le comunico|aviso) (que perdí|que he perdido|mi derrota) [la partida]; la perdí`,
  "report-draw": `
    tablas; empate; empatamos
    (empaté|empatamos|hemos empatado|entablamos) (con @member|la partida|en la ronda 2|en la mesa 4|mi partida)
    (hicimos|hice|fueron|hemos hecho|firmamos|acordamos|quedamos|han sido|saqué) [unas] tablas [con @member|en la ronda 3|por repetición]
    (quedó|terminó|acabó|quedamos|terminamos|mi partida terminó) en (tablas|empate); (fue empate|quedamos empatados)
    1/2-1/2; resultado 1/2-1/2
    (anota|apunta|registra|reporta|pon|ponnos) (tablas|un empate|que empatamos|medio punto) [con @member|en mi partida]
    @member y yo (empatamos|hicimos tablas); [nos] repartimos el punto; medio punto (para cada uno|cada uno)
    (fue|tablas por) ahogado; (tablas|empate) (con @member|contra @member|en la mesa 2|en la ronda 3)
    (ronda 2|mesa 3|resultado|terminamos), (tablas|empate)
    (quiero reportar|informo|reporto|le comunico) (tablas|que empatamos|un empate)`,
  "report-absent": `
    (mi rival|@member|mi oponente) no (se presentó|se ha presentado|vino|ha venido|apareció|aparece|llega|ha llegado|llegó|está|contesta) [a la partida|todavía]
    no (vino|se presentó|apareció|ha llegado|llega|está) (mi rival|@member|mi contrincante)
    (mi rival|@member) (nunca llegó|faltó|está ausente|sigue sin aparecer)
    (incomparecencia|ausencia|no show|walkover) [de mi rival]
    (gané|victoria|reclamo el punto|quiero el punto) por (incomparecencia|ausencia|default|wo)
    (mi rival me dejó|me dejaron|me han dejado) (plantado|plantada|esperando); no hay nadie en mi (mesa|tablero)
    ni rastro de (mi rival|@member)
    llevo (20 minutos|media hora|un buen rato) esperando (a mi rival|y no viene nadie|y mi rival no aparece)
    rival ausente; qué (hago|pasa) si mi rival no (se presenta|aparece|viene)`,
  opponent: `
    (contra|con) quién (juego|me toca|voy|jugaré|me tocó|me toca jugar|tengo que jugar|estoy emparejado) [ahora|hoy|esta ronda|en la ronda 2]
    quién (es|será) mi [próximo] (rival|oponente) [hoy|en esta ronda]; quién me (toca|tocó|ha tocado)
    a quién me enfrento; mi (rival|emparejamiento); en qué (mesa|tablero) (juego|estoy|me toca|voy)
    cuál es mi (mesa|tablero|color|emparejamiento|rival); dónde (me siento|juego|me toca)
    (con qué|qué|de qué) (color|piezas) (juego|llevo|tengo|voy|me toca) [esta ronda]
    (llevo|voy con|juego con|me tocan) blancas o negras
    (dime|recuérdame|no sé|quiero saber) (contra quién juego|quién es mi rival|mi mesa|con quién me toca)
    (qué mesa|rival)?; [ya] estoy (apuntado|inscrito|anotada|en la lista|emparejado) [en el torneo|para el viernes]?
    (cuándo juego|tengo partida esta ronda)?; (mira|comprueba|confirma) si estoy (inscrito|apuntado)
    juego contra @member?; ya tengo rival?`,
  pairings: `
    (emparejamientos|pareos|cruces)
    (muéstrame|pon|dame|dónde están|cuáles son|quiero ver) los (emparejamientos|pareos) [de la ronda 2|de esta ronda]
    [ya] (salieron|están|han salido|hay|publicaron) [los] (emparejamientos|pareos|cruces) [listos]?
    emparejamientos [de la] ronda 3; quién juega (contra|con) quién; (contra|con) quién (juega|le toca a|va) @member
    quién (juega|está) en (la mesa|el tablero) 1; (resultados de|muéstrame|cómo quedó) la ronda 2
    en qué ronda (estamos|vamos); ya (empezó|salió|está) la (ronda 2|siguiente ronda)?
    qué partidas (faltan|quedan|siguen) [por terminar]; ganó @member?; quién es el rival de @member; lista de mesas`,
  standings: `
    (clasificación|tabla|posiciones|standings); tabla de posiciones
    (muéstrame|pon|dame|pásame|quiero ver|a ver) la (clasificación|tabla) [del torneo|actual|final]
    cómo (va|está|quedó|van|anda) (la clasificación|la tabla|el torneo|las posiciones|la liga); cuadro cruzado
    resultados del torneo
    quién (va ganando|lidera|gana|va primero en|encabeza|ganó|está ganando) (el torneo|la liga|la tabla)
    quién va ganando
    quién (va primero|lidera|es el líder|va en cabeza|va de líder|está primero|quedó primero|va último|va puntero|va arriba)
    en qué (puesto|lugar|posición) (voy|estoy|quedé|va @member|terminé) [en el torneo]
    cuántos puntos (tengo|llevo|tiene @member|lleva el líder)
    cómo (voy|va @member|quedé) en (el torneo|la tabla|la clasificación); a cuánto estoy del (líder|primero)
    mi puntuación en el torneo
    (quién|quiénes) (está inscrito|se ha apuntado|están anotados|juegan el torneo|van a jugar)
    lista de (inscritos|participantes|jugadores); cuántos (inscritos hay|jugadores hay|somos|se han apuntado)
    clasificación (tras|después de) la ronda 3; muéstrame el cuadro`,
  "next-event": `
    cuándo (es|hay|será|se juega|toca) (el próximo|el siguiente|otro|el) (torneo|evento|suizo|blitz)
    próximo (torneo|evento); (calendario|agenda)
    (a qué hora|cuándo|qué día) (empieza|comienza|arranca|es) (el torneo|la ronda 1|la próxima ronda|la liga|lo de hoy) [de hoy|del viernes]
    (hay|habrá|tenemos|va a haber|se viene) [algún] (torneo|evento|algo) (hoy|esta noche|esta semana|pronto|el viernes|este mes|programado)?
    qué (hay|se viene|tenemos|hay programado|se juega) (esta semana|hoy|en el club|este finde|próximamente)
    próximos (torneos|eventos); cuánto falta para (el torneo|la próxima ronda|que empiece)
    cuántas rondas (son|tiene el torneo|hay|quedan); a qué hora (empezamos|jugamos|es)
    (cuál es el|a qué) ritmo [de juego] (del|se juega el) torneo
    cuándo (abren|cierran|cierra) (las inscripciones|el check in)
    (sabes|dime|quisiera saber) cuándo es el próximo torneo; fecha del próximo torneo
    sigue en pie (el torneo|lo de hoy)?; cuándo (volvemos a jugar|nos reunimos|es la próxima)
    cuál es el próximo torneo; a qué me puedo apuntar`,
  events: `
    (torneos|eventos); (lista|listado) de (torneos|eventos)
    (muéstrame|lista|ver) [todos] los (torneos|eventos) [del club]
    qué (torneos|eventos) (hay|tienen|existen|tiene el club); (torneos|eventos) (anteriores|pasados); mis torneos
    en qué torneos (estoy|he jugado)`,
  "why-pairing": `
    por qué (me tocó|me toca|juego|me emparejaron|me emparejaste|me pusieron|tengo que jugar) (con|contra) (@member|él|alguien tan fuerte|este rival)
    por qué (llevo|tengo|me tocan|juego con|voy con|repito) (negras|blancas) [otra vez|de nuevo|dos veces]
    por qué me (tocó|dieron|toca) [el] (bye|descanso|descansar)
    (explícame|explica) (mi|este) (emparejamiento|puesto|desempate)
    por qué (estoy|voy|quedé) (detrás|debajo|por debajo|abajo) de @member [con los mismos puntos]
    por qué (soy|voy|quedé|estoy) (tercero|cuarto|en el puesto 4|en la mesa 5)
    por qué @member (está|va) (por delante|arriba|por encima) [de mí]
    por qué (otra vez negras|@member otra vez|me tocó @member)`,
  "arena-join": `
    (méteme|apúntame|inscríbeme|ponme|entro|me uno|me apunto|entrar|vuelvo) (a|en|al) [la] arena [de hoy]
    quiero (entrar|jugar|unirme|volver|participar) (a|en) la arena; (cómo entro|puedo entrar) a la arena`,
  "arena-pause": `
    (pausa|pausar|páusame en|sácame de|salgo de|quiero salir de|dejo|ponme en pausa en) la arena
    (necesito|quiero|hago) (un descanso|una pausa|parar) (de|en) la arena
    (no me emparejes más|deja de emparejarme) en la arena`,
  "arena-table": `
    (clasificación|tabla|ranking|resultados|posiciones) de la arena
    quién (va ganando|lidera|ganó|va primero en) la arena
    (cómo voy|en qué puesto voy|cuántos puntos llevo) en la arena; (cómo va|muéstrame) la arena`,
  "team-matches": `
    mi equipo; cómo (va|quedó|le fue a) (mi|nuestro) equipo; (contra|con) quién (juega|le toca a) (mi|nuestro) equipo
    (alineación|encuentro|resultado|próximo match) de (mi|nuestro) equipo; ganó (mi|nuestro) equipo?
    quiénes (están en|son de) mi equipo`,
  prizes: `
    premios; (cuáles son los|qué|hay) premios [hay|del torneo|en metálico]?
    qué (gana|se lleva|recibe|le dan a) el (ganador|primero|campeón)
    (hay|dan) (premio|dinero|trofeo) para (el segundo|principiantes|sub 1600)?
    quién (ganó|se lleva) (el premio|el trofeo); (gané|me toca|me llevo) (algún premio|algo)?
    (cuánto|de cuánto) es (el premio|la bolsa); lista de premios; qué se gana`,
  series: `
    (clasificación|tabla|puntos|ranking) (de la temporada|del circuito|del grand prix|anual|del año)
    muéstrame la temporada; quién (lidera|va ganando) (la temporada|el circuito|el grand prix)
    cómo (voy en|va) (la temporada|el circuito)`,
  rating: `
    (elo|rating); mi (elo|rating) [actual|de blitz]
    (cuál es|cuánto es|cómo va|cómo está|en cuánto está) mi (elo|rating) [ahora|del club]
    (qué|cuánto|cuánto de) (elo|rating) (tengo|tiene @member|tiene mi rival|llevo)
    (cuál es el|dime el) (elo|rating) de @member; elo de @member
    (dime|muéstrame|quiero ver|quiero saber|me dices|dame) (mi elo|mis estadísticas|mi perfil|mi ficha|mi gráfica|mi puntuación elo)
    (subí|bajé|subió mi|bajó mi|cambió mi) [de] (elo|rating)?; cuántos puntos de elo (gané|perdí|subí); ya tengo elo?
    mis (estadísticas|stats); qué tan (bueno|fuerte) (soy|es @member); (qué|cuál es mi) nivel [tengo]
    (perfil|estadísticas|ficha) de @member; dónde veo mi elo; (espera|antes|primero), qué elo tiene?
    cuánto tengo de elo`,
  leaderboard: `
    (ranking|leaderboard); (muéstrame|pon|dame|quiero ver) el ranking [del club|de blitz|de elo]
    top (10|jugadores|del club); lista de elo
    quién es el (mejor|más fuerte|número 1|mejor jugador) [del club|del servidor|de aquí]
    quién tiene (más|el mejor|el mayor) (elo|rating); (los|quiénes son los) mejores [jugadores] [del club]
    (clasificación|tabla) (por elo|de ratings|del club); en qué puesto estoy del ranking; quién tiene el elo más alto
    ranking del (club|servidor)`,
} as const;
