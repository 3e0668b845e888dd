//! How many mines a board has. The counter in a screenshot is not read.

use crate::board::{Grid, Level, Size};
use crate::formats::position::Square;

/// Beside the [`Level`]s: Google's three, and the Expert of some web pages, which is a column wider.
const OTHER_BOARDS: [(Size, usize); 4] =
    [(Size::of(10, 8), 10), (Size::of(18, 14), 40), (Size::of(24, 20), 99), (Size::of(31, 16), 99)];

pub(super) fn count(squares: &Grid<Square>) -> Option<usize> {
    let marked = |square: &Square| matches!(square, Square::Flag | Square::Mine);
    let lost = squares.find_all(|&square| square == Square::Mine).count() > 1;
    let shown = if lost { exactly(squares, marked) } else { won(squares) };
    // A few flags too many may be wrong ones. More show that the board is not the usual one of its size.
    shown.or_else(|| usual(squares.size()).filter(|&mines| squares.find_all(marked).count() <= mines + mines / 10))
}

/// The cells that were never opened, if the numbers prove every one of them a mine.
fn won(squares: &Grid<Square>) -> Option<usize> {
    let is_open = |square: &Square| matches!(square, Square::Open(_));
    let witnesses = squares.count_around(is_open);
    let all_told = squares.iter().all(|(pos, &square)| square != Square::Covered || witnesses[pos] > 0);
    exactly(squares, |square| !is_open(square)).filter(|_| all_told)
}

/// How many squares pass the test, if as mines they meet every number.
fn exactly(squares: &Grid<Square>, is_mine: impl Fn(&Square) -> bool) -> Option<usize> {
    let around = squares.count_around(&is_mine);
    let unmet = squares.iter().any(|(pos, &square)| matches!(square, Square::Open(number) if number != around[pos]));
    (!unmet).then(|| squares.find_all(is_mine).count())
}

/// The mines that a board of this size has in the programs that offer it.
pub(super) fn usual(size: Size) -> Option<usize> {
    let levels =
        Level::ALL.into_iter().chain([Level::Beginner8]).map(|level| (level.spec().size(), level.spec().mines()));
    let turned = Size::of(size.height(), size.width());
    levels.chain(OTHER_BOARDS).find(|board| board.0 == size || board.0 == turned).map(|board| board.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::position;

    fn count_in(rows: &str) -> Option<usize> {
        count(&position::read_all(rows.as_bytes(), Some(0)).unwrap()[0].squares)
    }

    #[test]
    fn a_finished_game_shows_its_mines() {
        assert_eq!(count_in("6x1x0\n1FHMHM"), Some(3));
        assert_eq!(count_in("5x1x0\n01H2F"), Some(2));
    }

    #[test]
    fn a_game_that_may_hide_more_mines_has_no_count() {
        for rows in ["4x1x0\n1FHH", "4x1x0\n1MHH", "6x1x0\n1HHMHM"] {
            assert_eq!(count_in(rows), None, "{rows}");
        }
    }

    #[test]
    fn a_standard_size_has_its_usual_mines_either_way_up_unless_the_flags_deny_it() {
        let board = |size: Size, flags| {
            Grid::from_fn(size, |pos| if size.index(pos) < flags { Square::Flag } else { Square::Covered })
        };
        assert_eq!(count(&board(Size::of(16, 30), 0)), Some(99));
        assert_eq!(count(&board(Size::of(18, 14), 41)), Some(40));
        assert_eq!(count(&board(Size::of(9, 9), 20)), None);
    }
}
