// `en/reading.ts` explains each list.

export const pieceLetters = "R D T A C";

export const moves = {
  king: "rey",
  queen: "dama, reina",
  rook: "torre",
  bishop: "alfil",
  knight: "caballo",
  pawn: "peón",
  takes: "por, come, come en, captura, captura en, toma, toma en",
  to: "a, en, de, desde, hacia",
  castle: "enroque, enrocar, enroco",
  short: "corto",
  long: "largo",
  check: "jaque, jaque mate, al paso",
};

export const reserved = {
  yes: "sí, activado, activada, activar",
  no: "no",
  off: "desactivado, desactivada, desactivar, apagado",
  none: "ninguno, ninguna, ningún, nada",
  default: "predeterminado, predeterminada, por defecto, habitual",
  all: "todo, todos, todas",
  win: "victoria",
  draw: "tablas, empate",
  loss: "derrota",
  score: "puntos, puntuación",
  quads: "cuadrangulares, cuadrangular, grupos de cuatro, grupos de 4",
};

export const units = {
  seconds: "segundos, seg",
  minutes: "minuto, minutos",
  hours: "hora, horas, hs",
  days: "día, días",
  weeks: "semana, semanas",
  "30 minutes": "media hora",
  "1": "un, una, uno",
  "2": "dos",
  "3": "tres",
  "4": "cuatro",
};

export const clocks = {
  "per move": "por jugada, por movimiento, por cada jugada, para cada jugada, cada jugada, jugada",
  moves: "jugadas, movimientos",
  for: "para",
  in: "en",
  plus: "más, con, y",
  "followed by": "luego, después",
  rest: "para el resto, para el resto de la partida, a finish, a caída de bandera, por jugador",
  increment: "incremento, de incremento, incremento de",
  delay: "retardo, de retardo, demora, de demora",
  none: "sin reloj, sin tiempo, sin límite",
};

export const times = {
  today: "hoy",
  tomorrow: "mañana",
  overmorrow: "pasado mañana",
  in: "en, dentro de",
  at: "a las, a la, a, al",
  oclock: "en punto, hrs",
  noon: "mediodía",
  midnight: "medianoche",
  morning: "de la mañana, por la mañana, en la mañana",
  evening: "tarde, de la tarde, por la tarde, en la tarde",
  night: "noche, de la noche, por la noche, en la noche, de la madrugada",
  this: "este, esta",
  next: "próximo, próxima, que viene, siguiente",
  time: "hora de, horario de",

  every: "cada, todos los, todas las, semanal, semanalmente",
  "every other": "cada dos, cada 2, cada quince días, cada 15 días, quincenal, alternos, sí y otro no",
  alternate: "cada segundo",
  first: "primer, primero, primeros",
  second: "segundo",
  third: "tercer, tercero",
  fourth: "cuarto",
  last: "último, últimos",
  monthly: "del mes, de mes, de cada mes, cada mes, al mes, mensual",
};

export const timeFillers = "el, la, los, las, de, del, desde, a partir de, a partir del, y";

export const ordinalEndings = "º, .º, °, ª, o, er, .er, ro, do, to";

export const zones = {
  "Europe/Madrid": "hora peninsular, península, hora española, España, Sevilla",
  "Atlantic/Canary": "hora canaria, Canarias, Islas Canarias, Tenerife",
  "America/Mexico_City": "Ciudad de México, CDMX",
  "America/Havana": "La Habana",
  "America/New_York": "Nueva York",
  "Europe/London": "Londres",
};

export const playOffs = {
  replay: "repetición, repetir",
  faster: "rápidas, más rápidas, partidas rápidas, partidas más rápidas",
  armageddon: "armagedón",
  director: "árbitro, organizador",
  and: "luego, después, y",
};

export const categories = {
  under: "sub, menos de, menores de",
  unrated: "sin Elo, sin rating, sin clasificar",
  overall: "general, absoluto, absoluta, todos",
};

export const groupings = { club: "club, clubes, equipo, equipos", school: "colegio, colegios, escuela, escuelas" };

export const trophies = "trofeo, medalla, copa, placa, libro, diploma, vale";

export const currencies = { "€": "euro, euros", $: "dólar, dólares, peso, pesos" };
