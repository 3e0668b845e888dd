use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::*;
use crate::board::Pos;
use crate::solver::testing::{all_layouts, scattered, small_views, spec, view};
use crate::solver::{Cancelled, Contradiction};
use crate::testing::config;

/// Perfect play by its definition: every cell is tried everywhere, and a game is won once its layout is known.
struct Perfect {
    covered: Vec<Pos>,
    layouts: Vec<Vec<Pos>>,
    wins: HashMap<Vec<usize>, usize>,
}

impl Perfect {
    fn new(view: &View) -> Self {
        let covered = view.cells().find_all(|seen| seen.is_covered()).collect();
        Self { covered, layouts: all_layouts(view), wins: HashMap::new() }
    }

    fn chance_after(&mut self, pos: Pos) -> f64 {
        let parts = self.parts(&Vec::from_iter(0..self.layouts.len()), pos);
        parts.iter().map(|part| self.wins(part)).sum::<usize>() as f64 / self.layouts.len() as f64
    }

    fn parts(&self, set: &[usize], pos: Pos) -> Vec<Vec<usize>> {
        let mut parts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &index in set.iter().filter(|&&index| !self.layouts[index].contains(&pos)) {
            parts.entry(self.layouts[index].iter().filter(|mine| mine.touches(pos)).count()).or_default().push(index);
        }
        parts.into_values().collect()
    }

    fn wins(&mut self, set: &[usize]) -> usize {
        if let Some(&wins) = self.wins.get(set) {
            return wins;
        }
        let splits: Vec<_> =
            self.covered.iter().map(|&pos| self.parts(set, pos)).filter(|parts| *parts != [set]).collect();
        let wins = splits.iter().map(|parts| parts.iter().map(|part| self.wins(part)).sum()).fold(1, usize::max);
        self.wins.insert(set.to_vec(), wins);
        wins
    }
}

fn best(view: &View) -> BestGuess {
    BestGuess::of(view, Effort::Deep, &Cancel::new()).unwrap().unwrap()
}

/// A position on the left of a board that has too many layouts for perfect play to be worked out.
fn with_room(rows: &str) -> View {
    let rows: Vec<String> = rows.split_whitespace().map(|row| format!("{row:.<30}")).collect();
    view(&rows.join(" "), 20)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..config() })]

    #[test]
    fn chances_of_winning_equal_brute_force(view in small_views()) {
        let (mut perfect, cancel) = (Perfect::new(&view), Cancel::new());
        prop_assume!(perfect.layouts.len() <= 60);
        let mut guesser = Guesser::new(&view, Effort::Deep, &cancel).unwrap();
        let mut chances = Vec::new();
        for pos in perfect.covered.clone() {
            let (guess, chance) = (guesser.assess(pos).unwrap().unwrap(), perfect.chance_after(pos));
            prop_assert!((guess.win_chance.unwrap() - chance).abs() < 1e-12, "{:?} is not {}", guess, chance);
            chances.extend((guess.risk < 1.0).then_some(chance));
        }
        chances.sort_by(|a, b| b.total_cmp(a));
        let ranking = guesser.ranking(3).unwrap();
        prop_assert_eq!(ranking.len(), chances.len().min(3));
        prop_assert_eq!(ranking.first().copied(), guesser.best().unwrap().map(|best| best.guess));
        for (guess, chance) in ranking.iter().zip(chances) {
            prop_assert!((guess.win_chance.unwrap() - chance).abs() < 1e-12);
            prop_assert!((perfect.chance_after(guess.pos) - chance).abs() < 1e-12);
        }
    }

    #[test]
    fn a_cell_in_a_fifty_fifty_is_a_best_guess(view in small_views()) {
        let (mut perfect, cancel) = (Perfect::new(&view), Cancel::new());
        prop_assume!(perfect.layouts.len() <= 60);
        let mut guesser = Guesser::new(&view, Effort::Deep, &cancel).unwrap();
        for pos in perfect.covered.clone() {
            if guesser.is_fifty_fifty(pos).unwrap() {
                prop_assert!((perfect.chance_after(pos) - guesser.win_chance().unwrap()).abs() < 1e-12);
            }
        }
    }
}

#[test]
fn perfect_play_on_covered_boards_wins_the_published_counts() {
    let cancel = Cancel::new();
    for (spec, layouts, from_corner, from_best) in [
        (spec(3, 3, 2), 36.0, 23.0, 24.0),
        (spec(3, 3, 3), 84.0, 33.0, 33.0),
        (spec(4, 4, 3), 560.0, 400.0, 400.0),
        (spec(4, 4, 4), 1820.0, 949.0, 961.0),
        (spec(4, 4, 5), 4368.0, 1433.0, 1461.0),
        (spec(5, 4, 4), 4845.0, 2950.0, 2950.0),
        (spec(5, 5, 3), 2300.0, 1798.0, 1798.0),
    ] {
        let mut guesser = Guesser::new(&View::covered(spec), Effort::Deep, &cancel).unwrap();
        let chances = [guesser.assess(Pos::default()).unwrap().unwrap().win_chance, guesser.win_chance()];
        assert_eq!(chances, [Some(from_corner / layouts), Some(from_best / layouts)], "{spec:?}");
    }
}

#[test]
fn a_fifty_fifty_is_named_and_taken_before_safer_cells() {
    let BestGuess { guess, merit } = best(&with_room("... 14. 02."));
    assert_eq!((guess.pos.y, guess.risk, guess.win_chance, merit), (0, 0.5, None, Merit::FiftyFifty));
}

#[test]
fn an_even_chance_that_another_cell_could_settle_is_no_fifty_fifty() {
    let cancel = Cancel::new();
    let mut guesser = Guesser::new(&with_room(".1"), Effort::Deep, &cancel).unwrap();
    assert_eq!(guesser.assess(Pos::new(2, 0)).unwrap().unwrap().risk, 0.5);
    assert_eq!(guesser.is_fifty_fifty(Pos::new(2, 0)), Ok(false));
}

#[test]
fn on_a_covered_board_the_best_guesses_are_the_corners() {
    let cancel = Cancel::new();
    let mut guesser = Guesser::new(&View::covered(spec(30, 16, 99)), Effort::Deep, &cancel).unwrap();
    let mut cells: Vec<Pos> = guesser.ranking(4).unwrap().iter().map(|guess| guess.pos).collect();
    cells.sort();
    assert_eq!(cells, [Pos::new(0, 0), Pos::new(29, 0), Pos::new(0, 15), Pos::new(29, 15)]);
    assert_eq!((guesser.win_chance(), guesser.best().unwrap().unwrap().merit), (None, Merit::LeadsOn));
}

#[test]
fn a_safe_cell_comes_first_and_flags_are_ignored() {
    let BestGuess { guess, merit } = best(&view(".1.F", 1));
    assert_eq!((guess.pos, guess.risk, merit), (Pos::new(3, 0), 0.0, Merit::Safe));
    assert_eq!(BestGuess::of(&view("1.", 1), Effort::Deep, &Cancel::new()), Ok(None));
}

#[test]
fn every_guess_has_the_risk_that_the_probabilities_give() {
    let cancel = Cancel::new();
    for view in (0..30).map(|seed| scattered(spec(16, 16, 70), 0.02, seed)) {
        let chances = Probabilities::of(&view, &cancel).unwrap();
        let ranking = Guesser::new(&view, Effort::Quick, &cancel).unwrap().ranking(5).unwrap();
        assert_eq!(ranking.len(), 5);
        assert!(ranking.iter().all(|guess| (chances[guess.pos].risk().unwrap() - guess.risk).abs() < 1e-9));
    }
}

#[test]
fn a_contradiction_and_a_cancelled_search_say_so() {
    let cancel = Cancel::new();
    assert_eq!(BestGuess::of(&view(".1.1.", 3), Effort::Deep, &cancel), Err(Contradiction::MineCount.into()));
    let mut guesser = Guesser::new(&with_room("1. .. .."), Effort::Deep, &cancel).unwrap();
    cancel.cancel();
    assert_eq!(guesser.best(), Err(Cancelled));
}
