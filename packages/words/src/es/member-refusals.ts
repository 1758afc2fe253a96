export const memberRefusals = {
  notADirectorNorRole:
    "Eso solo puede hacerlo la dirección: los miembros con Gestionar servidor, Gestionar eventos o el rol {role}. Pídeselo a alguno.",
  notADirector:
    "Eso solo puede hacerlo la dirección: los miembros con Gestionar servidor o Gestionar eventos. Pídeselo a alguno.",

  unknownTimeZone:
    "No conozco la zona horaria «{typed}». Usa una gran ciudad cercana, un nombre como `Europe/Madrid`, o `UTC-3`.",
  unclearTimeZone: "«{typed}» puede ser más de una zona horaria. Escribe tu ciudad o una de estas: {zones}.",
  "time-midnight":
    "«{typed}» puede ser el principio o el final de ese día. Escribe `00:00` para el principio, o `23:59` para el final.",
  "time-weekday": "En «{typed}», la fecha no cae en ese día de la semana. Indica solo la fecha, o solo el día.",
  "time-next-weekday":
    "«{typed}» puede ser el primero que llega o el de la semana siguiente. Escribe solo el día de la semana y la hora, o indica la fecha.",
  "time-clock-change":
    "«{typed}» se salta o se repite con el cambio de hora de esa noche. Elige otra hora, o indícala en UTC.",

  accountHasRecord:
    "Ese miembro ya tiene ficha. Si las dos fichas son suyas, fusiónalas; no se puede deshacer. Si solo representa a este jugador, usa `/club link` con `guardian`.",
  whoseAccount:
    "{ownName} no es el nombre que indicaste, así que aún no he inscrito a nadie. ¿Qué es {member} de {name}?",
  spareBoard:
    "Las dos fichas se emparejaron en {event}. Si nadie juega en la mesa {boards} de la ronda {round}, anota allí una incomparecencia con `/director result` y vuelve a intentarlo.",

  longNameInList:
    "«{name}» pasa de los {longest} caracteres que puede tener un nombre. Acórtalo en la lista e impórtala otra vez. No se ha guardado nada.",

  lichessDown: "Ahora mismo no puedo conectar con lichess. Vuelve a intentarlo {when}.",
  unknownLichessAccount:
    "En lichess no hay ninguna cuenta activa «{name}». Comprueba cómo se escribe y usa `/link` otra vez.",
  chessComDown: "Ahora mismo no puedo conectar con chess.com. Vuelve a intentarlo {when}.",
  badChessComName: "Un nombre de chess.com tiene de 3 a 25 letras, cifras, guiones o guiones bajos, sin espacios.",
  unknownChessComAccount:
    "En chess.com no hay ninguna cuenta activa «{name}». Comprueba cómo se escribe y usa `/link` otra vez.",
  "codeNotFound-chesscom":
    "En la ubicación de {name} no aparece `{code}`. Guárdalo allí y pulsa otra vez **Comprobar**. chess.com puede tardar unas horas en mostrar un cambio.",
  "codeNotFound-lichess":
    "En la biografía de {name} no aparece `{code}`. Guárdalo allí y pulsa otra vez **Comprobar**.",
} as const;
