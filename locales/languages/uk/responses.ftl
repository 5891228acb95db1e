### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = Відповідей: { $count }
other-responses = Інших відповідей: { $count }
commonest-wrong-order = Найчастіший хибний порядок ({ $count })
commonest-wrong-pair = Найчастіша хибна пара ({ $count })
numbers-below = менших: { $count }
numbers-above = більших: { $count }
near-miss = майже
