//! Small changes that make a no-guess layout harder or easier.

use rand::Rng;
use rand::seq::SliceRandom;

use super::difficulty::{Difficulty, Rating};
use super::engine::{Budget, Reasoning};
use super::error::{Cancelled, within_budget};
use super::path::SolvePath;
use super::verdict::Verdict;
use crate::board::{Cell, Grid, Layout, Pos};
use crate::cancel::Cancel;

/// The most mines that a change moves.
const MOST_MOVES: usize = 4;
/// How many cells the trials for one move may play through.
const TRIAL_CELLS: usize = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjustment {
    Easier,
    Harder,
}

impl Adjustment {
    /// A layout with a few mines moved by a cell or two, all among the cells that `may_change`, which still needs no
    /// guess. It has more or fewer hard steps, or else steps with two numbers.
    pub fn apply(
        self,
        layout: &Layout,
        may_change: impl Fn(Pos) -> bool,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Option<Layout>, Cancelled> {
        let Some(original) = Rating::of(layout, cancel)? else { return Ok(None) };
        let is_enough =
            |rating: Rating| (rating.difficulty, rating.hard_steps) != (original.difficulty, original.hard_steps);
        let (mut best, mut best_rating) = (layout.clone(), original);
        let mut budget = Budget::of_searches(2, cancel);
        for _ in 0..MOST_MOVES {
            let current = best.clone();
            let moves = self.moves(&current, best_rating, &may_change, rng, cancel)?;
            for (from, to) in moves.into_iter().take(TRIAL_CELLS / layout.size().area()) {
                let moved = current.with_mine_moved(from, to);
                let Some(rating) = within_budget(Rating::within(&moved, &mut budget))?.flatten() else { continue };
                let is_better = if self == Self::Harder { rating > best_rating } else { rating < best_rating };
                if is_better && !Verdict::is_cleared(&moved) {
                    if is_enough(rating) {
                        return Ok(Some(moved));
                    }
                    (best, best_rating) = (moved, rating);
                }
            }
            if best == current {
                break;
            }
        }
        Ok((best != *layout).then_some(best))
    }

    /// The ways to move a mine, in the order to try them: the shortest first, at random among equals. To make a
    /// board easier, those beside its hardest steps come before all others.
    fn moves(
        self,
        layout: &Layout,
        rating: Rating,
        may_change: impl Fn(Pos) -> bool,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Vec<(Pos, Pos)>, Cancelled> {
        let size = layout.size();
        let mut is_hot = Grid::filled(size, false);
        if self == Self::Easier {
            let least = match rating.difficulty {
                Difficulty::Easy => return Ok(Vec::new()),
                Difficulty::Medium => Reasoning::TwoNumbers,
                Difficulty::Hard | Difficulty::Evil => Reasoning::Chain,
            };
            for step in SolvePath::of(layout, cancel)?.steps().iter().filter(|step| step.reasoning >= least) {
                step.proof
                    .numbers
                    .iter()
                    .flat_map(|&number| size.neighbours(number))
                    .for_each(|pos| is_hot[pos] = true);
            }
        }
        let nearby = |from: Pos| {
            let at = move |place: i32| size.pos(i32::from(from.x) + place % 5 - 2, i32::from(from.y) + place / 5 - 2);
            (0..25).filter_map(at).map(move |to| (from, to))
        };
        let is_allowed =
            |&(from, to): &(Pos, Pos)| layout.cells()[to] == Cell::Safe && may_change(from) && may_change(to);
        let mut moves: Vec<_> = layout.mines().flat_map(nearby).filter(is_allowed).collect();
        moves.shuffle(rng);
        moves.sort_by_key(|&(from, to)| (!is_hot[from], !from.touches(to)));
        Ok(moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;
    use crate::solver::deal_graded;
    use crate::testing::{layout, rng};

    #[test]
    fn a_change_is_small_stays_inside_its_area_and_goes_the_way_asked() {
        let (cancel, first) = (Cancel::new(), Pos::new(8, 8));
        let rate = |layout: &Layout| Rating::of(layout, &cancel).unwrap().unwrap();
        for (adjustment, difficulty) in
            [(Adjustment::Harder, Difficulty::Medium), (Adjustment::Easier, Difficulty::Evil)]
        {
            let dealt = deal_graded(Level::Intermediate.spec(), difficulty, first, &mut rng(2), &cancel).unwrap();
            let old = dealt.with_starts([first]);
            let new = adjustment.apply(&old, |pos| pos.x < 11, &mut rng(3), &cancel).unwrap().unwrap();
            let changed: Vec<Pos> =
                old.size().positions().filter(|&pos| old.cells()[pos] != new.cells()[pos]).collect();
            assert!(changed.len() <= 2 * MOST_MOVES && changed.iter().all(|&pos| pos.x < 11 && pos != first));
            assert_eq!(new.spec(), old.spec());
            assert_eq!(rate(&new).hard_steps > rate(&old).hard_steps, adjustment == Adjustment::Harder);
            assert_ne!(rate(&new).hard_steps, rate(&old).hard_steps);
        }
    }

    #[test]
    fn an_easy_board_gets_no_easier() {
        assert_eq!(Adjustment::Easier.apply(&layout("S.*."), |_| true, &mut rng(1), &Cancel::new()), Ok(None));
    }
}
