### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = Réponses : { $count }
other-responses = Autres réponses : { $count }
commonest-wrong-order = Ordre faux le plus fréquent ({ $count })
commonest-wrong-pair = Paire fausse la plus fréquente ({ $count })
numbers-below = { $count } en dessous
numbers-above = { $count } au-dessus
near-miss = presque
