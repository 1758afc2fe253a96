export const pageLinks = {
  noWeb:
    "Este club no tiene páginas web. Quien administra el bot puede activarlas con `PUBLIC_URL`. Aquí todo funciona sin ellas.",

  boardCommand: "Juega tu partida en un tablero en el navegador",
  boardLink:
    "Aquí tienes un tablero para jugar con {side, select, white {blancas} other {negras}}, pulsando o arrastrando las piezas.\n-# No compartas el enlace: quien lo tenga puede mover por ti. Caduca {expires}.",
  keepLink: "-# No compartas el enlace: quien lo tenga puede mover por ti.",
  openBoardButton: "Abrir el tablero",
  boardButton: "Tablero web",

  eventCommand: "La página del torneo en vivo: emparejamientos, clasificación y partidas",
  eventLink: "{event}, en vivo: <{url}>",
  turnedOff: "La dirección ha desactivado la página de {event}. Prueba con `/event standings`.",
  liveButton: "En vivo",
  projectorButton: "Proyector",

  directorCommand: "La página de arbitraje, para los resultados, y la página pública del torneo",
  actionOption: "Qué hacer con la página",
  onChoice: "Activarla",
  offChoice: "Desactivarla",
  newChoice: "Darle un enlace nuevo",
  panelButton: "Página web",
  isOff: "La página de {event} está desactivada, y su antiguo enlace no muestra nada. Al activarla tendrá uno nuevo.",
  isOn: "La página de {event} está en <{url}>\nCualquiera que tenga este enlace ve los nombres, el Elo y los resultados.{isNew, select, true { El enlace anterior ya no funciona.} other {}}",
  directorButton: "Página de arbitraje",
  directorLink:
    "La asistencia de {event} y todos los resultados de una ronda, en una sola pantalla.\n-# No compartas el enlace: quien lo tenga puede anotar resultados en tu nombre. Caduca {expires}, o cuando dejes la dirección.",
  openDirectorButton: "Abrir la página",
  onButton: "Activar",
  offButton: "Desactivar",
  newButton: "Enlace nuevo",
} as const;
