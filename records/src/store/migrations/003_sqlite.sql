-- What a teacher has renamed a game. The leaderboard goes on using its title.
ALTER TABLE games ADD COLUMN name TEXT;

-- For work at one's own pace: when it is due, and when its room must run though nobody has called.
ALTER TABLE games ADD COLUMN own_pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN due_at INTEGER;
ALTER TABLE games ADD COLUMN wake_at INTEGER;
CREATE INDEX waking_games ON games (wake_at) WHERE wake_at IS NOT NULL;

-- A laptop's own rooms have no teacher, as its games have none.
CREATE TABLE any_rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    teacher INTEGER REFERENCES teachers ON DELETE CASCADE,
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    owner INTEGER,
    epoch INTEGER NOT NULL DEFAULT 1,
    appends INTEGER NOT NULL DEFAULT 0,
    used_at INTEGER NOT NULL
) STRICT;
INSERT INTO any_rooms SELECT * FROM rooms;
DROP TABLE rooms;
ALTER TABLE any_rooms RENAME TO rooms;
CREATE INDEX teachers_rooms ON rooms (coalesce(teacher, 0));
CREATE INDEX owned_rooms ON rooms (owner) WHERE owner IS NOT NULL;

-- A teacher's library. Callers know a quiz or a class by its random `uid`, which tells of nobody else's.
CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER REFERENCES teachers ON DELETE CASCADE,
    uid TEXT NOT NULL,
    title TEXT NOT NULL,
    questions INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 1, -- goes up with each edit
    editor TEXT NOT NULL DEFAULT '', -- who made the last edit, and their own number for it
    edit INTEGER NOT NULL DEFAULT 0,
    setup TEXT, -- how it was last played, as JSON
    used_at INTEGER NOT NULL,
    deleted_at INTEGER,
    question_order TEXT NOT NULL -- a JSON list of their uids
) STRICT;
CREATE UNIQUE INDEX teachers_quizzes ON quizzes (coalesce(teacher, 0), uid);

-- A row each, so that a keystroke in a long quiz writes little.
CREATE TABLE quiz_questions (
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    uid TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (quiz, uid)
) STRICT;

CREATE TABLE quiz_pictures (
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    hash TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    PRIMARY KEY (quiz, hash)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER release_quiz_picture AFTER DELETE ON quiz_pictures BEGIN
    UPDATE pictures SET uses = uses - 1 WHERE hash = OLD.hash;
    DELETE FROM pictures WHERE hash = OLD.hash AND uses = 0;
END;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER REFERENCES teachers ON DELETE CASCADE,
    uid TEXT NOT NULL,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    requires_codes INTEGER NOT NULL DEFAULT 0, -- in live games too
    students TEXT NOT NULL -- a JSON list
) STRICT;
CREATE UNIQUE INDEX teachers_classes ON classes (coalesce(teacher, 0), uid);
CREATE UNIQUE INDEX class_names ON classes (coalesce(teacher, 0), folded_name);

-- A game in a markbook. `marks` and `questions` sum up the first `journal_rows` of its journal, so that
-- a markbook replays only the games that have gone on since.
CREATE TABLE work (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    counts INTEGER NOT NULL DEFAULT 1, -- whether it is in the mean
    for_some INTEGER NOT NULL DEFAULT 0, -- a make-up or a personal review, which says little of the class
    make_up_of INTEGER REFERENCES games ON DELETE SET NULL,
    journal_rows INTEGER NOT NULL DEFAULT 0,
    marks TEXT NOT NULL DEFAULT '[]', -- each student, with their percent in hundredths
    seats TEXT NOT NULL DEFAULT '{}', -- the student in each seat, or null for none of the class
    questions TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX class_work ON work (class);
CREATE INDEX make_ups ON work (make_up_of) WHERE make_up_of IS NOT NULL;
