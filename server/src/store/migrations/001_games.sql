-- "quiz", so that no other program's database is taken for ours.
PRAGMA application_id = 1903520122;

-- One row a game. All but its identity is a summary of its events, so that a list replays nothing.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    host_key TEXT NOT NULL,
    listen TEXT,
    label TEXT,
    title TEXT NOT NULL,
    questions INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    started_at INTEGER NOT NULL, -- milliseconds since 1970
    finished_at INTEGER,
    players INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX unfinished_games ON games (id) WHERE finished_at IS NULL;

-- The game itself. Each row is one append: a JSON list of events, numbered from 0 with no gaps.
CREATE TABLE journal (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (game, sequence)
) STRICT;

-- Games that can be compared, and the final scores of each.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    questions INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    UNIQUE (title, questions, scoring)
) STRICT;

CREATE TABLE scores (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    board INTEGER NOT NULL REFERENCES boards,
    finished_at INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_scores ON scores (board, score DESC, finished_at, game, place);
