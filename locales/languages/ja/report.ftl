### The printed report of a game.

report-title = { $title }・quizcastの結果
report-date = { $year }年{ $month }月{ $day }日 { $time }
report-game = ゲーム{ $game }
report-unfinished = 未完了
report-students = 生徒
report-questions = 問題
report-mean = 平均
report-spread = 正答率別の人数
report-doubt = 第{ $number }問の正解が誤っているかもしれません。
report-doubt-detail = 正解は{ $key }ですが、上位の生徒は{ $choice }を選びました。

## The students. These head narrow columns.

report-rank = 順位
report-name = 名前
report-score = スコア
report-right = 正解
report-wrong = 不正解
report-timed-out = 時間切れ
report-missed = 回答不可
report-absent = 欠席
report-percent = 正答率
report-of-attended = 参加分のみ
report-partial = 一部正解
report-unscored = 採点なし
report-missed-note = 「回答不可」は接続切れや早めの締め切りで答えられなかったラウンド、「欠席」は参加前に終わっていたラウンドです。「参加分のみ」はどちらも除いた正答率です。
report-never-came = 不参加
report-team = チーム
report-players = 人数
report-mean-score = 平均スコア

## Tags beside a student's name

report-out = アウト
report-revived = 復活
report-late = 途中参加
report-extra-time = 時間{ $factor }
report-unlimited-time = 時間無制限
report-flagged = 名前要確認

## The questions

report-percent-right = 正答率{ $percent }
report-median = 中央値{ $seconds }秒
report-discrimination = 識別力 { $value }
report-void = 無効
report-rekeyed = 正解を変更
report-gain = 2回目の投票での変化：{ $gain }ポイント
report-key-doubted = 正解が誤りの可能性
report-discrimination-note = 識別力は−1～1の値です。0.2を超えていれば、ほかの問題がよくできた生徒はこの問題にも正解しています。

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = 平均点 { $mark }
report-anonymous = 匿名
report-in-place = 棒は、各項目を正しい位置に置いた人数です
report-accepted = 正解とした回答：
report-lowest = 最小：
report-middle = 中央値：
report-highest = 最大：
report-too-low = 小さすぎ：
report-too-high = 大きすぎ：
report-letters = ゲームで表示された英字：
report-response = 回答
report-mark = 成績

## Every answer. A sign stands before each but the first.

report-every-answer = すべての回答
report-sign-right = 正解
report-sign-wrong = 不正解
report-sign-void = 無効
report-sign-timed-out = 時間切れ
report-sign-missed = 回答不可
report-sign-absent = 欠席
report-sign-partial = 一部正解
report-sign-answered = 回答あり（採点なし）
report-sign-unanswered = 無回答（採点なし）
