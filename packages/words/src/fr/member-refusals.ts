export const memberRefusals = {
  notADirectorNorRole:
    "Seuls les arbitres peuvent faire ça : les membres qui ont « Gérer le serveur », « Gérer les événements » ou le rôle {role}. Demande à l’un d’eux.",
  notADirector:
    "Seuls les arbitres peuvent faire ça : les membres qui ont « Gérer le serveur » ou « Gérer les événements ». Demande à l’un d’eux.",

  unknownTimeZone:
    "Je ne connais pas le fuseau horaire « {typed} ». Donne une grande ville près de chez toi, un nom comme `Europe/Paris`, ou `UTC+2`.",
  unclearTimeZone: "« {typed} » peut désigner plusieurs fuseaux horaires. Tape ta ville, ou l’un de ceux-ci : {zones}.",
  "time-midnight":
    "« {typed} » peut être le début ou la fin de ce jour-là. Écris `00:00` pour le début, ou `23:59` pour la fin.",
  "time-weekday":
    "Dans « {typed} », le jour de la semaine ne correspond pas à la date. Donne seulement l’un ou l’autre.",
  "time-next-weekday": "« {typed} » peut être celui qui vient ou celui d’après. Enlève « prochain », ou donne la date.",
  "time-clock-change":
    "« {typed} » n’existe pas ou revient deux fois, car on change d’heure cette nuit-là. Choisis une autre heure, ou donne-la en UTC.",

  accountHasRecord:
    "Ce membre a déjà une fiche. Si les deux sont les siennes, fusionne-les, ce qui est définitif. S’il ne fait qu’agir pour ce joueur, utilise `/club link` avec `guardian`.",
  whoseAccount:
    "{ownName} n’est pas le nom que tu as donné : je n’ai donc encore inscrit personne. Qui est {member} pour {name} ?",
  spareBoard:
    "Les deux fiches ont été appariées dans {event}. Si personne ne joue à l’échiquier {boards} de la ronde {round}, saisis-y un forfait avec `/director result`, puis réessaie.",

  longNameInList:
    "« {name} » dépasse les {longest} caractères permis pour un nom. Raccourcis-le dans la liste, et importe-la de nouveau. Rien n’a été enregistré.",

  lichessDown: "Je n’arrive pas à joindre lichess pour le moment. Réessaie {when}.",
  unknownLichessAccount: "lichess n’a pas de compte actif « {name} ». Vérifie l’orthographe, et relance `/link`.",
  chessComDown: "Je n’arrive pas à joindre chess.com pour le moment. Réessaie {when}.",
  badChessComName: "Un pseudo chess.com compte de 3 à 25 lettres, chiffres, tirets ou tirets bas, sans espace.",
  unknownChessComAccount: "chess.com n’a pas de compte actif « {name} ». Vérifie l’orthographe, et relance `/link`.",
  "codeNotFound-chesscom":
    "Le lieu du profil {name} ne contient pas `{code}`. Enregistre-le à cet endroit, puis appuie de nouveau sur **Vérifier**. chess.com peut mettre quelques heures à afficher un changement.",
  "codeNotFound-lichess":
    "La biographie du profil {name} ne contient pas `{code}`. Enregistre-le à cet endroit, puis appuie de nouveau sur **Vérifier**.",
} as const;
