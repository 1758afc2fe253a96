export const bracket = {
  title: "Cuadro",
  round:
    "{players, plural, =2 {Final} =4 {Semifinales} =8 {Cuartos de final} =16 {Octavos de final} other {Ronda de #}}",
  tie: "{players, plural, =2 {Final} =4 {Semifinal} =8 {Cuartos de final} =16 {Octavos de final} other {Ronda de #}}",
  finished: "Terminada",
  thirdPlace: "Tercer puesto",
  unknown: "Por decidir",
  bye: "Pase directo",
  board: "Mesa {board}",
  provisional: "Así quedaría si la copa empezara ahora.",
  undrawn: "El cuadro saldrá cuando empiece la copa.",
  playOffNote: "Los puntos del desempate van entre paréntesis.",
  picture: "El cuadro de la copa",
  byes: "Con pase directo: {names}",
  game: "Partida {number}",
  "by-match": "Gana {name}",
  "by-replay": "{name} gana la repetición",
  "by-faster": "{name} gana las partidas rápidas",
  "by-armageddon": "{name} gana el Armagedón",
  "by-director": "{name} gana por decisión arbitral",
  "by-walkover": "{name} gana por incomparecencia",
  "by-bye": "{name} pasa sin jugar",
  awaitsDirector: "Empate: decide la dirección",
} as const;

export const playOffs = {
  replay: "Repetición",
  faster: "Partidas rápidas",
  armageddon: "Armagedón",
  director: "Decisión de la dirección",
} as const;

export const cup = {
  group: "Copas por eliminatorias",
  createCommand: "Crea una copa por eliminatorias, o la fase final de un suizo terminado (dirección)",
  gamesOption: "Partidas por eliminatoria (1)",
  playOffsOption: "Qué decide un empate (repetición, después partidas rápidas y después Armagedón)",
  thirdPlaceOption: "Se juega por el tercer puesto (no)",
  drawOption: "Quién juega con quién (cabezas de serie por Elo)",
  fromOption: "Un torneo terminado, cuyos mejores jugadores forman la copa",
  topOption: "Cuántos se clasifican de ese torneo (8)",
  topNeedsFrom: "Indica con `from` de qué torneo terminado salen los {top} primeros.",
  bracketCommand: "El cuadro de una copa",
  advanceCommand: "Haz pasar de ronda a un jugador, digan lo que digan sus partidas (dirección)",
  playerOption: "Quién pasa",
  roundOption: "La ronda de la eliminatoria (la última del jugador)",
  defaultName: "Copa del {day}",
  cutName: "{event}: los {count} mejores",
  created: "Pulsa **Emparejar ronda 1** cuando se hayan inscrito todos. Después, cada eliminatoria empieza sola.",
  qualified:
    "Se clasifican {names}{extra, plural, =0 {} other {: # más de lo que pediste, porque el último puesto es compartido}}. Pulsa **Emparejar ronda 1** para empezar.",

  seeded: "Con cabezas de serie",
  drawn: "Por sorteo",
  gameCount: "{count, plural, one {# partida} other {# partidas}} por eliminatoria",
  rules: "En caso de empate: {playOffs}.",

  heading: "**{round}** de {event}",
  asReady: "Cada eliminatoria empieza en cuanto se conocen sus dos jugadores.",
  versus: "{one} – {other}",
  champion: "🏆 ¡{name} gana {event}!",
  unfinished: "{event} terminó antes de decidirse la final.",

  nextGame: "{heading}, mesa {board}: ⚪ {game} ⚫",
  "stage-replay": "Hay empate, así que se repite con los colores cambiados.",
  "stage-faster": "Hay empate, así que esta es una de las dos partidas rápidas, a {clock}.",
  "stage-armageddon": "Hay empate, así que se juega un Armagedón, a {clock}. **Con tablas pasan las negras.**",
  colorsByLot: "Aquí no se puede dar menos tiempo a las negras, así que los colores se sortearon.",
  oddsClock: "{clock}, con {time} para las negras",
  stillIn:
    "{own, select, true {Sigues} other {{name} sigue}} en la copa. Te avisaré cuando esté lista la próxima partida.",
  out: "{own, select, true {Has} other {{name} ha}} quedado fuera de la copa.",
  left: "El próximo rival pasa por incomparecencia. Para seguir, pulsa **Reincorporarme** antes de que toque esa partida.",
  staysOut:
    "{own, select, true {Has} other {{name} ha}} quedado fuera de la copa, y volver a inscribirse no lo cambia.",
  won: "{own, select, true {Has} other {{name} ha}} ganado la copa.",
  third: "{own, select, true {Has} other {{name} ha}} logrado el tercer puesto.",
  why: "{drawn, select, true {Los pases directos, si los hubo, fueron para los primeros cabezas de serie, y los rivales se sortearon.} other {Los pases directos, si los hubo, fueron para los primeros cabezas de serie, y el cuadro los mantiene separados todo lo posible.}} Desde ahí, los ganadores juegan entre sí, y el puesto depende de la ronda alcanzada. {name} es cabeza de serie n.º {seed}:",

  "apart-seeded":
    "⚠️ Una copa con cabezas de serie no separa a nadie. Con **Cruces** en **Por sorteo**, la ronda 1 sí lo hace.",
  "apart-drawn": "El sorteo separa a los grupos en la ronda 1, en lo posible. Después, los ganadores juegan entre sí.",
  "apart-fixed": "⚠️ El cuadro ya está fijado, así que desde ahora no separa a nadie.",
  apartMeet: "⚠️ No debían enfrentarse, pero se cruzan: {ties}",

  level:
    "La eliminatoria de {one} contra {other} está empatada, y no quedan desempates por jugar. Sus partidas se mantienen. Elige quién pasa, o añade un desempate con `/director settings`.",
  needsPick: "En {event}, te toca decidir la eliminatoria de {one} contra {other}. ¿Quién pasa?",
  inEvent: "{event}: {words}",
  levelTies:
    "{count, plural, one {# eliminatoria empatada espera} other {# eliminatorias empatadas esperan}} a la dirección: `/cup advance`.",
  wouldDiscard:
    "Anular el emparejamiento deshace toda la copa, con {boards, plural, one {# partida empezada o terminada} other {# partidas empezadas o terminadas}}. Para corregir un solo resultado, usa `/director result`.",
  unpairAnyway: "Deshacer toda la copa",
  sendThrough: "Pasa {name}",
  settled: "Esta eliminatoria ya no necesita a la dirección.",
  picked: "{name} gana esa eliminatoria. Sus partidas conservan el resultado.",
  touchesLater:
    "Eso cambia lo que vino después. {count, plural, =0 {Se anularía una eliminatoria posterior.} one {Esta partida se anularía y dejaría de valer para el Elo:} other {Estas # partidas se anularían y dejarían de valer para el Elo:}}",
  laterGame: "{roundName}, mesa {board}: {game}",
  calledOff: "{event}, {roundName}: se ha anulado la partida que iba a jugar {name}.",
  takenBack: "{event}, {roundName}: estos emparejamientos se han anulado. El cuadro muestra quién juega ahora.",
  complete: "**{roundName}** de {event}: han terminado todas las partidas.",
  waitingFor: "**{roundName}** de {event}, faltan por terminar:",
  begun: "La copa ha empezado, y está publicada en {channel}.",
  running: "La copa está en marcha: **{roundName}**.",
  goAhead: "Cambiarlo y anular lo posterior",
  notByHand:
    "En una copa o un torneo por equipos, los cruces dicen quién juega con quién, así que no hay borradores, mesas fijadas a mano ni rondas importadas.",
  noTrf:
    "No se importó nada. Una copa o un torneo por equipos solo toma jugadores y plantillas de un TRF mientras ninguno de los dos tenga rondas. Envía los jugadores en una lista y anota aquí los resultados.",
  noTeamRounds:
    "No se importó nada. Este TRF tiene rondas de un torneo por equipos, y no puedo tomar sus encuentros. `rookery standings --teams` lee el archivo.",
  noQuads:
    "Los cuadrangulares son todos contra todos, así que no caben en una copa. Divídela por Elo, como en `Abierto; U1800`.",
  notACup: "{event} no es una copa. `/cup create` crea una.",
  startsByItself:
    "Una copa se empareja una sola vez. Después, cada eliminatoria empieza en cuanto se conocen sus dos jugadores, y `/director finish` termina la copa.",
  noTie: "{name} no tiene eliminatoria{round, plural, =0 { todavía} other { en la ronda #}}.",
  cutNeedsFinish:
    "{event} no ha terminado, así que aún no se sabe quiénes son los primeros. `/director finish` termina el torneo.",
} as const;
