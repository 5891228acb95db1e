-- A removed teacher has no key. Each numbers their own games, so that no gap tells of anyone else's.
CREATE TABLE teachers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    key_sha256 TEXT UNIQUE,
    added_at INTEGER NOT NULL,
    last_game INTEGER NOT NULL DEFAULT 0
) STRICT;

ALTER TABLE games ADD COLUMN teacher INTEGER REFERENCES teachers ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN number INTEGER;
CREATE UNIQUE INDEX teachers_games ON games (teacher, number) WHERE teacher IS NOT NULL;

-- One row a run of `quizcast serve`. The leases on its rooms all last until `expires_at`.
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL,
    certificate_sha256 TEXT,
    expires_at INTEGER NOT NULL
) STRICT;

-- The rooms of `quizcast serve`. One with no owner is put away.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    owner INTEGER,
    epoch INTEGER NOT NULL DEFAULT 1, -- goes up with each change of owner
    appends INTEGER NOT NULL DEFAULT 0, -- tells whether a commit that got no reply was made
    used_at INTEGER NOT NULL
) STRICT;
CREATE INDEX teachers_rooms ON rooms (teacher);
CREATE INDEX owned_rooms ON rooms (owner) WHERE owner IS NOT NULL;
