### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = 重複なしで1つ以上選んでください。
order-every-item = すべての項目を1回ずつ並べてください。
match-every-item = 項目ごとに選択肢を1つ選んでください。
pick-just-one = 1つだけ選んでください。
answer-blank = 答えを入力してください。
answer-too-long = 回答は{ $most }文字までです。
not-a-number = 数として読めません。12、3.5、7/2のように入力してください。
number-ambiguous = { $one }と{ $other }のどちらですか？
number-out-of-range = 数が大きすぎるか、小さすぎます。
number-over-zero = 分母は0にできません。
already-responded = すでに答えています。変更はできません。
phrase-partly-first = 合っているところもあります。
phrase-partly-second = いい線いっています。
phrase-partly-third = ここから伸ばしましょう。

## Answering

is-anonymous = 匿名：回答に名前は残りません。
not-marked = 採点なし
response-in-changeable = { response-in }まだ変更できます。
change-unsent = 変更は未送信です。
response-held-up = 一時停止中です。回答は再開したら送信されます。
response-late = 回答が間に合いませんでした。
match-has-gaps = 空欄があります。このままでよければ、もう一度送信してください。
match-choose = 選ぶ…
tap-in-order = 最初から順にタップするか、矢印で動かします。
spoken-ticks = 選択中：{ $letters }
keypad-minus = マイナス
keypad-decimal = 小数点
keypad-fraction = 分数の線
keypad-space = スペース
keypad-power = かける10の累乗
answer-with-letters = 選択肢の英字か数字のキーで回答
rule-partly-right = 一部正解で部分点がもらえることもあります。
rule-partly-right-strike = { rule-partly-right }半分未満はストライクです。
rule-half-made = 時間切れになると、途中の回答が送信されます。
move-item-up = 上へ：{ $item }
move-item-down = 下へ：{ $item }
item-moved = { $item }を{ $place }番目にしました。
send-answer = 送信
response-sending = 回答を送信中…
response-in = 回答しました。

## After the round

verdict-partial = 一部正解：{ $percent }%
verdict-thanks = 回答ありがとう！
response-lost = 回答は時間内に届きませんでした。
response-change-lost = 変更は時間内に届かず、前の回答のままです。
your-first-response = 1回目の投票：{ $answer }
you-ticked = 選びました
you-left-out = 選びませんでした
room-responses = みんなの回答
partly-right-count = 一部正解{ $count }人
verdict-unscored = この問題は採点しません
your-response = あなたの回答：{ $answer }
right-response = 正解：{ $answer }
