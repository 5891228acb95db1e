### What the server tells a teacher.

## In a room

wrong-host-key = 这不是本房间的主持人密钥。
no-game = 没有正在进行的比赛。
end-game-first = 请先结束本场比赛，再开始下一场。
game-is-over = 比赛已结束。
nobody-is-out = 没有人出局。
no-closed-round = 本场比赛还没有已结束的轮次。
no-open-round = 没有正在进行的轮次。
already-second-vote = 这已经是第二次投票了。
no-timer-to-add-to = 本轮不限时，无法加时。
time-is-over = 本轮时间已到。
round-not-open = 第 { $round } 轮不在进行中。
round-not-closed = 第 { $round } 轮不是本场比赛已结束的轮次。
reveal-or-vote-again = 投票已结束。请揭晓答案，或让全班再投一次。
still-voting = 全班还在投票，请先结束本轮。
no-such-seat = { $seat } 号座位上没有人。
nobody-to-remove = 没有可移出的人。
name-in-use = 已经有人叫{ $name }了。
name-already-shown = 这个名字已经显示了。
has-no-strikes = { $name }没有失误。
already-void = 这道题已经作废了。
now-void = 第 { $number } 题已作废，得分已更新。
now-rekeyed = 第 { $number } 题的答案已改为 { $letters }，得分已更新。
now-has-new-key = 第 { $number } 题的答案已更改，得分已更新。
now-accepted = 第 { $number } 题答“{ $answer }”现在算对，得分已更新。
now-not-accepted = 第 { $number } 题的这个答案不再算对，得分已更新。
no-choices-to-rekey = 第 { $number } 题没有可更改的正确选项。
nothing-to-accept = 第 { $number } 题没有可批改的文字答案。
nothing-was-typed = 第 { $number } 题不是输入答案的题型。
time-too-long = 时长最多为一天。
nothing-to-draw = 没有同时符合该难度和类别的题目，请更改其中一项。
teams-on-roster = 班级名单已经分好了队，不能另行分队。
teams-out-of-range = 一场比赛可以有 2 到 { $most } 个队。
too-many-consoles = 本房间已有 { $most } 个控制台，请先关闭一个。
change-undone = 上一项更改未能保存，已撤销：{ $why }。
paused-cannot-save = 比赛无法保存，已暂停：{ $why }。问题解决后会继续。
room-moved = 该房间已不在这台服务器上

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = 这不是本服务器的教师密钥，请向管理员索取
upload-too-slow = 上传超时，请检查网络后重试
upload-too-large = 本服务器最多接收 { $megabytes } MB，请减少题目
not-your-room = 你的房间中没有这个房间号
too-many-rooms = 你正在使用 { $most } 个房间，已达本服务器上限，请先关闭一个
game-gone = 没有比赛 { $game }
game-being-played = 比赛 { $game } 正在进行。请到它的房间里更正，或先在那里结束比赛
database-down = 服务器暂时无法使用数据库，请稍后再试

## Quizzes, classes and backups

no-longer-asking = 对方已不再申请加入。
class-has-no-students = { $name }还没有学生，请先添加。
bad-class-name = 班级名称须为 1 到 100 个字符。
class-name-taken = 你已有一个名为“{ $name }”的班级。
nothing-to-review = { $name }没有需要复习的内容：做过的题全都答对了。
quiz-too-long = 一份测验最多 { $most } 道题，请拆分。
quiz-not-ready = 这份测验里还没有编好的题目。
quiz-gone = 没有这份测验。
class-gone = 没有这个班级。
student-gone = 这名学生不在本班。
not-a-backup = 该文件不是 quizcast 备份，或者不完整。
backup-is-newer = 该备份来自更新版本的 quizcast，请先升级。
backup-is-damaged = 该备份在 { $part } 处损坏，此前的内容已恢复。

## Work at each student's own pace

upgrade-for-own-pace = 这项任务按你自己的进度完成。请升级 quizcast，或用浏览器打开链接。
only-at-own-pace = 此操作只适用于学生按各自进度完成的任务。
not-at-own-pace = 这里的学生按各自进度作答，无法执行此操作。
due-too-early = 截止时间须晚于当前时间和开放时间。
minutes-out-of-range = 每次作答的限时须为 1 到 { $most } 分钟。
has-attempt-left = { $name }还有作答机会。
give-time-first = { $name }的任务已截止，请先推迟其截止时间。
nobody-was-absent = 全班同学都有这场比赛的成绩。
make-up-needs-class = 这场比赛不属于任何班级，无法知道谁缺席。请先把它移入一个班级。
make-up-needs-marks = 这场比赛在成绩册中没有单独的一列。
make-up-too-soon = 这项任务尚未截止，或每名学生的题目不同。请改为给学生延长时间。
nothing-to-practise = 暂时没有要练习的题。错题会回到这里，直到掌握为止。
