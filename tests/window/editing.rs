use minebook::formats::layout;

use crate::harness::{Left, Named, Right, Window};

pub fn editor() -> Window {
    let mut window = Window::new();
    window.board = (16, 12);
    window.click(["Editor"]);
    window
}

pub fn grid(window: &mut Window) -> Vec<String> {
    window.clipboard = None;
    let code = window.command("k").until("the share code", |window| window.clipboard.clone());
    layout::rows(&layout::read(code.as_bytes()).unwrap().layout)
}

#[test]
fn a_coin_toss_is_flagged_fixed_and_shared_as_a_card() {
    let mut window = editor();
    window.cell(Left, 0, 0).drag(Left, (0, 2), (2, 2)).drag(Left, (2, 0), (2, 1)).sees("No start cell");
    window.click(["Find the best start cell"]).click(["Apply"]).sees("Needs a guess");
    let unfair = grid(&mut window);
    window.click(["Suggest a fix"]).click(["Apply"]).sees("No guess needed");
    let fair = grid(&mut window);
    assert_eq!(grid(window.command("z")), unfair);

    let card =
        std::fs::read(window.command("y").saved_by(|window| window.click(["Share", "Save a puzzle card"]))).unwrap();
    let mut friend = Window::opening(&card);
    let kept = friend.until("the layout", |friend| {
        friend.data().layouts().unwrap().into_iter().find(|saved| saved.design.title == "Untitled")
    });
    assert_eq!((layout::rows(&kept.design.layout), kept.face_down), (fair, true));
}

#[test]
fn the_keyboard_draws_and_moves_shapes() {
    let mut window = editor();
    window
        .letter("l")
        .press(Named::Space)
        .press(Named::Space)
        .press(Named::ArrowRight)
        .press(Named::ArrowRight)
        .press(Named::Space);
    assert_eq!(grid(&mut window)[6], "........***.....");
    window
        .letter("s")
        .press(Named::Space)
        .press(Named::ArrowLeft)
        .press(Named::Space)
        .command("x")
        .press(Named::ArrowDown)
        .command("v");
    window.sees("1.6%");
    assert_eq!(grid(&mut window)[6..8], ["........*.......", ".........**....."]);
}

#[test]
fn typing_a_size_loses_nothing_on_the_way() {
    let mut window = editor();
    window.cell(Left, 15, 0).type_in("16", "0");
    assert_eq!((grid(&mut window)[0].len(), grid(&mut window)[0].find('*')), (160, Some(15)));
}

#[test]
fn unsaved_work_outlasts_a_crash_and_is_not_replaced_unasked() {
    let mut window = editor();
    let drawn = grid(window.drag(Left, (0, 0), (5, 0)).cell(Right, 2, 0));
    window.until("the draft", |window| {
        std::fs::read_to_string(window.data_file("draft.json")).ok().filter(|json| json.contains("[0,1,3,"))
    });
    let mut window = window.crash();
    assert_eq!(grid(window.click(["Editor"]).sees("Save •")), drawn);
    window.click(["First steps"]).sees("Save your changes?").click(["Discard them"]).sees("Face down");
}

#[test]
fn a_pasted_layout_stays_face_down_until_it_is_won() {
    let mut window = editor();
    (window.clipboard, window.board) = (Some("Gift\n\n.*.".into()), (3, 1));
    window.command("v").click(["Add to the library"]).sees("Face down");
    let covered = window.snapshot();
    assert!(window.press(Named::F5).snapshot() == covered);
    window.cell(Left, 1, 0).click(["Editor"]).sees("1 game, 0 won").sees("Face down");
    window.press(Named::F5).cell(Left, 0, 0).cell(Left, 2, 0).click(["Editor"]).sees("No start cell");
    window.click(["Delete"]).sees("Its games stay").click(["Undo"]).sees("3×1 · 1 mine");
}

#[test]
fn sharing_playing_and_saving_act_on_the_preview_in_sight() {
    let mut window = editor();
    window.cell(Left, 0, 0).click(["Find the best start cell"]).sees("Apply");
    let previewed = grid(&mut window);
    assert!(previewed.concat().contains('S'));
    window.command("s").sees("16×12 · 1 mine");
    assert_eq!(layout::rows(&window.data().layouts().unwrap()[0].design.layout), previewed);

    (window.clipboard, window.board) = (Some("Gift\n\n.*.".into()), (3, 1));
    assert_eq!(grid(window.command("v").sees("Add to the library")), [".*."]);
    window
        .press(Named::F5)
        .cell(Left, 0, 0)
        .games(|rows| rows.iter().any(|row| row.summary.title == Some("Gift".into())));
}

#[test]
fn several_pasted_codes_all_arrive_in_their_order_and_none_is_doubled() {
    let code = |text: &str| layout::Format::Code.text(&layout::read(text.as_bytes()).unwrap());
    let mut window = editor();
    window.clipboard = Some(format!("Try these:\n{}\nand\n{}", code("One\n\n.*."), code("Two\n\n.*.*.")));
    window.command("v").sees("2 layouts are in the library").command("1").command("v").sees("One");
    window.clipboard = Some(".*.".into());
    window.command("2").command("v").click(["Add to the library"]).sees("Face down");
    let titles: Vec<_> = window.data().layouts().unwrap().into_iter().map(|saved| saved.design.title).collect();
    assert_eq!(titles[..3], ["One", "Two", "First steps"]);
}
