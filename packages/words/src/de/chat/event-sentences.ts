export const eventSentences = {
  join: `
    ich spiele freitag mit, trage mich ein; auf mich könnt ihr beim turnier zählen; schreibe mich für samstag auf
    ich wäre gern dabei; mein erstes turnier, ich möchte mich anmelden; ich habe doch zeit, melde mich an
    nimm mich mit auf; ich will da mitspielen; ich melde mich verbindlich für die meisterschaft an
    beim nächsten turnier bin ich dabei; ich mache beim schnellschach mit; du kannst mich für das turnier eintragen
    ich möchte als teilnehmer auf die liste; pack mich mit rein; ich sage für das turnier zu; wie melde ich mich an
    wo kann ich mich für das turnier anmelden; kann ich noch (einsteigen|mitmachen|mitspielen)?
    darf ich auch mitspielen?; geht noch eine anmeldung?; melde mich an; trage mich ein; melde mich für das turnier an
    ich will mitspielen; ich bin beim turnier dabei; ich mache mit`,
  leave: `
    ich schaffe es doch nicht, abmelden; ich falle für das turnier aus
    ihr müsst ohne mich weiter spielen, ich steige aus; ich muss meine teilnahme leider absagen
    du kannst mich streichen; ich fahre heim, lose mich nicht mehr aus; ich ziehe zurück
    aus gesundheitlichen gründen trete ich vom turnier zurück; das turnier ist für mich vorbei, nimm mich raus
    wie melde ich mich ab; kann man sich [auch|später] [noch|wieder] abmelden
    darf man ein turnier vorzeitig verlassen; melde mich ab; trage mich aus; ich steige aus; nimm mich aus dem turnier
    ich muss absagen; ich kann doch nicht kommen`,
  "check-in": `
    bin eben zur tür rein, check mich ein; ich sitze schon im saal, hak mich ab; ich bin da und spiele heute
    hier, anwesend; setze mich auf anwesend; ich möchte meine anwesenheit bestätigen; bin pünktlich da
    bin online und bereit für runde 1; bin [jetzt|gerade] im (vereinsheim|spiellokal|club) [angekommen]; bin da
    ich bin hier; check mich ein; einchecken; ich bin anwesend`,
  bye: `
    (nächste runde|runde 3) muss ich (aussetzen|passen|pausieren)
    für runde 2 falle ich aus, danach bin ich wieder dabei; lose mich in runde 4 nicht aus
    plane mich für runde 3 nicht ein; runde 5 klappt bei mir nicht; ich komme erst zur zweiten runde
    ich bin platt, ich setze eine runde aus; für die dritte runde muss ich mich entschuldigen
    ich hätte runde 2 gern frei; wie beantrage ich ein freilos; wie setze ich eine runde aus
    (kann|könnte) ich für (die fünfte runde|runde 2) (spielfrei|frei|ein freilos) (bekommen|haben|nehmen)?
    brauche ein freilos in runde 3; ich brauche ein freilos für runde 2; freilos für runde 4; freilos in runde 3
    bye für runde 2; ich setze runde 3 aus; ich will runde 2 aussetzen; runde 4 kann ich nicht; ich möchte ein freilos
    ich hätte gern ein freilos in runde 5`,
  "cancel-bye": `
    nimm mein freilos wieder raus, ich kann doch; das mit dem freilos hat sich erledigt; runde 3 klappt jetzt doch
    freilos weg; ich bin in runde 2 doch da, lose mich mit aus; ich möchte doch nicht aussetzen
    mein termin wurde verschoben, ich spiele runde 4 doch; das freilos (brauche|will) ich doch nicht
    ich brauche das freilos nicht mehr; doch kein freilos; freilos stornieren; streiche mein freilos
    freilos zurücknehmen; ich kann doch spielen; ich spiele runde 3 doch
    vergiss das mit dem (aussetzen|freilos), ich spiele [doch|mit]`,
  "report-win": `
    gegner hat aufgegeben, punkt für mich; ich habe ihn matt gesetzt; schreibe mir einen punkt gut; 1-0 für mich
    das ding habe ich geholt; harter kampf, aber gewonnen; er hat die dame eingestellt und ich habe gewonnen
    seine zeit ist abgelaufen, sieg für mich; habe gewonnen; ich habe gewonnen; sieg für mich`,
  "report-loss": `
    das war nichts, verloren; ich hatte keine chance gegen @member; @member war (zu stark|besser), null für mich
    punkt für @member; ich habe den kürzeren gezogen; endspiel vergeigt, niederlage; ich musste aufgeben
    ich habe die partie leider abgegeben; habe verloren; ich habe verloren; niederlage für mich`,
  "report-draw": `
    bei uns war es remis; wir haben uns geeinigt, remis; mehr als remis war nicht drin
    friedlich geendet, halber punkt für beide; wir haben uns den punkt geteilt; nach 60 zügen remis
    ich habe @member ein remis abgeknöpft; wir haben remis gespielt; es war remis; remis geworden`,
  "report-absent": `
    der platz gegenüber ist leer; mein gegner glänzt durch abwesenheit; die wartezeit ist um und @member fehlt
    wo bleibt mein gegner`,
  opponent: `
    mit wem habe ich es heute zu tun; wer sitzt mir gegenüber; wen hat mir die auslosung beschert
    hat meine anmeldung geklappt; an welches brett muss ich; gegen wen geht es für mich
    wer ist als nächstes dran für mich; hast du mich schon eingetragen?`,
  standings: `
    wie schneide ich bisher ab; wie ist das turnier ausgegangen; wer hat am freitag gewonnen
    kann ich das turnier noch gewinnen; wie sieht es in der tabelle aus; wer ist gerade auf platz 1
    wer steht ganz oben; wie stehe ich im turnier da; wer führt [gerade]; wer liegt vorne; zeige die tabelle
    wie ist der stand; wer ist erster`,
  "next-event": `
    wann kann ich wieder ein turnier spielen; wann muss ich da sein; ist für diesen monat noch was geplant
    wann wird wieder geblitzt; um wie viel uhr geht es los; ist heute spielabend; wann ist wieder was los
    wann kommt das nächste turnier`,
  rating: `
    habe ich schon die 1500 (geknackt|erreicht); was hat mir der sieg an elo gebracht; auf wie viel elo bin ich jetzt
    was ist meine zahl; ist @member stärker als ich; wie viel hat der denn an elo
    wie viele partien habe ich insgesamt gewonnen`,
} as const;
