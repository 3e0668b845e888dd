//! Deduction and counting, on which every answer of the solver stands.

mod budget;
mod census;
mod chance;
mod component;
mod diagram;
mod knowledge;
mod lattice;
mod logic;
mod order;
mod playthrough;
mod reasoning;
mod survey;
mod ways;

pub(super) use budget::{Budget, Work};
pub use chance::Chance;
pub(super) use component::Component;
pub(super) use diagram::Diagram;
pub(super) use knowledge::{Knowledge, State};
pub(super) use lattice::{Offset, Plane, Site};
pub(super) use logic::{Logic, Step};
pub(super) use playthrough::Playthrough;
pub use reasoning::Reasoning;
pub(super) use survey::Survey;
