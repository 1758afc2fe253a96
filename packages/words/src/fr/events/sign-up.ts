export const signUp = {
  noLateEntry: "Pas d’inscription après le début",
  "late-none":
    "Les retardataires{until, plural, =0 {} other {, admis jusqu’à la ronde #,}} ne marquent rien pour les rondes manquées",
  "late-half-once":
    "Les retardataires{until, plural, =0 {} other {, admis jusqu’à la ronde #,}} reçoivent un seul demi-point",
  "late-half-each":
    "Les retardataires{until, plural, =0 {} other {, admis jusqu’à la ronde #,}} reçoivent un demi-point par ronde manquée",
  minimum: "Le tournoi a lieu à partir de {count, plural, one {# joueur} other {# joueurs}}.",
  canceled: "**Annulé.**",
  finished: "**Terminé** après {rounds, plural, one {# ronde} other {# rondes}}.",
  running: "**Ronde {round} sur {rounds}** en cours.",
  open: "{checkinOpen, select, true {**Le pointage est ouvert.** Seuls les joueurs pointés seront appariés.} other {**Les inscriptions sont ouvertes.**}}{paused, select, true { Le début est suspendu.} other {}}",
  playerCount:
    "{count, plural, one {# joueur} other {# joueurs}}{isCheckin, select, true {, dont {here} ayant pointé} other {}}",
  byeQuota: "Chacun peut demander {count, plural, one {# bye} other {# byes}}",
  empty: "À toi d’ouvrir la liste.",
} as const;
