### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = 是 好
locale-yes-key = y
locale-keys = ynqr
date-short = { $year }-{ $month }-{ $day }

## Keys, and what they do. These share a line, so keep them short.

key-enter = 回车
key-esc = Esc
key-tab = Tab
key-spacebar = 空格
do-answer = 作答
do-change = 修改
do-send = 提交
do-tick = 勾选
do-place = 排入
do-pick-up = 拿起
do-put-down = 放下
do-match = 配对
do-enlarge = 放大图片
do-other-pictures = 其他图片
do-rules = 规则
do-back = 返回
do-quit = 退出
do-next = 下一题
do-results = 结果
do-leave = 离开
do-keep-playing = 继续答题
do-join = 加入
do-next-field = 下一栏
do-cancel = 取消
do-move = 移动
do-choose = 选择
do-go-on = 继续
do-back-to-menu = 返回菜单
do-start = 开始
do-wait = 等等
do-again = 再来
do-review = 回顾
do-retry = 重做 { $count } 道错题
do-retry-short = 重做 { $count } 题
more-below = 下面还有
more-above = 上面还有
more-both = 更多

## Getting in

join-a-quiz = 加入测验
field-link = 链接
field-address = 地址
example-like = 如 { $example }
example-code = 六位数字
example-seat-code = 或座位码、学号
example-return-code = 或你的返回码
what-link = 主持人的链接
what-address = 主持人链接中的地址
what-code = 房间号
what-name = 你的名字
type-it-first = 请先输入{ $what }。
plain-type-it = 请输入{ $what }，{ $example }。
bad-address = 这不是地址。链接应类似 { $example }。
bad-port = 冒号后的端口须是 1 到 65535 的数字。
unknown-host = 找不到名为 { $host } 的电脑，请检查链接有没有拼错。
no-quiz-there = { $address } 上没有正在进行的测验。请检查链接，并确认主持人已经开始。
unreachable = { $address } 没有响应。请检查链接，并确认你和主持人连的是同一个 Wi-Fi。也可能是被主持人电脑的防火墙拦住了。
not-a-room = { $address } 有响应，但不是 quizcast 房间。请检查链接。
untrusted = 这台电脑不信任 { $address }（{ $why }）。请检查链接和本机时间，或询问服务器管理员。
host-silent = 主持人那边没有响应了。请检查 Wi-Fi 后重试。
connection-cut = 连接反复中断。请检查链接和 Wi-Fi 后重试。

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = 这里是测验，不执行命令。连接时请不要带命令。
ssh-no-such-room = 没有这个房间号。房间号写在 @ 前面，请对照老师的屏幕。
return-code = 返回码
no-such-return-code = 这个返回码没有对应的座位。
check-return-code = { no-such-return-code }请核对，或输入你的名字。
coming-back = 要回到原座位？请输入返回码。
way-back-name = 要回到座位，请用“{ $name }”这个名字重新加入。
way-back-computer = 要回到座位，请用这台电脑重新连接。
way-back-code = 要回到座位，请重新连接并输入 { $code }。

## Playing

rule-press = 按字母键，或点击选项。
rule-type = 输入字母后按回车。
rule-other-kinds = 其他题型会说明作答方法。
advice-multi = 按字母键勾选，选完按回车。
advice-order = 按顺序输入字母，或拿起一项再移动。
advice-order-holding = 用方向键移动，或点击要放的位置。
advice-match = 为 ▸ 所指的项配对，请按对应的字母。
advice-match-done = 已全部配对，按回车提交。
advice-typed = 填完按回车。
advice-second-vote = 只有这次投票算数。可修改答案，或按回车提交。
order-unmoved = 你还没有移动任何一项。再按回车就按此顺序提交。
match-unfinished = 还有 { $count } 项未配对。再按回车就直接提交。
rule-first-answer-alone = 以第一次作答为准。
rule-leaving = 中途离开的比赛不会保存。
card-waiting = 尚未提交
card-yours = 你的答案
card-late = 已超时
badge-out = 出局
board-out = 出局
level-up = 升级了！进入{ $level }难度。
out-still-counts = 你已出局，继续练习吧：作答仍计入正确率。
out-alone = 失误 { $limit } 次，你出局了！
no-strikes = 没有失误
score = 得分 { $score }
vote-legend = ░ 第一次投票   ▇ 第二次投票
ticked-rightly = 选对了
ticked-wrongly = 选错了
left-unticked = 漏选了
had-each-in-place = 正确顺序，及每个位置的答对人数
had-each-pair = 正确配对，及每一对的答对人数
you-put-it = 你把它排在{ ordinal } 位
you-chose = 你选了：{ $answer }
half-is-no-strike = 答对至少一半，不算失误
press-enter = 按回车继续
press-for-rules = 按 ? 看规则，按 q 退出
leave-game = 离开比赛？
leave-unsaved = 离开比赛？本场不会保存。
parting = { $name }，感谢参与！你得了 { points }，{ place }。

## Playing in plain lines

plain-keys = 也可输入 r 重复，? 看规则，q 退出。
plain-welcome = { $name }，你已加入！本次测验是“{ $title }”，共 { questions }。
plain-team = 你的队伍是{ $team }。
plain-waiting-to-start = 等待主持人开始。
plain-all-well = 已恢复正常。
plain-out = 你已出局，但作答仍计入正确率。
plain-voting-over = 投票已结束，等待主持人。
plain-talk = { talk }主持人会开启投票。
plain-not-sent = { $choice } 尚未提交。
plain-answered = 你已作答。
plain-answered-changeable = 你已作答，还可以修改。
plain-locked-in = 已选定 { $choice }。
plain-in-changeable = 已提交 { $choice }。输入其他字母即可修改。
plain-type-letters = 请输入 { $letters }。{ plain-keys }
plain-typed-keys = 此时可输入 /r 重复，/? 看规则，/q 退出。
plain-no-typed-question = 现在没有可作答的题。{ plain-typed-keys }
plain-choices = 选项：
plain-how-multi = 请输入所有正确选项的字母，如 A B。
plain-how-order = 请按顺序输入所有字母，如 { $example }。
plain-how-match = 请依次为每一项输入一个字母，如 { $example }。输入减号可跳过一项。
plain-how-text = 请输入答案。{ plain-typed-keys }
plain-how-number = 请输入一个数。{ plain-typed-keys }
plain-how-unit = 请输入一个数，单位是 { $unit }。{ plain-typed-keys }
plain-readings = 输入 A 表示 { $one }，B 表示 { $other }，或另输入一个数。
plain-response-not-sent = 你的答案尚未提交。
plain-no-question = 现在没有可作答的题。{ plain-keys }
plain-press-enter = 按回车进入下一题。
plain-round-over = 这一轮已结束。{ plain-press-enter }
plain-correct = 答对了！你得到 { points }。
plain-partial = { verdict-partial }。你得到 { points }。
plain-you-answered = 你的答案是 { $answer }
plain-answer-is = 答案是 { $answer }
plain-or = 或者 { $answer }
plain-right = 正确：{ $answer }
plain-wrong = 错误：{ $answer }
plain-score = 得分：{ points }。
plain-score-and-place = 得分：{ points }，{ place }。
plain-votes = 票数
plain-votes-for = { $choice } 得 { $votes } 票
plain-room = 全场
plain-answers = { $count } 人已作答
plain-commonest = 最常见的答案
plain-group = { $answer }，{ $count } 人
plain-leaders = 领先者
plain-row = { ordinal } 名，{ $name }，{ points }
plain-team-row = { ordinal } 名，{ $team }，{ $score }
plain-own-team-row = { ordinal } 名，{ $team }，你的队伍，{ $score }
plain-waiting-next = 等待下一题。
plain-waiting-final = 等待最终结果。
plain-finished = { $headline }，得了 { points }。
plain-grade = { $name }，你在 { right-of-attended }，正确率 { percent }。
plain-overall = 也就是说，{ percent-of-all }。
plain-stay = 可以留下等下一场，或输入 q 退出。

## The menu

tagline = 全班一起答，自己也能练。
plain-hello = 欢迎使用 quizcast。{ tagline }
ask-name = 你叫什么名字？
plain-enter-goes-back = 直接按回车可返回。
menu-hello = { $name }，你好！想做点什么？
menu-rules-detail = 了解比赛怎么玩
menu-play = 答题
menu-play-detail = 自己做一份测验
menu-leaderboard = 排行榜
menu-leaderboard-detail = 历史前 5 名
menu-host = 主持
menu-host-detail = 为全班主持测验
menu-join = 加入
menu-join-detail = 到别人的房间答题
menu-resume = 继续
menu-resume-detail = 继续主持“{ $title }”
menu-name = 名字
menu-name-detail = 换个名字答题
menu-quit = 退出
which-language = 使用哪种语言？
goodbye = { $name }，再见！感谢参与。
list-numbers = { $least } 到 { $most } 的数字
list-or-key = { $keys }，或 { $key }
list-press = 请按 { $keys }
list-another-digit = 按回车，或再输入一位数字
plain-list-prompt = 请输入 { $keys }。直接按回车则选 { $default }。
plain-list-back = 输入 b 返回。
plain-not-on-list = 列表中没有这一项。
press-enter-to-go-back = 按回车返回
guide-questions = 题目
guide-one-right = 每题只有一个正确选项。按字母作答，也可用 1 到 6 代表 A 到 F。
guide-first-answer = 以第一次作答为准。按到其他键没有影响。
guide-levels = 难度从简单、中等到困难，内置题库中分别是 5、10、20 分。
guide-strike = 答错或超时算一次失误。
guide-three-strikes = 答对则失误清零。连续失误三次就出局。
guide-alone = 自己答题
guide-no-timer = 不限时。选择“完整测验”则不计失误。
guide-saved = 完成比赛后会保存得分，前五名登上排行榜。
guide-class = 全班答题
guide-together = 所有人同时看到题目，限时作答。
guide-out = 出局后请继续答题，仍会计入正确率。
no-scores = 还没有得分记录。完成一场比赛，纪录就由你来创造。
scores-unread = 无法读取得分记录：{ $why }
speed-scoring = 按速度计分
top-five = 前 5 名
plain-top-five = “{ $quiz }”的前 5 名：
plain-this-game = 本场

## Choosing a game to play alone

pick-category = { $name }，选个类别吧。
group-packs = 内置题库
group-files = 此文件夹中的文件
group-command-line = 来自命令行
another-file = 其他文件
another-file-detail = 输入路径，使用自己的题目
ask-path = 题目文件在哪里？
field-path = 路径
example-path = 输入路径，或把文件拖到这里
type-path-first = 请先输入题目文件的路径。
about-this-file = 关于此文件
which-part = 选哪一部分？
everything = 全部
which-level = 选哪个难度？
whole-ladder = 由易到难，逐级挑战
every-level = 所有难度
how-many = 做多少道题？
drawn-afresh = 每场重新抽题
all-questions = 全部 { $questions } 题
strikes-or-full = 失误出局，还是完整测验？
three-strikes = 三次失误出局
out-after = 连续答错 { $limit } 题就出局
full-quiz = 完整测验
full-quiz-detail = 一直答到最后一题
levels-climb = 从{ $first }到{ $last }
levels-mixed = 混合难度
untimed = 不限时
seconds-each = 每题 { seconds }
ready = 准备好了吗？y/n
ready-waiting = 不着急，准备好了就按 y。
ready-puzzled = 准备好了吗？请按 y 或 n
plain-good-luck = { $name }，祝你好运！
plain-ready-waiting = 不着急。准备好了就输入 y，或输入 b 返回。
plain-ready-puzzled = 输入 y 开始，n 等一等，b 返回，q 退出。

## The end of a game played alone

game-ends = 比赛结束
plain-game-ends = 比赛结束。你的得分是 { points }。
plain-left-early = 你中途离开了，本场比赛没有保存。
saved = 得分已保存。
saved-with-place = 得分已保存，历史排名{ ordinal }。
not-saved = 得分未能保存：{ $why }
practice-not-saved = 练习不计入排行榜。
play-again = 再来一场？y/n
play-again-puzzled = 再来一场？请按 y 或 n
play-again-or-retry = 再来一场？请按 y、n 或 r
plain-play-again = 输入 y 再来一场，n 离开{ $retry }。
plain-or-retry = （或输入 r 重做 { $count } 道错题）

picture-undescribed = 一张没有描述的图片
no-description = 没有描述

## The teacher's home, and asking to be let in

give-it-again-to-ask = 如果你是新同学，再输入一次同样的名字即可申请加入。
menu-teach = 教学
menu-teach-detail = 测验、班级和成绩
home-is-open = 你的主页已在浏览器中打开。上课期间请不要关闭本窗口。如果浏览器没有打开，请访问下面的链接。
open-home-again = 重新打开
close-home = 关闭主页及其所有房间

## Work at one's own pace

menu-practice-detail = 你的错题
work-quit-unsent = 这个答案尚未保存。再按 q 将放弃它并退出。
do-begin = 开始
do-try-again = 再做一次
do-skip = 跳过
do-go-there = 前往
do-hand-in = 交卷
do-all-questions = 列表、交卷
plain-work-begin = 按回车开始作答。
plain-work-keys = 直接按回车跳过一题，/3 转到第三题，/l 列出未答的题，/h 交卷，/q 暂时退出。
plain-work-blanks = 未作答：{ $numbers }。
plain-work-confirm = { $warning }输入 y 确认。
