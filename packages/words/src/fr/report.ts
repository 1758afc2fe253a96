export const report = {
  command: "Le rapport d’un tournoi pour une fédération, et ce qui lui manque",
  title: "Rapport",
  complete: "Ce rapport est complet.",
  incomplete:
    "Ce rapport n’est pas encore complet.{hasPlayerGaps, select, true { Donne l’identifiant et la fédération d’un joueur avec `/club ids`. Tant que le tournoi n’est pas terminé, `/director import` prend ceux de toute une liste.} other {}}",
  detail: "{label} : {value}",
  missing: "À compléter",
  exportGaps: "Pour être homologué par une fédération, il lui manque :",
  membersCopy: "-# Les identifiants, le lieu et les arbitres ne figurent que dans l’exemplaire d’un arbitre.",
  detailsGap: "Pour le tournoi : {details}",
  roundDatesGap: "{count, plural, one {La date de la ronde {rounds}} other {Les dates des rondes {rounds}}}",
  resultsGap: "Des résultats {count, plural, one {à la ronde} other {aux rondes}} {rounds}",
  fideIdsGap: "Un identifiant FIDE pour {names}",
  federationsGap: "Une fédération pour {names}",
  ratingsGap: "Les Elo officiels : ceux du rapport sont ceux du club",
  unrated:
    "-# {names} {count, plural, one {n’a pas d’Elo FIDE, et figure} other {n’ont pas d’Elo FIDE, et figurent}} sans Elo dans le rapport. `/club official` en donne un pour les prochains tournois.",
  sectionsUnrated: "-# Les joueurs sans Elo FIDE sont déclarés non classés.",
  nationalApart: "-# Les Elo nationaux figurent sur des lignes à part, dès que le tournoi a une fédération.",
  unfit: "-# Laissé de côté, car un TRF ne l’accepte pas : {values}. Corrige-le avec `/club ids`.",
  unfitValue:
    "{field, select, fideId {l’identifiant FIDE} federation {la fédération} title {le titre} other {l’identifiant national}} « {value} » de {name}",
  missingRow:
    "{name} : {id, select, true {{federation, select, true {identifiant FIDE et fédération} other {identifiant FIDE}}} other {fédération}}",
  completeButton: "Compléter le rapport",
  detailsButton: "Lieu, arbitres et dates",

  idsCommand: "Voir ou fixer l’identifiant FIDE, la fédération, le titre et la licence d’un joueur",
  fideOption: "L’identifiant FIDE, ou aucun",
  federationOption: "Trois lettres, comme FRA, ou aucune",
  titleOption: "Par exemple FM, ou aucun",
  nationalOption: "Le numéro de licence dans la fédération nationale, ou aucun",
  noId: "néant",
} as const;

export const reportDetail = {
  city: "le lieu",
  federation: "la fédération",
  startDate: "le premier jour",
  endDate: "le dernier jour",
  chiefArbiter: "l’arbitre en chef",
  timeControl: "la cadence",
} as const;

export const reportLabel = {
  city: "Lieu",
  federation: "Fédération",
  startDate: "Premier jour",
  endDate: "Dernier jour",
  chiefArbiter: "Arbitre en chef",
  arbiters: "Arbitres",
  dates: "Dates",
  timeControl: "Cadence",
  fideId: "Identifiant FIDE",
  title: "Titre",
  nationalId: "N° de licence",
} as const;

export const reportHint = {
  city: "La ville ou la commune",
  federation: "Trois lettres, comme FRA",
  arbiters: "L’arbitre en chef d’abord, et un point-virgule avant chaque adjoint",
  dates: "Un jour, comme 2026-05-02, ou un par ronde",
  timeControl: "Par exemple 90+30 ou G/60;d5",
} as const;

export const pastEvents = {
  command: "Ajouter des tournois passés depuis des fichiers TRF, à leurs propres dates",
  fileOption: "Le TRF d’un tournoi terminé",
  furtherOption: "Un autre",
  ratedOption: "Compter les parties pour l’Elo du club. Oui par défaut",
  question:
    "{count, plural, =0 {Le club les a déjà tous.} other {Ajouter {count, plural, one {ce tournoi} other {ces # tournois}}{newPlayers, plural, =0 {} one {, avec # nouveau joueur comme invité} other {, avec # nouveaux joueurs comme invités}} ? Rien ne sera publié.}}",
  ratedInOrder:
    "-# Les parties comptent à leur date : les Elo actuels du club peuvent donc changer. `rated: False` n’y touche pas.",
  event:
    "{name} · {date} · {isHeld, select, true {ignoré : le club l’a déjà} other {{players} joueurs · {rounds, plural, one {# ronde} other {# rondes}} · {isRated, select, true {classé} other {non classé}}}}",
  doubts:
    "{names} : un nom connu, avec un autre Elo ou d’autres informations. {same, select, true {Chacun est pris pour le joueur connu, s’il n’y en a qu’un.} other {Chacun devient un nouveau joueur.}}",
  sameButton: "{same, select, true {Ce sont d’autres personnes} other {Ce sont les mêmes personnes}}",
  inFile: "{file} : {problem}",
  saved:
    "{count, plural, one {# tournoi passé ajouté} other {# tournois passés ajoutés}}. `/event list` range les tournois par date.",
  refused: "Rien n’a été ajouté, à cause du fichier {file}. {problem}",
  "not-trf": "C’est une liste de joueurs, et non le TRF d’un tournoi.",
  "no-date": "Il n’a pas de date que je sache lire. Ajoute tout en haut une ligne comme `042 2026/05/02`.",
  future: "Sa date est dans le futur. Corrige la ligne qui commence par `042`.",
  "no-games": "Il ne contient aucune partie.",
  teams:
    "C’est un tournoi par équipes, et ses matchs seraient perdus. Seuls les tournois individuels peuvent être ajoutés.",
  unfinished: "Certaines de ses parties n’ont pas de résultat. Pour poursuivre ce tournoi, utilise `/director import`.",
  "too-large":
    "Un tournoi peut avoir 2 000 joueurs et 99 rondes, et les fichiers d’un même envoi 10 000 parties en tout.",
} as const;
