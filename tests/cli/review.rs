//! The findings that `review` prints beside the grades.

use serde_json::json;

use crate::support::{Printed, Sandbox};

fn sandbox_with(layout: &[&str], moves: &[(&str, u8, u8)], comments: serde_json::Value) -> Sandbox {
    let timed =
        (0..).zip(moves).map(|(second, (kind, x, y))| json!({ "ms": second * 1000, "kind": kind, "x": x, "y": y }));
    let game = json!({
        "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::now_v7(), "deal": "fixed", "layout": layout,
        "time_ms": 9000, "moves": timed.collect::<Vec<_>>(), "comments": comments,
    });
    let sandbox = Sandbox::new();
    sandbox.write("game.json", game.to_string());
    sandbox
}

#[test]
fn a_forced_guess_stands_beside_the_engines() {
    let review = sandbox_with(&["..*", "..."], &[("open", 0, 0), ("open", 2, 1)], json!({})).json("review game.json");
    let guess = &review["moves"][1];
    let found = ["mistake", "probe", "inaccuracy", "wrong_flag", "win_chance", "best_win_chance", "comment"];
    assert_eq!(json!(found.map(|field| &guess[field])), json!([false, false, false, false, 0.5, 0.5, null]));
    assert_eq!((&guess["best"]["x"], &review["moments"][0]["title"]), (&json!(2), &json!("Coin toss, won")));
}

#[test]
fn a_wrong_flag_and_a_comment_are_moments_and_the_comment_stays_text() {
    let moves = [("open", 0, 2), ("flag", 1, 0), ("chord", 0, 1)];
    let sandbox = sandbox_with(&["*.*", "...", "..."], &moves, json!({ "1": "\u{1b}[2JToo quick" }));
    sandbox.run("import game.json").success();
    let review = sandbox.json("review last");
    let kinds: Vec<_> = review["moments"].as_array().unwrap().iter().map(|moment| &moment["kind"]).collect();
    assert_eq!(kinds, ["wrong_flag", "comment", "fatal_chord"]);
    assert_eq!(
        json!([review["moves"][1]["wrong_flag"], review["moves"][1]["comment"]]),
        json!([true, "\u{1b}[2JToo quick"])
    );
    let text = sandbox.run("review last").success().out();
    assert!(text.contains("Too quick") && text.contains("Lost on a wrong flag") && !text.contains('\u{1b}'));
}

#[test]
fn a_comment_on_a_move_that_the_game_lacks_is_refused() {
    sandbox_with(&[".*."], &[("open", 0, 0)], json!({ "1": "?" })).run("review game.json").code(1).says("comments");
}
