### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = 主持人密钥
run-the-room = 主持房间
where-key-is = 在控制台按 k，可查看密钥或含密钥的二维码。
cannot-run-room = 无法主持这个房间

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = 教师 · { $progress }
tab-game = 比赛
tab-class = 班级
tab-more = 更多
names-waiting = { $count } 个名字待审
key-space = 空格
go-back = 返回
fix-this-question = 更正本题
warn-of-key = 看到密钥的人都能主持这个房间。确定本屏幕没在投影吗？
show-key = 显示密钥
warn-of-class = 这里有每名学生的隐私信息。确定本屏幕没在投影吗？
show-class = 显示班级

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = 开始
ask-start-empty = 还没有人加入，仍要开始吗？
start-anyway = 仍要开始
act-next = 下一题
act-final-results = 最终结果
act-close-round = 结束本轮
ask-close-paused = 在暂停时结束本轮？尚未提交的答案会丢失。
close-it = 结束
act-reveal = 揭晓
act-open-vote = 开启投票
act-vote-again = 讨论后再投
act-pause = 暂停
act-resume = 继续
act-add-time = 加 { $seconds } 秒
act-skip = 跳过本题
ask-skip = 跳过本题？所有人都不计分。
skip-it = 跳过
act-fix = 更正题目：改答案或作废
act-revive-all = 全部复活
act-revive-everyone = 复活所有出局的人
ask-revive-all = 全员已出局，继续就会结束比赛。要复活大家吗？
all-revived = 已全部复活。
all-revived-later = 本题结束后全部复活。
act-options = 设置：分队、揭晓、修改答案
act-lock = 锁定房间
act-unlock = 解锁房间
act-how-to-join = 加入方法和问题排查
act-show-key = 显示主持人密钥
act-pick-quiz = 另选一份测验
another-quiz = 换份测验
act-end = 立即结束比赛
ask-end = 立即结束比赛并显示领奖台？
ask-end-in-question = 立即结束比赛？本题将不计分。
end-the-game = 结束比赛

## More

open-projector = 打开投影页面
projector-language = 投影语言
projector-elsewhere = 在另一台电脑上打开 { $link }
use-console-keys = 使用控制台的快捷键
ssh-fingerprint = 如果 ssh 显示此指纹，请输入 yes：
if-cannot-join = 如果有人无法加入，请检查：
qr-of-teacher-link = 教师链接的二维码
scan-to-run = 扫码即可用手机主持房间。
hide-key = 隐藏密钥

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = 更正题目
fix-loading = 正在获取题目…
fix-is-void = 已作废
fix-is-now = 改为 { $letters }
fix-is-changed = 已更改
fix-question = 第 { $number } 题
fix-poll = 调查题没有正确答案可改。
fix-same-as-before = 没有任何更改。
fix-all-questions = 全部题目
fix-what-is-right = 第 { $number } 题的正确答案是什么？
fix-right-answers = 正确答案
fix-tick-one = 请至少勾选一个答案，或将本题作废。
fix-unchanged = 没有任何更改。请勾选或取消勾选答案。
fix-save = 保存答案
fix-count-again = 恢复计分
fix-void = 作废本题
ask-void = 作废第 { $number } 题？所有人都不计分。
void-it = 作废

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = 算对
reject-answer = 算错
undo-accept = 撤销
answer-accepted = 已算对：{ $answer }
spoken-near-miss = 这个答案很接近，可以算对：{ $answer }
all-answers = 全部答案
answers-loading = 正在获取答案…
answers-waiting = 允许后才显示：{ $count }
hidden-answer = 已隐藏的答案
answer-is-hidden = 已隐藏
hide-answer = 隐藏
show-answer = 允许
warn-of-hidden = 隐藏的答案可能不文明或涉及隐私。确定本屏幕没在投影吗？
read-hidden = 查看隐藏答案

## The class list. A "roster" is the teacher's list of who may join.

students = { $students } 名学生
find-placeholder = 查找…
find-label = 查找名字、学号或队伍
filter-label = 显示
filter-all = 全部
filter-thinking = 思考中
filter-away = 离线
filter-out = 出局
filter-late = 迟到
filter-flagged = 待审
newest-first = 最新在前
nobody-matches = 没有符合条件的人。
class-is-empty = 还没有人加入。
column-rank = 名次
column-name = 名字
column-score = 得分
column-right = 答对
column-missed = 错过
column-strikes = 失误
state-answered = 已作答
state-away = 离线
state-thinking = 思考中
state-silent = 未作答
state-flagged = 待审
state-late = 迟到
row-extra-time = 加时 { $factor }
row-joined = { $when }加入
row-tally = 答对 { $right } · 错过 { $missed }
page-previous = 上一页
page-next = 下一页
page-range = { $first }–{ $last }，共 { $all }
absent-count = 班级名单上有 { $count } 人未到
mark-all = 全选 { $count } 人
mark-student = 勾选{ $name }
unmark = 取消勾选

## When a student joined

when-earlier = 早些时候
when-seconds = { $count } 秒前
when-minutes = { $count } 分钟前
when-hours = { $count } 小时前

## One student. "They" is that one student, whose gender is not known.

all-students = 全部学生
student-id = 学号 { $id }
student-joined = { $when }加入
student-joined-late = 迟到，{ $when }加入
student-tally = { points-short }，答对 { $right } 题，错过 { $missed } 题
name-may-be-rude = 这个名字可能不文明，公共屏幕上显示为“{ $shown }”。你可以允许使用，或在下方改名。
allow-name = 允许这个名字
name-allowed = 已允许“{ $name }”。
new-name = 新名字
rename = 改名
renamed = 已改名，座位和得分不变。
extra-time = 加时
extra-none = 无
extra-factor = ×{ $factor }
extra-unlimited = 不限
extra-time-given = 加时：{ $factor }，从下一题起生效。
extra-time-is-private = 公共屏幕不会显示谁有加时。
another-factor = 其他倍数
factor-range = 1 到 10
set-factor = 设定
revive-student = 复活
clear-strikes = 失误清零
student-revived = { $name }可继续比赛，失误已清零。
student-revived-later = 本题结束后，{ $name }可继续比赛，失误清零。
hand-over = 把座位转到另一台设备
seat-code = 座位码
seat-code-how = 在新设备上打开 { $link }，在名字栏输入：
seat-code-works-once = 只能用一次，房间锁定时也有效。使用后，旧设备将退出登录。

## Removing students. Their "marks" are their results.

remove = 移出
remove-named = 移出{ $name }
remove-players = 移出 { players }
remove-from-room = 移出房间
remove-and-free = 移出并空出座位
remove-later = 移出所有更晚加入的人
ask-remove-named = 将{ $name }移出房间？
ask-remove-players = 将 { players }移出房间？
ask-remove-and-free = 移出以{ $name }的身份加入的人，并空出座位？
ask-remove-later = { $name }是{ $when }加入的。移出在此之后加入的 { players }？
marks-will-be-lost = 本场比赛中的相应答案和成绩将丢失。
marks-are-kept = 成绩会保留，除非你选择删除。
erase-marks = 同时删除成绩

## A game's options

options-title = 设置
options-save = 保存
options-saved = 设置已保存。
teams-count = { $count } 个队
teams-none = 不分队
teams-from-roster = 按班级名单
teams-help = 队伍得分是队员得分的平均值。
teams-help-in-game = { teams-help }更改后所有人将重新分队。
option-reveal = 揭晓答案
reveal-at-close = 每轮结束时
when-i-say = 由我决定
reveal-help = 先不揭晓答案，全班就可以讨论后再投一次。
option-answers = 修改答案
answers-stand = 不允许
answers-changeable = 允许
answers-help = 如果允许，每道题都要等时间用完才结束。
answers-help-in-game = { answers-help }从下一题起生效。
option-partial = 部分正确的答案
partial-on = 按比例得分
partial-off = 不得分
partial-help = 适用于多选题、排序题和配对题。

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = 内置题库
setting-questions = 题数
setting-all = 全部
setting-all-of = 全部 { $count } 题
setting-seconds = 每题秒数
as-written = 按原文件
setting-strikes = 失误上限
setting-board = 积分榜行数
setting-auto = 几秒后继续
zero-turns-off = 填 0 表示不限时或不计失误。
strikes-mean = 答错或未作答算一次失误。连续失误达到上限后不再得分，但作答仍计入成绩。
setting-speed = 越快答对，得分越高
setting-names = 名字可含数字和表情
open-lobby = 进入等候室
seats-are-kept = 所有人的座位都会保留。

## Calling the teacher's home

locale-full-stop = 。
server-unreachable = 连不上服务器，请检查网络后重试。
server-unreachable-with-file = { server-unreachable }如果改过文件，请重新选择。
server-answered = 服务器返回 { $status }，请重试。
your-quizzes = 你的测验

## The teacher's home, from a room

home = 主页
untitled = 未命名测验
find-quiz = 查找测验
download-marks = 下载成绩
see-results = 完整结果
not-your-room-here = 这不是你的房间，所以它的成绩不在你的主页中。

## A student who is not on the class list

asks-to-join = { $name }申请加入。
someone-asks-to-join = 有学生申请加入。
more-are-asking = 另有 { $count } 人在等待。
let-in = 同意
may-be-listed = 是{ $name }吗？
let-in-as-listed = 是，同意加入
add-as-new = 不是，添加为新学生
decline = 拒绝
ask-let-in-rude = “{ $name }”这个名字似乎不文明。同意对方用它加入吗？

## Work at each student's own pace

tab-grid = 进度表
open-until-ended = 持续开放，直到手动结束
students-need-codes = 学生用各自的学生码登录。可在所在班级的“学生码”中打印纸条。
only-while-on = 只有这台电脑开着、quizcast 在运行，且学生在同一网络时才能访问。如需布置作业，请让学校架设 quizcast 服务器。
hide-names = 隐藏名字
grid-student = 学生
grid-where = 进度
grid-mark = 成绩
grid-percent-right = 正确率
grid-more-students = 更多学生
grid-handed-in-count = { $count } 人已交卷
grid-working-count = { $count } 人作答中
grid-not-begun-count = { $count } 人未开始
grid-working = 作答中
grid-away = 已开始，现离线
grid-not-begun = 未开始
grid-absent = 缺席
grid-stuck = 在第 { $number } 题卡了 { $minutes } 分钟
grid-attempt = 第 { $attempt } 次作答
grid-has-longer = 单独的截止时间
grid-right = 答对
grid-wrong = 答错
grid-partly = 部分正确
grid-given = 已作答
grid-not-asked = 不计入
grid-on-it = 正在做这题
grid-blank = 未作答
move-due = 改截止时间
open-work-again = 重新开放
end-work = 立即结束
ask-end-work = 立即结束？所有答卷将按当前进度提交。
days-more = 延长 { $days } 天
new-due-time = 新的截止时间
save-due = 保存
no-due-time = 不设截止时间
same-as-class = 与全班相同
allow-attempt = 再给一次作答机会
has-another-attempt = { $name }可以再作答一次。
more-for-student = 加时、名字和座位
