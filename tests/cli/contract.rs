//! What every command has in common.

use std::process::Stdio;

use assert_cmd::assert::OutputAssertExt;

use crate::support::{Printed, Sandbox, WIN};

#[test]
fn wrong_usage_exits_with_2_and_prints_no_result() {
    let sandbox = Sandbox::new();
    for line in [
        "gmaes",
        "games --sort colour",
        "games --since 01/02/2026",
        "console --size 9x9",
        "console --level expert --layout corners.txt",
        "generate --size 3x3 --mines 9",
        "generate --size 256x1 --mines 1",
        "generate --start 10,1",
        "export last -o game.txt",
        "snapshot last -o game.gif --move 1",
        "import",
    ] {
        sandbox.run(line).code(2).stdout("").says("error: ");
    }
}

#[test]
fn a_failure_exits_with_1_and_says_why() {
    let sandbox = Sandbox::new();
    for (line, reason) in [
        ("show last", "no games yet"),
        ("review 7", "no game 7"),
        ("show 99999999999", "no game 99999999999"),
        ("show corners.txt", "a layout, not a game"),
        ("layout show missing", "no file or saved layout named \"missing\""),
        ("solve corners.txt", "no position"),
        ("backup missing/copy.db", "Cannot write missing/copy.db"),
        ("missing.avf", "Cannot read missing.avf"),
    ] {
        sandbox.run(line).code(1).stdout("").says(reason);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    for line in [
        "games",
        "games --format csv",
        "games --format json",
        "show last --format json",
        "review last",
        "stats",
        "layout list",
        "generate --count 100000",
        "completions bash",
        "console --layout corners.txt --start 1,1",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        sandbox.command(line).stdin(Stdio::null()).stdout(writer).assert().success().stderr("");
    }
    assert_eq!(sandbox.column("", "outcome"), ["lost", "won"]);
}

#[test]
fn an_existing_file_is_replaced_only_by_force() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    for (line, file) in [
        ("export last -o", "old.json"),
        ("snapshot last -o", "old.png"),
        ("snapshot last -o", "old.gif"),
        ("layout convert corners.txt --to mbf -o", "old.mbf"),
        ("backup", "old.db"),
    ] {
        sandbox.write(file, "precious");
        sandbox.run(&format!("{line} {file}")).code(1).says("--force");
        assert_eq!(sandbox.read(file), b"precious");
        sandbox.run(&format!("{line} {file} --force")).success();
        assert_ne!(sandbox.read(file), b"precious");
    }
}

#[test]
fn force_never_replaces_the_database() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    for file in ["data/minebook.db", "data/../data/minebook.db-wal"] {
        sandbox.run(&format!("backup {file} --force")).code(1).says("database in use");
    }
    sandbox.run("layout convert corners.txt --to grid --force -o data/minebook.db").code(1);
    assert_eq!(sandbox.column("", "player"), ["ann"]);
}

#[cfg(unix)]
#[test]
fn force_writes_through_a_link_and_leaves_other_special_files_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("target", "old");
    std::os::unix::fs::symlink("target", sandbox.path("link")).unwrap();
    sandbox.run("layout convert corners.txt --to grid --force -o link").success();
    assert_eq!((sandbox.path("link").is_symlink(), sandbox.read("target")), (true, sandbox.read("corners.txt")));

    std::os::unix::net::UnixListener::bind(sandbox.path("socket")).unwrap();
    std::os::unix::fs::symlink("nowhere", sandbox.path("broken")).unwrap();
    for name in ["socket", "broken"] {
        sandbox.run(&format!("layout convert corners.txt --to grid --force -o {name}")).code(1).says("ordinary file");
        assert!(!sandbox.path(name).is_file());
    }
}

#[test]
fn the_data_folder_option_wins_over_the_variable() {
    let sandbox = Sandbox::new();
    // SQLite would read the second name as a URI.
    for folder in ["other/deep", "file:odd"].into_iter().take(if cfg!(windows) { 1 } else { 2 }) {
        sandbox.run(&format!("stats --data-dir {folder}")).success();
        assert!(sandbox.path(folder).join("minebook.db").exists());
    }
    assert!(!sandbox.path("data").exists());
}
