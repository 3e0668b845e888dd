//! `solve --format move`, `autoplay` and `layout clicks`.

use serde_json::{Value, json};

use crate::support::{Printed, Sandbox};

#[test]
fn solve_gives_a_move_for_each_position() {
    let sandbox = Sandbox::new();
    let positions = "4x1x1\nH1HH\n\n3x2x1\n01H\n01H\n\n2x1x1\n1H\n";
    sandbox.run_with("solve - --format move", &[], positions).success().stdout("1 4 0\n1 3 0.5\nnone\n");
    let impossible = "5x1x3\nH1H1H\n\n4x1x1\nH1HH\n";
    sandbox.run_with("solve - --format move", &[], impossible).code(1).stdout("none\n1 4 0\n").says("Position 1");
}

#[test]
fn autoplay_repeats_for_a_seed_and_records_nothing() {
    let sandbox = Sandbox::new();
    let played = sandbox.json("autoplay --size 8x8 --mines 13 --safe-only --games 40 --seed 1");
    assert_eq!(played["games"], 40);
    assert!((10..36).contains(&played["won"].as_u64().unwrap()), "{played}");
    let text = sandbox.text("autoplay --size 8x8 --mines 13 --safe-only --games 40 --seed 1");
    assert!(text.starts_with(&format!("Won {} of 40: ", played["won"])), "{text}");
    assert_eq!(sandbox.json("autoplay --level expert --no-guess --games 3"), json!({"games": 3, "won": 3}));
    sandbox.run("autoplay --games 0").code(2);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn autoplay_cannot_see_the_mines() {
    let sandbox = Sandbox::new();
    let won = |grid: &str| {
        sandbox.write("grid.txt", grid);
        sandbox.json("autoplay --layout grid.txt")["won"].as_u64().unwrap()
    };
    assert_eq!(won("S.*\n...\n") + won("S..\n..*\n"), 1);
    assert_eq!([won("*..\n...\n"), won("...\n...\n..*\n")], [0, 1]);
}

#[test]
fn the_fewest_clicks_win_when_played() {
    let sandbox = Sandbox::new();
    sandbox.write("ring.txt", "...\n.*.\n...\n");
    let text = sandbox.text("layout clicks ring.txt");
    let (count, moves) = text.split_once('\n').unwrap();
    assert_eq!((count, moves.lines().count()), ("5 clicks, the fewest possible", 5));
    sandbox.run_with("console --layout ring.txt", &[], moves).success();
    let (game, clicks) = (sandbox.json("show last"), sandbox.json("layout clicks ring.txt"));
    let places = |of: &Value| -> Vec<Value> {
        of["moves"].as_array().unwrap().iter().map(|step| json!([step["kind"], step["x"], step["y"]])).collect()
    };
    assert_eq!((&game["outcome"], places(&game)), (&json!("won"), places(&clicks)));
}

#[test]
fn clicks_gives_a_line_for_each_layout_even_one_that_is_missing() {
    let sandbox = Sandbox::new();
    sandbox.write("cleared.txt", "S.*\n");
    let out =
        sandbox.run("layout clicks corners.txt gone.txt cleared.txt --format json").code(1).says("Layout 2").out();
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(json!([lines[0]["clicks"], lines[0]["exact"], lines[1]["error"].is_string()]), json!([2, true, true]));
    assert_eq!(lines[2], json!({"clicks": 0, "exact": true, "moves": []}));
}
