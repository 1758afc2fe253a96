export const undeliverable = {
  task: "{subject, select, event {un torneo} lichess {las partidas en lichess} arena {una arena} game {una partida} engine {mi propia jugada} challenge {un reto} series {un circuito} recurrence {un torneo periódico} daily {el problema del día} other {los registros del club}}",
  stillTrying:
    "Para la dirección: hay algo que no consigo hacer, y seguiré intentándolo ({task}): {reason}. Los resultados y las partidas están a salvo, y se ven con `/event pairings`, `/event standings` y `/game board`. Si el canal de un torneo ya no existe, usa `/director move` en otro.",
  gaveUp:
    "Para la dirección: he tenido que desistir de algo ({task}): {reason}. Los resultados y las partidas están a salvo, y se ven con `/event pairings`, `/event standings` y `/game board`. Si el canal de un torneo ya no existe, usa `/director move` en otro.",

  "channel-deleted": "el canal se eliminó",
  "channel-hidden": "no puedo ver el canal",
  "missing-permission": "me falta un permiso en el canal",
  "thread-locked": "el hilo está bloqueado",
  "history-hidden": "no puedo leer el historial del canal para ver si ya se publicó",
  "no-channel": "no puedo publicar en ningún canal",
  refused: "Discord lo rechazó, y quien administra el bot puede ver por qué en mi registro",
  fault: "algo falló, y quien administra el bot puede ver qué en mi registro",
  backupFailed:
    "Para la dirección: la copia de seguridad de hoy de los datos del club ha fallado. No se ha perdido nada, y lo intentaré de nuevo cada hora. Avisa a quien administra el bot: la causa está en mi registro, y suele ser un disco lleno. Si sigue fallando, lo recordaré dentro de una semana.",
} as const;
