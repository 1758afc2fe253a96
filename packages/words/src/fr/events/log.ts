export const eventLog = {
  withReason: "{line} : « {reason} »",
  unopposed: "sans contestation",
  annulled: "annulation",
  setting: "{name} : {value}",
  sections: "Sections",
  teamBest: "Meilleurs joueurs d’une équipe",
  fromFile: "d’après un fichier",
  formerMember: "Un ancien membre",
  title: "Journal",
  empty: "Rien de plus.",
  order: "Du plus récent au plus ancien",
  command: "Qui a fait quoi, et quand",
} as const;

export const logActions = {
  "event-created": "{author} a créé le tournoi",
  "event-configured": "{author} a modifié les réglages ({settings})",
  "event-moved": "{author} a déplacé le tournoi dans {channel}",
  "event-paused": "{author} a mis les rondes automatiques en pause",
  "time-added":
    "{author} a ajouté {seconds} s {isOneSide, select, true {à {name}} other {aux deux joueurs}} à l’échiquier {board}",
  "event-resumed": "{author} a relancé les rondes automatiques",
  "event-finished": "{author} a terminé le tournoi après la ronde {round}",
  "event-canceled": "{author} a annulé le tournoi",
  "event-reopened": "{author} a rouvert le tournoi",
  "report-set": "{author} a modifié les informations du rapport",
  "page-opened": "{author} a donné une nouvelle adresse à la page web",
  "page-closed": "{author} a désactivé la page web",
  "checkin-opened": "{author} a ouvert le pointage",
  "entries-imported":
    "{author} a importé {players, plural, one {# joueur} other {# joueurs}}{round, plural, =0 {} one { et # ronde} other { et # rondes}}",
  "entry-entered": "{author} a inscrit {name}",
  "entry-late": "{author} a inscrit {name} en retard, avec {count, plural, one {{score} point} other {{score} points}}",
  "entry-returned": "{author} a fait revenir {name}",
  "entry-withdrawn": "{author} a retiré {name}",
  "entry-departed": "{author} a retiré {name}, qui a quitté le serveur",
  "entry-paused": "{author} a fait mettre {name} en pause pour absence",
  "entry-changed": "{author} a modifié l’inscription de {name}",
  "entry-checked-in": "{author} a pointé {name}",
  "entry-checked-out": "{author} a annulé le pointage de {name}",
  "bye-set":
    "{author} {bye, select, full {a donné à {name} un bye à un point} half {a donné à {name} un bye à un demi-point} zero {a donné à {name} un bye à zéro point} pairing {a exempté {name}} other {a retiré son bye à {name}}} pour la ronde {round}",
  "points-adjusted": "{author} a fixé à {points} le bonus ou la pénalité de {name} à la ronde {round}",
  "group-set":
    "{author} a séparé {first}{others, plural, =0 { et} other {,}} {second}{others, plural, =0 {} one { et # autre} other { et # autres}}",
  "group-dissolved":
    "{author} a cessé de séparer {first}{others, plural, =0 { et} other {,}} {second}{others, plural, =0 {} one { et # autre} other { et # autres}}",
  "round-drafted": "{author} a fait un brouillon de la ronde {round}",
  "draft-discarded": "{author} a supprimé le brouillon de la ronde {round}",
  "round-published": "{author} a publié la ronde {round}",
  "round-unpaired": "{author} a annulé les appariements de la ronde {round}",
  "rules-relaxed": "{author} a décidé, pour la ronde {round} : {remedy}",
  "board-set": "{author} a apparié {first} – {second} à la ronde {round}, échiquier {board}",
  "result-set":
    "{author} a saisi **{result}** à la ronde {round}, échiquier {board} ({first} – {second}){isCorrection, select, true {, auparavant : {before}} other {}}",
  "result-rated":
    "{author} a saisi, pour l’Elo seulement, **{result}** à la ronde {round}, échiquier {board} ({first} – {second}){isCorrection, select, true {, auparavant : {before}} other {}}",
  "result-reported":
    "{author} a annoncé {report, select, won {une victoire} draw {une nulle} lost {une défaite} absent {l’absence de l’adversaire} here {sa présence} other {une contestation}} pour {name} à la ronde {round}, échiquier {board}",
  "tie-picked": "{author} a qualifié {name} à la ronde {round}",
  "team-changed": "{author} a modifié l’équipe {team}",
  "team-withdrawn": "{author} a retiré l’équipe {team}",
  "team-adjusted": "{author} a fixé la pénalité ou le bonus de l’équipe {team} à {matchPoints} PM et {gamePoints} PP",
  "lineup-set": "{author} a fixé la composition de l’équipe {team} pour la ronde {round}",
  "match-postponed": "{author} a reporté le match de l’équipe {team} à la ronde {round}",
  "match-forfeited": "{author} a déclaré l’équipe {team} forfait à la ronde {round}",
  "match-restored": "{author} a rétabli le match de l’équipe {team} à la ronde {round}",
  "time-offered": "{author} a proposé le {time} pour la ronde {round}, échiquier {board}",
  "time-agreed": "{author} a accepté le {time} pour la ronde {round}, échiquier {board}",
  "deadline-put-off": "{author} a repoussé la date limite de la ronde {round} à cause de ma panne",
  undeliverable: "{author} a renoncé à un message que Discord refusait",
} as const;

export const cupLog = {
  "event-finished": "{author} a terminé la coupe",
  "round-published": "les premiers appariements ont été publiés",
  "round-unpaired": "{author} a annulé les appariements",
  "board-set": "{first} – {second} ont reçu l’échiquier {board}",
  "result-set":
    "{author} a saisi **{result}** à l’échiquier {board} ({first} – {second}){isCorrection, select, true {, auparavant : {before}} other {}}",
  "result-reported":
    "{author} a annoncé {report, select, won {une victoire} draw {une nulle} lost {une défaite} absent {l’absence de l’adversaire} here {sa présence} other {une contestation}} pour {name} à l’échiquier {board}",
  "tie-picked": "{author} a qualifié {name}",
  "time-offered": "{author} a proposé le {time} pour l’échiquier {board}",
  "time-agreed": "{author} a accepté le {time} pour l’échiquier {board}",
  "deadline-put-off": "{author} a repoussé la date limite à cause de ma panne",
} as const;
