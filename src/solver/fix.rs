//! Help for the author of a layout that needs a guess.

use super::engine::{Budget, Playthrough, State};
use super::error::{Cancelled, SolveError, within_budget};
use super::starts::{add_starts, best_start};
use super::verdict::Verdict;
use crate::board::{Cell, Layout, Pos};
use crate::cancel::Cancel;

/// The most changes to the mines that a fix makes. If those are not enough it adds start cells, which leave the
/// pattern that the author drew as it is.
const MOST_EDITS: usize = 6;
/// With so few cells left, the mine count can settle them, so a change far from any number may help.
const POCKET: usize = 16;
/// How many cells the trials for one change may play through.
const TRIAL_CELLS: usize = 400_000;

/// A layout that differs little from this one, only in cells that `may_change`, and is verified to need no guess, if one can be
/// found.
pub fn suggest_fix(
    layout: &Layout,
    may_change: impl Fn(Pos) -> bool,
    cancel: &Cancel,
) -> Result<Option<Layout>, Cancelled> {
    let mut fixed = layout.clone();
    if layout.starts().next().is_none() {
        fixed = layout.with_starts(best_start(layout, &may_change, cancel)?);
    }
    let mut budget = Budget::new(cancel);
    for _ in 0..MOST_EDITS {
        let Some(edited) = within_budget(best_edit(&fixed, &may_change, &mut budget))?.flatten() else { break };
        fixed = edited;
    }
    let Some(fixed) = within_budget(add_starts(&fixed, may_change, &mut Budget::new(cancel)))? else { return Ok(None) };
    Ok(matches!(Verdict::of(&fixed, cancel)?, Verdict::NoGuess { .. }).then_some(fixed))
}

/// The layout with the one mine moved, removed or added that takes logic furthest, if any helps.
fn best_edit(
    layout: &Layout,
    may_change: impl Fn(Pos) -> bool,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    let (size, play) = (layout.size(), Playthrough::played(layout, layout.starts(), budget)?);
    let unknown = |pos: &Pos| play.state(*pos) == State::Unknown;
    // The cells where known and unknown meet: undecided ones, and the mines of a wall.
    let border = size.positions().filter(|&pos| match play.state(pos) {
        State::Unknown if play.unreached() <= POCKET => true,
        State::Unknown => size.neighbours(pos).any(|next| play.state(next) == State::Open),
        state => state == State::Mine && size.neighbours(pos).any(|next| unknown(&next)),
    });
    let edits = border.flat_map(|pos| {
        let free = move |next: &Pos| layout.is_mine(pos) && layout.cells()[*next] == Cell::Safe;
        // Moves come first and so win ties, because they keep the mine count.
        size.neighbours(pos).filter(free).map(move |to| vec![pos, to]).chain([vec![pos]])
    });

    let (mut best, mut fewest_unreached) = (None, play.unreached());
    for flipped in edits.filter(|flipped| flipped.iter().all(|&pos| may_change(pos))).take(TRIAL_CELLS / size.area()) {
        if fewest_unreached == 0 {
            break;
        }
        let mut cells = layout.cells().clone();
        flipped.into_iter().for_each(|pos| cells[pos] = if layout.is_mine(pos) { Cell::Safe } else { Cell::Mine });
        let Ok(edited) = Layout::new(cells) else { continue };
        let unreached = Playthrough::played(&edited, edited.starts(), budget)?.unreached();
        if unreached < fewest_unreached && !Verdict::is_cleared(&edited) {
            (best, fewest_unreached) = (Some(edited), unreached);
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::spec;
    use crate::testing::{layout, rng};

    #[test]
    fn a_fix_is_small_and_needs_no_guess() {
        let (cancel, first) = (Cancel::new(), Pos::new(4, 4));
        let random =
            (0..8).map(|seed| Layout::random(spec(12, 10, 28), first, true, &mut rng(seed)).with_starts([first]));
        for layout in random.chain(["... .*. ..*", "S.*.* ..*.. ***.*"].map(layout)) {
            let fixed = suggest_fix(&layout, |_| true, &cancel).unwrap().unwrap();
            assert!(matches!(Verdict::of(&fixed, &cancel), Ok(Verdict::NoGuess { .. })));
            assert!(layout.starts().all(|pos| fixed.cells()[pos] == Cell::Start));
            assert!(layout.cells().iter().filter(|&(pos, &cell)| fixed.cells()[pos] != cell).count() <= 8);
        }
    }

    #[test]
    fn a_fix_changes_only_the_cells_that_it_may() {
        let (cancel, first) = (Cancel::new(), Pos::new(4, 4));
        let is_mended = |seed| {
            let old = Layout::random(spec(12, 10, 24), first, true, &mut rng(seed)).with_starts([first]);
            let new = suggest_fix(&old, |pos| pos.x < 6, &cancel).unwrap().unwrap_or(old.clone());
            assert!(old.cells().iter().all(|(pos, &cell)| pos.x < 6 || new.cells()[pos] == cell));
            new != old
        };
        assert!((0..12).filter(|&seed| is_mended(seed)).count() > 1);
    }

    #[test]
    fn a_board_with_nothing_to_play_has_no_fix() {
        assert_eq!(suggest_fix(&layout("... ..."), |_| true, &Cancel::new()), Ok(None));
    }
}
