export const tiebreakRefusals = {
  tooMany: "Una lista puede tener como máximo {most} desempates.",
  unknown: "«{typed}» no es un desempate. Usa {kinds}, o una lista: {lists}.",
  unknownForTeams: "«{typed}» no es un desempate por equipos. Usa {kinds}.",
  badModifier: "{kind} no admite aquí «{typed}». Admite uno de cada tipo, como {examples}.",
  noModifier: "{kind} no admite aquí «{typed}». No lleva modificadores.",
} as const;
