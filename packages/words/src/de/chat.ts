import { choices } from "./chat-choices.js";
import { instructions, replies } from "./chat-replies.js";

const OFFER = "{kind, select, draw {Remisangebot} takeback {Zugrücknahme} other {Herausforderung}} von {name}";

export const chat = {
  ...choices,
  ...instructions,
  ...replies,

  moveInReply: "Um von hier aus zu ziehen, erwähne mich: {bot} und dann der Zug.",
  looseMove: "Wenn das ein Zug ist, schreib nur den Zug, etwa `Sf3` oder `O-O`, oder sag ihn im Thread der Partie.",
  roleMentioned:
    "Das war meine Rolle, und so eine Nachricht zeigt mir Discord nicht. Gib noch einmal @ ein und wähle unter den Mitgliedern {bot} mit dem Bild.",
  unsure: "Ich bin nicht sicher, was du meinst. Vielleicht das hier?",
  private: "Das ist nur für dich. Tippe, um es zu sehen.",
  puzzleIsPrivate: "Eine Aufgabe löst du nur für dich. Nimm dafür das Menü und die Buttons darunter.",
  meantGameButton: "Ich meinte meine Partie",
  tapToConfirm: "Zur Sicherheit nehme ich das nur über den Button oben an.",
  noButton: "Nein",
  leftAlone: "In Ordnung, ich habe nichts geändert.",
  askPlay: "Soll ich eine Partie gegen dich beginnen?",
  askChallenge: "Soll ich **{name}** für dich herausfordern?",
  askSeek: "Soll ich eine Herausforderung posten, die alle annehmen können?",
  askWhom:
    "Gegen wen möchtest du spielen? Schreib es noch einmal und erwähne die Person mit @, oder biete die Partie allen an.",
  askRematch: "Noch einmal gegen **{name}** spielen?",
  level: "Stufe {level}",
  ownColor: "Du hast {color, select, white {Weiß} other {Schwarz}}",
  rated: "Gewertet",
  challengeButton: "{name} herausfordern",
  seekButton: "Allen anbieten",
  noAccount: "Ich kenne kein Discord-Konto von **{name}** und kann deshalb keine Herausforderung schicken.",
  boardIsReady: "Dein Brett ist bereit. Der Link ist nur für dich: Tippe, um ihn zu bekommen.",
  noSuchCapture: "Keine deiner Figuren kann so schlagen.",
  noSuchAdvance: "Keiner deiner Bauern kann so ziehen.",
  askSeriousMove: "Ist das ein Zug in deiner gewerteten Partie oder Turnierpartie gegen **{name}**?",
  askResign: "Deine Partie gegen **{name}** aufgeben?",
  askDraw: "**{name}** Remis anbieten?",
  askTakeBack: "Deinen letzten Zug zurücknehmen?",
  askAnswer: "Tippe auf den Button, dann gilt es.",
  acceptButton: `${OFFER} annehmen`,
  declineButton: `${OFFER} ablehnen`,
  withdrawChallengeButton:
    "{isOpen, select, true {Offene Herausforderung zurückziehen} other {Herausforderung an {name} zurückziehen}}",
  lastMove: "**{name}** hat **{move}** gespielt.",
  advantage:
    "**{side, select, white {Weiß} other {Schwarz}}** steht {size, select, winning {auf Gewinn} clear {klar besser} other {etwas besser}} ({score}).",
  levelPosition: "Die Stellung ist etwa ausgeglichen ({score}).",
  opening: "Diese Eröffnung heißt **{name}** ({eco}).",
  noOpening: "Für diese Züge kenne ich keinen Namen.",
  openingLine: "**{name}** ({eco}) beginnt mit {line}.",
  unknownOpening: "Eine Eröffnung mit diesem Namen kenne ich nicht. Versuch es mit dem englischen Namen.",
  askJoin: "Für {event} anmelden?",
  askCheckIn: "Für {event} einchecken?",
  ownEntryButton: "Meine Anmeldung",
  askLeave: "Von {event} abmelden?",
  leaveButton: "Ja, abmelden",
  askBye: "In Runde {round} von {event} ein Freilos nehmen?",
  askCancelBye: "Auf dein Freilos in Runde {round} von {event} verzichten?",
  byeButton: "In Runde {round} aussetzen",
  askReport: "Das für {event}, {roundName}, Brett {board} melden?",
  reportButton:
    "{report, select, won {{own, select, true {Ich habe} other {{name} hat}} gegen {opponent} gewonnen} lost {{own, select, true {Ich habe} other {{name} hat}} gegen {opponent} verloren} draw {{own, select, true {Remis} other {{name}: Remis}} gegen {opponent}} other {{opponent} fehlt}} (Runde {round})",
  nothingToReport:
    "Ich finde keine solche Partie von dir, der noch das Ergebnis fehlt. Was über mich gespielt wird, trägt sich von selbst ein, und `/event result` zeigt deinen Stand.",
  whichRound: "Du hast mehrere offene Partien. Nenn mir auch die Runde, etwa „ich habe Runde 2 gewonnen“.",
  noOpenGame: "Bei {event} hast du gerade keine Partie zu spielen.",
  comingEvent: "{event} beginnt am {time}, {when}, und hat {rounds, plural, one {# Runde} other {# Runden}}.",
  openEvent:
    "{event} hat {rounds, plural, one {# Runde} other {# Runden}}, und die Anmeldung ist offen. Der Beginn steht noch nicht fest.",
  joinButton: "Für {event} anmelden",
  noNextEvent: "Es ist noch kein neues Turnier ausgeschrieben.",
} as const;
