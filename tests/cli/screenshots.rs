//! Screenshots in `position` and `solve`.

use image::{ImageFormat, RgbImage};
use minebook::formats::position;
use minebook::render::{Area, Painter, Scene, Skin};

use crate::support::{Printed, Sandbox};

const POSITION: &str = "6x5x2\n0001HH\n0001HH\n00011H\n00001H\n00001H\n";

fn save(sandbox: &Sandbox, position: &str) {
    let squares = position::read_all(position.as_bytes(), None).unwrap().remove(0).squares;
    let picture = Painter::new(Skin::Classic, 24).paint(&Scene::of_squares(&squares), Area::whole(squares.size()));
    picture.save_with_format(sandbox.path("shot"), ImageFormat::Png).unwrap();
}

#[test]
fn a_screenshot_is_read_from_a_file_or_a_pipe_and_records_nothing() {
    let sandbox = Sandbox::new();
    save(&sandbox, POSITION);
    sandbox.run("position shot").code(1).stdout("").says("--mines");
    sandbox.run("position shot --mines 2").success().stdout(POSITION).stderr("");
    sandbox.write("typed.mine", POSITION);
    let mut piped = assert_cmd::Command::from(sandbox.command("solve - --mines 2"));
    piped.write_stdin(sandbox.read("shot")).assert().success().stdout(sandbox.text("solve typed.mine"));
    assert!(sandbox.column("", "id").is_empty());
}

#[test]
fn a_doubt_is_a_warning() {
    let (sandbox, impossible) = (Sandbox::new(), POSITION.replacen('1', "7", 1));
    save(&sandbox, &impossible);
    sandbox.run("position shot --mines 2").success().stdout(impossible).says("row 1, column 4: read as 7");
}

#[test]
fn a_picture_without_a_board_says_so() {
    let sandbox = Sandbox::new();
    RgbImage::new(100, 100).save(sandbox.path("night.jpg")).unwrap();
    sandbox.run("solve night.jpg").code(1).stdout("").says("No Minesweeper board");
}
