use std::fmt;

use super::engine::{Budget, Playthrough, Reasoning};
use super::error::{Cancelled, within_budget};
use crate::board::{Layout, Pos};
use crate::cancel::Cancel;
use crate::game::{Game, Status};
use crate::tr;

/// Whether logic alone clears a layout from its start cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// The first click can lose.
    NoStart,
    /// The start cells leave nothing to play.
    Cleared,
    /// With the hardest reasoning that it needs.
    NoGuess(Reasoning),
    /// With the cells, safe or not, that logic cannot settle.
    NeedsGuess(Vec<Pos>),
    TooComplex,
}

impl Verdict {
    pub fn of(layout: &Layout, cancel: &Cancel) -> Result<Self, Cancelled> {
        if layout.starts().next().is_none() {
            return Ok(Self::NoStart);
        }
        if Self::is_cleared(layout) {
            return Ok(Self::Cleared);
        }
        let mut play = Playthrough::new(layout, layout.starts());
        Ok(match within_budget(play.run(&mut Budget::new(cancel)))? {
            None => Self::TooComplex,
            Some(hardest) if play.unreached() == 0 => Self::NoGuess(hardest),
            Some(_) => Self::NeedsGuess(play.unknown().collect()),
        })
    }

    pub(super) fn is_cleared(layout: &Layout) -> bool {
        Game::new(layout.clone()).status() == Status::Won
    }

    /// Whether the layout needs no guess, if that can be said.
    pub fn is_no_guess(&self) -> Option<bool> {
        match self {
            Self::Cleared | Self::NoGuess(_) => Some(true),
            Self::NeedsGuess(_) => Some(false),
            Self::NoStart | Self::TooComplex => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoStart => tr!("verdict-no-start"),
            Self::Cleared => tr!("verdict-cleared"),
            Self::NoGuess(hardest) => tr!("verdict-no-guess", reasoning = hardest.to_string()),
            Self::NeedsGuess(cells) => tr!("verdict-needs-guess", cells = cells.len()),
            Self::TooComplex => tr!("verdict-too-complex"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    fn verdict(rows: &str) -> Verdict {
        Verdict::of(&layout(rows), &Cancel::new()).unwrap()
    }

    #[test]
    fn a_layout_needs_a_start_and_something_to_play() {
        assert_eq!([verdict("..*"), verdict("S.*")], [Verdict::NoStart, Verdict::Cleared]);
    }

    #[test]
    fn the_hardest_reasoning_is_named() {
        assert_eq!(verdict("S.*S."), Verdict::NoGuess(Reasoning::OneNumber));
        assert_eq!(verdict("*.* ... S.."), Verdict::NoGuess(Reasoning::TwoNumbers));
        assert_eq!(verdict("S.*."), Verdict::NoGuess(Reasoning::MineCount));
    }

    #[test]
    fn a_fifty_fifty_is_pointed_out() {
        assert_eq!(verdict("S.* ..."), Verdict::NeedsGuess(vec![Pos::new(2, 0), Pos::new(2, 1)]));
    }
}
