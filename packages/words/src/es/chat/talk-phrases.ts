export const talkPhrases = {
  greeting: `
    hola; buenas; (buenos días|buenas tardes|buenas noches|buen día) [a todos]; hola (a todos|bot|rookery|gente); hey
    holi; saludos; (estás|andas) (ahí|por ahí|despierto|vivo)?; mucho gusto; muy buenas; quiubo; epa`,
  "how-are-you": `
    cómo (estás|andas|te va|está usted|va todo|has estado|te encuentras) [hoy]; qué tal [estás|todo|tu día]
    qué (onda|pasa|hubo|cuentas|más); todo bien?; espero que estés bien`,
  thanks: `
    gracias; (muchas|mil|muchísimas) gracias
    gracias por (la ayuda|la pista|apuntarme|el problema|explicarlo|el bye|todo|inscribirme)
    (vale|ok|perfecto|genial|listo), gracias; te lo agradezco; muy amable; se agradece; me (sirvió|salvaste)`,
  goodbye: `
    (adiós|chao|chau|bye|bye bye); hasta (luego|mañana|pronto|la próxima|el viernes)
    nos vemos [mañana|luego|en el torneo|en la ronda 2]; me voy [a dormir|a la cama|a cenar]; (bye|chao) a todos
    ok bye; cuídate; me despido; me retiro a (dormir|descansar); que descanses`,
  "good-game": `
    gg; ggs; gg wp; (buena|gran|linda|bonita) partida [@member]; bien jugado; gracias por la partida
    estuvo (buena|reñida|divertida); (qué|vaya|menuda) (partida|partidaza); partidazo; me divertí mucho`,
  "good-luck": `
    [mucha|buena] suerte [a todos|en el torneo|hoy|@member]; gl; gl hf; glhf; que gane el mejor; deséame suerte
    éxitos; a disfrutar`,
  praise: `
    (buen|gran) (bot|trabajo); [qué|muy] buena jugada; (jugadón|jugadaza)
    eres (un crack|genial|el mejor|muy bueno|una máquina); sos un (genio|capo); (me encanta|amo) este bot; te quiero
    bien hecho; impresionante; no la vi venir; juegas (muy bien|increíble); qué grande`,
  taunt: `
    eres (malísimo|un tramposo|tonto|un inútil|muy lento|un manco|un paquete); (haces|hiciste) trampa; tuviste suerte
    bot (malo|tonto|de mierda); te odio; cállate; eso es todo lo que tienes?; (demasiado|muy) fácil
    te voy a (ganar|destrozar|aplastar) [la próxima|algún día]; ríndete [ya]; rendite
    (deberías|por qué no te) (rendirte|rindes); juegas (fatal|muy mal); abandona ya, que estás perdido`,
  about: `
    (quién|qué) (eres|sos); cómo te llamas; eres (un bot|humano|real|una ia|stockfish|chatgpt)?
    quién te (creó|hizo|programó); háblame de ti; qué motor (eres|usas); te gusta el ajedrez?
    sabes jugar al ajedrez?; cuántos años tienes; cuál es tu (apertura|pieza|jugador) (favorita|favorito)
    (duermes|tienes sentimientos|te aburres|alguna vez pierdes)?`,
  joke: `
    (cuéntame|cuenta|dime|contame|sabes|échate) (un|algún|otro) chiste [de ajedrez]; di algo gracioso; hazme reír
    chiste`,
} as const;

export const idleFrames: string = `
  no *; [yo] (nunca|jamás|tampoco) *; (todavía|aún|hoy) no *; no he dicho *; yo no dije *; ni loco *
  (@member|mi amigo|él) (dijo|dice|me dijo|escribió) [que] *; (ayer|la semana pasada|anoche) @member dijo *
  casi (digo|escribo|pongo) *; (quizás|a lo mejor|algún día|tal vez|más tarde|luego|igual mañana) *
  si (pierdo|sigo así|llueve|@unknown) *; no sé si *
  * (algún día|el año que viene|más tarde|cuando termine|un día de estos); (siempre|a veces|normalmente) *
  *, es broma`;

export const politeFrames: string = `
  *, (gracias|muchas gracias|mil gracias); * (ya|ahora|ahora mismo|entonces|de una vez|rápido)
  (vale|ok|bueno|venga|dale|perdón|a ver|mira|va|ya|nada|listo), *
  (buenos días|buenas tardes|buenas noches|disculpe|una cosa), *
  * (si puedes|si es posible|si no es molestia|cuando puedas|si se puede); (una pregunta|una duda|consulta), *
  @unknown, *; * @unknown; (puedes|podrías|me puedes) *; (creo que|mejor|pues|y|entonces|al final) *
  * (como siempre|hoy|esta vez|por mí|un momento); (quiero|me gustaría) *`;

export const asides: string = `
  estoy (aburrido|cansada|en el trabajo|en el bus|un poco oxidado|con prisa|inspirado); soy (nuevo|muy malo)
  tengo (sueño|un rato|poco tiempo|visita|una reunión|ganas)
  (mi hijo|el gato|mi jefe) (está dormido|me llama|@unknown); es (tarde|mi cumpleaños)
  (qué|vaya) (día|desastre|rabia|pena); (perdón|perdona|disculpa) (la molestia|por molestar); lo siento; sé bueno
  sin prisa; ya sabes; (el wifi|mi móvil) va (lento|fatal); cosas (del trabajo|de familia); @unknown @unknown
  (uf|ay|madre mía|dios mío|ni modo); a ver qué tal`;
