use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BoardError, Pos};

/// Columns and rows, each from 1 to 255.
///
/// ```
/// let size: minebook::board::Size = "30x16".parse()?;
/// assert_eq!((size.width(), size.height(), size.area()), (30, 16, 480));
/// # Ok::<(), minebook::board::BoardError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The most that every exchange format can hold.
    pub const MAX_SIDE: u8 = u8::MAX;

    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        let side = |cells: usize| u8::try_from(cells).ok().filter(|&cells| cells > 0).ok_or(BoardError::SizeRange);
        Ok(Self { width: side(width)?, height: side(height)? })
    }

    /// For sizes written in the source.
    ///
    /// # Panics
    /// If a side is 0.
    pub const fn of(width: u8, height: u8) -> Self {
        assert!(width > 0 && height > 0);
        Self { width, height }
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn pos(self, x: impl TryInto<u8>, y: impl TryInto<u8>) -> Option<Pos> {
        Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&pos| self.contains(pos))
    }

    /// The cell of the board nearest to these coordinates.
    pub fn clamp(self, x: i32, y: i32) -> Pos {
        Pos::new(x.clamp(0, i32::from(self.width) - 1) as u8, y.clamp(0, i32::from(self.height) - 1) as u8)
    }

    pub fn centre(self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// The cell's place in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos));
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub fn pos_at(self, index: usize) -> Pos {
        debug_assert!(index < self.area());
        let width = usize::from(self.width);
        Pos::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The up to eight cells around `pos`, in reading order.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to 255, which no board contains.
        STEPS
            .iter()
            .map(move |&(dx, dy)| Pos::new(pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy)))
            .filter(move |&next| self.contains(next))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).ok_or(BoardError::SizeSyntax)?;
        let side = |text: &str| text.trim().parse().map_err(|_| BoardError::SizeSyntax);
        Self::new(side(width)?, side(height)?)
    }
}

impl TryFrom<(usize, usize)> for Size {
    type Error = BoardError;

    fn try_from((width, height): (usize, usize)) -> Result<Self, BoardError> {
        Self::new(width, height)
    }
}

impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.width.into(), size.height.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_every_edge_of_the_largest_board() {
        let size = Size::of(255, 255);
        let count = |x, y| size.neighbours(Pos::new(x, y)).count();
        assert_eq!([count(0, 0), count(254, 254), count(0, 9), count(9, 254), count(9, 9)], [3, 3, 5, 5, 8]);
    }

    #[test]
    fn sides_outside_the_limits_are_refused() {
        assert_eq!("0x9".parse::<Size>(), Err(BoardError::SizeRange));
        assert_eq!("9x256".parse::<Size>(), Err(BoardError::SizeRange));
        assert_eq!("9".parse::<Size>(), Err(BoardError::SizeSyntax));
        assert_eq!("255 X 1".parse(), Ok(Size::of(255, 1)));
    }
}
