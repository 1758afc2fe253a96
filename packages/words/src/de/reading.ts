// `en/reading.ts` explains each list.

export const pieceLetters = "K D T L S";

export const moves = {
  king: "König, Koenig",
  queen: "Dame, Königin",
  rook: "Turm",
  bishop: "Läufer, Laeufer",
  knight: "Springer, Pferd",
  pawn: "Bauer",
  takes: "schlägt, schlägt auf, nimmt, nimmt auf",
  to: "nach, auf, von",
  castle: "Rochade, rochieren, rochiere",
  short: "kurz, kurze, klein, kleine",
  long: "lang, lange, groß, große",
  check: "Schach, matt, schachmatt",
};

export const reserved = {
  yes: "ja, an, ein",
  no: "nein",
  off: "aus",
  none: "kein, keine, keiner, keins, keines, ohne, nichts",
  default: "Standard, Vorgabe, üblich",
  all: "alle, alles",
  win: "Sieg",
  draw: "Remis, Unentschieden",
  loss: "Niederlage",
  score: "Punkte, Partiepunkte",
  quads: "Vierergruppen, Vierer",
};

export const units = {
  seconds: "Sekunde, Sekunden, Sek",
  minutes: "Minute, Minuten, Min",
  hours: "Stunde, Stunden, Std",
  days: "Tag, Tage, Tagen",
  weeks: "Woche, Wochen",
  "30 minutes": "eine halbe Stunde, einer halben Stunde",
  "1": "ein, eine, einer, einem",
  "2": "zwei",
  "3": "drei",
  "4": "vier",
};

export const clocks = {
  "per move": "pro Zug, je Zug, für jeden Zug, Zug",
  moves: "Züge, Zuege",
  for: "für",
  in: "in",
  plus: "mit, und",
  "followed by": "dann, danach",
  rest: "für den Rest, für den Rest der Partie, pro Spieler, je Spieler",
  increment: "Inkrement, Zuschlag, Bonus, Zeitgutschrift",
  delay: "Verzögerung",
  none: "ohne Uhr, ohne Zeit, ohne Zeitlimit, ohne Bedenkzeit, unbegrenzt",
};

export const times = {
  today: "heute",
  tomorrow: "morgen",
  overmorrow: "übermorgen, uebermorgen",
  in: "in",
  at: "um",
  oclock: "Uhr",
  noon: "Mittag, mittags",
  midnight: "Mitternacht",
  morning: "morgens, am Morgen, früh, Vormittag, vormittags",
  evening: "Nachmittag, nachmittags, Abend, abends",
  night: "Nacht, nachts, in der Nacht",
  this: "diesen, dieser, diesem, kommenden, kommender",
  next: "nächsten, nächster, nächste, naechsten",
  time: "Zeit",

  every: "jeden, jeder, jede, alle, immer, wöchentlich",
  "every other": "alle 14 Tage, alle vierzehn Tage, vierzehntägig, 14-tägig, 14-täglich, zweiwöchentlich",
  alternate: "jeden zweiten, jeden 2, jede zweite",
  first: "ersten, erster, erste",
  second: "zweiten, zweiter, zweite",
  third: "dritten, dritter, dritte",
  fourth: "vierten, vierter, vierte",
  last: "letzten, letzter, letzte",
  monthly: "im Monat, des Monats, jedes Monats, jeden Monats, jeden Monat, monatlich",
};

export const timeFillers = "am, der, den, dem, ab, und";

export const ordinalEndings = ".";

export const zones = {
  "Europe/Berlin": "MEZ, MESZ, deutsche Zeit, deutscher Zeit, München, Köln, Nürnberg",
  "Europe/Vienna": "Wien",
  "Europe/Zurich": "Genf",
  "Europe/Brussels": "Brüssel",
  "Europe/Rome": "Rom, Bozen",
};

export const playOffs = {
  replay: "Wiederholung, wiederholen",
  faster: "schneller, schnellere Partien",
  armageddon: "Armageddon",
  director: "Turnierleitung, Turnierleiter, Schiedsrichter",
  and: "dann, danach, und",
};

export const categories = {
  under: "unter",
  unrated: "ohne Wertung, ohne Wertungszahl, ohne DWZ, ohne Elo, ohne Rating, ungewertet",
  overall: "gesamt, Gesamtwertung, offen, alle",
};

export const groupings = { club: "Verein, Vereine, Mannschaft, Mannschaften", school: "Schule, Schulen" };

export const trophies = "Pokal, Wanderpokal, Medaille, Goldmedaille, Urkunde, Buch, Buchpreis, Sachpreis, Gutschein";

export const currencies = { "€": "Euro", CHF: "Franken" };
