### What the server tells a teacher.

## In a room

wrong-host-key = Das ist nicht der Schlüssel dieses Raums.
no-game = Es läuft kein Spiel.
end-game-first = Beenden Sie dieses Spiel, bevor Sie ein neues starten.
game-is-over = Das Spiel ist vorbei.
nobody-is-out = Niemand ist raus.
no-closed-round = In diesem Spiel ist noch keine Runde beendet.
no-open-round = Es läuft keine Runde.
already-second-vote = Das ist schon die zweite Abstimmung.
no-timer-to-add-to = Diese Runde hat kein Zeitlimit, das sich verlängern ließe.
time-is-over = Die Zeit dieser Runde ist um.
round-not-open = Runde { $round } läuft nicht.
round-not-closed = Runde { $round } ist keine beendete Runde dieses Spiels.
reveal-or-vote-again = Die Abstimmung ist vorbei. Lösen Sie auf oder lassen Sie neu abstimmen.
still-voting = Die Klasse stimmt noch ab. Beenden Sie erst die Runde.
no-such-seat = Auf Platz { $seat } ist niemand.
nobody-to-remove = Es gibt niemanden zu entfernen.
name-in-use = Hier heißt schon jemand { $name }.
name-already-shown = Der Name wird schon angezeigt.
has-no-strikes = { $name } hat keine Strikes.
already-void = Die Frage ist schon annulliert.
now-void = Frage { $number } ist annulliert. Die Punkte sind angepasst.
now-rekeyed = Die Lösung zu Frage { $number } ist jetzt { $letters }. Die Punkte sind angepasst.
now-has-new-key = Frage { $number } hat eine neue Lösung. Die Punkte sind angepasst.
now-accepted = „{ $answer }“ gilt bei Frage { $number } jetzt als richtig. Die Punkte sind angepasst.
now-not-accepted = Die Antwort gilt bei Frage { $number } nicht mehr als richtig. Die Punkte sind angepasst.
no-choices-to-rekey = Frage { $number } hat keine richtigen Optionen, die sich ändern ließen.
nothing-to-accept = Frage { $number } hat keine getippte Antwort zum Bewerten.
nothing-was-typed = Bei Frage { $number } wurden keine Antworten getippt.
time-too-long = Die Zeit darf höchstens einen Tag betragen.
nothing-to-draw = Keine Frage hat diese Stufe und diese Kategorie. Ändern Sie eine davon.
teams-on-roster = Die Klassenliste legt die Teams schon fest. Andere sind nicht möglich.
teams-out-of-range = Ein Spiel kann 2 bis { $most } Teams haben.
too-many-consoles = Dieser Raum hat schon { $most } Konsolen. Schließen Sie erst eine.
change-undone = Die letzte Änderung ließ sich nicht speichern und wurde zurückgenommen: { $why }.
paused-cannot-save = Pause, weil sich das Spiel nicht speichern lässt: { $why }. Sobald das behoben ist, geht es weiter.
room-moved = der Raum ist nicht mehr auf diesem Server

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = das ist kein Zugangsschlüssel für diesen Server. Sie bekommen einen bei der Administration
upload-too-slow = das Hochladen hat zu lange gedauert. Prüfen Sie die Verbindung und versuchen Sie es erneut
upload-too-large = dieser Server nimmt höchstens { $megabytes } MB an. Verwenden Sie weniger Fragen
not-your-room = Sie haben keinen Raum mit diesem Code
too-many-rooms = Sie nutzen schon so viele Räume, wie dieser Server erlaubt ({ $most }). Schließen Sie erst einen
game-gone = es gibt kein Spiel { $game }
game-being-played = Spiel { $game } läuft gerade. Korrigieren Sie es in seinem Raum oder beenden Sie es erst dort
database-down = der Server kann gerade nicht auf seine Datenbank zugreifen. Versuchen Sie es gleich noch einmal

## Quizzes, classes and backups

no-longer-asking = Die Anfrage besteht nicht mehr.
class-has-no-students = In { $name } ist noch niemand. Fügen Sie erst Lernende hinzu.
bad-class-name = Ein Klassenname hat 1 bis 100 Zeichen.
class-name-taken = Sie haben schon eine Klasse namens { $name }.
nothing-to-review = { $name } hat nichts zu wiederholen: Alle bisherigen Fragen wurden richtig beantwortet.
quiz-too-long = Ein Quiz kann höchstens { $most } Fragen haben. Teilen Sie es auf.
quiz-not-ready = In diesem Quiz ist noch keine Frage fertig.
quiz-gone = Dieses Quiz gibt es nicht.
class-gone = Diese Klasse gibt es nicht.
student-gone = Diese Person ist nicht in der Klasse.
not-a-backup = Die Datei ist kein quizcast-Backup oder unvollständig.
backup-is-newer = Das Backup stammt aus einer neueren Version. Aktualisieren Sie erst quizcast.
backup-is-damaged = Das Backup ist bei { $part } beschädigt. Alles davor wurde wiederhergestellt.

## Work at each student's own pace

upgrade-for-own-pace = Diese Aufgabe machst du im eigenen Tempo. Aktualisiere quizcast oder öffne den Link im Browser.
only-at-own-pace = Das geht nur bei Aufgaben im eigenen Tempo.
not-at-own-pace = Das geht nicht, weil hier alle im eigenen Tempo arbeiten.
due-too-early = Die Frist muss in der Zukunft und nach dem Beginn liegen.
minutes-out-of-range = Ein Versuch kann 1 bis { $most } Minuten dauern.
has-attempt-left = { $name } hat noch einen Versuch.
give-time-first = Für { $name } ist die Aufgabe beendet. Verschieben Sie zuerst die Frist dieser Person.
nobody-was-absent = Alle in der Klasse haben für dieses Spiel eine Bewertung.
make-up-needs-class = Das Spiel hat keine Klasse, daher ist unklar, wer abwesend war. Ordnen Sie es erst einer Klasse zu.
make-up-needs-marks = Das Spiel hat keine eigene Spalte im Notenbuch.
make-up-too-soon = Die Aufgabe ist noch offen oder nicht für alle gleich. Verlängern Sie stattdessen die Frist.
nothing-to-practise = Gerade gibt es nichts zu üben. Falsch beantwortete Fragen kommen hier wieder, bis sie sitzen.
