## The window

window-unavailable = Cannot open a window: { $cause }. Run `minebook console` to play in the terminal.
window-no-xkbcommon = the libxkbcommon-x11 library is missing
window-no-display = there is no display, or one of its libraries is missing
tab-play = Play
tab-editor = Editor
tab-history = History
tab-statistics = Statistics
replay = Replay
practice = Practice
settings = Settings
help = Help
players = Players
mute = Sound on or off
sound-off = Sound is off.
sound-on = Sound is on.
quit = Quit
escape = Close, go back or pause
next-field = Next field
cancel = Cancel
apply = Apply
save = Save
delete = Delete
undo = Undo
redo = Redo
search = Search
key-space = Space
cursor-left = Move left
cursor-right = Move right
cursor-up = Move up
cursor-down = Move down
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit to window
saving-fails = Nothing can be saved just now. { $cause } Carry on: your games and changes are kept, and saved as soon as that works.
saving-works-again = Saving works again, and everything is saved.
unsaved-title = Not everything is saved
unsaved-games = { $games } { $games ->
        [one] game is
       *[other] games are
    } not saved yet, and will be lost if you quit now.
unsaved-changes = Some changes, such as a note, a layout or a setting, are not saved yet, and will be lost if you quit now.
unsaved-transfer = An import or export is still running, and will be stopped if you quit now.
unsaved-advice = If you wait, Minebook closes by itself when it is done.
unsaved-quit = Quit anyway
unsaved-stay = Keep open

## Figures

metric-time = Time
metric-bbbv = 3BV
metric-speed = 3BV/s
metric-efficiency = Efficiency
metric-zini = ZiNi
metric-estimated = Est. time
metric-progress = Progress
metric-clicks = Clicks
metric-click-rate = Clicks/s
metric-correctness = Correctness
metric-throughput = Throughput
metric-rqp = RQP
metric-stnb = STNB
metric-path = Path
was-paused = It was paused on the way.
no-flags = No flags
false-start = False start
false-starts-hidden = + { $shown } false { $count ->
        [one] start
       *[other] starts
    }
false-starts-shown = With false starts
seconds = { $time } s
when-today = Today { $time }
when-yesterday = Yesterday { $time }
columns = Columns
rows = Rows
mines = Mines
density = Density
density-of = { $share } mines

## Play

new-game = New game
play-again = Play again
same-board = Same board
review = Review
pause = Pause
resume = Resume
give-up = Give up
paused = Paused
interrupted = Your last game is waiting
interrupted-advice = Resume where you left off, or give it up and it is recorded as abandoned.
game-in-use = That game is being played in another window.
hint = Hint
probabilities = Probabilities
aid-unranks = { $name } ({ $key }): makes this game unranked.
overlay-elsewhere = Each cell that touches no number has a risk of { $risk }.
overlay-partial = Too complex to solve exactly: only what is proven is shown.
flag-mode = Flag mode
open-cell = Open the cell
flag-cell = Flag the cell
chord-cell = Chord the cell
no-guess = No-guess
next-mode = Next mode
from-next-game = From the next game on: { $rules }
time-limit = Limit { $time }
more-boards = More
custom-board = Custom board
pick-layout = From the library
picker-advice = The mines stay hidden.
whole-numbers = Type a whole number in each field.
recent = Recent
start-game = Start
dealing = Looking for a board that needs no guess…
welcome = Click a cell to open it. Right-click to flag a mine.
welcome-flag-mode = Flag mode: click to flag, right-click to open.
won-in = Won in { $time } s
personal-best = ★ Personal best: { $time } s
race-you = You
race-you-ahead = You · { $gap } s ahead
race-you-behind = You · { $gap } s behind
standing = { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } best, { $gap } s behind.
race-no-rival = No win on this kind of board yet. Win one, and it becomes the game to race.
race-ahead = { $gap } s ahead of your rival.
race-behind = { $gap } s behind your rival.

## Players and settings

player-name = Name
play-as = Play as
players-known = Players with games
more-players = { $count } more…
rename = Rename
rename-to = New name for { $old }
merge = Merge
merge-warning = { $new } has games already. Merging gives { $new } all the games of { $old }, and cannot be undone.
follow-system = System
skin = Skin
skin-dark = Dark
skin-light = Light
skin-classic = Classic
skin-contrast = High contrast
language = Language
language-english = English
language-chinese = 简体中文
sound = Sound
volume = Volume
first-click = The first click is
first-click-opening = An opening
first-click-safe = Merely safe
click-chords = Clicking a number chords it
question-marks = Question marks
counters = Counters beside the board
fixed-cell-size = Keep one cell size in play
snapshot-frame = Snapshots show the counter, clock and a caption
snapshot-cell = Cell size in snapshots
pixels = { $count } px

## Files

snapshot = Snapshot
snapshot-as = Save snapshot as…
snapshot-copy = Copy snapshot
snapshot-options = Snapshot options…
picture-copied = The picture is on the clipboard.
clipboard-empty = The clipboard holds no share code, grid, position or picture.
clipboard-unreachable = Pictures cannot be copied or pasted here just now. Save or open a file instead.
copied = Copied to the clipboard.
open-folder = Open folder
no-file-manager = Cannot open the folder: { $cause }
saved-to = Saved to { $file }
saving = Saving…
importing = Importing…
transfer-busy = Wait for the running import or export to end, or cancel it.
open-file = Open a file or code…
paste-layout = Paste
import = Import games and layouts…
import-menu = Import
import-refused = Files that were refused
import-more = And { $count } more.
see-why = See why
classic-games-advice = They rank with new games whose first click is merely safe.
deal-like-classic = Play that way
deals-like-classic = From now on the first click is merely safe. Settings can change it back.
export = Export
export-list = This list as { $format }
export-selected-list = The selected rows as { $format }
export-games = The selected { $count ->
        [one] game
       *[other] games
    } as { $format } { $count ->
        [one] replay
       *[other] replays
    }
export-replay = { $format } replay
export-gif = Animated GIF
export-left-out = Left out: { $count }. { $cause }
backup = Back up the database…
browse = Browse…
browse-folder = Choose a folder…
replace = Replace
path-open = A replay, a layout, a puzzle card or a screenshot. Type its path, or paste a share code, link or Tatham ID.
path-drop = Files can also be dropped on the window.
path-picture = The path of a PNG or JPEG. Its dark parts become mines.
path-import = The path of a replay, a layout, a folder of them, or another minebook.db. What is already here is not added twice.
path-snapshot = Where to save the PNG.
path-backup = Where to save a copy of all games and layouts. Importing it brings them back.
path-open-verb = Open
path-import-verb = Import
path-not-png = A snapshot is a PNG, so its name must end in .png.
path-exists = That file exists. Replace it?
path-not-browsed = Nothing was chosen. If no dialog appeared, this desktop has none: type the path.

## Editor

layouts = Layouts
new = New
new-layout = New layout
untitled = Untitled
title = Title
author = Author
note = Note
layout-facts = { $size } · { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
library-empty = No layouts yet. Draw one in the editor and save it.
library-no-match = No layout matches. Try fewer letters.
tool-pencil = Pencil
tool-line = Line
tool-box = Box
tool-select = Select
tool-start = Start cell
draw = Draw; begin or end a shape
erase = Erase
mirror = Mirror
mirror-is = Mirror: { $mode }
mirror-off = Off
mirror-horizontal = Left and right
mirror-vertical = Top and bottom
mirror-both = Both
next-mirror = Next mirror
edit-menu = Edit
flip-horizontal = Flip left to right
flip-vertical = Flip top to bottom
rotate = Rotate
invert = Invert
clear = Clear
fill-random = Fill at random…
fill-title = Fill at random
fill-advice = Mines are added or removed at random until there are this many.
from-picture = Mines from a picture…
picture-title = Mines from a picture
picture-size = Size
picture-threshold = Threshold
select-all = Select all
cut = Cut
copy = Copy
play-it = Play it
duplicate = Duplicate
copy-of = { $title } (copy)
layout-saved = “{ $title }” is saved in the library.
layout-saved-apart = “{ $title }” was changed in another window, so both are kept in the library.
layout-restored = “{ $title }” is back in the library.
drafts-recovered = { $count } unsaved { $count ->
        [one] drawing from another window is
       *[other] drawings from other windows are
    } now in the editor's library.
look-question = You have not won this layout yet, and this would show where its mines are.
layout-deleted = “{ $title }” is in the bin. Its games stay.
switch-title = Save your changes?
switch-advice = “{ $title }” has changes that are not saved.
discard = Discard them
blank-title = Draw some mines
blank-advice = The left button places them and the right one erases. Then mark a start cell.
headline-needs-guess = Needs a guess
headline-no-start = No start cell
headline-cleared = Nothing to play
headline-too-complex = Too complex to tell
searching = Searching…
suggest-fix = Suggest a fix
best-start = Find the best start cell
no-fix-found = No small change was found that removes every guess.
nothing-to-change = Nothing needs to change.
change-title = Suggested change
change-added = { $count } { $count ->
        [one] mine
       *[other] mines
    } added
change-removed = { $count } { $count ->
        [one] mine
       *[other] mines
    } removed
change-start-added = { $count } start { $count ->
        [one] cell
       *[other] cells
    } added
change-start-removed = { $count } start { $count ->
        [one] cell
       *[other] cells
    } removed
change-advice = A plus marks what is added, and a cross what is removed. One undo takes it back.
face-down = Face down
face-down-advice = Its mines stay hidden until you have won it, or choose to look.
look = Show the mines
arrived-advice = Its mines are hidden, in case you want to play it first.
add-to-library = Add to the library
several-pasted = { $count } { $count ->
        [one] layout is
       *[other] layouts are
    } in the library.
layout-games = { $games } { $games ->
        [one] game
       *[other] games
    }, { $won } won
show-losses = Where games were lost
share = Share
copy-code = Copy the share code
save-card = Save a puzzle card
card-code-copied = Its share code is on the clipboard too.
save-json = Save as JSON
save-solution = Save the solution picture
copy-grid = Copy as a plain grid
copy-link = Copy as a link
copy-tatham = Copy as a Tatham ID
save-grid = Save as a plain grid
save-mbf = Save as MBF

## History

search-games = Player, layout or note
all-boards = All boards
this-board = This layout
all-players = All players
period-any = Any time
period-today = Today
period-days = Last { $days } days
period-between = Between…
day-from = From: 2026-03-01
day-to = To: 2026-03-31
outcome-any = All
mode-any = Any mode
only-starred = Only starred games
filter-limits = By 3BV and time
bbbv-from = 3BV from
bbbv-to = 3BV up to
time-from = Seconds from
time-to = Seconds up to
clear-filters = Clear the filters
game-count = { $shown } { $count ->
        [one] game
       *[other] games
    }
column-when = When
column-player = Player
column-board = Board
column-size = Size · mines
column-outcome = Outcome
best-badge = best
history-empty = No games yet
history-empty-advice = Every game you play is kept here. You can also import replays from other programs.
history-only-false-starts = Only false starts so far
history-no-match = No game matches
history-no-match-advice = Loosen a filter, or clear them all.
play-a-game = Play a game
page-up = Page up
page-down = Page down
first = First
last = Last
details-won = { $board } · won in { $time } s
details-lost = { $board } · lost at { $time } s
details-abandoned = { $board } · abandoned at { $time } s
details-unfinished = { $board } · unfinished at { $time } s
details-clicks = Clicks: { $left } left, { $right } right, { $chord } chord
details-measures = Openings { $openings } · islands { $islands } · ZiNi { $zini }
details-secret = This game can still be resumed, so its board is hidden.
details-version = Played on version { $number } of { $of } of this layout
game-number = game { $id }
add-note = Add a note
note-page = Page { $number } of { $of }
watch = Watch replay
race-it = Race it
edit-layout = Edit layout
star = Star
starred = Starred
games-selected = { $shown } games selected
games-selected-advice = Export them from the menu above, or delete them.
games-deleted = { $count } { $count ->
        [one] game is
       *[other] games are
    } in the bin.
delete-unfinished = An unfinished game cannot be deleted. Resume it or give it up first.
delete-games-title = Delete { $shown } games?
delete-games-question = They can be restored from the bin for { $days } days.
move-to-bin = Move to the bin
games-restored = { $count } { $count ->
        [one] game is
       *[other] games are
    } back in the history.
nothing-to-restore = There is nothing to bring back.
bin = Bin
bin-empty = The bin is empty.
bin-advice = Deleted games, layouts and packs stay here for { $days } days.
deleted-when = Deleted: { $when }
restore = Restore
empty-bin = Empty the bin
empty-bin-question = Everything in the bin will be erased. This cannot be undone.
empty-bin-yes = Erase for good

## Replay

playback = Play or pause
play-replay = Play
step-back = One move back
step-forward = One move forward
faster = Faster
slower = Slower
overlay-path = Path
overlay-mines = Mines
watch-fewest = Watch the fewest clicks
fewest-player = Minebook
fewest-exact = The fewest clicks: { $count }
fewest-found = The fewest found: { $count }
fewest-knows = Minebook plays this knowing where the mines are.
fewest-not-exact = The board is too complex to prove that no fewer would do.
fewest-taken = The game took { $count }.
fewest-back = Back to the game
play-from-here = Play from here
move-of = Move { $number } of { $total }
keep = Keep
kept = The game is now in your history.
kept-already = The game was in your history already.
reviewing = Reviewing the moves…

## Practice

next-puzzle = Next puzzle
skip = Skip

## Analysis

analysis = Analysis
analyse = Analyse a position
analyse-title = Analyse this game?
analyse-question = You will see what is safe, so the game becomes unranked.
analyse-yes = Analyse
analysis-unranked = This is the game in progress, which is now unranked.
analysis-position = Position
analysis-picture = The picture
analysis-empty-board = Empty board
analysis-copy = Copy as text
analysis-back = Cover the cell before
analysis-advice = Paste a screenshot, or click a cell and type what it shows.
square-number = Number
square-covered = Covered
square-flag = Flag
square-mine = Mine
analysis-read-as = How the picture was read
analysis-read-advice = Correct one tile, and all like it follow.
analysis-doubts = { $count ->
        [one] One tile of the picture is in doubt. Check the one marked ? below
       *[other] { $count } tiles of the picture are in doubt. Check those marked ? below
    } before you trust this.
analysis-cell = Row { $row }, column { $column }
analysis-impossible = This cannot be
analysis-clash = { $count ->
        [one] The ringed number, at row { $row }, column { $column }, has too few covered cells around it.
       *[other] The { $count } ringed numbers, from row { $row }, column { $column } on, cannot all be right.
    } Type over what is wrong.
analysis-how-many = How many mines?
analysis-how-many-advice = Type the number for the whole board below. That is what the game’s counter shows{ $flags ->
        [0] .
       *[other] , plus { $flags } for the flags.
    }
analysis-safe = { $count ->
        [one] One cell is safe
       *[other] { $count } cells are safe
    }
analysis-no-safe = No cell is safe
analysis-cleared = Nothing is left to open
analysis-cleared-advice = Every covered cell is a mine.
analysis-ringed = The ringed guess has a risk of { $risk }
analysis-guess = Guess
analysis-wins = Wins
analysis-wrong-flag = wrong flag
analysis-finished = The game is over, and every mine shows.

## Statistics

statistics-empty = No finished games here yet
statistics-empty-advice = Play one, or choose another player or board above.
see-games = See the games
games = Games
win-rate = Win rate
streak = Streak
longest-streak = Longest streak
time-played = Time played
best-time = Best time
median-time = Median
recent-time = Mean of last { $count }
leaderboard = Leaderboard
best-times = Best times
why-you-lose = Why you lose
loss-other = Time or ungraded
no-losses = No losses.
times-need-a-board = Times compare only on one kind of board. Choose one above.
times-need-a-win = Win a ranked game on this board to see times here.
chart-trend = { $measure } of each win, and the best so far
chart-by-bbbv = Best time for each 3BV
chart-bbbv = 3BV { $bbbv }: { $time } s
today-games = Today: { $games } { $games ->
        [one] game
       *[other] games
    }, { $won } won.
today-best = The best took { $time } s.
most-wins = Most wins in { $games } games: { $won }
chart-distribution = Spread of winning times
chart-weeks = Win rate by week
chart-activity = Activity
chart-win = { $day }: { $value }
chart-spread = { $from } to { $to } s: { $count } { $count ->
        [one] win
       *[other] wins
    }
chart-week = Week of { $day }: { $rate }, { $won } of { $games }
chart-day = { $day }: { $games } { $games ->
        [one] game
       *[other] games
    }, { $won } won
axis-seconds = Seconds
axis-date = Date
axis-week = Week
axis-wins = Wins
monday = Mon
wednesday = Wed
friday = Fri
sunday = Sun

## Help

help-rules = How to play
help-terms = Terms
help-keys = Shortcuts
help-about = About
help-everywhere = Everywhere
rule-goal = Goal
rule-goal-text = Open every cell that holds no mine. Opening a mine loses. Flags help you think, but do not win.
rule-open = Open
rule-open-text = Click a cell. Its number tells how many of the eight cells around it hold a mine. On a dealt board the first click is always safe.
rule-flag = Flag
rule-flag-text = Right-click a cell, or hold a finger on it. Flag mode swaps the two buttons, which suits a trackpad.
rule-flag-text-mac = Control-click a cell, or click it with two fingers. Flag mode swaps the two buttons, which suits a trackpad.
rule-chord = Chord
rule-chord-text = Once a number has as many flags around it as it says, click it to open the rest. Both buttons together, the middle button and Shift-click do the same.
rule-large = Large boards
rule-large-text = Scroll or { $command }-drag to pan, and { $command }-scroll to zoom.
rule-modes = Modes
rule-modes-text = In Countdown, running out of time loses. Race shows your progress beside that of your best game, or of one that you pick in the history.
rule-records = Records
rule-records-text = Every game is kept. Only wins rank, and only against boards of the same size that were dealt the same way. A hint, the probabilities or the analysis make a game unranked.
term-bbbv = The fewest clicks that clear the board without flags or chords: a measure of how much work it holds.
term-speed = The 3BV that you solved in each second.
term-efficiency = The 3BV that you solved with each click. Good chords can take it above 100%.
term-opening-name = Opening
term-opening = A patch of cells with no mine around them, which opens in one click. An island is a group of numbers that touch no opening.
term-zini = About how few clicks would do with flags and chords, for someone who knew the mines.
term-estimated = How long the whole board would have taken at the pace of the part that you solved.
term-correctness = The share of your clicks that were effective: they opened a cell, or first flagged a mine. Throughput is the 3BV for each such click.
term-rqp = Time divided by 3BV/s. Lower is better.
term-stnb = A score for speed that compares across Beginner 8×8, Intermediate and Expert. Higher is better.
term-path = How far the pointer travelled, at 16 to a cell.
term-false-start = A game on a dealt board that was lost or given up within 3 seconds and five moves. They are kept, but left out until you ask.
term-no-guess = A board that logic alone can clear. Easy takes one number at a time, and Medium two. Hard has a hard step, which takes more numbers or the mine count, and Evil has many.
term-start = A safe cell of a hand-made layout that is open when the game begins.
term-risk-name = Risk
term-risk = The exact chance that a cell holds a mine, given what was visible. It assumes that all layouts are equally likely, which is not so for hand-made and no-guess boards.
term-guess-name = Guesses
term-guess = Forced: no cell was safe. Early: safe cells remained, but would not have settled this one. Avoidable: logic would have settled it. A blunder opens a proven mine. The first two are fair, and the last two are mistakes. A probe for an opening, before your first safe move, is never one.
about-tagline = A Minesweeper that keeps every game.
about-credits = Free software under the MIT licence. Made with Rust and iced.
about-licences = Licences
about-data = Your games are in { $folder }
