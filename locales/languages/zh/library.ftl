### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = 教师密钥
sign-in = 登录
signing-in = 正在登录…
sign-out = 退出登录
where-teacher-key-is = 请向服务器管理员索取。关闭本站的标签页后，浏览器不会保留密钥。
upload-too-big = 该文件超过了 { $megabytes } MB 的上传上限。

## Rooms and results

your-rooms = 你的房间
results = 结果
no-results-yet = 你主持的每场比赛都会列在这里，只有你能看到。
earlier-games = 显示更早的比赛
room-numbered = 房间 { $code }
game-numbered = 比赛 { $id }
own-pace = 自主作答
still-open = 进行中
make-up-of = 比赛 { $id } 的补测
rounds-played = { $rounds } 轮
rounds-played-of = 已进行 { $rounds }/{ $questions } 轮
run-room = 去主持
room-close = 关闭
ask-close-room = 关闭房间 { $code }？结果会保留。
close-the-room = 关闭房间
download-report = 报告
download-decimal-comma = CSV（以逗号作小数点）
game-delete = 删除
ask-delete-game = 永久删除比赛 { $id } 及其中的名字和答案？
ask-delete-open-game = { ask-delete-game }它仍在房间 { $code } 中进行。该房间将关闭，房间里所有人的这堂课也会随之结束。
delete-the-game = 删除比赛
close-and-delete = 关闭房间并删除比赛

## What a file holds, and a game's settings

check-summary = { questions }可用，{ $skipped } 道跳过，{ $warnings } 条警告
check-skipped = 已跳过（{ $count }）
check-warnings = 警告（{ $count }）
check-more-notes = 还有 { $count } 条
setting-class = 班级
setting-class-example = 如：初一 2 班
setting-order = 顺序
order-ladder = 由易到难
order-shuffled = 随机
cards-choices = 选出背面
cards-typed = 填写背面
cards-reversed = 选出正面
setting-level = 难度
setting-category = 类别
setting-shuffle = 打乱选项
choose-file = 选择文件…
open-the-room = 开启房间

## Around every screen

tab-quizzes = 测验
tab-classes = 班级
tab-backup = 备份
where-own-key-is = 在自己的电脑上不需要密钥：启动 quizcast，选择“教学”即可。
home-is-closed = quizcast 没有运行。请重新启动并选择“教学”，本页会自动恢复。
cannot-show = 无法显示
dismiss = 知道了
show-more = 显示更多

## Quizzes

write-a-quiz = 编写测验
write-a-quiz-detail = 各种题型，可加图片和公式
import-a-file = 导入文件…
import-a-file-detail = 或拖入表格、文档、导出文件
paste-questions = 粘贴题目
paste-questions-detail = 来自练习卷、邮件或表格
no-quiz-found = 没有包含这些词的测验。
ready-made = 现成的测验
play-quiz = 开赛
play-once-more = 再来一场
play-again-with = 和{ $name }再来一场
play-otherwise = 设置后开赛…
edit-quiz = 编辑
copy-quiz = 创建副本
copy-of = { $title }（副本）
export-quiz = 导出
export-as = 导出“{ $title }”
format-json = quizcast 格式，含全部内容
export-losses = 该格式无法保存全部内容：{ $losses }
quiz-deleted = 已删除“{ $title }”。
quiz-is-outdated = 你更正了比赛 { $id }，但“{ $title }”中这些题仍是旧答案：{ $numbers }。
correct-the-quiz = 同时更正测验
leave-the-quiz = 保持不变
quiz-corrected = “{ $title }”已更正。
open-rooms = 已开启的房间（{ $count }）
other-rooms = 其他已开启的房间（{ $count }）
finished-rooms-help = 已结束的比赛不必关闭房间。无论是否关闭，结果都会保留。

## Importing

paste-help = 可粘贴带编号、选项和答案的题目，表格中的行，或记忆卡。保存前可以先查看识别结果。
pasted-quiz = 粘贴的题目
read-questions = 识别题目
reading-file = 正在读取 { $name }…
check-the-answers = 核对答案
quiz-title = 测验标题
right-answer = 正确答案
skipped-can-be-mended = 这些题会留在测验里供你修改，改好之前不会用于比赛。
discard = 放弃
keep-and-play = 保存并开赛
keep-and-edit = 保存并编辑
guess-answers = 文件是用什么表示正确答案的？
guess-answers-help = 可能有多种理解。请选一种，再核对下面打勾的答案。
answers-as-text = 答案本身
answers-as-letter = 选项的字母
answers-from-1 = 选项的序号，从 1 开始
answers-from-0 = 选项的序号，从 0 开始
answers-1-is-true = 1 表示对，0 表示错
answers-extra = 错误选项之外的另一个选项
guess-cards = 这些是记忆卡，要怎样出题？
guess-shuffle = 正确答案总在同一个位置。
guess-encoding = 如果下面是乱码，请换一种字符集。
guess-columns = 各列分别是什么？
column-numbered = 第 { $number } 列
column-question = 题目
column-wrong = 错误答案
column-choices = 全部选项
column-ignored = 忽略此列

## Setting a game up

who-plays = 谁来参加？
anyone = 任何有链接的人
anyone-plays = 成绩不记入成绩册，除非之后把比赛移入某个班级。
class-plays = 成绩记入该班的成绩册（{ students }）。其他人须经你同意才能加入。
unfinished-left-out = 已排除 { $count } 道未编完的题。
quiz-not-ready-here = 还没有编好的题目。
fewer-than-asked = 你设置了 { $count } 道题，但只有 { $available } 道，将全部使用。

## The editor

kind-single = 单选题
kind-multi = 多选题
kind-text = 填空题
kind-number = 数值题
kind-order = 排序题
kind-match = 配对题
kind-poll = 调查题
kind-open = 开放题
help-single = 填写选项，并选出正确的一项。
help-multi = 填写选项，并勾选所有正确的项。
help-text = 列出每一种算对的写法。
help-number = 填写正确的数和允许的误差，如 0.1 或 5%。
help-order = 按正确顺序填写各项，学生看到的是打乱的。
help-match = 填写各项及其配对项。只填配对项的一行是干扰项。
help-poll = 填写选项。没有标准答案，不计分。
help-open = 学生自由作答，不计分。
flaw-skipped = 导入时已跳过。{ $why }改好后即可使用。
flaw-no-prompt = 还需要填写题目。
flaw-few-choices = 至少需要填写两行。
flaw-no-right-choice = 还需要标出正确选项。
flaw-no-answer = 还需要填写正确答案。
flaw-not-a-number = 有答案或误差不是数值。
flaw-few-pairs = 至少需要两对，且每一项都要有配对项。
unfinished = 未完成
only-unfinished = 只看未完成的（{ $count }）
find-question = 查找题目
add-question = 添加题目
duplicate-question = 复制题目
delete-question = 删除题目
move-up = 上移：{ $what }
move-down = 下移：{ $what }
question-place = 题号
question-kind = 题型
question-points = 分值
question-seconds = 秒数
usual = 默认
explanation = 解析
unit = 单位
tolerance = 误差
match-case = 区分大小写
wildcard = 用 * 代表任意内容
anonymous = 匿名作答
add-answer = 添加一行
choice-lettered = 选项 { $letter }
answer-numbered = 正确答案 { $number }
item-numbered = 第 { $number } 项
match-numbered = 配对项 { $number }
is-right = { $choice } 正确
add-picture = 添加图片：{ $field }
describe-picture = 图片描述
remove-picture = 移除图片
students-view = 学生看到的效果
redo = 重做
saving = 正在保存…
all-saved = 已保存
kept-in-browser = 尚未保存。保存前，内容会暂存在本浏览器中。
not-kept = 尚未保存。保存前请不要关闭本标签页。
conflict = 这份测验在别处也被修改过。
conflict-merged = 那些修改已合并进来，你的修改也已保留。
conflict-copies = 两边都改过的题目保留了两个版本，你的是第 { $numbers } 题。
conflict-title = 那边的标题是“{ $title }”。
editor-help = 快捷键和公式
key-next-line = 转到下一行
key-line-break = 在文本内换行
key-mark-right = 将此选项标为正确
key-other-question = 转到上一题或下一题
key-move-question = 移动本题
markup-maths = 公式
markup-code = 代码
markup-bold = 粗体
pictures-help = 可把图片拖到或粘贴到题目、选项或解析上。

## Classes

your-classes = 你的班级
why-classes = 建立班级后，学生用本名加入，每场比赛都会记入该班的成绩册。
add-a-class = 添加班级
class-name = 班级名称
type-names = 学生：输入或粘贴，每行一人
make-class = 创建班级
import-class-list = 导入名单…
class-list-help = 表格，或从学校系统导出的文件。
tab-students = 学生
column-id = 学号
column-team = 队伍
names-were-read = 已读取 { students }。请核对名字，如有错误请修改。
list-added = 已添加：{ $names }。
list-left = 已不在名单上（成绩保留）：{ $names }。
list-same = 名单没有增减。
add-students = 添加学生，每行一人
add-them = 添加
import-new-list = 导入新名单…
new-list-help = 学生的成绩会保留，不在新名单上的学生会被隐藏。
student-has-left = 已隐藏{ $name }，成绩仍保留。
who-left = 已离开本班
who-left-help = 这些学生不在成绩册中显示，成绩仍保留。
bring-back = 恢复
erase-student = 永久删除
ask-erase-student = 永久删除{ $name }？其名字、答案和成绩将从所有比赛中删除，无法恢复。
remove-class = 删除班级
ask-remove-class = 永久删除{ $name }及其成绩册？该班的比赛仍会保留在“结果”中。
no-such-student = 这名学生已不在这里。

## The markbook

markbook = 成绩册
no-marks-yet = 还没有成绩。和这个班做一次测验，成绩就会显示在这里。
choose-a-quiz = 选择测验
markbook-help = 成绩是按全部已出题目计算的正确率，未作答的题不得分。“缺席”表示该学生没参加那场比赛，那一场不计入其平均成绩。
points-are-for-score = 每道题在成绩中的权重相同，分值只用于积分榜。
was-absent = 缺席
not-in-mean = 不计入平均
column-mean = 平均
column-work = 任务
column-day = 日期
column-mark = 成绩
class-mean = 班级平均
their-mean = 平均：{ $mean }
history-chart = 每个柱形代表一次成绩，按时间先后排列。横穿的线是班级平均成绩。
earlier-work = 较早的任务
later-work = 较晚的任务
gradebook-how = 请在 { $gradebook } 的成绩页面导入该文件。每项任务满分均为 100。
gradebook-needs-ids = { $gradebook } 按学号识别学生，但以下学生没有学号：{ $names }。请在“学生”中补上，再重新下载。
what-is-hard = 难点
hard-questions = 最难的题
hard-questions-help = 全班最近一次做各题时的得分率。复习测验最多选 { $count } 道，优先选最久没做的。
no-hard-questions = 暂无。全班得分率不到 80% 的题会列在这里。
hard-categories = 类别
hard-categories-help = 全班在各类别的得分率，从低到高排列。
make-review = 生成复习测验
review-title = { $name }复习（{ $day }）

## One game

game-name = 比赛名称
no-class = 无
counts-in-mean = 计入平均成绩
column-absent = 缺席
column-student = 对应学生
choose-student = 这是谁？
not-of-class = 非本班学生
players-unmatched = 有 { $count } 名选手未在班级中找到。请指明分别是谁，成绩才能记入成绩册。
never-came = 未参加本场比赛：{ $names }。
missed-means = 错过：因掉线或你提前结束该轮而没有作答的题。
absent-means = 缺席：加入之前就已结束的题。和错过的题一样，算成绩时不得分。
discrimination = 区分度 { $value }
discrimination-means = 区分度在 −1 到 1 之间。高于 0.2，说明其他题答得好的学生这题也答对了；低于 0，请检查答案。
key-may-be-wrong = 成绩最好的学生一致给出了另一个答案。现在的答案对吗？
game-corrected = 本场比赛的第 { $number } 题已更正，成绩已更新。

## Backups

save-backup = 备份全部内容
save-backup-help = 所有测验、图片、班级和比赛都存在一个文件里。其中有学生的名字和成绩，请妥善保管，不要外传。
download-backup = 下载备份
restore-backup = 恢复备份
restore-backup-help = 备份可以来自另一台电脑或学校的服务器。其中的内容会添加进来，不会覆盖现有内容。
restoring = 正在恢复…
restored = 已恢复。新增 { $quizzes } 份测验、{ $classes } 个班级、{ $games } 场比赛。

## Setting work

set-work = 布置为任务
set-it = 布置
see-grid = 查看进度表
ask-close-work = 关闭房间 { $code }？所有答卷将按当前进度提交，学生也无法再查看成绩。
homework = 作业
homework-detail = 一周后截止，可作答两次
a-test = 考试
a-test-detail = 限时、乱序，你结束考试后才公布成绩
practice-detail = 不限次数，不计入平均成绩
who-does-it = 布置给谁？
class-uses-codes = 学生用各自的学生码登录，成绩记入成绩册。
see-codes = 查看学生码
setting-opens = 开放时间
setting-due = 截止时间
setting-minutes = 限时（分钟）
setting-attempts = 作答次数
any-number = 不限
setting-feedback = 公布成绩和答案
feedback-each = 每题答完后
feedback-end = 交卷后
feedback-due = 截止后
blank-times = 不设开放时间则立即开放；不设截止时间则持续开放，直到手动结束。
shuffle-for-each = 为每名学生打乱题目和选项
set-make-up = 布置“{ $title }”的补测
ask-make-up = 给{ $names }布置“{ $title }”的补测？它会持续开放，直到你手动结束。
make-up-help = 点击即可为所有缺席这场比赛的学生布置补测。
own-practice = 个人错题练习
own-practice-help = 每名学生最多练 { $count } 道自己的错题。答对的题会在两天后再出现，之后隔一周再出现。
set-own-practice = 布置练习
practice-title = 练习（{ $day }）

## Students' codes

tab-codes = 学生码
codes-help = 学生凭学生码只能进入自己的作业和考试，进不了别人的。
print-slips = 打印纸条
slip-help = 这是你在{ $name }的 quizcast 学生码，请勿告诉他人。
codes-in-live-games = 课堂比赛也要求输入学生码
reset-code = 换新码
ask-reset-code = 给{ $name }换一个学生码？旧码将失效，作答记录会保留。
