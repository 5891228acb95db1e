### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

# The ways to write yes, with spaces between, and the key that stands for it. The key must not be a to f, l, n, q or r.
locale-yes = yes
locale-yes-key = y
# What your keyboard types with the keys that are y, n, q and r on an English one.
locale-keys = ynqr
# A day. Each part has its leading zero.
date-short = { $year }-{ $month }-{ $day }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Space
do-answer = answer
do-change = change
do-send = send
do-tick = tick
do-place = place
do-pick-up = pick up
do-put-down = put down
do-match = match
do-enlarge = enlarge picture
do-other-pictures = other pictures
do-rules = rules
do-back = back
do-quit = quit
do-next = next
do-results = results
do-leave = leave
do-keep-playing = keep playing
do-join = join
do-next-field = next field
do-cancel = cancel
do-move = move
do-choose = choose
do-go-on = go on
do-back-to-menu = back to the menu
do-start = start
do-wait = wait
do-again = again
do-review = review
do-retry = retry the { $count } you missed
do-retry-short = retry { $count } missed
more-below = more below
more-above = more above
more-both = more

## Getting in

join-a-quiz = Join a quiz
field-link = Link
field-address = Address
example-like = like { $example }
example-code = six digits
example-seat-code = or a seat code or id
example-return-code = or your return code
# Each of these fills $what below.
what-link = the host's link
what-address = the address from the host's link
what-code = the room code
what-name = your name
type-it-first = Type { $what } first.
plain-type-it = Type { $what }, { $example }.
bad-address = That is not an address. A link looks like { $example }.
bad-port = The port, after the colon, must be a number from 1 to 65535.
unknown-host = No computer called { $host } was found. Check the spelling of the link.
no-quiz-there = No quiz is running at { $address }. Check the link, and that the host has started.
unreachable = { $address } does not answer. Check the link, and that you are on the same Wi-Fi as the host. A firewall on the host's computer may be in the way.
not-a-room = Something answers at { $address }, but it is not a quizcast room. Check the link.
untrusted = This computer does not trust { $address } ({ $why }). Check the link and this computer's clock, or ask whoever runs it.
host-silent = The host stopped answering. Check your Wi-Fi, then try again.
connection-cut = The connection keeps being cut. Check the link and your Wi-Fi, then try again.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = This is a quiz, and runs no commands. Connect without one.
ssh-no-such-room = No room has that code. It goes before the @, as on your teacher's screen.
return-code = Return code
no-such-return-code = No seat has that return code.
check-return-code = { no-such-return-code } Check it, or type your name.
coming-back = Coming back? Type your return code.
way-back-name = To get your seat back, join again as { $name }.
way-back-computer = To get your seat back, connect again from this computer.
way-back-code = To get your seat back, connect again and type { $code }.

## Playing

rule-press = Press a letter or click it.
rule-type = Type a letter and press Enter.
rule-other-kinds = Other kinds of question say how to answer them.
advice-multi = Press a letter to tick it, and Enter when you are done.
advice-order = Type the letters from first to last, or pick one up and move it.
advice-order-holding = Move it with the arrows, or click where it goes.
advice-match = Press the letter that goes with the item at ▸.
advice-match-done = All are matched. Press Enter to send.
advice-typed = Press Enter when you are done.
advice-second-vote = Only this vote counts. Change your answer, or press Enter to send it.
order-unmoved = You have moved nothing. Press Enter again to send this order.
match-unfinished = Not matched yet: { $count }. Press Enter again to send it as it is.
rule-first-answer-alone = Your first answer stands.
rule-leaving = A game that you leave before its end is not saved.
card-waiting = not sent yet
card-yours = your answer
card-late = too late
badge-out = OUT
board-out = out
level-up = Level up! On to { $level }.
out-still-counts = You're out, but keep practising: answers still count for your percent.
out-alone = Strike { $limit }: you're out!
no-strikes = No strikes
score = Score { $score }
vote-legend = ░ first vote   ▇ second vote
ticked-rightly = ticked, and right
ticked-wrongly = ticked, but wrong
left-unticked = right, but not ticked
had-each-in-place = The right order, and how many had each place
had-each-pair = The right pairs, and how many had each
you-put-it = You put it { ordinal }
you-chose = You chose: { $answer }
half-is-no-strike = Half or more: no strike
press-enter = Press Enter to go on
press-for-rules = Press ? for the rules or q to quit
leave-game = Leave the game?
leave-unsaved = Leave the game? It won't be saved.
parting = Thanks for playing, { $name }: { place } with { points }.

## Playing in plain lines

plain-keys = You can also type r to repeat, ? for the rules or q to quit.
plain-welcome = You're in, { $name }! The quiz is { $title }, with { questions }.
plain-team = Your team is { $team }.
plain-waiting-to-start = Waiting for the host to start.
plain-all-well = All is well again.
plain-out = You're out, but answers still count for your percent.
plain-voting-over = Voting is over. Waiting for the host.
plain-talk = { talk } The host will open the vote.
plain-not-sent = { $choice } is not sent yet.
plain-answered = You have answered.
plain-answered-changeable = You have answered, and can change it.
plain-locked-in = { $choice } is locked in.
plain-in-changeable = { $choice } is in. Type another letter to change it.
plain-type-letters = Type { $letters }. { plain-keys }
plain-typed-keys = Here, type /r to repeat, /? for the rules or /q to quit.
plain-no-typed-question = No question is open. { plain-typed-keys }
plain-choices = The choices:
plain-how-multi = Type the letters of all that are right, such as A B.
plain-how-order = Type every letter, from first to last, such as { $example }.
plain-how-match = Type a letter for each item in turn, such as { $example }. A dash leaves one out.
plain-how-text = Type your answer. { plain-typed-keys }
plain-how-number = Type a number. { plain-typed-keys }
plain-how-unit = Type a number, in { $unit }. { plain-typed-keys }
plain-readings = Type A for { $one }, B for { $other }, or another number.
plain-response-not-sent = Your answer is not sent yet.
plain-no-question = No question is open. { plain-keys }
plain-press-enter = Press Enter for the next question.
plain-round-over = That round is over. { plain-press-enter }
plain-correct = Correct! You earn { points }.
plain-partial = { verdict-partial }. You earn { points }.
# $answer is such as "B, Carbon dioxide.", with its full stop.
plain-you-answered = You answered { $answer }
plain-answer-is = The answer is { $answer }
plain-or = Or { $answer }
plain-right = Right: { $answer }
plain-wrong = Wrong: { $answer }
plain-score = Score: { points }.
plain-score-and-place = Score: { points }, { place }.
plain-votes = Votes
plain-votes-for = { $votes } for { $choice }
plain-room = The room
plain-answers = { $count } answered
plain-commonest = Commonest answers
plain-group = { $answer }, from { $count }
plain-leaders = Leaders
plain-row = { ordinal }, { $name }, { points }
plain-team-row = { ordinal }, { $team }, { $score }
plain-own-team-row = { ordinal }, { $team }, your team, { $score }
plain-waiting-next = Waiting for the next question.
plain-waiting-final = Waiting for the final results.
plain-finished = { $headline }, with { points }.
plain-grade = { $name }, you got { right-of-attended }: { percent }.
plain-overall = That is { percent-of-all }.
plain-stay = Stay for another game, or type q to quit.

## The menu

tagline = A quiz for a whole class, or just you.
plain-hello = Welcome to quizcast. { tagline }
ask-name = What is your name?
plain-enter-goes-back = Enter alone goes back.
menu-hello = Hello, { $name }! What will it be?
menu-rules-detail = How the game works
menu-play = Play
menu-play-detail = A quiz on your own
menu-leaderboard = Leaderboard
menu-leaderboard-detail = The all-time top 5
menu-host = Host
menu-host-detail = Run a quiz for a class
menu-join = Join
menu-join-detail = Play in someone's room
menu-resume = Resume
menu-resume-detail = Go on hosting { $title }
menu-name = Name
menu-name-detail = Play as someone else
menu-quit = Quit
which-language = Which language?
goodbye = Goodbye, { $name }! Thanks for playing.
list-numbers = a number from { $least } to { $most }
list-or-key = { $keys }, or { $key }
list-press = Press { $keys }
list-another-digit = Press Enter, or another digit
plain-list-prompt = Type { $keys }. Enter alone takes { $default }.
plain-list-back = Type b to go back.
plain-not-on-list = That is not on the list.
press-enter-to-go-back = Press Enter to go back
guide-questions = Questions
guide-one-right = Each has one right choice. Answer with its letter, or 1 to 6 for A to F.
guide-first-answer = Your first answer stands. Any other key costs nothing.
guide-levels = They climb from Easy to Medium to Hard: 5, 10 and 20 points in the packs.
guide-strike = A wrong answer, or running out of time, is a strike.
guide-three-strikes = A right answer clears your strikes. Three in a row and you're out.
guide-alone = On your own
guide-no-timer = There is no timer. Choose the full quiz to play with no strikes.
guide-saved = Finish a game and its score is saved. The best five make the leaderboard.
guide-class = In a class
guide-together = Everyone gets each question at once, against the clock.
guide-out = If you're out, keep answering: it still counts for your percent.
no-scores = No scores yet. Finish a game, and yours will be the one to beat.
scores-unread = The scores cannot be read: { $why }
speed-scoring = speed scoring
top-five = Top 5
plain-top-five = Top 5 for { $quiz }:
plain-this-game = this game

## Choosing a game to play alone

pick-category = Pick a category, { $name }.
group-packs = Built-in packs
group-files = Files in this folder
group-command-line = From the command line
another-file = Another file
another-file-detail = Questions of your own, by path
ask-path = Where is the question file?
field-path = Path
example-path = type it, or drop the file here
type-path-first = Type the path of a question file first.
about-this-file = About this file
which-part = Which part?
everything = Everything
which-level = Which level?
whole-ladder = The whole ladder
every-level = Every level
how-many = How many questions?
drawn-afresh = Drawn afresh each game
all-questions = All { $questions }
strikes-or-full = Strikes, or the full quiz?
three-strikes = Three strikes
out-after = Out after { $limit } wrong in a row
full-quiz = The full quiz
full-quiz-detail = Play to the last question
levels-climb = { $first } to { $last }
levels-mixed = mixed levels
untimed = no timer
seconds-each = { seconds } each
ready = Ready? y/n
ready-waiting = No hurry. Press y when you're ready.
ready-puzzled = Ready? Press y or n
plain-good-luck = Good luck, { $name }!
plain-ready-waiting = No hurry. Type y when you're ready, or b to go back.
plain-ready-puzzled = Type y to start, n to wait, b to go back or q to quit.

## The end of a game played alone

game-ends = Game Ends
plain-game-ends = Game Ends. Your score is { points }.
plain-left-early = You left before the end, so this game was not saved.
saved = Your score was saved.
saved-with-place = Your score was saved: { ordinal } of all time.
not-saved = Your score was not saved: { $why }
practice-not-saved = Practice doesn't count for the leaderboard.
play-again = Play again? y/n
play-again-puzzled = Play again? Press y or n
play-again-or-retry = Play again? Press y, n or r
plain-play-again = Type y to play again or n to leave{ $retry }.
plain-or-retry = (or r to retry the { $count } you missed)

picture-undescribed = a picture with no description
no-description = no description

## The teacher's home, and asking to be let in

give-it-again-to-ask = If you are new, enter the same name again to ask to join.
menu-teach = Teach
menu-teach-detail = Quizzes, classes and marks
home-is-open = Your home is open in your browser. Leave this window open while you teach. If no browser opened, go to the link below.
open-home-again = Open it again
close-home = Close it, and stop its rooms

## Work at one's own pace

menu-practice-detail = Questions that you missed
work-quit-unsent = This answer is not saved yet. Press q again to quit without it.
do-begin = begin
do-try-again = try again
do-skip = skip
do-go-there = go there
do-hand-in = hand in
do-all-questions = list, hand in
plain-work-begin = Press Enter to begin an attempt.
plain-work-keys = Enter alone skips a question, /3 goes to the third, /l lists what is left, /h hands in and /q stops for now.
plain-work-blanks = Not answered: { $numbers }.
plain-work-confirm = { $warning } Type y for yes.
