export const desk = {
  lacksPermissions: "⚠️ Permisos que me faltan en {channel}: {permissions}. Dámelos en los ajustes del canal.",
  tooFewPlayers:
    "⚠️ Con {players} jugadores {most, plural, one {se puede jugar como máximo # ronda} other {se pueden jugar como máximo # rondas}} sin repetir rival, y hay {rounds} previstas. Busca más jugadores, reduce las rondas o elige un todos contra todos.",
  rematchRisk:
    "⚠️ Con {players} jugadores solo {safe, plural, one {está garantizada # ronda} other {están garantizadas # rondas}} sin repetir rival, y hay {rounds} previstas. Busca más jugadores, reduce las rondas o elige un todos contra todos.",
  startsByHand:
    "La ronda 1 no empieza hasta que la emparejes, aunque llegue la hora de inicio, salvo que actives **Rondas automáticas**.",
  reopen: "Reabrir",
  openDraft: "Abrir el borrador",
  draftFirst: "Antes, un borrador",
  openBoards:
    "{count, plural, one {# mesa} other {# mesas}} sin resultado{disputed, plural, =0 {} one {, **# impugnada**} other {, **# impugnadas**}}",
  unseated: "Sin mesa: {names}",
  latecomers: "Llegadas tras el emparejamiento: {names}",
  noShows: "En pausa por incomparecencia: {names}",
  notCheckedIn: "Fuera por no confirmar asistencia: {names}",
  overdue:
    "⚠️ Ha pasado la fecha límite de la ronda, y los jugadores ya no pueden acordar horas. Fija otra con `/director settings`, o anota los resultados.",
  paused: "En pausa: nada empieza solo{isLeague, select, true {, y el plazo no corre} other {}}.",
  countdown: "El siguiente paso se dará automáticamente {due}.",
  title: "Panel de dirección",
  openCheckin: "Abrir asistencia",
  log: "Historial",
  command: "Cómo va el torneo, con un botón para el siguiente paso",
} as const;
