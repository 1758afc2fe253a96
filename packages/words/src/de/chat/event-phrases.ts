// Entering an event, leaving it, and reporting its results.
export const eventPhrases = {
  join: `
    anmelden; anmeldung [zum turnier|für freitag]
    melde mich [für das turnier|für freitag|zum herbst open|für das nächste turnier|auch] an
    ich melde mich [für das turnier|zur meisterschaft|für samstag|noch] an
    melde mich (beim|zum|für das) (@unknown|blitz|verein|sommer|freitag) (turnier|blitz|schach) an
    trage mich [für das turnier|in die liste|für heute abend|für freitag|auch|mit] ein
    (eintragen|mitmachen|mitspielen|beitreten)
    [ich] bin [auch|gern|wieder] [beim turnier|am freitag|heute abend|bei der meisterschaft] (dabei|am start)
    ich (will|möchte|würde gern) [auch|noch] [beim turnier|am turnier|am freitag|bei der liga|heute abend] (mitspielen|mitmachen|teilnehmen)
    ich (will|möchte|würde gern) mich [für das turnier|zum winter open|für sonntag] (anmelden|eintragen|einschreiben)
    ich (spiele|mache) [auch] [beim turnier|am samstag|heute abend] mit
    ich nehme [am turnier|an der meisterschaft] teil
    (kannst|könntest|würdest) du mich [noch] [für das turnier|für freitag|zum open] (anmelden|eintragen|aufnehmen|hinzufügen)
    (setze|schreibe|pack) (mich|meinen namen) [mit|auch] (auf die liste|auf die teilnehmerliste|dazu|in das turnier) [rein|drauf]
    (nimm|füge) mich [in das turnier|zum turnier|in die liste] (auf|hinzu|mit rein)
    (registriere|notiere) mich [für das turnier|für freitag]
    (zähl|plan|plane|merk) mich [für freitag|für das turnier] (dazu|mit|vor|ein)
    (reservier|reserviere|halt) mir einen platz [im turnier] [frei]
    (kann|darf) ich [noch|auch] [beim turnier] (mitspielen|mitmachen|teilnehmen|einsteigen)?
    kann ich mich noch anmelden?; ist [im turnier] noch (platz|ein platz frei) [für mich]?; ich auch, trage mich ein
    ich trete dem turnier bei; ich steige [noch|wieder] ein; ich bin wieder da, paar mich wieder
    ich (will|möchte) (in das turnier|das turnier spielen|dabei sein|beim turnier dabei sein) [rein]
    ich (habe zeit|komme|kann) am freitag, (trage mich ein|melde mich an)
    (habe lust auf das turnier|klingt gut), (melde mich an|bin dabei)
    ich bitte um (anmeldung|aufnahme) (zum|in das) turnier; ich hätte gern einen platz im turnier
    mich [noch] nachmelden; wie (melde ich mich|meldet man sich) [für ein turnier|zu einem turnier] an
    wo (kann ich mich anmelden|trage ich mich ein)
    wie (kann ich|kann man) (bei einem|am) turnier (mitspielen|teilnehmen)
    wie (komme ich in das|trete ich einem) turnier [bei]; (meldest|trägst) du mich [für das turnier] (an|ein)?
    für das turnier anmelden; mich auch [eintragen|anmelden]`,
  leave: `
    abmelden; melde mich [vom turnier|für freitag|wieder|vom herbst open|von der liga] ab
    ich melde mich [vom turnier] ab; trage mich [aus dem turnier|aus der liste|wieder] aus
    (streiche|lösche|entferne) (mich|meinen namen) [von der liste|aus dem turnier]
    nimm mich [aus dem turnier|von der liste|aus der liste|aus den paarungen|wieder] (raus|runter|heraus)
    [ich] bin raus [aus dem turnier]; ich steige [aus dem turnier|aus der liga] aus
    ich (trete|ziehe mich|ziehe) [vom turnier|aus dem turnier] zurück; ich verlasse das turnier
    ich (will|möchte|muss|würde gern) [leider] [mich] [vom turnier|aus dem turnier|für samstag] (abmelden|aussteigen|zurücktreten|absagen)
    (kannst|könntest) du mich [vom turnier|aus der liste|wieder] (abmelden|austragen|streichen|rausnehmen)
    turnier verlassen; (storniere|lösche) meine (anmeldung|teilnahme)
    ich (ziehe|nehme) meine (anmeldung|teilnahme) zurück; ich sage [für freitag|meine teilnahme] ab
    ich kann [leider] (doch nicht|nicht mehr|am freitag nicht|heute abend doch nicht) [kommen|mitspielen|teilnehmen] [, nimm mich raus|, sorry]
    ich (spiele|mache) [beim turnier] (nicht mehr|doch nicht) mit; ich bin (doch nicht|nicht mehr) dabei
    ich schaffe es [doch] nicht zum turnier
    ich kann (die restlichen runden|den rest des turniers|das turnier) nicht [mehr] (spielen|zu ende spielen)
    paar mich nicht mehr
    (mir ist was dazwischengekommen|ich bin krank|ich muss nach hause|notfall in der familie|sorry), (melde mich ab|ich steige aus|nimm mich raus|streiche mich)
    ich (will|möchte) nicht mehr [im turnier] mitspielen
    ich (höre mit dem turnier auf|breche das turnier ab|muss das turnier abbrechen)
    für (heute|mich) ist schluss, (melde mich ab|nimm mich raus); ich habe genug von dem turnier, ich steige aus
    ich will raus aus dem turnier; wie (melde ich mich|meldet man sich) [von einem turnier|wieder] ab
    wie (kann ich|steige ich) aus einem turnier (aussteigen|aus)
    was passiert, wenn ich (aussteige|mich abmelde|zurücktrete); kann ich [vorzeitig] aussteigen?`,
  "check-in": `
    (checkin|einchecken); (check|checke) mich [für heute abend|für das turnier] ein; ich checke [mich] ein; anwesend
    [ich] bin [jetzt|schon] (da|hier|anwesend|vor ort|angekommen|im verein|im spiellokal) [, check mich ein|, hak mich ab|und bereit]
    (melde|markiere|trage|notiere) mich [als] anwesend [ein]; ich melde mich (anwesend|zur stelle|spielbereit)
    (hak|hake) mich ab; [ich] bestätige meine anwesenheit
    (gerade|soeben) (angekommen|eingetroffen) [, check mich ein]; anwesend und (bereit|startklar)
    ich (will|möchte|würde gern) [mich] [für heute|für das turnier] einchecken
    (kannst|könntest) du mich (einchecken|abhaken|als anwesend eintragen)
    bin da, (kann losgehen|ihr könnt mich paaren|du kannst mich abhaken); wie checke ich ein
    (muss ich|wo kann ich) [mich] einchecken`,
  bye: `
    [ich brauche|ich möchte|ich hätte gern|gib mir|ich nehme|ich beantrage|ich bitte um] [ein] freilos (für|in) (runde 3|der dritten runde|die nächste runde)
    freilos; (freilos|bye) (runde 2|nächste runde); runde 3 (freilos|bye|aussetzen|ohne mich|spielfrei)
    (ich brauche|ich möchte|gib mir) ein (freilos|bye)
    ich (brauche|möchte|hätte gern) (für|in) runde 2 (ein freilos|spielfrei|frei|eine pause); freilos mit halbem punkt
    halber punkt bye
    ich setze [in] (runde 2|der nächsten runde|die 4. runde|eine runde|diese runde|der letzten runde) aus
    [die] nächste runde (aussetzen|setze ich aus)
    ich (will|möchte|muss|werde|würde gern) [in] (runde 4|die nächste runde|die zweite runde|eine runde) (aussetzen|pausieren|auslassen)
    ich (überspringe|verpasse|pausiere|fehle in) (runde 2|die nächste runde); ich lass (runde 3|die nächste runde) aus
    ich kann [in|zur|bei] (runde 3|der nächsten runde|der ersten runde) [leider] nicht [spielen|kommen|dabei sein] [, gib mir ein freilos]
    [in] runde 3 (kann ich|schaffe ich|geht bei mir|bin ich) [leider] nicht [da|dabei]
    ich schaffe [es zur] (runde 2|ersten runde) nicht
    [ich] bin (in|zur|bei|für) (runde 5|der 2. runde) (verhindert|weg|im urlaub|nicht da|verreist|raus) [, freilos bitte]
    paar mich (in runde 2|nächste runde) nicht; (lass|nimm|setze) mich (in|für) runde 3 (aus|raus|weg|auf spielfrei)
    (trage|melde) (mich|mir) (für|in) (runde 2|die nächste runde) (ein freilos|als abwesend|spielfrei|ab) [ein]
    (kann|könnte) ich [in|für] (runde 4|die nächste runde) (aussetzen|ein freilos bekommen|ein bye haben)?
    (kannst|könntest) du mir (für|in) runde 2 ein freilos (geben|eintragen); ich habe in runde 3 keine zeit
    (ich muss arbeiten|ich komme zu spät|meine tochter hat geburtstag|ich habe einen termin|bin nächste woche weg), [daher] freilos (für|in) runde 1
    wegen (einer dienstreise|der arbeit|eines termins|@unknown) kann ich (runde 4|die zweite runde) nicht (spielen|wahrnehmen)
    ich (brauche|mache) eine runde pause; wie (bekomme|beantrage|nehme) ich ein freilos
    wie kann ich eine runde aussetzen; was ist ein (freilos|bye); wie funktionieren freilose
    wie viele freilose (darf ich nehmen|habe ich|sind erlaubt); was passiert, wenn ich eine runde (verpasse|aussetze)
    (wie viele punkte|was) (gibt es|bekommt man) für ein freilos`,
  "cancel-bye": `
    (storniere|streiche|lösche|vergiss) (mein|das) freilos [für runde 2|in runde 3|wieder]
    [mein] freilos [für runde 3] (stornieren|zurücknehmen|zurückziehen|aufheben)
    (nimm|ich nehme|ich ziehe) (mein|das) freilos [für runde 2] [wieder] (zurück|raus); mache das freilos rückgängig
    das freilos kann weg; ich (brauche|will) (das|mein) freilos [in runde 3] (nicht mehr|doch nicht)
    [ich brauche] doch kein freilos [für runde 4]
    ich kann [in] (runde 3|der nächsten runde) [jetzt] doch [spielen|kommen|mitspielen]
    ich (spiele|bin in) runde 3 doch [mit|dabei|da]; (paar|setze|trage) mich (in|für) runde 4 (doch|wieder) [ein|rein]
    ich setze [runde 2] doch nicht aus
    (planänderung|gute nachricht|termin fällt aus), ich (kann|spiele) runde 3 [doch]
    wie storniere ich (ein|mein) freilos
    (kannst du|ich möchte) mein freilos [für runde 2] [wieder] (streichen|stornieren|zurücknehmen)`,
  report: `
    ergebnis (melden|eintragen|eingeben)
    ich (will|möchte|muss) (ein|mein|unser|das) ergebnis (melden|eintragen|durchgeben); 1-0; 0-1
    ergebnis [ist] (1-0|0:1); (trage|melde|notiere) [das ergebnis] 1-0 [ein]; 1-0 an brett 3; runde 2 ergebnis 0-1
    (es|die partie|meine partie) (ging|ist|endete) 0-1 [aus|ausgegangen]
    (weiß|schwarz) hat [bei uns|an unserem brett] gewonnen
    (wir sind|meine partie ist) fertig, (wohin mit dem ergebnis|ich will das ergebnis melden)
    ich habe ein ergebnis [für dich]; (wie|wo) (melde|trage) ich (das|mein|ein) ergebnis [ein]
    (wie|wo) (meldet man|kann ich) ergebnisse [eintragen]; wem sage ich das ergebnis`,
  "report-win": `
    [ich] habe [meine partie|runde 2|an brett 3|gegen @member|mit weiß|auf zeit|gerade|heute|durch matt] gewonnen [1-0]
    gewonnen
    [ich] habe (@member|ihn|sie|meinen gegner) [in runde 2|in 30 zügen|gerade] (geschlagen|besiegt|matt gesetzt)
    @member (geschlagen|besiegt); (sieg|punkt|1-0|voller punkt|ganzer punkt) für mich [gegen @member|in runde 2]
    sieg [gegen @member|in runde 3|mit schwarz]
    (trage|melde|notiere|schreibe) [mir|für mich] (einen|meinen) sieg [gegen @member] [ein|auf]
    ich (melde|möchte) einen sieg [melden]
    (mein gegner|er|sie) hat (aufgegeben|verloren|die zeit überschritten) [, ich habe gewonnen|, punkt für mich]
    @member hat gegen mich (verloren|aufgegeben)
    (ergebnis|runde 2|brett 3|meine partie): (gewonnen|sieg|ich habe gewonnen)
    (fertig|partie ist vorbei|geschafft|endlich), [ich habe] gewonnen; ich bin der sieger
    ich (gewann|siegte) [gegen @member]; (trage ein|notiere|ich möchte melden), dass ich [gegen @member] gewonnen habe
    der punkt (geht an mich|gehört mir|ist meiner)
    [ich] habe (den punkt|den sieg|den vollen punkt) (geholt|eingefahren|mitgenommen)
    ich konnte [gegen @member|meine partie] gewinnen; die partie (ging an mich|habe ich gewonnen)
    ich habe mich [gegen @member] durchgesetzt; (easy|klarer|knapper) sieg; gegen @member gewonnen`,
  "report-loss": `
    [ich] habe [leider] [meine partie|runde 2|an brett 3|gegen @member|mit schwarz|auf zeit|gerade|wieder] verloren [0-1]
    [leider] verloren
    (@member|er|sie|mein gegner) hat mich [in runde 2|in 20 zügen|leider|am ende] (geschlagen|besiegt|matt gesetzt|zerlegt)
    (niederlage|null|null punkte|kein punkt) für mich [diese runde]; niederlage [gegen @member|in runde 3]
    gegen @member verloren; (trage|melde|notiere|schreibe) [mir|für mich] eine (niederlage|null) [ein|auf]
    ich (melde|muss) eine niederlage [melden]; mein gegner hat [leider|verdient] gewonnen
    @member hat (gegen mich|unsere partie) gewonnen; (er|sie) (hat gewonnen|war besser), ich habe verloren
    [ich] (wurde|bin) [von @member|in runde 3] (geschlagen|matt gesetzt|überspielt|zerlegt) [worden]
    ich bin (untergegangen|matt gegangen); (der punkt|der sieg|die partie) (geht|ging) an (@member|meinen gegner|ihn)
    gib (@member|meinem gegner) den punkt
    (ergebnis|runde 2|brett 3|meine partie): (verloren|niederlage|ich habe verloren)
    (fertig|partie ist vorbei|mist), [ich habe] verloren
    (trage ein|notiere|ich muss melden), dass ich [gegen @member] verloren habe
    ich (habe|musste) (am brett|gegen @member) (aufgegeben|aufgeben)
    (meine zeit ist abgelaufen|mein blättchen ist gefallen|dame eingestellt) [und verloren|, verloren]
    ich musste mich @member geschlagen geben; ich habe [von @member] (eine klatsche|auf die mütze) (bekommen|kassiert)
    ich (verlor|unterlag) [gegen] @member`,
  "report-draw": `
    remis
    (wir haben|ich habe|habe) [gegen @member|in runde 2|an brett 4] remis (gespielt|gemacht|vereinbart|geholt|gehalten)
    (es|die partie|meine partie|unsere partie) (war|ist|wurde|endete|ging) remis [aus|ausgegangen|geworden]; 1/2-1/2
    ergebnis 1/2:1/2; (trage|melde|notiere) [ein] remis [für uns|gegen @member] [ein]; remis (gegen|mit) @member
    remis (an brett 2|in runde 3|bei uns)
    (@member und ich|ich und @member|wir) haben (remis gespielt|remisiert|den punkt geteilt|uns auf remis geeinigt|uns remis getrennt)
    (halber punkt|ein halber) für (jeden|beide|mich|uns)
    (es war|es wurde|endete mit) (patt|dauerschach) [, also remis]; remis durch (zugwiederholung|patt|dauerschach)
    (ergebnis|runde 2|brett 3|meine partie): remis; ich (melde|möchte) ein remis [melden]
    (fertig|partie ist vorbei), remis; (trage ein|notiere), dass wir remis gespielt haben
    (ist|war) [ein|nur] remis [geworden]; punkt geteilt`,
  "report-absent": `
    (mein gegner|@member|er|gegner) ist [noch|immer noch|heute|bisher] nicht (da|erschienen|gekommen|aufgetaucht|am brett|angetreten)
    (mein gegner|@member) (fehlt|kommt nicht|taucht nicht auf|meldet sich nicht|antwortet nicht|lässt sich nicht blicken) [zu unserer partie]
    (niemand|keiner) (sitzt|ist) (an meinem brett|mir gegenüber|gekommen); kein gegner (da|in sicht|am brett); no show
    ich (möchte|will|beantrage|reklamiere) [einen] (kampflosen sieg|kampflos gewinnen)
    kampflos [gewonnen] [, gegner nicht da]
    ich (warte|sitze hier) [schon] seit (20 minuten|einer ewigkeit|einer halben stunde) [auf meinen gegner|auf @member|und keiner kommt|, kein gegner]
    (mein gegner|@member) hat mich (versetzt|sitzen lassen); von (meinem gegner|@member) (keine|fehlt jede) spur
    ich sitze allein am brett; was (mache ich|passiert|tun), wenn mein gegner nicht (kommt|erscheint|auftaucht)`,
} as const;
