export const keepApart = {
  group:
    "{players} ({strength, select, hard {nunca se enfrentan} other {separados si se puede}}{count, plural, =0 {} one {, hasta que ambos tengan {score} punto} other {, hasta que ambos tengan {score} puntos}})",
  empty: "Nadie. Indica dos jugadores que separar, y un `group` para añadir más después.",
  title: "Jugadores separados",
  dissolve: "Disolver un grupo",
  command: "Evita que se enfrenten hermanos o compañeros de colegio",
  playerOption: "Un jugador; omítelo para ver los grupos",
  otherOption: "Otro",
  groupOption: "Un nombre, con el que podrás añadir más jugadores",
  strengthOption: "Por defecto, nunca se enfrentan",
  hardChoice: "Nunca se enfrentan",
  softChoice: "Separados si se puede",
  liftOption: "Dos de ellos pueden enfrentarse cuando ambos tengan estos puntos",
} as const;
