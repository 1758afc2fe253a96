export const trf = {
  notTrf: "Ce n’est pas un TRF avec des joueurs : aucune ligne ne commence par « 001 ».",
  notUtf8: "Le fichier n’est pas en UTF-8, et a été lu en Windows-1252. Vérifie les accents des noms.",
  furtherWarnings: "Les avertissements suivants ne sont pas affichés.",
  badStartNumber: "L’enregistrement {record} attend un numéro d’appariement de {least} à {most}, et non « {text} ».",
  badRound: "L’enregistrement {record} attend une ronde de {least} à {most}, et non « {text} ».",
  badRoundCount: "L’enregistrement {record} attend un nombre de rondes de {least} à {most}, et non « {text} ».",
  badFirstPlayer: "L’enregistrement {record} attend un premier joueur de {least} à {most}, et non « {text} ».",
  badLastPlayer: "L’enregistrement {record} attend un dernier joueur de {least} à {most}, et non « {text} ».",
  badPoints: "L’enregistrement {record} attend des points par pas de 0.1, et non « {text} ».",
  tabs: "Un TRF a des colonnes fixes. Remplace les tabulations par des espaces.",
  longLine: "La ligne est trop longue.",
  misplacedStartNumber: "Le numéro d’appariement va dans les colonnes 5 à 8, mais la ligne commence par « {text} ».",
  startNumberTaken: "Le numéro d’appariement {player} est déjà pris à la ligne {otherLine}.",
  otherPlayerCount: "Le fichier annonce {announced} joueurs et en contient {listed}.",
  noName: "Le joueur {player} n’a pas de nom.",
  byeAsPlayer: "« {text} » désigne peut-être l’exempt, mais est gardé comme joueur.",
  badRating: "Les colonnes 49 à 52 attendent un Elo ou des espaces, et contiennent « {text} ».",
  misplacedRating:
    "Le {rating} qui suit le nom du joueur {player} est lu comme un Elo. Sa place est dans les colonnes 49 à 52.",
  unreadablePoints: "La colonne des points contient « {text} », et est ignorée.",
  otherPoints:
    "La colonne des points indique {written}, mais les résultats donnent {earned}, et c’est ce total qui est retenu.",
  tooManyRounds: "Un tournoi compte au plus {most} rondes.",
  badCell:
    'La ronde {round}, colonnes {first} à {last}, contient « {text} ». Il faut l’adversaire, la couleur et le résultat, comme "  12 w 1".',
  badGameResult: "La ronde {round} a un adversaire : son résultat ne peut pas être « {result} ».",
  badByeResult: "La ronde {round} n’a pas d’adversaire : son résultat ne peut pas être « {result} ».",
  resultAsBye: "La ronde {round} a le résultat « {result} » mais pas d’adversaire, et est lue comme un bye.",
  blankAsHalfBye:
    "Un bye n’a pas de résultat. D’après la colonne des points, il est lu comme un bye à un demi-point à la ronde {round}.",
  blankAsFullBye:
    "Un bye n’a pas de résultat. D’après la colonne des points, il est lu comme un bye à un point à la ronde {round}.",
  resultsDisagree:
    "La ronde {round} a le résultat « {here} » ici et « {there} » à la ligne {otherLine}. Corrige l’un des deux.",
  readAsForfeit:
    "La ronde {round} a le résultat « {here} » ici et « {there} » à la ligne {otherLine}, et est lue comme un forfait.",
  unevenResults:
    "La ronde {round} a le résultat « {here} » ici et « {there} » à la ligne {otherLine}. Leur somme ne fait pas une partie, et les deux sont gardés.",
  sameColor:
    "La ronde {round} donne {color, select, white {les Blancs} other {les Noirs}} ici comme à la ligne {otherLine}. Il faut un w et un b.",
  noColor: "La ronde {round} ne donne de couleur ni ici ni à la ligne {otherLine}. Il faut un w et un b.",
  sameColorUnplayed:
    "La ronde {round} donne {color, select, white {les Blancs} other {les Noirs}} ici comme à la ligne {otherLine}. La partie n’a pas été jouée : cela ne change rien.",
  unknownOpponent: "À la ronde {round}, le joueur {player} rencontre le {opponent}, qui n’est pas dans le fichier.",
  ownOpponent: "À la ronde {round}, le joueur {player} rencontre son propre numéro, le {opponent}.",
  otherOpponent:
    "À la ronde {round}, le joueur {player} rencontre le {opponent}, mais à la ligne {otherLine}, le {opponent} rencontre le {answer}.",
  noOpponent:
    "À la ronde {round}, le joueur {player} rencontre le {opponent}, mais à la ligne {otherLine}, le {opponent} ne rencontre personne.",
  unknownPlayer: "L’enregistrement {record} cite le joueur {player}, qui n’est pas dans le fichier.",
  listsTooLong: "Les enregistrements {record} couvrent trop de joueurs et de rondes.",
  backwardRounds: "Les rondes {first} à {last} sont à l’envers.",
  tooFewKeptApart: "L’enregistrement {record} demande au moins deux joueurs qui ne doivent pas se rencontrer.",
  badAcceleration:
    "L’enregistrement 250 demande des points, une première et une dernière ronde, et un premier et un dernier joueur.",
  badBaku: "L’accéléré de Bakou demande le nombre de rondes (142), et une victoire qui vaut deux nulles.",
  otherBye:
    "L’enregistrement 240 donne un bye ({kind}) au joueur {player} à la ronde {round}, mais la ligne {otherLine} dit autre chose.",
  badByeLetter: "L’enregistrement 240 attend F, H ou Z, et non « {text} ».",
  badAdjustment:
    "L’enregistrement 299 demande ses points dans les colonnes 14 à 17, et sa ronde dans les colonnes 20 à 22.",
  badAdjustmentLetter: "La colonne 5 de l’enregistrement 299 attend W, D, L, F, H, Z, + ou -, et non « {text} ».",
  badScoringLetter: "L’enregistrement 162 attend W, D, L, A, P ou X, et non « {text} ».",
  badScoringName: "« {text} » n’est pas une valeur de XXS.",
  pointsForUnknown:
    "Les points d’un résultat inconnu sont ignorés : une telle partie ne rapporte rien, et s’apparie comme une nulle.",
  pointsByColor: "{one} et {other} diffèrent. Les points qui dépendent de la couleur ne sont pas pris en charge.",
  teams:
    "Les enregistrements d’équipes sont gardés, mais pas utilisés : le tournoi est lu comme un tournoi individuel.",
  unknownRecord: "« {text} » n’est pas un enregistrement connu, et reste sans effet.",
  recordsDisagree: "Cette ligne indique {here}, mais la ligne {otherLine} indique {there}.",
  moreRounds: "Le fichier prévoit {planned} rondes mais en contient {recorded}, et c’est ce nombre qui est retenu.",
  badColor: "Il faut W ou B, et non « {text} ».",
  badColorWord: "Il faut white1, black1 ou rank, et non « {text} ».",
  unknownEventType: "« {text} » n’est pas un type de tournoi. Utilise par exemple FIDE_DUTCH ou CUSTOM_SWISS.",
  foreignSystem: "« {text} » n’est pas un système de Rookery. Le tournoi est lu comme {system}.",
  pointsNotFirst: "L’ordre ne commence pas par PTS, mais les points passent en premier.",
  damagedNote: "Cette note Rookery est endommagée ou vient d’une version plus récente, et est ignorée.",
  repeatedId:
    "Les notes Rookery donnent le même identifiant à deux joueurs : les numéros d’appariement servent donc d’identifiants.",
  outdatedNote: "Cette note Rookery ne correspond plus aux enregistrements, qui sont utilisés à sa place.",

  noTeams: "Le fichier ne contient aucune équipe : aucune ligne ne commence par « 310 » ou « 013 ».",
  badTeamNumber: "L’enregistrement {record} attend un numéro d’équipe de {least} à {most}, et non « {text} ».",
  badSquadColumns: "Les membres d’une équipe commencent à la colonne {first} de l’enregistrement {record}.",
  teamNumberTaken: "Le numéro d’équipe {team} est déjà pris à la ligne {otherLine}.",
  unknownTeam: "L’enregistrement {record} cite l’équipe {team}, qui n’est pas dans le fichier.",
  inTwoTeams: "Le joueur {player} est déjà dans une équipe, à la ligne {otherLine}.",
  inNoTeam: "Le joueur {player} a une partie à la ronde {round}, mais n’est dans aucune équipe.",
  teamMatesMeet:
    "À la ronde {round}, les joueurs {player} et {opponent} se rencontrent, mais tous deux sont dans l’équipe {team}.",
  twoOpponents: "À la ronde {round}, l’équipe {team} rencontre à la fois l’équipe {opponent} et l’équipe {other}.",
  ownTeamOpponent: "À la ronde {round}, l’équipe {team} joue contre elle-même.",
  byeAndMatch: "L’équipe {team} a un bye à la ronde {round}, et aussi un match ou un autre bye.",
  pairingByeHolds:
    "Les enregistrements 240 et 320 donnent tous deux un bye à l’équipe {team} à la ronde {round}. Celui du 320 est retenu.",
  notInSquad: "Le joueur {player} n’est pas dans l’effectif de l’équipe {team}.",
  onTwoBoards: "Le joueur {player} est à deux échiquiers à la ronde {round}.",
  notInLineup: "Le joueur {player} a un résultat à la ronde {round}, mais n’est pas dans cette composition.",
  tooManyBoards: "L’équipe {team} a {players} joueurs à la ronde {round}, mais un match a {boards} échiquiers.",
  boardsDisagree:
    "À la ronde {round}, les joueurs {player} et {opponent} se rencontrent, mais leurs équipes les placent à des échiquiers différents. Donne les compositions dans l’enregistrement 300.",
  boardsGuessed:
    "Le fichier n’a pas de compositions : quand les ordres de deux effectifs se contredisent, celui de la première équipe fixe les échiquiers.",
  forfeitDisagrees:
    "L’enregistrement 330 indique un forfait pour ce match de la ronde {round}, mais le résultat du joueur {player} dit autre chose.",
  badForfeit: "L’enregistrement 330 attend +-, -+ ou --, et non « {text} ».",
  badBoardColors: "L’enregistrement 352 attend W ou B pour chaque échiquier, jusqu’à {most}, et non « {text} ».",
  badMatchPoints: 'L’enregistrement 362 attend des points comme "TW 2.0   TD 1.0   TL 0.0", et non « {text} ».',
  tooFewTeamsApart: "L’enregistrement 260 demande au moins deux équipes qui ne doivent pas se rencontrer.",
  otherTeamPoints:
    "L’équipe {team} a ici {written} en points de match et de partie, mais ses résultats donnent {earned}. Corrige les résultats ou les totaux, ou laisse les totaux vides.",
} as const;
