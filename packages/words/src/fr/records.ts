export const records = {
  memberNumber: "n° {id}",
  noStartRating: "sans Elo de départ",
  startRating: "Elo de départ {rating}",
  hasAccount: "compte lié",
  hasNoAccount: "sans compte",

  linkCommand: "Lier la fiche d’un joueur à un membre Discord",
  recordOption: "La fiche",
  memberOption: "Son titulaire ; sans membre, pour supprimer le lien",
  guardianOption: "Le membre ne fait qu’agir pour ce joueur, comme un parent",
  cannotLinkBot: "Un bot ne peut pas être lié à un joueur. Choisis une personne.",
  unlinked: "{name} n’a plus de compte lié.",
  linkedAsGuardian: "{member} agit maintenant pour {name}.",
  linked: "Le compte {member} est maintenant lié à la fiche {name}.",

  renameCommand: "Corriger le nom d’un joueur, y compris dans les tournois passés",
  nameOption: "Le bon nom",
  renamed: "{before} s’appelle maintenant {after}.",

  mergeCommand: "Fusionner deux fiches d’une même personne",
  keepOption: "La fiche à garder, avec son nom et son Elo de départ",
  duplicateOption: "La fiche dont les parties sont transférées",
  confirmMerge:
    "Les tournois et les parties de la fiche {duplicate} passeront sur la fiche {kept}, et l’Elo sera recalculé. C’est définitif.",
  mergeButton: "Fusionner les fiches",
  merged: "Fusion faite. {name} n’a plus qu’une fiche, avec toutes les parties.",

  onePersonButton: "Une seule personne",
  twoPeopleButton: "Deux personnes",
  namesakesKept: "Cela reste deux joueurs, et je ne redemanderai pas.",
  namesakesMerged: "Fusion faite. {name} n’a plus qu’une fiche.",
  namesakeGone: "L’une de ces deux fiches a déjà été fusionnée ou effacée.",
  spareEntry: "Doublon",
} as const;
