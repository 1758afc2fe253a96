export const privacy = {
  playerOption: "Quelqu’un pour qui tu agis, comme ton enfant ; avec « Gérer le serveur », tout joueur",
  exportCommand: "Recevoir un fichier de ce que le club conserve sur toi",
  exported:
    "{own, select, true {Voici ce que le club conserve sur toi.} other {Voici ce que le club conserve sur {name}.}} `/privacy erase` l’efface.",

  erasedName: "Ancien membre",
  eraseCommand: "Effacer ton nom et tes comptes des fiches de ce club",
  confirmErase:
    "{own, select, true {T’effacer des fiches de ce club ?} other {Effacer {name} des fiches de ce club ?}} **C’est définitif.**",
  eraseEffects:
    "- Le nom, les comptes liés, l’historique des problèmes et la place au classement Elo disparaissent.\n- Les résultats et les coups passés restent sous le nom « {erasedName} », pour ne changer ni le classement ni l’Elo des autres.\n- Une partie classée ou de tournoi sur Discord **compte comme un abandon**. Les autres parties sont annulées, et il n’y a plus d’appariement aux rondes suivantes.",
  eraseDependents:
    "- Le compte cesse d’agir pour {count, plural, one {# autre joueur, qui garde sa fiche} other {# autres joueurs, qui gardent leur fiche}}.",
  eraseBackups:
    "- Mes sauvegardes quotidiennes gardent l’ancienne fiche jusqu’à {days, number} jours, ou plus tant que je suis à l’arrêt ou que je ne peux pas en faire de nouvelles.",
  eraseLeaves:
    "- Les messages et les fichiers déjà sur Discord y restent.\n-# Pour en garder une copie, utilise d’abord `/privacy export`.",
  eraseButton: "Effacer pour de bon",
  keepButton: "Garder",
  erased:
    "{own, select, true {J’ai effacé ton nom des fiches de ce club.} other {J’ai effacé {name} des fiches de ce club.}} Rejouer ici créera une nouvelle fiche.",
  kept: "Rien n’a été effacé.",
} as const;
