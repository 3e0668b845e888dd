//! The choice of chords in a part of a board, as a graph.

use arrayvec::ArrayVec;

use crate::board::{Bbbv, Grid, Pos, Unit};
use crate::game::Game;
use crate::solver::engine::{Budget, Work};
use crate::solver::error::SolveError;

/// A cluster that stands whatever is chosen: an opening, the cells that are open from the start, or chords outside the
/// part, together with all of those that they uncover.
pub(super) type Hub = u32;

/// The hub of the cells that are open from the start.
const START: Hub = 0;

/// A number that could be chorded.
#[derive(Debug, Clone, Default)]
pub(super) struct Candidate {
    pub pos: Pos,
    /// The mines that it needs flagged, and that no chord outside the part does.
    pub mines: ArrayVec<Pos, 8>,
    /// The lone cells that it is or uncovers, and that no chord outside the part does.
    pub lone: ArrayVec<Pos, 9>,
    pub hubs: ArrayVec<Hub, 9>,
    /// The indices of the candidates that it touches, but for those that a hub joins it to anyway.
    pub links: ArrayVec<usize, 8>,
    pub dropped: bool,
}

impl Candidate {
    /// The mines and lone cells that it serves.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.mines.iter().chain(&self.lone).copied()
    }

    fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }

    /// Whether the two are in one cluster if both are chorded.
    pub fn joins(&self, other: &Self) -> bool {
        self.pos.touches(other.pos) || self.shares_hub(other)
    }
}

#[derive(Debug)]
pub(super) struct Problem {
    pub candidates: Vec<Candidate>,
    /// For each mine, how many candidates need it flagged.
    pub demand: Grid<u8>,
}

impl Problem {
    pub fn new(
        start: &Game,
        bbbv: &Bbbv,
        chords: &Grid<bool>,
        is_inside: impl Fn(Pos) -> bool,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let (layout, size) = (start.layout(), chords.size());
        budget.spend(Work::Cell, 4 * size.area())?;
        let is_fixed = |pos: Pos| chords[pos] && !is_inside(pos);
        let is_open = |pos: Pos| !start.view()[pos].is_covered();
        let hubs = find_hubs(start, |pos| layout.is_zero(pos) || is_fixed(pos));
        let is_served = |pos: Pos| is_fixed(pos) || size.neighbours(pos).any(is_fixed);

        let (mut candidates, mut demand) = (Vec::<Candidate>::new(), Grid::filled(size, 0));
        let mut indices: Grid<Option<usize>> = Grid::filled(size, None);
        for pos in size.positions().filter(|&pos| is_inside(pos) && !layout.is_mine(pos) && !layout.is_zero(pos)) {
            let mut candidate = Candidate { pos, ..Candidate::default() };
            for cell in size.neighbours(pos).chain([pos]) {
                if layout.is_mine(cell) && !is_served(cell) {
                    candidate.mines.push(cell);
                    demand[cell] += 1;
                } else if bbbv.unit(cell) == Unit::Lone && !is_open(cell) && !is_served(cell) {
                    candidate.lone.push(cell);
                }
                let hub = if cell == pos { is_open(pos).then_some(START) } else { hubs[cell] };
                candidate.hubs.extend(hub.filter(|hub| !candidate.hubs.contains(hub)));
            }
            for other in size.neighbours(pos).filter_map(|next| indices[next]) {
                if !candidate.shares_hub(&candidates[other]) {
                    candidate.links.push(other);
                    let index = candidates.len();
                    candidates[other].links.push(index);
                }
            }
            indices[pos] = Some(candidates.len());
            candidates.push(candidate);
        }
        Ok(Self { candidates, demand })
    }
}

/// The hub of each cell that opens its neighbours whatever is chosen.
fn find_hubs(start: &Game, spreads: impl Fn(Pos) -> bool) -> Grid<Option<Hub>> {
    let size = start.view().size();
    let mut hubs = Grid::filled(size, None);
    let open = start.view().open_cells().map(|pos| (START, pos));
    let mut pending = Vec::new();
    for (hub, seed) in open.chain((START + 1..).zip(size.positions())) {
        pending.push(seed);
        while let Some(pos) = pending.pop() {
            if spreads(pos) && hubs[pos].is_none() {
                hubs[pos] = Some(hub);
                pending.extend(size.neighbours(pos));
            }
        }
    }
    hubs
}
