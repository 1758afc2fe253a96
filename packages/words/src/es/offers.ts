export const offers = {
  acceptCommand: "Acepta un reto, unas tablas o deshacer una jugada",
  declineCommand: "Rechaza una oferta, o retira tu reto",
  drawCommand: "Ofrece tablas",
  takeBackCommand: "Deshaz tu última jugada en una partida amistosa",
  challengeWithdrawn: "Has retirado el reto.",
  engineDeclined: "Tablas, todavía no: prefiero seguir jugando.",
  declined: "Has dicho que no.",
  drawOffered: "Has ofrecido tablas. La oferta sigue en pie hasta que tu rival mueva.",
  takeBackAsked: "Has pedido deshacer tu jugada.",
  takenBack: "Jugada deshecha.",

  resignCommand: "Abandona tu partida",
  confirmResign: "¿Abandonas esta partida?",
  resignButton: "Sí, abandono",
  keepPlayingButton: "Seguir jugando",

  claimCommand: "Ponle reloj a un rival que ha dejado de mover en una partida sin reloj",
  claimButton: "¿Tu rival no mueve? Ponle reloj",
  claimed: "He avisado a **{name}** de que debe mover.",
  claimConsequence: "Si no hay jugada, la partida termina entonces.",
} as const;
