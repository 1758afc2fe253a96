export const discord = {
  groupDirector: "Dirige un torneo",
  groupEvent: "Participa en un torneo",
  groupGame: "Tus partidas",
  groupClub: "Los ajustes y los miembros del club",
  groupPrivacy: "Tus datos",

  ViewChannel: "Ver canal",
  SendMessages: "Enviar mensajes",
  EmbedLinks: "Insertar enlaces",
  AttachFiles: "Adjuntar archivos",
  ReadMessageHistory: "Leer el historial de mensajes",
  CreatePublicThreads: "Crear hilos públicos",
  SendMessagesInThreads: "Enviar mensajes en hilos",

  previousPage: "Anterior",
  nextPage: "Siguiente",
  myPage: "Buscarme",
  pageNumber: "Página {page} de {pages}",

  failed:
    "Algo ha fallado por mi parte. Comprueba si llegó a hacerse y vuelve a intentarlo. Si se repite, avisa a quien administra el bot.",
  busy: "Discord me ha pedido que espere. Vuelve a intentarlo {when}.",
  outdated: "Ese botón o comando ya no está vigente. Mira en `/help` lo que puedo hacer ahora.",
  outsideServer: "Solo funciono en los servidores a los que me han añadido.",
  fileTooLarge: "Ese archivo pasa de {megabytes} MB. Envía uno más pequeño.",
  foreignFile: "Solo leo archivos subidos a Discord. Adjunta el propio archivo.",
  downloadFailed: "No he podido descargar ese archivo de Discord. Adjúntalo otra vez.",
  cannotShowBoard:
    "Para mostrar aquí un tablero necesito {permissions}. Habla con un administrador, o prueba en otro canal.",

  pickOne: "Elige una opción",
  questionForgotten: "Ya no tengo ese comando. Envíalo otra vez.",
  questionNotYours: "Ese botón es para el miembro al que respondí. Pregúntame tú y tendrás el tuyo.",
  questionAnswered: "Ya has respondido a eso.",
} as const;
