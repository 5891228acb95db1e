-- As in 003_sqlite.sql.
ALTER TABLE rooms ALTER COLUMN teacher DROP NOT NULL;
CREATE INDEX own_rooms ON rooms (coalesce(teacher, 0));
ALTER TABLE games ADD COLUMN name text;
ALTER TABLE games ADD COLUMN own_pace bigint NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN due_at bigint;
ALTER TABLE games ADD COLUMN wake_at bigint;
CREATE INDEX waking_games ON games (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE quizzes (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    teacher bigint REFERENCES teachers ON DELETE CASCADE,
    uid text NOT NULL,
    title text NOT NULL,
    questions bigint NOT NULL,
    version bigint NOT NULL DEFAULT 1,
    editor text NOT NULL DEFAULT '',
    edit bigint NOT NULL DEFAULT 0,
    setup text,
    used_at bigint NOT NULL,
    deleted_at bigint,
    question_order text NOT NULL
);
CREATE UNIQUE INDEX teachers_quizzes ON quizzes (coalesce(teacher, 0), uid);

CREATE TABLE quiz_questions (
    quiz bigint NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    uid text NOT NULL,
    question text NOT NULL,
    PRIMARY KEY (quiz, uid)
);

CREATE TABLE quiz_pictures (
    quiz bigint NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    hash text NOT NULL,
    width bigint NOT NULL,
    height bigint NOT NULL,
    PRIMARY KEY (quiz, hash)
);
CREATE TRIGGER release_picture AFTER DELETE ON quiz_pictures FOR EACH ROW EXECUTE FUNCTION release_picture();

CREATE TABLE classes (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    teacher bigint REFERENCES teachers ON DELETE CASCADE,
    uid text NOT NULL,
    name text NOT NULL,
    folded_name text NOT NULL,
    requires_codes bigint NOT NULL DEFAULT 0,
    students text NOT NULL
);
CREATE UNIQUE INDEX teachers_classes ON classes (coalesce(teacher, 0), uid);
CREATE UNIQUE INDEX class_names ON classes (coalesce(teacher, 0), folded_name);

CREATE TABLE work (
    game bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    class bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    counts bigint NOT NULL DEFAULT 1,
    for_some bigint NOT NULL DEFAULT 0,
    make_up_of bigint REFERENCES games ON DELETE SET NULL,
    journal_rows bigint NOT NULL DEFAULT 0,
    marks text NOT NULL DEFAULT '[]',
    seats text NOT NULL DEFAULT '{}',
    questions text NOT NULL DEFAULT '[]'
);
CREATE INDEX class_work ON work (class);
CREATE INDEX make_ups ON work (make_up_of) WHERE make_up_of IS NOT NULL;
