export const ownByes = {
  cancelChoice: "Finalement, jouer la ronde {round}",
  heldBye: "la ronde {round} ({bye})",
  sitsOut: "{event} : {own, select, true {tu ne joues} other {{name} ne joue}} pas {rounds}.",
  cancelled: "{event} : {own, select, true {ton bye} other {le bye de {name}}} à la ronde {round} est annulé.",
  noneToCancel: "{event} : {own, select, true {tu n’as} other {{name} n’a}} pas de bye à la ronde {round}.",
  offer:
    "Un bye est une ronde sans jouer, qui rapporte {count, plural, one {{score} point} other {{score} points}}. Tu peux encore prendre {left, plural, one {# bye} other {# byes}}, pour une ronde pas encore appariée.",
  noneLeft: "Tu ne peux plus prendre de bye ici. Un arbitre peut encore en accorder un.",
  pick: "Choisis une ronde",
  who: "Qui a besoin d’un bye ?",
  command: "Sauter une ronde pour un demi-point",
  roundOption: "Quelle ronde",
  cancelOption: "Finalement, jouer cette ronde",
} as const;
