export const report = {
  command: "El informe de un torneo para la federación, y lo que aún le falta",
  title: "Informe",
  complete: "Este informe está completo.",
  incomplete:
    "Este informe aún no está completo.{hasPlayerGaps, select, true { Indica el ID y la federación de un jugador con `/club ids`. Hasta que termine el torneo, `/director import` toma los de toda una lista.} other {}}",
  detail: "{label}: {value}",
  missing: "Falta",
  exportGaps: "Para que una federación lo compute, le falta:",
  membersCopy: "-# Los ID, el lugar y los árbitros solo salen en la copia de la dirección.",
  detailsGap: "Datos del torneo: {details}",
  roundDatesGap: "{count, plural, one {La fecha de la ronda {rounds}} other {Las fechas de las rondas {rounds}}}",
  resultsGap: "Resultados en {count, plural, one {la ronda} other {las rondas}} {rounds}",
  fideIdsGap: "El ID FIDE de {names}",
  federationsGap: "La federación de {names}",
  ratingsGap: "El Elo oficial: el que figura es el del club",
  unrated:
    "-# {names} {count, plural, one {no tiene Elo FIDE y figura} other {no tienen Elo FIDE y figuran}} sin Elo. Con `/club official` se asigna para próximos torneos.",
  sectionsUnrated: "-# Quienes no tienen Elo FIDE figuran sin Elo.",
  nationalApart: "-# El Elo nacional va en líneas aparte, una vez que el torneo tiene federación.",
  unfit: "-# Se omite, porque un TRF no lo admite: {values}. Se corrige con `/club ids`.",
  unfitValue:
    "{field, select, fideId {el ID FIDE} federation {la federación} title {el título} other {el ID nacional}} «{value}» de {name}",
  missingRow:
    "{name}: {id, select, true {{federation, select, true {ID FIDE y federación} other {ID FIDE}}} other {federación}}",
  completeButton: "Completar el informe",
  detailsButton: "Lugar, árbitros y fechas",

  idsCommand: "Consulta o fija el ID FIDE, la federación, el título y el ID nacional de un jugador",
  fideOption: "El ID FIDE, o ninguno",
  federationOption: "Tres letras, como ESP, o ninguna",
  titleOption: "Por ejemplo, FM, o ninguno",
  nationalOption: "El ID en la federación nacional, o ninguno",
  noId: "no tiene",
} as const;

export const reportDetail = {
  city: "lugar",
  federation: "federación",
  startDate: "fecha de inicio",
  endDate: "fecha de fin",
  chiefArbiter: "árbitro principal",
  timeControl: "ritmo de juego",
} as const;

export const reportLabel = {
  city: "Lugar",
  federation: "Federación",
  startDate: "Fecha de inicio",
  endDate: "Fecha de fin",
  chiefArbiter: "Árbitro principal",
  arbiters: "Árbitros",
  dates: "Fechas",
  timeControl: "Ritmo de juego",
  fideId: "ID FIDE",
  title: "Título",
  nationalId: "ID nacional",
} as const;

export const reportHint = {
  city: "El pueblo o la ciudad",
  federation: "Tres letras, como ESP",
  arbiters: "Primero el árbitro principal, y un punto y coma antes de cada adjunto",
  dates: "Un día, como 2026-05-02, o uno por ronda",
  timeControl: "Por ejemplo, 90+30 o G/60;d5",
} as const;

export const pastEvents = {
  command: "Añade torneos pasados desde archivos TRF, con sus propias fechas",
  fileOption: "El TRF de un torneo terminado",
  furtherOption: "Otro",
  ratedOption: "Si las partidas valen para el Elo del club; por defecto, sí",
  question:
    "{count, plural, =0 {El club ya los tiene todos.} other {¿Añadir {count, plural, one {este torneo} other {estos # torneos}}{newPlayers, plural, =0 {} one {, con # jugador nuevo como visitante} other {, con # jugadores nuevos como visitantes}}? No se publica nada.}}",
  ratedInOrder:
    "-# Las partidas se computan en sus fechas, así que el Elo actual del club puede cambiar. Con `rated: False` no se toca.",
  event:
    "{name} · {date} · {isHeld, select, true {se omite: el club ya lo tiene} other {{players} jugadores · {rounds, plural, one {# ronda} other {# rondas}} · {isRated, select, true {válido para Elo} other {no válido para Elo}}}}",
  doubts:
    "{names}: nombre conocido, con otro Elo u otros datos. {same, select, true {En cada caso se toma la ficha conocida, si solo hay una.} other {En cada caso se crea una ficha nueva.}}",
  sameButton: "{same, select, true {Son otras personas} other {Son las mismas personas}}",
  inFile: "{file}: {problem}",
  saved:
    "{count, plural, one {Se añadió # torneo pasado} other {Se añadieron # torneos pasados}}. `/event list` los ordena por fecha.",
  refused: "No se añadió nada, a causa de {file}. {problem}",
  "not-trf": "Es una lista de jugadores, no el TRF de un torneo.",
  "no-date": "No tiene ninguna fecha que yo entienda. Añade al principio una línea como `042 2026/05/02`.",
  future: "Su fecha es futura. Corrige la línea que empieza por `042`.",
  "no-games": "No tiene partidas.",
  teams: "Es un torneo por equipos, y sus encuentros se perderían. Solo se pueden añadir torneos individuales.",
  unfinished: "Algunas de sus partidas no tienen resultado. Para continuar ese torneo, usa `/director import`.",
  "too-large":
    "Un torneo puede tener 2000 jugadores y 99 rondas, y los archivos de un mismo envío, 10 000 partidas en total.",
} as const;
