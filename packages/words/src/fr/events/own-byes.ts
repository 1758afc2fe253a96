export const ownByes = {
  cancelChoice: "Finalement, jouer la ronde {round}",
  heldBye: "la ronde {round} ({bye})",
  sitsOut: "{event} : {own, select, true {tu ne joues} other {{name} ne joue}} pas {rounds}.",
  offer:
    "Un bye est une ronde sans jouer, qui rapporte {count, plural, one {{score} point} other {{score} points}}. Tu peux encore prendre {left, plural, one {# bye} other {# byes}}, pour une ronde pas encore appariée.",
  noneLeft: "Tu ne peux plus prendre de bye ici. Un arbitre peut encore en accorder un.",
  pick: "Choisis une ronde",
  who: "Qui a besoin d’un bye ?",
  command: "Sauter une ronde pour un demi-point",
  roundOption: "Quelle ronde",
  cancelOption: "Finalement, jouer cette ronde",
} as const;
