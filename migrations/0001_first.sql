-- "Mbk1": tells a Minebook database from any other.
PRAGMA application_id = 1298295601;

CREATE TABLE player (
    -- Never reused, so that undoing a deletion cannot give the games to someone else.
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- Games whose times compare.
CREATE TABLE category (
    id          INTEGER PRIMARY KEY,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    mines       INTEGER NOT NULL,
    deal        TEXT NOT NULL,
    -- Empty unless the deal is 'fixed'. Not NULL, which UNIQUE would let repeat.
    layout_hash BLOB NOT NULL,
    UNIQUE (layout_hash, width, height, mines, deal)
) STRICT;

CREATE TABLE game (
    -- Never reused, so that an id in a script or an undo cannot come to mean another game.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    uid         BLOB NOT NULL UNIQUE,
    player_id   INTEGER REFERENCES player,
    category_id INTEGER NOT NULL REFERENCES category,
    -- Milliseconds since 1970 UTC.
    started_at  INTEGER,
    outcome     TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'abandoned', 'unfinished')),
    time_ms     INTEGER NOT NULL,
    mode        TEXT NOT NULL,
    limit_ms    INTEGER,
    unranked    TEXT,
    title       TEXT,
    program     TEXT,
    starred     INTEGER NOT NULL,
    note        TEXT NOT NULL,
    lefts       INTEGER NOT NULL,
    rights      INTEGER NOT NULL,
    chords      INTEGER NOT NULL,
    -- These tell about the mines, and so are NULL until the game is over.
    bbbv        INTEGER,
    bbbv_solved INTEGER,
    bbbv_given  INTEGER,
    openings    INTEGER,
    islands     INTEGER,
    zini        INTEGER,
    speed       REAL,
    efficiency  REAL,
    fingerprint BLOB,
    -- The solver's findings, made in the background. `reviewed` is the version that made them, or 0.
    fatal_grade TEXT,
    fatal_cell  INTEGER,
    reviewed    INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The list in date order and the statistics, under any common filter, without touching the table.
CREATE INDEX game_by_date ON game (started_at, id, category_id, player_id, outcome, time_ms, unranked, fatal_grade, starred, mode);
-- The same for one kind of board.
CREATE INDEX category_by_date ON game (category_id, started_at, id, player_id, outcome, time_ms, unranked, fatal_grade, starred, mode);
-- One kind of board in each other order. The trailing columns pick out a player's rows, and a leaderboard's.
CREATE INDEX category_by_time ON game (category_id, time_ms, id, player_id, outcome, unranked, starred);
CREATE INDEX category_by_speed ON game (category_id, speed, id, player_id, outcome, unranked, starred);
CREATE INDEX category_by_efficiency ON game (category_id, efficiency, id, player_id, outcome, unranked, starred);
CREATE INDEX category_by_bbbv ON game (category_id, bbbv, id, player_id, outcome, starred);
CREATE INDEX category_by_outcome ON game (category_id, outcome, id, player_id, starred);
CREATE INDEX category_by_player ON game (category_id, player_id);
-- Best times, overall and a player's: quick losses crowd the front of category_by_time.
CREATE INDEX ranked_by_time ON game (category_id, time_ms) WHERE outcome = 'won' AND unranked IS NULL;
CREATE INDEX personal_best ON game (category_id, player_id, time_ms) WHERE outcome = 'won' AND unranked IS NULL;
-- Searching reads only the games that have any text.
CREATE INDEX game_text ON game (title, note) WHERE title IS NOT NULL OR note <> '';
-- Start-up looks for a game to resume, and for games to review.
CREATE INDEX game_unfinished ON game (id) WHERE outcome = 'unfinished';
CREATE INDEX game_by_review ON game (reviewed) WHERE outcome <> 'unfinished';
-- Importing looks for the same game under another uid.
CREATE INDEX game_by_fingerprint ON game (fingerprint);

CREATE TABLE recording (
    game_id   INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    inherited INTEGER NOT NULL,
    layout    BLOB NOT NULL,
    moves     BLOB NOT NULL,
    pointer   BLOB NOT NULL
) STRICT;

-- The file that an imported game came from.
CREATE TABLE original (
    game_id INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    file    BLOB NOT NULL
) STRICT;

-- What an unfinished game has added to its recording.
CREATE TABLE journal (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    moves   BLOB NOT NULL,
    pointer BLOB NOT NULL
) STRICT;
-- Resuming and finishing a game.
CREATE INDEX journal_by_game ON journal (game_id);

-- A position to practise: the one just before a mistaken move.
CREATE TABLE puzzle (
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    move    INTEGER NOT NULL,
    -- When it was last answered wrongly, or 0. NULL once it is solved.
    missed_at INTEGER,
    PRIMARY KEY (game_id, move)
) STRICT, WITHOUT ROWID;
-- The next puzzle: untried ones from the newest game, then the one missed longest ago.
CREATE INDEX puzzle_queue ON puzzle (missed_at, game_id DESC) WHERE missed_at IS NOT NULL;

-- The editor's library. Games hold their own copy, so nothing refers to it.
CREATE TABLE layout (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    title     TEXT NOT NULL,
    author    TEXT NOT NULL,
    note      TEXT NOT NULL,
    face_down INTEGER NOT NULL,
    hash      BLOB NOT NULL,
    cells     BLOB NOT NULL
) STRICT;
-- Importing a layout twice, and turning one face up when it is played.
CREATE INDEX layout_by_hash ON layout (hash);

-- For people with plain sqlite3.
CREATE VIEW history AS
SELECT game.id, name AS player, datetime(started_at / 1000, 'unixepoch') AS started_utc, width, height, mines, deal,
       outcome, time_ms, bbbv, speed, efficiency, outcome = 'won' AND unranked IS NULL AS ranked
FROM game JOIN category ON category.id = category_id LEFT JOIN player ON player.id = player_id;
