const WHAT_IS_SEEN =
  "sieht die Serien, die Wertungen und die Ergebnisse aller Spieler und kann jede Turnierseite öffnen, die nicht ausgeschaltet ist.";

export const clubPage = {
  kind: "Schachverein",
  tabs: "Der Verein",
  later: "← Neuere",
  earlier: "Ältere →",
  events: "Turniere",
  coming: "Jetzt und demnächst",
  comingEmpty: "Zurzeit ist kein Turnier ausgeschrieben.",
  past: "Frühere Turniere",
  pastEmpty: "Hier gibt es keine beendeten Turniere.",
  series: "Serien",
  noSeries: "Der Verein hat zurzeit keine Serie.",
  ratings: "Rangliste",
  standard: "Standard",
  blitz: "Blitz",
  rating: "{rating}{provisional, select, true {?} other {}}",
  provisional: "? kennzeichnet eine Wertung aus wenigen Partien.",
  noRatings: "In dieser Liste steht noch niemand.",
  games: "{won} gewonnen, {drawn} remis, {lost} verloren",
  range: "Zwischen {low} und {high}",
  score: "{score} {count, plural, one {Punkt} other {Punkte}}",
  noEvents: "Hier gibt es keine Turniere.",
} as const;

export const clubPageLinks = {
  command: "Die Webseite des Vereins: Turniere, Serien und Rangliste",
  titleOption: "Für die Turnierleitung: der Vereinsname auf der Seite, falls nicht der des Servers",
  none: "Dieser Verein hat keine Seite im Web. Die Turnierleitung kann sie mit `/club page` einschalten.",
  link: "Der Verein im Web: <{url}>",
  isOff: `Die Vereinsseite ist aus. Nach dem Einschalten gilt: Wer ihre Adresse hat, ${WHAT_IS_SEEN}`,
  isOn: `Die Seite von {title}: <{url}>\nWer diese Adresse hat, ${WHAT_IS_SEEN}`,
  names:
    "{shortNames, select, true {Namen werden auf allen öffentlichen Seiten gekürzt, etwa Anna B.} other {Namen stehen in voller Länge da. Bei Kindern solltest du sie kürzen.}}",
  namesButton: "{shortNames, select, true {Volle Namen zeigen} other {Namen kürzen}}",
  openButton: "Vereinsseite",
  confirm: "Die jetzige Adresse gilt dann endgültig nicht mehr. Die Seiten der Turniere behalten ihre.",
  keepButton: "Behalten",
} as const;
