//! What the rules of the game say against a reading.

use crate::board::{Grid, Pos};
use crate::formats::position::Square;

/// How badly the number at `pos` fits its neighbours, from 0 to 1. Other squares always fit.
pub(super) fn misfit(squares: &Grid<Square>, pos: Pos) -> f32 {
    /// Players do plant wrong flags.
    const TOO_MANY_FLAGS: f32 = 0.5;
    let Square::Open(number) = squares[pos] else { return 0.0 };
    let (mut covered, mut flags, mut mines) = (0, 0, 0);
    for next in squares.size().neighbours(pos) {
        match squares[next] {
            Square::Open(_) => {}
            Square::Covered => covered += 1,
            Square::Flag => flags += 1,
            Square::Mine => mines += 1,
        }
    }
    if number < mines || number > covered + flags + mines {
        1.0
    } else if number < flags + mines {
        TOO_MANY_FLAGS
    } else {
        0.0
    }
}

/// The cells with all that touch them, each once.
pub(super) fn surroundings(squares: &Grid<Square>, cells: &[Pos]) -> Vec<Pos> {
    let mut near: Vec<_> = cells.iter().flat_map(|&pos| squares.size().neighbours(pos).chain([pos])).collect();
    near.sort_unstable();
    near.dedup();
    near
}

/// Names these cells, and sums the misfits of those that are `near`.
pub(super) fn try_name(squares: &mut Grid<Square>, cells: &[Pos], name: Square, near: &[Pos]) -> f32 {
    cells.iter().for_each(|&pos| squares[pos] = name);
    near.iter().map(|&pos| misfit(squares, pos)).sum()
}
