### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = 回答：{ $count }件
other-responses = その他の回答：{ $count }件
commonest-wrong-order = 最も多かった誤りの順番（{ $count }人）
commonest-wrong-pair = 最も多かった誤りの組（{ $count }人）
numbers-below = これより小さい：{ $count }人
numbers-above = これより大きい：{ $count }人
near-miss = おしい
