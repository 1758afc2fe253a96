// `en/chat/vocabulary.ts` explains each list. The comments here are about German.
import type { ChatLanguage, Grammar } from "../../chat.js";
import { cues } from "./cues.js";

export const grammar: Grammar = {
  stemLetters: 6,
  endings: "n, s, e, en, es, er, em",
  ordinalEndings: "., te, ten, ter",
  vowels: "aeiouy",
  capitalizesNouns: true,
  joinsWords: true,
  putsVerbLast: true,
};

const doubt = `wenn, falls, sofern, ob, vielleicht, eventuell, womöglich, wahrscheinlich, vermutlich, überlege,
  überlegen, überlegt, unsicher, später, nachher, irgendwann, demnächst, sagt, sagte, gesagt, meint, meinte, schreibt,
  schrieb, geschrieben, gefragt, fragte, behauptet, rät, scherz, kleiner spaß, wünschte, stell dir vor, sobald,
  nachdem, angeblich, anscheinend, gehört, theoretisch, am liebsten, kurz davor, frage mich, denke … nach, eines tages`;

const banter = `ey, na, hm, hmm, oh, ah, ach, tja, naja, lol, haha, hahaha, hehe, xd, alter, digga, bro, boah`;

export const lists: ChatLanguage["lists"] = {
  ...cues,

  negation: `nicht, nein, kein, keine, keinen, keinem, keiner, keins, keinesfalls, nie, niemals, niemand, niemanden,
    nichts, weder, ohne, stopp, statt, anstatt, weigere, null lust`,
  refusal: `nein, jetzt nicht, heute nicht, gerade nicht, diesmal nicht, lieber nicht, leider nicht, sicher nicht,
    noch nicht $, kann … nicht $, keine zeit, keine lust, kein lust, keinen lust, kein interesse, kein remis,
    keine chance, keinen fall, keinesfalls, keine rücknahme, niemals $, will nicht $, möchte nicht $, nicht jetzt,
    nicht heute, nehme … nicht an`,
  conjunction: "aber, weil, und, sondern, dass, obwohl, deshalb, deswegen",
  preposition: `für, für mein, für meine, für meinen, in, in mein, in meine, zu, bei, mit, von, lust auf, nehme an,
    nehme am, nehme auch an, gern an, gern am, möchte an, möchte am`,
  reason: "weil, deshalb, deswegen, daher, darum, wegen",
  // A verb at the start asks only with its subject after it: "bin ich dabei", but "bin dabei".
  questionStart: `wer, wen, wem, wessen, was, wann, wo, wohin, woher, warum, wieso, weshalb, wozu, wie, welche,
    welcher, welches, welchen, welchem, womit, worauf, woran, gegen wen, mit wem, an welchem, auf welchem, in welcher,
    ab wann, bis wann, ist, sind, bin ich, bist du, war, waren, wäre, habe ich, hast du, hat, haben wir, kann ich,
    kann man, könnte ich, könnte man, darf, dürfte, soll, sollte ich, muss ich, muss man, müssen wir, gibt es, geht es,
    wird, werde ich, spiele ich, stehe ich, bekomme ich, kriege ich, brauche ich, lohnt, meinst du, denkst du,
    glaubst du, weißt du, spielst du, nimmst du`,
  questionTag: "oder $, oder nicht $, oder was $, oder wie $, gell $, nicht wahr $, stimmt es $",
  requestStart: `kannst du, könntest du, würdest du, magst du, willst du, möchtest du, können wir, könnten wir,
    wollen wir, sollen wir, ^ spielen wir, ^ machen wir, ^ zocken wir, lust auf, lust zu, hast du … lust, wärst du so,
    spielst du … mit mir, spielst du … gegen mich, wie wäre es mit ein, wie wäre es mit eine, wie wäre es mit einer,
    wie wäre es mit einem, wie wäre es mit ne, wie wäre es mit remis, trägst du mich, meldest du mich`,
  howTo: `wie … man, wo … man, wie kann, wie könnte, wo kann, wie muss, wie funktioniert, wie funktionieren,
    wie geht das, wie geht die, wie geht ein, wie geht eine, wie läuft das, wie wird, wie werden, wie gebe ich,
    wie biete ich, wie melde ich, wie trage ich, wie nehme ich, wie fordere ich, wie starte ich, wie mache ich,
    wie ziehe ich, wie bekomme ich, wie kriege ich, wie beantrage ich, wie lehne ich, wie checke ich, wie trete ich,
    wie spiele ich gegen, wie rochiere ich, wie komme ich in, wie komme ich zu, wie setze ich, wie steige ich,
    wie schreibe ich, wie tippe ich, wie beende ich, wie storniere ich, wie verlasse ich, wie ändere ich,
    wie erstelle ich, wie verknüpfe ich, wie lösche ich, wie sage ich, wie frage ich, wie stelle ich, wie würde ich,
    wie ich, wo melde ich, wo trage ich, wo gebe ich, was passiert, was würde passieren, was ist wenn, was wenn,
    was bedeutet, was bedeuten, was heißt, was ist ein, was ist eine, was ist eigentlich, was sind freilose, befehl,
    knopf, button, erkläre, erklären, ist … erlaubt, sind … erlaubt, regel, regeln, ^ muss ich, muss man, ^ müssen wir,
    kann man, darf man, bekommt man, kriegt man, ^ zählt, ^ zählen, was zählt, wie … zählt, unterschied, wert $,
    kostet, wirkt sich, wie lange gilt, wie lange bleibt, wie viele freilose, wie oft, unhöflich, strafe,
    was mache ich wenn, was tun wenn, wofür steht, verliere ich … elo, verliere ich … rating, verliere ich … wertung,
    verliere ich … punkte, mehr als @number`,
  condition: "wenn, falls",
  consequence: "kann ich, darf ich, verliere ich, bekomme ich, kriege ich, bin ich dann, zählt, was, wird, gibt es",
  hedge: `${doubt}, sollte, solltest, müsste, hätte, hättest, gewesen, fast, beinahe, gestern, vorgestern, vorhin,
    neulich, damals, früher, war, waren, wollte, spielte, zog, gab, nahm, bot, meldete, lehnte, forderte, immer,
    ständig, meistens, normalerweise, oft, manchmal, hoffe, hoffentlich, bereits, längst, habe … schon, hasse,
    letzte woche, letzten monat, letztes jahr, letztes $, habe ich mal, habe mal, nachbarbrett`,
  doubt,
  harmless: `ohne uhr, ohne zeit, ohne bedenkzeit, ohne zeitlimit, ohne inkrement, ohne wertung, keine uhr,
    nicht gewertet, kein problem, kein ding, kein thema, kein stress, warum nicht, wieso nicht, nichts dagegen,
    macht nichts, nicht schlimm, nicht zu, nicht allzu, nicht so schwer, nicht so stark, hätte … gern, hätte … lust,
    hätte … zeit, wenn möglich, falls möglich, wenn es geht, falls es geht, wenn … ok ist, wenn … recht ist,
    wenn du magst, wenn du willst, wenn du kannst, wenn du … hast, wenn du dich traust, wenn ich darf, wenn es passt,
    wenn … platz ist, falls … platz ist, wenn … frei ist, falls … frei ist, wenn … noch geht, falls … noch geht, ob er,
    ob sie, ob @member, wenn er will, wenn er mag, wenn sie will, war … versehen, war … fehlklick, war knapp,
    war … glück, war falsch, war … fehler, wie immer, immer gern, aber immer, immer her, vielleicht nächstes,
    vielleicht andermal, vielleicht anderes, vielleicht später $, ist ok, ist gut, ist in ordnung, ist mir recht,
    ist angenommen, ist gebongt, soll er, soll sie, soll mir recht, er darf, sie darf, darf er, darf sie,
    er kann … zurücknehmen, sie kann … zurücknehmen, was soll es, was solls, wollte … nicht, wollte @move,
    wollte @square, wann anders, später noch abmelden, sage … nicht nein`,
  // A "sie" inside a clause is more often the polite form, or a thing.
  thirdPerson: `er, ^ sie, dass sie, hat sie, freund, freundin, kumpel, sohn, tochter, bruder, schwester, frau,
    mein mann, vater, mutter, opa, oma, trainer, kollege, leute die, manche, jeder`,
  otherMember: "ihn, ihm, seine, seinen, seinem, seiner",
  filler: `${banter}, bitte, mal, halt, eben, einfach, denn, eigentlich, wirklich, echt, kurz, der, die, das, den,
    dem, des, ein, eine, einen, einem, einer, ne, hey, hi, hallo, moin, servus, huhu, yo, also, äh, ähm, leute, bot,
    rookery, lieber rookery, lieber bot, übrigens, ehrlich, irgendwie, sag mal, bitte fein, freundlicherweise,
    netterweise, hiermit, btw, puh, nun`,
  banter,
  self: "ich, mich, mir, mein, meine, meinen, meinem, meiner, wir, uns, unser, unsere, habe, bin",
  nod: "ok, gut, alles klar, ok danke, aha, verstehe",
  yes: `ja, klar, ok, gern, sicher, natürlich, passt, genau, richtig, stimmt, einverstanden, ja gern, ja klar,
    ja mache, mache, mache es, jawohl, bestätigen, auf jeden fall`,
  no: `nein, nein danke, abbrechen, stopp, lass, lieber nicht, doch nicht, vergiss es, nein doch nicht,
    nein lieber nicht, nein lass`,

  king: "könig",
  queen: "dame, königin",
  rook: "turm",
  bishop: "läufer",
  knight: "springer, pferd, gaul, pferdchen, ross",
  pawn: "bauer, bauern",
  kingPawn: "könig bauer, bauer vor … könig, bauern vor … könig",
  queenPawn: "dame bauer, bauer vor … dame, bauern vor … dame",
  filePawn: "* bauer, * bauern",
  captures: `schlage, schlägt, schlagen, nimm, nimmt, nehme, nehmen, x, fresse, frisst, friss, fressen, schnappe,
    kassiere, zurückschlagen, wiedernehmen, rausnehmen`,
  with: "mit",
  to: "nach, auf, zu",
  from: "von",
  castles: "rochade, rochiere, rochieren",
  kingside: "kurz, kurze, kurzen, klein, kleine, kleinen, königsflügel, königsseite",
  queenside: "lang, lange, langen, groß, große, großen, damenflügel, damenseite",
  lastMove: `hast du, du ziehst, du spielst, ziehst du, spielst du, willst du, dein, deinen, deinem, letzte, letzten,
    er, gegner, @member, droht, drohst, drohung`,
  takeAdvice: "mache das, mache es, spiele das, spiele ihn, spiele den, ziehe das, nehme ich",
  thisGame: "diese, dieser, hier, wir, unsere, meine, meiner, ^ ist das, das $, das für, habe ich, spielst du",

  white: "weiß, weiße, weißen, weißer",
  black: "schwarz, schwarze, schwarzen, schwarzer",
  yourColor: `du *, du mit *, du spielst *, du spielst mit *, du spielst als *, du nimmst *, du hast *, du bist *,
    du bekommst *, du kriegst *, du kannst *, du darfst *, * für dich, dir *`,
  level: "stufe, level, schwierigkeit, schwierigkeitsgrad, spielstärke, stärke, niveau",
  minutes: "minute, minuten, min, m",
  seconds: "sekunde, sekunden, sek, sec, s, inkrement",
  hours: "stunde, stunden, std, h",
  days: "tag, tage, tagen, d",
  perMove: "pro zug, je zug, für jeden zug",
  rated: "gewertet, gewertete, gewerteten, gewertetes, rated, ranked, mit wertung, um wertung, um elo, um punkte",
  casual: `ungewertet, ungewertete, ungewerteten, ungewertetes, unrated, casual, ohne wertung, nicht gewertet,
    freundschaft, freundschaftliche, freie partie`,
  anybody: `jemand, jemanden, jemandem, irgendwer, irgendwen, offene herausforderung, offene partie, mensch, menschen,
    wer hat lust, wer will, wer mag, wer spielt, hat wer, wer lust, suche gegner, suche einen gegner, für alle`,
  drawOffer: "remis, unentschieden",
  takeBackOffer: "rücknahme, zurücknehmen, zurück, rückgängig, takeback, undo",
  challengeOffer: "herausforderung, forderung, challenge",

  round: "runde",
  nextRound: "nächste runde, nächsten runde, nächster runde, kommende runde, kommenden runde, nächste $",
  place: "platz, rang, hinter, vor mir, über mir, unter, feinwertung, tabelle, punktgleich, buchholz",
  blitzList: "blitz",
  anyEvent:
    "der, die, das, den, dem, und, für, von, schach, verein, club, turnier, runde, partie, nächste, mein, meine",
};

// A compound is parted here only if a list needs its parts. The reader parts any other that no phrase has.
const compounds = `blitzpartie=blitz partie, blitzschach=blitz, blitzen=blitz spielen, blitzturnier=blitz turnier,
  schachpartie=partie, schnellpartie=schnellschach partie, fernpartie=fernschach partie, spielstufe=stufe,
  freundschaftspartie=freundschaft partie, freundschaftsspiel=freundschaft partie, wertungspartie=gewertete partie,
  königsbauer=könig bauer, königsbauern=könig bauer, damenbauer=dame bauer, damenbauern=dame bauer,
  remisangebot=remis angebot, zugrücknahme=rücknahme, wieviel=wie viel, wieviele=wie viele, nochmal=noch einmal,
  nochmals=noch einmal, noch mal=noch einmal, irgendjemand=jemand, garnicht=gar nicht, erstmal=erst mal,
  weiterspielen=weiter spielen, weiter zu spielen=weiter spielen, zurück nehmen=zurücknehmen, check in=checkin,
  heraus fordern=herausfordern, elozahl=elo, tagesrätsel=tages rätsel, tagesaufgabe=tages rätsel,
  tagespuzzle=tages rätsel, schlussrunde=letzte runde`;

const speech = `spieln=spielen, sitz=sitze, fang=fange, wollt=wollte, hol=hole, hab=habe, geb=gebe, nehm=nehme,
  meld=melde, trag=trage, zeig=zeige, mach=mache, zieh=ziehe, geh=gehe, schlag=schlage, steh=stehe, brauch=brauche,
  krieg=kriege, bekomm=bekomme, biet=biete, lehn=lehne, setz=setze, stell=stelle, schick=schicke, schreib=schreibe,
  streich=streiche, forder=fordere, erklär=erkläre, erklar=erkläre, analysier=analysiere, rochier=rochiere,
  probier=probiere, versuch=versuche, such=suche, find=finde, steig=steige, komm=komme, werd=werde, wurd=würde,
  hatt=hätte, mocht=möchte, konnt=könnte, wär=wäre, waer=wäre, lasse=lass, lasst=lass, glaub=glaube, denk=denke,
  überleg=überlege, versteh=verstehe, seh=sehe, schnapp=schnappe, lad=lade, schieb=schiebe, stornier=storniere,
  lösch=lösche, entfern=entferne, akzeptier=akzeptiere, verlier=verliere, wärs=wäre es, wär's=wäre es, waers=wäre es,
  wars=war es, gibts=gibt es, gehts=geht es, stehts=steht es, siehts=sieht es, schauts=sieht es, laufts=läuft es,
  habs=habe es, bins=bin es, ists=ist es, machs=mache es, wenns=wenn es, ichs=ich es, stimmts=stimmt es,
  reichts=reicht es, hats=hat es, nehms=nehme es, nimms=nimm es, haste=hast du, kannste=kannst du, willste=willst du,
  biste=bist du, machste=machst du, meinste=meinst du, spielste=spielst du, weisste=weißt du, hamma=haben wir,
  gimme=gib mir, ma=mal, is=ist, isn=ist denn, nich=nicht, net=nicht, ned=nicht, nit=nicht, nix=nichts, nen=einen,
  nem=einem, ner=einer, n=ein, nochn=noch ein, kb=keine lust, kp=keine ahnung, ka=keine ahnung, bock=lust, gerne=gern,
  grad=gerade, grade=gerade, heut=heute, jetz=jetzt, vllt=vielleicht, vlt=vielleicht, vll=vielleicht, evtl=eventuell,
  eig=eigentlich, eigtl=eigentlich, jmd=jemand, iwie=irgendwie, iwann=irgendwann, iwer=irgendwer, wg=wegen, pls=bitte,
  plz=bitte, pliz=bitte, please=bitte, biddö=bitte, büdde=bitte, thx=danke, thanks=danke, merci=danke,
  dankeschon=danke, dankeschoen=danke, sry=sorry, jo=ja, joa=ja, jop=ja, jup=ja, jep=ja, jap=ja, jau=ja, jaa=ja,
  yes=ja, yep=ja, jupp=ja, nee=nein, nö=nein, noe=nein, no=nein, nope=nein, okay=ok, oki=ok, okey=ok, k=ok, kk=ok,
  klaro=klar, logo=klar, stop=stopp, vs=gegen, lvl=level, lv=level, rd=runde, r=runde, pkt=punkte, we=wochenende,
  remi=remis, draw=remis, game=partie, 1v1=partie, furs=für das, fuers=für das, ins=in das, im=in dem, zum=zu dem,
  zur=zu der, beim=bei dem, vom=von dem, aufs=auf das, ausm=aus dem, mitm=mit dem, ubers=über das, fuer=für,
  ueber=über, koenig=könig, laeufer=läufer, schlaegt=schlägt, zuege=züge, ueben=üben, loesen=lösen, zurueck=zurück,
  🤝=einverstanden, 👍=ok, 👌=ok, ✅=ja, 👎=nein, ❌=nein, 🙅=nein, 🏳=aufgeben`;

const politeForms = `können sie=kannst du, könnten sie=könntest du, würden sie=würdest du, wären sie=wärst du,
  möchten sie=möchtest du, hätten sie=hast du, haben sie=hast du, melden sie=melde, tragen sie=trage, zeigen sie=zeige,
  geben sie=gib, nehmen sie=nimm, setzen sie=setze, streichen sie=streiche, fordern sie=fordere, starten sie=starte,
  machen sie=mache, ziehen sie=ziehe, spielen sie=spiele, lassen sie=lass, mit ihnen=mit dir`;

// Words with two senses: "weiß" is white or knows, "ne" is "eine" or "nein", and "schön" without its dots is "schon".
const twins = `schön=fein, schoen=fein, weiß nicht=wisse nicht, weiß noch nicht=wisse noch nicht, weiß ich=wisse ich,
  weiß jemand=wisse jemand, ^ ne $=nein, ne danke=nein danke, ne lass=nein lass, ne sorry=nein sorry, ne ich=nein ich,
  ich spiel=ich spiele, ihn zurück=es zurück, auf einfach=auf leicht, eine minute=1 minute, eine stunde=1 stunde,
  halbe stunde=30 minuten, ein tag pro=1 tag pro, einen tag pro=1 tag pro, einem tag pro=1 tag pro, ein feld=1 feld`;

export const spellings: string = [compounds, speech, politeForms, twins].join(",");

export const numbers: string = `
  eins=1, zwei=2, zwo=2, drei=3, vier=4, fünf=5, fuenf=5, sechs=6, sieben=7, acht=8, neun=9, zehn=10, elf=11, zwölf=12,
  dreizehn=13,
  fünfzehn=15, zwanzig=20, dreißig=30, erste=1, ersten=1, erster=1, zweite=2, zweiten=2, zweiter=2, dritte=3, dritten=3,
  dritter=3, vierte=4, vierten=4, vierter=4, fünfte=5, fünften=5, fünfter=5, sechste=6, sechsten=6, siebte=7, siebten=7,
  achte=8, achten=8, neunte=9, neunten=9`;

export const levels: string = `
  küken=1, spatz=2, rotkehlchen=3, star=4, eichelhäher=5, elster=6, dohle=7, krähe=8, rabe=9, falke=10, adler=11,
  turmfalke=12, phönix=13,
  leichteste=1, leichtesten=1, leichtester=1, einfachste=1, einfachsten=1, einfachster=1, niedrigste=1, niedrigsten=1,
  niedrigster=1, schwächste=1, schwächsten=1, schwächster=1, unterste=1, untersten=1, anfänger=1, anfängerin=1,
  leicht=2, leichte=2, leichten=2, leichter=2, leichtes=2, einfache=2, einfaches=2, einfachen=2, easy=2,
  mittel=5, mittlere=5, mittleren=5, mittlerer=5, mittelschwer=5, schwer=9, schwere=9, schweren=9, schweres=9,
  schwierig=9, experte=10, profi=10, schwerste=13, schwersten=13, schwerster=13, schwierigste=13, schwierigsten=13,
  stärkste=13, stärksten=13, stärkster=13, höchste=13, höchsten=13, höchster=13, maximal=13, maximale=13, maximum=13,
  volle=13, voller=13`;

export const speeds: string = `
  bullet=2+1, blitz=5+3, schnellschach=10+5, rapid=10+5, klassisch=30+0, klassische=30+0, langpartie=30+0,
  daily=1d, fernschach=3d, unbegrenzt=none`;

export const openings: string = `
  sizilianisch=Sicilian, französisch=French, spanisch=Ruy Lopez, italienisch=Italian, englisch=English,
  schottisch=Scotch, skandinavisch=Scandinavian, holländisch=Dutch, slawisch=Slav, katalanisch=Catalan, wiener=Vienna,
  londoner=London, russisch=Petrov, damengambit=Queen's Gambit, königsgambit=King's Gambit,
  königsindisch=King's Indian`;
