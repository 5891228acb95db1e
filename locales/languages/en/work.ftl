### Work that each student does at their own pace.

## Its terms

practice = Practice
work-opens = Opens { $time }
work-due = Due { $time }
work-was-due = Closed { $time }
work-minutes = { $minutes ->
    [one] You have { $minutes } minute once you begin. The clock runs even if you leave.
   *[other] You have { $minutes } minutes once you begin. The clock runs even if you leave.
}
work-attempts = { $attempts ->
    [0] You can try as often as you like.
    [one] You have one attempt.
   *[other] You have { $attempts } attempts.
}
work-feedback-each = You see the answer after each question, so your first answer stands.
work-feedback-end = You can skip, go back and change answers. You get your mark when you hand in.
work-feedback-due = You can skip, go back and change answers. You get your mark once it has closed for everyone.
work-is-saved = Each answer is saved as you go.
work-return-code-is = To carry on elsewhere, type this as your name:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = With your code you can carry on later, on any device.

## Doing it

work-begin = Begin
work-try-again = Try again
work-next = Next
work-skip = Skip
work-previous = Previous question
work-back = Back
work-all-questions = All questions. Answered:
work-answered = { $answered } of { $of } answered
work-all-answered = Every question has an answer.
work-is-answered = { $number }: answered
work-is-blank = { $number }: not answered
work-saved = Saved.
work-saved-changeable = Saved. You can change it until you hand in.
work-will-be-sent = Not sent yet. It will go as soon as the connection is back.
work-time-left = { $time } left
work-minutes-left = { $minutes ->
    [one] Under { $minutes } minute left.
   *[other] Under { $minutes } minutes left.
}
work-stop = Sign out of this device
work-hand-in = Hand in
work-ask-blanks = { $count ->
    [one] { $count } question has no answer. Hand in anyway?
   *[other] { $count } questions have no answer. Hand in anyway?
}
work-go-to-blank = Go back to answer
work-hand-in-anyway = Hand in anyway

## Afterwards

work-handed-in = Handed in
work-your-mark = Your mark: { percent }.
work-counted-mark = The attempt that counts earned { percent }.
work-marks-later = Come back for your mark once it has closed for everyone.
work-key-later = You will see the answers after your last attempt.
work-attempts-left = { $attempts ->
    [one] You have { $attempts } more attempt.
   *[other] You have { $attempts } more attempts.
}

## What a room refuses

work-not-open = It has not opened yet.
work-closed = It has closed.
work-not-begun = You have not begun yet.
already-handed-in = It has been handed in.
no-attempts-left = You have had all your attempts.
no-such-question = There is no question { $number }.
nothing-set-for-you = There is nothing here for you to do.
too-many-changes = No more changes can be saved. You can still hand in.
