use chrono::{TimeDelta, Utc};

use super::*;
use crate::formats::replay;
use crate::store::bin::GAME_PARTS;
use crate::store::columns::column;

#[test]
fn each_deletion_is_undone_by_itself_even_after_its_player_was_merged() {
    let (mut store, _dir) = store();
    let ids = ["bob", "ann", "ann"].map(|player| save(&mut store, player, &[open(0, 0)]));
    let unfinished = store.save(&Packed::unfinished(&record(".*.", &[open(0, 0)]))).unwrap();
    let deleted = store.record(ids[1]).unwrap();
    let (first, count) = store.delete_games(&ids[1..2]).unwrap();
    assert_eq!((count, store.delete_games(&[unfinished]).unwrap().1), (1, 0));
    store.delete_games(&ids[2..]).unwrap();
    store.rename_player("ann", "bob").unwrap();

    assert_eq!(store.restore(first).unwrap(), 1);
    assert_eq!(store.record(ids[1]).unwrap(), Record { player: Some("bob".into()), ..deleted });
    assert_eq!((store.binned_games().unwrap(), store.faults().unwrap()), (vec![ids[2]], Vec::new()));
}

#[test]
fn the_bin_keeps_things_for_thirty_days() {
    let (mut store, _dir) = store();
    let id = save(&mut store, "ann", &[open(0, 0)]);
    let added = store.add_layouts(&[Lineage::new(testing::layout("*.").into(), false)]).unwrap();
    store.delete_games(&[id]).unwrap();
    store.delete_layout(added[0].0.uid).unwrap();
    let mut left_after = |days| {
        store.expire_bin(Utc::now() + TimeDelta::days(days)).unwrap();
        store.deletions().unwrap().len()
    };
    assert_eq!([left_after(29), left_after(31)], [2, 0]);
    assert_eq!([count(&store, "binned_recording"), count(&store, "layout_version")], [0, 0]);
}

#[test]
fn importing_a_deleted_game_brings_it_back_with_its_note() {
    let (mut store, _dir) = store();
    let game = record(".*.", &[open(0, 0)]);
    let id = store.save(&Packed::finished(&game)).unwrap();
    store.edit_note(id, "", "mine").unwrap();
    store.delete_games(&[id]).unwrap();
    assert_eq!(store.add_games(&[Packed::finished(&game)]).unwrap(), [(id, Arrival::Enriched)]);
    assert_eq!((store.record(id).unwrap().note.as_str(), store.deletions().unwrap()), ("mine", Vec::new()));
}

fn count(store: &Store, table: &str) -> u32 {
    column(&store.db, &format!("SELECT count(*) FROM {table}"), []).unwrap()[0]
}

/// A new table that refers to a game fails here until the sample game has a row in it, and that row survives the bin,
/// a merge and the JSON replay.
#[test]
fn every_table_that_refers_to_a_game_goes_wherever_the_game_does() {
    let (mut store, _dir) = store();
    let sql = "SELECT name FROM sqlite_schema, pragma_foreign_key_list(name) WHERE [table] = 'game' ORDER BY name";
    let mut tables: Vec<String> = column(&store.db, sql, []).unwrap();
    // Only an unfinished game has a journal, and such a game is neither deleted nor exported.
    tables.retain(|table| table != "journal");
    let sample = Record {
        original: Some(vec![1]),
        comments: [(1, "Why?".into())].into(),
        practice: [(0, Attempt::Solved)].into(),
        ..record(".*.", &[open(0, 0), open(1, 0)])
    };
    let id = store.save(&Packed::finished(&sample)).unwrap();
    let assert_whole = |store: &Store, after: &str| {
        tables.iter().for_each(|table| assert_eq!(count(store, table), 1, "{table} after {after}"));
    };
    assert_whole(&store, "saving");
    assert_eq!(tables.len(), GAME_PARTS.len());

    let (at, _) = store.delete_games(&[id]).unwrap();
    let (mut merged, _dir) = super::store();
    merge(&mut merged, &store);
    for store in [&mut store, &mut merged] {
        store.restore(at).unwrap();
        assert_whole(store, "the bin and a merge");
    }

    let json = replay::Format::Json.write(&store.record(id).unwrap()).unwrap();
    let (mut imported, _dir) = super::store();
    imported.add_games(&[Packed::finished(&replay::read(&json, "").unwrap())]).unwrap();
    assert_whole(&imported, "the JSON replay");
}
