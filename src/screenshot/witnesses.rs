//! What the cells around a region of blanks say to its being zeros.

use super::rules::{CellName, Trial};
use super::share::share;
use crate::board::{Grid, Pos};
use crate::formats::position::Square;

/// The cells around a region that have their names.
pub(super) struct Witnesses {
    pub count: usize,
    /// The share of them that would be wrong if the region were zeros.
    pub objections: f32,
    /// The same, but for flags and signs in doubt, which may be wrong themselves. It is 0 once the game is over, as no
    /// cell is then held down.
    pub firm_objections: f32,
}

impl Witnesses {
    /// Leaves the region covered.
    pub fn of(region: &[Pos], trial: &mut Trial, settled: &Grid<bool>) -> Self {
        let mut around = trial.surroundings(region);
        around.retain(|&pos| settled[pos]);
        let [as_zeros, as_covered] = [Square::Open(0), Square::Covered].map(|square| {
            trial.name(region, CellName::sure(square));
            around.iter().map(|&pos| trial.misfit(pos)).collect::<Vec<_>>()
        });
        let objects = |index: usize| !trial.is_open(around[index]) || as_zeros[index] > as_covered[index];
        let is_firm = |CellName { square, doubtful }| !doubtful && square != Square::Flag && !trial.over;
        Self {
            count: around.len(),
            objections: share(0..around.len(), objects),
            firm_objections: share(0..around.len(), |index| objects(index) && is_firm(trial.names[around[index]])),
        }
    }
}
