use std::fmt;

use super::difficulty::{Ascent, Difficulty, Rating};
use super::engine::Playthrough;
use super::error::{Cancelled, within_budget};
use crate::board::{Layout, Pos};
use crate::cancel::Cancel;
use crate::game::{Game, Status};
use crate::tr;

/// So few covered safe cells are almost nothing to play: this many, or one in so many, but never over a quarter.
const FEW_CELLS: usize = 3;
const FEW_ONE_IN: usize = 20;

/// Whether logic alone clears a layout from its start cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// The first click can lose.
    NoStart,
    /// The start cells leave nothing to play.
    Cleared,
    NoGuess {
        rating: Rating,
        /// How many safe cells the start cells leave covered, if that is almost none.
        few_left: Option<usize>,
    },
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
        let mut ascent = Ascent::new(Playthrough::new(layout, layout.starts()));
        ascent.play.flood(|_, _| ());
        let (left, safe) = (ascent.play.unreached(), layout.size().area() - layout.spec().mines());
        let few_left = (left <= FEW_CELLS.max(safe / FEW_ONE_IN).min(safe / 4)).then_some(left);
        Ok(match within_budget(ascent.finish(&mut Ascent::budget(cancel)))? {
            None => Self::TooComplex,
            Some(Some(rating)) => Self::NoGuess { rating, few_left },
            Some(None) => Self::NeedsGuess(ascent.play.unknown().collect()),
        })
    }

    /// How hard the layout is, if it needs no guess.
    pub fn rating(&self) -> Option<Rating> {
        match *self {
            Self::Cleared => Some(Rating { difficulty: Difficulty::Easy, hard_steps: 0, pair_steps: 0 }),
            Self::NoGuess { rating, .. } => Some(rating),
            Self::NoStart | Self::NeedsGuess(_) | Self::TooComplex => None,
        }
    }

    pub(super) fn is_cleared(layout: &Layout) -> bool {
        Game::new(layout.clone()).status() == Status::Won
    }

    /// Whether the layout needs no guess, if that can be said.
    pub fn is_no_guess(&self) -> Option<bool> {
        match self {
            Self::Cleared | Self::NoGuess { .. } => Some(true),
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
            Self::NoGuess { rating, few_left } => {
                let verdict = tr!("verdict-no-guess", rating = rating.to_string());
                let with_warning =
                    |left| tr!("sentences", first = &verdict, second = tr!("verdict-few-left", cells = left));
                few_left.map_or(verdict.clone(), with_warning)
            }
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
    fn the_difficulty_is_named_and_so_is_a_board_that_is_almost_over() {
        assert_eq!(verdict("*S...").to_string(), "Logic alone clears this board. Difficulty: Hard, with 1 hard step.");
        assert_eq!(
            verdict("*.*.. ..... ..... ....S").to_string(),
            "Logic alone clears this board. Difficulty: Easy. The start cells leave only one safe cell to find."
        );
    }

    #[test]
    fn a_fifty_fifty_is_pointed_out() {
        assert_eq!(verdict("S.* ..."), Verdict::NeedsGuess(vec![Pos::new(2, 0), Pos::new(2, 1)]));
    }
}
