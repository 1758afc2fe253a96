export const bracket = {
  title: "Tableau",
  round:
    "{players, plural, =2 {Finale} =4 {Demi-finales} =8 {Quarts de finale} =16 {8es de finale} =32 {16es de finale} =64 {32es de finale} other {Tableau de #}}",
  tie: "{players, plural, =2 {Finale} =4 {Demi-finale} =8 {Quart de finale} =16 {8e de finale} =32 {16e de finale} =64 {32e de finale} other {Tableau de #}}",
  finished: "Terminée",
  thirdPlace: "Troisième place",
  unknown: "À déterminer",
  bye: "Exempt",
  board: "Échiquier {board}",
  provisional: "Tel qu’il serait si la coupe commençait maintenant.",
  undrawn: "Le tableau paraîtra au début de la coupe.",
  playOffNote: "Les points des barrages sont entre parenthèses.",
  picture: "Le tableau de la coupe",
  byes: "Qualification d’office : {names}",
  game: "Partie {number}",
  "by-match": "{name} gagne",
  "by-replay": "{name} gagne la partie rejouée",
  "by-faster": "{name} gagne en parties rapides",
  "by-armageddon": "{name} gagne à l’Armageddon",
  "by-director": "{name} gagne sur décision de l’arbitre",
  "by-walkover": "{name} gagne par forfait",
  "by-bye": "{name} passe d’office",
  awaitsDirector: "Égalité : un arbitre décide",
} as const;

export const playOffs = {
  replay: "Partie rejouée",
  faster: "Parties rapides",
  armageddon: "Armageddon",
  director: "Choix de l’arbitre",
} as const;

export const cup = {
  group: "Coupes à élimination directe",
  createCommand: "Créer une coupe, ou une phase finale à partir d’un suisse terminé (arbitres)",
  gamesOption: "Parties par match (1)",
  playOffsOption: "Le barrage en cas d’égalité (partie rejouée, puis parties rapides, puis Armageddon)",
  thirdPlaceOption: "Jouer un match pour la troisième place (non)",
  drawOption: "Qui rencontre qui (têtes de série selon l’Elo)",
  fromOption: "Un tournoi terminé, dont les meilleurs jouent la coupe",
  topOption: "Le nombre de qualifiés de ce tournoi (8)",
  topNeedsFrom: "Précise avec `from` de quel tournoi terminé viennent les {top} premiers.",
  bracketCommand: "Le tableau d’une coupe",
  advanceCommand: "Qualifier un joueur, quel que soit le score de son match (arbitres)",
  playerOption: "Qui se qualifie",
  roundOption: "La ronde du match (la dernière du joueur)",
  defaultName: "Coupe du {day}",
  cutName: "{event} : top {count}",
  created:
    "Appuie sur **Apparier la ronde 1** quand tout le monde est inscrit. Ensuite, chaque match démarre tout seul.",
  qualified:
    "{names} se qualifient{extra, plural, =0 {} other {, soit # de plus que demandé, car la dernière place est partagée}}. Appuie sur **Apparier la ronde 1** pour commencer.",

  seeded: "Têtes de série",
  drawn: "Tirage au sort",
  gameCount: "{count, plural, one {# partie} other {# parties}} par match",
  rules: "En cas d’égalité : {playOffs}.",

  heading: "{event} · **{round}**",
  asReady: "Chaque match commence dès que ses deux joueurs sont connus.",
  versus: "{one} – {other}",
  champion: "🏆 {event} : {name} l’emporte !",
  unfinished: "{event} a pris fin avant l’issue de sa finale.",

  nextGame: "{heading}, échiquier {board} : ⚪ {game} ⚫",
  "stage-replay": "Le match est à égalité : on rejoue, couleurs inversées.",
  "stage-faster": "Le match est à égalité : voici l’une des deux parties à cadence plus rapide ({clock}).",
  "stage-armageddon": "Le match est à égalité : voici l’Armageddon, en {clock}. **La nulle qualifie les Noirs.**",
  colorsByLot: "Impossible ici de donner moins de temps aux Noirs : les couleurs ont donc été tirées au sort.",
  oddsClock: "{clock}, avec {time} pour les Noirs",
  stillIn:
    "{own, select, true {Tu es} other {{name} est}} toujours en lice. Je t’appellerai quand la prochaine partie sera prête.",
  out: "{own, select, true {Tu n’es} other {{name} n’est}} plus en lice dans la coupe.",
  left: "Le prochain adversaire se qualifie par forfait. Pour rester en lice, appuie sur **Se réinscrire** avant l’heure de cette partie.",
  staysOut:
    "{own, select, true {Tu n’es} other {{name} n’est}} plus en lice dans la coupe, et une nouvelle inscription n’y change rien.",
  won: "{own, select, true {Tu as} other {{name} a}} gagné la coupe.",
  third: "{own, select, true {Tu as} other {{name} a}} pris la troisième place.",
  why: "{drawn, select, true {Les éventuelles exemptions sont allées aux premières têtes de série, et les adversaires ont été tirés au sort.} other {Les éventuelles exemptions sont allées aux premières têtes de série, que le tableau sépare le plus longtemps possible.}} Depuis, les vainqueurs se rencontrent, et la place dépend du tour atteint. {name} est tête de série n° {seed} :",

  "apart-seeded":
    "⚠️ Une coupe à têtes de série ne sépare personne. Avec **Tirage** réglé sur **Tirage au sort**, la ronde 1 le fait.",
  "apart-drawn":
    "Le tirage sépare les groupes à la ronde 1, autant que possible. Ensuite, les vainqueurs se rencontrent.",
  "apart-fixed": "⚠️ Le tableau est fixé : désormais, il ne sépare plus personne.",
  apartMeet: "⚠️ Devaient être séparés, mais se rencontrent : {ties}",

  level:
    "Le match entre {one} et {other} est à égalité, et il ne reste aucun barrage à jouer. Ses parties restent acquises. Choisis qui se qualifie, ou ajoute un barrage avec `/director settings`.",
  needsPick: "{event} : à toi de trancher le match entre {one} et {other}. Qui se qualifie ?",
  inEvent: "{event} : {words}",
  levelTies:
    "{count, plural, one {# match à égalité attend} other {# matchs à égalité attendent}} un arbitre : `/cup advance`.",
  wouldDiscard:
    "Annuler les appariements efface toute la coupe, avec {boards, plural, one {# partie commencée ou terminée} other {# parties commencées ou terminées}}. Pour corriger un seul résultat, utilise plutôt `/director result`.",
  unpairAnyway: "Effacer toute la coupe",
  sendThrough: "{name} se qualifie",
  settled: "Ce match n’a plus besoin d’un arbitre.",
  picked: "{name} gagne ce match. Ses parties gardent leurs résultats.",
  touchesLater:
    "Cela change la suite. {count, plural, =0 {Un match ultérieur serait annulé.} one {Cette partie serait annulée, et ne compterait plus pour l’Elo :} other {Ces # parties seraient annulées, et ne compteraient plus pour l’Elo :}}",
  laterGame: "{roundName}, échiquier {board} : {game}",
  calledOff: "{event}, {roundName} : la partie que devait jouer {name} est annulée.",
  takenBack: "{event}, {roundName} : ces appariements sont annulés. Le tableau montre qui joue ensuite.",
  complete: "{event}, **{roundName}** : toutes les parties sont terminées.",
  waitingFor: "{event}, **{roundName}** : ces parties restent à terminer.",
  begun: "La coupe a commencé, et elle est publiée dans {channel}.",
  running: "La coupe est en cours : **{roundName}**.",
  goAhead: "Modifier, et annuler la suite",
  notByHand:
    "Dans une coupe ou par équipes, ce sont les matchs qui disent qui rencontre qui : il n’y a ni brouillon, ni appariement à la main, ni ronde importée.",
  noTrf:
    "Rien n’a été importé. Une coupe ou un tournoi par équipes ne reprend les joueurs et les effectifs d’un TRF que si aucun des deux n’a de ronde. Envoie les joueurs dans une liste, et saisis les résultats ici.",
  noTeamRounds:
    "Rien n’a été importé. Ce TRF contient des rondes d’un tournoi par équipes, et je ne peux pas reprendre ses matchs. `rookery standings --teams` lit le fichier.",
  noQuads:
    "Les poules de 4 sont des toutes rondes : une coupe ne peut pas en avoir. Divise-la selon l’Elo, comme dans `Open; U1800`.",
  notACup: "{event} n’est pas une coupe. `/cup create` en crée une.",
  startsByItself:
    "Une coupe ne s’apparie qu’une fois. Chaque match commence ensuite dès que ses deux joueurs sont connus, et `/director finish` termine la coupe.",
  noTie: "{name} n’a {round, plural, =0 {pas encore de match} other {pas de match à la ronde #}}.",
  cutNeedsFinish:
    "{event} n’a pas encore pris fin : on ne connaît donc pas ses premiers. `/director finish` termine le tournoi.",
} as const;
