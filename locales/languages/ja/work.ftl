### Work that each student does at their own pace.

## Its terms

practice = 練習
work-opens = 開始：{ $time }
work-due = 期限：{ $time }
work-was-due = 締め切り済み：{ $time }
work-minutes = 制限時間は始めてから{ $minutes }分です。途中で離れても時間は進みます。
work-attempts = { $attempts ->
    [0] 何度でも挑戦できます。
    [1] 挑戦できるのは1回だけです。
   *[other] { $attempts }回まで挑戦できます。
}
work-feedback-each = 1問ごとに正解が出るので、最初の回答で決まります。
work-feedback-end = スキップしたり、戻って回答を変えたりできます。成績は提出すると見られます。
work-feedback-due = スキップしたり、戻って回答を変えたりできます。成績は全員の締め切り後に見られます。
work-is-saved = 回答はそのつど保存されます。
work-return-code-is = 別の端末で続けるには、名前の欄にこれを入力します：
work-return-code = { work-return-code-is }{ $code }
work-use-your-code = 自分のコードがあれば、あとでどの端末からでも続けられます。

## Doing it

work-begin = 始める
work-try-again = 再挑戦
work-next = 次へ
work-skip = スキップ
work-previous = 前の問題
work-back = 戻る
work-all-questions = 問題一覧。回答済み：
work-answered = { $of }問中{ $answered }問に回答
work-all-answered = すべての問題に回答しました。
work-is-answered = { $number }：回答済み
work-is-blank = { $number }：未回答
work-saved = 保存しました。
work-saved-changeable = 保存しました。提出するまで変更できます。
work-will-be-sent = 未送信です。接続が戻ったらすぐに送信されます。
work-time-left = 残り{ $time }
work-minutes-left = 残り{ $minutes }分を切りました。
work-stop = この端末からログアウト
work-hand-in = 提出
work-ask-blanks = 未回答が{ $count }問あります。このまま提出しますか？
work-go-to-blank = 戻って答える
work-hand-in-anyway = このまま提出

## Afterwards

work-handed-in = 提出済み
work-your-mark = あなたの成績：{ percent }。
work-counted-mark = 成績に採用される回の結果は{ percent }です。
work-marks-later = 全員の締め切り後に、成績を見に来てください。
work-key-later = 正解は、最後の挑戦のあとに見られます。
work-attempts-left = あと{ $attempts }回挑戦できます。

## What a room refuses

work-not-open = まだ始まっていません。
work-closed = 締め切られました。
work-not-begun = まだ挑戦を始めていません。
already-handed-in = すでに提出しています。
no-attempts-left = 挑戦できる回数を使い切りました。
no-such-question = 第{ $number }問はありません。
nothing-set-for-you = あなたへの課題はありません。
too-many-changes = これ以上は変更を保存できません。提出はできます。
