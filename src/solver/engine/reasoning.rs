use std::fmt;

use serde::Serialize;

use crate::tr;

/// A kind of deduction. Simpler kinds sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reasoning {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
}

impl Reasoning {
    /// Whether a step of this kind is a hard step.
    pub fn is_hard(self) -> bool {
        self > Self::TwoNumbers
    }
}

impl fmt::Display for Reasoning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::OneNumber => tr!("reasoning-one-number"),
            Self::TwoNumbers => tr!("reasoning-two-numbers"),
            Self::Chain => tr!("reasoning-chain"),
            Self::MineCount => tr!("reasoning-mine-count"),
        })
    }
}
