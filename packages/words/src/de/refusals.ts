const NO_WEB =
  "ein Brett im Browser, und dieser Verein hat keine Webseiten. Wer mich betreibt, kann sie mit `PUBLIC_URL` einschalten, siehe docs/web.md.";

export const refusals = {
  "bad-label":
    "„{typed}“ geht nicht als Merkmal. Nimm bis zu {longest} Zeichen, etwa Junior oder Klasse 7, ohne Doppelpunkt, Semikolon und &, und nichts, was wie eine Wertungsgrenze aussieht.",
  "unknown-label": "Hier hat niemand das Merkmal „{typed}“. `/club label` zeigt die Merkmale.",
  "bad-section":
    "Die Gruppe „{typed}“ verstehe ich nicht. Schreib einen Namen mit bis zu {longest} Zeichen und nach einem Doppelpunkt, für wen sie ist, etwa `Open; B: U1800; C: U1400; Nachwuchs: Junior`.",
  "section-count":
    "Ein Turnier hat 2 bis {most} Gruppen. Schreib sie wie `Open; U1800; U1400`, oder schreib `Vierergruppen` oder `keine`.",
  "sections-overlap":
    "**{first}** und **{second}** überschneiden sich, ich wüsste also nicht, wer wohin gehört. Nichts wurde geändert. Gib jeder Gruppe einen eigenen Namen und Wertungsbereich, etwa `1800+; 1400-1799; U1400`.",
  "sections-gap":
    "Zwischen **{first}** und **{second}** fehlt eine Gruppe für Wertungen von {from} bis {to}. Nichts wurde geändert.",
  "sections-fixed":
    "**{name}** hat begonnen, die Gruppen bleiben also, wie sie sind. Um sie zu ändern, nimm in allen die Auslosung von Runde 1 zurück.",
  "no-sections": "**{name}** hat keine Gruppen. Die Turnierleitung legt sie mit `/sections set` an.",
  "unknown-section": "Es gibt keine Gruppe „{typed}“, nichts wurde geändert. Die Gruppen sind: {sections}.",
  "no-section-fits":
    "Für **{name}**{others, plural, =0 {} other { und # weitere}} passt keine Gruppe, nichts wurde geändert. Die Turnierleitung kann eine für alle anlegen, etwa Open, oder in `/director add` eine Gruppe angeben.",
  "section-barred":
    "**{name}** kann nicht in **{section}** spielen: Die Gruppe ist für andere Wertungen oder Merkmale. Die Turnierleitung kann eine Ausnahme machen.",
  "section-settled": "**{name}** hat in **{section}** begonnen, und niemand spielt in zwei Gruppen.",
  "unknown-club":
    "In diesem Turnier ist niemand mit dem Verein „{typed}“ gemeldet. Die Vereine stammen aus der Spalte Verein oder Schule einer importierten Liste.",
  "unknown-game": "Diese Partie finde ich nicht. `/game list` zeigt deine.",
  "no-game": "Du hast noch keine Partie. Beginne eine mit `/play` oder `/challenge`.",
  "not-your-game": "Das ist nicht deine Partie. Beginne eine eigene mit `/play` oder `/challenge`.",
  "game-not-begun": "Diese Partie hat noch nicht begonnen. Erst muss die Herausforderung angenommen werden.",
  "game-over": "Diese Partie ist vorbei. Beginne eine neue mit `/play` oder `/challenge`.",
  "game-not-over": "Diese Partie ist noch nicht vorbei. Spiel sie erst zu Ende.",
  "not-your-turn":
    "Du bist nicht am Zug{engine, select, true {: Ich denke noch nach. Einen Moment.} other {. Ich erwähne dich, wenn es so weit ist.}}",
  "stale-position":
    "Die Stellung hat sich inzwischen geändert, deshalb habe ich nichts getan. Nimm das aktuelle Brett oder `/game board`.",
  "unknown-level": "Meine Stufen gehen von 1 bis {highest}. Wähle eine mit `/play`.",
  "bad-move-time":
    "Mit dieser Bedenkzeit kann ich nichts anfangen. Schreib die Grundzeit in Minuten und den Zuschlag in Sekunden, von `1+0` bis `180+180`, oder eine Zeit pro Zug von `1m` bis `14d`.",
  "clock-stopped": "Die Uhren stehen, solange das Turnier pausiert. Zieh, wenn es weitergeht.",
  "out-of-time": "Dieser Zug kam erst, als deine Zeit abgelaufen war.",
  "seek-taken": "Diese Partie hat schon jemand anderes angenommen. Biete mit `/challenge` selbst eine an.",
  "too-many-games":
    "Du hast {most} laufende Partien und Herausforderungen, mehr geht nicht. Beende erst eine: `/game list` zeigt sie.",
  "too-many-challenges":
    "Du hast {most} offene Herausforderungen, mehr geht nicht. Zieh eine mit `/game decline` zurück, oder warte auf eine Antwort.",
  "self-challenge":
    "Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied, oder spiel mit `/play` gegen mich.",
  "no-rematch": "Zu einer Turnierpartie gibt es keine Revanche. Nimm `/challenge` für eine eigene Partie.",
  "opponent-erased": "Dein Gegner steht nicht mehr in den Daten des Vereins. Nimm `/challenge` für eine neue Partie.",
  "no-offer": "Es gibt nichts zu beantworten: Auf dich wartet keine Herausforderung und kein Angebot.",
  "own-offer": "Das ist dein eigenes Angebot. Darauf kann nur dein Gegner antworten.",
  "already-asked": "Du hast schon gefragt. Warte auf die Antwort oder den nächsten Zug.",
  "just-taken-back": "Ich habe einen Zug zurückgenommen. Für einen weiteren tippe noch einmal.",
  "nothing-to-take-back": "Du hast noch nicht gezogen, es gibt also nichts zurückzunehmen.",
  "serious-game":
    "{help, select, hint {In gewerteten Partien und Turnierpartien gibt es keine Tipps.} opening {In gewerteten Partien und Turnierpartien nenne ich die Eröffnung erst hinterher.} takeback {In gewerteten Partien und Turnierpartien gibt es keine Zugrücknahme.} other {Gewertete Partien und Turnierpartien analysiere ich erst hinterher. Für eine andere Partie gib die Option `game` an.}}",
  "position-in-play":
    "{own, select, true {Das ist der Stellung in deiner gewerteten Partie oder Turnierpartie zu ähnlich.} other {Diese Stellung steht gerade in einer gewerteten Partie oder Turnierpartie auf dem Brett.}} Frag mich wieder, wenn die Partie vorbei ist.",
  "no-claim":
    "{because, select, engine {Ich lasse keine Partie liegen. Bleibt mein Zug aus, hilft `/game board` nach.} event {Zieht im Turnier jemand nicht mehr, entscheidet die Turnierleitung.} clock {In dieser Partie läuft eine Uhr. Ist die Zeit um, endet sie von selbst.} other {Du bist selbst am Zug. `/game board` zeigt die Stellung.}}",
  "lichess-game-on": "Diese Partie läuft noch. Ich kann sie analysieren, sobald sie vorbei ist.",
  "no-move-to-explain": "Es gibt noch keinen Zug zu erklären.",
  "nothing-to-review": "Diese Partie hat keine Züge zum Analysieren. Für eine einzelne Stellung nimm `/analyze`.",
  "review-too-long": "Ich analysiere Partien mit bis zu {mostMoves} Zügen, und diese ist länger.",
  "no-such-pgn-game":
    "Die Datei enthält nur {count, plural, one {# Partie} other {# Partien}}. Gib eine kleinere Nummer an.",
  "engine-busy":
    "{limit, select, everybody {Bei mir laufen gerade viele Analysen. Bitte versuch es in einer Minute noch einmal.} other {Ich arbeite noch an deiner letzten Anfrage. Bitte frag wieder, wenn sie fertig ist.}}",
  "not-a-manager": "Das können nur Mitglieder mit „Server verwalten“. Frag jemanden von ihnen.",
  "input-refused": "Das konnte ich nicht berechnen ({code}). Passiert das öfter, sag es der Person, die mich betreibt.",
  "unknown-player": "Niemand heißt „{typed}“. Tippe den Anfang des Namens ein und wähle einen Vorschlag.",
  "ambiguous-player": "{count} Spieler heißen „{typed}“. Wähle einen der Vorschläge.",
  "bad-name": "Ein Name hat 1 bis {longest} Zeichen. Versuch einen anderen.",
  "bad-rating": "Eine Wertung ist eine ganze Zahl von {lowest} bis {highest}, etwa 1450.",
  "no-record":
    "{own, select, true {Du hast noch keine Vereinswertung. Spiel dafür ein Turnier mit, oder fordere mit `/challenge` ein Mitglied heraus.} other {Dieses Mitglied hat noch keine Vereinswertung. `/leaderboard` zeigt, wer eine hat.}}",
  "already-rated":
    "Du hast schon eine Vereinswertung. Stimmt sie nicht, kann die Turnierleitung sie mit `/club rating` ändern.",
  "record-taken": "Dieses Profil ist nicht mehr frei. Die Turnierleitung kann die Verknüpfung mit `/club link` ändern.",
  "claim-settled":
    "Die Turnierleitung hat diese Anfrage schon beantwortet. Sie kann die Verknüpfung mit `/club link` ändern.",
  "same-player": "Das ist ein und dasselbe Profil. Wähle zwei verschiedene.",
  "both-linked":
    "Die Profile gehören verschiedenen Mitgliedern. Löse erst eine Verknüpfung: `/club link` ohne Mitglied.",
  "played-each-other":
    "Die beiden haben gegeneinander gespielt, sind also nicht dieselbe Person. Prüf, welche Profile du gewählt hast.",
  "other-strength":
    "**{name}** hat im Verein die Wertung {rating}, weit weg von deiner Angabe. Meinst du diese Person, wähle sie aus den Vorschlägen. Für eine andere setze `namesake`.",
  "list-too-long": "Diese Liste hat mehr als {most} Spieler. Teile sie auf, oder lass alle weg, die nicht spielen.",
  "import-expired":
    "Diese Liste ist schon gespeichert, oder ihre Vorschau ist älter als einen Tag. Importiere die Datei noch einmal.",
  "bad-lichess-name":
    "Ein Name bei lichess hat 2 bis 30 Buchstaben, Ziffern, Binde- oder Unterstriche und keine Leerzeichen.",
  "bad-lichess-game": "Das ist keine Partie auf lichess. Füge ihren Link oder ihre ID aus 8 Zeichen ein.",
  "bad-lichess-clock":
    "{perMove, select, true {lichess bietet 1, 2, 3, 5, 7, 10 oder 14 Tage pro Zug an.} other {lichess bietet ganze Minuten bis 180 mit bis zu 60 Sekunden Zuschlag an, ohne Verzögerung und ohne zweite Zeitphase.}}",
  "link-expired": "Dieser Code wurde schon benutzt oder ist älter als einen Tag. `/link` zeigt deinen Stand.",
  "link-checked-just-now":
    "Ich habe eben erst nachgesehen. Warte fünf Sekunden und tippe dann noch einmal auf **Prüfen**.",
  "no-event": "Dieser Verein hat noch kein Turnier. Die Turnierleitung legt eines mit `/director create` an.",
  "unknown-event": "Ein Turnier „{typed}“ kenne ich hier nicht. `/event list` zeigt alle.",
  "wrong-event-state":
    "**{name}** {state, select, open {hat noch nicht begonnen. Die Turnierleitung startet es mit `/director pair`.} running {läuft schon, deshalb geht das jetzt nicht. `/event pairings` zeigt den Stand.} finished {ist beendet. Die Turnierleitung kann es mit `/director reopen` wieder öffnen.} other {wurde abgesagt. Die Turnierleitung kann es mit `/director reopen` wieder öffnen.}} Für ein anderes Turnier nimm die Option `event`.",
  "event-busy":
    "Das Turnier hat sich während der Auslosung immer wieder geändert, deshalb wurde nichts ausgelost. Versuch es gleich noch einmal.",
  "clock-needs-lichess":
    "Discord hat keine laufende Uhr, solche Partien gehen hier also nicht. Wähle als Spielort `live` oder `lichess`, oder nimm eine Zeit pro Zug wie `1 Tag`.",
  "live-needs-web": `Live-Partien brauchen ${NO_WEB} Wähle bis dahin für eine laufende Uhr den Spielort \`lichess\`.`,
  "live-needs-clock":
    "Live-Partien brauchen 1 bis 180 Minuten Grundzeit und einen Zuschlag, etwa `3+2`, ohne Verzögerung und ohne zweite Zeitphase. Für eine andere Bedenkzeit ändere zuerst den Spielort.",
  "live-needs-one-sitting":
    "Live-Partien beginnen gleich nach der Auslosung, eine Runde kann also nicht Tage dauern. Wähle für eine Liga einen anderen Spielort.",
  "no-running-clock":
    "{isOneBoard, select, true {An diesem Brett} other {In diesem Turnier}} gibt es gerade keine Partie mit laufender Uhr.",
  "bad-added-time": "Gib 1 bis {most} Sekunden dazu.",
  "played-live":
    "Diese Partie wird auf dem Web-Brett des Vereins gespielt, und das Ergebnis kommt von selbst. Aufgeben kannst du dort.",
  "bad-report-detail":
    "Es wurde nichts gespeichert. {field, select, federation {„{typed}“ ist kein Kürzel einer Föderation. Gib drei Buchstaben an, etwa GER.} dates {„{typed}“ geht nicht als Termin. Gib einen Tag wie 2026-05-02 an oder der Reihe nach {rounds} Tage, einen je Runde.} timeControl {„{typed}“ verstehe ich nicht als Bedenkzeit. Schreib sie wie 90+30, G/60;d5 oder 40/90, SD/30; +30.} other {„{typed}“ ist zu lang. Ein Ort oder Name darf 100 Zeichen haben, und es dürfen 10 Schiedsrichter sein.}}",
  "bad-federation-id":
    "Es wurde nichts gespeichert. „{typed}“ ist {field, select, fideId {keine FIDE-ID; die hat bis zu 11 Ziffern} federation {kein Kürzel einer Föderation aus drei Buchstaben wie GER} title {kein Titel wie GM, WIM oder CM} other {keine nationale ID aus bis zu 11 Buchstaben und Ziffern}}.",
  "fide-id-taken":
    "Es wurde nichts gespeichert: Diese FIDE-ID hat **{name}**. Ist das dieselbe Person, nimm `/club merge`.",
  "bad-acceleration":
    "Die Baku-Beschleunigung braucht das Schweizer System der FIDE, und ein Sieg muss so viel zählen wie zwei Remis. Schalte sie aus, oder ändere zuerst das.",
  "bad-round-count": "Dieses Turnier kann {least} bis {most} Runden haben. Wähle eine Zahl in diesem Bereich.",
  "not-your-player":
    "Für diese Person handelst du in diesem Turnier nicht. Wähle einen der Vorschläge, oder bitte die Turnierleitung, euch zu verknüpfen.",
  "has-board":
    "**{name}** hat in Runde {round} ein Brett. Trag ein Ergebnis ein, oder ändere es mit `/director board`.",
  "table-taken": "Tisch {table} ist für **{name}** reserviert. Wähle einen anderen.",
  "group-too-small":
    "Eine Paarungssperre braucht zwei verschiedene Personen. Nenn beide, oder nenn mit `group` eine bestehende Sperre, um jemanden zu ergänzen.",
  "both-in-event":
    "Beide Profile wurden bei **{name}** ausgelost, können also nicht derselben Person gehören. Prüf, ob du die richtigen gewählt hast.",
  "import-conflict":
    "Die Datei hat in Runde {round} andere Paarungen als dieses Turnier. Nimm die Runde erst mit `/director unpair` zurück, oder importiere die Datei in ein neues Turnier.",
  "no-such-round":
    "{latest, plural, =0 {Noch ist keine Runde ausgelost. Die Turnierleitung beginnt mit `/director pair`.} other {Es gibt keine Runde {round}. Wähle eine von 1 bis #.}}",
  "no-such-board":
    "{round, plural, =0 {Dieser Pokal hat kein Brett {board}. `/cup bracket` zeigt die Nummern.} other {Runde {round} hat kein Brett {board}. `/event pairings` zeigt die Nummern.}}",
  "pairing-gone": "Diese Paarung hat sich inzwischen geändert. `/event pairings` zeigt die aktuelle.",
  "round-exists": "Runde {round} ist schon ausgelost. `/event pairings` zeigt sie.",
  "no-draft":
    "Diesen Entwurf gibt es nicht mehr. Erstelle einen mit `/director pair draft:True`, oder sieh bei `/event pairings` nach.",
  "board-begun":
    "Die Partie an Brett {board} hat begonnen oder schon ein Ergebnis, die Paarung bleibt also. Steht das Ergebnis aus Versehen da, lösche es erst mit `/director result`.",
  "nothing-to-pair":
    "Alle haben schon ein Brett. Nenn die Bretter, die neu ausgelost werden sollen, oder setze mit `white` und `black` zwei Spieler an.",
  "not-your-board": "Das ist für die beiden an diesem Brett. `/event result` zeigt deine eigene Partie.",
  "result-changed":
    "Das Ergebnis an diesem Brett hat sich inzwischen geändert, und ich habe es so gelassen. Korrigieren kannst du es mit `/director result`.",
  "claim-gone": "Diese Meldung ist erledigt oder ersetzt. `/event result` zeigt den Stand deiner Partie.",
  "own-claim": "Darauf muss dein Gegner antworten. `/event result` zeigt den Stand deiner Partie.",
  "played-in-discord":
    "Diese Partie wird hier in Discord gespielt, und das Ergebnis kommt von selbst. Aufgeben kannst du mit `/game resign`.",
  "not-a-league":
    "Diese Runde wird an einem Stück gespielt, ohne Frist und Terminabsprache. Die Turnierleitung kann in `/director settings` eine Liga daraus machen.",
  "offer-gone": "Dieser Vorschlag gilt nicht mehr. `/event result` zeigt den Stand deiner Partie.",
  "played-on-lichess":
    "{held, select, true {Über diese Partie entscheidet die Turnierleitung. Bitte warte darauf.} other {Deine Partie läuft noch auf lichess. Das Ergebnis kommt Sekunden nach dem Ende von selbst.}}",
  "your-move-on-lichess": "Dein Gegner hat auf lichess den ersten Zug gemacht. Öffne den Link und mach deinen.",
  "unknown-lichess-game": "Diese Partie gibt es bei lichess nicht. Öffne sie dort und füge ihren Link ein.",
  "lichess-game-has-no-result":
    "Diese Partie hat kein Ergebnis, das ich übernehmen kann. Nimm stattdessen `/director result`.",
  "lichess-game-taken":
    "Diese Partie zählt schon für Brett {board}{round, plural, =0 {} other { in Runde #}}. Prüf den Link.",
  "arena-needs-web": `Eine Arena braucht ${NO_WEB}`,
  "bad-arena-clock":
    "„{typed}“ ist keine Bedenkzeit für eine Arena. Gib die Grundzeit in Minuten (ab 1) und den Zuschlag pro Zug in Sekunden an, etwa `3+2`.",
  "bad-arena-length": "Eine Arena dauert {least} bis {most} Minuten.",
  "arena-zone-needed":
    "In welcher Zeitzone gilt „{typed}“? Gib die Option `zone` an, oder leg die des Vereins mit `/club settings` fest.",
  "not-an-arena-setting": "`{setting}` gibt es bei einer Arena nicht. Lass die Option weg.",
  "arena-setting-locked": "Diese Arena hat begonnen, `{setting}` lässt sich also nicht mehr ändern.",
  "arena-too-short":
    "Sie läuft schon seit {minutes, plural, one {# Minute} other {# Minuten}}. Mit `/arena finish` beendest du sie sofort.",
  "wrong-arena-state":
    "**{name}** {state, select, open {hat noch nicht begonnen} running {läuft} finished {ist beendet. `/arena table` zeigt den Endstand} other {wurde abgesagt}}.",
  "arena-full": "Diese Arena ist voll: Sie hat Platz für {most} Spieler.",
  "not-in-arena": "**{name}** spielt in dieser Arena nicht mit.",
  "removed-from-arena": "Die Turnierleitung hat dich aus **{name}** genommen.",
  "unknown-arena-game": "Diese Arena hat keine Partie „{typed}“. Wähle einen der Vorschläge.",
  "arena-game-on": "Partie {number} läuft noch. Korrigiere sie, wenn sie zu Ende ist.",
  "not-your-record":
    "Für diese Person handelst du nicht. Lass `player` weg, wenn es um dich geht, oder frag ein Mitglied mit „Server verwalten“.",
} as const;
