export const pairingFlag = {
  rematch: "{first} et {second} ont déjà joué ensemble.",
  colors: "{first} et {second} doivent avoir la même couleur : quelqu’un aura donc la mauvaise.",
  "keep-apart": "{first} et {second} ne devaient pas se rencontrer.",
  "second-bye": "{first} a déjà eu une exemption ou une victoire sans jouer.",
  absent: "{first} n’est pas là, et devait jouer contre {second} à cette ronde.",
} as const;

export const pairingRemedy = {
  colors: "assouplir les couleurs",
  "second-bye": "permettre une 2e exemption",
  rematch: "répéter un minimum de rencontres",
} as const;

export const impasse = {
  noLegalPairing: "Aucun appariement de la ronde {round} ne respecte les règles.",
  nobodyForBye: "Tout le monde a déjà eu une exemption ou une victoire sans jouer : personne ne peut donc être exempt.",
  nobodyLeft: "Il ne reste personne pour {players}.",
  tooMany: "Impossible de placer à la fois {players}.",
  tooFewOpponents:
    "Impossible de placer à la fois {players} : en dehors de ce groupe, il ne leur reste comme adversaire que {opponents}.",
  blocked: "{name} {blocks}.",
  rematch: "a déjà joué contre {opponents}",
  colors: "doit avoir la même couleur que {opponents}",
  "keep-apart": "ne doit pas rencontrer {opponents}",
  "second-bye": "ne peut pas recevoir l’exemption",
  andAlso: "{first}, et {next}",
  remedies: "Pour l’apparier, il faut {remedies}.",
  orElse: "{first}, ou {next}",
  noRemedy: "Pour l’apparier, assouplis un groupe de joueurs à séparer, ou donne un bye à l’un de ces joueurs.",
} as const;
