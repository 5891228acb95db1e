// The messages on the wire, as types. The `protocol` crate documents them. This file is never served.
// It is derived from that crate: `UPDATE_TYPES=1 cargo test --test web_types` writes it.

export type Accept = string | {
value: string,
tolerance: string, };

export type Accepted = {
round: number,
choice: Choice, };

export type Argument = number | string | Array<string>;

export type Asked = {
round: number,
number: number,
kind: Kind,
prompt: string,
choices: Array<string>,
points: number,
level: Level,
category?: string,
items?: Array<string>,
unit?: string,
anonymous?: boolean,
rich?: Rich,
pictures?: Array<Picture>, };

export type Choice = string;

export type Class = {
players: Array<ClassRow>,
never_came?: Array<string>,
settings: Settings,
removal_keeps_marks?: boolean,
asking?: Array<JoinRequest>, };

export type ClassRow = {
away: boolean,
answered: boolean,
correct: number,
missed: number,
id?: string,
extra_time?: ExtraTime,
flagged?: boolean,
late?: boolean,
joined_ago_ms: Millis | null,
seat: Seat,
rank: number,
previous_rank: number | null,
name: string,
score: number,
strikes: number,
out: boolean,
just_out?: boolean,
team?: string,
notices?: Array<Notice>, };

export type Colour = "cyan" | "green" | "yellow" | "blue" | "magenta" | "unknown";

export type Command = { "type": "next",
round: number, } | { "type": "close",
round: number, } | { "type": "pause" } | { "type": "unpause" } | { "type": "add_time",
round: number,
seconds: number, } | { "type": "lock",
locked: boolean, } | { "type": "remove",
seats: Array<Seat>, } | { "type": "remove_after",
seat: Seat, } | { "type": "rename",
seat: Seat,
name: string, } | { "type": "allow_name",
seat: Seat, } | { "type": "hand_over",
seat: Seat, } | { "type": "extra_time",
seat: Seat,
factor: ExtraTime, } | { "type": "void",
round: number, } | { "type": "rekey",
round: number,
correct: Array<Choice>, } | { "type": "history" } | { "type": "skip",
round: number, } | { "type": "reveal",
round: number, } | { "type": "vote_again",
round: number, } | { "type": "configure" } & Configure | { "type": "revive",
seat: Seat, } | { "type": "revive_all" } | { "type": "end" } | { "type": "stage",
questions: Array<QuizQuestion>, } | { "type": "new_game" } & Quiz | { "type": "list_packs" } | { "type": "play_pack",
pack: string,
count: number | null,
settings: Settings, } | { "type": "erase",
seats: Array<Seat>, } | { "type": "accept",
round: number,
text: string,
right: boolean, } | { "type": "show",
round: number,
text: string,
shown: boolean, } | { "type": "list_responses",
round: number, } | { "type": "stage_picture",
hash: string,
data: PictureFile, } | { "type": "admit",
request: number, } | { "type": "admit_listed",
request: number, } | { "type": "turn_away",
request: number, } | { "type": "set_due",
due: Moment | null,
row?: number, } | { "type": "allow_attempt",
seat: Seat, };

export type CommandKind = "pause" | "add_time" | "vote_again" | "skip" | "rekey" | "revive" | "revive_all" | "configure" | "end" | "new_game" | "unknown";

export type Comment = {
text: string,
colour: Colour,
wording?: Wording, };

export type Comments = "kind" | "cheeky" | "unknown";

export type Configure = {
teams: number | null,
reveal: RevealMode | null,
change_answers: boolean | null, };

export type ErrorCode = "no_such_room" | "bad_name" | "name_taken" | "locked" | "bad_token" | "bad_key" | "forbidden" | "bad_choice" | "already_answered" | "too_late" | "paused" | "bad_message" | "unsupported_protocol" | "replaced" | "removed" | "not_now" | "no_such_seat" | "bad_quiz" | "full" | "over_limit" | "bad_response" | "unknown";

export type ExtraTime = number | string;

export type Feedback = "each" | "end" | "due" | "unknown";

export type FinalResult = {
correct: number,
attended: number,
percent: number | null,
percent_attended: number | null,
comment: Comment | null,
review: Array<Review>,
partial?: number,
seat: Seat,
rank: number,
previous_rank: number | null,
name: string,
score: number,
strikes: number,
out: boolean,
just_out?: boolean,
team?: string,
notices?: Array<Notice>, };

export type Finished = {
top: Array<Row>,
podium: Array<PodiumStep>,
players: number,
rounds: Array<Reveal>,
most_missed: Array<MissedRound>,
you?: FinalResult,
teams?: Array<TeamRow>,
title: string,
of: number,
strike_limit: number,
scoring: Scoring,
first_round?: number,
other_kinds?: Array<Kind>,
has_maths?: boolean,
has_rich?: boolean,
next_pictures?: Array<string>,
work?: Work, };

export type GameInfo = {
title: string,
of: number,
strike_limit: number,
scoring: Scoring,
first_round?: number,
other_kinds?: Array<Kind>,
has_maths?: boolean,
has_rich?: boolean,
next_pictures?: Array<string>,
work?: Work, };

export type Grid = {
rows: Array<GridRow>, };

export type GridRow = {
row: number,
seat: Seat | null,
name: string,
here: boolean,
stage: Stage,
attempt: number,
due: Moment | null,
extra_time: ExtraTime,
round: number | null,
for_ms: Millis,
percent: number | null,
cells: Array<Outcome | null>, };

export type Group = {
text: string,
count: number,
right?: boolean,
near?: boolean,
hidden?: boolean, };

export type Headcount = {
round: number,
players: number,
away: number,
answered: number,
expected: number,
locked: boolean,
newest?: Array<string>,
flagged?: number,
roster?: number,
allowed?: Array<CommandKind>, };

export type Hello = { "type": "join" } & Join | { "type": "resume" } & Resume | { "type": "watch" } & Watch | { "type": "host" } & Host | { "type": "ask" } & Join;

export type History = {
rounds: Array<Reveal>,
notice?: string,
notice_wording?: Wording, };

export type Host = {
protocol: number,
key: Secret,
kinds: Array<Kind>, };

export type Join = {
protocol: number,
name: string,
kinds: Array<Kind>,
new_token?: Secret,
own_pace?: boolean,
student_code?: Secret, };

export type JoinRequest = {
request: number,
name: string,
flagged?: boolean,
may_be?: string, };

export type Kind = "single" | "multi" | "text" | "number" | "order" | "match" | "poll" | "open" | "unknown";

export type Level = "easy" | "medium" | "hard" | "unknown";

export type Lobby = {
round: number,
players: number,
you?: Row,
title: string,
of: number,
strike_limit: number,
scoring: Scoring,
first_round?: number,
other_kinds?: Array<Kind>,
has_maths?: boolean,
has_rich?: boolean,
next_pictures?: Array<string>,
work?: Work, };

export type MathNode = {
tag: string,
attributes?: { [key in string]: string },
text?: string,
children?: Array<MathNode>, };

export type Millis = number;

export type MissedRound = {
round: number,
correct: number,
attended: number, };

export type Mistake = {
item?: number,
choices: Array<Choice>,
count: number, };

export type Moment = string;

export type Names = "letters" | "any" | "unknown";

export type Notice = {
id: number,
text: string,
good: boolean,
wording?: Wording, };

export type NumberLine = {
from: number,
to: number,
counts: Array<number>,
right: Array<number>,
below: number,
above: number,
bands: Array<[number, number]>, };

export type Outcome = "correct" | "wrong" | "timeout" | "missed" | "absent" | "void" | "partial" | "unscored" | "unknown";

export type OwnPace = {
opens: Moment | null,
due: Moment | null,
minutes: number | null,
attempts: number,
feedback: Feedback,
strikes: number,
shuffle: boolean,
shuffle_choices: boolean,
seed: number,
make_up?: number,
own_questions?: Array<[number, Array<number>]>, };

export type Pack = {
name: string,
title: string,
description: string,
questions: number, };

export type Picture = {
hash: string,
alt: string,
width: number,
height: number, };

export type PictureFile = string;

export type PlayerMessage = { "type": "answer",
round: number,
choice: string, } | { "type": "respond",
round: number,
choices?: Array<string>,
text?: string, } | { "type": "go",
number: number,
attempt?: number, } | { "type": "hand_in" };

export type PodiumStep = {
rank: number,
players: number, };

export type Question = {
limit_ms: Millis | null,
remaining_ms: Millis | null,
paused: boolean,
you?: Row,
held?: boolean,
second_vote?: boolean,
second_vote_begun?: boolean,
change_answers?: boolean,
closing?: boolean,
title: string,
of: number,
strike_limit: number,
scoring: Scoring,
first_round?: number,
other_kinds?: Array<Kind>,
has_maths?: boolean,
has_rich?: boolean,
next_pictures?: Array<string>,
work?: Work,
round: number,
number: number,
kind: Kind,
prompt: string,
choices: Array<string>,
points: number,
level: Level,
category?: string,
items?: Array<string>,
unit?: string,
anonymous?: boolean,
rich?: Rich,
pictures?: Array<Picture>, };

export type Quiz = {
title: string,
settings: Settings,
questions: Array<QuizQuestion>,
roster?: Array<RosterEntry>,
media?: { [key in string]: PictureFile },
own_pace?: OwnPace, };

export type QuizQuestion = {
kind: Kind,
prompt: string,
choices: Array<string>,
correct: Array<Choice>,
points: number | null,
level: Level | null,
category: string | null,
seconds: number | null,
explanation: string | null,
items?: Array<string>,
accept?: Array<Accept>,
match_case?: boolean,
wildcard?: boolean,
unit?: string,
anonymous?: boolean,
shuffled?: boolean,
rich?: Rich,
pictures?: Array<Picture>,
id?: string, };

export type Received = {
round: number,
choices?: Array<Choice>,
text?: string, };

export type Refusal = {
code: ErrorCode,
message: string,
round?: number,
wording?: Wording,
readings?: Array<string>,
may_ask?: boolean,
needs_code?: boolean, };

export type Response = { "choices": Array<Choice> } | { "text": string };

export type Responses = {
round: number,
kind: Kind,
groups: Array<Group>,
others: number, };

export type Resume = {
protocol: number,
token: Secret,
kinds: Array<Kind>,
own_pace?: boolean, };

export type Reveal = {
correct: Array<Choice>,
explanation: string | null,
counts: Array<number>,
attended: number,
first_counts?: Array<number>,
void?: boolean,
rekeyed?: boolean,
accept?: Array<Accept>,
totals?: Totals,
first_totals?: Totals,
item_counts?: Array<number>,
mistake?: Mistake,
groups?: Array<Group>,
others?: number,
cloud?: boolean,
line?: NumberLine,
round: number,
number: number,
kind: Kind,
prompt: string,
choices: Array<string>,
points: number,
level: Level,
category?: string,
items?: Array<string>,
unit?: string,
anonymous?: boolean,
rich?: Rich,
pictures?: Array<Picture>, };

export type RevealMode = "auto" | "manual" | "unknown";

export type Review = {
round: number,
outcome: Outcome,
choice: Choice | null,
correct: Array<Choice>,
earned: number,
mark?: number,
response?: Response,
responded?: boolean, };

export type Rich = {
prompt?: Array<Span>,
choices?: Array<Array<Span>>,
items?: Array<Array<Span>>,
explanation?: Array<Span>, };

export type RoomCode = string;

export type RosterEntry = {
name: string,
id: string | null,
team: string | null,
extra_time: ExtraTime,
student?: number, };

export type RoundResult = {
outcome: Outcome | null,
choice: Choice | null,
earned: number,
strikes_cleared: number,
phrase: string | null,
phrase_wording?: Wording,
first_choice?: Choice,
mark?: number,
response?: Response,
first_response?: Response,
responded?: boolean,
spared?: boolean,
seat: Seat,
rank: number,
previous_rank: number | null,
name: string,
score: number,
strikes: number,
out: boolean,
just_out?: boolean,
team?: string,
notices?: Array<Notice>, };

export type Row = {
seat: Seat,
rank: number,
previous_rank: number | null,
name: string,
score: number,
strikes: number,
out: boolean,
just_out?: boolean,
team?: string,
notices?: Array<Notice>, };

export type Scoreboard = {
top: Array<Row>,
players: number,
still_in: number,
last?: boolean,
went_out: number,
paused: boolean,
next_in_ms: Millis | null,
you?: RoundResult,
teams?: Array<TeamRow>,
title: string,
of: number,
strike_limit: number,
scoring: Scoring,
first_round?: number,
other_kinds?: Array<Kind>,
has_maths?: boolean,
has_rich?: boolean,
next_pictures?: Array<string>,
work?: Work,
correct: Array<Choice>,
explanation: string | null,
counts: Array<number>,
attended: number,
first_counts?: Array<number>,
void?: boolean,
rekeyed?: boolean,
accept?: Array<Accept>,
totals?: Totals,
first_totals?: Totals,
item_counts?: Array<number>,
mistake?: Mistake,
groups?: Array<Group>,
others?: number,
cloud?: boolean,
line?: NumberLine,
round: number,
number: number,
kind: Kind,
prompt: string,
choices: Array<string>,
points: number,
level: Level,
category?: string,
items?: Array<string>,
unit?: string,
anonymous?: boolean,
rich?: Rich,
pictures?: Array<Picture>, };

export type Scoring = "points" | "speed" | "unknown";

export type Seat = number;

export type SeatCode = {
seat: Seat,
code: Secret, };

export type Secret = string;

export type ServerMessage = { "type": "welcome" } & Welcome | { "type": "lobby" } & Lobby | { "type": "question" } & Question | { "type": "accepted" } & Accepted | { "type": "scoreboard" } & Scoreboard | { "type": "finished" } & Finished | { "type": "headcount" } & Headcount | { "type": "class" } & Class | { "type": "packs",
packs: Array<Pack>, } | { "type": "history" } & History | { "type": "seat_code" } & SeatCode | { "type": "error" } & Refusal | { "type": "trouble" } & Trouble | { "type": "closed" } | { "type": "pong" } | { "type": "received" } & Received | { "type": "responses" } & Responses | { "type": "waiting" } | { "type": "grid" } & Grid | { "type": "unknown" };

export type Settings = {
seconds: number | null,
strikes: number,
scoring: Scoring,
names: Names,
board: number,
auto: number | null,
teams: number,
reveal: RevealMode,
change_answers: boolean,
comments: Comments,
partial: boolean, };

export type Span = {
text: string,
bold?: boolean,
italic?: boolean,
code?: boolean,
language?: string,
tokens?: Array<Token>,
tex?: string,
mathml?: MathNode,
block?: boolean,
picture?: Picture, };

export type Ssh = {
host: string,
port: number,
fingerprint: string, };

export type Stage = "early" | "open" | "working" | "done" | "closed" | "unknown";

export type TeamRow = {
rank: number,
name: string,
score: number,
players: number, };

export type Token = {
text: string,
kind?: TokenKind, };

export type TokenKind = "keyword" | "string" | "number" | "comment" | "name" | "unknown";

export type Totals = {
answered: number,
right: number,
partial: number, };

export type Trouble = {
message: string | null,
wording?: Wording, };

export type Watch = {
protocol: number,
key?: Secret,
kinds: Array<Kind>, };

export type Welcome = {
code: RoomCode,
seat?: Seat,
name?: string,
token?: Secret,
links?: Array<string>,
ssh?: Ssh,
projector_key?: Secret,
private?: boolean,
return_code?: Secret, };

export type Wording = {
key: string,
args?: { [key in string]: Argument }, };

export type Work = {
stage: Stage,
opens: Moment | null,
due: Moment | null,
feedback: Feedback,
attempts: number,
attempt: number,
limit_ms: Millis | null,
remaining_ms: Millis | null,
answered: Array<number>,
percent?: number,
has_codes?: boolean, };
