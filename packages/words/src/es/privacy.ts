export const privacy = {
  playerOption: "Alguien a quien representas, como tu hijo o hija; con Gestionar servidor, cualquier jugador",
  exportCommand: "Obtén un archivo con lo que este club guarda sobre ti",
  exported:
    "{own, select, true {Esto es lo que el club guarda sobre ti.} other {Esto es lo que el club guarda sobre {name}.}} `/privacy erase` lo borra.",

  erasedName: "Antiguo miembro",
  eraseCommand: "Borra tu nombre y tus cuentas de los registros de este club",
  confirmErase:
    "{own, select, true {¿Te borro de los registros de este club?} other {¿Borro a {name} de los registros de este club?}} **No se puede deshacer.**",
  eraseEffects:
    "- Desaparecen el nombre, las cuentas vinculadas, el historial de problemas y el puesto en el ranking.\n- Los resultados y las jugadas anteriores quedan como «{erasedName}», para que no cambien la clasificación ni el Elo de nadie más.\n- Una partida en Discord de torneo o válida para Elo **se pierde por abandono**. Las demás se cancelan, y el jugador no entra en más emparejamientos.",
  eraseDependents:
    "- La cuenta deja de representar a {count, plural, one {# jugador más, que conserva} other {# jugadores más, que conservan}} su ficha.",
  eraseBackups:
    "- Mis copias de seguridad diarias conservan el registro anterior hasta {days, number} días, o más mientras yo no esté en marcha o no pueda hacer otras nuevas.",
  eraseLeaves:
    "- Los mensajes y archivos que ya están en Discord se quedan allí.\n-# Si quieres una copia, usa antes `/privacy export`.",
  eraseButton: "Borrar para siempre",
  keepButton: "Conservar",
  erased:
    "{own, select, true {Te he borrado de los registros de este club.} other {He borrado a {name} de los registros de este club.}} Al volver a jugar aquí se abre una ficha nueva.",
  kept: "No se ha borrado nada.",
} as const;
