use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::Measures;
use crate::game::{Effect, Mark, Status};
use crate::solver::testing::spec;
use crate::testing::{config, layout, rng};

/// The fewest moves that win, by trying every move of the real game, breadth first.
fn brute_force(layout: &Layout) -> usize {
    let moves_at = |pos| match layout.is_mine(pos) {
        true => vec![Move::SetMark(Some(pos), Mark::Flag)],
        false => vec![Move::Open(Some(pos)), Move::Chord(pos)],
    };
    let moves: Vec<Move> = layout.size().positions().flat_map(moves_at).collect();
    let (mut games, mut seen, mut clicks) = (vec![Game::new(layout.clone())], HashSet::new(), 0);
    while games.iter().all(|game| game.status() != Status::Won) {
        let after = |(mut game, &action): (Game, &Move)| (game.apply(action) != Effect::Nothing).then_some(game);
        let next = games.into_iter().flat_map(|game| std::iter::repeat(game).zip(&moves)).filter_map(after);
        (games, clicks) = (next.filter(|game| seen.insert(game.view().cells().clone())).collect(), clicks + 1);
    }
    clicks
}

fn fewest(layout: &Layout) -> FewestClicks {
    FewestClicks::of(layout.clone(), &Cancel::new()).unwrap()
}

fn transposed(layout: &Layout) -> Layout {
    let size = crate::board::Size::of(layout.size().height(), layout.size().width());
    Layout::new(Grid::from_fn(size, |pos| layout.cells()[Pos::new(pos.y, pos.x)])).unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_clicks_equal_brute_force(
        width in 1..=4u8, height in 2..=3u8, density in 0.1..0.4, starts in 0..3usize, seed: u64,
    ) {
        let spec = spec(width, height, (f64::from(width * height) * density) as usize);
        let layout = Layout::random(spec, Pos::default(), false, &mut rng(seed));
        let layout = layout.with_starts([Pos::default(), Pos::new(width - 1, height - 1)].into_iter().take(starts));
        let fewest = fewest(&layout);
        prop_assert_eq!((fewest.moves().len(), fewest.is_exact()), (brute_force(&layout), true));
        prop_assert_eq!(Game::after(layout, fewest.moves()).status(), Status::Won);
    }
}

#[test]
fn no_other_set_of_chords_is_cheaper() {
    for seed in 0..12 {
        let layout = Layout::random(spec(6, 3, 4), Pos::default(), false, &mut rng(seed));
        let (start, bbbv, size) = (Game::new(layout.clone()), Bbbv::of(&layout), layout.size());
        let numbers: Vec<Pos> = size.positions().filter(|&pos| !layout.is_mine(pos) && !layout.is_zero(pos)).collect();
        let clicks = |set: u64| {
            let mut chords = Grid::filled(size, false);
            bits::ones(set).for_each(|index| chords[numbers[index]] = true);
            moves::play(start.clone(), &bbbv, chords).len()
        };
        // Each chord is a click, and so is at least one flag and one open.
        let sets = (0..1_u64 << numbers.len()).filter(|set| set.count_ones() + 2 <= bbbv.total().max(2));
        assert_eq!(sets.map(clicks).min(), Some(fewest(&layout).moves().len()), "{seed}");
    }
}

#[test]
fn turning_a_board_does_not_change_its_clicks() {
    for seed in 0..20 {
        let layout = Layout::random(spec(14, 10, 20 + seed as usize), Pos::default(), false, &mut rng(seed));
        assert_eq!(fewest(&layout).moves().len(), fewest(&transposed(&layout)).moves().len(), "{seed}");
    }
}

#[test]
fn beyond_the_budget_the_clicks_still_win_and_beat_zini() {
    let cancel = Cancel::new();
    let layout = Layout::random(spec(24, 22, 105), Pos::default(), false, &mut rng(1));
    let found = FewestClicks::within(layout.clone().into(), &mut Budget::of_steps(0, &cancel), &cancel).unwrap();
    assert!(!found.is_exact() && found.moves().len() < Measures::of(&layout).zini as usize);
    assert_eq!(found.recording().unwrap().status(), Status::Won);
}

#[test]
fn the_recording_is_evenly_timed_and_there_is_none_of_a_cleared_board() {
    let recording = fewest(&layout("... .*. ...")).recording().unwrap();
    assert_eq!(recording.moves().iter().map(|step| step.ms).collect::<Vec<_>>(), [0, 300, 600, 900, 1200]);
    assert_eq!(fewest(&layout("S.*")).recording(), None);
}

#[test]
fn a_cancelled_search_says_so() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(FewestClicks::of(layout(".*."), &cancel), Err(Cancelled));
}
