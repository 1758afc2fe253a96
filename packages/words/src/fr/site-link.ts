export const siteLink = {
  lichess: "lichess",
  chesscom: "chess.com",

  command: "Lier ton compte lichess ou chess.com",
  nameOption: "Ton pseudo sur le site, ou un lien vers ton profil",
  siteOption: "Quel site ; lichess par défaut",
  name: "Ton pseudo sur {site}",
  "notLinked-lichess":
    "Tu n’as pas lié de compte lichess. Avec un compte lié, je crée tes parties de tournoi sur lichess, et j’en relève les résultats.",
  "notLinked-chesscom":
    "Tu n’as pas lié de compte chess.com. Les deux sites peuvent donner un premier Elo aux nouveaux.",
  link: "Lier {site}",
  "proveIt-lichess":
    "Pour prouver que le compte {name} est à toi, mets ce code dans sa biographie sur lichess (en mode enfant, dans sa localisation), enregistre, et appuie sur **Vérifier**. Il est valable un jour.\n`{code}`",
  "proveIt-chesscom":
    "Pour prouver que le compte {name} est à toi, mets ce code dans le lieu de son profil sur chess.com, enregistre, et appuie sur **Vérifier**. Il est valable un jour.\n`{code}`",
  profileButton: "Modifier mon profil",
  checkButton: "Vérifier",
  justLinked: "C’est lié : tu es {name} sur {site}. Tu peux maintenant enlever le code de ton profil.",
  estimate: "D’après ton classement sur {site}, ton Elo du club démarre à **{rating}**. Tes parties l’ajusteront.",
  linked: "Tu es {name} sur {site}.",
  unlinkButton: "Délier {site}",
} as const;
