export const talkPhrases = {
  greeting: `
    hallo; hi; hey; moin [moin]; servus; huhu; (grüß dich|grüß gott|grüezi|tach|nabend|mahlzeit|hallöchen); na du
    guten (morgen|abend|tag) [zusammen|allerseits]; (hallo|moin|hi) (zusammen|rookery|ihr lieben|in die runde)
    bist du [noch] (da|wach|online)?; ping; freut mich`,
  "how-are-you": `
    wie geht es [dir|ihnen] [heute|so]; wie läuft es [bei dir]; was geht [ab]; alles (gut|klar|fit) [bei dir]?
    wie war dein tag; geht es dir gut; was machst du [so|gerade]`,
  thanks: `
    danke; danke (dir|sehr|schön|vielmals); (vielen|besten|herzlichen|tausend) dank; lieb von dir
    das (hilft|hat geholfen|war hilfreich)
    (danke|vielen dank) für (die hilfe|den tipp|das rätsel|das anmelden|die erklärung|das freilos|die info|das remis)
    (ok|super|perfekt|alles klar|top), danke; du bist ein schatz`,
  goodbye: `
    (tschüss|tschüs|ciao|tschau|bye|bye bye|cu|gn8|baba|ade); auf wiedersehen
    bis (dann|später|morgen|bald|nächste woche|freitag|zum nächsten mal); gute nacht [zusammen]; mache es gut
    ich (bin dann weg|gehe schlafen|muss los|gehe ins bett) [, tschüss]; schönen (abend|tag) noch; (ok|danke), tschüss
    man sieht sich; schönes wochenende; tschüss, bis (zur nächsten runde|zum turnier|runde 2)`,
  "good-game": `
    gg; ggs; gg wp; wp; (gute|schöne|spannende|knappe|starke) partie; (gutes|schönes) spiel; (gut|stark) gespielt
    danke für die partie; das (hat spaß gemacht|war knapp|war spannend); was für eine partie
    das war eine (gute|harte|schöne) partie; hat spaß gemacht`,
  "good-luck": `
    viel (glück|erfolg|spaß) [euch|allen|dir|beim turnier|heute abend|in runde 2]; gl; glhf; gl hf; gut holz
    toi toi toi; (wünsch mir glück|drück mir die daumen); möge der bessere gewinnen; auf eine gute partie`,
  praise: `
    (guter|braver) bot; gute arbeit; (guter|starker|schöner|cleverer) zug
    du bist (super|der beste|zu gut|zu stark|echt stark|schlau); ich (liebe|mag) dich; gut gemacht
    (respekt|beeindruckend|hut ab|nicht schlecht|sauber|stark); das habe ich nicht kommen sehen`,
  taunt: `
    du (nervst|schummelst|betrügst|cheatest|hattest glück|kannst nichts|spielst schlecht)
    du bist (schlecht|dumm|doof|nutzlos|so langsam|gleich fällig); (blöder|dummer|scheiß) (bot|computer)
    ich hasse dich; (halt die klappe|sei still|hau ab); ist das alles; zu (leicht|easy); noob
    (nächstes mal|irgendwann) (kriege|schlage) ich dich; gib [doch|endlich|lieber] auf
    du (solltest|kannst) [gleich] aufgeben; gibst du auf?`,
  about: `
    (wer|was) bist du; wie heißt du; bist du (ein mensch|echt|eine ki|ein roboter|stockfish|chatgpt)
    wer hat dich (programmiert|gebaut|gemacht); erzähl [mir] was über dich; welche engine (bist|benutzt) du
    (magst|kannst) du schach; wie alt bist du; (was|wer) ist dein (lieblingseröffnung|lieblingsfigur|lieblingsspieler)
    (schläfst du|hast du gefühle|verlierst du) [auch|nie]`,
  joke: `
    (erzähl|erzähle) [mir] einen (witz|schachwitz); (kennst|hast) du einen [guten] witz; sag was lustiges
    bring mich zum lachen; [noch ein] witz`,

  /** What asks for nothing, above all with the words of a request in it. */
  none: `
    ok; ja; nein; klar; gut; cool; wow; ups; hmm; lol; haha; uff; hä; was; mist; oh nein; aha; ach so; verstehe
    alles klar; na ja; oha; egal; vergiss es; nichts; schon gut; warte [mal]; moment; [eine] sekunde
    bin gleich (zurück|wieder da); brb; afk; interessant; sorry
    lass mich [kurz] (nachdenken|überlegen|schauen|rechnen); ich (überlege|denke|rechne) noch; mal (sehen|schauen)
    macht sinn; stimmt; ich auch; vielleicht; ich weiß; [ich] weiß [noch] nicht; keine (ahnung|eile|sorge)
    mein fehler; test; schwierig; gute frage; ernsthaft?; na toll; @unknown; @unknown @unknown
    @unknown @unknown @unknown; der @unknown ist @unknown; ich @unknown @unknown; mein @unknown ist @unknown
    ich habe @unknown [@unknown]; ich bin [so|gerade] @unknown
    das (ist|war) [ja|so] (@unknown|krass|lustig|gemein|bitter|klar); wie (wird|ist) das wetter [heute|morgen]
    wie spät ist es; was gibt es (zu essen|zum abendessen|im kino); wer ist @unknown
    was ist (die hauptstadt von @unknown|der sinn des lebens|2+2)
    wer (hat|gewinnt) (die wm|die wahl|das fußball spiel|die bundesliga) [gewonnen]
    wie (steht es bei|hat) bayern [gespielt]
    (bayern|dortmund|deutschland) hat [gestern|wieder] [1-0] (gewonnen|verloren|unentschieden gespielt)
    (bestell|bring|hol|mache) mir (eine pizza|einen kaffee|ein bier); spiel (musik|ein lied|@unknown) [ab]
    (schreibe|sing) mir ein (gedicht|lied); lass uns (karten|tennis|minecraft|was anderes|@unknown) spielen
    (hat jemand|wer hat|hast du|ich habe) lust auf (pizza|kino|ein bier|fußball|@unknown)
    ich (spiele|will|möchte|gehe) [gern|heute|noch] (klavier|fußball|skat|@unknown) [spielen]
    stelle einen (wecker|timer); erinnere mich an @unknown
    ich gebe (ein paket|eine anzeige|eine bestellung|die hoffnung|das rauchen|meine diät|die suche) [nicht] auf
    ich gebe (eine runde|ein bier|einen) aus; ich gebe (mein bestes|mir mühe|zu|dir recht)
    ich habe (meinen schlüssel|mein handy|die wette|den faden|5 kilo|meine @unknown) verloren
    ich habe (im lotto|eine wette|beim skat|einen gutschein|beim tennis) gewonnen; lass mich in ruhe
    ich muss (zur arbeit|mit dem hund raus|einkaufen|noch kochen)
    ich (muss|will|habe) (mich|meinen sohn|das auto) [noch] (beim arzt|zum schwimmen|im fitnessstudio|für den kurs|beim @unknown) (anmelden|abmelden|angemeldet)
    (melde|trage) mich (für den marathon|zum yoga|für kuchen|beim @unknown|vom newsletter) (an|ab|ein)
    ich melde mich [später|morgen|gleich|dann] [wieder|bei dir]
    (mein|der) zug (hat verspätung|fällt aus|kommt gleich|ist voll|fährt um 8)
    ich (sitze|bin) [noch] im (zug|bus|stau); ich nehme den (zug|bus) [zurück|nach hause]
    ich nehme an, (dass du gewinnst|du hast recht|das war absicht|er kommt noch|es regnet)
    ich nehme (alles zurück|das zurück, du bist gut|ab|einen kaffee)
    ich bin [wieder] zurück [aus dem urlaub|vom essen]; ich lehne mich zurück
    ich ziehe (nach berlin|bald um|mich um|den hut); ich biete (kuchen|mein brett zum verkauf) an
    ich habe ein neues (brett|schachbuch|spiel) (gekauft|bekommen); (das brett|der tisch) (wackelt|ist aus holz)
    ich muss (im hotel|am flughafen) einchecken
    (die arbeit|das leben|das|mathe) ist (eine herausforderung|mir ein rätsel|kein spiel|eine schwere aufgabe)
    die eröffnung (vom laden|der ausstellung) ist morgen
    (@member|er|mein freund) hat [schon|gestern|gerade|wieder] (aufgegeben|abgelehnt|angenommen|abgesagt|gezogen)
    (@member|er|sie|mein freund) (hat sich|ist) [schon|gestern|auch] [vom turnier|für das turnier] (angemeldet|abgemeldet|ausgestiegen|dabei|raus)
    (@member|er|mein freund) (sollte|will|wird|muss|möchte) [bestimmt|auch] (aufgeben|aussteigen|mitspielen|spielen|annehmen|aussetzen|sich anmelden|zurücknehmen)
    (@member|er|mein freund) (hat|hatte) [mir|vorhin] [ein] (remis|rücknahme|revanche|freilos) (angeboten|abgelehnt|bekommen|genommen|verlangt)
    (@member|er|mein freund) (will|braucht|bietet|nimmt|hat|möchte) [schon wieder|bestimmt] [ein] (remis|freilos|freilos in runde 3|revanche|tipp|rücknahme)
    (@member|er|mein bruder|magnus|jeder) (spielt|zieht|eröffnet mit|empfiehlt|mag) [immer|nie|gern|nur] (e4|Sf3|londoner system|blitz)
    (@member|er) (hat|hätte) [da|gestern] (e4|Sf3) (gespielt|übersehen|spielen sollen)
    (@member|er|sie) (gibt|gab) (nie|immer|gleich) auf
    (@member|mein freund|magnus|@unknown) hat (gegen @member|seine partie|schon wieder|an brett 2|auf zeit) (gewonnen|verloren|remis gespielt)
    (@member|magnus) hat @member (geschlagen|herausgefordert|zerlegt)
    @member und @member (haben remis gespielt|spielen noch|spielen gerade)
    @member spielt [heute|gerade] gegen @member; @member ist (so gut|eine maschine|spät dran|in form|lustig|@unknown)
    @member; @member @unknown; (glückwunsch|gut gemacht|alles gute|willkommen|gute partie|gg|viel glück|danke) @member
    @member (schau dir das an|komm her|bist du da|du bist dran)
    (@member|er|mein freund) (setzt in runde 3 aus|steigt aus|spielt auch mit|meldet sich an|fordert jeden heraus|ist @unknown)
    (@member|er|mein trainer) (sagt|meinte), ich (soll|sollte) (aufgeben|mich anmelden|e4 spielen|das remis annehmen|aussteigen)
    ich (hätte|habe) fast (aufgegeben|gewonnen|verloren|Sf3 gespielt|remis angeboten|mich angemeldet)
    fast hätte ich (aufgegeben|gewonnen|e4 gespielt)
    ich hätte [früher|lieber|da] (aufgeben|Sf3 spielen|e4 spielen|das remis annehmen|rochieren|mich anmelden|gewinnen|aussetzen) (sollen|müssen|können)
    hätte ich (bloß|nur|doch) (rochiert|Sf3 gespielt|remis genommen)
    ich wollte (schon|gerade|erst) (aufgeben|e4 spielen|aussteigen|remis anbieten)
    ich gebe [noch|doch|so schnell|bestimmt] (nicht|nie) auf
    (aufgeben|aussteigen|remis) (ist keine option|kommt nicht in frage|gibt es nicht|ist nicht mein ding)
    ich (will|werde|möchte) [noch] nicht (aufgeben|aussteigen|mich abmelden|mich anmelden|zurücknehmen|rochieren|spielen|aussetzen|e4 spielen)
    (melde|trage) mich [noch|bloß|ja] nicht [vom turnier|für das turnier] (an|ab|ein|aus)
    (streiche|nimm) mich nicht [von der liste|raus]; nicht (abmelden|anmelden|aufgeben)
    ich (steige|melde mich|trete) nicht (aus|ab|zurück); ich bleibe (im turnier|dabei|drin)
    ich (nehme|nimm) (das|den zug|nichts) nicht zurück; nicht zurücknehmen; (spiel|ziehe) [bloß|noch] nicht (e4|Sf3)
    ich spiele [sicher] nicht (e4|Sf3); ich biete [dir] kein remis an; ich setze [runde 3] nicht aus
    ich habe [noch|gar] nicht (gewonnen|verloren|aufgegeben|gespielt|gefragt|remis gespielt|abgelehnt)
    wir (sind noch nicht fertig|spielen noch|sind bei zug 30)
    (keine|keinen|bitte keine) (tipps|tipp|hilfe|rätsel|revanche|partie|spoiler) [für mich|mehr|heute]
    (verrate|sag|zeige) [mir] nichts; gib mir keinen tipp
    ich (brauche|will) (keinen tipp|kein freilos|kein rätsel|keine partie|keine hilfe)
    ich habe (heute|gerade) keine lust (zu spielen|auf schach)
    vielleicht (spiele ich|melde ich mich|gebe ich|steige ich|mache ich) (später|morgen|nächstes mal|gleich) [mit|an|auf|aus]
    ich (überlege|weiß nicht|bin unsicher), ob ich (mitspiele|aufgebe|mich anmelde|aussteige|annehmen soll|remis anbiete|ein freilos nehme)
    ich (überlege|bin kurz davor) (aufzugeben|auszusteigen|mich anzumelden|mitzuspielen)
    am liebsten würde ich (aufgeben|aussteigen|hinschmeißen)
    (morgen|später|nächste woche) (spiele ich gegen dich|fordere ich @member heraus|spielen wir wieder)
    wir (sollten|müssen) (irgendwann|öfter|bald wieder) spielen
    (eventuell|vielleicht) brauche ich [später] ein freilos
    nächstes (jahr|mal) (bin ich dabei|spiele ich mit|spiele ich e4)
    ich habe (gestern|letzte woche|letztes jahr|auf lichess|online|als kind|früher) [eine partie|ein turnier|gegen stufe 3|gegen dich|gegen @member] (gewonnen|verloren|gespielt|aufgegeben)
    (gestern|letzte woche|früher) habe ich [gegen @member|gegen dich|dreimal] (gewonnen|verloren|remis gespielt|aufgegeben|viel gespielt)
    ich habe (mich schon angemeldet|schon eingecheckt|das schon gemeldet|schon ein freilos|remis angeboten|stufe 3 geschafft)
    ich hatte [in runde 1] ein freilos
    wenn ich (das verliere|noch einmal patze|so weiterspiele), (gebe ich auf|höre ich auf|steige ich aus|weine ich)
    ich hoffe, ich (gewinne|bekomme weiß); hoffentlich (gewinne ich|wird es remis|habe ich weiß)
    ich spiele (immer|meistens|nie|gern|am liebsten|sonst) (e4|Sf3|sizilianisch|blitz|mit schwarz)
    ich spiele (seit 20 jahren|nur zum spaß|schlecht|auf lichess|viel zu selten) [schach]
    ich (will|muss) (besser|schneller|öfter|weniger) spielen
    (e4|Sf3|das) (war|ist) (ein fehler|ein patzer|genial|erzwungen|langweilig|theorie|mein lieblingszug|@unknown|stark)
    (d4|Sf3) wäre besser gewesen
    (Dh5|e5|die gabel) habe ich (übersehen|nicht gesehen|kommen sehen|befürchtet|erwartet)
    ich habe (Dh5|e5|das) (übersehen|nicht gesehen|erwartet)
    (wow|autsch|uff|oh nein,|nice|frech,|fies,|oha) (Sxd5|e5); (e4|Sf3), (ernsthaft|wirklich|mutig|soso)
    du spielst also (e4|Sf3); (Dh5|e5) droht
    (mein|dein|der|die) (springer|bauer|dame) auf (f3|d4) (ist stark|nervt|hängt|steht gut|sieht lecker aus|ist gefangen|ist @unknown|tut nichts)
    ich habe (meine dame|einen turm) (eingestellt|verloren)
    (schade um|tschüss|armer|da geht) (meinen|meine) (springer|dame) [auf f3]
    du hast (meine|meinen|deine) (dame|turm) (geschlagen|gefangen|gefesselt|eingestellt)
    ich (wusste|dachte mir), dass du (Sf6|e5) spielst; du (willst|zielst) (wohl|bestimmt) (auf|nach) f7
    (e4|Sf3) spieler sind @unknown; ich (bereue|mag|hasse) (Lc4|e5|den zug|meinen läufer)
    ich (muss|sollte) (bald|irgendwann) rochieren; (nimm doch|schlage doch|trau dich) [, wenn du dich traust]
    mein rücken tut weh
    (remis|freilose|rätsel|rücknahmen|tipps|turniere|eröffnungen|aufgeben|zurücknehmen) (ist|sind) (langweilig|was für feiglinge|super|nur für anfänger|@unknown|doof)
    ich (liebe|hasse|mag) (schach|dieses spiel|blitz|rätsel|diesen verein|endspiele|diese stellung|turniere|remis|diese eröffnung)
    schach (ist|macht) (schwer|spaß|@unknown|süchtig)
    (das turnier|das rätsel|runde 3|die letzte runde|die partie|stufe 12|die eröffnung|das endspiel|die auslosung|blitz) [gestern] (war|ist|wird) [echt|so|zu] (hart|super|schwer|@unknown|ein albtraum|lang|knapp)
    (mein rating|meine elo|meine stellung|die tabelle) ist (ein witz|im keller|peinlich|eine katastrophe|@unknown)
    ich hatte (mal|früher) 1800 [elo]; (schwierige|spannende|wilde|komische|interessante) (stellung|partie|eröffnung)
    was für ein (zug|tag|sieg|comeback) [von @member]
    ich bin (müde|hungrig|so schlecht|nervös|am essen|auf der arbeit|spät dran|schlecht in taktik|am überlegen|sprachlos)
    mir ist (langweilig|kalt)
    ich bin (in der küche|im garten|in berlin|im urlaub|im bett|zu hause|beim arzt|im @unknown)
    ich bin [gerade] dabei, (zu kochen|aufzuräumen|@unknown)
    ich bin (nur zum zuschauen|jede woche|zum lernen|wegen @unknown) (hier|da); ich (schaue|gucke) nur zu
    (pizza|freibier|kuchen)? [da] bin [ich] dabei; ich bin (fertig mit der arbeit|raus aus dem alter|wieder da)
    (war nur|nur ein|kleiner) (spaß|scherz|test); falscher (chat|kanal); nicht du; ich meinte @member
    das (wird|riecht nach|sieht nach|ist wohl|ist) [ein] remis [aus]
    ein remis (wäre ein wunder|reicht mir nicht|wäre schön gewesen); zu früh für (remis|aufgeben)
    ich (werde|glaube ich) [das|gleich] (verlieren|gewinnen); (das|die) (gewinne|verliere) ich [noch|heute|bestimmt]
    warum (sollte|würde) ich (aufgeben|aussteigen|remis machen)
    warum (mache ich das immer|passiert mir das immer|bin ich so schlecht)
    (nicht|schon) (schon wieder|wieder ein patzer); noch (ein fehler|so ein tag|einmal glück gehabt)
    (verklickt|das war ein fehler), aber (egal|lass stehen|passt schon|ich spiele weiter)
    im (leben|schach) gibt es kein (zurück|undo)
    (hat jemand|habt ihr|hast du) (das spiel|die partie von magnus|den stream|meinen schirm|@unknown) gesehen
    ist (jemand|wer) (da|wach); (man|du) (kann|kannst) dem bot sagen, (dass er dich anmeldet|er soll spielen)
    (schreibe|tippe) [einfach] (anmelden|aufgeben), um @unknown
    der bot (ist cool|kann schach|hat mich auf stufe 2 geschlagen|spinnt); es regnet [schon wieder]
    (langer|was für ein) tag heute
    (meine|mein|das) (katze|hund|wlan|handy|chef) (@unknown|spinnt|ist langsam|sitzt auf dem brett|hat den könig umgeworfen)
    (starte|beende|storniere|akzeptiere|prüfe|verlasse|öffne) (das|die|meine|mein) (@unknown|auto|entschuldigung|abo|cookies|waschmaschine|musik)
    (wo|wann|warum|wie) (ist|kommt|geht) (@unknown|der @unknown|mein @unknown); (übersetze|google|berechne) @unknown
    komm in den (voice|sprachkanal)
    mein gegner (ist nett|ist stark|ist erst zehn|holt sich einen kaffee|ist kurz auf dem klo|überlegt ewig|ist @unknown)
    (gib mir|ich brauche) (einen moment|zwei minuten|etwas zeit|urlaub|schlaf|mehr kaffee) [zum überlegen]
    keine leichte entscheidung
    (ja|ok|nein), (moment|warte kurz|habe ich gesehen|ich überlege noch|lass mich schauen|gleich|ich weiß|bin wieder da)
    (oh|ach|huch), (ein remis angebot|eine herausforderung)
    (er|sie) will (schon wieder|jetzt|also) (remis|zurücknehmen|gegen mich spielen)
    (typisch|war ja klar|das war zu erwarten); wer (wagt es|ist das denn)
    ich freue mich auf (das turnier|freitag|das wochenende|die nächste runde)
    (folg|adde|schreibe) (mir|mich) auf (lichess|steam|@unknown); das spielt keine rolle
    ich stehe (auf|früh auf|im stau); ich (drehe|gehe) eine runde [mit dem hund|spazieren]; (15|10) minuten
    (tipp|rat) mal`,
} as const;

export const idleFrames: string = `nicht *; bitte nicht *; * nicht; ich will nicht *; ich werde nicht *; (nie|niemals) *; auf keinen fall *
  ich habe nicht gesagt *; (@member|er|mein freund) (sagt|meinte|will|schrieb|hat gesagt) *; (gestern|letzte woche) (hieß es|sagte er) *
  fast hätte ich gesagt *; (irgendwann|vielleicht|vielleicht später|eines tages) *; (zu stolz|zu früh|unhöflich|feige) *
  *, (sagte er|meinte @member|hat sie gesagt|war nur spaß); nur (feiglinge|@unknown) *; (niemand|keiner) (will|sagt) *; als ob *`;

export const politeFrames: string = `(kannst|könntest|würdest) du *; *, (danke|vielen dank|danke dir); * (jetzt|sofort|gleich|schnell); * für mich
  (ok|so|gut|sorry|ja|na gut), *; (guten morgen|guten abend|guten tag|entschuldigung), *; * (wenn möglich|wenn es geht|wenn du magst|wenn es ok ist)
  (kurze frage|eine bitte), *; @unknown, *; * @unknown; wärst du so (nett|lieb|freundlich) und *; ich (glaube|denke), *; (dann|jetzt|komm|los) *
  * (wie immer|heute|diesmal|doch|noch|auch|gern|da|hier); (ich möchte|ich will|ich würde gern|lass mich|lass uns) *; *, (liebe grüße|lg|das wäre nett)`;

export const asides: string = `ich bin (müde|auf der arbeit|im zug|neu hier|etwas eingerostet|nicht so gut|in eile|mutig heute); mir ist langweilig
  ich habe (kopfschmerzen|morgen frühschicht|etwas zeit|gleich besuch|einen langen tag hinter mir|gleich einen termin|feierabend)
  (mein|meine) (kind|frau|chef|katze|hund) (schaut zu|schläft|ruft|ist da|@unknown); es (ist spät|regnet|ist @unknown); tut mir leid
  das war (knapp|dumm|hart|lustig|@unknown); sorry für die (störung|umstände); (langer|stressiger) tag; sei (nett|gnädig|ehrlich)
  kein stress; nur zum spaß; du weißt ja; was soll es; mein (handy|wlan|kopf) (spinnt|ist leer|@unknown); @unknown @unknown; oh (mann|je|gott)`;
