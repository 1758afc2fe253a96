export const talkSentences = {
  none: `
    noch einmal so ein (fehler|zug|tag) und ich (heule|schreie|drehe durch); das passiert mir nicht noch einmal; noch eine stunde bis feierabend
    ich schlage mich (ganz gut|wacker|so durch); ich (halte|kämpfe) mich noch; ich gebe noch lange nicht auf; so schnell gebe ich nicht auf
    (die rochade|en passant|die uhr|den läufer) habe ich (total|ganz|glatt) (vergessen|übersehen); an die rochade habe ich nicht gedacht
    (klar|logisch|typisch), dass (der|er|sie) jetzt (remis will|zurücknehmen will|mich fordert); (der|die) (will|bietet) (bestimmt|ernsthaft|jetzt) remis
    (nein|ja|ach) wie (dreist|frech|süß|nett|ärgerlich); (ja|nein), (das wetter ist mies|ich meinte was anderes|mein kaffee ist kalt|das stimmt wohl)
    (der|die) (schon wieder|traut sich was|hat nerven|hat es aber eilig); da muss ich erst (nachdenken|rechnen|in den kalender schauen)
    (stufe 8|level 3|der bot) ist (echt|viel|mir) (brutal|zu schwer|zu leicht|kein spaß); an stufe 5 beiße ich mir die zähne aus
    (grillen|kino|pizza|bier) (am samstag|heute abend|nachher)? [ich] bin dabei; ich bin [hier] nur (zum lesen|zu besuch|am mitlesen) [hier]
    (oh|oha|hui|aha|soso), (Dh5|e5); mit (Dh5|e5) habe ich nicht gerechnet; nach (Sf3|e5) war alles (vorbei|verloren); auf (e4|f7) brennt es
    in meinem buch steht (e4|Sf3); (e4|Sf3) spielt doch (jeder|keiner); (carlsen|fischer|mein opa) hat (immer|nur) (e4|d4) gespielt
    mein bruder ist (mal|damals) nach einer runde ausgestiegen; letztes jahr habe ich gegen den (verloren|gewonnen); wenn ich gewinne, gebe ich einen aus
    ich will (selber|allein) (draufkommen|nachdenken|suchen); keinen tipp, ich schaffe das; noch nicht (anmelden|eintragen|starten|melden|ziehen)
    ich habe nie (ein turnier gespielt|gegen @member gewonnen|aufgegeben); gegen @member (verliere|gewinne) ich (immer|nie); ich verliere (ständig|ungern)
    die partie läuft noch; wir haben gerade erst angefangen; ich stehe (gut|schlecht), aber es dauert noch; das ergebnis kommt (gleich|später)
    ich habe (keine zeit|zu viel um die ohren) für (turniere|schach); (schade|mist), dass ich das turnier verpasst habe; das turnier hat spaß gemacht
    (sorry|entschuldigung) für die (wartezeit|verspätung|späte antwort); ich war kurz (weg|essen|am telefon); ich bin (heute|gerade) nicht in form
    aufgeben (kann jeder|tut man einen brief|ist feige); wer aufgibt, hat schon verloren; (weiß|schwarz) (sollte|kann|könnte) (aufgeben|remis anbieten)
    mein (laptop|drucker|knie|auto) (gibt auf|hat aufgegeben|gibt den geist auf|setzt aus); mein (herz|wlan) setzt [kurz] aus; ich steige (am bahnhof|gleich|in köln) (aus|um)
    ich trage (eine brille|die verantwortung|den müll raus); ich fordere (mehr kuchen|eine gehaltserhöhung|mein glück heraus); ich lade (mein handy|euch zum essen ein)
    ich muss (das buch|das paket|die schuhe) zurückgeben; zurück (an die arbeit|zum thema); ich denke gern daran zurück; ich rufe (dich|gleich) zurück
    (mein sohn|meine tochter) (lernt gerade schach|spielt auch|will auch spielen|hat mich geschlagen); schach ist wie das leben; übung macht den meister
    das (rätsel|puzzle) (gestern|vorhin|eben) (war fies|habe ich nicht geschafft|hat mich fertiggemacht); ich puzzle gern mit meiner oma
    (ein freilos|spielfrei|aussetzen) (ist langweilig|wäre schade|hatte ich noch nie); das remis (gestern|vorhin) (ärgert mich|war glücklich)
    das glaube ich (nicht|dir); kann (sein|passieren); ist (schon|doch) (ok|egal); da hast du recht; das wird (schon|nichts|eng); jetzt wird es (ernst|spannend)`,
} as const;
