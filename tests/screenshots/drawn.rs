//! Boards in looks that are not Minebook's, with signs that the reader's own strokes had no part in.

use image::{Rgb, RgbImage};
use minebook::board::{Grid, Pos};
use minebook::formats::position::Square;

pub const CELL: u32 = 24;
/// The page shows for this many pixels around the board.
pub const MARGIN: u32 = 31;

/// Rows of five dots.
const DIGITS: [[u8; 7]; 8] = [
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
];
const ZERO: [u8; 7] = [14, 17, 17, 17, 17, 17, 14];
const FLAG: [u8; 7] = [24, 30, 31, 30, 24, 16, 16];

#[derive(Debug, Clone, Copy)]
pub enum Style {
    /// Raised tiles of the same grey as the open cells and the page.
    Bevel,
    /// Two greens and two tans, with no lines.
    Chequer,
    /// Blue tiles that darken across the board.
    Sheen,
    /// Grey tiles with wide gaps, and signs in one colour.
    Gaps,
    /// Open cells are only signs on the page, and zeros are written.
    Unlined,
    /// Signs of half the size, up in a corner.
    Small,
    /// Flags and mines are only colours, and zeros are darker than covered cells.
    Painted,
    /// Covered tiles of black and white dots.
    Dithered,
    /// Open tiles that darken downwards.
    Glossy,
}

impl Style {
    pub const USUAL: [Self; 4] = [Self::Bevel, Self::Chequer, Self::Sheen, Self::Gaps];
    pub const ODD: [Self; 5] = [Self::Unlined, Self::Small, Self::Painted, Self::Dithered, Self::Glossy];

    pub fn draw(self, squares: &Grid<Square>) -> RgbImage {
        let size = squares.size();
        let [width, height] = [size.width(), size.height()].map(|cells| u32::from(cells) * CELL + 2 * MARGIN);
        RgbImage::from_fn(width, height, |x, y| {
            let [x, y] = [x, y].map(|at| at.wrapping_sub(MARGIN));
            Rgb(size.pos(x / CELL, y / CELL).map_or([192; 3], |pos| {
                let (square, within) = (squares[pos], (x % CELL, y % CELL));
                self.sign(square, within).unwrap_or(self.tile(square, pos, within))
            }))
        })
    }

    fn tile(self, square: Square, pos: Pos, (x, y): (u32, u32)) -> [u8; 3] {
        let open = matches!(square, Square::Open(_));
        let (near, far) = (x.min(y), CELL - 1 - x.max(y));
        match self {
            Self::Bevel if open => [if near == 0 { 128 } else { 192 }; 3],
            Self::Bevel if near.min(far) < 3 => [if near < far { 255 } else { 128 }; 3],
            Self::Bevel => [192; 3],
            Self::Chequer => if open { [225, 195, 160] } else { [165, 210, 85] }.map(|c| c - 7 * ((pos.x + pos.y) % 2)),
            Self::Sheen if near == 0 => [30, 35, 60],
            Self::Sheen if open => [210, 220, 240].map(|channel| channel - 2 * pos.x),
            Self::Sheen => [170 - 7 * pos.x, 215 - 7 * pos.x, 250].map(|channel| channel - (x + y) as u8),
            Self::Gaps if near.min(far) < 3 => [248; 3],
            Self::Gaps => [if open { 222 } else { 180 }; 3],
            Self::Unlined if open || near.min(far) < 1 => [192; 3],
            Self::Unlined => [90, 120, 150],
            Self::Small | Self::Painted | Self::Dithered | Self::Glossy if near == 0 => [0; 3],
            Self::Painted if square == Square::Flag => [250, 220, 0],
            Self::Painted if square == Square::Mine => [230, 20, 20],
            Self::Painted if square == Square::Open(0) => [110; 3],
            Self::Dithered if !open => [if (x + y) % 2 == 0 { 0 } else { 255 }; 3],
            Self::Glossy if open => [255 - 4 * y as u8; 3],
            Self::Glossy => [120, 170, 230],
            Self::Small | Self::Painted | Self::Dithered => [if open { 255 } else { 205 }; 3],
        }
    }

    fn sign(self, square: Square, (x, y): (u32, u32)) -> Option<[u8; 3]> {
        let (column, row) = match self {
            Self::Small => (x.wrapping_sub(6), y.wrapping_sub(5)),
            _ => (x.wrapping_sub(7) / 2, y.wrapping_sub(5) / 2),
        };
        let dot = |rows: [u8; 7]| column < 5 && row < 7 && rows[row as usize] & (16 >> column) != 0;
        let colour = match square {
            Square::Open(number @ 1..) if dot(DIGITS[usize::from(number) - 1]) => {
                [[20, 40, 220], [20, 120, 30], [200, 20, 20], [70, 0, 120]][usize::from(number - 1) % 4]
            }
            Square::Open(0) if matches!(self, Self::Unlined) && dot(ZERO) => [60; 3],
            Square::Flag | Square::Mine if matches!(self, Self::Painted) => return None,
            Square::Flag if dot(FLAG) => [230, 40, 10],
            Square::Mine if (x as f32 - 11.5).hypot(y as f32 - 11.5) < 6.5 => [10; 3],
            _ => return None,
        };
        Some(if matches!(self, Self::Gaps) { [45; 3] } else { colour })
    }
}
