const shorthand = `q=que, k=que, ke=que, qe=que, xq=porque, pq=porque, xk=porque, porq=porque, xke=porque, pa=para,
  pal=para el, xa=para, tb=también, tmb=también, tbn=también, bn=bien, dnd=dónde, cdo=cuándo, qn=quién, kien=quién,
  kiero=quiero, qiero=quiero, toy=estoy, ta=está, tas=estás, mñn=mañana, finde=sábado, aki=aquí, acá=aquí, aca=aquí,
  ahorita=ahora, aora=ahora, nose=no sé, ns=no sé, nomas=porfa, porfavor=porfa, porfi=porfa, porfis=porfa, xfa=porfa,
  xfavor=porfa, pls=porfa, plis=porfa, plz=porfa, please=porfa, pf=porfa, por favor=porfa, x favor=porfa, x fa=porfa,
  por fa=porfa, grax=gracias, grs=gracias, thx=gracias, vs=contra, versus=contra, lvl=nivel, lv=nivel, level=nivel,
  niv=nivel, checkin=check in, r=ronda, rda=ronda, pts=puntos, ptos=puntos, prox=próxima, sig=siguiente,
  clasi=clasificación, 1v1=partida, 1vs1=partida, ff=forfeit, ola=hola, wenas=buenas, weno=bueno, ez=fácil, ai=hay,
  aver=a ver, talvez=quizás, tal vez=quizás, a lo mejor=quizás, capaz que=quizás, denuevo=de nuevo, sep=sip, sii=sip,
  siii=sip, yes=sip, nop=no, nope=no, nel=no, nah=no, noo=no, okay=ok, okey=ok, oki=ok, okis=ok, oka=ok, 🤝=hecho,
  👍=ok, 👌=ok, ✅=sip, 👎=no, ❌=no, 🙅=no, 🏳=abandono`;

/** "Sí" (yes) is read as "sip", apart from "si" (if). Without its accent, it is a yes only in these places. */
const yes = `sí=sip, si si $=sip, si sip=sip, si $=sip, si porfa=sip porfa, si claro=sip claro, si dale=sip dale,
  si vale=sip vale, si va=sip va, si venga=sip venga, si gracias=sip gracias, si obvio=sip obvio,
  si hombre=sip hombre, si si=sip, si ok=sip ok, si de una=sip de una, si por supuesto=sip por supuesto,
  si sin problema=sip sin problema, si no hay problema=sip no hay problema, si acepto $=sip acepto,
  si tranqui=sip tranqui, si adelante=sip adelante, si a las tablas=sip a las tablas, si que=sip que,
  ^ si quiero $=sip acepto, sip quiero $=sip acepto, al final si=al final sip, que si puedo=que sip puedo,
  que si voy=que sip voy, ya si puedo=ya sip puedo`;

/** Only the accent tells what somebody did ("aceptó") from what the member does ("acepto"), so it is read as a past. */
const pasts = `él=ella, aceptó=aceptaba, acepté=aceptaba, rechazó=rechazaba, rechacé=rechazaba, abandonó=abandonaba,
  retiró=retiraba, retiré=retiraba, apuntó=apuntaba, apunté=apuntaba, anotó=apuntaba, anoté=apuntaba, retó=retaba,
  desafió=retaba, enrocó=enrocaba, enroqué=enrocaba, capturó=capturaba, tomó=capturaba, canceló=cancelaba,
  cancelé=cancelaba, participé=participaba, participó=participaba, pasó=pasaba, el otro día=anteayer, ha ganado=ganó,
  han ganado=ganaron`;

/** "Por qué" (why) is read as "motivo", apart from "porque" (because). Members write either for both. */
const why = "por que=motivo, x que=motivo, ^ porque=motivo, y porque=y motivo, pero porque=pero motivo";

/** "Como" is "how", "as" and "I capture", and "por" is "takes" only between pieces. */
const captures = `me como=capturo, te como=capturo, le como=capturo, lo como=capturo, la como=capturo,
  si como=si capturo, ^ como el=capturo el, ^ como la=capturo la, ^ como tu=capturo tu, ^ como ese=capturo ese,
  ^ como en=capturo en, ^ como con=capturo con, voy por=voy con, decido por=decido con, opto por=opto con`;

/** "Amigo" and "tío" address the bot, but with "mi" they are somebody else. */
const people = `mi amigo=mi primo, un amigo=un primo, mi hermano=mi primo, mi tío=mi primo, mi pana=mi primo,
  mi compa=mi primo, mi colega=mi primo, contra ti=contigo, contra vos=contigo, con vos=contigo, con usted=contigo,
  contra usted=contigo`;

const amounts = `un minuto=1 minuto, una hora=1 hora, un día=1 día, media hora=30 minutos, una casilla=1 casilla,
  un paso=1 casilla, más fácil=mínimo, más bajo=mínimo, más flojo=mínimo, más débil=mínimo, más difícil=máximo,
  nivel más alto=nivel máximo, nivel más fuerte=nivel máximo, nivel medio=nivel intermedio,
  dificultad media=nivel intermedio`;

export const spellings: string = [shorthand, yes, pasts, why, captures, people, amounts].join();

export const numbers: string = `uno=1, dos=2, tres=3, cuatro=4, cinco=5, seis=6, siete=7, ocho=8, nueve=9, diez=10,
  once=11, doce=12, trece=13,
  quince=15, veinte=20, treinta=30, primera=1, segunda=2, tercera=3, cuarta=4, quinta=5, sexta=6,
  séptima=7, octava=8, novena=9`;

export const levels: string = `polluelo=1, gorrión=2, petirrojo=3, estornino=4, arrendajo=5, urraca=6, grajilla=7,
  corneja=8, cuervo=9, halcón=10, águila=11, roc=12, fénix=13,
  mínimo=1, principiante=1, principiantes=1, novato=1,
  facilísimo=1, fácil=2, facilito=2, facilita=2, sencillo=2, sencilla=2, suave=2, flojo=2, flojito=2, intermedio=5,
  intermedia=5, difícil=9, experto=10, máximo=13, máxima=13, tope=13`;

export const speeds: string = `bullet=2+1, bala=2+1, blitz=5+3, relámpago=5+3, rapid=10+5, semirrápida=10+5,
  clásica=30+0, diaria=1d, correspondencia=3d, postal=3d`;
