### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = Kreuze mindestens eine Option an, jede nur einmal.
order-every-item = Sortiere jedes Element genau einmal ein.
match-every-item = Ordne jedem Element eine Option zu.
pick-just-one = Wähle nur eine Option.
answer-blank = Gib erst eine Antwort ein.
answer-too-long = Eine Antwort darf höchstens { $most } Zeichen haben.
not-a-number = Das ist keine Zahl. Beispiele: 12 oder 3,5 oder 7/2.
number-ambiguous = Meinst du { $one } oder { $other }?
number-out-of-range = Die Zahl ist zu groß oder zu klein.
number-over-zero = Im Nenner darf keine 0 stehen.
already-responded = Du hast schon geantwortet. Deine erste Antwort gilt.
phrase-partly-first = Da war Richtiges dabei.
phrase-partly-second = Ein Teil stimmt schon.
phrase-partly-third = Darauf lässt sich aufbauen.

## Answering

is-anonymous = Anonym: Deine Antwort wird ohne Namen gespeichert.
not-marked = Unbewertet
response-in-changeable = { response-in } Du kannst sie noch ändern.
change-unsent = Deine Änderung ist noch nicht gesendet.
response-held-up = Pause. Deine Antwort wird erst gesendet, wenn es weitergeht.
response-late = Deine Antwort kam zu spät an.
match-has-gaps = Es gibt noch Lücken. Sende erneut, um sie leer zu lassen.
match-choose = Wählen…
tap-in-order = Tippe sie der Reihe nach an oder nutze die Pfeile.
spoken-ticks = Angekreuzt: { $letters }
keypad-minus = Minus
keypad-decimal = Dezimalzeichen
keypad-fraction = Bruchstrich
keypad-space = Leerzeichen
keypad-power = Mal zehn hoch
answer-with-letters = Mit den Buchstaben oder Ziffern der Optionen antworten
rule-partly-right = Teils richtige Antworten können Teilpunkte bringen.
rule-partly-right-strike = { rule-partly-right } Unter der Hälfte gibt es einen Strike.
rule-half-made = Ist die Zeit um, wird gesendet, was du bis dahin hast.
move-item-up = Nach oben: { $item }
move-item-down = Nach unten: { $item }
item-moved = { $item } steht jetzt an Stelle { $place }.
send-answer = Senden
response-sending = Antwort wird gesendet…
response-in = Deine Antwort ist angekommen.

## After the round

verdict-partial = Teils richtig: { $percent } %
verdict-thanks = Danke für deine Antwort
response-lost = Deine Antwort kam nicht rechtzeitig an.
response-change-lost = Deine Änderung kam nicht rechtzeitig an: Die vorige Antwort gilt.
your-first-response = Deine erste Stimme: { $answer }
you-ticked = Angekreuzt
you-left-out = Nicht angekreuzt
room-responses = Antworten der Klasse
partly-right-count = { $count } teils richtig
verdict-unscored = Diese Frage wird nicht bewertet
your-response = Deine Antwort: { $answer }
right-response = Lösung: { $answer }
