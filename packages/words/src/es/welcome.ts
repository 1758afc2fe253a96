export const welcome = {
  offerEstimate:
    "Aún no tienes Elo del club. Si sabes más o menos tu nivel, ayuda a emparejarte bien. `/link` también puede tomarlo de lichess o chess.com.",
  estimateButton: "Estimar mi Elo",
  estimateTitle: "Tu Elo",
  estimateLabel: "Elo",
  estimateHelp: "Más o menos: 800 si empiezas, 1400 para nivel de club, 2000 para nivel experto.",
  estimateSaved: "Empiezas en el club con **{rating}** de Elo. Tus partidas lo irán ajustando.",

  offerRecord: "El club ya tiene una ficha de {name}. Si eres tú, dilo y la dirección lo confirmará.",
  claimButton: "Soy {name} ({rating})",
  claimSent: "He pedido a la dirección que lo confirme. Mientras tanto puedes jugar: tus partidas pasarán a esa ficha.",
  askDirectors: "Para la dirección: {member} dice ser {name} ({rating}) en las fichas del club. ¿Es así?",
  confirmButton: "Confirmar",
  refuseButton: "No es la misma persona",
  claimConfirmed: "La cuenta de {member} queda vinculada a la ficha de {name} ({rating}).",
  claimRefused: "La cuenta de {member} no se vinculó a la ficha de {name} ({rating}).",
} as const;
