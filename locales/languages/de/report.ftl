### The printed report of a game.

report-title = { $title } · quizcast-Ergebnisse
report-date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }, { $time }
report-game = Spiel { $game }
report-unfinished = nicht beendet
report-students = Lernende
report-questions = Fragen
report-mean = Schnitt
report-spread = Lernende nach Anteil richtiger Antworten
report-doubt = Die Lösung zu Frage { $number } könnte falsch sein.
report-doubt-detail = Sie lautet { $key }, aber die Stärksten wählten { $choice }.

## The students. These head narrow columns.

report-rank = Rang
report-name = Name
report-score = Punkte
report-right = Richtig
report-wrong = Falsch
report-timed-out = Zeit um
report-missed = Verpasst
report-absent = Abwesend
report-percent = Quote
report-of-attended = Wenn dabei
report-partial = Teils richtig
report-unscored = Unbewertet
report-missed-note = „Verpasst“: Die Verbindung war weg oder die Runde wurde vorzeitig beendet. „Abwesend“: Die Runde war vor dem Beitritt vorbei. Die Quote „Wenn dabei“ lässt beides außer Acht.
report-never-came = Nie beigetreten
report-team = Team
report-players = Personen
report-mean-score = Punkteschnitt

## Tags beside a student's name

report-out = raus
report-revived = zurückgeholt
report-late = verspätet
report-extra-time = Zeit { $factor }
report-unlimited-time = Zeit unbegrenzt
report-flagged = Name auffällig

## The questions

report-percent-right = { $percent } richtig
report-median = Median { $seconds } s
report-discrimination = Trennschärfe { $value }
report-void = annulliert
report-rekeyed = Lösung geändert
report-gain = { $gain } Prozentpunkte in der 2. Abstimmung
report-key-doubted = Lösung fraglich
report-discrimination-note = Die Trennschärfe reicht von −1 bis 1. Über 0,2 gilt: Wer sonst gut war, lag auch hier richtig.

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = Bewertung im Schnitt { $mark }
report-anonymous = anonym
report-in-place = Die Balken zeigen, wie viele das Element an der richtigen Stelle hatten
report-accepted = Anerkannt:
report-lowest = Minimum:
report-middle = Median:
report-highest = Maximum:
report-too-low = Zu niedrig:
report-too-high = Zu hoch:
report-letters = Buchstaben wie im Spiel:
report-response = Antwort
report-mark = Bewertung

## Every answer. A sign stands before each but the first.

report-every-answer = Alle Antworten
report-sign-right = richtig
report-sign-wrong = falsch
report-sign-void = annulliert
report-sign-timed-out = Zeit um
report-sign-missed = verpasst
report-sign-absent = abwesend
report-sign-partial = teils richtig
report-sign-answered = beantwortet, unbewertet
report-sign-unanswered = keine Antwort, unbewertet
