### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = ja
locale-yes-key = j
locale-keys = ynqr
date-short = { $day }.{ $month }.{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Leertaste
do-answer = antworten
do-change = ändern
do-send = senden
do-tick = ankreuzen
do-place = setzen
do-pick-up = nehmen
do-put-down = ablegen
do-match = zuordnen
do-enlarge = Bild größer
do-other-pictures = andere Bilder
do-rules = Regeln
do-back = zurück
do-quit = Ende
do-next = weiter
do-results = Ergebnis
do-leave = verlassen
do-keep-playing = weiterspielen
do-join = beitreten
do-next-field = nächstes Feld
do-cancel = abbrechen
do-move = bewegen
do-choose = wählen
do-go-on = weiter
do-back-to-menu = zum Menü
do-start = Start
do-wait = warten
do-again = noch mal
do-review = Rückblick
do-retry = { $count } Fehler noch mal üben
do-retry-short = { $count } Fehler üben
more-below = mehr unten
more-above = mehr oben
more-both = mehr

## Getting in

join-a-quiz = Quiz beitreten
field-link = Link
field-address = Adresse
example-like = z. B. { $example }
example-code = sechs Ziffern
example-seat-code = oder Platzcode oder ID
example-return-code = oder Rückkehrcode
what-link = den Link der Spielleitung
what-address = die Adresse aus dem Link der Spielleitung
what-code = den Raumcode
what-name = deinen Namen
type-it-first = Gib erst { $what } ein.
plain-type-it = Gib { $what } ein, { $example }.
bad-address = Das ist keine Adresse. Ein Link sieht so aus: { $example }.
bad-port = Der Port nach dem Doppelpunkt muss eine Zahl von 1 bis 65535 sein.
unknown-host = Kein Computer namens { $host } gefunden. Prüfe den Link auf Tippfehler.
no-quiz-there = Unter { $address } läuft kein Quiz. Prüfe den Link und ob die Spielleitung schon gestartet hat.
unreachable = { $address } antwortet nicht. Prüfe den Link und ob du im selben WLAN wie die Spielleitung bist. Vielleicht blockiert eine Firewall auf ihrem Computer.
not-a-room = Unter { $address } antwortet etwas, aber kein quizcast-Raum. Prüfe den Link.
untrusted = Dieser Computer vertraut { $address } nicht ({ $why }). Prüfe den Link und die Uhr des Computers oder frag die Administration.
host-silent = Die Spielleitung antwortet nicht mehr. Prüfe dein WLAN und versuch es erneut.
connection-cut = Die Verbindung bricht ständig ab. Prüfe Link und WLAN und versuch es erneut.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = Dieses Quiz führt keine Befehle aus. Verbinde dich ohne Befehl.
ssh-no-such-room = Kein Raum hat diesen Code. Er gehört vor das @, wie bei deiner Lehrkraft.
return-code = Rückkehrcode
no-such-return-code = Kein Platz hat diesen Rückkehrcode.
check-return-code = { no-such-return-code } Prüfe ihn oder gib deinen Namen ein.
coming-back = Wieder da? Gib deinen Rückkehrcode ein.
way-back-name = Zurück auf deinen Platz: Tritt wieder als { $name } bei.
way-back-computer = Zurück auf deinen Platz: Verbinde dich wieder von diesem Computer aus.
way-back-code = Zurück auf deinen Platz: Verbinde dich neu und gib { $code } ein.

## Playing

rule-press = Drücke einen Buchstaben oder klicke ihn an.
rule-type = Tippe einen Buchstaben und drücke Enter.
rule-other-kinds = Bei anderen Fragetypen steht dabei, wie du antwortest.
advice-multi = Kreuze mit den Buchstaben an und drücke zum Schluss Enter.
advice-order = Tippe die Buchstaben der Reihe nach oder nimm einen und verschiebe ihn.
advice-order-holding = Verschiebe mit den Pfeilen oder klicke auf die Zielstelle.
advice-match = Drücke den Buchstaben, der zum Element bei ▸ passt.
advice-match-done = Alles zugeordnet. Sende mit Enter.
advice-typed = Drücke Enter, wenn du fertig bist.
advice-second-vote = Nur diese Stimme zählt. Ändere deine Antwort oder sende sie mit Enter.
order-unmoved = Nichts verschoben. Noch mal Enter sendet diese Reihenfolge.
match-unfinished = Noch nicht zugeordnet: { $count }. Noch mal Enter sendet trotzdem.
rule-first-answer-alone = Deine erste Antwort gilt.
rule-leaving = Verlässt du ein Spiel vor dem Ende, wird es nicht gespeichert.
card-waiting = noch ungesendet
card-yours = deine Antwort
card-late = zu spät
badge-out = RAUS
board-out = raus
level-up = Nächste Stufe: { $level }!
out-still-counts = Du bist raus, aber üb weiter: Antworten zählen noch für deine Quote.
out-alone = Strike { $limit }: Du bist raus!
no-strikes = Keine Strikes
score = Punkte { $score }
vote-legend = ░ 1. Abstimmung   ▇ 2. Abstimmung
ticked-rightly = angekreuzt und richtig
ticked-wrongly = angekreuzt, aber falsch
left-unticked = richtig, nicht angekreuzt
had-each-in-place = Die richtige Reihenfolge und wie viele jede Stelle richtig hatten
had-each-pair = Die richtigen Paare und wie viele sie hatten
you-put-it = Bei dir an { ordinal } Stelle
you-chose = Deine Wahl: { $answer }
half-is-no-strike = Ab der Hälfte: kein Strike
press-enter = Weiter mit Enter
press-for-rules = Drücke ? für die Regeln oder q zum Beenden
leave-game = Spiel verlassen?
leave-unsaved = Spiel verlassen? Es wird nicht gespeichert.
parting = Danke fürs Mitspielen, { $name }: { place }, { points }.

## Playing in plain lines

plain-keys = Du kannst auch r zum Wiederholen, ? für die Regeln oder q zum Beenden tippen.
plain-welcome = Du bist dabei, { $name }! Das Quiz heißt { $title } und hat { questions }.
plain-team = Dein Team: { $team }.
plain-waiting-to-start = Warten auf den Start.
plain-all-well = Alles wieder in Ordnung.
plain-out = Du bist raus, aber Antworten zählen noch für deine Quote.
plain-voting-over = Die Abstimmung ist vorbei. Warten auf die Spielleitung.
plain-talk = { talk } Die Spielleitung startet die Abstimmung.
plain-not-sent = { $choice } ist noch nicht gesendet.
plain-answered = Du hast geantwortet.
plain-answered-changeable = Du hast geantwortet und kannst die Antwort noch ändern.
plain-locked-in = { $choice } steht fest.
plain-in-changeable = { $choice } ist angekommen. Tippe zum Ändern einen anderen Buchstaben.
plain-type-letters = Tippe { $letters }. { plain-keys }
plain-typed-keys = Tippe hier /r zum Wiederholen, /? für die Regeln oder /q zum Beenden.
plain-no-typed-question = Keine Frage ist offen. { plain-typed-keys }
plain-choices = Die Optionen:
plain-how-multi = Tippe die Buchstaben aller richtigen Optionen, etwa A B.
plain-how-order = Tippe alle Buchstaben der Reihe nach, etwa { $example }.
plain-how-match = Tippe nacheinander für jedes Element einen Buchstaben, etwa { $example }. Ein Bindestrich lässt eins aus.
plain-how-text = Gib deine Antwort ein. { plain-typed-keys }
plain-how-number = Gib eine Zahl ein. { plain-typed-keys }
plain-how-unit = Gib eine Zahl in { $unit } ein. { plain-typed-keys }
plain-readings = Tippe A für { $one }, B für { $other } oder eine andere Zahl.
plain-response-not-sent = Deine Antwort ist noch nicht gesendet.
plain-no-question = Keine Frage ist offen. { plain-keys }
plain-press-enter = Drücke Enter für die nächste Frage.
plain-round-over = Die Runde ist vorbei. { plain-press-enter }
plain-correct = Richtig! Du bekommst { points }.
plain-partial = { verdict-partial }. Du bekommst { points }.
plain-you-answered = Deine Antwort war { $answer }
plain-answer-is = Die Lösung ist { $answer }
plain-or = Oder { $answer }
plain-right = Richtig: { $answer }
plain-wrong = Falsch: { $answer }
plain-score = Stand: { points }.
plain-score-and-place = Stand: { points }, { place }.
plain-votes = Stimmen
plain-votes-for = { $votes } für { $choice }
plain-room = Der Raum
plain-answers = { $count ->
    [one] { $count } Antwort
   *[other] { $count } Antworten
}
plain-commonest = Häufigste Antworten
plain-group = { $answer }, { $count }-mal
plain-leaders = An der Spitze
plain-row = Rang { $rank }, { $name }, { points }
plain-team-row = Rang { $rank }, { $team }, { $score }
plain-own-team-row = Rang { $rank }, { $team }, dein Team, { $score }
plain-waiting-next = Warten auf die nächste Frage.
plain-waiting-final = Warten auf den Endstand.
plain-finished = { $headline }, { points }.
plain-grade = { $name }, du hast { right-of-attended }: { percent }.
plain-overall = Das sind { percent-of-all }.
plain-stay = Bleib für ein weiteres Spiel oder tippe q zum Beenden.

## The menu

tagline = Ein Quiz für die ganze Klasse oder nur für dich.
plain-hello = Willkommen bei quizcast. { tagline }
ask-name = Wie heißt du?
plain-enter-goes-back = Enter ohne Eingabe führt zurück.
menu-hello = Hallo, { $name }! Was darf's sein?
menu-rules-detail = So geht das Spiel
menu-play = Spielen
menu-play-detail = Ein Quiz für dich allein
menu-leaderboard = Bestenliste
menu-leaderboard-detail = Die Top 5 aller Zeiten
menu-host = Leiten
menu-host-detail = Ein Quiz für eine Klasse leiten
menu-join = Beitreten
menu-join-detail = In einem Raum mitspielen
menu-resume = Fortsetzen
menu-resume-detail = { $title } weiter leiten
menu-name = Name
menu-name-detail = Als andere Person spielen
menu-quit = Beenden
which-language = Welche Sprache?
goodbye = Tschüss, { $name }! Danke fürs Mitspielen.
list-numbers = eine Zahl von { $least } bis { $most }
list-or-key = { $keys } oder { $key }
list-press = Drücke { $keys }
list-another-digit = Drücke Enter oder noch eine Ziffer
plain-list-prompt = Tippe { $keys }. Enter ohne Eingabe wählt { $default }.
plain-list-back = Mit b geht es zurück.
plain-not-on-list = Das steht nicht auf der Liste.
press-enter-to-go-back = Zurück mit Enter
guide-questions = Fragen
guide-one-right = Eine Option ist richtig. Drücke ihren Buchstaben oder 1 bis 6 für A bis F.
guide-first-answer = Deine erste Antwort gilt. Andere Tasten kosten nichts.
guide-levels = Von Leicht über Mittel bis Schwer: 5, 10 und 20 Punkte in den Paketen.
guide-strike = Falsche Antwort oder Zeit abgelaufen: Das ist ein Strike.
guide-three-strikes = Eine richtige Antwort löscht alle Strikes. Drei in Folge: Du bist raus.
guide-alone = Allein
guide-no-timer = Es gibt kein Zeitlimit. Wähle das ganze Quiz, um ohne Strikes zu spielen.
guide-saved = Am Ende werden deine Punkte gespeichert. Die Top 5 bilden die Bestenliste.
guide-class = In der Klasse
guide-together = Alle bekommen jede Frage gleichzeitig, und die Uhr läuft.
guide-out = Bist du raus, antworte weiter: Es zählt noch für deine Quote.
no-scores = Noch keine Einträge. Spiel ein Quiz zu Ende und setze die Bestmarke.
scores-unread = Die Punktestände lassen sich nicht lesen: { $why }
speed-scoring = Tempo zählt
top-five = Top 5
plain-top-five = Top 5 für { $quiz }:
plain-this-game = dieses Spiel

## Choosing a game to play alone

pick-category = Wähle eine Kategorie, { $name }.
group-packs = Mitgelieferte Pakete
group-files = Dateien in diesem Ordner
group-command-line = Von der Kommandozeile
another-file = Andere Datei
another-file-detail = Eigene Fragen, per Pfad
ask-path = Wo liegt die Fragendatei?
field-path = Pfad
example-path = eintippen oder Datei hierher ziehen
type-path-first = Gib erst den Pfad einer Fragendatei ein.
about-this-file = Über diese Datei
which-part = Welcher Teil?
everything = Alles
which-level = Welche Stufe?
whole-ladder = Stufe für Stufe
every-level = Alle Stufen
how-many = Wie viele Fragen?
drawn-afresh = Für jedes Spiel neu gezogen
all-questions = Alle { $questions }
strikes-or-full = Mit Strikes oder das ganze Quiz?
three-strikes = Drei Strikes
out-after = Raus nach { $limit } Fehlern in Folge
full-quiz = Das ganze Quiz
full-quiz-detail = Bis zur letzten Frage spielen
levels-climb = { $first } bis { $last }
levels-mixed = Stufen gemischt
untimed = kein Zeitlimit
seconds-each = je { seconds }
ready = Bereit? j/n
ready-waiting = Keine Eile. Drücke j, wenn du bereit bist.
ready-puzzled = Bereit? Drücke j oder n
plain-good-luck = Viel Glück, { $name }!
plain-ready-waiting = Keine Eile. Tippe j, wenn du bereit bist, oder b für zurück.
plain-ready-puzzled = Tippe j zum Starten, n zum Warten, b für zurück oder q zum Beenden.

## The end of a game played alone

game-ends = Spielende
plain-game-ends = Spielende. Du hast { points }.
plain-left-early = Du hast das Spiel vor dem Ende verlassen, daher wurde es nicht gespeichert.
saved = Deine Punkte sind gespeichert.
saved-with-place = Deine Punkte sind gespeichert: Rang { $rank } aller Zeiten.
not-saved = Deine Punkte wurden nicht gespeichert: { $why }
practice-not-saved = Üben zählt nicht für die Bestenliste.
play-again = Noch mal spielen? j/n
play-again-puzzled = Noch mal spielen? Drücke j oder n
play-again-or-retry = Noch mal spielen? Drücke j, n oder r
plain-play-again = Tippe j für ein neues Spiel oder n zum Verlassen{ $retry }.
plain-or-retry = (oder r, um { $count } Fehler zu üben)

picture-undescribed = ein Bild ohne Beschreibung
no-description = keine Beschreibung

## The teacher's home, and asking to be let in

give-it-again-to-ask = Bist du neu? Gib denselben Namen noch mal ein, um anzufragen.
menu-teach = Unterrichten
menu-teach-detail = Quizze, Klassen und Bewertungen
home-is-open = Ihre Startseite ist im Browser geöffnet. Lassen Sie dieses Fenster im Unterricht offen. Falls sich kein Browser geöffnet hat, nutzen Sie den Link unten.
open-home-again = Erneut öffnen
close-home = Schließen, samt allen Räumen

## Work at one's own pace

menu-practice-detail = Fragen, die du falsch hattest
work-quit-unsent = Die Antwort ist noch nicht gespeichert. Noch mal q beendet trotzdem.
do-begin = beginnen
do-try-again = neuer Versuch
do-skip = auslassen
do-go-there = öffnen
do-hand-in = abgeben
do-all-questions = Liste, Abgabe
plain-work-begin = Drücke Enter, um einen Versuch zu beginnen.
plain-work-keys = Enter ohne Eingabe lässt eine Frage aus, /3 geht zur dritten, /l listet die offenen auf, /h gibt ab und /q hört vorerst auf.
plain-work-blanks = Nicht beantwortet: { $numbers }.
plain-work-confirm = { $warning } Tippe j für ja.
