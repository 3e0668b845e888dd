//! Databases and games that cannot be read.

use crate::support::{Printed, Sandbox, WIN};
use minebook::cancel::Cancel;
use minebook::data::DataFolder;

fn assert_left_alone(sandbox: &Sandbox, way_out: &str) {
    let before = sandbox.read("data/minebook.db");
    let file = format!("data{}minebook.db", std::path::MAIN_SEPARATOR);
    for line in ["games", "check", "import corners.txt", "backup copy.db", "console --layout corners.txt"] {
        sandbox.run_with(line, &[], WIN).code(1).says(&file).says(way_out);
    }
    sandbox.run("import data/minebook.db --data-dir other").code(1).says("data/minebook.db");
    assert!(sandbox.read("data/minebook.db") == before);
}

#[test]
fn a_damaged_database_is_never_changed() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    let sound = sandbox.read("data/minebook.db");
    let overwritten = |from: usize, to: usize| [&sound[..from], &vec![0xAA; to - from], &sound[to..]].concat();
    for damaged in [sound[..sound.len() / 2].to_vec(), overwritten(0, 100), overwritten(100, 4096)] {
        sandbox.write("data/minebook.db", damaged);
        assert_left_alone(&sandbox, "import a backup");
    }
}

#[test]
fn a_database_from_a_newer_release_is_never_changed() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    sandbox.database().pragma_update(None, "user_version", 99).unwrap();
    assert_left_alone(&sandbox, "Install that release");
}

#[test]
fn check_finds_damage_deep_in_the_file() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    let sql = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'recording'";
    let start: u32 = sandbox.database().query_row(sql, [], |row| row.get(0)).unwrap();
    let mut bytes = sandbox.read("data/minebook.db");
    bytes[start as usize..][..100].fill(0xAA);
    sandbox.write("data/minebook.db", &bytes);
    for line in ["check", "show 1", "backup copy.db"] {
        sandbox.run(line).code(1).says("minebook.db is damaged");
    }
    assert!(sandbox.read("data/minebook.db") == bytes && !sandbox.path("copy.db").exists());
}

#[test]
fn one_undecodable_game_does_not_hide_the_others() {
    for damage in [
        "UPDATE recording SET moves = x'01ff' WHERE game_id = 2",
        "UPDATE recording SET layout = x'' WHERE game_id = 2",
        "DELETE FROM recording WHERE game_id = 2",
        "UPDATE game SET time_ms = -1 WHERE id = 2",
        "UPDATE game SET uid = x'00', outcome = 'unfinished' WHERE id = 2",
        "INSERT INTO category VALUES (9, 0, 0, 0, '?', x''); UPDATE game SET category_id = 9 WHERE id = 2",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write_replays(3);
        sandbox.run("import replays").success();
        sandbox.database().execute_batch(damage).unwrap();

        sandbox.run("show 2").code(1).says("Game 2 is damaged");
        sandbox.run("check").code(1).says("Game 2 is damaged").says("Faults: 1.");
        let listed = sandbox.column("", "id");
        assert!(listed.contains(&1.into()) && listed.contains(&3.into()), "{damage}");
        assert_eq!(sandbox.json("stats")["bests"][0]["id"], 1);
        assert!(sandbox.run("import data --data-dir other").code(1).out().starts_with("Added 2 games"));

        let mut data = DataFolder::open(&sandbox.path("data")).unwrap();
        data.derive_stale(&Default::default(), &Cancel::new()).unwrap();
        assert_eq!((data.recover(None).unwrap(), data.kinds(9).unwrap().len()), (None, 1));
    }
}

#[test]
fn check_notices_a_result_that_the_moves_do_not_give() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", "1 1\n");
    sandbox.database().execute_batch("UPDATE game SET outcome = 'won'").unwrap();
    sandbox.run("check").code(1).says("Game 1 replays to a result other than the stored one");
}

#[test]
fn a_failure_goes_to_the_log_and_a_refused_grid_does_not() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    sandbox.write("ragged.txt", "*.*.\n*.\n");
    sandbox.run("import ragged.txt").code(1);
    sandbox.write("data/minebook.db", [7; 5000]);
    sandbox.run("games").code(1);
    let log = String::from_utf8(sandbox.read("data/minebook.log")).unwrap();
    assert!(log.contains("minebook.db is damaged") && !log.contains('*'), "{log}");
}
