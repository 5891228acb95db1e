### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = 页面未能启动。请刷新，并确认已启用 JavaScript、浏览器已更新。
not-started-terminal = 也可以用终端参加。输入下面的命令，再提供本页链接：
announcements = 通知

## Getting in

join-a-game = 加入比赛
join = 加入
joining = 正在加入…
code-is-on-screen = 六位数字在老师的屏幕上。
link-leads-nowhere = 这个链接没有对应的房间。{ code-is-six-digits }
spoken-code = 房间号 { $digits }
another-code = 换个房间号
continue-as = 以{ $name }的身份继续
someone-elses-name = 不是本人？输入你的名字
code-or-id = 如果老师给了学生码或学号，请填在这里。
ask-to-join = 以{ $name }的身份申请加入
no-room-title = 没有房间 { $code }
try-again = 重试
playing-elsewhere = 已在别处答题
play-here = 改在这里答题
join-as-someone-else = 换个身份加入
not-you = 不是{ $name }？换个身份加入
left-the-room = 你已离开房间
join-again = 重新加入
out-of-date = 页面已过期
reload-to-join = 请刷新后加入。
reload = 刷新
locked-title = 房间已锁定
could-not-join = 未能加入
have-seat-code = 我有座位码
seat-gone = 房间里已没有你的座位，请重新加入。
connecting-title = 正在连接
loading = 正在加载…
cannot-reach = 连不上主持人，仍在重试…
check-wifi = 请检查 Wi-Fi，并确认主持人的程序还开着。

## Playing

rule-tap = 点击选项或按字母键。
answer-with-keys = 用 A 到 F 或 1 到 6 键作答
back-to-game = 返回比赛
spoken-lobby = 你已加入。主持人准备好后，{ $title }就会开始。
spoken-question = { question-progress }。{ $prompt } { $choices }
spoken-answer = 答案是 { $answers }。
more-choices = 更多选项
minutes-short = { $minutes }分
tag-waiting = 尚未提交
tag-yours = 你的答案
tag-late = 已超时
mark-right = 正确
mark-right-answer = 正确答案
mark-no-strike = 不算失误
votes = { $votes } 票
votes-at-first = 起初 { votes }，后来

## Scoreboards and the end

row-you = （你）
row-your-team = （你的队伍）
after-score = { $points ->
   *[other] 分
}
after-team-score = 分（平均）
moved-up = 上升 { $places } 名
moved-down = 下降 { $places } 名
row-out = 出局
strikes-of-limit = { strikes }，满 { $limit } 次出局
podium = 领奖台
question-numbered = 第 { $number } 题
stay-on-page = 留在本页，即可参加下一场。

## Pictures

a-picture = 图片
picture-late = 图片还在加载…
enlarge = 查看大图
enlarge-choice = 查看 { $letter } 的大图
enlarged = 大图
zoom-in = 放大
zoom-out = 缩小
close-picture = 关闭图片
your-code = 你的学生码
