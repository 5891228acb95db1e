### How a room responded to the kinds of question beyond a single choice, and what a teacher does about it.

## On shared screens

responded-count = 回答：{ $count }
other-responses = 其他回答：{ $count }
commonest-wrong-order = 最常见的错误排序（{ $count }）
commonest-wrong-pair = 最常见的错误配对（{ $count }）
numbers-below = { $count } 个更小
numbers-above = { $count } 个更大
near-miss = 接近
