### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = Raumschlüssel
run-the-room = Raum leiten
where-key-is = Drücken Sie k in der Konsole, um den Schlüssel oder seinen QR-Code zu sehen.
cannot-run-room = Der Raum lässt sich nicht leiten

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Lehrkraft · { $progress }
tab-game = Spiel
tab-class = Klasse
tab-more = Mehr
names-waiting = { $count ->
    [one] { $count } Name wartet
   *[other] { $count } Namen warten
}
key-space = Leertaste
go-back = Zurück
fix-this-question = Frage korrigieren
warn-of-key = Wer den Schlüssel sieht, kann den Raum leiten. Ist dieser Bildschirm vom Beamer getrennt?
show-key = Schlüssel zeigen
warn-of-class = Das zeigt Vertrauliches über alle Lernenden. Ist dieser Bildschirm vom Beamer getrennt?
show-class = Klasse zeigen

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Starten
ask-start-empty = Noch ist niemand da. Trotzdem starten?
start-anyway = Trotzdem starten
act-next = Nächste Frage
act-final-results = Endstand
act-close-round = Runde beenden
ask-close-paused = In der Pause beenden? Noch nicht gesendete Antworten gehen verloren.
close-it = Beenden
act-reveal = Auflösen
act-open-vote = Abstimmung starten
act-vote-again = Reden, neu abstimmen
act-pause = Pause
act-resume = Fortsetzen
act-add-time = +{ $seconds } s
act-skip = Frage überspringen
ask-skip = Diese Frage überspringen? Sie zählt dann für niemanden.
skip-it = Überspringen
act-fix = Frage korrigieren: Lösung ändern, annullieren
act-revive-all = Alle zurückholen
act-revive-everyone = Alle zurückholen, die raus sind
ask-revive-all = Alle sind raus, das Spiel würde also enden. Alle zurückholen?
all-revived = Alle sind wieder dabei.
all-revived-later = Nach dieser Frage sind alle wieder dabei.
act-options = Einstellungen: Teams, Auflösen, Antworten ändern
act-lock = Raum sperren
act-unlock = Raum entsperren
act-how-to-join = Hilfe zum Beitreten
act-show-key = Raumschlüssel zeigen
act-pick-quiz = Anderes Quiz wählen
another-quiz = Anderes Quiz
act-end = Spiel jetzt beenden
ask-end = Spiel jetzt beenden und das Podest zeigen?
ask-end-in-question = Spiel jetzt beenden? Diese Frage zählt dann nicht.
end-the-game = Spiel beenden

## More

open-projector = Beamer-Seite öffnen
projector-language = Sprache am Beamer
projector-elsewhere = An einem anderen Computer: { $link }
use-console-keys = Tasten der Konsole nutzen
ssh-fingerprint = Mit „yes“ bestätigen, wenn ssh diesen Fingerabdruck zeigt:
if-cannot-join = Falls jemand nicht beitreten kann:
qr-of-teacher-link = QR-Code des Links für die Lehrkraft
scan-to-run = Scannen Sie den Code, um den Raum vom Handy aus zu leiten.
hide-key = Schlüssel ausblenden

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Frage korrigieren
fix-loading = Fragen werden geladen…
fix-is-void = Annulliert
fix-is-now = Jetzt { $letters }
fix-is-changed = Geändert
fix-question = Frage { $number }
fix-poll = Eine Umfrage hat keine Lösung, die sich ändern ließe.
fix-same-as-before = Nichts geändert.
fix-all-questions = Alle Fragen
fix-what-is-right = Frage { $number }: Was ist richtig?
fix-right-answers = Lösungen
fix-tick-one = Kreuzen Sie mindestens eine Antwort an oder annullieren Sie die Frage.
fix-unchanged = Nichts geändert. Setzen oder entfernen Sie ein Kreuz.
fix-save = Lösung speichern
fix-count-again = Wieder werten
fix-void = Frage annullieren
ask-void = Frage { $number } annullieren? Sie zählt dann für niemanden.
void-it = Annullieren

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Anerkennen
reject-answer = Ablehnen
undo-accept = Rückgängig
answer-accepted = Anerkannt: { $answer }
spoken-near-miss = Eine fast richtige Antwort, die Sie anerkennen können: { $answer }
all-answers = Alle Antworten
answers-loading = Antworten werden geladen…
answers-waiting = Bis zur Freigabe ausgeblendet: { $count }
hidden-answer = Ausgeblendete Antwort
answer-is-hidden = ausgeblendet
hide-answer = Ausblenden
show-answer = Freigeben
warn-of-hidden = Ausgeblendete Antworten können anstößig oder privat sein. Ist dieser Bildschirm vom Beamer getrennt?
read-hidden = Ausgeblendete lesen

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [one] { $students } Person
   *[other] { $students } Lernende
}
find-placeholder = Suchen…
find-label = Name, ID oder Team suchen
filter-label = Zeigen
filter-all = Alle
filter-thinking = Überlegt
filter-away = Offline
filter-out = Raus
filter-late = Verspätet
filter-flagged = Auffällig
newest-first = Neueste zuerst
nobody-matches = Keine Treffer.
class-is-empty = Noch ist niemand da.
column-rank = Rang
column-name = Name
column-score = Punkte
column-right = Richtig
column-missed = Verpasst
column-strikes = Strikes
state-answered = fertig
state-away = offline
state-thinking = überlegt
state-silent = ohne Antwort
state-flagged = auffällig
state-late = verspätet
row-extra-time = Extrazeit { $factor }
row-joined = kam { $when }
row-tally = { $right } richtig · { $missed } verpasst
page-previous = Zurück
page-next = Weiter
page-range = { $first }–{ $last } von { $all }
absent-count = { $count } von der Klassenliste nicht da
mark-all = Alle { $count } auswählen
mark-student = { $name } auswählen
unmark = Abwählen

## When a student joined

when-earlier = früher
when-seconds = vor { $count } s
when-minutes = vor { $count } min
when-hours = vor { $count } h

## One student. "They" is that one student, whose gender is not known.

all-students = Alle Lernenden
student-id = ID { $id }
student-joined = Kam { $when }
student-joined-late = Kam verspätet, { $when }
student-tally = { points-short }, { $right } richtig, { $missed } verpasst
name-may-be-rude = Der Name könnte anstößig sein, daher sehen alle nur { $shown }. Geben Sie ihn frei oder ändern Sie ihn unten.
allow-name = Namen freigeben
name-allowed = { $name } ist freigegeben.
new-name = Neuer Name
rename = Umbenennen
renamed = Umbenannt. Platz und Punkte bleiben erhalten.
extra-time = Extrazeit
extra-none = keine
extra-factor = ×{ $factor }
extra-unlimited = unbegrenzt
extra-time-given = Extrazeit: { $factor }, ab der nächsten Frage.
extra-time-is-private = Kein gemeinsamer Bildschirm zeigt, wer sie hat.
another-factor = Anderer Faktor
factor-range = 1 bis 10
set-factor = Festlegen
revive-student = Zurückholen
clear-strikes = Strikes löschen
student-revived = { $name } ist dabei, ohne Strikes.
student-revived-later = { $name } ist nach dieser Frage dabei, ohne Strikes.
hand-over = Platz an anderes Gerät übergeben
seat-code = Platzcode
seat-code-how = Am neuen Gerät { $link } öffnen und statt eines Namens dies eingeben:
seat-code-works-once = Der Code gilt nur einmal, auch im gesperrten Raum, und meldet das alte Gerät ab.

## Removing students. Their "marks" are their results.

remove = Entfernen
remove-named = { $name } entfernen
remove-players = { players } entfernen
remove-from-room = Aus dem Raum entfernen
remove-and-free = Entfernen, Platz freigeben
remove-later = Alle entfernen, die später kamen
ask-remove-named = { $name } aus dem Raum entfernen?
ask-remove-players = { players } aus dem Raum entfernen?
ask-remove-and-free = Die als { $name } beigetretene Person entfernen und den Platz freigeben?
ask-remove-later = { $name } kam { $when }. Alle entfernen, die später kamen ({ players })?
marks-will-be-lost = Die zugehörigen Antworten und Bewertungen in diesem Spiel gehen verloren.
marks-are-kept = Die Bewertungen bleiben erhalten, außer Sie löschen sie.
erase-marks = Auch Bewertungen löschen

## A game's options

options-title = Einstellungen
options-save = Speichern
options-saved = Einstellungen gespeichert.
teams-count = { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
}
teams-none = Keine Teams
teams-from-roster = Laut Klassenliste
teams-help = Für ein Team zählt der Schnitt seiner Mitglieder.
teams-help-in-game = { teams-help } Bei einer Änderung werden alle neu eingeteilt.
option-reveal = Lösung zeigen
reveal-at-close = Am Ende der Runde
when-i-say = Auf mein Zeichen
reveal-help = Wenn Sie die Lösung zurückhalten, kann die Klasse diskutieren und neu abstimmen.
option-answers = Antwort ändern
answers-stand = Nicht erlaubt
answers-changeable = Erlaubt
answers-help = Wenn erlaubt, bleibt jede Frage die volle Zeit offen.
answers-help-in-game = { answers-help } Das gilt ab der nächsten Frage.
option-partial = Teils richtige Antworten
partial-on = Teilpunkte
partial-off = Keine Punkte
partial-help = Für Mehrfachauswahl, Sortieren und Zuordnen.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Mitgelieferte Pakete
setting-questions = Fragen
setting-all = Alle
setting-all-of = Alle { $count }
setting-seconds = Sekunden je Frage
as-written = Wie vorgegeben
setting-strikes = Strikes
setting-board = Zeilen der Rangliste
setting-auto = Sekunden, bis es weitergeht
zero-turns-off = 0 schaltet Zeitlimit oder Strikes aus.
strikes-mean = Eine falsche oder fehlende Antwort ist ein Strike. Nach so vielen in Folge gibt es keine Punkte mehr, die Bewertung läuft aber weiter.
setting-speed = Schnelle Antworten bringen mehr
setting-names = Ziffern und Emojis in Namen erlauben
open-lobby = Lobby öffnen
seats-are-kept = Alle behalten ihren Platz.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = Server nicht erreichbar. Prüfen Sie die Verbindung und versuchen Sie es erneut.
server-unreachable-with-file = { server-unreachable } Falls Sie die Datei geändert haben, wählen Sie sie neu aus.
server-answered = Der Server meldet { $status }. Versuchen Sie es erneut.
your-quizzes = Ihre Quizze

## The teacher's home, from a room

home = Startseite
untitled = Quiz ohne Titel
find-quiz = Quiz suchen
download-marks = Bewertungen herunterladen
see-results = Alle Ergebnisse
not-your-room-here = Das ist nicht Ihr Raum, daher stehen die Bewertungen nicht auf Ihrer Startseite.

## A student who is not on the class list

asks-to-join = { $name } möchte beitreten.
someone-asks-to-join = Jemand möchte beitreten.
more-are-asking = Weitere Anfragen: { $count }.
let-in = Einlassen
may-be-listed = Ist das { $name }?
let-in-as-listed = Ja, einlassen
add-as-new = Nein, neu aufnehmen
decline = Ablehnen
ask-let-in-rude = Der Name { $name } wirkt anstößig. Trotzdem unter diesem Namen einlassen?

## Work at each student's own pace

tab-grid = Übersicht
open-until-ended = Offen, bis Sie die Aufgabe beenden
students-need-codes = Alle melden sich mit ihrem persönlichen Code an. Die Zettel drucken Sie auf der Seite der Klasse unter „Codes“.
only-while-on = Die Aufgabe ist nur aus demselben Netzwerk erreichbar und nur, solange dieser Computer an ist und quizcast läuft. Bitten Sie Ihre Schule für Hausaufgaben um einen quizcast-Server.
hide-names = Namen ausblenden
grid-student = Name
grid-where = Fortschritt
grid-mark = Bewertung
grid-percent-right = Prozent richtig
grid-more-students = Weitere Lernende
grid-handed-in-count = { $count } abgegeben
grid-working-count = { $count } in Arbeit
grid-not-begun-count = { $count } nicht begonnen
grid-working = In Arbeit
grid-away = Begonnen, offline
grid-not-begun = Nicht begonnen
grid-absent = Abwesend
grid-stuck = Seit { $minutes } min bei Nr. { $number }
grid-attempt = Versuch { $attempt }
grid-has-longer = eigene Frist
grid-right = Richtig
grid-wrong = Falsch
grid-partly = Teils richtig
grid-given = Beantwortet
grid-not-asked = Zählt nicht
grid-on-it = Bei dieser Frage
grid-blank = Keine Antwort
move-due = Frist verschieben
open-work-again = Wieder öffnen
end-work = Jetzt beenden
ask-end-work = Jetzt beenden? Alle Versuche werden so abgegeben, wie sie sind.
days-more = { $days ->
    [one] { $days } Tag mehr
   *[other] { $days } Tage mehr
}
new-due-time = Neue Frist
save-due = Speichern
no-due-time = Keine Frist
same-as-class = Wie die Klasse
allow-attempt = Weiteren Versuch erlauben
has-another-attempt = { $name } hat einen weiteren Versuch.
more-for-student = Extrazeit, Name und Platz
