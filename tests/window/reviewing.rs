use minebook::game::{Outcome, Unranked};

use crate::harness::{Left, Named, Window};

/// A game lost at its second move on a cell that the 1 proves to be a mine.
pub fn lost() -> Window {
    let mut window = Window::playing("..*... ..*... ......");
    window.cell(Left, 0, 0).cell(Left, 2, 0).sees("Lost on a");
    window
}

#[test]
fn a_mistake_is_explained_and_can_be_played_again() {
    let mut window = lost();
    let original = window.games(|rows| rows.iter().any(|row| row.summary.outcome == Outcome::Lost)).remove(0);
    window.letter("r").sees("The cell at row 1, column 3 was provably a mine").sees("The 2 at row 1, column 2");
    window.press(Named::F5).cell(Left, 2, 2).cell(Left, 5, 0);
    let games = window.games(|rows| rows.len() == 2 && rows[0].summary.outcome == Outcome::Won);
    assert_eq!((games[0].summary.unranked, games[0].summary.metrics.clicks.total()), (Some(Unranked::PlayedOn), 2));
    assert_eq!(games[1], original);
}

#[test]
fn games_are_noted_found_exported_deleted_and_brought_back() {
    let mut window = lost();
    window.press(Named::F3).cell(Left, 0, 0).press(Named::F2);
    window.games(|rows| rows.len() == 2 && rows[0].summary.outcome == Outcome::Abandoned);
    window.click(["History"]).sees("2 games").sees("abandoned at");
    window.type_in("Add a note", "=lunch").letter("s").games(|rows| rows[0].summary.starred);
    window.type_in("Player, layout or note", "LUNCH").sees("1 game");
    let csv = std::fs::read_to_string(window.saved_by(|window| window.click(["Export", "This list as CSV"]))).unwrap();
    assert_eq!((csv.lines().count(), csv.contains("'=lunch")), (2, true));
    window.press(Named::Delete).sees("No game matches").click(["Undo"]).games(|rows| rows.len() == 2);
}

#[test]
fn renaming_to_a_taken_name_asks_and_then_merges() {
    let mut window = lost();
    window
        .command("u")
        .type_in("ann", "王")
        .click(["Play as"])
        .press(Named::F2)
        .cell(Left, 2, 0)
        .games(|rows| rows.len() == 2);
    window.command("u").click(["Rename"]).type_in("ann", "王").sees("cannot be undone").click(["Merge"]);
    window.games(|rows| rows.iter().all(|row| row.summary.player.as_deref() == Some("ann王")));
}

#[test]
fn a_game_in_progress_follows_its_players_new_name() {
    let mut window = Window::playing(".*.");
    window.cell(Left, 0, 0).games(|rows| rows.len() == 1);
    window
        .command("u")
        .click(["Rename"])
        .type_in("ann", "e")
        .click(["Rename"])
        .sees("anne")
        .letter("p")
        .cell(Left, 2, 0);
    let games = window.games(|rows| rows[0].summary.outcome == Outcome::Won);
    assert_eq!(games[0].summary.player.as_deref(), Some("anne"));
}

#[test]
fn a_replay_file_is_only_watched_until_it_is_kept() {
    let file = std::fs::read(lost().letter("r").saved_by(|window| window.click(["Export", "JSON replay"]))).unwrap();
    let mut friend = Window::opening(&file);
    friend.sees("Lost on a blunder").games(<[_]>::is_empty);
    friend.click(["Keep"]).games(|rows| rows.len() == 1);
}

/// A window with these games imported. Each is a board, a player, a deal, and whether a countdown ran out on it.
fn with_games(games: impl Iterator<Item = (Vec<String>, String, &'static str, bool)>) -> Window {
    let mut window = Window::new();
    std::fs::create_dir(window.file("games")).unwrap();
    for (number, (layout, player, deal, timed_out)) in games.enumerate() {
        let game = serde_json::json!({
            "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::now_v7(), "deal": deal, "player": player,
            "layout": layout, "time_ms": 5000, "moves": [{ "ms": 0, "kind": "open", "x": 0, "y": 0 }],
            "mode": if timed_out { serde_json::json!({ "countdown": { "limit_ms": 5000 } }) } else { "classic".into() },
        });
        std::fs::write(window.file(&format!("games/{number:03}.json")), game.to_string()).unwrap();
    }
    let folder = window.file("games");
    window.command("i").name_file(&folder).sees("Refused: 0");
    window
}

#[test]
fn best_times_show_the_levels_however_many_layouts_were_won_first() {
    let layouts = (2..14).map(|safe| (vec![".".repeat(safe) + "*"], "ann".into(), "fixed", false));
    let beginner = [vec![".........".to_owned(); 7], vec!["........*".into(), "*********".into()]].concat();
    let mut window = with_games(layouts.chain([(beginner, "ann".into(), "safe", false)]));
    window.command("4").click(["Beginner, safe first click", "All boards"]).sees("Best times").sees("Beginner, safe");
}

#[test]
fn the_losses_without_a_grade_are_listed_alone() {
    let games =
        [("*..", false), (".*.", true)].map(|(row, timed_out)| (vec![row.into()], "ann".into(), "safe", timed_out));
    let mut window = with_games(games.into_iter());
    window.command("4").sees("First").click(["Time or ungraded"]).sees("1 game").sees("lost at");
}

#[test]
fn a_player_whom_the_menu_has_no_room_for_can_be_found() {
    let mut window = with_games((0..70).map(|number| (vec!["..*".into()], format!("p{number:02}"), "safe", false)));
    window.command("3").sees("70 games").choose_last("All players", "10 more…");
    window.sees("p00").fill("first-field", "69", true).sees("1 game");
}

#[test]
fn the_fewest_clicks_play_in_the_place_of_the_game() {
    let mut window = Window::playing("... .*. ...");
    window.cell(Left, 1, 1).letter("r").sees("Lost on").click(["Clicks"]);
    window.click(["Watch the fewest clicks"]).click(["Show the mines"]);
    window.sees("The fewest clicks: 5").sees("knowing where the mines are").sees("8 / 8");
    window.letter("f").sees("Lost on").games(|rows| rows.len() == 1);
}
