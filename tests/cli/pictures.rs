use crate::support::{CORNERS, Printed, Sandbox, WIN};

#[test]
fn a_snapshot_shows_the_board_after_the_chosen_move() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    let picture = |options: &str| {
        sandbox.run(&format!("snapshot last -o board.png --force --board-only --cell 10 {options}")).success();
        image::open(sandbox.path("board.png")).unwrap().into_rgb8()
    };
    let (opened, flagged) = (picture("--move 1"), picture("--move 2"));
    assert_eq!(opened.dimensions(), (30, 30));
    let changed = opened.enumerate_pixels().filter(|&(x, y, pixel)| flagged.get_pixel(x, y) != pixel);
    assert_eq!(changed.map(|(x, y, _)| (x / 10, y / 10)).max(), Some((0, 0)));
    assert_eq!(picture("--move 3"), picture(""));
    assert_ne!(picture("--skin light"), picture(""));
    sandbox.run("snapshot last -o late.png --move 4").code(1).says("only 3 moves");
}

#[test]
fn a_gif_runs_from_the_covered_board_to_the_end() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", WIN);
    sandbox.run("snapshot last -o game.gif --board-only --cell 8").success();
    let gif = gif::Decoder::new(std::io::Cursor::new(sandbox.read("game.gif"))).unwrap();
    assert_eq!((gif.width(), gif.height()), (24, 24));
    assert!(gif.into_iter().map(Result::unwrap).count() >= 2);
}

#[test]
fn a_puzzle_card_opens_as_its_layout() {
    let sandbox = Sandbox::new();
    sandbox.run("snapshot corners.txt --card -o card.png").success();
    sandbox.run("layout convert card.png --to grid").success().stdout(CORNERS);
}

#[test]
fn a_picture_that_is_too_large_leaves_no_file() {
    let sandbox = Sandbox::new();
    sandbox.run("snapshot corners.txt --cell 100000 -o huge.png").code(1).says("too large");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
}
