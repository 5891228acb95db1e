### What the projector says. The teacher's page shows much of it too.

projector-title = Projector · { $progress }
cannot-show-room = Cannot show this room
full-screen = Full screen
sound-mute = Mute
sound-unmute = Turn the sound on
full-board = Show the full scoreboard
not-connected = Not connected, so nothing was done. Try again in a moment.

## The lobby

# The room's address follows.
join-at = Join at
# A command follows each of these.
in-a-terminal = In a terminal:
or-with-ssh = or, without quizcast:
qr-of-link = QR code of the link
locked = Locked
players = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
present-of-roster = { $players } of { $roster } here
waiting-for-players = Waiting for players…
more-arrivals = +{ $count } more
nobody-joined = Nobody has joined yet. Check:
check-network = This link works only on this computer. Is it on a network?
check-same-wifi = Is everyone on the same Wi-Fi?
check-firewall = Does the host's firewall let quizcast in?
check-isolation = Does the Wi-Fi isolate devices? A phone's hotspot won't.
check-other-links = Does another link work?

## A round

time-left = Time left
answers-can-change = answers can change
answered-count = { $answered } of { $expected } answered
away-count = { $away } away
first-vote-count = First vote: { $right } of { $all }
nobody-answered = Nobody answered
# How many students gave one answer.
given-by = given by { $count }
number-line = The answers on a line from { $from } to { $to }
right-order = The right order
right-pairs = The right pairs
# Above a column of counts, one for each place or pair.
had-it-right = Right, out of { $answered }
answers-page = Page { $page } of { $pages }
earlier-answers = Previous page
later-answers = Next page
some-right = { $right } of { $all } got it right
all-right = { $all ->
    [one] The one answer was right
   *[other] All { $all } answers were right!
}
# $who is a list of names, or such as "3 players". $count is how many that is.
went-out = { $count ->
   *[other] { $who } just went out
}
everyone-out = Everyone is out!
still-in = { $count } of { $players } still in

## The end

ended-early = The game ended before any question did.
thanks-for-playing = Thanks for playing!
nobody-scored = Nobody scored
tie = It's a tie!
wins = { $name } wins!
most-missed = Most missed
missed-question = Q{ $number } · { some-right }
