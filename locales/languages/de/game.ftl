### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = Deutsch
locale-direction = ltr
locale-formats = de
language = Sprache

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
points-short = { $points } Pkt.
questions = { $questions ->
    [one] { $questions } Frage
   *[other] { $questions } Fragen
}
strikes = { $strikes ->
    [one] { $strikes } Strike
   *[other] { $strikes } Strikes
}
stars = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
seconds-left = Noch { seconds }
seconds-short = { $seconds } s
percent = { $percent } %
ordinal = { $rank }.
place = Rang { $rank } von { $players }
more-names = { $count } weitere

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Otter
    [Falcons] Falken
    [Pandas] Pandas
    [Geckos] Geckos
    [Lynxes] Luchse
    [Herons] Reiher
    [Badgers] Dachse
    [Koalas] Koalas
    [Ravens] Raben
    [Turtles] Schildkröten
    [Yaks] Yaks
    [Squids] Kalmare
   *[other] { $team }
}
team-numbered = Team { $number }
player-numbered = Person { $number }

## Getting in

your-name = Dein Name
room-code = Raumcode
code-is-six-digits = Ein Raumcode hat sechs Ziffern, z. B. 482913.
connecting = Verbinden…
connection-lost = Verbindung weg. Neuer Versuch…
room-closed = Die Spielleitung hat den Raum geschlossen.
no-such-room = Kein Raum hat diesen Code. Vergleiche ihn mit dem deiner Lehrkraft.
wrong-protocol = Der Server nutzt Protokoll { $ours }, nicht { $theirs }. Nimm dasselbe quizcast wie deine Lehrkraft.
room-locked = Der Raum ist gesperrt. Bitte deine Lehrkraft, ihn zu entsperren.
room-full = Im Raum ist kein Platz mehr frei.
name-blank = Der Name fehlt. Gib den ein, unter dem man dich kennt.
name-too-long = Der Name ist zu lang. Höchstens 24 Zeichen.
name-many-marks = Der Name hat zu viele Akzente auf einem Buchstaben.
name-has-digits = Keine Ziffern im Namen, bitte nur Buchstaben.
name-has-emoji = Keine Emojis im Namen, bitte nur Buchstaben.
name-starts-badly = Ein Name muss mit einem Buchstaben beginnen.
name-lone-accent = Ein Akzent im Namen braucht einen Buchstaben.
name-has-symbols = Keine Symbole im Namen, nur Buchstaben, Leerzeichen, Bindestriche, Apostrophe oder Punkte.
name-has-hidden = Der Name enthält Steuerzeichen oder unsichtbare Zeichen. Bitte eintippen statt einfügen.
name-not-saved = Dein Name wurde nicht gespeichert. Versuch es erneut oder schreib ihn anders.
ask-for-seat-code = Bist du das? Frag deine Lehrkraft nach einem Platzcode und gib ihn hier ein.
name-taken = Hier heißt schon jemand { $name }. Häng einen Buchstaben an. { ask-for-seat-code }
student-taken = Jemand ist schon als diese Person dabei. { ask-for-seat-code }
roster-shared-name = Der Name steht mehrmals auf der Klassenliste. Gib deine ID ein.
roster-no-such-name = Der Name steht nicht auf der Klassenliste. Schreib ihn so wie deine Lehrkraft.
roster-no-such-student = Das steht nicht auf der Klassenliste. Schreib deinen Namen so wie deine Lehrkraft oder gib deine ID ein.
waiting-to-be-let-in = Warte, bis deine Lehrkraft dich einlässt…
too-many-asking = Zu viele Anfragen. Versuch es gleich noch mal.
not-let-in = Deine Lehrkraft hat dich nicht eingelassen. Schreib deinen Namen wie auf der Klassenliste.
no-such-token = Zu diesem Token gibt es hier keinen Platz. Tritt neu bei.
seat-moved = Die Lehrkraft hat deinen Platz an ein anderes Gerät übergeben.
seat-opened-elsewhere = Dein Platz ist jetzt in einem anderen Fenster offen.
seat-taken-over = Dein Platz ist jetzt in einem anderen Fenster oder auf einem anderen Gerät offen.
removed = Die Lehrkraft hat dich aus dem Raum entfernt.
cannot-save = Das Spiel lässt sich gerade nicht speichern. Sobald es klappt, geht es weiter.
paused-until-saved = Pause, bis sich das Spiel wieder speichern lässt.

## The lobby and the rules

you-are-in = Du bist dabei, { $name }!
your-team = Dein Team: { $team }
players-here = { $players ->
    [1] Bisher bist nur du da
   *[other] { $players } sind schon da
}
waiting-to-start = Warten auf den Start…
rules = Regeln
how-to-play = So geht's
rule-points = Eine richtige Antwort bringt die Punkte der Frage.
rule-speed = Je schneller die richtige Antwort, desto mehr Punkte.
rule-strike-limit = { $limit ->
    [0] In diesem Spiel fliegt niemand raus.
    [1] Ein Strike und du bist raus.
   *[other] { $limit } Strikes in Folge und du bist raus.
}
rule-first-answer = Deine erste Antwort gilt, außer die Frage erlaubt Änderungen.
rule-strike = Falsche oder keine Antwort: ein Strike. Eine richtige löscht alle.
rule-out = Bist du raus, gibt es keine Punkte mehr. Antworte weiter: Es zählt für deine Quote.
rule-connection = Reißt die Verbindung ab, behältst du deinen Platz und kommst automatisch zurück.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Frage { $number } von { $of }
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
worth-with-speed = { points } × Tempo
first-vote = 1. Abstimmung
second-vote = 2. Abstimmung
paused = Pause
paused-with-seconds = Pause · { $seconds } s
no-timer = Kein Zeitlimit
time-is-up = Zeit ist um
voting-over-label = Abstimmung vorbei
voting-over = Die Abstimmung ist vorbei.
voting-over-waiting = Abstimmung vorbei. Warten auf die Spielleitung…
host-paused = Die Spielleitung hat das Spiel pausiert.
talk = Besprecht euch und stimmt dann neu ab.
talk-first = Besprecht euch erst. Die Spielleitung startet die Abstimmung.
last-answers = Warten auf die letzten Antworten…
answer-prompt = Deine Antwort: { $letters }?
answer-prompt-changeable = { answer-prompt } Du kannst sie ändern.
press-letters = Drücke { $letters }
digit-doubted = { $digit } steht für { $choice }. Drücke die Ziffer noch mal oder einen Buchstaben.
first-answer-stands = Deine erste Antwort gilt: { $choice }
paused-answer-later = Pause. Antworte, wenn es weitergeht.
answer-sending = { $choice } wird gesendet…
answer-held-up = Pause. { $choice } wird erst gesendet, wenn es weitergeht.
answer-locked-in = { $choice } steht fest. Daumen drücken!
answer-in-changeable = { $choice } ist angekommen. Du kannst noch wechseln.
answer-in-overtime = { $choice } ist angekommen. { last-answers }
answer-in-held = Deine Antwort: { $choice }. Warten auf die Spielleitung…
answer-too-late = { $choice } kam zu spät an.
last-strike = Noch ein Strike und du bist raus
out-keep-practising = Du bist raus, aber üb weiter!
round-not-begun = Die Runde hat noch nicht begonnen.
round-over = Zu spät: Die Runde ist vorbei.
round-paused = Das Spiel ist pausiert. Antworte, wenn es weitergeht.
already-answered = Du hast schon { $choice } gewählt. Deine erste Antwort gilt.
pick-a-letter = Wähle einen Buchstaben von A bis { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = Richtig!
verdict-wrong = Falsch
verdict-missed = Frage verpasst. Kein Strike.
verdict-void = Die Frage ist annulliert
verdict-over = Die Runde ist vorbei
verdict-joined = Ab der nächsten Frage bist du dabei
answer-lost = Deine Antwort { $choice } kam nicht rechtzeitig an.
change-lost = Dein Wechsel zu { $choice } kam nicht rechtzeitig an: { $kept } gilt.
your-first-vote = Deine erste Stimme war { $choice }.
strike-count = Strike { $strikes } von { $limit }
strikes-cleared = Strikes gelöscht
just-out = Du bist raus! Üb weiter: Deine Antworten zählen noch für deine Quote.
out-and-practising = Raus, du übst weiter
team-place = { $team }: Rang { $rank }
question-void = Annulliert: zählt für niemanden.
question-rekeyed = Die Spielleitung hat die Lösung auf { $letters } geändert.
scoreboard = Rangliste
teams = Teams
waiting-for-host = Warten auf die Spielleitung…
next-question-in = Nächste Frage in { $seconds } s
final-results-in = Endstand in { $seconds } s
wait-for-next = Die Runde ist vorbei. Warte auf die nächste Frage.

## What the host has done to a player

notice-renamed = Die Spielleitung hat dich in { $name } umbenannt.
notice-points-given = Korrektur: { points } mehr. Du hast jetzt { $score }.
notice-points-taken = Korrektur: { points } weniger. Du hast jetzt { $score }.
notice-back-in = Du bist wieder dabei!
notice-no-strikes = Deine Strikes sind gelöscht.
notice-fewer-strikes = Du hast nur noch { strikes }.
notice-more-strikes = Nach einer Korrektur hast du { strikes }.
notice-team = Dein neues Team: { $team }.
notice-skipped = Die Spielleitung hat Frage { $number } übersprungen.

## The end

game-over = Spiel vorbei
game-ended = Das Spiel ist beendet
you-won = Gewonnen! { place }
you-finished = Du bist auf { place }
right-of-attended = { $correct } von { $attended } richtig
percent-of-all = { percent } aller { $questions } Fragen
final-scores = Endstand
your-answers = Deine Antworten
no-answer = Keine Antwort
missed = Verpasst
stay-for-next = Bleib hier für das nächste Quiz.
comment-90 = Spitzenleistung!
comment-80 = Gut gemacht!
comment-70 = Schön! Das meiste sitzt schon.
comment-70-cheeky = Na ja, du hast dich bemüht.
comment-60 = Das wird! Der Rest kommt mit etwas Übung.
comment-60-cheeky = Vielleicht öfter mal Buch statt Handy?
comment-low = Was heute danebenging, kannst du morgen schon wissen.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = Ganz genau.
phrase-right-2 = Gewusst ist gewusst.
phrase-right-3 = Schön gelöst.
phrase-right-4 = Voll ins Schwarze.
phrase-right-5 = So ist es.
phrase-right-6 = Gut kombiniert.
phrase-right-7 = Dir macht niemand was vor.
phrase-right-8 = Läuft bei dir.
phrase-right-9 = Dein Hirn hat einen Keks verdient.
phrase-right-10 = Wie aus dem Lehrbuch.
phrase-right-11 = Bei dir sieht das leicht aus.
phrase-right-12 = Gut erkannt.
phrase-right-13 = Hut ab.
phrase-right-14 = Da hat jemand aufgepasst.
phrase-right-15 = Goldrichtig.
phrase-right-16 = Saubere Sache.
phrase-right-17 = Die Frage hatte keine Chance.
phrase-wrong-1 = Diesmal nicht.
phrase-wrong-2 = Jetzt weißt du's.
phrase-wrong-3 = Die war knifflig.
phrase-wrong-4 = Aus Fehlern lernt man.
phrase-wrong-5 = Schwamm drüber.
phrase-wrong-6 = Einen Versuch war's wert.
phrase-wrong-7 = Nächstes Mal klappt's.
phrase-wrong-8 = Das kommt ins Merkheft.
phrase-wrong-9 = Klang verlockend, oder?
phrase-wrong-10 = Auch Profis haben klein angefangen.
phrase-wrong-11 = Zum Glück nur ein Quiz.
phrase-wrong-12 = Kopf hoch.
phrase-wrong-13 = Dein Hirn ist gerade ein Stück gewachsen.
phrase-wrong-14 = Wieder was gelernt.
phrase-wrong-15 = Mutig raten schadet nicht.
phrase-wrong-16 = Das passiert den Besten.
phrase-wrong-17 = Durchatmen und weiter.

## Kinds of question

how-multi = Kreuze alles Richtige an
how-text = Gib deine Antwort ein
how-number = Gib eine Zahl ein
how-order = Sortiere richtig
how-match = Ordne zu
how-poll = Wähle eine Option. Es gibt kein Richtig oder Falsch.
how-open = Schreib, was du denkst. Es gibt kein Richtig oder Falsch.
key-changed = Die Spielleitung hat die Lösung geändert.
type-student-code = Gib den Code ein, den dir deine Lehrkraft gegeben hat.
