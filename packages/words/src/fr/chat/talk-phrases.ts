export const talkPhrases = {
  greeting: `
    salut; bonjour; bonsoir; coucou; yo; hello; hey; wesh
    (salut|bonjour|bonsoir|coucou) (tout le monde|à tous|toi|les amis|le bot|la compagnie|rookery)
    (tu es|t'es) (là|réveillé|en ligne)?; y a quelqu'un?; enchanté; rebonjour; bien le bonjour`,
  "how-are-you": `
    ça va [toi|bien|aujourd'hui]?; comment (ça va|vas-tu|allez-vous|tu vas); tu vas bien?; quoi de neuf; la forme?
    ça (roule|gaze)?; bien ou bien; j'espère que tu vas bien`,
  thanks: `
    merci; merci (beaucoup|bien|infiniment|à toi|mille fois|encore)
    merci pour (l'aide|l'indice|le conseil|l'inscription|le problème|l'explication|le bye|tout|l'info)
    (ok|super|parfait|top|nickel|compris), merci; je (te|vous) remercie; c'est (gentil|sympa); cimer; ça m'a bien aidé
    tu me sauves; merci [à] @member`,
  goodbye: `
    au revoir; bye; bye bye; ciao; tchao; à (plus|demain|bientôt|la prochaine|plus tard|vendredi|toute); a+
    bonne (nuit|soirée|journée) [à tous|tout le monde]; bon week-end
    (allez|bon|ok|merci), (bye|à plus|j'y vais|je file|je vous laisse); bye (tout le monde|les amis)
    je vais (me coucher|dormir); je dois y aller, à plus`,
  "good-game": `
    gg; gg wp; bien joué; (belle|bonne|super|jolie) partie; merci pour (la|cette) partie
    c'était (sympa|serré|une belle partie|chaud); quelle partie; gg, tu as bien joué`,
  "good-luck": `
    bonne chance [à tous|à toi|pour le tournoi|pour ce soir]; gl; gl hf; bon (match|tournoi|courage|jeu)
    que le meilleur gagne; amusez-vous bien; souhaite-moi bonne chance`,
  praise: `
    bravo; (joli|beau|super|bon|quel) coup; bien vu
    (tu es|t'es) (trop fort|génial|le meilleur|super|un monstre|balèze); (j'adore|j'aime bien) ce bot; je t'adore
    chapeau; impressionnant; tu (gères|assures|joues bien); pas mal; bon bot; je l'avais pas vu venir`,
  taunt: `
    (tu es|t'es) (nul|mauvais|bête|lent|un tricheur|éclaté|inutile)
    tu (triches|as triché|as eu de la chance|sers à rien|joues mal); (tais-toi|ta gueule|dégage)
    bot (nul|débile|de merde); je te déteste; trop facile; ez; noob; c'est tout ce que tu as?
    je vais (t'écraser|te battre|t'exploser) [un jour|la prochaine fois]; tu (devrais|ferais mieux de|peux) abandonner
    abandonne, t'es cuit`,
  about: `
    (tu es|t'es) (qui|quoi); qui (es-tu|êtes-vous); (comment tu t'appelles|c'est quoi ton nom)
    (tu es|t'es) (un bot|humain|une ia|un robot|stockfish|chatgpt)?; qui t'a (créé|programmé|fait); présente-toi
    tu utilises quel moteur; tu aimes les échecs?; tu sais jouer aux échecs?; tu as quel âge
    c'est quoi ton ouverture préférée; tu dors des fois?`,
  joke: `
    (raconte|dis|fais)[-moi] une blague [d'échecs]; (tu connais|tu as) une [bonne] blague?; fais-moi rire
    une [autre] blague; dis un truc drôle`,
} as const;

export const idleFrames: string = `* pas; surtout pas *; je (veux|vais|compte) pas *; pas question de *; jamais *
  pas besoin de *; j'ai pas dit *; j'ai jamais dit *
  (@member|il|mon pote|ma sœur) (a dit|m'a dit|dit toujours|a écrit|disait) *
  (hier|la semaine dernière|l'autre jour) *; j'ai failli dire *
  (un jour|un de ces jours|peut-être que|l'an prochain|plus tard peut-être) *
  si (je perds|ça continue|j'ai le temps), *; (d'habitude|souvent|parfois|à chaque fois) *
  (trop tôt|trop fier|trop peur) pour *; (@unknown|le dentiste|mon père) (a oublié|voulait|a essayé) *
  seuls les (lâches|@unknown) disent *; *, (je rigole|non je plaisante|c'est une blague)`;

export const politeFrames: string = `*, (merci|merci beaucoup|merci bien)
  * (maintenant|pour moi|tout de suite|si possible|si tu peux|si ça te dérange pas|quand tu peux)
  (ok|bon|allez|désolé|pardon|bref|dis|dis-moi|vas-y), *; (bonjour|bonsoir|excusez-moi|salut à toi), *
  (petite question|au passage|finalement), *; @unknown, *; * @unknown; (je crois que|je pense que|bon ben|et|mais) *
  * (aujourd'hui|cette fois|comme d'habitude|mon grand|je vous prie|je te prie|l'ami|quand même)`;

export const asides: string = `je suis (fatigué|au boulot|dans le train|nouveau|un peu rouillé|pas très fort|pressé|en forme)
  je m'ennuie; j'ai (mal à la tête|du temps à tuer|des invités|eu une longue journée|une réunion bientôt|cours demain)
  (mon fils|ma femme|mon chef|le chat) (regarde|dort|m'appelle|@unknown); il (est tard|pleut|fait beau)
  c'était (serré|bête|dur|sympa|@unknown); désolé (du dérangement|pour le retard); (longue|sacrée) (journée|semaine)
  sois (gentil|honnête); (rien ne presse|sans pression|sans rancune); pour le plaisir; tu sais ce que c'est
  mon (téléphone|wifi|cerveau) (rame|lâche|@unknown); @unknown @unknown; (oh là là|oh non|tant pis|ça y est)`;
