//! Clicks, on screens of any size and scale.

use minebook::board::Pos;
use minebook::game::{Outcome, Record};

use crate::session::{Desktop, until};

fn cells(record: &Record) -> Vec<Option<Pos>> {
    record.recording.moves().iter().map(|step| step.action.pos()).collect()
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_hundred_clicks_with_no_delay_all_land_and_outlast_a_kill() {
    let mut desktop = Desktop::x11("2560x1600").with_window("1");
    let (left, top, side) = desktop.find_board();
    let targets: Vec<Pos> =
        (0..100).map(|index: u16| index * 37 % 480).map(|at| Pos::new((at % 30) as u8, (at / 30) as u8)).collect();
    let click = |(index, pos): (usize, &Pos)| {
        let (x, y) = (left + u32::from(pos.x) * side + side / 2, top + u32::from(pos.y) * side + side / 2);
        let button = if index == 0 { 1 } else { 3 };
        format!("mousemove {x} {y} mousedown {button} mouseup {button} ")
    };
    desktop.xdotool(&targets.iter().enumerate().map(click).collect::<String>());
    desktop.game(|_, record| record.recording.moves().len() == targets.len());
    desktop.kill_window();
    let record = desktop.game(|outcome, _| outcome == Outcome::Unfinished);
    assert_eq!(cells(&record), targets.into_iter().map(Some).collect::<Vec<_>>());
}

fn assert_clicks_land_in_the_corners(desktop: &Desktop, case: &str) {
    let (left, top, side) = desktop.find_board();
    let (right, bottom) = (left + 30 * side - 6, top + 16 * side - 6);
    let corners = [(right, top, 3), (left, bottom, 3), (right, bottom, 3), (left, top, 1)];
    desktop.xdotool(&corners.map(|(x, y, button)| format!("mousemove {x} {y} click {button} ")).concat());
    let expected = [(29, 0), (0, 15), (29, 15), (0, 0)].map(|(x, y)| Some(Pos::new(x, y)));
    assert_eq!(cells(&desktop.game(|_, _| true)), expected, "{case}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn clicks_land_in_the_corner_cells_at_every_scale() {
    for scale in ["1.25", "1.5"] {
        assert_clicks_land_in_the_corners(&Desktop::x11("2560x1600").with_window(scale), scale);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_opens_within_a_small_screen() {
    for (width, height, scale) in [(1400, 900, "1.25"), (1920, 1080, "2"), (1024, 600, "1")] {
        let screen = format!("{width}x{height}");
        let desktop = Desktop::x11(&screen).with_window(scale);
        until(&format!("a window within {screen}"), || {
            let geometry = desktop.xdotool("search --sync --name ^Minebook$ getwindowgeometry --shell");
            let value = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse::<u32>().ok());
            (value("X=")? + value("WIDTH=")? <= width && value("Y=")? + value("HEIGHT=")? <= height).then_some(())
        });
        assert_clicks_land_in_the_corners(&desktop, &screen);
    }
}
