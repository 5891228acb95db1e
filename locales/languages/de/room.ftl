### What the projector says. The teacher's page shows much of it too.

projector-title = Beamer · { $progress }
cannot-show-room = Der Raum lässt sich nicht anzeigen
full-screen = Vollbild
sound-mute = Ton aus
sound-unmute = Ton an
full-board = Ganze Rangliste zeigen
not-connected = Keine Verbindung, daher ist nichts passiert. Bitte gleich erneut versuchen.

## The lobby

join-at = Beitreten unter
in-a-terminal = Im Terminal:
or-with-ssh = oder ohne quizcast:
qr-of-link = QR-Code des Links
locked = Gesperrt
players = { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
}
present-of-roster = { $players } von { $roster } da
waiting-for-players = Warten auf Mitspielende…
more-arrivals = +{ $count } weitere
nobody-joined = Noch ist niemand da. Bitte prüfen:
check-network = Der Link geht nur auf diesem Computer. Ist er im Netzwerk?
check-same-wifi = Sind alle im selben WLAN?
check-firewall = Lässt die Firewall der Spielleitung quizcast durch?
check-isolation = Isoliert das WLAN die Geräte? Ein Handy-Hotspot tut das nicht.
check-other-links = Funktioniert ein anderer Link?

## A round

time-left = Restzeit
answers-can-change = Antworten änderbar
answered-count = { $answered } von { $expected } Antworten
away-count = { $away } offline
first-vote-count = 1. Abstimmung: { $right } von { $all }
nobody-answered = Niemand hat geantwortet
given-by = { $count }-mal genannt
number-line = Die Antworten auf einer Zahlengeraden von { $from } bis { $to }
right-order = Die richtige Reihenfolge
right-pairs = Die richtigen Paare
had-it-right = Richtig (von { $answered })
answers-page = Seite { $page } von { $pages }
earlier-answers = Vorige Seite
later-answers = Nächste Seite
some-right = { $right } von { $all } richtig
all-right = { $all ->
    [one] Die einzige Antwort war richtig
   *[other] Alle { $all } Antworten waren richtig!
}
went-out = { $count ->
    [one] { $who } ist jetzt raus
   *[other] { $who } sind jetzt raus
}
everyone-out = Alle sind raus!
still-in = { $count } von { $players } noch dabei

## The end

ended-early = Das Spiel endete, bevor eine Frage abgeschlossen war.
thanks-for-playing = Danke fürs Mitspielen!
nobody-scored = Niemand hat gepunktet
tie = Gleichstand!
wins = Sieg für { $name }!
most-missed = Am häufigsten falsch
missed-question = F{ $number } · { some-right }
