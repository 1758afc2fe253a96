// A phrase may stand under two intents. The member's situation then decides between them.
export const gamePhrases = {
  play: `
    jugar; juguemos; jugamos?; juega conmigo [al ajedrez]; vamos a jugar [una partida|al ajedrez|un rato]; a jugar
    (nueva partida|partida nueva); una partida [porfa]; (partida|partidita|ajedrez)?; (echamos|jugamos|hacemos) una?
    (echamos|jugamos|hacemos|nos echamos|sale|va|pinta|hace) (una partida|una partidita|una rápida|un blitz|un ajedrez)?
    (juguemos|echemos|hagamos|vamos con) (una|una partida|unas partidas|un rato|algo rápido) [a nivel 3|tú y yo]
    (quiero|me gustaría|quisiera|me apetece|tengo ganas de) (jugar|echar) [una partida|un rato|ajedrez] [contigo]
    (quiero|necesito|dame|ponme) una partida [contigo|fácil|rápida|difícil|de práctica|contra la máquina]
    (quieres|te apetece|te animas a|te gustaría|tienes ganas de|te atreves a) (jugar|una partida|echar una) [conmigo]?
    (juegas|te echas|te juegas|me juegas) (una|una partida|conmigo|un blitz)?
    te (reto|desafío) [a una partida|a un duelo]; juega (conmigo|contra mí) (en|a|al|en el) nivel 3; nivel 5 [porfa]
    partida [en|a|de] nivel 4 [con blancas]
    (empieza|crea|inicia|abre|arma|pon) una [nueva] partida [contigo|de nivel 2|en fácil] [con negras|yo con blancas]
    (juguemos|jugamos|quiero jugar) (en|a|al|contra el) nivel 6 [, yo llevo negras|, tú con blancas|y yo con blancas]
    (ponte|ponlo|juega) en (fácil|difícil|nivel 2|el nivel más bajo|tu nivel más alto|modo fácil) [y jugamos]
    (nivel|dificultad|modo) (fácil|intermedio|máximo|principiante|7) [, yo blancas|, con negras|, vamos]
    (blitz|bullet|rápida|3+2|10+0) [contigo|contra la máquina] [nivel 4]; (un|una de) (5+3|blitz|10 minutos) contigo
    (partida|juguemos|una) (a|de) (5|diez) minutos [con 3 segundos de incremento|cada uno|por jugador]
    (yo|voy|juego|quiero jugar|quiero ir) con [las] [piezas] (blancas|negras) [, nivel 3|contra el nivel 2|contigo]
    (tú|vos) (llevas|juegas con|con|vas con) (blancas|negras), nivel 2; (dame|me pido|quiero) las blancas, nivel 4
    (quiero|puedo) jugar (contra|con) (el bot|la máquina|la computadora|la ia|el motor)
    una partida sin (reloj|tiempo); (podemos|puedo) jugar [una partida|contigo|ahora|un rato]?
    (qué tal|qué te parece|qué me dices de) una partida?
    (estoy aburrido|no puedo dormir|tengo un rato libre|tengo 10 minutos), (juguemos|jugamos?|echamos una?|una partida)
    (soy|que soy) (principiante|nuevo|muy malo), (juega suave conmigo|ponme una partida fácil|juguemos algo sencillo)
    (quiero|voy a|déjame) (probar|intentar|enfrentarme a|ganarle a|medirme con|probar suerte con) el nivel 7
    (quiero|necesito) (practicar|calentar|entrenar) [un poco] contigo [antes del torneo]
    tú y yo, (ahora|una partida)
    a ver si (te gano|puedo contigo|he mejorado|eres tan bueno), (juguemos|nivel 4|una partida); partida con el bot
    (saca|prepara|pon) (el tablero|las piezas) (y|que) jugamos; prepárate para perder, nivel 9; vamos, tú contra mí
    (sería tan amable de|le importaría|podría) (jugar|empezar|disputar) una partida conmigo; juguemos a 1500 de elo
    me (encantaría|gustaría mucho) jugar una partida de ajedrez contigo [a un nivel bajo|, si es posible con blancas]
    (tienes|tenés) (tiempo|un rato) para una partida?; (dame|juega con) (todo lo que tienes|tu mejor nivel), juguemos
    (una|partida) (no muy difícil|tranquila|suave|al máximo|a tope) [contigo]; déjame jugar contra urraca
    (empecemos|arranquemos|comencemos) [una partida|un juego]; nuevo juego; (un juego|un partido) de ajedrez contigo
    partida de 1 día por jugada contigo; color al azar, nivel 5; (estoy listo|lista) para (jugar|una partida)
    cómo (juego|puedo jugar|se juega|hago para jugar) (contigo|contra el bot)
    cómo (empiezo|se empieza|inicio) una partida`,
  challenge: `
    (reta|desafía|reto|desafío|invita) a @member [a una partida|a un 3+2|a jugar|a un duelo] [puntuable|amistosa]
    (quiero|me gustaría|quisiera|déjame) (retar|desafiar|invitar|enfrentarme) a @member [a un blitz|con negras|a 10+5]
    (quiero|me gustaría|puedo) (jugar|una partida|echar una) (con|contra) @member [5+3|con elo|sin reloj|, yo con blancas]
    (crea|arma|organiza|monta|empieza|ponme|hazme) una partida [puntuable|rápida] (con|contra) @member [a 10 minutos]
    (mándale|envía|lánzale|hazle) (un reto|un desafío|una invitación) a @member [de mi parte|de 3+2|, 1 día por jugada]
    (partida|blitz|amistosa|3+2|duelo|yo) (con|contra) @member [por puntos|5+0]; @member (3+2|blitz) [puntuable]
    @member (te reto|te desafío|juguemos|juega conmigo|vamos a jugar) [a una partida|a un 5+0]; reto para @member
    @member (jugamos|echamos una|una partida|te animas a un blitz|quieres jugar|sale una partida|juegas)?
    (pregúntale|dile) a @member (si quiere jugar|que juegue conmigo|que quiero una partida)
    ponme (con|contra) @member; (una partida entre @member y yo|@member y yo queremos jugar)
    emparéjame con @member para una amistosa
    alguien (para|quiere|se anima a|se apunta a|juega|se echa|se prende a) (una partida|un blitz|un 3+2|unas rápidas)?
    (quién|alguien) (quiere jugar|juega|se anima a jugar|se atreve|para jugar) [conmigo|un rato|ahora]?
    quién (se apunta a|se anima a|para|se echa|quiere) (una partida|un 5+0|un blitz)?; hay alguien para jugar?
    (busco|búscame|necesito|encuéntrame|consígueme) [un] (rival|oponente|contrincante) [para un 10+0|humano|de mi nivel]
    (publica|crea|abre|lanza|pon) un (reto|desafío) abierto [5+0|puntuable|para cualquiera]; reto abierto
    busco partida; quiero jugar (con|contra) (alguien|un humano|una persona|cualquiera|otro socio)
    reto a (quien sea|cualquiera); cómo (reto|desafío|puedo retar|se reta|invito) a (alguien|un amigo|otro jugador)
    cómo juego (con|contra) otra persona`,
  rematch: `
    revancha; revancha?; rematch; otra; otra?; otra (partida|más|vez); una más [porfa]; de nuevo; la revancha
    repetimos?; (quiero|dame|exijo|pido|me debes|necesito|me das|vamos con) [la|una|mi] revancha [ya|ahora mismo]
    (jugamos|juguemos|echamos|hacemos|vamos con|va|dale|venga|sale|quiero) otra [partida|más|igual]
    (juguemos|jugamos|vamos|quiero jugar) (de nuevo|otra vez); al mejor de (3|cinco)?; (quiero|vamos por) el desquite
    (otra|revancha|una más) (con los colores cambiados|cambiando colores|al mismo nivel|con el mismo tiempo|al revés)
    (pídele|ofrécele|mándale) la revancha [a @member]
    (esto no se queda así|gg|qué rabia|buena partida), (revancha|otra)
    (podemos|te animas a|quieres) (jugar otra|repetir|la revancha)?; dame otra oportunidad; cómo pido la revancha
    otra, que esta vez te gano; la última y me voy, otra`,
  move: `
    [yo] (juego|muevo|hago|tiro|pongo) (e4|Cf3); (voy|vamos|abro|empiezo|respondo|sigo|contesto|salgo) con (e4|Cf3)
    (voy a|quiero|me gustaría|vamos a) (jugar|mover|hacer|probar) (d4|Ab5)
    mi (jugada|movimiento|respuesta) es (e4|Cf3); (juega|mueve|haz|pon|jugá) (e4|Cf3) [por mí]
    (e4|Cf3) (porfa|entonces|y listo|jaque|mate|ahora|y ya)
    (vale|ok|bueno|pues|venga|dale|va|ahora|entonces|y ahora|toma|ahí va|a ver) (e4|Cf3)
    (e4|Cf3), (te toca|tu turno|vas)
    (muevo|mueve|llevo|saco|pongo|desarrollo|retiro|bajo|subo|paso|meto) (el|mi|la) (caballo|alfil|torre|dama) (a|en|hacia) f3
    [el] (caballo|alfil|rey|peón|dama) [a|va a] (f3|e4); (avanzo|adelanto|empujo|avanza) [el|mi] peón (a|hasta) e4
    [muevo|mueve] [el peón|el alfil] de e2 a e4
    (quiero|voy a) (mover|llevar|sacar|poner) (el|mi) (caballo|rey) (a|en) c3
    (capturo|tomo|me como|te como|como|come|captura|mato) (el|tu|ese) (peón|caballo|alfil) [de d5|en e5] [con el caballo|con mi dama]
    (capturo|tomo|como|recapturo|cambio) en d5 [con el peón|con la torre]
    (alfil|caballo|peón) (por|x|come|toma) (caballo|e5)
    (me como|capturo|tomo|voy a comer|quiero capturar) (la|tu) (dama|torre); recapturo con (el peón|la dama)
    [me] enroco [corto|largo|en corto|ya]; [hago|haz|juego] [el] enroque (corto|largo)
    (quiero|voy a) (enrocar|enrocarme); enroco por el (flanco de dama|lado del rey); enroque
    (corono|promociono) en e8 [a] dama; e8 y pido dama
    (muevo|avanzo|adelanto|juego) el peón (de rey|de dama|de e|del rey) [dos casillas|un paso|dos pasos|a e4]
    peón de (rey|dama) dos (casillas|pasos) [adelante]; creo que (juego|voy con|voy a jugar) (e4|Cf3)
    (jaque|mate) con Dh5; (me decido por|elijo|me quedo con|opto por|me la juego con) (e4|Cf3)
    (defiendo|tapo|ataco|me cubro) con Ae7
    cómo (muevo|se mueve aquí|hago una jugada|escribo las jugadas|se escriben los movimientos|muevo las piezas)
    dónde (escribo|pongo) mi jugada; qué escribo para mover`,
  "take-back": `
    (deshacer|deshaz|takeback|undo|take back|retrocede|deshazla) [porfa|eso]; ctrl z
    (vuelve|volver|volvamos|marcha|para) atrás
    (deshaz|deshacer|retrocede|anula|cancela|borra|devuélveme|regresa|revierte) (mi|la|esa|mi última|la última) (jugada|movida)
    (quiero|necesito|déjame|me gustaría|permíteme) (deshacer|cambiar|repetir|corregir|retirar|rectificar) (mi jugada|eso|el último movimiento)
    (puedo|me dejas|podemos|me permites|me deja) (deshacer|volver atrás|retroceder|rectificar|repetir la jugada|echarla para atrás)?
    (uy|ups|perdón|ay no|espera|no), (deshaz|me equivoqué|vuelve atrás|jugada equivocada|misclick|atrás|deshaz eso)
    (me equivoqué|me he equivocado|me confundí) [de casilla|de pieza|al mover|de jugada] [, deshaz|, vuelve atrás|, devuélvela]
    (se me fue|se me resbaló|se me escapó|se me ha ido) (el dedo|la pieza|el ratón) [, deshaz|, atrás]
    (misclick|dedazo)
    (fue|ha sido|moví) (sin querer|un error|un misclick|un accidente), (deshazla|retrocede|déjame volver atrás)
    no (quería|quise) (mover|jugar|hacer) (eso|ahí|esa) [, deshaz]; (quería|quise) (jugar|poner) Cf3, deshaz
    (colgué|me dejé|regalé|he colgado) (la dama|la torre|una pieza), (deshaz|takeback|puedo volver atrás?|regresa la jugada)
    (pido|pide|solicito|pídele|quiero) (deshacer|un takeback|retroceder|rectificar) [la jugada|a mi rival]
    deshaz (e4|Cf3); (vuelve|volver|echa|tira|ve) (una jugada|un movimiento|dos jugadas|eso) [para|hacia] atrás
    una jugada atrás; cómo (deshago|se deshace|puedo deshacer|retrocedo) una jugada
    se puede (deshacer|volver atrás) [en una puntuable]?`,
  draw: `
    tablas; tablas?; empate?; tablas porfa
    [te|le] (ofrezco|propongo|pido) [unas|un] (tablas|empate) [a @member|a mi rival]
    (quiero|me gustaría|quisiera|voy a) (ofrecer|proponer|pedir|ofrecerle) (tablas|un empate); oferta de tablas
    (ofrece|ofrécele|proponle|pídele|mándale|ofrecer) (tablas|un empate) [a mi rival|a @member|de mi parte]
    (hacemos|firmamos|quieres|aceptas|te parecen|qué tal unas|te van unas|acordamos) [las] tablas?; quiero tablas
    (lo dejamos|la dejamos|dejémoslo|quedamos|podemos dejarlo) en (tablas|empate); (hagamos|firmemos) [las] tablas
    (repartimos|repartamos|compartimos) el punto; medio punto (para cada uno|cada uno)?; (empatamos?|empatemos)
    (esto está igualado|nadie gana esto|no hay nada que hacer aquí|esto no avanza|está muy parejo), (tablas?|ofrezco tablas)
    me conformo con (tablas|el empate); (dile|pregúntale) a mi rival (si quiere|que ofrezco) tablas; firmamos la paz?
    (qué te parece|qué tal) si (hacemos tablas|lo dejamos en tablas|empatamos); te parece un empate?
    cómo (ofrezco|se ofrecen|pido|puedo ofrecer|se piden|propongo) tablas; puedo (ofrecer|pedir) tablas?`,
  resign: `
    me rindo; abandono; (rendirme|abandonar|resign|ff|rendición); (me rindo|abandono) (ya|aquí|en esta|la partida)
    (gg|vale|bueno|ya está|bien jugado|ya fue|basta|ni modo|buena partida), (me rindo|abandono|tú ganas)
    me retiro [de la partida]
    (quiero|voy a|me quiero|me voy a|prefiero|tengo que|deseo|toca) (rendirme|abandonar|rendir) [esta partida|ya]
    tiro la toalla; bandera blanca; (inclino|tumbo|acuesto|tiro) (el|mi) rey; me doy por (vencido|vencida)
    me entrego; (tú ganas|ganaste|me ganaste|has ganado|es tuya) [, me rindo|, gg|, lo dejo]
    (reconozco|acepto|admito) [la|mi] derrota
    (esto está perdido|estoy perdido|no hay nada que hacer|no puedo más|estoy frito|no tiene sentido seguir), (me rindo|abandono|lo dejo)
    (termina|acaba|cancela|aborta|abandona|cierra|finaliza) (la|esta|mi) partida; (dala|doy la partida) por perdida
    (quiero|voy a) (dejar|terminar|salir de) (esta|la) partida; hasta aquí llegué, gg
    ya no quiero seguir con esta partida; las (blancas|negras) (abandonan|se rinden); renuncio [a la partida]
    te doy la partida; ríndeme; cómo (me rindo|abandono|se abandona|puedo rendirme|hago para rendirme) [una partida]
    puedo rendirme?; qué pasa si (me rindo|abandono la partida)`,
  accept: `
    acepto; aceptar; aceptado; sí; sí (porfa|claro|dale|acepto|vamos); (vale|dale|ok|va|sale|venga|órale|listo|bueno)
    (acepto|acepta|quiero aceptar) (el reto|el desafío|las tablas|el empate|la oferta|la partida|la revancha) [de @member]
    (lo|la|las) acepto; (reto|desafío) aceptado; tablas aceptadas; (acéptalo|acéptalas); de acuerdo; trato hecho
    hecho; claro [que sí]; por supuesto; desde luego; de una; obvio; cómo no; por qué no; con [mucho] gusto
    encantado; adelante; (me parece|está|por mí) (bien|perfecto); me (sirve|vale|late|apunto|prendo); cuenta conmigo
    jalo; venga va; sale y vale
    (sí|vale|dale|ok|venga|claro|va), (juguemos|vamos|acepto|a jugar|vamos allá|empecemos|le entro|cuando quieras|que empiece)
    (sí|vale|dale|ok|venga|bueno|de acuerdo|está bien) (tablas|empate|que sean tablas|firmo las tablas|medio punto)
    sí a las tablas
    (sí|vale|dale|claro|ok), (deshazla|que deshaga|que la deshaga|puede deshacer|retrocede|que vuelva atrás|que rectifique)
    [sí|claro|dale] (sin problema|no hay problema|no pasa nada) [, deshazla|, a todos nos pasa]
    (lo permito|concedido)
    (déjale|le dejo|te dejo|acepto|permito) (deshacer|volver atrás|rectificar|el takeback) [la jugada]
    que la deshaga; dile (que sí|a @member que sí|que acepto); vamos; vamos a darle
    (confirmo|es correcto) el resultado; estoy de acuerdo
    (sí|vale|ok|acepto), (es lo justo|está igualado|buena partida|tengo tiempo|estoy listo|te la perdono|por esta vez)
    cómo (acepto|se acepta|puedo aceptar) (un reto|las tablas|un desafío)`,
  decline: `
    no; no gracias; (rechazo|rechazar|rechazado|declino|denegado|negativo|paso); yo paso
    (ahora|hoy|esta vez|mejor|todavía) no
    (rechazo|rechaza|declino|quiero rechazar) (el reto|el desafío|las tablas|el empate|la oferta|el takeback) [de @member]
    (lo|las) rechazo; (recházalo|recházalas); ni (hablar|loco|de broma|de coña|en pedo|de chiste); de ninguna manera
    qué va; no (acepto|quiero) [las tablas|tablas|el reto|empate|deshacer|jugar ahora]; nada de (tablas|deshacer)
    no hay tablas; no me (interesa|apetece); no tengo (tiempo|ganas) [ahora]
    ahora no puedo [, lo siento|, estoy ocupado]; para nada
    [no,] (seguimos|sigamos|sigo|continuemos|a seguir) [jugando|la partida|un poco más]; paso de (tablas|jugar)
    (prefiero|quiero|voy a) (seguir|continuar|jugarla) [jugando|peleando|hasta el final]; prefiero que no
    (no|no gracias|nah), (voy ganando|estoy mejor|quiero ganar|me gusta mi posición|aún hay juego|tengo ventaja|voy por la victoria)
    (no|lo siento|perdona|ahora no|paso), (estoy ocupado|tengo que irme|voy a cenar|estoy en el trabajo|no puedo|me voy a dormir)
    [no,] pieza tocada [, pieza movida|pieza jugada]
    no, (lo jugado jugado está|la jugada se queda|mala suerte|haberlo pensado antes)
    [mejor|quizás] (otro día|en otro momento|para la próxima); gracias pero (no|paso); dile (que no|a @member que no)
    (cancela|retira|anula|quita|retiro) (mi|el) (reto|desafío); ese resultado (está mal|no es correcto)
    no a las tablas; lo siento pero no; me temo que no; no (lo permito|se vale|te dejo deshacer)
    cómo (rechazo|cancelo|se rechaza) un reto`,
} as const;
