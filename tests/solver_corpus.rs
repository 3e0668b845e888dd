//! Mid-game positions, against the probabilities that an independent solver found for them.
//!
//! `MINEBOOK_CORPUS` names a folder whose `positions/` holds `NAME.mine` and `NAME.expected.jsonl`.

use std::fs;
use std::path::Path;

use minebook::cancel::Cancel;
use minebook::formats::position;
use minebook::game::View;
use minebook::solver::{Chance, Hint, Probabilities};
use serde::Deserialize;

const NAMES: [&str; 4] = ["expert", "dense-30x24", "large-50x50", "scattered-30x24"];

#[derive(Deserialize)]
struct Expected {
    index: usize,
    probabilities: Vec<Vec<Option<f64>>>,
}

fn read(file: &str) -> String {
    let corpus = std::env::var_os("MINEBOOK_CORPUS").expect("MINEBOOK_CORPUS is set");
    fs::read_to_string(Path::new(&corpus).join("positions").join(file)).expect("a readable file")
}

fn positions(name: &str) -> Vec<View> {
    position::read(read(&format!("{name}.mine")).as_bytes()).expect("valid positions")
}

#[test]
#[ignore = "needs the positions in MINEBOOK_CORPUS"]
fn probabilities_equal_the_expected_ones() {
    for name in NAMES {
        let views = positions(name);
        for line in read(&format!("{name}.expected.jsonl")).lines() {
            let Expected { index, probabilities } = serde_json::from_str(line).unwrap();
            let ours = Probabilities::of(&views[index], &Cancel::new()).unwrap();
            for ((pos, chance), expected) in ours.chances().iter().zip(probabilities.concat()) {
                let error = (chance.risk().unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs();
                assert!(error < 1e-9, "{name} {index} {pos:?}: {chance:?} is not {expected:?}");
                assert_eq!(*chance == Chance::Safe, expected == Some(0.0), "{name} {index} {pos:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs the positions in MINEBOOK_CORPUS"]
fn every_position_accounts_for_its_mines_and_needs_a_guess() {
    for view in NAMES.into_iter().flat_map(positions) {
        let chances = Probabilities::of(&view, &Cancel::new()).unwrap();
        let mines: f64 = chances.chances().values().iter().filter_map(|chance| chance.risk()).sum();
        assert!((mines - view.mines() as f64).abs() < 1e-8);
        assert!(matches!(Hint::of(&view, &Cancel::new()), Ok(Some(Hint::Guess { .. }))));
    }
}
