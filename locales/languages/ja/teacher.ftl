### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = 進行キー
run-the-room = ルームを進行する
where-key-is = コンソールでkを押すと、進行キーとそのQRコードが表示されます。
cannot-run-room = このルームは進行できません

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = 先生・{ $progress }
tab-game = ゲーム
tab-class = クラス
tab-more = その他
names-waiting = 名前の確認待ち{ $count }件
key-space = スペース
go-back = 戻る
fix-this-question = この問題を訂正
warn-of-key = キーを見た人はだれでもルームを進行できます。この画面がプロジェクターに映っていないことを確認してください。
show-key = キーを表示
warn-of-class = 生徒全員の個人情報が表示されます。この画面がプロジェクターに映っていないことを確認してください。
show-class = クラスを表示

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = 開始
ask-start-empty = まだだれも参加していません。開始しますか？
start-anyway = このまま開始
act-next = 次の問題
act-final-results = 最終結果
act-close-round = 締め切る
ask-close-paused = 一時停止中に締め切りますか？送信待ちの回答は失われます。
close-it = 締め切る
act-reveal = 正解発表
act-open-vote = 投票を開始
act-vote-again = 話し合って再投票
act-pause = 一時停止
act-resume = 再開
act-add-time = { $seconds }秒延長
act-skip = この問題をスキップ
ask-skip = この問題をスキップしますか？全員が採点対象外になります。
skip-it = スキップ
act-fix = 問題を訂正：正解の変更、無効化
act-revive-all = 全員復活
act-revive-everyone = アウトの人を全員復活
ask-revive-all = 全員アウトなので、進むとゲームが終わります。復活させますか？
all-revived = 全員が復活しました。
all-revived-later = この問題が終わると、全員が復活します。
act-options = 設定：チーム、正解発表、回答の変更
act-lock = ルームをロック
act-unlock = ロックを解除
act-how-to-join = 参加方法と確認事項
act-show-key = 進行キーを表示
act-pick-quiz = 別のクイズを選ぶ
another-quiz = 別のクイズ
act-end = 今すぐゲームを終了
ask-end = ゲームを終了して、表彰台を表示しますか？
ask-end-in-question = ゲームを終了しますか？この問題は採点されません。
end-the-game = ゲームを終了

## More

open-projector = プロジェクター画面へ
projector-language = プロジェクターの言語
projector-elsewhere = 別のパソコンでは { $link } を開きます
use-console-keys = コンソールのキー操作を使う
ssh-fingerprint = sshにこのフィンガープリントが出たら、yesと答えます：
if-cannot-join = 参加できない人がいたら、確認してください：
qr-of-teacher-link = 先生用リンクのQRコード
scan-to-run = 読み取ると、スマホからルームを進行できます。
hide-key = キーを隠す

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = 問題を訂正
fix-loading = 問題を読み込み中…
fix-is-void = 無効
fix-is-now = { $letters }に変更
fix-is-changed = 変更済み
fix-question = 第{ $number }問
fix-poll = アンケートには、変更する正解がありません。
fix-same-as-before = 変更はありません。
fix-all-questions = すべての問題
fix-what-is-right = 第{ $number }問：正解はどれですか？
fix-right-answers = 正解
fix-tick-one = 1つ以上チェックするか、問題を無効にしてください。
fix-unchanged = 変更はありません。チェックを付けるか外してください。
fix-save = 正解を保存
fix-count-again = 有効に戻す
fix-void = 問題を無効にする
ask-void = 第{ $number }問を無効にしますか？全員が採点対象外になります。
void-it = 無効にする

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = 正解にする
reject-answer = 不正解にする
undo-accept = 元に戻す
answer-accepted = 正解にしました：{ $answer }
spoken-near-miss = 正解にできる、おしい回答：{ $answer }
all-answers = すべての回答
answers-loading = 回答を読み込み中…
answers-waiting = 許可するまで非表示：{ $count }件
hidden-answer = 非表示の回答
answer-is-hidden = 非表示
hide-answer = 隠す
show-answer = 許可
warn-of-hidden = 非表示の回答には、不適切な内容や個人情報があるかもしれません。この画面がプロジェクターに映っていないことを確認してください。
read-hidden = 非表示分を見る

## The class list. A "roster" is the teacher's list of who may join.

students = 生徒{ $students }人
find-placeholder = 検索…
find-label = 名前、ID、チームで検索
filter-label = 表示
filter-all = 全員
filter-thinking = 考え中
filter-away = オフライン
filter-out = アウト
filter-late = 途中参加
filter-flagged = 要確認
newest-first = 新しい順
nobody-matches = 該当する人はいません。
class-is-empty = まだだれも参加していません。
column-rank = 順位
column-name = 名前
column-score = スコア
column-right = 正解
column-missed = 回答不可
column-strikes = ×の数
state-answered = 回答済み
state-away = オフライン
state-thinking = 考え中
state-silent = 無回答
state-flagged = 要確認
state-late = 途中参加
row-extra-time = 時間延長{ $factor }
row-joined = { $when }に参加
row-tally = 正解{ $right }・回答不可{ $missed }
page-previous = 前へ
page-next = 次へ
page-range = { $first }～{ $last }／{ $all }
absent-count = 名簿のうち{ $count }人が未参加
mark-all = { $count }人全員を選択
mark-student = { $name }さんを選択
unmark = 選択を解除

## When a student joined

when-earlier = 以前
when-seconds = { $count }秒前
when-minutes = { $count }分前
when-hours = { $count }時間前

## One student. "They" is that one student, whose gender is not known.

all-students = 生徒一覧
student-id = ID { $id }
student-joined = { $when }に参加
student-joined-late = { $when }に途中参加
student-tally = { points-short }、正解{ $right }、回答不可{ $missed }
name-may-be-rude = 不適切な名前かもしれないため、共有画面には「{ $shown }」と表示しています。許可するか、下で名前を変更してください。
allow-name = この名前を許可
name-allowed = 「{ $name }」を許可しました。
new-name = 新しい名前
rename = 名前を変更
renamed = 名前を変更しました。席とスコアはそのままです。
extra-time = 時間延長
extra-none = なし
extra-factor = ×{ $factor }
extra-unlimited = 無制限
extra-time-given = 時間延長：{ $factor }（次の問題から）。
extra-time-is-private = だれが対象かは、共有画面に表示されません。
another-factor = ほかの倍率
factor-range = 1～10
set-factor = 設定
revive-student = 復活させる
clear-strikes = ストライクを0に戻す
student-revived = { $name }さんはストライク0で続けられます。
student-revived-later = この問題が終わると、{ $name }さんはストライク0で続けられます。
hand-over = 席を別の端末に移す
seat-code = 座席コード
seat-code-how = 新しい端末で { $link } を開き、名前の代わりにこれを入力します：
seat-code-works-once = 1回だけ、ロック中のルームでも使えます。前の端末はログアウトされます。

## Removing students. Their "marks" are their results.

remove = 外す
remove-named = { $name }を外す
remove-players = { players }を外す
remove-from-room = ルームから外す
remove-and-free = 外して席を空ける
remove-later = 後から来た人を全員外す
ask-remove-named = { $name }さんをルームから外しますか？
ask-remove-players = { players }をルームから外しますか？
ask-remove-and-free = 「{ $name }」として参加した人を外して、席を空けますか？
ask-remove-later = { $name }さんは{ $when }に参加しました。その後に参加した{ players }を外しますか？
marks-will-be-lost = このゲームでの回答と成績は失われます。
marks-are-kept = 消去しないかぎり、成績は残ります。
erase-marks = 成績も消去する

## A game's options

options-title = 設定
options-save = 保存
options-saved = 設定を保存しました。
teams-count = { $count }チーム
teams-none = チームなし
teams-from-roster = 名簿どおり
teams-help = チームのスコアはメンバーの平均です。
teams-help-in-game = { teams-help }変更すると、全員のチームが組み直されます。
option-reveal = 正解発表
reveal-at-close = 締め切りと同時
when-i-say = 手動
reveal-help = 正解を伏せておくと、話し合ってから再投票できます。
option-answers = 回答の変更
answers-stand = できない
answers-changeable = できる
answers-help = 変更できる場合は、制限時間いっぱいまで受け付けます。
answers-help-in-game = { answers-help }次の問題から適用されます。
option-partial = 一部正解
partial-on = 部分点あり
partial-off = 部分点なし
partial-help = 複数選択、並べかえ、組み合わせの問題が対象です。

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = 付属の問題集
setting-questions = 問題数
setting-all = すべて
setting-all-of = 全{ $count }問
setting-seconds = 1問の秒数
as-written = 元の設定どおり
setting-strikes = ストライク
setting-board = 順位表の行数
setting-auto = 次に進むまでの秒数
zero-turns-off = 0にすると、時間制限やストライクがなくなります。
strikes-mean = 不正解や無回答はストライクです。この回数続くとスコアは止まりますが、回答は成績に入ります。
setting-speed = 早く答えるほど高得点
setting-names = 名前に数字と絵文字を許可
open-lobby = ロビーを開く
seats-are-kept = 全員の席はそのままです。

## Calling the teacher's home

locale-full-stop = 。
server-unreachable = サーバーにつながりません。接続を確認して、もう一度お試しください。
server-unreachable-with-file = { server-unreachable }ファイルを変更した場合は、選び直してください。
server-answered = サーバーが{ $status }を返しました。もう一度お試しください。
your-quizzes = あなたのクイズ

## The teacher's home, from a room

home = ホーム
untitled = 無題のクイズ
find-quiz = クイズを検索
download-marks = 成績をダウンロード
see-results = 詳しい結果
not-your-room-here = あなたのルームではないため、成績はホームにありません。

## A student who is not on the class list

asks-to-join = { $name }さんが参加を申請しています。
someone-asks-to-join = 生徒が参加を申請しています。
more-are-asking = ほかに{ $count }人が待っています。
let-in = 許可
may-be-listed = { $name }さんですか？
let-in-as-listed = はい、許可する
add-as-new = いいえ、新しい生徒として追加
decline = 断る
ask-let-in-rude = 「{ $name }」は不適切な名前のようです。この名前で参加を許可しますか？

## Work at each student's own pace

tab-grid = 進み具合
open-until-ended = 終了するまで受付
students-need-codes = 生徒は自分のコードでログインします。クラスの「コード」で配布用カードを印刷してください。
only-while-on = 生徒が開けるのは、このパソコンでquizcastが動いていて、同じネットワークにいるときだけです。宿題に使うには、学校にquizcastサーバーの用意を依頼してください。
hide-names = 名前を隠す
grid-student = 生徒
grid-where = 状況
grid-mark = 成績
grid-percent-right = 正答率
grid-more-students = ほかの生徒
grid-handed-in-count = 提出済み{ $count }人
grid-working-count = 回答中{ $count }人
grid-not-begun-count = 未着手{ $count }人
grid-working = 回答中
grid-away = 途中でオフライン
grid-not-begun = 未着手
grid-absent = 欠席
grid-stuck = 第{ $number }問で{ $minutes }分停滞
grid-attempt = { $attempt }回目
grid-has-longer = 個別の期限
grid-right = 正解
grid-wrong = 不正解
grid-partly = 一部正解
grid-given = 回答済み
grid-not-asked = 対象外
grid-on-it = この問題に回答中
grid-blank = 無回答
move-due = 期限を変更
open-work-again = 受付を再開
end-work = 今すぐ終了
ask-end-work = 今すぐ終了しますか？途中の回答はそのまま提出されます。
days-more = { $days }日延長
new-due-time = 新しい期限
save-due = 保存
no-due-time = 期限なし
same-as-class = クラスと同じ
allow-attempt = 再挑戦を許可
has-another-attempt = { $name }さんはもう1回挑戦できます。
more-for-student = 時間延長、名前、席
