file-too-large = The file is larger than { $megabytes } MB, the limit for a replay or a layout.
file-empty = The file is empty.
file-unrecognised = This is neither a replay nor a layout in a format that Minebook reads.
file-several = This holds several replays or layouts. Import it to get them all.
format-newer-version = This is version { $version } of the format, which this Minebook cannot read. A newer release may.
json-invalid = The JSON cannot be read: { $reason }
json-other-format = This JSON is not Minebook's: it needs "format": "{ $format }" and a "version".

set-damaged = The archive is damaged or cut short.
set-empty = The zip file holds no files.
set-too-large = The zip file holds more than { $megabytes } MB. Unpack it, and import the folder.
set-nested = This is a zip file inside a zip file. Unpack the outer one, and import the folder.
set-unsupported = This needs a password, or is packed by a method other than Deflate. Unpack it, and import the folder.

table-none = There is no grid of cells here.
table-strange = Row { $row }, column { $column }: “{ $text }” is not a cell.
table-layout-legend = Use * for a mine, . for a safe cell and S for a start cell.
table-position-legend = Use 0 to 8 for an open cell, ? for a covered one and F for a flag.
table-gap = A blank line or a line of dashes follows row { $row }. Remove it, or give one grid at a time.
table-empty-under-title = Row { $line } is empty, and could be a gap under the title or a row of safe cells. Remove it or the title.
table-spaces-at-edge = The spaces at the edge of the grid could be cells or a margin. Write 0 for each cell without a number.
table-size = The size above the grid is { $stated }, but the grid is { $found }.
table-header = The header says “{ $key }: { $stated }”, but the grid has { $found }.
table-ragged = Row { $row } has { $found } { $found ->
        [one] cell
       *[other] cells
    } and row 1 has { $width }.

position-header = Line { $line } is a row too many, or should give columns, rows and mines, such as 30x16x99.
position-missing-rows = The board that begins on line { $line } has only { $found } of its { $height } rows.
position-width = Line { $line } is { $found } wide, but the board is { $width } wide.
position-symbol = Line { $line }, column { $column }: “{ $symbol }” is not a cell. Use 0 to 8, H, F, M or ?.
position-none = There is no position here. Type a line for each row, with 0 to 8 for an open cell and ? for a covered one.
position-no-mine-count = The position does not say how many mines the board has.
position-two-signs = Both “{ $first }” and “{ $second }” could mean a covered cell. Use ? for each covered cell and 0 for each empty one.

layout-unrecognised = This is not a layout. Give a grid of * and ., a share code, a link, a Tatham ID or a layout file.
layout-number = Row { $row }, column { $column } shows { $shown }, but the mines around it come to { $mines }.
layout-only-squares = The grid has squares but no mine. Use 💣 or * for each mine.
layout-position = This is a position, not a layout: it shows a game in progress, and not where all the mines are.
layout-too-many = There are more than { $most } codes or links here. Give fewer at a time.
format-mine-count = The number of mines is given as { $stated }, but the board holds { $found }.
layout-several = This file holds several boards. Give one at a time.
layout-no-real-section = This .board file has no [real] section, so it does not say where the mines are.
layout-link-damaged = The link is damaged: b should hold only digits, and m only 0 to 9 and a to v.
layout-link-server = This link names a game on a server and holds no layout. Export the board there, as a link with b= and m=.
layout-tatham-damaged = The Tatham ID is damaged: its digits do not fit its size, or its start is not a safe cell.
layout-tatham-seed = This Tatham ID is a random seed and holds no layout. Open a cell in that game, then copy the ID under “Specific”.
layout-tatham-crowded = Tatham's Mines will refuse this ID, as the board has fewer than { $cells } safe cells.
layout-code-damaged = The share code has a typo or is cut short. Copy all of it again.
layout-picture-without-code = This picture carries no share code that can be read. If it is a puzzle card, ask the sender for its code, and paste that.

picture-unrecognised = This is not a PNG or JPEG picture.
picture-damaged = The picture is damaged or cut short.
picture-too-large = The picture is too large: the limits are { $megabytes } MB and { $megapixels } megapixels.
screenshot-no-board = No Minesweeper board was found in the picture. It needs at least 4×4 cells, each 12 pixels or more.

replay-unrecognised = This is not an AVF, RMV, EVF, MVF, RAWVF or Minebook JSON replay.
replay-cut-short = The replay is cut short.
replay-events-stop = The replay is cut short: its events stop at { $seconds } s, before the end that its header states.
replay-damaged-header = The replay's header is damaged.
replay-unknown-event = The replay holds an event with the unknown code { $code }.
replay-backwards = The replay is damaged: an event is timed before the one ahead of it.
replay-too-slow = The replay is damaged: its game lasts more than 49 days.
replay-invalid-utf8 = The replay is damaged: a name in it is not valid UTF-8.
replay-recursive-mode = The game was played with recursive chording or flagging (mode { $mode }), which Minebook cannot replay.
replay-no-rules = The game was played in the “no rules” mode (65535), which Minebook cannot replay.
replay-marathon = This is a Marathon game, which Minebook cannot replay.
replay-header-number = The replay's header needs a line “{ $key }:” with a whole number.
replay-short-row = Row { $row } of the replay's board is shorter than its width of { $width }.
replay-event-line = Line { $line } is not an event that Minebook knows: “{ $text }”.

export-start-cells = This format cannot hold start cells. Export the game as JSON.
export-played-on = This format cannot hold a game that was played on from a replay. Export the game as JSON.
export-timed-out = This format cannot hold a game lost to a countdown. Export the game as JSON.
export-timed-click = This format cannot give a duration to a game that its first click ended. Export the game as EVF or JSON.
export-too-large = The file would be larger than { $megabytes } MB, and Minebook could not read it back.
