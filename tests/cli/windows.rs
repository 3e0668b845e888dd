//! What only Windows does with files.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use crate::support::{Printed, Sandbox, WIN};

#[test]
fn the_names_of_devices_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    for line in ["backup CON", "backup data/lpt1.db", "snapshot last -o nul.png", "export last -o Aux.tar.json"] {
        sandbox.run(&format!("{line} --force")).code(1).says("Name an ordinary file.");
    }
    sandbox.run("backup CONSOLE.db").success();
    sandbox.run("snapshot last -o COM10.png").success();
}

#[test]
fn a_file_that_another_program_holds_open_stays_whole() {
    const FILE_SHARE_READ: u32 = 1;
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    sandbox.write("out/game.json", "old");
    let viewer = File::options().read(true).share_mode(FILE_SHARE_READ).open(sandbox.path("out/game.json")).unwrap();
    sandbox.run("export last -o out/game.json --force").code(1).says("game.json");
    assert_eq!((sandbox.read("out/game.json"), sandbox.path("out").read_dir().unwrap().count()), (b"old".into(), 1));

    drop(viewer);
    sandbox.run("export last -o out/game.json --force").success();
    assert_eq!(sandbox.json("show out/game.json")["outcome"], "won");
}
