export const welcome = {
  offerEstimate:
    "Tu n’as pas encore d’Elo au club. Si tu connais à peu près ton niveau, ça m’aide à bien t’apparier. `/link` peut aussi le reprendre de lichess ou de chess.com.",
  estimateButton: "Estimer mon Elo",
  estimateTitle: "Ton Elo",
  estimateLabel: "Elo",
  estimateHelp: "En gros : 800 pour un débutant, 1400 pour un joueur de club, 2000 pour un expert.",
  estimateSaved: "Ton Elo du club démarre à **{rating}**. Tes parties l’ajusteront.",

  offerRecord: "Le club a déjà une fiche à ce nom : {name}. Si c’est toi, dis-le et un arbitre le confirmera.",
  claimButton: "Je suis {name} ({rating})",
  claimSent: "J’ai demandé aux arbitres de confirmer. Tu peux jouer en attendant : tes parties te suivront.",
  askDirectors: "Arbitres : {member} dit être {name} ({rating}) dans les fiches du club. Est-ce exact ?",
  confirmButton: "Confirmer",
  refuseButton: "Pas la même personne",
  claimConfirmed: "Le compte {member} est maintenant lié à la fiche {name} ({rating}).",
  claimRefused: "Le compte {member} n’a pas été lié à la fiche {name} ({rating}).",
} as const;
