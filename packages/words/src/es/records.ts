export const records = {
  memberNumber: "n.º {id}",
  noStartRating: "sin Elo inicial",
  startRating: "empezó con {rating}",
  hasAccount: "con cuenta",
  hasNoAccount: "sin cuenta",

  linkCommand: "Vincula la ficha de un jugador a un miembro de Discord",
  recordOption: "La ficha",
  memberOption: "De quién es; omítelo para quitar el vínculo",
  guardianOption: "El miembro solo representa a este jugador, como un padre o una madre",
  cannotLinkBot: "No se puede vincular un bot a un jugador. Elige a una persona.",
  unlinked: "La ficha de {name} ya no está vinculada a ninguna cuenta.",
  linkedAsGuardian: "{member} representa ahora a {name}.",
  linked: "La cuenta de {member} queda vinculada a la ficha de {name}.",

  renameCommand: "Corrige el nombre de un jugador, también en los torneos pasados",
  nameOption: "El nombre correcto",
  renamed: "{before} se llama ahora {after}.",

  mergeCommand: "Fusiona dos fichas de la misma persona",
  keepOption: "La ficha que se conserva, con su nombre y su Elo inicial",
  duplicateOption: "La ficha cuyas partidas se traspasan",
  confirmMerge:
    "Los torneos y las partidas de {duplicate} pasarán a {kept}, y se recalculará el Elo. No se puede deshacer.",
  mergeButton: "Fusionar las fichas",
  merged: "Fichas fusionadas. Ahora hay una sola de {name}, con todas las partidas.",

  onePersonButton: "Una persona",
  twoPeopleButton: "Dos personas",
  namesakesKept: "Siguen siendo dos jugadores, y no volveré a preguntar.",
  namesakesMerged: "Fichas fusionadas. Ahora hay una sola de {name}.",
  namesakeGone: "Una de esas dos fichas ya se fusionó o se borró.",
  spareEntry: "Inscripción duplicada",
} as const;
