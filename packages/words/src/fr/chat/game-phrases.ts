// "Ne" is a filler, so a phrase without it teaches the careful form too.
export const gamePhrases = {
  play: `
    on joue; on joue?; jouons [aux échecs|une partie]; joue (avec|contre) moi [niveau 3]; [une] partie [stp]
    nouvelle partie; on (fait|se fait|lance|tente) une [petite] partie [d'échecs|ensemble|tous les deux]?
    une petite partie?; on s'en fait une?
    (lance|démarre|commence|crée|fais-moi|mets-moi) une [nouvelle] partie [niveau 4|au niveau 2|contre toi|facile|en 5+3]
    je (veux|voudrais|aimerais|souhaite) (jouer|faire une partie) [contre toi|avec toi|avec vous|aux échecs|contre l'ordi]
    j'aimerais bien (jouer|faire une partie|t'affronter) [niveau 5|avec les noirs]; j'ai envie (de jouer|d'une partie)
    niveau 5 [stp]; partie niveau 3 [avec les blancs|en blitz]
    (go|allez|vas-y|viens) (niveau 6|une partie|un blitz|on joue|une game)
    (ça te dit|ça te dirait|ça te tente|ça vous dirait) (une partie|un blitz|de jouer|une petite game)?
    tu veux (jouer|faire une partie)?
    (t'es|tu es) (chaud|dispo|partant|prêt) pour (une partie|un blitz|jouer|perdre)?; chaud pour une partie
    tu joues [avec moi]?; je te (défie|prends|provoque en duel) [au niveau 7|en blitz]; (affronte|défie)-moi
    viens (jouer|te battre); 1v1 [toi et moi]
    (toi contre moi|toi et moi|moi contre toi), (maintenant|niveau 6|sans pitié|en 3+2); en garde; à nous deux
    sors (l'échiquier|les pièces)
    une partie (facile|difficile|tranquille|rapide|lente|amicale|d'entraînement|pas trop dure|sans pendule) [contre toi|stp]
    (un|un petit) (blitz|bullet|3+2|10+0) [contre toi|niveau 4]; (5+3|10+5) niveau 7 [avec les blancs]
    on (joue|fait) (en|un) 5+0; [une] partie (de|en) (10|cinq) minutes [chacun|avec 5 secondes d'incrément]
    partie à un jour par coup; partie par correspondance
    je (prends|veux|joue avec|joue) les (blancs|noirs), (niveau 2|on joue|lance la partie|en facile)
    je prends les noirs
    (tu prends|prends|je te laisse|à toi|tu as|tu joues) les (blancs|noirs) [, niveau 4|, on joue]
    à toi de commencer, niveau 3; (donne|laisse)-moi les (blancs|noirs) [contre le niveau 3]
    une partie où j'ai les (blancs|noirs); couleur au hasard, niveau 5
    (mets-toi|joue|règle-toi|mets-moi) (au niveau 3|en facile|au max|en mode débutant|à 1200 elo|au plus facile) [et on joue]
    je veux (affronter|essayer|tenter|tester|battre|défier) (le niveau 8|ton niveau le plus fort|l'ordinateur|le moteur|le faucon)
    (ton|le) niveau (max|le plus dur|le plus facile|le plus faible|moyen), (on y va|vas-y|je suis prêt)
    mode (facile|difficile); (difficulté|force) 4; (essayons|tentons|on essaie|on tente|on passe à) le niveau 6
    joue à fond contre moi; donne tout, niveau 12
    (pourrais-tu|pourriez-vous|peux-tu|tu peux) (lancer une partie|jouer contre moi|jouer avec moi|faire une partie avec moi) [niveau 2]?
    (est-ce qu'on peut|on peut|je peux|puis-je) (jouer|faire une partie) [ensemble|contre toi|contre vous]?
    y a moyen de faire une partie?
    (accepteriez-vous|voulez-vous|auriez-vous le temps) de (jouer|faire une partie|disputer une partie) avec moi?
    je (veux|voudrais|dois) (m'entraîner|m'échauffer|me mesurer à toi) [contre toi|avant le tournoi] [, lance une partie]
    (je m'ennuie|j'ai dix minutes|j'ai pas sommeil|pause déj|j'ai un peu de temps|je suis dans le train), (on joue|une partie|fais-moi jouer)
    je (débute|suis débutant|suis rouillé|viens d'apprendre), (une partie facile|on joue doucement|joue gentiment avec moi)
    (vas-y doucement|sois gentil|pas de cadeau), on joue
    (prépare-toi à perdre|je vais te battre cette fois), (niveau 5|on joue)
    montre-moi ce que tu (sais faire|vaux), niveau 7; c'est parti pour une partie
    c'est l'heure (de jouer|d'une partie); échecs?; je suis (prêt|chaud) (à jouer|pour une partie|pour t'affronter)
    faisons une partie; jouer contre (le bot|l'ordi|toi); je ferais bien une [petite] partie
    je serais ravi de (jouer|disputer une partie) avec vous; une partie vite fait avant de dormir
    il me faut un (adversaire|partenaire) d'entraînement, toi
    quelque chose de (facile|simple|costaud) pour commencer, on joue
    comment (on lance|lancer|je lance|commencer|on fait) une partie [contre toi]
    comment (jouer|on joue|je fais pour jouer) contre toi
    je (te|vous) propose (une partie|un blitz|de jouer) [d'échecs|amicale]
    je me (ferais|fais|referais) bien (une partie|un petit blitz|un bullet); on démarre une partie?
    (tu as|vous avez|t'aurais) (le temps|cinq minutes|un moment) pour une partie?
    viens (que je te batte|prendre ta raclée|perdre); t'as pas envie de jouer?
    je (veux|voudrais) (tester|essayer|travailler) une ouverture contre toi
    (installe|mets en place) les pièces, on joue; je me sens (en forme|chanceux), niveau 9
    [une] partie (contre|avec) (toi|vous|l'ordi|le bot|la machine) [, niveau 2|, pas trop dure|, moi les blancs|, n'importe quelle couleur]
    je (tente|prends|choisis) le niveau 4
    serait-il possible de (jouer|faire une partie) [contre vous|à un niveau modeste]?
    personne est connecté, (joue avec moi|on joue tous les deux); fais-moi jouer
    (dispo|partant|chaud) pour (une partie|jouer)?; tu es dispo pour jouer?; je veux jouer; je veux faire une partie
    on fait une partie; lance une partie; partie de 15 minutes; une partie en 10 minutes; 5 minutes chacun [niveau 3]
    un blitz; une partie rapide; je vous propose une partie; je te propose une partie`,
  challenge: `
    [je] défie @member [en blitz|en 3+2|en partie classée|en duel|aux échecs]; défi @member; défier @member
    challenge @member; (lance|envoie|je lance|envoyez) un défi [classé|amical] à @member [en 5+3|de ma part]
    (invite|provoque) @member [à jouer|pour une partie]
    je (veux|voudrais|aimerais|souhaite) (jouer contre|jouer avec|défier|affronter|me mesurer à) @member [en 10+5|avec les blancs|en classé]
    (lance|crée|organise|fais|prépare|monte) une partie [classée|amicale|rapide] (contre|avec|entre moi et) @member [en 3+2]
    [une] partie [classée|amicale|non classée|par correspondance] (contre|avec) @member [, je prends les noirs|, un jour par coup]
    (un blitz|blitz|un 3+2|une rapide|un match|une game) (contre|avec) @member; moi contre @member [5+3|en classé]
    1v1 @member; (propose|demande) (une partie|un blitz) à @member
    (propose|demande) à @member (de jouer|une partie|s'il veut jouer) [avec moi]
    @member (on joue|une partie|un blitz|ça te dit une partie|tu veux jouer|viens jouer|chaud pour un 3+2|on se fait une partie)?
    @member (3+2|10+0 classé|je te défie|toi et moi en blitz); (mets-moi|fais-moi jouer) contre @member
    dis à @member que je veux jouer; (@member et moi|avec @member), on (veut|voudrait) (jouer|faire une partie)
    une partie entre @member et moi; je prends @member en blitz
    (je peux|puis-je|tu peux|pourrais-tu) défier @member [pour moi]?; j'ai envie (de jouer contre|d'affronter) @member
    (quelqu'un|qui) (pour|veut faire|est chaud pour|est dispo pour|est partant pour) (une partie|un blitz|un 5+0|une classée)?
    (qui veut|quelqu'un veut|quelqu'un pour|des gens pour|y a quelqu'un pour) (jouer|m'affronter) [contre moi|en 10+0]?
    des (volontaires|amateurs|motivés) pour (une partie|un blitz)?; ça (dit|tente) quelqu'un (une partie|un blitz)?
    (je cherche|cherche|trouve-moi|il me faut) (un adversaire|quelqu'un pour jouer|une partie|un partenaire) [en 10+5|humain]
    (lance|poste|crée|fais) un défi ouvert [en 5+0|à tout le monde]
    je veux jouer contre (un humain|quelqu'un|n'importe qui|un autre membre)
    comment (défier|on défie|je défie|jouer contre|je fais pour défier) (quelqu'un|un ami|un autre membre|un autre joueur)
    comment (lancer|on lance|on envoie) un défi; je (te|vous) propose une partie @member
    @member (ramène-toi|amène-toi|viens), (5+0|on joue|un blitz)
    (y a|il y a) (des gens|du monde) (chaud|dispo|motivé) pour (un 10+0|jouer)?
    je (veux|voudrais) (faire|disputer) (une partie|un blitz) [classée] (avec|contre|face à) @member
    (arrange|cale|programme)-moi (une partie|un match) avec @member; personne pour (une partie|un blitz)?
    qui (ose|vient) (me défier|m'affronter|jouer); je prends n'importe qui en (blitz|3+2)
    vois si @member veut jouer [avec moi]`,
  rematch: `
    revanche [stp]; revanche?; [une|la|ma] revanche [tout de suite|niveau 4]
    je (veux|demande|exige|réclame|prends) (ma|une) revanche
    on (rejoue|recommence|remet ça|en refait une|s'en refait une|refait une partie|fait la belle|fait la revanche) [tout de suite]?
    (encore une|une autre|une dernière|une de plus) [partie] [stp]
    (allez|vas-y|go), (encore une|une autre|revanche|on remet ça); encore; rejouons; rebelote
    relance [une partie|la même]; la même [chose|cadence], on recommence; la belle?; re
    (donne|accorde|laisse|offre)-moi (ma revanche|une revanche|une autre chance)
    (propose|envoie) une revanche [à @member]; on (inverse|change|échange) les couleurs et on (rejoue|recommence)
    (je veux|j'aimerais|on peut) (rejouer|recommencer|en refaire une)
    (tu m'accordes|m'accorderiez-vous|ça te dit) une revanche?
    (c'était serré|pas possible|argh|gg|bien joué), (revanche|on en refait une); cette fois je t'aurai, on rejoue
    deux manches gagnantes?; comment (demander|on demande|avoir) une revanche; je veux me venger
    (on|je) (retente|réessaie) [une fois|ma chance]; on (enchaîne|repart) [sur une autre|pour une autre|pour un tour]
    (refais|relance|remets)-en une; je reste pas sur cette défaite, on rejoue; une de plus; une autre; encore une
    donne-moi une autre chance`,
  move: `
    [je] joue (e4|Cf3) [stp|pour moi|maintenant]; je (vais|veux|voudrais|souhaite) jouer (d4|Fb5)
    (allez|bon|ok|hop|bah|et), (e4|Cf3)
    (je tente|je pars sur|j'y vais pour|je choisis|je fais|j'opte pour|on va dire|va pour|partons sur|jouons|go|allons-y pour) (e4|Cc3)
    mon [prochain|premier] coup (c'est|est|sera|:) (e4|Cf3)
    (e4|Cf3) (stp|alors|pour moi|cette fois|du coup|évidemment|et voilà)
    (je réponds|j'ouvre|je commence|je continue|j'enchaîne|je riposte) [par|avec] (e5|Cf6); ma réponse (c'est|est) Dd2
    (cavalier|fou|dame|tour|roi|pion) (en|vers|sur|à) (f3|c4) [stp|échec]; (cavalier|fou) f3 [stp]
    (le|mon) (cavalier|fou) [va] en f3
    [je] (mets|place|déplace|bouge|sors|développe|ramène|recule|pose|envoie|amène) (mon cavalier|le fou|ma dame|la tour|le roi) (en|sur|vers) f3
    je vais (mettre|déplacer|sortir|placer) (mon fou|ma dame) en c4
    (j'avance|je pousse|avance|pousse) [mon pion|le pion] (en e4|d5)
    (j'avance|je pousse|avance|pousse) (le|mon) pion (du roi|de la dame|roi|e|d|c|f|g|h|b) (de deux cases|d'une case|en e4)
    pion (du roi|dame|e) deux cases; [de] e2 (à|en|vers) e4; le (fou|pion) de f1 (à|en|vers) c4
    déplace la tour de a1 à d1
    [je] (prends|capture|mange|bouffe|croque) (le pion|ton fou|ta dame|la tour|son cavalier) [en d5] [avec mon cavalier|avec la dame]
    [je] (prends|reprends) en (e5|d4) [avec le cavalier|avec la dame|du pion]
    (fou|dame|pion) prend (c6|en d5|cavalier|le pion); je vais prendre (le pion|en d5); (petit|grand) roque [stp]
    [je] roque [côté roi|côté dame|court|long|maintenant]; (je fais|fais|je joue) (le|un) (petit|grand) roque
    je (vais|veux) roquer [côté roi|à l'aile dame]; O-O maintenant
    (e8|je pousse en e8) et je (fais|prends) (dame|une dame); promotion en e8 dame; Dh5 échec
    Dxf7 (mat|échec et mat) [, gg]; (Cf3|e4), (à toi|à vous|à toi de jouer|prends ça|tiens)
    (bim|boum|tiens|prends ça|et hop), Fxf7; (et maintenant|ensuite|puis) Td1
    je (pare|défends|bloque|attaque|sacrifie|fais échec|mate) (avec|par) Fe7
    (pourrais-tu|veuillez) jouer e4 [pour moi]; je (pense|crois) que je vais jouer (e4|Cc3)
    les (blancs|noirs) jouent e4
    comment (on joue|jouer|j'écris|écrire|on entre|je joue|on note|saisir) (un|mon|ses|les) (coup|coups)
    comment (je déplace|on bouge|bouger|déplacer) (mes|les) pièces [ici]
    je tape quoi pour (jouer un coup|bouger une pièce)
    (commençons|on commence|on ouvre|je démarre|je pars|on part) (par|avec|sur) (e4|Cf3)
    je vais (tenter|essayer|faire|pousser|répondre) (d4|Cc3)
    (ce sera|ça sera|je dirais|disons|j'essaie|on tente) (c4|Cf3)
    je (replie|retire|remets|rapatrie|redéploie|centralise|installe|décale|saute avec) (la dame|mon fou|le cavalier) en d1
    j'échange (les dames|mon fou) en d8; je (me mets à l'abri|mets mon roi à l'abri), petit roque
    (tiens|allez|et hop|voilà), (Dh5|e5)!; je joue e4; je joue Cf3; cavalier en f3`,
  "take-back": `
    annule [ça|mon coup|ce coup|le dernier coup|mon dernier coup|Cf3] [stp]; annuler; undo; takeback [stp]; ctrl z
    retour [en] arrière; je (reprends|retire|annule) (mon|ce|mon dernier) coup
    (reviens|on revient|revenons) (en arrière|un coup en arrière|au coup d'avant)
    je (veux|voudrais|aimerais|souhaite) (reprendre|annuler|rejouer|changer|refaire|corriger) (mon|ce|mon dernier) coup
    (je peux|puis-je|on peut|est-ce que je peux|y a moyen de|tu peux|pourriez-vous) (reprendre|annuler|revenir en arrière|annuler mon coup|reprendre mon coup|rejouer ce coup)?
    (oups|mince|zut|pardon|ah non|attends|merde), (annule|je reprends|missclick|mauvaise case|mauvais coup|reviens en arrière|takeback)
    (je me suis trompé|j'ai missclick|mon doigt a glissé|fausse manip|j'ai mal cliqué|erreur de clic|faute de frappe) [de case|de pièce] [, annule|, je reprends]
    (laisse|laissez)-moi (reprendre|rejouer|refaire|annuler) [ce coup|mon coup]; tu me laisses reprendre [mon coup]?
    rends-moi mon coup; (c'est pas|c'était pas) (ce que je voulais jouer|le bon coup|la bonne case) [, annule]
    je voulais pas jouer ça [, annule]; j'ai pas fait exprès, (annule|je peux reprendre)
    je voulais jouer (Cf3|e4), annule; (remets|replace) (ma dame|le fou) où (elle|il) était
    (j'ai donné ma dame|quelle gaffe|grosse bourde|j'ai laissé ma tour en prise|j'ai fait une bêtise), (annule|on revient en arrière|je reprends mon coup)
    (demande|je demande) (une reprise|un takeback|à reprendre mon coup) [à mon adversaire]; reprise de coup; missclick
    efface mon dernier coup; comment (annuler|reprendre|on annule|on reprend|je reprends) un coup
    on a le droit de reprendre un coup [en partie classée]?
    (j'ai pas vu|j'avais pas vu) (ton fou|la menace|ça), (je peux rejouer|annule|je reprends|on revient en arrière)
    (oublie|on oublie|on peut oublier|efface) (ce|mon dernier) coup
    (remets|reviens) (comme avant|à la position d'avant|d'un coup); (je peux|je voudrais|puis-je) revenir sur mon coup
    retour [stp]; (ah non|non non), (c'est pas ça que je voulais jouer|pas ce coup-là|pas cette case)
    je (peux|veux) rejouer [mon coup|autre chose]; j'ai (cliqué|tapé|joué) trop vite, (annule|je reprends)
    (erreur de ma part|pas fait exprès), (retour en arrière|on annule); on peut faire marche arrière?`,
  draw: `
    nulle; nulle?; (match nul|partie nulle|égalité|draw)?; je [te|vous|lui] (propose|offre) [la|une] nulle
    proposition de nulle; (propose|offre|demande|envoie) [la] nulle [à mon adversaire|à @member|de ma part]
    propose-lui (la nulle|le nul|match nul)
    on (fait|dit|se met d'accord sur|s'arrête sur|conclut par|signe) [la|une] nulle?; (faisons|disons|allez|bon) nulle
    je (veux|voudrais|aimerais|souhaite) (proposer|demander|offrir|faire) [la] nulle; je (demande|veux) la nulle
    (tu veux|tu acceptes|ça te dit|ça te va|accepteriez-vous|que dirais-tu de|tu prends|d'accord pour) (la|une) nulle?
    (on partage|partageons|je propose de partager) (le point|les points|la poire en deux); un demi-point chacun?
    on se serre la main?
    (c'est égal|c'est bloqué|personne peut gagner|on tourne en rond|ça mène nulle part|position morte|y a plus rien à jouer), (nulle|on fait nulle|je propose nulle)?
    (demande-lui|demande à @member) (s'il|si elle) (veut|accepte) la nulle
    (je peux|puis-je|on peut) (proposer|faire) nulle?; une nulle me va, et toi?
    comment (proposer|on propose|je propose|demander|on fait pour proposer) [la|une] nulle
    il se passe quoi si je propose nulle [et qu'il refuse]
    on (se quitte|reste|en reste|finit|termine) sur (une nulle|un match nul)?; on en reste là, nulle?
    (fais|faites)[-lui] une (offre|proposition) de nulle; nulle (ça te va|ça te dit|ça vous convient|si tu veux)?
    (je me contenterais|je suis ok|je suis partant) (de|pour) la nulle [si tu veux]
    (dis|dis-lui|dis à mon adversaire) que je propose nulle; on fait la paix?; je tente une proposition de nulle
    allez on partage; ça te (dirait|tente) une nulle?; je propose nulle; on fait nulle?`,
  resign: `
    j'abandonne [la partie|cette partie|là]; abandon; abandonner; ff
    je (capitule|me rends|m'incline|résigne|rends les armes|déclare forfait); je jette l'éponge; je couche mon roi
    drapeau blanc; je m'avoue vaincu; je (laisse tomber|lâche l'affaire|concède) [la partie]
    (gg|bien joué|bravo|ok|bon|tant pis|c'est bon|allez), (j'abandonne|je me rends|t'as gagné|j'arrête)
    (tu as|vous avez) gagné [, j'arrête]
    (c'est mort|c'est foutu|c'est perdu|je suis cuit|plus rien à faire|j'en peux plus|j'en ai marre|aucun espoir), (j'abandonne|j'arrête|ff|je me rends)
    je (veux|voudrais|vais|préfère|souhaite|dois) (abandonner|arrêter la partie|arrêter là|capituler|quitter la partie)
    (arrête|termine|stoppe|annule|abandonne) (la|cette|ma) partie [pour moi]; j'arrête [là|la partie|les frais]
    on arrête là, j'ai perdu; (inutile de|ça sert à rien de|pas la peine de) continuer, j'abandonne
    je te (laisse|donne) (la victoire|le point); abrège mes souffrances; les (blancs|noirs) abandonnent
    (je peux|puis-je) abandonner?; (acceptez|enregistre) mon abandon; mets fin à la partie
    comment (abandonner|on abandonne|j'abandonne|on fait pour abandonner|je fais pour abandonner|quitter une partie)
    où est le bouton pour abandonner; (il se passe quoi|ça fait quoi|qu'est-ce qui se passe) si j'abandonne
    c'est (mal vu|impoli) d'abandonner?
    (je préfère abandonner|j'abandonne|je lâche|je m'arrête là), (ma position est perdue|t'es trop fort|c'est fichu|j'ai plus de pièces|bravo à toi|merci pour la partie|je vois pas d'issue)
    (ma position est perdue|t'es trop fort|je me fais mater|j'ai perdu ma dame|je peux plus rien faire), (j'abandonne|je préfère abandonner|je lâche|je m'incline)
    je crois que je vais abandonner là; je (déclare|donne) mon abandon; [c'est bon|ok] t'as gagné; tu as gagné
    j'abandonne; je laisse tomber`,
  accept: `
    j'accepte [le défi|la nulle|son défi|ta proposition|l'offre|la reprise|volontiers|avec plaisir]
    accepte [le défi|la nulle]; accepté; oui; oui (stp|merci|volontiers|bien sûr|vas-y|ok); ok; d'accord; ça marche
    ça roule; ça me (va|convient); volontiers; avec plaisir; carrément; grave; banco; go; go go; vas-y; allez
    allons-y; c'est parti; bien sûr; évidemment; pourquoi pas; deal; vendu; top là; soit; défi (accepté|relevé)
    je relève (le défi|le gant); je suis (chaud|partant|d'accord|prêt|pour); je (prends|valide) [la nulle|le défi]
    (ok|oui|d'accord|va|c'est bon|ça marche) pour (la nulle|le défi|la partie|la reprise|moi|cette fois)
    (ok|oui|d'accord|bon), nulle; nulle acceptée
    (oui|ok|allez|carrément|bien sûr), (on joue|c'est parti|j'accepte|je suis chaud|on y va|lance la partie|quand tu veux|je le prends|ça me va)
    (oui|ok|vas-y|bien sûr|pas de souci), (reprends|reprends ton coup|il peut reprendre|qu'il reprenne|tu peux reprendre|rejoue|ça arrive|c'est pas grave)
    laisse-le (reprendre|rejouer) [son coup]; (j'accorde|j'autorise|accorde-lui) la reprise; pas de (souci|problème)
    aucun souci; dis(-lui| à @member) (oui|que j'accepte|que c'est ok); j'accepte le défi de @member
    je (veux|vais) accepter; je veux bien [la nulle|jouer]
    (c'est équitable|c'est logique|bien joué|position égale), (j'accepte|ok pour la nulle|d'accord)
    avec grand plaisir; très bien, j'accepte; je confirme [le résultat]; c'est le bon résultat
    qu'il vienne, je l'attends; comment (accepter|on accepte|j'accepte) (un défi|la nulle); je suis obligé d'accepter?
    il se passe quoi si j'accepte; (ok|oui), ça me (tente|dit|plaît|botte); let's go
    (bien sûr|oui|ok), (qu'il rejoue|elle peut rejouer|je lui laisse|je suis sympa|pour cette fois|fais-toi plaisir|on est entre nous)
    accordé; absolument; tout à fait
    (oui|ok), (je suis dispo|j'ai le temps|ça me paraît juste|c'est mérité|on partage|partageons le point|bonne idée|faisons ça|ça fera l'affaire)
    ça me (semble|paraît) (juste|correct|équitable); c'est (d'accord|ok|bon pour moi); chaud; (trop|super) chaud
    ça marche pour moi; ça marche, on joue; ça marche (on y va|j'accepte)`,
  decline: `
    je (refuse|décline|rejette) [le défi|la nulle|son défi|la proposition|l'offre|la reprise|poliment]
    (refuse|décline) [le défi|la nulle]; refusé; non; non merci; sans façon; pas question; hors de question
    certainement pas; même pas en rêve; jamais de la vie; c'est mort; je passe [mon tour]
    pas (maintenant|aujourd'hui|ce soir|cette fois|intéressé|envie|dispo|tout de suite|pour le moment|le temps) [désolé|merci]
    [peut-être] une (autre|prochaine) fois; pas de (nulle|reprise|takeback|retour en arrière); nulle refusée; flemme
    merci mais non
    (non|non merci|désolé), (on continue|je continue|je joue pour gagner|je préfère continuer|on joue jusqu'au bout|je suis mieux|j'aime ma position|je veux gagner)
    on continue [à jouer]; continuons
    je (préfère|veux|voudrais|vais) (continuer|jouer jusqu'au bout|poursuivre) [la partie|encore un peu]
    (non|désolé|non désolé), (je peux pas|je dois y aller|je suis occupé|je vais manger|je suis au boulot|pas le temps|je vais dormir|trop fatigué)
    je (veux|accepte) pas (de nulle|la nulle|ce défi|de reprise|qu'il reprenne)
    je peux pas (maintenant|jouer maintenant|là); [non,] pièce touchée pièce jouée
    non, (coup joué|c'est joué|ce qui est joué est joué|fallait réfléchir|trop tard|tant pis pour lui|il assume|le coup reste)
    dis(-lui| à @member) (non|que je refuse); je (dois|vais|préfère) (refuser|décliner)
    (annule|retire|supprime) mon défi; refuse le défi de @member; je conteste [ce résultat]; ce résultat est faux
    non, j'ai (une pièce|un pion|une tour) de plus; ça m'intéresse pas; comment (refuser|on refuse|annuler) un défi
    j'ai le droit de refuser?; il se passe quoi si je (refuse|dis non|réponds pas); (bof|ah|mais|euh) non; non non
    (la nulle|ce défi|ça) (m'intéresse|me tente|me dit) (pas|rien)
    (non|pas de nulle), (on se bat|je tente ma chance|il reste du jeu|c'est trop tôt|j'y crois encore|la position est pas égale)
    (non|désolé), (c'est une partie classée|un coup est un coup|assume|on reprend pas|c'est le jeu|c'est la règle)
    (une autre fois|plus tard|demain) peut-être, (là je peux pas|je suis pris); ce sera non; c'est non; sans moi
    j'accepte pas [la nulle|le défi]; je veux pas de nulle; non merci, pas maintenant; non pas maintenant; non merci
    non désolé; pas maintenant; non, (je joue la gagne|on joue|je veux jouer|on joue encore); non pas ce soir
    non je peux pas; pas de retour en arrière; (pas question|hors de question), (je suis mieux|je continue)
    je peux pas là [, je suis au travail]`,
  board: `
    échiquier
    (montre|affiche|renvoie|remets|envoie|réaffiche) [moi] (l'échiquier|la position|le plateau|la partie) [stp|actuelle]
    (je peux|puis-je|je voudrais) (voir|revoir) (l'échiquier|la position)?
    (où est|il est où|où est passé) l'échiquier; fais voir (la position|le plateau)
    je vois (pas|plus) (l'échiquier|les pièces|l'image) [, renvoie-le]; position actuelle; on en (est|était) où
    à quoi ressemble la position`,
  turn: `
    (c'est|c) à qui [de jouer|le tour|le trait]; à qui (de jouer|le tour|le trait|est-ce de jouer)
    qui (a le trait|doit jouer|joue là); (c'est|est-ce|est-ce que c'est) (à moi|mon tour|à moi de jouer|à lui|à toi)?
    c'est à moi ou à (lui|toi); à moi?; on m'attend?; (c'était quoi|quel est|c'est quoi) (le|ton|son) dernier coup
    (tu as|il a|mon adversaire a) joué quoi; qu'est-ce que tu (as joué|viens de jouer)
    (il me reste|il reste|j'ai) combien de temps [à la pendule]; combien de temps (il me reste|me reste-t-il)
    mon coup est passé?; mon adversaire a joué?`,
  games: `
    mes parties [en cours|récentes]; (montre|liste|affiche) [moi] mes parties [en cours|terminées]
    historique de mes parties; la liste de mes parties; j'ai (des|combien de|quoi comme) parties en cours?
    quelles (sont mes parties|parties j'ai) [en cours]; j'ai des défis en attente?`,
  pgn: `
    pgn; (donne|envoie|file)-moi le pgn [de la partie|de ma dernière partie]
    (exporte|télécharger|sauvegarde|récupérer) (la|cette|ma) partie
    (je peux avoir|je voudrais) (le pgn|la notation|la liste des coups|la feuille de partie); la liste des coups
    comment exporter une partie`,
  "web-board": `
    échiquier (web|interactif|cliquable|en ligne); (donne|envoie)-moi le lien (de l'échiquier|de la partie|pour jouer)
    le lien stp
    (je peux|on peut|je veux) jouer (dans le navigateur|sur le web|à la souris|en cliquant|avec le doigt)?
    ouvre la partie dans le navigateur; je (veux|préfère) (déplacer|glisser) les pièces (à la main|à la souris)
    (y a|tu as) un (vrai échiquier|échiquier cliquable)?; marre de taper les coups`,
} as const;
