### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = はい
locale-yes-key = y
locale-keys = ynqr
date-short = { $year }/{ $month }/{ $day }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Space
do-answer = 回答
do-change = 変更
do-send = 送信
do-tick = 選択
do-place = 並べる
do-pick-up = つかむ
do-put-down = 置く
do-match = 組にする
do-enlarge = 画像を拡大
do-other-pictures = ほかの画像
do-rules = ルール
do-back = 戻る
do-quit = 終了
do-next = 次へ
do-results = 結果
do-leave = 退出
do-keep-playing = 続ける
do-join = 参加
do-next-field = 次の欄
do-cancel = 取消
do-move = 移動
do-choose = 決定
do-go-on = 進む
do-back-to-menu = メニューへ
do-start = 開始
do-wait = 待つ
do-again = もう一度
do-review = 見直す
do-retry = まちがえた{ $count }問に再挑戦
do-retry-short = { $count }問に再挑戦
more-below = 下に続く
more-above = 上に続く
more-both = 上下に続く

## Getting in

join-a-quiz = クイズに参加
field-link = リンク
field-address = アドレス
example-like = 例：{ $example }
example-code = 6けたの数字
example-seat-code = 座席コードやIDも可
example-return-code = 復帰コードも可
what-link = 先生のリンク
what-address = 先生のリンクのアドレス
what-code = ルームコード
what-name = 名前
type-it-first = 先に{ $what }を入力してください。
plain-type-it = { $what }を入力してください（{ $example }）。
bad-address = アドレスとして読めません。リンクは { $example } のような形です。
bad-port = コロンの後のポート番号は、1～65535の数にしてください。
unknown-host = { $host } というコンピューターが見つかりません。リンクのつづりを確かめてください。
no-quiz-there = { $address } ではクイズが開かれていません。リンクと、先生が起動しているかを確かめてください。
unreachable = { $address } から応答がありません。リンクと、先生と同じWi-Fiかを確かめてください。先生のパソコンのファイアウォールが原因かもしれません。
not-a-room = { $address } から応答はありますが、quizcastのルームではありません。リンクを確かめてください。
untrusted = このパソコンは { $address } を信頼していません（{ $why }）。リンクとパソコンの時計を確かめるか、管理者に聞いてください。
host-silent = 先生側からの応答が止まりました。Wi-Fiを確かめて、もう一度試してください。
connection-cut = 接続が何度も切れます。リンクとWi-Fiを確かめて、もう一度試してください。

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = これはクイズなので、コマンドは実行できません。コマンドなしで接続してください。
ssh-no-such-room = そのコードのルームはありません。先生の画面のとおり、@の前にコードを書きます。
return-code = 復帰コード
no-such-return-code = その復帰コードの席はありません。
check-return-code = { no-such-return-code }確かめるか、名前を入力してください。
coming-back = 席に戻る人は、復帰コードを入力してください。
way-back-name = 席に戻るには、「{ $name }」でもう一度参加してください。
way-back-computer = 席に戻るには、このパソコンからもう一度接続してください。
way-back-code = 席に戻るには、もう一度接続して { $code } と入力してください。

## Playing

rule-press = 英字キーを押すか、クリックします。
rule-type = 英字を入力してEnterを押します。
rule-other-kinds = ほかの形式の問題では、答え方が表示されます。
advice-multi = 英字キーで選び、終わったらEnterを押します。
advice-order = 英字を最初から順に入力するか、1つずつつかんで動かします。
advice-order-holding = 矢印キーで動かすか、置く場所をクリックします。
advice-match = ▸の項目に合う英字を押します。
advice-match-done = すべて組になりました。Enterで送信します。
advice-typed = 終わったらEnterを押します。
advice-second-vote = 今回の投票だけが有効です。回答を変えるか、Enterで送信します。
order-unmoved = 何も動かしていません。この順番でよければ、もう一度Enterを押します。
match-unfinished = あと{ $count }個残っています。このままでよければ、もう一度Enterを押します。
rule-first-answer-alone = 最初の回答で決まります。
rule-leaving = 途中でやめたゲームは保存されません。
card-waiting = 未送信
card-yours = あなたの回答
card-late = 時間切れ
badge-out = アウト
board-out = アウト
level-up = レベルアップ！次は{ $level }です。
out-still-counts = アウトですが、回答は正答率に入ります。練習を続けましょう。
out-alone = { $limit }ストライクでアウト！
no-strikes = ストライクなし
score = スコア { $score }
vote-legend = ░ 1回目の投票   ▇ 2回目の投票
ticked-rightly = 選んで正解
ticked-wrongly = 選んだが不正解
left-unticked = 正解だが選ばず
had-each-in-place = 正しい順番と、位置ごとの正解者数
had-each-pair = 正しい組み合わせと、組ごとの正解者数
you-put-it = あなたは{ $rank }番目
you-chose = あなたの回答：{ $answer }
half-is-no-strike = 半分以上：ストライクなし
press-enter = Enterで進みます
press-for-rules = ?でルール、qで終了
leave-game = ゲームから退出しますか？
leave-unsaved = ゲームから退出しますか？保存はされません。
parting = { $name }さん、おつかれさまでした。{ points }で{ place }です。

## Playing in plain lines

plain-keys = rでくり返し、?でルール、qで終了もできます。
plain-welcome = { $name }さん、ようこそ！クイズは「{ $title }」、全{ questions }です。
plain-team = あなたのチームは「{ $team }」です。
plain-waiting-to-start = 先生が始めるのを待っています。
plain-all-well = 元どおりになりました。
plain-out = アウトですが、回答は正答率に入ります。
plain-voting-over = 投票は終わりました。先生を待っています。
plain-talk = { talk }投票は先生が始めます。
plain-not-sent = { $choice }は未送信です。
plain-answered = 回答済みです。
plain-answered-changeable = 回答済みです。変更もできます。
plain-locked-in = { $choice }で確定しました。
plain-in-changeable = { $choice }で回答しました。別の英字を入力すると変更できます。
plain-type-letters = { $letters }を入力してください。{ plain-keys }
plain-typed-keys = ここでは、/r でくり返し、/? でルール、/q で終了です。
plain-no-typed-question = 受付中の問題はありません。{ plain-typed-keys }
plain-choices = 選択肢：
plain-how-multi = 正しいものの英字をすべて入力してください（例：A B）。
plain-how-order = すべての英字を最初から順に入力してください（例：{ $example }）。
plain-how-match = 項目の順に、合う英字を入力してください（例：{ $example }）。とばす項目はハイフンにします。
plain-how-text = 答えを入力してください。{ plain-typed-keys }
plain-how-number = 数を入力してください。{ plain-typed-keys }
plain-how-unit = 数を入力してください。単位は{ $unit }です。{ plain-typed-keys }
plain-readings = { $one }ならA、{ $other }ならB、または別の数を入力してください。
plain-response-not-sent = 回答は未送信です。
plain-no-question = 受付中の問題はありません。{ plain-keys }
plain-press-enter = Enterで次の問題に進みます。
plain-round-over = そのラウンドは終わりました。{ plain-press-enter }
plain-correct = 正解！{ points }獲得です。
plain-partial = { verdict-partial }。{ points }獲得です。
plain-you-answered = あなたの回答：{ $answer }
plain-answer-is = 正解は、{ $answer }
plain-or = または、{ $answer }
plain-right = 正解：{ $answer }
plain-wrong = 不正解：{ $answer }
plain-score = スコア：{ points }。
plain-score-and-place = スコア：{ points }、{ place }。
plain-votes = 投票
plain-votes-for = { $choice }に{ $votes }票
plain-room = ルーム全体
plain-answers = { $count }人が回答
plain-commonest = 多かった回答
plain-group = { $answer }、{ $count }人
plain-leaders = 上位
plain-row = { ordinal }、{ $name }、{ points }
plain-team-row = { ordinal }、{ $team }、{ $score }
plain-own-team-row = { ordinal }、{ $team }、あなたのチーム、{ $score }
plain-waiting-next = 次の問題を待っています。
plain-waiting-final = 最終結果を待っています。
plain-finished = { $headline }、{ points }でした。
plain-grade = { $name }さんは{ right-of-attended }、正答率{ percent }です。
plain-overall = { percent-of-all }です。
plain-stay = このまま次のゲームを待つか、qで終了してください。

## The menu

tagline = クラスみんなでも、ひとりでも楽しめるクイズ。
plain-hello = quizcastへようこそ。{ tagline }
ask-name = 名前を教えてください。
plain-enter-goes-back = Enterだけ押すと戻ります。
menu-hello = こんにちは、{ $name }さん！何をしますか？
menu-rules-detail = ゲームの遊び方
menu-play = プレイ
menu-play-detail = ひとりでクイズに挑戦
menu-leaderboard = ランキング
menu-leaderboard-detail = 歴代トップ5
menu-host = 開催
menu-host-detail = クラスでクイズを開く
menu-join = 参加
menu-join-detail = ルームに入って遊ぶ
menu-resume = 再開
menu-resume-detail = 「{ $title }」の続きを開催
menu-name = 名前
menu-name-detail = 別の名前で遊ぶ
menu-quit = 終了
which-language = どの言語にしますか？
goodbye = { $name }さん、おつかれさまでした！また遊びましょう。
list-numbers = { $least }～{ $most }の数字
list-or-key = { $keys }か{ $key }
list-press = { $keys }を押してください
list-another-digit = Enterか、続きの数字を押してください
plain-list-prompt = { $keys }を入力してください。Enterだけなら「{ $default }」になります。
plain-list-back = bで戻ります。
plain-not-on-list = それは一覧にありません。
press-enter-to-go-back = Enterで戻ります
guide-questions = 問題
guide-one-right = 正解は1つです。英字で答えます（A～Fの代わりに1～6も使えます）。
guide-first-answer = 最初の回答で決まります。関係ないキーを押しても減点はありません。
guide-levels = 初級、中級、上級と進みます。付属の問題集では5点、10点、20点です。
guide-strike = 不正解や時間切れはストライクです。
guide-three-strikes = 正解するとストライクは0に戻ります。3回連続でアウトです。
guide-alone = ひとりで
guide-no-timer = 時間制限はありません。「完走モード」ならストライクもありません。
guide-saved = ゲームを終えるとスコアが保存され、上位5つがランキングにのります。
guide-class = クラスで
guide-together = 全員が同時に同じ問題に、制限時間内で答えます。
guide-out = アウトになっても回答は正答率に入るので、答え続けましょう。
no-scores = スコアはまだありません。ゲームを終えて、最初の記録を作りましょう。
scores-unread = スコアを読み込めません：{ $why }
speed-scoring = 速さで加点
top-five = トップ5
plain-top-five = 「{ $quiz }」のトップ5：
plain-this-game = 今回のゲーム

## Choosing a game to play alone

pick-category = { $name }さん、カテゴリを選んでください。
group-packs = 付属の問題集
group-files = このフォルダーのファイル
group-command-line = コマンドラインで指定
another-file = ほかのファイル
another-file-detail = 自作の問題をパスで指定
ask-path = 問題ファイルはどこにありますか？
field-path = パス
example-path = 入力するか、ファイルをここにドロップ
type-path-first = 先に問題ファイルのパスを入力してください。
about-this-file = このファイルについて
which-part = どの範囲にしますか？
everything = すべて
which-level = どのレベルにしますか？
whole-ladder = やさしい順に全レベル
every-level = すべてのレベル
how-many = 何問にしますか？
drawn-afresh = 毎回ランダムに出題
all-questions = 全{ $questions }問
strikes-or-full = ストライクあり？それとも完走モード？
three-strikes = 3ストライク制
out-after = { $limit }回連続の不正解でアウト
full-quiz = 完走モード
full-quiz-detail = 最後の問題まで遊べます
levels-climb = { $first }～{ $last }
levels-mixed = レベル混合
untimed = 時間制限なし
seconds-each = 1問{ seconds }
ready = 準備はいいですか？ y/n
ready-waiting = あわてなくて大丈夫。準備ができたらyを押してください。
ready-puzzled = 準備はいいですか？yかnを押してください
plain-good-luck = { $name }さん、がんばって！
plain-ready-waiting = あわてなくて大丈夫。準備ができたらy、戻るならbを入力してください。
plain-ready-puzzled = 始めるならy、待つならn、戻るならb、終了ならqを入力してください。

## The end of a game played alone

game-ends = ゲーム終了
plain-game-ends = ゲーム終了。スコアは{ points }です。
plain-left-early = 途中でやめたので、このゲームは保存されませんでした。
saved = スコアを保存しました。
saved-with-place = スコアを保存しました。歴代{ ordinal }です。
not-saved = スコアを保存できませんでした：{ $why }
practice-not-saved = 練習はランキングに入りません。
play-again = もう一度遊びますか？ y/n
play-again-puzzled = もう一度遊びますか？yかnを押してください
play-again-or-retry = もう一度遊びますか？y、n、rのどれかを押してください
plain-play-again = もう一度遊ぶならy、やめるならnを入力してください{ $retry }。
plain-or-retry = （まちがえた{ $count }問に再挑戦するならr）

picture-undescribed = 説明のない画像
no-description = 説明なし

## The teacher's home, and asking to be let in

give-it-again-to-ask = 初めての人は、同じ名前をもう一度入力すると参加を申請できます。
menu-teach = 先生用
menu-teach-detail = クイズ、クラス、成績
home-is-open = ブラウザでホームを開きました。授業中はこのウィンドウを閉じないでください。ブラウザが開かないときは、下のリンクを開いてください。
open-home-again = もう一度開く
close-home = ホームを閉じて、ルームも止める

## Work at one's own pace

menu-practice-detail = まちがえた問題
work-quit-unsent = この回答は未保存です。もう一度qを押すと、保存せずに終了します。
do-begin = 開始
do-try-again = 再挑戦
do-skip = スキップ
do-go-there = そこへ移動
do-hand-in = 提出
do-all-questions = 一覧・提出
plain-work-begin = Enterで挑戦を始めます。
plain-work-keys = Enterだけでスキップ、/3 で第3問へ、/l で残りの一覧、/h で提出、/q で中断します。
plain-work-blanks = 未回答：{ $numbers }。
plain-work-confirm = { $warning }よければyを入力してください。
