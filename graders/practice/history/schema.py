"""The history's SQL schema, as a list of migrations.

Never edit a released migration: append a new one. The format number is the count of migrations
applied, stored in SQLite's `user_version`. Times are Unix timestamps.
"""

APPLICATION_ID = 0x4B415441  # "KATA"

_FIRST = (
    """CREATE TABLE sittings (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,                 -- quiz, interview
        started_at REAL NOT NULL,
        finished_at REAL                    -- null if it was not finished
    )""",
    """CREATE TABLE questions (
        sitting_id INTEGER NOT NULL REFERENCES sittings,
        topic TEXT NOT NULL,
        position INTEGER NOT NULL,
        question TEXT NOT NULL,             -- drawn for an interview, and perhaps not yet asked
        PRIMARY KEY (sitting_id, topic, position)
    ) WITHOUT ROWID""",
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        sitting_id INTEGER NOT NULL REFERENCES sittings,
        at REAL NOT NULL,
        topic TEXT NOT NULL,
        question TEXT NOT NULL,
        typed TEXT NOT NULL,
        seconds REAL NOT NULL,
        limit_seconds REAL NOT NULL,
        points INTEGER NOT NULL,
        points_needed INTEGER NOT NULL,
        points_possible INTEGER NOT NULL,
        self_assessed INTEGER NOT NULL
    )""",
    "CREATE INDEX answers_by_sitting ON answers (sitting_id)",
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        kata TEXT NOT NULL,
        seed INTEGER NOT NULL,
        started_at REAL NOT NULL,
        countdown_seconds REAL NOT NULL,
        par_seconds REAL NOT NULL,          -- the kata's target time on that day
        sitting_id INTEGER REFERENCES sittings,
        ended_at REAL,
        outcome TEXT NOT NULL               -- running, solved, abandoned
    )""",
    "CREATE UNIQUE INDEX one_running_attempt ON attempts (outcome) WHERE outcome = 'running'",
    """CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        kata TEXT NOT NULL,
        attempt_id INTEGER REFERENCES attempts,
        kind TEXT NOT NULL,                 -- hint, solution, restore, pause, resume, blank
        number INTEGER                      -- which hint, or which saved work
    )""",
    "CREATE INDEX events_by_attempt ON events (attempt_id)",
    """CREATE TABLE gradings (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        kata TEXT NOT NULL,
        attempt_id INTEGER REFERENCES attempts,  -- set for a submission
        command TEXT NOT NULL,              -- grade, watch, practice
        seed TEXT NOT NULL,                 -- text, as --seed may not fit in 64 bits
        verdict TEXT NOT NULL,
        digest TEXT NOT NULL                -- the file's SHA-256, first 16 hex digits
    )""",
    "CREATE INDEX gradings_by_kata ON gradings (kata)",
    "CREATE INDEX gradings_by_time ON gradings (at)",
    "CREATE INDEX submissions ON gradings (attempt_id) WHERE attempt_id IS NOT NULL",
    """CREATE TABLE findings (
        grading_id INTEGER NOT NULL REFERENCES gradings,
        position INTEGER NOT NULL,
        fault TEXT NOT NULL,
        severity TEXT NOT NULL,
        PRIMARY KEY (grading_id, position)
    ) WITHOUT ROWID""",
    """CREATE TABLE interview_dates (
        id INTEGER PRIMARY KEY,             -- the last row holds
        at REAL NOT NULL,
        day TEXT                            -- YYYY-MM-DD, or null for none
    )""",
)

_SECOND = (
    "ALTER TABLE attempts ADD COLUMN language TEXT NOT NULL DEFAULT 'python'",
    "ALTER TABLE attempts ADD COLUMN mode TEXT NOT NULL DEFAULT 'practice'",
    "ALTER TABLE gradings ADD COLUMN language TEXT NOT NULL DEFAULT 'python'",
    # Its number in the kata's log, and the name of the copy of its code.
    "ALTER TABLE gradings ADD COLUMN number INTEGER",
    "ALTER TABLE gradings ADD COLUMN file TEXT",
    # The counterexample's arguments as a Python literal, and the failure in words.
    "ALTER TABLE gradings ADD COLUMN input TEXT",
    "ALTER TABLE gradings ADD COLUMN failure TEXT",
    "ALTER TABLE findings ADD COLUMN line INTEGER",
    "ALTER TABLE findings ADD COLUMN code TEXT",
    "ALTER TABLE findings ADD COLUMN message TEXT",
    # An interview's problem. Before this step, it was always the same one.
    "ALTER TABLE sittings ADD COLUMN kata TEXT",
    "UPDATE sittings SET kata = 'word_ladder' WHERE kind = 'interview'",
    # When a question was first shown, and a reply that has not been scored yet.
    "ALTER TABLE questions ADD COLUMN shown_at REAL",
    "ALTER TABLE questions ADD COLUMN typed TEXT",
    "ALTER TABLE questions ADD COLUMN seconds REAL",
    """CREATE TABLE planted_slips (
        attempt_id INTEGER PRIMARY KEY REFERENCES attempts,
        digest TEXT NOT NULL,               -- of the buggy file
        line INTEGER NOT NULL,
        origin TEXT NOT NULL,               -- in words
        diff TEXT NOT NULL,                 -- the fix
        failure TEXT NOT NULL
    )""",
    """CREATE TABLE notes (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        kata TEXT NOT NULL,
        text TEXT NOT NULL
    )""",
    """CREATE TABLE daily_minutes (
        id INTEGER PRIMARY KEY,             -- the last row holds
        at REAL NOT NULL,
        minutes INTEGER NOT NULL
    )""",
)

_THIRD = (
    """CREATE TABLE tracks (
        id INTEGER PRIMARY KEY,             -- the last row holds
        at REAL NOT NULL,
        track TEXT NOT NULL                 -- as typed after --track
    )""",
    # How an interview is held, and when an unfinished one was discarded.
    "ALTER TABLE sittings ADD COLUMN language TEXT",
    "ALTER TABLE sittings ADD COLUMN may_run INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE sittings ADD COLUMN discarded_at REAL",
    # As in a Finding. The kind of an older `slip` is not known.
    "ALTER TABLE findings ADD COLUMN kind TEXT",
    "ALTER TABLE findings ADD COLUMN lesson TEXT",
    "ALTER TABLE findings ADD COLUMN proved INTEGER NOT NULL DEFAULT 1",
    # An older guess shows by its neutral id, or by being logged as an error with no line.
    # `kata watch` stored its repeats without their message.
    """UPDATE findings SET proved = 0 WHERE fault IN ('wrong-answer', 'crash', 'too-slow')
       OR (severity = 'error' AND line IS NULL AND fault IN (
           SELECT fault FROM findings
           WHERE severity = 'error' AND line IS NULL AND message IS NOT NULL))""",
    # Which hints about the learner's own lines were shown: their keys, separated by spaces.
    "ALTER TABLE events ADD COLUMN hint_keys TEXT",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST, _SECOND, _THIRD)

# The columns that identify a row across histories. The first is its timestamp.
IDENTITY = {
    "sittings": ("started_at", "kind"),
    "attempts": ("started_at", "kata", "seed"),
    "answers": ("at", "sitting_id", "topic", "question"),
    "events": ("at", "kata", "kind", "number"),
    "gradings": ("at", "kata", "command", "seed", "verdict", "digest"),
    "notes": ("at", "kata", "text"),
    "interview_dates": ("at", "day"),
    "daily_minutes": ("at", "minutes"),
    "tracks": ("at", "track"),
}
