### What the projector says. The teacher's page shows much of it too.

projector-title = 投影 · { $progress }
cannot-show-room = 无法显示这个房间
full-screen = 全屏
sound-mute = 静音
sound-unmute = 打开声音
full-board = 显示完整积分榜
not-connected = 未连接，操作没有执行。请稍后再试。

## The lobby

join-at = 加入地址
in-a-terminal = 在终端中：
or-with-ssh = 若未安装 quizcast：
qr-of-link = 链接的二维码
locked = 已锁定
players = { $players } 名选手
present-of-roster = 应到 { $roster } 人，已到 { $players } 人
waiting-for-players = 等待选手加入…
more-arrivals = 还有 { $count } 人
nobody-joined = 还没有人加入。请检查：
check-network = 此链接只能在本机打开。电脑联网了吗？
check-same-wifi = 大家连的是同一个 Wi-Fi 吗？
check-firewall = 主持人电脑的防火墙放行 quizcast 了吗？
check-isolation = Wi-Fi 是否隔离了设备？手机热点不会隔离。
check-other-links = 换个链接能打开吗？

## A round

time-left = 剩余时间
answers-can-change = 答案可修改
answered-count = { $answered }/{ $expected } 人已作答
away-count = { $away } 人离线
first-vote-count = 第一次投票：{ $right }/{ $all }
nobody-answered = 无人作答
given-by = { $count } 人这样答
number-line = 答案在 { $from } 到 { $to } 的数轴上的分布
right-order = 正确顺序
right-pairs = 正确配对
had-it-right = 答对人数（共 { $answered } 人）
answers-page = 第 { $page }/{ $pages } 页
earlier-answers = 上一页
later-answers = 下一页
some-right = { $all } 人中 { $right } 人答对
all-right = { $all ->
    [1] 唯一作答的人答对了
   *[other] { $all } 人全部答对！
}
went-out = { $count ->
   *[other] { $who }刚刚出局
}
everyone-out = 全员出局！
still-in = { $players } 人中还有 { $count } 人未出局

## The end

ended-early = 还没答完一道题，比赛就结束了。
thanks-for-playing = 感谢参与！
nobody-scored = 无人得分
tie = 并列第一！
wins = { $name }获胜！
most-missed = 错得最多的题
missed-question = 第 { $number } 题 · { some-right }
