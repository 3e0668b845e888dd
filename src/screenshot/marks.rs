//! Tells flags from mines. Programs draw both very freely, so where they lie says more than their shape: players flag
//! beside numbers, while mines lie anywhere, and show only when they leave no number unmet.

use super::candidates::{ANY_PICTURE, Candidates};
use super::family::{self, Family};
use super::looks::Looks;
use super::rules::{CellName, Trial};
use super::sign::Sign;
use crate::board::Pos;
use crate::formats::position::Square;

/// With more of the numbers unmet than this, the mines are not on show.
const MAX_UNMET: f32 = 0.1;
/// The difference in the costs of two shapes that counts as one point for the nearer.
const POINT: f32 = 0.03;
const WENT_OFF: f32 = 3.0;
/// Fewer points either way leave a doubt.
const CLOSE_CALL: f32 = 0.5;

/// Names again the cells that were taken for flags or mines. `candidates` has those of each look.
pub(super) fn name(looks: &Looks, candidates: &[Candidates], trial: &mut Trial) {
    let families = family::among(looks, |pos| matches!(trial.names[pos].square, Square::Flag | Square::Mine));
    let open_around = trial.names.count_around(|name| matches!(name.square, Square::Open(_)));
    let is_remote = |pos: &Pos| open_around[*pos] == 0;
    let remote_in = |family: &Family| family.cells.iter().copied().filter(is_remote).count();
    let board = Situation {
        all_met: trial.lacks_at_most(MAX_UNMET),
        unexplored: trial.names.find_all(|name| name.square == Square::Covered).filter(is_remote).count(),
        has_scattered: families.iter().any(|family| remote_in(family) > 1),
    };
    for family in &families {
        let cells = family.cells.len();
        let shape = family.cells.iter().map(|&pos| by_shape(&candidates[looks.cells[pos]])).sum::<f32>() / cells as f32;
        let colour = if family.went_off(looks) { WENT_OFF } else { f32::from(family.is_plain_red()) };
        let points = shape + colour + board.by_place(cells, remote_in(family));
        let square = if points > 0.0 { Square::Mine } else { Square::Flag };
        for &pos in &family.cells {
            trial.names[pos] = CellName { square, doubtful: trial.names[pos].doubtful || points.abs() < CLOSE_CALL };
        }
    }
}

/// The points for a mine, which are negative for a flag.
fn by_shape(candidates: &Candidates) -> f32 {
    let cost = |sign| {
        candidates.iter().filter(|option| option.0 == sign).fold(ANY_PICTURE, |least, option| least.min(option.1))
    };
    (cost(Sign::Flag) - cost(Sign::Mine)) / POINT
}

/// A cell is *remote* if it touches no open one.
struct Situation {
    /// The flags and mines together meet nearly every number.
    all_met: bool,
    /// How many covered cells are remote.
    unexplored: usize,
    /// Some family has several remote cells.
    has_scattered: bool,
}

impl Situation {
    /// The points for a family of so many cells being mines, if so many of them are remote.
    fn by_place(&self, cells: usize, remote: usize) -> f32 {
        /// So that no place overturns a shape that is certain.
        const MOST: f32 = 6.0;
        /// About one remote cell in so many is a mine.
        const CELLS_A_MINE: f32 = 8.0;
        // The mine that went off may be the only one to show.
        let others = (cells - 1) as f32;
        let points = match (self.all_met, remote) {
            (false, _) => -others,
            (true, 0) => {
                let missing = self.unexplored as f32 / CELLS_A_MINE + if self.has_scattered { 2.0 } else { 0.0 };
                -(missing + 0.5).min(others)
            }
            (true, _) => 1.5 * remote as f32,
        };
        points.clamp(-MOST, MOST)
    }
}
