//! The sentences of a proof.

use super::before::Before;
use super::cited::Cited;
use super::supposition::Supposition;
use crate::solver::engine::{Reasoning, Step};
use crate::tr;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Argument {
    OneNumber(Cited),
    /// The first number needs at least as many mines as the second.
    TwoNumbers(Cited, Cited),
    Chain(Supposition),
    MineCount {
        left: isize,
    },
}

impl Argument {
    /// The argument of a step, if it is from one number or two.
    pub fn local(step: Step, before: &Before) -> Option<Self> {
        let cite = |number| before.cite(before.pos(number));
        match step {
            Step::OneNumber(number) => Some(Self::OneNumber(cite(number))),
            Step::TwoNumbers(more, fewer) => Some(Self::TwoNumbers(cite(more), cite(fewer))),
            Step::Chain | Step::MineCount => None,
        }
    }

    pub fn reasoning(&self) -> Reasoning {
        match self {
            Self::OneNumber(_) => Reasoning::OneNumber,
            Self::TwoNumbers(..) => Reasoning::TwoNumbers,
            Self::Chain(_) => Reasoning::Chain,
            Self::MineCount { .. } => Reasoning::MineCount,
        }
    }

    /// The argument in words, for a proof of this many safe cells and mines.
    pub fn words(&self, safe: usize, mines: usize) -> String {
        match *self {
            Self::OneNumber(number) if mines == 0 => {
                tr!("proof-one-safe", number = number.to_string(), value = number.value, safe = safe)
            }
            Self::OneNumber(number) => tr!("proof-one-mines", number = number.to_string(), mines = mines),
            Self::TwoNumbers(inner, outer) if mines == 0 => {
                let need = inner.need;
                tr!("proof-two-safe", inner = inner.to_string(), outer = outer.to_string(), need = need, safe = safe)
            }
            Self::TwoNumbers(more, fewer) => tr!(
                "proof-two-mines",
                more = more.to_string(),
                fewer = fewer.to_string(),
                need = more.need,
                shared = fewer.need,
                mines = mines,
                safe = safe,
            ),
            Self::Chain(ref supposition) => {
                tr!("proof-chain", supposition = supposition.to_string(), others = safe + mines - 1)
            }
            Self::MineCount { left } => {
                let conclusion = match (safe, mines) {
                    (_, 0) => tr!("proof-safe", safe = safe),
                    (0, _) => tr!("proof-mines", mines = mines),
                    _ => tr!("proof-both", safe = safe, mines = mines),
                };
                tr!("proof-count", left = left, conclusion = conclusion)
            }
        }
    }
}
