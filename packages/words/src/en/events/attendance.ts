/** `/director checkin`. */
export const attendance = {
  nobody: "Nobody",
  empty: "Nobody has signed up.",
  title: "{here} of {total} here{round, plural, =1 {} other { for round #}}",
  searchHint: "To search, use /director checkin player",
  tick: "Tick who is here",
  untick: "Untick",
  untickAll: "Untick everybody",
  regulars: "{count, plural, one {Add last time’s other player} other {Add last time’s # players}}",
  regularsAdded: "{count, plural, one {# player is} other {# players are}} added. Tick who is here.",
  cleared: "Nobody is ticked. Tick who is here, or have them use `/event checkin`.",
  ticked: "Here: {names}.",
  unticked: "Not here: {names}.",
  opened: "Check-in is open. Only those checked in are paired.",
  command: "Tick who is here for the next round",
  playerOption: "Check this player in",
  absentOption: "Leave them out of the next round",
} as const;
