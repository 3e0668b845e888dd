//! Views, with their state, that several screens share.

pub mod choices;
pub mod counters;
pub mod figures;
pub mod library;
pub mod page;
pub mod probabilities;
pub mod ratings;
pub mod spec_fields;
pub mod transfer;
