const HOW_TO_REPORT =
  "Schreib mir „ich habe gewonnen“, „ich habe verloren“ oder „wir haben remis gespielt“ und bestätige mit dem Button. Oder tippe im Beitrag der Runde auf **Meine Partie**. Eine Niederlage gilt sofort, bei allem anderen kann dein Gegner bestätigen oder widersprechen.";

export const instructions = {
  "how.play":
    "Schreib mir „spiel gegen mich“, gern mit Stufe, Farbe oder Bedenkzeit: „spiel gegen mich auf Stufe 3, ich nehme Weiß“. Mit `/play` geht es auch.",
  "how.challenge":
    "Schreib mir „fordere @Name heraus“, gern mit „gewertet“ oder einer Bedenkzeit wie 3+2. Oder nimm `/challenge`.",
  "how.rematch": "Schreib mir nach einer Partie „Revanche“, oder tippe unter dem Brett auf **Revanche**.",
  "how.move":
    "Erwähne mich mit dem Zug, etwa `e4` oder „Springer nach f3“. Oder nimm das Menü unter dem Brett oder `/move`.",
  "how.take-back":
    "Schreib mir „Zug zurück“, oder nimm `/game takeback`. Ich bin immer einverstanden, ein Mitglied wird gefragt. In gewerteten Partien und Turnierpartien gibt es keine Rücknahme.",
  "how.draw":
    "Schreib mir „ich biete Remis an“, oder tippe unter dem Brett auf **Remis**. Das Angebot gilt, bis dein Gegner antwortet oder zieht.",
  "how.resign":
    "Schreib mir „ich gebe auf“, oder tippe unter dem Brett auf **Aufgeben**. In beiden Fällen frage ich noch einmal nach.",
  "how.accept": "Schreib mir „ich nehme an“, tippe beim Angebot auf **Annehmen**, oder nimm `/game accept`.",
  "how.decline":
    "Schreib mir „ich lehne ab“, oder nimm `/game decline`. Damit ziehst du auch eine eigene Herausforderung zurück.",
  "how.join":
    "Schreib mir „melde mich an“, oder tippe im Beitrag des Turniers auf **Anmelden**. `/event list` zeigt die Turniere.",
  "how.check-in":
    "Hat ein Turnier einen Check-in, öffnet er vor dem Beginn, und ohne ihn wirst du nicht ausgelost. Schreib mir „check mich ein“, oder tippe im Beitrag auf **Einchecken**.",
  "how.leave":
    "Schreib mir „melde mich ab“ und bestätige, oder nimm `/event leave`. Du wirst erst wieder ausgelost, wenn du dich neu anmeldest.",
  "how.bye":
    "Mit einem Freilos setzt du eine Runde aus, meist für einen halben Punkt. Schreib mir „Freilos in Runde 3“, bevor die Runde ausgelost ist, oder nimm `/event bye`.",
  "how.cancel-bye":
    "Schreib mir „streich mein Freilos in Runde 3“, bevor die Runde ausgelost ist, oder nimm `/event bye`.",
  "how.report": HOW_TO_REPORT,
  "how.report-win": HOW_TO_REPORT,
  "how.report-loss": HOW_TO_REPORT,
  "how.report-draw": HOW_TO_REPORT,
  "how.report-absent":
    "Schreib mir „mein Gegner ist nicht da“, oder tippe unter **Meine Partie** auf **Gegner fehlt**. Wer dann nicht rechtzeitig antwortet, verliert kampflos.",
} as const;

export const replies = {
  "reply.how-ratings":
    "Es zählen gewertete Turniere und gewertete Partien zwischen Mitgliedern, Partien gegen mich nie. Ein Sieg gegen Stärkere bringt mehr, und ein `?` kennzeichnet eine Wertung aus wenigen Partien. `/rating` zeigt deine.",
  "reply.how-tiebreaks":
    "Bei Punktgleichheit entscheiden die Feinwertungen des Turniers. Buchholz addiert die Punkte deiner Gegner, Sonneborn-Berger die der besiegten Gegner, bei einem Remis zur Hälfte. `/event why` rechnet dir deinen Platz vor.",
  "reply.how-pairings":
    "Im Schweizer System scheidet niemand aus: In jeder Runde triffst du auf jemand Neues mit etwa deiner Punktzahl, möglichst mit wechselnder Farbe. Im Rundenturnier spielt jeder gegen jeden, und im Pokal ist raus, wer verliert. `/event why` erklärt deine Paarung.",
  "reply.how-levels":
    "Ich habe dreizehn Stufen, von 1 für die erste Partie bis 13 mit voller Stärke; `/play` nennt ihre Wertungen. Schreib mir „spiel auf Stufe 4“, oder überlass es mir: Nach einem Sieg geht es eine Stufe hinauf, nach einer Niederlage eine hinunter.",
  "reply.how-clocks":
    "Mit Uhr wird nur gespielt, wenn du es möchtest. Bei „3+2“ hat jede Seite 3 Minuten und 2 Sekunden Zuschlag pro Zug, auf dem Web-Brett; „1 Tag pro Zug“ wird hier gespielt. Wer die Zeit überschreitet, verliert. Zieht dein Gegner in einer Partie ohne Uhr 7 Tage lang nicht, setzt `/game claim` eine Frist.",
  "reply.how-organize":
    "Das macht die Turnierleitung, und zwar mit Befehlen: `/director create` legt ein Turnier an, und `/director desk` führt durch Teilnehmer, Runden und Ergebnisse. Im Chat handle ich nur für die Person, die schreibt.",
  "reply.how-schedule":
    "Tippe im Beitrag der Runde auf **Meine Partie**: Dort steht die Frist, und **Termin vorschlagen** fragt deinen Gegner. Mit `/event schedule` geht es auch.",
  "reply.how-link":
    "`/link` verknüpft dein Konto bei lichess oder chess.com und kann daraus deine erste Vereinswertung ableiten.",
  "reply.how-privacy":
    "Ich sehe nur Nachrichten, die mich erwähnen oder mir antworten, und speichere keine davon. `/privacy export` gibt dir, was der Verein über dich speichert, und `/privacy erase` löscht deinen Namen und deine Konten.",
  "reply.how-castling":
    "Der König geht zwei Felder auf einen Turm zu, und der Turm springt über ihn. Beide dürfen noch nicht gezogen haben, zwischen ihnen darf nichts stehen, und der König darf nicht im Schach stehen, kein bedrohtes Feld überqueren und auf keinem landen. Schreib `O-O` für die kurze und `O-O-O` für die lange Rochade.",
  "reply.how-en-passant":
    "Zieht ein Bauer zwei Felder vor und landet neben deinem, darf deiner ihn schlagen, als wäre er nur ein Feld gegangen, aber nur im direkt folgenden Zug. Schreib es wie jedes Schlagen: `exd6`.",
  "reply.how-endings":
    "Matt gewinnt: Der König ist angegriffen und hat keinen Ausweg. Remis ist es bei Patt (kein erlaubter Zug und kein Schach), dreimal derselben Stellung, 50 Zügen ohne Schlagen und Bauernzug, zu wenig Material zum Mattsetzen oder nach Vereinbarung.",
  "reply.how-pieces":
    "Ziel ist, den König mattzusetzen; er zieht ein Feld weit. Der Turm (5 Bauern wert) zieht gerade, der Läufer (3) schräg, die Dame (9) beides, und der Springer (3) springt im L. Der Bauer geht vorwärts, schlägt schräg und wird auf der letzten Reihe umgewandelt. Schreib mir „spiel auf Stufe 1“: Die Menüs bieten nur erlaubte Züge an.",
  "reply.how-improve":
    "Die meisten Partien entscheidet die Taktik: Eine Gabel greift zwei Figuren zugleich an, eine Fesselung oder ein Spieß eine durch die andere hindurch. Bitte mich jeden Tag um „eine Aufgabe“, spiel lange Partien, und sag danach „analysiere meine Partie“. In der Eröffnung gilt: Zentrum besetzen, entwickeln, rochieren.",
  "reply.greeting": "Hallo! Probier „spiel gegen mich“, „gib mir eine Aufgabe“ oder „wann ist das nächste Turnier“.",
  "reply.how-are-you": "Sehr gut, danke: Alle meine Figuren stehen auf ihren Feldern. Lust auf eine Partie?",
  "reply.thanks": "Gern geschehen.",
  "reply.goodbye": "Wir sehen uns am Brett. Falls du eine Runde aussetzen wolltest, schreib mir „Freilos in Runde 3“.",
  "reply.good-game": "Schöne Partie! Wenn sie vorbei ist, kannst du „Analyse“ oder „Revanche“ sagen.",
  "reply.good-luck": "Viel Glück und viel Spaß!",
  "reply.praise": "Danke, das ist nett.",
  "reply.taunt": "Meine Antwort gebe ich auf dem Brett.",
  "reply.about":
    "Ich bin der Schachbot dieses Vereins. Ich leite seine Turniere, führe seine Wertungen und spiele mit meiner eigenen Engine gegen alle, die wollen.",
  "reply.joke": "Mit dem Läufer verstehe ich mich nicht. Der kommt mir immer so schräg.",
  "reply.none":
    "Ich habe nichts geändert. Wenn du etwas wolltest, sag es mit anderen Worten, oder schreib mir „Hilfe“.",
} as const;
