### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = Host key
run-the-room = Run the room
where-key-is = Press k in the console to see the key, or a QR code that has it.
cannot-run-room = Cannot run this room

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Teacher · { $progress }
tab-game = Game
tab-class = Class
tab-more = More
# Names that may be rude wait for the teacher to allow or change them.
names-waiting = { $count ->
    [one] { $count } name waiting
   *[other] { $count } names waiting
}
# The space bar.
key-space = Space
go-back = Back
fix-this-question = Fix this question
warn-of-key = Whoever sees the key can run this room. Is this screen off the projector?
show-key = Show the key
warn-of-class = This shows private things about every student. Is this screen off the projector?
show-class = Show the class

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Start
ask-start-empty = Nobody has joined yet. Start anyway?
start-anyway = Start anyway
act-next = Next question
act-final-results = Final results
act-close-round = Close the round
ask-close-paused = Close it while paused? Answers that wait to be sent will be lost.
close-it = Close it
# Shows the right answer.
act-reveal = Reveal
act-open-vote = Open the vote
act-vote-again = Talk and vote again
act-pause = Pause
act-resume = Resume
act-add-time = Add { $seconds } s
act-skip = Skip this question
ask-skip = Skip this question? It will count for nobody.
skip-it = Skip it
act-fix = Fix a question: change its answer, void it
act-revive-all = Revive all
act-revive-everyone = Revive everyone who is out
ask-revive-all = Everyone is out, so moving on ends the game. Revive them?
all-revived = Everyone is back in.
all-revived-later = Everyone is back in once this question is over.
act-options = Options: teams, reveal, changing answers
act-lock = Lock the room
act-unlock = Unlock the room
act-how-to-join = How to join, and what to check
act-show-key = Show the host key
act-pick-quiz = Pick another quiz
another-quiz = Another quiz
act-end = End the game now
ask-end = End the game now, and show the podium?
ask-end-in-question = End the game now? This question will not count.
end-the-game = End the game

## More

open-projector = Open the projector's page
projector-language = The projector's language
projector-elsewhere = On another computer, open { $link }
use-console-keys = Use the console's keys
# The fingerprint follows.
ssh-fingerprint = Say yes if ssh shows this fingerprint:
if-cannot-join = If someone cannot join, check:
qr-of-teacher-link = QR code of the teacher's link
scan-to-run = Scan this to run the room from your phone.
hide-key = Hide the key

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Fix a question
fix-loading = Asking for the questions…
# Short labels beside a question. $letters is such as "A or B".
fix-is-void = Void
fix-is-now = Now { $letters }
fix-is-changed = Changed
fix-question = Question { $number }
fix-poll = A poll has no right answer to change.
fix-same-as-before = Nothing has changed.
fix-all-questions = All questions
fix-what-is-right = Question { $number }: what is right?
fix-right-answers = Right answers
fix-tick-one = Tick at least one answer, or void the question.
fix-unchanged = Nothing has changed. Tick or untick an answer.
fix-save = Save the answer
fix-count-again = Count it again
fix-void = Void the question
ask-void = Void question { $number }? It will count for nobody.
void-it = Void it

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Accept
reject-answer = Reject
undo-accept = Undo
answer-accepted = Accepted: { $answer }
spoken-near-miss = A close answer that you can accept: { $answer }
all-answers = All answers
answers-loading = Asking for the answers…
answers-waiting = Hidden until allowed: { $count }
hidden-answer = A hidden answer
answer-is-hidden = hidden
hide-answer = Hide
show-answer = Allow
warn-of-hidden = Hidden answers may be rude or private. Is this screen off the projector?
read-hidden = Read the hidden

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [one] { $students } student
   *[other] { $students } students
}
find-placeholder = Find…
find-label = Find a name, id or team
# Names the row of filters. Each filter is followed by how many students it finds.
filter-label = Show
filter-all = All
# Has not answered yet.
filter-thinking = Thinking
# Has lost the connection.
filter-away = Away
filter-out = Out
# Joined after the game began.
filter-late = Late
# Has a name that may be rude.
filter-flagged = Flagged
newest-first = Newest first
nobody-matches = Nobody matches.
class-is-empty = Nobody has joined yet.
column-rank = Rank
column-name = Name
column-score = Score
# How many answers were right.
column-right = Right
# How many rounds they were away for.
column-missed = Missed
column-strikes = Strikes
# Short labels beside one student's name.
state-answered = answered
state-away = away
state-thinking = thinking
# Voting is over, and they did not answer.
state-silent = silent
state-flagged = flagged
state-late = late
row-extra-time = extra time { $factor }
# $when is one of the "when-" messages below.
row-joined = joined { $when }
row-tally = { $right } right · { $missed } missed
page-previous = Previous
page-next = Next
page-range = { $first }–{ $last } of { $all }
absent-count = { $count } on the roster, and not here
# To "mark" a student here is to tick their row.
mark-all = Mark all { $count }
mark-student = Mark { $name }
unmark = Unmark

## When a student joined

when-earlier = earlier
when-seconds = { $count } s ago
when-minutes = { $count } min ago
when-hours = { $count } h ago

## One student. "They" is that one student, whose gender is not known.

all-students = All students
student-id = Id { $id }
student-joined = Joined { $when }
student-joined-late = Joined late, { $when }
student-tally = { points-short }, { $right } right, { $missed } missed
# $shown is such as "Player 7".
name-may-be-rude = This name may be rude, so shared screens show { $shown }. Allow it, or rename them below.
allow-name = Allow this name
name-allowed = { $name } is allowed.
new-name = New name
rename = Rename
renamed = Renamed. They keep their seat and score.
extra-time = Extra time
# How much extra time: $factor in "row-extra-time" and "extra-time-given" is one of these three.
extra-none = none
extra-factor = ×{ $factor }
extra-unlimited = unlimited
extra-time-given = Extra time: { $factor }, from the next question.
extra-time-is-private = No shared screen says who has it.
# A number that the time is multiplied by.
another-factor = Another factor
factor-range = 1 to 10
set-factor = Set
revive-student = Revive them
clear-strikes = Clear their strikes
student-revived = { $name } is in with no strikes.
student-revived-later = { $name } is in with no strikes once this question is over.
hand-over = Hand the seat to another device
seat-code = Seat code
seat-code-how = On the new device, open { $link } and type this in place of a name:
seat-code-works-once = It works once, even in a locked room, and signs the old device out.

## Removing students. Their "marks" are their results.

remove = Remove
remove-named = Remove { $name }
remove-players = Remove { players }
remove-from-room = Remove from the room
remove-and-free = Remove, and free the seat
remove-later = Remove all who joined later
ask-remove-named = Remove { $name } from the room?
ask-remove-players = Remove { players } from the room?
ask-remove-and-free = Remove whoever joined as { $name }, and free the seat?
ask-remove-later = { $name } joined { $when }. Remove the { players } who joined later?
# One of these may follow the question. It is about one student or several.
marks-will-be-lost = Their answers and marks in this game will be lost.
marks-are-kept = Their marks are kept, unless you erase them.
erase-marks = Erase their marks too

## A game's options

options-title = Options
options-save = Save
options-saved = Options saved.
teams-count = { $count ->
   *[other] { $count } teams
}
teams-none = No teams
teams-from-roster = As on the roster
teams-help = A team scores its members' mean.
teams-help-in-game = { teams-help } Changing this puts everyone in new teams.
# When the right answer is shown.
option-reveal = Show the answer
reveal-at-close = As the round closes
when-i-say = When I say
reveal-help = If you hold the answer back, the class can talk and vote again.
option-answers = Changing an answer
answers-stand = Not allowed
answers-changeable = Allowed
answers-help = If it is allowed, a question stays open for its full time.
answers-help-in-game = { answers-help } It applies from the next question.
option-partial = Partly right answers
partial-on = Earn a share
partial-off = Earn nothing
partial-help = For ticking several choices, ordering and matching.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Built-in packs
# How many questions to play.
setting-questions = Questions
setting-all = All
setting-all-of = All { $count }
setting-seconds = Seconds each
# As the question file has it.
as-written = As written
setting-strikes = Strikes
setting-board = Scoreboard rows
setting-auto = Seconds to move on
zero-turns-off = 0 turns the timer or strikes off.
strikes-mean = A wrong answer, or none, is a strike. That many in a row stop a student's score, but not their mark.
setting-speed = Faster answers earn more
setting-names = Names may have digits and emoji
open-lobby = Open its lobby
seats-are-kept = Everyone keeps their seat.

## Calling the teacher's home

# What ends a sentence.
locale-full-stop = { "." }
server-unreachable = Cannot reach the server. Check your connection and try again.
server-unreachable-with-file = { server-unreachable } If you have changed the file, choose it again.
# $status is such as 502.
server-answered = The server answered { $status }. Try again.
your-quizzes = Your quizzes

## The teacher's home, from a room

home = Home
untitled = Untitled quiz
find-quiz = Find a quiz
download-marks = Download the marks
see-results = Full results
not-your-room-here = This room is not one of yours, so its marks are not in your home.

## A student who is not on the class list

asks-to-join = { $name } asks to join.
someone-asks-to-join = A student asks to join.
more-are-asking = Also waiting: { $count }.
let-in = Let in
may-be-listed = Is it { $name }?
let-in-as-listed = Yes, let them in
add-as-new = No, add as a new student
decline = Decline
ask-let-in-rude = Their name, { $name }, looks rude. Let them in under it?

## Work at each student's own pace

tab-grid = Grid
open-until-ended = Open until you end it
students-need-codes = Each student signs in with their own code. Print the slips under Codes, in their class.
only-while-on = Students can reach this only while this computer is on, with quizcast running, and from the same network. For homework, ask your school to run a quizcast server.
hide-names = Hide the names
grid-student = Student
grid-where = Progress
grid-mark = Mark
grid-percent-right = Percent right
grid-more-students = More students
grid-handed-in-count = { $count } handed in
grid-working-count = { $count } working
grid-not-begun-count = { $count } not begun
grid-working = Working
grid-away = Begun, and away
grid-not-begun = Not begun
grid-absent = Absent
grid-stuck = Stuck on { $number } for { $minutes } min
grid-attempt = attempt { $attempt }
grid-has-longer = own due time
grid-right = Right
grid-wrong = Wrong
grid-partly = Partly right
grid-given = Answered
grid-not-asked = Does not count
grid-on-it = On this question
grid-blank = No answer
move-due = Move the due time
open-work-again = Open it again
end-work = End it now
ask-end-work = End it now? Every attempt is handed in as it stands.
days-more = { $days ->
    [one] { $days } day more
   *[other] { $days } days more
}
new-due-time = New due time
save-due = Save it
no-due-time = No due time
same-as-class = The same as the class
allow-attempt = Allow another attempt
has-another-attempt = { $name } can make one more attempt.
more-for-student = Extra time, name and seat
