snapshot-too-large = The picture would be too large: the limit is { $megapixels } megapixels. The largest cell size that fits is { $cell }.
round-already-cleared = There is nothing left to play: every safe cell is open from the start. Remove a start cell, or add mines.

store-newer = { $file } was written by a newer Minebook, and has been left untouched. Install that release to use it.
store-foreign = { $file } is not a Minebook database, and has been left untouched.
store-damaged = { $file } is damaged, and has been left untouched. Move it to another folder to start afresh, then import a backup.
store-cannot-open = Cannot open { $file }: { $cause }
store-no-game = There is no game { $id }.
store-unfinished = Game { $id } is unfinished, so its mines are secret. Resume it in the window, or give it up there.
store-undecodable = Game { $id } is damaged and cannot be read.
store-full = The disk is full.
store-read-only = The database or its folder is read-only, or not yours to use.
store-locked = Another program has locked the database.
store-failed = The database failed: { $cause }
check-differs = Game { $id } replays to a result other than the stored one.
cancelled = Cancelled.
writer-failed = Minebook has met a fault of its own. Please report it, with { $log } from the data folder.
recovered-title = { $title } (recovered)
upgrading = Upgrading your games to this release…

file-cannot-read = Cannot read { $file }: { $cause }
file-cannot-write = Cannot write { $file }: { $cause }
file-over-limit = { $file } is over the limit of { $megabytes } MB.
file-exists = { $file } exists already.
file-not-ordinary = { $file } is a folder, a device, a pipe or a broken link. Name an ordinary file.
file-is-database = { $file } is the database in use, and cannot be written over.

level-beginner = Beginner
level-beginner-8 = Beginner 8×8
level-intermediate = Intermediate
level-expert = Expert
board-custom = Custom
board-fixed = Fixed board
category-safe = { $board }, safe first click
category-no-guess = { $board }, no-guess
category-repaired = { $board }, repaired no-guess
outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned
outcome-unfinished = Unfinished
outcome-in-progress = In progress
mode-classic = Classic
mode-countdown = Countdown
mode-race = Race
unranked-hint = Unranked: a hint was used.
unranked-probabilities = Unranked: probabilities were shown.
unranked-seeded = Unranked: the board came from a seed.
unranked-piped = Unranked: the moves came from a pipe.
unranked-played-on = Unranked: played on from a replay.
unranked-aided = Unranked: played with aids or on a known board.
unranked-other-rules = Unranked: played under other rules.
unranked-restored = Unranked: it was unfinished in a backup or another database.
player-unknown = Unknown
player-guest = guest
date-unknown = Date unknown

date-syntax = Write the year first, as in 2026-03-01. Day and month could be either way round otherwise.
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
import-added = Added { $games } { $games ->
        [one] game
       *[other] games
    } and { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    }.
import-enriched = Brought up to date: { $count }.
import-rest = Already there: { $already }. Refused: { $refused }.
format-drops-starts = This format cannot hold all the start cells, so some are left out.
timed-out = Lost: time ran out
move-inherited = From the earlier game
move-open = Open
move-chord = Chord
move-flag = Flag
move-question = Query
move-clear = Clear
