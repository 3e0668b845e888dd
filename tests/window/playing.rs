use std::time::Duration;

use iced::window;
use minebook::data::Row;
use minebook::game::{Clicks, Deal, Mode, Outcome, Unranked};

use crate::harness::{Left, Named, Right, Window};

fn outcomes(expected: &[Outcome]) -> impl Fn(&[Row]) -> bool {
    move |rows| rows.iter().map(|row| row.summary.outcome).eq(expected.iter().copied())
}

#[test]
fn a_layout_is_drawn_won_lost_found_replayed_and_pictured() {
    let mut window = Window::new();
    window.board = (16, 12);
    window
        .click(["Editor"])
        .drag(Left, (3, 0), (3, 11))
        .type_in("Untitled", "Wall")
        .click(["Save •"])
        .sees("16×12 · 12 mines");
    window.press(Named::F5).cell(Right, 3, 3).cell(Left, 0, 0).cell(Left, 9, 9).sees("Personal best");
    window.press(Named::F2).cell(Left, 0, 0);
    let before_the_mine = window.snapshot();
    window.cell(Left, 3, 5).sees("Lost on a blunder");

    let games = window.games(outcomes(&[Outcome::Lost, Outcome::Won]));
    assert_eq!(games[1].summary.metrics.clicks, Clicks { left: 2, right: 1, chord: 0 });
    window
        .click(["History"])
        .sees("2 games")
        .sees("Wall · lost at")
        .press(Named::Enter)
        .sees("Moments")
        .press(Named::Home)
        .sees("Move 0 of 2");
    window.letter("t").press(Named::ArrowRight).sees("Move 1 of 2");
    assert!(window.snapshot() == before_the_mine, "the replay shows what the player saw");
    window.press(Named::Escape).press(Named::ArrowDown).sees("Wall · won in");
}

#[test]
fn a_snapshot_equals_the_screen_pixel_for_pixel() {
    let mut window = Window::playing("*..*. ..... ...** *.*..");
    window.cell(Left, 1, 1).cell(Right, 4, 0).cell(Right, 0, 0).cell(Left, 3, 0).sees("That was a guess");
    assert!(window.snapshot() == window.board_pixels());
}

#[test]
fn a_snapshot_in_play_does_not_depend_on_the_hidden_mines() {
    let [a, b] = [".*.*.", ".*..*"].map(|rows| {
        std::fs::read(Window::playing(rows).cell(Left, 0, 0).saved_by(|window| window.press(Named::F12))).unwrap()
    });
    assert!(a == b);
}

#[test]
fn losing_focus_pauses_and_hides_the_board() {
    let mut window = Window::playing(".*.*.");
    let untouched = window.snapshot();
    window.cell(Left, 0, 0).window_event(window::Event::Unfocused).sees("Paused").cell(Left, 0, 0);
    assert!(window.snapshot() == untouched);
    window.letter("p").cell(Left, 2, 0).cell(Left, 4, 0);
    assert_eq!(window.games(outcomes(&[Outcome::Won]))[0].summary.metrics.clicks.total(), 3);
}

#[test]
fn an_interrupted_game_is_offered_again_and_declining_abandons_it() {
    let mut window = Window::playing(".*.*.");
    window
        .cell(Left, 0, 0)
        .cell(Right, 1, 0)
        .games(|rows| rows.iter().any(|row| row.summary.metrics.clicks.right == 1));
    let mut window = window.crash();
    window.sees("Your last game is waiting").letter("p").cell(Left, 2, 0).command("q");
    window.until("closing", |window| window.closed.then_some(()));

    let mut window = window.crash();
    let games = window.click(["Give up"]).games(outcomes(&[Outcome::Abandoned]));
    assert_eq!(games[0].summary.metrics.clicks, Clicks { left: 2, right: 1, chord: 0 });
}

#[test]
fn the_keyboard_plays_a_whole_game() {
    let mut window = Window::playing("*.. ... ...");
    window.press(Named::Space).press(Named::Space).press(Named::ArrowUp).press(Named::ArrowLeft).letter("f");
    window.press(Named::ArrowDown).press(Named::ArrowRight).letter("c");
    assert_eq!(
        window.games(outcomes(&[Outcome::Won]))[0].summary.metrics.clicks,
        Clicks { left: 1, right: 1, chord: 1 }
    );
}

#[test]
fn a_hint_explains_and_unranks() {
    let mut window = Window::playing("S.*... ..*... ......");
    window.letter("h").sees("already touches its").cell(Left, 2, 2).cell(Left, 5, 0);
    assert_eq!(window.games(outcomes(&[Outcome::Won]))[0].summary.unranked, Some(Unranked::Hint));
}

#[test]
fn the_chosen_rules_are_recorded_and_remembered() {
    let mut window = Window::new();
    window.click(["Classic", "Countdown"]).letter("g").letter("2").sees("2:00");
    window.board = (16, 16);
    let game = window.cell(Left, 4, 4).games(|rows| rows.len() == 1).remove(0).summary;
    assert_eq!((game.mode, game.category.deal), (Mode::Countdown { limit_ms: 120_000 }, Deal::NoGuess));
    window.crash().click(["Give up"]).sees("Countdown").sees("2:00");
}

#[test]
fn each_difficulty_is_a_category_of_its_own() {
    let mut window = Window::new();
    window.click(["No-guess: Off", "Hard"]).sees("No-guess · Hard").board = (9, 9);
    let game = window.cell(Left, 4, 4).games(|rows| rows.len() == 1).remove(0).summary;
    assert_eq!(game.category.deal, Deal::NoGuessHard);
    window.click(["No-guess · Hard", "Evil"]).sees("From the next game on: No-guess · Evil");
    window.crash().click(["Give up"]).sees("No-guess · Evil").letter("g").sees_no("Evil");
}

#[test]
fn a_race_is_against_the_best_game() {
    let mut window = Window::playing(".*.");
    window.cell(Left, 0, 0).cell(Left, 2, 0).sees("Personal best").click(["Classic", "Race"]).sees("ann · ");
    window.cell(Left, 0, 0).cell(Left, 2, 0).sees("your rival");
}

#[test]
fn a_single_row_or_column_plays_and_replays() {
    for (rows, last) in [("....*....", (8, 0)), (". . . . * . . . .", (0, 8))] {
        let mut window = Window::playing(rows);
        let won = window.cell(Left, 0, 0).cell(Left, last.0, last.1).snapshot();
        assert!(window.letter("r").letter("t").press(Named::End).snapshot() == won);
    }
}

#[test]
fn closing_with_an_unsaved_game_asks_first_and_saves_once_it_can() {
    let mut window = Window::playing(".*.");
    let other =
        rusqlite::Connection::open(window.click(["Editor"]).sees("First steps").data_file("minebook.db")).unwrap();
    other.execute_batch("CREATE TRIGGER jam BEFORE INSERT ON game BEGIN SELECT RAISE(FAIL, 'jammed'); END").unwrap();
    window
        .click(["Play"])
        .cell(Left, 0, 0)
        .cell(Left, 2, 0)
        .sees("Nothing can be saved just now")
        .command("q")
        .sees("1 game is not saved yet");
    assert!(!window.click(["Keep open"]).sees_no("not saved yet").closed);

    other.execute_batch("DROP TRIGGER jam").unwrap();
    window.sees("Saving works again").quit();
    window.games(outcomes(&[Outcome::Won]));
}

#[test]
fn changing_the_rules_leaves_a_game_under_way_alone() {
    let mut window = Window::playing(".*.");
    window.cell(Left, 0, 0).letter("g").letter("t").sees("From the next game on: Countdown · No-guess");
    let games = window.cell(Left, 2, 0).games(outcomes(&[Outcome::Won]));
    assert_eq!(games[0].summary.mode, Mode::Classic);
}

#[test]
fn a_layout_that_is_restarted_stays_face_down() {
    let mut window = Window::playing(".*.");
    window.cell(Left, 0, 0).press(Named::F3).games(outcomes(&[Outcome::Abandoned]));
    assert!(window.data().layouts().unwrap()[0].face_down);
    window.cell(Left, 2, 0).cell(Left, 0, 0).games(outcomes(&[Outcome::Won, Outcome::Abandoned]));
    assert!(!window.data().layouts().unwrap()[0].face_down);
}

#[test]
fn a_long_press_flags_and_takes_the_hint_away() {
    let mut window = Window::playing("S.*... ..*... ......");
    window.letter("h").sees("already touches its").long_press(2, 0).sees_no("already touches its");
    window.games(<[minebook::data::Row]>::is_empty);
}

#[test]
fn the_clock_runs_a_countdown_out_and_a_notice_passes() {
    let mut window = Window::with_files(&[("settings.json", br#"{"language": "english", "muted": true, "mode": "countdown", "countdown_seconds": 1, "board": [[30, 16], 99]}"#)]);
    window.board = (30, 16);
    window.cell(Left, 4, 4).until("the loss", |window| window.shows("time ran out").then_some(()));
    assert!(!window.command("m").sees("Sound is on").draw_after(Duration::from_secs(5)).shows("Sound is on"));
}

#[test]
fn losing_focus_while_a_board_is_dealt_keeps_the_first_click() {
    let mut window = Window::new();
    window.board = (30, 16);
    window.letter("g").letter("3").cell(Left, 4, 4).window_event(window::Event::Unfocused).sees("Paused");
    assert_eq!(window.games(outcomes(&[Outcome::Unfinished]))[0].summary.metrics.clicks.left, 1);
}
