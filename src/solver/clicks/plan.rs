//! What a sweep must remember at each step, as bits.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::bits::{Bits, ones};
use super::problem::{Candidate, Hub, Problem};
use crate::board::Pos;
use crate::solver::error::SolveError;

/// A bit for each mine and lone cell that has both decided and undecided candidates.
pub(super) type Served = u64;
/// A bit for each place where a cluster can still grow: an undecided candidate that is linked to a decided one, or a
/// hub that has both.
pub(super) type Ports = u64;

/// The decision whether to chord one candidate.
#[derive(Debug, Clone)]
pub(super) struct Step {
    pub pos: Pos,
    pub mines: Served,
    pub lone: Served,
    /// The cells whose last candidate this is.
    pub finished: Served,
    /// Sets of mines, each with the lone cells that have just the same undecided candidates after this step.
    pub alike: Vec<(Served, Served)>,
    /// The hubs whose first candidate this is.
    pub new_hubs: Ports,
    /// The ports through which a cluster takes this chord in: its own, and its hubs'.
    pub entries: Ports,
    /// The ports of the undecided candidates that it is linked to.
    pub exits: Ports,
    /// The ports that no later step uses.
    pub closed: Ports,
    /// The ports that are hubs after this step.
    pub hubs: Ports,
    /// For each port after this step, the candidates' ports that are in one cluster with it if they are chorded.
    pub joined: [Ports; Ports::BITS as usize],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Port {
    Candidate(usize),
    Hub(Hub),
}

/// The steps for candidates in this order. It is too complex if the boundary between the decided and the undecided
/// ones needs more bits than there are.
pub(super) fn steps(problem: &Problem, order: &[usize]) -> Result<Vec<Step>, SolveError> {
    let candidates = &problem.candidates;
    let mut places = vec![0; candidates.len()];
    order.iter().enumerate().for_each(|(place, &index)| places[index] = place);
    let places = &places;
    let hubs_of = |index: usize| candidates[index].hubs.iter().map(|&hub| Port::Hub(hub));
    let exits_of = |index: usize| {
        let later = candidates[index].links.iter().filter(move |&&link| places[link] > places[index]);
        later.map(|&link| Port::Candidate(link))
    };
    let ports_of = |&index: &usize| hubs_of(index).chain(exits_of(index)).chain([Port::Candidate(index)]);
    let mut cells = Bits::new(order.iter().flat_map(|&index| candidates[index].cells()));
    let mut ports = Bits::new(order.iter().flat_map(ports_of));
    // The undecided candidates of each cell, the next one last.
    let mut undecided: FxHashMap<Pos, ArrayVec<usize, 9>> = FxHashMap::default();
    for &index in order.iter().rev() {
        candidates[index].cells().for_each(|cell| undecided.entry(cell).or_default().push(index));
    }

    let (mut steps, mut all_mines, mut hubs, mut joined) = (Vec::new(), 0, 0, [0; _]);
    for &index in order {
        let candidate = &candidates[index];
        let (mines, lone) = (cells.bits(candidate.mines.clone())?, cells.bits(candidate.lone.clone())?);
        let finished = cells.end_step();
        all_mines = all_mines & !lone | mines;
        candidate.cells().for_each(|cell| _ = undecided.entry(cell).or_default().pop());
        let mut open: Vec<_> = cells.lent.iter().map(|(cell, &bit)| (&undecided[cell], bit)).collect();
        open.sort_unstable();
        let sets = open.chunk_by(|a, b| a.0 == b.0).map(|set| set.iter().map(|&(_, bit)| bit).sum::<Served>());
        let changed = sets.filter(|set| !set.is_power_of_two() && set & (mines | lone) != 0);
        let alike = changed.map(|set| (set & all_mines, set & !all_mines)).collect();

        let old = ports.taken;
        let own_hubs = ports.bits(hubs_of(index))?;
        let (entries, exits) = (own_hubs | ports.bits([Port::Candidate(index)])?, ports.bits(exits_of(index))?);
        let (closed, new_hubs) = (ports.end_step(), own_hubs & !old);
        hubs = (hubs | own_hubs) & !closed;
        joined.iter_mut().for_each(|joined: &mut Ports| *joined &= !closed);
        ones(closed).for_each(|port| joined[port] = 0);
        for (&port, &bit) in ports.lent.iter().filter(|&(_, bit)| bit & old == 0) {
            for (_, &other) in ports.lent.iter().filter(|&(&other, _)| are_joined(candidates, port, other)) {
                joined[bit.ilog2() as usize] |= other & !hubs;
                joined[other.ilog2() as usize] |= bit & !hubs;
            }
        }
        steps.push(Step {
            pos: candidate.pos,
            mines,
            lone,
            finished,
            alike,
            new_hubs,
            entries,
            exits,
            closed,
            hubs,
            joined,
        });
    }
    Ok(steps)
}

fn are_joined(candidates: &[Candidate], one: Port, other: Port) -> bool {
    match (one, other) {
        (Port::Candidate(one), Port::Candidate(other)) => candidates[one].joins(&candidates[other]),
        (Port::Candidate(index), Port::Hub(hub)) | (Port::Hub(hub), Port::Candidate(index)) => {
            candidates[index].hubs.contains(&hub)
        }
        (Port::Hub(_), Port::Hub(_)) => false,
    }
}
