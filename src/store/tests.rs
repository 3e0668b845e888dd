mod bin;
mod layouts;
mod merging;
mod reviewing;
mod upgrade;

use chrono::DateTime;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::{
    Attempt, Buttons, Measure, Mode, Move, Outcome, Point, Progress, Record, Sample, TimedMove, Unranked,
};
use crate::solver::Technique;
use crate::testing::{self, flag, open, record};

fn store() -> (Store, TempDir) {
    let dir = TempDir::new().unwrap();
    (Store::open(&dir.path().join(Store::FILE_NAME)).unwrap(), dir)
}

fn save(store: &mut Store, player: &str, moves: &[Move]) -> GameId {
    let game = Record { player: Some(player.into()), ..record(".*.", moves) };
    store.save(&Packed::finished(&game)).unwrap()
}

/// Takes in all of another database, as an import does.
fn merge(into: &mut Store, from: &Store) {
    let kept = matches(from, Filter::default()).into_iter().map(|id| (Place::History, id));
    let games = kept.chain(from.binned_games().unwrap().into_iter().map(|id| (Place::Bin, id)));
    let news = into.lacking(from, &games.collect::<Vec<_>>()).unwrap().into_iter();
    let news: Vec<_> = news.map(|(place, id)| from.packed(place, id).unwrap().vetted().unwrap()).collect();
    into.add_games(&news).unwrap();
    into.add_layouts(&from.lineages().unwrap()).unwrap();
}

fn matches(store: &Store, filter: Filter) -> Vec<GameId> {
    store.ids(&filter, Sort::default(), None).unwrap()
}

#[test]
fn a_whole_list_is_in_the_order_of_its_first_page() {
    let (store, _dir) = store();
    let store = std::cell::RefCell::new(store);
    let names = || prop::option::of(prop::sample::select(vec!["ann", "Ann", "ann b", "Bo", "Émile"]));
    proptest!(testing::config(), |(game in testing::records(), player in names(), title in names(), finished: bool)| {
        let (player, title) = (player.map(Into::into), title.map(Into::into));
        let pack = if finished { Packed::finished } else { Packed::unfinished };
        store.borrow_mut().save(&pack(&Record { uid: uuid::Uuid::now_v7(), player, title, ..game })).unwrap();
    });
    let store = store.into_inner();
    let one_board = Filter { board: Some(Board::Category(store.kinds(1).unwrap()[0].id)), ..Filter::default() };
    let keys = [SortKey::Player, SortKey::Board, SortKey::Size, SortKey::Outcome];
    for key in keys.into_iter().chain(crate::game::Measure::ALL.map(SortKey::Measure)) {
        for (filter, descending) in [(&Filter::default(), false), (&Filter::default(), true), (&one_board, true)] {
            let ids = |limit| store.ids(filter, Sort { key, descending }, limit).unwrap();
            assert_eq!(ids(None), ids(Some(u32::MAX)), "{key:?}");
        }
    }
}

#[test]
fn any_game_survives_the_database_unchanged() {
    let (store, _dir) = store();
    let store = std::cell::RefCell::new(store);
    let samples = prop::collection::vec(any::<(u16, i16, i16, [bool; 3])>(), 0..20);
    proptest!(testing::config(), |(game in testing::records(), samples in samples, name: String, start in 0..1i64 << 42)| {
        let sample = |(ms, x, y, [left, right, middle]): (u16, i16, i16, [bool; 3])| {
            Sample { ms: ms.into(), point: Point { x, y }, buttons: Buttons { left, right, middle } }
        };
        let game = Record {
            player: crate::game::player_name(&name),
            started_at: DateTime::from_timestamp_millis(start),
            mode: Mode::Countdown { limit_ms: 3000 },
            pointer: samples.into_iter().map(sample).collect(),
            original: Some(name.clone().into_bytes()),
            note: name,
            ..game
        };
        let id = store.borrow_mut().save(&Packed::finished(&game)).unwrap();
        prop_assert_eq!(store.borrow().row(id).unwrap().summary, Summary::of(&game));
        prop_assert_eq!(store.borrow().record(id).unwrap(), game);
    });
}

#[test]
fn a_journalled_game_keeps_its_moves_and_its_secret() {
    let (mut store, _dir) = store();
    let begun = record(".*.", &[open(0, 0)]);
    let id = store.save(&Packed::unfinished(&begun)).unwrap();
    let moves = vec![TimedMove { ms: 1000, action: flag(1, 0) }];
    let unranked = Some(Unranked::Hint);
    store
        .journal(&Progress { uid: begun.uid, moves, samples: Vec::new(), time_ms: 1000, unranked, paused: false })
        .unwrap();

    assert!(matches!(store.record(id), Err(StoreError::Unfinished(_))));
    let (row, resumed) = (store.row(id).unwrap(), store.packed(Place::History, id).unwrap().unpack().unwrap());
    assert_eq!((row.summary.measures, row.summary.metrics.clicks.right), (None, 1));
    assert_eq!(resumed, Record { uid: begun.uid, unranked, ..record(".*.", &[open(0, 0), flag(1, 0)]) });

    for _ in 0..2 {
        assert_eq!(store.save(&Packed::finished(&resumed)).unwrap(), id);
    }
    assert_eq!(store.record(id).unwrap(), resumed);
    assert_eq!(save(&mut store, "next", &[open(1, 0)]), GameId(id.0 + 1));
}

#[test]
fn a_quick_loss_never_tops_the_best_times() {
    let (mut store, _dir) = store();
    let slow = save(&mut store, "ann", &[open(0, 0), flag(1, 0), open(2, 0)]);
    let fast = save(&mut store, "ann", &[open(0, 0), open(2, 0)]);
    save(&mut store, "ann", &[open(1, 0)]);
    let leaders = store.leaders(&Filter::default(), SortKey::TIME, 9).unwrap();
    assert_eq!(leaders.iter().map(|row| (row.id, row.best)).collect::<Vec<_>>(), [(fast, true), (slow, false)]);
}

#[test]
fn one_kind_of_board_is_ordered_by_player_as_all_games_are() {
    let (mut store, _dir) = store();
    let [bob, ann, bob_again] = ["bob", "Ann", "bob"].map(|player| save(&mut store, player, &[open(0, 0)]));
    let nobody = store.save(&Packed::finished(&record(".*.", &[open(0, 0)]))).unwrap();
    for board in [None, Some(Board::Category(store.row(bob).unwrap().category_id))] {
        let ids = |descending, limit| {
            store.ids(&Filter { board, ..Filter::default() }, Sort { key: SortKey::Player, descending }, limit).unwrap()
        };
        assert_eq!(ids(false, None), [nobody, ann, bob, bob_again]);
        assert_eq!(ids(true, Some(3)), [bob_again, bob, ann]);
    }
}

#[test]
fn games_sort_by_each_measure_as_it_is_shown() {
    let (mut store, _dir) = store();
    let games: [&[Move]; 5] = [
        &[open(0, 0), open(2, 0), open(4, 0), open(6, 0)],
        &[open(0, 0), open(0, 0), open(0, 0), open(0, 0), open(0, 0), open(0, 0), open(1, 0)],
        &[open(0, 0), flag(1, 0), flag(3, 0), open(2, 0), open(5, 0)],
        &[open(0, 0), open(2, 0)],
        &[open(0, 0), flag(2, 0), open(4, 0), open(4, 0), open(6, 0), open(1, 0)],
    ];
    for (game, moves) in [3, 1, 4, 0, 2].into_iter().zip(games) {
        let pointer = [0, game * 40].map(|x| Sample { ms: 0, point: Point { x, y: 0 }, buttons: Buttons::default() });
        let game = Record { pointer: pointer.into_iter().collect(), ..record(".*.*.*.", moves) };
        store.save(&Packed::finished(&game)).unwrap();
    }
    for measure in Measure::ALL {
        let ids =
            store.ids(&Filter::default(), Sort { key: SortKey::Measure(measure), descending: false }, None).unwrap();
        let values = store.measure(ids.into_iter(), measure).unwrap();
        assert!(values.len() == games.len() && values.is_sorted(), "{measure:?}: {values:?}");
    }
}

#[test]
fn searching_takes_text_literally_and_in_any_case() {
    let (mut store, _dir) = store();
    let emile = save(&mut store, "Émile", &[open(1, 0)]);
    let noted = save(&mut store, "'; DROP TABLE game; --", &[open(0, 0)]);
    store.edit_note(noted, "", "100% luck").unwrap();
    let search = |text: &str| matches(&store, Filter { search: text.into(), ..Filter::default() });
    assert_eq!(
        [search("éMI"), search("%"), search("drop"), search("_")],
        [vec![emile], vec![noted], vec![noted], vec![]]
    );
    assert_eq!(matches(&store, Filter { outcome: Some(Outcome::Lost), ..Filter::default() }), [emile]);
}

/// Derived values with a puzzle about a chain at each of these moves, where the player paused for a second.
fn puzzles_at(moves: &[u32]) -> Derived {
    let source = |&index| PuzzleSource { index, technique: Technique::Chain, pause_ms: 1000, is_fatal: false };
    Derived { puzzles: moves.iter().map(source).collect(), ..Derived::default() }
}

#[test]
fn outdated_derived_values_are_replaced_and_obsolete_puzzles_go() {
    let (mut store, _dir) = store();
    let id = save(&mut store, "ann", &[open(0, 0), flag(1, 0), open(2, 0)]);
    let sound = store.row(id).unwrap().summary;
    let derived = |moves: [u32; 2]| [(id, Derived { summary: Some(sound.clone()), ..puzzles_at(&moves) })];
    store.save_derived(&derived([0, 1])).unwrap();
    store.answer_puzzle(Puzzle { game: id, index: 1 }, Attempt::Solved).unwrap();
    assert_eq!(store.stale_games(9).unwrap(), []);

    store.db.execute_batch("UPDATE game SET zini = 99, derived_by = derived_by - 1").unwrap();
    assert_eq!(store.stale_games(9).unwrap(), [id]);
    store.save_derived(&derived([1, 2])).unwrap();
    assert_eq!(store.row(id).unwrap().summary, sound);
    assert_eq!(store.puzzle_queue("ann", None, chrono::Utc::now(), 9).unwrap(), [Puzzle { game: id, index: 2 }]);
    assert_eq!(store.record(id).unwrap().practice, [(1, Attempt::Solved)].into());
}

#[test]
fn one_undecodable_game_does_not_hide_the_others() {
    let (mut store, _dir) = store();
    let ids = ["a", "b", "c"].map(|player| save(&mut store, player, &[open(0, 0)]));
    store
        .db
        .execute_batch(
            "UPDATE recording SET moves = x'01ff' WHERE game_id = 1; UPDATE game SET mode = '?' WHERE id = 2",
        )
        .unwrap();
    assert!(matches!(store.record(ids[0]), Err(StoreError::Undecodable(_))));
    assert_eq!(store.rows(&ids).unwrap().len(), 2);
    assert!(store.record(ids[2]).is_ok());
}

#[test]
fn a_database_that_is_not_ours_to_change_is_left_as_it_was() {
    let dir = TempDir::new().unwrap();
    let refusal = |name: &str, make: &dyn Fn(&std::path::Path)| {
        let file = dir.path().join(name);
        make(&file);
        let before = std::fs::read(&file).unwrap();
        let error = Store::open(&file).unwrap_err();
        assert_eq!(std::fs::read(&file).unwrap(), before);
        assert!(error.to_string().contains(name));
        error
    };
    let newer =
        refusal("newer.db", &|file| Store::open(file).unwrap().db.pragma_update(None, "user_version", 99).unwrap());
    let other = refusal("other.db", &|file| {
        rusqlite::Connection::open(file).unwrap().execute_batch("CREATE TABLE t (a)").unwrap();
    });
    let damaged = refusal("damaged.db", &|file| std::fs::write(file, [7; 5000]).unwrap());
    assert!(matches!((newer, other, damaged), (StoreError::Newer(_), StoreError::Foreign(_), StoreError::Damaged(_))));
}
