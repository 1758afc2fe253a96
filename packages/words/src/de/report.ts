export const report = {
  command: "Der Turnierbericht für einen Verband und was ihm noch fehlt",
  title: "Bericht",
  complete: "Dieser Bericht ist vollständig.",
  incomplete:
    "Dieser Bericht ist noch nicht vollständig.{hasPlayerGaps, select, true { ID und Föderation einer Person trägst du mit `/club ids` ein. Bis zum Turnierende übernimmt `/director import` sie auch aus einer ganzen Liste.} other {}}",
  detail: "{label}: {value}",
  missing: "Fehlt",
  exportGaps: "Zur Auswertung durch einen Verband fehlt:",
  membersCopy: "-# IDs, Ort und Schiedsrichter stehen nur in der Fassung für die Turnierleitung.",
  detailsGap: "Angaben zum Turnier: {details}",
  roundDatesGap: "{count, plural, one {Das Datum von Runde {rounds}} other {Die Termine der Runden {rounds}}}",
  resultsGap: "Ergebnisse in {count, plural, one {Runde} other {den Runden}} {rounds}",
  fideIdsGap: "Eine FIDE-ID für {names}",
  federationsGap: "Eine Föderation für {names}",
  ratingsGap: "Offizielle Wertungen: Enthalten sind die des Vereins",
  unrated:
    "-# {names} {count, plural, one {hat keine FIDE-Elo und wird} other {haben keine FIDE-Elo und werden}} ohne Wertung gemeldet. Mit `/club official` trägst du für spätere Turniere eine ein.",
  sectionsUnrated: "-# Wer keine FIDE-Elo hat, wird ohne Wertung gemeldet.",
  nationalApart: "-# Nationale Wertungen stehen in eigenen Zeilen, sobald das Turnier einen Verband hat.",
  unfit: "-# Weggelassen, weil es nicht in eine TRF-Datei passt: {values}. Mit `/club ids` korrigierst du das.",
  unfitValue:
    "{field, select, fideId {die FIDE-ID} federation {die Föderation} title {der Titel} other {die nationale ID}} „{value}“ von {name}",
  missingRow:
    "{name}: {id, select, true {{federation, select, true {FIDE-ID und Föderation} other {FIDE-ID}}} other {Föderation}}",
  completeButton: "Bericht ergänzen",
  detailsButton: "Ort, Schiedsrichter, Termine",
  idsCommand: "FIDE-ID, Föderation, Titel und nationale ID einer Person ansehen oder eintragen",
  fideOption: "Die FIDE-ID, oder keine",
  federationOption: "Drei Buchstaben, etwa GER, oder keine",
  titleOption: "Etwa FM, oder keiner",
  nationalOption: "Die ID im nationalen Verband, oder keine",
  noId: "keine",
} as const;

export const reportDetail = {
  city: "Ort",
  federation: "Föderation",
  startDate: "erster Tag",
  endDate: "letzter Tag",
  chiefArbiter: "Hauptschiedsrichter",
  timeControl: "Bedenkzeit",
} as const;

export const reportLabel = {
  city: "Ort",
  federation: "Föderation",
  startDate: "Erster Tag",
  endDate: "Letzter Tag",
  chiefArbiter: "Hauptschiedsrichter",
  arbiters: "Schiedsrichter",
  dates: "Termine",
  timeControl: "Bedenkzeit",
  fideId: "FIDE-ID",
  title: "Titel",
  nationalId: "Nationale ID",
} as const;

export const reportHint = {
  city: "Die Stadt oder Gemeinde",
  federation: "Drei Buchstaben, etwa GER",
  arbiters: "Zuerst der Hauptschiedsrichter, dann die weiteren, jeweils nach einem Semikolon",
  dates: "Ein Tag wie 2026-05-02 oder einer je Runde",
  timeControl: "Etwa 90+30 oder 15+10",
} as const;

export const pastEvents = {
  command: "Frühere Turniere aus TRF-Dateien mit ihrem eigenen Datum nachtragen",
  fileOption: "Die TRF-Datei eines beendeten Turniers",
  furtherOption: "Eine weitere",
  ratedOption: "Ob die Partien für die Vereinswertung zählen; sonst ja",
  question:
    "{count, plural, =0 {Die hat der Verein schon alle.} other {{count, plural, one {Dieses Turnier} other {Diese # Turniere}} nachtragen{newPlayers, plural, =0 {} one {, mit # neuen Person als Gast} other {, mit # neuen Personen als Gästen}}? Es wird nichts gepostet.}}",
  ratedInOrder:
    "-# Die Partien werden zu ihrem Datum ausgewertet, die heutigen Vereinswertungen können sich also ändern. Mit `rated: False` bleiben sie, wie sie sind.",
  event:
    "{name} · {date} · {isHeld, select, true {ausgelassen: schon vorhanden} other {{players} Teilnehmer · {rounds, plural, one {# Runde} other {# Runden}} · {isRated, select, true {gewertet} other {ungewertet}}}}",
  doubts:
    "{names}: bekannter Name, aber andere Wertung oder andere Angaben. {same, select, true {Gibt es dazu nur ein Profil, wird es verwendet.} other {Es entsteht jeweils ein neues Profil.}}",
  sameButton: "{same, select, true {Das sind andere Personen} other {Das sind dieselben Personen}}",
  inFile: "{file}: {problem}",
  saved:
    "{count, plural, one {# früheres Turnier ist} other {# frühere Turniere sind}} nachgetragen. `/event list` zeigt alle nach Datum.",
  refused: "Wegen {file} wurde nichts nachgetragen. {problem}",
  "not-trf": "Das ist eine Spielerliste, nicht die TRF-Datei eines Turniers.",
  "no-date": "Die Datei hat kein Datum, das ich lesen kann. Ergänze oben eine Zeile wie `042 2026/05/02`.",
  future: "Das Datum liegt in der Zukunft. Korrigiere die Zeile, die mit `042` beginnt.",
  "no-games": "Die Datei enthält keine Partien.",
  teams: "Es ist ein Mannschaftsturnier, und seine Kämpfe gingen verloren. Nur Einzelturniere lassen sich hinzufügen.",
  unfinished: "Einige Partien haben kein Ergebnis. Um das Turnier fortzusetzen, nimm `/director import`.",
  "too-large":
    "Ein Turnier darf 2000 Teilnehmer und 99 Runden haben, und alle Dateien eines Schritts zusammen 10.000 Partien.",
} as const;
