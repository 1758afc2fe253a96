export const eventRefusals = {
  whichEvent: "Quel tournoi : {events} ? Renvoie la commande avec l’option `event`.",
  whichSection: "Quelle section : {events} ? Renvoie la commande avec l’option `event`.",
  badSettingValue: "« {typed} » ne convient pas pour **{setting}**. {hint}.",
  badSettingChoice: "« {typed} » ne convient pas pour **{setting}**. Utilise {choices}.",
  settingLocked:
    "Le réglage **{setting}** est figé dès que la ronde 1 est appariée. Pour le changer, reviens au début avec `/director unpair`.",
  notEntered: "Tu ne joues pas dans ce tournoi. Inscris-toi d’abord.",
  nobodyNamed: "Personne ne s’appelle « {name} » dans ce tournoi. Tape le début du nom et choisis une suggestion.",
  whichPlayer: "Tu agis pour {names}. Renvoie la commande en choisissant un nom dans l’option `player`.",
  nameInUse:
    "Le club a déjà {count, plural, one {# joueur} other {# joueurs}} du nom de « {name} ». Choisis une des suggestions, ou active `namesake` pour ajouter un homonyme.",
  checkinClosed: "Le pointage n’est pas ouvert. Ton inscription suffit, et je t’appellerai s’il ouvre.",
  checkinLater: "Le pointage ouvre {due}. Je t’appellerai à ce moment-là.",
  allRoundsPaired:
    "{rounds, plural, one {L’unique ronde est jouée} other {Les # rondes sont jouées}}. Termine le tournoi, ou ajoute une ronde dans les réglages.",
  resultsMissing:
    "{count, plural, one {L’échiquier {boards} n’a} other {Les échiquiers {boards} n’ont}} pas de résultat à la ronde {round}. Saisis ou reporte ce qui manque, puis relance l’appariement.",
  draftExists:
    "La ronde {round} a un brouillon{edited, select, true { modifié à la main} other {}}. Publie-le, ou supprime-le pour refaire les appariements.",
  showDraft: "Le voir",
  draftOutdated: "Le brouillon de la ronde {round} n’est plus à jour, et n’a pas été publié.",
  draftPlayersGone: "À un échiquier, mais hors du tournoi : {names}.",
  draftPlayersLeftOut: "Sans échiquier : {names}.",
  draftBasisChanged: "Un résultat ou une règle a changé depuis sa création.",
  pairAllAgain: "Tout réapparier",
  pairAffected: "Seulement les joueurs concernés",
  publishAnyway: "Publier tel quel",
  nothingChanged: "Rien n’a été modifié.",
  seatAnyway: "Les apparier quand même",
  wouldDiscard:
    "{boards, plural, one {# partie de la ronde {round} est commencée ou terminée} other {# parties de la ronde {round} sont commencées ou terminées}}. Annuler les appariements efface parties et résultats. Pour corriger un seul résultat, utilise plutôt `/director result`.",
  unpairAnyway: "Annuler la ronde {round}",
  boardsOpen:
    "{count, plural, one {L’échiquier {boards} n’a} other {Les échiquiers {boards} n’ont}} pas encore de résultat. Attends, saisis les résultats, ou dis comment compter ce qui reste.",
  finishWithDraws: "Compter nulle et terminer",
  finishWithForfeits: "Double forfait et terminer",
  confirmCancel:
    "Annuler {event}, qui compte {players, plural, one {# joueur} other {# joueurs}} ?{rounds, plural, =0 {} other { Ses parties ne compteront plus pour l’Elo. Pour les garder, utilise plutôt `/director finish`.}}",
  cancelAnyway: "Annuler le tournoi",
  noOpenGame: "Tu n’as pas de partie à cette ronde.",
  whichBoard:
    "Tu as plusieurs parties en cours. Choisis la bonne sous **Ma partie**, ou indique sa ronde avec `round`.",
  resultStands: "Cette partie a déjà un résultat : **{result}**. Seul un arbitre peut le changer.",
  noAgreedTime:
    "Aucun horaire n’est convenu, donc personne n’est en retard. Proposes-en un avec `/event schedule` : un adversaire qui n’en propose aucun avant la date limite perd par forfait.",
  tooEarlyToClaim: "Ta partie commence {due}. Réessaie ensuite.",
  zoneNeeded: "Il me faut ton fuseau horaire pour lire ça. Donne-le une fois pour toutes, ici ou dans l’option `zone`.",
  cannotFinishInTime:
    "Cette partie ne pourrait pas finir avant la date limite, le {deadline}. Commence au plus tard le {latestStart}, ou demande à un arbitre de la reporter.",
  "time-unreadable":
    "Je ne sais pas lire « {typed} » comme un horaire. Essaie `samedi 20h`, `6 mars 20h30` ou `2027-03-06 20:00 UTC`.",
  "time-no-hour": "Il manque l’heure dans « {typed} ». Ajoute-la, comme dans `samedi 20h`.",
  "time-am-or-pm": "« {typed} » peut être le matin ou le soir. Écris `20h` ou `08h00`.",
  "time-past": "« {typed} », c’est déjà passé. Donne un horaire à venir.",
  "entry-knockout": "Une coupe n’accepte plus personne une fois commencée. `/event list` montre les autres tournois.",
  "entry-not-qualified": "Cette coupe est réservée aux qualifiés. Seul un arbitre peut y ajouter quelqu’un.",
  "entry-round-robin":
    "Un toutes rondes n’accepte plus personne une fois commencé. `/event list` montre les autres tournois.",
  "entry-too-late": "Les inscriptions tardives sont closes. Demande à un arbitre, qui peut encore t’ajouter.",
  "entry-full": "Un tournoi accueille au plus {most} joueurs. Un arbitre peut en créer un second.",
  "bye-quota":
    "Ce tournoi permet {count, plural, one {# bye} other {# byes}} à un demi-point par joueur. Demande à un arbitre, ou retire-toi puis réinscris-toi pour sauter une ronde sans marquer.",
  "bye-cut-off":
    "Un bye à un demi-point n’est possible que jusqu’à la ronde {round}. Demande à un arbitre, ou retire-toi puis réinscris-toi pour sauter une ronde sans marquer.",
  "bye-paired": "La ronde {round} est déjà appariée. Choisis une ronde ultérieure, ou demande à un arbitre.",
  "bye-knockout": "On ne demande pas de bye dans une coupe. Un arbitre peut reporter la partie.",
  "bye-teams": "Par équipes, les joueurs n’ont pas de bye. Ton capitaine peut te laisser hors de la composition.",
  "bye-round-robin":
    "Il n’y a pas de bye dans un toutes rondes, puisque tout le monde se rencontre. Un arbitre peut reporter la partie.",
  "bye-director": "C’est un arbitre qui a fixé le bye de la ronde {round}. Demande-lui de le changer.",
  "clash-rematch": "⚠️ {names} se rencontreraient de nouveau.",
  "clash-keep-apart": "⚠️ {names} ne doivent pas se rencontrer.",
} as const;
