import { choices } from "./chat-choices.js";
import { instructions, replies } from "./chat-replies.js";

export const chat = {
  ...choices,
  ...instructions,
  ...replies,

  moveInReply: "Para mover desde aquí, mencióname: {bot} y después la jugada.",
  looseMove: "Si es una jugada, escríbela sola, como `Cf3` o `O-O`, o dila en el hilo de la partida.",
  roleMentioned:
    "Ese era mi rol, y Discord me oculta esos mensajes. Escribe @ otra vez y elige a {bot} entre los miembros, el que tiene imagen.",

  unsure: "No sé si te he entendido. ¿Es esto?",
  private: "Esto es solo para ti: pulsa para verlo.",
  puzzleIsPrivate: "Los problemas se resuelven en privado: usa el menú y los botones que tienen debajo.",
  meantGameButton: "Me refería a mi partida",
  tapToConfirm: "Por seguridad, eso solo lo acepto con el botón de arriba.",
  noButton: "No",
  leftAlone: "De acuerdo, no he cambiado nada.",

  askPlay: "¿Empezamos una partida?",
  askChallenge: "¿Reto a **{name}** de tu parte?",
  askSeek: "¿Publico un reto que pueda aceptar cualquiera?",
  askWhom: "¿Con quién quieres jugar? Escríbelo otra vez con su @mención, o deja que acepte cualquiera.",
  askRematch: "¿Otra partida contra **{name}**?",
  level: "Nivel {level}",
  ownColor: "Llevas {color, select, white {blancas} other {negras}}",
  rated: "Válida para Elo",
  challengeButton: "Retar a {name}",
  seekButton: "Retar a cualquiera",
  noAccount: "Que yo sepa, **{name}** no tiene cuenta de Discord, así que no puedo enviarle un reto.",
  boardIsReady: "Tu tablero está listo. El enlace es solo tuyo: pulsa para verlo.",

  noSuchCapture: "Ninguna pieza tuya puede hacer esa captura.",
  noSuchAdvance: "Ningún peón tuyo puede hacer esa jugada.",
  askSeriousMove: "¿Es una jugada para tu partida de torneo o válida para Elo contra **{name}**?",
  askResign: "¿Abandonas tu partida contra **{name}**?",
  askDraw: "¿Ofreces tablas a **{name}**?",
  askTakeBack: "¿Deshacer tu última jugada?",
  askAnswer: "Pulsa para confirmarlo.",
  acceptButton:
    "Aceptar {kind, select, draw {las tablas} takeback {la petición de deshacer} other {el reto}} de {name}",
  declineButton:
    "Rechazar {kind, select, draw {las tablas} takeback {la petición de deshacer} other {el reto}} de {name}",
  withdrawChallengeButton: "{isOpen, select, true {Retirar mi reto abierto} other {Retirar mi reto a {name}}}",

  lastMove: "**{name}** jugó **{move}**.",
  advantage:
    "Las **{side, select, white {blancas} other {negras}}** tienen {size, select, winning {ventaja decisiva} clear {clara ventaja} other {ligera ventaja}} ({score}).",
  levelPosition: "La posición está más o menos igualada ({score}).",
  opening: "Apertura: **{name}** ({eco}).",
  noOpening: "No conozco ningún nombre para estas jugadas.",
  openingLine: "**{name}** ({eco}) empieza con {line}.",
  unknownOpening: "No conozco ninguna apertura con ese nombre. Prueba con su nombre en inglés.",

  askJoin: "¿Te inscribo en {event}?",
  askCheckIn: "¿Confirmas tu asistencia a {event}?",
  ownEntryButton: "Mi inscripción",
  askLeave: "¿Te retiras de {event}?",
  leaveButton: "Sí, me retiro",
  askBye: "¿Pides descanso en la ronda {round} de {event}?",
  askCancelBye: "¿Renuncias a tu descanso en la ronda {round} de {event}?",
  byeButton: "Descansar en la ronda {round}",

  askReport: "¿Comunico esto para {event}, {roundName}, mesa {board}?",
  reportButton:
    "{report, select, won {{own, select, true {Gané} other {{name} ganó}} a {opponent}} lost {{own, select, true {Perdí} other {{name} perdió}} con {opponent}} draw {{own, select, true {Hice} other {{name} hizo}} tablas con {opponent}} other {{opponent} está ausente}} (ronda {round})",
  nothingToReport:
    "No encuentro esa partida entre las tuyas pendientes de resultado. Las que se juegan a través de mí se anotan solas, y `/event result` muestra tu situación.",
  whichRound: "Tienes más de una partida pendiente. Dime también la ronda, como en «gané la ronda 2».",

  noOpenGame: "Ahora mismo no tienes ninguna partida que jugar en {event}.",
  comingEvent: "{event} empieza {when} ({time}) y se juega a {rounds, plural, one {# ronda} other {# rondas}}.",
  openEvent:
    "{event} tiene la inscripción abierta y se juega a {rounds, plural, one {# ronda} other {# rondas}}. Aún no hay fecha de inicio.",
  joinButton: "Inscribirme en {event}",
  noNextEvent: "Aún no hay ningún torneo nuevo anunciado.",
} as const;
