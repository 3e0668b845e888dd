view-draw = Draw
view-player = As the player sees it
view-path = Solve path

path-step = Step { $number } of { $count }, { $reasoning }
path-solved = Solved
path-stops = Logic stops here
path-back = Previous step
path-forward = Next step
path-back-hard = Previous of the hardest steps
path-forward-hard = Next of the hardest steps
path-one-number = One number
path-two-numbers = Two numbers
path-hard = Hard step

headline-rated = No guess needed · { $difficulty }
steps-hard = { $count ->
        [0] No hard step
        [one] 1 hard step
       *[other] { $count } hard steps
    }
steps-two-numbers = { $count } { $count ->
        [one] step
       *[other] steps
    } with two numbers
steps-one-number = { $count } { $count ->
        [one] step
       *[other] steps
    } with one number

easier = Easier
harder = Harder
scatter = Scatter mines around the drawing
scatter-short = Scatter mines around it
fewer-starts = Remove needless start cells
within-selection = Only the selected cells may change.
adjust-needs-no-guess = Only a board that needs no guess can be made harder or easier.
none-easier = No small change was found that makes it easier.
none-harder = No small change was found that makes it harder.
no-scatter = No way was found to scatter mines around the drawing without a guess. Give it more empty room.
change-before = Without the change: { $rating }.
change-pairs = Steps with two numbers go from { $before } to { $after }.
note-for-player = Note for the player

no-guess-off = Off
no-guess-is-off = No-guess: Off
no-guess-any = Any difficulty
