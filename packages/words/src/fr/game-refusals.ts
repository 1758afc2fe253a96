export const gameRefusals = {
  whichGame: "Quelle partie ? Fais-le dans son fil, ou ajoute l’option `game`.",
  candidateButton:
    "{move} ({piece, select, pawn {pion} knight {cavalier} bishop {fou} rook {tour} queen {dame} other {roi}} en {from})",
  whichMove: "Cela peut désigner plusieurs coups. Lequel ?",
  confirmMove: "Je n’ai rien joué. Si c’est bien ton coup, appuie dessus.",
  whichPromotion: "En quelle pièce promouvoir le pion ?",
  tooManyEngineGames:
    "Tu as {most} parties en cours contre moi, c’est le maximum. Termines-en ou abandonnes-en une d’abord.",
  theirChallengeWaiting: "Ce membre t’a déjà lancé un défi. Réponds-y d’abord.",
  withdrawButton: "Le retirer",
  ownChallengeWaiting: "Ton défi précédent attend toujours.",
  ownOfferWaiting:
    "{kind, select, challenge {Tu as lancé un défi.} draw {Tu as proposé la nulle.} other {Tu as demandé à reprendre un coup.}} Attends la réponse, ou le coup de ton adversaire.",
  theirOfferWaiting:
    "{kind, select, challenge {Ton adversaire a lancé un défi.} draw {Ton adversaire a proposé la nulle.} other {Ton adversaire a demandé à reprendre un coup.}} Réponds-y d’abord.",
  gameOnHold:
    "Cette partie a été annulée, mais un arbitre peut encore la faire reprendre. Je pourrai en faire le bilan {when}.",
  claimTooSoon:
    "Ton adversaire peut encore prendre son temps. Sans coup de sa part, tu pourras lancer sa pendule {when}.",
  engineAllowanceUsed: "Tu as eu {most} bilans et analyses en une heure, c’est le maximum. Redemande {when}.",
} as const;
