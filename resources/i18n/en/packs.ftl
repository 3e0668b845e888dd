## Packs, puzzles and cards

tab-puzzles = Puzzles
pack-too-long = A pack has at most { $max } layouts.
pack-layout-damaged = Layout { $number } of the pack is damaged, so none was taken. { $cause }
pack-no-results = You have no finished game in this pack yet.
import-packs = New packs: { $count }.
card-opens-with = Open this picture in Minebook to play
card-too-large = This board is too large for a QR code, so the card opens only as the very file. Send its share code too.
card-without-note = The QR code has no room for all the words, which are lost if a chat program changes the picture.
packs = Packs
new-pack = New pack…
open-pack = Open a pack or code
packs-empty = No packs
packs-empty-advice = Open one that a friend has sent, or make one of your own layouts.
solved-of = { $solved } of { $count }
your-mistakes = Your mistakes
your-mistakes-advice = From your own games
all-layouts = All layouts
continue = Continue
pack-menu = Pack
pack-form = Pack
pack-named = The pack “{ $title }”
share-pack = Save the pack as a file
pack-needs-guesses = { $count } of its layouts { $count ->
        [one] needs a guess or has
       *[other] need a guess or have
    } no start cell.
share-anyway = Save it anyway
send-answers = Save my results for its author
answers-advice = Send it to the pack's author, who imports it.
edit-pack = Edit the pack…
delete-pack = Delete the pack
pack-empty = This pack is empty
pack-empty-advice = Add layouts from your library.
puzzle-next = Next
puzzle-unplayed = Not played
puzzle-solved = { $mistakes ->
        [0] ✓ { $time } s
        [one] ✓ { $time } s · 1 mistake
       *[other] ✓ { $time } s · { $mistakes } mistakes
    }
puzzle-unsolved = { $mistakes ->
        [0] Begun
        [one] Begun · 1 mistake
       *[other] Begun · { $mistakes } mistakes
    }
puzzle-place = { $pack } · { $number } of { $count }
back-to-pack = Back to the pack
first-lesson = New to Minesweeper? Try the first lesson.
take-back = Take it back
lesson-mine = That cell had to be a mine
lesson-risk = That was a guess, with a risk of { $risk }
lesson-unknown = That cell was not proven safe
lesson-in-line = { $headline }.
lesson-safe = { $count ->
        [one] The cell ringed in green was safe.
       *[other] The { $count } cells ringed in green were safe.
    }
lesson-nothing-safe = No cell was certain to be safe.
lesson-wrong-flag = A crossed-out flag stood on a safe cell.
results = Results
results-empty = No results yet
results-empty-advice = Players choose “Save my results for its author” in the Pack menu, and send you that file.
results-advice = Each first solution. Click one to watch it.
import-answers = Import results…
save-csv = Save as CSV
add-to-pack = Add to a pack…
pack-has-it = has it already
pack-layouts = In the pack: { $count }
pack-add = Add from the library
pack-choose-advice = Click layouts on the right, in the order in which they are to be played.
pack-needs-title = A pack needs a title.
save-pack = Save the pack
pack-saved = The pack is saved.
see-pack = See it
pack-deleted = The pack is in the bin. Its layouts stay.
pack-restored = “{ $title }” is back among the packs.
pack-updated = The pack is brought up to date, and your progress is kept.
