use std::ops::Index;

use super::engine::{Budget, Chance, Knowledge, Logic, State};
use super::error::SolveError;
use crate::board::{Grid, Pos};
use crate::cancel::Cancel;
use crate::game::View;

/// The chance of a mine in every cell of a position.
///
/// ```
/// use minebook::board::Pos;
/// use minebook::solver::{Chance, Probabilities};
/// use minebook::cancel::Cancel;
///
/// let view = &minebook::formats::position::read(b"4x1x1\nH1HH")?[0];
/// let chances = Probabilities::of(view, &Cancel::new())?;
/// assert_eq!(chances[Pos::new(0, 0)], Chance::Risk(0.5));
/// assert_eq!(chances.safest(), Some((Pos::new(3, 0), 0.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Probabilities {
    chances: Grid<Chance>,
    exact: bool,
}

impl Probabilities {
    /// A position that is too complex is no error: it keeps what was proven, and is not [exact](Self::is_exact).
    pub fn of(view: &View, cancel: &Cancel) -> Result<Self, SolveError> {
        Self::from_logic(&mut Logic::new(Knowledge::of(view)), &mut Budget::new(cancel))
    }

    pub(super) fn from_logic(logic: &mut Logic, budget: &mut Budget) -> Result<Self, SolveError> {
        let census = match logic.census(budget) {
            Err(SolveError::TooComplex) => None,
            census => Some(census?),
        };
        let lattice = logic.known.lattice();
        let interior = census.as_ref().and_then(|census| census.interior).unwrap_or(Chance::Unknown);
        let mut chances = Grid::from_fn(lattice.size(), |pos| match logic.known.state(lattice.site(pos)) {
            State::Open | State::Margin => Chance::Open,
            State::Safe => Chance::Safe,
            State::Mine => Chance::Mine,
            State::Unknown => interior,
        });
        for &(site, chance) in census.iter().flat_map(|census| &census.frontier) {
            chances[lattice.pos(site)] = chance;
        }
        Ok(Self { chances, exact: census.is_some() })
    }

    /// Whether every covered cell has its chance.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn chances(&self) -> &Grid<Chance> {
        &self.chances
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Pos> {
        self.chances.find_all(|&chance| chance == Chance::Safe)
    }

    /// The first covered cell with the lowest risk, and that risk, if it is known which that is.
    pub fn safest(&self) -> Option<(Pos, f64)> {
        let risks =
            self.chances.values().iter().enumerate().filter_map(|(index, chance)| Some((index, chance.risk()?)));
        let (index, risk) = risks.reduce(|lowest, next| if next.1 < lowest.1 { next } else { lowest })?;
        let pos = self.chances.size().pos_at(index);
        (self.exact || self[pos] == Chance::Safe).then_some((pos, risk))
    }

    /// Whether the same cells are open in this view as in the one that was solved.
    pub fn fits(&self, view: &View) -> bool {
        let open = self.chances().values().iter().map(|&chance| chance == Chance::Open);
        open.eq(view.cells().values().iter().map(|seen| !seen.is_covered()))
    }

    pub fn is_beside_number(&self, pos: Pos) -> bool {
        self.chances().size().neighbours(pos).any(|next| self[next] == Chance::Open)
    }

    /// The one risk that all cells share which no number touches.
    pub fn risk_away_from_numbers(&self) -> Option<f64> {
        self.chances().iter().find(|&(pos, &chance)| chance != Chance::Open && !self.is_beside_number(pos))?.1.risk()
    }
}

impl Index<Pos> for Probabilities {
    type Output = Chance;

    fn index(&self, pos: Pos) -> &Chance {
        &self.chances[pos]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Seen;
    use crate::solver::Contradiction;
    use crate::solver::testing::{brute_force, scattered, small_views, spec, view};
    use crate::testing::config;

    fn solve(view: &View) -> Result<Probabilities, SolveError> {
        Probabilities::of(view, &Cancel::new())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, ..config() })]

        #[test]
        fn chances_equal_brute_force_even_for_a_wrong_count_or_number(real in small_views(), fault in 0..8u8) {
            let mut cells = real.cells().clone();
            if fault == 0 {
                cells[Pos::default()] = Seen::Open(1);
            }
            let view = View::new(cells, real.mines() + usize::from(fault == 1));
            let (layouts, hits) = brute_force(&view);
            let solved = solve(&view);
            prop_assert_eq!(solved.is_ok(), layouts > 0);
            for (pos, &chance) in solved.iter().flat_map(|solved| solved.chances().iter()) {
                match chance {
                    Chance::Open => prop_assert!(!view[pos].is_covered()),
                    Chance::Safe => prop_assert_eq!(hits[pos], 0),
                    Chance::Mine => prop_assert_eq!(hits[pos], layouts),
                    Chance::Risk(risk) => {
                        prop_assert!((1..layouts).contains(&hits[pos]));
                        prop_assert!((risk - f64::from(hits[pos]) / f64::from(layouts)).abs() < 1e-12);
                    }
                    Chance::Unknown => prop_assert!(false, "gave up"),
                }
            }
        }
    }

    #[test]
    fn a_contradiction_names_a_number_or_the_count() {
        assert_eq!(solve(&view("..3.", 2)), Err(Contradiction::Number(Pos::new(2, 0)).into()));
        assert_eq!(solve(&view(".1.1.", 3)), Err(Contradiction::MineCount.into()));
        assert_eq!(solve(&view("...", usize::MAX)), Err(Contradiction::MineCount.into()));
    }

    #[test]
    fn the_risks_on_the_largest_board_add_up_to_its_mines() {
        let solved = solve(&scattered(spec(255, 255, 13_000), 0.02, 1)).unwrap();
        let mines: f64 = solved.chances().values().iter().filter_map(|chance| chance.risk()).sum();
        assert!((mines - 13_000.0).abs() < 1e-6, "{mines}");
    }

    #[test]
    fn giving_up_keeps_what_was_proven_and_invents_nothing() {
        let (view, cancel) = (scattered(spec(20, 20, 80), 0.3, 2), Cancel::new());
        let mut logic = Logic::new(Knowledge::of(&view));
        let partial = Probabilities::from_logic(&mut logic, &mut Budget::of_steps(2000, &cancel)).unwrap();
        let exact = solve(&view).unwrap();
        assert!(exact.is_exact() && !partial.is_exact() && partial.safe_cells().count() > 0);
        assert!(partial.chances().iter().all(|(pos, &chance)| chance == Chance::Unknown || chance == exact[pos]));
    }

    #[test]
    fn a_cancelled_search_says_so() {
        let cancel = Cancel::new();
        cancel.clone().cancel();
        assert_eq!(Probabilities::of(&view(".1.", 1), &cancel), Err(SolveError::Cancelled));
    }
}
