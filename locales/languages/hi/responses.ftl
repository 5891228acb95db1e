### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = जवाब: { $count }
other-responses = अन्य जवाब: { $count }
commonest-wrong-order = सबसे आम गलत क्रम ({ $count })
commonest-wrong-pair = सबसे आम गलत जोड़ी ({ $count })
numbers-below = { $count } इससे कम
numbers-above = { $count } इससे ज़्यादा
near-miss = करीब
