### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = English
# ltr, or rtl for a language that is written from right to left.
locale-direction = ltr
# The Unicode locale whose lists, numbers and dates are used.
locale-formats = en-GB
language = Language

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
points-short = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
questions = { $questions ->
    [one] { $questions } question
   *[other] { $questions } questions
}
strikes = { $strikes ->
    [one] { $strikes } strike
   *[other] { $strikes } strikes
}
stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
seconds-left = { seconds } left
seconds-short = { $seconds } s
percent = { $percent }%
ordinal = { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
}
place = { ordinal } of { $players }
# Ends a list of names: "Ada, Li and 3 more".
more-names = { $count } more

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Otters
    [Falcons] Falcons
    [Pandas] Pandas
    [Geckos] Geckos
    [Lynxes] Lynxes
    [Herons] Herons
    [Badgers] Badgers
    [Koalas] Koalas
    [Ravens] Ravens
    [Turtles] Turtles
    [Yaks] Yaks
    [Squids] Squids
   *[other] { $team }
}
team-numbered = Team { $number }
player-numbered = Player { $number }

## Getting in

your-name = Your name
room-code = Room code
code-is-six-digits = A room code is six digits, like 482913.
connecting = Connecting…
connection-lost = Connection lost. Reconnecting…
room-closed = The host has closed the room.
no-such-room = No room has that code. Check it on your teacher's screen.
wrong-protocol = This server speaks protocol { $ours }, not { $theirs }. Use the same quizcast as your teacher.
room-locked = This room is locked. Ask your teacher to unlock it.
room-full = This room has no seats left.
name-blank = A name cannot be blank. Type the one that you are known by.
name-too-long = That name is too long. Use 24 characters at most.
name-many-marks = That name has too many marks on one letter.
name-has-digits = A name cannot have digits. Use letters only.
name-has-emoji = A name cannot have emoji. Use letters only.
name-starts-badly = A name must start with a letter.
name-lone-accent = An accent in a name needs a letter under it.
name-has-symbols = A name cannot have symbols. Use letters, spaces, hyphens, apostrophes or dots.
name-has-hidden = A name cannot have control or invisible characters. Type it again without pasting.
name-not-saved = Your name could not be saved. Try again, or spell it another way.
ask-for-seat-code = If that is you, ask your teacher for a seat code, and type it here.
name-taken = Someone here is already called { $name }. Add an initial. { ask-for-seat-code }
student-taken = Someone has already joined as that student. { ask-for-seat-code }
roster-shared-name = More than one student on the class list has that name. Type your student id.
roster-no-such-name = That name is not on the class list. Type your name as your teacher has it.
roster-no-such-student = That is not on the class list. Type your name as your teacher has it, or your student id.
waiting-to-be-let-in = Waiting for your teacher to let you in…
too-many-asking = Too many are asking to join. Try again soon.
not-let-in = Your teacher has not let you in. Type your name as it is on the class list.
no-such-token = This room has no seat with that token. Join it afresh.
seat-moved = The teacher has moved your seat to another device.
seat-opened-elsewhere = Your seat is now open in another window.
seat-taken-over = Your seat is now open in another window or device.
removed = The teacher has removed you from this room.
cannot-save = The game cannot be saved just now. It will go on when it can.
paused-until-saved = The game is paused until it can be saved again.

## The lobby and the rules

you-are-in = You're in, { $name }!
your-team = Your team: { $team }
players-here = { $players ->
    [1] You're the first one here
   *[other] { $players } players are here
}
waiting-to-start = Waiting for the host to start…
rules = Rules
how-to-play = How to play
rule-points = A right answer earns the question's points.
rule-speed = The faster a right answer, the more it earns.
rule-strike-limit = { $limit ->
    [0] Nobody is put out in this game.
    [1] One strike and you're out.
   *[other] { $limit } strikes in a row and you're out.
}
rule-first-answer = Your first answer stands, unless the question says that you can change it.
rule-strike = A wrong answer, or none, is a strike. A right one clears them.
rule-out = If you're out, your score stops, but keep answering: it counts for your percent.
rule-connection = If your connection drops, you keep your seat and come back by yourself.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Question { $number } of { $of }
level-easy = Easy
level-medium = Medium
level-hard = Hard
worth-with-speed = { points } × speed
first-vote = First vote
second-vote = Second vote
paused = Paused
paused-with-seconds = Paused · { $seconds } s
no-timer = No timer
time-is-up = Time's up
voting-over-label = Voting is over
voting-over = Voting is over.
voting-over-waiting = Voting is over. Waiting for the host…
host-paused = The host has paused the game.
talk = Talk it over, then vote again.
talk-first = Talk first. The host will open the vote.
last-answers = Waiting for the last answers…
answer-prompt = Your answer: { $letters }?
answer-prompt-changeable = { answer-prompt } You can change it.
press-letters = Press { $letters }
# A digit is also a key for a choice, which is a trap when the choices are numbers.
digit-doubted = { $digit } stands for { $choice }. Press it again, or press a letter.
first-answer-stands = Your first answer stands: { $choice }
paused-answer-later = Paused. Answer when the game goes on.
answer-sending = Sending { $choice }…
answer-held-up = Paused. { $choice } is not sent yet: it goes if the host resumes.
answer-locked-in = { $choice } is locked in. Fingers crossed!
answer-in-changeable = { $choice } is in. You can still change it.
answer-in-overtime = { $choice } is in. { last-answers }
answer-in-held = You answered { $choice }. Waiting for the host…
answer-too-late = { $choice } arrived too late.
last-strike = One more strike and you're out
out-keep-practising = You're out, but keep practising!
round-not-begun = That round has not begun.
round-over = Too late: that round is over.
round-paused = The game is paused. Answer when it starts again.
already-answered = You have already answered { $choice }, and your first answer stands.
pick-a-letter = Pick a letter from A to { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = Correct!
verdict-wrong = Wrong
verdict-missed = You missed this one. No strike.
verdict-void = This question is void
verdict-over = The round is over
verdict-joined = You're in from the next question
answer-lost = Your answer, { $choice }, did not reach the host in time.
change-lost = Your change to { $choice } did not reach the host in time: { $kept } stands.
your-first-vote = Your first vote was { $choice }.
strike-count = Strike { $strikes } of { $limit }
strikes-cleared = Strikes cleared
just-out = You're out! Keep practising: your answers still count for your percent.
out-and-practising = Out, and practising
team-place = { $team }: { ordinal }
question-void = Void: it counts for nobody.
question-rekeyed = The host changed the answer to { $letters }.
scoreboard = Scoreboard
teams = Teams
waiting-for-host = Waiting for the host…
next-question-in = Next question in { $seconds } s
final-results-in = Final results in { $seconds } s
wait-for-next = This round is over. Wait for the next question.

## What the host has done to a player

notice-renamed = The host has renamed you { $name }.
notice-points-given = A correction gave you { points }: you have { $score }.
notice-points-taken = A correction took back { points }: you have { $score }.
notice-back-in = You're back in!
notice-no-strikes = Your strikes are cleared.
notice-fewer-strikes = You're down to { strikes }.
notice-more-strikes = After a correction, you have { strikes }.
notice-team = Your team is now { $team }.
notice-skipped = The host skipped question { $number }.

## The end

game-over = Game over
game-ended = This game has ended
you-won = You won! { place }
you-finished = You finished { place }
right-of-attended = { $correct } out of { $attended } right
percent-of-all = { percent } of all { $questions } questions
final-scores = Final scores
your-answers = Your answers
no-answer = No answer
missed = Missed
stay-for-next = Stay here for the next quiz.
comment-90 = Awesome Job!
comment-80 = Good work!
comment-70 = Nicely done. You know most of this.
comment-70-cheeky = Well, you tried.
comment-60 = You're getting there. A little practice will do the rest.
comment-60-cheeky = You may want to read more and put down the phone.
comment-low = Every one you missed today is one you can know tomorrow.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = Spot on.
phrase-right-2 = You knew that one.
phrase-right-3 = Nicely done.
phrase-right-4 = Straight to the mark.
phrase-right-5 = That's the one.
phrase-right-6 = Sharp thinking.
phrase-right-7 = No fooling you.
phrase-right-8 = Another one in the bag.
phrase-right-9 = Your brain deserves a biscuit.
phrase-right-10 = Textbook.
phrase-right-11 = You make it look easy.
phrase-right-12 = Well spotted.
phrase-right-13 = Take a small bow.
phrase-right-14 = Somebody has been listening.
phrase-right-15 = Right as rain.
phrase-right-16 = Neatly done, and no fuss.
phrase-right-17 = That question never stood a chance.
phrase-wrong-1 = Not this time.
phrase-wrong-2 = Now you know it.
phrase-wrong-3 = That one was sneaky.
phrase-wrong-4 = A mistake is how it sticks.
phrase-wrong-5 = Shake it off.
phrase-wrong-6 = Worth a try.
phrase-wrong-7 = You'll get it when it comes round again.
phrase-wrong-8 = One for the notebook.
phrase-wrong-9 = Tempting, wasn't it?
phrase-wrong-10 = Every expert once got that wrong.
phrase-wrong-11 = Good thing it's a quiz.
phrase-wrong-12 = Chin up.
phrase-wrong-13 = Your brain just grew a little.
phrase-wrong-14 = File that one away.
phrase-wrong-15 = No harm in a brave guess.
phrase-wrong-16 = It happens to the best of us.
phrase-wrong-17 = Deep breath, and on we go.

## Kinds of question

how-multi = Tick all that are right
how-text = Type your answer
how-number = Type a number
how-order = Put these in order
how-match = Match each one
how-poll = Pick one. There is no right answer.
how-open = Say what you think. There is no right answer.
key-changed = The host changed what is right.
type-student-code = Type the code that your teacher gave you.
