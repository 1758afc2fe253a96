const HOW_TO_REPORT =
  "Dis-moi « j’ai gagné », « j’ai perdu » ou « on a fait nulle », et confirme d’un appui ; ou appuie sur **Ma partie** sous le message de la ronde. Une défaite est validée tout de suite, et ton adversaire peut confirmer ou contester le reste.";

export const instructions = {
  "how.play":
    "Dis-moi « joue contre moi », avec un niveau, une couleur ou une cadence si tu veux : « une partie niveau 3 avec les blancs ». `/play` fait la même chose.",
  "how.challenge":
    "Dis-moi « défie » suivi de sa @mention. Ajoute « classée » ou une cadence comme 3+2 si tu veux, ou utilise `/challenge`.",
  "how.rematch": "Dis-moi « revanche » après une partie, ou appuie sur **Revanche** sous son échiquier.",
  "how.move":
    "Mentionne-moi avec le coup, comme `e4` ou « cavalier en f3 ». Ou utilise le menu sous l’échiquier, ou `/move`.",
  "how.take-back":
    "Dis-moi « reprends mon coup », ou utilise `/game takeback`. Moi, j’accepte toujours ; à un membre, je pose la question. On ne reprend pas son coup dans une partie classée ou de tournoi.",
  "how.draw":
    "Dis-moi « je propose nulle », ou appuie sur **Nulle** sous l’échiquier. La proposition tient jusqu’à ce que ton adversaire réponde ou joue.",
  "how.resign":
    "Dis-moi « j’abandonne », ou appuie sur **Abandon** sous l’échiquier. Dans les deux cas, je demande confirmation.",
  "how.accept": "Dis-moi « j’accepte », appuie sur **Accepter** sous la proposition, ou utilise `/game accept`.",
  "how.decline": "Dis-moi « je refuse », ou utilise `/game decline`. Cela retire aussi un défi que tu as lancé.",
  "how.join":
    "Dis-moi « inscris-moi », ou appuie sur **S’inscrire** sous l’annonce du tournoi. `/event list` montre les tournois.",
  "how.check-in":
    "Si un tournoi a un pointage, il ouvre avant le début, et sans pointer tu n’as pas d’adversaire. Dis-moi « pointe-moi », ou appuie sur **Pointer** sous son annonce.",
  "how.leave":
    "Dis-moi « je me retire du tournoi » et confirme, ou utilise `/event leave`. Tu n’es plus dans les appariements, sauf si tu te réinscris.",
  "how.bye":
    "Un bye est une ronde sans jouer, en général pour un demi-point. Dis-moi « bye à la ronde 3 » avant qu’elle soit appariée, ou utilise `/event bye`.",
  "how.cancel-bye": "Dis-moi « annule mon bye à la ronde 3 » avant qu’elle soit appariée, ou utilise `/event bye`.",
  "how.report": HOW_TO_REPORT,
  "how.report-win": HOW_TO_REPORT,
  "how.report-loss": HOW_TO_REPORT,
  "how.report-draw": HOW_TO_REPORT,
  "how.report-absent":
    "Dis-moi « mon adversaire est absent », ou appuie sur **Adversaire absent** sous **Ma partie**. Je l’appelle, et sans réponse à temps, tu gagnes par forfait.",
} as const;

export const replies = {
  "reply.how-ratings":
    "Les tournois classés et les défis classés entre membres comptent ; les parties contre moi, jamais. Tu gagnes plus de points en battant plus fort que toi, et un `?` signale un Elo qui repose sur peu de parties. `/rating` montre le tien.",
  "reply.how-tiebreaks":
    "Les joueurs à égalité de points sont classés selon les départages du tournoi. Le Buchholz additionne les scores de tes adversaires, et le Sonneborn-Berger ceux des joueurs que tu as battus, plus la moitié pour une nulle. `/event why` détaille ta place.",
  "reply.how-pairings":
    "Au système suisse, personne n’est éliminé : à chaque ronde, tu rencontres quelqu’un de nouveau qui a à peu près ton score, et les couleurs alternent autant que possible. Dans un toutes rondes, tout le monde se rencontre, et dans une coupe, le perdant est éliminé. `/event why` explique ton appariement.",
  "reply.how-levels":
    "J’ai treize niveaux, du 1 pour une première partie au 13 où je donne tout ; `/play` les liste avec leur Elo. Dis-moi « une partie niveau 4 », ou laisse-moi faire : une victoire te fait monter d’un niveau, et une défaite descendre d’un.",
  "reply.how-clocks":
    "Les parties se jouent sans pendule, sauf si tu en demandes une. « 3+2 » donne à chaque camp 3 minutes plus 2 secondes par coup, sur l’échiquier web ; « 1 jour par coup » se joue ici. Qui dépasse son temps perd. Si ton adversaire délaisse une partie sans pendule pendant 7 jours, `/game claim` lui impose un délai.",
  "reply.how-organize":
    "C’est pour les arbitres, qui passent par les commandes : `/director create` crée un tournoi, et `/director desk` le gère, avec ses joueurs, ses rondes et ses résultats. Dans la discussion, je n’agis que pour la personne qui écrit.",
  "reply.how-schedule":
    "Appuie sur **Ma partie** sous le message de la ronde : tu y vois la date limite, et **Proposer un horaire** pose la question à ton adversaire. `/event schedule` fait la même chose.",
  "reply.how-link": "`/link` lie ton compte lichess ou chess.com, et peut en tirer ton premier Elo au club.",
  "reply.how-privacy":
    "Je ne vois que les messages qui me mentionnent ou me répondent, et je n’en conserve aucun. `/privacy export` te donne ce que le club garde sur toi, et `/privacy erase` efface ton nom et tes comptes.",
  "reply.how-castling":
    "Le roi avance de deux cases vers une tour, et la tour saute par-dessus. Aucun des deux ne doit avoir bougé, rien ne doit les séparer, et le roi ne doit ni être en échec, ni traverser une case attaquée, ni arriver sur l’une d’elles. Écris `O-O` pour le petit roque et `O-O-O` pour le grand.",
  "reply.how-en-passant":
    "Quand un pion avance de deux cases et arrive à côté du tien, le tien peut le prendre comme s’il n’avait avancé que d’une, mais seulement au coup qui suit. Cela s’écrit comme toute prise : `exd6`.",
  "reply.how-endings":
    "L’échec et mat gagne : le roi est attaqué et ne peut plus s’en sortir. La partie est nulle par pat (aucun coup légal, sans être en échec), par triple répétition de la position, après cinquante coups sans prise ni coup de pion, faute de matériel pour mater, ou par accord mutuel.",
  "reply.how-pieces":
    "Le but est de mater le roi, qui se déplace d’une case. La tour (qui vaut 5 pions) va tout droit, le fou (3) en diagonale, la dame (9) fait les deux, et le cavalier (3) saute en L. Le pion avance, prend en diagonale, et est promu sur la dernière rangée. Dis-moi « une partie niveau 1 » : les menus ne proposent que des coups légaux.",
  "reply.how-improve":
    "La plupart des parties se jouent sur la tactique : une fourchette attaque deux pièces à la fois, et un clouage ou une enfilade en attaque une à travers une autre. Demande-moi « un problème » chaque jour, joue des parties lentes, et dis ensuite « analyse ma partie ». Dans l’ouverture, prends le centre, développe tes pièces et roque.",

  "reply.greeting":
    "Salut ! Essaie « joue contre moi », « donne-moi un problème » ou « quand est le prochain tournoi ».",
  "reply.how-are-you": "Très bien, merci : toutes mes pièces sont sur leurs cases. Une petite partie ?",
  "reply.thanks": "Avec plaisir.",
  "reply.goodbye": "À bientôt devant l’échiquier. Si tu voulais sauter une ronde, dis-moi « bye à la ronde 3 ».",
  "reply.good-game": "Belle partie ! Une fois qu’elle est finie, tu peux dire « bilan » ou « revanche ».",
  "reply.good-luck": "Bonne partie, et amuse-toi bien !",
  "reply.praise": "Merci, c’est gentil.",
  "reply.taunt": "Je répondrai sur l’échiquier.",
  "reply.about":
    "Je suis le bot d’échecs de ce club. J’organise ses tournois, je tiens son classement Elo et je joue avec qui le demande, avec mon propre moteur.",
  "reply.joke": "Je ne confie jamais mes lectures à un fou : il lit tout en diagonale.",
  "reply.none": "Je n’ai rien changé. Si tu voulais quelque chose, essaie avec d’autres mots, ou demande-moi « aide ».",
} as const;
