### What the projector says. The teacher's page shows much of it too.

projector-title = プロジェクター・{ $progress }
cannot-show-room = このルームは表示できません
full-screen = 全画面
sound-mute = 音を消す
sound-unmute = 音を出す
full-board = 順位表をすべて表示
not-connected = 未接続のため、実行できませんでした。少し待ってからお試しください。

## The lobby

join-at = 参加はこちら
in-a-terminal = ターミナルなら：
or-with-ssh = quizcastがなければ：
qr-of-link = リンクのQRコード
locked = ロック中
players = { $players }人
present-of-roster = { $roster }人中{ $players }人が参加
waiting-for-players = 参加を待っています…
more-arrivals = ほか{ $count }人
nobody-joined = まだだれも参加していません。確認してください：
check-network = このリンクはこのパソコン専用です。ネットワークに接続していますか？
check-same-wifi = 全員が同じWi-Fiにつないでいますか？
check-firewall = 先生のパソコンのファイアウォールでquizcastを許可していますか？
check-isolation = Wi-Fiが端末間の通信を止めていませんか？テザリングなら通ります。
check-other-links = 別のリンクならつながりますか？

## A round

time-left = 残り時間
answers-can-change = 回答は変更できます
answered-count = { $expected }人中{ $answered }人が回答
away-count = オフライン{ $away }人
first-vote-count = 1回目の投票：{ $all }人中{ $right }人
nobody-answered = 回答はありませんでした
given-by = { $count }人が回答
number-line = { $from }から{ $to }までの数直線で見た回答
right-order = 正しい順番
right-pairs = 正しい組み合わせ
had-it-right = 正解者（{ $answered }人中）
answers-page = { $page }/{ $pages }ページ
earlier-answers = 前のページ
later-answers = 次のページ
some-right = { $all }人中{ $right }人が正解
all-right = { $all ->
    [1] 回答した1人が正解
   *[other] { $all }人全員が正解！
}
went-out = { $count ->
   *[other] { $who }がアウトになりました
}
everyone-out = 全員アウト！
still-in = { $players }人中{ $count }人が勝ち残り

## The end

ended-early = 1問も終わらないうちに、ゲームが終了しました。
thanks-for-playing = おつかれさまでした！
nobody-scored = 得点した人はいません
tie = 同点です！
wins = { $name }の優勝！
most-missed = まちがいが多かった問題
missed-question = 第{ $number }問・{ some-right }
