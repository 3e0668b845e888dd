//! An unfinished game can be resumed, so nothing may tell where its mines are.

use serde_json::json;

use crate::support::{Printed, Sandbox};

fn assert_secret(sandbox: &Sandbox) {
    let game = sandbox.json("show last");
    assert_eq!(json!([game["outcome"], game["left"], game["right"]]), json!(["unfinished", 1, 1]));
    assert_eq!(game["moves"].as_array().unwrap().len(), 2);
    assert!(game["layout"].is_null());
    for field in ["bbbv", "bbbv_solved", "openings", "islands", "zini", "bbbv_per_second", "efficiency"] {
        assert!(game[field].is_null() && sandbox.column("", field) == [json!(null)], "{field}");
    }
    assert!(!sandbox.text("show last").contains(['*', '#']));
    sandbox.run("review last").code(1).stdout("").says("unfinished");
    for (command, file) in [("export", "a.json"), ("export", "a.evf"), ("snapshot", "a.png"), ("snapshot", "a.gif")] {
        sandbox.run(&format!("{command} last -o {file}")).code(1).says("unfinished");
        assert!(!sandbox.path(file).exists());
    }
}

#[test]
fn not_while_it_runs_nor_after_a_kill_nor_once_merged_elsewhere() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.begin();
    game.play("1 3").play("f 2 1");
    assert_secret(&sandbox);
    game.kill();
    assert_secret(&sandbox);

    let elsewhere = Sandbox::new();
    elsewhere.run_with("import", &[sandbox.path("data").to_str().unwrap()], "").success();
    assert_secret(&elsewhere);
}

#[test]
fn a_loss_on_a_face_down_layout_shows_only_the_fatal_mine() {
    let sandbox = Sandbox::new();
    let lose = || sandbox.play("ann", "1 1\n").out();
    assert!(lose().contains('*'));
    sandbox.run("import corners.txt").success();
    let printed = lose();
    assert!(printed.contains('X') && !printed.contains('*'), "{printed}");
    assert!(sandbox.text("layout list").lines().any(|line| line.starts_with("corners") && line.ends_with("face down")));
}
