export const clubSettings = {
  directorsWithRole: "**Arbitres :** les membres qui ont « Gérer le serveur » ou « Gérer les événements », et {role}",
  directors: "**Arbitres :** les membres qui ont « Gérer le serveur » ou « Gérer les événements »",
  staffChannel: "**Salon des arbitres :** {channel}",
  noStaffChannel: "**Salon des arbitres :** aucun ; les litiges vont dans le salon du tournoi",
  timeZone: "**Fuseau horaire :** {zone}",
  ratingSystem: "**Système de classement :** {system} ; les joueurs sans Elo démarrent à {start}",
  ownLanguage: "Français",
  language:
    "**Langue :** {language} pour les annonces, les images et les pages ; les réponses privées suivent la langue Discord de chacun",
  ownLanguageButton: "Publier en français",
  otherLanguage: "Je publie dans cette langue : {language}. Pour des annonces en français, utilise `/club settings`.",
  missingPermissions:
    "Dans le salon des arbitres, il me manque : {permissions}. Donne-moi ces droits, ou choisis un autre salon.",
  title: "Réglages du club",
  howToChange: "Modifie-les avec les options de /club settings.",
  clearRoleButton: "Retirer le rôle d’arbitre",
  clearChannelButton: "Retirer le salon des arbitres",

  command: "Voir ou modifier les réglages du club",
  roleOption: "Le rôle d’arbitre, dont les membres peuvent organiser des tournois",
  staffOption: "Le salon où les arbitres sont appelés en cas de litige",
  zoneOption: "Le fuseau horaire du club, par exemple Europe/Paris, Montréal ou UTC+2",
  ratingsOption: "Le système de calcul de l’Elo ; toutes les parties sont recalculées",
  languageOption: "La langue des annonces, des images et des pages",
  startOption: "L’Elo de départ par défaut, par exemple 800 dans une école ; tout est recalculé",
} as const;
