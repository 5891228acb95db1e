### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = 日本語
locale-direction = ltr
locale-formats = ja
language = 言語

## Counts and places. Other messages include these, and so take their arguments.

points = { $points }点
points-short = { $points }点
questions = { $questions }問
strikes = { $strikes }ストライク
stars = 星{ $stars }個
seconds = { $seconds }秒
seconds-left = 残り{ seconds }
seconds-short = { $seconds }秒
percent = { $percent }%
ordinal = { $rank }位
place = { $players }人中{ ordinal }
more-names = ほか{ $count }人

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] カワウソ
    [Falcons] ハヤブサ
    [Pandas] パンダ
    [Geckos] ヤモリ
    [Lynxes] ヤマネコ
    [Herons] シラサギ
    [Badgers] アナグマ
    [Koalas] コアラ
    [Ravens] カラス
    [Turtles] カメ
    [Yaks] ヤク
    [Squids] イカ
   *[other] { $team }
}
team-numbered = チーム{ $number }
player-numbered = プレイヤー{ $number }

## Getting in

your-name = 名前
room-code = ルームコード
code-is-six-digits = ルームコードは6けたの数字です（例：482913）。
connecting = 接続中…
connection-lost = 接続が切れました。再接続中…
room-closed = 先生がルームを閉じました。
no-such-room = そのコードのルームはありません。先生の画面で確かめてください。
wrong-protocol = このサーバーのプロトコルは{ $theirs }ではなく{ $ours }です。先生と同じquizcastを使ってください。
room-locked = ルームはロック中です。先生に解除してもらってください。
room-full = このルームは満員です。
name-blank = 名前が空欄です。ふだんの名前を入力してください。
name-too-long = 名前は24文字までです。
name-many-marks = 1つの文字に付いた記号が多すぎます。
name-has-digits = 名前に数字は使えません。文字だけにしてください。
name-has-emoji = 名前に絵文字は使えません。文字だけにしてください。
name-starts-badly = 名前は文字で始めてください。
name-lone-accent = 濁点やアクセント記号は文字に付けてください。
name-has-symbols = 名前に使えるのは、文字、スペース、ハイフン、アポストロフィ、ピリオドです。
name-has-hidden = 制御文字や見えない文字は使えません。貼り付けずに入力してください。
name-not-saved = 名前を保存できませんでした。もう一度試すか、書き方を変えてください。
ask-for-seat-code = 本人なら、先生に座席コードをもらって、ここに入力してください。
name-taken = { $name }さんはすでにいます。名字などを足してください。{ ask-for-seat-code }
student-taken = その生徒はすでに参加しています。{ ask-for-seat-code }
roster-shared-name = 名簿に同じ名前の人がいます。生徒IDを入力してください。
roster-no-such-name = 名簿にない名前です。名簿のとおりに入力してください。
roster-no-such-student = 名簿にありません。名簿どおりの名前か、生徒IDを入力してください。
waiting-to-be-let-in = 先生の許可を待っています…
too-many-asking = 参加の申請が混み合っています。少し待って試してください。
not-let-in = 参加が許可されませんでした。名簿どおりの名前を入力してください。
no-such-token = そのトークンの席はありません。参加し直してください。
seat-moved = 先生があなたの席を別の端末に移しました。
seat-opened-elsewhere = あなたの席は別のウィンドウで開かれています。
seat-taken-over = あなたの席は別のウィンドウか端末で開かれています。
removed = 先生があなたをルームから外しました。
cannot-save = 今はゲームを保存できません。保存できたら再開します。
paused-until-saved = 保存できるまで、ゲームを一時停止しています。

## The lobby and the rules

you-are-in = { $name }さん、ようこそ！
your-team = あなたのチーム：{ $team }
players-here = { $players ->
    [1] 一番乗りです
   *[other] { $players }人が参加中
}
waiting-to-start = 開始を待っています…
rules = ルール
how-to-play = 遊び方
rule-points = 正解すると、その問題の点がもらえます。
rule-speed = 早く正解するほど高得点。
rule-strike-limit = { $limit ->
    [0] このゲームにアウトはありません。
    [1] 1ストライクでアウトです。
   *[other] { $limit }回連続のストライクでアウトです。
}
rule-first-answer = 「変更できます」とある問題以外は、最初の回答で決まります。
rule-strike = 不正解や無回答はストライク。正解すると0に戻ります。
rule-out = アウト後はスコアが止まりますが、回答は正答率に入ります。続けましょう。
rule-connection = 接続が切れても席は残り、自動で戻れます。

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = 第{ $number }問／全{ $of }問
level-easy = 初級
level-medium = 中級
level-hard = 上級
worth-with-speed = { points }×速さ
first-vote = 1回目の投票
second-vote = 2回目の投票
paused = 一時停止中
paused-with-seconds = 一時停止中・{ $seconds }秒
no-timer = 時間制限なし
time-is-up = 時間切れ
voting-over-label = 投票終了
voting-over = 投票は終わりました。
voting-over-waiting = 投票終了。先生を待っています…
host-paused = 先生がゲームを一時停止しました。
talk = 話し合って、もう一度投票しましょう。
talk-first = まず話し合いましょう。投票は先生が始めます。
last-answers = 残りの回答を待っています…
answer-prompt = { $letters }で回答
answer-prompt-changeable = { answer-prompt }（変更できます）
press-letters = { $letters }を押してください
digit-doubted = { $digit }キーは{ $choice }のことです。もう一度押すか、英字を押してください。
first-answer-stands = 最初の回答で確定です：{ $choice }
paused-answer-later = 一時停止中です。再開したら答えてください。
answer-sending = { $choice }を送信中…
answer-held-up = 一時停止中です。{ $choice }は再開したら送信されます。
answer-locked-in = { $choice }で確定。当たりますように！
answer-in-changeable = { $choice }で回答しました。まだ変更できます。
answer-in-overtime = { $choice }で回答しました。{ last-answers }
answer-in-held = { $choice }で回答しました。先生を待っています…
answer-too-late = { $choice }は間に合いませんでした。
last-strike = あと1ストライクでアウト
out-keep-practising = アウトですが、練習を続けましょう！
round-not-begun = そのラウンドはまだ始まっていません。
round-over = そのラウンドはもう終わりました。
round-paused = 一時停止中です。再開したら答えてください。
already-answered = すでに{ $choice }と答えています。変更はできません。
pick-a-letter = A～{ $last }から選んでください。

## How a round went. A "void" question counts for nobody.

verdict-correct = 正解！
verdict-wrong = 不正解
verdict-missed = 今回は回答不可のため、ストライクなしです。
verdict-void = この問題は無効です
verdict-over = ラウンド終了
verdict-joined = 次の問題から参加できます
answer-lost = 回答（{ $choice }）は時間内に届きませんでした。
change-lost = { $choice }への変更は時間内に届かず、{ $kept }のままです。
your-first-vote = 1回目の投票は{ $choice }でした。
strike-count = ストライク { $strikes }/{ $limit }
strikes-cleared = ストライクが0に戻りました
just-out = アウト！でも回答は正答率に入ります。練習を続けましょう。
out-and-practising = アウト（練習中）
team-place = { $team }：{ ordinal }
question-void = 無効：全員が採点対象外です。
question-rekeyed = 先生が正解を{ $letters }に変更しました。
scoreboard = 順位表
teams = チーム
waiting-for-host = 先生を待っています…
next-question-in = 次の問題まで{ $seconds }秒
final-results-in = 最終結果まで{ $seconds }秒
wait-for-next = ラウンド終了です。次の問題を待ちましょう。

## What the host has done to a player

notice-renamed = 先生があなたの名前を「{ $name }」に変えました。
notice-points-given = 訂正で{ points }増えて、{ $score }点になりました。
notice-points-taken = 訂正で{ points }減って、{ $score }点になりました。
notice-back-in = 復活しました！
notice-no-strikes = ストライクが0に戻りました。
notice-fewer-strikes = { strikes }に減りました。
notice-more-strikes = 訂正で{ strikes }になりました。
notice-team = チームが「{ $team }」になりました。
notice-skipped = 先生が第{ $number }問をスキップしました。

## The end

game-over = ゲーム終了
game-ended = このゲームは終了しました
you-won = 優勝！{ place }
you-finished = 結果は{ place }
right-of-attended = { $attended }問中{ $correct }問正解
percent-of-all = 全{ $questions }問では{ percent }
final-scores = 最終スコア
your-answers = あなたの回答
no-answer = 無回答
missed = 回答不可
stay-for-next = このまま次を待ちましょう。
comment-90 = すばらしい！
comment-80 = よくできました！
comment-70 = いいですね。だいたい身についています。
comment-70-cheeky = まあ、努力は認めましょう。
comment-60 = あと一歩。練習すれば大丈夫！
comment-60-cheeky = スマホを置いて、本を開いてみては？
comment-low = 今日のまちがいは、明日の「わかった」になります。

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = そのとおり！
phrase-right-2 = よく知っていましたね。
phrase-right-3 = お見事！
phrase-right-4 = ズバリ的中！
phrase-right-5 = そう、それです！
phrase-right-6 = さえていますね。
phrase-right-7 = 引っかかりませんね。
phrase-right-8 = その調子！
phrase-right-9 = 花丸をあげましょう。
phrase-right-10 = お手本のようです。
phrase-right-11 = 余裕ですね。
phrase-right-12 = よく気づきました。
phrase-right-13 = 拍手！
phrase-right-14 = よく聞いていましたね。
phrase-right-15 = ばっちりです。
phrase-right-16 = きれいに決まりました。
phrase-right-17 = さすがです！
phrase-wrong-1 = 今回は残念。
phrase-wrong-2 = これで覚えましたね。
phrase-wrong-3 = 手ごわい問題でした。
phrase-wrong-4 = まちがえた分、身につきます。
phrase-wrong-5 = 切りかえていきましょう。
phrase-wrong-6 = ナイストライ！
phrase-wrong-7 = 次はきっとできます。
phrase-wrong-8 = メモしておきましょう。
phrase-wrong-9 = 迷いますよね。
phrase-wrong-10 = だれもが通る道です。
phrase-wrong-11 = クイズでよかったですね。
phrase-wrong-12 = ドンマイ！
phrase-wrong-13 = また一つ成長しました。
phrase-wrong-14 = 失敗は成功のもと。
phrase-wrong-15 = 答えた勇気がいいですね。
phrase-wrong-16 = そんなこともあります。
phrase-wrong-17 = 深呼吸して、次へ！

## Kinds of question

how-multi = 正しいものをすべて選びましょう
how-text = 答えを入力しましょう
how-number = 数を入力しましょう
how-order = 順番に並べましょう
how-match = 組み合わせましょう
how-poll = 1つ選びましょう。正解はありません。
how-open = 考えを書きましょう。正解はありません。
key-changed = 先生が正解を変更しました。
type-student-code = 先生からもらったコードを入力してください。
