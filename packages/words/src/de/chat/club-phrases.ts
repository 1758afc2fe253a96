// Questions about the club's events and ratings.
export const clubPhrases = {
  opponent: `
    gegen wen (spiele|muss|darf|trete) ich [heute|jetzt|als nächstes|in runde 2|diese runde] [spielen|ran|an]
    gegen wen?; wer ist [heute|jetzt|in runde 3] mein [nächster] gegner
    (wen|welchen gegner) (habe|bekomme) ich [heute|diese runde|als nächstes|erwischt]; mit wem (bin|wurde) ich gepaart
    mit wem spiele ich [heute]; mein [nächster] gegner; meine paarung; wer spielt [heute] gegen mich
    an welchem (brett|tisch) (spiele|sitze|bin) ich [heute|diese runde]; welches brett [habe ich|ist meins]
    mein brett; welche farbe (habe|spiele|bekomme) ich [heute|gegen @member|in runde 2]
    (habe|spiele|bin) ich [heute|diese runde] (weiß|schwarz|weiß oder schwarz)?
    wo (sitze ich|muss ich hin|spiele ich|soll ich mich hinsetzen) [heute]; wann (spiele ich|bin ich dran im turnier)
    auf wen treffe ich; bin ich [schon] gepaart; spiele ich (gegen @member|diese runde)?; wer wurde mir zugelost
    wie ist meine (paarung|brettnummer)
    (sag|zeige) mir [noch einmal] (meinen gegner|gegen wen ich spiele|mein brett|wo ich sitze)
    (weißt du|ich habe vergessen), gegen wen ich spiele
    bin ich [schon|eigentlich|überhaupt] [für das turnier|für freitag] (angemeldet|eingetragen)?
    stehe ich [schon] auf der (liste|teilnehmerliste)?; habe ich mich [schon] [für das turnier] angemeldet?
    kannst du (nachsehen|schauen|prüfen), ob ich angemeldet bin; bin ich im turnier [drin]?`,
  pairings: `
    paarungen
    (zeige|poste|wo sind|wie sind|wo finde ich|gib mir) [mir] die paarungen [für runde 2|der runde|von heute]
    paarungen runde 3; wer spielt [heute|diese runde|in runde 2] gegen wen
    (sind die paarungen|ist die auslosung) [für runde 2] [schon] (da|raus|fertig|online|draußen)
    gibt es schon (paarungen|die auslosung); gegen wen spielt @member; wer spielt an brett 1; alle (bretter|paarungen)
    aktuelle runde; (ist|wurde) (runde 2|die nächste runde) schon (ausgelost|gepaart)
    (ergebnisse|zeige) [von|der] runde 2; (welche|in welcher) runde (ist|läuft|sind wir)
    welche (partien|bretter) (laufen|spielen|fehlen) noch; hat @member gewonnen?; wer ist der gegner von @member
    wie hat @member gespielt`,
  standings: `
    tabelle; (stand|zwischenstand|turnierstand)
    (zeige|poste|gib|schicke) [mir] (die|den) [aktuelle] (tabelle|stand) [vom turnier|nach runde 3]
    (kann ich|ich möchte|ich will) die tabelle sehen
    wie (ist der|sieht die) [aktuelle] (stand|tabelle) [im turnier] [aus]
    wie steht es (im turnier|in der liga|in der tabelle)
    wer (führt|liegt vorne|ist vorne|ist erster|steht oben|ist an der spitze) [gerade|im turnier|in der tabelle]
    wer führt (das turnier|die tabelle) [an]; wer gewinnt [gerade] das turnier
    wer hat (das|das letzte) turnier gewonnen; wer (ist|wurde) (zweiter|letzter)
    (auf welchem platz|wo) (bin|stehe|liege) ich [gerade|im turnier|in der tabelle]
    (wievielter|der wievielte|welcher platz) bin ich; welchen platz (habe|belege) ich
    wo (steht|liegt) @member [in der tabelle]; wie viele punkte (habe ich|hat @member) [im turnier|bisher|schon]
    mein (punktestand|platz) [im turnier]; wie läuft (es für mich im turnier|das turnier)
    (ergebnisse|rangliste|ranking) (vom|im|des) turnier
    wer (ist|hat sich) [alles|schon|bisher] [für das turnier] angemeldet
    wer (spielt|macht|ist) [alles] [beim turnier|heute abend] (mit|dabei)
    wie viele (spieler|leute|teilnehmer) (sind angemeldet|machen mit|sind dabei|gibt es)
    (teilnehmerliste|meldeliste|turnierbaum); wer steht auf der liste
    wie (weit|viele punkte) (bin|liege) ich (hinter dem ersten|zurück|hinten)
    (bin ich|führe ich) (unter den ersten 3|im turnier|erster)?; wie viel rückstand habe ich [auf platz 1]
    wer kommt heute abend; wer hat die meisten punkte; turnier tabelle`,
  "next-event": `
    wann ist (das nächste turnier|der nächste vereinsabend|das turnier|die nächste runde|runde 3|wieder ein turnier|das nächste blitz turnier)
    nächstes turnier
    (wann|um wie viel uhr) (beginnt|startet) (das turnier|es|runde 1|das herbst open|die nächste runde) [heute]
    wann (geht es|geht das turnier|geht die nächste runde) [heute|am freitag] (los|weiter)
    wann fängt (das turnier|es|die runde) an; startzeit?
    wann findet (das nächste turnier|die meisterschaft|das @unknown) statt
    (gibt es|ist|haben wir) (heute|diese woche|bald|am freitag|demnächst) ein turnier
    was (steht|liegt) (als nächstes|diese woche|heute abend|demnächst) an
    (steht|ist) (bald|am wochenende|heute) (was|etwas|irgendwas) (an|los|geplant)
    was (ist|läuft|geht) (diese woche|am wochenende|heute abend) [im verein] [los|geplant]
    (kalender|terminplan|zeitplan|nächster termin); wann (spielen wir|treffen wir uns) (wieder|das nächste mal)
    spielen wir heute [abend]?; wofür kann ich mich anmelden; an welchem tag ist das turnier
    wie lange (noch|dauert es) bis zum (turnier|nächsten turnier)
    wie viele runden (hat das turnier|gibt es|spielen wir); welche bedenkzeit (hat das|gilt im|spielen wir im) turnier
    findet (der vereinsabend|das turnier) (heute|diese woche) statt; (kommende|anstehende|geplante) turniere
    welche turniere (stehen an|sind geplant|kommen als nächstes)
    (wann|bis wann) (ist anmeldeschluss|läuft die anmeldung)
    (weißt du|sag mir|kannst du mir sagen), wann (das nächste turnier|die nächste runde) (ist|beginnt|stattfindet)
    infos zum nächsten turnier`,
  events: `
    turniere; (zeige|liste) [mir] [alle|die] (turniere|veranstaltungen) [auf]
    (welche|was für) turniere (gibt es|habt ihr|hast du|haben wir|laufen) [so|gerade|alles]
    (vergangene|alte|bisherige|meine|alle) turniere
    (in|bei) welchen turnieren (bin ich|spiele ich mit|habe ich gespielt); (liste|übersicht) (der|aller) turniere
    (turnierliste|turnierübersicht)`,
  "why-pairing": `
    warum (spiele|muss) ich [schon wieder|ausgerechnet] gegen (@member|ihn|einen stärkeren|so einen starken gegner) [spielen]
    warum (bin|wurde) ich (mit|gegen) (@member|ihm) (gepaart|gelost)
    warum (habe|bekomme|spiele) ich [schon wieder|zweimal|immer] (schwarz|weiß) [hintereinander]
    warum habe ich (das freilos|spielfrei|diesen gegner) [bekommen]
    erkläre [mir] (meine|diese) (paarung|platzierung|feinwertung)
    warum (bin|stehe|liege) ich (hinter|unter) @member [bei gleichen punkten|, wir sind punktgleich]
    warum bin ich nur (dritter|auf platz 4); warum (ist|steht) @member (vor|über) mir
    wie kommt (meine|diese) paarung zustande; warum (@member|der) schon wieder; warum sitze ich an brett 5`,
  "arena-join": `
    arena (beitreten|mitspielen); (melde|trage) mich (für die|zur|in die) arena (an|ein)
    (pack|lass|bring|setze) mich [wieder] in die arena
    ich (will|möchte) [wieder] (in die arena|bei der arena mitmachen|in der arena mitspielen)
    wie komme ich in die arena; ich (bin|mache) (bei|in) der arena (dabei|mit)
    (pause beenden|pause vorbei|bin zurück), weiter in der arena`,
  "arena-pause": `
    arena (pausieren|verlassen|pause); (pausiere|nimm) mich (in|aus) der arena [raus]
    paar mich in der arena [erst] nicht mehr; ich (brauche|mache|will) [eine] pause (von|in|bei) der arena
    ich (steige aus der|setze in der) arena aus; melde mich von der arena ab`,
  "arena-table": `
    arena (tabelle|stand|rangliste|ergebnisse); zeige [mir] die (arena|tabelle der arena); wie steht es in der arena
    wer (führt|gewinnt|liegt vorne) in der arena; (wo stehe ich|wie viele punkte habe ich) in der arena
    wer hat die arena gewonnen`,
  "team-matches": `
    meine mannschaft; wie (steht|spielt|schlägt sich) (meine|unsere) mannschaft
    gegen wen spielt (mein|unser) team [als nächstes]
    (zeige|wie ist) (die aufstellung|das ergebnis|der stand) (meiner|unserer) mannschaft
    hat (mein|unser) team gewonnen; wer (ist|spielt) in meiner mannschaft
    wie steht (es im|der|unser) mannschaftskampf; unsere aufstellung`,
  prizes: `
    preise; (welche|was für) preise gibt es; was (gibt es zu|kann man|kann ich) [beim turnier] gewinnen
    gibt es (preise|preisgeld|was zu gewinnen)
    was (bekommt|kriegt|gewinnt) (der sieger|der erste|der gewinner|man für platz 3)
    wie hoch ist (das preisgeld|der erste preis); wer (bekommt|gewinnt) (einen preis|das geld)
    habe ich (einen preis|was) gewonnen?; preisliste; was gibt es für den (ersten|dritten) platz
    gibt es einen (preis|pokal) für (den zweiten|anfänger|die jugend|den sieger); gibt es (ratingpreise|sonderpreise)
    worum spielen wir`,
  series: `
    (saison|serie|grand prix) (tabelle|stand|wertung|punkte); (jahreswertung|gesamtwertung)
    zeige die (saison|serie|jahreswertung); wer führt (in der saison|die serie an|im grand prix|in der gesamtwertung)
    (wo stehe ich|wie viele punkte habe ich) in (der|dieser) (saison|serie)`,
  rating: `
    (rating|elo|dwz); (mein|meine) [aktuelle|blitz] (rating|elo|wertung)
    (was|wie|wie hoch) ist (mein|meine) [aktuelle|blitz] (rating|elo) [jetzt|im verein]
    (wie viel|welche|was für eine) elo (habe ich|hat @member) [gerade|jetzt]
    wie (gut|stark) (bin ich|ist @member|ist mein gegner)
    (zeige|sag|gib|check) [mir] (mein|meine) (rating|statistik|stats|profil|bilanz|elo kurve|rating verlauf)
    meine (statistik|stats|bilanz); ist (mein|meine) rating (gestiegen|gefallen|gesunken)
    wie hat sich meine wertung (verändert|entwickelt); habe ich schon eine wertung
    (was|wie|wie hoch) ist (das|die) (rating|elo) von @member; (rating|elo|statistik|profil) von @member
    @member [s] (rating|elo); wie viele (elo|rating) punkte habe ich [gewonnen|verloren|dazubekommen]
    wo (steht|liegt) meine elo; wie ist meine (spielstärke|siegquote)
    ich (möchte|will|würde gern) meine [aktuelle] wertung (wissen|sehen|erfahren)
    (kannst du mir|weißt du) meine elo [sagen|nennen|zeigen]; (wo|wie) (sehe|finde) ich mein rating
    [moment,] (was|wie) ist (seine|ihre) elo; welche elo hat (er|sie|mein gegner)`,
  leaderboard: `
    (rangliste|bestenliste|leaderboard); (zeige|poste|gib) [mir] die [verein|blitz|elo|rating] (rangliste|bestenliste)
    top (10|spieler)
    wer ist (der|die) (beste|stärkste) [spieler|spielerin] [hier|im verein|auf dem server|von uns|bei uns]
    (elo|rating) liste; wer hat (die|das) (höchste|beste|meiste) (elo|rating) [im verein]
    wer ist die nummer 1 [im verein]; die (ratings|wertungen) (aller mitglieder|von allen)
    wo stehe ich in der (bestenliste|rangliste des vereins); wer sind die (besten|stärksten) [5] [spieler] [im verein]
    kann ich die rangliste sehen`,
} as const;
