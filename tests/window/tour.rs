//! Every screen and dialog, in a large window and in the smallest, and in both languages.

use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use iced::keyboard::Modifiers;
use minebook::tr;

use crate::harness::{Left, Named, Window};

impl Window {
    /// Waits for these words, and then checks that the screen fits the window.
    #[track_caller]
    fn arrives(&mut self, words: &str) -> &mut Self {
        assert_eq!(self.sees(words).texts_out_of_sight(), [""; 0], "where it says {words}");
        self
    }
}

fn tour(mut window: Window) {
    dialogs(&mut window);
    games(&mut window);
    history(&mut window);
    window.command("4").arrives(&tr!("why-you-lose")).command("5").arrives(&tr!("practice"));
    window
        .click([&tr!("tab-puzzles")])
        .arrives(&tr!("puzzle-next"))
        .click([&tr!("results")])
        .arrives(&tr!("results-empty"));
    window.click([&tr!("pack-menu"), &tr!("edit-pack")]).arrives(&tr!("pack-add")).press(Named::Escape).board = (7, 7);
    window.press(Named::Enter).arrives(&tr!("puzzle-place", pack = "", number = 1, count = 8)).cell(Left, 4, 2);
    window.arrives(&tr!("lesson-mine")).click([&tr!("tab-puzzles")]).click([&tr!("results")]).arrives(&tr!("save-csv"));
    editor(&mut window);
    window
        .command("1")
        .letter("g")
        .click([&tr!("no-guess"), &tr!("difficulty-medium")])
        .letter("t")
        .arrives(&tr!("difficulty-medium"));
    window.letter("4").fill("columns", "100", false).fill("rows", "100", false).fill("mines", "2000", true);
    window.arrives("100×100").quit();
}

fn editor(window: &mut Window) {
    window.command("2").arrives(&tr!("blank-title")).board = (16, 12);
    window.drag(Left, (6, 5), (9, 5)).arrives(&tr!("scatter-short")).letter("c").arrives(&tr!("change-title"));
    window.click([&tr!("apply")]).arrives(&tr!("harder")).click([&tr!("view-player")]).arrives(&tr!("harder"));
    window.click([&tr!("view-path")]).arrives(&tr!("path-hard")).press(Named::End).arrives(&tr!("path-solved"));
    window.command("n").arrives(&tr!("switch-title")).click([&tr!("discard")]).arrives(&tr!("blank-title"));
}

fn dialogs(window: &mut Window) {
    window.arrives(&tr!("welcome")).click([&tr!("settings")]).arrives(&tr!("click-chords"));
    window.click([&tr!("skin-light")]).click([&tr!("first-click-safe")]).press(Named::Escape);
    let file = window.data_file("settings.json");
    window
        .until("the settings", |_| std::fs::read_to_string(&file).ok().filter(|json| json.contains("opens\": false")));

    window.press(Named::F1).arrives(&tr!("rule-goal-text"));
    for (page, words) in [
        (tr!("help-terms"), tr!("term-bbbv")),
        (tr!("help-keys"), "F12".into()),
        (tr!("help-about"), tr!("about-tagline")),
    ] {
        window.click([&page]).arrives(&words);
    }
    window.press(Named::Escape).letter("l").arrives(&tr!("picker-advice"));
    window.fill("first-field", "1-2-2-1", false).sees_no("7×7").fill("first-field", "1-2-2-1", true).arrives("1-2-2-1");

    window.letter("4").fill("columns", "x", false).arrives(&tr!("whole-numbers"));
    window.fill("columns", "5", false).fill("rows", "2", false).fill("mines", "9", true).arrives("5×2 · 9");
}

/// A win on the custom board, and two losses on a layout.
fn games(window: &mut Window) {
    window.board = (5, 2);
    window.cell(Left, 0, 0).arrives(&tr!("review"));
    (window.clipboard, window.board) = (Some("Row\n\n.*.*.".into()), (5, 1));
    window.command("v").sees("Row").cell(Left, 1, 0).press(Named::F2).cell(Left, 0, 0);
    std::thread::sleep(Duration::from_millis(20));
    window.cell(Left, 1, 0).arrives(&tr!("summary-lost-blunder"));

    window.letter("r").arrives(&tr!("practise-technique")).letter("c").arrives(&tr!("comment-done"));
    window.press(Named::Escape).letter("a").arrives(&tr!("analysis-advice")).cell(Left, 0, 0).letter("8");
    window.arrives(&tr!("analysis-impossible")).press(Named::Escape);
    window.press(Named::Escape).click([&tr!("review-clicks")]).arrives(&tr!("waste-unused-flag"));
    window.click([&tr!("review-moves")]).press(Named::Home).arrives("0 / 3").press(Named::Space);
    window.draw_after(Duration::from_secs(600)).arrives("1 / 3").press(Named::Escape);
}

fn history(window: &mut Window) {
    let games = |count: usize| tr!("game-count", count = count, shown = count.to_string());
    let is_current = |title: String| title.split("0.00").next().unwrap().to_owned();
    window.games(|rows| rows.iter().filter(|row| row.summary.measures.is_some()).count() == 3);
    window.command("3").arrives(&games(3)).sees(&is_current(tr!("details-lost", board = "Row", time = "0.00")));
    window.click([&tr!("column-outcome")]).sees(&tr!("details-won", board = tr!("board-custom"), time = "0.00"));

    let backup = window.file("copy.db");
    window.command("b").arrives(&tr!("path-backup")).name_file(&backup).arrives("copy.db");
    window.command("b").name_file(&backup).arrives(&tr!("path-exists")).press(Named::Escape);

    window.hold(Modifiers::SHIFT).click(["Row"]).hold(Modifiers::empty());
    window
        .arrives(&tr!("games-selected", shown = "2"))
        .press(Named::Delete)
        .arrives(&tr!("delete-games-title", shown = "2"));
    window
        .click([&tr!("move-to-bin")])
        .sees(&games(1))
        .command_shift("b")
        .arrives(&tr!("restore"))
        .press(Named::Escape);

    window.command("i").arrives(&tr!("path-import")).name_file(&backup).arrives(&tr!("import-enriched", count = 2));
    window.sees(&games(3)).command("i").name_file(&backup.with_extension("gone")).click([&tr!("see-why")]);
    window.arrives("copy.gone").press(Named::Escape);
}

#[test]
fn in_a_large_window() {
    tour(Window::sized(1280.0, 800.0, "english"));
}

#[test]
fn in_the_smallest_window() {
    tour(Window::sized(800.0, 600.0, "english"));
}

#[test]
fn in_the_smallest_window_in_chinese() {
    const ALONE: &str = "MINEBOOK_TEST_IS_ALONE";
    if std::env::var_os(ALONE).is_some() {
        return tour(Window::sized(800.0, 600.0, "chinese"));
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let run = again.args(["--exact", std::thread::current().name().unwrap()]).env(ALONE, "1").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("1 passed"));
}
