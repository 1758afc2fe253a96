/** An event in sections: `/sections`, its sign-up post, its desk and its page. */
export const sections = {
  group: "Split an event into sections, and see or change who plays where",
  setCommand: "Split an event into sections, before round 1",
  listOption: "Such as Open; U1800; U1400 or Open; Youth: junior. Or quads, or none",
  moveCommand: "Put a player in another section",
  playerOption: "The player",
  sectionOption: "Their new section",
  showCommand: "An event's sections, with their players and standings",

  title: "Sections",
  all: "All sections",
  heading: "{name} · {count, plural, one {# player} other {# players}}",
  bounds: "For {bounds}",
  tables: "{count, plural, one {Table {first}} other {Tables {first}–{last}}}",
  joinRule: "Join puts you in your section, and you may play up.",
  quadRule: "Quads are drawn by rating, and can change until round 1.",
  /** The others have their own number in place of the 1. */
  firstQuad: "Quad 1",
  pickToSee: "See a section",

  // The desk
  pickToDirect: "Open a section's desk",
  saved: "Saved. Members who join now are put in their section.",
  joinedUp: "The event is one again.",
  openTables: "No result yet at {count, plural, one {table} other {tables}} {tables}",
  checkedIn: "{here} checked in",
  drafted: "A draft is waiting",
  pairAll: "Pair round {round} in all",
  publishAll: "Publish round {round} in all",
  finishAll: "Finish all",
  paired: "Round {round} is {draft, select, true {drafted} other {paired}} in {sections}.",
  notPaired:
    "⚠️ **{section}** is not paired: {reason, select, results {results are missing} few {it has too few players} unchecked {too few of its players have checked in} twins {somebody may be entered twice} other {it needs your decision}}.",
  published: "The pairings of {sections} are published.",
  notPublished: "⚠️ **{section}** is not published. Its own desk says why.",
  unpaired:
    "{wasDraft, select, true {The draft is discarded in {sections}.} other {Round {round} is unpaired in {sections}, and its players have been told.}}",
  cancelOne: "-# To cancel one section, name it in `event`.",
  cancelAll: "Cancel all sections",
  reportGaps: "A federation would still miss something in the report of {sections}.",
  reportOf: "Report of {section}",
  pairOne: "Pair {section}",
  resorted: "Sorted once more by rating and labels: {moves}.",
  move: "{name} to {section}",
  finishedAll: "Finished {sections}. The final standings are in {channel}.",
  moved: "{name} plays in {section}.{isOutside, select, true { That is an exception to its bounds.} other {}}",
  savedForAll: "Saved. It holds for every section.",
  sharedSettings: "The name, the venue and the times hold for every section. The rest is this one's own.",
  checkinOpened: "Check-in is open in every section.",

  // Members
  change: "Change section",
  whichSection: "{name} is in {section}. Where would you rather play?",
  noOther: "{name} is in {section}, and no other section is open to them now.",
  myGameIn: "My game in {section}",

  // The page
  allShort: "All",
  notPairedYet: "Not paired yet.",

  // An import
  splitNew: "Its Section column makes {count} sections: {sections}.",
  splitInto: "By section: {sections}.",
  splitQuads: "The quads are then drawn anew, by rating.",
  outside: "⚠️ Listed in a section that is not for them: {names}.",
  splitQuestion: "Split it, or keep one field?",
  splitChoice: "Split into sections",
  wholeChoice: "Keep one field",

  // `/director apart`
  labelOption: "Keep apart everybody entered who has this label",
  clubOption: "Keep apart everybody entered from this club or school, or all",
  everyClub: "Every club or school, each by itself",
  keptApart: "{count} players are kept apart. For those who enter later, give the command again.",
} as const;
