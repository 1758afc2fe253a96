export const help = {
  command: "Ce que je sais faire",

  startTitle: "Pour commencer",
  start:
    "J’organise les tournois d’échecs de ce club, je tiens son classement Elo et je joue avec qui le demande. Mentionne-moi et dis ce que tu veux, par exemple « joue contre moi au niveau 3 » ou « contre qui je joue ».\n\n**Jouer contre moi :** `/play`, ou contre un membre : `/challenge`\n**Résoudre un problème :** `/puzzle`\n**Participer à un tournoi :** appuie sur **S’inscrire** sous son annonce, ou consulte `/event list`\n**Organiser un tournoi :** `/director create`, puis `/director pair`\n**Elo :** `/rating` et `/leaderboard`\n\n-# Pièces de Cburnett et Rfc1394, CC BY-SA 3.0, via cm-chessboard.",
  playingTitle: "Jouer",
  playing: "Chaque partie a son fil. Joue avec les menus sous l’échiquier, avec `/move`, ou en écrivant `@Rookery e4`.",
  eventsTitle: "Tournois",
  events:
    "Appuie sur **S’inscrire** sous l’annonce d’un tournoi. À chaque ronde, **Ma partie** t’indique ton adversaire et te permet d’annoncer ton résultat.",
  directingTitle: "Arbitrer",
  directing: "Pour les membres qui ont « Gérer le serveur », « Gérer les événements » ou le rôle d’arbitre du club.",
  clubTitle: "Le club",
  club: "L’Elo tient compte des parties entre membres. Les parties contre moi ne le changent jamais.",
} as const;
