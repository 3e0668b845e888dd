//! The packs that Minebook ships are fair, as hard as they say, and need what they teach.
#![cfg(test)]

mod ideas;
mod reasoner;

use std::collections::HashSet;

use ideas::Idea;
use minebook::cancel::Cancel;
use minebook::formats::layout;
use minebook::solver::Rating;
use reasoner::Reasoner;
use serde::Deserialize;

#[derive(Deserialize)]
struct Pack {
    layouts: Vec<Lesson>,
}

#[derive(Deserialize)]
struct Lesson {
    title: [String; 2],
    difficulty: String,
    idea: Idea,
    rows: Vec<String>,
}

fn lessons() -> Vec<Lesson> {
    let read = |name| std::fs::read(format!("{}/resources/packs/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let pack = |name| serde_json::from_slice::<Pack>(&read(name)).unwrap().layouts;
    ["learn", "patterns", "counting", "hard"].into_iter().flat_map(pack).collect()
}

#[test]
fn none_needs_a_guess_and_each_is_as_hard_as_it_says() {
    for Lesson { title, difficulty, rows, .. } in lessons() {
        assert_eq!(Reasoner::new(&rows).difficulty(), Some(&*difficulty), "{title:?}");
        let layout = layout::read(rows.join("\n").as_bytes()).unwrap().layout;
        let rating = Rating::of(&layout, &Cancel::new()).unwrap().unwrap();
        assert_eq!(serde_json::to_value(rating.difficulty).unwrap(), *difficulty, "{title:?}");
    }
}

#[test]
fn none_can_be_cleared_without_its_idea() {
    for Lesson { title, idea, rows, .. } in lessons() {
        assert!(!Reasoner::new(&rows).without(idea).is_cleared(), "{title:?}");
        if idea == Idea::Chain {
            assert!(Reasoner::new(&rows).without(Idea::Counting).is_cleared(), "{title:?} needs counting too");
        }
    }
}

#[test]
fn there_are_forty_and_no_two_share_a_title_in_either_language() {
    let titles: HashSet<String> = lessons().into_iter().flat_map(|lesson| lesson.title).collect();
    assert_eq!(titles.len(), 2 * 40);
}
