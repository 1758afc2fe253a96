/** What asks for nothing, above all with the words of a request in it. */
export const chatter: string = `
  ok; sí; no; vale; bueno; ya; genial; guay; wow; uy; mmm; jaja; xd; uf; eh; qué; ay no; ya veo; entiendo; entendido
  olvídalo; nada; da igual; espera; un (momento|segundo|minuto); ahora (vuelvo|vengo); ya volví; interesante; perdón
  no gracias; tiene sentido; es verdad; yo también; puede ser; ya lo sé; no pasa nada; prueba; madre mía
  no puede ser; no manches; qué (fuerte|risa|nervios|pena); @unknown; @unknown @unknown; @unknown @unknown @unknown
  (el|la|mi) @unknown (es|está) @unknown; me @unknown [el @unknown]; qué @unknown
  (déjame|dejame|tengo que|voy a|necesito) (pensar|pensarlo|calcular|mirarlo|ver) [un poco|un momento]
  [sigo|estoy] pensando; a ver [a ver]
  (ok|vale|sí|no|bueno), (déjame ver|un momento|espera un segundo|ya lo vi|lo estoy pensando|ya voy|ahora lo miro|ya volví|muy gracioso)
  dame (un segundo|un minuto|un momento|cinco minutos|un respiro) [para pensar]; no sé [todavía|qué decirte]; ni idea
  no hay prisa; qué (hora es|tiempo hace|hay de cenar|día es hoy); cuál es la capital de @unknown
  va a llover [mañana]?; quién es (@unknown|ese)
  quién (ganó|va ganando|juega) (el partido|el mundial|las elecciones|el clásico|la champions) [de ayer|de fútbol]
  (el madrid|boca|la selección|mi equipo de fútbol) (ganó|perdió|empató|juega) [1-0|anoche|otra vez|hoy]
  el partido (quedó|terminó) 1-0; (pídeme|tráeme|dame|quiero|hazme) (una pizza|un café|una cerveza|un abrazo)
  pon (música|una canción|una alarma|la mesa); (escribe|cántame) (un poema|algo)
  (juguemos|vamos a jugar|quiero jugar|voy a jugar|jugamos) (al|a las|a) (fútbol|cartas|minecraft|@unknown|damas|otra cosa)
  (juego|toco) (al tenis|la guitarra|al pádel) [los martes]; los niños (están jugando|juegan) (afuera|en el jardín)
  (juego|yo juego) (fatal|mucho|por diversión|en lichess|demasiado blitz)
  (me apunto|apúntame|me anoto|cuenta conmigo|me sumo) (a|para) (la cena|las cervezas|una siesta|la pizza|el asado|@unknown|las vacaciones)
  me (apunté|inscribí|anoté|he apuntado|borré) (al gimnasio|a un curso|a clases de inglés|en una maratón|a @unknown)
  únete (al canal de voz|a la llamada)
  (perdí|he perdido|se me perdió|no encuentro) (las llaves|el móvil|la conexión|el bus|la cartera|el tiempo|la paciencia|5 kilos|la cuenta|el @unknown)
  (gané|he ganado|me gané) (la lotería|una apuesta|un sorteo|peso|un @unknown)
  (dejé|abandoné|renuncié a|dejo) (el trabajo|la dieta|el gimnasio|la carrera)
  me rindo con (la dieta|las matemáticas|este clima|el wifi|mi jefe|la @unknown); mi jefe (renunció|se retiró)
  tengo que (retirar|sacar) (dinero|la basura|al perro); (la mesa|el tablero) (cojea|está sucio|es de madera)
  (me compré|me regalaron) un (tablero|reloj|libro) [nuevo|de aperturas]
  acepto (las cookies|tus disculpas|que soy malo|sugerencias)
  (el trabajo|aparcar|madrugar|la vida|criar hijos) es (un reto|un desafío|un problema|un rompecabezas)
  tengo un problema con (el wifi|mi móvil|@unknown)
  (la tabla|las tablas) (de planchar|de multiplicar|de surf|de quesos|de excel)
  la pista (de tenis|de baile|está mojada); la apertura (de la tienda|del bar)
  (pago|invito|va) (la|otra|una) ronda de (cervezas|cañas)
  necesito (un descanso|vacaciones|dormir|un café) [del trabajo|de la vida|de tanto estudiar]
  (@member|él|mi amigo|mi rival) (se rindió|abandonó|se retiró|se apuntó|se inscribió|aceptó|rechazó|se fue) (ayer|otra vez|jaja|la semana pasada)
  (@member|mi hermano) (se rindió|se retiró del torneo|se apuntó al torneo|se inscribió|aceptó el reto|me retó|ya llegó|se borró)
  (@member|él|mi amigo) (debería|quiere|va a|tiene que|piensa) (rendirse|retirarse|apuntarse|jugar|aceptar|pedir bye|abandonar|jugar contigo)
  (@member|él|mi amigo) [me] (ofreció|pidió|pide|quiere|rechazó|necesita|tiene|ha pedido) (tablas|un bye|deshacer|la revancha|una pista|bye en la ronda 3) [otra vez]
  (@member|él|magnus|mi profe) [siempre|nunca] (jugó|juega|abre con|jugaría|recomienda|no vio) (e4|Cf3|la siciliana) [aquí|ahí]
  (@member|mi amigo|magnus) (le ganó a|perdió con|empató con|retó a|juega contra|está jugando con) (@member|hikaru|mi hermano) [ayer|en la ronda 2]
  (@member|mi amigo) (ganó|perdió|empató) (su partida|otra vez|por tiempo|en la mesa 1)
  @member y @member (empataron|hicieron tablas|siguen jugando)
  @member (es muy bueno|es un crack|llega tarde|juega muy rápido|está aquí|mira esto|te toca|@unknown)
  (felicidades|enhorabuena|bienvenido|feliz cumple) @member; @member
  (dile a|que) @member (que se rinda|se apure|que abandone)
  (creo|escuché|me dijeron|dicen) que @member (ganó|perdió|se retira|va a ganar)
  (casi|por poco) (me rindo|abandono|gano|pierdo|juego Cf3|acepto|me apunto|ofrezco tablas|me retiro|le gano)
  (estuve|estaba|estoy) a punto de (rendirme|abandonar|jugar e4|ganar|retirarme|aceptar)
  (iba a|pensaba|solía) (rendirme|jugar e4|apuntarme|ofrecer tablas|jugar mucho)
  (debí|debería haber|tenía que haber|tendría que haber|podría haber|ojalá hubiera|hubiera) (jugado Cf3|jugar e4|enrocado|aceptado las tablas|abandonado|ganado|pedido bye)
  (yo nunca|nunca|jamás|siempre|yo no) (me rindo|abandono|pierdo|acepto tablas|ofrezco tablas|pido pistas|deshago jugadas)
  (quizás|a lo mejor|tal vez|igual|capaz|puede que) (me apunte|me apunto|juegue|me retire|pida bye|me inscriba|me rinda) [luego|mañana|el mes que viene]
  (luego|mañana|más tarde|otro día|después|algún día) (jugamos|te reto|juego contigo|echamos una|me apunto|la revancha|reto a @member)
  (jugamos|te juego|juguemos|revancha) (mañana|luego|otro día|la semana que viene)
  (deberíamos|tenemos que|a ver cuándo) (jugar|quedar) (algún día|más seguido)
  (ayer|anoche|el año pasado|la semana pasada|el otro día|de niño|una vez) (gané|perdí|empaté|jugué|me rendí|hice tablas) [un torneo|tres partidas|contigo|en lichess|contra @member]
  (gané|perdí|empaté|jugué) (un torneo|tres partidas|una partida|mucho) (ayer|en lichess|el año pasado|de pequeño|online)
  si (pierdo|cuelgo otra pieza|sigo así) [otra vez|esta] (me retiro|me rindo|lloro|dejo el ajedrez)
  si (juego e4|como en d5|enroco) (me matas|estoy muerto|pierdo la dama)
  (espero|ojalá) (ganar|gane|no perder|me toquen blancas|sean tablas)
  (siempre|normalmente|suelo|me gusta) (juego|abro con|jugar|abrir con) (e4|Cf3|la siciliana|blitz|con negras)
  (Cf3|e4|eso|esa jugada) (fue|era|ha sido|es) (un error|horrible|brillante|forzada|lo mejor|mi favorita|aburrido|teoría|@unknown)
  (no vi|se me pasó|me esperaba|sabía que venía) (Dh5|e5|eso|el mate)
  (wow|uf|ay|vaya|qué buena|bonito|menudo|ostras) (Cxd5|e5); (e4|Cf3), en serio; así que (juegas|jugaste) (e4|Cf3)
  me arrepiento de (e5|Ac4); sabía que ibas a jugar Cf6
  (mi|tu|ese|esa|el) (caballo|dama|peón|alfil) (de|en) (f3|d4) (es un monstruo|está atrapado|molesta|me molesta|está colgando|no hace nada|se ve rico|es @unknown)
  (colgué|perdí|regalé|me comiste|adiós a|pobre) (mi|la) (dama|torre) [otra vez]
  (odio|me encanta|me gusta) (tu|mi|ese) (alfil|caballo|peón) [de c4]; odio el peón de dama
  no (te rindas|abandones|juegues e4|muevas|enroques|aceptes|rechaces|ofrezcas tablas|deshagas|empieces|deshagas nada|canceles mi bye|comas) [todavía|aún]
  no me (apuntes|inscribas|borres|saques|retires|anotes|des pistas|ayudes|digas nada|pongas bye|quites el bye) [todavía|del torneo|al torneo]
  no (me rindo|abandono|me retiro|me apunto|me voy|ofrezco tablas|juego Cf3) [todavía|ni loco|esta vez|tan fácil]
  (ni loco|ni de broma|ni en sueños) (me rindo|abandono|me retiro)
  no (pienso|voy a|me voy a|quiero|me pienso) (rendirme|rendir|abandonar|retirarme|retirar|apuntarme|deshacer|jugar e4|ofrecer tablas|enrocar|inscribirme)
  [todavía|aún] no (gané|he ganado|perdí|he perdido|hemos terminado|terminamos|empatamos|he jugado|me he rendido|dije eso)
  seguimos jugando, aún no hay resultado
  no (necesito|quiero|pedí) (pistas|una pista|bye|ayuda|revancha|puzzles|saber quién va ganando)
  sin (pistas|spoilers|ayuda) [porfa]; hoy no (juego|tengo ganas de jugar), solo miro
  (las tablas|los byes|los puzzles|las pistas|los torneos|las aperturas) son (aburridas|para cobardes|divertidos|lo peor|@unknown)
  (rendirse|abandonar|deshacer|pedir pistas|retirarse|ofrecer tablas) (es de cobardes|es trampa|no es una opción|es para débiles|es @unknown)
  (me encanta|me gusta|odio|amo|detesto) (el ajedrez|jugar|el blitz|este club|perder|esta posición|esta apertura|jugar contigo|jugar con negras)
  me (encantan|gustan) los (problemas|torneos|finales); el ajedrez es (difícil|vida|un juego cruel|hermoso)
  (el torneo|la ronda 3|ese problema|esa partida|la arena|el final|mi partida con @member) (estuvo|fue|ha sido) (genial|durísima|brutal|una locura|larga|@unknown)
  (qué|vaya|menudo|menuda) (torneo|posición|problema|ronda|victoria|paliza|apertura) [más difícil|tan rara|de @member]
  posición (complicada|difícil|rara)
  mi (elo|rating|posición) (da pena|es un desastre|está por los suelos|no para de bajar|da risa)
  el elo es solo un número; (soy malísimo|voy mejorando) (en|con) (los finales|los puzzles|el blitz)
  el nivel 8 (me destrozó|me ganó|es imposible|es muy fácil|juega muy bien) [ayer|esta mañana]
  (le gané a|perdí con|jugué contra) el nivel 3 [ayer]; quiero jugar (mejor|más seguido|como magnus)
  estoy (cansado|nervioso|comiendo|en el trabajo|en el bus|en la cocina|de camino|muerto de sueño|en el @unknown|en problemas)
  tengo (hambre|sueño|frío|que irme a trabajar)
  (estoy aquí|vine|solo vengo) (para mirar|a ver|a saludar|para aprender|todas las semanas)
  (llegué|ya llegué) (a casa|tarde al trabajo); aquí (llueve|hace calor|es de noche)
  el check in del (hotel|vuelo) (tardó mucho|es a las tres); (es|era) broma
  (perdón|uy), (canal equivocado|no era para ti|me equivoqué de chat); hablaba con @member
  (alguien|quién) (vio|ha visto|está viendo|quiere|tiene) (el partido|la serie|pizza|mi cargador|el candidatos|@unknown)
  hay alguien [por] (aquí|ahí)
  (puedes|hay que|solo tienes que) (pedirle|decirle) al bot que (juegue|te apunte|te dé una pista)
  el bot (mola|juega bien|está caído); ya me (apunté|inscribí|anoté|retiré|he apuntado) [ayer|al torneo]
  ya (hice el check in|pedí el bye|lo reporté|acepté|ofrecí tablas)
  (tengo|me tocó|tuve) (bye|descanso) en la ronda 3
  esto (huele a|va para|va a ser|parece|pinta a|acabará en|son) (tablas|derrota|desastre)
  (unas tablas|un bye|una victoria) (serían un milagro|estaría bien|sería un regalo); cuántas tablas hoy
  (voy a|creo que voy a) (perder|ganar) (esta|seguro|otra vez); la próxima ronda (va a ser|será) (dura|larga)
  un bye (arruina|fastidia) (el desempate|la noche)
  (mi|el) (gato|perro|wifi|móvil|hijo) (tiró las piezas|se murió|va lento|se subió al tablero|@unknown|quiere jugar)
  mi rival (fue al baño|salió a fumar|es simpático|fue por un café|tiene diez años)
  (estoy pensando en|no sé si|dudo si|me estoy planteando|me dan ganas de) (apuntarme|rendirme|retirarme|aceptar|pedir bye|ofrecer tablas|abandonar)
  por qué (me iba a|iba a|habría de) (rendir|abandonar|retirar); otra vez (no|lo mismo|lloviendo|colgué la dama|él)
  otro (error|día más|café y despierto); (claro|típico), ahora (quiere tablas|pide deshacer)
  (fue un misclick|me equivoqué|la regué), pero (da igual|no importa|sigamos|déjalo así)
  no fue un misclick, fue a propósito; en la vida no hay (deshacer|vuelta atrás)
  (empieza|cancela|acepta|revisa|mueve|deja|saca|reporta|abre) (el|la|mi|tu) (@unknown|coche|reunión|suscripción|correo|sofá|película)
  vuelve a (la cama|dormir); (dónde|cuándo|por qué|cómo) (está|es) (@unknown|el @unknown|mi @unknown)
  (recuérdame|traduce|busca|se me olvidó) @unknown; (anda|venga), (atrévete|cómetelo si te atreves)
  (feliz año|feliz navidad|buen finde|buen provecho) [a todos]; qué (calor|frío|semana|día) [hace|tan largo]
  me duele la (cabeza|espalda); mi abuelo me enseñó a jugar
  (estoy|aquí estoy|sigo|ando) (aquí|por aquí) (en el sofá|tirado|aburrido|viendo la tele|esperando el bus|con mi perro)
  estoy en (el sofá|la cola del banco|la calle)
  (juego|llevo jugando|jugaba) (desde los 8 años|desde niño|hace años|poco|los domingos|en otro club)
  (aprendí a|me enseñaron a) jugar (de pequeño|con mi padre)
  (ganó|perdió|empató) (el madrid|boca|españa|el barça|el @unknown) [anoche|1-0]
  (perdí|he perdido) (el autobús|el tren|el vuelo|el hilo|la señal|mis apuntes|el sueño|las ganas|la mañana)
  (qué rabia|qué pena|qué dolor|qué locura|tremendo|increíble) (lo de|ese|esa) (Dxb7|e5|jugada)
  (me dolió|me mató|me sorprendió|no esperaba) (Cxe5|e5|esa)
  si (muevo|pongo|llevo|saco) (la dama|el caballo) a h5 (me la comes|lo pierdo|estoy frito)
  (iba a|quería|pensé en) jugar (Cf3|e4) pero (no|me dio miedo|ya es tarde)
  (claro|ya|sí|vale), ahora que (va perdiendo|está peor|le conviene)
  otra vez (se equivocó|pide lo mismo|con eso|pidiendo tablas|él); siempre (hace lo mismo|se equivoca|pide tablas)
  hoy no (tengo ganas de|quiero|voy a|me apetece|puedo) (jugar|ajedrez|partidas|hacer nada) [, solo saludo]
  no (tengo|estoy con) (ganas|cabeza|ánimo) (de nada|para jugar|para ajedrez); vale (la pena|mucho|oro|madre) [?]
  (qué|cuánto) vale (un café|el pan|eso); (va|sale) (lento|caro|el sol|mal)
  dale (tiempo|saludos|recuerdos) [a @member]; (claro|listo) (que no|el café)
  (vuelvo|regreso|vengo) en (5|diez) [minutos]
  (me como|como|tomo|me tomo) (un bocadillo|algo|un café|una pizza) y (vuelvo|seguimos|juego)
  voy (al baño|por agua|a comer)
  (me retiro|me bajo|me salgo|me voy) (a mis aposentos|del bus|del grupo|del trabajo|de vacaciones|a descansar|por hoy)
  me (borro|borré) (de instagram|del gimnasio); (apunta|anota) (esto|mi número|la dirección|la receta)
  (te|me) (reto|desafío) a (comer picante|no reírte|madrugar|@unknown); (mi madre|mi jefe) me (retó|regañó)
  (el|ese) (torneo|problema|puzzle) (de ayer|del viernes|de hoy) (me encantó|estaba difícil|me costó|estuvo bueno|me rompió la cabeza)
  tengo ganas de que llegue el (viernes|torneo)
  (a @member|a mi rival|a mi hijo) le (tocó bye|dieron descanso|gusta el blitz|encanta jugar|ofrecieron tablas)
  @member (se apunta|se anota|se retira|descansa|juega) [al torneo|en la ronda 3|hoy]
  (cuando|en cuanto) (termine|acabe|llegue a casa|pueda|cobre) (jugamos|me apunto|te reto|acepto|me inscribo)
  si (tuviera tiempo|pudiera|fuera tú) (aceptaría|jugaría|me apuntaría|me rendiría)
  (si|como) (gano|gane|empato) (invito a cañas|lo celebro|no me lo creo)
  (con|por) (suerte|poco|un milagro) (gano|empato|hago tablas); (hay que|toca) (ganar|remontar) (hoy|la próxima)
  (qué|vaya|menudo) (rival|emparejamiento|bye|elo|nivel) (me tocó|más duro|tiene)
  mi rival (juega muy bien|es durísimo|piensa mucho|tarda un montón|ya llegó|está pensando)
  (mmm|uf|a ver), (no sé|qué difícil|lo tengo que pensar|deja miro|deja lo pienso|tentador)
  (lo|me lo) (pienso|estoy pensando|voy a pensar) [y te digo]; (ahora|luego) te (digo|contesto|aviso)
  (uff|uf|ay|madre mía|no puede ser|qué bestia|ouch|auch) (Dxh7|e5)
  (antes|de niño|en el club) (jugaba|abría con) (c4|Cf3); (veo|ya veo|vi|huelo|me temo|se viene) (Cg5|e5)
  (vas a|seguro que vas a|ahora vas a|va a) jugar (d5|Cf6) [seguro]; (tengo|tienes|hay) (un peón|un caballo) en e5
  (apúntate|anótate|inscríbete|anímate|únete) [al torneo] @member
  jugar (contigo|al ajedrez|blitz|con negras) es (imposible|divertido|un rollo|@unknown)
  (necesito|me merezco|me tomo|voy a tomarme) un (descanso|respiro)
  (estoy|voy|ya voy) (llegando|en camino|saliendo|de camino); llego (en 10 minutos|tarde|enseguida|en un rato)
  aquí (nadie habla|no hay nadie|no pasa nada|todos duermen)
  (cuenta conmigo|me apunto|me ofrezco) para (la mudanza|ayudar|llevar sillas|lo que sea)
  una partida me (duró|llevó|tomó) (4 horas|toda la tarde)
  (creo que|seguro|me parece que|hoy) voy a (perder|ganar|empatar); (quiero|necesito|tengo que) ganar [hoy|esta]
  (gané|me tocó|me saqué) (un sorteo|una rifa|un premio|un viaje|una beca) [en el trabajo]
  (bueno bueno|vaya vaya|ya ya) [bueno]; (sí claro|ya claro|sí sí), (y qué más|y yo soy magnus|lo que tú digas)
  no (vi|sé|entiendo) (qué pasó|nada|qué pasa)
  ya (estoy|quedé) (inscrito|apuntada|anotado), (gracias|qué bien|nos vemos); vale la pena [intentarlo]?
  (qué|muy) (mal|bien) (jugué|he jugado|estoy jugando) [esa|hoy]
  (jugaste|moviste|hiciste) (Cf6|e5) (muy rápido|sin pensar|al toque)
  (reto|desafío|problema) (superado|cumplido|resuelto)
  qué (pereza|flojera|ganas|ilusión|horror) (el lunes|madrugar|de que sea viernes|lo de mañana)
  (vamos|estamos|seguimos) (empatados|iguales|parejos) (de material|de tiempo|por ahora)
  (quiero|me encantaría|quisiera|me gustaría) (jugar|apuntarme|ir|participar) pero (no puedo|trabajo|tengo lío|estoy fuera)
  estoy presente en (espíritu|alma); (jaja|uy) se le (fue|escapó) (el dedo|la pieza)
  (mañana|el viernes|otro día|la próxima) (la revancha|otra|te gano|seguimos|juego e4)
  (tablas|rendirme|deshacer|retirarme|abandonar) (ni loco|jamás|nunca|ni de broma)
  (perdí|he perdido|me perdí) (el autobús|el metro|la cena|el partido|la clase|el principio|el paraguas|dinero)
  (voy a|vamos a|va a) (perder|ganar) [seguro|hoy|fijo]
  (no|nunca) (me|te) (borres|apuntes|saques|quites|emparejes mal) [eh|aún]
  (todavía|aún) (estamos jugando|sigo jugando|no acaba mi partida|no sé el resultado|no sé si podré ir)
  (yo|mejor) (lo saco|puedo|lo pienso|lo encuentro) (solo|sola), (sin pistas|no me ayudes|no me digas nada)
  no me (digas|chives|soples) (la jugada|quién gana|la solución)
  no hace falta que (me ayudes|me apuntes|digas nada|deshagas|me des pistas)
  no estoy (ofreciendo tablas|pidiendo nada|abandonando|diciendo que me rinda|retando a nadie)
  (ahora|luego|ya) (veo|miro|lo veo|lo reviso)
  (me|te) (comiste|has comido|llevaste|clavaste|atrapaste) (la torre|el alfil|mi dama)
  (e4|Cf3) es lo que (juega todo el mundo|juego siempre|dice el libro)
  (mi mujer|mi hijo|mi amigo|él) (pide|necesita|quiere|va a pedir) (bye|descanso) en la ronda 2
  (quiero|vamos a|voy a) jugar (al lol|a la play|a las damas|a la consola|al wow); déjame ver; déjame pensar
  estoy (cenando|comiendo|desayunando|trabajando|estudiando|viajando|conduciendo); no me (pongas|des) (bye|descanso)
  no quiero (bye|descanso); (debí|tenía que) (enrocar|enrocarme) antes`;
