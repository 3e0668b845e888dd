//! Saving under a name, and the licences in About.

use minebook::tr;

use crate::harness::{Named, Window};

#[test]
fn a_snapshot_is_never_saved_under_the_name_of_another_format() {
    let mut window = Window::playing("*.. ...");
    let (jpeg, png) = (window.file("board.jpg"), window.file("board.PNG"));
    window.command_shift("s").name_file(&jpeg).sees(&tr!("path-not-png"));
    window.name_file(&png).sees(&tr!("open-folder"));
    assert!(!jpeg.exists() && std::fs::read(png).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn about_unfolds_a_licence() {
    let mut window = Window::new();
    window.press(Named::F1).click([&tr!("help-about")]).sees("The Lucide icons").sees_no("SIL OPEN FONT LICENSE");
    window.click(["The Inter typeface"]).sees("SIL OPEN FONT LICENSE");
}
