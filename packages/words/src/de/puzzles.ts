import { ACCUSATIVE } from "./cases.js";

const SIDE = "{side, select, white {Weiß} other {Schwarz}}";

export const puzzle = {
  title: "{kind, select, mistake {Deine verpasste Chance} daily {Tagesaufgabe} other {Aufgabe}}",
  toMove: `${SIDE} am Zug`,
  findBest: "Finde nach {move} den besten Zug.",
  right: "{move} ist richtig",
  goOn: "Die Antwort ist {move}. Wie geht es weiter?",
  wrong: "{move} ist es nicht",
  tryAgain: "Versuch es noch einmal, oder sieh dir die Lösung an.",
  hint: `Tipp: Zieh {piece, select, ${ACCUSATIVE}} von {from}.`,
  shown: "Die Lösung",
  found: "{result, select, solved {Gelöst!} helped {Mit Tipp gelöst} other {Nach einem Fehlversuch gelöst}}",
  rated: "Schwierigkeit {rating, number, ::group-off}",
  themes: "Schwierigkeit {rating, number, ::group-off}: {themes}",
  engine: "Rookery, Stufe {level}",
  fromGame: "Aus {white} – {black}, {move}. Zug.",
  fromEvent: "Aus {white} – {black}, {event}, {move}. Zug.",
  ownMiss: "Damals hast du es übersehen.",
  rating: "Aufgabenwertung {rating, number, ::group-off}",
  ratingChanged: "Aufgabenwertung {rating, number, ::group-off} ({change, number, ::sign-always})",
  streak: "{streak} in Folge",
  streakAndBest: "{streak} in Folge, Rekord {best}",
  typeButton: "Zug eingeben",
  hintButton: "Tipp",
  solutionButton: "Lösung",
  webButton: "Web-Brett",
  nextButton: "Nächste Aufgabe",
  anotherButton: "Andere Aufgabe",
  mistakesButton: "Meine Fehler ({count})",
  notSent: "Das wurde nicht gesendet. Prüf deine Verbindung und versuch es noch einmal.",
  command: "Löse eine Taktikaufgabe, die zu deiner Aufgabenwertung passt",
  kindOption: "Eine andere Art von Aufgabe",
  mistakeChoice: "Meine Fehler",
  dailyChoice: "Die Tagesaufgabe",
  unknown: "Diese Aufgabe ist nicht deine, oder es gibt sie nicht mehr. Mit `/puzzle` bekommst du eine.",
  none: "Ich habe gerade keine Aufgabe für dich. Versuch es später noch einmal.",
  inPlay:
    "Diese Stellung steht gerade in einer gewerteten Partie oder Turnierpartie auf dem Brett. Die Aufgabe muss also warten.",
  noMistakes:
    "{hadAny, select, true {Du hast alle deine verpassten Chancen gelöst.} other {Ich habe noch keine verpasste Chance von dir gefunden.}} Ich suche sie in den Partien, die du hier beendest. Das dauert ein paar Minuten.",
  noDaily: "Dieser Verein hat noch keine Tagesaufgabe. Die Turnierleitung kann sie mit `/club puzzle` einschalten.",
  whichMove: "Welchen Zug meinst du?",
} as const;

export const dailyPuzzle = {
  title: "Tagesaufgabe, {day}",
  task: `**${SIDE} am Zug.** Deine Antwort siehst nur du.`,
  solveButton: "Lösen",
  solvers:
    "{count, plural, =0 {Die Aufgabe von gestern hat niemand gelöst.} one {Die Aufgabe von gestern hat {names} gelöst.} other {Die Aufgabe von gestern haben {names} gelöst.}}",
  others: "{count, plural, one {# weitere Person} other {# weitere}}",
  command: "Jeden Tag eine Aufgabe in einem Kanal posten",
  channelOption: "Wo sie erscheint",
  hourOption: "Zu welcher Stunde, von 0 bis 23, in der Zeitzone des Vereins; sonst um 9",
  isOn: "In {channel} erscheint jeden Tag um {hour}:00 Uhr eine Aufgabe ({zone}).",
  isOff: "Es gibt keine Tagesaufgabe.",
  lacking: "Ich kann in {channel} nichts posten. Gib mir dort zuerst diese Berechtigungen: {permissions}.",
  startButton: "In diesem Kanal posten",
  stopButton: "Ausschalten",
} as const;
