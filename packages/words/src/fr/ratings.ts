export const ratings = {
  elo: "Elo",
  glicko2: "Glicko-2",

  command: "Un Elo du club, et son évolution",
  memberOption: "De qui ; le tien par défaut",
  playerOption: "Un joueur par son nom, par exemple s’il n’a pas Discord",
  listOption: "Quelle liste ; par défaut, celle où ce joueur joue le plus",
  title: "{list, select, blitz {Classement blitz du club} other {Classement du club}} ({system})",
  none: "{name} n’a pas encore d’Elo {list, select, blitz {en blitz} other {au club}}. Une partie classée contre un membre en donne un.",
  provisional: "{name} : **{rating}**? (provisoire, en attendant d’autres parties)",
  established: "{name} : **{rating}**",
  gamesHeading: "{count, plural, one {# partie classée} other {# parties classées}}",
  games: "Victoires : {won}, nulles : {drawn}, défaites : {lost}",
  rank: "{rank} sur {ranked}",
  rankHeading: "Rang",
  changesHeading: "Dernières variations",
  officialHeading: "Elo officiels",
  official: "{kind} {rating}",
  guestNote: "Statut d’invité, donc hors du classement Elo",

  moves: "{list, select, blitz {Elo blitz} other {Elo}} : {moves}",
  move: "{name} **{rating}**{provisional, select, true {?} other {}} ({change})",

  setCommand: "Fixer l’Elo d’un joueur au club",
  setPlayerOption: "De qui",
  setRatingOption: "L’Elo",
  setStartingOption: "Corriger l’Elo de départ, et recalculer toutes ses parties à partir de là",
  setListOption: "La liste concernée ; standard par défaut, sauf si ce joueur n’a joué qu’en blitz",
  setAsStart: "{name} a maintenant un Elo de départ de **{rating}**.",
  setFromNow:
    "{name} a désormais un Elo de **{rating}**{list, select, blitz { en blitz} other {}}. Les parties précédentes ne sont pas recalculées.",

  officialCommand: "Fixer l’Elo FIDE ou national d’un joueur, pour l’ordre initial et les rapports",
  officialRatingOption: "Tel que publié ; 0 le supprime",
  officialKindOption: "Quelle liste ; la liste standard de la FIDE par défaut",
  officialSet: "{name} a maintenant ces Elo officiels : {ratings}. Les parties du club ne les changent jamais.",
  noOfficial: "{name} n’a plus d’Elo officiel.",

  guestCommand: "Laisser un visiteur hors du classement Elo, ou y mettre un joueur",
  guestPlayerOption: "Qui",
  guestOption: "Choisis False pour en faire un joueur du club",
  newGuests:
    "{count, plural, one {Le nouveau joueur entre comme invité} other {Les # nouveaux joueurs entrent comme invités}}, hors du classement Elo.",
  guestsButton: "{guests, select, true {Les nouveaux sont du club} other {Les nouveaux sont des invités}}",
  nowGuest: "{name} a le statut d’invité, et reste hors du classement Elo. Ses parties comptent quand même.",
  nowMember: "{name} fait partie du club, et figure au classement dès son premier Elo.",

  leaderboardCommand: "Les joueurs du club, par Elo",
  leaderboardListOption: "Quelle liste ; par défaut, la plus jouée au club",
  leaderboardTitle:
    "{list, select, blitz {Classement Elo blitz} standard {Classement Elo standard} other {Classement Elo}}",
  leaderboardEmpty:
    "Personne n’a encore d’Elo {list, select, blitz {en blitz} other {au club}}. L’Elo vient des tournois et des parties classées entre membres.",
  onlyGuests:
    "Pour l’instant, {count, plural, one {seul # invité a un Elo} other {seuls # invités ont un Elo}}. Un arbitre en fait des joueurs du club en donnant leur liste à `/club import`, ou un par un avec `/club guest`.",
  provisionalLegend: "? signifie provisoire",
  ownLine: "**{line}** (toi)",
  ratedPlayers:
    "{count, plural, one {{count} joueur classé} other {{count} joueurs classés}}{guests, plural, =0 {} one {, et # invité non affiché} other {, et # invités non affichés}}",
} as const;

export const ratingLists = {
  standard: "Standard",
  blitz: "Blitz",
} as const;

export const officialKinds = {
  fide: "FIDE",
  fideRapid: "FIDE rapide",
  fideBlitz: "FIDE blitz",
  national: "National",
} as const;

export const singleGame = {
  command: "Compter pour l’Elo une partie jouée sur l’échiquier, hors tournoi",
  whiteOption: "Qui avait les Blancs",
  blackOption: "Qui avait les Noirs",
  resultOption: "Comment elle s’est terminée",
  whiteWon: "1-0 : les Blancs ont gagné",
  drawn: "½-½ : nulle",
  blackWon: "0-1 : les Noirs ont gagné",
  undoChoice: "Annuler la dernière partie enregistrée entre eux",
  clockOption: "Comme 5+3 ou G/60;d5. Jusqu’à 10 minutes, c’est du blitz ; sans cadence, du standard",
  newOption: "Créer une fiche pour un nom que le club n’a pas",
  recorded: "Enregistré : {white} {score} {black}.",
  undoButton: "Annuler",
  undone: "Annulé : {white} {score} {black} ne compte plus.",
  nothingToUndo: "Il ne reste aucune partie de ce genre à annuler.",
  unknown:
    "Aucun joueur ne s’appelle « {typed} ». Choisis une suggestion, ou ajoute `new:True` pour quelqu’un de nouveau au club.",
  samePlayer: "Il faut deux joueurs différents pour les Blancs et les Noirs.",
} as const;
