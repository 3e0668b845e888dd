//! The answer for a position that was typed or read from a picture, and so may be impossible.

use super::engine::{Budget, Knowledge, Logic};
use super::error::{Cancelled, Contradiction, SolveError};
use super::probabilities::Probabilities;
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Seen, View};

#[derive(Debug, Clone, PartialEq)]
pub enum Outlook {
    Possible(Probabilities),
    /// These numbers cannot all be right, though without any one of them the rest could be.
    Clash(Vec<Pos>),
    /// The numbers agree with each other, but need more mines than the board has, or leave no room for them all.
    WrongMineCount,
}

impl Outlook {
    pub fn of(view: &View, cancel: &Cancel) -> Result<Self, Cancelled> {
        match Probabilities::of(view, cancel) {
            Ok(chances) => Ok(Self::Possible(chances)),
            Err(SolveError::Contradiction(Contradiction::Number(broken))) => {
                clash(view, broken, cancel).map(Self::Clash)
            }
            Err(SolveError::Contradiction(Contradiction::MineCount)) => Ok(Self::WrongMineCount),
            Err(SolveError::Cancelled) => Err(Cancelled),
            Err(SolveError::TooComplex) => unreachable!("probabilities that are too complex are partial, not an error"),
        }
    }
}

/// Narrows all the numbers, which are known to clash, down to a few near the one that broke.
///
/// The shortest run of suspects that clashes with the guilty ends in a number that the clash needs. That number joins
/// the guilty and those after it are let go, until the guilty clash by themselves.
fn clash(view: &View, broken: Pos, cancel: &Cancel) -> Result<Vec<Pos>, Cancelled> {
    let mut suspects: Vec<Pos> = view.open_cells().collect();
    suspects.sort_by_key(|pos| pos.x.abs_diff(broken.x).max(pos.y.abs_diff(broken.y)));
    let (mut guilty, mut budget) = (Vec::new(), Budget::of_searches(3, cancel));
    loop {
        let lengths: Vec<usize> = (0..suspects.len()).collect();
        let shortest =
            lengths.partition_point(|&len| !is_impossible(view, guilty.iter().chain(&suspects[..len]), &mut budget));
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        suspects.truncate(shortest);
        let Some(needed) = suspects.pop() else { break };
        guilty.push(needed);
    }
    guilty.sort_by_key(|&pos| view.size().index(pos));
    Ok(guilty)
}

/// Whether these numbers provably clash, whatever the other open cells say and however many mines there are.
fn is_impossible<'a>(view: &View, numbers: impl Iterator<Item = &'a Pos>, budget: &mut Budget) -> bool {
    let mut known = Knowledge::covered(view.size(), 0);
    let lattice = known.lattice();
    view.open_cells().for_each(|pos| known.settle(lattice.site(pos), false));
    for &pos in numbers {
        if let Seen::Open(number) = view[pos] {
            known.reveal(lattice.site(pos), number);
        }
    }
    budget.renew();
    matches!(Logic::new(known).census(budget), Err(SolveError::Contradiction(Contradiction::Number(_))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::testing::{small_views, view};
    use crate::testing::config;

    fn outlook(view: &View) -> Outlook {
        Outlook::of(view, &Cancel::new()).unwrap()
    }

    /// Tries every placement of any number of mines.
    fn can_hold(view: &View, numbers: &[Pos]) -> bool {
        let is_near = |&pos: &Pos| view.size().neighbours(pos).any(|next| numbers.contains(&next));
        let cells: Vec<Pos> = view.cells().find_all(|seen| seen.is_covered()).filter(is_near).collect();
        (0..1u32 << cells.len()).any(|mines| {
            let is_mine =
                |pos: &Pos| cells.iter().position(|cell| cell == pos).is_some_and(|bit| mines >> bit & 1 == 1);
            numbers
                .iter()
                .all(|&pos| view[pos] == Seen::Open(view.size().neighbours(pos).filter(is_mine).count() as u8))
        })
    }

    #[test]
    fn only_the_numbers_that_clash_are_named() {
        assert_eq!(outlook(&view("1.0.1..1", 3)), Outlook::Clash(vec![Pos::new(0, 0), Pos::new(2, 0)]));
        assert_eq!(outlook(&view("1..3.", 3)), Outlook::Clash(vec![Pos::new(3, 0)]));
        assert_eq!(outlook(&view(".1.1.", 3)), Outlook::WrongMineCount);
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn a_clash_is_real_and_needs_each_of_its_numbers(real in small_views(), index: usize, number in 0..4u8) {
            let mut cells = real.cells().clone();
            cells[real.size().pos_at(index % real.size().area())] = Seen::Open(number);
            let view = View::new(cells, real.mines());
            if let Outlook::Clash(numbers) = outlook(&view) {
                prop_assert!(!can_hold(&view, &numbers));
                for spared in 0..numbers.len() {
                    prop_assert!(can_hold(&view, &[&numbers[..spared], &numbers[spared + 1..]].concat()));
                }
            }
        }
    }
}
