export const offers = {
  acceptCommand: "Accepter un défi, une nulle ou une reprise de coup",
  declineCommand: "Refuser une proposition, ou retirer ton défi",
  drawCommand: "Proposer la nulle",
  takeBackCommand: "Reprendre ton dernier coup dans une partie amicale",
  challengeWithdrawn: "Tu as retiré le défi.",
  engineDeclined: "Pas de nulle pour l’instant : j’ai envie de continuer.",
  declined: "Tu as refusé.",
  drawOffered: "Tu as proposé la nulle. La proposition tient jusqu’au coup de ton adversaire.",
  takeBackAsked: "Tu as demandé à reprendre ton coup.",
  takenBack: "Le coup a été repris.",

  resignCommand: "Abandonner ta partie",
  confirmResign: "Abandonner cette partie ?",
  resignButton: "Oui, j’abandonne",
  keepPlayingButton: "Continuer",

  claimCommand: "Lancer la pendule d’un adversaire qui a délaissé une partie sans limite de temps",
  claimButton: "Plus d’adversaire ? Lancer sa pendule",
  claimed: "J’ai demandé à **{name}** de jouer.",
  claimConsequence: "Sans coup joué d’ici là, la partie prend fin.",
} as const;
