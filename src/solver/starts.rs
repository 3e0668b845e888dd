//! Which cells a layout should open for the player.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::engine::{Budget, Playthrough, State};
use super::error::{Cancelled, SolveError, within_budget};
use crate::board::{Bbbv, Cell, Grid, Layout, Pos, Unit};
use crate::cancel::Cancel;

/// Of the safe cells that `may_change`, the one from which logic gets furthest as the only start cell.
/// Larger openings win ties.
pub fn best_start(
    layout: &Layout,
    may_change: impl Fn(Pos) -> bool,
    cancel: &Cancel,
) -> Result<Option<Pos>, Cancelled> {
    let bbbv = Bbbv::of(layout);
    let opening = |pos| match bbbv.unit(pos) {
        Unit::Opening(opening) => bbbv.opening_sizes()[usize::from(opening)],
        Unit::Lone | Unit::None => 0,
    };
    let mut candidates: Vec<Pos> =
        layout.cells().find_all(|&cell| cell != Cell::Mine).filter(|&pos| may_change(pos)).collect();
    candidates.sort_by_key(|&pos| Reverse(opening(pos)));
    if bbbv.total() == 1 {
        // The opening would clear the board and leave nothing to play, so its rim comes first.
        candidates.reverse();
    }

    let mut budget = Budget::new(cancel);
    let mut reached = Grid::filled(layout.size(), false);
    let (mut best, mut fewest_unreached) = (candidates.first().copied(), usize::MAX);
    for pos in candidates {
        // If logic reached this cell from an earlier start, it also reached everything that follows from this cell.
        if reached[pos] {
            continue;
        }
        let Some(play) = within_budget(Playthrough::played(layout, [pos], &mut budget))? else { break };
        if play.unreached() < fewest_unreached {
            (best, fewest_unreached) = (Some(pos), play.unreached());
        }
        play.logic.known.settled().iter().for_each(|&site| reached[play.lattice().pos(site)] = true);
    }
    Ok(best)
}

/// Adds a start cell wherever logic stops, choosing those with the lowest numbers as they tell the most.
pub(super) fn add_starts(
    layout: &Layout,
    may_change: impl Fn(Pos) -> bool,
    budget: &mut Budget,
) -> Result<Layout, SolveError> {
    let mut play = Playthrough::played(layout, layout.starts(), budget)?;
    let mut starts: Vec<Pos> = layout.starts().collect();
    let mut candidates: Vec<Pos> = play.unknown().filter(|&pos| !layout.is_mine(pos) && may_change(pos)).collect();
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

/// The layout without those of its start cells that `may_change` and that logic reaches from the others. The hints
/// that they gave are gone, so it can be harder.
pub fn drop_needless_starts(
    layout: &Layout,
    may_change: impl Fn(Pos) -> bool,
    cancel: &Cancel,
) -> Result<Layout, Cancelled> {
    let mut budget = Budget::of_searches(2, cancel);
    let mut starts: Vec<Pos> = layout.starts().collect();
    // Openings are tried last, as they make the best place to begin.
    let mut candidates: Vec<Pos> = layout.starts().filter(|&pos| may_change(pos)).collect();
    candidates.sort_by_key(|&pos| Reverse(layout.number(pos)));
    // A run of start cells is dropped at once if it can be, and halved if not, since an author can paint thousands.
    let mut runs = vec![candidates.as_slice()];
    while let Some(run) = runs.pop() {
        let dropped: HashSet<Pos> = run.iter().copied().collect();
        let rest: Vec<Pos> = starts.iter().copied().filter(|pos| !dropped.contains(pos)).collect();
        let Some(play) = within_budget(Playthrough::played(layout, rest.iter().copied(), &mut budget))? else { break };
        if !rest.is_empty() && run.iter().all(|&pos| play.unreached() == 0 || play.state(pos) != State::Unknown) {
            starts = rest;
        } else if run.len() > 1 {
            let (first, second) = run.split_at(run.len() / 2);
            runs.extend([second, first]);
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
            let unreached = |pos| Playthrough::played(&layout, [pos], &mut Budget::new(&cancel)).unwrap().unreached();
            let fewest = layout.cells().find_all(|&cell| cell == Cell::Safe).map(unreached).min();
            assert_eq!(best_start(&layout, |_| true, &cancel).unwrap().map(unreached), fewest);
        }
    }

    #[test]
    fn only_the_start_cells_that_logic_needs_are_kept() {
        let drop = |rows, from: u8| drop_needless_starts(&layout(rows), |pos| pos.x >= from, &Cancel::new()).unwrap();
        assert_eq!(drop("SS* SS. ..S", 0).starts().count(), 1);
        assert_eq!(drop("SS* S.S", 0).starts().count(), 1);
        assert_eq!(drop("SS* SS. ..S", 1), layout("S.* S.. ..."));
        assert_eq!(drop("S.**.S*.*", 0), layout("S.**.S*.*"));
    }
}
