use std::fmt;

use serde::{Deserialize, Serialize};

use crate::solver::{Pattern, Proof, Reasoning};
use crate::tr;

/// What a player has to see to make a deduction: a named pattern, or else some kind of reasoning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
    #[serde(untagged)]
    Pattern(Pattern),
}

impl Technique {
    pub(super) fn of(proof: &Proof) -> Self {
        match (proof.pattern(), proof.reasoning()) {
            (Some(pattern), _) => Self::Pattern(pattern),
            (None, Reasoning::OneNumber) => Self::OneNumber,
            (None, Reasoning::TwoNumbers) => Self::TwoNumbers,
            (None, Reasoning::Chain) => Self::Chain,
            (None, Reasoning::MineCount) => Self::MineCount,
        }
    }
}

/// As a heading, such as "1-2 pattern".
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::OneNumber => tr!("technique-one-number"),
            Self::TwoNumbers => tr!("technique-two-numbers"),
            Self::Chain => tr!("technique-chain"),
            Self::MineCount => tr!("technique-mine-count"),
            Self::Pattern(Pattern::Corner) => tr!("technique-corner"),
            Self::Pattern(pattern) => tr!("technique-pattern", pattern = pattern.to_string()),
        })
    }
}
