//! Mid-game positions, against the probabilities that an independent solver found for them.
//!
//! `MINEBOOK_CORPUS` names a folder whose `positions/` holds `NAME.mine` and `NAME.expected.jsonl`, and whose
//! `engine/fewest-clicks.csv` holds boards with their published optima.

use std::fs;
use std::path::Path;

use minebook::cancel::Cancel;
use minebook::formats::{layout, position};
use minebook::game::View;
use minebook::solver::{Chance, FewestClicks, Hint, Probabilities};
use serde::Deserialize;

const NAMES: [&str; 4] = ["expert", "dense-30x24", "large-50x50", "scattered-30x24"];

#[derive(Deserialize)]
struct Expected {
    index: usize,
    probabilities: Vec<Vec<Option<f64>>>,
}

fn read(file: &str) -> String {
    let corpus = std::env::var_os("MINEBOOK_CORPUS").expect("MINEBOOK_CORPUS is set");
    fs::read_to_string(Path::new(&corpus).join(file)).expect("a readable file")
}

fn positions(name: &str) -> Vec<View> {
    position::read(read(&format!("positions/{name}.mine")).as_bytes()).expect("valid positions")
}

#[test]
#[ignore = "needs the positions in MINEBOOK_CORPUS"]
fn probabilities_equal_the_expected_ones() {
    for name in NAMES {
        let views = positions(name);
        for line in read(&format!("positions/{name}.expected.jsonl")).lines() {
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
        assert!(matches!(Hint::of(&view, &Cancel::new()), Ok(Some(Hint::Guess(_)))));
    }
}

#[test]
#[ignore = "needs the boards in MINEBOOK_CORPUS"]
fn the_fewest_clicks_equal_the_published_ones() {
    let table = read("engine/fewest-clicks.csv");
    for row in csv::Reader::from_reader(table.as_bytes()).deserialize() {
        let (link, _bbbv, clicks): (String, u32, usize) = row.unwrap();
        let fewest = FewestClicks::of(layout::read(link.as_bytes()).unwrap().layout, &Cancel::new()).unwrap();
        assert_eq!((fewest.moves().len(), fewest.is_exact()), (clicks, true), "{link}");
    }
}
