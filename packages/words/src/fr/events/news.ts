export const eventNews = {
  tooFew: "{event} n’aura pas lieu : il fallait {minimum} joueurs au départ, et il y en avait {players}.",
  canceled: "{event} : le tournoi est annulé.",
  reopened: "{event} : le tournoi est rouvert.",
  unpaired:
    "{event} : la ronde {round} a été annulée. {isPairedAgain, select, true {Jouez ses nouveaux appariements à la place.} other {Ne la jouez pas : de nouveaux appariements vont suivre.}}",
  checkinOpen: "{event} : le pointage est ouvert. Seuls les joueurs pointés seront appariés.",
  checkinOpenUntil:
    "{event} : le pointage est ouvert, et la ronde 1 commence {due}. Seuls les joueurs pointés seront appariés.",
  playLatecomer: "Jouer contre {name}",
  latecomer: "{latecomer} vient d’arriver. {name}, veux-tu jouer la ronde {round} à la place de ton exemption ?",
  unseatedWithBye: "Appariement modifié. {name} n’a pas de partie à la ronde {round} : {bye}.",
  unseated: "Appariement modifié. {name} n’a pas de partie à la ronde {round}.",
  deadlineMoved: "{event}, {roundName} : la date limite est maintenant le {deadline} ({due}).",
  deadlineNear:
    "{event}, {roundName} : le délai expire le {deadline} ({due}), et ta partie n’a pas encore de résultat.",
  automaticPaused: "{event} : les rondes automatiques sont en pause.",
  afterOutage: "J’étais hors ligne à l’heure de la ronde suivante, et les joueurs sont peut-être partis.",
} as const;
