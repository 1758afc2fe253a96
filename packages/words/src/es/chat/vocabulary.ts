import type { Grammar, WordList } from "../../chat.js";
import { cues } from "./cues.js";
import { capture, undo } from "./synonyms.js";

export const grammar: Grammar = {
  stemLetters: 5,
  endings: "s, es, me, le, lo, la, nos, melo, mela",
  ordinalEndings: "a, o, ra, ro, era, er, da, do, ta, to, ma, va, na",
  vowels: "aeiou",
  capitalizesNouns: false,
  joinsWords: false,
  putsVerbLast: false,
};

const doubt = `si, quizás, quizá, ^ igual me, ^ igual te, ^ igual juego, ^ igual pido, capaz, puede que,
  probablemente, posiblemente, a menos que, salvo que, pensando, dudando, dudo, tentado, tentada, planteando,
  me pregunto, luego, después, más tarde, más adelante, algún día, día de estos, en rato, al rato, dijo, dice, dicen,
  dije, dicho, contó, preguntó, es broma, era broma, en broma, es coña, era coña, ojalá, imagina, imagínate, supón,
  supongamos, cuando, hasta que, en cuanto, parece que, según, algún momento`;

/** These are a letter or two from a request, and would be read as its typos if no list had them. */
const otherTenses = `aceptaría, aceptaré, aceptara, aceptando, aceptaste, rechazaría, rechazaré, rechazara,
  rechazaste, apuntaría, apuntaré, apuntara, apuntando, apuntaste, anotaría, anotaré, anotaba, anotando, inscribiría,
  inscribiré, inscribía, participaba, participaría, jugaba, jugábamos, jugaron, movía, movería, enrocaría, enrocaré,
  enrocando, capturaría, comía, comería, ofrecía, ofrecería, ofreceré, proponía, propuso, retaría, retaré, desafiaría,
  deshacía, desharía, cancelaría, faltaba, faltaría, saltaba, descansaba, descansando`;

/** `en/chat/vocabulary.ts` explains each. "Sip" and "motivo" are how `spellings.ts` reads "sí" and "por qué". */
const banter = `che, wey, güey, we, tío, bro, pana, parce, compa, amigo, hermano, colega, macho, hombre, boludo, weon,
  crack, mmm, hmm, ah, oh, jaja, jajaja, jajajaja, jeje, jejeje, jsjs, lol, xd`;

export const lists: Readonly<Record<WordList, string>> = {
  ...cues,

  // The mood of a sentence.

  negation: "no, nunca, jamás, ni, nada, nadie, tampoco, sin, ningún, ninguna, en vez de, en lugar de, paso de",
  refusal: `no $, no quiero $, no quiero tablas, no quiero jugar, no puedo, no acepto, no lo acepto, no me interesa,
    no me apetece, no tengo tiempo, no tengo ganas, ni hablar, ni loco, ni loca, ni de, ni modo, ni en, nada de,
    para nada, de eso nada, ninguna manera, no hay tablas, no hay trato, no a, no al, no sigo, no seguimos,
    no sigamos, no prefiero, no ahora, no por ahora, no lo siento, no estoy, no paso, no pieza, no se vale, paso de,
    no que, no haber, no movida, no ya`,
  conjunction: "pero, porque, aunque, y, así que",
  preposition: "a, al, a mi, para, para mi, en, en mi, de, del, de mi, con, con mi",
  reason: `porque, ya que, así que, es que, que me he, que me equivoqué, que estoy, que tengo, que fue, que voy,
    que al final, que ya, que esta vez, que me salió, que me surgió, que no puedo, que no llego`,
  questionStart: `qué, quién, quiénes, cuándo, dónde, cómo, cuál, cuáles, cuánto, cuánta, cuántos, cuántas, motivo,
    puedo, se puede, me puedo, todavía puedo, aún puedo, debo, debería, conviene, me conviene, será, sería, acaso,
    es posible, es bueno, es buena, hay que, hace falta, a qué, de qué, en qué, con quién, contra quién, para qué`,
  questionTag: "o no $, o qué $, verdad $",
  requestStart: `puedes, podés, podrías, ^ podría, me puede, podemos, ^ jugamos, jugamos una, jugamos otra,
    alguien para, lo dejamos en, la dejamos en, echamos, hacemos una, te apetece, te animas, te prendes, te late,
    te tinca, te atreves, te hace una, quieres jugar, querés jugar, quieres una, querés una, ^ juegas, ^ jugás,
    ^ sale una, ^ va una, ^ pinta una, qué tal una, me apuntas, me anotas, me inscribes, me agregas, me añades,
    me metes, me pones, me das, me quitas, me cancelas, te importa, sería tan amable`,
  howTo: `cómo se, cómo puedo, cómo hago, cómo le hago, cómo me, cómo te, cómo le, cómo lo, cómo funciona,
    cómo funcionan, cómo pido, cómo solicito, cómo ofrezco, cómo propongo, cómo acepto, cómo rechazo, cómo reto,
    cómo desafío, cómo invito, cómo juego, cómo muevo, cómo escribo, cómo deshago, cómo abandono, cómo cancelo,
    cómo anulo, cómo quito, cómo reporto, cómo informo, cómo registro, cómo anoto, cómo apunto, cómo pongo, cómo subo,
    cómo meto, cómo envío, cómo mando, cómo empiezo, cómo inicio, cómo entro, cómo salgo, cómo enroco, cómo creo,
    cómo organizo, cómo cambio, cómo confirmo, cómo participo, cómo vuelvo, cómo retrocedo, cómo doy, cómo jugar,
    cómo mover, cómo hacer, cómo pedir, cómo ofrecer, cómo retar, cómo reportar, cómo rendirse, cómo inscribirse,
    cómo inscribirme, cómo apuntarme, cómo va lo de, cómo es lo de, cómo es eso de, dónde se, dónde puedo,
    dónde me apunto, dónde me inscribo, dónde me anoto, dónde pongo, dónde reporto, dónde escribo, comando, qué botón,
    hay forma de, hay manera de, alguna forma de, alguna manera de, se puede, se pueden, se permite, está permitido,
    qué pasa si, qué pasa cuando, qué pasaría, qué ocurre, qué sucede, qué hago si, qué hago para, qué significa,
    qué quiere decir, qué es un, qué es una, qué es eso de, qué son los, en qué consiste, para qué sirve, explícame,
    explica, explicas, es obligatorio, hace falta, hay que hacer, qué hay que, qué tengo que hacer,
    qué tengo que escribir, qué escribo, reglas, cuánto vale, cuántos byes, cuántos descansos, cuánto dura,
    cuenta como, cuenta para, cuentan, afecta, penaliza, penalización, diferencia entre, diferencia hay, hay límite,
    puntos da`,
  condition: "si",
  consequence:
    "puedo, podré, pierdo elo, pierdo … partidas, pierdo puntos, pierdo rating, me baja, me quitan, cuenta, qué, se puede",
  hedge: `${doubt}, debería, debí, debía, hubiera, hubiese, habría, tendría, casi, por poco, a punto de, ayer, anoche,
    anteayer, hace años, hace rato, era, estaba, estuve, estuvo, iba, solía, suelo, suele, siempre, a veces,
    normalmente, espero, odio, pasado, pasada, última vez, de niño, de pequeño, de chico, aceptaba, rechazaba,
    abandonaba, retiraba, apuntaba, retaba, enrocaba, capturaba, cancelaba, rindió, inscribió, inscribí, pensé,
    pensaba, año que viene, próximo año, ${otherTenses}`,
  doubt,
  harmless: `sin reloj, sin tiempo, sin límite, sin incremento, sin elo, sin rating, sin puntos, sin puntuar,
    no puntuable, sin problema, sin problemas, sin drama, sin piedad, sin miedo, sin querer, ningún problema,
    no hay problema, no hay drama, no hay lío, no pasa nada, no te preocupes, no importa, motivo no $, cómo no $,
    si puedes, si podés, si puede ser, si se puede, si es posible, si quieres, si querés, si quiere, si te parece,
    si le parece, si no te importa, si no es molestia, si eres tan amable, si es tan amable, si te atreves,
    si hay sitio, si hay lugar, si hay cupo, si hay plaza, si queda, si quedan, si aún, si todavía, a ver si,
    cuando puedas, cuando pueda, cuando quieras, como siempre, no muy, nada muy, no tan, no puedo dormir, ^ que sip,
    ^ que deshaga, ^ que rectifique, ^ que retroceda, ^ que vuelva, qué va $, quizás otro, quizás en otro,
    no … quizás luego, no … quizás más tarde, después de todo, era otra, ^ que cambie, ^ que repita, ^ que corrija,
    ^ que regrese, ^ que mueva`,
  thirdPerson: `ella, ellos, ellas, primo, prima, mi amiga, hijo, hija, mi hermana, mi mujer, marido, esposa, esposo,
    mi padre, mi madre, papá, mamá, novio, novia, abuelo, abuela, nieto, nieta, sobrino, vecino, cuñado, mi jefe,
    gente, todo mundo, se apunta a, se inscribe, se rinde, se retira, aceptan, rechazan, apuntan, anotan, inscriben,
    juegan, ofrecen, retan, enrocan, deshacen`,
  otherMember: "apúntalo, apúntala, inscríbelo, inscríbela, anótalo, anótala, suyo, suya",
  filler: `${banter}, porfa, el, la, los, las, un, una, oye, oiga, ey, hey, eh, hola, buenas, po, pe, bot, rookery,
    pues, ^ bueno, em, gracias, también, señor, estimado, chicos, realmente, simplemente, sinceramente, literal,
    o sea, osea, anda $`,
  banter,
  self: `yo, me, mi, mis, mío, mía, conmigo, nos, nosotros, nuestra, nuestro, tengo, quiero, estoy, voy, soy, he,
    hemos, gané, perdí, empaté, empatamos, hicimos, quedamos, jugamos, juguemos, echamos, acepto, rechazo, te`,
  nod: "ok, vale, bueno, ya, listo, bien, entendido, ah ok, ok vale, perfecto",
  yes: `sí, ok, vale, dale, va, sale, venga, claro, bueno, de acuerdo, confirmo, hazlo, adelante, correcto, órale,
    obvio, por supuesto, claro que sí, sí claro, sí dale, venga va, venga vale, ok dale, sale y vale, hecho, listo,
    ándale, hágale, me apunto $, me anoto $, me sumo $, cuenta conmigo $`,
  no: `no, cancela, cancelar, déjalo, olvídalo, mejor no, ni loco, ni loca, ni hablar, qué va, de eso nada,
    todavía no, aún no, ahora no`,

  // Moves.

  king: "rey",
  queen: "dama, reina",
  rook: "torre",
  bishop: "alfil",
  knight: "caballo, caballito",
  pawn: "peón, peoncito",
  kingPawn: "peón de rey, peón del rey, peón rey",
  queenPawn: "peón de dama, peón de la dama, peón de reina, peón de la reina, peón dama",
  filePawn: "peón * @number, peón * $, peón de *, columna *",
  captures: `${capture}, x, por @square, por peón, por caballo, por alfil, por torre, por dama, por reina`,
  with: "con, usando",
  to: "a, hacia, hasta",
  from: "de, desde",
  castles: "enroque, enroco, enrocar, enroca, enrocarme, enrócame",
  kingside: "corto, flanco de rey, lado del rey",
  queenside: "largo, flanco de dama, lado de la dama",
  lastMove: `jugaste, has jugado, moviste, has movido, hiciste, has hecho, juegas, jugó, comiste, tu, última, rival,
    @member, amenaza, amenazas, pretendes, tramas`,
  takeAdvice: "hazlo, hazla, juégala, juega esa, juega eso, haz esa, haz eso",
  thisGame: `esta, esto, este, esa, eso, aquí, estamos, jugamos, seguimos, mi, nuestra, jugué, has jugado,
    ^ es la, ^ es una`,

  // The terms of a game.

  white: "blancas, blanco, blancos",
  black: "negras, negro, negros",
  yourColor: `tú *, tú con *, vos *, vos con *, usted *, usted con *, llevas *, juegas *, juegas con *, vas con *,
    ^ juega con *, eres *, sos *, te doy *, te dejo *, te tocan *, quédate con *, * para ti, * para vos, * para usted`,
  level: "nivel, dificultad, fuerza",
  minutes: "minuto, minutos, min, mins, m",
  seconds: "segundo, segundos, seg, segs, s, de incremento",
  hours: "hora, horas, h",
  days: "día, días, d",
  perMove: "por jugada, por movimiento, por turno, cada jugada",
  rated: `puntuable, puntuada, rankeada, rated, ranked, clasificatoria, valorada, evaluada, con elo, por elo,
    para elo, con rating, por rating, por puntos, que puntúe, que cuente`,
  casual: "amistosa, amistoso, casual, no puntuable, sin elo, sin rating, sin puntos, sin puntuar",
  anybody: `alguien, alguno, cualquiera, quien sea, quien quiera, quién quiere, quién se, quién juega, quién para,
    reto abierto, desafío abierto, humano, persona, busco rival, busco partida, busco oponente`,
  drawOffer: "tablas, empate",
  takeBackOffer: undo,
  challengeOffer: "reto, desafío, challenge, invitación",

  // Events and ratings.

  round: `ronda, jornada, fecha, ronda número, bye en la, bye para la, descanso en la`,
  nextRound: "próxima, siguiente, ronda que viene, ronda que sigue",
  place: `puesto, lugar, posición, detrás, delante, encima, debajo, arriba, abajo, desempate, desempates,
    clasificación, tabla, segundo, tercero, cuarto, quinto, último`,
  blitzList: "blitz, relámpago",
  anyEvent: "del, los, las, para, con, por, que, una, ajedrez, club, torneo, evento, ronda, partida, próximo, próxima",
};

export const openings: string = `
  siciliana=Sicilian, francesa=French, española=Ruy Lopez, italiana=Italian, inglesa=English, escocesa=Scotch,
  escandinava=Scandinavian, holandesa=Dutch, eslava=Slav, catalana=Catalan, vienesa=Vienna, londres=London,
  gambito de dama=Queen's Gambit, gambito de rey=King's Gambit, india de rey=King's Indian, gambito=Gambit`;
