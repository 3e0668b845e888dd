use proptest::prelude::*;

use super::*;
use crate::board::Level;
use crate::solver::testing::{brute_force, small_layouts};
use crate::solver::{Difficulty, Pattern, deal_graded};
use crate::testing::{config, layout, rng};

fn path(layout: &Layout) -> SolvePath {
    SolvePath::of(layout, &Cancel::new()).unwrap()
}

/// Whether the step follows from its own numbers and the mines found before it, by trying every way to fill their cells.
fn follows_from_its_numbers(proof: &Proof, view: &View) -> bool {
    let is_beside = |cell: &Pos| proof.numbers.iter().any(|number| number.touches(*cell));
    let cells: Vec<Pos> = view.cells().find_all(|&seen| seen == Seen::BLANK).filter(is_beside).collect();
    (0..1u32 << cells.len()).all(|way| {
        let is_mine =
            |pos: &Pos| view[*pos] == Seen::FLAG || cells.binary_search(pos).is_ok_and(|bit| way >> bit & 1 == 1);
        let fits =
            |&number: &Pos| view[number] == Seen::Open(view.size().neighbours(number).filter(is_mine).count() as u8);
        !proof.numbers.iter().all(fits) || (proof.mines.iter().all(is_mine) && !proof.safe.iter().any(is_mine))
    })
}

#[test]
fn patterns_are_named() {
    let first = |rows| path(&layout(rows)).steps.iter().find_map(|step| step.proof.pattern());
    assert_eq!(first("*.* ... S.."), Some(Pattern::OneTwoOne));
    assert_eq!(first(".**. .... S..."), Some(Pattern::OneTwoTwoOne));
    assert_eq!(first("*.... SS..*"), Some(Pattern::OneOne));
    assert_eq!(first("S... .... ..*. ..S*"), Some(Pattern::Corner));
}

#[test]
fn a_counter_at_zero_is_one_number() {
    let path = path(&layout("S.*."));
    assert_eq!(path.steps.iter().map(|step| step.reasoning).collect::<Vec<_>>(), [Reasoning::OneNumber; 2]);
    assert_eq!(path.steps[1].proof.safe, [Pos::new(3, 0)]);
}

#[test]
fn an_evil_path_has_the_hard_steps_of_its_rating() {
    let (cancel, first) = (Cancel::new(), Pos::new(4, 4));
    for seed in 0..12 {
        let dealt = deal_graded(Level::Beginner.spec(), Difficulty::Evil, first, &mut rng(seed), &cancel).unwrap();
        let layout = dealt.with_starts([first]);
        let hard = path(&layout).steps.iter().filter(|step| step.reasoning.is_hard()).count();
        assert_eq!(hard, Rating::of(&layout, &cancel).unwrap().unwrap().hard_steps);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..config() })]

    #[test]
    fn each_step_is_provable_from_what_shows(layout in small_layouts()) {
        let path = path(&layout);
        for (index, PathStep { proof, .. }) in path.steps.iter().enumerate() {
            let view = path.view_after(index);
            let (layouts, hits) = brute_force(&view);
            prop_assert!(proof.safe.iter().all(|&pos| view[pos] == Seen::BLANK && hits[pos] == 0));
            prop_assert!(proof.mines.iter().all(|&pos| view[pos] == Seen::BLANK && hits[pos] == layouts));
            prop_assert!(proof.reasoning() == Reasoning::MineCount || follows_from_its_numbers(proof, &view));
        }
        let end = path.view_after(path.steps.len());
        let is_cleared = layout.size().positions().all(|pos| end[pos].is_covered() == layout.is_mine(pos));
        let rating = Rating::of(&layout, &Cancel::new()).unwrap();
        prop_assert_eq!(is_cleared, rating.is_some());
        let hard = path.steps.iter().filter(|step| step.reasoning.is_hard()).count();
        prop_assert!(rating.is_none_or(|rating| rating.hard_steps == hard));
    }
}
