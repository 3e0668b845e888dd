use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::board::{Grid, Pos};
use crate::game::{Game, Move, Seen, Status, View};
use crate::solver::testing::{brute_force, small_layouts};
use crate::testing::{config, layout};

/// For each open number, its neighbours that are neither open nor known mines, and how many mines they hold.
fn clues(layout: &Layout, view: &View, found: &BTreeSet<Pos>) -> Vec<(BTreeSet<Pos>, usize)> {
    let clue = |pos| {
        let around = layout.size().neighbours(pos);
        let cells: BTreeSet<Pos> = around.filter(|next| view[*next].is_covered() && !found.contains(next)).collect();
        let mines = cells.iter().filter(|&&cell| layout.is_mine(cell)).count();
        (cells, mines)
    };
    view.cells().find_all(|seen| matches!(seen, Seen::Open(_))).map(clue).collect()
}

/// The definition, followed to the letter on a real game, with every layout tried at a hard step.
fn reference(layout: &Layout) -> Option<(Difficulty, usize)> {
    let (mut game, mut found) = (Game::new(layout.clone()), BTreeSet::new());
    let (mut used_pairs, mut hard_steps) = (false, 0);
    while game.status() != Status::Won && found.len() < layout.spec().mines() {
        let clues = clues(layout, game.view(), &found);
        let alone = clues.iter().filter(|(cells, mines)| [0, cells.len()].contains(mines));
        let mut proven: Vec<Pos> = alone.flat_map(|(cells, _)| cells).copied().collect();
        if proven.is_empty() {
            for ((ours, our_mines), (theirs, their_mines)) in
                clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)))
            {
                if *our_mines == their_mines + (ours - theirs).len() {
                    proven.extend(ours ^ theirs);
                }
            }
            used_pairs |= !proven.is_empty();
        }
        if proven.is_empty() {
            let (layouts, hits): (u32, Grid<u32>) = brute_force(game.view());
            let certain = hits.find_all(|hits| [0, layouts].contains(hits));
            proven = certain.filter(|pos| game.view()[*pos].is_covered() && !found.contains(pos)).collect();
            hard_steps += 1;
        }
        proven.first()?;
        for pos in proven {
            if layout.is_mine(pos) {
                found.insert(pos);
            } else {
                game.apply(Move::Open(Some(pos)));
            }
        }
    }
    let difficulty = match hard_steps {
        0 if used_pairs => Difficulty::Medium,
        0 => Difficulty::Easy,
        1 | 2 => Difficulty::Hard,
        _ => Difficulty::Evil,
    };
    Some((difficulty, hard_steps))
}

fn rate(layout: &Layout) -> Option<(Difficulty, usize)> {
    Rating::of(layout, &Cancel::new()).unwrap().map(|rating| (rating.difficulty, rating.hard_steps))
}

#[test]
fn a_counter_at_zero_is_easy_and_any_other_count_is_a_hard_step() {
    assert_eq!(rate(&layout("S.*.")), Some((Difficulty::Easy, 0)));
    assert_eq!(rate(&layout("*S..")), Some((Difficulty::Hard, 1)));
    assert_eq!([rate(&layout("S.* ...")), rate(&layout("..*"))], [None, None]);
}

#[test]
fn evil_takes_a_step_for_every_eighty_cells_and_at_least_three() {
    assert_eq!([(9, 9), (16, 16), (30, 16)].map(|(x, y)| Difficulty::evil_steps(Size::of(x, y))), [3, 4, 6]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..config() })]

    #[test]
    fn the_rating_equals_a_plain_count(layout in small_layouts()) {
        prop_assert_eq!(rate(&layout), reference(&layout));
    }
}
