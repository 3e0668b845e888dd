//! Two hundred kills, at random moments of the work.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::Sandbox;

/// Runs the command once to learn how long it takes, and then kills it `kills` times. `inspect` gets each run's number
/// and what it had printed.
fn kill_often(kills: usize, command: impl Fn(usize) -> Command, mut inspect: impl FnMut(usize, &str)) {
    let (mut rng, mut span, mut killed) = (Xoshiro256PlusPlus::seed_from_u64(1), None::<Duration>, 0);
    for run in 0.. {
        let start = Instant::now();
        let mut child = command(run).stdout(Stdio::piped()).spawn().unwrap();
        if let Some(span) = span {
            std::thread::sleep(span.mul_f64(rng.random()));
            child.kill().unwrap();
        }
        let output = child.wait_with_output().unwrap();
        if output.status.success() {
            // Too late for a kill, so the next ones come sooner.
            span = Some(start.elapsed());
        } else {
            assert!(span.is_some() && (cfg!(windows) || output.status.code().is_none()), "{output:?}");
            killed += 1;
        }
        inspect(run, &String::from_utf8_lossy(&output.stdout));
        if killed == kills {
            return;
        }
    }
}

#[test]
fn a_killed_game_is_unfinished_and_has_its_moves() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.begin();
    game.play("f 1 1").play("1 3");
    game.kill();
    let game = sandbox.json("show last");
    assert_eq!(
        [&game["outcome"], &game["moves"][0]["kind"], &game["moves"][1]["kind"]],
        ["unfinished", "flag", "open"]
    );
}

#[test]
#[ignore = "takes several seconds"]
fn playing_and_finishing_keep_every_move_that_was_shown() {
    const MOVES: usize = 12;
    let sandbox = Sandbox::new();
    sandbox.write("row.txt", ".*".repeat(MOVES));
    sandbox.write("moves.txt", (0..MOVES).map(|cell| format!("1 {}\n", 2 * cell + 1)).collect::<String>());
    let play = |run| {
        let mut command = sandbox.command(&format!("console --layout row.txt --player {run}"));
        command.stdin(File::open(sandbox.path("moves.txt")).unwrap());
        command
    };
    kill_often(110, play, |run, printed| {
        let shown = printed.matches("Mines left").count().saturating_sub(1);
        let game = sandbox.json(&format!("games --player {run}"))[0].clone();
        let stored = game["left"].as_u64().unwrap_or(0) as usize;
        assert!(stored >= shown, "{game} after {printed}");
        assert_eq!(game["outcome"] == "won", stored == MOVES, "{game}");
        assert!(stored == MOVES || !printed.contains("You won"), "{game}");
    });
    assert!(sandbox.column("", "outcome").contains(&"unfinished".into()));
    assert_eq!(sandbox.checked_games(), sandbox.column("", "id").len());
}

#[test]
#[ignore = "takes several seconds"]
fn an_import_leaves_no_half_game_and_can_be_repeated() {
    const GAMES: usize = 250;
    let sandbox = Sandbox::new();
    sandbox.write_replays(GAMES);
    let import = |_| sandbox.command("import replays");
    kill_often(30, import, |_, _| {
        let added = GAMES - sandbox.checked_games();
        assert!(sandbox.text("import replays").starts_with(&format!("Added {added} game")));
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    });
}

#[test]
#[ignore = "takes several seconds"]
fn a_first_start_is_completed_by_the_next() {
    let (sandbox, starters) = (Sandbox::new(), Sandbox::new().text("layout list"));
    let start = |_| sandbox.command("stats");
    kill_often(60, start, |_, _| {
        assert_eq!((sandbox.checked_games(), &sandbox.text("layout list")), (0, &starters));
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    });
}

#[test]
fn a_game_killed_between_moves_keeps_its_clock() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.begin();
    game.play("1 3");
    let began = Instant::now();
    while sandbox.json("show last")["time_ms"].as_u64() < Some(1000) {
        assert!(began.elapsed() < Duration::from_secs(60), "the clock was never written");
        std::thread::sleep(Duration::from_millis(100));
    }
    game.kill();
    assert_eq!(sandbox.checked_games(), 1);
}

#[test]
#[ignore = "takes several seconds"]
fn an_upgrade_is_completed_by_the_next_start() {
    let sandbox = Sandbox::new();
    let put_back = || sandbox.write("data/minebook.db", include_bytes!("../fixtures/0.1.0/minebook.db"));
    put_back();
    let upgrade = |_| sandbox.command("stats");
    kill_often(40, upgrade, |_, _| {
        assert_eq!((sandbox.checked_games(), sandbox.json("layout list").as_array().unwrap().len()), (2, 43));
        assert!(sandbox.text("import data/minebook.v1.db").starts_with("Added 0 games and 0 layouts. Already"));
        fs::remove_dir_all(sandbox.path("data")).unwrap();
        put_back();
    });
}
