//! The names that players give to common deductions.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::before::Before;
use crate::board::Pos;
use crate::solver::engine::Step;
use crate::tr;

/// A deduction with a name. Each number counts as the mines that it still lacks, so a 2-3 beside a known mine is a 1-2.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Pattern {
    /// A 1 whose only covered neighbour touches it at a corner.
    #[serde(rename = "corner")]
    Corner,
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2")]
    OneTwo,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Corner, Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner => f.write_str(&tr!("pattern-corner")),
            Self::OneOne => f.write_str("1-1"),
            Self::OneTwo => f.write_str("1-2"),
            Self::OneTwoOne => f.write_str("1-2-1"),
            Self::OneTwoTwoOne => f.write_str("1-2-2-1"),
        }
    }
}

/// A pattern on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Sighting {
    pub pattern: Pattern,
    pub numbers: Vec<Pos>,
    /// Whether it is the pattern only once known mines are taken off its numbers.
    pub reduced: bool,
}

impl Sighting {
    /// The pattern that a step uses, given what was known just before it.
    pub fn of(step: Step, before: &Before) -> Option<Self> {
        let (pattern, numbers) = match step {
            Step::OneNumber(number) => (Pattern::Corner, corner(before.pos(number), before)?),
            Step::TwoNumbers(more, fewer) => in_line(before.pos(fewer), before.pos(more), before)?,
            Step::Chain | Step::MineCount => return None,
        };
        let reduced = numbers.iter().any(|&number| before.found_around(number) > 0);
        Some(Self { pattern, numbers, reduced })
    }
}

fn corner(number: Pos, before: &Before) -> Option<Vec<Pos>> {
    let is_diagonal = |cell: &Pos| cell.x != number.x && cell.y != number.y;
    let fits = matches!(&before.unknown_around(number)[..], [cell] if is_diagonal(cell));
    (fits && before.need(number) == Some(1)).then(|| vec![number])
}

/// The longest pattern that runs from one number through its neighbour.
fn in_line(first: Pos, second: Pos, before: &Before) -> Option<(Pattern, Vec<Pos>)> {
    const RUNS: [(Pattern, &[u8]); 4] = [
        (Pattern::OneTwoTwoOne, &[1, 2, 2, 1]),
        (Pattern::OneTwoOne, &[1, 2, 1]),
        (Pattern::OneTwo, &[1, 2]),
        (Pattern::OneOne, &[1, 1]),
    ];
    let (x, y) = (i32::from(first.x), i32::from(first.y));
    let (right, down) = (i32::from(second.x) - x, i32::from(second.y) - y);
    if right.abs() + down.abs() != 1 {
        return None;
    }
    RUNS.into_iter().find_map(|(pattern, needs)| {
        let number = |(step, &need): (i32, &u8)| {
            before.size().pos(x + step * right, y + step * down).filter(|&pos| before.need(pos) == Some(need))
        };
        let numbers: Vec<Pos> = (0..).zip(needs).map(number).collect::<Option<_>>()?;
        // The longer patterns settle what players expect of them only along a straight wall.
        let cells: Vec<Pos> = numbers.iter().flat_map(|&number| before.unknown_around(number)).collect();
        let line = |cell: &Pos| if down == 0 { cell.y } else { cell.x };
        (needs.len() == 2 || cells.iter().all(|cell| line(cell) == line(&cells[0]))).then_some((pattern, numbers))
    })
}
