### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = Antworten: { $count }
other-responses = Andere Antworten: { $count }
commonest-wrong-order = Häufigste falsche Reihenfolge ({ $count })
commonest-wrong-pair = Häufigstes falsches Paar ({ $count })
numbers-below = { $count } darunter
numbers-above = { $count } darüber
near-miss = knapp
