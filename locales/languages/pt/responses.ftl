### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = Respostas: { $count }
other-responses = Outras respostas: { $count }
commonest-wrong-order = Ordem errada mais comum ({ $count })
commonest-wrong-pair = Par errado mais comum ({ $count })
numbers-below = { $count } abaixo
numbers-above = { $count } acima
near-miss = quase
