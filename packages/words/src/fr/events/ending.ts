export const eventEnding = {
  finished:
    "{event} a pris fin après {rounds, plural, one {# ronde} other {# rondes}}. Le classement final est dans {channel}. Les résultats peuvent encore être corrigés.",
  canceled: "{event} : le tournoi est annulé. `/director reopen` le rétablit.",
  noChampion: "Une coupe terminée avant l’issue de sa finale n’a pas de vainqueur.",
  reopened: "{event} : le tournoi est rouvert.",
  finishCommand: "Terminer le tournoi et publier le classement final",
  reopenCommand: "Reprendre un tournoi terminé ou annulé",
  cancelCommand: "Annuler le tournoi ; ses parties ne comptent pas pour l’Elo",
} as const;
