export const labels = {
  command: "Pon a un jugador una etiqueta, como junior, femenino o infantil, o consulta las etiquetas",
  playerOption: "A quién; omítelo para ver quién tiene una etiqueta",
  labelOption: "Por ejemplo, junior; si son varias, con comas",
  removeOption: "Quita la etiqueta a este jugador",
  pastOption: "Corrige un error, y vale también para torneos pasados",
  junior: "júnior",
  senior: "sénior",
  women: "femenino",
  unheld: "⚠️ Aún nadie tiene la etiqueta {labels}. Con `/club label` puedes ver las etiquetas y ponerlas.",
  title: "Etiquetas",
  empty:
    "Aún nadie tiene etiqueta. Indica `player` y `label`, o importa una lista con una columna como Edad o Categoría.",
  count: "{label}: {players, plural, one {{players} jugador} other {{players} jugadores}}",
  ofPlayer:
    "{count, plural, =0 {{name} no tiene etiquetas.} one {{name} tiene la etiqueta {labels}.} other {{name} tiene las etiquetas {labels}.}}",
  pastKept:
    "-# Los torneos y circuitos pasados usan las etiquetas de entonces. Para corregirlos también, añade `past:True`.",
  imported: "Etiquetas",
} as const;
