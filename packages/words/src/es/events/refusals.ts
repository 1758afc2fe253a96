export const eventRefusals = {
  whichEvent: "¿Qué torneo: {events}? Envía otra vez el comando con la opción `event`.",
  whichSection: "¿Qué sección: {events}? Envía otra vez el comando con la opción `event`.",
  badSettingValue: "«{typed}» no sirve para **{setting}**. {hint}.",
  badSettingChoice: "«{typed}» no sirve para **{setting}**. Usa {choices}.",
  settingLocked:
    "El ajuste **{setting}** queda fijo al emparejar la ronda 1. Para cambiarlo, vuelve al principio con `/director unpair`.",
  notEntered: "No juegas este torneo. Inscríbete primero.",
  nobodyNamed:
    "En este torneo no juega nadie que se llame «{name}». Empieza a escribir el nombre y elige una sugerencia.",
  whichPlayer: "Representas a {names}. Envía otra vez el comando y elige a quién en la opción `player`.",
  nameInUse:
    "El club tiene {count, plural, one {# jugador} other {# jugadores}} con el nombre «{name}». Elige una de las sugerencias, o usa `namesake` para añadir uno más.",
  checkinClosed: "El control de asistencia no está abierto. Basta con inscribirse, y te avisaré si se abre.",
  checkinLater: "El control de asistencia se abre {due}. Te avisaré entonces.",
  allRoundsPaired:
    "{rounds, plural, one {Ya se jugó la única ronda} other {Ya se jugaron las # rondas}}. Termina el torneo, o añade una ronda en los ajustes.",
  resultsMissing:
    "{count, plural, one {La mesa {boards} no tiene} other {Las mesas {boards} no tienen}} resultado en la ronda {round}. Anota o aplaza lo que falta, y vuelve a emparejar.",
  draftExists:
    "La ronda {round} tiene un borrador{edited, select, true { modificado a mano} other {}}. Publícalo, o descártalo para emparejar de nuevo.",
  showDraft: "Verlo",
  draftOutdated: "El borrador de la ronda {round} está desactualizado, y no se publicó.",
  draftPlayersGone: "Con mesa, aunque ya fuera de esta ronda: {names}.",
  draftPlayersLeftOut: "Sin mesa: {names}.",
  draftBasisChanged: "Desde que se hizo ha cambiado un resultado o una regla.",
  pairAllAgain: "Emparejar todo de nuevo",
  pairAffected: "Emparejar solo a los afectados",
  publishAnyway: "Publicar tal cual",
  nothingChanged: "No se ha cambiado nada.",
  seatAnyway: "Sentarlos de todos modos",
  wouldDiscard:
    "{boards, plural, one {# mesa de la ronda {round} ya ha} other {# mesas de la ronda {round} ya han}} empezado o terminado. Al anular la ronda se pierden esas partidas y sus resultados. Para corregir un solo resultado, usa `/director result`.",
  unpairAnyway: "Anular la ronda {round}",
  boardsOpen:
    "{count, plural, one {La mesa {boards} aún no tiene} other {Las mesas {boards} aún no tienen}} resultado. Espera, anota los resultados o indica cómo puntuar lo pendiente.",
  finishWithDraws: "Dar tablas y terminar",
  finishWithForfeits: "Doble incomparecencia y terminar",
  confirmCancel:
    "¿Cancelar {event}, con {players, plural, one {# jugador} other {# jugadores}}?{rounds, plural, =0 {} other { Sus partidas dejarán de valer para el Elo. Para conservarlas, usa `/director finish`.}}",
  cancelAnyway: "Cancelar el torneo",
  noOpenGame: "No tienes partida en esa ronda.",
  whichBoard: "Tienes más de una partida pendiente. Elígela en **Mi partida**, o indica su `round`.",
  resultStands: "Esa partida ya está anotada como **{result}**. Solo la dirección puede cambiarla.",
  noAgreedTime:
    "No hay hora acordada, así que nadie llega tarde. Propón una con `/event schedule`: si tu rival no propone ninguna antes de la fecha límite, pierde por incomparecencia.",
  tooEarlyToClaim: "Tu partida empieza {due}. Vuelve a intentarlo después.",
  zoneNeeded: "Necesito tu zona horaria para entenderlo. Indícala una vez, aquí o en la opción `zone`.",
  cannotFinishInTime:
    "Esa partida podría no acabar antes de la fecha límite ({deadline}). Último inicio posible: {latestStart}. También puedes pedir a la dirección que la aplace.",
  "time-unreadable":
    "No entiendo «{typed}» como fecha y hora. Prueba con `sábado 20:00`, `6 de marzo 20:00` o `2027-03-06 20:00 UTC`.",
  "time-no-hour": "A «{typed}» le falta la hora. Añádela, como en `sábado 20:00`.",
  "time-am-or-pm": "«{typed}» puede ser de la mañana o de la tarde. Escribe `20:00` o `08:00`.",
  "time-past": "«{typed}» ya pasó. Indica un momento futuro.",
  "entry-knockout": "Una copa no admite a nadie una vez empezada. `/event list` muestra qué más hay.",
  "entry-not-qualified": "Esta copa es para quienes se clasificaron. Solo la dirección puede añadir a alguien más.",
  "entry-round-robin": "Un todos contra todos no admite a nadie una vez empezado. `/event list` muestra qué más hay.",
  "entry-too-late": "La inscripción tardía está cerrada. Habla con la dirección, que aún puede añadirte.",
  "entry-full": "Un torneo admite como máximo {most} jugadores. La dirección puede crear otro.",
  "bye-quota":
    "Este torneo permite {count, plural, one {# descanso} other {# descansos}} de medio punto por jugador. Habla con la dirección, o retírate y reincorpórate para saltarte una ronda sin puntos.",
  "bye-cut-off":
    "Los descansos de medio punto solo se pueden pedir hasta la ronda {round}. Habla con la dirección, o retírate y reincorpórate para saltarte una ronda sin puntos.",
  "bye-paired": "La ronda {round} ya está emparejada. Elige una posterior, o habla con la dirección.",
  "bye-knockout": "En una copa no se piden descansos. La dirección puede aplazar la partida.",
  "bye-teams":
    "En un torneo por equipos los jugadores no piden descanso. Tu capitán puede dejarte fuera de la alineación.",
  "bye-round-robin":
    "En un todos contra todos no se piden descansos, porque hay que jugar con todos. La dirección puede aplazar la partida.",
  "bye-director": "El descanso de la ronda {round} lo fijó la dirección. Pídele que lo cambie.",
  "clash-rematch": "⚠️ {names} volverían a enfrentarse.",
  "clash-keep-apart": "⚠️ {names} no deben enfrentarse.",
} as const;
