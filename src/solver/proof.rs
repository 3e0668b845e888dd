//! Why a cell is safe or is a mine.

mod argument;
mod before;
mod chain;
mod cited;
mod pattern;
mod steps;
mod supposition;
mod trace;

use std::fmt;

use self::argument::Argument;
use self::cited::Cited;
pub use self::pattern::Pattern;
use self::pattern::Sighting;
use super::engine::Reasoning;
use crate::board::Pos;
use crate::tr;

/// Why some cells are safe or are mines. It displays as a few sentences that teach the deduction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Proof {
    /// The numbers that prove it.
    pub numbers: Vec<Pos>,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
    /// The mines that it takes as found: each is plain from one number, or is proven and already flagged.
    pub given_mines: Vec<Pos>,
    /// The numbers that make plain those of the given mines that have no flag.
    witnesses: Vec<Cited>,
    argument: Argument,
    sighting: Option<Sighting>,
}

impl Proof {
    pub fn reasoning(&self) -> Reasoning {
        self.argument.reasoning()
    }

    /// The pattern that is the key to it, if players have a name for that.
    pub fn pattern(&self) -> Option<Pattern> {
        self.sighting.as_ref().map(|sighting| sighting.pattern)
    }

    /// The numbers of its pattern, which can be more than the proof needs.
    pub fn pattern_numbers(&self) -> impl Iterator<Item = Pos> {
        self.sighting.iter().flat_map(|sighting| &sighting.numbers).copied()
    }

    /// The numbers that explain the given mines.
    pub fn witnesses(&self) -> impl Iterator<Item = Pos> {
        self.witnesses.iter().map(|number| number.pos)
    }

    /// The cell of which a chain supposes the opposite.
    pub fn supposed(&self) -> Option<Pos> {
        if let Argument::Chain(supposition) = &self.argument { Some(supposition.cell) } else { None }
    }

    /// A cell that it is about.
    pub fn cell(&self) -> Option<Pos> {
        self.supposed().or(self.safe.iter().chain(&self.mines).next().copied())
    }

    /// Why the given mines are mines.
    fn premise(&self) -> Option<String> {
        let given = self.given_mines.len();
        match self.witnesses[..] {
            [] => (given > 0).then(|| tr!("proof-given-flags", given = given)),
            [only] => Some(tr!("proof-given-one", number = only.to_string(), value = only.value)),
            [first, second] => Some(tr!("proof-given-two", first = first.to_string(), second = second.to_string())),
            [first, ..] => Some(tr!("proof-given-many", number = first.to_string())),
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.sighting.as_ref().map(|Sighting { pattern, reduced, .. }| match reduced {
            true => tr!("proof-pattern-reduced", pattern = pattern.to_string()),
            false => tr!("proof-pattern", pattern = pattern.to_string()),
        });
        let sentences = [self.premise(), Some(self.argument.words(self.safe.len(), self.mines.len())), name];
        let text =
            sentences.into_iter().flatten().reduce(|first, second| tr!("sentences", first = first, second = second));
        f.write_str(&text.unwrap_or_default())
    }
}
