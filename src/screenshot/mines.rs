//! How many mines a board has. The counter in a screenshot is not read.

use crate::board::{Grid, Level, Size};
use crate::formats::position::Square;

/// Beside the [`Level`]s: Google's three, and the Expert of some web pages, which is a column wider.
const OTHER_BOARDS: [(Size, usize); 4] =
    [(Size::of(10, 8), 10), (Size::of(18, 14), 40), (Size::of(24, 20), 99), (Size::of(31, 16), 99)];

pub(super) fn count(squares: &Grid<Square>) -> Option<usize> {
    shown(squares).or_else(|| usual(squares.size()))
}

/// The mines of a finished game, in which all of them show.
fn shown(squares: &Grid<Square>) -> Option<usize> {
    let count = |square| squares.find_all(move |&other| other == square).count();
    let around = squares.count_around(|square| matches!(square, Square::Flag | Square::Mine));
    let over = count(Square::Mine) > 1 || count(Square::Covered) == 0;
    let complete =
        squares.iter().all(|(pos, &square)| !matches!(square, Square::Open(number) if number != around[pos]));
    (over && complete).then(|| count(Square::Mine) + count(Square::Flag))
}

fn usual(size: Size) -> Option<usize> {
    let levels =
        Level::ALL.into_iter().chain([Level::Beginner8]).map(|level| (level.spec().size(), level.spec().mines()));
    let turned = Size::of(size.height(), size.width());
    levels.chain(OTHER_BOARDS).find(|board| board.0 == size || board.0 == turned).map(|board| board.1)
}
