### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = 简体中文
locale-direction = ltr
locale-formats = zh
language = 语言

## Counts and places. Other messages include these, and so take their arguments.

points = { $points } 分
points-short = { $points } 分
questions = { $questions } 道题
strikes = { $strikes } 次失误
stars = { $stars } 颗星
seconds = { $seconds } 秒
seconds-left = 还剩 { seconds }
seconds-short = { $seconds } 秒
percent = { $percent }%
ordinal = 第 { $rank }
place = { ordinal } 名（共 { $players } 人）
more-names = 另外 { $count } 人

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] 水獭队
    [Falcons] 猎鹰队
    [Pandas] 熊猫队
    [Geckos] 壁虎队
    [Lynxes] 山猫队
    [Herons] 白鹭队
    [Badgers] 蜜獾队
    [Koalas] 考拉队
    [Ravens] 渡鸦队
    [Turtles] 海龟队
    [Yaks] 牦牛队
    [Squids] 鱿鱼队
   *[other] { $team }
}
team-numbered = 第 { $number } 队
player-numbered = 选手 { $number }

## Getting in

your-name = 你的名字
room-code = 房间号
code-is-six-digits = 房间号是六位数字，如 482913。
connecting = 正在连接…
connection-lost = 连接已断开，正在重连…
room-closed = 主持人已关闭房间。
no-such-room = 没有这个房间号，请对照老师的屏幕。
wrong-protocol = 服务器的协议是 { $ours }，不是 { $theirs }。请使用和老师相同版本的 quizcast。
room-locked = 房间已锁定，请让老师解锁。
room-full = 房间已满。
name-blank = 名字不能为空，请输入你常用的名字。
name-too-long = 名字太长，最多 24 个字符。
name-many-marks = 名字里有个字母的附加符号太多。
name-has-digits = 名字不能含数字，请只用文字。
name-has-emoji = 名字不能含表情，请只用文字。
name-starts-badly = 名字须以汉字或字母开头。
name-lone-accent = 名字里的声调或重音符号须标在字母上。
name-has-symbols = 名字不能含符号，只能用文字、空格、连字符、撇号或点。
name-has-hidden = 名字不能含控制字符或不可见字符。请重新输入，不要粘贴。
name-not-saved = 名字未能保存，请重试或换个写法。
ask-for-seat-code = 如果是你本人，请向老师要座位码，在这里输入。
name-taken = 已经有人叫{ $name }了，请加个字区分。{ ask-for-seat-code }
student-taken = 已有人以这名学生的身份加入。{ ask-for-seat-code }
roster-shared-name = 班级名单上有同学重名，请输入学号。
roster-no-such-name = 班级名单上没有这个名字，请按老师登记的输入。
roster-no-such-student = 班级名单上查不到，请输入老师登记的名字或学号。
waiting-to-be-let-in = 等待老师同意…
too-many-asking = 申请的人太多，请稍后再试。
not-let-in = 老师没有同意你加入。请输入你在班级名单上的名字。
no-such-token = 房间里没有对应的座位，请重新加入。
seat-moved = 老师已把你的座位转到另一台设备。
seat-opened-elsewhere = 你的座位已在另一个窗口打开。
seat-taken-over = 你的座位已在其他窗口或设备上打开。
removed = 老师已将你移出房间。
cannot-save = 比赛暂时无法保存，恢复后会继续。
paused-until-saved = 比赛已暂停，能保存后再继续。

## The lobby and the rules

you-are-in = 欢迎，{ $name }！
your-team = 你的队伍：{ $team }
players-here = { $players ->
    [1] 你是第一个到的
   *[other] 已有 { $players } 人加入
}
waiting-to-start = 等待主持人开始…
rules = 规则
how-to-play = 玩法
rule-points = 答对就能得到该题的分数。
rule-speed = 越快答对，得分越高。
rule-strike-limit = { $limit ->
    [0] 本场比赛不会有人出局。
    [1] 失误一次就出局。
   *[other] 连续失误 { $limit } 次就出局。
}
rule-first-answer = 以第一次作答为准，除非题目注明可以修改。
rule-strike = 答错或不答算一次失误，答对则失误清零。
rule-out = 出局后不再得分，但请继续答题，仍会计入正确率。
rule-connection = 掉线后座位会保留，并会自动重连。

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = 第 { $number } 题，共 { $of } 题
level-easy = 简单
level-medium = 中等
level-hard = 困难
worth-with-speed = { points } × 速度
first-vote = 第一次投票
second-vote = 第二次投票
paused = 已暂停
paused-with-seconds = 已暂停 · { $seconds } 秒
no-timer = 不限时
time-is-up = 时间到
voting-over-label = 投票结束
voting-over = 投票已结束。
voting-over-waiting = 投票已结束，等待主持人…
host-paused = 主持人暂停了比赛。
talk = 讨论一下，再投一次。
talk-first = 先讨论，等主持人开启投票。
last-answers = 等待最后几位作答…
answer-prompt = 选 { $letters }？
answer-prompt-changeable = { answer-prompt }选后可改。
press-letters = 请按 { $letters }
digit-doubted = { $digit } 代表选项 { $choice }。请再按一次，或按字母。
first-answer-stands = 以第一次作答为准：{ $choice }
paused-answer-later = 已暂停，请等比赛继续再作答。
answer-sending = 正在提交 { $choice }…
answer-held-up = 已暂停。{ $choice } 尚未提交，比赛继续后会提交。
answer-locked-in = 已选定 { $choice }，祝你好运！
answer-in-changeable = 已提交 { $choice }，还可以修改。
answer-in-overtime = 已提交 { $choice }。{ last-answers }
answer-in-held = 你选了 { $choice }，等待主持人…
answer-too-late = { $choice } 送达时已超时。
last-strike = 再失误一次就出局
out-keep-practising = 你已出局，继续练习吧！
round-not-begun = 这一轮还没开始。
round-over = 来不及了，这一轮已结束。
round-paused = 比赛已暂停，请等继续后再作答。
already-answered = 你已选了 { $choice }，以第一次作答为准。
pick-a-letter = 请从 A 到 { $last } 中选一个。

## How a round went. A "void" question counts for nobody.

verdict-correct = 答对了！
verdict-wrong = 答错了
verdict-missed = 你错过了这题，不算失误。
verdict-void = 本题作废
verdict-over = 本轮结束
verdict-joined = 你从下一题开始参加
answer-lost = 你的答案 { $choice } 未能及时送达主持人。
change-lost = 改选的 { $choice } 未能及时送达主持人，仍以 { $kept } 为准。
your-first-vote = 你第一次投了 { $choice }。
strike-count = 失误 { $strikes }/{ $limit }
strikes-cleared = 失误清零
just-out = 你出局了！继续练习吧，作答仍计入正确率。
out-and-practising = 已出局，练习中
team-place = { $team }：{ ordinal } 名
question-void = 已作废，所有人都不计分。
question-rekeyed = 主持人把答案改成了 { $letters }。
scoreboard = 积分榜
teams = 队伍
waiting-for-host = 等待主持人…
next-question-in = { $seconds } 秒后进入下一题
final-results-in = { $seconds } 秒后公布最终结果
wait-for-next = 本轮已结束，请等下一题。

## What the host has done to a player

notice-renamed = 主持人把你的名字改成了{ $name }。
notice-points-given = 更正后你加了 { points }，现有 { $score } 分。
notice-points-taken = 更正后扣回 { points }，现有 { $score } 分。
notice-back-in = 你复活了！
notice-no-strikes = 你的失误已清零。
notice-fewer-strikes = 你现在只有 { strikes }了。
notice-more-strikes = 更正后，你有 { strikes }。
notice-team = 你的队伍现在是{ $team }。
notice-skipped = 主持人跳过了第 { $number } 题。

## The end

game-over = 比赛结束
game-ended = 本场比赛已结束
you-won = 你赢了！{ place }
you-finished = 你获得{ place }
right-of-attended = { $attended } 题中答对 { $correct } 题
percent-of-all = 全部 { $questions } 题的正确率为 { percent }
final-scores = 最终得分
your-answers = 你的答案
no-answer = 未作答
missed = 错过
stay-for-next = 留在这里，等下一场测验。
comment-90 = 太棒了！
comment-80 = 真不错！
comment-70 = 不错，大部分你都掌握了。
comment-70-cheeky = 好吧，你尽力了。
comment-60 = 快掌握了，再练一练就好。
comment-60-cheeky = 也许该多看看书，少刷刷手机啦。
comment-low = 今天不会的每一题，明天都能学会。

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = 完全正确。
phrase-right-2 = 这题你学透了。
phrase-right-3 = 答得漂亮。
phrase-right-4 = 正中靶心。
phrase-right-5 = 没错，就是它。
phrase-right-6 = 脑子转得真快。
phrase-right-7 = 果然难不倒你。
phrase-right-8 = 又拿下一题。
phrase-right-9 = 给你加个鸡腿。
phrase-right-10 = 教科书级别。
phrase-right-11 = 对你是小菜一碟。
phrase-right-12 = 好眼力。
phrase-right-13 = 此处应有掌声。
phrase-right-14 = 一看就认真听课了。
phrase-right-15 = 稳稳的。
phrase-right-16 = 干净利落。
phrase-right-17 = 这题哪是你的对手。
phrase-wrong-1 = 这次没中，再来。
phrase-wrong-2 = 这下就会了。
phrase-wrong-3 = 这题有点狡猾。
phrase-wrong-4 = 错一回，记得更牢。
phrase-wrong-5 = 别往心里去。
phrase-wrong-6 = 试过就有收获。
phrase-wrong-7 = 下次遇到准能答对。
phrase-wrong-8 = 记进错题本吧。
phrase-wrong-9 = 挺有迷惑性的吧？
phrase-wrong-10 = 高手也是这么过来的。
phrase-wrong-11 = 还好只是小测验。
phrase-wrong-12 = 别灰心。
phrase-wrong-13 = 又长知识了。
phrase-wrong-14 = 这个知识点，收下了。
phrase-wrong-15 = 敢猜就是好样的。
phrase-wrong-16 = 谁都有答错的时候。
phrase-wrong-17 = 深呼吸，接着来。

## Kinds of question

how-multi = 勾选所有正确的选项
how-text = 输入你的答案
how-number = 输入一个数
how-order = 按顺序排列
how-match = 逐项配对
how-poll = 选一项，没有标准答案。
how-open = 说说你的想法，没有标准答案。
key-changed = 主持人更改了正确答案。
type-student-code = 请输入老师给你的学生码。
