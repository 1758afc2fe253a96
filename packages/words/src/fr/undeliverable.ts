export const undeliverable = {
  task: "{subject, select, event {un tournoi} lichess {des parties sur lichess} arena {une arène} game {une partie} engine {mon propre coup} challenge {un défi} series {un circuit} recurrence {un tournoi récurrent} daily {le problème du jour} other {les fiches du club}}",
  stillTrying:
    "Arbitres : une tâche échoue sans cesse, et je continue d’essayer ({task}) : {reason}. Les résultats et les parties sont à l’abri, et `/event pairings`, `/event standings` et `/game board` les montrent toujours. Si le salon d’un tournoi a disparu, utilisez `/director move` dans un autre.",
  gaveUp:
    "Arbitres : j’ai dû renoncer à une tâche ({task}) : {reason}. Les résultats et les parties sont à l’abri, et `/event pairings`, `/event standings` et `/game board` les montrent toujours. Si le salon d’un tournoi a disparu, utilisez `/director move` dans un autre.",

  "channel-deleted": "le salon a été supprimé",
  "channel-hidden": "je ne vois pas le salon",
  "missing-permission": "il me manque une permission dans le salon",
  "thread-locked": "le fil est verrouillé",
  "history-hidden": "je ne peux pas lire les anciens messages du salon, pour voir si c’est déjà publié",
  "no-channel": "je ne peux publier dans aucun salon",
  refused: "Discord a refusé, et la personne qui m’héberge peut voir pourquoi dans mon journal",
  fault: "quelque chose a échoué, et la personne qui m’héberge peut voir quoi dans mon journal",
  backupFailed:
    "Arbitres : la sauvegarde du jour des données du club a échoué. Rien n’est perdu, et je réessaie toutes les heures. Prévenez la personne qui m’héberge : la cause est dans mon journal, et c’est souvent un disque plein. Si l’échec persiste, je vous le rappellerai dans une semaine.",
} as const;
