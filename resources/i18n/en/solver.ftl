solver-contradiction-number = No placement of the mines fits the number at row { $row }, column { $column }.
solver-contradiction-count = No placement of the mines fits both the numbers and the mine count.
solver-too-complex = This position is too complex to solve exactly.
solver-cancelled = The search was cancelled.
deal-not-found = No { $size } board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } could be found that needs no guess from this cell. Try another number of mines or a larger board.

reasoning-one-number = one number
reasoning-two-numbers = two numbers
reasoning-chain = a chain
reasoning-mine-count = the mine count

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-evil = Evil
rating = { $difficulty }{ $steps ->
        [0] {""}
        [one] , with 1 hard step
       *[other] , with { $steps } hard steps
    }
category-graded = { $board }, no-guess { $difficulty }
deal-not-that-hard = No { $size } board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } could be found that is { $difficulty } from this cell. Try another difficulty, number of mines or size.

verdict-no-start = There is no start cell, so the first click can hit a mine.
verdict-cleared = The start cells clear the board, which leaves nothing to play.
verdict-no-guess = Logic alone clears this board. Difficulty: { $rating }.
verdict-few-left = The start cells leave only { $cells ->
        [one] one safe cell
       *[other] { $cells } safe cells
    } to find.
verdict-needs-guess = This board needs a guess: logic cannot settle { $cells } cells.
verdict-too-complex = This board is too complex to tell whether it needs a guess.

hint-wrong-flag = The flag at row { $row }, column { $column } is wrong. { $proof }
hint-guess = No cell is provably safe. { $guess }

guess-cell = row { $row }, column { $column }
guess-safe = The cell at { $cell } is safe.
guess-fifty-fifty = The cell at { $cell } is in a 50/50 that nothing can settle, so take it now.
guess-safe-or-fifty-fifty = Try { $cell }, with a risk of { $risk }: it is either safe or in a 50/50 that nothing can settle.
guess-exact = Try { $cell }, with a risk of { $risk }: no other cell wins more often.
guess-sealed = Try { $cell }, with a risk of { $risk }: it is the best play in a pocket that the rest of the board cannot help with.
guess-leads-on = Try { $cell }, with a risk of { $risk }: it is the likeliest both to be safe and to lead on.
guess-safest = Try { $cell }, which has the lowest risk, { $risk }.
guess-win-chance = { $reason } With best play, the chance of winning is { $chance }.

proof-number = { $value } at row { $row }, column { $column }
sentences = { $first } { $second }
proof-given-flags = The ringed { $given ->
        [one] flag is
       *[other] flags are
    } right.
proof-given-one = The { $number } touches only { $value ->
        [one] one covered cell, so that is a mine
       *[other] { $value } covered cells, so they are mines
    }.
proof-given-two = The { $first } and the { $second } touch only as many covered cells as they show, so those are mines.
proof-given-many = The ringed cells are mines: a number that touches only as many covered cells as it shows, like the { $number }, has a mine in each.
proof-pattern = This is the { $pattern } pattern.
proof-pattern-reduced = With the known mines taken off, this is the { $pattern } pattern.
pattern-corner = corner
proof-one-safe = The { $number } { $value ->
        [0] touches no mine
        [one] already touches its mine
       *[other] already touches its { $value } mines
    }, so { $safe ->
        [one] the remaining cell around it is
       *[other] the { $safe } remaining cells around it are
    } safe.
proof-one-mines = The { $number } still needs { $mines ->
        [one] a mine, and only one cell around it can hold it
       *[other] { $mines } mines, and only { $mines } cells around it can hold them
    }.
proof-two-safe = The { $inner } still needs { $need ->
        [one] a mine
       *[other] { $need } mines
    } among cells that all touch the { $outer }. That is all the second number lacks, so its { $safe ->
        [one] other cell is
       *[other] { $safe } other cells are
    } safe.
proof-two-mines = The { $more } needs { $need } mines, but the cells it shares with the { $fewer } can hold only { $shared }. So its { $mines ->
        [one] other cell is a mine
       *[other] { $mines } other cells are mines
    }{ $safe ->
        [0] .
        [one] , and the second number’s other cell is safe.
       *[other] , and the second number’s { $safe } other cells are safe.
    }
proof-chain = { $supposition }{ $others ->
        [0] {""}
        [one] {" "}The other marked cell follows in the same way.
       *[other] {" "}The other { $others } marked cells follow in the same way.
    }
proof-suppose-mine = If the cell at row { $row }, column { $column } were a mine, { $outcome }. So it is safe.
proof-suppose-safe = If the cell at row { $row }, column { $column } were safe, { $outcome }. So it is a mine.
proof-link-clears = the { $number } would make its other cells safe,{" "}
proof-link-fills = the { $number } would make its other cells mines,{" "}
proof-links-break = { $links }and the { $number } could not be satisfied
proof-breaks = the { $number } could not be satisfied along with the other highlighted numbers
proof-count = Count the mines: { $left ->
        [0] all of them are accounted for, so
        [one] one is left to place, and wherever the numbers let it go,
       *[other] { $left } are left to place, and wherever the numbers let them go,
    } { $conclusion }.
proof-safe = { $safe ->
        [one] the marked cell is safe
       *[other] the { $safe } marked cells are safe
    }
proof-mines = { $mines ->
        [one] the marked cell is a mine
       *[other] the { $mines } marked cells are mines
    }
proof-both = { $safe ->
        [one] one marked cell is safe
       *[other] { $safe } marked cells are safe
    } and { $mines ->
        [one] one is a mine
       *[other] { $mines } are mines
    }

grade-first = First
grade-safe = Safe
grade-forced-guess = Forced guess
grade-early-guess = Early guess
grade-avoidable-guess = Avoidable guess
grade-blunder = Blunder
grade-mark = Mark
grade-wasted = Wasted
grade-unknown = Too complex

summary-won = Won
summary-won-logic = Won by logic alone
summary-won-guessing = Won with { $guesses ->
        [one] one guess
       *[other] { $guesses } guesses
    }
summary-unfinished = Stopped before the end
summary-lost = Lost
summary-lost-first = Lost on the first click
summary-lost-forced = Lost on a forced guess
summary-lost-early = Lost on an early guess
summary-lost-avoidable = Lost on an avoidable guess
summary-lost-blunder = Lost on a blunder
summary-ungraded = { $moves ->
        [one] One move was
       *[other] { $moves } moves were
    } too complex to grade.
summary-fatal-first = Nothing was showing yet, so nothing could have warned of that mine.
summary-fatal-unknown = Move { $number } opened a mine in a position too complex to grade.
summary-fatal-blunder = Move { $number } opened a cell that was provably a mine.
summary-fatal-best = Nothing was safe, and move { $number } took the lowest risk on offer, { $risk }.
summary-fatal-forced = Nothing was safe, and move { $number } took a risk of { $risk } where the lowest was { $lowest }.
summary-fatal-early = Move { $number } took a risk of { $risk } while safe cells remained, but they would not have settled that cell.
summary-fatal-avoidable = Move { $number } took a risk of { $risk } while { $safe ->
        [one] one cell was
       *[other] { $safe } cells were
    } provably safe.
