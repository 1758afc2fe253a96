// Looking at a game, and learning from it.
export const studyPhrases = {
  hint: `
    tipp; tipp?; (gib mir|ich brauche|ich hätte gern|ich will) [einen|einen kleinen] tipp
    hast du (einen tipp|eine idee) [für mich]?; (kann ich|kannst du mir) einen tipp (haben|geben|bekommen)?
    (irgendwelche|irgendeine) (ideen|tipps|idee)?
    was (soll|kann) ich [hier|jetzt|als nächstes|da] (spielen|ziehen|machen|tun)
    was (spiele|ziehe|mache) ich [hier|jetzt|am besten]
    was (ist|wäre) [hier|jetzt] (der beste zug|am besten|gut|richtig|ein guter zug|der stärkste zug); bester zug?
    was würdest du [hier|an meiner stelle|jetzt] (spielen|ziehen|machen); was (empfiehlst|rätst) du [mir]
    was schlägst du vor; hilf mir (hier|bei dem zug|in der stellung|auf die sprünge|weiter)
    kannst du mir (hier|bei diesem zug) helfen; hilf mir
    ich (komme nicht weiter|stecke fest|hänge fest|bin ratlos|stehe auf dem schlauch|sehe nichts|finde nichts) [, hilfe|, hast du was]
    (ich weiß nicht|keine ahnung|kein plan) [,] (was ich spielen soll|was ich ziehen soll|wie es weitergeht|weiter)
    schlage [mir] (einen zug|was) vor; (zeige|sag|verrate|verrat|nenn) mir (den besten|einen guten) zug; zug vorschlag
    (welche figur|welchen zug) soll ich (ziehen|machen|spielen); welcher zug ist [hier] (der beste|gut)
    (was|und) jetzt?; wie (soll ich|geht es) [hier|jetzt] (weiter|weitermachen|fortsetzen)
    wohin (mit dem|soll mein) springer; was tun; gibt es hier (einen guten zug|eine taktik|was)
    übersehe ich [hier] (was|etwas); was (würde|empfiehlt) die engine [spielen]
    wie (komme ich da raus|verteidige ich mich|rette ich meine dame); was ist hier mein plan; [eine] kleine hilfe
    ich (brauche|könnte) [hier|etwas] hilfe (bei dem zug|in dieser stellung|gebrauchen)
    sag mir, was ich (spielen|ziehen) soll; wie bekomme ich einen tipp; mir fällt nichts ein
    was würde ein großmeister hier spielen; schubs mich in die richtige richtung`,
  board: `
    brett; zeige [mir] [noch einmal] (das brett|die stellung|die partie|mein brett); wo ist (das|mein) brett [hin]
    (poste|schicke) [mir] (das brett|die stellung|das bild) [noch einmal|neu]
    kann ich (das brett|die stellung) [noch einmal] sehen; wie sieht das brett [gerade] aus; aktuelle stellung
    ich sehe das (brett|bild) nicht [mehr]; (brett|stellung) (anzeigen|noch einmal)
    das brett ist (weg|verschwunden|weggescrollt|zu weit oben); wo stehen [gerade] (die|meine) figuren
    bild von der stellung; (kannst|könntest) du [mir] (das brett|die stellung) [noch einmal] (zeigen|schicken)
    brett (aktualisieren|neu laden); wo waren wir; ich habe den überblick verloren, zeige das brett
    ich (möchte|will) die [aktuelle] stellung sehen`,
  turn: `
    wer ist [jetzt|gerade] (dran|am zug|an der reihe); bin ich [jetzt|schon] (dran|am zug|an der reihe)?
    wer (zieht|muss ziehen); (mein|wessen) zug?; ist (er|mein gegner|weiß) (dran|am zug)
    was war (der|dein|sein) letzte zug; was (hast du|hat er|hat mein gegner) [gerade|zuletzt] gezogen
    hat (er|mein gegner) [schon] gezogen; bist du dran oder ich
    wie viel (zeit|bedenkzeit) (habe ich|bleibt mir|hat er) [noch] [auf der uhr]; wann läuft meine zeit ab
    wartest du auf mich; ist mein zug (angekommen|durchgegangen); ziehst du noch; auf wen warten wir; was sagt die uhr`,
  games: `
    meine (partien|spiele)
    (zeige|liste) [mir] [alle] meine [laufenden|offenen|letzten|bisherigen] (partien|spiele) [auf]
    welche (partien|spiele) (habe ich|laufen bei mir|spiele ich) [gerade|noch] [offen|laufen]; laufende partien
    habe ich [noch] (offene|laufende) (partien|herausforderungen); wie viele partien habe ich [gerade] (laufen|offen)
    (übersicht|liste|verlauf) meiner partien; wo (spiele ich gerade überall|bin ich überall am zug)
    läuft bei mir noch eine partie`,
  pgn: `
    pgn; (gib|schicke) mir (die|das) (pgn|notation|zugliste|züge) [der partie|von meiner letzten partie|dazu]
    zugliste; (exportiere|speichere) (die|diese|meine) partie
    partie (exportieren|herunterladen|speichern|als pgn|als datei)
    kann ich (die pgn|die notation|die züge|die partie als datei|das partieformular) (haben|bekommen)
    wie (kann ich eine partie herunterladen|exportiere ich eine partie)
    (zeige|liste) [mir] (alle|die bisherigen) züge
    ich (hätte gern|brauche|möchte) die (notation|züge|mitschrift) für (meinen trainer|chessbase|lichess|meine datenbank)
    ich will die partie (in|bei) (lichess|chessbase) (einfügen|importieren)`,
  "web-board": `
    (webbrett|web brett); (gib|schicke) mir (den|einen) link (zum brett|zur partie)
    kann ich [auch] im browser (spielen|ziehen); (öffne|mache) (das brett|die partie) im browser [auf]
    ich (will|möchte) die figuren (mit der maus|mit dem finger|per klick) ziehen; link zum brett
    gibt es ein (brett zum klicken|klickbares brett|richtiges brett|grafisches brett|brett im browser)
    (tippen|notation) ist (nervig|umständlich), kann ich [auch] (klicken|ziehen); drag and drop?
    ich will lieber klicken statt tippen`,
  review: `
    analyse; analysiere [mir] (meine|die|diese|unsere) [letzte] partie; partie (analysieren|auswerten); partieanalyse
    (kannst du|können wir) (die|meine) [letzte] partie (analysieren|durchgehen|anschauen)
    werte (die|meine) partie aus; (gehe|schau|guck) [dir] (die|meine) [letzte] partie [mit mir] (durch|an)
    was habe ich [in der partie] falsch gemacht; wo (war|lag|waren) (mein|meine|der entscheidende) fehler
    wo habe ich (gepatzt|es vergeigt|die partie verloren|fehler gemacht); wie [gut|genau] habe ich gespielt
    warum habe ich [die partie] verloren; wie (war|ist) meine genauigkeit; wie war ich
    was hätte ich besser machen können; was (lief|ist) [da] (schief|schiefgelaufen|falsch gelaufen); woran lag es
    (analysiere|schau dir|prüfe) [das] https://lichess.org/x; wie kann ich eine partie analysieren [lassen]
    ich (möchte|will|hätte gern) (eine analyse|feedback|eine auswertung) [zu] (meiner letzten|der) partie
    zeige mir (meine fehler|die kritischen stellen|die wendepunkte) (in|aus) (der|dieser|der letzten) partie
    was habe ich in der partie übersehen; (wo|wann) ist die partie gekippt
    lass uns die partie (analysieren|durchgehen)`,
  evaluate: `
    wer (steht|ist) [hier|gerade|jetzt] (besser|im vorteil|schlechter|auf gewinn)
    wer (gewinnt|führt|liegt vorne) [gerade|hier]; wie stehe ich [gerade|hier|so|da]
    wie steht (es|die partie|weiß) [gerade|hier|um mich]; (eval|bewertung)
    stehe ich [hier|jetzt|schon|sehr] (besser|schlechter|gut|schlecht|auf gewinn|auf verlust)?
    (gewinne|verliere) ich [gerade|das]?
    bin ich [schon|hier] (verloren|im vorteil|im nachteil|am gewinnen|am verlieren|erledigt|in gefahr)?
    wie (ist|lautet) die (bewertung|stellung|lage|einschätzung); (bewerte|analysiere) (die|diese|meine) stellung
    wie (gut|schlecht|schlimm) (ist meine stellung|stehe ich|ist es)
    wie (schätzt|bewertest|siehst|findest) du (die|meine) stellung [ein]
    wer hat (vorteil|die bessere stellung|die nase vorn|die oberhand|die besseren chancen)
    ist (es|die stellung) ausgeglichen; steht (weiß|schwarz|@member|er) [hier] (besser|auf gewinn|schlechter)
    ist das [hier|schon|noch] (remis|verloren|gewonnen|zu halten|zu retten)?
    habe ich [noch|überhaupt] (eine chance|chancen|vorteil); wie stehen meine chancen
    wie sieht es [für mich|für weiß|auf dem brett] aus; soll ich aufgeben?; was hältst du von (meiner|der) stellung
    was (sagt|meint) die engine [zur stellung]; wie läuft die partie
    kann ich das noch (gewinnen|halten|retten|drehen); (liege|bin) ich (vorne|hinten); wer hat mehr material
    lohnt es sich noch; (gib|zeige|sag) mir (die bewertung|eine einschätzung)
    sei ehrlich, (bin ich verloren|wie stehe ich); ist meine stellung (gut|ok)`,
  "why-move": `
    warum [hast du] (das|den zug|Sf3|e5|so) [gespielt|gezogen]; warum?
    warum (das|dieser zug|ausgerechnet h6|denn das)?
    was (war|ist) (die idee|der sinn|der plan|der gedanke) (hinter|von|bei) (dem zug|deinem zug|Lb4|h6)
    was ist die idee dahinter; erkläre [mir] (den|deinen|den letzten|deinen letzten|seinen) zug
    kannst du [mir] (den|deinen) zug erklären; erkläre (Sf6|e5)
    was (soll|sollte|bringt|bewirkt|bezweckt) (der zug|das|Lb4|h6|dein zug)
    was (willst|wolltest|bezweckst) du (damit|mit h6|mit dem zug)
    warum hast du (meinen|deinen|den|die) (springer|dame) [dahin|nach f6] (geschlagen|gezogen|geopfert|getauscht|genommen|zurückgezogen|hergegeben)
    warum (ziehst|spielst|schlägst|opferst|nimmst|tauschst) du (das|den läufer|Sf6|da|dahin); warum hast du rochiert
    was (hast du vor|planst du|drohst du|droht|ist dein plan|ist die drohung)
    was hast du dir (dabei|bei dem zug) gedacht; ich verstehe (den|deinen) [letzten] zug nicht
    warum hat (er|@member|mein gegner) (das|De7) gespielt; wie kommst du auf (den zug|e5)
    war (das|dein zug) (ein fehler|absicht|gut); warum (der|die) (turm|dame) [dahin|nach d8]
    (hä|moment), warum (der läufer|das)
    warum ist (das|der zug) (gut|besser)`,
  consider: `
    was (ist|wäre) mit (Sf3|e4|der rochade|springer nach f3|schlagen auf d5); wie wäre [es mit] (Sf3|d4|läufer c4)
    (Sf3|e4)?; und Lc4?
    (ist|wäre) (Sf3|e4|die rochade|dame nach h5) [hier|jetzt] (gut|ok|sicher|schlecht|ein fehler|ein guter zug|eine gute idee|besser|möglich)
    was (passiert|ist|wäre) [,] wenn ich (Sf3|e5) (spiele|ziehe)
    was [passiert] [,] wenn ich (auf e5|den bauern) (schlage|nehme); was, wenn ich rochiere
    (soll|kann|könnte|darf) ich [hier|jetzt] (Sf3|d4) (spielen|ziehen|wagen)?
    (soll|kann) ich [jetzt] (rochieren|den springer nehmen|auf d5 schlagen)?
    (geht|funktioniert|klappt|taugt) [hier] (Lxf7|e5) [hier|was]?; (verliert|gewinnt) (Dh5|e5) [material|eine figur]?
    was (hältst du von|sagst du zu|meinst du zu|denkst du über) (Sc3|f4|der rochade)
    wie (findest du|gut ist|schlecht ist) (Sf3|e4); warum nicht (Sf3|e4); was spricht gegen (Dh5|f3)
    was (passiert|kommt) nach (Sf3|e5)
    ich (überlege|denke an|liebäugle mit|erwäge) (Sf3|c4) [, ist das gut|, was meinst du]
    (prüfe|bewerte|check) (Sd5|g4) [für mich]; vielleicht (Sf3|e4); (Sf3 oder Sc3|e4 oder d4)?
    (lohnt sich|bringt) (Sxe5|e5) [was]?; macht (Sf3|e4) [hier] sinn
    (h4|Sf3), (gut oder schlecht|ja oder nein|was meinst du|geht das|gute idee)?
    kann ich mir (Sxe5|e5) (leisten|erlauben)
    ist es (gut|sicher|klug), (Sf3 zu spielen|zu rochieren|auf e5 zu nehmen); würde (Dh5|e5) (gehen|funktionieren)`,
  opening: `
    welche eröffnung (ist das|war das|spielen wir|habe ich gespielt|haben wir) [hier|gerade|auf dem brett]; eröffnung?
    wie (heißt|nennt man|nennt sich) (die|diese|das) [eröffnung|variante] [hier]
    was ist das für (eine eröffnung|ein gambit|eine variante); was für eine eröffnung (ist das|spielen wir|spielst du)
    name der eröffnung; hat (diese eröffnung|das|der aufbau) einen namen
    ist das [hier|jetzt] (sizilianisch|die spanische partie|das damengambit|caro kann|das londoner system|eine bekannte eröffnung)
    sind wir noch (in der theorie|im buch); ist das [noch] theorie; eco code
    (kennst|erkennst) du (die|diese) eröffnung; (sag|nenn) mir (die eröffnung|den namen der eröffnung)
    in welcher (eröffnung|variante) sind wir; was spielen wir hier gerade`,
  puzzle: `
    rätsel; (puzzle|aufgabe|taktik)
    (gib|zeige|schicke|stelle) mir (ein|noch ein|ein neues|ein leichtes|ein schweres) (rätsel|puzzle|aufgabe)
    (nächstes|neues|noch ein) (rätsel|puzzle|aufgabe)
    ich (will|möchte|würde gern) [ein paar|ein|etwas] (rätsel|taktik|aufgaben) (lösen|üben|machen)
    hast du (ein rätsel|eine aufgabe|was zum knobeln|was zum lösen) [für mich]?; lass uns (rätsel lösen|taktik üben)
    taktik training; (teste|prüfe) (mich|meine taktik); ich will (was lösen|knobeln)
    (kann|könnte) ich (ein rätsel|eine aufgabe) (haben|bekommen); [gib mir ein] matt in (2|drei) [zügen]
    wie funktionieren die rätsel; (was ist|wie ist) mein (rätsel|puzzle) rating; meine streak
    ich (habe lust auf|hätte gern|brauche) (ein rätsel|eine aufgabe|taktik|was zum knobeln)
    zeit für (ein rätsel|taktik); (starte|mache) ein rätsel; mehr (rätsel|aufgaben)
    (her mit einem|hau raus ein) rätsel; ein bisschen taktik zum aufwärmen
    (zeig mir|was ist|verrate mir) die lösung`,
  "daily-puzzle": `
    tages rätsel; (rätsel|aufgabe|puzzle) (des tages|von heute|für heute)
    (das heutige|das tägliche|daily) (rätsel|puzzle)
    (zeige|gib) mir (das tages rätsel|das heutige rätsel|die aufgabe des tages|die tägliche aufgabe)
    (was|wo) ist (das tages rätsel|das rätsel des tages|die heutige aufgabe); gibt es heute [schon] ein rätsel`,
  "my-mistakes": `
    meine fehler; meine [eigenen|alten] (fehler|patzer|verpassten chancen) (üben|trainieren|wiederholen|nachspielen)
    ich (will|möchte) (meine fehler üben|aus meinen fehlern lernen|an meinen fehlern arbeiten|meine patzer noch einmal probieren)
    [gib mir] (rätsel|aufgaben) aus meinen [eigenen] (partien|fehlern)
    lass mich meine [alten] fehler (üben|noch einmal lösen)
    (zeige|gib) mir die (taktik|stellungen), die ich (übersehen|verpatzt|falsch gespielt) habe
    frag mich meine fehler ab; ich (will|möchte) (üben|noch einmal probieren), was ich (verpatzt|falsch gemacht) habe
    (trainiere|übe) meine fehler mit mir`,
} as const;
