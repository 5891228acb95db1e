### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = Die Seite ist nicht gestartet. Bitte neu laden und prüfen, ob JavaScript an und der Browser aktuell ist.
not-started-terminal = Du kannst auch im Terminal spielen. Tippe das hier ein, dann den Link dieser Seite:
announcements = Meldungen

## Getting in

join-a-game = Spiel beitreten
join = Beitreten
joining = Beitritt läuft…
code-is-on-screen = Deine Lehrkraft zeigt dir die sechs Ziffern.
link-leads-nowhere = Der Link führt zu keinem Raum. { code-is-six-digits }
spoken-code = Raumcode { $digits }
another-code = Anderen Code eingeben
continue-as = Weiter als { $name }
someone-elses-name = Nicht du? Dein Name
code-or-id = Code oder ID bekommen? Dann hier eingeben.
ask-to-join = Als { $name } anfragen
no-room-title = Kein Raum { $code }
try-again = Erneut versuchen
playing-elsewhere = Du spielst woanders
play-here = Hier weiterspielen
join-as-someone-else = Als andere Person beitreten
not-you = Nicht { $name }? Als andere Person beitreten
left-the-room = Du hast den Raum verlassen
join-again = Wieder beitreten
out-of-date = Die Seite ist veraltet
reload-to-join = Lade sie neu, um beizutreten.
reload = Neu laden
locked-title = Der Raum ist gesperrt
could-not-join = Beitritt fehlgeschlagen
have-seat-code = Ich habe einen Platzcode
seat-gone = Deinen Platz gibt es nicht mehr. Tritt neu bei.
connecting-title = Verbinden
loading = Lädt…
cannot-reach = Spielleitung nicht erreichbar. Neuer Versuch…
check-wifi = Prüfe das WLAN und ob das Quiz noch läuft.

## Playing

rule-tap = Tippe auf eine Option oder drücke ihren Buchstaben.
answer-with-keys = Mit den Tasten A bis F oder 1 bis 6 antworten
back-to-game = Zurück zum Spiel
spoken-lobby = Du bist dabei. { $title } beginnt, sobald die Spielleitung bereit ist.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = Die Lösung ist { $answers }.
more-choices = Mehr Optionen
minutes-short = { $minutes } min
tag-waiting = Noch ungesendet
tag-yours = Deine Antwort
tag-late = Zu spät
mark-right = Richtig
mark-right-answer = Lösung
mark-no-strike = Kein Strike
votes = { $votes ->
    [one] { $votes } Stimme
   *[other] { $votes } Stimmen
}
votes-at-first = erst { votes }, dann

## Scoreboards and the end

row-you = (du)
row-your-team = (dein Team)
after-score = { $points ->
    [one] Punkt
   *[other] Punkte
}
after-team-score = Punkte im Schnitt
moved-up = { $places } nach oben
moved-down = { $places } nach unten
row-out = Raus
strikes-of-limit = { strikes } von { $limit }
podium = Podest
question-numbered = Frage { $number }
stay-on-page = Bleib hier, dann bist du beim nächsten Spiel dabei.

## Pictures

a-picture = Ein Bild
picture-late = Das Bild lädt noch…
enlarge = Bild vergrößern
enlarge-choice = Bild { $letter } vergrößern
enlarged = Vergrößertes Bild
zoom-in = Größer
zoom-out = Kleiner
close-picture = Bild schließen
your-code = Dein persönlicher Code
