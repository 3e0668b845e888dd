//! Two windows on one folder overwrite nothing of each other's.

use crate::harness::{Left, Window};
use crate::keeping_work::{save_new, top_rows, with_losses};

#[test]
fn a_drawing_outlasts_the_other_window_selecting_a_layout() {
    let mut first = settled();
    let mut second = first.another();
    second.command("2").cell(Left, 2, 0).quit();
    first.command("2").click(["First steps"]).sees("Face down");
    drop(second);
    first.restart(wait_for_drafts).command("2").sees("Save •").command("s").sees("16×12 · 1 mine");
}

#[test]
fn of_two_unsaved_drawings_one_is_reopened_and_the_other_saved() {
    let mut first = settled();
    first.another().command("2").cell(Left, 2, 0).quit();
    first.command("2").cell(Left, 1, 0);
    let mut again = first.restart(wait_for_drafts);
    again.sees("from another window").command("2").command("s").sees("is saved");
    assert_eq!([top_rows(&again, "Untitled"), top_rows(&again, "Untitled (recovered)")], [[".*"], ["..*"]]);
}

/// A window that has done all that it does as it starts, which is to look for the drafts of closed windows too.
fn settled() -> Window {
    let mut window = Window::new();
    save_new(&mut window, "Earlier", 0).cell(Left, 1, 0).command("s").sees("2 mines").command("n");
    window
}

/// A window's writer lets go of its draft a moment after the window is gone.
fn wait_for_drafts(folder: &std::path::Path) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        if entry.file_name().to_string_lossy().ends_with(".lock") {
            std::fs::File::open(entry.path()).unwrap().lock().unwrap();
        }
    }
}

#[test]
fn a_star_leaves_the_other_windows_note_and_two_notes_are_both_kept() {
    let mut first = with_losses(1);
    let mut second = first.another();
    second.command("3").sees("lost at");
    first.type_in("Add a note", "one").games(|rows| rows[0].summary.note == "one");
    second.letter("s").games(|rows| rows[0].summary.starred && rows[0].summary.note == "one");
    second.type_in("Add a note", "two").games(|rows| rows[0].summary.note == "one ‖ two");
}

#[test]
fn a_save_does_not_erase_the_other_windows_save() {
    let mut first = Window::new();
    let mut second = save_new(&mut first, "Shared", 0).another();
    second.command("2").click(["Shared"]).cell(Left, 2, 0);
    first.cell(Left, 1, 0).command("s").sees_no("Save •");
    second.command("s").sees("both are kept");
    assert_eq!(top_rows(&first, "Shared"), ["*.*", "**"]);
}

#[test]
fn muting_leaves_the_player_that_the_other_window_chose() {
    let mut first = Window::new();
    let mut second = first.another();
    first.command("u").type_in("ann", "e").click(["Play as"]).quit();
    second.command("m").quit();
    let settings = std::fs::read_to_string(first.data_file("settings.json")).unwrap();
    assert!(settings.contains(r#""player": "anne""#) && settings.contains(r#""muted": false"#), "{settings}");
}
