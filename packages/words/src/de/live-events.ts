export const liveEvent = {
  playButton: "Spielen",
  startPlaying: "Tippe auf **Spielen**. Für deinen ersten Zug hast du {duration} Zeit.",
  link: "Öffne das Brett und lass es offen: Jede deiner Partien beginnt dort von selbst.\n-# Gib den Link nicht weiter: Wer ihn hat, kann für dich ziehen.",
  paused: "Pause. Alle Uhren stehen, und niemand kann ziehen.",
  resumed: "Es geht weiter. Die Uhren laufen mit ihrem alten Stand, sobald alle kurz Zeit hatten zurückzukommen.",
  timeCommand: "Laufenden Uhren Zeit gutschreiben",
  secondsOption: "Wie viele Sekunden dazukommen",
  boardOption: "Die Nummer des Bretts; ohne Angabe alle Bretter",
  sideOption: "Wer sie bekommt; ohne Angabe beide",
  white: "Weiß",
  black: "Schwarz",
  timeAdded:
    "{side, select, white {Weiß hat} black {Schwarz hat} other {Beide Seiten haben}} {board, plural, =0 {in {games, plural, one {# Partie} other {# Partien}}} other {an Brett #}} {seconds, plural, one {# Sekunde} other {# Sekunden}} dazubekommen.",
} as const;

export const lobby = {
  open: "Du bist dabei. Deine erste Partie öffnet sich hier.",
  paused: "Das Spiel ist unterbrochen.",
  finished: "Danke fürs Mitspielen!",
  canceled: "Dieses Turnier wurde abgesagt.",
  gamesLeft: "{count, plural, one {# Partie läuft} other {# Partien laufen}} noch.",
  place: "Du stehst mit {score} {count, plural, one {Punkt} other {Punkten}} auf Platz {rank} von {of}.",
  table: "Tabelle",
  players: "Teilnehmer",
  rank: "Platz",
  name: "Name",
  points: "Punkte",
  gamesOn: "Laufende Partien",
  publicPage: "Alle Partien und die ganze Tabelle",
} as const;

export const lobbyStatus = {
  waiting: "Deine nächste Partie öffnet sich hier.",
  done: "Du hast keine Partien mehr zu spielen.",
  bye: "Du hast in dieser Runde ein Freilos.",
  elsewhere: "Deine Partie wird nicht hier gespielt. Tippe in Discord auf „Meine Partie“.",
  unchecked: "Checke ein, damit du ausgelost wirst.",
  "no-show": "Du hast eine Partie verpasst und pausierst jetzt.",
  away: "Du wirst zurzeit nicht ausgelost.",
  out: "Du bist aus dem Pokal ausgeschieden.",
} as const;

export const lobbyAction = {
  join: "Anmelden",
  "check-in": "Einchecken",
  pause: "Pause",
  refused: "Das geht hier nicht. Versuch es in Discord, dort steht der Grund.",
} as const;

export const lobbyScript = {
  start: "Beginn in {time}",
  next: "Nächste Runde in {time}",
  end: "Das Turnier endet in {time}",
  due: "Jeden Moment",
} as const;

export const wall = {
  title: "Bretter",
  hint: "Tippe auf ein Brett, um die Partie zu verfolgen.",
  paused: "{stage} · Pause",
  game: "{white} gegen {black}",
} as const;
