export const entryList = {
  inRow: "Ligne {row} : {problem}",
  inLine: "Ligne {line} : {problem}",
  quoted: "« {text} »",

  fileTooLarge: "Le fichier dépasse {most} Mo. Envoie seulement les lignes des joueurs, en CSV.",
  otherFormat:
    "{format, select, pdf {Ce fichier est un PDF.} picture {Ce fichier est une image.} rtf {Ce fichier est du texte enrichi.} pgn {Ce fichier est un PGN de parties.} json {Ce fichier est du JSON.} other {Ce fichier n’est pas du texte.}} Enregistre la liste en CSV, ou en xlsx sans mot de passe.",
  unknownEncoding: "« {text} » n’est pas un encodage. Donnes-en un comme windows-1250.",
  guessedEncoding:
    "Le fichier a été lu en {encoding}. Si des noms s’affichent mal, donne un autre encodage, comme windows-1252 pour l’Europe de l’Ouest.",
  noPlayers: "Il n’y a aucun joueur dans ce fichier. Mets un nom par ligne, avec un Elo si tu veux.",
  openQuote: 'La ligne {row} ouvre un guillemet (") sans le fermer. Ferme-le ou enlève-le.',

  unpacksTooLarge: "Décompressé, le classeur dépasse {most} Mo. Enregistre la feuille des joueurs seule, ou en CSV.",
  tooManySheets: "Le classeur a plus de {most} feuilles. Enregistre la feuille des joueurs seule, ou en CSV.",
  tooManyColumns:
    "La ligne {row} a du contenu après la colonne {most}. Garde les colonnes qui décrivent les joueurs, et supprime le reste.",
  tooManyCells: "Le classeur a plus de 5 millions de cellules. Enregistre la feuille des joueurs seule.",
  notAWorkbook: "C’est une archive ou un document, pas un classeur xlsx. Enregistre la liste en xlsx ou en CSV.",
  lockedWorkbook:
    "Ce fichier a un mot de passe, est tronqué, ou n’est pas un classeur. Enregistre la liste en simple xlsx ou en CSV.",
  damagedWorkbook:
    "Le classeur est endommagé, tronqué, ou antérieur à Excel 97. Enregistre-le de nouveau en xlsx ou en CSV.",
  unknownSheet: "Il n’y a pas de feuille « {text} ». Les feuilles sont {choices}.",
  otherSheets: "Seule la feuille « {text} » a été lue, et pas {choices}.",

  unknownColumn: "Il n’y a pas de colonne « {text} ». Les colonnes sont {choices}.",
  noNameColumn: "Aucune colonne ne contient les noms des joueurs. Mets-les dans une colonne intitulée « Nom ».",
  guessedNames: "Aucune colonne ne s’intitule « Nom » : les noms ont été pris dans « {text} ».",
  guessedRatings: "Aucune colonne ne s’intitule « Elo » : les Elo ont été pris dans « {text} ».",
  severalRatings: "Il y a plusieurs Elo ({choices}). Celui de chaque joueur est pris dans {preferred}.",
  orElse: "{first}, sinon {next}",
  unnamedColumn: "colonne {letter}",
  noHeadings: "Il n’y a pas d’en-têtes : les noms ont été pris dans {columns}.",
  lateHeadings:
    "Les en-têtes sont à la ligne {row}, et doivent être dans les {most} premières. Supprime les lignes au-dessus.",
  titleRows: "Les lignes au-dessus de la ligne {row} ressemblent à un titre, et ont été ignorées.",
  playersAboveHeading:
    "La ligne {row} est un en-tête, mais celles du dessus pourraient être des joueurs. Supprime soit l’en-tête, soit ces lignes.",

  titleOrNote: "« {text} » ressemble à un titre ou à une note, et a été ignoré.",
  possibleTitle: "« {text} » est pris pour un joueur. Si c’est un titre, supprime la ligne.",
  extraCells: "Elle a plus de cellules qu’il n’y a d’en-têtes. Vérifie comment elle a été lue.",
  doubtfulRating:
    "Pour {name}, l’Elo ({isAddress, select, true {une adresse} other {« {text} »}}) a été lu comme {rating}.",
  unreadableRating:
    "{name} figure sans Elo, car {isAddress, select, true {une adresse} other {« {text} »}} n’est pas un Elo de 100 à 4000.",
  notTakenForName: "« {text} » n’est pas pris pour un nom, et a été ignoré.",
  notAName: "« {text} » n’est pas un nom, et a été ignoré.",
  noName: "Elle n’a pas de nom, et a été ignorée.",
  longName: "Elle a été ignorée, car un nom compte au plus {most} caractères.",
  addressAsName: "Elle a une adresse e-mail à la place du nom, et a été ignorée.",
  unusableId: "La valeur sous « {text} » est inutilisable, et a été laissée de côté.",
  roundedId:
    "La valeur sous « {text} » est inutilisable, et a été laissée de côté. Un tableur l’a peut-être arrondie : mets la colonne au format texte et saisis-la de nouveau.",
  repeatedEntry:
    "{name} figure déjà à la ligne {row}, et ce sont les dernières valeurs qui comptent ({rating, plural, =0 {sans Elo} other {Elo {rating}}}). S’il s’agit de deux personnes, donne-leur des noms ou des identifiants différents.",
  namesakes: "{name} a le même nom qu’à la ligne {row}, mais d’autres informations : les deux lignes sont gardées.",
  sharedId: "{name} a le même identifiant que {holder}, à la ligne {row}. Les deux lignes sont gardées.",

  trfTooLarge: "Le TRF a trop de lignes, de joueurs ou de rondes.",
  trfInconsistent:
    "Les enregistrements du TRF ne forment pas un tournoi possible. Exporte-le de nouveau depuis le logiciel qui l’a créé.",
} as const;
