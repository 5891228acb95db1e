### Work that each student does at their own pace.

## Its terms

practice = 练习
work-opens = { $time } 开放
work-due = { $time } 截止
work-was-due = 已于 { $time } 截止
work-minutes = 开始后限时 { $minutes } 分钟，中途离开也照常计时。
work-attempts = { $attempts ->
    [0] 作答次数不限。
    [1] 你只有一次作答机会。
   *[other] 你有 { $attempts } 次作答机会。
}
work-feedback-each = 每题答完就会显示答案，所以不能修改。
work-feedback-end = 可以跳题、返回和修改答案。交卷后公布成绩。
work-feedback-due = 可以跳题、返回和修改答案。全员作答截止后公布成绩。
work-is-saved = 每答一题都会自动保存。
work-return-code-is = 要换设备继续，请在名字栏输入：
work-return-code = { work-return-code-is }{ $code }
work-use-your-code = 凭学生码，以后可在任何设备上接着做。

## Doing it

work-begin = 开始
work-try-again = 再做一次
work-next = 下一题
work-skip = 跳过
work-previous = 上一题
work-back = 返回
work-all-questions = 全部题目。已作答：
work-answered = 已答 { $answered }/{ $of } 题
work-all-answered = 所有题都已作答。
work-is-answered = 第 { $number } 题：已作答
work-is-blank = 第 { $number } 题：未作答
work-saved = 已保存。
work-saved-changeable = 已保存，交卷前都可以修改。
work-will-be-sent = 尚未提交，连接恢复后会立即提交。
work-time-left = 还剩 { $time }
work-minutes-left = 还剩不到 { $minutes } 分钟。
work-stop = 在本设备上退出登录
work-hand-in = 交卷
work-ask-blanks = 还有 { $count } 题未答，仍要交卷吗？
work-go-to-blank = 返回作答
work-hand-in-anyway = 仍要交卷

## Afterwards

work-handed-in = 已交卷
work-your-mark = 你的成绩：{ percent }。
work-counted-mark = 计入成绩的那次作答：{ percent }。
work-marks-later = 请在全员作答截止后回来查看成绩。
work-key-later = 最后一次作答后会显示答案。
work-attempts-left = 你还有 { $attempts } 次作答机会。

## What a room refuses

work-not-open = 尚未开放。
work-closed = 已截止。
work-not-begun = 你还没有开始。
already-handed-in = 已经交卷了。
no-attempts-left = 你的作答机会已用完。
no-such-question = 没有第 { $number } 题。
nothing-set-for-you = 这里没有需要你完成的任务。
too-many-changes = 无法再保存修改，但仍可以交卷。
