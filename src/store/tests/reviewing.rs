use chrono::{TimeDelta, Utc};

use super::*;
use crate::solver::Pattern;

#[test]
fn a_comment_is_searched_and_removed_and_keeps_what_another_window_wrote() {
    let (mut store, _dir) = store();
    let id = save(&mut store, "ann", &[open(0, 0), open(2, 0)]);
    assert_eq!(store.id_of(&store.record(id).unwrap()).unwrap(), Some(id));
    for (index, seen, typed) in [(0, "", "gone"), (0, "gone", ""), (1, "", "Chord!"), (1, "", "slow")] {
        store.edit_comment(id, index, seen, typed).unwrap();
    }
    assert_eq!(store.record(id).unwrap().comments, [(1, "Chord! ‖ slow".into())].into());
    let search = |text: &str| matches(&store, Filter { search: text.into(), ..Filter::default() });
    assert_eq!([search("CHORD"), search("gone")], [vec![id], vec![]]);
}

#[test]
fn a_puzzle_rests_after_a_right_answer_and_then_goes_first() {
    let (mut store, _dir) = store();
    let (game, now) = (save(&mut store, "ann", &[open(0, 0), flag(1, 0), open(2, 0)]), Utc::now());
    store.save_derived(&[(game, puzzles_at(&[0, 1, 2]))]).unwrap();
    store.answer_puzzle(Puzzle { game, index: 0 }, Attempt::Missed(now)).unwrap();
    store.answer_puzzle(Puzzle { game, index: 2 }, Attempt::right(1, now)).unwrap();
    let after = |days| {
        let queue = store.puzzle_queue("ann", None, now + TimeDelta::days(days), 9).unwrap();
        queue.iter().map(|puzzle| puzzle.index).collect::<Vec<_>>()
    };
    assert_eq!([after(2), after(3)], [vec![1, 0], vec![2, 1, 0]]);
}

#[test]
fn progress_outlasts_its_puzzle_and_costs_are_summed_by_technique() {
    let (mut store, _dir) = store();
    let game = save(&mut store, "ann", &[open(0, 0), open(0, 0), flag(1, 0), open(2, 0)]);
    let missed = Attempt::Missed(DateTime::from_timestamp(5, 0).unwrap());
    store.save_derived(&[(game, puzzles_at(&[0]))]).unwrap();
    store.answer_puzzle(Puzzle { game, index: 0 }, missed).unwrap();

    let (mut derived, technique) = (puzzles_at(&[1, 2]), Technique::Pattern(Pattern::OneTwo));
    derived.puzzles.push(PuzzleSource { index: 3, technique, pause_ms: 0, is_fatal: true });
    store.save_derived(&[(game, derived)]).unwrap();
    assert_eq!(store.record(game).unwrap().practice, [(0, missed)].into());
    let waiting = |technique| store.puzzle_queue("ann", technique, Utc::now(), 9).unwrap().len();
    assert_eq!([waiting(None), waiting(Some(technique))], [3, 1]);
    let chains = Cost { technique: Technique::Chain, paused_ms: 2000, losses: 0 };
    assert_eq!(store.costs(&Filter::default()).unwrap(), [Cost { technique, paused_ms: 0, losses: 1 }, chains]);
}
