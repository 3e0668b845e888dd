use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::*;
use crate::store::columns::column;
use crate::store::upgrade::migrate;

const RELEASED: &[u8] = include_bytes!("../../../tests/fixtures/0.1.0/minebook.db");
const FIRST: &str = include_str!("../../../migrations/0001_first.sql");

/// The frozen database of 0.1.0, after this SQL.
fn released(dir: &TempDir, sql: &str) -> PathBuf {
    let file = dir.path().join(Store::FILE_NAME);
    std::fs::write(&file, RELEASED).unwrap();
    Connection::open(&file).unwrap().execute_batch(&format!("PRAGMA foreign_keys = OFF; {sql}")).unwrap();
    file
}

fn number(file: &Path, sql: &str) -> u32 {
    column(&Connection::open(file).unwrap(), sql, []).unwrap()[0]
}

#[test]
fn each_upgrade_first_keeps_a_copy_and_never_over_an_earlier_one() {
    let dir = TempDir::new().unwrap();
    for (time, copy) in [(111, "minebook.v1.db"), (222, "minebook.v1-2.db")] {
        Store::open(&released(&dir, &format!("UPDATE game SET time_ms = {time}"))).unwrap();
        let facts = ["PRAGMA user_version", "SELECT count(*) FROM recording", "SELECT max(time_ms) FROM game"];
        assert_eq!(facts.map(|sql| number(&dir.path().join(copy), sql)), [1, 2, time]);
    }
    assert_eq!(number(&dir.path().join("minebook.v1.db"), "SELECT max(time_ms) FROM game"), 111);
}

#[test]
fn an_upgrade_that_fails_changes_nothing_and_leaves_no_copy() {
    let dir = TempDir::new().unwrap();
    let file = released(&dir, "CREATE TABLE layout_version (in_the_way)");
    assert!(matches!(Store::open(&file), Err(StoreError::CannotOpen(..))));
    assert_eq!([number(&file, "PRAGMA user_version"), dir.path().join("minebook.v1.db").exists().into()], [1, 0]);
}

#[test]
fn rebuilding_the_games_keeps_their_recordings_and_losing_one_is_refused() {
    let rebuild = |rows: &str| {
        let dir = TempDir::new().unwrap();
        let (file, before) = (released(&dir, ""), dir.path().join("before.db"));
        std::fs::copy(&file, &before).unwrap();
        let script = format!(
            "CREATE TABLE next (id INTEGER PRIMARY KEY); INSERT INTO next SELECT id FROM game WHERE {rows};
             DROP VIEW history; DROP TABLE game; ALTER TABLE next RENAME TO game"
        );
        let mut store = Store::connect(&file, Default::default()).unwrap();
        let migrated = migrate(&mut store.db, &[FIRST, &script], &before);
        (migrated.is_ok(), number(&file, "SELECT count(*) FROM recording JOIN game ON id = game_id"))
    };
    assert_eq!([rebuild("TRUE"), rebuild("id = 1")], [(true, 2), (false, 2)]);
}

#[test]
fn a_game_that_was_damaged_before_does_not_stop_the_upgrade() {
    let dir = TempDir::new().unwrap();
    let store = Store::open(&released(&dir, "DELETE FROM game WHERE id = 2")).unwrap();
    assert!(store.record(GameId(1)).is_ok());
}

#[test]
fn names_that_look_alike_become_one_player() {
    let dir = TempDir::new().unwrap();
    let names = "INSERT INTO player VALUES (11, 'Zo\u{eb}'), (12, ' Zoe\u{308} '), (13, ' ');
                 UPDATE game SET player_id = 11 + id; DELETE FROM player WHERE id < 11";
    let store = Store::open(&released(&dir, names)).unwrap();
    assert_eq!(store.players().unwrap(), ["Zo\u{eb}"]);
    assert_eq!([1, 2].map(|id| store.row(GameId(id)).unwrap().summary.player), [Some("Zo\u{eb}".into()), None]);
}

#[test]
fn practice_keeps_its_progress_through_the_new_review() {
    let dir = TempDir::new().unwrap();
    let sql = "INSERT INTO puzzle VALUES (1, 0, NULL), (1, 1, 5000), (1, 2, 0); UPDATE game SET reviewed = TRUE";
    let mut store = Store::open(&released(&dir, sql)).unwrap();
    assert_eq!(store.stale_games(9).unwrap(), [GameId(1)]);
    store.save_derived(&[(GameId(1), puzzles_at(&[0, 1, 2]))]).unwrap();
    let game = store.record(GameId(1)).unwrap();
    assert_eq!(
        game.practice,
        [(0, Attempt::Solved), (1, Attempt::Missed(DateTime::from_timestamp(5, 0).unwrap()))].into()
    );
    let queue = store.puzzle_queue(&game.player.unwrap(), None, chrono::Utc::now(), 9).unwrap();
    assert_eq!(queue.iter().map(|puzzle| puzzle.index).collect::<Vec<_>>(), [2, 1]);
}
