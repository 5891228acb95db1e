### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = This page has not started. Reload it, and check that JavaScript is on and the browser is up to date.
not-started-terminal = You can also play in a terminal. Type this, and give it this page's link:
announcements = Announcements

## Getting in

join-a-game = Join a game
join = Join
joining = Joining…
code-is-on-screen = The six digits are on your teacher's screen.
link-leads-nowhere = That link leads to no room. { code-is-six-digits }
spoken-code = Room code { $digits }
another-code = Enter another code
continue-as = Continue as { $name }
someone-elses-name = Someone else? Your name
code-or-id = If your teacher gave you a code or an id, type that.
ask-to-join = Ask to join as { $name }
no-room-title = No room { $code }
try-again = Try again
playing-elsewhere = Playing somewhere else
play-here = Play here instead
join-as-someone-else = Join as someone else
not-you = Not { $name }? Join as someone else
left-the-room = You have left the room
join-again = Join again
out-of-date = This page is out of date
reload-to-join = Reload it to join.
reload = Reload
locked-title = The room is locked
could-not-join = You could not join
have-seat-code = I have a seat code
seat-gone = Your seat is no longer in this room. Join again.
connecting-title = Connecting
loading = Loading…
cannot-reach = Cannot reach the host. Still trying…
check-wifi = Check the Wi-Fi, and that the host is still running.

## Playing

rule-tap = Tap a choice or press its letter.
answer-with-keys = Answer with the keys A to F, or 1 to 6
back-to-game = Back to the game
spoken-lobby = You're in. { $title } starts when the host is ready.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = The answer is { $answers }.
more-choices = More choices
minutes-short = { $minutes }m
tag-waiting = Not sent yet
tag-yours = Your answer
tag-late = Too late
mark-right = Right
mark-right-answer = Right answer
mark-no-strike = No strike
votes = { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
votes-at-first = { votes } at first, then

## Scoreboards and the end

row-you = (you)
row-your-team = (your team)
# These follow a score, which is shown apart from them.
after-score = { $points ->
    [one] point
   *[other] points
}
after-team-score = points on average
moved-up = Up { $places }
moved-down = Down { $places }
row-out = Out
strikes-of-limit = { strikes } of { $limit }
podium = Podium
question-numbered = Question { $number }
stay-on-page = Stay on this page to be in the next one.

## Pictures

a-picture = A picture
picture-late = The picture is still loading…
enlarge = Enlarge the picture
enlarge-choice = Enlarge picture { $letter }
enlarged = Enlarged picture
zoom-in = Zoom in
zoom-out = Zoom out
close-picture = Close the picture
your-code = Your student code
