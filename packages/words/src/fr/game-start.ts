export const gameStart = {
  playCommand: "Jouer une partie contre moi",
  levelOption: "Ma force de jeu ; par défaut, elle suit tes résultats",
  colorOption: "Ta couleur ; au hasard par défaut",
  randomChoice: "Au hasard",
  challengeCommand: "Défier un membre, ou n’importe qui",
  opponentOption: "Ton adversaire ; sans nom, n’importe qui peut relever le défi",
  ratedOption: "Si elle compte pour l’Elo du club ; amicale par défaut",
  timeOption: "Une cadence comme 3+2, ou un temps par coup ; sans pendule par défaut",
  untimedChoice: "Sans pendule",
  clockChoice: "{clock} ({minutes, number} min chacun{increment, plural, =0 {} other {, plus # s par coup}})",
  clockNeedsWeb:
    "Une pendule demande un échiquier dans le navigateur, et ce club n’a pas de pages web. La personne qui m’héberge peut les activer avec `PUBLIC_URL` : docs/web.md explique comment. En attendant, choisis un temps par coup, comme `5 minutes par coup`.",

  noBots: "Les bots ne relèvent pas les défis. Pour jouer contre moi, utilise `/play`.",
  challengeSent:
    "Défi envoyé à **{name}** dans {channel}. Tu as {side, select, white {les Blancs} other {les Noirs}}.\n-# `/game decline` le retire.",
  seekSent:
    "N’importe qui dans {channel} peut maintenant relever ton défi. Tu as {side, select, white {les Blancs} other {les Noirs}}.\n-# `/game decline` le retire.",
  waitAtBoard: "Tu peux attendre devant l’échiquier : c’est là que la partie commence.",
  begunInRealTime:
    "La partie commence, et tu as **{side, select, white {les Blancs} other {les Noirs}}**. Chaque camp a une minute pour son premier coup.",
  begun: "La partie commence : {thread}",
  begunAgainstEngine:
    "Tu as **{side, select, white {les Blancs} other {les Noirs}}** contre moi. {level}.\nTon échiquier : {thread}",
  challenge:
    "{invited}, **{challenger}** te lance un défi.\n-# {terms} · tu as {side, select, white {les Blancs} other {les Noirs}} · expire {when}",
  seek: "**{challenger}** cherche une partie.\n-# {terms} · tu aurais {side, select, white {les Blancs} other {les Noirs}} · expire {when}",
  takeSeekButton: "Relever le défi",
  withdrawSeekButton: "Retirer",
} as const;
