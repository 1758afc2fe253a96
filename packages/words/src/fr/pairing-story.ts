export const pairingStory = {
  // With their article, since they only stand inside sentences.
  white: "les Blancs",
  black: "les Noirs",

  game: "{you, select, true {Tu as} other {{name} a}} {color} contre {rival}.",
  gameInRound: "{you, select, true {Tu as} other {{name} a}} {color} contre {rival} à la ronde {round}.",
  bye: "{you, select, true {Tu n’as} other {{name} n’a}} pas de partie : on appelle ça être exempt.",
  byeInRound:
    "À la ronde {round}, {you, select, true {tu n’as} other {{name} n’a}} pas de partie : on appelle ça être exempt.",
  free: "{you, select, true {Tu as} other {{name} a}} une ronde de repos.",
  freeInRound: "À la ronde {round}, {you, select, true {tu es} other {{name} est}} au repos.",

  turn: "C’est {you, select, true {à toi} other {à {name}}} d’avoir {color}.",
  turnByCount:
    "{you, select, true {Tu as} other {{name} a}} eu {most, plural, =1 {une fois} =2 {deux fois} other {# fois}} {more} et {least, plural, =0 {jamais {fewer}} =1 {une seule fois {fewer}} =2 {seulement deux fois {fewer}} other {seulement # fois {fewer}}} : c’est donc {you, select, true {ton} other {son}} tour d’avoir {color}.",
  turnByLastGame:
    "{you, select, true {Tu avais {last} à la ronde {round} : c’est donc ton tour d’avoir {color}.} other {{name} avait {last} à la ronde {round} : c’est donc son tour d’avoir {color}.}}",
  turnAfterBreak:
    "{you, select, true {Tu avais {last} à la ronde {round}, et tu n’as pas joué depuis : c’est donc ton tour d’avoir {color}.} other {{name} avait {last} à la ronde {round}, et n’a pas joué depuis : c’est donc son tour d’avoir {color}.}}",
  colorBySchedule: "C’est le calendrier qui dit qui a les Blancs.",
  colorsSwap:
    "{you, select, true {Tu avais} other {{name} avait}} {color} contre {rival} à la ronde {round} : cette fois, on inverse les couleurs.",
  colorByLot:
    "C’est la première partie ici pour {you, select, true {toi} other {{name}}} comme pour {rival} : les couleurs ont donc simplement été distribuées à tour de rôle.",
  rivalsTurn:
    "{you, select, true {Tu n’as} other {{name} n’a}} pas encore joué ici, et c’est à {rival} d’avoir {color}.",

  clash: "Mais c’est aussi à {rival} d’avoir {color}, et on ne peut pas les donner aux deux.",
  clashByList:
    "{you, select, true {C’est toi qui les as, car tu es} other {C’est {name} qui les a, car son nom est}} plus haut sur la liste des joueurs.",
  clashByPoints:
    "{you, select, true {C’est toi qui les as, car tu as} other {C’est {name} qui les a, pour avoir marqué}} plus de points.",
  clashByRound:
    "On regarde la dernière ronde où {withReader, select, true {vous n’aviez} other {les deux n’avaient}} pas la même couleur, et {you, select, true {c’est toi qui les as} other {c’est {name} qui les a}}.",
  clashByHistory:
    "{you, select, true {C’est toi qui les as, car tu avais} other {C’est {name} qui les a, pour avoir eu}} {color} la dernière fois que {withReader, select, true {vos} other {leurs}} couleurs étaient différentes.",
  clashByNeed: "{you, select, true {Tu en as} other {{name} en a}} davantage besoin.",
  clashByStreak:
    "{you, select, true {Tu en as} other {{name} en a}} davantage besoin, après avoir eu {color} deux fois de suite.",
  clashByCount:
    "{you, select, true {Tu en as} other {{name} en a}} davantage besoin, après avoir eu {most, plural, =1 {une fois} =2 {deux fois} other {# fois}} {more} et {least, plural, =0 {jamais {fewer}} =1 {une seule fois {fewer}} =2 {seulement deux fois {fewer}} other {seulement # fois {fewer}}}.",

  pairedOnSameScore:
    "Pour l’appariement, {you, select, true {{rival} et toi comptez} other {{name} et {rival} comptent}} le même score, {score} {count, plural, one {point} other {points}}.",
  pairedOnScores:
    "Pour l’appariement, {you, select, true {tu comptes} other {{name} compte}} {score} {count, plural, one {point} other {points}}, et {rival} en compte {rivalScore}.",
  sameScore:
    "{you, select, true {{rival} et toi avez} other {{name} et {rival} ont}} le même score, {score} {count, plural, one {point} other {points}}.",
  sameScoreAlone:
    "{you, select, true {{rival} et toi avez} other {{name} et {rival} ont}} le même score, {score} {count, plural, one {point} other {points}}, et personne d’autre ne l’a à cette ronde.",
  sameScoreNotMet:
    "{you, select, true {{rival} et toi avez} other {{name} et {rival} ont}} le même score, {score} {count, plural, one {point} other {points}}, et {you, select, true {vous n’avez} other {n’ont}} pas encore joué ensemble.",
  sameScoreOthersPlayed:
    "{you, select, true {{rival} et toi avez} other {{name} et {rival} ont}} le même score, {score} {count, plural, one {point} other {points}}, et {you, select, true {tu as} other {{name} a}} déjà joué contre {others, plural, =1 {le seul autre joueur} =2 {les deux autres} =3 {les trois autres} =4 {les quatre autres} =5 {les cinq autres} =6 {les six autres} =7 {les sept autres} =8 {les huit autres} =9 {les neuf autres} other {les # autres}} à ce score.",
  scores:
    "{you, select, true {Tu as} other {{name} a}} {score} {count, plural, one {point} other {points}}, et {rival} en a {rivalScore}.",
  aloneOnScore: "Personne d’autre n’a {score} {count, plural, one {point} other {points}} à cette ronde.",
  playedAllOnScore:
    "{you, select, true {Tu as} other {{name} a}} déjà joué contre {others, plural, =1 {le seul autre joueur} other {tous les autres joueurs}} à {score} {count, plural, one {point} other {points}}.",
  oddGroup:
    "Il y a {players, plural, =3 {trois} =5 {cinq} =7 {sept} =9 {neuf} other {#}} joueurs à {score} {count, plural, one {point} other {points}}. C’est un nombre impair : ils ne peuvent donc pas tous jouer entre eux.",
  scoresDiffer:
    "D’habitude, les joueurs qui ont autant de points jouent entre eux, mais cette fois ce n’était pas possible pour tout le monde.",

  leftOverInstead:
    "D’habitude, c’est la dernière personne de la liste à ce score qui joue contre quelqu’un qui a moins de points, donc {other}. Mais alors {outcome}.",
  leftOverAsLowest:
    "La personne qui joue contre quelqu’un qui a moins de points est prise aussi bas dans la liste que les règles le permettent. C’est {you, select, true {toi} other {{name}}}.",
  rivalMovedDown:
    "Quand on doit jouer contre quelqu’un qui a moins de points, c’est d’habitude contre quelqu’un du haut de la liste.",
  halvesOfField: "Les joueurs sont rangés dans une liste, et d’habitude la première moitié joue contre la seconde.",
  halvesOfGroup:
    "Les joueurs qui ont autant de points sont rangés dans une liste, et d’habitude la première moitié joue contre la seconde.",
  passedOverAsRematch:
    "{you, select, true {Tu aurais ainsi joué contre {other}, mais vous avez} other {{name} aurait ainsi joué contre {other}, mais les deux ont}} déjà joué ensemble.",
  passedOverForColors:
    "{you, select, true {Tu aurais ainsi joué contre {other}, mais vous avez} other {{name} aurait ainsi joué contre {other}, mais les deux ont}} vraiment besoin de la même couleur.",
  passedOver: "{you, select, true {Tu aurais} other {{name} aurait}} ainsi joué contre {other}, mais alors {outcome}.",
  closeRatings: "À la ronde 1, les joueurs dont l’Elo est proche jouent entre eux quand c’est possible.",
  closestRound:
    "L’ordinateur essaie de donner à chacun un nouvel adversaire, proche en points et en Elo, et la bonne couleur.",
  equalChoice: "Une partie contre {other} aurait été tout aussi bien, et l’ordinateur a dû choisir.",
  nextBestChoice:
    "Le deuxième meilleur choix pour {you, select, true {toi} other {{name}}} était une partie contre {other}, mais alors {outcome}.",
  gameByDirector: "C’est l’arbitre qui a choisi cette partie et ses couleurs.",
  gameBySchedule:
    "Dans ce tournoi, tout le monde joue{twice, select, true { deux fois} other {}} contre tout le monde : les points ne comptent donc pas ici. Un calendrier dit qui joue contre qui à chaque ronde.",
  gameFromThoseLeft:
    "Dans ce tournoi, tout le monde joue{twice, select, true { deux fois} other {}} contre tout le monde, et chaque ronde est faite avec les parties qui restent.",
  rematch:
    "{you, select, true {{rival} et toi avez} other {{name} et {rival} ont}} déjà joué ensemble à la ronde {round}. On ne rejoue qu’en dernier recours, quand rien d’autre ne marche.",
  ruleBent: "Impossible de respecter toutes les règles à cette ronde : cette partie fait donc une exception.",

  oddField: "Le nombre de joueurs est impair : quelqu’un doit donc rester sans jouer.",
  keizerMethod:
    "Dans un Keizer, les présents jouent dans l’ordre du classement : le premier contre le deuxième, le troisième contre le quatrième.",
  keizerPlaces:
    "Parmi eux, {you, select, true {tu es} other {{name} est}} à la {place, selectordinal, one {#re} other {#e}} place, et {rival} à la {opponentPlace, selectordinal, one {#re} other {#e}}.",
  keizerShift:
    "Les paires se décalent quand deux joueurs se sont rencontrés dans les trois dernières rondes, ou ne peuvent pas être appariés.",
  keizerBye: "C’est la personne la moins bien classée parmi celles qui ont été le moins souvent exemptes.",
  byeByDirector: "{you, select, true {C’est toi que l’arbitre a choisi d’exempter} other {L’arbitre a choisi {name}}}.",
  byeInTurn: "Chacun y passe à son tour, et cette fois c’est {you, select, true {toi} other {{name}}}.",
  usualBye: "D’habitude, c’est quelqu’un qui a peu de points, et à qui ce n’est pas encore arrivé.",
  usualFirstBye: "À la ronde 1, c’est d’habitude le dernier joueur de la liste.",
  byeAsLowest:
    "{you, select, true {Tu as} other {{name} a}} {score} {count, plural, one {point} other {points}}, et personne n’en a moins à cette ronde.",
  byeAfterLowerOnes: "Tous ceux qui ont moins de points ont déjà été exempts, ou ont gagné sans jouer.",
  byeForOtherGames:
    "Certains joueurs ont moins de points que {you, select, true {toi} other {{name}}}, mais les autres parties s’arrangent mieux ainsi.",
  secondBye:
    "{you, select, true {Tu as} other {{name} a}} déjà eu une exemption ou une victoire sans jouer : c’est donc un dernier recours.",

  pretendPoints:
    "Certains joueurs reçoivent des points fictifs aux premières rondes. Ils comptent ici, mais pas au classement.",
  unfinishedGames: "Les parties qui n’étaient pas encore finies comptent ici comme des nulles.",

  outcomeNoOpponent: "quelqu’un d’autre serait resté sans adversaire",
  outcomeHigherBye: "quelqu’un qui a plus de points aurait dû rester sans jouer",
  outcomeMoreMoveDown: "davantage de joueurs auraient dû jouer contre quelqu’un qui a moins de points",
  outcomeMissedColors: "davantage de joueurs n’auraient pas eu la couleur qui leur revient",
  outcomeOneColorTooOften: "davantage de joueurs auraient eu trop souvent la même couleur",
  outcomeUnfairColors: "les couleurs auraient été moins bien réparties",
  outcomeDownTwice: "quelqu’un aurait eu une ronde plus facile deux fois de suite",
  outcomeUpTwice: "quelqu’un aurait dû jouer contre un meilleur score deux fois de suite",
  outcomeUnevenPoints: "l’ensemble de la ronde aurait été moins équilibré en points",
  outcomeRematch: "quelqu’un aurait retrouvé le même adversaire",
  outcomeUnevenRatings: "l’ensemble de la ronde aurait été moins équilibré en Elo",
  outcomeUnfairBye: "le choix de l’exempt aurait été moins juste",
} as const;
