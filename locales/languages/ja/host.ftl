### What the server tells a teacher.

## In a room

wrong-host-key = このルームの進行キーではありません。
no-game = 進行中のゲームはありません。
end-game-first = このゲームを終了してから、次を始めてください。
game-is-over = ゲームは終了しています。
nobody-is-out = アウトの人はいません。
no-closed-round = 締め切ったラウンドはまだありません。
no-open-round = 受付中のラウンドはありません。
already-second-vote = すでに2回目の投票です。
no-timer-to-add-to = このラウンドには時間制限がないため、延長できません。
time-is-over = このラウンドは時間切れです。
round-not-open = ラウンド{ $round }は受付中ではありません。
round-not-closed = ラウンド{ $round }は、このゲームの締め切り済みのラウンドではありません。
reveal-or-vote-again = 投票は終わりました。正解を発表するか、再投票してください。
still-voting = まだ投票中です。先にラウンドを締め切ってください。
no-such-seat = 席{ $seat }にはだれもいません。
nobody-to-remove = 外す人はいません。
name-in-use = 「{ $name }」という名前はすでに使われています。
name-already-shown = その名前はすでに表示されています。
has-no-strikes = { $name }さんにストライクはありません。
already-void = その問題はすでに無効です。
now-void = 第{ $number }問を無効にし、スコアを更新しました。
now-rekeyed = 第{ $number }問の正解を{ $letters }にし、スコアを更新しました。
now-has-new-key = 第{ $number }問の正解を変更し、スコアを更新しました。
now-accepted = 第{ $number }問で「{ $answer }」を正解にし、スコアを更新しました。
now-not-accepted = 第{ $number }問でその回答を不正解にし、スコアを更新しました。
no-choices-to-rekey = 第{ $number }問には、変更できる正解の選択肢がありません。
nothing-to-accept = 第{ $number }問には、採点する入力式の回答がありません。
nothing-was-typed = 第{ $number }問は入力式ではありません。
time-too-long = 時間は最長で1日です。
nothing-to-draw = そのレベルとカテゴリの問題はありません。どちらかを変えてください。
teams-on-roster = 名簿でチームが決まっているため、別のチームには分けられません。
teams-out-of-range = チーム数は2～{ $most }です。
too-many-consoles = このルームにはコンソールがすでに{ $most }個あります。先に1つ閉じてください。
change-undone = 直前の変更を保存できず、元に戻しました：{ $why }。
paused-cannot-save = ゲームを保存できないため一時停止しました：{ $why }。解決すると再開します。
room-moved = このサーバーにはもうルームがありません

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = このサーバーの先生用キーではありません。キーはサーバーの管理者からもらえます
upload-too-slow = アップロードに時間がかかりすぎました。接続を確認して、もう一度お試しください
upload-too-large = このサーバーの上限は{ $megabytes }MBです。問題数を減らしてください
not-your-room = あなたのルームに、そのコードのものはありません
too-many-rooms = 使用中のルームが、このサーバーの上限の{ $most }個に達しています。先に1つ閉じてください
game-gone = ゲーム{ $game }はありません
game-being-played = ゲーム{ $game }は進行中です。ルームで訂正するか、先にルームで終了してください
database-down = サーバーが今はデータベースを使えません。少し待ってからお試しください

## Quizzes, classes and backups

no-longer-asking = その参加申請はもうありません。
class-has-no-students = 「{ $name }」には生徒がいません。先に追加してください。
bad-class-name = クラス名は1～100文字です。
class-name-taken = 「{ $name }」というクラスはすでにあります。
nothing-to-review = 「{ $name }」は出題された問題にすべて正解しているので、復習する問題はありません。
quiz-too-long = 1つのクイズは{ $most }問までです。分割してください。
quiz-not-ready = このクイズには、完成した問題がまだありません。
quiz-gone = そのクイズはありません。
class-gone = そのクラスはありません。
student-gone = その生徒はこのクラスにいません。
not-a-backup = quizcastのバックアップではないか、ファイルが途中で切れています。
backup-is-newer = 新しいバージョンのquizcastのバックアップです。先にアップデートしてください。
backup-is-damaged = バックアップが{ $part }で壊れています。その手前までは復元しました。

## Work at each student's own pace

upgrade-for-own-pace = 自分のペースで進める課題です。quizcastをアップデートするか、リンクをブラウザで開いてください。
only-at-own-pace = 各自のペースで進める課題でのみ使えます。
not-at-own-pace = 各自のペースで進める課題では、その操作はできません。
due-too-early = 期限は、現在と開始日時のどちらよりも後にしてください。
minutes-out-of-range = 1回の制限時間は1～{ $most }分です。
has-attempt-left = { $name }さんはまだ挑戦できます。
give-time-first = { $name }さんは期限を過ぎています。先に期限を延ばしてください。
nobody-was-absent = そのゲームは、クラス全員に成績があります。
make-up-needs-class = そのゲームにはクラスがないため、欠席者がわかりません。先にクラスに移してください。
make-up-needs-marks = そのゲームには、成績簿に専用の列がありません。
make-up-too-soon = その課題は受付中か、生徒ごとに内容が異なります。代わりに期限を延ばしてください。
nothing-to-practise = 今は練習する問題がありません。まちがえた問題は、身につくまでここに出てきます。
