import { choices } from "./chat-choices.js";
import { instructions, replies } from "./chat-replies.js";

export const chat = {
  ...choices,
  ...instructions,
  ...replies,

  moveInReply: "Pour jouer d’ici, mentionne-moi : {bot}, puis le coup.",
  looseMove: "Si c’est un coup, écris-le simplement, comme `Cf3` ou `O-O`, ou dis-le dans le fil de la partie.",
  roleMentioned:
    "C’était mon rôle, et Discord me cache ce genre de message. Retape @, et choisis {bot} avec l’image, parmi les membres.",

  unsure: "Je ne suis pas sûr de comprendre. C’est ça ?",
  private: "C’est rien que pour toi : appuie pour le voir.",
  puzzleIsPrivate: "Un problème se résout en privé : utilise le menu et les boutons qui sont dessous.",
  meantGameButton: "Je parlais de ma partie",
  tapToConfirm: "Par prudence, je ne l’accepte que par le bouton ci-dessus.",
  noButton: "Non",
  leftAlone: "D’accord, je n’ai rien changé.",

  askPlay: "Je lance une partie contre toi ?",
  askChallenge: "Je défie **{name}** de ta part ?",
  askSeek: "Je publie un défi que n’importe qui peut relever ?",
  askWhom: "Contre qui veux-tu jouer ? Réécris-le avec sa @mention, ou laisse n’importe qui relever le défi.",
  askRematch: "Rejouer contre **{name}** ?",
  level: "Niveau {level}",
  ownColor: "Tu as {color, select, white {les Blancs} other {les Noirs}}",
  rated: "Classée",
  challengeButton: "Défier {name}",
  seekButton: "Défier n’importe qui",
  noAccount: "Je ne connais pas de compte Discord à **{name}** : je ne peux donc pas lui envoyer de défi.",
  boardIsReady: "Ton échiquier est prêt. Son lien n’est que pour toi : appuie pour l’avoir.",

  noSuchCapture: "Aucune de tes pièces ne peut faire cette prise.",
  noSuchAdvance: "Aucun de tes pions ne peut jouer ce coup.",
  askSeriousMove: "C’est un coup pour ta partie classée ou de tournoi contre **{name}** ?",
  askResign: "Abandonner ta partie contre **{name}** ?",
  askDraw: "Proposer la nulle à **{name}** ?",
  askTakeBack: "Reprendre ton dernier coup ?",
  askAnswer: "Appuie pour confirmer.",
  acceptButton:
    "{name} : accepter {kind, select, draw {sa proposition de nulle} takeback {sa reprise de coup} other {son défi}}",
  declineButton:
    "{name} : refuser {kind, select, draw {sa proposition de nulle} takeback {sa reprise de coup} other {son défi}}",
  withdrawChallengeButton: "{isOpen, select, true {Retirer mon défi ouvert} other {Retirer mon défi à {name}}}",

  lastMove: "**{name}** a joué **{move}**.",
  advantage:
    "**{side, select, white {Les Blancs} other {Les Noirs}}** sont {size, select, winning {gagnants} clear {nettement mieux} other {un peu mieux}} ({score}).",
  levelPosition: "La position est à peu près égale ({score}).",
  opening: "Ouverture : **{name}** ({eco}).",
  noOpening: "Je ne connais pas de nom pour ces coups.",
  openingLine: "**{name}** ({eco}) commence par {line}.",
  unknownOpening: "Je ne connais pas d’ouverture de ce nom. Essaie son nom anglais.",

  askJoin: "{event} : je t’inscris ?",
  askCheckIn: "{event} : je te pointe ?",
  ownEntryButton: "Mon inscription",
  askLeave: "{event} : tu te retires ?",
  leaveButton: "Oui, je me retire",
  askBye: "{event} : prendre un bye à la ronde {round} ?",
  askCancelBye: "{event} : renoncer à ton bye de la ronde {round} ?",
  byeButton: "Sauter la ronde {round}",

  askReport: "{event}, {roundName}, échiquier {board} : annoncer ce résultat ?",
  reportButton:
    "{report, select, won {{own, select, true {J’ai} other {{name} a}} gagné contre {opponent}} lost {{own, select, true {J’ai} other {{name} a}} perdu contre {opponent}} draw {{own, select, true {J’ai} other {{name} a}} fait nulle contre {opponent}} other {{opponent} n’est pas là}} (ronde {round})",
  nothingToReport:
    "Je ne te trouve aucune partie de ce genre en attente de résultat. Une partie jouée avec moi s’enregistre toute seule, et `/event result` montre où tu en es.",
  whichRound: "Tu as plusieurs parties en cours. Dis-moi aussi la ronde, comme dans « j’ai gagné la ronde 2 ».",

  noOpenGame: "{event} : tu n’as pas de partie à jouer pour le moment.",
  comingEvent: "{event} commence le {time}, {when}, et se joue en {rounds, plural, one {# ronde} other {# rondes}}.",
  openEvent:
    "{event} se joue en {rounds, plural, one {# ronde} other {# rondes}}, et les inscriptions sont ouvertes. Le début n’est pas encore fixé.",
  joinButton: "S’inscrire : {event}",
  noNextEvent: "Aucun nouveau tournoi n’est encore annoncé.",
} as const;
