### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = ページを開始できません。再読み込みして、JavaScriptが有効か、ブラウザが最新かを確かめてください。
not-started-terminal = ターミナルでも遊べます。次を入力し、このページのリンクを指定してください：
announcements = お知らせ

## Getting in

join-a-game = ゲームに参加
join = 参加
joining = 参加しています…
code-is-on-screen = 先生の画面にある6けたの数字です。
link-leads-nowhere = そのリンクのルームはありません。{ code-is-six-digits }
spoken-code = ルームコード { $digits }
another-code = 別のコードを入力
continue-as = { $name }として続ける
someone-elses-name = 別の人ですか？名前を入力
code-or-id = 先生からコードやIDをもらった人は、それを入力してください。
ask-to-join = { $name }として参加を申請
no-room-title = ルーム{ $code }はありません
try-again = もう一度
playing-elsewhere = 別の場所で参加中
play-here = ここで続ける
join-as-someone-else = 別の人として参加
not-you = { $name }さんでない人はこちら
left-the-room = ルームから退出しました
join-again = もう一度参加
out-of-date = ページが古くなっています
reload-to-join = 再読み込みして参加してください。
reload = 再読み込み
locked-title = ルームはロック中です
could-not-join = 参加できませんでした
have-seat-code = 座席コードを使う
seat-gone = あなたの席はもうありません。参加し直してください。
connecting-title = 接続中
loading = 読み込み中…
cannot-reach = 先生につながりません。再試行中…
check-wifi = Wi-Fiと、先生のquizcastが動いているかを確かめてください。

## Playing

rule-tap = 選択肢をタップするか、その英字キーを押します。
answer-with-keys = A～Fか1～6のキーで回答
back-to-game = ゲームに戻る
spoken-lobby = 参加しました。先生の準備ができたら「{ $title }」が始まります。
spoken-question = { question-progress }。{ $prompt } { $choices }
spoken-answer = 正解は{ $answers }です。
more-choices = ほかの選択肢
minutes-short = { $minutes }分
tag-waiting = 未送信
tag-yours = あなたの回答
tag-late = 時間切れ
mark-right = 正解
mark-right-answer = 正解はこれ
mark-no-strike = ストライクなし
votes = { $votes }票
votes-at-first = 1回目は{ votes }、2回目は

## Scoreboards and the end

row-you = （あなた）
row-your-team = （あなたのチーム）
after-score = { $points ->
   *[other] 点
}
after-team-score = 点（平均）
moved-up = { $places }ランクアップ
moved-down = { $places }ランクダウン
row-out = アウト
strikes-of-limit = { strikes }（{ $limit }でアウト）
podium = 表彰台
question-numbered = 第{ $number }問
stay-on-page = このページで待つと、次も参加できます。

## Pictures

a-picture = 画像
picture-late = 画像を読み込み中…
enlarge = 画像を大きく表示
enlarge-choice = 画像{ $letter }を大きく表示
enlarged = 拡大した画像
zoom-in = 拡大
zoom-out = 縮小
close-picture = 画像を閉じる
your-code = 生徒コード
