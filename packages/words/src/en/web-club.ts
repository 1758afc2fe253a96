/** The club's page. Messages are plain text: the page escapes them. */
export const clubPage = {
  kind: "Chess club",
  tabs: "The club",
  later: "← Later",
  earlier: "Earlier →",

  events: "Events",
  coming: "Now and next",
  comingEmpty: "No event is announced at present.",
  past: "Past events",
  pastEmpty: "No finished events here.",

  series: "Series",
  noSeries: "The club has no series at present.",

  ratings: "Ratings",
  standard: "Standard",
  blitz: "Blitz",
  rating: "{rating}{provisional, select, true {?} other {}}",
  provisional: "? marks a rating that rests on few games.",
  noRatings: "Nobody is on this list yet.",

  games: "{won} won, {drawn} drawn, {lost} lost",
  range: "Between {low} and {high}",
  score: "{score} {count, plural, one {point} other {points}}",
  noEvents: "No events here.",
} as const;

/** `/club page`, in Discord. */
export const clubPageLinks = {
  command: "The club's web page: events, series and ratings",
  titleOption: "For directors: the club's name on the page, if it is not the server's",
  none: "This club has no page on the web. A director can turn it on with `/club page`.",
  link: "The club on the web: <{url}>",
  isOff:
    "The club’s page is off. Once it is on, anybody with its address sees the club’s series, ratings and each player’s results, and can open every event’s page that is not turned off.",
  isOn: "The page of {title} is at <{url}>\nAnybody with this address sees the club’s series, ratings and each player’s results, and can open every event’s page that is not turned off.",
  names:
    "{shortNames, select, true {Names are shortened, as in Anna B., on every public page.} other {Names are shown in full. For children, shorten them.}}",
  namesButton: "{shortNames, select, true {Show full names} other {Shorten names}}",
  openButton: "Club page",
  confirm: "The present address then stops working for good. Events’ own pages keep theirs.",
  keepButton: "Keep it",
} as const;
