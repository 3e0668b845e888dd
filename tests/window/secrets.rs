//! A face-down layout keeps its mines to itself until it is won, or its owner chooses to look.

use minebook::game::Outcome;

use crate::harness::{Left, Named, Window};

#[test]
fn no_picture_of_a_loss_depends_on_the_other_mines() {
    let [a, b] = [".*.*.", ".*..*"].map(|rows| {
        let mut window = Window::playing(rows);
        let play = window.cell(Left, 0, 0).cell(Left, 1, 0).sees("had to be a mine").snapshot();
        window.games(|rows| rows.iter().any(|row| row.summary.outcome == Outcome::Lost));
        let mut window = window.restart(|_| ());
        let history = window.command("3").sees("lost at").snapshot();
        [play, history, window.press(Named::Enter).letter("t").press(Named::End).snapshot()]
    });
    assert!(a == b);
}

#[test]
fn editing_an_abandoned_layout_or_showing_its_mines_asks_first() {
    for (key, is_in_viewer) in [("e", false), ("m", true)] {
        let mut window = Window::playing(".*.*.");
        window.cell(Left, 0, 0).press(Named::F3).command("3").sees("abandoned at");
        if is_in_viewer {
            window.press(Named::Enter).sees("Move 1 of 1");
        }
        window.letter(key).sees("You have not won this layout yet");
        window.click(["Cancel"]).layouts(|layouts| layouts[0].face_down);
        window.letter(key).sees("You have not won this layout yet");
        window.click(["Show the mines"]).layouts(|layouts| !layouts[0].face_down);
    }
}

#[test]
fn a_friends_win_is_not_shown_unasked() {
    let mut friend = Window::playing(".*.");
    friend.cell(Left, 0, 0).cell(Left, 2, 0).letter("r");
    let win = friend.saved_by(|window| window.click(["Export", "JSON replay"]));

    let mut window = Window::playing(".*.");
    let covered = window.snapshot();
    window.command("i").name_file(&win).sees("Added 1 game").command("3").sees("won in");
    assert!(window.snapshot() == covered);
    window.press(Named::Enter).click(["Show the mines"]).sees("Won by logic alone");
}
