/** What asks for nothing, above all with the words of a request in it. */
export const chatter: string = `
  ok; oui; non; d'accord; cool; super; wow; oups; hmm; mdr; lol; haha; aïe; rip; hein; quoi; mince; oh non; je vois
  compris; ah bon; bof; ouf; bref; laisse tomber; oublie; rien; attends; (une|deux) (seconde|minute)
  je reviens [dans 5 minutes]; laisse-moi réfléchir; intéressant; désolé; non merci; ça marche; logique; c'est vrai
  pareil; moi aussi; peut-être; pas maintenant; je sais; peu importe; pas de souci; ma faute; test; n'importe quoi
  tant pis; dommage; c'est clair; @unknown; @unknown @unknown; @unknown @unknown @unknown; le @unknown est @unknown
  je @unknown @unknown; mon @unknown est @unknown; @member; @member @unknown; @unknown @member
  (quel temps fait-il|il fait beau|il va pleuvoir) [demain|aujourd'hui]?; (il est quelle heure|quelle heure est-il)
  on mange quoi [ce soir]; c'est quoi (la capitale de @unknown|le sens de la vie|un @unknown)
  qui (a gagné|gagne) (le match de foot|les élections|la coupe du monde|l'eurovision|au rugby) [hier soir]
  qui est @unknown; (commande|apporte|fais)-moi (une pizza|un café|une bière)
  (joue|mets|lance) (de la musique|une chanson|un film|minecraft|la machine à laver|un minuteur|un dé)
  on (joue|fait une partie) (aux cartes|au tennis|aux dames|de belote|de pétanque|de fifa)
  (écris|chante|dessine)-moi (un poème|une chanson|un mouton); (rejoins|viens dans) (le vocal|mon serveur)
  rejoins-nous au (bar|resto); (traduis|calcule|cherche) @unknown; rappelle-moi de @unknown
  (où|quand|pourquoi|comment) (est|sont) (@unknown|le @unknown|mes @unknown) [@unknown]
  quelqu'un (a vu|a|veut|regarde) (mes clés|une pizza|le match|un chargeur|un café|@unknown)?
  (quelqu'un|qui est chaud) pour (un resto|une bière|un ciné|un foot|@unknown)?
  (vous avez|tu as) (vu|regardé) (le match|la partie de carlsen|le stream|les candidats) [hier]?

  (@member|il|elle|mon pote|mon frère) a (abandonné|quitté le tournoi|refusé|accepté|gagné sa partie|perdu sa partie|fait nulle|encore gagné|perdu au temps) [hier|déjà|mdr|apparemment]
  (@member|il|ma sœur) (s'est inscrit|s'est retiré|s'inscrit|participe|se retire|abandonne) [aussi|hier|au tournoi|je crois|tout le temps]
  (@member|il|mon ami) (devrait|va|veut|voudrait|pourrait|doit|compte|pense|hésite à) (abandonner|se retirer|s'inscrire|jouer|accepter|prendre un bye|proposer nulle|participer)
  (@member|il|elle) [m']a (proposé|demandé|pris|eu|refusé) (la nulle|un bye|un indice|une revanche|une reprise) [tout à l'heure|la dernière fois|à la ronde 2]
  (@member|il|mon coach|carlsen) (a joué|joue toujours|joue|a raté|aurait dû jouer|recommande|ouvre toujours par) (e4|Cf3) [à chaque fois|contre moi]
  (@member|mon frère|magnus) (a battu|a perdu contre|a fait nulle avec|a défié|joue contre|écrase|affronte) (@member|hikaru|son père) [hier|ce soir|à la ronde 2|1-0]
  @member et @member (ont fait nulle|jouent encore|sont à égalité); ils ont fait nulle
  @member (est trop fort|est en retard|est en feu|est là|joue vite|m'a défié la semaine dernière)
  (bravo|félicitations|bien joué|bon anniversaire|gg|bienvenue|merci) [à] @member [pour sa victoire]
  dis à @member (d'abandonner|de se dépêcher); @member (regarde ça|à toi|tu es là)
  (il paraît|j'ai entendu dire|je crois|on m'a dit) que @member (a gagné|a perdu|abandonne|s'est retiré|a battu @member)
  (@member|il) (a besoin de|prend|veut|a) un bye [ronde 3]
  (@member|il|mon ami) (est|était|a|aime|déteste|pense) @unknown [@unknown]
  les (blancs|noirs) (devraient abandonner|sont cuits|jouent bien|auraient dû prendre la nulle)
  (il|elle) (veut|demande|propose) [encore] (la nulle|reprendre son coup|une revanche)
  (tiens|oh), (un défi|il propose nulle|encore lui); évidemment qu'il veut reprendre

  j'ai failli (abandonner|gagner|perdre|jouer Cf3|proposer nulle|m'inscrire|me retirer|accepter)
  j'(aurais|avais) (dû|pu) (abandonner|jouer Cf3|jouer e4|roquer|accepter la nulle|m'inscrire|gagner|prendre un bye)
  (j'allais|je voulais|je pensais|j'étais sur le point de) (abandonner|jouer e4|m'inscrire|proposer nulle|me retirer)
  si seulement j'avais roqué; (d4|Cf3) aurait été (mieux|plus fort|gagnant)
  je (vais peut-être|pourrais|risque de|pense peut-être) (m'inscrire|abandonner|me retirer|jouer|avoir besoin d'un bye|proposer nulle) [plus tard|la prochaine fois|demain|on verra]
  (j'hésite à|je suis tenté de|je me demande si je vais|je sais pas si je vais|je suis à deux doigts de|j'ai presque envie de|je réfléchis à) (abandonner|m'inscrire|accepter|me retirer|prendre un bye|proposer nulle|participer)
  je (m'inscrirai|jouerai|participerai|te défierai|verrai) (peut-être|plus tard|demain|l'an prochain|un autre jour|si j'ai le temps)
  on (jouera|fera une partie|rejouera) (demain|plus tard|un de ces jours)
  j'ai (gagné|perdu|fait nulle|abandonné|joué) [un tournoi|trois parties|contre lui] (hier|l'an dernier|sur lichess|en ligne|quand j'étais petit|la semaine dernière|la dernière fois)
  (hier|la semaine dernière|l'an dernier|la dernière fois|une fois|avant) j'ai (gagné|perdu|fait nulle|abandonné|pris un bye|joué e4|battu @member) [en 12 coups|contre un gamin|trop tôt]
  j'ai (battu|perdu contre|essayé|joué contre) (le niveau 3|toi|le bot) [hier|ce matin|une fois]
  le niveau 8 (m'a détruit|est trop fort|est trop facile|me bat toujours) [ce matin]
  je (me suis inscrit|me suis retiré|suis déjà inscrit|ai déjà pointé) (hier|déjà|la semaine dernière|ce matin)
  j'ai [déjà] (accepté|refusé|proposé nulle|pris un bye|eu un bye) [tout à l'heure|la dernière fois]
  si je (perds|gaffe|gagne) [encore|celle-là] (j'abandonne|j'arrête les échecs|je me retire|je pleure|je paie ma tournée)
  j'espère (gagner|que je vais gagner|avoir les blancs|faire nulle|pas perdre)
  je joue (toujours|souvent|jamais|d'habitude) (e4|Cf3|la sicilienne|en blitz|avec les noirs)
  (avant|petit) je jouais d4
  je joue (aux échecs depuis dix ans|trop de blitz|mal|pour le plaisir|sur lichess|comme un pied)
  je (vais|sens que je vais|crois que je vais) (perdre|gagner|gaffer|me faire écraser) [cette partie|cette ronde|ce soir]
  il faut que je gagne [celle-là]; faudrait que je (roque|me réveille) un jour
  (une nulle|une victoire|un bye|une revanche) (serait|ce serait) (un miracle|bien|dommage|un cadeau)
  ça (sent|va finir en|ressemble à|va être) [la|une] nulle; je (vise|joue pour|espère) la nulle

  j'abandonne (pas|jamais) [encore|comme ça|si vite]; je (n'abandonnerai|lâche) (jamais|pas|rien)
  (hors de question|pas question|je refuse) d'(abandonner|arrêter); (abandonne|lâche) (pas|jamais)
  j'ai pas dit mon dernier mot
  je (vais|veux|compte) pas (abandonner|me retirer|m'inscrire|jouer e4|jouer Cf3|proposer nulle|reprendre mon coup|roquer|quitter le tournoi) [tout de suite|pour l'instant]
  je (me retire|m'inscris|propose|quitte|joue|reprends|me désinscris|demande) pas [nulle|du tournoi|le tournoi|mon coup|e4|Cf3|de bye|cette fois|encore]
  (m'inscris|me retire|me désinscris|m'enlève|me mets|m'ajoute) (pas|surtout pas) [encore|au tournoi|du tournoi|de bye|tout de suite]
  je reste dans le tournoi; garde-moi dans le tournoi
  (joue|bouge|prends|propose|annule|lance|note|enregistre) (pas|surtout pas|rien) [e4|Cf3|nulle|mon coup|de partie|le résultat|encore]
  (accepte|refuse|réponds) pas (encore|tout de suite|pour moi|à ma place)
  (me donne pas|je veux pas|pas besoin|j'ai pas besoin) (d'indice|d'aide|de bye|de problème|de revanche|de l'éval)
  pas (d'indice|de spoil|de revanche|de partie pour moi) [stp|merci|aujourd'hui]; m'aide pas, je cherche seul
  me dis pas (qui gagne|le meilleur coup|la solution)
  j'ai pas [encore] (gagné|perdu|abandonné|fini|joué|dit oui|dit non|décidé|demandé ça)
  on a pas (fait nulle|fini|commencé); (surtout pas|tout sauf) (Cf3|e4)
  je (veux|peux) pas jouer (maintenant|aujourd'hui), je passe juste dire bonjour; pas envie de jouer [ce soir]
  pourquoi (j'abandonnerais|je me retirerais); on joue encore, pas de résultat pour l'instant
  (mauvais coup|j'ai gaffé|quelle bourde) mais (j'assume|tant pis|je continue|je le garde)
  laisse le coup comme il est; c'est pas une proposition de nulle; la partie est (pas finie|toujours en cours)

  (e4|Cf3) (c'est|est|était|c'était) (ennuyeux|une erreur|une gaffe|brillant|forcé|la théorie|mon coup préféré|surcoté|@unknown|le seul coup)
  (joli|wow|aïe|ouch|ah oui|oh non|bien vu|pas mal) (Cxd5|e5)
  j'(ai pas vu|avais pas vu|ai raté|avais vu|attendais|ai oublié) (Dh5|e5|la fourchette|ton fou) [venir]
  je (regrette|redoutais|craignais) (Fc4|e5|ce coup); je savais que tu (allais jouer|jouerais) (Cf6|e5)
  (mon|ton|ce|le) (cavalier|pion|fou) en (f3|d4) (est|a l'air|me paraît) (fort|coincé|pénible|faible|un monstre|en prise|appétissant|@unknown)
  ton fou en c4 (m'embête|m'énerve|me gêne); j'ai (perdu|donné|laissé) ma (dame|tour) [en prise|bêtement]
  (adieu|rip|pauvre) (ma dame|mon cavalier) [en f3]; tu as (pris|cloué|coincé) ma (dame|tour)
  (donc|ah) tu joues (e4|Cf3); (e4|Cf3), sérieux; tu (menaces|vises) (f7|Dh5); j'oublie toujours de roquer
  (bouchons|accident) sur l'a6; (je regarde|j'adore) la f1; (une feuille|format) a4; ma voiture est une c3
  vitamine b6; j'ai le niveau b2 en anglais; j'écoute du rock
  (les nulles|les problèmes|les tournois|les ouvertures|les finales|les échecs|le blitz) (c'est|sont) (chiant|dur|génial|la vie|cruel|@unknown)
  (abandonner|proposer nulle|reprendre un coup|un indice) c'est (pour les faibles|lâche|de la triche|triste)
  (j'adore|j'aime|je déteste|je kiffe) (les échecs|ce jeu|le blitz|les problèmes|ce club|perdre|cette position|cette ouverture|jouer|les tournois|jouer contre toi|les nulles)
  (le tournoi|la ronde 3|ce problème|ma partie|la dernière ronde|cette position|la finale|le puzzle d'hier) (était|est|va être|a été) (sympa|dur|long|horrible|un cauchemar|serré|dingue|@unknown|épuisant)
  mon (elo|classement) (est une blague|s'effondre|fait pitié|est en chute libre|est @unknown)
  le elo c'est juste un chiffre; je suis (nul|nulle|mauvais) [aux échecs|en finale|en tactique|en maths|aujourd'hui]
  (c'est nul|trop nul|cette série est nulle|ma position est nulle|elle est nulle ta blague); ça mène nulle part
  position (compliquée|intéressante|tendue|bizarre); quelle (position|galère|victoire de @member|journée)
  (trop de|que de|encore des) nulles [aujourd'hui|dans ce tournoi]; y a du monde (d'inscrit|ce soir)
  (vivement|j'ai hâte d'être à) (le tournoi|vendredi|les vacances); content d'avoir rejoint ce club
  ce problème m'a (cassé la tête|pris une heure); (encore|toujours) (perdu|raté|une gaffe|la pluie|toi); ça recommence
  plus jamais ça; en revanche (il pleut|j'aime bien le blitz|c'est @unknown); ce n'est que partie remise
  je fais partie (du club|de la chorale|des @unknown)
  (laisse|donne)-moi (une minute|deux secondes|le temps) [de réfléchir|pour décider]
  (attends|ok|oui|hmm|bon), (je réfléchis|je regarde|je calcule|voyons voir|une seconde|j'hésite|je suis de retour|on verra)
  je (réfléchis|sais pas|sais pas encore|suis pas sûr|me tâte|répondrai plus tard)
  (décision difficile|tentant|proposition intéressante); rien ne presse; prends ton temps

  j'ai perdu (mes clés|mon téléphone|la connexion|le fil|du poids|ma voix|mon temps|trois kilos|mon stylo|@unknown) [ce matin|encore|, une seconde]
  j'ai gagné (au loto|un pari|du temps|un bon d'achat|au tennis|à la belote|@unknown)
  (le psg|l'om|la france|mon équipe de foot|@unknown) a (gagné|perdu|fait match nul) [1-0|hier soir|encore|contre lyon]
  le match de foot a fini 0-1; allez (les bleus|l'om); mon fils a gagné son match
  (j'abandonne|j'arrête|je laisse tomber) (mon régime|le sport|les maths|de fumer|l'idée|le café|de comprendre mon chat|@unknown)
  j'ai (quitté|lâché) (mon boulot|mon appart|@unknown); je me rends (au travail|compte|à la gare|à paris)
  je (quitte|sors de|pars de) (le bureau|la maison|le boulot) [à 18h]
  je dois (retirer de l'argent|sortir le chien|aller chercher les enfants|faire les courses|reprendre le travail|rendre mes livres|y aller)
  (je me suis inscrit|je m'inscris|inscris-moi|je vais m'inscrire) (à la salle de sport|à la piscine|au yoga|à la fac|au permis|pour une sieste|à un cours de cuisine)
  je suis (chaud|partant) pour (une pizza|l'apéro|un ciné|une sieste)
  (j'ai annulé|annule|je dois annuler) (mon abonnement|ma commande|mon rendez-vous|la réunion); mon train est annulé
  je (reprends|vais reprendre) (le boulot|du café|le sport|du dessert) [lundi]; je retire ce que j'ai dit
  (j'accepte|accepte|acceptez) (les cookies|mes excuses|mon sort); ma carte a été refusée
  je propose (une pizza|qu'on mange|une pause); (coucher les enfants|ce boulot) c'est un [vrai] défi
  si seulement on pouvait annuler cette semaine
  je (joue|vais jouer) (au tennis|au foot|du piano|de la guitare|à la console) [le mardi|ce soir]
  les enfants jouent dehors; je (prends|vais prendre) (un café|le train|une douche|l'air|des vacances)
  je (fais|vais faire) un tour
  je suis (dans le bus|à la cuisine|au bureau|en réunion|dans les bouchons|en vacances|au lit|fatigué|malade|en retard|stressé|de retour|@unknown)
  j'ai (faim|sommeil|mal à la tête|un problème de wifi|un problème avec ma voiture)
  je suis là (pour regarder|pour apprendre|toute la semaine|depuis un an|en spectateur)
  je me présente, je m'appelle @unknown; il fait (froid|chaud|beau) [ici|aujourd'hui]; il pleut [encore]
  j'ai (raté|loupé|sauté|manqué) (mon bus|le repas|le début|mon train)
  (le plombier|mon colis|le bus|le livreur) est (pas venu|pas arrivé|jamais passé); désolé pour le retard
  vous allez me manquer
  mon adversaire (est sympa|arrive|est en route|se gare|est parti aux toilettes|est allé chercher un café|a dix ans|est là c'est bon|réfléchit|m'a prévenu de son retard)
  on va commencer
  (mon chat|le chien|mon wifi|mon téléphone|mon chef) (@unknown|rame|a renversé mon roi|s'est assis sur l'échiquier|va lâcher)
  j'ai acheté (un échiquier|une pendule|un puzzle de 1000 pièces|un jeu)
  (à table|le dîner est prêt|la table est bancale); l'ouverture (du magasin|de la boulangerie) est à 9h
  (le prix de l'essence|la vie) c'est @unknown; c'est (fou|dingue|dur|tendu|stressant|drôle|la vie); la tour eiffel
  (je rigole|je plaisante|je regarde juste|je testais); (mauvais salon|c'était pas pour toi|je parlais à @member)
  (tu peux|il suffit de|faut) demander au bot de (jouer|t'inscrire|abandonner); tape join pour t'inscrire
  (bye|salut|à plus) tout le monde, (on se voit|rendez-vous) (à la ronde 2|vendredi|au tournoi)
  (bonne année|joyeux noël|bon appétit) [à tous]; ajoute-moi (sur lichess|en ami|sur insta); laisse-moi tranquille
  (on fait une partie|défie @member|on joue) (demain|la semaine prochaine|plus tard); (la|cette|ta) partie; 10 minutes
  j'ai [déjà] un bye à la ronde 3; je veux (mieux jouer|jouer plus souvent|jouer comme @unknown)
  (annule|retire|enlève|touche) pas [à] (mon coup|mon bye|mon inscription|mon défi)
  (dis|réponds) pas (non|oui) [tout de suite|pour moi]
  (accepte|refuse|décline) pas [encore|tout de suite|maintenant] [, j'arrive|, je réfléchis]
  (jouer contre toi|défier @member|le blitz|abandonner|s'inscrire|jouer e4|proposer nulle|ce tournoi) (me déprime|me stresse|me fait peur|m'énerve|c'est du suicide|c'est pas mon genre|demande du courage)
  (abandonner|me retirer|une nulle|un bye), moi, (jamais|sûrement pas)
  (pourvu que|faut que|j'aimerais tant que) je (gagne|perde pas)
  je (me dis|commence à me dire) que je devrais (abandonner|m'inscrire); je viens de jouer (Cf3|e4)
  je (participe|m'inscris) à (un marathon|un concours|une réunion|un @unknown)
  je passe (la soirée|la ronde|mon temps) à (stresser|réfléchir|@unknown); @member joue contre @member en ce moment
  (oui|ok|non) (maman|chérie|papa), j'arrive; (ok|oui) (deux secondes|une minute|un instant)
  (bien sûr|forcément|évidemment) il veut (reprendre|la nulle)
  (joli|beau|bien joué|pas mal|bien vu|fort) (ce|le|ton) (Fb5|e5)
  (faudra|faudrait) que je pense à (roquer|m'inscrire|jouer h3); (oui|ok) attends; encore?
  c'est qui (lui|elle|ce gars); je (crois|pense|sens) que je suis en train de (perdre|gagner)
  (bravo|félicitations) [@member] pour (ta victoire|ta partie|ta nulle|le tournoi)
  on (jouera|verra ça) une autre fois; annule pas mon coup; annule pas mon bye; (annule|retire) (rien|surtout pas)
  garde (mon bye|mon coup); j'ai gagné (20 euros|un voyage|une place de concert)
  on a fait une partie de (pêche|cartes|@unknown); (inscrivez-vous|venez) [les gars|tous|nombreux]
  (ma dame|mon fou) en d1 (s'ennuie|dort|sert à rien); je serai là (vers 20h|dans 10 minutes); j'arrive dans 5 minutes
  les (blancs|noirs) vont (abandonner|gagner|perdre) [je pense]
  je (te dis|te redis|réponds) ça (tout à l'heure|plus tard|ce soir)
  mon adversaire est parti (fumer|boire|deux minutes|@unknown)
  @member veut jouer contre (tout le monde|son frère|@member); j'ai perdu (le fil|patience|la tête|mes moyens)
  j'aimerais jouer aussi bien que @member
  c'est (une partie|un tournoi|un défi|une ronde|une reprise|une autre) (difficile|facile|intéressante|importante|histoire|@unknown)
  (j'ai une partie à finir|je suis en pleine partie|on joue bien ici); c'est moi
  (mon inscription est|inscription) (faite|validée); j'ai (raté|manqué) la ronde 2
  (le|mon) bye [de la ronde 3] (m'a sauvé|me va bien|tombe bien); bye, à la prochaine [ronde|fois]
  je (participe|refuse|accepte|abandonne) rarement; (position|ouverture|finale) nulle
  tu (joues|cherches|vises) la nulle; (attention à|je protège|je surveille|je vais perdre) (f7|mon pion en e4)
  la case d5 est (faible|forte); (beau|joli) roque; je prends cher
  je reprends (espoir|l'avantage|confiance|mon souffle); je reviens dans la partie
  je continue (de|à) (réfléchir|chercher); c'est (grave|chaud|pas faux|pas simple) [là]
  ah (d'accord|oui|ok) [quand même]; désolé (je suis lent|pour l'attente); [hmm] je me tâte; (le psg|l'om) a gagné 1-0
  il (abuse|exagère) [un peu]; (bon|beau) tournoi pour moi; tu joues contre @member
  j'ai fait une (super|belle) partie contre @member [lundi]`;
