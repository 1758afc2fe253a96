// How to do what chat itself can do stands with that intent, as "cómo me rindo" does under `resign`.
export const howToPhrases = {
  help: `
    ayuda; help; necesito ayuda; qué (puedes|sabes|podés) hacer
    qué (haces|te puedo pedir|puedo preguntarte|puedo hacer aquí); (comandos|menú|instrucciones)
    (cuáles son los|lista de|qué) comandos [hay|tienes]
    cómo (funcionas|te uso|se usa esto|funciona esto|se usa el bot)
    soy (nuevo|nueva) [aquí], (por dónde empiezo|qué hago|cómo va esto); hay (un manual|una guía)?; para qué sirves
    (mi rival|los demás) (puede|pueden) ver mis pistas?; cuánto dura un (reto|desafío)
    tengo que mencionarte siempre?`,
  "how-ratings": `
    cómo (funciona|se calcula) (el|mi) (elo|rating|sistema de puntuación); qué es el (elo|glicko); explícame el elo
    qué significa (provisional|el signo de interrogación|puntuable) [en mi elo]
    por qué mi elo (es provisional|tiene una interrogación)
    (las partidas contigo|las amistosas|jugar contigo) (cuentan para|afecta|cambian) (el|mi) elo?
    qué partidas (puntúan|cuentan para el elo); cómo (consigo|subo|se sube) [el] elo
    cuánto elo pierdo si (me rindo|pierdo); diferencia entre amistosa y puntuable`,
  "how-tiebreaks": `
    cómo (funcionan|se calculan|se deciden) los desempates
    qué (es|significa) [el] (buchholz|sonneborn berger|desempate); desempates?
    qué pasa si (dos jugadores|dos) (empatan a|terminan con los mismos) puntos
    (explícame|qué) (desempates|el buchholz) [se usan]; cómo se desempata`,
  "how-pairings": `
    cómo (funcionan|se hacen|se deciden|haces) los (emparejamientos|pareos|colores)
    qué es un (suizo|round robin|todos contra todos|keizer)
    (cómo funciona|explícame|en qué consiste) (el sistema suizo|un torneo|la liga|una eliminatoria|la arena)
    quedo eliminado si pierdo?; puedo jugar dos veces (con|contra) el mismo?; qué pasa si somos impares
    cómo se (reparten|asignan) los colores`,
  "how-levels": `
    (qué|cuántos) niveles (hay|tienes); qué tan (fuerte|bueno) eres; (cuál es tu|qué) elo [tienes]
    (qué elo tiene|cómo de fuerte es) el nivel 5; qué nivel (elijo|me recomiendas|debería jugar); niveles?
    cómo (cambio|se cambia|elijo|bajo) (el nivel|la dificultad); cómo funcionan los niveles
    [esto] es demasiado (difícil|fácil) [para mí]; eres demasiado (fuerte|bueno); ponlo más (fácil|difícil)`,
  "how-clocks": `
    qué (ritmos|controles de tiempo|relojes) (hay|puedo usar); cómo (funciona|pongo|cambio) el (reloj|tiempo)
    qué (significa 3+2|es el incremento)
    qué pasa (si|cuando) (se me acaba el tiempo|me quedo sin tiempo|no muevo en días)
    cuándo empieza a correr el reloj; mi rival (no mueve|dejó de mover|lleva días sin mover)
    cómo reclamo (la victoria|una partida abandonada)`,
  "how-organize": `
    cómo (creo|organizo|se crea|puedo organizar|monto|hago|armo) (un torneo|un evento|una liga|mi propio torneo)
    (crea|organiza|quiero organizar|quiero crear|monta) un [nuevo] torneo [para el viernes|de 5 rondas]
    (empareja|publica|inicia) la (siguiente ronda|ronda 2)
    cómo (emparejo una ronda|añado un jugador|corrijo un resultado|me hago árbitro)
    (cancela|termina|borra|pausa) el torneo
    (apunta|inscribe|anota|agrega|saca|retira|borra|expulsa) a (@member|mi hijo|mi amigo) [al torneo|del torneo]
    (cambia|corrige) el resultado de la mesa 3; (dale|ponle) [un] bye a @member`,
  "how-schedule": `
    cómo (programo|aplazo|cambio la fecha de|agendo|acuerdo) mi partida [de liga]
    (proponer|propón|acordar) (una hora|un horario) [para mi partida]
    (podemos|quiero|necesito) (aplazar|posponer|reprogramar|cambiar de día) [mi partida|la partida]
    (cuál es el plazo|hasta cuándo tengo) para jugar; (cambia|cómo pongo|configurar) mi zona horaria`,
  "how-link": `
    (cómo vinculo|quiero vincular|conecta|puedo conectar|cómo enlazo|desvincular) mi [cuenta de|perfil de] (lichess|chess.com)
    (importa|usa|puedo usar) mi elo de (lichess|chess.com); mi usuario de lichess es @unknown; funcionas con lichess?
    vincular cuenta`,
  "how-privacy": `
    qué (datos|información) (tienes|guardas|recopilas) [de mí|sobre mí|míos]
    (borra|elimina|exporta|quiero borrar|descargar) [todos] mis datos
    cómo (borro|elimino|exporto) (mis datos|mi cuenta|mi perfil); [política de] privacidad
    lees [todos] (mis|los) mensajes?; quién puede ver mis (datos|partidas); (borra|elimina) mi cuenta`,
  "how-castling": `
    cómo (se enroca|enroco|se hace el enroque|funciona el enroque|hago el enroque) [largo|corto]; qué es el enroque
    cuándo (puedo|se puede) enrocar; (puedo|se puede) enrocar (en jaque|estando en jaque|si ya moví el rey)?
    (reglas del|explícame el) enroque; por qué no (puedo|me deja) enrocar`,
  "how-en-passant": `
    (qué es|cómo funciona|explícame|cómo se hace) (la captura al paso|comer al paso|el peón al paso|en passant)
    cómo (se come|capturo) al paso; al paso?`,
  "how-endings": `
    qué (es|significa) [el] (ahogado|rey ahogado|jaque mate|triple repetición|material insuficiente)
    la regla de las 50 jugadas; cuándo (es|son|hay) tablas; cómo termina una partida
    el ahogado es (tablas|victoria)?; por qué (fue|es|son) (tablas|ahogado)`,
  "how-pieces": `
    cómo (se mueve|mueve|come|captura|se mueven) (el caballo|el alfil|el peón|la torre|las piezas)
    (cuáles son|explícame|no me sé) las reglas [del ajedrez]; cómo se juega al ajedrez
    cómo (corono|se corona|funciona la coronación); (puede el peón|los peones pueden) (retroceder|ir hacia atrás)?
    cuánto (vale|valen) (una torre|las piezas|la dama); qué es (el jaque|coronar)`,
  "how-improve": `
    cómo (mejoro|puedo mejorar|hago para mejorar) [en ajedrez|mi juego]
    (consejos|algún consejo) para (principiantes|mejorar); enséñame (ajedrez|a jugar)
    qué (debería estudiar|apertura aprendo|libro me recomiendas|apertura me recomiendas)
    cómo dejo de (colgar piezas|perder); qué es (una clavada|una horquilla|un ataque doble|un gambito)`,
} as const;
