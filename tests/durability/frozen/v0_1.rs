//! Release 0.1.0.

use std::collections::BTreeSet;

use minebook::data::{DataFolder, GameId};
use minebook::formats::layout::{self, Design};
use minebook::formats::replay;
use serde_json::json;

use super::{board, design, game};
use crate::support::Sandbox;

const DATABASE: &[u8] = include_bytes!("../../fixtures/0.1.0/minebook.db");
const REPLAY: &[u8] = include_bytes!("../../fixtures/0.1.0/replay.json");
const LAYOUT: &[u8] = include_bytes!("../../fixtures/0.1.0/layout.json");
const CODE: &[u8] = include_bytes!("../../fixtures/0.1.0/code.txt");

#[test]
fn the_replay_the_layout_and_the_code() {
    assert_eq!(replay::read(REPLAY, "").unwrap(), game());
    assert_eq!(layout::read(LAYOUT).unwrap(), design());
    assert_eq!(layout::read(CODE).unwrap(), Design { title: design().title, ..board().into() });
}

#[test]
fn the_database_opened_or_imported() {
    let sandbox = Sandbox::new();
    sandbox.write("layout.json", LAYOUT);
    sandbox.write("data/minebook.db", DATABASE);
    sandbox.run("import data --data-dir merged").success();
    for folder in ["data", "merged"] {
        sandbox.run(&format!("check --data-dir {folder}")).success();
        let column = |field| sandbox.column(&format!("--layout layout.json --data-dir {folder}"), field);
        assert_eq!(json!([column("outcome"), column("bbbv")]), json!([["unfinished", "won"], [null, 2]]));

        assert_eq!(json!(column("effective")), json!([null, 2]), "a measure that 0.1.0 did not store");

        let mut data = DataFolder::open(&sandbox.path(folder)).unwrap();
        assert_eq!(data.record(GameId(1)).unwrap(), game());
        assert_eq!(data.layouts().unwrap()[0].design, design());
        // Its second move is only in the journal.
        let interrupted = data.recover(None).unwrap().unwrap().recording;
        let actions: Vec<_> = interrupted.moves().iter().map(|step| step.action).collect();
        assert_eq!(actions, [game().recording.moves()[1].action, game().recording.moves()[0].action]);
    }
}

#[test]
fn the_starters_are_the_same_whichever_language_a_database_began_in() {
    let sandbox = Sandbox::new();
    sandbox.write("data/minebook.db", DATABASE);
    let chinese = "UPDATE layout SET title = '第一课', face_down = FALSE WHERE title = 'First steps';
                   UPDATE layout SET note = '最后一条线索是剩余雷数。' WHERE title = 'Count them';
                   UPDATE layout SET note = 'Mine now' WHERE title = 'Corners'";
    sandbox.database().execute_batch(chinese).unwrap();
    let before = sandbox.read("data/minebook.db");
    let report = sandbox.text("import data --data-dir fresh");
    assert!(report.starts_with("Added 2 games and 4 layouts. Brought up to date: 1. Already there: 3."), "{report}");
    assert!(sandbox.read("data/minebook.db") == before, "an older database is upgraded only in a copy");
    let lines = |folder| {
        sandbox.text(&format!("layout list --data-dir {folder}")).lines().map(str::to_owned).collect::<BTreeSet<_>>()
    };
    assert_eq!(lines("fresh"), lines("data"));
    let kept =
        ["Corners", "Spiral", "Who is there?"].map(|title| lines("data").iter().any(|line| line.starts_with(title)));
    assert_eq!(kept, [true, true, false], "a faulty starter stays only if the player has made it their own");
    assert_eq!(sandbox.json("layout show 第一课")["title"], "First steps");
}
