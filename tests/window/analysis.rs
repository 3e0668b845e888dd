//! Asking what to click.

use minebook::board::Pos;
use minebook::formats::layout;
use minebook::game::{Game, Move, Outcome, Side, Unranked};
use minebook::render::{Picture, Scene, Skin, Style};

use crate::harness::{Left, Named, Window};

fn pasted(text: &str, board: (u8, u8)) -> Window {
    let mut window = Window::new();
    (window.clipboard, window.board) = (Some(text.into()), board);
    window.command("v");
    window
}

/// The picture of a game on a board of nine by nine, as a file.
fn screenshot(window: &mut Window) -> std::path::PathBuf {
    window.saved_by(|window| window.press(Named::F12))
}

const BOARD: &str = "......... ..*...... ......*.. .*....... ......... *...*...* ..*...... .....**.. *.......*";

#[test]
fn a_typed_position_asks_for_its_mines_and_then_follows_each_key() {
    let mut window = pasted("? 1 ? ?", (4, 1));
    window.sees("How many mines?").fill("mines", "1", false).sees("One cell is safe").sees("Count the mines");
    window.cell(Left, 3, 0).letter("0").sees("One cell is safe").sees("Row 1, column 3");
    window.cell(Left, 1, 0).letter("2").sees("The 2 ringed numbers");
    window.command("z").command("z").fill("mines", "2", false).sees("No cell is safe").sees("Wins");
    window.command("c").sees("Copied");
    assert_eq!(window.clipboard.as_deref(), Some("4x1x2\nH1HH\n"));
    window.clipboard = Some("1 ? ? ?".into());
    window.command("v").sees("No cell is safe").command("c");
    assert_eq!(window.clipboard.as_deref(), Some("4x1x2\n1HHH\n"), "the next position keeps the count");
    assert!(window.games(|_| true).is_empty());
}

#[test]
fn a_position_is_typed_on_an_empty_board_in_one_go_and_is_kept_when_left() {
    let mut window = Window::new();
    window.letter("a").sees("No cell is safe").cell(Left, 7, 0).letter("1").letter("f").letter("0");
    window.press(Named::Escape).press(Named::Escape).sees("Click a cell to open it").letter("a").command("c");
    assert!(window.clipboard.unwrap().starts_with("9x9x10\nHHHHHHH1F\n0HHHHHHHH\n"));
}

#[test]
fn a_game_in_progress_is_unranked_however_it_gets_there() {
    let is_unranked =
        |rows: &[minebook::data::Row]| rows.iter().any(|row| row.summary.unranked == Some(Unranked::Probabilities));
    let mut window = Window::playing(BOARD);
    window.cell(Left, 8, 0).letter("a").sees("becomes unranked").click(["Analyse"]).sees("cells are safe");
    window.games(is_unranked);

    let mut window = Window::playing(BOARD);
    window.clipboard = Some(format!("9x9x11\n111HHHHHH\n{}", "HHHHHHHHH\n".repeat(8)));
    let picture = screenshot(window.cell(Left, 8, 0));
    window.command("v").sees("Analysis").sees_no("unranked");
    window.command("o").name_file(&picture).sees("How the picture was read").sees("now unranked").games(is_unranked);
}

#[test]
fn a_replay_is_analysed_where_it_stands_and_is_gone_back_to() {
    let mut window = Window::playing(BOARD);
    window.cell(Left, 8, 0).cell(Left, 2, 1).letter("r").sees("Moments").press(Named::Home).press(Named::ArrowRight);
    window.letter("a").sees("cells are safe").click(["Replay"]).sees("Move 1 of 2");
}

#[test]
fn the_picture_of_a_lost_game_becomes_its_layout() {
    let layout = layout::read(BOARD.replace(' ', "\n").as_bytes()).unwrap().layout;
    let mut game = Game::new(layout.clone());
    [Pos::new(8, 0), Pos::new(2, 1)].into_iter().for_each(|pos| _ = game.apply(Move::Open(Some(pos))));
    let picture = Picture::still(Scene::of_game(&game, Outcome::Lost, Side::FaceUp), 0, "");
    let mut window = Window::new();
    let file = window.file("lost.png");
    picture.paint(Style { skin: Skin::Classic, cell: 24, board_only: false }).unwrap().save(&file).unwrap();

    window.command("o").name_file(&file).sees("every mine shows").click(["Edit layout"]).command("s");
    window.layouts(|saved| saved.iter().any(|saved| saved.design.layout.mines().eq(layout.mines())));
}

#[test]
fn like_cells_are_corrected_together() {
    let mut game = Window::playing(BOARD);
    let picture = screenshot(game.cell(Left, 8, 0));
    let mut window = Window::new();
    window.command("o").name_file(&picture).sees("How the picture was read").letter("p").click_last("1").letter("8");
    window.sees("This cannot be").command("c");
    let rows = window.clipboard.unwrap().split_once('\n').unwrap().1.to_owned();
    assert!(rows.matches('8').count() > 3 && !rows.contains('1'), "{rows}");
}

#[test]
fn a_typo_and_a_lost_position_are_taken_back() {
    let mut window = Window::new();
    window.letter("a").letter("1").letter("2").press(Named::Backspace).letter("f").command("n").command("z");
    window.fill("mines", "1x2", true).command("c");
    assert!(window.clipboard.unwrap().starts_with("9x9x12\n1FHHHHHHH\n"));
}

#[test]
fn a_puzzle_that_is_analysed_before_its_first_move_does_not_rank() {
    let mut window = Window::playing("S*.*.");
    window.letter("a").click(["Analyse"]).sees("now unranked").press(Named::Escape).cell(Left, 2, 0);
    window.games(|rows| rows.iter().any(|row| row.summary.unranked == Some(Unranked::Probabilities)));
}
