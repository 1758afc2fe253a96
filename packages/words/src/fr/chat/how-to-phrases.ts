export const howToPhrases = {
  help: `
    aide; aide-moi; help; à l'aide; j'ai besoin d'aide; (tu sais|tu peux) faire quoi
    (qu'est-ce que tu sais|que sais-tu|que peux-tu|que savez-vous) faire; tu sers à quoi
    [quelles sont|c'est quoi|la liste de] (les|tes) commandes
    comment (ça marche|tu fonctionnes|on t'utilise|utiliser ce bot) [ici]; ça marche comment [ici]; menu
    mode d'emploi
    je (suis nouveau|viens d'arriver sur le serveur|suis nouvelle ici), (je commence par quoi|comment ça marche|je fais quoi)
    par où commencer; je peux te demander quoi; je comprends (rien à ce bot|pas comment ça marche)
    y a un (manuel|tuto|guide)?; (mon adversaire|les autres) (voit|voient) mes indices?
    je dois te mentionner à chaque fois?; combien de temps dure (un défi|une proposition); un défi expire quand
    tu comprends les phrases normales?`,
  "how-ratings": `
    comment (marche|fonctionne|est calculé|se calcule|on calcule) (le elo|le classement elo|mon elo)
    le elo (ça marche|c'est calculé) comment; c'est quoi (le elo|glicko|une partie classée)
    (que veut dire|ça veut dire quoi|pourquoi y a) (le|un) point d'interrogation [à côté de mon elo]
    pourquoi mon elo est provisoire; quelles parties (comptent|sont classées)
    (les parties contre toi|les amicales|les problèmes|un bye|un forfait) (comptent|compte|ça compte) pour (le|mon) (elo|classement)?
    quelle différence entre classée et amicale
    je perds (des points|du elo) si (j'abandonne|je refuse|je me retire|je fais nulle)?
    si j'abandonne, je perds (des points|du elo)?; comment (avoir|obtenir) un classement; explique-moi le elo`,
  "how-tiebreaks": `
    comment (marchent|fonctionne|sont calculés|on calcule) (les départages|le départage|le buchholz)
    (c'est quoi|qu'est-ce que|ça veut dire quoi) le (buchholz|sonneborn berger|départage|cumulatif)
    (il se passe quoi|qui gagne|comment on départage) (en cas d'égalité|si on a le même nombre de points|les ex aequo)
    explique[-moi] (les départages|le buchholz); quels départages sont utilisés`,
  "how-pairings": `
    comment (marchent|sont faits|sont décidés|tu fais|se font) les appariements
    (c'est quoi|explique|comment fonctionne|comment marche) (le système suisse|un suisse|un toutes rondes|un keizer|une arène|un tournoi)
    (qui décide|comment sont attribuées) les couleurs; je suis éliminé si je perds?
    on peut jouer deux fois contre la même personne?; il se passe quoi si on est un nombre impair
    une victoire (vaut|rapporte) combien de points; le système suisse ça marche comment`,
  "how-levels": `
    (y a|tu as) combien de niveaux; (quels sont|c'est quoi) (les|tes) niveaux; (c'est quoi|quel est) ton (elo|niveau)
    tu es (fort|classé combien)?; le niveau 5 (vaut|c'est|correspond à) (combien|quel elo)
    quel niveau (choisir|je dois prendre|pour un débutant|me conseilles-tu)
    comment (changer|on change|régler|baisser) (le niveau|la difficulté); quelle différence entre les niveaux
    c'est trop (dur|difficile|facile) [pour moi]; tu es trop fort [pour moi]; (baisse|monte) le niveau`,
  "how-clocks": `
    (quelles sont les|y a quoi comme) cadences [possibles]
    comment (marche|fonctionne|régler|on choisit) (la pendule|la cadence|le temps)
    (ça veut dire quoi|que signifie|c'est quoi) (3+2|l'incrément)
    il se passe quoi si (je tombe au temps|j'ai plus de temps|je joue pas pendant une semaine)
    mon adversaire (joue plus|a pas joué depuis des jours|a quitté la partie); y a une limite de temps?
    quelle différence entre blitz et rapide; la pendule démarre quand; comment réclamer la victoire`,
  "how-organize": `
    comment (créer|organiser|on crée|on organise|lancer|je crée) un (tournoi|championnat|open)
    (crée|organise|je veux organiser|je veux créer) un [nouveau] tournoi [pour vendredi|en 5 rondes]
    (lance|apparie|publie) la (prochaine ronde|ronde 2); (annule|termine|supprime) le tournoi
    (inscris|ajoute|retire|désinscris) (@member|mon fils|mon ami) [au tournoi|du tournoi]
    (corrige|change|modifie) le résultat de l'échiquier 3; (donne|mets) un bye à @member
    comment (devenir arbitre|ajouter un joueur|corriger un résultat)`,
  "how-schedule": `
    comment (planifier|reporter|décaler|fixer|programmer) (ma|une) partie
    (je dois|on peut|je voudrais) (décaler|déplacer|repousser) (ma|notre) partie
    proposer (un horaire|une date|un créneau); c'est quand la date limite [pour jouer]
    (changer|régler) mon fuseau horaire`,
  "how-link": `
    [comment|je veux|je peux] (lier|connecter|associer|délier) mon (compte|profil) (lichess|chess.com)
    (importe|utilise) mon elo lichess; mon pseudo lichess est @unknown; tu marches avec lichess?`,
  "how-privacy": `
    (quelles données|quelles infos) (tu gardes|as-tu|tu stockes|conservez-vous) [sur moi]
    (supprime|efface|exporte|comment supprimer) (mes données|mon compte); rgpd; confidentialité; vie privée
    oublie-moi; tu lis (tous nos|mes) messages?; qui peut voir mes (données|parties); tu fais quoi de mes données`,
  "how-castling": `
    comment (on roque|roquer|je roque|marche le roque|on fait le roque|faire le petit roque|on fait pour roquer)
    c'est quoi le [grand] roque; (les règles du|explique le) roque; on roque comment
    (on peut|on a le droit de) roquer (en échec|après un échec|si le roi a bougé)?; pourquoi je peux pas roquer
    (ça veut dire quoi|que signifie) O-O; faut (écrire|taper) quoi pour roquer`,
  "how-en-passant": `
    (c'est quoi|explique|explique-moi|comment marche|qu'est-ce que) la prise en passant
    comment (on prend|prendre) en passant; en passant?; la règle de la prise en passant`,
  "how-endings": `
    (c'est quoi|qu'est-ce que|ça veut dire quoi) (le pat|un pat|échec et mat|la triple répétition|la règle des 50 coups|le matériel insuffisant)
    quand est-ce qu'une partie est nulle; le pat c'est (nulle|une victoire)?; pourquoi c'est (pat|nulle)
    quelle différence entre mat et pat`,
  "how-pieces": `
    comment (se déplace|bouge|avance|prend) (le cavalier|le fou|un pion|la dame)
    le (cavalier|fou) (bouge|se déplace) comment; (explique|apprends)-moi les règles [du jeu|des échecs]
    comment on joue aux échecs; comment marche la promotion; un pion peut reculer?
    (combien vaut|ça vaut combien) (une tour|un fou); je connais pas les règles; on peut avoir deux dames?
    (que veut dire|ça veut dire quoi) Cf3; comment lire la notation`,
  "how-improve": `
    comment (progresser|m'améliorer|devenir meilleur|je peux progresser|arrêter de gaffer) [aux échecs]
    des conseils pour (progresser|un débutant); apprends-moi les échecs
    quelle ouverture (apprendre|pour un débutant|me conseilles-tu)
    c'est quoi (une fourchette|un clouage|une enfilade); (tu me conseilles quel|un bon) livre d'échecs`,
} as const;
