### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Teacher key
sign-in = Sign in
signing-in = Signing in…
sign-out = Sign out
where-teacher-key-is = Whoever runs this server can give you one. It is forgotten when you close its tabs.
upload-too-big = That file is over { $megabytes } MB, which is the most that can be sent.

## Rooms and results

your-rooms = Your rooms
results = Results
no-results-yet = Each game that you host will be here, and only you can see it.
earlier-games = Show earlier games
room-numbered = Room { $code }
game-numbered = Game { $id }
own-pace = Own pace
still-open = Still open
make-up-of = Make-up of game { $id }
rounds-played = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
rounds-played-of = { $rounds } of { $questions } played
run-room = Run it
room-close = Close
ask-close-room = Close room { $code }? Its results are kept.
close-the-room = Close the room
download-report = Report
download-decimal-comma = CSV with decimal commas
game-delete = Delete
ask-delete-game = Delete game { $id }, with its names and answers, for good?
ask-delete-open-game = { ask-delete-game } It is still open in room { $code }. That room will close, which ends the lesson for anyone in it.
delete-the-game = Delete the game
close-and-delete = Close the room and delete the game

## What a file holds, and a game's settings

# Questions that cannot be read are skipped.
check-summary = { questions } to play, { $skipped } skipped, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}
check-skipped = Skipped ({ $count })
check-warnings = Warnings ({ $count })
check-more-notes = { $count } more
# The name of a group of students.
setting-class = Class
setting-class-example = Such as 7B
setting-order = Order
order-ladder = Easy to hard
order-shuffled = Shuffled
cards-choices = Pick the back
cards-typed = Type the back
cards-reversed = Pick the front
setting-level = Level
setting-category = Category
setting-shuffle = Shuffle the choices
choose-file = Choose a file…
open-the-room = Open the room

## Around every screen

tab-quizzes = Quizzes
tab-classes = Classes
tab-backup = Backup
where-own-key-is = On your own computer you need no key: start quizcast and choose Teach.
home-is-closed = quizcast is not running. Start it again and choose Teach. This page will carry on.
cannot-show = This cannot be shown
dismiss = Dismiss
show-more = Show more

## Quizzes

write-a-quiz = Write a quiz
write-a-quiz-detail = Any kind of question, with pictures and maths
import-a-file = Import a file…
import-a-file-detail = Or drop one here: a spreadsheet, a document or an export
paste-questions = Paste questions
paste-questions-detail = From a worksheet, an e-mail or a table
no-quiz-found = No quiz has those words.
ready-made = Ready to play
play-quiz = Play
play-once-more = Play again
play-again-with = Play again with { $name }
play-otherwise = Play with…
edit-quiz = Edit
copy-quiz = Make a copy
copy-of = { $title } (copy)
export-quiz = Export
export-as = Export { $title }
format-json = quizcast, with everything
export-losses = That format cannot hold everything: { $losses }
quiz-deleted = { $title } is deleted.
quiz-is-outdated = You corrected game { $id }, but { $title } still has the old answer to these questions: { $numbers }.
correct-the-quiz = Correct the quiz too
leave-the-quiz = Leave it as it is
quiz-corrected = { $title } is corrected.
open-rooms = Open rooms ({ $count })
other-rooms = Other open rooms ({ $count })
finished-rooms-help = You need not close the room of a finished game. Its results are kept either way.

## Importing

paste-help = Paste numbered questions with their choices and answers, rows from a spreadsheet, or flashcards. You will see how they were read before anything is kept.
pasted-quiz = Pasted questions
read-questions = Read them
reading-file = Reading { $name }…
check-the-answers = Check the answers
quiz-title = Title of the quiz
right-answer = Right answer
skipped-can-be-mended = They are kept in the quiz, where you can mend them. Until then they do not play.
discard = Discard
keep-and-play = Keep and play
keep-and-edit = Keep and edit
guess-answers = What does the file give as each right answer?
guess-answers-help = It could be read in more than one way. Choose one, and check the ticks below.
answers-as-text = The answer itself
answers-as-letter = The choice's letter
answers-from-1 = The choice's number: 1 is the first
answers-from-0 = The choice's number: 0 is the first
answers-1-is-true = 1 for true and 0 for false
answers-extra = One more choice, beside the wrong ones
guess-cards = These are flashcards. How should they be asked?
guess-shuffle = The right answer is always in the same place.
guess-encoding = If the letters below look wrong, try another character set.
guess-columns = What is in each column?
column-numbered = Column { $number }
column-question = Question
column-wrong = A wrong answer
column-choices = All the choices
column-ignored = Leave it out

## Setting a game up

who-plays = Who plays?
anyone = Anyone with the link
anyone-plays = The marks go in no markbook, unless you move the game to a class later.
class-plays = The marks go in its markbook ({ students }). Anyone else must ask you to let them in.
unfinished-left-out = Unfinished questions are left out: { $count }.
quiz-not-ready-here = No question is finished yet.
fewer-than-asked = You asked for { $count }, but there are only { $available }. All of those will be played.

## The editor

kind-single = One right choice
kind-multi = Select all
kind-text = Typed answer
kind-number = Number
kind-order = Put in order
kind-match = Match pairs
kind-poll = Poll
kind-open = Open question
help-single = Write the choices, and pick the right one.
help-multi = Write the choices, and tick every right one.
help-text = Write each spelling that is right.
help-number = Write the right number, and how far off an answer may be, such as 0.1 or 5%.
help-order = Write the items in the right order. Students get them shuffled.
help-match = Write each item and its match. A match with no item is a wrong choice.
help-poll = Write the choices. None is right, and nothing is marked.
help-open = Students type what they like, and nothing is marked.
flaw-skipped = Skipped in the import. { $why } It plays once you have mended it.
flaw-no-prompt = To finish it, write the question.
flaw-few-choices = To finish it, fill in at least two lines.
flaw-no-right-choice = To finish it, mark which choice is right.
flaw-no-answer = To finish it, write the right answer.
flaw-not-a-number = An answer or its margin is not a number.
flaw-few-pairs = To finish it, write at least two pairs, and give every item a match.
unfinished = Unfinished
only-unfinished = Only the unfinished ({ $count })
find-question = Find a question
add-question = Add a question
duplicate-question = Duplicate the question
delete-question = Delete the question
move-up = Move up: { $what }
move-down = Move down: { $what }
question-place = Place in the quiz
question-kind = Kind of question
question-points = Points
question-seconds = Seconds
usual = Usual
explanation = Explanation
unit = Unit
tolerance = Margin
match-case = Capitals count
wildcard = A * stands for anything
anonymous = Answers are anonymous
add-answer = Add a line
choice-lettered = Choice { $letter }
answer-numbered = Right answer { $number }
item-numbered = Item { $number }
match-numbered = Match { $number }
is-right = { $choice } is right
add-picture = Add a picture: { $field }
describe-picture = What the picture shows
remove-picture = Remove the picture
students-view = What students see
redo = Redo
saving = Saving…
all-saved = Saved
kept-in-browser = Not saved yet. This browser keeps your work until it is.
not-kept = Not saved yet. Keep this tab open until it is.
conflict = This quiz was also changed somewhere else.
conflict-merged = Those changes are here now, and yours are kept.
conflict-copies = Where both changed one question, both versions are kept. Yours is number { $numbers }.
conflict-title = There its title was “{ $title }”.
editor-help = Keys and maths
key-next-line = Go to the next line
key-line-break = Start a new line within a text
key-mark-right = Mark this choice as right
key-other-question = Go to the question before or after
key-move-question = Move this question
markup-maths = Maths
markup-code = Code
markup-bold = Bold words
pictures-help = Drop or paste a picture onto the question, a choice or the explanation.

## Classes

your-classes = Your classes
why-classes = With a class, students join under their own names and every game goes in its markbook.
add-a-class = Add a class
class-name = Name of the class
type-names = Students: type or paste one on each line
make-class = Make the class
import-class-list = Import a list…
class-list-help = A spreadsheet, or an export from your school's system.
tab-students = Students
column-id = Id
column-team = Team
names-were-read = Read: { students }. Check the names, and change any that are wrong.
list-added = Added: { $names }.
list-left = No longer on the list, with their marks kept: { $names }.
list-same = Nobody was added, and nobody has left.
add-students = Add students, one on each line
add-them = Add them
import-new-list = Import a newer list…
new-list-help = Students keep their marks. Any who are not on it are hidden.
student-has-left = { $name } is hidden, and their marks are kept.
who-left = No longer in the class
who-left-help = They are hidden from the markbook, and their marks are kept.
bring-back = Bring back
erase-student = Erase for good
ask-erase-student = Erase { $name }? Their name, answers and marks go from every game, and cannot be brought back.
remove-class = Remove the class
ask-remove-class = Remove { $name } and its markbook for good? Its games stay in your results.
no-such-student = That student is no longer here.

## The markbook

markbook = Markbook
no-marks-yet = No marks yet. Play a quiz with this class, and they will be here.
choose-a-quiz = Choose a quiz
markbook-help = A mark is the percent of all the questions played, so a blank answer earns nothing. “Absent” means that the student was not in that game, which is left out of their mean.
points-are-for-score = Every question counts the same in a mark. Points are for the scoreboard.
was-absent = absent
not-in-mean = not in mean
column-mean = Mean
column-work = Work
column-day = Day
column-mark = Mark
class-mean = Class mean
their-mean = Mean: { $mean }
history-chart = A bar for each mark, from the oldest to the latest. The line across it is the class's mean.
earlier-work = Earlier work
later-work = Later work
gradebook-how = Import that file in { $gradebook }'s grades. Every piece of work is out of 100.
gradebook-needs-ids = { $gradebook } finds students by id, and these have none: { $names }. Give them ids under Students, and download it again.
what-is-hard = What is hard
hard-questions = Hardest questions
hard-questions-help = The share of the marks that the class earned when it last had each. A review takes up to { $count }, and favours those not seen for longest.
no-hard-questions = None. A question is here until the class earns 80% on it.
hard-categories = Categories
hard-categories-help = The share of the marks that the class has earned in each, the lowest first.
make-review = Make a review quiz
review-title = Review for { $name }, { $day }

## One game

game-name = Name of the game
no-class = None
counts-in-mean = Counts in the mean
column-absent = Absent
column-student = In the class
choose-student = Who was this?
not-of-class = Nobody in it
players-unmatched = Players who were not found in the class: { $count }. Say who each was, so that their mark reaches the markbook.
never-came = Not in this game: { $names }.
missed-means = Missed: questions that they did not answer because their connection was down, or you closed the round early.
absent-means = Absent: questions that were over before they joined. Like missed ones, they earn nothing toward the mark.
discrimination = discrimination { $value }
discrimination-means = Discrimination runs from −1 to 1. Above 0.2, the students who did well on the other questions got this one right too. Below 0, check its answer.
key-may-be-wrong = The strongest students agreed on another answer. Is this one right?
game-corrected = Question { $number } is corrected in this game, and the marks are up to date.

## Backups

save-backup = Save everything
save-backup-help = One file holds all your quizzes, pictures, classes and games. It has students' names and marks, so keep it somewhere private.
download-backup = Download a backup
restore-backup = Restore a backup
restore-backup-help = It can be from another computer or from a school's server. What it holds is added to what you have, and nothing is replaced.
restoring = Restoring…
restored = Restored. New quizzes: { $quizzes }. New classes: { $classes }. New games: { $games }.

## Setting work

set-work = Set as work
set-it = Set it
see-grid = See the grid
ask-close-work = Close room { $code }? Every attempt is handed in as it stands, and students can no longer see their marks.
homework = Homework
homework-detail = Due in a week, with a second attempt
a-test = Test
a-test-detail = Timed and shuffled, with no marks until you end it
practice-detail = Any number of tries, and not in the mean
who-does-it = Who does it?
class-uses-codes = Each student signs in with their own code, and the marks go in the markbook.
see-codes = See the codes
setting-opens = Opens
setting-due = Due
setting-minutes = Minutes
setting-attempts = Attempts
any-number = Any number
setting-feedback = Marks and answers
feedback-each = After each question
feedback-end = On handing in
feedback-due = Once it has closed
blank-times = With no opening time it opens now. With no due time it stays open until you end it.
shuffle-for-each = Shuffle the questions and choices for each student
set-make-up = Set a make-up of { $title }
ask-make-up = Set a make-up of { $title } for { $names }? It stays open until you end it.
make-up-help = Click it to set a make-up for all who missed that game.
own-practice = Practice for each student
own-practice-help = Each student gets up to { $count } of the questions that they themselves missed. One that they get right comes back in two days, and then in a week.
set-own-practice = Set practice
practice-title = Practice, { $day }

## Students' codes

tab-codes = Codes
codes-help = A student's code lets them into their own homework and tests, and nobody else's.
print-slips = Print the slips
slip-help = Your quizcast code for { $name }. Keep it to yourself.
codes-in-live-games = Ask for the codes in live games too
reset-code = New code
ask-reset-code = Give { $name } a new code? The old one stops working, and their work is kept.
