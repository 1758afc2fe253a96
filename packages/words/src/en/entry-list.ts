export const entryList = {
  // What is wrong or doubtful in a list, by the reasons of the roster package's `RosterProblem`. `text` is from the file.
  inRow: "Row {row}: {problem}",
  inLine: "Line {line}: {problem}",
  /** An item of a list, such as `choices`. */
  quoted: '"{text}"',

  fileTooLarge: "The file is over {most} MB. Send only the players' rows, as CSV.",
  otherFormat:
    "{format, select, pdf {This file is a PDF.} picture {This file is a picture.} rtf {This file is rich text.} pgn {This file is a PGN file of games.} json {This file is JSON.} other {This file is not text.}} Save the list as CSV, or as xlsx with no password.",
  unknownEncoding: '"{text}" is not an encoding. Name one such as windows-1250.',
  guessedEncoding:
    "The file was read as {encoding}. If names look wrong, give another encoding, such as windows-1252 for Western Europe.",
  noPlayers: "There are no players in this file. List one name a row, with a rating if you like.",
  openQuote: 'Row {row} opens a quotation mark (") and does not close it. Close it or take it out.',

  unpacksTooLarge: "The workbook unpacks to over {most} MB. Save the sheet with the players alone, or as CSV.",
  tooManySheets: "The workbook has over {most} sheets. Save the sheet with the players alone, or as CSV.",
  tooManyColumns:
    "Row {row} has something past column {most}. Keep the columns that describe the players, and delete the rest.",
  tooManyCells: "The workbook has over 5 million cells. Save the sheet with the players alone.",
  notAWorkbook: "This is an archive or a document, not an xlsx workbook. Save the list as xlsx or CSV.",
  lockedWorkbook: "This file has a password, is cut short, or is no workbook. Save the list as plain xlsx or CSV.",
  damagedWorkbook: "The workbook is damaged, cut short, or older than Excel 97. Save it again as xlsx or CSV.",
  unknownSheet: 'There is no sheet "{text}". The sheets are {choices}.',
  otherSheets: 'Only the sheet "{text}" was read, and not {choices}.',

  unknownColumn: 'There is no column "{text}". The columns are {choices}.',
  noNameColumn: 'No column holds the players\' names. Put them in a column headed "Name".',
  guessedNames: 'No column is headed "Name", so names were taken from "{text}".',
  guessedRatings: 'No column is headed "Rating", so ratings were taken from "{text}".',
  severalRatings: "There are several ratings ({choices}). Each player's is taken from {preferred}.",
  /** Joins the items of `preferred`. */
  orElse: "{first}, or else {next}",
  unnamedColumn: "column {letter}",
  noHeadings: "There are no headings, so names were taken from {columns}.",
  lateHeadings: "The headings are in row {row}, and belong in the first {most}. Delete the rows above them.",
  titleRows: "The rows above row {row} look like a title, and were skipped.",
  playersAboveHeading: "Row {row} is a heading, but the rows above it could be players. Delete either it or them.",

  /** This and those below are about one row, and go in `inRow`. */
  titleOrNote: '"{text}" looks like a title or a note, and was skipped.',
  possibleTitle: '"{text}" is entered. If it is a title, delete the line.',
  extraCells: "It has more cells than there are headings. Check how it was read.",
  doubtfulRating:
    'The rating of {name}, {isAddress, select, true {an address} other {"{text}"}}, was read as {rating}.',
  unreadableRating:
    '{name} is entered as unrated, since {isAddress, select, true {an address} other {"{text}"}} is not a rating from 100 to 4000.',
  notTakenForName: '"{text}" is not taken for a name, and was skipped.',
  notAName: '"{text}" is not a name, and was skipped.',
  noName: "It has no name, and was skipped.",
  longName: "It was skipped, since a name has at most {most} characters.",
  addressAsName: "It has an email address for a name, and was skipped.",
  unusableId: 'The value under "{text}" cannot be used, and was left out.',
  roundedId:
    'The value under "{text}" cannot be used, and was left out. A spreadsheet may have rounded it: format the column as text and enter it again.',
  /** `rating` is 0 for none. */
  repeatedEntry:
    "{name} repeats row {row}, and the later values count ({rating, plural, =0 {unrated} other {rating {rating}}}). If these are two people, give them different names or ids.",
  namesakes: "{name} has the name of row {row} but other details, so both are entered.",
  sharedId: "{name} has the id of {holder} in row {row}. Both are entered.",

  trfTooLarge: "The TRF has too many lines, players or rounds.",
  trfInconsistent:
    "The records of the TRF do not make a possible event. Export it again from the program that made it.",
} as const;
