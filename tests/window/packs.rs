//! Learning from a pack, and making, sending and marking one.

use minebook::game::{Outcome, Unranked};

use crate::harness::{Left, Named, Right, Window};
use crate::keeping_work::{save_new, top_rows};

#[test]
fn a_newcomer_is_led_to_the_first_lesson_and_on_past_a_mistake() {
    let mut window = Window::new();
    window.board = (7, 7);
    window
        .click(["New to Minesweeper? Try the first lesson."])
        .sees("Learn to play · 1 of 8")
        .sees("has found its mine");
    window.cell(Left, 4, 2).sees("That cell had to be a mine").sees("ringed in green").letter("z");
    window.sees_no("had to be a mine").sees("has found its mine");
    let mines = [(4, 2), (1, 4), (6, 4), (3, 6)];
    for (x, y) in (2..7).flat_map(|y| (0..7).map(move |x| (x, y))).filter(|cell| !mines.contains(cell)) {
        window.cell(Left, x, y);
    }
    let games = window.sees("Next puzzle").games(|rows| rows.len() == 2 && rows[0].summary.outcome == Outcome::Won);
    assert_eq!((games[0].summary.unranked, games[1].summary.outcome), (Some(Unranked::PlayedOn), Outcome::Lost));
    window.letter("n").sees("Learn to play · 2 of 8").click(["Puzzles"]).sees("1 of 8").sees("1 mistake");
    window.press(Named::ArrowRight).press(Named::Enter).sees("Learn to play · 3 of 8");
}

#[test]
fn a_fatal_chord_shows_its_wrong_flag_and_any_loss_can_be_taken_back() {
    let mut window = Window::playing("*.* ... S..");
    window.cell(Right, 1, 0).cell(Left, 0, 1).sees("A crossed-out flag stood on a safe cell");
    window.letter("z").cell(Right, 1, 0).cell(Left, 1, 0).sees("Won in");
}

#[test]
fn a_pack_is_made_played_elsewhere_updated_and_its_results_read() {
    let mut author = Window::new();
    save_new(save_new(&mut author, "One", 0), "Two", 1).click(["Add to a pack…"]).click(["New pack…"]);
    author.until("the library", |author| author.shows_times("16×12 · 1 mine", 4).then_some(()));
    author.fill("first-field", "Friday", false).fill("pack-search", "One", false).click_last("One");
    author
        .sees("In the pack: 2")
        .sees("No start cell")
        .click(["Save the pack"])
        .click(["See it"])
        .sees("0 of 2")
        .sees("No start cell");
    let share = |author: &mut Window| {
        author.saved_by(|author| author.click(["Pack", "Save the pack as a file"]).click(["Save it anyway"]))
    };
    let first = share(&mut author);

    let mut player = Window::new();
    player.board = (16, 12);
    player
        .command("u")
        .type_in("ann", "e")
        .click(["Play as"])
        .command("o")
        .name_file(&first)
        .sees("0 of 2")
        .sees("No start cell");
    player.press(Named::Enter).sees("Friday · 1 of 2").cell(Left, 1, 0).letter("z").cell(Left, 9, 9).cell(Left, 0, 0);
    player.sees("Next puzzle").command("2").click(["One"]).click(["Show the mines"]).cell(Left, 5, 0).command("s");
    player.sees("is saved").click(["Puzzles"]).sees("1 mistake");

    author.command("2").cell(Left, 3, 0).command("s").sees_no("Save •").click(["One"]).cell(Left, 7, 0).command("s");
    let mut author = author.restart(|_| ());
    let second = share(author.click(["Puzzles"]).click(["Friday"]).sees("No start cell"));
    player.command("o").name_file(&second).sees("brought up to date").sees("1 mistake");
    assert_eq!([top_rows(&player, "Two"), top_rows(&player, "One")], [&[".*.*"][..], &["*......*", "*....*"]]);

    let answers = player.saved_by(|player| player.click(["Pack", "Save my results for its author"]));
    author.click(["Results"]).click(["Import results…"]).name_file(&answers).sees("anne").sees("1 mistake");
    let csv = std::fs::read_to_string(author.saved_by(|author| author.click(["Save as CSV"]))).unwrap();
    assert!(csv.contains("anne,1,Two,true,1,"), "{csv}");

    author.click(["Pack", "Delete the pack"]).sees_no("Friday").click(["Undo"]).sees("Friday");
}
