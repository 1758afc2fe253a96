/** The report to a federation: `/club report` and `/club ids`. */
export const report = {
  command: "An event's report for a federation, and what it still lacks",
  title: "Report",
  complete: "This report is complete.",
  incomplete:
    "This report is not complete yet.{hasPlayerGaps, select, true { Give a player’s id and federation with `/club ids`. Until the event is finished, `/director import` takes a whole list’s.} other {}}",
  detail: "{label}: {value}",
  missing: "Missing",
  exportGaps: "For a federation to rate it, it lacks:",
  membersCopy: "-# Ids, the place and the arbiters are only in a director’s copy.",
  // `details` is a list of the messages of `reportDetail`.
  detailsGap: "The event’s {details}",
  roundDatesGap: "{count, plural, one {The date of round {rounds}} other {The dates of rounds {rounds}}}",
  resultsGap: "Results in {count, plural, one {round} other {rounds}} {rounds}",
  fideIdsGap: "A FIDE id for {names}",
  federationsGap: "A federation for {names}",
  ratingsGap: "Official ratings: those in it are the club’s own",
  unrated:
    "-# {names} {count, plural, one {has no FIDE rating, and is} other {have no FIDE rating, and are}} reported as unrated. `/club official` gives one for later events.",
  sectionsUnrated: "-# Players without a FIDE rating are reported as unrated.",
  nationalApart: "-# National ratings have lines of their own, once the event has a federation.",
  // `values` is a list of `unfitValue`.
  unfit: "-# Left out, as a TRF cannot hold it: {values}. `/club ids` corrects that.",
  unfitValue:
    "{field, select, fideId {the FIDE id} federation {the federation} title {the title} other {the national id}} “{value}” of {name}",
  missingRow:
    "{name}: {id, select, true {{federation, select, true {FIDE id and federation} other {FIDE id}}} other {federation}}",
  completeButton: "Complete the report",
  detailsButton: "Place, arbiters and dates",

  idsCommand: "Show or set a player's FIDE id, federation, title and national id",
  // The word `none` is typed in English.
  fideOption: "The FIDE id, or none",
  federationOption: "Three letters, such as NOR, or none",
  titleOption: "Such as FM, or none",
  nationalOption: "The id in the national federation, or none",
  noId: "none",
} as const;

/** Inside a sentence. */
export const reportDetail = {
  city: "place",
  federation: "federation",
  startDate: "first day",
  endDate: "last day",
  chiefArbiter: "chief arbiter",
  timeControl: "time control",
} as const;

export const reportLabel = {
  city: "Place",
  federation: "Federation",
  startDate: "First day",
  endDate: "Last day",
  chiefArbiter: "Chief arbiter",
  arbiters: "Arbiters",
  dates: "Dates",
  timeControl: "Time control",
  fideId: "FIDE id",
  title: "Title",
  nationalId: "National id",
} as const;

export const reportHint = {
  city: "The town or city",
  federation: "Three letters, such as NOR",
  arbiters: "The chief arbiter first, and a semicolon before each deputy",
  dates: "One day such as 2026-05-02, or one for each round",
  timeControl: "Such as 90+30 or G/60;d5",
} as const;

/** `/club history`. */
export const pastEvents = {
  command: "Add past events from TRF files, under their own dates",
  fileOption: "A finished event's TRF",
  furtherOption: "Another",
  ratedOption: "Count the games for club ratings. By default yes",
  question:
    "{count, plural, =0 {The club has all of these already.} other {Add {count, plural, one {this event} other {these # events}}{newPlayers, plural, =0 {} one {, with # new player as a guest} other {, with # new players as guests}}? Nothing is posted.}}",
  ratedInOrder:
    "-# The games are rated as of their dates, so today’s club ratings can change. `rated: False` leaves those alone.",
  event:
    "{name} · {date} · {isHeld, select, true {left out: the club has it} other {{players} players · {rounds, plural, one {# round} other {# rounds}} · {isRated, select, true {rated} other {not rated}}}}",
  doubts:
    "{names}: a known name, with another rating or other details. {same, select, true {Each is taken for the known player, if there is only one.} other {Each becomes a new player.}}",
  sameButton: "{same, select, true {They are other people} other {They are the same people}}",
  inFile: "{file}: {problem}",
  saved: "{count, plural, one {# past event is} other {# past events are}} added. `/event list` has them by date.",
  refused: "Nothing was added, because of {file}. {problem}",
  "not-trf": "It is a list of players, and not an event’s TRF.",
  "no-date": "It has no date that I can read. Add a line such as `042 2026/05/02` at its top.",
  future: "Its date is in the future. Correct the line that begins with `042`.",
  "no-games": "It has no games.",
  teams: "It is a team event, and its matches would be lost. Only events between single players can be added.",
  unfinished: "Some of its games have no result. To go on with that event, use `/director import`.",
  "too-large": "An event may have 2,000 players and 99 rounds, and the files of one step 10,000 games in all.",
} as const;
