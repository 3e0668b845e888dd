use crate::board::{Pos, Size};

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    corner: Pos,
    size: Size,
}

impl Region {
    /// The rectangle with these opposite corners.
    pub fn between(a: Pos, b: Pos) -> Self {
        let size = Size::of(a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1);
        Self { corner: Pos::new(a.x.min(b.x), a.y.min(b.y)), size }
    }

    /// A rectangle of `size` with its top left as near to `(x, y)` as the board allows, cut if it is too large.
    pub fn within(board: Size, size: Size, x: i32, y: i32) -> Self {
        let size = Size::of(size.width().min(board.width()), size.height().min(board.height()));
        let room = Size::of(board.width() - size.width() + 1, board.height() - size.height() + 1);
        Self { corner: room.clamp(x, y), size }
    }

    pub fn corner(self) -> Pos {
        self.corner
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.size
            .pos(i32::from(pos.x) - i32::from(self.corner.x), i32::from(pos.y) - i32::from(self.corner.y))
            .is_some()
    }

    /// The board's cell at this place in the region.
    pub fn on_board(self, inner: Pos) -> Pos {
        Pos::new(self.corner.x + inner.x, self.corner.y + inner.y)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size.positions().map(move |inner| self.on_board(inner))
    }
}
