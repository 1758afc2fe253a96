export const help = {
  command: "Lo que sé hacer",

  startTitle: "Empieza aquí",
  start:
    "Llevo los torneos y el Elo de este club, y juego con quien me lo pida. Mencióname y dime qué quieres, como «juega conmigo en el nivel 3» o «¿contra quién juego?».\n\n**Jugar contra mí:** `/play`, o contra un miembro: `/challenge`\n**Resolver un problema:** `/puzzle`\n**Entrar en un torneo:** pulsa **Inscribirme** en su anuncio, o mira `/event list`\n**Dirigir un torneo:** `/director create` y después `/director pair`\n**Elo:** `/rating` y `/leaderboard`\n\n-# Piezas de Cburnett y Rfc1394, CC BY-SA 3.0, a través de cm-chessboard.",
  playingTitle: "Jugar",
  playing: "Cada partida tiene un hilo. Mueve con los menús bajo el tablero, con `/move` o escribiendo `@Rookery e4`.",
  eventsTitle: "Torneos",
  events:
    "Pulsa **Inscribirme** en el anuncio de un torneo. En cada ronda, **Mi partida** muestra a tu rival y recoge tu resultado.",
  directingTitle: "Dirigir",
  directing: "Para los miembros con Gestionar servidor, Gestionar eventos o el rol de dirección del club.",
  clubTitle: "El club",
  club: "Para el Elo cuentan las partidas entre miembros. Las que juegas contra mí nunca lo cambian.",
} as const;
