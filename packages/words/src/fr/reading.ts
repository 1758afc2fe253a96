// `en/reading.ts` explains each list.

export const pieceLetters = "R D T F C";

export const moves = {
  king: "roi",
  queen: "dame, reine",
  rook: "tour",
  bishop: "fou",
  knight: "cavalier, cheval",
  pawn: "pion",
  takes: "prend, prend en, capture, capture en",
  to: "en, à, de, vers, sur",
  castle: "roque, roquer",
  short: "petit, court",
  long: "grand",
  check: "échec, mat, échec et mat",
};

export const reserved = {
  yes: "oui, activé, activée, activer",
  no: "non",
  off: "désactivé, désactivée, désactiver",
  none: "aucun, aucune, rien, sans",
  default: "défaut, par défaut, habituel",
  all: "tout, tous, toutes",
  win: "victoire, gain",
  draw: "nulle, nul, partie nulle, match nul",
  loss: "défaite",
  score: "points",
  quads: "poules de quatre, poules de 4, quadrangulaires",
};

export const units = {
  seconds: "seconde, secondes",
  minutes: "minute, minutes, mn",
  hours: "heure, heures",
  days: "jour, jours, j",
  weeks: "semaine, semaines",
  "30 minutes": "une demi-heure",
  "1": "un, une",
  "2": "deux",
  "3": "trois",
  "4": "quatre",
};

export const clocks = {
  "per move": "par coup, pour chaque coup, à chaque coup, coup",
  moves: "coups",
  for: "pour",
  in: "en",
  plus: "avec, et",
  "followed by": "puis, ensuite",
  rest: "KO, K.O, pour le reste, pour le reste de la partie, pour finir, par joueur",
  increment: "incrément, d'incrément, incrément de",
  delay: "délai, de délai",
  none: "sans pendule, sans limite, sans limite de temps, illimité",
};

export const times = {
  today: "aujourd'hui",
  tomorrow: "demain",
  overmorrow: "après-demain",
  in: "dans, d'ici",
  at: "à",
  oclock: "",
  noon: "midi",
  midnight: "minuit",
  morning: "matin",
  evening: "après-midi, de l'après-midi, soir",
  night: "nuit",
  this: "ce, cet, cette",
  next: "prochain, prochaine",
  time: "heure de",

  every: "chaque, tous les, toutes les, hebdomadaire",
  "every other": "tous les quinze jours, tous les 15 jours, sur deux, sur 2",
  alternate: "",
  first: "premier, premiers, première",
  second: "deuxième, deuxièmes",
  third: "troisième, troisièmes",
  fourth: "quatrième, quatrièmes",
  last: "dernier, derniers, dernière",
  monthly: "du mois, de chaque mois, chaque mois, tous les mois, mensuel",
};

export const timeFillers = "le, la, les, de, du, dès, à partir de, à partir du";

export const ordinalEndings = "er, re, e, ème";

export const zones = {
  "Europe/Paris": "France, heure française, HNEC, HAEC",
  "Europe/Brussels": "Bruxelles",
  "Europe/Zurich": "Genève",
  "Europe/London": "Londres",
  "Africa/Algiers": "Alger",
  "America/Toronto": "HNE, HAE",
};

export const playOffs = {
  replay: "rejouer",
  faster: "rapides, plus rapide, plus rapides, parties rapides, parties plus rapides",
  armageddon: "armageddon, mort subite",
  director: "arbitre, directeur, organisateur",
  and: "puis, ensuite, et",
};

export const categories = {
  under: "moins de",
  unrated: "non classé, non classés, non classées, sans Elo, sans classement",
  overall: "général, tous",
};

export const groupings = { club: "club, équipe, équipes", school: "école, écoles" };

export const trophies = "trophée, médaille, coupe, livre, diplôme, bon, lot";

export const currencies = { "€": "euro, euros", CHF: "francs suisses" };
