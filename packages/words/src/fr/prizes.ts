export const prizes = {
  title: "Prix",
  soFar: "Si le tournoi s’arrêtait là",
  offered: "En jeu",
  overall: "Général",
  noneHere: "Il n’y a pas de prix.",
  prize: "Prix",
  trophy: "Trophée",
  working: "Calcul",
  place: "{place, selectordinal, one {#er} other {#e}} prix",
  placeInCategory: "{place, selectordinal, one {#er} other {#e}} prix {category}",
  cash: "{place} ({amount})",
  trophyWon:
    "{trophy} ({place}){isUndecided, select, true {, mais la place est partagée : tranche par tirage au sort ou par un barrage} other {}}",
  pool: "{count, plural, one {{prizes}} other {{prizes} = {sum}}}, à partager en {players} : {isExact, select, true {} other {environ }}{share} par personne",
  hort: "la moitié de {byTiebreak} au départage + la moitié de {share} = {amount}",
  unawarded: "Il ne reste personne pour : {prizes}.",
  unknownLabels: "Aucun joueur n’a l’étiquette {labels}.",
  "rule-equal":
    "Les prix en espèces ne se cumulent pas. Les ex æquo mettent les leurs en commun et partagent à parts égales, sauf ceux qui gagnent davantage avec un prix qui leur est réservé. Les centimes restants suivent l’ordre des places.",
  "rule-hort":
    "Les prix en espèces ne se cumulent pas. Les ex æquo reçoivent la moitié de ce que leur donne le départage, et la moitié d’une part égale (système Hort).",
  "rule-none":
    "Les prix en espèces ne se cumulent pas. Les départages décident, et seuls ceux qui partagent une place en partagent le prix.",

  command: "Les prix, et qui gagne quoi",
  hint: "Par exemple 300, 200, 100; U1600: 50, 25; junior: trophée",
  "share-equal": "À parts égales",
  "share-hort": "Moitié partage, moitié départage (Hort)",
  "share-none": "Au départage",
  onOffer: "🏆 {prizes}",
  none: "{event} n’a pas de prix. Un arbitre peut en fixer dans `/director settings`.",
  nobody: "Personne n’a encore rien gagné.",
} as const;

export const prizeProblems = {
  empty: "Il manque un prix dans « {text} ». Écris une liste comme `300, 200, 100; U1600: 50, 25`.",
  prize:
    "« {text} » n’est pas un prix. Écris un montant comme 1500 ou 12,50, un trophée ou une médaille, ou tout autre lot entre « guillemets ».",
  rising:
    "Dans « {text} », une place gagnerait plus que celle qui la précède. Sépare les prix par une virgule et une espace, comme dans `1500, 12,50`.",
  category:
    "« {text} » n’est pas une catégorie. Après un point-virgule, écris par exemple `U1600:`, `1400-1599:`, `1800+:`, `sans Elo:` ou `junior:`.",
  repeated: "La catégorie de « {text} » revient deux fois.",
  currency: "Les prix sont dans plusieurs devises : {text}.",
  "too-many": "La liste qui commence par « {text} » est trop longue. Elle peut compter 12 catégories et 100 prix.",
} as const;
