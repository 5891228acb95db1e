### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = Coche un ou plusieurs choix, une fois chacun.
order-every-item = Place tous les éléments, une fois chacun.
match-every-item = Associe un choix à chaque élément.
pick-just-one = Fais un seul choix.
answer-blank = Écris d’abord une réponse.
answer-too-long = Une réponse fait { $most } caractères au plus.
not-a-number = Ce n’est pas un nombre. Écris par exemple 12 ou 3,5 ou 7/2.
number-ambiguous = Tu veux dire { $one } ou { $other } ?
number-out-of-range = Ce nombre est trop grand ou trop petit.
number-over-zero = On ne peut pas diviser par 0.
already-responded = Tu as déjà répondu, et seule ta première réponse compte.
phrase-partly-first = Il y a du bon.
phrase-partly-second = Tu as fait un bout du chemin.
phrase-partly-third = C’est un bon début.

## Answering

is-anonymous = Anonyme : ta réponse n’est pas liée à ton nom.
not-marked = Non noté
response-in-changeable = { response-in } Tu peux encore la changer.
change-unsent = Ton changement n’est pas encore envoyé.
response-held-up = En pause. Ta réponse partira si l’hôte reprend.
response-late = Ta réponse est arrivée trop tard.
match-has-gaps = Il manque des paires. Renvoie pour valider quand même.
match-choose = Choisir…
tap-in-order = Touche-les du premier au dernier, ou utilise les flèches.
spoken-ticks = Coché : { $letters }
keypad-minus = Moins
keypad-decimal = Virgule
keypad-fraction = Barre de fraction
keypad-space = Espace
keypad-power = Fois dix puissance
answer-with-letters = Répondre avec les lettres ou les chiffres des choix
rule-partly-right = Une réponse en partie juste peut rapporter une part des points.
rule-partly-right-strike = { rule-partly-right } Moins de la moitié, c’est une faute.
rule-half-made = À la fin du temps, ta réponse est envoyée telle quelle.
move-item-up = Monter : { $item }
move-item-down = Descendre : { $item }
item-moved = { $item } est en position { $place }.
send-answer = Envoyer
response-sending = Envoi de ta réponse…
response-in = Réponse reçue.

## After the round

verdict-partial = En partie juste : { $percent } %
verdict-thanks = Merci pour ta réponse
response-lost = L’hôte n’a pas reçu ta réponse à temps.
response-change-lost = L’hôte n’a pas reçu ton changement à temps : tu gardes ta réponse d’avant.
your-first-response = Ton premier vote : { $answer }
you-ticked = Tu l’as coché
you-left-out = Tu ne l’as pas coché
room-responses = Les réponses de la classe
partly-right-count = { $count ->
    [one] { $count } en partie juste
   *[other] { $count } en partie justes
}
verdict-unscored = Question non notée
your-response = Ta réponse : { $answer }
right-response = Bonne réponse : { $answer }
