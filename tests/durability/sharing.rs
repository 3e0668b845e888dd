//! Several programs on one database.

use std::thread;

use crate::support::{Printed, Sandbox, WIN};

#[test]
fn writers_that_start_together_on_a_new_folder_lose_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write_replays(30);
    thread::scope(|scope| {
        for player in ["a", "b", "c", "d"] {
            scope.spawn(|| (0..3).for_each(|_| drop(sandbox.play(player, WIN).stderr(""))));
        }
        for line in ["import replays", "import replays", "backup copy.db"] {
            scope.spawn(|| sandbox.run(line).success());
        }
    });
    assert_eq!((sandbox.checked_games(), sandbox.column("--outcome won", "id").len()), (42, 42));
    assert_eq!(sandbox.text("layout list"), Sandbox::new().text("layout list"));
}

#[test]
#[ignore = "waits out the five seconds that a writer gives a lock"]
fn play_goes_on_while_the_database_is_locked() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    let (mut game, other) = (sandbox.begin(), sandbox.database());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    game.play("1 3").play("f 1 1");
    assert_eq!(sandbox.checked_games(), 1);

    other.execute_batch("COMMIT").unwrap();
    game.finish("3 1").success().says("locked");
    assert_eq!((sandbox.checked_games(), sandbox.column("", "right")), (2, vec![1.into(); 2]));
}
