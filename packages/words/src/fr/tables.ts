export const table = {
  rank: "Pl.",
  number: "N°",
  name: "Nom",
  rating: "Elo",
  points: "Pts",
  ratingChange: "Var.",
  keizerValue: "Valeur",
  keizerGames: "Parties",
  round: "R{round}",
  board: "Éch.",
  white: "Blancs",
  black: "Noirs",
  bye: "Exempt",

  beforeStart: "Avant la ronde 1",
  duringRound:
    "Pendant la ronde {round}{planned, plural, =0 {} other { sur #}}, avec {games, plural, one {# partie} other {# parties}} à finir",
  afterRound: "Après la ronde {round}{planned, plural, =0 {} other { sur #}}",
  final: "Classement final après {rounds, plural, one {# ronde} other {# rondes}}",
  pairedBy: "Ronde {round}, appariée avec {system}",

  tiebreakLegend: "{code} : {name}",
  encounterLegend: "{code} : {name} (place parmi les ex æquo)",
  keizerLegend:
    "Les Pts sont des points Keizer : une victoire rapporte la Valeur de l’adversaire, et une nulle la moitié. Les valeurs suivent les places.",
  lots: "Les derniers ex æquo ont été départagés par tirage au sort.",
  firstRows: "Les {shown} premiers joueurs sur {players}.",
  goldValues: "En doré : le départage qui a décidé de la place.",
  crosstableLegend:
    "À chaque ronde : l’adversaire ({column}), {white} ou {black} pour la couleur, puis le résultat : {signs}.",
  whiteLetter: "B",
  blackLetter: "N",
} as const;

export const crosstableSign = {
  "1": "1 gain",
  "=": "= nulle",
  "0": "0 défaite",
  W: "W gain non classé",
  D: "D nulle non classée",
  L: "L défaite non classée",
  "+": "+ gain par forfait",
  "-": "- défaite par forfait",
  "?": "? pas encore de résultat",
  U: "U exempt",
  F: "F bye à un point",
  H: "H demi-point sans jouer",
  Z: "Z bye à zéro point",
} as const;
