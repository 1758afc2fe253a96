export const review = {
  command: "Faire le bilan d’une partie jouée ici, sur lichess, ou tirée d’un fichier PGN",
  movesOption: "Des coups collés, comme e4 e5 Cf3, ou le lien d’une partie lichess",
  oneSource: "Donne-moi une seule partie pour le bilan : `file`, `moves` ou `game`.",
  fileOption: "Un fichier PGN, par exemple un export de lichess",
  numberOption: "Quelle partie du fichier ; la première par défaut",
  progress: "Bilan en cours… {bar} {percent} %\n-# Si ça n’avance plus, redemande-moi.",
  cutShort: "Le bilan a été interrompu, peut-être par un redémarrage. Redemande-le dans une minute.",

  title: "Bilan de la partie",
  stillLive: "La partie jusqu’ici.",
  doubleForfeit: "0–0, double forfait",
  kingSignal: "Un dernier coup de roi est ignoré : c’est ainsi qu’un échiquier électronique signale le résultat.",
  oneOfSeveral:
    "Partie {number} sur {more, select, true {plus de {count}} other {{count}}} dans le fichier. L’option number en choisit une autre.",

  noMoves: "{name} : aucun coup joué",
  accuracy: "{name} : **{percent} %** de précision",
  noFaults: "Aucune erreur trouvée",
  blunderCount: "{count, plural, one {# gaffe} other {# gaffes}}",
  mistakeCount: "{count, plural, one {# erreur} other {# erreurs}}",
  inaccuracyCount: "{count, plural, one {# imprécision} other {# imprécisions}}",

  fault: "{kind, select, blunder {Gaffe} mistake {Erreur} other {Imprécision}} : {move}",
  better: "Il valait mieux jouer **{move}**.",
  scores: "Avant : {before} · après : {after}",
  othersTitle: "À voir aussi",
  otherFault: "{move} Mieux : **{better}**",
} as const;
