export const refusals = {
  "bad-label":
    "« {typed} » ne peut pas être une étiquette. Utilise au plus {longest} caractères, comme junior ou CM2, sans deux-points, point-virgule ni &, et rien qui ressemble à une tranche Elo.",
  "unknown-label": "Personne ici n’a l’étiquette « {typed} ». `/club label` montre les étiquettes.",

  "bad-section":
    "Je n’arrive pas à lire la section « {typed} ». Écris un nom de {longest} caractères au plus puis, après deux-points, à qui elle s’adresse, comme dans `Open; A: U1800; B: U1400; Jeunes: junior`.",
  "section-count":
    "Un tournoi a de 2 à {most} sections. Écris-les comme `Open; U1800; U1400`, ou écris `poules de 4` ou `aucune`.",
  "sections-overlap":
    "Les sections **{first}** et **{second}** se chevauchent : je ne saurais pas où mettre un joueur. Rien n’a changé. Donne à chacune son nom et sa tranche Elo, comme dans `1800+; 1400-1799; U1400`.",
  "sections-gap":
    "Entre **{first}** et **{second}**, aucune section ne couvre les Elo de {from} à {to}. Rien n’a changé.",
  "sections-fixed":
    "**{name}** a commencé : ses sections restent telles quelles. Pour les changer, annule la ronde 1 dans chacune.",
  "no-sections": "**{name}** n’a pas de sections. Un arbitre peut en créer avec `/sections set`.",
  "unknown-section": "Il n’y a pas de section « {typed} », et rien n’a changé. Les sections sont : {sections}.",
  "no-section-fits":
    "Aucune section ne convient à **{name}**{others, plural, =0 {} one { ni à # autre} other { ni à # autres}}, et rien n’a changé. Un arbitre peut en ajouter une ouverte à tous, comme Open, ou en désigner une dans `/director add`.",
  "section-barred":
    "**{name}** ne peut pas entrer dans la section **{section}**, réservée à d’autres Elo ou étiquettes. Un arbitre peut faire une exception.",
  "section-settled": "**{name}** a commencé dans la section **{section}**, et on ne joue que dans une seule.",
  "unknown-club":
    "Personne dans ce tournoi n’est du club « {typed} ». Les clubs viennent de la colonne Club ou École d’une liste importée.",

  "unknown-game": "Je ne trouve pas cette partie. `/game list` montre les tiennes.",
  "no-game": "Tu n’as pas encore de partie. Lances-en une avec `/play` ou `/challenge`.",
  "not-your-game": "Cette partie n’est pas la tienne. Lances-en une avec `/play` ou `/challenge`.",
  "game-not-begun": "Cette partie n’a pas commencé. Il faut d’abord que le défi soit accepté.",
  "game-over": "Cette partie est terminée. Lances-en une autre avec `/play` ou `/challenge`.",
  "game-not-over": "Cette partie n’est pas terminée. Finis-la d’abord.",
  "not-your-turn":
    "{engine, select, true {Ce n’est pas à toi de jouer : je réfléchis encore. Un instant.} other {Ce n’est pas à toi de jouer. Je te mentionnerai quand ce sera ton tour.}}",
  "stale-position":
    "La position a changé depuis, alors je n’ai rien fait. Utilise l’échiquier actuel, ou `/game board`.",
  "unknown-level": "Mes niveaux vont de 1 à {highest}. Choisis-en un avec `/play`.",
  "bad-move-time":
    "Je ne peux pas utiliser cette cadence. Écris les minutes et les secondes ajoutées par coup, de `1+0` à `180+180`, ou un temps par coup, de `1 minute par coup` à `14 jours par coup`.",
  "clock-stopped": "Les pendules sont arrêtées pendant la pause du tournoi. Tu joueras à la reprise.",
  "out-of-time": "Ce coup est arrivé trop tard : ton temps était écoulé.",
  "seek-taken": "Quelqu’un d’autre a relevé ce défi. Lance le tien avec `/challenge`.",
  "too-many-games":
    "Tu as {most} parties et défis en cours, c’est le maximum. Termine d’abord une partie : `/game list` les montre.",
  "too-many-challenges":
    "Tu as {most} défis en attente, c’est le maximum. Retires-en un avec `/game decline`, ou attends une réponse.",
  "self-challenge": "Tu ne peux pas te défier toi-même. Choisis un autre membre, ou joue contre moi avec `/play`.",
  "no-rematch": "Il n’y a pas de revanche pour une partie de tournoi. Utilise `/challenge` pour une partie à part.",
  "opponent-erased":
    "Ton adversaire ne figure plus dans les fiches du club. Utilise `/challenge` pour une nouvelle partie.",
  "no-offer": "Aucun défi ni aucune proposition n’attend ta réponse.",
  "own-offer": "Cette proposition est la tienne. C’est à ton adversaire d’y répondre.",
  "already-asked": "Tu l’as déjà demandé. Attends la réponse, ou le prochain coup.",
  "just-taken-back": "J’ai repris un coup. Pour en reprendre un autre, appuie de nouveau.",
  "nothing-to-take-back": "Tu n’as pas encore joué : il n’y a rien à reprendre.",
  "serious-game":
    "{help, select, hint {Pas d’indice dans une partie classée ou de tournoi.} opening {Je ne nomme l’ouverture d’une partie classée ou de tournoi qu’une fois celle-ci terminée.} takeback {On ne reprend pas son coup dans une partie classée ou de tournoi.} other {Le bilan d’une partie classée ou de tournoi n’est possible qu’une fois celle-ci terminée. Pour une autre partie, ajoute l’option `game`.}}",
  "position-in-play":
    "{own, select, true {C’est trop proche de la position de ta partie classée ou de tournoi.} other {Cette position est sur l’échiquier d’une partie classée ou de tournoi.}} Redemande-moi quand cette partie sera finie.",
  "no-claim":
    "{because, select, engine {Je ne quitte jamais une partie. Si mon coup tarde, relance-moi avec `/game board`.} event {En tournoi, c’est l’arbitre qui décide quand un joueur ne joue plus.} clock {Cette partie a une pendule en marche, et se termine toute seule quand le temps est écoulé.} other {C’est à toi de jouer. `/game board` montre la position.}}",
  "lichess-game-on": "Cette partie est encore en cours. J’en ferai le bilan quand elle sera finie.",
  "no-move-to-explain": "Il n’y a pas encore de coup à expliquer.",
  "nothing-to-review": "Cette partie n’a aucun coup à examiner. Pour une simple position, utilise `/analyze`.",
  "review-too-long": "Je fais le bilan des parties de {mostMoves} coups au plus, et celle-ci est plus longue.",
  "no-such-pgn-game":
    "Ce fichier ne contient que {count, plural, one {# partie} other {# parties}}. Donne un numéro plus petit.",
  "engine-busy":
    "{limit, select, everybody {J’ai beaucoup de bilans en cours. Réessaie dans une minute.} other {Je travaille encore sur ta dernière demande. Redemande quand j’aurai fini.}}",

  "not-a-manager": "Seuls les membres qui ont « Gérer le serveur » peuvent faire ça. Demande à l’un d’eux.",
  "input-refused": "Je n’ai pas réussi à traiter ça ({code}). Si ça se répète, préviens la personne qui m’héberge.",
  "unknown-player": "Aucun joueur ne s’appelle « {typed} ». Tape le début du nom et choisis une suggestion.",
  "ambiguous-player": "{count} joueurs s’appellent « {typed} ». Choisis une des suggestions.",
  "bad-name": "Un nom compte de 1 à {longest} caractères. Essaies-en un autre.",
  "bad-rating": "Un Elo est un nombre entier de {lowest} à {highest}, par exemple 1450.",
  "no-record":
    "{own, select, true {Tu n’as pas encore d’Elo au club. Pour en avoir un, inscris-toi à un tournoi ou défie un membre avec `/challenge`.} other {Ce membre n’a pas encore d’Elo au club. `/leaderboard` montre ceux qui en ont un.}}",
  "already-rated": "Tu as déjà un Elo au club. S’il est faux, demande à un arbitre d’utiliser `/club rating`.",
  "record-taken": "Cette fiche n’est plus disponible. Un arbitre peut changer son lien avec `/club link`.",
  "claim-settled": "Un arbitre a déjà répondu à cette demande. Pour changer le lien, un arbitre utilise `/club link`.",
  "same-player": "C’est une seule et même fiche. Choisis-en deux différentes.",
  "both-linked": "Chaque fiche appartient à un membre différent. Supprime d’abord un lien : `/club link` sans membre.",
  "played-each-other":
    "Ces deux joueurs ont joué l’un contre l’autre : ce n’est donc pas la même personne. Vérifie les fiches choisies.",
  "other-strength":
    "Au club, **{name}** a un Elo de {rating}, loin de celui que tu donnes. Si c’est bien cette personne, choisis-la dans les suggestions. Sinon, active `namesake`.",
  "list-too-long": "Cette liste dépasse {most} joueurs. Scinde-la, ou enlève ceux qui ne jouent pas.",
  "import-expired": "Cette liste est déjà enregistrée, ou son aperçu a plus d’un jour. Importe de nouveau le fichier.",
  "bad-lichess-name": "Un pseudo lichess compte de 2 à 30 lettres, chiffres, tirets ou tirets bas, sans espace.",
  "bad-lichess-game":
    "Ce n’est pas une partie lichess. Colle le lien de la partie, ou son identifiant de 8 caractères.",
  "bad-lichess-clock":
    "{perMove, select, true {lichess propose 1, 2, 3, 5, 7, 10 ou 14 jours par coup.} other {lichess propose des minutes entières jusqu’à 180, avec un incrément de 60 secondes au plus, sans délai ni seconde période.}}",
  "link-expired": "Ce code a déjà servi, ou a plus d’un jour. `/link` te dit où tu en es.",
  "link-checked-just-now": "Je viens de regarder. Attends cinq secondes, puis appuie de nouveau sur **Vérifier**.",

  "no-event": "Ce club n’a pas encore de tournoi. Un arbitre peut en créer un avec `/director create`.",
  "unknown-event": "Je ne connais pas de tournoi « {typed} » ici. `/event list` les montre tous.",
  "wrong-event-state":
    "**{name}** {state, select, open {n’a pas commencé. Un arbitre lance le tournoi avec `/director pair`.} running {est en cours, et ce n’est pas possible maintenant. `/event pairings` montre où on en est.} finished {a pris fin. Un arbitre peut rouvrir le tournoi avec `/director reopen`.} other {est un tournoi annulé. Un arbitre peut le rouvrir avec `/director reopen`.}} Pour un autre tournoi, utilise l’option `event`.",
  "event-busy":
    "Le tournoi n’a pas cessé de changer pendant que j’appariais : rien n’a été apparié. Réessaie dans un instant.",
  "clock-needs-lichess":
    "Discord n’a pas de pendule : on ne peut pas y jouer à cette cadence. Choisis le lieu de jeu `live` ou `lichess`, ou un temps par coup comme `1 jour`.",
  "live-needs-web":
    "Les parties en direct demandent un échiquier dans le navigateur, et ce club n’a pas de pages web. La personne qui m’héberge peut les activer avec `PUBLIC_URL` : docs/web.md explique comment. En attendant, choisis le lieu de jeu `lichess` pour jouer à la pendule.",
  "live-needs-clock":
    "Les parties en direct demandent un temps de 1 à 180 minutes et un incrément, comme `3+2`, sans délai ni seconde période. Pour une autre cadence, change d’abord le lieu de jeu.",
  "live-needs-one-sitting":
    "Les parties en direct commencent dès l’appariement : une ronde ne peut donc pas durer des jours. Pour un championnat, choisis un autre lieu de jeu.",
  "no-running-clock":
    "{isOneBoard, select, true {Cet échiquier} other {Ce tournoi}} n’a aucune pendule en marche pour le moment.",
  "bad-added-time": "Ajoute entre 1 et {most} secondes.",
  "played-live":
    "Cette partie se joue sur l’échiquier web du club, et son résultat arrive tout seul. Pour abandonner, fais-le là-bas.",
  "bad-report-detail":
    "Rien n’a été enregistré. {field, select, federation {« {typed} » n’est pas un code de fédération. Donne trois lettres, comme FRA.} dates {Je ne peux pas prendre « {typed} » pour les dates. Donne un jour, comme 2026-05-02, ou {rounds} jours dans l’ordre, un par ronde.} timeControl {Je ne sais pas lire « {typed} » comme une cadence. Écris par exemple 90+30, G/60;d5 ou 40/90, SD/30; +30.} other {« {typed} » est trop long. Un lieu ou un nom peut avoir 100 caractères, et il peut y avoir 10 arbitres.}}",
  "bad-federation-id":
    "Rien n’a été enregistré. « {typed} » n’est pas {field, select, fideId {un identifiant FIDE, qui a 11 chiffres au plus} federation {un code de fédération de trois lettres, comme FRA} title {un titre comme GM, WIM ou CM} other {un numéro de licence de 11 lettres et chiffres au plus}}.",
  "fide-id-taken":
    "Rien n’a été enregistré : **{name}** a déjà cet identifiant FIDE. Si c’est la même personne, utilise `/club merge`.",
  "bad-acceleration":
    "L’accéléré de Bakou demande le suisse FIDE (hollandais), et une victoire qui vaut deux nulles. Désactive-le, ou change d’abord ces réglages.",
  "bad-round-count": "Ce tournoi peut avoir de {least} à {most} rondes. Choisis un nombre entre les deux.",
  "not-your-player":
    "Tu n’agis pas pour ce joueur dans ce tournoi. Choisis une des suggestions, ou demande à un arbitre de lier sa fiche à ton compte.",
  "has-board":
    "**{name}** a une partie à la ronde {round}. Saisis son résultat, ou change l’appariement avec `/director board`.",
  "table-taken": "La table {table} est réservée à **{name}**. Choisis-en une autre.",
  "group-too-small":
    "Il faut deux joueurs différents pour un groupe. Nomme les deux, ou indique un `group` existant pour y ajouter quelqu’un.",
  "both-in-event":
    "Les deux fiches ont été appariées dans **{name}** : elles ne peuvent pas être celles d’une même personne. Vérifie que tu as choisi les bonnes.",
  "import-conflict":
    "Le fichier n’a pas les mêmes appariements que ce tournoi à la ronde {round}. Annule d’abord cette ronde avec `/director unpair`, ou importe le fichier dans un nouveau tournoi.",
  "no-such-round":
    "{latest, plural, =0 {Aucune ronde n’est encore appariée. Un arbitre commence avec `/director pair`.} other {Il n’y a pas de ronde {round}. Choisis-en une de 1 à #.}}",
  "no-such-board":
    "{round, plural, =0 {Cette coupe n’a pas d’échiquier {board}. `/cup bracket` montre les numéros.} other {La ronde {round} n’a pas d’échiquier {board}. `/event pairings` montre les numéros.}}",
  "pairing-gone": "Cet appariement a changé depuis. `/event pairings` montre l’actuel.",
  "round-exists": "La ronde {round} est déjà appariée. `/event pairings` la montre.",
  "no-draft": "Ce brouillon n’existe plus. Fais-en un avec `/director pair draft:True`, ou consulte `/event pairings`.",
  "board-begun":
    "La partie de l’échiquier {board} a commencé ou a un résultat : elle reste donc en place. Si ce résultat est une erreur, efface-le d’abord avec `/director result`.",
  "nothing-to-pair":
    "Tout le monde a déjà un échiquier. Indique ceux à réapparier, ou apparie deux joueurs avec `white` et `black`.",
  "not-your-board": "C’est réservé aux joueurs de cet échiquier. `/event result` montre ta partie.",
  "result-changed":
    "Le résultat de cet échiquier a changé entre-temps, et je n’y ai pas touché. Pour le corriger, utilise `/director result`.",
  "claim-gone": "Cette annonce de résultat a été réglée ou remplacée. `/event result` montre où en est ta partie.",
  "own-claim": "C’est à ton adversaire de répondre. `/event result` montre où en est ta partie.",
  "played-in-discord":
    "Cette partie se joue ici sur Discord, et son résultat arrive tout seul. Pour abandonner, utilise `/game resign`.",
  "not-a-league":
    "Cette ronde se joue en une séance, sans date limite ni horaire à convenir. Un arbitre peut faire du tournoi un championnat dans `/director settings`.",
  "offer-gone": "Cette proposition ne tient plus. `/event result` montre où en est ta partie.",

  "played-on-lichess":
    "{held, select, true {J’ai demandé à un arbitre de trancher cette partie. Attends sa décision.} other {Ta partie est encore en cours sur lichess. Son résultat arrive tout seul, quelques secondes après la fin.}}",
  "your-move-on-lichess": "Ton adversaire a joué le premier coup sur lichess. Ouvre le lien et joue le tien.",
  "unknown-lichess-game": "lichess ne trouve pas cette partie. Ouvre-la sur le site, et colle son lien.",
  "lichess-game-has-no-result":
    "Cette partie n’a pas de résultat que je puisse retenir. Utilise plutôt `/director result`.",
  "lichess-game-taken":
    "Cette partie compte déjà pour l’échiquier {board}{round, plural, =0 {} other { de la ronde #}}. Vérifie le lien.",

  "arena-needs-web":
    "Une arène demande un échiquier dans le navigateur, et ce club n’a pas de pages web. La personne qui m’héberge peut les activer avec `PUBLIC_URL` : docs/web.md explique comment.",
  "bad-arena-clock":
    "« {typed} » n’est pas une cadence d’arène. Donne les minutes, à partir de 1, et les secondes ajoutées par coup, comme `3+2`.",
  "bad-arena-length": "Une arène dure de {least} à {most} minutes.",
  "arena-zone-needed":
    "« {typed} », dans quel fuseau horaire ? Ajoute l’option `zone`, ou règle celui du club avec `/club settings`.",
  "not-an-arena-setting": "Une arène n’a pas de réglage `{setting}`. Enlève cette option.",
  "arena-setting-locked": "Cette arène a commencé : `{setting}` ne peut plus changer.",
  "arena-too-short":
    "Elle dure déjà depuis {minutes, plural, one {# minute} other {# minutes}}. Pour la terminer maintenant, utilise `/arena finish`.",
  "wrong-arena-state":
    "**{name}** {state, select, open {n’a pas commencé} running {est en cours} finished {a pris fin. `/arena table` montre le classement final} other {est une arène annulée}}.",
  "arena-full": "Cette arène est complète : elle accueille {most} joueurs.",
  "not-in-arena": "**{name}** n’est pas dans cette arène.",
  "removed-from-arena": "**{name}** : un arbitre a mis fin à ta participation.",
  "unknown-arena-game": "Cette arène n’a pas de partie « {typed} ». Choisis une des suggestions.",
  "arena-game-on": "La partie {number} est encore en cours. Corrige-la quand elle sera finie.",

  "not-your-record":
    "Tu n’agis pas pour ce joueur. Laisse `player` vide pour toi-même, ou demande à un membre qui a « Gérer le serveur ».",
} as const;
