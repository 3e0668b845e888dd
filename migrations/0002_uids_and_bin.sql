-- Nothing here rewrites or sorts every game, so that a long history is upgraded in seconds.
-- The functions player_name, revision and first_uid are defined in src/store/upgrade.rs.

-- Names that differ only in surrounding spaces or Unicode normal form become one player, and a blank name none.
CREATE TEMP TABLE renamed AS
SELECT id, player_name(name) AS name,
       iif(player_name(name) IS NULL, NULL, min(id) OVER (PARTITION BY player_name(name))) AS kept_id
FROM player;
UPDATE game SET player_id = (SELECT kept_id FROM renamed WHERE renamed.id = player_id)
WHERE EXISTS (SELECT 1 FROM renamed WHERE kept_id IS NOT id)
  AND player_id IN (SELECT id FROM renamed WHERE kept_id IS NOT id);
DELETE FROM player WHERE id IN (SELECT id FROM renamed WHERE kept_id IS NOT id);
UPDATE player SET name = player_name(name) WHERE name <> player_name(name);
DROP TABLE renamed;

-- When the game's player was last renamed, or 0. Where two copies of a game disagree, the later name holds.
ALTER TABLE game ADD COLUMN renamed_at INTEGER NOT NULL DEFAULT 0;
-- The version of the code that made the game's measures, fatal move and puzzles, or 0 before its review.
ALTER TABLE game RENAME COLUMN reviewed TO derived_by;

-- Its clock was stopped on the way. That is not known of older games.
ALTER TABLE game ADD COLUMN paused INTEGER NOT NULL DEFAULT FALSE;
-- More measures. They are NULL while a game is unfinished, and in older games until they have been derived.
ALTER TABLE game ADD COLUMN effective INTEGER;
ALTER TABLE game ADD COLUMN no_flags INTEGER;
ALTER TABLE game ADD COLUMN path INTEGER;
ALTER TABLE game ADD COLUMN stnb REAL;
ALTER TABLE game ADD COLUMN false_start INTEGER;
-- Lists and statistics look the false starts up here, so that the other indexes need not be rebuilt to hold them.
-- Until an older game is derived, its clicks stand in for the moves that changed its board.
CREATE INDEX game_false_start ON game (category_id)
WHERE coalesce(false_start, time_ms <= 3000 AND outcome IN ('lost', 'abandoned') AND lefts + rights + chords <= 5);

-- When a puzzle is next to be asked: 0 if it is untried, and NULL once it is retired. A missed one is due at once.
ALTER TABLE puzzle RENAME COLUMN missed_at TO due_at;
-- How many times in a row it has been answered rightly.
ALTER TABLE puzzle ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
-- The pattern or reasoning that it takes. NULL before the game's review, and where only past progress is kept.
ALTER TABLE puzzle ADD COLUMN technique TEXT;
-- What the place cost in the game: how long the player paused there, and whether it lost the game.
ALTER TABLE puzzle ADD COLUMN pause_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle ADD COLUMN fatal INTEGER NOT NULL DEFAULT FALSE;

CREATE TABLE comment (
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    move    INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, move)
) STRICT, WITHOUT ROWID;

-- The bin. Deleted games move to twins of their tables, so that no query or index has to pass over them.
CREATE TABLE binned_game AS SELECT * FROM game WHERE FALSE;
-- Milliseconds since 1970 UTC. What was deleted together has the same value, and is restored together.
ALTER TABLE binned_game ADD COLUMN deleted_at INTEGER;
CREATE TABLE binned_recording AS SELECT * FROM recording WHERE FALSE;
CREATE TABLE binned_original AS SELECT * FROM original WHERE FALSE;
CREATE TABLE binned_puzzle AS SELECT * FROM puzzle WHERE FALSE;
CREATE TABLE binned_comment AS SELECT * FROM comment WHERE FALSE;

CREATE UNIQUE INDEX binned_game_by_id ON binned_game (id);
CREATE INDEX binned_game_by_deletion ON binned_game (deleted_at);
CREATE INDEX binned_recording_by_game ON binned_recording (game_id);
CREATE INDEX binned_original_by_game ON binned_original (game_id);
CREATE INDEX binned_puzzle_by_game ON binned_puzzle (game_id);
CREATE INDEX binned_comment_by_game ON binned_comment (game_id);
-- Importing looks for a game in the bin too.
CREATE UNIQUE INDEX binned_game_by_uid ON binned_game (uid);
CREATE INDEX binned_game_by_fingerprint ON binned_game (fingerprint);

-- The starter layouts are stored in English and translated when shown. 0.1.0 stored the language of its first start,
-- so a merge could double them.
CREATE TEMP TABLE starter_text (chinese, english);
INSERT INTO starter_text VALUES
    ('第一课', 'First steps'),
    ('数字表示周围有几颗雷。如果 1 的周围只剩一个未翻开的格子，那里就是雷。', 'A number counts the mines that touch it. A 1 with only one covered neighbour has found its mine.'),
    ('拐角', 'Corners'),
    ('从拐角入手，某个数字的雷找齐后，就翻开它周围的其余格子。', 'Begin at the corners, then open around each number that has all its mines.'),
    ('1-1 定式', 'The 1-1 pattern'),
    ('从边缘起的两个 1 共用一颗雷，所以第三格是安全的。', 'Two 1s running from an edge share their mine, so the third cell is safe.'),
    ('1-2-1 定式', 'The 1-2-1 pattern'),
    ('沿着一堵墙，雷在两个 1 的旁边。', 'Along a wall, the mines lie beside the two 1s.'),
    ('1-2-2-1 定式', 'The 1-2-2-1 pattern'),
    ('沿着一堵墙，雷在两个 2 的旁边。', 'Along a wall, the mines lie beside the two 2s.'),
    ('更长的推理', 'A longer chain'),
    ('有时只看两个数字还不够，再看第三个。', 'At some point two numbers will not be enough. Follow a third.'),
    ('数雷', 'Count them'),
    ('最后一条线索是剩余雷数。', 'The last clue is the mine counter.'),
    ('密集雷区', 'Crowded'),
    ('小而密，却依然无需猜测。', 'Small and dense, and still no guess is needed.'),
    ('螺旋', 'Spiral'),
    ('一条长路通向中心。', 'One long way in.'),
    ('是谁在那里？', 'Who is there?'),
    ('给雷插上旗，就能看到图案。', 'Flag the mines to see the picture.');
UPDATE layout SET title = coalesce((SELECT english FROM starter_text WHERE chinese = title), title),
                  note = coalesce((SELECT english FROM starter_text WHERE chinese = note), note)
WHERE author = 'Minebook';


-- Whoever has seen a board's mines under one title has seen them under all.
UPDATE layout SET face_down = FALSE WHERE hash IN (SELECT hash FROM layout WHERE NOT face_down);
DELETE FROM layout
WHERE author = 'Minebook' AND id NOT IN (SELECT min(id) FROM layout GROUP BY hash, title, author, note);

-- Four starters did not teach what they said, or showed their answer. They go, unless played, looked at or changed.
DELETE FROM layout
WHERE author = 'Minebook' AND face_down AND hash NOT IN (SELECT layout_hash FROM category)
  AND note IN (SELECT english FROM starter_text) AND (title, hash) IN (VALUES
    ('Who is there?', x'937FC7D2867839E2584C1ADA581553846B2AF736'),
    ('The 1-2-2-1 pattern', x'6549F5E01B0175F9BEA57B7F99EDD429F6EA90B9'),
    ('The 1-2-1 pattern', x'2814356A3E0AD53C1E099E43877B4C3E8292729C'),
    ('Corners', x'71DC8AA3B8ED6797AF473604DE8244523357EF58'));
DROP TABLE starter_text;

ALTER TABLE layout ADD COLUMN uid BLOB NOT NULL DEFAULT x'';
-- The uid of the layout that this one parted from when two edits of it were both kept, or else its own.
ALTER TABLE layout ADD COLUMN origin BLOB NOT NULL DEFAULT x'';
-- As in binned_game, or NULL outside the bin.
ALTER TABLE layout ADD COLUMN deleted_at INTEGER;
-- The same for every copy of this database, so that an old backup's layouts are known again.
UPDATE layout SET uid = first_uid(revision(hash, title, author, note), id);
UPDATE layout SET origin = uid;
CREATE UNIQUE INDEX layout_by_uid ON layout (uid);
CREATE INDEX layout_by_origin ON layout (origin);

-- Every state in which a layout has been saved. A merge tells by them which of two copies is the later, and the
-- hashes lead to the games that were played on each.
CREATE TABLE layout_version (
    layout_id INTEGER NOT NULL REFERENCES layout ON DELETE CASCADE,
    revision  BLOB NOT NULL,
    hash      BLOB NOT NULL,
    saved_at  INTEGER NOT NULL,
    PRIMARY KEY (layout_id, revision)
) STRICT, WITHOUT ROWID;
-- Finding the layout that a game was played on.
CREATE INDEX layout_version_by_hash ON layout_version (hash);
INSERT INTO layout_version SELECT id, revision(hash, title, author, note), hash, 0 FROM layout;

CREATE TABLE pack (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    uid        BLOB NOT NULL UNIQUE,
    -- As in layout. It is the uid in the pack's file.
    origin     BLOB NOT NULL,
    title      TEXT NOT NULL,
    author     TEXT NOT NULL,
    note       TEXT NOT NULL,
    -- A JSON array with a uid for each time that it was saved. Of two copies, the later begins with the earlier's.
    editions   TEXT NOT NULL,
    deleted_at INTEGER
) STRICT;

-- A layout may be in several packs. While it is in the bin it keeps its place, unseen.
CREATE TABLE pack_layout (
    pack_id   INTEGER NOT NULL REFERENCES pack ON DELETE CASCADE,
    place     INTEGER NOT NULL,
    layout_id INTEGER NOT NULL REFERENCES layout ON DELETE CASCADE,
    PRIMARY KEY (pack_id, place)
) STRICT, WITHOUT ROWID;
-- A layout's place in a pack, and erasing a layout.
CREATE INDEX pack_layout_by_layout ON pack_layout (layout_id, pack_id);
