// "Classement" is an event's table, a member's rating and the club's list: the words beside it decide.
export const newsPhrases = {
  opponent: `
    je (joue|tombe|suis) contre qui [ce soir|à la ronde 2|maintenant|cette ronde|ensuite]
    contre qui (je joue|est-ce que je joue|dois-je jouer|je tombe|vais-je jouer) [ce soir|à la prochaine ronde]
    (c'est qui|qui est|qui sera|quel est) mon [prochain] adversaire [ce soir|pour la ronde 3]
    mon (adversaire|appariement) [c'est qui]?; (j'affronte|je rencontre|je joue|j'ai) qui [ce soir|ronde 2]
    qui (j'affronte|est-ce que j'affronte|vais-je affronter|je dois jouer); je suis apparié (avec|contre) qui
    (dis|rappelle)-moi (contre qui je joue|mon adversaire|ma table|ma couleur)
    je (suis|joue) (à quelle table|sur quel échiquier|où); (quelle|c'est quoi ma) (table|couleur) [pour moi]
    (à quelle table|sur quel échiquier) je (suis|joue); (où je m'assois|je m'installe où|où dois-je m'asseoir)
    j'ai (les blancs ou les noirs|quelle couleur|les blancs) [ce soir|cette ronde|contre @member]?
    je joue avec quelle couleur; je joue quand; c'est quand ma prochaine partie
    (je suis|suis-je|est-ce que je suis) [bien|déjà] (inscrit|inscrite|sur la liste|apparié) [au tournoi|pour vendredi|ou pas]?
    (vérifie|tu peux vérifier) (si|que) je suis inscrit; mon inscription est passée?
    (indique-moi|pourriez-vous m'indiquer|c'est quoi|quel est) mon (numéro d'échiquier|numéro de table|échiquier)
    je me mets où; qui (j'ai|est) en face [de moi]; tu m'as mis contre qui`,
  pairings: `
    [les] appariements [stp|de la ronde 3|ronde 2]
    (montre|affiche|donne|envoie)[-moi] les appariements [de la ronde 2|de ce soir]
    (où sont|quels sont|je peux voir) les appariements; qui (joue contre|affronte|rencontre) qui [ce soir|cette ronde]
    les appariements sont (sortis|prêts|publiés|faits|dispo)?
    la (ronde 2|prochaine ronde) est (appariée|sortie|lancée)?; @member joue contre qui; contre qui joue @member
    qui joue (à l'échiquier 1|en table 1); on (est|en est) à quelle ronde; les résultats de la ronde 2
    quelles parties sont encore en cours; @member a gagné?
    (c'est quoi|quels sont) les (matchs|rencontres|tables) (de ce soir|de la ronde 3|de cette ronde)
    le tirage (est fait|de la ronde 2)?`,
  standings: `
    [le] classement [stp|du tournoi|actuel|provisoire|final|après la ronde 3|de l'open]; la grille [américaine]
    (montre|affiche|donne|envoie|fais voir)[-moi] (le classement|les scores|la grille) [du tournoi]
    (je peux voir|c'est quoi|quel est|où en est|je voudrais voir|ça donne quoi) le classement [du tournoi|actuel]
    où en est le tournoi; les résultats du tournoi; le tableau
    qui (est en tête|mène|est premier|gagne|est devant|est dernier|domine) (du tournoi|le tournoi|au classement|dans le tournoi)
    qui (est en tête|mène|est premier|gagne) [pour l'instant]; qui a (gagné|remporté) le [dernier] tournoi
    je suis (combien|combientième|à quelle place|où|classé combien) (au classement|dans le tournoi|du tournoi)
    je suis combientième; (j'ai|@member a) combien de points [dans le tournoi]
    combien de points (j'ai|ai-je|a @member)
    (quelle est|c'est quoi) ma (place|position) (dans le tournoi|au classement)
    où (j'en suis|en suis-je) [dans le tournoi]; mon classement (dans le|au) tournoi; (c'est quoi|quel est) mon score
    j'ai fini combien; je suis à combien de points du premier
    qui (est inscrit|participe|s'est inscrit|vient) [au tournoi|ce soir]
    (la liste des|combien de|y a combien de) (inscrits|participants|joueurs inscrits); on est combien d'inscrits
    qui (mène la danse|est leader|est en haut du classement|va gagner le tournoi)
    (c'est qui|qui est) le (premier|leader) [du tournoi]; le podium; on en est où (au classement|dans les scores)
    je suis à quelle place; je suis où au classement`,
  "next-event": `
    (c'est quand|quand est|quand a lieu|quand aura lieu|à quand|quel est|c'est quoi) le prochain (tournoi|événement|blitz|open)
    [le] prochain tournoi [c'est quand]?; la date du prochain tournoi
    (le tournoi|ça|la ronde 2|la prochaine ronde|l'open) (commence|démarre|est|c'est) (quand|à quelle heure|quel jour)
    (à quelle heure|quand) (commence|débute|est-ce que commence) (le tournoi|la ronde 1)
    (y a|il y a|y a-t-il|est-ce qu'il y a|on a) (un tournoi|quelque chose|des tournois|un truc) [de prévu] (ce soir|cette semaine|bientôt|vendredi|ce week-end|ce mois-ci)?
    (qu'est-ce qui est|y a quoi de|quoi de) prévu [cette semaine|ce soir|au club]
    (le calendrier|le programme|l'agenda|le planning) [du club|de la semaine]
    (les prochains tournois|tournois à venir)
    c'est quand (la prochaine ronde|la ronde 3|la prochaine soirée|le tournoi)
    on (joue|commence|se retrouve) (quand|à quelle heure); dans combien de temps commence le tournoi
    (y a|il y a) combien de rondes; (c'est quoi|quelle est) la cadence du tournoi
    les inscriptions (ferment|ouvrent) quand
    (tu sais|sauriez-vous|rappelle-moi) quand (est|a lieu) le prochain tournoi; (ça reprend|c'est) quand les tournois`,
  events: `
    [les] tournois
    (la liste des|liste les|montre les|affiche tous les) (tournois|événements) [du club|en cours|passés]
    (quels sont les|y a quoi comme|c'est quoi les) tournois [du club|en cours]; mes tournois
    (à quels tournois je suis inscrit|quels tournois j'ai joués); les anciens tournois`,
  "why-pairing": `
    pourquoi (je joue|je suis apparié|je tombe|je dois jouer|suis-je apparié) [encore] (contre|avec|sur) (@member|lui|un joueur si fort|le premier)
    pourquoi (cet appariement|cet adversaire|@member)
    pourquoi j'ai [encore|deux fois|toujours] les (noirs|blancs) [deux fois de suite]
    pourquoi (j'ai eu le bye|je suis exempt|c'est moi l'exempt)
    (explique|explique-moi) (mon appariement|ma place|mon départage)
    pourquoi (je suis|suis-je) (derrière|classé après|en dessous de) @member [avec les mêmes points|à égalité de points]
    pourquoi @member est devant moi; pourquoi je suis [seulement] (troisième|4e)
    comment ça se fait que (je joue contre @member|j'aie encore les noirs|je sois derrière @member)`,
  "arena-table": `
    [le|montre le] (classement|score) de l'arène; qui (mène|gagne|est en tête de|a gagné) l'arène
    (je suis combien|j'ai combien de points|où j'en suis) dans l'arène`,
  "team-matches": `
    mon équipe; (mon|notre) équipe (joue contre qui|affronte qui|a gagné|en est où)?
    contre qui joue (mon|notre) équipe; (le match|la compo|le score) de (mon|notre) équipe; qui est dans mon équipe`,
  prizes: `
    les prix; (c'est quoi|quels sont) les (prix|récompenses|lots)
    (y a|il y a|y a-t-il) (des prix|un prix|quelque chose à gagner|de l'argent|un prix jeunes) [pour ce tournoi]?
    (on gagne|le premier gagne|le vainqueur remporte) quoi; qu'est-ce qu'on gagne; (j'ai gagné|qui a eu) un prix?
    que (gagne|reçoit) le (vainqueur|deuxième); le (gagnant|vainqueur|premier) [il] (a|gagne|reçoit|touche) quoi
    y a quoi à gagner`,
  series: `
    [le|montre le] classement (de la saison|du circuit|du grand prix|général de l'année|annuel)
    qui (mène|gagne|est en tête de) la saison; (où j'en suis|je suis combien) (dans|sur) la saison`,
  rating: `
    [mon] elo [stp|actuel|blitz]?; mon classement [elo]
    (c'est quoi|quel est|c'est combien|donne-moi|montre|dis-moi|rappelle-moi) mon (elo|classement|classement elo|niveau|rating) [actuel|en blitz|au club|maintenant]
    (j'ai|je suis à) combien (d'elo|de points elo|en blitz|en elo); je suis classé combien
    combien (j'ai d'elo|je suis classé); j'ai quel (elo|classement); mon elo (c'est quoi|est à combien)
    (c'est quoi|quel est|donne-moi) (l'elo|le classement|le niveau) de @member; (elo|stats|profil) [de] @member
    @member (est classé combien|a combien d'elo|a quel elo|vaut combien); il est classé combien
    mon elo a (monté|baissé|bougé|changé)?; j'ai (gagné|perdu|pris) combien (d'elo|de points elo)
    (mes stats|mes statistiques|mon profil|ma courbe elo|ma progression|mon bilan); j'ai un classement?
    je (voudrais|veux|aimerais) (connaître|voir|savoir) mon (elo|classement); (c'est quoi|quel est) son elo
    je vaux combien`,
  leaderboard: `
    [le|montre le|affiche le] classement (du club|elo du club|du serveur|des membres|elo|blitz du club|des joueurs)
    leaderboard; [le] top (10|joueurs|du club|elo)
    (qui est|c'est qui) le (meilleur|plus fort|mieux classé|numéro 1) [joueur] [du club|ici|du serveur]
    qui a le (meilleur|plus gros|plus haut) elo; (les|qui sont les) meilleurs joueurs [du club]; la liste des elo`,
} as const;
