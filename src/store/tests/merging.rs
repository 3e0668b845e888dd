use std::ops::ControlFlow;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::layouts::{design, edit};
use super::*;
use crate::formats::layout::Design;
use crate::formats::replay::{self, Format};

fn played(player: &str, second: i64, moves: &[Move]) -> Record {
    let started_at = DateTime::from_timestamp(1_800_000_000 + second, 250_000_000);
    Record { player: Some(player.into()), started_at, ..record(".*.*.", moves) }
}

fn through(format: Format, game: &Record) -> Record {
    replay::read(&format.write(game).unwrap(), &format!("game.{}", format.extension())).unwrap()
}

fn add(store: &mut Store, game: &Record) -> (GameId, Arrival) {
    store.add_games(&[Packed::finished(game)]).unwrap()[0]
}

#[test]
fn a_fuller_record_takes_the_place_of_a_poorer_one() {
    let game = Record { note: "mine".into(), ..played("ann", 0, &[open(0, 0), open(2, 0), open(4, 0)]) };
    let (mut store, _dir) = store();
    let (id, _) = add(&mut store, &through(Format::Evf, &game));
    store.set_star(id, true).unwrap();
    assert_eq!(add(&mut store, &game), (id, Arrival::Enriched));
    assert_eq!(add(&mut store, &through(Format::Rawvf, &game)), (id, Arrival::Known));
    assert_eq!(store.record(id).unwrap(), Record { starred: true, ..game });
}

#[test]
fn the_same_moves_by_another_player_or_at_another_time_are_another_game() {
    let (mut store, _dir) = store();
    let losses = [("ann", 0), ("bob", 0), ("ann", 5)].map(|(player, second)| played(player, second, &[open(1, 0)]));
    for expected in [Arrival::New, Arrival::Known] {
        assert_eq!(losses.each_ref().map(|loss| add(&mut store, &through(Format::Evf, loss)).1), [expected; 3]);
    }
}

#[test]
fn two_endings_of_an_interrupted_game_are_two_games() {
    let given_up = played("ann", 0, &[open(0, 0)]);
    let won = Record { uid: given_up.uid, ..played("ann", 0, &[open(0, 0), open(2, 0), open(4, 0)]) };
    let (mut store, _dir) = store();
    store.save(&Packed::finished(&given_up)).unwrap();
    let [(id, first), again] = [add(&mut store, &won), add(&mut store, &won)];
    assert_eq!((first, again, store.row(id).unwrap().summary.is_ranked()), (Arrival::New, (id, Arrival::Known), true));
}

#[test]
fn a_game_in_progress_ranks_at_home_but_not_from_a_copy() {
    let ((mut home, dir), (mut elsewhere, _dir)) = (store(), store());
    let id = home.save(&Packed::unfinished(&played("ann", 0, &[open(0, 0)]))).unwrap();
    let backup = copy_of(&home, &dir);
    merge(&mut elsewhere, &home);
    merge(&mut home, &backup);
    let unranked = [&home, &backup, &elsewhere].map(|store| store.row(id).unwrap().summary.unranked);
    assert_eq!(unranked, [None, Some(Unranked::Restored), Some(Unranked::Restored)]);
}

#[test]
fn a_window_that_still_holds_the_shorter_game_does_not_damage_the_longer() {
    let (mut store, _dir) = store();
    let short = played("ann", 0, &[open(0, 0)]);
    let long = Record { uid: short.uid, ..played("ann", 0, &[open(0, 0), flag(1, 0)]) };
    let id = store.save(&Packed::unfinished(&short)).unwrap();
    store.add_games(&[Packed::unfinished(&long)]).unwrap();
    let moves = vec![TimedMove { ms: 5, action: flag(3, 0) }];
    store
        .journal(&Progress { uid: short.uid, moves, samples: Vec::new(), time_ms: 5, unranked: None, paused: false })
        .unwrap();
    assert_eq!(store.packed(Place::History, id).unwrap().unpack().unwrap().recording, long.recording);
}

fn copy_of(store: &Store, dir: &TempDir) -> Store {
    let file = dir.path().join(format!("{}.db", uuid::Uuid::now_v7()));
    store.back_up(&file, &mut |_| ControlFlow::Continue(())).unwrap();
    Store::open(&file).unwrap()
}

/// Changes one thing, as a player might. `word` is new each time, and no part of another.
fn change(store: &mut Store, files: &[Record], word: &str, rng: &mut impl Rng) {
    let (games, layouts) = (matches(store, Filter::default()), store.layouts().unwrap());
    let game = games.choose(rng).map(|&id| (id, store.packed(Place::History, id).unwrap().unpack().unwrap()));
    let cells: String = (0..24).map(|_| if rng.random() { '*' } else { '.' }).chain(['.']).collect();
    match (rng.random_range(0..17), game, layouts.choose(rng)) {
        (0, Some((id, _)), _) => store.set_star(id, true).unwrap(),
        (1 | 2, Some((id, game)), _) => store.edit_note(id, &game.note, word).unwrap(),
        (3, Some((_, game)), _) if game.original.is_none() => store.rename_player("ann", word).unwrap(),
        (4, Some((id, _)), _) => drop(store.delete_games(&[id]).unwrap()),
        (5, Some((game, _)), _) => {
            let at = DateTime::from_timestamp(rng.random_range(1..99), 0).unwrap();
            let attempts = [Attempt::Missed(at), Attempt::right(rng.random_range(0..4), at), Attempt::Solved];
            store.save_derived(&[(game, puzzles_at(&[0]))]).unwrap();
            store.answer_puzzle(Puzzle { game, index: 0 }, *attempts.choose(rng).unwrap()).unwrap();
        }
        (13 | 14, Some((id, game)), _) => {
            store.edit_comment(id, 0, game.comments.get(&0).map_or("", String::as_str), word).unwrap();
        }
        (6, ..) => {
            let Some(&id) = store.unfinished().unwrap().first() else { return };
            let begun = store.packed(Place::History, id).unwrap().unpack().unwrap();
            let ending = record(".*.*.", &[open(0, 0), open(rng.random_range(1..5), 0)]).recording;
            store.save(&Packed::finished(&Record { recording: ending, ..begun })).unwrap();
        }
        (7, _, Some(seen)) => drop(edit(store, seen, Design { note: word.into(), ..seen.design.clone() })),
        (8, _, Some(seen)) => drop(edit(store, seen, Design { title: word.into(), ..seen.design.clone() })),
        (9, _, Some(seen)) => {
            drop(edit(store, seen, Design { layout: testing::layout(&cells), ..seen.design.clone() }));
        }
        (10, _, Some(seen)) => store.turn_up(LayoutHash::of(&seen.design.layout)).unwrap(),
        (11, _, Some(seen)) => drop(store.delete_layout(seen.uid).unwrap()),
        (12, ..) => drop(store.add_layouts(&[Lineage::new(design(&cells, word, ""), true)]).unwrap()),
        _ => drop(add(store, files.choose(rng).unwrap())),
    }
}

/// The games and layouts, each with whether it is in the bin.
type Contents = (Vec<(Record, bool)>, Vec<(SavedLayout, bool)>);

/// Less uids, which two endings or two clashing edits share out in the order in which they meet.
fn contents(store: &Store) -> Contents {
    let kept = matches(store, Filter::default()).into_iter().map(|id| (Place::History, id));
    let all = kept.chain(store.binned_games().unwrap().into_iter().map(|id| (Place::Bin, id)));
    let game = |(place, id)| {
        let game = store.packed(place, id).unwrap().unpack().unwrap();
        // Whether a game in progress may rank depends on which database it was played in.
        let unranked = game.unranked.filter(|&reason| reason != Unranked::Restored);
        (Record { uid: uuid::Uuid::nil(), unranked, ..game }, place == Place::Bin)
    };
    let (live, no_uid) = (store.layouts().unwrap(), LayoutUid::first(uuid::Uuid::nil(), 0));
    let layout = |Lineage { saved, .. }| {
        let is_binned = !live.contains(&saved);
        (SavedLayout { uid: no_uid, ..saved }, is_binned)
    };
    let mut contents: Contents = (all.map(game).collect(), store.lineages().unwrap().into_iter().map(layout).collect());
    contents.0.sort_by_cached_key(|game| format!("{game:?}"));
    contents.1.sort_by_cached_key(|layout| format!("{layout:?}"));
    contents
}

/// What a side has left as it was in `base`, the other may have edited. All else must be there.
fn assert_holds_every_fact(merged: &Contents, side: &Contents, base: &Contents) {
    for (game, is_binned) in &side.0 {
        let holds = |(other, is_other_binned): &(Record, bool)| {
            let second = |game: &Record| game.started_at.map(|time| time.timestamp());
            let progress = |game: &Record| game.recording.metrics().bbbv_solved;
            (second(other), other.starred || !game.starred) == (second(game), true)
                && (game.recording.moves().len() == 1
                    || (progress(other), other.outcome()) == (progress(game), game.outcome()))
                && other.note.contains(&game.note)
                && game
                    .comments
                    .iter()
                    .all(|(index, text)| other.comments.get(index).is_some_and(|all| all.contains(text)))
                && game.practice.iter().all(|(index, attempt)| other.practice.get(index) >= Some(attempt))
                && is_other_binned <= is_binned
        };
        assert!(merged.0.iter().any(holds), "{game:?}");
    }
    for (layout, is_binned) in
        side.1.iter().filter(|(layout, _)| base.1.iter().all(|old| old.0.design != layout.design))
    {
        let holds = |(other, is_other_binned): &(SavedLayout, bool)| {
            (&other.design.layout, &other.design.title) == (&layout.design.layout, &layout.design.title)
                && other.design.note.contains(&layout.design.note)
                && other.face_down <= layout.face_down
                && is_other_binned <= is_binned
        };
        assert!(merged.1.iter().any(holds), "{layout:?}");
    }
}

#[test]
fn merging_either_way_once_or_twice_gives_the_same_and_drops_nothing() {
    let games = [1, 2].map(|second| played("cy", second, &[open(0, 0), open(second as u8, 0)]));
    let files: Vec<Record> = games.iter().flat_map(|game| Format::ALL.map(|format| through(format, game))).collect();
    let (mut first, _dir) = store();
    first.save(&Packed::finished(&played("ann", 10, &[open(0, 0), open(3, 0)]))).unwrap();
    first.save(&Packed::unfinished(&played("ann", 20, &[open(0, 0)]))).unwrap();
    first.add_layouts(&["*..", ".*."].map(|rows| Lineage::new(design(rows, rows, ""), true))).unwrap();
    let base = contents(&first);

    proptest!(ProptestConfig { cases: 48, ..testing::config() }, |(seed: u64, changes in [0..14usize, 0..14usize])| {
        let (dir, rng) = (TempDir::new().unwrap(), &mut testing::rng(seed));
        let [a, b] = [0, 1].map(|side| {
            let mut store = copy_of(&first, &dir);
            (0..changes[side]).for_each(|step| change(&mut store, &files, &format!("<{side}.{step}>"), rng));
            store
        });
        let (mut ab, mut ba) = (copy_of(&a, &dir), copy_of(&b, &dir));
        merge(&mut ab, &b);
        merge(&mut ba, &a);
        let merged = contents(&ab);
        prop_assert_eq!(&merged, &contents(&ba));
        for again in [&a, &b, &ba] {
            merge(&mut ab, again);
            prop_assert_eq!(&merged, &contents(&ab));
        }
        [&a, &b].into_iter().for_each(|side| assert_holds_every_fact(&merged, &contents(side), &base));
    });
}
