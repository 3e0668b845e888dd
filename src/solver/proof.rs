//! Why a cell is safe or is a mine.

mod trace;

use std::fmt;

use super::engine::Reasoning;
use crate::board::Pos;
use crate::tr;

/// Why some cells are safe or are mines. It displays as a sentence that teaches the deduction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Proof {
    /// The numbers that prove it.
    pub numbers: Vec<Pos>,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
    /// The mines that it takes as found: each is plain from one number, or is proven and already flagged.
    pub given_mines: Vec<Pos>,
    argument: Argument,
}

/// A number as a sentence names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Cited {
    pos: Pos,
    value: u8,
    /// How many mines it lacks beyond those found.
    need: i8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Argument {
    OneNumber(Cited),
    /// The first number needs at least as many mines as the second.
    TwoNumbers(Cited, Cited),
    Chain,
    MineCount {
        left: isize,
    },
}

impl Argument {
    fn reasoning(self) -> Reasoning {
        match self {
            Self::OneNumber(_) => Reasoning::OneNumber,
            Self::TwoNumbers(..) => Reasoning::TwoNumbers,
            Self::Chain => Reasoning::Chain,
            Self::MineCount { .. } => Reasoning::MineCount,
        }
    }
}

impl Proof {
    pub fn reasoning(&self) -> Reasoning {
        self.argument.reasoning()
    }

    fn conclusion(&self) -> String {
        match (self.safe.len(), self.mines.len()) {
            (safe, 0) => tr!("proof-safe", safe = safe),
            (0, mines) => tr!("proof-mines", mines = mines),
            (safe, mines) => tr!("proof-both", safe = safe, mines = mines),
        }
    }
}

impl fmt::Display for Cited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("proof-number", value = self.value, row = self.pos.row(), column = self.pos.column()))
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (safe, mines) = (self.safe.len(), self.mines.len());
        let argument = match self.argument {
            Argument::OneNumber(number) if mines == 0 => {
                tr!("proof-one-safe", number = number.to_string(), value = number.value, safe = safe)
            }
            Argument::OneNumber(number) => tr!("proof-one-mines", number = number.to_string(), mines = mines),
            Argument::TwoNumbers(inner, outer) if mines == 0 => {
                tr!(
                    "proof-two-safe",
                    inner = inner.to_string(),
                    outer = outer.to_string(),
                    need = inner.need,
                    safe = safe
                )
            }
            Argument::TwoNumbers(more, fewer) => tr!(
                "proof-two-mines",
                more = more.to_string(),
                fewer = fewer.to_string(),
                need = more.need,
                shared = fewer.need,
                mines = mines,
                safe = safe,
            ),
            Argument::Chain => tr!("proof-chain", numbers = self.numbers.len(), conclusion = self.conclusion()),
            Argument::MineCount { left } => tr!("proof-count", left = left, conclusion = self.conclusion()),
        };
        f.write_str(&match self.given_mines.len() {
            0 => argument,
            given => tr!("proof-given", given = given, argument = argument),
        })
    }
}
