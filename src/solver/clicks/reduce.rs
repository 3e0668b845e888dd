//! Drops the candidates that some best solution does without.

use arrayvec::ArrayVec;

use super::bits::ones;
use super::problem::{Candidate, Problem};
use crate::board::Pos;
use crate::solver::engine::{Budget, Work};
use crate::solver::error::SolveError;

pub(super) fn drop_needless(problem: &mut Problem, budget: &mut Budget) -> Result<(), SolveError> {
    let mut pending: Vec<usize> = (0..problem.candidates.len()).collect();
    while let Some(index) = pending.pop() {
        budget.spend(Work::Group, 25)?;
        if !problem.candidates[index].dropped && is_needless(problem, &problem.candidates[index]) {
            problem.candidates[index].dropped = true;
            problem.candidates[index].mines.iter().for_each(|&mine| problem.demand[mine] -= 1);
            for other in problem.candidates[index].links.take() {
                problem.candidates[other].links.retain(|link| *link != index);
            }
            pending.extend(neighbours(problem, problem.candidates[index].pos));
        }
    }
    Ok(())
}

/// The indices of the remaining candidates around a cell.
fn neighbours(problem: &Problem, pos: Pos) -> impl Iterator<Item = usize> {
    let index = |next| problem.candidates.binary_search_by_key(&next, |candidate| candidate.pos).ok();
    problem.demand.size().neighbours(pos).filter_map(index).filter(|&index| !problem.candidates[index].dropped)
}

/// A neighbour of the candidate in question, or one of its hubs. Cells are bits of a square around that candidate.
#[derive(Debug, Clone, Copy, Default)]
struct Nearby {
    mines: u64,
    lone: u64,
    /// The others that it is in one cluster with.
    joins: u64,
}

/// Whether, whichever of its neighbours are chorded, it costs no more to leave this candidate out, or to chord another
/// neighbour in its place.
fn is_needless(problem: &Problem, candidate: &Candidate) -> bool {
    let place = |own: u8, other: u8| u32::from(other) + 2 - u32::from(own);
    let bit = |cell: &Pos| 1_u64 << (5 * place(candidate.pos.y, cell.y) + place(candidate.pos.x, cell.x));
    let bits = |cells: &[Pos]| cells.iter().map(bit).sum::<u64>();
    let around: ArrayVec<&Candidate, 8> =
        neighbours(problem, candidate.pos).map(|index| &problem.candidates[index]).collect();
    let mut nearby = [Nearby::default(); 17];
    for (index, other) in around.iter().enumerate() {
        (nearby[index].mines, nearby[index].lone) = (bits(&other.mines), bits(&other.lone));
        let joined = (0..around.len()).filter(|&next| other.joins(around[next]));
        let hubs = (around.len()..).zip(&candidate.hubs).filter(|(_, hub)| other.hubs.contains(hub));
        for next in joined.chain(hubs.map(|(next, _)| next)) {
            nearby[index].joins |= 1 << next;
            nearby[next].joins |= 1 << index;
        }
    }
    let (mines, lone) = (bits(&candidate.mines), bits(&candidate.lone));
    // The flags that no chord beyond the neighbours could need.
    let is_local = |mine: &&Pos| {
        usize::from(problem.demand[**mine]) == 1 + around.iter().filter(|other| other.mines.contains(mine)).count()
    };
    let local: u64 = candidate.mines.iter().filter(is_local).map(bit).sum();
    let hubs = ((1 << candidate.hubs.len()) - 1) << around.len();

    (0..1_u64 << around.len()).all(|chorded| {
        let members = ones(chorded).map(|index| nearby[index]);
        let (flagged, uncovered) =
            members.fold((0, 0), |(mines, lone), other| (mines | other.mines, lone | other.lone));
        let clusters = clusters(&nearby, chorded | hubs);
        // Leaving the candidate out saves two clicks, for its chord and for beginning its cluster, and some flags. A
        // chord in its place costs the same two. Each piece of the cluster that is left apart costs a click to begin,
        // and so does each lone cell that is left covered and each new flag.
        let without = |other: Nearby, chords: u32| {
            let apart = clusters.iter().filter(|&&cluster| cluster & other.joins == 0).count() as u32;
            let spent =
                2 * chords + apart + (lone & !uncovered & !other.lone | other.mines & !flagged & !mines).count_ones();
            spent <= 2 + (local & !flagged & !other.mines).count_ones()
        };
        without(Nearby::default(), 0)
            || (0..around.len()).any(|index| chorded >> index & 1 == 0 && without(nearby[index], 1))
    })
}

/// Splits these neighbours and hubs into the sets that are joined.
fn clusters(nearby: &[Nearby], mut members: u64) -> ArrayVec<u64, 17> {
    let mut clusters = ArrayVec::new();
    while members != 0 {
        let (mut cluster, mut newest) = (0, 1 << members.trailing_zeros());
        while newest != 0 {
            cluster |= newest;
            newest = ones(newest).fold(0, |joined, index| joined | nearby[index].joins) & members & !cluster;
        }
        members &= !cluster;
        clusters.push(cluster);
    }
    clusters
}
