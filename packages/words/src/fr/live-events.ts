export const liveEvent = {
  playButton: "Jouer",
  startPlaying: "Appuie sur **Jouer**, et joue ton premier coup d’ici {duration}.",
  link: "Ouvre l’échiquier et laisse-le ouvert : chacune de tes parties y démarre toute seule.\n-# Garde ce lien pour toi : quiconque l’a peut jouer à ta place.",
  paused: "En pause. Toutes les pendules sont arrêtées, et personne ne peut jouer.",
  resumed:
    "C’est reparti. Les pendules reprennent où elles en étaient, dès que les joueurs ont eu le temps de revenir.",

  timeCommand: "Ajouter du temps aux pendules en marche",
  secondsOption: "Combien de secondes ajouter",
  boardOption: "Le numéro de l’échiquier ; sans rien, tous les échiquiers",
  sideOption: "À qui ; sans rien, aux deux joueurs",
  white: "Blancs",
  black: "Noirs",
  timeAdded:
    "{seconds, plural, one {# seconde ajoutée} other {# secondes ajoutées}} {side, select, white {aux Blancs} black {aux Noirs} other {aux deux joueurs}} {board, plural, =0 {dans {games, plural, one {# partie} other {# parties}}} other {à l’échiquier #}}.",
} as const;

export const lobby = {
  open: "Tu es sur la liste. Ta première partie s’ouvrira ici.",
  paused: "Le jeu est en pause.",
  finished: "Merci d’avoir joué !",
  canceled: "Ce tournoi a été annulé.",
  gamesLeft: "Encore {count, plural, one {# partie} other {# parties}} en cours.",
  place: "Tu es n° {rank} sur {of}, avec {score} {count, plural, one {point} other {points}}.",
  table: "Classement",
  players: "Joueurs",
  rank: "Place",
  name: "Nom",
  points: "Points",
  gamesOn: "En cours",
  publicPage: "Toutes les parties et le classement complet",
} as const;

export const lobbyStatus = {
  waiting: "Ta prochaine partie s’ouvrira ici.",
  done: "Tu n’as plus de partie à jouer.",
  bye: "Tu ne joues pas à cette ronde.",
  elsewhere: "Ta partie ne se joue pas ici. Appuie sur « Ma partie » sur Discord.",
  unchecked: "Pointe pour avoir un adversaire.",
  "no-show": "Tu as manqué une partie, et tu es en pause.",
  away: "Tu n’es pas dans les appariements.",
  out: "Tu n’es plus en lice dans la coupe.",
} as const;

export const lobbyAction = {
  join: "Participer",
  "check-in": "Pointer",
  pause: "Pause",
  refused: "Ce n’est pas possible ici. Essaie sur Discord, qui te dira pourquoi.",
} as const;

export const lobbyScript = {
  start: "Début dans {time}",
  next: "Prochaine ronde dans {time}",
  end: "Fin du tournoi dans {time}",
  due: "D’un instant à l’autre",
} as const;

export const wall = {
  title: "Échiquiers",
  hint: "Appuie sur un échiquier pour suivre sa partie.",
  paused: "{stage} · en pause",
  game: "{white} contre {black}",
} as const;
