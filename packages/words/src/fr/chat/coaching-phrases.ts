export const coachingPhrases = {
  hint: `
    [un|un petit] (indice|conseil|coup de pouce|coup de main) [stp|pour ce coup]; indice?
    (donne|file)-moi (un indice|une piste|une idée|un coup)
    (j'ai besoin|besoin|j'aurais besoin) (d'un indice|d'aide pour ce coup|d'un coup de main|d'un conseil)
    (tu as|t'aurais|auriez-vous) (un indice|une idée|un conseil) [pour moi]?
    (je peux|puis-je|pourrais-je) avoir un indice?
    je (joue|fais|dois jouer|peux jouer|devrais jouer) quoi [là|ici|maintenant]?; que (jouer|faire) [ici]?
    (qu'est-ce que je|que dois-je|que devrais-je) (joue|jouer|dois jouer|peux faire|fais) [ici|maintenant]; quoi jouer
    (c'est quoi|quel est|montre-moi|dis-moi|trouve-moi) le (meilleur|bon) coup [ici]; meilleur coup?
    quel coup (jouer|je dois jouer|me conseilles-tu); tu (jouerais|ferais) quoi [à ma place|ici]
    (que ferais-tu|qu'est-ce que tu jouerais) [à ma place]; tu me (conseilles|suggères) quoi
    aide-moi (pour ce coup|là|à trouver un coup|un peu|sur cette position); tu peux m'aider (pour ce coup|ici|un peu)?
    (souffle|suggère|conseille)-moi un coup
    je (suis bloqué|sèche|bloque|suis coincé|suis perdu là|rame) [, aide-moi|, une idée?]
    je (sais|vois) (pas|plus) quoi (jouer|faire); aucune idée de quoi jouer; mets-moi sur la (voie|piste)
    quelle pièce (je dois bouger|bouger); c'est quoi (mon|le bon) plan ici; y a un bon coup là?; une idée?
    je rate quelque chose?; comment (avoir|demander|on demande) un indice
    (t'as|tu aurais|vous auriez) pas (une idée|un indice|un conseil|une piste) [pour moi]?
    (quel serait|ce serait quoi) le (meilleur|bon) coup [selon toi|à ton avis|d'après toi]
    (dis|montre)-moi (quoi jouer|ce que je dois jouer|quoi faire); (guide|éclaire|oriente)-moi
    je (trouve|vois) rien [, aide-moi|, un indice]
    (j'ai aucune idée|je suis largué|je galère), (tu proposes quoi|un conseil|je fais quoi)
    je (veux|voudrais|prendrais) bien (un indice|un peu d'aide|un conseil)
    comment (je continue|je me défends|je m'en sors) (ici|dans cette position); un peu d'aide [stp|sur ce coup]`,
  review: `
    analyse [stp]; (analyse|analyser|décortique|commente|regarde) (ma|la|cette|notre) [dernière] partie
    (une analyse|un bilan|un débrief) de (ma|la) partie
    (tu peux|pourriez-vous|on peut|je voudrais) (analyser|revoir|débriefer) (ma|la|cette) [dernière] partie?
    passe ma partie en revue
    où (est-ce que je me suis trompé|j'ai fait une erreur|j'ai merdé|ai-je gaffé|ça a basculé)
    je me suis (trompé|planté) où; qu'est-ce que j'ai (mal fait|raté|loupé) [dans cette partie]; j'ai (bien|mal) joué?
    pourquoi j'ai perdu; pourquoi (ai-je|est-ce que j'ai) perdu; c'était quoi mes erreurs
    (c'est quoi|quelle était|quelle est) ma précision
    (montre-moi|quelles sont|quelles étaient) mes (erreurs|gaffes) (dans|de) (cette|la dernière) partie
    qu'est-ce que j'aurais (pu|dû) faire de mieux; (analyse|regarde) [ça] https://lichess.org/x
    comment (analyser|on analyse) une partie`,
  evaluate: `
    qui (gagne|est mieux|a l'avantage|mène|est devant|domine|est en train de gagner) [là|ici|dans cette position|dans cette partie|pour l'instant]?
    c'est qui qui (gagne|est mieux); (éval|évaluation) [stp|de la position]
    (c'est quoi|donne-moi|quelle est) l'évaluation; (évalue|juge|analyse) (la|ma) position
    (je suis|suis-je|est-ce que je suis) (mieux|gagnant|perdant|moins bien|mal|bien|foutu|cuit|en danger|en train de perdre) [là|ici]?
    je (gagne|perds) là?; (ma|la) position est (bonne|comment|perdue|gagnante|égale)?
    (comment est|que vaut|elle vaut quoi) (ma|la) position; je m'en sors (comment|bien)?
    (tu penses quoi|que penses-tu|qu'est-ce que tu penses) de (ma|la|cette) position
    j'ai [encore] (une chance|des chances) [de gagner]?; quelles sont mes chances
    c'est (égal|équilibré|perdu|gagnant|foutu|nulle|gagnable|encore jouable) [pour moi|pour les blancs|cette position]?
    (les blancs|les noirs) sont mieux?; (je devrais|je dois|tu crois que je dois) abandonner?
    (que dit|il dit quoi) le moteur; ça se présente comment; j'ai l'avantage?; @member est mieux là?
    je peux encore (gagner|sauver la partie|m'en sortir)?; où en est la partie; qui est en meilleure position
    je suis (bien|mal|dans le pétrin|dans la merde|mal barré|en difficulté) [là] (ou pas|non|hein)?
    (ça sent|c'est) (bon|mauvais) pour moi?; ma position (tient|est défendable)?
    (à ton avis|selon toi) qui (gagne|est mieux); les (blancs|noirs) sont (perdus|gagnants|foutus|bien) [non|là]?
    je suis en train de (gagner|perdre)?`,
  "why-move": `
    pourquoi (ce coup|ça|Cf3|e5|ce sacrifice|le cavalier); pourquoi?
    pourquoi (tu as|as-tu|avez-vous|avoir|il a|@member a) (joué|fait) (ça|ce coup|Cf3|h6)
    pourquoi (tu joues|tu fais) (ça|Fb4)
    pourquoi (tu as|t'as) (pris|bougé|sacrifié|donné|échangé|reculé) (mon pion|ta dame|ton fou|le cavalier)
    (c'est quoi|quelle est|c'était quoi|quel est) (l'idée|le but|l'intérêt|la logique|le plan) (de|derrière|avec) (ce coup|ton coup|h6|Fb4|ça)
    (explique|explique-moi|tu peux m'expliquer) (ton|ce|ton dernier|le dernier) coup; je comprends pas (ton|ce) coup
    (ton coup|Fb4) sert à quoi; (tu menaces|tu prépares|tu mijotes|tu cherches) quoi
    c'est quoi (la menace|ton plan|ton idée); qu'est-ce que tu (menaces|prépares); pourquoi tu as roqué
    à quoi [il|ça] sert (ton|ce) [dernier] coup
    (tu voulais faire quoi|tu pensais à quoi|où veux-tu en venir) avec (ce coup|Fb4|h6); c'est quoi ce coup
    (pour quelle raison|qu'est-ce qui t'a fait) (ce coup|jouer ça)
    pourquoi c'est (bon|mieux|un bon coup)`,
  consider: `
    et (Cf3|e4|le roque|cavalier en f3)?; (Cf3|e4)?; et si je (joue|jouais|tente|pousse|fais|faisais) (Cf3|e5)?
    et si je (prends|prenais) (en e5|le pion)?; et si je roque?
    (tu penses quoi|que penses-tu|qu'est-ce que tu penses|que pensez-vous|que dis-tu) (de|du coup) (Cc3|f4|fou en c4)
    (ton avis sur|que vaut|que donne) (Cf3|d4)
    (Cf3|e4|roquer|dame en h5|prendre en d5) (c'est bien|c'est bon|ça marche|ça passe|c'est jouable|c'est une gaffe|ça vaut quoi|ça donne quoi|c'est un bon coup|t'en penses quoi|bonne idée|ça se tente) [ici]?
    est-ce que (Cf3|e4|le roque) (est bon|marche|est jouable|est un bon coup|perd une pièce|serait une erreur)
    (Cf3|e5) (serait|est-il) (bon|mieux)?
    (je peux|je dois|je devrais|dois-je|faut-il|est-ce que je peux) (jouer Cf3|jouer d4|roquer|prendre en d5|prendre le cavalier) [ici|maintenant]?
    (il se passe quoi|ça donne quoi|que se passe-t-il) (si je joue|après) (Cf3|e5); pourquoi pas (Cf3|e4)
    (Cf3 ou Cc3|e4 ou d4)?; peut-être (Cf3|e4)
    (je pense à|j'hésite à jouer|j'envisage|je regarde) (Cf3|c4) [, c'est bien?|, ton avis?]
    c'est (bien|risqué|une bonne idée|dangereux) (de jouer Cf3|de roquer|e4|de prendre en e5)?
    c'est (une bêtise|une erreur|grave|bon) si je (roque|joue e5|prends en d5)?
    (Cxe5|d4) (ça marche|c'est bon|ça passe) ou pas?`,
  opening: `
    (c'est quoi|quelle est|c'était quoi) (cette|l'|notre) (ouverture|variante|défense); c'est quelle ouverture [ça]
    quelle ouverture [on joue|est-ce|j'ai jouée]; ouverture?
    (comment s'appelle|ça s'appelle comment|tu connais|tu reconnais) (cette ouverture|ce début|cette ligne)
    cette ouverture (s'appelle comment|a un nom)?
    [c'est quoi|quel est] le nom de (l'ouverture|cette ouverture|ce début); on (joue|est dans) quoi comme ouverture
    code eco; on est encore dans la théorie?
    (c'est|est-ce) (une|la) (sicilienne|française|italienne|défense caro kann) [ça]?; c'est (un|le) gambit dame?`,
  puzzle: `
    [un|un petit] (problème|puzzle|exercice|exo) [stp|de tactique|d'échecs|facile|difficile]
    (donne|envoie|propose|file|montre)-moi un (problème|puzzle|exercice|casse-tête) [à résoudre]
    (un autre|encore un|nouveau) (problème|puzzle); problème suivant
    (tu as|t'aurais|auriez-vous|je peux avoir) un (problème|exercice) [pour moi]?
    je (veux|voudrais|aimerais) (faire|résoudre|travailler|bosser) (un problème|des puzzles|de la tactique|ma tactique|quelques exercices)
    un peu de tactique; (un|donne-moi un) mat en (deux|3) [coups|à trouver]; teste-moi
    fais-moi (travailler|bosser) la tactique; une position à résoudre; on fait un puzzle
    (c'est quoi|quel est) mon (elo|classement) (problèmes|puzzle); ma série de problèmes
    comment marchent les problèmes; je veux m'entraîner en tactique
    (montre-moi|donne-moi|c'est quoi) la solution`,
  "daily-puzzle": `
    [le] (problème|puzzle|exercice) (du jour|d'aujourd'hui|quotidien) [stp]
    (montre|donne|envoie)-moi le (problème|puzzle) du jour
    (c'est quoi|où est|quel est) le (problème|puzzle) (du jour|d'aujourd'hui); y a un problème aujourd'hui?`,
  "my-mistakes": `
    mes erreurs
    [je veux|fais-moi|j'aimerais] (retravailler|rejouer|réviser|travailler|refaire|corriger) mes [propres|anciennes] (erreurs|gaffes|occasions manquées)
    des (problèmes|exercices) (tirés|à partir|issus) de mes (parties|erreurs)
    (entraîne|interroge)-moi sur mes (erreurs|gaffes); m'entraîner sur mes erreurs
    (refaire|rejouer) les (positions|coups|tactiques) que j'ai (ratés|loupés|manqués)`,
} as const;
