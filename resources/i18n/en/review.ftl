## A game in one sentence

summary-won-probing = Won by logic after the opening
summary-lost-probe = Lost fishing for an opening
summary-lost-toss = Lost on a coin toss
summary-lost-flag = Lost on a wrong flag
summary-lost-inaccurate = Lost on an inaccurate guess
summary-fatal-probe = Move { $number } was a probe with a risk of { $risk }, which is the price of a quick start.
summary-fatal-toss = Move { $number } was a 50/50 that nothing could have settled.
summary-fatal-flag = The chord at move { $number } trusted the flag at row { $row }, column { $column }, which move { $placed } had put on a safe cell.
summary-fatal-chance = Nothing was safe, but move { $number } cut the chance of winning from { $best } to { $played }.
summary-fatal-riskier = Nothing was safe, but move { $number } took a risk of { $risk } where the engine would have taken { $best }.
summary-fatal-sound = Nothing was safe, and move { $number } was a sound guess, with a risk of { $risk }.
summary-game = { $luck }{ $pauses ->
        [0] .
        [one] , and one pause took { $time }{"\u00A0"}s.
       *[other] , and the { $pauses } longest pauses took { $time }{"\u00A0"}s.
    }
luck-all-avoidable = { $count ->
        [one] The one guess
        [2] Both guesses
       *[other] All { $count } guesses
    } could have been avoided
luck-avoidable = Logic could have avoided { $count } of the { $guesses } guesses
luck-inaccurate = { $count ->
        [one] One guess was worse than it
       *[other] { $count } guesses were worse than they
    } had to be
luck-sound = { $count ->
        [one] Logic could not have settled the one guess
        [2] Logic could not have settled either guess
       *[other] Logic could not have settled any of the { $count } guesses
    }
luck-probes = { $count ->
        [one] The only guess was a probe
       *[other] The only guesses were { $count } probes
    } for an opening
luck-none = No move was a guess

## Moments

move-hesitated = Paused { $time } s
move-proven-mine = Proven mine
moment-probe = Probe: { $risk }
moment-forced = Forced guess: { $risk }
moment-early = Early guess: { $risk }
moment-avoidable = Avoidable guess: { $risk }
moment-inaccurate = Inaccurate guess: { $risk }
moment-toss = Coin toss
moment-toss-won = Coin toss, won
moment-toss-lost = Coin toss, lost
moment-wrong-flag = Wrong flag
moment-misled = Chord on a wrong flag

detail-by-pointer = { $technique }, beside the pointer
detail-by-last-move = { $technique }, beside the last move
detail-far = { $technique }, { $cells } cells away
detail-nothing-safe = No cell was safe
detail-probe = Fishing for an opening
detail-toss = Nothing could have settled it
detail-chance-fell = Chance to win { $best } → { $played }
detail-riskier = The engine’s choice risked { $best }
detail-sound = Nothing was safe; a sound choice
detail-early = Logic would not have settled it
detail-first = Nothing was showing yet
detail-ungraded = Beyond the solver’s reach
detail-settled-now = { $cells ->
        [one] One safe cell
       *[other] { $cells } safe cells
    } would have settled it
detail-settled-later = Logic would have come to it
detail-settled-by-count = The mine count would have settled it
detail-blunder = It was provably a mine
detail-wrong-flag = The cell was provably safe
detail-misled = The flag was placed at move { $number }

explain-pause = The nearest safe cell was at { $cell }.
explain-pause-nothing = No cell was provably safe, so there was nothing to find: it was time to guess.
explain-blunder = The cell at { $cell } was provably a mine.
explain-wrong-flag = The cell at { $cell } was provably safe when it was flagged.
explain-misled = The chord trusted the flag at { $flag }, on a cell that was provably safe.
explain-misled-unproven = The chord trusted the flag at { $flag }. That flag was a guess, and its cell was safe.
explain-settled-now = { $count ->
        [one] Opening the safe cell at { $first }
       *[other] Opening the { $count } safe cells ringed in green
    } first would have settled the one at { $cell }.
explain-settled-later = Safe cells remained, and they led to { $count ->
        [one] the cell at { $first }, whose number
       *[other] the { $count } cells ringed in green, whose numbers
    } would have settled the one at { $cell }.
explain-settled-by-count = No number would have settled the cell at { $cell }, but the mine count would have, had it been left until last.
explain-settled-somehow = Safe cells remained, and carrying on from them would have settled the one at { $cell }.
explain-probe = The cell at { $cell } was a probe for an opening, with a risk of { $risk }. That is technique, not a mistake.
explain-early = The cell at { $cell } had a risk of { $risk }. Safe cells remained, but nothing that follows from them would have settled it.
explain-forced = Nothing was safe. The cell at { $cell } had a risk of { $risk }, and the lowest was { $lowest }.
explain-toss = The cell at { $cell } was in a 50/50 that nothing could settle.
explain-best = Nothing was safe, and the engine too would have opened { $cell }, with a risk of { $risk }.
explain-inaccurate = The cell at { $cell } had a risk of { $risk }. The better guess was at { $best }, with a risk of { $best_risk }.
explain-sound = Nothing was safe. The cell at { $cell }, with a risk of { $risk }, was a fair alternative to the engine’s choice at { $best }, with { $best_risk }.
explain-chance = With best play, the chance of winning was { $chance }.
explain-chance-fell = The chance of winning fell from { $best } to { $played }.

technique-one-number = One number
technique-two-numbers = Two numbers
technique-chain = Chain of numbers
technique-mine-count = Mine count
technique-corner = Corner pattern
technique-pattern = { $pattern } pattern

## The viewer

review-moments = Moments
review-moves = Moves
review-clicks = Clicks
no-moments = No long pause, guess or wrong flag stood out.
odds-survived = Odds survived
seconds-per-move = Seconds per move
next-moment = Next moment
previous-moment = Previous moment
comment = Comment
comment-on = Comment on move { $number }
comment-done = Done
practise-technique = Practise this pattern
export-moment = This moment as PNG
moment-caption = { $title }. { $explanation }
caption-measures = 3BV { $bbbv } · 3BV/s { $speed }

clicks-made = Clicks
clicks-wasted = Wasted
clicks-fewest = Fewest
clicks-fewest-found = Best found
beside-board = beside the board
waste-empty-chord = Chord that opened nothing
waste-dead-click = Click that did nothing
waste-flag-taken-back = Flag taken back
waste-unused-flag = Flag that no chord used

## Practice

practice-find-safe = Which highlighted cell is safe?
practice-find-mine = Which highlighted cell is a mine?
practice-erred = { $technique }. You went wrong here, at move { $number }.
practice-paused = { $technique }. You paused here for { $time } s, before move { $number }.
practice-mines-left = Mines left: { $mines }.
practice-outside = Choose one of the highlighted cells
practice-right = Right. This puzzle comes back { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }
practice-mastered = Right again. This puzzle is retired
practice-mine = That cell is a mine. This puzzle will come back
practice-safe = That cell is safe. This puzzle will come back
practice-risky = That was a guess: it is a mine { $risk } of the time. This puzzle will come back
practice-unproven = That cell is not proven. This puzzle will come back
practice-waiting = { $count } waiting
practice-empty = Nothing to practise
practice-empty-advice = Where you go wrong or get stuck in a game, that place comes back here, and again after a day, three days, a week and three weeks.
practice-see-game = See the game

costs-title = Costliest patterns
costs-advice = Over the last { $games } games at most. Click one to practise it.
costs-none = No pattern has cost you time or a game yet.
costs-time = { $time } s
costs-losses = { $count } lost
