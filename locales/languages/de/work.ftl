### Work that each student does at their own pace.

## Its terms

practice = Übung
work-opens = Beginn: { $time }
work-due = Frist: { $time }
work-was-due = Beendet: { $time }
work-minutes = { $minutes ->
    [one] Ab dem Start hast du { $minutes } Minute. Die Uhr läuft weiter, auch wenn du gehst.
   *[other] Ab dem Start hast du { $minutes } Minuten. Die Uhr läuft weiter, auch wenn du gehst.
}
work-attempts = { $attempts ->
    [0] Du hast beliebig viele Versuche.
    [one] Du hast einen Versuch.
   *[other] Du hast { $attempts } Versuche.
}
work-feedback-each = Du siehst nach jeder Frage die Lösung, daher gilt deine erste Antwort.
work-feedback-end = Du kannst Fragen auslassen, zurückgehen und Antworten ändern. Die Bewertung kommt bei der Abgabe.
work-feedback-due = Du kannst Fragen auslassen, zurückgehen und Antworten ändern. Die Bewertung kommt, wenn die Aufgabe für alle beendet ist.
work-is-saved = Jede Antwort wird sofort gespeichert.
work-return-code-is = Um woanders weiterzumachen, gib dies als Namen ein:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = Mit deinem Code kannst du später an jedem Gerät weitermachen.

## Doing it

work-begin = Beginnen
work-try-again = Neuer Versuch
work-next = Weiter
work-skip = Auslassen
work-previous = Vorige Frage
work-back = Zurück
work-all-questions = Alle Fragen. Beantwortet:
work-answered = { $answered } von { $of } beantwortet
work-all-answered = Alle Fragen sind beantwortet.
work-is-answered = { $number }: beantwortet
work-is-blank = { $number }: nicht beantwortet
work-saved = Gespeichert.
work-saved-changeable = Gespeichert. Bis zur Abgabe kannst du die Antwort ändern.
work-will-be-sent = Noch nicht gesendet. Das passiert, sobald die Verbindung wieder steht.
work-time-left = Noch { $time }
work-minutes-left = { $minutes ->
    [one] Noch knapp { $minutes } Minute.
   *[other] Noch knapp { $minutes } Minuten.
}
work-stop = Auf diesem Gerät abmelden
work-hand-in = Abgeben
work-ask-blanks = { $count ->
    [one] { $count } Frage ist unbeantwortet. Trotzdem abgeben?
   *[other] { $count } Fragen sind unbeantwortet. Trotzdem abgeben?
}
work-go-to-blank = Noch beantworten
work-hand-in-anyway = Trotzdem abgeben

## Afterwards

work-handed-in = Abgegeben
work-your-mark = Deine Bewertung: { percent }.
work-counted-mark = Es zählt dein Versuch mit { percent }.
work-marks-later = Deine Bewertung siehst du hier, wenn die Aufgabe für alle beendet ist.
work-key-later = Die Lösungen siehst du nach deinem letzten Versuch.
work-attempts-left = { $attempts ->
    [one] Du hast noch { $attempts } Versuch.
   *[other] Du hast noch { $attempts } Versuche.
}

## What a room refuses

work-not-open = Die Aufgabe ist noch nicht offen.
work-closed = Die Aufgabe ist beendet.
work-not-begun = Du hast noch nicht begonnen.
already-handed-in = Die Aufgabe ist schon abgegeben.
no-attempts-left = Du hast keine Versuche mehr.
no-such-question = Es gibt keine Frage { $number }.
nothing-set-for-you = Hier gibt es für dich nichts zu tun.
too-many-changes = Weitere Änderungen lassen sich nicht speichern. Abgeben kannst du noch.
