//! What a lesson can teach, and how to tell that a deduction uses it.

use crate::reasoner::{Clue, each};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// A number has only as many covered neighbours as it lacks mines.
    FindingMines,
    /// A number has all its mines.
    Satisfied,
    CornerOne,
    FullTwo,
    ThreeOnWall,
    CornerFive,
    LastMine,
    SatisfiedThree,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    ReducedOneOne,
    ReducedOneTwo,
    ReducedOneTwoOne,
    TwoTwo,
    OneThree,
    OneFour,
    Diagonal,
    AcrossGap,
    CounterAtZero,
    Counting,
    /// More than two numbers at once.
    Chain,
}

impl Idea {
    /// Whether drawing anything from this number uses the idea.
    pub fn is_in_one(self, clue: &Clue, width: usize) -> bool {
        let is_full = clue.left == clue.cells.count_ones();
        let offsets = || each(clue.cells).map(|cell| ((cell % width) as i32 - clue.x, (cell / width) as i32 - clue.y));
        let is_in_line = |side: i32| offsets().all(|(x, _)| x == side) || offsets().all(|(_, y)| y == side);
        match self {
            Self::FindingMines => is_full,
            Self::Satisfied => clue.left == 0,
            Self::CornerOne => is_full && clue.number == 1 && offsets().all(|(x, y)| x != 0 && y != 0),
            Self::FullTwo => is_full && (clue.number, clue.left) == (2, 2),
            Self::ThreeOnWall => is_full && (clue.number, clue.left) == (3, 3) && (is_in_line(-1) || is_in_line(1)),
            Self::CornerFive => is_full && clue.number == 5,
            Self::LastMine => is_full && clue.number > 1 && clue.left == 1,
            Self::SatisfiedThree => clue.number == 3 && clue.left == 0,
            _ => false,
        }
    }

    /// Whether comparing these two numbers uses the idea. `b` lacks at least as many mines as `a`.
    pub fn is_in_two(self, a: &Clue, b: &Clue, all: &[Clue]) -> bool {
        let (dx, dy, lefts) = (b.x - a.x, b.y - a.y, (a.left, b.left));
        let is_side_by_side = dx.abs() + dy.abs() == 1;
        // The numbers from `a` on through `b`, if they lack just these mines, and whether known mines reduce any.
        let run = |lacking: &[u32]| {
            let at = |(step, &left): (i32, &u32)| {
                all.iter().find(|clue| (clue.x, clue.y, clue.left) == (a.x + step * dx, a.y + step * dy, left))
            };
            let clues: Option<Vec<_>> = (0..).zip(lacking).map(at).collect();
            clues.filter(|_| is_side_by_side).map(|clues| clues.iter().any(|clue| clue.number != clue.left))
        };
        match self {
            Self::OneOne => run(&[1, 1]) == Some(false),
            Self::OneTwo => run(&[1, 2]) == Some(false),
            Self::OneTwoOne => run(&[1, 2, 1]) == Some(false),
            Self::OneTwoTwoOne => run(&[1, 2, 2, 1]) == Some(false),
            Self::ReducedOneOne => run(&[1, 1]) == Some(true),
            Self::ReducedOneTwo => run(&[1, 2]) == Some(true),
            Self::ReducedOneTwoOne => run(&[1, 2, 1]) == Some(true),
            Self::TwoTwo => run(&[2, 2]) == Some(false),
            Self::OneThree => lefts == (1, 3) && (a.number, b.number) == lefts,
            Self::OneFour => lefts == (1, 4) && (a.number, b.number) == lefts,
            Self::Diagonal => (dx.abs(), dy.abs()) == (1, 1),
            Self::AcrossGap => dx.abs().max(dy.abs()) == 2,
            _ => false,
        }
    }
}
