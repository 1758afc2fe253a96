export const gameSentences = {
  play: `
    dann zeige mal, was du kannst; mal sehen, was du drauf hast, stufe 4; ich hätte jetzt zeit für eine partie mit dir
    mache mir eine partie auf, mittlere stufe; ich bin eingerostet, fangen wir mit stufe 1 an
    wie sieht es aus, eine runde?; ich möchte es heute mit stufe 5 aufnehmen; gönn mir eine partie
    hau eine partie raus; ein duell gegen die maschine; könnten wir eine ruhige partie ohne uhr spielen
    lass uns loslegen, ich mit weiß; ich würde es gern gegen dich versuchen
    ich will eine partie, aber spiel nicht so stark; neues spiel auf schwer; eine gegen dich geht noch vor feierabend
    (wärst du|bist du) für eine partie zu haben; darf ich bitten? stufe 2
    ich brauche einen sparringspartner, spiel mit mir; spiel so stark du kannst gegen mich
    ich will sehen, ob ich stufe 6 packe; kleine partie gefällig?; blitz gegen den bot
    wie starte ich eine partie gegen dich; wie kann ich gegen den computer spielen; lass uns spielen; spiel gegen mich
    neue partie; ich will spielen; eine partie gegen dich; lust auf eine partie?`,
  challenge: `
    @member traust du dich? [3+2]; @member, (komm an das brett|stelle dich|zeit für ein duell)
    @member eine runde (5+0|blitz)?; ich will @member (an das brett|vor die flinte|als gegner)
    mache was mit @member klar, 10 minuten; fordere @member raus; richte @member aus, dass ich eine partie möchte
    ich würde mich gern mit @member messen; ich will es gegen @member versuchen
    ist jemand für eine (langsame|gewertete) partie zu haben; irgendwer da, der spielen will; wer nimmt es mit mir auf
    stelle eine herausforderung für alle rein; hätte jemand zeit und lust auf 15+10
    ich suche noch jemanden für eine partie; wie fordere ich jemanden heraus
    wie kann ich gegen ein anderes mitglied spielen
    kannst du @member fragen, ob (er|sie) (spielen mag|eine partie will|zeit hat); fordere @unknown heraus
    ich (will|möchte) gegen @unknown [@unknown] spielen [, 1 tag pro zug|, 5+3]; (partie|5+3) gegen @unknown`,
  rematch: `
    das kann ich besser, noch einmal; komm, eine noch; noch so eine; das will ich gleich noch einmal probieren
    rückspiel!; ich möchte es gleich wieder versuchen; jetzt andersrum, ich nehme schwarz
    du schuldest mir eine revanche; sofort noch eine, gleiche bedingungen; wollen wir gleich die nächste spielen
    neuer versuch; (ok|gut|los|komm), noch eine [, aber diesmal richtig]
    noch eine, diesmal (ernst|gewinne ich|passe ich auf); eine letzte noch`,
  move: `
    ich fange (mal|heute) mit d4 an; (hau|kloppe|räume) den bauern auf d5 weg
    ich hole den (springer|läufer) nach f3 raus; dann eben (Lc4|e5); (dame|turm) rüber nach d1; läufer zurück nach e2
    ich bringe den könig in sicherheit, kurze rochade; ich setze mit (Sc3|d4) fort; ich schiebe den h bauern nach h4
    ich tausche auf d5; ich gebe schach mit Lb5; mein könig geht nach g2; ich greife mit Sg5 an
    ich bleibe bei (e4|Sf3); wir spielen (e4|Sf3); (e4|Sf3), mal sehen was du machst; ich ziehe dann (Le2|h3)
    ich hätte gern (e4|Sf3); führe (e4|Sf3) aus; ich würde gern den bauern von e2 nach e4 ziehen
    als nächstes (Te1|c3); wie gebe ich (züge|meinen zug) ein; wie mache ich einen zug; wie ziehe ich hier
    wie (schreibt|tippt) man züge; wie zieht man hier`,
  hint: `
    ich starre seit minuten auf das brett, was tun; ich sehe hier keinen guten zug; gib mir einen kleinen schubs
    sag mir was gutes; was spielt man hier; womit mache ich weiter; ich bräuchte einen rat für diese stellung
    hast du einen vorschlag; was geht hier; ich bin planlos; in welche richtung soll ich denken
    worauf soll ich hier achten; wie antworte ich darauf am besten`,
  "take-back": `
    halt, das war das falsche feld, zurück; ich habe den läufer übersehen, darf ich noch einmal
    dicke finger, nimm das zurück; tun wir so, als hätte ich das nicht gezogen; der zug war quatsch, zurück damit
    kann ich den noch einmal haben; einen zurück; ich habe daneben getippt, rückgängig
    frag ihn, ob ich zurücknehmen darf; das sollte nach e4, zug zurück; streiche den letzten zug
    nein, nicht den, zurück; wie nehme ich einen zug zurück; (kann|darf) ich den zug noch einmal (machen|spielen)?
    zug zurück; nimm das zurück; zurücknehmen; ich habe mich verklickt`,
  draw: `
    komm, remis; ich denke, wir können remis machen; remis, einverstanden?; sollen wir es bei remis belassen
    geben wir uns die hand?; ich würde remis nehmen, du auch?; reicht dir ein remis?; darf ich ihnen remis anbieten
    lass uns das remis geben; remis gefällig?; da passiert nichts mehr, lass uns teilen
    richte ihm aus, dass ich remis biete; wie biete ich remis an; ich biete remis an; remis?; machen wir remis?
    remis anbieten`,
  resign: `
    ich sehe es ein, das ist verloren, ich gebe auf; glückwunsch, du hast mich; schluss, aus, ich gebe auf
    ich mag nicht mehr, aufgabe; das wird nichts mehr, beende die partie; du bist zu stark, ich gebe auf
    ich gratuliere und gebe auf; mache schluss, ich habe verloren; ich lass es gut sein, dein punkt
    werte die partie als verloren; wie gebe ich auf; wie kann ich aufgeben
    aufgabe, (gut gespielt|gg|glückwunsch|du gewinnst); (gg|das war es|ok), aufgabe; ich gebe auf; aufgeben
    ich gebe die partie auf`,
  accept: `
    ja, (darf|kann|soll) er [zurücknehmen|machen]; klar (darf|kann) (er|sie) [das]; ja, sie darf; ist genehmigt
    ok, aber nur dieses mal; passt, nehmen wir; da sage ich nicht nein; das nehme ich gern an; gut, teilen wir
    ja, mehr ist nicht drin; ja, sieht ausgeglichen aus; ich freue mich, ja; klar, soll kommen; ja, starte die partie
    bin bereit, leg los; ok, ich spiele gegen ihn; gern, ich habe gerade zeit; na schön; ja gut, dann remis
    ok, zug zurück; ja, jeder verklickt sich; wie nehme ich die herausforderung an; immer [doch|gern]; aber sowas von
    unbedingt; logisch; ja, lass (machen|spielen); jederzeit; bin bereit; bin dabei; ich nehme an; ja gern; ja, remis
    klar, nimm zurück; erlaubt; genehmigt`,
  decline: `
    nein, da ist noch (was drin|leben drin|zu viel los); nein, ich will es wissen; dafür ist es zu früh, nein
    so leicht kommst du nicht davon; nein, ich versuche es noch; danke für das angebot, aber ich spiele weiter
    ich muss passen; für heute reicht es mir, nein danke; nein, (der|er) soll besser aufpassen
    nein, in einer gewerteten partie nicht; zurückgenommen wird nicht; das lass ich nicht zu
    bin auf dem sprung, geht nicht; leider keine zeit, morgen gern; mir ist gerade nicht danach; nein, gegen den nicht
    wie lehne ich ab; berührt geführt; (nein|nichts da), berührt geführt; [lieber|gern] wann anders
    (nein|danke), heute nicht mehr; ich will kein remis; ich kämpfe weiter; nein, wir spielen das aus
    da muss ich ablehnen; nein, der zug (zählt|gilt|steht)`,
  evaluate: `
    wer hat die besseren karten; wie schlage ich mich; sieht es schlecht für mich aus; ist da noch was drin
    wie schlimm ist es; ist die partie schon entschieden; wie groß ist mein (vorteil|nachteil); bin ich noch im spiel
    wie steht es; wer wird das gewinnen`,
  "why-move": `
    was soll (h6|Lb4) [denn] (bringen|bewirken); wozu war (h6|der zug) gut; was steckt hinter (a5|dem zug)
    wieso nicht geschlagen; warum gibst du den läufer her; was macht dein springer da; komischer zug, warum
    worauf willst du mit (Df6|dem zug) hinaus; was war das [denn] für ein zug
    was ist das für ein (komischer|seltsamer) zug`,
  consider: `
    ist (Sxe5|e5) eine falle; kann ich den bauern auf b7 gefahrlos nehmen; hängt was nach (Sf3|e5)
    wäre rochieren jetzt gut; ich würde gern (Sg5|f4) spielen, geht das?; ist (Lxh7|g4) zu riskant
    was hältst du davon, wenn ich (d4|Sc3) spiele; sollte ich [jetzt|hier] (rochieren|Sf3 spielen|auf e5 nehmen)`,
  board: `
    stellung; zeige die stellung; zeige das brett; die stellung noch einmal; aktuelles brett`,
  "how-castling": `
    wie rochiere ich [hier]; wie geht die rochade`,
} as const;
