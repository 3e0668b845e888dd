//! Ordinary use loses nothing.

use minebook::formats::layout;
use minebook::game::{Deal, Mode, Outcome};

use crate::harness::{Left, Named, Window};

/// Draws one mine in a new layout, and saves it.
pub fn save_new<'a>(window: &'a mut Window, title: &str, x: u8) -> &'a mut Window {
    window.board = (16, 12);
    window.command("2").command("n").cell(Left, x, 0).fill("layout-Title", title, false).command("s");
    window.sees(&format!("“{title}” is saved"))
}

/// The top row of each layout with this title.
pub fn top_rows(window: &Window, title: &str) -> Vec<String> {
    let titled = window.data().layouts().unwrap().into_iter().filter(|saved| saved.design.title == title);
    titled.map(|saved| layout::rows(&saved.design.layout)[0].trim_end_matches('.').to_owned()).collect()
}

/// Loses this many games, and shows the history.
pub fn with_losses(count: usize) -> Window {
    let mut window = Window::opening(b"Row\n\n.*.");
    (0..count).for_each(|_| _ = window.press(Named::F2).cell(Left, 1, 0));
    window.games(|rows| rows.len() == count && rows.iter().all(|row| row.summary.outcome == Outcome::Lost));
    window.command("3").sees(&format!("{count} game")).sees("lost at");
    window
}

#[test]
fn a_draft_still_means_its_own_layout_after_a_backup_has_replaced_the_database() {
    let mut window = Window::new();
    save_new(&mut window, "Gone", 0).click(["Delete"]).sees("is in the bin");
    save_new(save_new(&mut window, "Open", 1), "Other", 2).click(["Open"]);
    let backup = window.file("backup.db");
    window.command("b").name_file(&backup).sees("Saved to");
    let mut window = window.restart(|folder| {
        for name in ["minebook.db", "minebook.db-wal", "minebook.db-shm"] {
            std::fs::remove_file(folder.join(name)).ok();
        }
    });
    window.command("i").name_file(&backup).sees("Added 0 games and 3 layouts");
    window.command("2").cell(Left, 3, 0).command("s").sees("“Open” is saved");
    assert_eq!([top_rows(&window, "Open"), top_rows(&window, "Other")], [[".*.*"], ["..*"]]);
}

#[test]
fn a_picture_becomes_a_new_layout_and_not_the_saved_one_that_is_open() {
    let mut window = Window::new();
    let file = window.file("half.png");
    image::GrayImage::from_fn(60, 60, |x, _| image::Luma([if x < 30 { 0 } else { 255 }])).save(&file).unwrap();
    save_new(&mut window, "Mine", 1).command("p").name_file(&file).sees("Threshold").command("s");
    window.sees("“Untitled” is saved");
    assert_eq!([top_rows(&window, "Mine"), top_rows(&window, "Untitled")], [[".*".to_owned()], ["*".repeat(15)]]);
}

#[test]
fn saving_twice_before_the_answer_saves_one_layout_and_a_locked_note_is_asked_about() {
    let mut window = with_losses(1);
    let other = rusqlite::Connection::open(window.data_file("minebook.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.type_in("Add a note", "unlucky").board = (16, 12);
    window.command("2").cell(Left, 0, 0).command("s").command("s");
    window.command("u").click(["Rename"]).type_in("ann", "e").click(["Rename"]).press(Named::Escape);
    assert!(!window.command("q").sees("Some changes").closed);

    other.execute_batch("COMMIT").unwrap();
    window.until("closing", |window| window.closed.then_some(()));
    let game = window.games(|_| true).remove(0).summary;
    assert_eq!((game.note.as_str(), game.player.as_deref()), ("unlucky", Some("anne")));
    assert_eq!(top_rows(&window, "Untitled"), ["*"]);
}

#[test]
fn closing_asks_about_a_running_import() {
    let mut window = with_losses(1);
    let (other, file) = (rusqlite::Connection::open(window.data_file("minebook.db")).unwrap(), window.file("new.txt"));
    std::fs::write(&file, "*.*.").unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.command("i").name_file(&file).sees("Importing").command("q").sees("import or export is still running");
    other.execute_batch("COMMIT").unwrap();
    window.until("closing", |window| window.closed.then_some(()));
    assert_eq!(top_rows(&window, "new"), ["*.*"]);
}

#[test]
fn a_failed_deletion_does_not_cost_the_undo_of_the_last() {
    let mut window = with_losses(1);
    window.command("1").press(Named::F2).cell(Left, 0, 0).games(|rows| rows.len() == 2);
    window.command("3").sees("2 games");
    window.press(Named::End).sees("lost at").press(Named::Delete).sees("1 game is in the bin").sees("unfinished at");
    window.press(Named::Delete).sees("cannot be deleted").command("z").games(|rows| rows.len() == 2);
}

#[test]
fn deleting_many_asks_and_the_bin_outlasts_closing() {
    let mut window = with_losses(3);
    window.command("a").press(Named::Delete).sees("Delete 3 games?").click(["Cancel"]).games(|rows| rows.len() == 3);
    window.press(Named::Delete).click(["Move to the bin"]).sees("No games yet");
    let mut window = window.restart(|_| ());
    window.command_shift("b").sees("3 games").click(["Restore"]).sees("The bin is empty");
    window.games(|rows| rows.len() == 3);

    window.press(Named::Escape).command("3").sees("lost at").press(Named::Delete).sees("is in the bin");
    window.command_shift("b").click(["Empty the bin"]).click(["Erase for good"]);
    window.command("z").sees("nothing to bring back").games(|rows| rows.len() == 2);
}

#[test]
fn undo_brings_a_layout_back_after_its_notice_has_gone() {
    let mut window = Window::new();
    save_new(&mut window, "Mine", 1).sees("16×12 · 1 mine").click(["Delete"]).sees("is in the bin");
    window.command("m").sees_no("is in the bin").command("z").sees("16×12 · 1 mine").sees("Duplicate");
    assert_eq!(top_rows(&window, "Mine"), [".*"]);
}

#[test]
fn the_settings_and_draft_of_the_first_release_open_whole() {
    const SETTINGS: &str = r#"{
  "board": [[12,7],11],
  "click_chords": false,
  "countdown_seconds": 45,
  "first_click_opens": false,
  "language": "english",
  "mode": "countdown",
  "muted": true,
  "no_guess": false,
  "player": "王 Zoë",
  "question_marks": true,
  "recent_boards": [[[12,7],11]],
  "skin": "classic",
  "snapshot_board_only": true,
  "snapshot_cell": 20,
  "volume": 35,
  "window": [1280,800]
}
"#;
    const DRAFT: &str = r#"{"id":11,"face_down":true,"unsaved":false,"title":"Corner 角","author":"Zoë","note":"Start at the right.","size":[4,3],"mines":[0,11],"starts":[3]}"#;
    let database = include_bytes!("../fixtures/0.1.0/minebook.db");
    let files = [("settings.json", SETTINGS.as_bytes()), ("draft.json", DRAFT.as_bytes()), ("minebook.db", database)];
    let mut window = Window::with_files(&files);
    window.click(["Give up"]).click(["Beginner"]).cell(Left, 0, 0);
    let game = window.games(|rows| rows.len() == 3).into_iter().max_by_key(|row| row.id).unwrap().summary;
    let expected = (Some("王 Zoë"), Mode::Countdown { limit_ms: 45_000 }, Deal::Safe);
    assert_eq!((game.player.as_deref(), game.mode, game.category.deal), expected);

    window.board = (4, 3);
    window.command("2").sees("Duplicate").click(["Show the mines"]).cell(Left, 1, 0).command("s").sees("is saved");
    assert_eq!(top_rows(&window, "Corner 角"), ["**.S"]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut kept = json(&std::fs::read_to_string(window.data_file("settings.json")).unwrap());
    kept["board"] = json("[[12,7],11]");
    assert_eq!(kept, json(SETTINGS));
}

#[test]
fn the_settings_and_draft_of_the_second_release_open_whole() {
    const SETTINGS: &[u8] = include_bytes!("../fixtures/0.2.0/settings.json");
    const DRAFT: &[u8] = include_bytes!("../fixtures/0.2.0/draft.json");
    let mut window = Window::with_files(&[("settings.json", SETTINGS), ("draft.json", DRAFT)]);
    window.sees("王 Zoë").sees("No-guess · Hard").sees("Countdown").sees("Clicks/s");
    window.command("2").sees("No start cell").command("s").sees("is saved");
    let saved = window.layouts(|layouts| layouts[0].design.title == "Draft").remove(0).design;
    assert_eq!(
        (saved.author.as_str(), saved.layout.mines().map(|pos| (pos.x, pos.y)).collect()),
        ("Zoë", vec![(5, 2)])
    );
}
