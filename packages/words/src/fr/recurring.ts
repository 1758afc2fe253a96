export const recurring = {
  group: "Des tournois qui s’ouvrent tout seuls, par exemple chaque vendredi",
  listCommand: "Les tournois récurrents du club, et comment en être prévenu",
  createCommand: "Ouvrir un tournoi dans ce salon chaque semaine ou chaque mois",
  settingsCommand: "Voir ou modifier un tournoi récurrent",
  skipCommand: "Sauter une date, ou la rétablir",
  stopCommand: "Ne plus ouvrir de tournois, jusqu’à la reprise",
  recurringOption: "Quel tournoi récurrent",
  nameOption: "Par exemple Blitz du vendredi ; chaque édition reçoit son numéro",
  whenOption: "Par exemple vendredi 20h, un lundi sur deux 19h30, ou premier dimanche du mois 14h",
  zoneOption: "Le fuseau horaire ; celui du club par défaut",
  seriesOption: "Un circuit pour lequel chaque édition compte",
  roleOption: "Un rôle à prévenir à chaque édition, que les membres se donnent eux-mêmes",
  minimumOption: "Annuler une édition qui a moins d’inscrits que cela au début ; 0 pour jamais",
  dateOption: "Par exemple 24 décembre",
  undoOption: "Finalement, jouer à cette date",

  weekly:
    "{weeks, plural, one {Chaque {weekday}} =2 {Un {weekday} sur deux} other {Toutes les # semaines, le {weekday}}} à {time}, {zone}",
  monthly:
    "Le {nth, select, 1 {premier} 2 {deuxième} 3 {troisième} 4 {quatrième} other {dernier}} {weekday} du mois à {time}, {zone}",
  zoneNeeded:
    "⚠️ **Aucun horaire n’est encore fixé.** « {typed} », dans quel fuseau horaire ? Appuie sur **Choisir le fuseau**.",
  whenLabel: "Quand",
  latest:
    "{event} : {state, select, open {inscriptions ouvertes} running {en cours} finished {terminé} other {annulé}}",
  next: "Ensuite : {start}. Les inscriptions ouvrent au plus tard le {opens}.",
  stopped: "**Arrêté.** Aucun autre tournoi ne s’ouvrira.",
  skipped: "Dates sautées : {days}",
  feeds: "Compte pour {series}.",
  notifies: "Prévient {role}.",
  inherits: "Chaque édition reprend les réglages et le salon de la précédente.",
  pickSkip: "Sauter une date, ou la rétablir",
  skipChoice: "Sauter le {day}",
  unskipChoice: "Finalement, jouer le {day}",
  eventSettingsButton: "Réglages du tournoi",
  stopButton: "Arrêter",
  resumeButton: "Reprendre",
  clearRoleButton: "Ne prévenir aucun rôle",
  clearSeriesButton: "Sortir du circuit",
  created: "{name} est en place.",
  daySkipped: "Cette date est sautée.",
  dayBack: "Cette date est rétablie.",
  confirmSkip:
    "{event} est déjà au programme à cette date, avec {players, plural, one {# inscrit} other {# inscrits}}. Sauter la date annule le tournoi et prévient les inscrits.",
  confirmSkipButton: "Annuler et sauter la date",

  post: "{event} : les inscriptions sont ouvertes. Début {start}.",
  notifyButton: "Me prévenir",
  notifyOfButton: "Me prévenir : {name}",
  unnotifyButton: "Ne plus me prévenir",
  notified: "{name} : tu as le rôle {role}, et je te préviendrai à chaque édition.",
  notNotified: "{name} : je ne te préviendrai plus.",
  noRole: "{name} ne prévient plus aucun rôle.",
  roleHasPowers:
    "Les membres se donnent ce rôle eux-mêmes : il ne doit donc rien accorder, ni permission, ni salon, ni droit d’arbitrer. Crée un rôle tout simple pour ça.",
  allowRolesButton: "M’autoriser à donner des rôles",
  cannotGiveRole:
    "Je ne peux pas donner le rôle {role}. Quelqu’un qui gère le serveur peut m’accorder **Gérer les rôles** et placer mon rôle au-dessus, ou donner ce rôle à la main.",

  badSchedule:
    "Je ne sais pas lire « {typed} » comme un rythme. Donne un jour de la semaine et une heure : `vendredi 20h`, `un lundi sur deux 19h30` ou `premier dimanche du mois 14h`.",
  hourNotEveryWeek:
    "Le {day}, on change d’heure ({zone}), et cette heure-là {isSkipped, select, true {n’existe pas} other {revient deux fois}}. Choisis-en une autre, ou donne-la en UTC.",
  notAScheduledDay: "« {typed} » n’est pas l’une de ses prochaines dates. Choisis une des suggestions.",
  noScheduleYet: "Il n’a pas de dates tant que son fuseau horaire n’est pas choisi. `/recurring settings` le demande.",
} as const;
