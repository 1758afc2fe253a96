// How to do what chat itself can do stands with that intent, as "wie gebe ich auf" does under `resign`.
export const howToPhrases = {
  help: `
    hilfe; help; ich brauche hilfe; was kannst du [alles|so]
    was kann ich (dich fragen|hier machen|dir schreiben|sagen); (befehle|kommandos|menü|anleitung)
    welche (befehle|funktionen) (gibt es|hast du|kennst du); wie (benutze|bediene) ich (dich|den bot)
    wie (funktioniert das hier|funktionierst du|läuft das hier|geht das hier)
    ich bin neu [hier] [, wo fange ich an|, was muss ich tun]; wie fange ich an
    gibt es eine (anleitung|liste der befehle); wofür bist du (da|gut); wobei kannst du [mir] helfen
    ich (verstehe|kapiere) nicht, wie (das|der bot) funktioniert; ich kenne mich (hier|mit computern) nicht aus
    erkläre mir, wie das hier geht
    (sieht|sehen|merkt) (mein gegner|die anderen) [es], (wenn ich einen tipp hole|was ich frage)
    muss ich dich (immer|jedes mal) (erwähnen|anpingen)
    wie lange (gilt|bleibt|läuft) (eine herausforderung|das angebot|die anfrage) [offen|gültig|stehen]
    verstehst du normale sätze; (sind|ist) (tipps|hilfe|rücknahmen) [in gewerteten partien|im turnier] erlaubt`,
  "how-ratings": `
    wie funktioniert (das rating|die wertung|elo|das wertungssystem) [hier]
    wie wird (mein rating|die wertung|die elo) berechnet
    was (bedeutet|heißt|soll) (das fragezeichen|vorläufig|provisorisch) [hinter meinem rating|bei der wertung|neben meiner elo]
    warum (ist meine wertung vorläufig|hat mein rating ein fragezeichen); welche partien (werden gewertet|zählen)
    was ist (elo|glicko)
    (zählen|zählt) (partien gegen dich|diese partie|ein freilos|ein kampfloser sieg|rätsel) (für|zu) (mein rating|die wertung)
    wie bekomme ich eine wertung; welches wertungssystem (nutzt du|ist das); erkläre [mir] (das rating|die wertung)
    was (heißt|bedeutet) gewertet; was ist der unterschied zwischen gewertet und ungewertet
    (verliere ich|kostet es) (elo|punkte), wenn ich (aufgebe|ablehne|aussteige|verliere)
    wenn ich (aufgebe|remis mache|aussteige), (verliere ich dann elo|was passiert mit meiner wertung)
    ändert ein remis mein rating; wirkt sich (ein freilos|aufgeben|eine rücknahme) auf meine wertung aus
    warum habe ich (nur 3|so viele|so wenig) punkte (bekommen|verloren)`,
  "how-tiebreaks": `
    wie (funktioniert|funktionieren) (die feinwertung|tiebreaks|die zweitwertung|buchholz)
    wie wird (buchholz|die feinwertung) berechnet
    was (ist|bedeutet|heißt) (buchholz|sonneborn berger|die feinwertung|sb|bh) [in der tabelle]
    erkläre [mir] (buchholz|die feinwertung)
    was (passiert|entscheidet|zählt|gilt) bei (punktgleichheit|gleichstand|gleichen punkten)
    wer (gewinnt|ist vorne), wenn zwei punktgleich sind; feinwertung?
    welche (feinwertung|zweitwertung|tiebreaks) (gilt|nutzt ihr|gibt es); was sind die anderen zahlen in der tabelle
    (zählt|schadet) ein freilos (für|bei) [der] buchholz`,
  "how-pairings": `
    wie (funktioniert|funktionieren|entstehen) (die paarungen|die auslosung|das schweizer system|ein rundenturnier|eine arena|ein turnier)
    wie (wird|werden) [die paarungen|die farben|die gegner] (ausgelost|gepaart|verteilt|bestimmt)
    erkläre [mir] das schweizer system; was (ist|bedeutet) [ein] (schweizer system|rundenturnier|keizer|ko system)
    wer entscheidet, (wer gegen wen spielt|wer weiß hat)
    (bin ich raus|scheide ich aus|fliege ich raus), wenn ich verliere
    kann man zweimal gegen (denselben|den gleichen) [gegner] spielen
    was passiert bei ungerader (teilnehmerzahl|anzahl)
    wie viele punkte (gibt es|bekommt man) für (einen sieg|ein remis)
    kann man (später|mittendrin|nach runde 1) [in ein turnier] einsteigen`,
  "how-levels": `
    (welche|wie viele) (stufen|schwierigkeitsgrade) (gibt es|hast du); wie (stark|gut) (bist|spielst) du
    (was ist deine|welche|wie viel) elo [hast du]; wie (stark|schwer) ist stufe 5; (welche|wie viel) elo hat stufe 3
    welche stufe (soll ich nehmen|passt zu mir|ist für anfänger); stufen?
    wie (ändere|stelle|wähle) ich die (stufe|schwierigkeit) [ein]; kannst du [auch] (schwächer|stärker) spielen
    wie funktionieren die stufen; was ist der unterschied zwischen den stufen; was ist die höchste stufe
    das ist [mir] zu (schwer|leicht); du bist [mir] zu (stark|gut|schwach); mach es (leichter|schwerer)`,
  "how-clocks": `
    welche (bedenkzeiten|zeitkontrollen) (gibt es|kann ich wählen)
    wie funktioniert (die uhr|die bedenkzeit|das inkrement)
    was (bedeutet|heißt|ist) (3+2|inkrement|die zweite zahl bei 10+5)
    wie (stelle|ändere) ich die (uhr|bedenkzeit|zeit) [ein]
    was passiert, wenn (meine zeit abläuft|die zeit um ist|ich tagelang nicht ziehe)
    mein gegner zieht (nicht mehr|seit tagen nicht); wie (reklamiere ich|reklamiert man) (einen sieg|auf zeit)
    läuft die uhr (bei einem remis angebot weiter|schon); gibt es ein zeitlimit
    was ist der unterschied zwischen blitz und schnellschach; wie lange habe ich (pro zug|für einen zug) zeit`,
  "how-organize": `
    wie (erstelle|organisiere|starte|leite) ich ein [eigenes] turnier
    wie (kann ich|kann man) ein turnier (erstellen|anlegen|leiten)
    (erstelle|organisiere|starte|plane) ein [neues] turnier [für freitag|mit 5 runden]
    ich (will|möchte) ein turnier (veranstalten|erstellen)
    (paare|starte|lose|veröffentliche) (die nächste runde|runde 2) [aus]
    wie (werde ich turnierleiter|korrigiere ich ein ergebnis|füge ich spieler hinzu)
    (beende|lösche|unterbrich) das turnier
    (melde|trage) (@member|ihn|meinen sohn|meine tochter) [für das turnier|vom turnier] (an|ab|ein|aus)
    (entferne|wirf|streiche|nimm) @member aus dem turnier; (ändere|korrigiere) das ergebnis (an|von) brett 3
    gib @member ein freilos`,
  "how-schedule": `
    wie (verlege|verschiebe|plane|vereinbare) ich (meine partie|einen termin)
    (kann ich|können wir|ich muss|ich möchte) (meine|unsere|die) partie (verlegen|verschieben)
    (termin|uhrzeit) für meine partie (vorschlagen|vereinbaren|ausmachen)
    bis wann muss ich (meine partie spielen|gespielt haben); wann (ist|endet) die frist
    [meine] zeitzone (ändern|einstellen)`,
  "how-link": `
    [wie kann ich|kann ich|ich möchte] (mein|meinen) (lichess|chess.com) [konto|account|profil] (verknüpfen|verbinden|hinzufügen|trennen)
    [wie] (verknüpfe|verbinde) [ich] (mein|meinen) (lichess|chess.com) [konto|account]
    (übernimm|importiere) mein lichess rating; mein lichess name ist @unknown; (geht das|funktionierst du) mit lichess
    konto verknüpfen`,
  "how-privacy": `
    welche daten (speicherst|hast|sammelst) du [über mich|von mir]; was (speicherst|weißt) du [alles] über mich
    (datenschutz|dsgvo); (lösche|exportiere) [alle] meine daten
    wie (lösche ich|kann ich) (meine daten|mein konto|mein profil) [löschen]; vergiss (mich|alles über mich)
    liest du (alle|meine|unsere) nachrichten [mit]; wer (sieht|kann) meine (daten|partien) [sehen]
    ich möchte meine daten (löschen|herunterladen) [lassen]`,
  "how-castling": `
    wie (funktioniert die rochade|geht die rochade|rochiere ich|rochiert man|mache ich die rochade)
    was ist (eine|die) rochade; wann darf (ich|man) rochieren
    darf man (im|aus dem|durch ein|nach einem) schach rochieren; (erkläre|regeln für) die rochade
    warum (kann|darf) ich nicht rochieren; was bedeutet O-O; was muss ich für die rochade (schreiben|eingeben)`,
  "how-en-passant": `
    was (ist|bedeutet) en passant; wie (funktioniert|geht|schlage ich) en passant; erkläre [mir] en passant
    en passant [regel]?; wann (darf man|ist) en passant (schlagen|erlaubt); was ist schlagen im vorbeigehen`,
  "how-endings": `
    was (ist|bedeutet) [ein] (patt|schachmatt|dreifache stellungswiederholung|die 50 züge regel|dauerschach|ungenügendes material)
    wann (ist|endet) eine partie (remis|zu ende); ist patt (remis|ein sieg); warum (war|ist) das (remis|patt)
    was ist der unterschied zwischen matt und patt`,
  "how-pieces": `
    wie (zieht|schlägt|läuft|bewegt sich) (der|die|ein) (springer|läufer|bauer|dame); wie ziehen die figuren
    wie (spielt man|geht) schach; (erkläre mir|was sind|wie sind) die (regeln|schachregeln)
    wie (funktioniert die umwandlung|wandle ich einen bauern um)
    (kann|darf) (ein bauer|der könig|der springer) (rückwärts ziehen|schlagen|über figuren springen)
    (wie viel|was) ist ein turm wert; ich kenne die regeln nicht
    was passiert, wenn mein bauer (durchkommt|die grundreihe erreicht); kann man zwei damen haben
    was (bedeutet|heißt) Sf3; wie (lese ich|funktioniert) die notation`,
  "how-improve": `
    wie (werde ich|kann ich|wird man) [im schach] (besser|stärker) [werden]; wie kann ich mich verbessern
    [hast du] tipps für (anfänger|einsteiger); bring mir schach bei; was soll ich (lernen|trainieren)
    welche eröffnung (soll ich lernen|ist gut für anfänger|empfiehlst du)
    wie (vermeide ich patzer|stelle ich weniger ein); was ist (eine gabel|eine fesselung|ein spieß|zugzwang)
    empfiehl mir ein (schachbuch|buch)`,
} as const;
