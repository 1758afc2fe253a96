export const entryList = {
  inRow: "Fila {row}: {problem}",
  inLine: "Línea {line}: {problem}",
  quoted: "«{text}»",

  fileTooLarge: "El archivo pasa de {most} MB. Envía solo las filas de los jugadores, en CSV.",
  otherFormat:
    "{format, select, pdf {Este archivo es un PDF.} picture {Este archivo es una imagen.} rtf {Este archivo es texto enriquecido.} pgn {Este archivo es un PGN con partidas.} json {Este archivo es JSON.} other {Este archivo no es de texto.}} Guarda la lista como CSV, o como xlsx sin contraseña.",
  unknownEncoding: "«{text}» no es una codificación. Indica una como windows-1250.",
  guessedEncoding:
    "El archivo se leyó como {encoding}. Si los nombres se ven mal, indica otra codificación, como windows-1252 para el español.",
  noPlayers: "No hay jugadores en este archivo. Pon un nombre por fila, con su Elo si quieres.",
  openQuote: 'La fila {row} abre unas comillas (") y no las cierra. Ciérralas o quítalas.',

  unpacksTooLarge:
    "El libro pasa de {most} MB al descomprimirlo. Guarda solo la hoja de los jugadores, o guárdala como CSV.",
  tooManySheets: "El libro tiene más de {most} hojas. Guarda solo la hoja de los jugadores, o guárdala como CSV.",
  tooManyColumns:
    "La fila {row} tiene algo más allá de la columna {most}. Deja las columnas que describen a los jugadores y borra el resto.",
  tooManyCells: "El libro tiene más de 5 millones de celdas. Guarda solo la hoja de los jugadores.",
  notAWorkbook: "Esto es un archivo comprimido o un documento, no un libro xlsx. Guarda la lista como xlsx o CSV.",
  lockedWorkbook:
    "Este archivo tiene contraseña, está incompleto o no es un libro de Excel. Guarda la lista como xlsx sin proteger o como CSV.",
  damagedWorkbook: "El libro está dañado, incompleto o es anterior a Excel 97. Guárdalo otra vez como xlsx o CSV.",
  unknownSheet: "No existe la hoja «{text}». Las hojas son {choices}.",
  otherSheets: "Solo se leyó la hoja «{text}», y no {choices}.",

  unknownColumn: "No existe la columna «{text}». Las columnas son {choices}.",
  noNameColumn: "Ninguna columna tiene los nombres de los jugadores. Ponlos en una con el encabezado «Nombre».",
  guessedNames: "Ninguna columna se llama «Nombre», así que los nombres se tomaron de «{text}».",
  guessedRatings: "Ninguna columna se llama «Elo», así que el Elo se tomó de «{text}».",
  severalRatings: "Hay varias columnas de Elo ({choices}). El de cada jugador se toma de {preferred}.",
  orElse: "{first} o, en su defecto, de {next}",
  unnamedColumn: "la columna {letter}",
  noHeadings: "No hay encabezados, así que los nombres se tomaron de {columns}.",
  lateHeadings:
    "Los encabezados están en la fila {row}, y deben ir en las {most} primeras. Borra las filas que tienen encima.",
  titleRows: "Las filas anteriores a la {row} parecen un título y se omitieron.",
  playersAboveHeading:
    "La fila {row} es un encabezado, pero las de encima podrían ser jugadores. Borra esa fila o las anteriores.",

  titleOrNote: "«{text}» parece un título o una nota y se omitió.",
  possibleTitle: "«{text}» entra como jugador. Si es un título, borra la línea.",
  extraCells: "Tiene más celdas que encabezados. Comprueba cómo se leyó.",
  doubtfulRating:
    "El Elo de {name}, {isAddress, select, true {una dirección} other {«{text}»}}, se leyó como {rating}.",
  unreadableRating:
    "{name} entra sin Elo, porque {isAddress, select, true {una dirección} other {«{text}»}} no es un Elo de 100 a 4000.",
  notTakenForName: "«{text}» no parece un nombre y se omitió.",
  notAName: "«{text}» no es un nombre y se omitió.",
  noName: "No tiene nombre y se omitió.",
  longName: "Se omitió, porque un nombre tiene como máximo {most} caracteres.",
  addressAsName: "Tiene un correo electrónico en lugar del nombre y se omitió.",
  unusableId: "El valor de «{text}» no sirve y se descartó.",
  roundedId:
    "El valor de «{text}» no sirve y se descartó. Puede que la hoja de cálculo lo redondeara: da formato de texto a la columna y escríbelo otra vez.",
  repeatedEntry:
    "{name} repite la fila {row}, y valen los últimos datos ({rating, plural, =0 {sin Elo} other {Elo {rating}}}). Si son dos personas, ponles nombres o ID distintos.",
  namesakes: "{name} tiene el mismo nombre que la fila {row} pero otros datos, así que entran las dos personas.",
  sharedId: "{name} tiene el mismo ID que {holder}, de la fila {row}. Entran las dos personas.",

  trfTooLarge: "El TRF tiene demasiadas líneas, jugadores o rondas.",
  trfInconsistent:
    "Los registros del TRF no forman un torneo posible. Expórtalo otra vez desde el programa que lo creó.",
} as const;
