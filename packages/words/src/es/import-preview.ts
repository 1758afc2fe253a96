export const importPreview = {
  command: "Importa la lista de miembros, con su Elo inicial",
  fileOption: "CSV, TSV, xlsx, xls, una lista de nombres o un TRF",
  namesOption: "El encabezado o la letra de la columna de nombres, si no acierto",
  ratingsOption: "El encabezado o la letra de la columna de Elo, si no acierto",
  sheetOption: "La hoja del libro, si no acierto",
  encodingOption: "Por ejemplo, windows-1252, si las tildes salen mal",

  title: "{count, plural, one {{count} jugador} other {{count} jugadores}}: {fresh} sin ficha, {known} con ficha",
  unsaved: "Aún no se ha guardado nada.",
  new: "ficha nueva",
  namesake: "ficha nueva, salvo que marques su nombre abajo",
  known: "{renamed, select, true {ya tiene ficha como {recordName}} other {ya tiene ficha}}",
  changed:
    "{renamed, select, true {ya tiene ficha como {recordName}} other {ya tiene ficha}}; cambia su Elo inicial (antes, {before})",
  kept: "{renamed, select, true {ya tiene ficha como {recordName}} other {ya tiene ficha}}; conserva su Elo del club",

  doubtsHeading: "¿La misma persona u otra?",
  doubt: "{listed}: en el club hay ficha de {records}",
  fideId: "FIDE {id}",
  nationalId: "ID {id}",
  isRecord: "en el club es {record}",
  allSoleCandidates: "Los {count} que solo encajan con una ficha",
  tickKnown: "Marca a quienes ya están en el club",

  columnsHeading: "Columnas leídas",
  droppedHeading: "Columnas descartadas",
  warningsHeading: "Conviene revisar",

  saveButton: "Guardar",
  saved:
    "{count, plural, one {Se guardó {count} jugador} other {Se guardaron {count} jugadores}}. A cada miembro se le ofrece su ficha al inscribirse en su primer torneo; también puedes usar `/club link`.{namesakes, select, true { Si ahora alguien aparece dos veces, usa `/club merge`.} other {}}",
} as const;

export const listColumns = {
  name: "nombre",
  firstName: "nombre de pila",
  middleName: "segundo nombre",
  lastName: "apellidos",
  rating: "Elo",
  section: "sección",
  board: "orden de fuerza",
  labels: "etiquetas",
  official: "Elo oficial",
  title: "título",
  federation: "federación",
  club: "club",
  fideId: "ID FIDE",
  nationalId: "ID nacional",
  memberId: "número de socio",
  discordId: "ID de Discord",
  discordName: "nombre en Discord",
  lichess: "lichess",
} as const;
