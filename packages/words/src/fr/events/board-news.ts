export const boardNews = {
  postponed:
    "La date limite est passée. Annoncez le résultat dès que vous l’avez : d’ici là, la partie compte comme une nulle pour les appariements.",
  schedulingDraw:
    "Vous avez proposé des horaires de part et d’autre, et aucun n’a convenu : la partie est déclarée nulle.",
  pausedPlayers:
    "{count, plural, one {{names} devra appuyer sur **Je reviens** pour figurer de nouveau dans les appariements.} other {{names} devront appuyer sur **Je reviens** pour figurer de nouveau dans les appariements.}}",
  corrected:
    "{event} : un résultat a été corrigé. {roundName}, échiquier {board} : {game} (auparavant : {before}). {ratingOnly, select, true {Seul l’Elo change : il est trop tard pour le classement.} other {Le classement et l’Elo sont mis à jour.}}",
  seated: "Appariement modifié. {roundName}, échiquier {board} : ⚪ {game} ⚫",
  rollCall:
    "{roundName}, échiquier {board} : vous êtes là ? Si personne n’appuie d’ici {duration}, c’est un double forfait.",
  offer: "**{name}** propose le **{time}**.",
  nudgeToAnswer:
    "{roundName}, échiquier {board} : ton adversaire attend ta réponse pour le {time}. Qui ne propose aucun horaire avant la date limite perd par forfait.",
  nudgeToPropose:
    "{roundName}, échiquier {board} : vous n’avez pas encore proposé d’horaire. Qui n’en propose aucun avant la date limite perd par forfait.",
  startsSoon: "{roundName}, échiquier {board} : votre partie commence {due}.",
  gameInThread: "{roundName}, échiquier {board} : {game} dans {thread}",
  uphold: "Maintenir",
  contested: "{event} : un joueur dit que ce résultat est faux.",
  silent: "{event} : aucune nouvelle de {names}, même après un rappel.",
  ruled: "Un arbitre a tranché. {roundName}, échiquier {board} : {game}",
  upheld: "Un arbitre a vérifié, et le résultat est maintenu. {roundName}, échiquier {board} : {game}",
} as const;
