// Starting a game and playing it. A phrase may stand under two intents, and the member's situation then decides.
export const gamePhrases = {
  play: `
    spielen; spiel [eine partie|eine runde|schach] (mit mir|gegen mich); (neue partie|neues spiel); partie; schach?
    lass [uns] [eine partie|eine runde|schach|was] (spielen|zocken); lass uns eine partie (machen|starten|wagen)
    spiel (gegen mich|mit mir) auf stufe 3; (stufe|level) 5; starte eine [neue] partie [auf stufe 4] [mit weiß]
    ich (will|möchte|würde gern) [eine partie|eine runde|schach] [gegen dich|mit dir|gegen den computer] spielen
    [hast du] (lust|zeit) (auf|für) eine (partie|runde|runde schach|schnelle partie|runde blitz)?; lust zu spielen?
    wie wäre es mit einer (partie|runde schach|kleinen partie)
    (wollen|können|sollen) wir [eine runde|schach] spielen?; spielen wir [eine partie|eine runde|eine|schach]?
    (willst|magst|möchtest) du [mit mir|gegen mich] spielen?
    spielst du [eine partie|eine runde] (mit mir|gegen mich)?; ich fordere dich [zu einem duell|auf stufe 6] heraus
    (du gegen mich|ich gegen dich|du und ich) [, stufe 6|, jetzt]; tritt gegen mich an; ich trete gegen dich an
    ich (will|möchte) gegen (dich|stufe 7|den computer|die engine|den bot) antreten
    partie gegen (dich|den computer|den bot); (gib mir|mache|starte) eine (leichte|schwere|lockere|schnelle) partie
    spiel auf (leicht|schwer|mittel) gegen mich; (höchste|leichteste) stufe [, ich nehme schwarz]
    eine partie auf der (leichtesten|höchsten) stufe; (blitz|bullet|schnellschach) [partie] [gegen dich]
    eine runde (blitz|schach|3+2); lass uns (5+0|blitz) spielen; 5+3 stufe 7 [mit] weiß
    10 minuten partie [gegen dich]; (3+2|10+0) [partie] [gegen dich]; machen wir eine partie
    neue partie, ich (nehme|habe|spiele|will|bin) (weiß|schwarz)
    du (spielst|nimmst|bekommst|hast|kriegst) weiß, stufe 2; ich nehme (schwarz|die weißen figuren) [, stufe 8]
    ich (will|möchte) (mit|als) (weiß|schwarz) [gegen dich] spielen
    ich spiele (mit schwarz|weiß) gegen (dich|stufe 3); gib mir (weiß|schwarz) [gegen stufe 3]
    ich weiß, du schwarz, los; (bau|baue|stelle) (das brett|die figuren) auf; (mache|setze) [mir|uns] eine partie auf
    hol das brett raus; mir ist langweilig, (spiel mit mir|lass spielen)
    ich (habe|hätte) lust auf (eine partie|schach); zeit für eine partie
    ich hätte gern eine partie [gegen dich|auf stufe 2|mit den schwarzen steinen]; ich brauche eine partie
    partie ohne (uhr|zeitlimit|bedenkzeit) [auf stufe 9]; partie mit 1 tag pro zug; spiel mit [etwa|ungefähr] 1500 elo
    (5|zehn) minuten (für jeden|pro seite|pro spieler|bedenkzeit) [plus 3 sekunden|mit 5 sekunden inkrement] [, stufe 3]
    lass mich gegen (elster|stufe 4|dich) (spielen|ran); ich will [gegen dich|eine eröffnung gegen dich] üben
    wie (starte ich eine partie|spiele ich gegen dich|kann ich gegen dich spielen|fängt man eine partie an)
    (kannst|könntest|würdest) du [mir] eine [neue] partie (starten|aufmachen|erstellen) [, in der ich schwarz habe]
    (kann|darf) ich [eine partie] gegen dich spielen?; (kannst|würdest) du [eine partie] (mit mir|gegen mich) spielen
    spiel mit mir, ich bin (anfänger|noch neu|nicht so gut); sei gnädig, lass uns spielen; (leichte|schnelle) partie
    zeige was du (kannst|drauf hast), stufe 12; gib alles, höchste stufe; volle (stärke|power|pulle), ich nehme weiß
    (schwierigkeit|spielstärke|stärke) 4; ich (probiere|versuche|nehme|wage) [jetzt|heute] stufe 6
    stufe 3 mit schwarz; ich (will|möchte) stufe 7 (probieren|versuchen|schlagen|ausprobieren|testen|herausfordern)
    auf geht es, eine partie; ich (will|möchte) mich mit dir messen; (bereit|zu haben) für eine partie?
    ich bin bereit für eine partie; eine partie zum (aufwärmen|üben|einspielen|abschluss); übung partie gegen dich
    training partie auf stufe 2; ich habe (10 minuten|etwas zeit|gerade pause), lass uns spielen
    schnelle partie vor dem (essen|schlafen); farbe egal, stufe 5; zufällige farbe; (partie|spiel) starten
    fang eine partie an; leg los, neue partie; komm, wir (spielen|zocken) (eine|eine runde|schach)
    komm her, ich mache dich fertig, stufe 5; lass eine zocken
    (fang du an|du fängst an|du beginnst), ich nehme schwarz; stelle dich auf stufe 4 und spiel gegen mich
    ich würde mich über eine partie [gegen dich] freuen
    darf ich (dich|sie) (um eine partie bitten|zu einer partie einladen)
    (gib mir|starte|ich will) (was|etwas) leichtes zum (spielen|anfang); eine partie, aber nicht zu (schwer|stark)
    mache dich auf eine niederlage gefasst, wir spielen; traust du dich gegen mich?; ich will eine abreibung, stufe 12
    ich möchte eine [gemütliche|richtige] partie [schach] gegen (sie|die maschine) spielen; ich will [jetzt] zocken
    eine [ungewertete] partie mit (weiß|schwarz) [auf niedriger stufe|auf hoher stufe|auf mittlerer stufe]
    sei mein gegner; hast du zeit für eine partie mit mir; noch wach? dann lass uns eine runde spielen`,
  challenge: `
    fordere @member [zu einer partie|zu einem duell|zum blitz|für mich] heraus [, 3+2|, gewertet]
    challenge @member [5+0]; ich fordere @member [zu einer gewerteten partie|auf 10+5] [heraus]
    @member herausfordern [, 5+3 gewertet]; ich (will|möchte|würde gern) @member [zu einer partie] herausfordern
    (kann|darf) ich @member herausfordern?
    ich (will|möchte|würde gern) [eine partie|eine runde blitz] (gegen|mit) @member spielen [, gewertet|, ich nehme weiß]
    (starte|erstelle|mache|organisiere) [mir] eine [gewertete|blitz] partie (mit|gegen|zwischen mir und) @member [auf|klar]
    ich gegen @member [5+3] [gewertet]
    [gewertete|neue|schnelle|fernschach] partie (gegen|mit) @member [3+2|, 10 minuten]
    schicke @member eine (herausforderung|anfrage|einladung) [von mir] [, 10+0]; herausforderung (an|für) @member
    lade @member (zu einer partie|zum spielen|zu blitz) ein; ich möchte @member zu einer [fernschach] partie einladen
    (frag|frage) @member, ob (er|sie) (spielen will|lust auf eine partie hat|gegen mich spielt); @member gewertet 10+5
    sag @member, ich will (spielen|eine partie); lass mich gegen @member (spielen|antreten) [, ich nehme schwarz]
    @member [hast du] lust auf (eine partie|blitz|eine runde|5+0)?
    @member (spielen wir|zocken wir|wollen wir) [eine runde]?; @member, du und ich, (5+0|gewertet)
    @member (3+2|blitz|partie)?; @member wie wäre es mit einer partie
    (blitz|schnellschach|3+2|ungewertet|duell) (gegen|mit) @member; fordere @member heraus, 1 tag pro zug
    (kannst|könntest) du @member [für mich] (herausfordern|zu einer partie einladen); ich nehme es mit @member auf
    ich hätte gern eine [gewertete] partie gegen @member [mit den schwarzen figuren]; @member und ich wollen spielen
    (hat jemand|wer hat|hat wer|jemand) (lust|zeit) (auf|für) (eine partie|blitz|eine runde|10+0|eine gewertete partie)?
    (will|mag|möchte) jemand [eine runde|blitz|3+2] [gegen mich|mit mir] spielen?
    jemand (da|wach|online) für eine partie?; wer (will|mag|möchte) [eine partie|blitz] [gegen mich] spielen?
    wer spielt (mit mir|gegen mich|eine runde mit mir)?; wer traut sich [gegen mich]
    [ich] (suche|brauche) (einen gegner|eine partie|jemanden zum spielen) [für 10+0|für blitz]
    (finde|suche|besorg) mir einen [echten|menschlichen] gegner; jemand (lust|für blitz|5+0)?; herausforderung
    (erstelle|poste|mache) eine offene (herausforderung|partie) [5+0]
    offene herausforderung [10+0] [gewertet] [an alle]
    ich (will|möchte) gegen (einen menschen|jemanden|ein anderes mitglied) spielen; gegner gesucht, egal wer
    wie fordere ich (jemanden|einen freund|ein anderes mitglied) heraus; wie kann ich jemanden herausfordern
    wie (spiele ich|kann ich|spielt man) gegen (meinen freund|andere|andere mitglieder) [spielen]`,
  rematch: `
    revanche; revanche?; noch einmal; noch (eine|eins|eine partie|eine runde|ein spiel) [mit dir]; noch eine?
    lass [uns] noch (einmal|eine|eine runde) [spielen]; gleich noch (einmal|eine|eine hinterher); noch einmal von vorn
    ich (will|fordere|verlange|möchte|brauche) [eine|sofort|meine] revanche; (gib|gibst du|gönn) mir eine revanche
    (spielen|machen) wir noch (eine|einmal)?; (können|wollen) wir noch (einmal|eine) [spielen]?
    (kriege|bekomme) ich eine revanche?; (das gleiche|dasselbe|das ganze) noch einmal [, aber ich habe weiß]
    best of 3?; lust auf (eine revanche|noch eine)?
    noch (einmal|eine), [diesmal] (farben tauschen|mit getauschten farben|andersrum|gleiche stufe|selbe zeit)
    wie wäre es mit (einer revanche|noch einer); wie (bekomme|starte) ich eine revanche; revanche auf stufe 4
    neue partie, (gleiche|selbe) (einstellungen|stufe|bedenkzeit); (biete|schicke) [@member|ihm] eine revanche [an]
    ich will (noch einen versuch|noch eine chance|es noch einmal versuchen|mich revanchieren); auf ein neues; neustart
    (das war knapp|so knapp|argh|das gibt es nicht|gut gespielt|gg), (noch einmal|revanche|noch eine); eine geht noch
    das (lass ich nicht auf mir sitzen|schreit nach mehr), revanche; diesmal kriege ich dich, noch eine
    ich hätte gern (eine revanche|noch eine partie); ich bitte um revanche; farben tauschen und noch einmal`,
  move: `
    [ich] (spiele|ziehe) [jetzt|dann] (e4|Sf3); ich (will|möchte|würde gern|werde) (d4|Lb5) (spielen|ziehen)
    spiel (e4|Sf3); mein (zug|nächster zug|erster zug) ist (e4|Sf3); meine antwort (ist|lautet) (Dd2|e5)
    mein zug: (e4|Sf3); (ok|gut|so|dann|na dann|und jetzt|jetzt|und) (Sf3|e5)
    (e4|Sf3) (bitte|dann|jetzt|diesmal|natürlich|für mich|wie immer); dann (spiele|ziehe|mache|nehme) ich (e4|Sf3)
    ich (mache|probiere|versuche|wähle|nehme|gehe|wage|riskiere) (c4|Sc3)
    (mache|ziehe|spiele) [für mich] [den zug] (Lc4|e4); (kannst|könntest) du [für mich] (e4|Sf3) (spielen|ziehen)
    [ich] (ziehe|stelle|setze|bringe|entwickle|spiele) (den|meinen|die|meine) springer [raus|zurück|rüber|vor] (nach|auf) f3
    [den|meinen] (springer|läufer|bauer) [geht|zieht|kommt|soll] (nach|auf) f3; (springer|dame|turm) f3 [schach]
    [ich gehe] mit (dem|meinem|der) läufer (nach|auf) c4; ich ziehe mit der dame nach h5
    den turm nach e1 (ziehen|stellen)
    ich möchte (den|meinen) (läufer|bauern) [von f1] (nach|auf|auf das feld) c4 (ziehen|stellen|setzen)
    [ziehe] [von] e2 (nach|auf) e4; läufer von f1 (nach|auf) c4; [schiebe] [den] bauern [vor] (auf|nach) e4
    (e|d|c|f|g|h) bauer (zwei|1) [felder|feld|schritte] [vor|nach vorne]; (könig|dame) bauer zwei [felder] vor
    [ich] (schlage|nehme|nimm) [den bauern] auf d5 [mit dem springer|mit meiner dame]
    läufer (schlägt|nimmt) (springer|c6|auf c6)
    [ich] (schlage|nehme|nimm|fresse) (die|deine|den|deinen) (dame|bauern) [mit dem turm] [weg|raus]
    mit dem (springer|bauern) (auf e5|den läufer) (schlagen|nehmen)
    (die dame|den bauern auf e5|auf d5) (schlagen|nehmen); ich schnappe mir (den|deinen) (bauern|turm) [auf e5]
    ich schlage mit der dame [auf d4] zurück; mit dem bauern zurückschlagen; [ich] rochiere [kurz|lang|jetzt]
    [kurze|lange|große|kleine] rochade; ich (mache|spiele) die (kurze|lange) rochade
    ich (will|möchte) [kurz|lang] rochieren; rochade (zum|am|auf dem) königsflügel; (kurz|lang) rochieren; O-O jetzt
    [bauer auf] e8 [und] in eine dame umwandeln; e8 und ich hole mir eine dame; (Dh5|e5) (schach|mit schach|matt)
    Dxf7 schachmatt, gg; (Sf3|e4), (du bist dran|dein zug|du bist|los); (nimm das|zack|bäm|bitte sehr|tada), (Lxf7|e5)
    ich (eröffne|beginne|starte|antworte|kontere|decke|blocke|verteidige) mit (e4|Sf6); ich fange mit (e4|Sf3) an
    (fangen|starten) wir mit (e4|Sf3) [an]; ich entscheide mich für (Lb5|d4); (weiter|los geht es) mit (Sc3|d4)
    (jetzt|hier) kommt (Dg4|e5); (e4|Sf3) (ist mein zug|soll es sein); ich (glaube|denke), ich spiele (e4|Sc3)
    (weiß|schwarz) (spielt|zieht) (e4|Sf3); damen tauschen, Dxd8; ich opfere den läufer auf h7
    ab mit dem läufer nach g5
    wie (ziehe ich|mache ich einen zug|gebe ich züge ein|gibt man einen zug ein|schreibe ich meinen zug|kann ich ziehen)
    was muss ich (schreiben|tippen|eingeben), um zu ziehen; wo gebe ich meinen zug ein
    wie bewegt man hier die figuren
    (e4|Sf3) bitte; bitte (d4|Lc4)`,
  "take-back": `
    zurück; (rücknahme|takeback|undo|rückgängig)
    [den|meinen|letzten|einen] zug (zurück|zurücknehmen|rückgängig machen)
    nimm (das|den zug|meinen letzten zug|es|Sf3|e4) [wieder] zurück; ich nehme (das|den zug|meinen zug) zurück
    mache (das|den letzten zug|meinen zug) [wieder] rückgängig; (gehe|spul) [einen zug|zwei züge] zurück; strg z
    (ups|mist|sorry|oh nein|nein|warte|stopp|moment), (zurück|nimm das zurück|verklickt|falsches feld|falsche figur|rückgängig)
    [ich] habe mich (verklickt|vertippt|vertan) [, zurück|, nimm das zurück|, darf ich noch einmal]
    (verklickt|mouseslip)
    (kann|darf|könnte) ich (das|den zug|den|meinen letzten zug) [noch] (zurücknehmen|rückgängig machen|wiederholen|ändern|korrigieren)?
    (kannst|könntest|würdest) du (das|den zug|meinen letzten zug) (zurücknehmen|rückgängig machen)
    können wir einen zug zurück
    ich (will|möchte|würde gern|muss) (das|den zug|meinen letzten zug) (zurücknehmen|rückgängig machen|ändern)
    (das wollte ich nicht|so war das nicht gemeint|das war ein versehen|das war ein fehler|falscher zug), (zurück|nimm es zurück)
    ich wollte [eigentlich] (Sf3|e4) [spielen], (zurück|rückgängig); den zug wollte ich [gar] nicht [spielen|machen]
    [ich habe die] (dame|turm) eingestellt, (zurück|darf ich zurück|takeback)
    (finger|maus) [ist] (verrutscht|abgerutscht), zurück
    ich (bitte um|beantrage|brauche|will|hätte gern) [eine] rücknahme
    (frag|frage) (meinen gegner|ihn) nach einer rücknahme
    lass mich (das zurücknehmen|anders ziehen|den zug wiederholen); gib mir (den|meinen) zug zurück
    stelle die dame wieder zurück; wie (nehme ich|nimmt man) einen zug zurück
    wie kann ich einen zug (zurücknehmen|rückgängig machen); kann man [hier] züge zurücknehmen
    die katze ist auf das handy gelatscht, zug zurück; ich hätte meinen zug gern zurück`,
  draw: `
    remis; remis?; [ich] biete [dir|ihm|meinem gegner|@member|ihnen] [ein] remis [an]; remis anbieten; remis angebot
    ich (will|möchte|würde gern) [dir|meinem gegner] [ein] remis (anbieten|vorschlagen); ich schlage [ein] remis vor
    (machen|sagen) wir remis [draus]?; (wollen|sollen|können) wir [uns auf] remis (machen|einigen|geben)?
    einigen wir uns auf [ein] remis?; lass [uns] (remis machen|den punkt teilen|uns auf remis einigen)
    teilen wir [uns] den punkt?; wie wäre es mit [einem] remis; (willst|möchtest|nimmst|magst) du [ein] remis?
    lust auf remis?; was hältst du von remis; (bist|wärst) du mit [einem] remis (einverstanden|zufrieden)?
    ich (will|möchte|hätte gern) [ein] remis
    (das ist totremis|hier geht nichts mehr|keiner kommt weiter|sieht ausgeglichen aus|das führt zu nichts), (remis?|ich biete remis)
    (frieden|friedenspfeife|halbe halbe|halber punkt für jeden|punkteteilung)?
    ich wäre mit remis (zufrieden|einverstanden); (schicke|mache) [ihm|@member] ein remis angebot
    (frag|frage) (ihn|meinen gegner|@member), ob er remis (will|möchte); (kann|darf) ich [ein] remis anbieten?
    (kannst|könntest) du [ihm|für mich] remis anbieten; ich bitte um remis
    wie (biete ich|bietet man) [hier] [ein] remis an; wie kann ich remis anbieten; wie funktioniert ein remis angebot
    was passiert, wenn ich remis (anbiete|biete) [und er ablehnt]`,
  resign: `
    aufgeben; [ich] gebe [die partie|das spiel|jetzt|hier] auf; ich (kapituliere|resigniere|ergebe mich); (resign|ff)
    (gg|gut gespielt|ok|na gut|glückwunsch|das war es|reicht|es reicht), ich gebe auf; (weiß|schwarz) gibt auf
    du hast gewonnen [, ich gebe auf|, gg]; ich gebe mich geschlagen
    ich (will|möchte|muss|werde|würde gern) [die partie] aufgeben; gib [die partie] für mich auf
    ich (werfe|schmeiße|schmeiß|werf) (das handtuch|hin); ich strecke die waffen; [ich hisse die] weiße (fahne|flagge)
    ich lege (den|meinen) könig (um|hin); partie (aufgeben|beenden|abbrechen)
    (beende|brich) (die|diese|meine) partie [ab]; ich (will|möchte) (die|diese) partie (beenden|abbrechen|verlassen)
    das ist (hoffnungslos|verloren|vorbei|nicht mehr zu retten), (ich gebe auf|aufgabe|ich höre auf)
    ich erkläre meine aufgabe; [das] hat keinen (sinn|zweck) mehr [, ich gebe auf|, du gewinnst]
    ich habe (genug|keine lust mehr), (du gewinnst|ich gebe auf); ich kann nicht mehr, (ich gebe auf|schluss)
    erlöse mich; gg ich bin (raus|durch|fertig); ich bin (raus|erledigt), gg
    der (punkt|sieg) (gehört dir|geht an dich); da ist nichts mehr zu (machen|holen), ich gebe auf; dann gebe ich auf
    (ohne dame|mit turm weniger) (spiele ich nicht weiter|wird das nichts), ich gebe auf; zeit aufzugeben
    lass mich aufgeben; wie (gebe ich|gibt man) [hier|eine partie] auf; wie (kann ich aufgeben|beende ich die partie)
    kann ich aufgeben?; wo ist der knopf zum aufgeben; was passiert, wenn (ich aufgebe|man aufgibt)
    ist es unhöflich aufzugeben`,
  accept: `
    annehmen; [ich] nehme [die herausforderung|das remis|das angebot|die rücknahme|gern|dankend] an
    nehme ich [gern] [an]; [ich] akzeptiere [die herausforderung|das remis|dein angebot|die rücknahme]
    (herausforderung|remis|angebot) (angenommen|annehmen); ja; ja (gern|bitte|klar|ok|sicher|gut|passt); klar; ok
    gern; sehr gern; (na|aber) (klar|sicher|gut|gern|immer); klar doch; einverstanden; abgemacht; passt [für mich|mir]
    geht (klar|in ordnung); in ordnung; von mir aus [gern]; meinetwegen; (warum|wieso) nicht; auf jeden [fall]
    natürlich; selbstverständlich; mit vergnügen; klingt (gut|fair); safe; jawohl
    [ich] bin (dabei|bereit|am start|einverstanden|dafür); los geht es; auf geht es; (leg|dann) los; kann losgehen
    lets go; her damit; immer her damit; machen wir [so]; (können wir|lass) machen
    (nimm|ich nehme) die herausforderung von @member an; (ja|ok|gut|na gut|einverstanden), [dann|machen wir] remis
    remis (ist ok|passt|geht klar|ist in ordnung|nehme ich); ich nehme das remis
    ich bin mit (remis|der rücknahme) einverstanden; ich stimme [dem remis|der rücknahme] zu
    (ja|klar|ok|gern), (lass uns spielen|spielen wir|los|ich nehme an|mache ruhig|nimm zurück|nimm ruhig zurück|nur zu|teilen wir den punkt)
    (er|sie) (darf|kann) [den zug|ruhig|gern] zurücknehmen; soll (er|sie) [ruhig] [machen|zurücknehmen|kommen]
    darf (er|sie); lass (ihn|sie) [den zug] zurücknehmen; [ich] erlaube (es|die rücknahme)
    rücknahme (erlauben|genehmigt|ist ok); ausnahmsweise [ja]; kein (problem|ding|thema) [, nimm zurück|, passiert]
    (ja|klar|ok), (kann passieren|passiert jedem|macht nichts|ist fair|ich habe zeit|ich will nicht so sein)
    sag (@member|ihm|ihr) (ja|zu|ich bin bereit|ich bin dabei); ich (will|möchte|würde gern) annehmen
    ich habe nichts dagegen; (einverstanden|ja|angenommen), (gute partie|gg|gut gespielt); ist mir recht
    ja, (den|die) (mache ich fertig|schnappe ich mir); ich bestätige [das ergebnis]; das ergebnis (stimmt|ist richtig)
    ja, ich habe lust; wie nehme ich (eine herausforderung|ein remis|das) an; wie kann ich [das] annehmen
    muss ich [das] annehmen; was passiert, wenn ich (annehme|akzeptiere|zustimme)`,
  decline: `
    ablehnen; [ich] lehne [die herausforderung|das remis|das angebot|die rücknahme|dankend|das] ab; abgelehnt; nein
    ne; (herausforderung|remis|rücknahme|angebot) (ablehnen|abgelehnt); nein danke; danke, [aber] nein
    auf [gar] keinen fall; (jetzt|heute|gerade|diesmal|lieber|leider|sicher|noch|eher) nicht [, danke|, sorry]
    nicht (jetzt|heute|mit mir); niemals; [ich] (passe|verzichte); [nein] lass (mal|stecken|gut sein)
    kein (interesse|bedarf); keine chance; vergiss es; nichts da
    [ich habe] [gerade|heute|leider] keine (zeit|lust) [, sorry]
    [vielleicht] (ein andermal|ein anderes mal|nächstes mal) [gern]; [nein,] kein remis; [nein,] keine rücknahme
    [nein,] (ich spiele|wir spielen|ich kämpfe|spiel) [lieber|noch] weiter; weiter spielen
    ich (will|möchte|würde gern|würde lieber) [noch] (weiter spielen|weitermachen|das ausspielen|auf sieg spielen)
    (lass uns|lieber) [noch] weiter spielen; das spielen wir (aus|zu ende); weiter geht es
    netter versuch, (weiter|nein); ich (will|möchte|nehme) kein remis
    ich nehme (das|das remis|die herausforderung) nicht an; ich bin nicht einverstanden
    sag (@member|ihm|ihr) (ab|nein); lehne die herausforderung von @member ab; ich (muss|möchte) [leider] ablehnen
    (ziehe|nimm) meine herausforderung zurück; meine herausforderung (zurückziehen|abbrechen|löschen)
    das ergebnis (stimmt nicht|ist falsch); ich widerspreche
    [nein,] (berührt geführt|gezogen ist gezogen|zug ist zug|der zug bleibt)
    nein, (zu spät|pech gehabt|das zählt|so ist schach|selbst schuld|das bleibt so); das (erlaube|möchte) ich nicht
    (nein|nein danke|ne), ich (stehe besser|stehe auf gewinn|will gewinnen|habe eine figur mehr|bin zu müde|mag meine stellung)
    (sorry|nein|geht nicht), [ich] (muss|gehe) [gleich|jetzt] (los|weg|arbeiten|essen|schlafen|ins bett|lernen)
    [sorry,] [ich] kann (gerade|jetzt|heute) [leider] nicht; (passt|geht) [mir] (gerade|jetzt|heute) (nicht|schlecht)
    [sorry,] bin (gerade|noch) (beschäftigt|unterwegs|auf der arbeit), (nein|geht nicht|ein andermal)
    kommt nicht in frage; wie lehne ich (eine herausforderung|ein remis|das) ab; wie kann ich ablehnen
    was passiert, wenn ich (ablehne|nicht antworte); (ist es unhöflich|ist es erlaubt) abzulehnen
    darf man [das] ablehnen`,
} as const;
