//! A disk that is really full or really read-only, even for root: a small one in memory that only the test can see.

use std::process::Command;
use std::{env, fs, thread};

use assert_cmd::assert::OutputAssertExt;

use crate::support::{Printed, Sandbox, WIN};

/// Has the calling test run again in a mount namespace of its own, where `data` is a disk of 2 MB.
fn on_small_disk(test: fn(&Sandbox)) {
    const INSIDE: &str = "MINEBOOK_TEST_HAS_NAMESPACE";
    if env::var_os(INSIDE).is_none() {
        let mut again = Command::new("unshare");
        again.args(["--map-root-user", "--mount"]).arg(env::current_exe().unwrap()).env(INSIDE, "1");
        let run = again.args(["--ignored", "--exact", thread::current().name().unwrap()]).assert();
        return assert!(run.success().out().contains("1 passed"));
    }
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    mount(&sandbox, "size=2m");
    test(&sandbox);
    Command::new("umount").arg(sandbox.path("data")).assert().success();
}

fn mount(sandbox: &Sandbox, options: &str) {
    let mut mount = Command::new("mount");
    mount.args(["--options-mode", "ignore", "-t", "tmpfs", "-o", options, "tmpfs"]).arg(sandbox.path("data"));
    mount.assert().success();
}

fn fill(sandbox: &Sandbox) {
    fs::write(sandbox.path("data/filler"), vec![0; 3 << 20]).unwrap_err();
}

#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_game_waits_for_room_on_a_full_disk() {
    on_small_disk(|sandbox| {
        sandbox.play("ann", WIN);
        let (mut patient, mut hasty) = (sandbox.begin(), sandbox.begin());
        fill(sandbox);
        patient.play("1 3").play("f 1 1");
        hasty.play("1 3");
        hasty.finish("3 1").code(1).says("The game was not saved. The disk is full.");

        fs::remove_file(sandbox.path("data/filler")).unwrap();
        patient.finish("3 1").success().says("The disk is full.");
        assert_eq!((sandbox.checked_games(), sandbox.column("", "right")), (2, vec![1.into(); 2]));
    });
}

#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_first_start_on_a_full_disk_is_completed_later() {
    on_small_disk(|sandbox| {
        fill(sandbox);
        let mut game = sandbox.begin();
        game.play("1 3");
        fs::remove_file(sandbox.path("data/filler")).unwrap();
        game.finish("3 1").success().says("disk is full");
        assert_eq!(sandbox.column("", "outcome"), ["won"]);
    });
}

#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_backup_that_does_not_fit_leaves_the_old_one() {
    on_small_disk(|sandbox| {
        sandbox.write("data/copy.db", "old");
        fill(sandbox);
        sandbox.run("backup data/copy.db --force --data-dir roomy").code(1).says("full");
        assert_eq!(
            (sandbox.read("data/copy.db"), sandbox.path("data").read_dir().unwrap().count()),
            (b"old".into(), 2)
        );
    });
}

#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_game_waits_for_a_read_only_folder_whose_backups_can_still_be_read() {
    on_small_disk(|sandbox| {
        sandbox.play("ann", WIN);
        sandbox.run("backup data/copy.db").success();
        mount(sandbox, "remount,ro");
        assert!(sandbox.text("import data/copy.db --data-dir other").starts_with("Added 1 game"));
        let mut game = sandbox.begin();
        game.play("1 3");

        mount(sandbox, "remount,rw");
        game.finish("3 1").success().says("read-only");
        assert_eq!(sandbox.column("", "outcome"), ["won", "won"]);
    });
}
