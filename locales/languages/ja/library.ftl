### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = 先生用キー
sign-in = ログイン
signing-in = ログイン中…
sign-out = ログアウト
where-teacher-key-is = キーはサーバーの管理者からもらえます。このサーバーのタブをすべて閉じると、入力したキーは消えます。
upload-too-big = ファイルが、送信できる上限の{ $megabytes }MBを超えています。

## Rooms and results

your-rooms = あなたのルーム
results = 結果
no-results-yet = 開催したゲームがここに並びます。見られるのはあなただけです。
earlier-games = 以前のゲームを表示
room-numbered = ルーム{ $code }
game-numbered = ゲーム{ $id }
own-pace = 課題
still-open = 受付中
make-up-of = ゲーム{ $id }の追試
rounds-played = { $rounds }ラウンド
rounds-played-of = { $questions }問中{ $rounds }問を実施
run-room = 進行する
room-close = 閉じる
ask-close-room = ルーム{ $code }を閉じますか？結果は残ります。
close-the-room = ルームを閉じる
download-report = レポート
download-decimal-comma = CSV（小数点がコンマ）
game-delete = 削除
ask-delete-game = ゲーム{ $id }を、名前や回答ごと完全に削除しますか？
ask-delete-open-game = { ask-delete-game }このゲームはルーム{ $code }で開いています。ルームも閉じるため、参加中の人の授業は終了します。
delete-the-game = ゲームを削除
close-and-delete = ルームを閉じてゲームを削除

## What a file holds, and a game's settings

check-summary = 出題{ questions }・スキップ{ $skipped }・警告{ $warnings }
check-skipped = スキップ（{ $count }）
check-warnings = 警告（{ $count }）
check-more-notes = ほか{ $count }件
setting-class = クラス
setting-class-example = 例：1年B組
setting-order = 出題順
order-ladder = やさしい順
order-shuffled = シャッフル
cards-choices = 裏面を選ぶ
cards-typed = 裏面を入力
cards-reversed = 表面を選ぶ
setting-level = レベル
setting-category = カテゴリ
setting-shuffle = 選択肢をシャッフル
choose-file = ファイルを選ぶ…
open-the-room = ルームを開く

## Around every screen

tab-quizzes = クイズ
tab-classes = クラス
tab-backup = バックアップ
where-own-key-is = 自分のパソコンではキーは不要です。quizcastを起動して「先生用」を選んでください。
home-is-closed = quizcastが動いていません。起動し直して「先生用」を選ぶと、このページで続けられます。
cannot-show = 表示できません
dismiss = 閉じる
show-more = もっと見る

## Quizzes

write-a-quiz = クイズを作る
write-a-quiz-detail = どの形式でも、画像や数式を使えます
import-a-file = ファイルを取り込む…
import-a-file-detail = 表計算、文書、書き出したファイル。ここにドロップもできます
paste-questions = 問題を貼り付ける
paste-questions-detail = プリント、メール、表から
no-quiz-found = その言葉を含むクイズはありません。
ready-made = すぐに使えるクイズ
play-quiz = プレイ
play-once-more = もう一度プレイ
play-again-with = 「{ $name }」でもう一度
play-otherwise = 設定してプレイ…
edit-quiz = 編集
copy-quiz = コピーを作る
copy-of = { $title }（コピー）
export-quiz = 書き出す
export-as = 「{ $title }」を書き出す
format-json = quizcast形式（すべての内容）
export-losses = この形式では保存できない内容があります：{ $losses }
quiz-deleted = 「{ $title }」を削除しました。
quiz-is-outdated = ゲーム{ $id }は訂正しましたが、「{ $title }」の次の問題は元の正解のままです：{ $numbers }
correct-the-quiz = クイズも訂正する
leave-the-quiz = そのままにする
quiz-corrected = 「{ $title }」を訂正しました。
open-rooms = 開いているルーム（{ $count }）
other-rooms = ほかの開いているルーム（{ $count }）
finished-rooms-help = 終わったゲームのルームは、閉じなくてもかまいません。どちらでも結果は残ります。

## Importing

paste-help = 選択肢と正解のある番号付きの問題、表計算の行、単語カードを貼り付けてください。保存する前に、読み取り結果を確認できます。
pasted-quiz = 貼り付けた問題
read-questions = 読み取る
reading-file = { $name }を読み取り中…
check-the-answers = 正解を確認
quiz-title = クイズのタイトル
right-answer = 正解
skipped-can-be-mended = これらはクイズに残るので、あとで直せます。直すまでは出題されません。
discard = 破棄
keep-and-play = 保存してプレイ
keep-and-edit = 保存して編集
guess-answers = ファイルでは、正解をどう書いていますか？
guess-answers-help = 何通りかに読めます。1つ選んで、下のチェックが合っているか確認してください。
answers-as-text = 答えそのもの
answers-as-letter = 選択肢の英字
answers-from-1 = 選択肢の番号（最初が1）
answers-from-0 = 選択肢の番号（最初が0）
answers-1-is-true = 1が「正しい」、0が「誤り」
answers-extra = 誤答とは別の、もう1つの選択肢
guess-cards = 単語カードのようです。どう出題しますか？
guess-shuffle = 正解がいつも同じ位置にあります。
guess-encoding = 下の内容が文字化けしていたら、別の文字コードを試してください。
guess-columns = それぞれの列の内容は何ですか？
column-numbered = { $number }列目
column-question = 問題
column-wrong = 誤答
column-choices = すべての選択肢
column-ignored = 使わない

## Setting a game up

who-plays = 参加するのは？
anyone = リンクを知っている人
anyone-plays = あとでゲームをクラスに移さないかぎり、成績簿には記録されません。
class-plays = クラス（{ students }）の成績簿に記録されます。ほかの人の参加には許可が必要です。
unfinished-left-out = 未完了の{ $count }問は出題されません。
quiz-not-ready-here = 完成した問題がまだありません。
fewer-than-asked = { $count }問の指定ですが、{ $available }問しかないため、すべて出題します。

## The editor

kind-single = 択一
kind-multi = 複数選択
kind-text = 文字入力
kind-number = 数値
kind-order = 並べかえ
kind-match = 組み合わせ
kind-poll = アンケート
kind-open = 自由記述
help-single = 選択肢を書いて、正解を1つ選びます。
help-multi = 選択肢を書いて、正解すべてにチェックを付けます。
help-text = 正解にする表記をすべて書きます。
help-number = 正解の数と許容誤差（0.1や5%など）を書きます。
help-order = 項目を正しい順に書きます。生徒にはシャッフルして表示されます。
help-match = 項目とその相手を書きます。項目のない相手は、誤答の選択肢になります。
help-poll = 選択肢を書きます。正解はなく、採点もしません。
help-open = 生徒が自由に入力します。採点はしません。
flaw-skipped = 取り込み時にスキップしました。{ $why } 直すと出題されます。
flaw-no-prompt = 問題文を書いて、完成させてください。
flaw-few-choices = 2行以上入力して、完成させてください。
flaw-no-right-choice = 正解の選択肢を選んで、完成させてください。
flaw-no-answer = 正解を書いて、完成させてください。
flaw-not-a-number = 正解か許容誤差が数になっていません。
flaw-few-pairs = 2組以上書き、すべての項目に相手を付けて、完成させてください。
unfinished = 未完了
only-unfinished = 未完了のみ（{ $count }）
find-question = 問題を検索
add-question = 問題を追加
duplicate-question = 問題を複製
delete-question = 問題を削除
move-up = 上へ：{ $what }
move-down = 下へ：{ $what }
question-place = クイズ内の順番
question-kind = 問題の形式
question-points = 配点
question-seconds = 秒数
usual = 標準
explanation = 解説
unit = 単位
tolerance = 許容誤差
match-case = 大文字と小文字を区別
wildcard = 「*」は任意の文字列
anonymous = 回答を匿名にする
add-answer = 行を追加
choice-lettered = 選択肢{ $letter }
answer-numbered = 正解{ $number }
item-numbered = 項目{ $number }
match-numbered = 相手{ $number }
is-right = { $choice }が正解
add-picture = 画像を追加：{ $field }
describe-picture = 画像の説明
remove-picture = 画像を削除
students-view = 生徒の画面
redo = やり直す
saving = 保存中…
all-saved = 保存済み
kept-in-browser = 未保存です。保存されるまで、このブラウザに内容が残ります。
not-kept = 未保存です。保存されるまで、このタブを閉じないでください。
conflict = このクイズは別の場所でも変更されました。
conflict-merged = その変更を反映しました。あなたの変更も残っています。
conflict-copies = 両方で変更された問題は、どちらも残しました。あなたの版は{ $numbers }番です。
conflict-title = そちらでのタイトルは「{ $title }」でした。
editor-help = キー操作と数式
key-next-line = 次の行へ
key-line-break = 文の中で改行
key-mark-right = この選択肢を正解にする
key-other-question = 前後の問題へ
key-move-question = この問題を移動
markup-maths = 数式
markup-code = コード
markup-bold = 太字
pictures-help = 画像は、問題文、選択肢、解説にドロップするか貼り付けます。

## Classes

your-classes = あなたのクラス
why-classes = クラスを作ると、生徒は自分の名前で参加し、どのゲームも成績簿に記録されます。
add-a-class = クラスを追加
class-name = クラス名
type-names = 生徒：1行に1人ずつ入力するか貼り付け
make-class = クラスを作る
import-class-list = 名簿を取り込む…
class-list-help = 表計算ファイルや、校務システムから書き出したファイルを使えます。
tab-students = 生徒
column-id = ID
column-team = チーム
names-were-read = { students }を読み取りました。名前を確認し、誤りがあれば直してください。
list-added = 追加：{ $names }。
list-left = 名簿から外れた生徒（成績は残ります）：{ $names }。
list-same = 追加された生徒も、外れた生徒もいません。
add-students = 生徒を追加（1行に1人）
add-them = 追加
import-new-list = 新しい名簿を取り込む…
new-list-help = 成績は残ります。新しい名簿にない生徒は非表示になります。
student-has-left = { $name }さんを非表示にしました。成績は残ります。
who-left = クラスを離れた生徒
who-left-help = 成績簿には表示されませんが、成績は残っています。
bring-back = クラスに戻す
erase-student = 完全に消去
ask-erase-student = { $name }さんを消去しますか？すべてのゲームから名前、回答、成績が消え、元に戻せません。
remove-class = クラスを削除
ask-remove-class = 「{ $name }」と成績簿を完全に削除しますか？ゲームは「結果」に残ります。
no-such-student = その生徒はもういません。

## The markbook

markbook = 成績簿
no-marks-yet = 成績はまだありません。このクラスでクイズをすると、ここに表示されます。
choose-a-quiz = クイズを選ぶ
markbook-help = 成績は出題した全問に対する正答率で、無回答は0点です。「欠席」はそのゲームに参加しなかったことを表し、平均には含めません。
points-are-for-score = 成績では、どの問題も同じ重みです。配点は順位表にだけ使われます。
was-absent = 欠席
not-in-mean = 平均の対象外
column-mean = 平均
column-work = 課題
column-day = 日付
column-mark = 成績
class-mean = クラス平均
their-mean = 平均：{ $mean }
history-chart = 成績を古い順に並べた棒グラフです。横線はクラス平均です。
earlier-work = 前の課題
later-work = 後の課題
gradebook-how = このファイルを{ $gradebook }の成績に取り込んでください。どの課題も100点満点です。
gradebook-needs-ids = { $gradebook }はIDで生徒を照合しますが、次の生徒にはIDがありません：{ $names }。「生徒」でIDを付けて、ダウンロードし直してください。
what-is-hard = 苦手なところ
hard-questions = 苦手な問題
hard-questions-help = 各問題を最後に出題したときの、クラスの得点率です。復習では、長く出題していないものを優先して最大{ $count }問を選びます。
no-hard-questions = ありません。クラスの得点率が80%未満の問題がここに表示されます。
hard-categories = カテゴリ
hard-categories-help = カテゴリごとのクラスの得点率です（低い順）。
make-review = 復習クイズを作る
review-title = { $name }の復習（{ $day }）

## One game

game-name = ゲーム名
no-class = なし
counts-in-mean = 平均に含める
column-absent = 欠席
column-student = クラスの生徒
choose-student = どの生徒ですか？
not-of-class = 該当者なし
players-unmatched = クラスに見つからないプレイヤーが{ $count }人います。どの生徒かを選ぶと、成績簿に記録されます。
never-came = このゲームに不参加：{ $names }。
missed-means = 回答不可：接続が切れていたか、ラウンドを早めに締め切ったため、答えられなかった問題です。
absent-means = 欠席：参加する前に終わっていた問題です。回答不可と同じく、成績では0点になります。
discrimination = 識別力 { $value }
discrimination-means = 識別力は−1～1の値です。0.2を超えていれば、ほかの問題がよくできた生徒はこの問題にも正解しています。0未満なら正解の設定を確認してください。
key-may-be-wrong = 上位の生徒がそろって別の答えを選んでいます。この正解で合っていますか？
game-corrected = このゲームの第{ $number }問を訂正し、成績を更新しました。

## Backups

save-backup = すべて保存
save-backup-help = クイズ、画像、クラス、ゲームをすべて1つのファイルにまとめます。生徒の名前と成績を含むので、人に見られない場所に保管してください。
download-backup = ダウンロード
restore-backup = バックアップから復元
restore-backup-help = 別のパソコンや学校のサーバーのものも使えます。今のデータに追加され、上書きはされません。
restoring = 復元中…
restored = 復元しました。クイズ{ $quizzes }件、クラス{ $classes }件、ゲーム{ $games }件を追加しました。

## Setting work

set-work = 課題にする
set-it = 課題を出す
see-grid = 進み具合を見る
ask-close-work = ルーム{ $code }を閉じますか？途中の回答はそのまま提出され、生徒は成績を見られなくなります。
homework = 宿題
homework-detail = 期限は1週間後、挑戦は2回
a-test = テスト
a-test-detail = 時間制限とシャッフルあり。終了するまで成績は非公開
practice-detail = 何度でも挑戦でき、平均の対象外
who-does-it = 取り組むのは？
class-uses-codes = 生徒は自分のコードでログインし、成績は成績簿に記録されます。
see-codes = コードを見る
setting-opens = 開始
setting-due = 期限
setting-minutes = 制限時間（分）
setting-attempts = 挑戦回数
any-number = 無制限
setting-feedback = 成績と正解の表示
feedback-each = 1問ごと
feedback-end = 提出したとき
feedback-due = 締め切り後
blank-times = 開始が空欄なら、すぐに始まります。期限が空欄なら、終了するまで受け付けます。
shuffle-for-each = 問題と選択肢を生徒ごとにシャッフル
set-make-up = 「{ $title }」の追試を出す
ask-make-up = { $names }に「{ $title }」の追試を出しますか？終了するまで受け付けます。
make-up-help = クリックすると、そのゲームの欠席者全員に追試を出せます。
own-practice = 生徒ごとの練習
own-practice-help = 各生徒に、本人がまちがえた問題を最大{ $count }問出します。正解した問題は2日後、さらに1週間後にもう一度出ます。
set-own-practice = 練習を出す
practice-title = 練習（{ $day }）

## Students' codes

tab-codes = コード
codes-help = 生徒コードで開けるのは、本人の宿題とテストだけです。
print-slips = 配布用カードを印刷
slip-help = 「{ $name }」で使うquizcastのコードです。人には教えないでください。
codes-in-live-games = 授業中のゲームでもコードを求める
reset-code = 再発行
ask-reset-code = { $name }さんのコードを再発行しますか？古いコードは使えなくなりますが、課題の記録は残ります。
