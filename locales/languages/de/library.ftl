### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Zugangsschlüssel
sign-in = Anmelden
signing-in = Anmeldung läuft…
sign-out = Abmelden
where-teacher-key-is = Sie bekommen ihn bei der Administration dieses Servers. Er wird vergessen, sobald Sie alle quizcast-Tabs schließen.
upload-too-big = Die Datei ist größer als die erlaubten { $megabytes } MB.

## Rooms and results

your-rooms = Ihre Räume
results = Ergebnisse
no-results-yet = Hier erscheint jedes Spiel, das Sie leiten. Nur Sie können es sehen.
earlier-games = Frühere Spiele zeigen
room-numbered = Raum { $code }
game-numbered = Spiel { $id }
own-pace = Aufgabe
still-open = Noch offen
make-up-of = Nachholen von Spiel { $id }
rounds-played = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
rounds-played-of = { $rounds } von { $questions } gespielt
run-room = Leiten
room-close = Schließen
ask-close-room = Raum { $code } schließen? Die Ergebnisse bleiben erhalten.
close-the-room = Raum schließen
download-report = Bericht
download-decimal-comma = CSV mit Dezimalkomma
game-delete = Löschen
ask-delete-game = Spiel { $id } samt Namen und Antworten endgültig löschen?
ask-delete-open-game = { ask-delete-game } Es ist noch in Raum { $code } offen. Der Raum wird geschlossen, und für alle darin endet die Stunde.
delete-the-game = Spiel löschen
close-and-delete = Raum schließen und Spiel löschen

## What a file holds, and a game's settings

check-summary = { questions } spielbar, { $skipped } übersprungen, { $warnings ->
    [one] { $warnings } Warnung
   *[other] { $warnings } Warnungen
}
check-skipped = Übersprungen ({ $count })
check-warnings = Warnungen ({ $count })
check-more-notes = { $count } weitere
setting-class = Klasse
setting-class-example = z. B. 7b
setting-order = Reihenfolge
order-ladder = Leicht bis schwer
order-shuffled = Gemischt
cards-choices = Rückseite wählen
cards-typed = Rückseite eintippen
cards-reversed = Vorderseite wählen
setting-level = Stufe
setting-category = Kategorie
setting-shuffle = Optionen mischen
choose-file = Datei wählen…
open-the-room = Raum öffnen

## Around every screen

tab-quizzes = Quizze
tab-classes = Klassen
tab-backup = Backup
where-own-key-is = Am eigenen Computer brauchen Sie keinen Schlüssel: Starten Sie quizcast und wählen Sie „Unterrichten“.
home-is-closed = quizcast läuft nicht. Starten Sie es neu und wählen Sie „Unterrichten“. Dann geht es hier weiter.
cannot-show = Das lässt sich nicht anzeigen
dismiss = Schließen
show-more = Mehr zeigen

## Quizzes

write-a-quiz = Quiz erstellen
write-a-quiz-detail = Alle Fragetypen, mit Bildern und Formeln
import-a-file = Datei importieren…
import-a-file-detail = Oder hier ablegen: Tabelle, Dokument oder Export
paste-questions = Fragen einfügen
paste-questions-detail = Aus Arbeitsblatt, E-Mail oder Tabelle
no-quiz-found = Kein Quiz enthält diese Wörter.
ready-made = Sofort spielbar
play-quiz = Spielen
play-once-more = Erneut spielen
play-again-with = Erneut mit { $name } spielen
play-otherwise = Spielen mit…
edit-quiz = Bearbeiten
copy-quiz = Kopieren
copy-of = { $title } (Kopie)
export-quiz = Exportieren
export-as = { $title } exportieren
format-json = quizcast, mit allem
export-losses = In dieses Format passt nicht alles: { $losses }
quiz-deleted = { $title } ist gelöscht.
quiz-is-outdated = Sie haben Spiel { $id } korrigiert, aber { $title } hat bei diesen Fragen noch die alte Lösung: { $numbers }.
correct-the-quiz = Auch das Quiz korrigieren
leave-the-quiz = So lassen
quiz-corrected = { $title } ist korrigiert.
open-rooms = Offene Räume ({ $count })
other-rooms = Weitere offene Räume ({ $count })
finished-rooms-help = Den Raum eines beendeten Spiels müssen Sie nicht schließen. Die Ergebnisse bleiben so oder so erhalten.

## Importing

paste-help = Fügen Sie nummerierte Fragen mit Optionen und Lösungen, Tabellenzeilen oder Karteikarten ein. Vor dem Speichern sehen Sie, was erkannt wurde.
pasted-quiz = Eingefügte Fragen
read-questions = Einlesen
reading-file = { $name } wird eingelesen…
check-the-answers = Lösungen prüfen
quiz-title = Titel des Quiz
right-answer = Lösung
skipped-can-be-mended = Sie bleiben im Quiz und lassen sich dort korrigieren. Bis dahin werden sie nicht gespielt.
discard = Verwerfen
keep-and-play = Speichern und spielen
keep-and-edit = Speichern und bearbeiten
guess-answers = Wie gibt die Datei die Lösungen an?
guess-answers-help = Es gibt mehrere Lesarten. Wählen Sie eine und prüfen Sie unten die Häkchen.
answers-as-text = Die Antwort selbst
answers-as-letter = Buchstabe der Option
answers-from-1 = Nummer der Option: 1 ist die erste
answers-from-0 = Nummer der Option: 0 ist die erste
answers-1-is-true = 1 für wahr, 0 für falsch
answers-extra = Als weitere Option neben den falschen
guess-cards = Das sind Karteikarten. Wie sollen sie abgefragt werden?
guess-shuffle = Die Lösung steht immer an derselben Stelle.
guess-encoding = Sehen die Buchstaben unten falsch aus, wählen Sie einen anderen Zeichensatz.
guess-columns = Was steht in welcher Spalte?
column-numbered = Spalte { $number }
column-question = Frage
column-wrong = Eine falsche Antwort
column-choices = Alle Optionen
column-ignored = Weglassen

## Setting a game up

who-plays = Wer spielt?
anyone = Alle mit dem Link
anyone-plays = Die Bewertungen kommen nur in ein Notenbuch, wenn Sie das Spiel später einer Klasse zuordnen.
class-plays = Die Bewertungen kommen ins Notenbuch der Klasse ({ students }). Wer nicht dazugehört, muss Sie um Einlass bitten.
unfinished-left-out = Unfertige Fragen werden ausgelassen: { $count }.
quiz-not-ready-here = Noch ist keine Frage fertig.
fewer-than-asked = Sie wollten { $count }, es gibt aber nur { $available }. Es werden alle gespielt.

## The editor

kind-single = Einfachauswahl
kind-multi = Mehrfachauswahl
kind-text = Getippte Antwort
kind-number = Zahl
kind-order = Sortieren
kind-match = Zuordnen
kind-poll = Umfrage
kind-open = Offene Frage
help-single = Geben Sie die Optionen ein und wählen Sie die richtige.
help-multi = Geben Sie die Optionen ein und kreuzen Sie alle richtigen an.
help-text = Geben Sie jede richtige Schreibweise ein.
help-number = Geben Sie die richtige Zahl und die Toleranz ein, etwa 0,1 oder 5%.
help-order = Geben Sie die Elemente in der richtigen Reihenfolge ein. Die Lernenden sehen sie gemischt.
help-match = Geben Sie jedes Element mit seinem Gegenstück ein. Ein Gegenstück ohne Element ist eine falsche Option.
help-poll = Geben Sie die Optionen ein. Keine ist richtig, nichts wird bewertet.
help-open = Die Lernenden antworten frei, nichts wird bewertet.
flaw-skipped = Beim Import übersprungen. { $why } Nach Ihrer Korrektur ist die Frage spielbar.
flaw-no-prompt = Es fehlt noch der Fragetext.
flaw-few-choices = Füllen Sie mindestens zwei Zeilen aus.
flaw-no-right-choice = Markieren Sie noch die richtige Option.
flaw-no-answer = Es fehlt noch die Lösung.
flaw-not-a-number = Eine Lösung oder ihre Toleranz ist keine Zahl.
flaw-few-pairs = Nötig sind mindestens zwei Paare und für jedes Element ein Gegenstück.
unfinished = Unfertig
only-unfinished = Nur unfertige ({ $count })
find-question = Frage suchen
add-question = Frage hinzufügen
duplicate-question = Frage duplizieren
delete-question = Frage löschen
move-up = Nach oben: { $what }
move-down = Nach unten: { $what }
question-place = Stelle im Quiz
question-kind = Fragetyp
question-points = Punkte
question-seconds = Sekunden
usual = Standard
explanation = Erklärung
unit = Einheit
tolerance = Toleranz
match-case = Groß/klein beachten
wildcard = Ein * steht für Beliebiges
anonymous = Antworten sind anonym
add-answer = Zeile hinzufügen
choice-lettered = Option { $letter }
answer-numbered = Lösung { $number }
item-numbered = Element { $number }
match-numbered = Gegenstück { $number }
is-right = { $choice } ist richtig
add-picture = Bild hinzufügen: { $field }
describe-picture = Was das Bild zeigt
remove-picture = Bild entfernen
students-view = Was die Lernenden sehen
redo = Wiederholen
saving = Wird gespeichert…
all-saved = Gespeichert
kept-in-browser = Noch nicht gespeichert. Bis dahin bewahrt dieser Browser Ihre Arbeit auf.
not-kept = Noch nicht gespeichert. Lassen Sie diesen Tab so lange offen.
conflict = Dieses Quiz wurde auch woanders geändert.
conflict-merged = Diese Änderungen sind übernommen, Ihre bleiben erhalten.
conflict-copies = Wo dieselbe Frage geändert wurde, bleiben beide Fassungen erhalten. Ihre Fassung: Nr. { $numbers }.
conflict-title = Dort hieß es „{ $title }“.
editor-help = Tasten und Formeln
key-next-line = Zur nächsten Zeile
key-line-break = Zeilenumbruch im Text
key-mark-right = Diese Option als richtig markieren
key-other-question = Zur vorigen oder nächsten Frage
key-move-question = Diese Frage verschieben
markup-maths = Formeln
markup-code = Code
markup-bold = Fettdruck
pictures-help = Ziehen Sie ein Bild auf die Frage, eine Option oder die Erklärung, oder fügen Sie es dort ein.

## Classes

your-classes = Ihre Klassen
why-classes = Mit einer Klasse treten die Lernenden unter ihrem Namen bei, und jedes Spiel kommt ins Notenbuch.
add-a-class = Klasse hinzufügen
class-name = Name der Klasse
type-names = Lernende: pro Zeile einen Namen eintippen oder einfügen
make-class = Klasse anlegen
import-class-list = Liste importieren…
class-list-help = Eine Tabelle oder ein Export aus der Schulverwaltung.
tab-students = Lernende
column-id = ID
column-team = Team
names-were-read = Eingelesen: { students }. Prüfen Sie die Namen und korrigieren Sie sie bei Bedarf.
list-added = Hinzugefügt: { $names }.
list-left = Nicht mehr auf der Liste (Bewertungen bleiben erhalten): { $names }.
list-same = Niemand ist dazugekommen, niemand gegangen.
add-students = Lernende hinzufügen, ein Name pro Zeile
add-them = Hinzufügen
import-new-list = Neuere Liste importieren…
new-list-help = Die Bewertungen bleiben erhalten. Wer nicht auf der Liste steht, wird ausgeblendet.
student-has-left = { $name } ist ausgeblendet. Die Bewertungen bleiben erhalten.
who-left = Nicht mehr in der Klasse
who-left-help = Im Notenbuch ausgeblendet. Die Bewertungen bleiben erhalten.
bring-back = Wieder aufnehmen
erase-student = Endgültig löschen
ask-erase-student = { $name } löschen? Name, Antworten und Bewertungen verschwinden unwiderruflich aus allen Spielen.
remove-class = Klasse entfernen
ask-remove-class = { $name } samt Notenbuch endgültig entfernen? Die Spiele bleiben in Ihren Ergebnissen.
no-such-student = Diese Person ist nicht mehr hier.

## The markbook

markbook = Notenbuch
no-marks-yet = Noch keine Bewertungen. Spielen Sie ein Quiz mit der Klasse, dann erscheinen sie hier.
choose-a-quiz = Quiz wählen
markbook-help = Eine Bewertung ist der erreichte Prozentsatz aller gespielten Fragen; leere Antworten bringen also nichts. „Abwesend“ heißt: Die Person war bei dem Spiel nicht dabei, und es zählt nicht für ihren Schnitt.
points-are-for-score = In der Bewertung zählt jede Frage gleich. Punkte gelten nur für die Rangliste.
was-absent = abwesend
not-in-mean = nicht im Schnitt
column-mean = Schnitt
column-work = Aufgabe
column-day = Tag
column-mark = Bewertung
class-mean = Klassenschnitt
their-mean = Schnitt: { $mean }
history-chart = Ein Balken je Bewertung, von der ältesten zur neuesten. Die Querlinie ist der Klassenschnitt.
earlier-work = Frühere Aufgaben
later-work = Spätere Aufgaben
gradebook-how = Importieren Sie die Datei in die Bewertungen von { $gradebook }. Jede Aufgabe zählt maximal 100 Punkte.
gradebook-needs-ids = { $gradebook } erkennt Lernende an der ID. Sie fehlt bei: { $names }. Tragen Sie die IDs unter „Lernende“ ein und laden Sie die Datei erneut herunter.
what-is-hard = Schwächen
hard-questions = Schwierigste Fragen
hard-questions-help = Der Anteil der Punkte, den die Klasse je Frage zuletzt erreicht hat. Eine Wiederholung enthält bis zu { $count } Fragen, vor allem lange nicht gestellte.
no-hard-questions = Keine. Eine Frage steht hier, bis die Klasse bei ihr 80 % erreicht.
hard-categories = Kategorien
hard-categories-help = Der Anteil der Punkte, den die Klasse je Kategorie erreicht hat, der niedrigste zuerst.
make-review = Wiederholung erstellen
review-title = Wiederholung für { $name }, { $day }

## One game

game-name = Name des Spiels
no-class = Keine
counts-in-mean = Zählt für den Schnitt
column-absent = Abwesend
column-student = In der Klasse
choose-student = Wer war das?
not-of-class = Niemand aus der Klasse
players-unmatched = Nicht in der Klasse gefunden: { $count }. Geben Sie jeweils an, wer es war, damit die Bewertung ins Notenbuch kommt.
never-came = Bei diesem Spiel nicht dabei: { $names }.
missed-means = Verpasst: Fragen ohne Antwort, weil die Verbindung weg war oder Sie die Runde vorzeitig beendet haben.
absent-means = Abwesend: Fragen, die vor dem Beitritt vorbei waren. Wie verpasste bringen sie nichts für die Bewertung.
discrimination = Trennschärfe { $value }
discrimination-means = Die Trennschärfe reicht von −1 bis 1. Über 0,2 gilt: Wer bei den anderen Fragen gut war, lag auch hier richtig. Unter 0 sollten Sie die Lösung prüfen.
key-may-be-wrong = Die Stärksten waren sich bei einer anderen Antwort einig. Stimmt diese Lösung?
game-corrected = Frage { $number } ist in diesem Spiel korrigiert. Die Bewertungen sind angepasst.

## Backups

save-backup = Alles sichern
save-backup-help = Eine Datei mit all Ihren Quizzen, Bildern, Klassen und Spielen. Sie enthält Namen und Bewertungen, bewahren Sie sie also geschützt auf.
download-backup = Backup herunterladen
restore-backup = Backup wiederherstellen
restore-backup-help = Es kann auch von einem anderen Computer oder einem Schulserver stammen. Der Inhalt wird Ihren Daten hinzugefügt, nichts wird ersetzt.
restoring = Wird wiederhergestellt…
restored = Wiederhergestellt. Neue Quizze: { $quizzes }. Neue Klassen: { $classes }. Neue Spiele: { $games }.

## Setting work

set-work = Als Aufgabe stellen
set-it = Aufgabe stellen
see-grid = Zur Übersicht
ask-close-work = Raum { $code } schließen? Alle Versuche werden so abgegeben, wie sie sind, und die Lernenden sehen ihre Bewertungen nicht mehr.
homework = Hausaufgabe
homework-detail = Eine Woche Zeit, mit zweitem Versuch
a-test = Test
a-test-detail = Mit Zeitlimit, gemischt, Bewertung erst nach dem Beenden
practice-detail = Beliebig viele Versuche, nicht im Schnitt
who-does-it = Für wen?
class-uses-codes = Alle melden sich mit ihrem persönlichen Code an. Die Bewertungen kommen ins Notenbuch.
see-codes = Codes ansehen
setting-opens = Beginn
setting-due = Frist
setting-minutes = Minuten
setting-attempts = Versuche
any-number = Beliebig
setting-feedback = Bewertung und Lösungen
feedback-each = Nach jeder Frage
feedback-end = Bei der Abgabe
feedback-due = Nach dem Ende
blank-times = Ohne Beginn startet die Aufgabe sofort. Ohne Frist bleibt sie offen, bis Sie sie beenden.
shuffle-for-each = Fragen und Optionen für jede Person mischen
set-make-up = { $title } nachholen lassen
ask-make-up = { $title } von { $names } nachholen lassen? Die Aufgabe bleibt offen, bis Sie sie beenden.
make-up-help = Anklicken, damit alle Abwesenden das Spiel nachholen können.
own-practice = Individuelle Übung
own-practice-help = Jede Person bekommt bis zu { $count } der Fragen, die sie selbst falsch hatte. Richtig gelöste kommen nach zwei Tagen wieder, dann nach einer Woche.
set-own-practice = Übung stellen
practice-title = Übung, { $day }

## Students' codes

tab-codes = Codes
codes-help = Ein persönlicher Code öffnet nur die eigenen Hausaufgaben und Tests.
print-slips = Zettel drucken
slip-help = Dein quizcast-Code für { $name }. Behalte ihn für dich.
codes-in-live-games = Codes auch in Live-Spielen abfragen
reset-code = Neuer Code
ask-reset-code = Neuen Code für { $name } erstellen? Der alte gilt dann nicht mehr, alles Bearbeitete bleibt erhalten.
