//! Help for the author of a layout that needs a guess.

use std::cmp::Reverse;

use super::engine::{Budget, Playthrough, State};
use super::error::{Cancelled, SolveError, within_budget};
use super::verdict::Verdict;
use crate::board::{Bbbv, Cell, Grid, Layout, Pos, Unit};
use crate::cancel::Cancel;

/// The most changes to the mines that a fix makes. If those are not enough it adds start cells, which leave the
/// pattern that the author drew as it is.
const MOST_EDITS: usize = 6;
/// With so few cells left, the mine count can settle them, so a change far from any number may help.
const POCKET: usize = 16;
/// How many cells the trials for one change may play through.
const TRIAL_CELLS: usize = 400_000;

/// The safe cell from which logic gets furthest, as the only start cell. Larger openings win ties.
pub fn best_start(layout: &Layout, cancel: &Cancel) -> Result<Pos, Cancelled> {
    let bbbv = Bbbv::of(layout);
    let opening = |pos| match bbbv.unit(pos) {
        Unit::Opening(opening) => bbbv.opening_sizes()[usize::from(opening)],
        Unit::Lone | Unit::None => 0,
    };
    let mut candidates: Vec<Pos> = layout.cells().find_all(|&cell| cell != Cell::Mine).collect();
    candidates.sort_by_key(|&pos| Reverse(opening(pos)));
    if bbbv.total() == 1 {
        // The opening would clear the board and leave nothing to play, so its rim comes first.
        candidates.reverse();
    }

    let mut budget = Budget::new(cancel);
    let mut reached = Grid::filled(layout.size(), false);
    let (mut best, mut fewest_unreached) = (candidates[0], usize::MAX);
    for pos in candidates {
        // If logic reached this cell from an earlier start, it also reached everything that follows from this cell.
        if reached[pos] {
            continue;
        }
        let Some(play) = within_budget(played(&layout.with_starts([pos]), &mut budget))? else { break };
        if play.unreached() < fewest_unreached {
            (best, fewest_unreached) = (pos, play.unreached());
        }
        play.logic.known.settled().iter().for_each(|&site| reached[play.lattice().pos(site)] = true);
    }
    Ok(best)
}

/// A layout that differs little from this one and is verified to need no guess, if one can be found.
pub fn suggest_fix(layout: &Layout, cancel: &Cancel) -> Result<Option<Layout>, Cancelled> {
    let mut fixed = layout.clone();
    if layout.starts().next().is_none() {
        fixed = layout.with_starts([best_start(layout, cancel)?]);
    }
    let mut budget = Budget::new(cancel);
    for _ in 0..MOST_EDITS {
        let Some(edited) = within_budget(best_edit(&fixed, &mut budget))?.flatten() else { break };
        fixed = edited;
    }
    let Some(fixed) = within_budget(add_starts(&fixed, &mut Budget::new(cancel)))? else { return Ok(None) };
    Ok(matches!(Verdict::of(&fixed, cancel)?, Verdict::NoGuess(_)).then_some(fixed))
}

fn played(layout: &Layout, budget: &mut Budget) -> Result<Playthrough, SolveError> {
    let mut play = Playthrough::attempt(layout, layout.starts(), budget)?;
    play.run(budget)?;
    Ok(play)
}

/// The layout with the one mine moved, removed or added that takes logic furthest, if any helps.
fn best_edit(layout: &Layout, budget: &mut Budget) -> Result<Option<Layout>, SolveError> {
    let (size, play) = (layout.size(), played(layout, budget)?);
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
    for flipped in edits.take(TRIAL_CELLS / size.area()) {
        if fewest_unreached == 0 {
            break;
        }
        let mut cells = layout.cells().clone();
        flipped.into_iter().for_each(|pos| cells[pos] = if layout.is_mine(pos) { Cell::Safe } else { Cell::Mine });
        let Ok(edited) = Layout::new(cells) else { continue };
        let unreached = played(&edited, budget)?.unreached();
        if unreached < fewest_unreached && !Verdict::is_cleared(&edited) {
            (best, fewest_unreached) = (Some(edited), unreached);
        }
    }
    Ok(best)
}

/// Adds a start cell wherever logic stops, choosing those with the lowest numbers as they tell the most.
fn add_starts(layout: &Layout, budget: &mut Budget) -> Result<Layout, SolveError> {
    let mut play = played(layout, budget)?;
    let mut starts: Vec<Pos> = layout.starts().collect();
    let mut candidates: Vec<Pos> = play.unknown().filter(|&pos| !layout.is_mine(pos)).collect();
    candidates.sort_by_key(|&pos| layout.number(pos));
    for pos in candidates {
        if play.state(pos) == State::Unknown {
            starts.push(pos);
            play.open(pos);
            play.run(budget)?;
        }
    }
    Ok(layout.with_starts(starts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::spec;
    use crate::testing::{layout, rng};

    #[test]
    fn no_start_gets_further_than_the_best() {
        let cancel = Cancel::new();
        for layout in (0..10).map(|seed| Layout::random(spec(8, 8, 14), Pos::default(), false, &mut rng(seed))) {
            let unreached = |pos| played(&layout.with_starts([pos]), &mut Budget::new(&cancel)).unwrap().unreached();
            let fewest = layout.cells().find_all(|&cell| cell == Cell::Safe).map(unreached).min();
            assert_eq!(Some(unreached(best_start(&layout, &cancel).unwrap())), fewest);
        }
    }

    #[test]
    fn a_fix_is_small_and_needs_no_guess() {
        let (cancel, first) = (Cancel::new(), Pos::new(4, 4));
        let random =
            (0..8).map(|seed| Layout::random(spec(12, 10, 28), first, true, &mut rng(seed)).with_starts([first]));
        for layout in random.chain(["... .*. ..*", "S.*.* ..*.. ***.*"].map(layout)) {
            let fixed = suggest_fix(&layout, &cancel).unwrap().unwrap();
            assert!(matches!(Verdict::of(&fixed, &cancel), Ok(Verdict::NoGuess(_))));
            assert!(layout.starts().all(|pos| fixed.cells()[pos] == Cell::Start));
            assert!(layout.cells().iter().filter(|&(pos, &cell)| fixed.cells()[pos] != cell).count() <= 8);
        }
    }

    #[test]
    fn a_board_with_nothing_to_play_has_no_fix() {
        assert_eq!(suggest_fix(&layout("... ..."), &Cancel::new()), Ok(None));
    }
}
