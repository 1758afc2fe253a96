export const importPreview = {
  command: "Take in the members' list, with starting ratings",
  fileOption: "CSV, TSV, xlsx, xls, a list of names, or a TRF",
  namesOption: "The heading or letter of the names' column, if I guess wrong",
  ratingsOption: "The heading or letter of the ratings' column, if I guess wrong",
  sheetOption: "The workbook's sheet, if I guess wrong",
  encodingOption: "Such as windows-1252, if accents come out wrong",

  title: "{count, plural, one {{count} player} other {{count} players}}: {fresh} new, {known} known",
  unsaved: "Nothing is saved yet.",
  /** This and the next four end a player's line. `renamed` says that the club has them under another name, `recordName`. */
  new: "new",
  namesake: "new, unless you tick them below",
  known: "{renamed, select, true {known as {recordName}} other {known}}",
  changed: "{renamed, select, true {known as {recordName}} other {known}}, with a new starting rating (was {before})",
  kept: "{renamed, select, true {known as {recordName}} other {known}}; their club rating stays",

  doubtsHeading: "The same person, or another?",
  /** Each is a name with particulars in brackets. */
  doubt: "{listed}: the club has {records}",
  fideId: "FIDE {id}",
  nationalId: "id {id}",
  /** Stands under a listed player's name, in a menu. */
  isRecord: "is the club's {record}",
  allSoleCandidates: "All {count} who could be only one record",
  tickKnown: "Tick those whom the club has already",

  columnsHeading: "Columns read",
  droppedHeading: "Columns dropped",
  warningsHeading: "Worth a look",

  saveButton: "Save",
  saved:
    "Saved {count, plural, one {{count} player} other {{count} players}}. Members are offered their record when they first join an event, or you can use `/club link`.{namesakes, select, true { If somebody is now listed twice, use `/club merge`.} other {}}",
} as const;

/** What a column was read as. */
export const listColumns = {
  name: "name",
  firstName: "first name",
  middleName: "middle name",
  lastName: "last name",
  rating: "rating",
  section: "section",
  board: "board order",
  labels: "labels",
  official: "official rating",
  title: "title",
  federation: "federation",
  club: "club",
  fideId: "FIDE id",
  nationalId: "national id",
  memberId: "member number",
  discordId: "Discord id",
  discordName: "Discord name",
  lichess: "lichess",
} as const;
