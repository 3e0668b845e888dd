//! The moments of a game, comments on its moves, and practising it.

use serde_json::json;

use crate::harness::{Left, Named, Window};
use crate::reviewing::lost;

/// A friend's file, with a pause before move 4 and a wrong flag at move 5 that the chord after it trusts.
fn friends_game() -> Vec<u8> {
    let moves = [(0, "open", 0, 2), (200, "chord", 0, 1), (400, "chord", 0, 1), (2000, "open", 3, 0)];
    let moves = moves.into_iter().chain([(2200, "flag", 1, 0), (2400, "chord", 0, 1)]);
    let moves: Vec<_> = moves.map(|(ms, kind, x, y)| json!({ "ms": ms, "kind": kind, "x": x, "y": y })).collect();
    let game = json!({
        "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::now_v7(), "deal": "safe", "player": "bo",
        "layout": ["*.*.*", ".....", "....."], "time_ms": 2400, "moves": moves,
    });
    game.to_string().into_bytes()
}

#[test]
fn a_loss_opens_on_the_fatal_moment_and_the_keys_step_through_the_rest() {
    let mut window = Window::opening(&friends_game());
    window.sees("Lost on a wrong flag").sees("The chord trusted the flag at row 1, column 2").sees("Move 5 of 6");
    window.letter("n").sees("The nearest safe cell was at row 1, column 2").sees("Move 3 of 6");
    window.letter("n").sees("was provably safe when it was flagged").letter("p").sees("The nearest safe cell");
}

#[test]
fn wasted_clicks_are_found_on_the_board() {
    let mut window = Window::opening(&friends_game());
    window.sees("Lost on a wrong flag").click(["Clicks"]).sees("Wasted").click(["Flag taken back"]);
    let unmarked = window.snapshot();
    assert!(window.click(["Chord that opened nothing"]).snapshot() != unmarked);
}

#[test]
fn a_moment_is_saved_with_its_sentence_under_the_board() {
    let mut window = Window::opening(&friends_game());
    let board = window.sees("The chord trusted").snapshot();
    let moment = image::open(window.saved_by(|window| window.click(["Export", "This moment as PNG"]))).unwrap();
    assert!(moment.width() >= board.width() && moment.height() > board.height() + 150);
}

#[test]
fn a_friend_annotates_a_game_and_sends_it_back() {
    let export = |window: &mut Window| window.saved_by(|window| window.click(["Export", "JSON replay"]));
    let mut mine = lost();
    mine.letter("r").sees("provably a mine").letter("c").fill("comment", "Slipped", true).sees("Slipped");
    let mut friend = Window::opening(&std::fs::read(export(&mut mine)).unwrap());
    friend.sees("Slipped").letter("c").fill("comment", "Flag first", false).press(Named::Escape).sees("Flag first");
    friend.games(|rows| rows.len() == 1);

    let returned = export(&mut friend);
    mine.press(Named::Escape).command("i").name_file(&returned).sees("Refused: 0");
    mine.command("1").letter("r").sees("Flag first ‖ Slipped");
    mine.command("3").type_in("Player, layout or note", "FLAG F").sees("1 game");
}

#[test]
fn a_puzzle_asks_about_the_place_of_the_mistake_and_rests_once_it_is_solved() {
    let mut window = lost();
    window.click(["Statistics"]).sees("1 lost").click(["One number"]).sees("Which highlighted cell is a mine?");
    window.sees("You went wrong here, at move 2").cell(Left, 5, 2).sees("Choose one of the highlighted cells");
    window.cell(Left, 3, 0).sees("This puzzle will come back").letter("n").sees("Which highlighted cell");
    window.click(["See the game"]).sees("Move 1 of 2").click(["Practise this pattern"]).sees("Which highlighted");
    window.cell(Left, 2, 1).sees("comes back tomorrow").letter("n").sees("Nothing to practise");
    window.games(|rows| rows.len() == 1);
}
