export const talkSentences = {
  none: `
    noch einmal so ein (fehler|zug|tag) und ich (heule|schreie|drehe durch); das passiert mir nicht noch einmal
    noch eine stunde bis feierabend; ich schlage mich (ganz gut|wacker|so durch); ich (halte|kämpfe) mich noch
    ich gebe noch lange nicht auf; so schnell gebe ich nicht auf
    (die rochade|en passant|die uhr|den läufer) habe ich (total|ganz|glatt) (vergessen|übersehen)
    an die rochade habe ich nicht gedacht
    (klar|logisch|typisch), dass (der|er|sie) jetzt (remis will|zurücknehmen will|mich fordert)
    (der|die) (will|bietet) (bestimmt|ernsthaft|jetzt) remis; (nein|ja|ach) wie (dreist|frech|süß|nett|ärgerlich)
    (ja|nein), (das wetter ist mies|ich meinte was anderes|mein kaffee ist kalt|das stimmt wohl)
    (der|die) (schon wieder|traut sich was|hat nerven|hat es aber eilig)
    da muss ich erst (nachdenken|rechnen|in den kalender schauen)
    (stufe 8|level 3|der bot) ist (echt|viel|mir) (brutal|zu schwer|zu leicht|kein spaß)
    an stufe 5 beiße ich mir die zähne aus
    (grillen|kino|pizza|bier) (am samstag|heute abend|nachher)? [ich] bin dabei
    ich bin [hier] nur (zum lesen|zu besuch|am mitlesen) [hier]; (oh|oha|hui|aha|soso), (Dh5|e5)
    mit (Dh5|e5) habe ich nicht gerechnet; nach (Sf3|e5) war alles (vorbei|verloren); auf (e4|f7) brennt es
    in meinem buch steht (e4|Sf3); (e4|Sf3) spielt doch (jeder|keiner)
    (carlsen|fischer|mein opa) hat (immer|nur) (e4|d4) gespielt
    mein bruder ist (mal|damals) nach einer runde ausgestiegen; letztes jahr habe ich gegen den (verloren|gewonnen)
    wenn ich gewinne, gebe ich einen aus; ich will (selber|allein) (draufkommen|nachdenken|suchen)
    keinen tipp, ich schaffe das; noch nicht (anmelden|eintragen|starten|melden|ziehen)
    ich habe nie (ein turnier gespielt|gegen @member gewonnen|aufgegeben)
    gegen @member (verliere|gewinne) ich (immer|nie); ich verliere (ständig|ungern); die partie läuft noch
    wir haben gerade erst angefangen; ich stehe (gut|schlecht), aber es dauert noch
    das ergebnis kommt (gleich|später); ich habe (keine zeit|zu viel um die ohren) für (turniere|schach)
    (schade|mist), dass ich das turnier verpasst habe; das turnier hat spaß gemacht
    (sorry|entschuldigung) für die (wartezeit|verspätung|späte antwort); ich war kurz (weg|essen|am telefon)
    ich bin (heute|gerade) nicht in form; aufgeben (kann jeder|tut man einen brief|ist feige)
    wer aufgibt, hat schon verloren; (weiß|schwarz) (sollte|kann|könnte) (aufgeben|remis anbieten)
    mein (laptop|drucker|knie|auto) (gibt auf|hat aufgegeben|gibt den geist auf|setzt aus)
    mein (herz|wlan) setzt [kurz] aus; ich steige (am bahnhof|gleich|in köln) (aus|um)
    ich trage (eine brille|die verantwortung|den müll raus)
    ich fordere (mehr kuchen|eine gehaltserhöhung|mein glück heraus); ich lade (mein handy|euch zum essen ein)
    ich muss (das buch|das paket|die schuhe) zurückgeben; zurück (an die arbeit|zum thema)
    ich denke gern daran zurück; ich rufe (dich|gleich) zurück
    (mein sohn|meine tochter) (lernt gerade schach|spielt auch|will auch spielen|hat mich geschlagen)
    schach ist wie das leben; übung macht den meister
    das (rätsel|puzzle) (gestern|vorhin|eben) (war fies|habe ich nicht geschafft|hat mich fertiggemacht)
    ich puzzle gern mit meiner oma; (ein freilos|spielfrei|aussetzen) (ist langweilig|wäre schade|hatte ich noch nie)
    das remis (gestern|vorhin) (ärgert mich|war glücklich); das glaube ich (nicht|dir); kann (sein|passieren)
    ist (schon|doch) (ok|egal); da hast du recht; das wird (schon|nichts|eng); jetzt wird es (ernst|spannend)
    aufgeben? (niemals|nie im leben|ich doch nicht|vergiss es)
    (aussteigen|abmelden|zurücknehmen)? (niemals|auf keinen fall); ich denke nicht daran aufzugeben
    (remis|aufgeben|eine rücknahme|ein freilos) wäre (mir|jetzt) [zu] (langweilig|einfach|peinlich|feige)
    ich spiele nicht auf remis
    (eine revanche|einen tipp|noch eine partie|ein rätsel) (brauche|will) ich [heute|jetzt] nicht [mehr]
    für heute reicht es; keine revanche; (hier|draußen|bei uns) (regnet|schneit|stürmt|donnert|blitzt) es
    hier ist (es kalt|viel los|nichts los|es laut); hier ist ja keiner
    ich ziehe mir (was warmes|eine jacke|die schuhe) an; ich (hole|mache) mir (was zu trinken|einen tee|was zu essen)
    ich gehe (duschen|rauchen|raus); (nimm|lass) dir [ruhig] zeit; (mache|nur) (langsam|keinen stress|die ruhe)
    das nehme ich dir (übel|nicht ab); ich nehme es (sportlich|mit humor); e4 e5 ist [so] (öde|langweilig|klassisch)
    (d4 d5|e4 c5) (mag ich nicht|kennt jeder); (Lc4|e5) sieht (verlockend|gefährlich|komisch) aus
    (ok|ja|nein|na), (wer ist das überhaupt|echt jetzt|im ernst|was soll das|wie bitte|ich komme gleich)
    (echt jetzt|dein ernst|wirklich)?
    (erwischt|reingefallen|ertappt|geschieht ihm recht|selber|zeitnot|endlich|autsch|krass|glück gehabt|pech|peinlich|na endlich|oh mann)
    (melde|trage) dich [doch|auch] (an|ein) [@member]; @member (spiel|mache) doch (auch mit|mit)
    (spielt|kennt|mögt) ihr [auch] (go|skat|@unknown)
    [ich] bin da (anderer meinung|skeptisch|raus|nicht so sicher|ganz bei dir)
    [ich] bin (gespannt|beeindruckt|verwirrt|noch am rechnen|noch wach)
    eine runde (mitleid|applaus|schlafen|@unknown); (die nächste|diese) runde geht auf mich
    (die nächste|die letzte|die dritte) runde (wird|war) (hart|spannend|zäh|nichts)
    (in runde 1|letztes mal|beim letzten turnier) hatte ich (spielfrei|ein freilos|pech|schwarz)
    wir (spielen|sitzen|kämpfen) [immer] noch
    ich (freue|ärgere|wundere|langweile|konzentriere) mich [gerade|so|schon]
    ich (muss|sollte) mehr (üben|schlafen|taktik machen|trainieren)
    ich (kann|mag) (keine endspiele|kein blitz|das nicht|mich nicht konzentrieren)
    ich habe (hunger|durst|angst|keinen plan vom leben|schlecht geschlafen)
    (ihr seid|das ist|der verein ist|der server ist) (super|nett|die besten|toll)
    schön, (hier zu sein|dass es dich gibt|euch zu sehen)
    (frohe weihnachten|frohes neues|guten rutsch|frohe ostern|gute besserung|guten appetit|prost|herzlichen glückwunsch) [euch|allen|@member]
    (@member|er|der) (hat bestimmt geschummelt|ist heute gut drauf|denkt ewig nach|lässt sich zeit|hat glück gehabt|war mal meister)
    jetzt (bloß|nur) (keinen fehler|nicht patzen|nichts einstellen); (da|jetzt) muss ich aufpassen; das (tut|tat) weh
    das sieht (nicht gut|übel) aus; (biete|bloß) kein remis [an]; (starte|mache) [noch] keine partie
    (fordere|lade) @member nicht (heraus|ein); (trage|melde) [noch] (nichts|kein ergebnis) [ein]
    (nimm|lehne) [das|noch] nicht (an|ab); (check|checke) mich noch nicht ein; (streiche|storniere) mein freilos nicht
    ich bin noch nicht da; ich denke [gar] nicht (dran|daran) [,] (aufzugeben|auszusteigen|remis zu machen)
    ich habe nicht vor (aufzugeben|auszusteigen|mitzuspielen)
    gegen (den|die|@member) habe ich (schon|früher|noch nie) (remis gespielt|gewonnen|verloren)
    (am nachbarbrett|nebenan|an brett 1) hat (schwarz|@member) (gewonnen|verloren), glaube ich
    (ziehe|spiel|mache) du [doch] (e5|Sf3); (biete|gib) du [doch] (remis an|auf)
    (nimm|schlage) ruhig (den bauern|meine dame); du darfst [gern] zurücknehmen
    (nächstes mal|danach|gleich|bald) (spiele ich e4|ziehe ich Sf3|rochiere ich)
    du (nimmst|schlägst) [jetzt|bestimmt] (den turm|auf e5); (e4|Sf3|remis) also [, soso]
    remis? (vergiss es|pah|von wegen|träum weiter); [die] rochade (ist wichtig|wird überbewertet); der läufer auf c4
    noch eine (frage|sache|minute); noch einmal (danke|sorry); sag das noch einmal; gut zu wissen; sicher ist sicher
    immer das gleiche; (klar|natürlich|typisch), (ausgerechnet der|jetzt wo die dame hängt|gerade jetzt)
    ich nehme an, das ist (ein trick|eine falle); was ist los
    wir spielen (zuhause|im verein|in der schule) jeden (sonntag|tag); ich muss (gleich|morgen) eine partie spielen
    ich spiele mit dem gedanken @unknown; @member (will|möchte) gegen mich spielen
    ich (bin|hänge) auf stufe 4 (hängengeblieben|fest); (mitmachen|anmelden) lohnt sich; dabei sein ist alles
    die anmeldung (ist offen|läuft|ist zu); hier bin ich (richtig|gern); ich kann [doch] nichts dafür
    (mein freilos|meine anmeldung) bleibt; ich habe in runde 2 ein freilos bekommen
    ich will (runde 3|das turnier) nicht verpassen; mal sehen; mal (schauen|gucken); wer ist das; der war gut
    nicht schlecht; ja moin; ach nein; das kam unerwartet; (schwein|glück) gehabt
    [schach] spielen (entspannt mich|macht laune|ist schön)
    gegen dich (habe ich keine chance|spielen macht spaß|verliere ich immer); ich spiele schach
    ich (nehme|mache) (an einem kurs|beim marathon|beim @unknown) (teil|mit)
    ich setze (alles auf runde 4|auf @member|mich kurz hin); runde 3 (lief|war) nicht (gut|meine)
    in runde 2 habe ich nicht aufgepasst; wir machen [gleich] pause; ich nehme mir zeit; ich liege weit zurück
    [ich] bin zu (müde|faul|kaputt) für (eine partie|schach|das turnier|ein rätsel); auf e5 steht [jetzt] ein springer
    dann kommt [ja] (Dh4|e5); das war ein (blöder|schlechter|dummer) zug von mir; heute spiele ich nicht mehr
    [ich] bin (gleich|in 10 minuten) da; ich habe angst vor (Sg5|e5)`,
  goodbye: `
    bye [leute|zusammen]; tschüss; bis morgen; gute nacht`,
} as const;
