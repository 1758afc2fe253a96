export const questions = {
  whichEvent: "Quel tournoi ?",
  whichGame: "Quelle partie ?",
  whichRound: "Tu as plusieurs parties en cours. De laquelle s’agit-il ?",
  somebodyNew: "Quelqu’un de nouveau",
  guardian: "Un parent ou responsable",
  samePerson: "La même personne",
  roundChoice: "Ronde {round}",
  whichOwnPlayer: "Tu agis pour {names}. C’est pour qui ?",
  whichNamesake: "{count} joueurs s’appellent « {name} ». De qui s’agit-il ?",
  whichRecord: "Au club, {count} joueurs s’appellent « {name} ». De qui s’agit-il ?",
  notEntered: "Personne ne s’appelle « {name} » dans ce tournoi. Tu voulais dire :",
  unknownPlayer: "Aucun joueur ne s’appelle « {name} ». Tu voulais dire :",
} as const;
