export const differences = {
  noAdjustment: "ni bonus ni pénalité",
  penalty: "une pénalité de {score}",
  bonus: "un bonus de {score}",
  board: "Ronde {round}, {white} – {black}",
  playerInRound: "Ronde {round}, {name}",
  withdrawn: "hors du tournoi",
  playing: "dans le tournoi",
  rating: "Elo de {name}",
  mayMeet: "peuvent se rencontrer",
  keptApart: "à séparer",
  notPaired: "pas d’appariement",
  boards: "{count, plural, one {# échiquier} other {# échiquiers}}",
  ratedElsewhere: "Ces parties comptent déjà dans {event}, d’où ce changement pour ce tournoi",
  taken: "{about} : {inEvent} → {inFile}",
  kept: "{about} : {inEvent} (dans le fichier : {inFile})",
} as const;

export const eventImport = {
  taken: "Repris du fichier",
  kept: "Conservé, car le tournoi est peut-être plus à jour",
  differences: "{count, plural, one {# différence} other {# différences}} entre le fichier et le tournoi",
  question: "{event} : inscrire ces joueurs ?",
  updateQuestion: "Mettre à jour {event} d’après ce fichier ?",
  bringsRounds:
    "Le fichier apporte {rounds, plural, one {# ronde} other {# rondes}} ({system}), avec ses numéros d’appariement et ses règles.",
  ratedElsewhere: "Pour que ses parties comptent plutôt ici, annule d’abord l’autre tournoi.",
  willBeRated: "Ses parties compteront pour l’Elo du club.",
  save: "Enregistrer",
  pickOverwrites: "Reprendre quand même du fichier",
  command: "Inscrire les joueurs d’une liste, ou reprendre un tournoi depuis un TRF",
  entered:
    "{added, plural, one {# joueur inscrit} other {# joueurs inscrits}}{known, plural, =0 {} one {, et # déjà inscrit mis à jour} other {, et # déjà inscrits mis à jour}}.",
  roundsEntered:
    "{rounds, plural, one {# ronde a été reprise} other {# rondes ont été reprises}} en même temps. Départages : {tiebreaks}.",
  changesTaken: "{count, plural, one {# modification reprise} other {# modifications reprises}} du fichier.",
  changesKept: "La version du tournoi est conservée à {count, plural, one {# endroit} other {# endroits}}.",
} as const;
