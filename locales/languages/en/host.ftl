### What the server tells a teacher.

## In a room

wrong-host-key = That is not this room's host key.
no-game = No game is under way.
end-game-first = End this game before starting another.
game-is-over = The game is over.
nobody-is-out = Nobody is out.
no-closed-round = No round of this game has closed.
no-open-round = No round is open.
already-second-vote = This is already the second vote.
no-timer-to-add-to = This round has no timer to add to.
time-is-over = This round's time is over.
round-not-open = Round { $round } is not open.
round-not-closed = Round { $round } is not a closed round of this game.
reveal-or-vote-again = Voting is over. Reveal the answer, or have the class vote again.
still-voting = The class is still voting. Close the round first.
no-such-seat = Nobody is in seat { $seat }.
nobody-to-remove = There is nobody to remove.
name-in-use = Someone here is already called { $name }.
name-already-shown = That name is already shown.
has-no-strikes = { $name } has no strikes.
already-void = That question is already void.
now-void = Question { $number } is void. Scores are up to date.
now-rekeyed = Question { $number }'s answer is now { $letters }. Scores are up to date.
now-has-new-key = Question { $number } has a new answer. Scores are up to date.
now-accepted = “{ $answer }” is now right for question { $number }. Scores are up to date.
now-not-accepted = That answer is no longer right for question { $number }. Scores are up to date.
no-choices-to-rekey = Question { $number } has no right choices to change.
nothing-to-accept = Question { $number } has no typed answer to mark.
nothing-was-typed = Question { $number } was not answered by typing.
time-too-long = A time can be a day at most.
nothing-to-draw = No question has that level and that category. Change one of them.
teams-on-roster = The class list already puts students in teams, so they cannot be put in others.
teams-out-of-range = A game can have 2 to { $most } teams.
too-many-consoles = This room already has { $most } consoles. Close one first.
# $why is the database's own message, in English.
change-undone = The last change could not be saved, and was undone: { $why }.
paused-cannot-save = Paused, because the game cannot be saved: { $why }. It goes on once that is put right.
room-moved = this server no longer has the room

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = that is not a teacher key of this server. Whoever runs it can give you one
upload-too-slow = the upload took too long. Check your connection and try again
upload-too-large = this server takes { $megabytes } MB at most. Use fewer questions
not-your-room = you have no room with that code
too-many-rooms = you have { $most } rooms in use, which is the most that this server allows. Close one first
game-gone = there is no game { $game }
game-being-played = game { $game } is being played. Correct it in its room, or end it there first
database-down = the server cannot use its database just now. Try again in a moment

## Quizzes, classes and backups

no-longer-asking = They are no longer asking to join.
class-has-no-students = { $name } has no students. Add some first.
bad-class-name = A class's name is 1 to 100 characters.
class-name-taken = You already have a class called { $name }.
nothing-to-review = { $name } has nothing to review: it has got right every question that it has been asked.
quiz-too-long = A quiz can have { $most } questions at most. Split it.
quiz-not-ready = None of this quiz's questions is finished yet.
quiz-gone = There is no such quiz.
class-gone = There is no such class.
student-gone = That student is not in this class.
not-a-backup = That file is not a quizcast backup, or it is cut short.
backup-is-newer = That backup is from a newer version of quizcast. Upgrade first.
backup-is-damaged = That backup is damaged at { $part }. What came before it has been restored.

## Work at each student's own pace

upgrade-for-own-pace = This work is done at your own pace. Upgrade quizcast, or open the link in a browser.
only-at-own-pace = That is only for work at each student's own pace.
not-at-own-pace = Each student goes at their own pace here, so that cannot be done.
due-too-early = The due time must be in the future, and after it opens.
minutes-out-of-range = An attempt can have from 1 to { $most } minutes.
has-attempt-left = { $name } still has an attempt.
give-time-first = It has closed for { $name }. Move their due time first.
nobody-was-absent = Everyone in the class has a mark for that game.
make-up-needs-class = That game has no class, so nobody is known to have been absent. Move it to a class first.
make-up-needs-marks = That game has no column of its own in the markbook.
make-up-too-soon = That work is still open, or differs for each student. Give them more time for it instead.
nothing-to-practise = Nothing is due for practice. Missed questions come back here until they have been learnt.
