/** Events that open by themselves. */
export const recurring = {
  group: "Events that open by themselves, such as every Friday",
  listCommand: "What recurs in this club, and how to be notified",
  createCommand: "Open an event in this channel every week or month",
  settingsCommand: "See or change a recurring event",
  skipCommand: "Leave out a date, or bring it back",
  stopCommand: "Open no more events, until you resume",
  recurringOption: "Which recurring event",
  nameOption: "Such as Friday Blitz; each event gets its number",
  whenOption: "Such as Friday 20:00, every other Monday 19:30, or first Sunday of the month 14:00",
  zoneOption: "The time zone; by default the club's",
  seriesOption: "A series in which each event counts",
  roleOption: "A role to notify of each event, which members give themselves",
  minimumOption: "Call an event off if fewer players than this are in at its start; 0 for never",
  dateOption: "Such as 24 December",
  undoOption: "Play on that date after all",

  weekly:
    "{weeks, plural, one {Every {weekday}} =2 {Every other {weekday}} other {Every # weeks on {weekday}}} at {time}, {zone}",
  monthly:
    "The {nth, select, 1 {first} 2 {second} 3 {third} 4 {fourth} other {last}} {weekday} of each month at {time}, {zone}",
  zoneNeeded: "⚠️ **No time is set yet.** In which time zone is “{typed}”? Tap **Set time zone**.",
  whenLabel: "When",
  latest: "{event}: {state, select, open {sign-up is open} running {under way} finished {finished} other {called off}}",
  next: "After that: {start}. Sign-up opens by {opens}.",
  stopped: "**Stopped.** No more events are opened.",
  skipped: "Skipped: {days}",
  feeds: "Counts in {series}.",
  notifies: "Notifies {role}.",
  inherits: "Each event takes its settings and its channel from the one before.",
  pickSkip: "Skip a date, or bring it back",
  skipChoice: "Skip {day}",
  unskipChoice: "Play on {day} after all",
  eventSettingsButton: "Event settings",
  stopButton: "Stop",
  resumeButton: "Resume",
  clearRoleButton: "Notify no role",
  clearSeriesButton: "Count in no series",
  created: "{name} is set up.",
  daySkipped: "That date is skipped.",
  dayBack: "That date is back.",
  confirmSkip:
    "{event} is open for that date, and {players, plural, one {# player has} other {# players have}} signed up. Skipping cancels it and tells them.",
  confirmSkipButton: "Cancel it and skip",

  post: "Sign-up for {event} is open. It starts {start}.",
  notifyButton: "Notify me",
  notifyOfButton: "Notify me: {name}",
  unnotifyButton: "Stop notifying me",
  notified: "You have the role {role}, and are told of each {name}.",
  notNotified: "You are no longer told of {name}.",
  noRole: "{name} notifies no role now.",
  roleHasPowers:
    "Members give themselves this role, so it must grant nothing: no permission, no channel and no directing. Make a plain role for it.",
  allowRolesButton: "Let me give roles",
  cannotGiveRole:
    "I cannot give out {role}. Somebody who manages the server can give me **Manage Roles** and put my role above it, or give the role by hand.",

  badSchedule:
    "I cannot read “{typed}” as a schedule. Name one weekday and an hour: `Friday 20:00`, `every other Monday 7:30pm` or `first Sunday of the month 14:00`.",
  hourNotEveryWeek:
    "On {day} the clocks change in {zone}, and that hour {isSkipped, select, true {does not exist} other {comes twice}}. Pick another hour, or give it in UTC.",
  notAScheduledDay: "“{typed}” is not one of its coming dates. Pick one of the suggestions.",
  noScheduleYet: "It has no dates until its time zone is set. `/recurring settings` asks for it.",
} as const;
