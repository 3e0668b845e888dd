//! The editor's views, and what it suggests.

use minebook::board::Layout;
use minebook::cancel::Cancel;
use minebook::formats::layout;
use minebook::solver::{Difficulty, Rating};

use crate::editing::{editor, grid};
use crate::harness::{Left, Named, Window};

/// The editor on a pasted layout, whose rows are set apart by spaces.
fn editing(rows: &str) -> Window {
    let (mut window, rows) = (editor(), rows.split(' ').collect::<Vec<_>>());
    window.clipboard = Some(format!("Mine\n\n{}", rows.join("\n")));
    window.board = (rows[0].len() as u8, rows.len() as u8);
    window.command("v").click([&minebook::tr!("look")]).click(["Add to the library"]).sees("Duplicate");
    window
}

fn shown(window: &mut Window) -> Layout {
    layout::read(grid(window).join("\n").as_bytes()).unwrap().layout
}

fn difficulty(layout: &Layout) -> Option<Difficulty> {
    Rating::of(layout, &Cancel::new()).unwrap().map(|rating| rating.difficulty)
}

#[test]
fn the_path_steps_through_the_deductions_and_follows_an_edit() {
    let mut window = editing(".**. .... S...");
    window.sees("No guess needed · Medium").sees("leave only 2 safe cells").click(["Solve path"]);
    window.sees("Step 1 of").sees("two numbers").sees("1-2-2-1 pattern");
    window.press(Named::ArrowRight).sees("Step 2 of").press(Named::End).sees("Solved");
    window.cell(Left, 0, 0).sees("Step ");
    assert_eq!(grid(&mut window), [".**.", "....", "S..."]);
    window.letter("i").press(Named::End).sees("Logic stops here").command("z").press(Named::End).sees("Solved");
}

#[test]
fn the_players_view_hides_the_mines_and_takes_no_drawing() {
    let mut window = editing(".**. .... S...");
    let drawing = window.snapshot();
    let covered = window.click(["As the player sees it"]).cell(Left, 0, 0).snapshot();
    assert!(covered != drawing);
    assert_eq!(grid(&mut window), [".**.", "....", "S..."]);
}

#[test]
fn a_face_down_layout_shows_its_difficulty_but_no_path() {
    let mut window = editing(".**. .... S...");
    window.click(["Solve path"]).sees("Step 1 of").click(["First steps"]).sees("Face down").sees("Easy");
    window.letter("3").sees_no("Step 1 of");
}

#[test]
fn a_drawing_gets_mines_around_it_and_is_made_harder_inside_a_selection() {
    let mut window = editor();
    window.drag(Left, (6, 1), (9, 1)).click(["Scatter mines around it"]).click(["Apply"]).sees("No guess needed");
    let scattered = shown(&mut window);
    assert_eq!(layout::rows(&scattered)[1][5..11], *".****.");

    window.letter("s").drag(Left, (0, 3), (15, 11)).click(["Harder"]).click(["Apply"]).sees("Only the selected");
    let harder = shown(&mut window);
    assert!(harder != scattered && harder.spec() == scattered.spec() && difficulty(&harder) >= difficulty(&scattered));
    assert_eq!(layout::rows(&harder)[..3], layout::rows(&scattered)[..3]);
    assert_eq!(shown(window.command("z")), scattered);
}

#[test]
fn a_start_cell_says_what_it_leaves_and_needless_ones_are_removed() {
    editing("*...* .....").click(["Find the best start cell"]).sees("logic cannot settle");
    let mut window = editing("S**. .... S..S");
    window.click(["Remove needless start cells"]).click(["Apply"]).sees_no("Remove needless");
    assert_eq!(shown(&mut window).starts().count(), 1);
}

#[test]
fn a_note_has_lines_and_a_limit_and_the_author_is_remembered() {
    let mut window = Window::sized(1280.0, 900.0, "english");
    window.board = (16, 12);
    window.click(["Editor"]).cell(Left, 0, 0).fill("layout-Author", "Zoë", false).fill("layout-Title", "Lines", false);
    window.fill("layout-note", "Look left", true).sees("10 / 2000").click(["Save •"]).sees("Duplicate");
    window.fill("layout-note", &"x".repeat(2010), false).sees("2000 / 2000");

    let mut window = window.restart(|_| ());
    window.click(["Editor"]).command("n").click(["Discard them"]).cell(Left, 1, 1).command("s");
    let saved = window.layouts(|saved| saved.iter().any(|saved| saved.design.title == "Untitled"));
    assert_eq!(saved.iter().filter(|saved| saved.design.author == "Zoë").count(), 2);
    assert!(saved.iter().any(|saved| saved.design.note.contains("Look") && saved.design.note.contains("left")));
}
