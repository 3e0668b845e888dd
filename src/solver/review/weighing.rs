//! Asking the engine what it would have done at each forced guess.

use std::cmp::Reverse;

use super::{Gamble, Grade, Review, ReviewedMove, Walk, Weighing};
use crate::cancel::Cancel;
use crate::game::{Move, Record, View};
use crate::solver::error::{Cancelled, within_budget};
use crate::solver::guess::{Effort, Guesser};

/// The weighings of a game's forced guesses and 50/50s, by the index of the move. If they are very many, only the fatal
/// one and the riskiest are weighed.
pub(super) fn weigh_guesses(
    review: &Review,
    record: &Record,
    cancel: &Cancel,
) -> Result<Vec<(usize, Weighing)>, Cancelled> {
    /// Each weighing takes longer on a larger board, so their number times its area is limited.
    const CELLS: usize = 150_000;
    let recording = &record.recording;
    let most = (CELLS / recording.layout().size().area()).clamp(4, 64);
    let may_be_toss = |early: &ReviewedMove| early.risk().is_some_and(|risk| (risk - 0.5).abs() < 1e-9);
    let guesses = review.graded().filter(|(_, reviewed)| {
        reviewed.grade == Grade::ForcedGuess || reviewed.grade == Grade::EarlyGuess && may_be_toss(reviewed)
    });
    let (mut chosen, fatal): (Vec<_>, _) = (guesses.collect(), review.fatal().map(|(index, _)| index));
    chosen.sort_by_key(|&(index, reviewed)| (Some(index) != fatal, Reverse(reviewed.risk().map(f64::to_bits))));
    chosen.truncate(most);
    chosen.sort_by_key(|&(index, _)| index);
    let (mut walk, mut weighings) = (Walk::new(recording), Vec::new());
    for (index, reviewed) in chosen {
        let Some(gamble) = reviewed.gamble else { continue };
        let (view, action) = (walk.before(index).view(), recording.moves()[index].action);
        let mut weighing = weigh(view, action, gamble, Effort::Quick, cancel)?;
        // With safe cells left, the engine would not have guessed, and all there is to learn is whether it was a 50/50.
        weighing.take_if(|weighing| reviewed.grade == Grade::EarlyGuess && !weighing.is_fifty_fifty);
        // Following a hint must never be called inaccurate. Hints look deeper, which can take a third of a second, so
        // that is asked only in a game that may have had one.
        let is_doubtful = |quick: Weighing| quick.win_chances().is_none() && quick.is_inaccurate(gamble.risk);
        if record.unranked.is_some() && !reviewed.probe && weighing.is_some_and(is_doubtful) {
            weighing = weigh(view, action, gamble, Effort::Deep, cancel)?;
        }
        weighings.extend(weighing.map(|weighing| (index, weighing)));
    }
    Ok(weighings)
}

fn weigh(
    view: &View,
    action: Move,
    gamble: Gamble,
    effort: Effort,
    cancel: &Cancel,
) -> Result<Option<Weighing>, Cancelled> {
    let Some(mut guesser) = within_budget(Guesser::new(view, effort, cancel))? else { return Ok(None) };
    let Some(best) = guesser.best()? else { return Ok(None) };
    // The engine knows what one cell is worth, but not a chord that opens several at once.
    let played = if view.targets(action).len() == 1 { guesser.assess(gamble.pos)? } else { None };
    let win_chance = played.and_then(|guess| guess.win_chance);
    Ok(Some(Weighing { best, win_chance, is_fifty_fifty: guesser.is_fifty_fifty(gamble.pos)? }))
}
