export const roundPosts = {
  firstBoards: "Échiquiers 1–{shown} sur {boards}",
  paired: "{event} : la **ronde {round}** est appariée.",
  deadline: "À jouer avant le {deadline}.",
  rollCall: "Appuie sur **Ma partie** d’ici {duration} pour montrer que tu es là.",
  startPlaying: "Appuie sur **Ma partie** pour commencer à jouer.",
  resultsIn: "Résultats : {done} sur {boards, plural, one {# partie} other {# parties}}",
  allBoards: "Tous les échiquiers",
  countdown: "{isLast, select, true {Le classement final arrive} other {La ronde {next} sera appariée}} {due}.",
  countdownPaused: "Le compte à rebours est en pause.",
  waitsForDirector:
    "{isLast, select, true {Un arbitre peut terminer le tournoi.} other {La ronde {next} attend un arbitre.}}",
  complete: "{event} : la **ronde {round}** est terminée.",
  waitingFor: "{event} : la **ronde {round}** attend encore ces parties.",
  moreMentions: "{roundName} : les appariements sont publiés. {mentions}",
  takenBack: "Ces appariements ont été annulés.",
} as const;
