export const attendance = {
  nobody: "Personne",
  empty: "Il n’y a pas d’inscrits.",
  title: "Présents : {here} sur {total}{round, plural, =1 {} other { pour la ronde #}}",
  searchHint: "Pour chercher, utilise /director checkin player",
  tick: "Coche les présents",
  untick: "Décocher",
  untickAll: "Tout décocher",
  regulars:
    "{count, plural, one {Ajouter l’autre joueur de la dernière fois} other {Ajouter les # joueurs de la dernière fois}}",
  regularsAdded: "{count, plural, one {# joueur ajouté} other {# joueurs ajoutés}}. Coche les présents.",
  cleared: "Personne n’est coché. Coche les présents, ou demande-leur d’utiliser `/event checkin`.",
  ticked: "Présence notée : {names}.",
  unticked: "Absence notée : {names}.",
  opened: "Le pointage est ouvert. Seuls les joueurs pointés seront appariés.",
  command: "Pointer les présents pour la prochaine ronde",
  playerOption: "Pointer ce joueur",
  absentOption: "Le laisser hors de la prochaine ronde",
} as const;
