export const lichessBoards = {
  down: "⚠️ Je n’arrive pas à joindre lichess pour le moment, et je réessaie. Les parties en cours comptent toujours, et les boutons de résultat fonctionnent.",
  play: "Jouer sur lichess",
  unlinked:
    "{isLinked, select, true {Ton adversaire n’a} other {Tu n’as}} pas lié de compte lichess. Défiez-vous sur lichess, et annoncez le résultat ici.",
  wanted: "Ton lien vers lichess arrive : appuie sur **Actualiser**.",
  refused: "lichess a refusé de créer cette partie. Défiez-vous sur lichess, et annoncez le résultat ici.",
  open: "Ouvrez le lien chacun de votre côté{hasGame, select, true { et jouez un coup} other {}}. Le résultat arrive tout seul.",
  expired: "Appuie sur **Actualiser** pour avoir ton lien vers lichess.",
  playing: "Ta partie est en cours. Le résultat arrive tout seul.",
  held: "J’ai demandé à un arbitre d’examiner cette partie.",
  roundTitle: "{roundName} sur lichess",
  onlyPlayers: "Seuls les deux joueurs d’un échiquier peuvent rejoindre sa partie",
  aborted:
    "{roundName}, échiquier {board} : votre partie a été annulée et ne compte pas. Un nouveau lien vous attend sous **Ma partie**.",
  "list-unlinked": "compte non lié : annoncez le résultat",
  "list-wanted": "le lien arrive",
  "list-refused": "pas de lien : annoncez le résultat",
  "list-open": "jouer",
  "list-expired": "appuie sur **Ma partie** pour un lien",
  "list-playing": "regarder",
  "list-over": "terminée",
  "list-held": "chez les arbitres",
} as const;

export const lichessRulings = {
  noClock: "⚠️ Les parties se joueront sans pendule. Choisis une **Cadence** dans les réglages.",
  unlinked: "Sans compte lichess lié, donc avec des résultats à annoncer : {names}",
  accepted:
    "Cette partie compte maintenant. {roundName}, échiquier {board} : {game}{isPlaying, select, true { Le résultat arrivera à la fin.} other {}}",
  command: "Faire compter une partie lichess créée par les joueurs eux-mêmes",
  gameOption: "Le lien de la partie",
  held: "{roundName}, échiquier {board} : je n’ai pas retenu de résultat pour cette partie, car {oddity}. **Pas encore de résultat** la fait rejouer.",
  seeGame: "Voir la partie",
  marked:
    "lichess a signalé le compte de {name} pour violation de ses conditions d’utilisation. Je n’ai rien changé. `/director remove` avec `annul` donne toutes ses parties à ses adversaires, et `/director result` en corrige une.",
  gameDiffers:
    "Ce n’est pas la partie prévue : {oddities}. Si tu l’acceptes, l’échiquier prend les couleurs réellement jouées, pour autant que les comptes liés les indiquent.",
  acceptAnyway: "Accepter quand même",
  needsDirector: "{event} : une partie lichess attend un arbitre.",
  why: "Pourquoi ?",
  strayGame:
    "{event} : {white} et {black} ont commencé une partie avec un ancien lien{round, plural, =0 {} other { de la ronde #}}. Aucun échiquier n’attend cette partie.",
  strayAdvice:
    "Pour qu’elle compte, apparie ces deux joueurs avec `/director board`, et donne son lien à `/director accept`.",
  privateNote: "{event} : une note privée attend les arbitres.",
  readNote: "La lire",
} as const;

export const lichessOddities = {
  cheat: "lichess l’a arrêtée pour triche",
  "unknown-status": "elle s’est terminée d’une façon que je ne connais pas",
  unreadable: "je n’arrive pas à lire ce qu’en dit lichess",
  contradiction: "sa fin et son vainqueur se contredisent",
  "aborted-often": "elle a été annulée à répétition",
  differs: "son issue n’est pas le résultat enregistré",
  players: "les comptes ne sont pas ceux que ces joueurs ont liés",
  colors: "les couleurs sont inversées",
  clock: "la cadence n’est pas celle du tournoi",
  rated: "elle est classée sur lichess",
  variant: "c’est une variante des échecs",
  "too-early": "elle a commencé avant la ronde",
} as const;
