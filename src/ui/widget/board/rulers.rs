//! The numbers of the rows and columns, by which hints and proofs name cells.
//!
//! They stand in the margin just outside the board's widget rather than take room from it, so that no cell moves under
//! the pointer when they appear.

use iced::advanced::Renderer as _;
use iced::advanced::text::{self, Renderer as _};
use iced::{Point, Rectangle, Renderer, Size, alignment};

use super::Camera;
use crate::ui::theme::{REGULAR, Theme, Tone};

/// The room that a screen leaves above a board that may be numbered. Its usual margin is enough on the left.
pub const RULER: f32 = 14.0;

const TEXT: f32 = 10.0;
/// The width of a digit.
const DIGIT: f32 = 6.2;

pub fn draw(renderer: &mut Renderer, camera: &Camera, theme: &Theme) {
    let Some(shown) = camera.board_bounds().intersection(&camera.bounds()) else { return };
    let (board, visible, cell) = (camera.board_bounds(), camera.visible(), camera.cell() as f32 / theme.scale);
    let width = |number: u32| (number.ilog10() + 1) as f32 * DIGIT;
    // Where the cells are too small for a number each, round numbers stand for them.
    let numbers = |first: u32, count: u32, room: f32| {
        let step = [1, 2, 5].into_iter().find(|&step| step as f32 * cell >= room).unwrap_or(10);
        (first + 1..=first + count)
            .filter(move |number| number % step == 0)
            .map(|number| (number, (number as f32 - 0.5) * cell))
    };

    let above = Rectangle { y: shown.y - RULER, height: RULER, ..shown };
    let columns = numbers(visible.x, visible.columns, width(visible.x + visible.columns.max(1)) + 3.0);
    write(
        renderer,
        theme,
        above,
        columns.map(|(number, middle)| (number, Point::new(board.x + middle - width(number) / 2.0, above.y))),
    );

    let widest = width(visible.y + visible.rows.max(1)) + 3.0;
    let beside = Rectangle { x: shown.x - widest, width: widest, ..shown };
    let rows = numbers(visible.y, visible.rows, TEXT + 2.0);
    write(
        renderer,
        theme,
        beside,
        rows.map(|(number, middle)| {
            (number, Point::new(shown.x - 3.0 - width(number), board.y + middle - RULER / 2.0))
        }),
    );
}

/// Each number is placed by its top left corner, since iced_tiny_skia 0.14 repaints the wrong place for aligned text.
fn write(renderer: &mut Renderer, theme: &Theme, strip: Rectangle, numbers: impl Iterator<Item = (u32, Point)>) {
    renderer.with_layer(strip, |renderer| {
        for (number, corner) in numbers {
            let text = text::Text {
                content: number.to_string(),
                bounds: Size::new(4.0 * DIGIT, RULER),
                size: TEXT.into(),
                line_height: iced::Pixels(RULER).into(),
                font: REGULAR,
                align_x: text::Alignment::Left,
                align_y: alignment::Vertical::Top,
                shaping: text::Shaping::Basic,
                wrapping: text::Wrapping::None,
            };
            renderer.fill_text(text, corner, theme.tone(Tone::Muted), strip);
        }
    });
}
