### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = 请至少勾选一项，不要重复。
order-every-item = 请给每一项排序，不要重复。
match-every-item = 请为每一项配一个选项。
pick-just-one = 只能选一项。
answer-blank = 请先输入答案。
answer-too-long = 答案最多 { $most } 个字符。
not-a-number = 无法识别，请输入 12、3.5 或 7/2 这样的数。
number-ambiguous = 你是指 { $one } 还是 { $other }？
number-out-of-range = 这个数太大或太小了。
number-over-zero = 分母不能为 0。
already-responded = 你已作答，以第一次作答为准。
phrase-partly-first = 答对了一部分。
phrase-partly-second = 离全对不远了。
phrase-partly-third = 有基础了，再接再厉。

## Answering

is-anonymous = 匿名：答案不会和你的名字一起保存。
not-marked = 不计分
response-in-changeable = { response-in }还可以修改。
change-unsent = 修改尚未提交。
response-held-up = 已暂停。答案尚未提交，比赛继续后会提交。
response-late = 你的答案送达时已超时。
match-has-gaps = 还有未配对的项。再次提交则留空。
match-choose = 请选择…
tap-in-order = 按顺序依次点击，或用箭头调整。
spoken-ticks = 已勾选：{ $letters }
keypad-minus = 负号
keypad-decimal = 小数点
keypad-fraction = 分数线
keypad-space = 空格
keypad-power = 乘以十的几次方
answer-with-letters = 用选项的字母或数字键作答
rule-partly-right = 部分正确可能得部分分数。
rule-partly-right-strike = { rule-partly-right }对不到一半算失误。
rule-half-made = 时间一到，已填的内容会自动提交。
move-item-up = 上移：{ $item }
move-item-down = 下移：{ $item }
item-moved = { $item }现在排第 { $place } 位。
send-answer = 提交
response-sending = 正在提交答案…
response-in = 答案已提交。

## After the round

verdict-partial = 部分正确：{ $percent }%
verdict-thanks = 谢谢作答
response-lost = 你的答案未能及时送达主持人。
response-change-lost = 修改未能及时送达主持人，仍以原答案为准。
your-first-response = 你第一次投的是：{ $answer }
you-ticked = 你选了
you-left-out = 你没选
room-responses = 全班的回答
partly-right-count = { $count } 人部分正确
verdict-unscored = 本题不计分
your-response = 你的答案：{ $answer }
right-response = 正确答案：{ $answer }
