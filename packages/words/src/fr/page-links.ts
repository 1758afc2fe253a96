export const pageLinks = {
  noWeb:
    "Ce club n’a pas de pages web. La personne qui m’héberge peut les activer avec `PUBLIC_URL`. Ici, tout fonctionne sans elles.",

  boardCommand: "Jouer ta partie sur un échiquier dans le navigateur",
  boardLink:
    "Voici un échiquier où jouer avec {side, select, white {les Blancs} other {les Noirs}}, en touchant ou en faisant glisser les pièces.\n-# Garde ce lien pour toi : quiconque l’a peut jouer à ta place. Il expire {expires}.",
  keepLink: "-# Garde ce lien pour toi : quiconque l’a peut jouer à ta place.",
  openBoardButton: "Ouvrir l’échiquier",
  boardButton: "Échiquier web",

  eventCommand: "La page du tournoi en direct : appariements, classement et parties",
  eventLink: "{event}, en direct : <{url}>",
  turnedOff: "{event} : un arbitre a désactivé sa page. Essaie `/event standings`.",
  liveButton: "En direct",
  projectorButton: "Projecteur",

  directorCommand: "La page d’arbitrage pour les résultats, et la page publique du tournoi",
  actionOption: "Que faire de la page",
  onChoice: "L’activer",
  offChoice: "La désactiver",
  newChoice: "Lui donner une nouvelle adresse",
  panelButton: "Page web",
  isOff:
    "{event} : sa page est désactivée, et son ancienne adresse ne montre plus rien. Réactivée, elle en aura une nouvelle.",
  isOn: "{event} a sa page ici : <{url}>\nQuiconque a cette adresse voit les noms, les Elo et les résultats.{isNew, select, true { L’ancienne adresse ne fonctionne plus.} other {}}",
  directorButton: "Page d’arbitrage",
  directorLink:
    "{event} : le pointage, et tous les résultats d’une ronde sur un seul écran.\n-# Garde ce lien pour toi : quiconque l’a peut saisir des résultats en ton nom. Il expire {expires}, ou dès que tu n’es plus arbitre.",
  openDirectorButton: "Ouvrir la page",
  onButton: "Activer",
  offButton: "Désactiver",
  newButton: "Nouvelle adresse",
} as const;
