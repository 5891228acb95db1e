### The printed report of a game.

report-title = { $title } · quizcast 结果
report-date = { $year }年{ $month }月{ $day }日 { $time }
report-game = 比赛 { $game }
report-unfinished = 未完成
report-students = 学生
report-questions = 题目
report-mean = 平均
report-spread = 学生正确率分布
report-doubt = 第 { $number } 题的答案可能有误。
report-doubt-detail = 答案是 { $key }，但成绩最好的学生选了 { $choice }。

## The students. These head narrow columns.

report-rank = 名次
report-name = 名字
report-score = 得分
report-right = 答对
report-wrong = 答错
report-timed-out = 超时
report-missed = 错过
report-absent = 缺席
report-percent = 正确率
report-of-attended = 在场正确率
report-partial = 部分正确
report-unscored = 不计分
report-missed-note = “错过”指因掉线或提前结束而未答的轮次；“缺席”指学生加入前已结束的轮次。“在场正确率”不计这两类。
report-never-came = 未参加
report-team = 队伍
report-players = 选手
report-mean-score = 平均得分

## Tags beside a student's name

report-out = 出局
report-revived = 已复活
report-late = 迟到
report-extra-time = 时间 { $factor }
report-unlimited-time = 不限时
report-flagged = 名字待审

## The questions

report-percent-right = 正确率 { $percent }
report-median = 用时中位数 { $seconds } 秒
report-discrimination = 区分度 { $value }
report-void = 作废
report-rekeyed = 答案已改
report-gain = 第二次投票后变化 { $gain } 个百分点
report-key-doubted = 答案可能有误
report-discrimination-note = 区分度在 −1 到 1 之间。高于 0.2，说明其他题答得好的学生这题也答对了。

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = 平均成绩 { $mark }
report-anonymous = 匿名
report-in-place = 条形表示各项有多少人放对了位置
report-accepted = 算对的答案：
report-lowest = 最小值：
report-middle = 中位数：
report-highest = 最大值：
report-too-low = 偏小：
report-too-high = 偏大：
report-letters = 比赛中显示的字母：
report-response = 答案
report-mark = 成绩

## Every answer. A sign stands before each but the first.

report-every-answer = 作答明细
report-sign-right = 答对
report-sign-wrong = 答错
report-sign-void = 作废
report-sign-timed-out = 超时
report-sign-missed = 错过
report-sign-absent = 缺席
report-sign-partial = 部分正确
report-sign-answered = 已作答，不计分
report-sign-unanswered = 未作答，不计分
