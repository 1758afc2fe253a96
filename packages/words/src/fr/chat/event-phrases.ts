export const eventPhrases = {
  join: `
    (inscris|inscrivez)-moi [stp|au tournoi|pour vendredi|à l'open @unknown|au prochain|pour ce soir|au blitz de jeudi]
    inscription [au tournoi|stp]; je m'inscris [au tournoi|pour samedi|aussi|à la coupe du club]
    je (participe|rejoins le tournoi|viens au tournoi); j'en suis [pour vendredi]
    je (veux|voudrais|aimerais|souhaite|vais) [bien] (m'inscrire|participer|prendre part) [au tournoi|au prochain tournoi|à l'open de printemps|au championnat du club|au rapide de dimanche]
    je (veux|voudrais|aimerais) (jouer|faire|rejoindre|disputer) (le|ce|le prochain) tournoi [de vendredi|de ce soir|d'automne]
    je veux en être
    (ajoute|rajoute|mets|note|compte|ajoutez)-moi (au tournoi|sur la liste|dans le tournoi|pour vendredi|parmi les participants|dedans|dans la liste des joueurs|aussi)
    (ajoute|mets|note|inscris) mon nom [sur la liste|pour le tournoi]
    (compte|comptez|tu peux compter) sur moi [pour le tournoi|pour samedi]; ajoute-moi; compte-moi
    (tu peux|peux-tu|pourriez-vous|merci de|veuillez|tu veux bien) (m'inscrire|m'ajouter|me rajouter|me mettre) [au tournoi|sur la liste|pour jeudi soir]
    tu m'inscris [au tournoi]?
    je suis (chaud|partant|dispo|motivé) pour (le tournoi|vendredi|l'open|ce soir) [, inscris-moi|, ajoute-moi]
    (garde|réserve)-moi une place [au tournoi|pour samedi]
    (je peux|puis-je|est-ce que je peux|on peut) [encore] (m'inscrire|participer|rejoindre le tournoi)?
    il reste (de la place|une place) [pour moi]?; c'est trop tard pour s'inscrire?
    (je serai là|je viens|je joue) (vendredi|ce soir), (inscris|ajoute|note)-moi
    moi aussi, (inscris-moi|je participe); je suis de retour, (réinscris|remets)-moi dans le tournoi
    je (confirme|demande) (ma participation|mon inscription) [au tournoi]; je serais ravi de participer au tournoi
    go pour le tournoi, mets-moi dedans
    comment (s'inscrire|on s'inscrit|je m'inscris|m'inscrire|participer|on fait pour s'inscrire|je fais pour participer) [à un tournoi|au tournoi]
    où (est-ce qu'on|on) s'inscrit; comment (marchent|fonctionnent) les inscriptions; on s'inscrit comment
    +1 pour (le tournoi|vendredi); merci de bien vouloir (enregistrer|prendre en compte|noter) mon inscription
    je suis (de la partie|des vôtres|intéressé) pour (le tournoi|samedi) [, inscris-moi]
    je m'inscris, (ça va être sympa|on verra bien)
    (je prends|je veux|j'aimerais) une place (pour le|au|dans le) tournoi
    (fais-moi entrer|intègre-moi|enregistre-moi) dans le tournoi
    je (me lance|me joins à vous|tente ma chance) pour le tournoi; je peux me joindre au tournoi?
    on peut s'inscrire (en cours de tournoi|en retard|après la première ronde)?; inscris-moi; je m'inscris
    je veux m'inscrire; je veux participer; mets mon nom (pour le blitz de noël|pour vendredi)`,
  leave: `
    (désinscris|retire|enlève|raye|sors|supprime|retirez)-moi (du tournoi|de la liste|de l'open|des inscrits|du championnat)
    (désinscris|retire|enlève)-moi; désinscription
    je me (retire|désinscris|désiste) [du tournoi|de la compétition|pour vendredi]
    (je quitte|j'abandonne|j'arrête|je lâche) le tournoi
    je (veux|dois|voudrais|vais|souhaite|préfère|vais devoir) (me retirer|me désinscrire|me désister|quitter le tournoi|abandonner le tournoi|arrêter le tournoi|déclarer forfait)
    (annule|annuler|j'annule|supprime|veuillez annuler) (mon inscription|ma participation) [au tournoi|pour ce soir]
    (enlève|raye|retire) mon nom [de la liste]
    je déclare forfait [pour le tournoi|pour le reste du tournoi|pour la suite]
    (tu peux|pourriez-vous|merci de) (me désinscrire|me retirer|m'enlever) [du tournoi|de la liste]
    [finalement] je (peux|pourrai) (pas|plus) (venir|participer|jouer le tournoi|continuer le tournoi) [vendredi|ce soir] [, désolé|, retire-moi]
    (je suis malade|j'ai un empêchement|je dois rentrer|urgence familiale|j'en ai marre), (retire-moi|je me retire|désinscris-moi|je quitte le tournoi)
    je (jouerai|ferai) pas (les rondes restantes|la suite|le reste du tournoi|les dernières rondes); m'apparie plus
    je (participe|viens) plus; comptez plus sur moi; ce sera sans moi [pour le tournoi|vendredi]
    je veux plus (participer|jouer le tournoi); je serai pas là (vendredi|ce soir) finalement
    comment (se désinscrire|me désinscrire|on se retire|quitter un tournoi|je me retire) [d'un tournoi]
    si je me retire, je peux revenir?; il se passe quoi si je quitte le tournoi
    j'arrête là (pour le tournoi|le tournoi) [, trop fatigué]`,
  "check-in": `
    présent; présente
    je suis (là|ici|présent|arrivé|sur place|au club|dans la salle|bien là) [pour le tournoi|pour ce soir|et prêt à jouer]
    me voilà; (pointe|pointez|coche)-moi [stp|pour ce soir|pour le tournoi]; je (pointe|viens pointer|veux pointer)
    pointage; check-in; (fais|je fais) mon (check-in|pointage)
    (note|marque|mets|notez)-moi [comme] (présent|présente)
    (je confirme|confirme|valide|je signale|note) ma présence [pour ce soir|au tournoi]
    (je viens d'arriver|je suis là|bien arrivé), (pointe-moi|note-moi présent|prêt à jouer)
    tu peux me (pointer|noter présent|marquer présente)?; présent pour (ce soir|le tournoi)
    comment (pointer|on pointe|je confirme ma présence); (à quoi sert|c'est obligatoire) le pointage
    il se passe quoi si j'oublie de pointer; je réponds présent; (ça y est|c'est bon), je suis (là|arrivé|au club)
    (signale|dis) à l'arbitre que je suis (là|arrivé); présent à l'appel; je suis sur place; je suis là
    je suis arrivé; je suis présent`,
  bye: `
    [un] bye (pour la|à la|en) ronde 3 [stp]; bye ronde 2; bye pour la (prochaine|dernière|troisième) ronde
    un bye stp; ronde 3 bye; demi-point bye
    (je veux|je voudrais|je prends|je demande|il me faut|j'ai besoin de|j'aimerais|je vais prendre|je pose) un bye [pour la ronde 4|à la 2e ronde|au prochain tour|d'un demi-point|ronde 2]
    (mets|donne|accorde|note|pose|mettez)-moi (un bye|absent|exempt|en bye) (pour la|à la|en) (ronde 3|prochaine ronde|deuxième ronde)
    exempte-moi de la ronde 2
    (tu peux|pourriez-vous) me (mettre|donner|accorder|noter) (un bye|absent|exempt) (pour la|à la) ronde 2?
    (je peux|puis-je) (avoir un bye|sauter|être exempté de) [la] ronde 4?
    je (saute|passe|zappe|vais rater|vais manquer|dois sauter|voudrais sauter|fais l'impasse sur|vais louper) (la ronde 2|la prochaine ronde|la 3e ronde|une ronde|le tour 3)
    je (serai|suis) (absent|absente|indisponible|en déplacement|en vacances) (pour la|à la|pendant la) (ronde 5|prochaine ronde) [, mets-moi un bye]
    absent ronde 3
    je (peux|pourrai) pas (jouer|faire|venir à|être là pour|assister à) la (ronde 3|prochaine ronde|première ronde) [, un bye stp|, j'ai un mariage|, je travaille]
    (je serai|je suis) pas (là|dispo) (pour la|à la) (ronde 2|prochaine ronde) [mais je reviens après]
    pas (dispo|là) ronde 4; m'apparie pas (à la ronde 2|à la prochaine ronde)
    (j'ai un rendez-vous|je bosse|j'ai un empêchement|je serai en retard|repas de famille), (bye pour la|je saute la) ronde 1
    (je déclare forfait|repos) pour la ronde 3 [seulement]
    je (souhaite|voudrais) (être exempté|une exemption|signaler mon absence) (de|pour) la ronde 3
    je fais une pause à la prochaine ronde
    comment (demander|on demande|prendre|je prends|poser|on fait pour avoir) un bye; c'est quoi un bye
    comment marchent les byes; un bye (vaut|rapporte) combien [de points]
    (j'ai droit à|on peut prendre) combien de byes; il se passe quoi si je rate une ronde
    un bye compte comme une défaite?; (fais|tu peux faire)-moi sauter la (3|ronde 3)
    je (peux|pourrai) pas être (présent|là) (à|pour) la ronde 2
    (pour la ronde 4|ronde 2|à la prochaine ronde) je (suis pas là|serai absent|prends un bye|passe mon tour)
    (compte|comptez) pas sur moi pour la ronde 3; je (dois|vais) m'absenter (pour|pendant) la ronde 2
    serait-il possible d'avoir un bye [à la ronde 5]?; un bye; je veux un bye; je peux avoir un bye?
    un bye ça (donne|fait|vaut) combien de points`,
  "cancel-bye": `
    (annule|retire|enlève|supprime|oublie|j'annule|annulez) (mon|le) bye [de la ronde 3|pour la ronde 2|ronde 4]
    (annule|retire) (mon absence|ma demande de bye|mon exemption) [pour la ronde 3]
    je (veux|voudrais|souhaite) (annuler|retirer) mon bye; (j'ai plus besoin|plus besoin|je veux plus) (du|de mon) bye
    laisse tomber le bye, je (joue|peux jouer)
    (finalement|bonne nouvelle|changement de programme), je (peux jouer|serai là pour|suis dispo pour|joue) la ronde 3 [, enlève mon bye]
    je peux jouer la ronde 2 finalement; remets-moi (pour|dans|à) la ronde 4; comment annuler (un|mon) bye
    (le|mon) bye (est plus nécessaire|tu peux l'enlever|c'est plus la peine); je (renonce à|reviens sur) mon bye
    (mon rendez-vous est annulé|je me suis libéré), (enlève le bye|je joue la ronde 3)`,
  report: `
    (déclarer|enregistre|saisir|donner|je déclare|rentre|note) (un|mon|le|notre) (résultat|score) [1-0]
    je (veux|voudrais|dois|viens) (déclarer|donner|saisir|annoncer) (mon|le) résultat; 1-0; 0-1
    (résultat|score) [:] 1-0; (ça a fini|on a fini|ça fait|c'était|partie terminée) 0-1
    1-0 (à l'échiquier 3|table 2|pour ma partie); ronde 2 résultat 0-1
    les (blancs|noirs) ont gagné [notre partie|à notre table]; victoire des (blancs|noirs)
    (on a fini|ma partie est terminée), je donne le résultat à qui
    comment (déclarer|on déclare|on rentre|je donne|saisir|on enregistre|je signale) (un|le|mon) (résultat|score)
    où (on met|est-ce qu'on donne) (le résultat|les résultats); qui doit (déclarer|saisir) le résultat
    (que faire|je fais quoi) si (le résultat est faux|on a rentré le mauvais score); résultat 1-0; 1/2-1/2
    (voici|j'ai) (mon|un) résultat [à donner]; le résultat on le (déclare|met|donne) où
    on (déclare|rentre|met) le résultat où`,
  "report-win": `
    j'ai gagné [ma partie|la ronde 2|contre @member|au temps|par mat|avec les noirs|à l'échiquier 3|mon match|en 30 coups] [1-0]
    gagné; victoire [pour moi|contre @member|ronde 2]
    j'ai (battu|maté|écrasé|explosé) (@member|mon adversaire) [à la ronde 2|1-0]; je l'ai (battu|maté|eu|emporté)
    je viens de (gagner|battre @member); j'ai remporté (ma partie|la ronde)
    (note|enregistre|mets|compte|marque)[-moi] (une victoire|ma victoire|le point|gagnant) [pour moi|contre @member]
    (1-0|le point|un point|c'est gagné) pour moi
    (mon adversaire|il|elle) a (abandonné|perdu au temps|perdu) [, j'ai gagné|, le point est pour moi]
    @member a (perdu|abandonné) contre moi; mon adversaire est tombé au temps
    (partie finie|c'est fini|ronde 2|résultat|terminé), (j'ai gagné|victoire|je gagne)
    (note|veuillez noter|je signale) que j'ai gagné; c'est moi qui ai gagné; je déclare ma victoire
    j'ai (réussi à gagner|fini par gagner|pris le point|enfin gagné) [contre @member]
    je me suis imposé [face à @member]; j'ai le plaisir d'annoncer ma victoire
    mon adversaire a (couché son roi|jeté l'éponge|dépassé le temps); je lui ai mis (mat|une raclée|une pile)
    (c'est dans la poche|et une victoire|et de un), j'ai gagné
    je (vous informe de|t'annonce|signale) ma victoire [contre @member]
    j'ai (gagné|battu @member), (il a rien pu faire|c'était chaud|trop content|tu peux le noter|belle partie)
    j'ai gagné; j'ai gagné ma partie; j'ai gagné la partie; j'ai gagné contre @member; j'ai gagné cette ronde
    partie gagnée; j'ai encore gagné; c'est une victoire; j'ai battu @member; (il|elle) a abandonné
    le point est pour moi; mon adversaire a abandonné; 1-0 pour moi
    gagné (avec les noirs|avec les blancs|au temps|contre @member)`,
  "report-loss": `
    j'ai perdu [ma partie|la ronde 2|contre @member|au temps|avec les blancs|à l'échiquier 3|mon match|face à @member] [0-1]
    perdu [contre @member]; défaite [pour moi|contre @member|ronde 2]
    (@member|il|elle|mon adversaire) m'a (battu|maté|écrasé|eu|explosé) [à la ronde 2|en 20 coups]
    je me suis fait (battre|mater|écraser|exploser|avoir|défoncer|laminer|rouler dessus) [par @member]
    (note|enregistre|mets|compte|marque)[-moi] (une défaite|ma défaite|un zéro|perdant) [contre @member]
    (zéro|0|une bulle|pas de point) pour moi; (donne|mets) le point à (@member|mon adversaire)
    mon adversaire a gagné [notre partie]; @member a gagné (contre moi|notre partie); je viens de perdre [ma partie]
    je suis tombé au temps; j'ai (dû abandonner|abandonné) contre @member
    (partie finie|c'est fini|ronde 2|résultat|hélas|malheureusement), (j'ai perdu|défaite)
    (note|veuillez noter|je signale) que j'ai perdu; je me suis incliné [face à @member]; j'ai été battu [par @member]
    j'ai pris (une raclée|une tôle|cher|une rouste|mat) [contre @member]
    (@member|il|elle) m'a mis (mat|une raclée|une pile); perdu (au temps|à la pendule|en finale|bêtement)
    je (vous informe de|t'annonce|déclare) ma défaite
    (il|elle) a gagné, (j'ai rien pu faire|j'ai perdu|c'est mérité|j'ai abandonné)
    j'ai perdu, (il était trop fort|j'ai donné ma dame|dégoûté|tu peux le noter|tant pis)
    le point est pour (lui|elle|@member|mon adversaire); j'ai perdu; j'ai perdu ma partie; j'ai perdu la partie
    j'ai perdu contre @member; j'ai perdu cette ronde; partie perdue; j'ai encore perdu; perdu pour moi; il m'a battu
    c'est une défaite; j'ai abandonné [ma partie] [, mets-lui le point|, il a gagné]
    (mets|donne)-lui (le point|la victoire); j'ai (abandonné|couché mon roi), (défaite|le point est pour lui)
    perdu (avec les noirs|avec les blancs); c'est (lui|elle|@member) qui a gagné`,
  "report-draw": `
    nulle
    (on a|nous avons|j'ai) fait (nulle|match nul|égalité|pat) [avec @member|contre @member|à la ronde 2|à l'échiquier 4]
    (résultat|score) nulle; (note|enregistre|mets|marque) [une|la] nulle [pour nous|avec @member|pour ma partie]
    nulle (contre @member|avec @member|à la table 2|par répétition|par accord mutuel|pour nous|entre @member et moi)
    (ma partie|ça|on) (s'est terminée|a fini) (par une nulle|en nulle|sur un pat|à égalité|par la nulle)
    (@member et moi|avec @member) on a (fait nulle|annulé|partagé le point)
    on a (partagé le point|annulé|conclu la nulle|convenu de la nulle); un demi-point chacun
    (partie finie|c'est fini|ronde 2), (nulle|match nul); (c'était|c'est) (nulle|pat); on a fait nulle
    j'ai fait nulle; ça a fini nulle; nulle pour nous; on a fait match nul`,
  "report-absent": `
    (mon adversaire|@member|il) (est pas là|est pas venu|s'est pas présenté|est absent|est jamais venu|est toujours pas arrivé|vient pas|répond pas|est introuvable|est forfait) [pour notre partie]
    adversaire (absent|forfait); (personne|y a personne) (en face|à mon échiquier|à ma table) [de moi]
    (pas de nouvelles|aucun signe|aucune trace) de (mon adversaire|@member)
    (je réclame|je demande|je veux|note) (le forfait|la victoire par forfait|le gain par forfait)
    (mon adversaire|@member) m'a posé un lapin; je signale l'absence de mon adversaire
    (j'attends|ça fait 30 minutes que j'attends) (mon adversaire|@member) [depuis une heure|depuis 20 minutes] [, personne]
    toujours pas d'adversaire
    (je fais quoi|que faire|il se passe quoi) si mon adversaire (vient pas|est absent|se présente pas)
    combien de temps faut-il attendre un adversaire en retard; mon adversaire est [toujours] pas là
    mon adversaire est pas venu; mon adversaire est absent; mon adversaire est (toujours|encore) pas (arrivé|venu)
    @member est toujours pas là; @member (est jamais|est pas) (arrivé|venu); @member s'est pas (présenté|pointé)`,
  "arena-join": `
    (inscris|mets|ajoute|remets)-moi (dans|à) l'arène; je (rejoins|reviens dans|entre dans) l'arène
    je (veux|voudrais|peux) (rejoindre|jouer|faire|participer à) l'arène; rejoindre l'arena`,
  "arena-pause": `
    (pause|je fais une pause|mets-moi en pause|besoin d'une pause) (dans|de|pour) l'arène
    (je quitte|quitter|sors-moi de|retire-moi de) l'arène; arrête de m'apparier dans l'arène`,
} as const;
