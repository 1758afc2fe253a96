export const refusals = {
  "bad-label":
    "«{typed}» no sirve como etiqueta. Usa hasta {longest} caracteres, como junior o femenino, sin dos puntos, punto y coma ni &, y nada que parezca un tramo de Elo.",
  "unknown-label": "Aquí nadie tiene la etiqueta «{typed}». `/club label` muestra las etiquetas.",

  "bad-section":
    "No entiendo la sección «{typed}». Escribe un nombre de hasta {longest} caracteres y, tras dos puntos, para quién es, como en `Abierto; B: U1800; C: U1400; Promesas: junior`.",
  "section-count":
    "Un torneo tiene de 2 a {most} secciones. Escríbelas como `Abierto; U1800; U1400`, o escribe `cuadrangulares` o `ninguna`.",
  "sections-overlap":
    "**{first}** y **{second}** se solapan, y no sabría dónde poner a un jugador. No ha cambiado nada. Da a cada una su nombre y su tramo de Elo, como en `1800+; 1400-1799; U1400`.",
  "sections-gap": "Entre **{first}** y **{second}** no hay sección para un Elo de {from} a {to}. No ha cambiado nada.",
  "sections-fixed":
    "**{name}** ya ha empezado, así que sus secciones se quedan como están. Para cambiarlas, anula la ronda 1 en todas.",
  "no-sections": "**{name}** no tiene secciones. La dirección las crea con `/sections set`.",
  "unknown-section": "No existe la sección «{typed}», así que no ha cambiado nada. Las secciones son: {sections}.",
  "no-section-fits":
    "No hay sección para **{name}**{others, plural, =0 {} other { y # más}}, así que no ha cambiado nada. La dirección puede añadir una para todos, como Abierto, o indicar una sección en `/director add`.",
  "section-barred":
    "**{name}** no puede entrar en **{section}**, que es para otro Elo u otras etiquetas. La dirección puede hacer una excepción.",
  "section-settled": "**{name}** ya ha empezado en **{section}**, y solo se puede jugar en una sección.",
  "unknown-club":
    "En este torneo nadie figura con el club «{typed}». Los clubes salen de la columna Club o Colegio de una lista importada.",

  "unknown-game": "No encuentro esa partida. `/game list` muestra las tuyas.",
  "no-game": "Aún no tienes ninguna partida. Empieza una con `/play` o `/challenge`.",
  "not-your-game": "Esa partida no es tuya. Empieza una con `/play` o `/challenge`.",
  "game-not-begun": "Esa partida no ha empezado. Antes hay que aceptar el reto.",
  "game-over": "Esa partida ha terminado. Empieza otra con `/play` o `/challenge`.",
  "game-not-over": "Esa partida aún no ha terminado. Acábala primero.",
  "not-your-turn":
    "{engine, select, true {No te toca: todavía estoy pensando. Un momento.} other {No te toca. Te mencionaré cuando sea tu turno.}}",
  "stale-position":
    "La posición ha cambiado desde entonces, así que no he hecho nada. Usa el tablero actual, o `/game board`.",
  "unknown-level": "Mis niveles van del 1 al {highest}. Elige uno con `/play`.",
  "bad-move-time":
    "No puedo usar ese tiempo. Escribe un ritmo con los minutos y los segundos de incremento, de `1+0` a `180+180`, o un tiempo por jugada, de `1m` a `14d`.",
  "clock-stopped": "Los relojes están parados mientras el torneo está en pausa. Mueve cuando se reanude.",
  "out-of-time": "Esa jugada llegó cuando ya se había agotado tu tiempo.",
  "seek-taken": "Otra persona ya aceptó ese reto. Lanza el tuyo con `/challenge`.",
  "too-many-games":
    "Tienes {most} partidas y retos en curso, que es el límite. Termina antes alguno: `/game list` los muestra.",
  "too-many-challenges":
    "Tienes {most} retos pendientes, que es el límite. Retira uno con `/game decline`, o espera una respuesta.",
  "self-challenge": "No puedes ser tu propio rival. Elige a otro miembro, o juega contra mí con `/play`.",
  "no-rematch": "Las partidas de torneo no tienen revancha. Usa `/challenge` para jugar una aparte.",
  "opponent-erased": "Tu rival ya no está en los registros del club. Usa `/challenge` para una partida nueva.",
  "no-offer": "No hay nada que responder: no tienes retos ni ofertas pendientes.",
  "own-offer": "Esa oferta es tuya. Solo puede responder tu rival.",
  "already-asked": "Ya lo has pedido. Espera la respuesta o la siguiente jugada.",
  "just-taken-back": "He deshecho una jugada. Para deshacer otra, pulsa de nuevo.",
  "nothing-to-take-back": "Aún no has movido, así que no hay nada que deshacer.",
  "serious-game":
    "{help, select, hint {No hay pistas en las partidas de torneo o válidas para Elo.} opening {En las partidas de torneo o válidas para Elo digo la apertura cuando terminan.} takeback {En las partidas de torneo o válidas para Elo no se deshacen jugadas.} other {Una partida de torneo o válida para Elo solo se puede revisar cuando termina. Para revisar otra, añade la opción `game`.}}",
  "position-in-play":
    "{own, select, true {Eso se parece demasiado a la posición de tu partida de torneo o válida para Elo.} other {Esa posición está en el tablero de una partida de torneo o válida para Elo.}} Pregúntame otra vez cuando termine.",
  "no-claim":
    "{because, select, engine {Yo nunca dejo una partida. Si tardo en mover, usa `/game board` para que me dé prisa.} event {En un torneo, la dirección decide qué pasa con quien deja de mover.} clock {Esa partida ya tiene un reloj en marcha, y termina sola cuando se agote el tiempo.} other {Te toca mover a ti. `/game board` muestra la posición.}}",
  "lichess-game-on": "Esa partida sigue en juego. Podré revisarla cuando termine.",
  "no-move-to-explain": "Aún no hay ninguna jugada que explicar.",
  "nothing-to-review": "Esa partida no tiene jugadas que revisar. Para una sola posición, usa `/analyze`.",
  "review-too-long": "Reviso partidas de hasta {mostMoves} jugadas, y esa es más larga.",
  "no-such-pgn-game":
    "Ese archivo solo tiene {count, plural, one {# partida} other {# partidas}}. Indica un número más bajo.",
  "engine-busy":
    "{limit, select, everybody {Ahora mismo tengo muchas revisiones en marcha. Vuelve a intentarlo en un minuto.} other {Sigo con tu petición anterior. Pídemelo otra vez cuando acabe.}}",

  "not-a-manager": "Eso solo pueden hacerlo los miembros con Gestionar servidor. Pídeselo a alguno.",
  "input-refused": "No he podido resolverlo ({code}). Si se repite, avisa a quien administra el bot.",
  "unknown-player": "Ningún jugador se llama «{typed}». Empieza a escribir el nombre y elige una sugerencia.",
  "ambiguous-player": "Hay {count} jugadores que se llaman «{typed}». Elige una de las sugerencias.",
  "bad-name": "Un nombre debe tener de 1 a {longest} caracteres. Prueba con otro.",
  "bad-rating": "El Elo es un número entero de {lowest} a {highest}, como 1450.",
  "no-record":
    "{own, select, true {Aún no tienes Elo del club. Para conseguirlo, inscríbete en un torneo o reta a un miembro con `/challenge`.} other {Ese miembro aún no tiene Elo del club. `/leaderboard` muestra a quienes sí.}}",
  "already-rated": "Ya tienes Elo del club. Si está mal, pide a la dirección que use `/club rating`.",
  "record-taken": "Esa ficha ya no está libre. La dirección puede cambiar su vínculo con `/club link`.",
  "claim-settled": "La dirección ya respondió a esta solicitud. Puede cambiar el vínculo con `/club link`.",
  "same-player": "Son la misma ficha. Elige dos distintas.",
  "both-linked": "Cada ficha es de un miembro distinto. Quita antes un vínculo: `/club link` sin miembro.",
  "played-each-other": "Han jugado entre sí, así que no son la misma persona. Comprueba las fichas que elegiste.",
  "other-strength":
    "En el club, **{name}** tiene {rating} de Elo, muy lejos del que indicaste. Si te refieres a esa persona, elígela en las sugerencias. Si es otra, usa `namesake`.",
  "list-too-long": "Esa lista tiene más de {most} jugadores. Divídela, o quita a quienes no juegan.",
  "import-expired": "Esa lista ya se guardó, o su vista previa tiene más de un día. Importa el archivo otra vez.",
  "bad-lichess-name": "Un nombre de lichess tiene de 2 a 30 letras, cifras, guiones o guiones bajos, sin espacios.",
  "bad-lichess-game": "Eso no es una partida de lichess. Pega su enlace, o su ID de 8 caracteres.",
  "bad-lichess-clock":
    "{perMove, select, true {lichess ofrece 1, 2, 3, 5, 7, 10 o 14 días por jugada.} other {lichess ofrece minutos enteros hasta 180, con un incremento de hasta 60 segundos, sin demora ni segundo periodo.}}",
  "link-expired": "Ese código ya se usó o tiene más de un día. `/link` muestra tu situación.",
  "link-checked-just-now": "Acabo de mirarlo. Espera cinco segundos y pulsa otra vez **Comprobar**.",

  "no-event": "Este club aún no tiene torneos. La dirección crea uno con `/director create`.",
  "unknown-event": "No conozco aquí ningún torneo «{typed}». `/event list` los muestra todos.",
  "wrong-event-state":
    "**{name}** {state, select, open {no ha empezado. La dirección le da inicio con `/director pair`.} running {está en juego, y eso no se puede hacer ahora. `/event pairings` muestra cómo va.} finished {ha terminado. La dirección puede reabrir el torneo con `/director reopen`.} other {se canceló. La dirección puede reabrir el torneo con `/director reopen`.}} Para otro torneo, usa la opción `event`.",
  "event-busy":
    "El torneo no dejaba de cambiar mientras emparejaba, así que no se emparejó nada. Vuelve a intentarlo en un momento.",
  "clock-needs-lichess":
    "Discord no tiene reloj de ajedrez, así que aquí no se puede jugar a ese ritmo. Elige la modalidad `live` o `lichess`, o un tiempo por jugada, como `1 día`.",
  "live-needs-web":
    "Las partidas en vivo necesitan un tablero en el navegador, y este club no tiene páginas web. Quien administra el bot puede activarlas con `PUBLIC_URL`: docs/web.md explica cómo. Mientras tanto, elige la modalidad `lichess` para jugar con reloj.",
  "live-needs-clock":
    "Las partidas en vivo necesitan un tiempo de 1 a 180 minutos y un incremento, como `3+2`, sin demora ni segundo periodo. Para otro tipo de ritmo, cambia antes la modalidad.",
  "live-needs-one-sitting":
    "Las partidas en vivo empiezan en cuanto se emparejan, así que una ronda no puede durar días. Para una liga, elige otra modalidad.",
  "no-running-clock":
    "{isOneBoard, select, true {Esa mesa} other {Este torneo}} no tiene ahora ninguna partida con el reloj en marcha.",
  "bad-added-time": "Añade entre 1 y {most} segundos.",
  "played-live":
    "Esa partida se juega en el tablero web del club, y su resultado llega solo. Para darla por perdida, abandona allí.",
  "bad-report-detail":
    "No se ha guardado nada. {field, select, federation {«{typed}» no es el código de una federación. Indica tres letras, como ESP.} dates {No puedo usar «{typed}» como fechas. Indica un día, como 2026-05-02, o {rounds} días en orden, uno por ronda.} timeControl {No entiendo «{typed}» como ritmo de juego. Escríbelo como 90+30, G/60;d5 o 40/90, SD/30; +30.} other {«{typed}» es demasiado largo. Un lugar o un nombre puede tener 100 caracteres, y puede haber 10 árbitros.}}",
  "bad-federation-id":
    "No se ha guardado nada. «{typed}» no es {field, select, fideId {un ID FIDE, que tiene hasta 11 cifras} federation {un código de federación de tres letras, como ESP} title {un título como GM, WIM o CM} other {un ID nacional de hasta 11 letras y cifras}}.",
  "fide-id-taken": "No se ha guardado nada: ese ID FIDE es de **{name}**. Si son la misma persona, usa `/club merge`.",
  "bad-acceleration":
    "La aceleración Bakú exige el sistema holandés de la FIDE, y que una victoria valga como dos tablas. Desactívala, o cambia antes eso.",
  "bad-round-count": "Este torneo puede tener de {least} a {most} rondas. Elige un número entre esos dos.",
  "not-your-player":
    "No representas a ese jugador en este torneo. Elige una de las sugerencias, o pide a la dirección que lo vincule a tu cuenta.",
  "has-board": "**{name}** tiene mesa en la ronda {round}. Anota su resultado, o cámbiala con `/director board`.",
  "table-taken": "La mesa {table} está reservada para **{name}**. Elige otra.",
  "group-too-small":
    "Un grupo necesita dos jugadores distintos. Indica los dos, o un `group` existente al que añadir uno.",
  "both-in-event":
    "Las dos fichas se emparejaron en **{name}**, así que no pueden ser de la misma persona. Comprueba que elegiste las correctas.",
  "import-conflict":
    "El archivo no tiene las mesas de la ronda {round} de este torneo. Anula antes esa ronda con `/director unpair`, o importa el archivo en un torneo nuevo.",
  "no-such-round":
    "{latest, plural, =0 {Aún no hay ninguna ronda emparejada. La dirección empieza con `/director pair`.} other {No existe la ronda {round}. Elige una de la 1 a la #.}}",
  "no-such-board":
    "{round, plural, =0 {Esta copa no tiene mesa {board}. `/cup bracket` muestra los números.} other {La ronda {round} no tiene mesa {board}. `/event pairings` muestra los números.}}",
  "pairing-gone": "Ese emparejamiento ha cambiado. `/event pairings` muestra el actual.",
  "round-exists": "La ronda {round} ya está emparejada. `/event pairings` la muestra.",
  "no-draft": "Ese borrador ya no existe. Haz uno con `/director pair draft:True`, o mira `/event pairings`.",
  "board-begun":
    "La mesa {board} ya empezó o tiene resultado, así que se queda. Si el resultado es un error, bórralo antes con `/director result`.",
  "nothing-to-pair":
    "Todos tienen ya mesa. Indica qué mesas volver a emparejar, o sienta a dos jugadores con `white` y `black`.",
  "not-your-board": "Eso es para los jugadores de esa mesa. `/event result` muestra tu partida.",
  "result-changed":
    "El resultado de esa mesa cambió mientras tanto, y no lo he tocado. Para corregirlo, usa `/director result`.",
  "claim-gone": "Ese resultado comunicado ya se resolvió o se sustituyó. `/event result` muestra cómo está tu partida.",
  "own-claim": "A eso debe responder tu rival. `/event result` muestra cómo está tu partida.",
  "played-in-discord":
    "Esa partida se juega aquí en Discord, y su resultado llega solo. Para darla por perdida, usa `/game resign`.",
  "not-a-league":
    "Esta ronda se juega en una sola sesión, sin fecha límite ni horas que acordar. La dirección puede convertir el torneo en liga en `/director settings`.",
  "offer-gone": "Esa propuesta ya no está en pie. `/event result` muestra cómo está tu partida.",

  "played-on-lichess":
    "{held, select, true {He pedido a la dirección que decida esta partida. Espera su respuesta.} other {Tu partida sigue en juego en lichess. El resultado llega solo, segundos después de terminar.}}",
  "your-move-on-lichess": "Tu rival ya hizo la primera jugada en lichess. Abre el enlace y haz la tuya.",
  "unknown-lichess-game": "Esa partida no existe en lichess. Ábrela allí y pega su enlace.",
  "lichess-game-has-no-result": "Esa partida no tiene un resultado que yo pueda anotar. Usa `/director result`.",
  "lichess-game-taken":
    "Esa partida ya cuenta para la mesa {board}{round, plural, =0 {} other { de la ronda #}}. Comprueba el enlace.",

  "arena-needs-web":
    "Una arena necesita un tablero en el navegador, y este club no tiene páginas web. Quien administra el bot puede activarlas con `PUBLIC_URL`: docs/web.md explica cómo.",
  "bad-arena-clock":
    "«{typed}» no es un ritmo para una arena. Indica los minutos, desde 1, y los segundos de incremento, como `3+2`.",
  "bad-arena-length": "Una arena dura de {least} a {most} minutos.",
  "arena-zone-needed":
    "¿En qué zona horaria es «{typed}»? Añade la opción `zone`, o fija la del club con `/club settings`.",
  "not-an-arena-setting": "Una arena no tiene `{setting}`. Omite esa opción.",
  "arena-setting-locked": "Esta arena ya ha empezado, así que `{setting}` no se puede cambiar.",
  "arena-too-short":
    "Ya lleva {minutes, plural, one {# minuto} other {# minutos}}. Para terminarla ahora, usa `/arena finish`.",
  "wrong-arena-state":
    "**{name}** {state, select, open {no ha empezado} running {está en juego} finished {ha terminado. `/arena table` muestra cómo quedó} other {se canceló}}.",
  "arena-full": "Esta arena está llena: admite {most} jugadores.",
  "not-in-arena": "**{name}** no está en esta arena.",
  "removed-from-arena": "La dirección te ha sacado de **{name}**.",
  "unknown-arena-game": "Esta arena no tiene ninguna partida «{typed}». Elige una de las sugerencias.",
  "arena-game-on": "La partida {number} sigue en juego. Corrígela cuando termine.",

  "not-your-record":
    "No representas a ese jugador. Omite `player` si es para ti, o pídeselo a un miembro con Gestionar servidor.",
} as const;
