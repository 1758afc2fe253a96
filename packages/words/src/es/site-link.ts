export const siteLink = {
  lichess: "lichess",
  chesscom: "chess.com",

  command: "Vincula tu cuenta de lichess o chess.com",
  nameOption: "Tu nombre allí, o el enlace a tu perfil",
  siteOption: "Qué sitio; por defecto, lichess",
  name: "Tu nombre en {site}",
  "notLinked-lichess":
    "No has vinculado ninguna cuenta de lichess. Con una, tus partidas de los torneos en lichess se crean y se anotan solas.",
  "notLinked-chesscom":
    "No has vinculado ninguna cuenta de chess.com. Cualquiera de los dos sitios da un primer Elo a quien empieza.",
  link: "Vincular {site}",
  "proveIt-lichess":
    "Para demostrar que la cuenta {name} es tuya, pon este código en su biografía de lichess (en modo infantil, en la ubicación), guarda y pulsa **Comprobar**. Vale durante un día.\n`{code}`",
  "proveIt-chesscom":
    "Para demostrar que la cuenta {name} es tuya, pon este código en la ubicación de su perfil de chess.com, guarda y pulsa **Comprobar**. Vale durante un día.\n`{code}`",
  profileButton: "Editar mi perfil",
  checkButton: "Comprobar",
  justLinked: "Cuenta vinculada: eres {name} en {site}. Ya puedes quitar el código de tu perfil.",
  estimate: "Según tu Elo en {site}, empiezas en el club con **{rating}**. Tus partidas lo irán ajustando.",
  linked: "Eres {name} en {site}.",
  unlinkButton: "Desvincular {site}",
} as const;
