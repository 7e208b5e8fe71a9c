-- A history as format 1 wrote it. Never edit this: every later version must open it.
PRAGMA application_id = 1262572609;
PRAGMA user_version = 1;
CREATE TABLE sittings ( id INTEGER PRIMARY KEY, kind TEXT NOT NULL, started_at REAL NOT NULL, finished_at REAL );
CREATE TABLE questions ( sitting_id INTEGER NOT NULL REFERENCES sittings, topic TEXT NOT NULL, position INTEGER NOT NULL, question TEXT NOT NULL, PRIMARY KEY (sitting_id, topic, position) ) WITHOUT ROWID;
CREATE TABLE answers ( id INTEGER PRIMARY KEY, sitting_id INTEGER NOT NULL REFERENCES sittings, at REAL NOT NULL, topic TEXT NOT NULL, question TEXT NOT NULL, typed TEXT NOT NULL, seconds REAL NOT NULL, limit_seconds REAL NOT NULL, points INTEGER NOT NULL, points_needed INTEGER NOT NULL, points_possible INTEGER NOT NULL, self_assessed INTEGER NOT NULL );
CREATE INDEX answers_by_sitting ON answers (sitting_id);
CREATE TABLE attempts ( id INTEGER PRIMARY KEY, kata TEXT NOT NULL, seed INTEGER NOT NULL, started_at REAL NOT NULL, countdown_seconds REAL NOT NULL, par_seconds REAL NOT NULL, sitting_id INTEGER REFERENCES sittings, ended_at REAL, outcome TEXT NOT NULL );
CREATE UNIQUE INDEX one_running_attempt ON attempts (outcome) WHERE outcome = 'running';
CREATE TABLE events ( id INTEGER PRIMARY KEY, at REAL NOT NULL, kata TEXT NOT NULL, attempt_id INTEGER REFERENCES attempts, kind TEXT NOT NULL, number INTEGER );
CREATE INDEX events_by_attempt ON events (attempt_id);
CREATE TABLE gradings ( id INTEGER PRIMARY KEY, at REAL NOT NULL, kata TEXT NOT NULL, attempt_id INTEGER REFERENCES attempts, command TEXT NOT NULL, seed TEXT NOT NULL, verdict TEXT NOT NULL, digest TEXT NOT NULL );
CREATE INDEX gradings_by_kata ON gradings (kata);
CREATE INDEX gradings_by_time ON gradings (at);
CREATE INDEX submissions ON gradings (attempt_id) WHERE attempt_id IS NOT NULL;
CREATE TABLE findings ( grading_id INTEGER NOT NULL REFERENCES gradings, position INTEGER NOT NULL, fault TEXT NOT NULL, severity TEXT NOT NULL, PRIMARY KEY (grading_id, position) ) WITHOUT ROWID;
CREATE TABLE interview_dates ( id INTEGER PRIMARY KEY, at REAL NOT NULL, day TEXT );

INSERT INTO sittings VALUES (1, 'quiz', 1898836200, 1898836210);
INSERT INTO answers VALUES (1, 1, 1898836210, 'complexity', 'buckets-time', 'n l^2', 10, 60, 1, 1, 1, 0);
INSERT INTO attempts VALUES
    (1, 'word_ladder', 4711, 1898837200, 900, 900, NULL, 1898837800, 'solved'),
    (2, 'genetic_mutation', 815, 1898840200, 1200, 600, NULL, 1898840600, 'solved');
INSERT INTO events VALUES
    (1, 1898837200, 'word_ladder', NULL, 'blank', NULL),
    (2, 1898840250, 'genetic_mutation', 2, 'hint', 1),
    (3, 1898840300, 'genetic_mutation', 2, 'pause', NULL),
    (4, 1898840400, 'genetic_mutation', 2, 'resume', NULL);
INSERT INTO gradings VALUES
    (1, 1898837700, 'word_ladder', 1, 'practice', '4711', 'wrong', '0123456789abcdef'),
    (2, 1898837800, 'word_ladder', 1, 'practice', '4711', 'passed', '123456789abcdef0'),
    (3, 1898840600, 'genetic_mutation', 2, 'grade', '815', 'passed', '23456789abcdef01');
INSERT INTO findings VALUES (1, 0, 'off-by-one', 'error');
INSERT INTO interview_dates VALUES (1, 1898841200, '2030-04-01');
