export const importPreview = {
  command: "Importer la liste des membres, avec leur Elo de départ",
  fileOption: "CSV, TSV, xlsx, xls, une liste de noms ou un TRF",
  namesOption: "Le titre ou la lettre de la colonne des noms, si je me trompe",
  ratingsOption: "Le titre ou la lettre de la colonne des Elo, si je me trompe",
  sheetOption: "La feuille du classeur, si je me trompe",
  encodingOption: "Par exemple windows-1252, si les accents s’affichent mal",

  title: "{count, plural, one {{count} joueur} other {{count} joueurs}} (nouveaux : {fresh}, connus : {known})",
  unsaved: "Rien n’est encore enregistré.",
  new: "nouvelle fiche",
  namesake: "nouvelle fiche, sauf si tu coches ce nom ci-dessous",
  known: "{renamed, select, true {fiche connue sous le nom {recordName}} other {fiche connue}}",
  changed:
    "{renamed, select, true {fiche connue sous le nom {recordName}} other {fiche connue}}, avec un nouvel Elo de départ (auparavant {before})",
  kept: "{renamed, select, true {fiche connue sous le nom {recordName}} other {fiche connue}} ; son Elo du club ne change pas",

  doubtsHeading: "La même personne, ou une autre ?",
  doubt: "{listed} : le club a déjà {records}",
  fideId: "FIDE {id}",
  nationalId: "licence {id}",
  isRecord: "est {record} au club",
  allSoleCandidates: "Les {count} qui n’ont qu’une fiche possible",
  tickKnown: "Coche ceux que le club a déjà",

  columnsHeading: "Colonnes lues",
  droppedHeading: "Colonnes ignorées",
  warningsHeading: "À vérifier",

  saveButton: "Enregistrer",
  saved:
    "{count, plural, one {{count} joueur enregistré} other {{count} joueurs enregistrés}}. Les membres se voient proposer leur fiche à leur première inscription, ou tu peux utiliser `/club link`.{namesakes, select, true { Si quelqu’un figure maintenant en double, utilise `/club merge`.} other {}}",
} as const;

export const listColumns = {
  name: "nom",
  firstName: "prénom",
  middleName: "deuxième prénom",
  lastName: "nom de famille",
  rating: "Elo",
  section: "section",
  board: "ordre des échiquiers",
  labels: "étiquettes",
  official: "Elo officiel",
  title: "titre",
  federation: "fédération",
  club: "club",
  fideId: "identifiant FIDE",
  nationalId: "n° de licence",
  memberId: "n° d’adhérent",
  discordId: "identifiant Discord",
  discordName: "pseudo Discord",
  lichess: "lichess",
} as const;
