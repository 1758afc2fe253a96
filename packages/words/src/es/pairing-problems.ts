export const pairingFlag = {
  rematch: "{first} y {second} ya se han enfrentado.",
  colors: "{first} y {second} deben llevar el mismo color, así que alguien lleva el que no le toca.",
  "keep-apart": "{first} y {second} no debían enfrentarse.",
  "second-bye": "{first} ya ha descansado o ganado sin jugar.",
  absent: "{first} está ausente, y debía jugar con {second} en esta ronda.",
} as const;

export const pairingRemedy = {
  colors: "flexibilizar los colores",
  "second-bye": "permitir un segundo descanso",
  rematch: "repetir rival lo menos posible",
} as const;

export const impasse = {
  noLegalPairing: "La ronda {round} no tiene ningún emparejamiento válido.",
  nobodyForBye: "Todos han descansado ya o ganado sin jugar, así que nadie puede descansar.",
  nobodyLeft: "No queda rival para {players}.",
  tooMany: "No hay forma de emparejar a la vez a {players}.",
  tooFewOpponents:
    "No hay forma de emparejar a la vez a {players}: además de entre sí, solo pueden jugar con {opponents}.",
  blocked: "{name} {blocks}.",
  rematch: "ya jugó con {opponents}",
  colors: "debe llevar el mismo color que {opponents}",
  "keep-apart": "no debe enfrentarse a {opponents}",
  "second-bye": "no puede descansar",
  andAlso: "{first}, y {next}",
  remedies: "Para emparejarla hay que {remedies}.",
  orElse: "{first}, o {next}",
  noRemedy: "Para emparejarla, flexibiliza un grupo de jugadores separados, o da descanso a uno de estos jugadores.",
} as const;
