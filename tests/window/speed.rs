//! What a player who restarts often and reads the figures asks for.

use iced::mouse::Button::Middle;
use minebook::game::Outcome;

use crate::harness::{Left, Named, Right, Window};

/// A window on the layout `.*.*.`, which its player has won once, and whose mines are thus no secret.
fn known_board() -> Window {
    let mut window = Window::playing(".*.*.");
    window.cell(Left, 0, 0).cell(Left, 2, 0).cell(Left, 4, 0).sees("Personal best").press(Named::F3);
    window
}

#[test]
fn space_or_a_middle_click_starts_the_next_game() {
    let mut window = known_board();
    window.cell(Left, 0, 0).cell(Left, 1, 0).sees("Progress").sees("Est. time");
    window.press(Named::Space).sees_no("Progress");
    known_board().cell(Left, 1, 0).sees("Progress").cell(Middle, 0, 0).sees_no("Progress");
}

#[test]
fn keys_act_under_the_pointer_until_an_arrow_is_used() {
    let mut window = Window::playing(".*.*.");
    window.point_at(0, 0).press(Named::Space).point_at(2, 0).press(Named::Space);
    window.press(Named::ArrowRight).press(Named::ArrowRight).press(Named::Space);
    window.games(|games| games.first().is_some_and(|game| game.summary.outcome == Outcome::Won));
}

#[test]
fn a_fixed_cell_size_holds_on_every_board_and_the_end_of_a_game_moves_nothing() {
    let mut window = Window::with_files(&[("settings.json", br#"{"language": "english", "cell_size": 20}"#)]);
    assert_eq!(window.board_bounds().width, 9.0 * 20.0);
    window.letter("+").letter("3");
    assert_eq!(window.restart(|_| ()).board_bounds().width, 30.0 * 22.0);

    let mut window = Window::playing(".*.*.");
    let before = window.cell(Left, 0, 0).board_bounds();
    assert_eq!(window.cell(Left, 1, 0).sees("Lost on a blunder").board_bounds(), before);
}

#[test]
fn the_counters_tell_nothing_of_the_mines_until_the_end() {
    let mut window = known_board();
    window.sees_no("Throughput").letter("k").cell(Left, 0, 0).cell(Right, 1, 0).cell(Right, 4, 0).sees("Throughput");
    let value = |window: &Window, name: &str| {
        let texts = window.texts();
        texts[texts.iter().position(|(text, _)| text == name).unwrap() + 1].0.clone()
    };
    assert_eq!(["Clicks", "3BV", "Progress", "Correctness"].map(|name| value(&window, name)), ["3", "–", "–", "–"]);
    window.cell(Left, 3, 0).sees("Lost on");
    assert_eq!(["Clicks", "3BV", "Progress", "Correctness"].map(|name| value(&window, name)), ["4", "3", "33%", "50%"]);

    let mut puzzle = Window::playing(".*.*.");
    puzzle.letter("k").cell(Left, 0, 0).cell(Left, 1, 0).sees("Lost on a blunder");
    assert_eq!(["Clicks", "3BV"].map(|name| value(&puzzle, name)), ["2", "–"]);
}

#[test]
fn a_win_says_where_it_stands() {
    let mut window = Window::playing(".*.");
    window.cell(Left, 0, 0).cell(Left, 2, 0).sees("Personal best").press(Named::F3).cell(Left, 0, 0);
    let best = window.games(|games| games.len() == 2)[1].summary.metrics.time_ms;
    std::thread::sleep(std::time::Duration::from_millis(u64::from(best) + 20));
    window.cell(Left, 2, 0).sees("2nd best");
}

#[test]
fn false_starts_are_kept_out_of_sight_until_asked_for() {
    let mut window = Window::new();
    window.letter("3").board = (30, 16);
    window.cell(Left, 4, 4).press(Named::F2).cell(Left, 4, 4).press(Named::F2);
    window.games(|games| games.iter().filter(|game| game.summary.outcome == Outcome::Abandoned).count() == 2);
    window.click(["History"]).sees("0 games").click(["+ 2 false starts"]).sees("2 games");
    window.click(["Statistics"]).sees("+ 2 false starts");
}

#[test]
fn losses_are_listed_with_their_progress() {
    let mut window = Window::playing(".*.*.");
    window.cell(Left, 0, 0).cell(Left, 2, 0).cell(Left, 1, 0).sees("Lost on");
    window.games(|games| games.first().is_some_and(|game| game.summary.outcome == Outcome::Lost));
    window.click(["History"]).sees("1 game").click(["Lost"]).click(["Progress"]).sees("67%");
}

#[test]
fn a_switcher_is_offered_the_classic_first_click_and_sees_the_leaders() {
    let mut window = Window::new();
    let folder = window.file("old");
    std::fs::create_dir(&folder).unwrap();
    for (player, row) in [("Bo", "..*"), ("Cy", "*..")] {
        let game = serde_json::json!({
            "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::now_v7(), "deal": "safe", "player": player,
            "program": "Arbiter", "layout": [row], "time_ms": 4250, "moves": [{ "ms": 0, "kind": "open", "x": 0, "y": 0 }],
        });
        std::fs::write(folder.join(format!("{player}.json")), game.to_string()).unwrap();
    }
    window.command("i").name_file(&folder).click(["Play that way"]).sees("the first click is merely safe");
    window.click(["Statistics"]).sees("Leaderboard").click(["All players", "Cy"]).sees("Win a ranked game").sees("Bo");
}

#[test]
fn the_smallest_window_still_lists_times() {
    let mut window = Window::sized(800.0, 600.0, "english");
    window.cell(Left, 4, 4).games(|games| games.len() == 1);
    window.click(["History"]).sees("Outcome").sees("Time").sees_no("Size · mines");
}
