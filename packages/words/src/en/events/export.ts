/** `/event export`. */
export const eventExport = {
  housePlayer: "{name} (house)",
  noGames: "{event} has no games yet. Try again once a round is paired.",
  command: "The event as a file, at any stage",
  formatOption: "Which kind of file",
  trfChoice: "TRF, for pairing programs",
  csvChoice: "CSV, for spreadsheets",
  pgnChoice: "PGN, the games",
  calendarChoice: "ICS, for your calendar",
  calendarButton: "Add to calendar",
  calendar: "Open this file to put {event} in your calendar.",
  noStart: "{event} has no start time yet.",
  trf: "{event} as a TRF, which other pairing programs can continue from.",
  csv: "{event} as a crosstable for a spreadsheet.",
  pgn: "{event} as PGN; games that were not played here have a result and no moves.",
} as const;
