export const recurring = {
  group: "Torneos que se abren solos, por ejemplo cada viernes",
  listCommand: "Los torneos periódicos del club, y cómo recibir avisos",
  createCommand: "Abre un torneo en este canal cada semana o cada mes",
  settingsCommand: "Consulta o cambia un torneo periódico",
  skipCommand: "Salta una fecha, o recupérala",
  stopCommand: "Detén un torneo periódico hasta que lo reanudes",
  recurringOption: "Qué torneo periódico",
  nameOption: "Por ejemplo, Blitz del viernes; cada edición lleva su número",
  whenOption: "Como viernes 20:00, cada dos lunes 19:30 o primer domingo del mes 14:00",
  zoneOption: "La zona horaria; por defecto, la del club",
  seriesOption: "Un circuito para el que cuenta cada edición",
  roleOption: "Un rol al que avisar de cada edición, y que los miembros se asignan solos",
  minimumOption: "Cancela la edición si al inicio no se llega a este número de jugadores; 0 para nunca",
  dateOption: "Por ejemplo, 24 de diciembre",
  undoOption: "Al final sí se juega en esa fecha",

  weekly:
    "{weeks, plural, one {Cada {weekday}} =2 {Un {weekday} sí y otro no} other {Cada # semanas, el {weekday}}}, {time}, {zone}",
  monthly:
    "El {nth, select, 1 {primer} 2 {segundo} 3 {tercer} 4 {cuarto} other {último}} {weekday} de cada mes, {time}, {zone}",
  zoneNeeded: "⚠️ **Aún no hay hora fijada.** ¿En qué zona horaria es «{typed}»? Pulsa **Fijar zona horaria**.",
  whenLabel: "Cuándo",
  latest:
    "{event}: {state, select, open {inscripción abierta} running {en juego} finished {terminado} other {cancelado}}",
  next: "Después: {start}. Apertura de la inscripción, a más tardar: {opens}.",
  stopped: "**Detenido.** No se abren más torneos.",
  skipped: "No se juega: {days}",
  feeds: "Cuenta para {series}.",
  notifies: "Avisa a {role}.",
  inherits: "Cada edición toma los ajustes y el canal de la anterior.",
  pickSkip: "Saltar una fecha o recuperarla",
  skipChoice: "Saltar el {day}",
  unskipChoice: "Recuperar el {day}",
  eventSettingsButton: "Ajustes del torneo",
  stopButton: "Detener",
  resumeButton: "Reanudar",
  clearRoleButton: "No avisar a ningún rol",
  clearSeriesButton: "Sacar del circuito",
  created: "Se ha programado {name}.",
  daySkipped: "Fecha omitida.",
  dayBack: "Fecha recuperada.",
  confirmSkip:
    "{event} ya admite inscripciones para esa fecha, y {players, plural, one {se ha inscrito # jugador} other {se han inscrito # jugadores}}. Si la saltas, el torneo se cancela y se les avisa.",
  confirmSkipButton: "Cancelarlo y saltar la fecha",

  post: "Inscripción abierta en {event}. Inicio: {start}.",
  notifyButton: "Avisarme",
  notifyOfButton: "Avisarme: {name}",
  unnotifyButton: "No avisarme más",
  notified: "Tienes el rol {role}, y te avisaré de cada edición de {name}.",
  notNotified: "Ya no te avisaré de {name}.",
  noRole: "{name} ya no avisa a ningún rol.",
  roleHasPowers:
    "Los miembros se asignan solos este rol, así que no debe dar nada: ni permisos, ni canales, ni la dirección de torneos. Crea un rol simple para esto.",
  allowRolesButton: "Dejar que el bot asigne roles",
  cannotGiveRole:
    "No puedo asignar {role}. Quien gestione el servidor puede darme **Gestionar roles** y poner mi rol por encima, o asignarlo a mano.",

  badSchedule:
    "No entiendo «{typed}» como periodicidad. Indica un día de la semana y una hora: `viernes 20:00`, `cada dos lunes 19:30` o `primer domingo del mes 14:00`.",
  hourNotEveryWeek:
    "El {day} hay cambio de hora en {zone}, y esa hora {isSkipped, select, true {no existe} other {se repite}}. Elige otra, o indícala en UTC.",
  notAScheduledDay: "«{typed}» no es una de sus próximas fechas. Elige una de las sugerencias.",
  noScheduleYet: "No tiene fechas hasta que se fije su zona horaria. `/recurring settings` te la pide.",
} as const;
