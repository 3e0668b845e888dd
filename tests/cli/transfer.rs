//! `export`, `import`, `backup` and `check`.

use serde_json::json;

use crate::support::{Printed, Sandbox, WIN};

#[test]
fn an_exported_game_is_the_same_game_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox.play("王小明", WIN);
    let facts = |line: &str| {
        let game = sandbox.json(line);
        json!(["player", "layout", "outcome", "time_ms", "left", "right", "chord"].map(|field| &game[field]))
    };
    for format in ["json", "evf", "rawvf"] {
        sandbox.run(&format!("export last -o game.{format}")).success();
        assert!(sandbox.text(&format!("import game.{format}")).contains("Already there: 1."), "{format}");
        sandbox.run(&format!("import game.{format} --data-dir {format}")).success();
        assert_eq!(facts(&format!("show 1 --data-dir {format}")), facts("show 1"), "{format}");
    }
}

#[test]
fn an_import_goes_on_past_bad_files_and_names_each() {
    let sandbox = Sandbox::new();
    sandbox.run_with("console --layout corners.txt --data-dir other", &[], WIN).success();
    sandbox.run("export last -o game.evf --data-dir other").success();
    let game = sandbox.read("game.evf");
    sandbox.write("in/a-cut.evf", &game[..game.len() / 2]);
    sandbox.write("in/b-empty.avf", "");
    sandbox.write("in/deeper/whole.evf", game);
    sandbox.write("in/.hidden", "not looked at");

    let import = sandbox.run("import missing in corners.txt").code(1);
    let import = import.says("missing").says("a-cut.evf").says("b-empty.avf");
    import.stdout("Added 1 game and 1 layout. Already there: 0. Refused: 3.\n");
    assert_eq!(sandbox.column("", "outcome"), ["won"]);
}

#[test]
fn a_file_that_is_imported_again_is_known_unless_its_game_is_damaged_here() {
    let sandbox = Sandbox::new();
    sandbox.run_with("console --layout corners.txt --data-dir other", &[], WIN).success();
    sandbox.run("export last -o game.evf --data-dir other").success();
    sandbox.run("import game.evf").success();
    sandbox.run("import game.evf").success().stdout("Added 0 games and 0 layouts. Already there: 1. Refused: 0.\n");
    let db = rusqlite::Connection::open(sandbox.path("data/minebook.db")).unwrap();
    db.execute("UPDATE recording SET moves = x'01'", []).unwrap();
    sandbox.run("import game.evf").success().stdout("Added 1 game and 0 layouts. Already there: 0. Refused: 0.\n");
}

#[test]
fn merging_twice_adds_nothing() {
    let sandbox = Sandbox::new();
    sandbox.play("here", WIN);
    sandbox.run_with("console --layout corners.txt --player there --data-dir other", &[], WIN).success();
    sandbox.run("import corners.txt --data-dir other").success();
    let before = sandbox.read("other/minebook.db");
    assert!(sandbox.text("import other/minebook.db").starts_with("Added 1 game and 1 layout."));
    for again in ["other/minebook.db", "other", "data"] {
        assert!(sandbox.text(&format!("import {again}")).starts_with("Added 0 games and 0 layouts."), "{again}");
    }
    assert_eq!(sandbox.column("", "player"), ["there", "here"]);
    assert_eq!(sandbox.read("other/minebook.db"), before);
    assert!(sandbox.text("check").starts_with("Games checked: 2."));
}

#[test]
fn a_backup_made_during_a_game_can_take_the_place_of_the_database() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    let mut game = sandbox.begin();
    game.play("1 3");
    sandbox.run("backup copy.db").success();
    game.finish("3 1").success();

    sandbox.run("import copy.db").success();
    assert_eq!(sandbox.column("", "outcome"), ["won", "won"]);
    assert!(!sandbox.path("copy.db-wal").exists());

    sandbox.write("restored/minebook.db", sandbox.read("copy.db"));
    assert_eq!(sandbox.column("--data-dir restored", "outcome"), ["unfinished", "won"]);
    sandbox.run("check --data-dir restored").success();
    sandbox.run("import data/minebook.db --data-dir restored").success();
    assert_eq!(sandbox.column("--data-dir restored", "outcome"), ["won", "won"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_imported_like_a_file() {
    let imported = Sandbox::new().run_with("import /dev/stdin", &[], "*..\n").success();
    assert!(imported.out().starts_with("Added 0 games and 1 layout."));
}

#[test]
fn a_merge_brings_stars_and_notes_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    sandbox.run("export last -o game.json").success();
    for (folder, note, starred) in [("data", "here", false), ("other", "there", true)] {
        let mut game: serde_json::Value = serde_json::from_slice(&sandbox.read("game.json")).unwrap();
        (game["note"], game["starred"]) = (json!(note), json!(starred));
        sandbox.write("marked.json", game.to_string());
        sandbox.run(&format!("import marked.json --data-dir {folder}")).success();
    }
    sandbox.write("other/settings.json", "{}");
    assert!(sandbox.text("import other").contains("Added 0 games and 0 layouts. Brought up to date: 1."));
    assert!(!sandbox.text("import other").contains("up to date"));
    assert_eq!(json!([sandbox.column("", "note"), sandbox.column("", "starred")]), json!([["here ‖ there"], [true]]));
}

#[test]
fn a_zip_file_is_imported_past_its_bad_members() {
    let sandbox = Sandbox::new();
    sandbox.run_with("console --layout corners.txt --data-dir other", &[], WIN).success();
    sandbox.run("export last -o game.evf --data-dir other").success();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(sandbox.path("cup.zip")).unwrap());
    for (name, bytes) in [("read me.txt", b"Good luck".into()), ("final/a.evf", sandbox.read("game.evf"))] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, &bytes).unwrap();
    }
    zip.finish().unwrap();
    let import = sandbox.run("import cup.zip").code(1).says("read me.txt");
    import.stdout("Added 1 game and 0 layouts. Already there: 0. Refused: 1.\n");
}
