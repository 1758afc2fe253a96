export const tiebreakRefusals = {
  tooMany: "Une liste compte au plus {most} départages.",
  unknown: "« {typed} » n’est pas un départage. Utilise {kinds}, ou une liste : {lists}.",
  unknownForTeams: "« {typed} » n’est pas un départage par équipes. Utilise {kinds}.",
  badModifier:
    "{kind} n’accepte pas « {typed} » ici. Il prend un modificateur de chaque sorte, par exemple {examples}.",
  noModifier: "{kind} n’accepte pas « {typed} » ici. Il ne prend aucun modificateur.",
} as const;
