board-size-range = A board has 1 to { $max } columns and rows.
board-no-safe-cell = The board has no safe cell: { $cells } { $cells ->
        [one] cell holds
       *[other] cells hold
    } at most { $most } { $most ->
        [one] mine
       *[other] mines
    }.
board-mine-outside = A mine lies outside the { $size } board.
board-mine-repeated = The mine at row { $row }, column { $column } is listed twice.
board-size-syntax = A size is written as columns x rows, such as 30x16.
recording-too-long = A game holds at most { $max } moves.
recording-off-board = Move { $number } lies outside the board.
recording-backwards = Move { $number } is timed before the one ahead of it.
recording-after-end = Move { $number } comes after the end of the game.
recording-never-opens = No cell is opened in this game.
recording-inherited = The game takes over more moves than it has.
